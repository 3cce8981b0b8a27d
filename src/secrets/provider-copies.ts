// The marks that a provider fails to put on attributes which repeat a secret.

import { anyMarked, childMask, mergeMasks } from '../plan/masks.js';
import type { Change } from '../plan/plan.js';
import { memoize } from '../value/collections.js';
import { matchesGlob } from '../value/glob.js';
import { child, isContainer, type Value } from '../value/value.js';
import { facts } from './facts.js';
import { scalarText } from './recognise/values.js';

const factsFor = memoize((type: string) => ({
  neverPrinted: new Set<unknown>(
    facts.neverPrinted.filter((fact) => matchesGlob(fact.type, type)).flatMap(({ attributes }) => attributes),
  ),
  originals: new Map<unknown, string>(
    facts.copies
      .filter((fact) => matchesGlob(fact.type, type))
      .flatMap(({ from, to }) => to.map((copy) => [copy, from])),
  ),
}));

/** The attribute that the provider copies into this one. */
export function originalOf(type: string, attribute: unknown): string | undefined {
  return factsFor(type).originals.get(attribute);
}

export function missingMarksOf(change: Change, attribute: unknown): Value {
  const { type, before, after, beforeMarks, afterMarks } = change;
  if (attribute === 'id' && [before, after].some((side) => repeatsMarkedValue(child(side, 'id'), change))) return true;
  if (factsFor(type).neverPrinted.has(attribute)) return true;
  const original = originalOf(type, attribute);
  return original && mergeMasks(child(beforeMarks, original), child(afterMarks, original));
}

/** Many providers use an argument as the id. That is a copy for certain, however plain the value is. */
export function repeatsMarkedValue(id: Value, { before, after, beforeMarks, afterMarks }: Change): boolean {
  const text = scalarText(id);
  if (!text) return false;
  // A value that is marked on either side is secret on both.
  return [beforeMarks, afterMarks].some((marks) => isMarkedIn(before, marks, text) || isMarkedIn(after, marks, text));
}

function isMarkedIn(value: Value, marks: Value, text: string): boolean {
  if (!anyMarked(marks)) return false;
  if (!isContainer(value)) return marks === true && scalarText(value) === text;
  const steps = Array.isArray(value) ? [...value.keys()] : Object.keys(value);
  return steps.some((step) => isMarkedIn(child(value, step), childMask(marks, step), text));
}
