// Decides how much of one difference may be printed.
import type { Place } from '../diff/difference.js';
import { anyMarked, childMask, mergeMasks } from '../plan/masks.js';
import type { Change } from '../plan/plan.js';
import { asList, memoize, memoizeWeakly, unique } from '../value/collections.js';
import { child, equal, isContainer, isFields, keyOf, type Path, textOf, type Value } from '../value/value.js';
import {
  isCredential,
  type Naming,
  namingOfElement,
  namingOfMember,
  namingOfName,
  namingsOfElements,
  stronger,
} from './naming.js';
import { missingMarksOf } from './provider-copies.js';
import { PLACEHOLDER, type Redactor } from './redactor.js';
import { partOf } from './spans.js';

export interface Masking {
  redactor: Redactor;
  /** False for plans that are too old to say what is secret. */
  printsValues: boolean;
}

/** The masking of one entry. It remembers its places, since thousands of differences may share the way into a document. */
export interface EntryMasking extends Masking {
  change: Change;
  exposureOf(place: Place): Exposure;
}

export interface Exposure {
  /** The places that may be named, from the top-level attribute down. */
  places: Place[];
  path: Path;
  /** The last of them is secret as a whole, keys included. */
  isHidden: boolean;
  /** It is hidden although nothing marks it, and it is no copy of a marked value. */
  isGuess: boolean;
  /** Marks below the last place, for each side. */
  beforeMarks: Value;
  afterMarks: Value;
  /** Those of them that the plan should have, and lacks. */
  addedMarks: Value;
  /** What the names on the way say about the last place. */
  naming: Naming;
  /** Masks the values at this place. Unlike the plan's redactor, it honours `not-secret`. */
  redactor: Redactor;
}

export function entryMasking(change: Change, masking: Masking): EntryMasking {
  const exposureOf = memoize((place: Place): Exposure => {
    if (!place.parent) return atRoot(place, change, masking);
    const above = exposureOf(place.parent);
    return above.isHidden ? above : stepDown(above, place, change, masking);
  });
  return { redactor: masking.redactor, printsValues: masking.printsValues, change, exposureOf };
}

function atRoot(root: Place, change: Change, { redactor, printsValues }: Masking): Exposure {
  const addedMarks = printsValues ? undefined : true;
  return {
    places: [],
    path: [],
    isHidden: false,
    isGuess: false,
    beforeMarks: mergeMasks(root.beforeMarks, addedMarks),
    afterMarks: mergeMasks(root.afterMarks, addedMarks),
    addedMarks,
    naming: 'other',
    redactor: redactor.forResource(change),
  };
}

function stepDown(above: Exposure, place: Place, change: Change, masking: Masking): Exposure {
  const { step = '' } = place;
  const depth = above.path.length;
  const addedMarks =
    depth === 0 && masking.printsValues ? missingMarksOf(change, step) : childMask(above.addedMarks, step);
  const redactor = above.redactor.below(step, place.before, place.after);
  const naming = change.mode === 'output' && depth === 0 ? namingOfName(change.name) : namingAt(place, above.naming);
  const isMarked = addedMarks === true || place.beforeMarks === true || place.afterMarks === true;
  const isHidden = isMarked || isSecretAsWhole(place, naming, redactor);
  return {
    places: [...above.places, withSafeName(place, naming, addedMarks)],
    path: [...above.path, shownStep(step, depth, redactor)],
    isHidden,
    isGuess: isHidden && !isMarked && !isSecretAsWhole(place, naming, redactor.withoutGuesses),
    beforeMarks: mergeMasks(place.beforeMarks, addedMarks),
    afterMarks: mergeMasks(place.afterMarks, addedMarks),
    addedMarks,
    naming,
    redactor,
  };
}

/** Whether some of what differs at this place is hidden only because of its name or shape. */
export function hidesChangeOnGuess({ before, after }: Place, exposure: Exposure): boolean {
  if (exposure.isHidden) return exposure.isGuess;
  const { beforeMarks, afterMarks, naming, redactor } = exposure;
  return !equal(guessesIn(before, beforeMarks, naming, redactor), guessesIn(after, afterMarks, naming, redactor));
}

