// The forms that an input's text can take.

import { InputError } from '../errors.js';
import { nonEmptyLines, parseChoice } from '../value/words.js';
import { inputOf } from './runner.js';

export const text = (name: string): string | undefined => inputOf(name) || undefined;

export const lines = (name: string): string[] => nonEmptyLines(inputOf(name));

export const linesOrCommas = (name: string): string[] => nonEmptyLines(inputOf(name).replaceAll(',', '\n'));

export const flag = (name: string): boolean => choice(name, ['false', 'true']) === 'true';

/** The first choice is the default. */
export function choice<const T extends string>(name: string, choices: [T, ...T[]]): T {
  return parseChoice(text(name) ?? choices[0], choices, name);
}

/** `wanted` says in words what `pattern` takes. */
export function matching(name: string, pattern: RegExp, wanted: string): string | undefined {
  const value = text(name);
  if (value !== undefined && !pattern.test(value)) throw new InputError(`${name}: the value is not ${wanted}.`);
  return value;
}

export function workflowFile(name: string): string | undefined {
  const path = matching(name, /^(\.github\/workflows\/)?[^/\n]+\.ya?ml$/, "a workflow's file name, such as apply.yml");
  return path?.split('/').at(-1);
}

export function logins(name: string): string[] {
  const words = inputOf(name)
    .split(/[\s,]+/)
    .filter(Boolean);
  const wrong = words.find((word) => !/^@?[\w-]+(\[bot\])?$/.test(word));
  if (wrong !== undefined)
    throw new InputError(`${name}: ${JSON.stringify(wrong)} is not a login. Name each person; a team cannot be named.`);
  return words.map((word) => word.replace(/^@/, ''));
}
