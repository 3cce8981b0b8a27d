// What is read off evaluated values. Thousands of instances may share one with thousands of holes, so each is read once.
import { type HclValue, type Hole, holesIn, type PlanValue, toPlanValue, tuple } from '../hcl/index.js';
import { memoizeWeakly } from '../value/collections.js';
import { at, isUnset, type Value } from '../value/value.js';
import { type Doubt, holeText, type Provenance } from './expectation.js';
import { awaitedBy, doubtAbout, provenanceOf } from './provenance.js';

/** What is true of the parts of one argument together, whichever entry it belongs to. */
export interface Survey {
  doubt: Doubt | undefined;
  provenance: Omit<Provenance, 'ingredients'>;
  hasHoles: boolean;
  /** Each hole stands for an attribute that has an old value. */
  hasOldValues: boolean;
  waitsForRead: boolean;
}

const latestByFirstPart = new WeakMap<HclValue, { parts: HclValue[]; survey: Survey }>();

export function surveyOf(parts: HclValue[]): Survey {
  const [first] = parts;
  const latest = first && latestByFirstPart.get(first);
  if (latest && areSameParts(latest.parts, parts)) return latest.survey;
  const survey = surveyOfWhole(tuple([...new Set(parts)]));
  if (first) latestByFirstPart.set(first, { parts, survey });
  return survey;
}

function areSameParts(ours: HclValue[], theirs: HclValue[]): boolean {
  return ours.length === theirs.length && ours.every((part, index) => part === theirs[index]);
}

function surveyOfWhole(whole: HclValue): Survey {
  const holes = holesIn(whole);
  return {
    doubt: doubtAbout(whole),
    provenance: provenanceOf(whole),
    hasHoles: holes.length > 0,
    hasOldValues: !holes.some((hole) => isUnset(oldValueOf(hole))),
    waitsForRead: holes.some((hole) => awaitedBy(hole)?.change.action === 'read'),
  };
}

export const withBlankHoles = memoizeWeakly((part: HclValue): PlanValue => toPlanValue(part));

export const nameOfHole = memoizeWeakly((hole: Hole): string => holeText(awaitedBy(hole)));

export const withNamedHoles = memoizeWeakly((part: HclValue): PlanValue => toPlanValue(part, nameOfHole));

export const withOldValues = memoizeWeakly((part: HclValue): PlanValue => toPlanValue(part, oldValueOf));

export function oldValueOf(hole: Hole): Value {
  const awaited = awaitedBy(hole);
  return awaited && at(awaited.change.before, awaited.path);
}
