// Sorts a report's entries into the sections that a reviewer reads. Done once, however often the report is refitted.
import type { Entry, Output, PlanReport, Report } from '../report/report.js';
import { destroys, isReal } from '../report/tally.js';
import { groupBy } from '../value/collections.js';
import { type Group, groupAlike, type Item } from './groups.js';

export interface Outline {
  report: Report;
  hasManyPlans: boolean;
  /** Real planned entries, outputs among them. */
  real: Item[];
  destroyed: Item[];
  replaced: Group[];
  changed: Group[];
  created: Group[];
  /** The creates again, with their attributes. */
  createdInFull: Group[];
  outputs: Group[];
  pending: Group[];
  drift: Group[];
  /** Updates that are folded under the entry that causes them. */
  effects: Map<Entry, Item[]>;
}

export function outputAsEntry(output: Output): Entry {
  return { action: 'update', differences: [], ...output, address: `output.${output.name}`, type: 'output' };
}

const itemsOf = (plans: PlanReport[], entriesOf: (plan: PlanReport) => Entry[]): Item[] =>
  plans.flatMap((plan) =>
    entriesOf(plan)
      .filter(isReal)
      .map((entry) => ({ plan, entry })),
  );

/** Drift that the plan leaves shows nowhere else. */
const byLeftFirst = (a: Entry, b: Entry): number => Number(b.fate === 'leaves') - Number(a.fate === 'leaves');

export function outlineOf(report: Report): Outline {
  const real = itemsOf(report.plans, (plan) => [...plan.changes, ...plan.outputs.map(outputAsEntry)]);
  const own = real.filter(({ entry }) => !entry.pendingOnBase);
  const effects = effectsByCause(own);
  const folded = new Set([...effects.values()].flat());
  const sections = groupBy(
    own.filter((item) => !folded.has(item)),
    ({ entry }) =>
      entry.type === 'output'
        ? 'output'
        : ['create', 'delete', 'replace'].includes(entry.action)
          ? entry.action
          : 'other',
  );
  const section = (name: string): Item[] => sections.get(name) ?? [];
  return {
    report,
    hasManyPlans: report.plans.length + (report.missing?.length ?? 0) > 1,
    real,
    destroyed: real.filter(({ entry }) => entry.type !== 'output' && destroys(entry)),
    replaced: groupAlike(section('replace')),
    changed: groupAlike(section('other')),
    created: groupAlike(section('create'), false, false),
    createdInFull: groupAlike(section('create')),
    outputs: groupAlike(section('output')),
    pending: groupAlike(real.filter(({ entry }) => entry.pendingOnBase)),
    drift: groupAlike(
      itemsOf(report.plans, (plan) => plan.drift.toSorted(byLeftFirst)),
      true,
    ),
    effects,
  };
}

/** Only a plain update is folded, and only under a cause that is itself shown. */
function effectsByCause(items: Item[]): Map<Entry, Item[]> {
  const isEffect = ({ entry }: Item): boolean => entry.followOn === true && entry.action === 'update';
  const key = (plan: PlanReport, address: string): string => `${plan.name}\n${address}`;
  const causes = new Map(
    items
      .filter((item) => !isEffect(item) && item.entry.action !== 'delete')
      .map(({ plan, entry }) => [key(plan, entry.address), entry]),
  );
  const byCause = groupBy(items.filter(isEffect), ({ plan, entry }) =>
    entry.causedBy?.map((address) => causes.get(key(plan, address))).find(Boolean),
  );
  return new Map([...byCause].flatMap(([cause, effects]) => (cause ? [[cause, effects]] : [])));
}
