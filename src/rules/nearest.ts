import { closest } from 'fastest-levenshtein';

export function unknownWord(noun: string, word: string, known: readonly string[]): string {
  const shown = word.slice(0, 80);
  const nearest = known.length > 0 ? ` Did you mean "${closest(shown.toLowerCase(), known)}"?` : '';
  return `Unknown ${noun} "${shown}".${nearest}`;
}
