// Some secrets carry no mark, and are hidden later by a search for their text. That works only while the text is whole.
import { type Label, SENSITIVE, withLabels } from './labels.js';
import type { HclValue } from './value.js';

/** The label of a value that such a secret went into. */
export interface Verbatim {
  verbatim: string;
}

/** With more secrets than this in one call, the result is sensitive without a search for each. */
const MAX_SEARCHES = 100;
/** A shorter piece of a secret says little, and may come about by chance. */
const PIECE_LENGTH = 5;

export const isVerbatim = (label: Label): label is Verbatim => typeof label === 'object' && 'verbatim' in label;

/** Makes the result of a function sensitive if one of those secrets went in, and came out otherwise than whole. */
export function guardVerbatim(args: HclValue[], result: HclValue): HclValue {
  if (result.kind === 'bool' || result.kind === 'hole') return result;
  const secrets = new Set([...result.labels].filter(isVerbatim).map(({ verbatim }) => verbatim));
  if (secrets.size === 0) return result;
  const [given, returned] = [args.flatMap(textsIn), textsIn(result)];
  const isLost = (secret: string): boolean => occurrences(secret, returned) < occurrences(secret, given);
  const isRewritten =
    secrets.size > MAX_SEARCHES || [...secrets].some(isLost) || cutsPieceFrom([...secrets], given, returned);
  return isRewritten ? withLabels(result, new Set([SENSITIVE])) : result;
}

/** A pattern can give a secret whole, and a piece of it too. Such a piece stood nowhere else in the arguments. */
function cutsPieceFrom(secrets: string[], given: string[], returned: string[]): boolean {
  const ofSecrets = new Set(secrets.flatMap(piecesOf));
  const loosePiecesIn = (texts: string[]): string[] =>
    secrets
      .toSorted((a, b) => b.length - a.length)
      .reduce((rests, secret) => rests.flatMap((rest) => rest.split(secret)), texts)
      .flatMap((rest) => piecesOf(rest).filter((piece) => ofSecrets.has(piece)));
  const loose = loosePiecesIn(returned);
  if (loose.length === 0) return false;
  const explained = new Set(loosePiecesIn(given));
  return loose.some((piece) => !explained.has(piece));
}

function piecesOf(text: string): string[] {
  return Array.from({ length: text.length - PIECE_LENGTH + 1 }, (_, start) => text.slice(start, start + PIECE_LENGTH));
}

function occurrences(secret: string, texts: string[]): number {
  return texts.reduce((count, text) => count + text.split(secret).length - 1, 0);
}

function textsIn(value: HclValue): string[] {
  if (value.kind === 'string') return [value.text];
  if (value.kind === 'partial') return value.parts.filter((part) => typeof part === 'string');
  if (value.kind === 'sequence') return value.items.flatMap(textsIn);
  return value.kind === 'mapping' ? [...value.fields].flatMap(([key, field]) => [key, ...textsIn(field)]) : [];
}
