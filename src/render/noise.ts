import type { Difference, Entry, PlanReport, Report, RuleNote } from '../report/report.js';
import { isReal, tallyOf } from '../report/tally.js';
import { groupBy, memoize, unique } from '../value/collections.js';
import { formatPath } from '../value/traversal.js';
import { counted } from '../value/words.js';
import { type Block, code, codeList, type Detail, type Inline } from './document.js';
import { outputAsEntry } from './outline.js';

const entriesOf = (plan: PlanReport): Entry[] => [...plan.changes, ...plan.outputs.map(outputAsEntry), ...plan.drift];
const rulesOf = ({ plans }: Report): Map<string, RuleNote> =>
  new Map(plans.flatMap(({ rules }) => rules ?? []).map((rule) => [rule.id, rule]));

/** One row for each rule, with its reason and the permanent fix. */
export function noiseBlocks(report: Report): Block[] {
  const uses: { rule: string; entry: Entry; path: Difference['path'] }[] = [];
  for (const entry of report.plans.flatMap(entriesOf)) {
    if (entry.rule) uses.push({ rule: entry.rule, entry, path: [] });
    for (const { verdict, rule, path } of entry.differences)
      if (verdict === 'noise' && rule && rule !== entry.rule) uses.push({ rule, entry, path });
  }
  if (uses.length === 0) return [];
  const rules = rulesOf(report);
  // The rules that set whole entries aside come first.
  const weightOf = memoize(
    (used: typeof uses) => new Set(used.map(({ entry }) => entry).filter((entry) => !isReal(entry))).size,
  );
  const rows = [...groupBy(uses, ({ rule }) => rule)]
    .sort(([, a], [, b]) => weightOf(b) - weightOf(a) || b.length - a.length)
    .map(([id, used]): Inline[][] => {
      const { why = '', basis, assumes, fix = '' } = rules.get(id) ?? {};
      const isAccepted = basis === 'accepted';
      const addresses = unique(
        used.map(({ entry }) =>
          entry.action === 'update' || !isAccepted ? entry.address : `${entry.address} (${entry.action})`,
        ),
      );
      const paths = unique(used.map(({ path }) => formatPath(isAccepted ? path : path.slice(0, 1)))).filter(Boolean);
      const where = paths.length > 0 ? [': ', ...codeList(paths, isAccepted ? 5 : 3)] : [];
      return [
        [...codeList(addresses, isAccepted ? 10 : 2), ...where],
        [why, assumes ? ` Assumes that ${assumes}` : '', ` (${basis ?? 'noise'}, `, code(id), ')'],
        [fix],
      ];
    });
  const { noise } = tallyOf(report.plans);
  const summary = noise > 0 ? `${noise} set aside as noise` : 'Noise within these changes';
  return [
    {
      kind: 'fold',
      summary,
      blocks: [{ kind: 'table', header: ['Resources', 'Why it is noise', 'To get rid of it'], rows }],
    },
  ];
}

/** Things to act on that are not changes: late reads, rules' notices and remarks on the config. */
export function noteBlocks(report: Report, detail: Detail): Block[] {
  const { plans, notes = [] } = report;
  const rules = rulesOf(report);
  const noticed = plans
    .flatMap(entriesOf)
    .flatMap(({ notices = [], address }) => notices.map((id) => ({ id, address })));
  const reads = groupBy(
    plans.flatMap(({ lateReads }) => lateReads ?? []),
    ({ why }) => why,
  );
  const items: Inline[][] = [
    ...notes.map((note) => [note]),
    ...[...groupBy(noticed, ({ id }) => id)].map(([id, entries]) => [
      ...codeList(unique(entries.map(({ address }) => address)), 2),
      `: ${rules.get(id)?.notice ?? id}`,
    ]),
    ...[...reads].map(([why, group]) => {
      const addresses = unique(group.map(({ address }) => address));
      return [
        ...codeList(addresses, 5),
        ` ${addresses.length === 1 ? 'is' : 'are'} read only during apply, which leaves values unverified. ${why}`,
      ];
    }),
    ...(plans.some(({ valuesWithheld }) => valuesWithheld)
      ? [['Values are not shown: plans before Terraform 0.15.2 do not say which are secret.']]
      : []),
  ];
  const most = Math.max(detail.entries, 2);
  const more = items.length > most ? [[counted(items.length - most, 'more note')]] : [];
  return items.length > 0 ? [{ kind: 'alert', level: 'NOTE', items: [...items.slice(0, most), ...more] }] : [];
}
