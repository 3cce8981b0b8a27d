import { childMask } from '../plan/masks.js';
import type { Explanation } from '../rules/rule.js';
import type { Scope } from '../rules/scope.js';
import { child, type Pair, type Path, type Value } from '../value/value.js';

/** One place in a resource, with what stands there on each side. */
export interface Place extends Pair {
  /** The step from the parent. An index into a list without order counts in the sorted list. */
  step?: string | number;
  parent?: Place;
  beforeMarks: Value;
  afterMarks: Value;
  scope: Scope;
  /** What a reviewer would call this list element, such as a statement's Sid. */
  name?: string[];
  /** Where a list element stands. Absent for anything else. */
  position?: Position;
  /** The difference here is that the block changes places. Any edit inside it is a difference of its own. */
  isMove?: boolean;
  /** The text that was parsed to get the values here. */
  texts?: string[];
  inDocument: boolean;
}

/** An element's index in `parent.before` and in `parent.after`. One is absent when it is added or removed. */
export interface Position {
  before?: number;
  after?: number;
  /** False when a rule says that the order of the list means nothing. */
  isOrdered: boolean;
}

export interface Difference {
  path: Path;
  place: Place;
  /** Set when the difference is noise. */
  explanation?: Explanation;
  /** The value is the same, but it gains or loses its sensitive mark. */
  mark?: 'gained' | 'lost';
  /** The sibling whose own drift shows here too. */
  echoOf?: string;
}

/** From the top-level attribute down to the place itself. */
export function placesAlong(place: Place): Place[] {
  const places: Place[] = [];
  for (let current: Place | undefined = place; current?.parent; current = current.parent) places.push(current);
  return places.reverse();
}

export function differenceAt(place: Place, explanation?: Explanation): Difference {
  const path: Path = [];
  for (let current: Place | undefined = place; current?.step !== undefined; current = current.parent)
    path.push(current.step);
  return { path: path.reverse(), place, explanation };
}

/** The place at the same key or index on both sides. */
export function placeBelow(parent: Place, step: string | number): Place {
  const [before, after] = [child(parent.before, step), child(parent.after, step)];
  return {
    step,
    parent,
    before,
    after,
    beforeMarks: childMask(parent.beforeMarks, step),
    afterMarks: childMask(parent.afterMarks, step),
    scope: parent.scope.enter(step, [before, after]),
    inDocument: parent.inDocument,
  };
}

export function placeAt(root: Place, path: Path): Place {
  return path.reduce(placeBelow, root);
}

/** What stands before a list element on one side. */
export function elementBefore({ parent, position }: Place, side: keyof Pair): Value {
  return child(parent?.[side], (position?.[side] ?? 0) - 1);
}
