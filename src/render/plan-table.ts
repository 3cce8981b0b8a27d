import type { PlanReport, Report } from '../report/report.js';
import { effectsOf, needsReview, tallyOf } from '../report/tally.js';
import { counted } from '../value/words.js';
import { type Block, code, codeList, type Detail, type Inline, strong } from './document.js';

/** One row for each plan that needs a look, the most dangerous first. Clean plans share a line. */
export function planTableBlocks({ plans, missing = [] }: Report, { entries }: Detail): Block[] {
  const danger = (plan: PlanReport): number => {
    const { destroy, replace } = tallyOf([plan]);
    return (plan.status === 'complete' ? 0 : 2) + (destroy + replace > 0 ? 1 : 0);
  };
  const toReview = plans.filter(needsReview).map((plan) => ({ plan, danger: danger(plan) }));
  const rows = [
    ...missing.map((name) => [[code(name), ' ', strong('missing')], [], [], [], [], [], [], []]),
    ...toReview.sort((a, b) => b.danger - a.danger).map(({ plan }) => rowOf(plan)),
  ];
  // A row says more about a monorepo than one more entry does.
  const shown = rows.slice(0, entries * 20);
  const clean = plans.filter((plan) => !needsReview(plan)).map(({ name }) => name);
  const header = ['Plan', 'Destroy', 'Replace', 'Update', 'Create', 'Other', 'Drift', 'Noise'];
  const blocks: Block[] = shown.length > 0 ? [{ kind: 'table', header, rows: shown }] : [];
  if (rows.length > shown.length)
    blocks.push({ kind: 'paragraph', text: [`${counted(rows.length - shown.length, 'more plan')} to review.`] });
  if (clean.length > 0) {
    blocks.push({
      kind: 'paragraph',
      text: [`${counted(clean.length, 'plan is', 'plans are')} clean: `, ...codeList(clean, Math.max(entries * 20, 3))],
    });
  }
  return blocks;
}

function rowOf(plan: PlanReport): Inline[][] {
  const { destroy, replace, change, add, drift, noise } = tallyOf([plan]);
  const other = effectsOf(plan).length - destroy - replace - change - add;
  const cell = (count: number, isDanger = false): Inline[] =>
    count === 0 ? [] : [isDanger ? strong(String(count)) : String(count)];
  const status = plan.status === 'complete' ? [] : [' ', strong(plan.status)];
  return [
    [code(plan.name), ...status],
    cell(destroy, true),
    cell(replace, true),
    cell(change),
    cell(add),
    cell(other),
    cell(drift, true),
    cell(noise),
  ];
}
