// What faces a secret is usually its other value, and is hidden with it. In a list whose elements shift, it may be any
// element: `["run", SECRET, "--tls"]` becomes `["run", "--privileged", SECRET]`.
import { elementBefore, type Place } from '../diff/difference.js';
import { anyMarked, childMask } from '../plan/masks.js';
import { asList, memoizeWeakly } from '../value/collections.js';
import { child, isFields, keyOf, mapFields, type Pair, textOf, type Value } from '../value/value.js';
import type { EntryMasking, Exposure } from './exposure.js';
import { looksLikeToken } from './recognise/values.js';
import { HIDDEN } from './redactor.js';
import { isOption } from './rotation/words.js';

type Side = keyof Pair;

/** `previous` holds what stands before the element, and before the secret that it faces. */
function facesByChance(element: Value, previous: Value[], secretCounts: { own: number; other: number }): boolean {
  const text = textOf(element) ?? '';
  if (isOption(text)) return true;
  // The counts also match where one argument gains its mark while another secret goes.
  const hasSameOption = previous[0] === previous[1] && isOption(textOf(previous[0]) ?? '');
  if (hasSameOption || looksLikeToken(text)) return false;
  // A side that has as many secrets as the other needs no further one to account for them.
  return secretCounts.own >= secretCounts.other;
}

/** Those marks of `other`, the other side of a change, that hold for `value` too. */
export function marksCarriedOver(marks: Value, other: Value, value: Value, ownMarks: Value): Value {
  if (!anyMarked(marks)) return false;
  const below = (inner: Value, step: string | number): Value =>
    marksCarriedOver(inner, child(other, step), child(value, step), childMask(ownMarks, step));
  if (isFields(marks)) return isFields(value) && mapFields(marks, below);
  if (!Array.isArray(marks)) return marks;
  // In a list that grew or shrank, any element may have moved.
  if (!Array.isArray(value) || value.length !== marks.length) return false;

  const countIn = (list: Value): number => asList(list).filter((mark) => mark === true).length;
  const secretCounts = { own: countIn(ownMarks), other: countIn(marks) };
  return marks.map((mark, index) =>
    mark === true
      ? !facesByChance(value[index], [value[index - 1], child(other, index - 1)], secretCounts)
      : below(mark, index),
  );
}

/** The masked sides of a hidden element, if one of them is no secret and faces one only by chance. */
export function maskedApart(element: Place, { exposureOf }: EntryMasking): Pair | undefined {
  const { parent, position } = element;
  const areScalars = textOf(element.before) !== undefined && textOf(element.after) !== undefined;
  if (!parent || !position || !areScalars || exposureOf(parent).isHidden) return undefined;

  const alone = {
    before: exposureOf({ ...element, after: undefined, afterMarks: undefined }),
    after: exposureOf({ ...element, before: undefined, beforeMarks: undefined }),
  };
  const [plain, secret]: [Side, Side] = alone.before.isHidden ? ['after', 'before'] : ['before', 'after'];
  if (alone[plain].isHidden) return undefined;

  const counts = secretCountsIn(exposureOf(parent));
  const previous = [plain, secret].map((side) => elementBefore(element, side));
  if (!facesByChance(element[plain], previous, { own: counts[plain], other: counts[secret] })) return undefined;

  const { redactor, naming } = alone[plain];
  const shown = redactor.value(element[plain], false, naming);
  return plain === 'before' ? { before: shown, after: HIDDEN } : { before: HIDDEN, after: shown };
}

/** How many elements hold a secret, on each side of a list. */
const secretCountsIn = memoizeWeakly((list: Exposure): Record<Side, number> => {
  const { places, redactor, naming, beforeMarks, afterMarks } = list;
  const countIn = (elements: Value, marks: Value): number => {
    const masked = asList(redactor.value(elements, marks, naming));
    return asList(elements).filter((element, index) => keyOf(element) !== keyOf(masked[index])).length;
  };
  const { before, after } = places.at(-1) ?? {};
  return { before: countIn(before, beforeMarks), after: countIn(after, afterMarks) };
});
