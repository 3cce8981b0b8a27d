// Drift of a parent that only reports what its sibling resources manage.
import type { Context } from '../comparators/comparator.js';
import type { Siblings } from '../comparators/dependent.js';
import { applyUses, canonicalKey, orderingOf } from '../diff/canonical.js';
import { type Difference, differenceAt, type Place } from '../diff/difference.js';
import type { PlanContext } from '../plan/context.js';
import { type Scope, type Use, usesOf } from '../rules/scope.js';
import { asList, groupBy, memoize, unique } from '../value/collections.js';
import { child, equal, isContainer, isEmpty, isFields, isZero, keyOf, textOf, type Value } from '../value/value.js';
import { type Member, memberFinder } from './siblings.js';

type Explain = (place: Place) => Difference | undefined;

export function mirrorsIn(
  plan: PlanContext,
  hasReallyDrifted: (address: string) => boolean,
): (context: Context) => Explain {
  const membersOf = memberFinder(plan);
  return (context) => {
    const parent = { ...context.change, values: context.change.after };
    const managed = ({ argument }: Use): Member[] =>
      (argument as Siblings[]).flatMap((siblings) => membersOf(parent, siblings));

    /** The managed members of the list or value at `holder`, in the form that the comparison sees. */
    const membersAt = memoize((holder: Place) => {
      const openers = holder.scope.uses.filter(({ comparator }) => comparator.opens === 'structure');
      const members = usesOf(holder.scope, 'mirrors').flatMap((use) =>
        managed(use).flatMap(({ value, address }) =>
          asList(applyUses(openers, [value], context, undefined)).map((opened) => ({ value: opened, address, use })),
        ),
      );
      return { members, byText: groupBy(members, ({ value }) => textOf(value)) };
    });

    function echo(place: Place, matching: (Member & { use: Use })[]): Difference | undefined {
      const intact = matching.find(({ address }) => !hasReallyDrifted(address));
      if (intact) return differenceAt(place, intact.use.rule);
      return matching[0] && { ...differenceAt(place), echoOf: matching[0].address };
    }

    return (place) => {
      for (const use of usesOf(place.scope, 'counts')) {
        if (place.after === unique(managed(use).map(({ value }) => keyOf(value))).length)
          return differenceAt(place, use.rule);
      }
      const entries = usesOf(place.scope, 'mirrors-entry').flatMap((use) =>
        managed(use)
          .filter(({ value }) => child(value, 'key') === place.step && equal(child(value, 'value'), place.after))
          .map((member) => ({ ...member, use })),
      );
      if (entries.length > 0 && place.after !== undefined) return echo(place, entries);
      const holder = typeof place.step === 'number' ? place.parent : place;
      if (
        !holder ||
        place.after === undefined ||
        Array.isArray(place.after) ||
        usesOf(holder.scope, 'mirrors').length === 0
      )
        return undefined;
      const { members, byText } = membersAt(holder);
      const exact = typeof place.after === 'string' ? byText.get(place.after) : undefined;
      const matching = exact ?? members.filter(({ value }) => describes(value, place.after, place.scope, context));
      return echo(place, matching);
    };
  };
}

/** A sibling has more fields than its parent reports, and stores unset ones differently. */
function describes(managed: Value, reported: Value, scope: Scope, context: Context): boolean {
  if (equal(managed, reported)) return true;
  if (isFields(reported)) {
    if (isEmpty(reported) && isZero(managed)) return true;
    return (
      isFields(managed) &&
      Object.keys(reported).every((key) => describes(child(managed, key), reported[key], scope.enter(key, []), context))
    );
  }
  if (Array.isArray(reported) && reported.length > 0) {
    if (!Array.isArray(managed) || managed.length !== reported.length) return false;
    const left = [...managed];
    const inAnyOrder = orderingOf(scope, [managed, reported]) !== undefined;
    return reported.every((item, index) => {
      const position = (inAnyOrder ? left : left.slice(0, 1)).findIndex((own) =>
        describes(own, item, scope.enter(index, [item]), context),
      );
      return position >= 0 && left.splice(position, 1).length > 0;
    });
  }
  if (scope.chains.length === 0) return isZero(managed) && isZero(reported);
  const isBlank = (value: Value): boolean =>
    isZero(isContainer(value) ? value : applyUses(scope.uses, value, context, undefined));
  return (
    (isBlank(managed) && isBlank(reported)) ||
    canonicalKey(managed, scope, context) === canonicalKey(reported, scope, context)
  );
}
