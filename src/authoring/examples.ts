import { analyzeFiles } from '../analyze.js';
import type { Entry } from '../report/report.js';
import type { Example, Rule, RuleWithExamples } from '../rules/rule.js';
import { formatPath } from '../value/traversal.js';
import { planOf } from './example-plan.js';

/** The entry that an example gives under `rules`. */
export async function runExample(example: Example, rule: Rule, rules: Rule[]): Promise<Entry | undefined> {
  const reader = { list: (): string[] => (example.source ? ['main.tf'] : []), read: () => example.source };
  const file = { name: rule.id, content: JSON.stringify(planOf(example, rule)) };
  const [plan] = (await analyzeFiles([file], { rules, source: () => reader })).plans;
  return (example.drift ? plan?.drift : plan?.changes)?.[0];
}

/** A replacement stays visible unless its rule says otherwise, so there only the attributes are judged. */
function visibleIn(entry: Entry | undefined, rule: Rule): string | undefined {
  if (entry?.verdict === 'noise') return undefined;
  const difference = entry?.differences.find(({ verdict, computed }) => verdict !== 'noise' && !computed);
  if (difference) return formatPath(difference.path);
  return entry?.action === 'replace' && rule.replacement !== 'resource' ? undefined : 'the entry';
}

/** Runs a rule's examples with the rule alone, and among `rules`. Returns what went wrong. */
export async function testRule(rule: RuleWithExamples, rules: Rule[]): Promise<string[]> {
  const together = [...rules.filter(({ id }) => id !== rule.id), rule];
  const runs = async (example: Example): Promise<(Entry | undefined)[]> => [
    await runExample(example, rule, together),
    await runExample(example, rule, [rule]),
  ];
  const failures: string[] = [];
  for (const [index, example] of rule.noise.entries()) {
    const entries = await runs(example);
    const visible = visibleIn(entries[0], rule);
    const isUsed = entries.some((entry) => entry?.differences.some((difference) => difference.rule === rule.id));
    if (visible) failures.push(`noise example ${index + 1} stays visible, at ${visible}`);
    else if (!isUsed) failures.push(`noise example ${index + 1} does not need this rule`);
  }
  for (const [index, example] of rule.real.entries()) {
    if ((await runs(example)).some((entry) => !visibleIn(entry, rule)))
      failures.push(`real example ${index + 1} is set aside`);
  }
  return failures;
}
