// What applying the plan does about a change that was made outside Terraform.
import { placesAlong } from '../diff/difference.js';
import { groupBy } from '../value/collections.js';
import { holdsUnknown, isEmpty, isFields, keyOf, UNKNOWN, type Value, withoutZeros } from '../value/value.js';
import type { Finding, JudgedPlan, Judgement } from './judgement.js';
import { namesIn, overlapFinder } from './overlap.js';

export type Fate =
  'reverts' | 'leaves' | 'may-leave' | 'reverts-part' | 'overwrites' | 'recreates' | 'replaces' | 'destroys';

const FATE_OF_ACTION = new Map<string | undefined, Fate>([
  ['create', 'recreates'],
  ['replace', 'replaces'],
  ['delete', 'destroys'],
]);

/** With `onlyRisky`, it is the fate of those differences that carry a risk. */
type FateOf = (drifted: Judgement, onlyRisky?: boolean) => Fate;

export function fateFinder({ changes, drift }: JudgedPlan): FateOf {
  const [plannedAt, driftAt] = [byAddress(changes), byAddress(drift)];

  function fateOf(drifted: Judgement, onlyRisky: boolean, asksSiblings: boolean): Fate {
    const planned = plannedAt.get(drifted.change.address);
    if (drifted.keepsRisk === 'possibly') return 'may-leave';
    // A new object that has the same risk ends nothing, and nor does deleting a safeguard that is off.
    if (drifted.keepsRisk && planned?.change.action !== 'update') return 'leaves';
    const byAction = FATE_OF_ACTION.get(planned?.change.action);
    if (byAction) return byAction;

    const edits = (planned?.findings ?? []).filter(({ nature }) => nature.kind !== 'same');
    const fateOfFinding = findingFates(edits);
    const real = drifted.findings.filter(({ verdict }) => verdict !== 'noise');
    const risky = onlyRisky ? real.filter(carriesRisk) : [];
    const fates = (risky.length > 0 ? risky : real).flatMap((finding) => {
      // Drift that only mirrors a sibling's shares the fate of that.
      const sibling = asksSiblings && finding.echoOf !== undefined && driftAt.get(finding.echoOf);
      return sibling ? asSeenInParent(fateOf(sibling, onlyRisky, false)) : (fateOfFinding(finding) ?? []);
    });
    return combined(new Set(drifted.keepsRisk ? [...fates, 'leaves' as const] : fates));
  }
  return (drifted, onlyRisky = false) => fateOf(drifted, onlyRisky, true);
}

/** Harmless drift may stay, such as storage that has grown, while the plan undoes all that is risky. */
export function endsOnlyRisk(drifted: Judgement, fateOf: FateOf): boolean {
  if (!drifted.findings.some(carriesRisk) || fateOf(drifted) !== 'reverts-part') return false;
  return ['reverts', 'overwrites'].includes(fateOf(drifted, true));
}

const carriesRisk = ({ risks }: Finding): boolean => risks !== undefined;

/** A plan that creates or destroys a sibling does neither to its parent. */
function asSeenInParent(fate: Fate): Fate {
  return [...FATE_OF_ACTION.values()].includes(fate) ? 'overwrites' : fate;
}

function byAddress(judgements: Judgement[]): Map<string, Judgement> {
  const current = judgements.filter(({ change }) => !change.deposed);
  return new Map(current.map((judgement) => [judgement.change.address, judgement]));
}

function combined(fates: Set<Fate>): Fate {
  if (fates.size <= 1) return [...fates][0] ?? 'leaves';
  if (fates.has('leaves') || fates.has('reverts-part')) return 'reverts-part';
  return fates.has('may-leave') ? 'may-leave' : 'overwrites';
}

/** The state and the configuration spell "unset" differently. */
function looseKey(value: Value): string {
  if (value !== undefined && isEmpty(value)) return keyOf(null);
  return keyOf(isFields(value) ? withoutZeros(value) : value);
}

/** Absent where the provider computes the value anew, which says nothing either way. */
function findingFates(planned: Finding[]): (drifted: Finding) => Fate | undefined {
  const start = ({ path }: Finding, value: Value): string => `${JSON.stringify(namesIn(path))} ${looseKey(value)}`;
  const byStart = groupBy(planned, (finding) => start(finding, finding.place.before));
  const known = planned.filter(({ place }) => !holdsUnknown(place.after));
  const journeys = new Set(
    known.map((item) => `${start(item, item.place.before)} ${looseKey(item.place.after ?? null)}`),
  );
  const overlapping = overlapFinder(planned);

  return (drifted) => {
    const { before, after } = drifted.place;
    if (journeys.has(`${start(drifted, after)} ${looseKey(before ?? null)}`)) return 'reverts';

    const fromDriftedValue = after === undefined ? undefined : byStart.get(start(drifted, after))?.[0];
    const { same, nested } = overlapping(drifted.path);
    // A known value under the same names, that does not start from the drifted one, belongs to another element.
    const touching = fromDriftedValue ?? (same?.place.after === UNKNOWN ? same : nested);
    if (!touching) return 'leaves';
    if (touching.isComputed) return undefined;
    const isInside = after !== undefined && namesIn(touching.path).length > namesIn(drifted.path).length;
    return isInside ? fateOfEditedBlock(drifted, touching) : 'overwrites';
  };
}

/** The plan edits one field of a block. If that is the block that drifted, the rest of it stays as it was made by hand. */
function fateOfEditedBlock(drifted: Finding, edit: Finding): Fate {
  const block = placesAlong(edit.place)[drifted.path.length - 1];
  return looseKey(block?.before) === looseKey(drifted.place.after) ? 'reverts-part' : 'leaves';
}
