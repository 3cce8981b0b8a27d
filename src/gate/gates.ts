// The words of `fail-on`, and which entries trip each.
import { type Item, itemsOf } from '../report/items.js';
import type { PlanReport, Report } from '../report/report.js';
import { destroys } from '../report/tally.js';
import { parseChoice } from '../value/words.js';

const GATES = ['changes', 'destroy', 'drift', 'risk', 'data-loss'] as const;
export type Gate = (typeof GATES)[number];

export const asksAboutRisks = (gate: Gate): boolean => gate === 'risk' || gate === 'data-loss';

export function parseGates(text: string, setting: string): Gate[] {
  const words = text
    .split(/[\s,]+/)
    .filter(Boolean)
    .map((word) => parseChoice(word, GATES, setting));
  return GATES.filter((gate) => words.includes(gate));
}

/**
 * A change that the base branch has too is not this pull request's doing, so it passes. What destroys is the
 * exception: the merge leads to the apply, and that cannot be undone.
 */
const TRIPS: Record<Gate, (item: Item) => boolean> = {
  changes: (item) => item.section !== 'drift' && !item.entry.pendingOnBase,
  destroy: (item) => item.section === 'changes' && destroys(item.entry),
  drift: (item) => item.section === 'drift' && !item.entry.adopted,
  risk: (item) => losesData(item) || introducesRisk(item) || keepsRiskyDrift(item),
  'data-loss': losesData,
};

export function itemsThatTrip(gate: Gate, items: Item[]): Item[] {
  return items.filter((item) => item.entry.allowed === undefined && TRIPS[gate](item));
}

/** Drift does not count: what was deleted by hand is gone, whether or not this pull request is merged. */
export function losesData({ section, entry, plan }: Item): boolean {
  return section === 'changes' && (entry.risks ?? []).some((id) => isDataLoss(id, plan));
}

function isDataLoss(id: string, { risks = [] }: PlanReport): boolean {
  return risks.some((risk) => risk.id === id && risk.kind === 'data-loss');
}

function introducesRisk({ section, entry }: Item): boolean {
  return section !== 'drift' && !entry.pendingOnBase && Boolean(entry.risks?.length);
}

/** A plan that is sure to undo the drift is the fix, and must pass. Adopted drift stays, and shows its risk nowhere else. */
function keepsRiskyDrift({ section, entry, plan }: Item): boolean {
  const { fate = 'leaves', risks = [], adopted, endsRisk } = entry;
  const outlastsApply = adopted || (['leaves', 'may-leave', 'reverts-part'].includes(fate) && !endsRisk);
  return section === 'drift' && outlastsApply && risks.some((id) => !isDataLoss(id, plan));
}

/** Like the other outputs, this states a fact. It counts what is allowed, pending or reverted too. */
export function hasRisks({ plans }: Report): boolean {
  return plans.flatMap(itemsOf).some(({ entry }) => Boolean(entry.risks?.length));
}

export function hasDataLoss({ plans }: Report): boolean {
  return plans.flatMap(itemsOf).some(losesData);
}
