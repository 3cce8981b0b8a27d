// How the configuration stands to a change that was made outside Terraform.
import type { Context } from '../comparators/comparator.js';
import { compare } from '../diff/compare.js';
import { type Place, placesAlong } from '../diff/difference.js';
import { holdsHole, type Intent } from '../resolve/expectation.js';
import { asList, memoize } from '../value/collections.js';
import { child, equal, isFields, isUnset, keyOf, textOf, type Value } from '../value/value.js';
import { type Finding, type Judgement, visibleIn } from './judgement.js';
import { overlapFinder } from './overlap.js';

export interface DriftFacts {
  /** Whether the configuration now asks for all of these differences, so that the apply ends the drift. */
  isAdopted(visible: Finding[]): boolean;
  isIgnored(finding: Finding): boolean;
  /** What this plan does to the drifted object. */
  planned?: Judgement;
}

export const NO_DRIFT_FACTS: DriftFacts = { isAdopted: () => false, isIgnored: () => false };

export function driftFactsOf(context: Context, intent: () => Intent, planned: Judgement | undefined): DriftFacts {
  const isIgnored = ({ path }: Finding): boolean => intent().ignores(path);
  /** Whether the rules take the configured argument and the drifted one for the same, as with a reworded policy. */
  const isWhollyAskedFor = memoize((argument: Place) => {
    const name = String(argument.step);
    const configured = intent().argument(name);
    if (isUnset(configured)) return false;
    const differences = compare(
      { ...argument, before: child(context.change.after, name), after: configured },
      { context },
    );
    return differences.every(({ explanation, mark }) => explanation ?? mark);
  });

  function isAskedFor({ place }: Finding): boolean {
    const [argument, ...below] = placesAlong(place);
    if (!argument) return false;
    return isWhollyAskedFor(argument) || asksFor(intent().argument(String(argument.step)), argument, below);
  }

  function isAdopted(visible: Finding[]): boolean {
    const { action } = context.change;
    if (action === 'delete') return !planned && intent().isRemovedUnlessPlanned;
    const keepsObject = !planned || ['update', 'move'].includes(planned.change.action);
    if (action !== 'update' || !keepsObject || visible.length === 0) return false;
    const plannedAt = overlapFinder(visibleIn(planned?.findings ?? []));
    const isUndone = ({ path }: Finding): boolean => Object.values(plannedAt(path)).some(Boolean);
    if (visible.some(isUndone)) return false;
    // A provider copies some arguments, as it does `tags` to `tags_all`, and the copy goes with its original.
    const adopted = new Set(visible.filter(isAskedFor).map(signatureOf));
    const isCopy = (finding: Finding): boolean =>
      finding.path.length > 1 &&
      isUnset(intent().argument(String(finding.path[0]))) &&
      adopted.has(signatureOf(finding));
    return visible.every((finding) => isAskedFor(finding) || isCopy(finding));
  }

  return { isAdopted, isIgnored, planned };
}

const signatureOf = ({ path, place }: Finding): string => keyOf([path.slice(1), place.before, place.after]);

/** Follows the places down to a difference, and asks whether the configured value has the drifted one there. */
function asksFor(configured: Value, place: Place, [next, ...rest]: Place[]): boolean {
  if (isUnset(configured) || typeof configured === 'symbol') return false;
  if (!next) return isWrittenIn(place.after, configured);
  if (typeof next.step === 'string') {
    const wasRemoved = next.after === undefined && isFields(configured) && !Object.hasOwn(configured, next.step);
    return wasRemoved || asksFor(child(configured, next.step), next, rest);
  }
  const members = asList(configured);
  if (next.after === undefined) return members.every((member) => differs(member, next.before));
  // A block that was added by hand may look like a configured one, which an older block already answers to.
  const isAnswered = (member: Value): boolean =>
    next.before === undefined && asList(place.before).some((old) => isWrittenIn(old, member));
  return members.some(
    (member) => isWrittenIn(next.after, member) && !isAnswered(member) && asksFor(member, next, rest),
  );
}

/** Whether the live value has all that the configuration writes. A block leaves its other fields to the provider. */
function isWrittenIn(live: Value, written: Value): boolean {
  if (Array.isArray(written)) {
    const members = asList(live);
    return members.length === written.length && written.every((item) => members.some((own) => isWrittenIn(own, item)));
  }
  if (isFields(written)) {
    return Object.entries(written).every(([key, value]) => value === null || isWrittenIn(child(live, key), value));
  }
  return equal(live, written) || (textOf(written) !== undefined && textOf(written) === textOf(live));
}

const differs = (written: Value, live: Value): boolean => !holdsHole(written) && !isWrittenIn(live, written);
