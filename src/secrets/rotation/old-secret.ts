// Where an old secret starts and ends in an edit. Nothing else gives it away, so in doubt it is the longer stretch.
import { looksLikeToken } from '../recognise/values.js';
import { partOf, type Span, trimmed } from '../spans.js';
import { endIn, startIn } from './borders.js';
import type { Replacement } from './replacements.js';
import { isCredentialLike, looksMadeUp, suspectsIn, WORD } from './words.js';

const NEXT_COMMAND = /;\s|[ \t](?:#|&&|\||--|>|\\$)/;

/** The stretch to hide, and parts of it that may be the secret on their own. */
export function oldSecretIn(line: string, replacement: Replacement): Span[] {
  const [start, end] = [startIn(line, replacement), endIn(line, replacement)];
  const valueIn = (span: Span): Span => withoutNextCommand(line, trimmed(line, span), replacement);
  const likely = valueIn({ start: start.likely, end: end.likely });
  const isWhole = /^\S+$/.test(partOf(line, likely)) && looksMadeUp(partOf(line, likely));
  // The borders cross where their line lacks what ours has around the secret.
  const sure = start.sure < end.sure ? { start: start.sure, end: end.sure } : replacement;
  const value = isWhole ? likely : valueIn(sure);

  const isSuspect = replacement.secrets.length > 1 ? isCredentialLike : looksLikeToken;
  const parts = isCredentialLike(partOf(line, likely)) && !isWhole ? [likely] : [];
  return [value, ...parts, ...suspectsIn(line, value, WORD, isSuspect)].filter((span) => span.start < span.end);
}

/** Only where the stretch surely starts with the one secret, and that is a single line without quotes. */
function withoutNextCommand(line: string, span: Span, { start, lead, secrets, isQuoted }: Replacement): Span {
  const mayBeCut = line.startsWith(lead, start) && !isQuoted && secrets.length === 1 && !secrets[0]?.includes('\n');
  const length = mayBeCut ? partOf(line, span).search(NEXT_COMMAND) : -1;
  return length > 0 ? trimmed(line, { start: span.start, end: span.start + length }) : span;
}