/** One top-level attribute, masked. For values that belong to no difference, such as the name of a deleted object. */
export function maskAttribute(side: 'before' | 'after', attribute: string, masking: EntryMasking): Value {
  const { change } = masking;
  const fields = change[side];
  if (!isFields(fields)) return undefined;
  const value = child(fields, attribute);
  const ownMarks = mergeMasks(childMask(change.beforeMarks, attribute), childMask(change.afterMarks, attribute));
  const marks = masking.printsValues ? mergeMasks(ownMarks, missingMarksOf(change, attribute)) : true;
  const naming = change.mode === 'output' ? namingOfName(change.name) : namingOfMember(fields, attribute, 'other');
  return masking.redactor.forResource(change).below(attribute, value).value(value, marks, naming, attribute);
}

function isSecretAsWhole({ step, before, after, texts }: Place, naming: Naming, redactor: Redactor): boolean {
  const isSecret = redactor.isSecret(before, naming, step) || redactor.isSecret(after, naming, step);
  return isSecret || texts?.some((text) => redactor.mustStayWhole(text)) === true;
}

/** An attribute's name comes from the provider, but a key further down may be a value. */
function shownStep(step: string | number, depth: number, redactor: Redactor): string | number {
  if (typeof step === 'number') return step;
  return depth === 0 ? redactor.name(step) : redactor.text(step);
}

/** The real text of each part that would be printed if we made no guesses. */
function guessesIn(value: Value, marks: Value, naming: Naming, redactor: Redactor): string[] {
  const partsOf = (text: string): string[] => redactor.secretsIn(text).map((span) => partOf(text, span));
  const differing = (guessed: Value, plain: Value): string[] => {
    if (isContainer(guessed) && isContainer(plain)) {
      const members = Object.values(plain);
      return Object.values(guessed).flatMap((member, index) => differing(member, members[index]));
    }
    if (keyOf(guessed) === keyOf(plain)) return [];
    return typeof guessed === 'string' && typeof plain === 'string' ? partsOf(plain) : [keyOf(plain)];
  };
  const parts = differing(redactor.value(value, marks, naming), redactor.withoutGuesses.value(value, marks, naming));
  return unique(parts).sort();
}

/** A block without a name is labelled by its first values, and one of those may be marked or its password. */
function withSafeName(place: Place, naming: Naming, addedMarks: Value): Place {
  if (!place.name?.length) return place;
  const marks = mergeMasks(mergeMasks(place.beforeMarks, place.afterMarks), addedMarks);
  const secrets = new Set<string | undefined>();
  for (const block of [place.before, place.after].filter(isFields)) {
    for (const [key, member] of Object.entries(block)) {
      const [first] = asList(member);
      if (anyMarked(childMask(marks, key)) || isCredential(first, namingOfMember(block, key, naming)))
        secrets.add(textOf(first));
    }
  }
  return { ...place, name: place.name.map((part) => (secrets.has(part) ? PLACEHOLDER : part)) };
}

function namingAt({ parent, step = '', before, after }: Place, around: Naming): Naming {
  return stronger(namingBelow(parent?.before, step, before, around), namingBelow(parent?.after, step, after, around));
}

function namingBelow(parent: Value, step: string | number, value: Value, around: Naming): Naming {
  if (typeof step === 'string') return namingOfMember(isFields(parent) ? parent : {}, step, around);
  const alone = namingOfElement(value, around);
  const hasNeighbours = Array.isArray(parent) && parent.length > 1;
  return hasNeighbours ? stronger(alone, namingsByNeighbours(parent).get(identityOf(value)) ?? 'other') : alone;
}

/** An element is looked up by what it is, because a difference's index need not be its index on this side. */
const identityOf = (element: Value): Value => (isFields(element) ? element.name : element);

const namingsByNeighbours = memoizeWeakly((list: Value[]): Map<Value, Naming> => {
  const named = new Map<Value, Naming>();
  namingsOfElements(list, 'other').forEach((naming, index) => {
    if (naming !== 'other') named.set(identityOf(list[index]), naming);
  });
  return named;
});
