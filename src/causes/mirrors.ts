// Drift of a parent that only reports what its siblings manage. For example, a role lists a policy because an
// `aws_iam_role_policy_attachment` in the same state attached it.
import type { Context } from '../comparators/comparator.js';
import type { Siblings } from '../comparators/dependent.js';
import { openedBy, respell } from '../diff/canonical.js';
import { type Difference, differenceAt, type Place } from '../diff/difference.js';
import type { PlanContext } from '../plan/context.js';
import type { Change } from '../plan/plan.js';
import { type Use, usesOf } from '../rules/scope.js';
import { asList, groupBy, memoize, unique } from '../value/collections.js';
import { equal, isEmpty, keyOf } from '../value/value.js';
import { memberMatcher } from './mirror-match.js';
import { beforeDrift, type Member, makesAnew, memberFinder, newObjectsIn } from './siblings.js';

type Explain = (place: Place) => Difference | undefined;

type Lookup = (place: Place) => Mirrored[];

/** A member, with the use of `mirrors` that found it. */
type Mirrored = Member & { use: Use };

export function mirrorsIn(
  plan: PlanContext,
  drift: Change[],
  hasReallyDrifted: (address: string) => boolean,
): (context: Context) => Explain {
  const membersOf = memberFinder(plan);
  const formerMembersOf = memberFinder(beforeDrift(plan, drift));
  const newMembersOf = memberFinder(newObjectsIn(plan));

  /** Noise if a sibling that manages the member is intact. Otherwise the drift is that sibling's, seen twice. */
  function echoAt(place: Place, matching: Mirrored[]): Difference | undefined {
    const intact = matching.find(({ address }) => !hasReallyDrifted(address));
    if (intact) return differenceAt(place, intact.use.rule);
    return matching[0] && { ...differenceAt(place), echoOf: matching[0].address };
  }

  /** A member that went is never noise. If its sibling has drifted, that is again one drift, seen twice. */
  function lossAt(place: Place, formerMembers: Lookup, newMembers: Lookup): Difference | undefined {
    if (Array.isArray(place.after) || !isEmpty(place.after)) return undefined;
    const undone = { ...place, before: place.after, after: place.before };
    // A sibling that is made anew may lack the member, or belong to another parent.
    const mayRestore = (address: string): boolean =>
      !makesAnew(plan.plannedAt(address)) || newMembers(undone).some((member) => member.address === address);
    const sibling = formerMembers(undone).find(({ address }) => hasReallyDrifted(address) && mayRestore(address));
    return sibling && { ...differenceAt(place), echoOf: sibling.address };
  }

  return (context) => {
    const parent = { ...context.change, values: context.change.after };
    const foundBy = (find: typeof membersOf): ((use: Use) => Mirrored[]) =>
      memoize((use: Use) =>
        (use.argument as Siblings[])
          .flatMap((siblings) => find(parent, siblings))
          .map((member) => ({ ...member, use })),
      );
    const managedFor = foundBy(membersOf);
    const matchingMembers = memberLookup(managedFor, context);
    const formerMembers = memberLookup(foundBy(formerMembersOf), context);
    const newMembers = memberLookup(foundBy(newMembersOf), context);
    return (place) =>
      explainCounter(place, managedFor) ??
      echoAt(place, matchingMembers(place)) ??
      lossAt(place, formerMembers, newMembers);
  };
}

/** A counter that falls is never explained: whatever it no longer counts may have belonged to another state. */
function explainCounter(place: Place, managedFor: (use: Use) => Member[]): Difference | undefined {
  const { before, after } = place;
  if (typeof after !== 'number' || (typeof before === 'number' && after < before)) return undefined;
  const countFor = (use: Use): number => unique(managedFor(use).map(({ value }) => keyOf(value))).length;
  const use = usesOf(place.scope, 'counts').find((counter) => countFor(counter) === after);
  return use && differenceAt(place, use.rule);
}

/** Finds the managed members that account for the new value at a place. */
function memberLookup(managedFor: (use: Use) => Mirrored[], context: Context): Lookup {
  const entriesByKey = memoize((use: Use) => groupBy(managedFor(use), ({ key }) => key));

  // The comparison may have expanded the parent's blocks, such as into one rule for each source. Members follow suit.
  const matcherFor = memoize((holder: Place) => {
    const expansions = holder.scope.uses.filter((use) => openedBy(use) === 'structure');
    const members = usesOf(holder.scope, 'mirrors')
      .flatMap(managedFor)
      .filter(({ key }) => key === undefined)
      .flatMap((member) => asList(respell(expansions, [member.value], context)).map((value) => ({ ...member, value })));
    return memberMatcher(members, context);
  });

  return (place) => {
    // `mirrors` stands on a list for its elements, and on anything else for the value itself.
    const holder = typeof place.step === 'number' ? place.parent : place;
    if (!holder || place.after === undefined) return [];
    const uses = usesOf(holder.scope, 'mirrors');
    if (uses.length === 0 || Array.isArray(place.after)) return [];
    const entries = uses
      .flatMap((use) => entriesByKey(use).get(String(place.step)) ?? [])
      .filter(({ value }) => equal(value, place.after));
    return [...entries, ...matcherFor(holder)(place)];
  };
}
