import { type Place, placesAlong } from '../diff/difference.js';
import { anyMarked } from '../plan/masks.js';
import type { EntryMasking } from '../secrets/exposure.js';
import { keyOf, type Path, type Value } from '../value/value.js';

/** For the uses that need a place's exact values or none at all. */
export interface Sight {
  /** The path as it may be printed. */
  path: Path;
  /** Masking would take something out of the path, or out of the values there. */
  holdsHidden: boolean;
}

export function sightOf(place: Place, masking: EntryMasking): Sight {
  const exposure = masking.exposureOf(place);
  const isAltered = (value: Value): boolean =>
    keyOf(exposure.redactor.value(value, false, exposure.naming)) !== keyOf(value);
  const isMarked = exposure.isHidden || anyMarked(exposure.beforeMarks) || anyMarked(exposure.afterMarks);
  const hidesKey = keyOf(exposure.path) !== keyOf(placesAlong(place).map(({ step }) => step));
  return {
    path: exposure.path,
    holdsHidden: isMarked || hidesKey || isAltered(place.before) || isAltered(place.after),
  };
}
