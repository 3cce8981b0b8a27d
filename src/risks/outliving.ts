// Some objects are still there after Terraform has destroyed them.
import { data as outliving } from 'compiled:file/outlive-destroy.yml';
import type { PlanContext } from '../plan/context.js';
import type { Change } from '../plan/plan.js';
import { selectsType } from '../rules/selector.js';
import { goesWithItsOwner } from './owner.js';

export function outlivesDestroy(change: Change, plan: PlanContext): boolean {
  const subject = { change, section: 'changes', plan } as const;
  return outliving.some((fact) => selectsType(fact, change.type) && !goesWithItsOwner(fact, subject));
}
