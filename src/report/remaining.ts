// What is still visible in a plan, with the exact values that an acceptance needs. Hidden values are left out whole.
import { type Place, placesAlong } from '../diff/difference.js';
import type { Finding, JudgedPlan, Judgement } from '../judge/judgement.js';
import { isForcedByArguments } from '../judge/replacement.js';
import type { Section } from '../plan/plan.js';
import { type EntryMasking, entryMasking } from '../secrets/exposure.js';
import type { Redactor } from '../secrets/redactor.js';
import { groupBy } from '../value/collections.js';
import type { Pair, Path } from '../value/value.js';
import { sightOf } from './plain-sight.js';

export interface RemainingEntry {
  address: string;
  section: Section;
  action: string;
  /** An acceptance must name its action alone, as for a create. */
  isWhole: boolean;
  hasRisk: boolean;
  differences: RemainingDifference[];
}

export interface RemainingDifference {
  path: Path;
  /** The last step is the index of a member that comes or goes, which says nothing of the next plan. */
  isMember: boolean;
  isComputed: boolean;
  values: Pair | 'hidden';
}

export function remainingIn({ plan, changes, outputs, drift }: JudgedPlan, redactor: Redactor): RemainingEntry[] {
  const masking = { redactor, printsValues: plan.marksSecrets };
  const entriesOf = (judgements: Judgement[], section: Section): RemainingEntry[] =>
    judgements
      .filter(canBeAccepted)
      .map((judgement) => remainingEntry(judgement, section, entryMasking(judgement.change, masking)));
  return [...entriesOf([...changes, ...outputs], 'changes'), ...entriesOf(drift, 'drift')];
}

/** Deletes are left out, since no plan repeats one. */
function canBeAccepted({ verdict, change }: Judgement): boolean {
  const isRoutineReplacement = isForcedByArguments(change) || change.reason === 'replace_by_triggers';
  return verdict !== 'noise' && (['update', 'create'].includes(change.action) || isRoutineReplacement);
}

function remainingEntry(
  { change, findings, risks }: Judgement,
  section: Section,
  masking: EntryMasking,
): RemainingEntry {
  const isWhole = change.action === 'create' || change.reason === 'replace_by_triggers';
  const isLeft = (finding: Finding): boolean =>
    finding.nature.kind !== 'hint' && (finding.verdict !== 'noise' || finding.forcesReplacement);
  const left = isWhole
    ? []
    : withExchangesWhole(findings.filter(isLeft), (place) => sightOf(place, masking).holdsHidden);
  const differences = left.map((difference) => remainingDifference(difference, masking));
  return {
    address: masking.redactor.address(change.address),
    section,
    action: change.action,
    isWhole,
    hasRisk: risks.length > 0,
    differences,
  };
}

type Left = Pick<Finding, 'place' | 'isComputed'>;

/**
 * Where one member goes and another comes, the list or map is named as a whole. Accepted on its own, the half that goes
 * would also cover a member that someone deletes.
 */
function withExchangesWhole(left: Left[], holdsHidden: (place: Place) => boolean): Left[] {
  const byParent = groupBy(left, ({ place }) => place.parent);
  return [...byParent].flatMap(([parent, members]) => {
    const oneGoes = members.some(({ place }) => place.after === undefined);
    const oneComes = members.some(({ place }) => place.before === undefined);
    const isBelowTheTop = parent?.parent !== undefined;
    // Without its values, a suggestion for the whole would accept anything in it.
    return isBelowTheTop && oneGoes && oneComes && !holdsHidden(parent)
      ? [{ place: parent, isComputed: false }]
      : members;
  });
}

function remainingDifference({ place, isComputed }: Left, masking: EntryMasking): RemainingDifference {
  const { path, holdsHidden } = sightOf(place, masking);
  const isShownWhole = path.length === placesAlong(place).length;
  const comesOrGoes = typeof place.step === 'number' && (place.before === undefined || place.after === undefined);
  return {
    path,
    isMember: isShownWhole && comesOrGoes,
    isComputed,
    values: holdsHidden ? 'hidden' : { before: place.before, after: place.after },
  };
}
