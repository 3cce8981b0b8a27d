// Members match by their content, so one that recurs could also change places unnoticed, as a Deny that moves behind an
// Allow. So each is learned with its neighbours, and nothing recurs in a list where two of them have swapped.
import { type Difference, differenceAt, type Place, placesAlong } from '../diff/difference.js';
import { asList, unique } from '../value/collections.js';
import { sha256 } from '../value/digest.js';
import type { Pair, Path, Value } from '../value/value.js';
import { type Atom, stableText } from './atoms.js';

/** The search for a swap is quadratic. Past this many pairs, the list counts as reordered. */
const MAX_PAIRS = 10_000;

/** One side of a list. Its members are digests. */
interface Row {
  path: Path;
  members: string[];
  /** Those that the other side lacks. The order of the rest is an atom already. */
  changed: Set<string>;
}

type IsLearned = (atom: Atom) => boolean;

export function neighbourAtomsOf(differences: Difference[]): (Atom & { difference: Difference })[] {
  return orderedListsAround(differences).flatMap((list) => {
    const difference = differenceAt(list);
    return rowsOf(list, difference.path)
      .flatMap(neighboursIn)
      .map((atom) => ({ ...atom, difference }));
  });
}

export function orderedListsAround(differences: Difference[]): Place[] {
  const places = differences.flatMap(({ place }) => placesAlong(place));
  return unique(places.flatMap(({ position, parent }) => (position?.isOrdered && parent ? [parent] : [])));
}

/** Where no neighbours were learned, as in the evidence of an older release, none have swapped. */
export function isReordered(list: Pair, path: Path, isLearned: IsLearned): boolean {
  return rowsOf(list, path).some((row) => hasSwap(row, isLearned));
}

function hasSwap(row: Row, isLearned: IsLearned): boolean {
  if (neighboursIn(row).every(isLearned)) return false;
  const { members, changed } = row;
  if (changed.size * members.length > MAX_PAIRS) return true;
  const wasAhead = (first: string, second: string): boolean => isLearned(atomFor(row, first, second));
  const hasPassedAnother = (member: string, index: number): boolean =>
    members.slice(0, index).some((ahead) => wasAhead(member, ahead)) ||
    members.slice(index + 1).some((behind) => wasAhead(behind, member));
  return members.some((member, index) => changed.has(member) && hasPassedAnother(member, index));
}

function neighboursIn(row: Row): Atom[] {
  const { members, changed } = row;
  return members.flatMap((member, index) => {
    const next = members[index + 1];
    return next !== undefined && (changed.has(member) || changed.has(next)) ? [atomFor(row, member, next)] : [];
  });
}

function atomFor({ path }: Row, first: string, second: string): Atom {
  return { kind: 'order', path, before: first, after: second, repeat: 0 };
}

/** A row's path starts with its side, so that no exchange counts its atoms. It has no indexes, since they shift. */
function rowsOf(list: Pair, path: Path): Row[] {
  const digestsOf = (side: Value): string[] => asList(side).map((member) => sha256(stableText(member)));
  const [before, after] = [digestsOf(list.before), digestsOf(list.after)];
  const names = path.filter((step) => typeof step === 'string');
  return [rowOf(['before', ...names], before, new Set(after)), rowOf(['after', ...names], after, new Set(before))];
}

function rowOf(path: Path, members: string[], others: Set<string>): Row {
  return { path, members, changed: new Set(members.filter((member) => !others.has(member))) };
}
