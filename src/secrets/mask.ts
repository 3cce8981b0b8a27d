// Decides how much of one difference may be printed.
import { secretFacts } from 'compiled:rules';
import { type Place, placesAlong } from '../diff/difference.js';
import { childMask, mergeMasks } from '../plan/masks.js';
import type { Change } from '../plan/plan.js';
import { memoize } from '../value/collections.js';
import { matchesGlob } from '../value/glob.js';
import { child, type Path, type Value } from '../value/value.js';
import type { Redactor } from './redactor.js';

export interface Masking {
  redactor: Redactor;
  /** False for plans that are too old to say what is secret. */
  printsValues: boolean;
}

export interface Exposure {
  /** The places that may be named, from the top-level attribute down. */
  places: Place[];
  path: Path;
  /** The last of them is secret as a whole, keys included. */
  isHidden: boolean;
  /** Marks below the last place, for each side. */
  beforeMarks: Value;
  afterMarks: Value;
}

const factsFor = memoize((type: string) => ({
  neverPrinted: secretFacts.neverPrinted
    .filter((fact) => matchesGlob(fact.type, type))
    .flatMap(({ attributes }) => attributes),
  originals: new Map<unknown, string>(
    secretFacts.copies
      .filter((fact) => matchesGlob(fact.type, type))
      .flatMap(({ from, to }) => to.map((copy) => [copy, from])),
  ),
}));

/** The attribute that the provider copies into this one. */
export function originalOf(type: string, attribute: unknown): string | undefined {
  return factsFor(type).originals.get(attribute);
}

export function exposureOf(place: Place, change: Change, { redactor, printsValues }: Masking): Exposure {
  const along = placesAlong(place);
  const attribute = along[0]?.step;
  const original = originalOf(change.type, attribute);
  let copied: Value = original && mergeMasks(child(change.beforeMarks, original), child(change.afterMarks, original));
  if (!printsValues || factsFor(change.type).neverPrinted.includes(String(attribute))) copied = true;

  const places: Place[] = [];
  let isHidden = false;
  for (const current of along) {
    if (places.push(current) > 1) copied = childMask(copied, current.step ?? '');
    isHidden =
      copied === true ||
      current.beforeMarks === true ||
      current.afterMarks === true ||
      redactor.isSecret(current.before) ||
      redactor.isSecret(current.after) ||
      Boolean(current.texts?.some(redactor.mustStayWhole));
    if (isHidden) break;
  }
  const path = places.map(({ step = '' }, depth) => {
    if (typeof step === 'number') return step;
    return depth === 0 ? redactor.name(step) : redactor.text(step);
  });
  return {
    places,
    path,
    isHidden,
    beforeMarks: mergeMasks(place.beforeMarks, copied),
    afterMarks: mergeMasks(place.afterMarks, copied),
  };
}
