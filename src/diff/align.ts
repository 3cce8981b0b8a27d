// Pairs the elements of two lists, so that one insertion shifts nothing.
import { diffArrays } from 'diff';
import { asList, byText, groupBy } from '../value/collections.js';
import { child, holdsUnknown, isFields, keyOf, textOf, type Value } from '../value/value.js';
import { elementKey, type Ordering } from './canonical.js';

/** Past this many edits, elements are paired by position: a coarser display, but never "equal". */
const MAX_EDITS = 400;
const MAX_COMPARISONS = 2500;
const NAME_FIELDS = ['Sid', 'name', 'Name', 'key', 'Key'];

export interface Element {
  value: Value;
  marks: Value;
  /** Its position in the list that it came from. */
  index: number;
  /** Equal for elements that mean the same. */
  key: string;
}

export interface Match {
  index: number;
  before?: Element;
  after?: Element;
}

/** Where a position means nothing, an element without a name goes by its first strings. */
export function nameOf(element: Value, keyFields: string[] = [], needsName = false): string[] {
  if (!isFields(element)) return [];
  const texts = (fields: string[]): string[] => fields.flatMap((field) => textOf(child(element, field)) || []);
  const name = keyFields.length > 0 ? texts(keyFields) : texts(NAME_FIELDS).slice(0, 1);
  if (name.length > 0 || !needsName) return name;
  return Object.keys(element)
    .sort()
    .map((field) => asList(element[field])[0])
    .filter((first): first is string => typeof first === 'string' && first !== '')
    .slice(0, 2)
    .sort((a, b) => a.length - b.length);
}

const matchOf = (before?: Element, after?: Element): Match => ({ index: (after ?? before)?.index ?? 0, before, after });

export function alignInOrder(before: Element[], after: Element[]): Match[] {
  const keys = (elements: Element[]): string[] => elements.map(({ key }) => key);
  const hunks = diffArrays(keys(before), keys(after), { maxEditLength: MAX_EDITS });
  if (!hunks) return byPosition(before, after);

  const runs: Match[][] = [];
  let [oldStart, oldEnd, newStart, newEnd] = [0, 0, 0, 0];
  for (const { added, removed, count } of [...hunks, { added: false, removed: false, count: 0 }]) {
    if (removed) oldEnd += count;
    if (added) newEnd += count;
    if (added || removed) continue;
    runs.push(alignEdited(before.slice(oldStart, oldEnd), after.slice(newStart, newEnd)));
    runs.push(byPosition(before.slice(oldEnd, oldEnd + count), after.slice(newEnd, newEnd + count)));
    oldStart = oldEnd += count;
    newStart = newEnd += count;
  }
  return runs.flat();
}

function byPosition(before: Element[], after: Element[]): Match[] {
  return Array.from({ length: Math.max(before.length, after.length) }, (_, i) => matchOf(before[i], after[i]));
}

/** Runs of different length always show an addition or a removal, so pairing across positions hides nothing. */
function alignEdited(before: Element[], after: Element[]): Match[] {
  if (before.length === after.length) return byPosition(before, after);
  return pairBy(before, after, ({ value }) => nameOf(value)[0], pairSimilar);
}

export function alignInAnyOrder(before: Element[], after: Element[], { dropsRepeats, keyFields }: Ordering): Match[] {
  const sorted = (elements: Element[]): Element[] =>
    elements
      .toSorted((a, b) => byText(a.key, b.key))
      .filter(({ key, value }, i, all) => !dropsRepeats || key !== all[i - 1]?.key || holdsUnknown(value))
      .map(({ value, marks, key }, index) => ({ value, index, marks, key }));
  const identity = ({ value }: Element): string | undefined => elementKey(value, keyFields);
  const pairUnnamed = (removed: Element[], added: Element[]): Match[] => {
    const [old, fresh] = [removed, added].map((elements) =>
      groupBy(elements, (element) => identity(element) === undefined),
    );
    return [
      ...pairSimilar(old?.get(true) ?? [], fresh?.get(true) ?? []),
      ...unpaired(old?.get(false) ?? [], fresh?.get(false) ?? []),
    ];
  };
  // Without a key an element has no identity: an edit is one member gone and another come.
  const pairRest = (removed: Element[], added: Element[]): Match[] =>
    keyFields.length === 0 ? unpaired(removed, added) : pairBy(removed, added, identity, pairUnnamed);
  return pairBy(sorted(before), sorted(after), ({ key }) => key, pairRest);
}

function pairBy(
  before: Element[],
  after: Element[],
  identity: (element: Element) => string | undefined,
  pairRest: (before: Element[], after: Element[]) => Match[],
): Match[] {
  const waiting = groupBy(before.toReversed(), identity);
  waiting.delete(undefined);
  const matches = after.map((element) => matchOf(waiting.get(identity(element))?.pop(), element));
  const paired = matches.filter((match) => match.before);
  if (paired.length === before.length && paired.length === after.length) return paired;
  const taken = new Set(paired.flatMap((match) => [match.before, match.after]));
  const isLeft = (element: Element): boolean => !taken.has(element);
  return [...paired, ...pairRest(before.filter(isLeft), after.filter(isLeft))];
}

function unpaired(before: Element[], after: Element[]): Match[] {
  return [...before.map((element) => matchOf(element)), ...after.map((element) => matchOf(undefined, element))];
}

/** Pairs blocks that share at least half of their fields, or any field where there is no other choice. */
function pairSimilar(before: Element[], after: Element[]): Match[] {
  if (before.length * after.length > MAX_COMPARISONS) return unpaired(before, after);
  const fieldsOf = ({ value }: Element): string[] =>
    isFields(value) ? Object.entries(value).map((entry) => keyOf(entry)) : [];
  const isOnlyChoice = before.length === 1 && after.length === 1;
  const free = new Map(before.map((element) => [element, new Set(fieldsOf(element))]));
  const matches = after.map((element) => {
    const fields = fieldsOf(element);
    const scored = [...free].map(([old, oldFields]) => ({
      old,
      shared: fields.filter((field) => oldFields.has(field)).length,
    }));
    const [best] = scored.sort((a, b) => b.shared - a.shared);
    if (!best || best.shared === 0 || (best.shared * 2 < fields.length && !isOnlyChoice))
      return matchOf(undefined, element);
    free.delete(best.old);
    return matchOf(best.old, element);
  });
  return [...unpaired([...free.keys()], []), ...matches];
}
