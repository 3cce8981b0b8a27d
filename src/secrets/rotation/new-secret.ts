// Where a new secret starts and ends in an edit. The plan nearly always marks or names a new secret, and the edit is
// what will run, so only what reads as one value is taken for it.
import { decodedText } from '../base64.js';
import { isOrdinary, readsAsPassphrase } from '../recognise/values.js';
import { partOf, type Span } from '../spans.js';
import { endIn, startIn } from './borders.js';
import { frameOf } from './lines.js';
import { fitsFrame, type Partners } from './partners.js';
import type { Replacement } from './replacements.js';
import { END_OF_VALUE, holdsWord, isAddress, isCredentialLike, looksMadeUp, randomValuesIn } from './words.js';

const END_OF_BARE_VALUE = new RegExp(`\\s|${END_OF_VALUE.source}|$`);
const END_OF_QUOTED_VALUE = new RegExp(`["'](?![^\\s,;)])|${END_OF_VALUE.source}|$`);

/** In a line that changes in other ways too, only what looks made up counts, and no more values than there were secrets. */
export function newSecretIn(partners: Partners, replacement: Replacement): Span[] {
  const { ours, theirs } = partners;
  if (ours.secrets.length === 1 && fitsFrame(ours, theirs)) return valueInFrame(partners, replacement);
  const { text } = theirs;
  const place = { start: startIn(text, replacement).likely, end: endIn(text, replacement).likely };
  if (isOneValueBehindLead(text, place, replacement)) return [place];
  const inPlace = randomValuesIn(text, place);
  return (inPlace.length > 0 ? inPlace : randomValuesIn(text, replacement)).slice(0, replacement.secrets.length);
}

function isOneValueBehindLead(line: string, place: Span, { start, lead }: Replacement): boolean {
  const value = partOf(line, place);
  const isOneValue = value.search(END_OF_BARE_VALUE) === value.length;
  return line.startsWith(lead, start) && isOneValue && looksMadeUp(value) && !isAddress(value);
}

/** Base64 of several words is a script or a file. Its own secrets are sought in what it says. */
export const isEncodedScript = (text: string): boolean => /\s/.test(decodedText(text)?.trim() ?? '');

function valueInFrame({ ours, theirs }: Partners, { isQuoted }: Replacement): Span[] {
  const { lead, trail } = frameOf(ours);
  const middle = theirs.text.slice(lead.length, theirs.text.length - trail.length);
  // A word that is alone on its line is a command.
  const isNamed = holdsWord(lead);
  const end = isQuoted ? END_OF_QUOTED_VALUE : END_OF_BARE_VALUE;
  const value = isNamed && readsAsPassphrase(middle) ? middle : middle.slice(0, middle.search(end));
  const isSecret = (isNamed && value === middle && !isOrdinary(value)) || isCredentialLike(value);
  return isSecret && !isAddress(value) ? [{ start: lead.length, end: lead.length + value.length }] : [];
}
