// Walks both sides of a resource together, and asks the rules about each place where they differ.
import type { Context } from '../comparators/comparator.js';
import { childMask } from '../plan/masks.js';
import type { Change } from '../plan/plan.js';
import type { Explanation } from '../rules/rule.js';
import type { Scope } from '../rules/scope.js';
import { unique } from '../value/collections.js';
import { child, equal, isEmpty, isFields, UNKNOWN, type Value } from '../value/value.js';
import { canonicalKey, orderingOf } from './canonical.js';
import { type Difference, differenceAt, type Place, placeBelow } from './difference.js';
import { ruleThatExplains } from './explain.js';
import type { Aligned, Element } from './lists/element.js';
import { alignInAnyOrder } from './lists/in-any-order.js';
import { alignInOrder } from './lists/in-order.js';
import { nameOf } from './lists/names.js';
import { compareMarks, lostMark } from './marks.js';
import { type Opened, open } from './open.js';

export interface Comparison {
  context: Context;
  /** Gives the one difference for a place that needs no look inside, as when the rest of the plan explains it. */
  takeWhole?(place: Place): Difference | undefined;
}

export function rootOf(change: Change, scope: Scope): Place {
  const { before, after, beforeMarks, afterMarks } = change;
  return { before: before ?? {}, after: after ?? {}, beforeMarks, afterMarks, scope, inDocument: false };
}

/** The differences at and below a place. Those that are noise carry their explanation. */
export function compare(place: Place, comparison: Comparison): Difference[] {
  if (equal(place.before, place.after)) return compareMarks(place);
  if (place.after === UNKNOWN) return [differenceAt(place)];

  const context = contextAt(place, comparison);
  const rule = ruleThatExplains(place, context);
  if (rule) return [differenceAt(place, rule), ...lostMark(place)];

  const whole = comparison.takeWhole?.(place);
  if (whole) return [whole];

  const opened = open(place, context);
  if (opened) return compareOpened(place, opened, comparison);
  return compareInside(place, comparison) ?? [differenceAt(place)];
}

function contextAt({ inDocument }: Place, { context }: Comparison): Context {
  return inDocument ? { ...context, inDocument } : context;
}

/** What is real inside a document is listed place by place. Its many small respellings count once for each rule. */
function compareOpened(place: Place, opened: Opened, comparison: Comparison): Difference[] {
  const inside = compareInside(opened.place, comparison);
  if (!inside) return [differenceAt(opened.place)];

  const visible = inside.filter(({ explanation }) => !explanation);
  const reasons = inside.flatMap(({ explanation }) => explanation ?? []);
  // The rule that opened it is named when it is the only reason, or when the verdict rests on its assumption.
  const openers = opened.rules.filter(({ basis }) => reasons.length === 0 || basis !== 'proven');
  const noise = unique<Explanation>(visible.length > 0 ? reasons : [...openers, ...reasons]);
  return [...visible, ...noise.map((explanation) => differenceAt(place, explanation)), ...lostMark(place)];
}

/** Absent when the two sides are not both lists or both maps. */
function compareInside(place: Place, comparison: Comparison): Difference[] | undefined {
  const { before, after } = place;
  if (typeof before !== 'object' || typeof after !== 'object') return undefined;
  // Outside a document, null reads as an empty list or map when the other side has members.
  const areBoth = (isKind: (value: Value) => boolean): boolean => {
    const fits = (side: Value, other: Value): boolean =>
      isKind(side) || (side === null && !place.inDocument && isKind(other) && !isEmpty(other));
    return fits(before, after) && fits(after, before);
  };
  if (areBoth(Array.isArray)) return compareLists(place, comparison);
  return areBoth(isFields) ? compareFields(place, comparison) : undefined;
}

export function compareFields(place: Place, comparison: Comparison): Difference[] {
  const before = isFields(place.before) ? place.before : {};
  const after = isFields(place.after) ? place.after : {};
  const keepsItsMarks = equal(place.beforeMarks, place.afterMarks);
  const differs = (name: string): boolean =>
    !equal(child(before, name), child(after, name)) ||
    (!keepsItsMarks && !equal(childMask(place.beforeMarks, name), childMask(place.afterMarks, name)));
  const added = Object.keys(after).filter((name) => !Object.hasOwn(before, name));
  const differing = Object.keys(before).concat(added).filter(differs).sort();
  return differing.flatMap((name) => compare(placeBelow(place, name), comparison));
}

function compareLists(list: Place, comparison: Comparison): Difference[] {
  const context = contextAt(list, comparison);
  const before = elementsOf(list.before, list.beforeMarks, list.scope, context);
  const after = elementsOf(list.after, list.afterMarks, list.scope, context);
  const ordering = orderingOf(list.scope, [list.before, list.after].filter(Array.isArray));
  const matches = ordering ? alignInAnyOrder(before, after, ordering) : alignInOrder(before, after);

  // Without an order, an index tells a reviewer nothing.
  const needsNames = ordering !== undefined && before.length + after.length > 2;
  const differences = matches.filter(mayDiffer).flatMap((match) => {
    const name = nameOf((match.before ?? match.after)?.value, ordering?.keyFields, needsNames);
    const element = placeOfElement(list, match, name, !ordering);
    const edits = compare(element, comparison);
    return match.isMoved ? [differenceAt({ ...element, isMove: true }), ...edits] : edits;
  });
  if (!ordering) return differences;

  const isReordered = before.length !== after.length || before.some(({ key }, index) => key !== after[index]?.key);
  const keepsItsMembers = matches.every((match) => match.before && match.after);
  const isOnlyReordered = isReordered && keepsItsMembers && differences.every(({ explanation }) => explanation);
  return isOnlyReordered ? [differenceAt(list, ordering.use.rule), ...differences] : differences;
}

function mayDiffer({ before, after, isMoved }: Aligned): boolean {
  return isMoved || !before || !after || !equal(before.value, after.value) || !equal(before.marks, after.marks);
}

function elementsOf(list: Value, marks: Value, scope: Scope, context: Context): Element[] {
  return (Array.isArray(list) ? list : []).map((value, index) => ({
    value,
    index,
    marks: childMask(marks, index),
    key: canonicalKey(value, scope.enter(index, [value]), context, list),
  }));
}

function placeOfElement(list: Place, { step, before, after }: Aligned, name: string[], isOrdered: boolean): Place {
  return {
    step,
    parent: list,
    before: before?.value,
    after: after?.value,
    beforeMarks: before?.marks,
    afterMarks: after?.marks,
    scope: list.scope.enter(step, [before?.value, after?.value]),
    position: { before: before?.index, after: after?.index, isOrdered },
    inDocument: list.inDocument,
    name,
  };
}
