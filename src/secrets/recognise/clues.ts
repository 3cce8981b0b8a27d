// A clue is a short piece of text without which some search cannot succeed. Looking for it first is much cheaper.
import { unique } from '../../value/collections.js';

/** A pattern that matches exactly this text. */
export const literal = (text: string): string => text.replace(/[$()*+.?[\\\]^{|}]/g, '\\$&');

/** Matches any of the clues, in lower case. */
export function patternFor(clues: string[], flags: string): RegExp {
  const distinct = unique(clues.map((clue) => clue.toLowerCase()));
  return new RegExp(distinct.sort().map(literal).join('|'), flags);
}
