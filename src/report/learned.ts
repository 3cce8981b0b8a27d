// What a plan that was taken right after an apply teaches.
import { rootOf } from '../diff/compare.js';
import { type Place, placeAt } from '../diff/difference.js';
import type { JudgedPlan, Judgement } from '../judge/judgement.js';
import type { Section } from '../plan/plan.js';
import { type Atom, atomsOf, digestOf, subjectOf } from '../recurring/atoms.js';
import { exchangesIn } from '../recurring/exchange.js';
import type { Learned } from '../recurring/format.js';
import { type InnerAtom, innerAtomsOf, membersAround } from '../recurring/inner-atoms.js';
import { transfersIn } from '../recurring/transfer.js';
import { NO_RULES } from '../rules/scope.js';
import { type EntryMasking, entryMasking, type Masking } from '../secrets/exposure.js';
import { memoize } from '../value/collections.js';
import type { Path } from '../value/value.js';
import { type Sight, sightOf } from './plain-sight.js';

export interface Occasion {
  now: Date;
  commit?: string;
  fingerprintKey?: string;
}

type Recurrences = Learned['differences'];

/** A plan that errored or is incomplete teaches nothing, but its report still takes the place of older ones. */
export function learnFrom(judged: JudgedPlan, masking: Masking, occasion: Occasion): Learned {
  const { now, commit, fingerprintKey } = occasion;
  const { plan, changes, outputs, drift } = judged;
  const planned = [...changes.filter(({ change }) => change.mode === 'managed'), ...outputs];
  const differences = [
    ...planned.flatMap((entry) => recurrencesIn(entry, 'changes', masking, fingerprintKey)),
    ...drift.flatMap((entry) => recurrencesIn(entry, 'drift', masking, fingerprintKey)),
  ];
  return { date: now.toISOString(), commit, differences: plan.status === 'complete' ? differences : [] };
}

function recurrencesIn({ change, findings }: Judgement, section: Section, ofPlan: Masking, key?: string): Recurrences {
  const masking = entryMasking(change, ofPlan);
  const address = masking.redactor.address(change.address);
  const subject = subjectOf(change, section);
  const plainAtoms = atomsOf(change);
  const transferSizeOf = transfersIn(plainAtoms);

  /** Anyone could test guesses against the plain digest of a hidden value, so that is learned only under a key. */
  function recorded<T extends Atom>(atoms: T[], sightOfAtom: (atom: T) => Sight): Recurrences {
    const exchanges = exchangesIn(atoms);
    return atoms.flatMap((atom) => {
      const { path, holdsHidden } = sightOfAtom(atom);
      const isHidden = holdsHidden || address !== change.address;
      if (isHidden && !key) return [];
      const digest = digestOf(atom, subject, isHidden ? key : undefined);
      return [{ in: section, address, path, digest, together: exchanges.get(atom), across: transferSizeOf(atom) }];
    });
  }

  // The members of a list share a path, and a list may be long.
  const sightAt = memoize((path: string) => sightOfPath(JSON.parse(path), masking));
  const innerAtoms = change.action === 'update' ? innerAtomsOf(findings) : [];
  return [
    ...recorded(plainAtoms, ({ path }) => sightAt(JSON.stringify(path))),
    ...recorded(innerAtoms, innerSightIn(masking)),
  ];
}

/** A create or a delete is one atom, at the empty path. */
function sightOfPath(path: Path, masking: EntryMasking): Sight {
  const root = rootOf(masking.change, NO_RULES);
  if (path.length > 0) return sightOf(placeAt(root, path), masking);
  const attributes = Object.keys({ ...(root.before as object), ...(root.after as object) });
  return { path, holdsHidden: attributes.some((name) => sightOf(placeAt(root, [name]), masking).holdsHidden) };
}

/** The digest covers the members around the difference too, so a secret in one of those counts. */
function innerSightIn(masking: EntryMasking): (atom: InnerAtom) => Sight {
  const sightAt = memoize((place: Place) => sightOf(place, masking));
  return ({ difference: { place } }) => ({
    path: sightAt(place).path,
    holdsHidden: [place, ...membersAround(place)].some((part) => sightAt(part).holdsHidden),
  });
}
