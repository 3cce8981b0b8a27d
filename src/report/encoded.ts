// A launch template takes its script in base64, where no reviewer could see an edit.
import type { Place } from '../diff/difference.js';
import { decodedText } from '../secrets/base64.js';
import type { Redactor } from '../secrets/redactor.js';
import { isEmpty, type Value } from '../value/value.js';

export const DECODED = 'decoded from base64';

/** A shorter word may be base64 by chance. */
const SHORTEST_ENCODED = 24;

/** The same place with what each side says, if every side that is set is encoded text. */
export function decodedPlace(place: Place, redactor: Redactor): Place | undefined {
  const sides = [place.before, place.after];
  const [oldText, newText] = sides.map((side) => textIn(side, redactor));
  const textCount = [oldText, newText].filter((text) => text !== undefined).length;
  if (textCount === 0 || textCount < sides.filter((side) => !isEmpty(side)).length) return undefined;
  return { ...place, before: oldText ?? place.before, after: newText ?? place.after };
}

/** Only what could be printed whole is decoded, so decoding gives nothing away. */
function textIn(value: Value, redactor: Redactor): string | undefined {
  if (typeof value !== 'string' || value.length < SHORTEST_ENCODED) return undefined;
  const text = decodedText(value);
  // A script has spaces, and a key or an id has none.
  if (text === undefined || !/\s/.test(text)) return undefined;
  // Two spellings that decode alike would hide an edit.
  const isOnlySpelling = Buffer.from(text).toString('base64') === value;
  return isOnlySpelling && redactor.secretsIn(value).length === 0 ? text : undefined;
}
