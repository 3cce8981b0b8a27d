// Ways to find an element's counterpart. Each takes what is still unpaired, and pairs some more of it.
import { groupBy } from '../../value/collections.js';
import { isFields, keyOf, withoutZeros } from '../../value/value.js';
import type { Couple, Element, Match, Pairing } from './element.js';

/** Looking for similar blocks compares each with each. Beyond this many comparisons they stay unpaired. */
const MAX_COMPARISONS = 2500;

export function nothingPaired(before: Element[], after: Element[]): Pairing {
  return { couples: [], oldRest: before, newRest: after };
}

export function withCouples(pairing: Pairing, found: Couple[]): Pairing {
  if (found.length === 0) return pairing;
  const { couples, oldRest, newRest } = pairing;
  const taken = new Set<Element>();
  for (const { before, after } of found) taken.add(before).add(after);
  const isLeft = (element: Element): boolean => !taken.has(element);
  return { couples: [...couples, ...found], oldRest: oldRest.filter(isLeft), newRest: newRest.filter(isLeft) };
}

/** The couples, then what is removed, then what is added. */
export function matchesOf({ couples, oldRest, newRest }: Pairing): Match[] {
  return [...couples, ...oldRest.map((before) => ({ before })), ...newRest.map((after) => ({ after }))];
}

/** Pairs elements that have the same identity. Where several share one, the first goes with the first. */
export function pairBy(pairing: Pairing, identity: (element: Element) => string | undefined): Pairing {
  if (pairing.oldRest.length === 0 || pairing.newRest.length === 0) return pairing;
  const waiting = groupBy(pairing.oldRest.toReversed(), identity);
  waiting.delete(undefined);
  const found: Couple[] = [];
  for (const after of pairing.newRest) {
    const before = waiting.get(identity(after))?.pop();
    if (before) found.push({ before, after });
  }
  return withCouples(pairing, found);
}

/** Pairs blocks that share at least half of their fields, or any field where there is no other choice. */
export function similarCouples(oldBlocks: Element[], newBlocks: Element[]): Couple[] {
  if (oldBlocks.length * newBlocks.length > MAX_COMPARISONS) return [];
  const isOnlyChoice = oldBlocks.length === 1 && newBlocks.length === 1;
  const candidates = new Map(oldBlocks.map((block) => [block, new Set(fieldsOf(block))]));
  return newBlocks.flatMap((after) => {
    const fields = fieldsOf(after);
    const [best] = [...candidates]
      .map(([before, oldFields]) => ({ before, shared: fields.filter((field) => oldFields.has(field)).length }))
      .sort((a, b) => b.shared - a.shared);
    const needed = isOnlyChoice ? 1 : Math.max(1, fields.length / 2);
    if (!best || best.shared < needed) return [];
    candidates.delete(best.before);
    return [{ before: best.before, after }];
  });
}

function fieldsOf({ value }: Element): string[] {
  return isFields(value) ? Object.entries(value).map((entry) => keyOf(entry)) : [];
}

/** Whether two blocks agree in every field that is set, apart from the one that names them. */
export function differOnlyIn(field: string, { before, after }: Couple): boolean {
  const rest = ({ value }: Element): string =>
    keyOf(isFields(value) ? withoutZeros({ ...value, [field]: undefined }) : value);
  return rest(before) === rest(after);
}
