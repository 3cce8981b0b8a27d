// `belongs-to`: a safeguard that is deleted together with what it guards leaves nothing unguarded.
import type { PlanContext } from '../plan/context.js';
import type { Sign } from '../rules/team-config.js';
import { asList, memoize, memoizeWeakly } from '../value/collections.js';
import { child, isEmpty, type Value } from '../value/value.js';
import type { RiskSubject } from './risk.js';

/** The attributes by which one resource refers to another. */
const IDENTIFIERS = ['id', 'name', 'arn'];

const deletedBy = memoizeWeakly((plan: PlanContext) => memoize((type: string) => identifiersOfDeleted(type, plan)));

export type Owned = Pick<Sign, 'belongs-to'>;

export function goesWithItsOwner(
  sign: Owned,
  { change, section, plan }: Pick<RiskSubject, 'change' | 'section' | 'plan'>,
): boolean {
  if (change.action !== 'delete' || section !== 'changes') return false;
  const deleted = deletedBy(plan);
  return Object.entries(sign['belongs-to'] ?? {}).some(([attribute, types]) => {
    const owner = child(change.before, attribute);
    return !isEmpty(owner) && asList(types).some((type) => deleted(type).has(owner));
  });
}

function identifiersOfDeleted(type: string, plan: PlanContext): Set<Value> {
  const deleted = plan.changesOf(type).filter(({ action, deposed }) => action === 'delete' && !deposed);
  return new Set(deleted.flatMap(({ before }) => IDENTIFIERS.map((attribute) => child(before, attribute))));
}
