// The units in which two texts are compared, and what a word says about itself.
import { couldBeCredential } from '../copies/credential-like.js';
import { partOf, type Span, shifted, spansOf } from '../spans.js';

/** A word, or one of the two signs that surely border on a value. Other punctuation matches too often by chance. */
export const WORD = /[^\s"'\\=:,;&@/?{}[\]()<>]+|["=]/g;
/** What a shell passes on in one piece, such as a URL. */
export const ARGUMENT = /[^\s"'`=,;&|()<>]+/g;

const ADDRESS = /^\.{0,2}\/[a-z]|:\/\/|^[\w.-]{1,200}\.[a-z]{2,12}(?::\d+)?(?:\/|$)/;
const PLAIN_WORDS = /^[a-z ,._-]*$/i;

export const holdsWord = (text: string): boolean => /[\p{L}\p{N}]/u.test(text);

/** A URL, a host or a path. */
export const isAddress = (text: string): boolean => ADDRESS.test(text);

export const isCredentialLike = (text: string): boolean => couldBeCredential(text, 'credential');

/** It could be a credential, and not merely because its words are rare. */
export const looksMadeUp = (text: string): boolean => !PLAIN_WORDS.test(text) && isCredentialLike(text);

/** Where a pattern finds something suspect in one stretch of a text. */
export function suspectsIn(text: string, within: Span, unit: RegExp, isSuspect: (part: string) => boolean): Span[] {
  return spansOf(unit, partOf(text, within))
    .map((span) => shifted(span, within.start))
    .filter((span) => isSuspect(partOf(text, span)));
}
