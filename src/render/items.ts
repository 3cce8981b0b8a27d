// An entry, with what the comment needs to know about it.
import type { Entry, Output, PlanReport, RiskNote } from '../report/report.js';
import { isReal } from '../report/tally.js';
import { groupBy, memoizeWeakly } from '../value/collections.js';
import { computedIn, type Edit, editsOf } from './edits.js';
import { remarksOn } from './entry-lines.js';

export interface Item {
  plan: PlanReport;
  entry: Entry;
  isDrift: boolean;
  remarks: string[];
  edits: Edit[];
  computed: string[];
  /** The updates that follow from this entry alone. */
  effects: Item[];
}

export function outputAsEntry(output: Output): Entry {
  return { action: 'update', differences: [], ...output, address: `output.${output.name}`, type: 'output' };
}

export const plannedIn = (plan: PlanReport): Entry[] => [...plan.changes, ...plan.outputs.map(outputAsEntry)];

export const isRead = ({ action }: Entry): boolean => action === 'read' || action === 'open';

export function itemOf(plan: PlanReport, entry: Entry, isDrift: boolean): Item {
  const remarks = remarksOn(entry, isDrift);
  return { plan, entry, isDrift, remarks, edits: editsOf(entry), computed: computedIn(entry), effects: [] };
}

/** Every entry of a plan that is not noise. */
export function itemsOf(plan: PlanReport): Item[] {
  const planned = plannedIn(plan).filter(isReal);
  const drifted = plan.drift.filter(isReal);
  return [...planned.map((entry) => itemOf(plan, entry, false)), ...drifted.map((entry) => itemOf(plan, entry, true))];
}

/** Moves each mere effect under its cause, and returns the other items of that one plan. */
export function withEffectsFolded(items: Item[]): Item[] {
  const isOwn = ({ isDrift, entry }: Item): boolean => !isDrift && !entry.pendingOnBase;
  const isEffect = (item: Item): boolean =>
    isOwn(item) && item.entry.followOn === true && item.entry.action === 'update' && !item.entry.risks?.length;
  const causes = new Map(
    items
      .filter((item) => isOwn(item) && !isEffect(item) && item.entry.action !== 'delete')
      .map((item) => [item.entry.address, item]),
  );
  const causeOf = (item: Item): Item | undefined =>
    isEffect(item) ? item.entry.causedBy?.map((address) => causes.get(address)).find(Boolean) : undefined;
  const byCause = groupBy(items, causeOf);
  return (byCause.get(undefined) ?? []).map((item) => ({ ...item, effects: byCause.get(item) ?? [] }));
}

/** A report from a later release may name a risk that it does not describe. */
export function risksOf(entry: Entry, { risks = [] }: PlanReport): RiskNote[] {
  return (entry.risks ?? []).map((id) => risks.find((risk) => risk.id === id) ?? { id, kind: 'risk', why: id });
}

/** `aws_s3_bucket.logs`, whatever the module and the instance key. */
export function blockOf({ address, module }: Entry): string {
  return address.slice(module ? module.length + 1 : 0).replace(/\[.*$/s, '');
}

/** Equal for items that do the same thing, if their edits are equal too. */
export const kindOf = ({ entry, isDrift, remarks }: Item): string =>
  [entry.action, entry.type === 'output', isDrift, ...remarks].join('\n');

/** Equal for items that read alike, apart from their addresses. */
export const textOf = memoizeWeakly((item: Item): string => {
  const body = item.edits.length > 0 ? item.edits.map(({ key }) => key) : item.computed;
  return [kindOf(item), ...body].join('\n');
});
