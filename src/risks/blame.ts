// Which of an entry's differences a risk comes from.
import type { Difference } from '../diff/difference.js';
import { advanceAll, isComplete, type PatternStep } from '../rules/pattern.js';
import { parsePaths, spotsAlong } from '../rules/selector.js';
import { memoize } from '../value/collections.js';
import { isFields, type Path, type Value } from '../value/value.js';

/** Whether a path lies at, above or below one of the given paths. Only keys count, since the comparison sorts lists. */
export function reachOf(paths: string[]): (path: Path) => boolean {
  const isKey = (step: PatternStep): boolean =>
    step.kind !== 'element' && !(step.kind === 'exact' && typeof step.step === 'number');
  const patterns = parsePaths(paths).map((pattern) => pattern.filter(isKey));
  // Most paths are settled by their attribute, of which a type has few.
  const patternsAt = memoize((attribute: Path[0]) => patterns.filter((pattern) => overlaps(pattern, [attribute])));
  return (path) => patternsAt(path[0] ?? 0).some((pattern) => path.length === 1 || overlaps(pattern, path));
}

function overlaps(pattern: PatternStep[], path: Path): boolean {
  let positions = [0];
  for (const key of path.filter((step) => typeof step === 'string')) {
    positions = advanceAll(pattern, positions, key, []);
    if (positions.some((position) => isComplete(pattern, position))) return true;
  }
  return positions.length > 0;
}

/** The differences inside a block that is to blame. Where the comparison reshaped the blocks, that cannot be told. */
export function withinCulprits(
  differences: Difference[],
  side: 'before' | 'after',
  isCulprit: (block: Value) => boolean,
): Difference[] {
  const isToBlame = memoize((value: Value) => isFields(value) && isCulprit(value));
  const within = differences.filter(({ path, place }) =>
    spotsAlong(place).some((spot, depth) => typeof path[depth] === 'number' && isToBlame(spot[side])),
  );
  return within.length > 0 ? within : differences;
}
