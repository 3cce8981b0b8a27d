// Where an old secret starts and ends in an edit. Nothing else gives it away, so in doubt it is the longer stretch.
import { looksLikeToken } from '../recognise/values.js';
import { partOf, type Span, trimmed } from '../spans.js';
import { endIn, startIn } from './borders.js';
import type { Replacement } from './replacements.js';
import { isCredentialLike, looksMadeUp, NEXT_SETTING, spansWithin, suspectsIn, tokensInValue, WORD } from './words.js';

const NEXT_COMMAND_OR_OPTION = /;\s|[ \t](?:#\s|&&\s|\||-[-A-Za-z]|>>?[\s/&]|\\$)/;
const END_OF_OLD_VALUE = new RegExp(`${NEXT_COMMAND_OR_OPTION.source}|${NEXT_SETTING.source}`);
const OPTIONS = /^(?:(?:--[a-z][a-z-]{0,40}|-[A-Za-z])[ \t]+)*/;
/** A quote that is not escaped, and that another argument or member follows. */
const CLOSING_QUOTE = /(?<!\\)["'](?=[\]}]*[,;]?\s|[\]}]*,["'{[])/g;

/** The stretch to hide, and parts of it that may be the secret on their own. */
export function oldSecretIn(line: string, replacement: Replacement): Span[] {
  const [start, end] = [startIn(line, replacement), endIn(line, replacement)];
  const valueIn = (span: Span): Span =>
    (replacement.isQuoted ? upToClosingQuote : withoutNeighbours)(line, trimmed(line, span), replacement);
  const likely = valueIn({ start: start.likely, end: end.likely });
  const isWhole = /^\S+$/.test(partOf(line, likely)) && looksMadeUp(partOf(line, likely));
  // The borders cross where their line lacks what ours has around the secret.
  const sure = start.sure < end.sure ? { start: start.sure, end: end.sure } : replacement;
  const value = isWhole ? likely : valueIn(sure);

  const isSuspect = replacement.secrets.length > 1 ? isCredentialLike : looksLikeToken;
  const parts = isCredentialLike(partOf(line, likely)) && !isWhole ? [likely] : [];
  return [value, ...parts, ...suspectsIn(line, value, WORD, isSuspect)].filter((span) => span.start < span.end);
}

/** The quote after our secret may have been matched with a later one of their line. A token shows that it was. */
function upToClosingQuote(line: string, span: Span, { secrets }: Replacement): Span {
  const closing = spansWithin(line, span, CLOSING_QUOTE).find(({ start }) => line[start] === line[span.start - 1]);
  const value = { start: span.start, end: closing?.start ?? span.end };
  return secrets.length === 1 && tokensInValue(partOf(line, value)).length > 0 ? value : span;
}

/** Cuts off options, commands and settings, where the stretch surely starts at the one secret, and that is a single line without quotes. */
function withoutNeighbours(line: string, span: Span, { start, lead, secrets }: Replacement): Span {
  const mayBeCut = line.startsWith(lead, start) && secrets.length === 1 && !secrets[0]?.includes('\n');
  if (!mayBeCut) return span;
  const value = { start: span.start + (OPTIONS.exec(partOf(line, span))?.[0].length ?? 0), end: span.end };
  const length = partOf(line, value).search(END_OF_OLD_VALUE);
  return length > 0 ? trimmed(line, { start: value.start, end: value.start + length }) : value;
}
