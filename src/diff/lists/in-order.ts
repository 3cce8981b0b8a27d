// Pairs the elements of two lists whose order matters. The pairing decides only how a change is shown: unless every
// element is paired with the one at its own position, the result holds an addition, a removal or a move.
import { diffArrays } from 'diff';
import { groupBy } from '../../value/collections.js';
import { isFields } from '../../value/value.js';
import type { Aligned, Couple, Element, Pairing } from './element.js';
import { identifyingField, textAt } from './names.js';
import { differOnlyIn, matchesOf, nothingPaired, pairBy, similarCouples, withCouples } from './pairing.js';

/** The search for unchanged runs gives up after this many edits, which keeps it linear. */
const MAX_EDITS = 400;

export function alignInOrder(before: Element[], after: Element[]): Aligned[] {
  // A provider writes a single block as a list of one, and that is the same block whatever its name.
  if (before.length === 1 && after.length === 1)
    return [{ before: before[0], after: after[0], step: 0, isMoved: false }];

  const nameField = identifyingField([before, after].map((list) => list.map(({ value }) => value)));
  const unchanged = pairBy(withCouples(nothingPaired(before, after), unchangedRuns(before, after)), ({ key }) => key);
  const named = nameField === undefined ? unchanged : pairBy(unchanged, ({ value }) => textAt(value, nameField));

  // A string or number that changes places reads better as one removed and one added.
  const settled = new Set(longestInOrder(named.couples));
  const kept = named.couples.filter((couple) => settled.has(couple) || isFields(couple.after.value));
  const anchored = withCouples(nothingPaired(before, after), kept);
  const complete = withCouples(anchored, couplesInGaps(anchored, [...settled], nameField));
  return inReadingOrder(complete);
}

function unchangedRuns(before: Element[], after: Element[]): Couple[] {
  const keysOf = (elements: Element[]): string[] => elements.map(({ key }) => key);
  const hunks = diffArrays(keysOf(before), keysOf(after), { maxEditLength: MAX_EDITS }) ?? [];
  const runs: Couple[][] = [];
  let [oldIndex, newIndex] = [0, 0];
  for (const { added, removed, count } of hunks) {
    if (!added && !removed)
      runs.push(byPosition(before.slice(oldIndex, oldIndex + count), after.slice(newIndex, newIndex + count)));
    if (!added) oldIndex += count;
    if (!removed) newIndex += count;
  }
  return runs.flat();
}

function byPosition(oldRun: Element[], newRun: Element[]): Couple[] {
  return oldRun.flatMap((before, index) => {
    const after = newRun[index];
    return after ? [{ before, after }] : [];
  });
}

/** Pairs what is left between each two couples that keep their order. */
function couplesInGaps({ oldRest, newRest }: Pairing, settled: Couple[], nameField: string | undefined): Couple[] {
  const gapsOf = (rest: Element[], side: 'before' | 'after'): Map<number, Element[]> => {
    const borders = settled.map((couple) => couple[side].index);
    return groupBy(rest, ({ index }) => countBelow(borders, index));
  };
  const newGaps = gapsOf(newRest, 'after');
  return [...gapsOf(oldRest, 'before')].flatMap(([gap, oldRun]) => {
    const newRun = newGaps.get(gap) ?? [];
    const couples = oldRun.length === newRun.length ? byPosition(oldRun, newRun) : similarCouples(oldRun, newRun);
    return couples.filter((couple) => nameField === undefined || mayBeOneBlock(couple, nameField));
  });
}

/** Blocks with different names are different blocks, unless the name is all that changes. */
function mayBeOneBlock(couple: Couple, nameField: string): boolean {
  const areBothNamed = [couple.before, couple.after].every(({ value }) => textAt(value, nameField) !== undefined);
  return !areBothNamed || differOnlyIn(nameField, couple);
}

function inReadingOrder(pairing: Pairing): Aligned[] {
  const settled = new Set<unknown>(longestInOrder(pairing.couples));
  const aligned = matchesOf(pairing).map((match) => ({
    before: match.before,
    after: match.after,
    step: (match.after ?? match.before)?.index ?? 0,
    isMoved: Boolean(match.before && match.after) && !settled.has(match),
  }));
  const removalsFirst = (a: Aligned, b: Aligned): number => Number(Boolean(a.after)) - Number(Boolean(b.after));
  return aligned.sort((a, b) => a.step - b.step || removalsFirst(a, b));
}

/** The largest group of couples that stand in the same order on both sides: a longest increasing subsequence. */
function longestInOrder(couples: Couple[]): Couple[] {
  // For each length, the run of that length that ends earliest in the old list.
  const lastCouples: Couple[] = [];
  const lastIndexes: number[] = [];
  const previous = new Map<Couple, Couple | undefined>();
  for (const couple of couples.toSorted((a, b) => a.after.index - b.after.index)) {
    const length = countBelow(lastIndexes, couple.before.index);
    previous.set(couple, lastCouples[length - 1]);
    lastCouples[length] = couple;
    lastIndexes[length] = couple.before.index;
  }
  const longest: Couple[] = [];
  for (let couple = lastCouples.at(-1); couple; couple = previous.get(couple)) longest.push(couple);
  return longest.reverse();
}

/** How many of the ascending numbers are below the limit, by binary search. */
function countBelow(ascending: number[], limit: number): number {
  let [low, high] = [0, ascending.length];
  while (low < high) {
    const middle = Math.floor((low + high) / 2);
    if ((ascending[middle] ?? limit) < limit) low = middle + 1;
    else high = middle;
  }
  return low;
}
