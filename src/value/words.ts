import { InputError } from '../errors.js';

export function counted(count: number, noun: string, plural = `${noun}s`): string {
  return `${count} ${count === 1 ? noun : plural}`;
}

/** "a, b and 3 more". */
export function listed(items: string[], most: number): string {
  return items.length > most ? `${items.slice(0, most).join(', ')} and ${items.length - most} more` : items.join(', ');
}

export function parseChoice<const T extends string>(text: string, choices: readonly T[], setting: string): T {
  const choice = choices.find((word) => word === text.toLowerCase());
  if (choice) return choice;
  throw new InputError(
    `${setting}: ${JSON.stringify(text.slice(0, 80))} is not a choice. The choices are ${choices.join(', ')}.`,
  );
}

export function nonEmptyLines(text = ''): string[] {
  return text
    .split('\n')
    .map((line) => line.trim())
    .filter(Boolean);
}
