// Finds an old secret by the word before it, as in `--code VALUE`, when lines are moved, wrapped or put in another order.
import { groupBy } from '../../value/collections.js';
import { isOrdinary } from '../recognise/values.js';
import { matchAt, partOf, type Span, shifted, spansOf } from '../spans.js';
import type { Line } from './lines.js';
import { holdsWord, isAddress, looksMadeUp, VALUE, WORD } from './words.js';

const GAP = /["'],\s{0,9}["']|["']?(?:\s{0,9}[=:]\s{0,9}|\s{1,9})["']?/y;
const IN_DOUBLE_QUOTES = /(?:\\.|[^"\\])+(?=")/y;
const IN_SINGLE_QUOTES = /[^']+(?=')/y;
const BARE = new RegExp(VALUE.source, 'y');

/** A word that may have a value behind it. */
interface Use {
  label: string;
  gap: string;
  line: Line;
  /** Where the value starts in the line. */
  start: number;
  holdsSecret: boolean;
}

/**
 * Takes the lines that differ, and gives places in their whole text. A label counts if ours has only secrets behind it,
 * and theirs uses it no more often. So `value:` does not count where other values change too.
 */
export function valuesBehindLabels(ours: Line[], theirs: Line[]): Span[] {
  const usesByLabel = (lines: Line[]): Map<string, Use[]> => groupBy(lines.flatMap(usesIn), ({ label }) => label);
  const theirUses = usesByLabel(theirs);
  return [...usesByLabel(ours)].flatMap(([label, uses]) => {
    const others = theirUses.get(label) ?? [];
    return uses.every((use) => use.holdsSecret) && others.length <= uses.length ? others.flatMap(oldSecretAt) : [];
  });
}

function usesIn(line: Line): Use[] {
  const secretStarts = new Set(line.secrets.map(({ start }) => start));
  return spansOf(WORD, line.text).flatMap((word) => {
    const [label, gap] = [partOf(line.text, word), matchAt(GAP, line.text, word.end)?.[0]];
    if (!gap || !holdsWord(label)) return [];
    const start = word.end + gap.length;
    return { label, gap, line, start, holdsSecret: secretStarts.has(start) };
  });
}

/** A command takes other arguments too, so only a setting gives a weak value away. */
function oldSecretAt({ label, gap, line, start, holdsSecret }: Use): Span[] {
  const form = gap.endsWith('"') ? IN_DOUBLE_QUOTES : gap.endsWith("'") ? IN_SINGLE_QUOTES : BARE;
  const value = matchAt(form, line.text, start)?.[0];
  if (!value || holdsSecret || isAddress(value)) return [];
  const isSetting = label.startsWith('-') || /[=:]/.test(gap);
  const isSuspect = isSetting ? !isOrdinary(value) : looksMadeUp(value);
  return isSuspect ? [shifted({ start, end: start + value.length }, line.start)] : [];
}
