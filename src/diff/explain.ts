// Asks the rules whether the two values at one place, each taken as a whole, differ only by noise.
//
// The comparators that a rule names for a place combine like this:
// 1. Its respellings rewrite both sides, from left to right.
// 2. The values mean the same if they are now equal, or if one of its equivalences says so.
// 3. Failing that, the change is permitted if all the permits in one of its lists hold.
import type { Context } from '../comparators/comparator.js';
import type { Rule } from '../rules/rule.js';
import type { Chain, Use } from '../rules/scope.js';
import { equal, holdsUnknown, type Pair } from '../value/value.js';
import { openedBy, respell } from './canonical.js';
import type { Place } from './difference.js';

export function ruleThatExplains(place: Place, context: Context): Rule | undefined {
  if (place.scope.chains.length === 0 || holdsUnknown(place.after)) return undefined;
  let permitting: Rule | undefined;
  for (const chain of place.scope.chains) {
    const { rule } = chain;
    if (permitting && rule.basis !== permitting.basis) break;
    const how = howExplained(chain, place, context);
    // Among rules of one basis, "it means the same" is the truer reason: null and {} repeat no default tag.
    if (how === 'same') return rule;
    if (how === 'permitted') permitting ??= rule;
  }
  return permitting;
}

function howExplained({ lists, uses }: Chain, place: Place, context: Context): 'same' | 'permitted' | undefined {
  const parents = { before: place.parent?.before, after: place.parent?.after };
  // A document is compared member by member, once it is opened.
  const isOnlyOpened = uses.every((use) => use.comparator.kind !== 'respelling' || openedBy(use));
  const respelled = isOnlyOpened
    ? place
    : {
        before: respell(uses, place.before, context, parents.before),
        after: respell(uses, place.after, context, parents.after),
      };
  // Even an empty element holds a position, so its absence is not "unset".
  const isAddedOrRemoved = typeof place.step === 'number' && (place.before === undefined || place.after === undefined);
  if (!isAddedOrRemoved && equal(respelled.before, respelled.after)) return 'same';
  if (!uses.some(({ comparator }) => 'explains' in comparator)) return undefined;

  const holdsOf = (values: Pair, { comparator, argument }: Use): boolean =>
    'explains' in comparator && comparator.explains(values, argument, context, parents);
  const allHold = (tests: Use[]): boolean =>
    tests.length > 0 && [place, respelled].some((values) => tests.every((use) => holdsOf(values, use)));
  if (uses.some((use) => use.comparator.kind === 'equivalence' && allHold([use]))) return 'same';
  const isPermitted = lists.some((list) => allHold(list.filter(({ comparator }) => comparator.kind === 'permit')));
  return isPermitted ? 'permitted' : undefined;
}
