import type { PlanContext } from '../plan/context.js';
import type { Plan } from '../plan/plan.js';
import type { OpenedPlan } from '../source/inputs.js';
import { unread } from '../source/module.js';
import type { Source } from '../source/open.js';
import { holdsUnknown } from '../value/value.js';
import type { Resolution, Resolver } from './expectation.js';
import type { World } from './world.js';

export const NOTHING_TO_RESOLVE: Resolution = { expectations: new Map(), settingAt: () => 'unsure' };

const IDLE: Resolver = {
  resolve: () => NOTHING_TO_RESOLVE,
  intentOf: () => ({ argument: () => undefined, ignores: () => false, isRemovedUnlessPlanned: false }),
};

/** The source and the evaluator are loaded only for a plan that has an unknown or drift to ask them about. */
export async function openResolver(
  opened: OpenedPlan,
  context: PlanContext,
  secretsIn: World['secretsIn'],
): Promise<Resolver> {
  const { plan, lastReads } = opened;
  const hasUnknown = [...plan.changes, ...plan.outputs].some(({ after }) => holdsUnknown(after));
  if (!hasUnknown && plan.drift.length === 0) return IDLE;
  const { resolverFor } = await import('./resolver.js');
  const source: Source = lacksInstances(plan) ? () => unread({ kind: 'not-given' }) : await opened.source();
  const lastResultOf: World['lastResultOf'] = ({ address }) => {
    const last = lastReads.get(address);
    return last && { value: last.values, marks: last.marks };
  };
  return resolverFor({ plan, context, source, lastResultOf, secretsIn });
}

/** In such a plan a list of resources may be shorter than it will be, so no expression can be trusted. */
export function lacksInstances({ status, deferred }: Plan): boolean {
  return status === 'errored' || deferred.length > 0;
}
