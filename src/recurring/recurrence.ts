// Which differences of an entry were there right after an apply too.
import { type Difference, differenceAt, placesAlong } from '../diff/difference.js';
import type { Change, Section } from '../plan/plan.js';
import { unique } from '../value/collections.js';
import { at, type Path } from '../value/value.js';
import { recursBelow, treeOf } from './atom-tree.js';
import { type Atom, atomsOf, digestOf, subjectOf } from './atoms.js';
import type { Evidence } from './evidence.js';
import { byAttribute } from './exchange.js';
import type { Learned } from './format.js';
import { innerEditsOf } from './inner-atoms.js';
import { isReordered, orderedListsAround } from './neighbours.js';

export interface Recurrence {
  /** Everything that differs in the entry recurs. */
  isWhole: boolean;
  /** Takes all the differences of the entry, and gives those that recur. */
  among(differences: Difference[]): Set<Difference>;
}

type Lookup = (atom: Atom) => Learned['differences'][number] | undefined;

const NO_RECURRENCE: Recurrence = { isWhole: false, among: () => new Set() };

export function recurrenceOf(change: Change, section: Section, evidence: Evidence | undefined): Recurrence {
  if (!evidence || evidence.byDigest.size === 0) return NO_RECURRENCE;
  const atoms = atomsOf(change);
  if (atoms.length === 0) return NO_RECURRENCE;

  const lookUp = lookupFor(change, section, evidence);
  const lookUpWhole = withWholeTransfers(lookUp, atoms);
  const tree = treeOf(atoms, new Set(learnedAmong(atoms, lookUpWhole)));
  const isLearned = (atom: Atom): boolean => lookUp(atom) !== undefined;
  const isReorderedAt = (path: Path): boolean =>
    isReordered({ before: at(change.before, path), after: at(change.after, path) }, path, isLearned);
  return {
    isWhole: !tree.holdsNew && !listPathsOf(atoms).some(isReorderedAt),
    among(differences) {
      const recurring = [
        ...differences.filter(({ place }) => recursBelow(tree, change, placesAlong(place))),
        ...learnedAmong(innerEditsOf(differences), lookUpWhole).map(({ difference }) => difference),
      ];
      const lists = orderedListsAround(recurring);
      const reordered = new Set(lists.filter((list) => isReordered(list, differenceAt(list).path, isLearned)));
      return new Set(recurring.filter(({ place }) => !placesAlong(place).some((list) => reordered.has(list))));
    },
  };
}

/** The atoms of one list share the very same path. */
function listPathsOf(atoms: Atom[]): Path[] {
  return unique(atoms.filter(({ kind }) => kind !== 'value').map(({ path }) => path));
}

function lookupFor(change: Change, section: Section, { byDigest, key }: Evidence): Lookup {
  // A hidden value was learned under the key, and any other without it.
  const keys = unique([undefined, key]);
  // A switch that was flipped by hand is a difference of its own, and the plan puts it back as it was learned.
  const subjects = unique([subjectOf(change, section, 'before'), subjectOf(change, section, 'after')]);
  return (atom) => {
    const digests = subjects.flatMap((subject) => keys.map((candidate) => digestOf(atom, subject, candidate)));
    return digests.map((digest) => byDigest.get(digest)).find(Boolean);
  };
}

/** Half of a transfer is a new difference. See `transfer.ts`. */
function withWholeTransfers(lookUp: Lookup, atoms: Atom[]): Lookup {
  let present: number | undefined;
  return (atom) => {
    const learned = lookUp(atom);
    if (learned?.across === undefined) return learned;
    present ??= atoms.filter((other) => lookUp(other)?.across !== undefined).length;
    return learned.across <= present ? learned : undefined;
  };
}

/** Half of an exchange is a new difference. See `exchange.ts`. */
function learnedAmong<T extends Atom>(atoms: T[], lookUp: Lookup): T[] {
  return byAttribute(atoms).flatMap((group) => {
    const found = group.flatMap((atom) => {
      const learned = lookUp(atom);
      return learned ? [{ atom, together: learned.together ?? 1 }] : [];
    });
    return found.filter(({ together }) => together <= found.length).map(({ atom }) => atom);
  });
}
