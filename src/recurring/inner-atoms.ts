// To `atomsOf`, a block in a list or a document in a string is one value, so any edit to it makes it new. The comparison
// looks inside, and its differences are learned too. They depend on the rules, so another release may fail to match them.
import { type Difference, type Place, placesAlong } from '../diff/difference.js';
import { memoize } from '../value/collections.js';
import { sha256 } from '../value/digest.js';
import { isFields } from '../value/value.js';
import { type Atom, stableText } from './atoms.js';
import { neighbourAtomsOf } from './neighbours.js';

export interface InnerAtom extends Atom {
  difference: Difference;
}

/** All that is learned from the comparison. */
export function innerAtomsOf(differences: Difference[]): InnerAtom[] {
  return [...innerEditsOf(differences), ...neighbourAtomsOf(differences)];
}

export function innerEditsOf(differences: Difference[]): InnerAtom[] {
  // An index shifts when a member is added, so a member goes by its old content. No key can be taken for an index.
  const stepTo = memoize(({ step, before }: Place): string =>
    typeof step === 'string' ? `.${step}` : `[${sha256(stableText(before))}]`,
  );
  const counts = new Map<string, number>();
  return differences.filter(isInner).map((difference) => {
    const { before, after } = difference.place;
    const path = placesAlong(difference.place).map(stepTo);
    const text = stableText([path, before, after]);
    const repeat = counts.get(text) ?? 0;
    counts.set(text, repeat + 1);
    return { kind: 'value', path, before, after, repeat, difference };
  });
}

/** The list members around a place. Their old content is part of its atom. */
export function membersAround({ parent }: Place): Place[] {
  return parent ? placesAlong(parent).filter(({ step }) => typeof step === 'number') : [];
}

function isInner({ place, mark }: Difference): boolean {
  return !mark && !place.isMove && placesAlong(place).some(isLookedInto);
}

function isLookedInto({ step, before, after, texts }: Place): boolean {
  const isBlockInList = typeof step === 'number' && (isFields(before) || isFields(after));
  const isOpenedByRule = texts !== undefined;
  return isBlockInList || isOpenedByRule;
}
