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
const creates = ({ action }: Entry): boolean => action.split(', ').includes('create');

export function tallyOf(plans: PlanReport[]): Tally {
  const tally = { add: 0, change: 0, replace: 0, destroy: 0, drift: 0, noise: 0 };
  for (const { changes, drift } of plans) {
    for (const entry of drift) tally[isReal(entry) ? 'drift' : 'noise']++;
    for (const entry of changes) {
      if (!isReal(entry)) tally.noise++;
      else if (entry.action === 'update') tally.change++;
      else if (entry.action === 'replace') tally.replace++;
      else if (entry.action === 'delete') tally.destroy++;
      else if (creates(entry)) tally.add++;
    }
  }
  return tally;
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
