// The units in which two texts are compared, and what a word says about itself.
import { couldBeCredential } from '../copies/credential-like.js';
import { looksLikeToken } from '../recognise/values.js';
import { partOf, type Span, shifted, spansOf, wholeOf } from '../spans.js';

/** A word, or one of the two signs that surely border on a value. Other punctuation matches too often by chance. */
export const WORD = /[^\s"'\\=:,;&@/?{}[\]()<>]+|["=]/g;
/** What a shell passes on in one piece, such as a URL. */
export const ARGUMENT = /[^\s"'`=,;&|()<>]+/g;

/** As in `;User ID=`, ` port=` or `&apiVersion=`. The name must read as a word, since generated passwords hold `&` and `=`. */
export const NEXT_SETTING =
  /(?:;[\w .-]{1,40}|[,\s](?:[A-Za-z][a-z][A-Za-z_.-]{0,40}|[A-Z_]{2,40})|&[A-Za-z][a-z]{2}[\w.-]{0,40})=(?![=\s]|$)/;
/** Generated passwords hold `&`, `$(` and `>` too, so those end a value only before a plain word or a path. */
const SHELL_SIGN = /[;|`]|\\n|(?:&&?|\$\()(?:[a-z./_-]{2,99}(?![^\s=;|)])|(?!\S))|>>?\//;
export const END_OF_VALUE = new RegExp(`${NEXT_SETTING.source}|${SHELL_SIGN.source}`);
/** One value without quotes or spaces, whatever other signs it holds. */
export const VALUE = new RegExp(`(?:(?!${END_OF_VALUE.source})[^\\s"',])+`, 'g');

const NAME_OF_VALUE = /^(?:-+\w|[A-Za-z][a-z]{2}|[A-Z_]{3})[\w.-]*=(?!=|$)/;
const BRACKET_IN_WORD = /\w[()[\]{}<>]+\w/;
const ADDRESS = /^\.{0,2}\/[a-z]|:\/\/|^[\w.-]{1,200}\.[a-z]{2,12}(?::\d+)?(?:\/|$)/;
const OPTION = /^--[a-z][a-z-]*$|^-[a-z]$/i;
const PLAIN_WORDS = /^[a-z ,._-]*$/i;

export const holdsWord = (text: string): boolean => /[\p{L}\p{N}]/u.test(text);

/** A URL, a host or a path. */
export const isAddress = (text: string): boolean => ADDRESS.test(text);

export const isOption = (text: string): boolean => OPTION.test(text);

/** The option of an argument such as `--code=VALUE`. */
export const optionAtStart = (text: string): string | undefined => /^--[a-z][a-z-]*(?==)/i.exec(text)?.[0];

export const isCredentialLike = (text: string): boolean => couldBeCredential(text, 'credential');

/** It could be a credential, and not merely because its words are rare. */
export const looksMadeUp = (text: string): boolean => !PLAIN_WORDS.test(text) && isCredentialLike(text);

/** Where a pattern matches in one stretch of a text, counted from the start of the text. */
export function spansWithin(text: string, within: Span, unit: RegExp): Span[] {
  return spansOf(unit, partOf(text, within)).map((span) => shifted(span, within.start));
}

/** Where a pattern finds something suspect in one stretch of a text. */
export function suspectsIn(text: string, within: Span, unit: RegExp, isSuspect: (part: string) => boolean): Span[] {
  return spansWithin(text, within, unit).filter((span) => isSuspect(partOf(text, span)));
}

/** The values in one stretch of a text that look random. */
export function randomValuesIn(text: string, within: Span): Span[] {
  return spansWithin(text, within, VALUE)
    .map(({ start, end }) => ({ start: start + (NAME_OF_VALUE.exec(text.slice(start, end))?.[0].length ?? 0), end }))
    .filter((span) => isRandom(partOf(text, span)) && !isAddress(partOf(text, span)));
}

/** The value itself if it is one token, and otherwise those in it, without the names that they are assigned to. */
export function tokensInValue(text: string): string[] {
  if (!NAME_OF_VALUE.test(text) && !isAddress(text) && isRandom(text) && !/\s/.test(text)) return [text];
  return randomValuesIn(text, wholeOf(text)).map((span) => partOf(text, span));
}

/** Its signs may chop a generated password into pieces that are too short to look random. */
function isRandom(value: string): boolean {
  const isChopped = BRACKET_IN_WORD.test(value) && /[a-z]/.test(value) && /[A-Z]/.test(value);
  return looksLikeToken(value) || (isChopped && looksLikeToken(value.replace(/[\W_]/g, '')));
}
