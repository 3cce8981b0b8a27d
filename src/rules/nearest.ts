import { closest } from 'fastest-levenshtein';

export function unknownWord(noun: string, word: string, known: readonly string[]): string {
  const byLowerCase = new Map(known.map((item) => [item.toLowerCase(), item]));
  const nearest = byLowerCase.get(closest(word.slice(0, 300).toLowerCase(), [...byLowerCase.keys()]));
  return `Unknown ${noun} "${word.slice(0, 300)}".${nearest === undefined ? '' : ` Did you mean "${nearest}"?`}`;
}
