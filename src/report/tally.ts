import type { Entry, PlanReport } from './report.js';

export interface Tally {
  /** Counts of planned entries that are not noise. */
  add: number;
  change: number;
  replace: number;
  destroy: number;
  drift: number;
  /** Entries of both kinds that are noise. */
  noise: number;
}

export const isReal = ({ verdict }: Pick<Entry, 'verdict'>): boolean => verdict !== 'noise';

export const destroys = ({ action }: Entry): boolean => action === 'delete' || action === 'replace';

/** Also "create, forget": the new object is added, and the old one keeps running. */
export const creates = ({ action }: Entry): boolean => action.split(', ').includes('create');

export function tallyOf(plans: PlanReport[]): Tally {
  const [changes, drift] = [plans.flatMap((plan) => plan.changes), plans.flatMap((plan) => plan.drift)];
  const real = changes.filter(isReal);
  const count = (action: string): number => real.filter((entry) => entry.action === action).length;
  return {
    add: real.filter(creates).length,
    change: count('update'),
    replace: count('replace'),
    destroy: count('delete'),
    drift: drift.filter(isReal).length,
    noise: [...changes, ...drift].filter((entry) => !isReal(entry)).length,
  };
}

/** Everything that applying the plan really does. */
export function effectsOf(
  plan: PlanReport,
): { address: string; pendingOnBase?: boolean; fingerprint?: string; unvouched?: boolean }[] {
  const outputs = plan.outputs.filter(isReal).map((output) => ({ ...output, address: `output.${output.name}` }));
  return [...plan.changes.filter(isReal), ...outputs, ...plan.actions];
}

export function hasChanges(plan: PlanReport): boolean {
  return plan.status !== 'complete' || effectsOf(plan).length > 0;
}

export function needsReview(plan: PlanReport): boolean {
  return hasChanges(plan) || plan.drift.some(isReal) || plan.checks.length > 0;
}
