import { type Block, code, type DiffLine } from '../render/document.js';
import { bodyOf, remarksOn } from '../render/entry-lines.js';
import type { Difference, Entry, PlanReport, Report } from '../report/report.js';
import { CONDITIONS } from '../rules/conditions.js';
import { covers, parsePattern } from '../rules/pattern.js';
import { type Rule, splitTest } from '../rules/rule.js';
import type { RuleSet } from '../rules/rule-set.js';
import { asList } from '../value/collections.js';
import { formatPath } from '../value/traversal.js';
import { entriesAt } from './entries.js';

/** Each difference of one address, its verdict, and the rule that explained it or nearly did. */
export function explain(report: Report, address: string, rules: RuleSet): Block[] {
  return entriesAt(report, address).flatMap(({ plan, entry, isDrift }): Block[] => {
    const where = report.plans.length > 1 ? ` in ${plan.name}` : '';
    const verdict = `${entry.verdict}${entry.basis ? ` (${entry.basis})` : ''}`;
    const lines = [
      ...entryRemarks(entry, plan, isDrift).map((remark) => `# ${remark}`),
      ...entry.differences.flatMap((difference) => differenceLines(difference, entry, plan, rules, isDrift)),
    ];
    return [
      { kind: 'heading', text: [code(entry.address), `${where}: ${isDrift ? 'drift' : entry.action}, ${verdict}`] },
      { kind: 'diff', lines },
    ];
  });
}

function ruleLine(id: string, { rules = [] }: PlanReport): string {
  const { basis, why, assumes, fix, link } = rules.find((rule) => rule.id === id) ?? {};
  return [`${id} (${basis}): ${why}`, assumes && `Assumes that ${assumes}`, fix && `Fix: ${fix}`, link]
    .filter(Boolean)
    .join(' ');
}

function entryRemarks(entry: Entry, plan: PlanReport, isDrift: boolean): string[] {
  const reads = (plan.lateReads ?? []).filter(({ address }) => entry.lateReads?.includes(address));
  return [
    ...remarksOn(entry, isDrift),
    ...(entry.rule ? [ruleLine(entry.rule, plan)] : []),
    ...(entry.reason ? [`because ${entry.reason}`] : []),
    ...(entry.causedBy ? [`caused by ${entry.causedBy.join(', ')}`] : []),
    ...reads.map(({ address, why }) => `${address} is read only during apply. ${why}`),
    ...(plan.rules ?? []).flatMap(({ id, notice }) => (entry.notices?.includes(id) && notice) || []),
  ];
}

function differenceLines(
  difference: Difference,
  entry: Entry,
  plan: PlanReport,
  rules: RuleSet,
  isDrift: boolean,
): DiffLine[] {
  const { verdict, rule, computed, echo, path } = difference;
  const values =
    computed || echo
      ? []
      : bodyOf({ ...entry, lateReads: [], differences: [{ ...difference, verdict: 'meaningful' }] });
  const reasons = rule
    ? [ruleLine(rule, plan)]
    : computed
      ? ['The provider computes it on apply.']
      : nearMisses(difference, entry.action === 'create' ? [] : rules.forType(entry.type ?? ''), isDrift);
  return [
    `${verdict === 'noise' ? ' ' : '!'} ${formatPath(path)}: ${verdict}`,
    ...values,
    ...reasons.map((reason) => `#   ${reason}`),
  ];
}

function nearMisses({ path }: Difference, rules: Rule[], isDrift: boolean): string[] {
  const near = rules.flatMap((rule) => {
    // Rules for every attribute of a provider would be near everything.
    const tests = Object.entries(rule.paths)
      .filter(([pattern]) => /\w/.test(pattern) && covers((parsePattern(pattern) ?? []).slice(0, 1), path))
      .filter(([pattern]) => !pattern.startsWith('**') || covers(parsePattern(pattern) ?? [], path))
      .flatMap(([, own]) => asList(own).map((test) => splitTest(test)[0]));
    if (tests.length === 0 || (rule.in ?? (isDrift ? 'drift' : 'changes')) !== (isDrift ? 'drift' : 'changes'))
      return [];
    return [`nearly ${rule.id} (${[...new Set(tests)].join(', ')})${conditionsOf(rule)}: ${rule.why}`];
  });
  return near.length > 0 ? near : ['No rule covers this path.'];
}

function conditionsOf({ when = {} }: Rule): string {
  const conditions = Object.entries(when).flatMap(([attribute, tests]) =>
    asList(tests)
      .map(splitTest)
      .map(
        ([name, argument]) =>
          `${attribute} ${CONDITIONS[name]?.summary}${argument === undefined ? '' : ` (${asList(argument).join(', ')})`}`,
      ),
  );
  return conditions.length > 0 ? `, which applies only when ${conditions.join('; ')}` : '';
}
