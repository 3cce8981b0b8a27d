// The built-in rules: their form, their examples, and whether those examples would notice a rule that hides too much.
import { rules } from 'compiled:examples';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, describe, expect, test } from 'vitest';
import { ROOT, ruleFiles } from '../../scripts/compiled-rules.mjs';
import { runExample, testRule } from '../../src/authoring/examples.js';
import { lookUp } from '../../src/comparators/applied.js';
import { splitTest } from '../../src/comparators/comparator.js';
import { COMPARATORS } from '../../src/comparators/index.js';
import { OLDER_SPELLINGS } from '../../src/comparators/older-spellings.js';
import { CONDITIONS } from '../../src/rules/conditions.js';
import { loadConfig } from '../../src/rules/config.js';
import { listPaths } from '../../src/rules/paths.js';
import { parsePattern } from '../../src/rules/pattern.js';
import { ruleSchema } from '../../src/rules/rule-schema.js';

beforeAll(() => {
  COMPARATORS['always-equal'] = { kind: 'respelling', summary: 'always', canonical: () => 'same' };
  return () => delete COMPARATORS['always-equal'];
});

const nameOf = (one) => splitTest(one)[0];
const testsOf = (paths = {}) => listPaths(paths).flatMap(({ tests }) => tests);
const groupsOf = ({ paths }) =>
  Array.isArray(paths) ? paths : Object.entries(paths).map(([at, compare]) => ({ at, compare }));
const alwaysEqual = (group) => ({ ...group, compare: 'always-equal' });

/** Copies of a rule that are each looser in one place. */
function mutantsOf(rule) {
  const { when = {} } = rule;
  const groups = groupsOf(rule);
  const mutant = (name, change) => [name, { ...rule, ...change }];
  const withoutCondition = (attribute, dropped) =>
    mutant(`dropping ${nameOf(dropped)} on ${attribute}`, {
      when: { ...when, [attribute]: [when[attribute]].flat().filter((kept) => kept !== dropped) },
    });
  return [
    ...groups.map((group, index) =>
      mutant(`"always equal" at ${group.at}`, { paths: groups.with(index, alwaysEqual(group)) }),
    ),
    ...Object.keys(when).flatMap((attribute) =>
      [when[attribute]].flat().map((one) => withoutCondition(attribute, one)),
    ),
    ...['name', 'except', 'outside', 'alone']
      .filter((limit) => limit in rule)
      .map((limit) => mutant(`dropping ${limit}`, { [limit]: undefined })),
  ];
}

/** What a reviewer is shown of a rule's near misses. One near miss may hold several edits. */
async function shownBy(rule) {
  const together = rules.map((other) => (other.id === rule.id ? rule : other));
  const entries = await Promise.all(rule.real.map((example) => runExample(example, rule, together)));
  return entries.flatMap(({ differences }, index) =>
    differences.filter(({ verdict }) => verdict !== 'noise').map(({ path }) => `${index} ${path.join('.')}`),
  );
}

describe.each(rules.map((rule) => [rule.id, rule]))('%s', (_id, rule) => {
  test('passes its examples', async () => {
    expect(await testRule(rule, rules)).toEqual([]);
  });

  test('fits the schema, and gives its reason, basis, fix and report', () => {
    expect(ruleSchema.safeParse(rule).error).toBeUndefined();
    expect(rule).toMatchObject({
      id: expect.stringMatching(/^[a-z]+\/[a-z\d-]+$/),
      why: expect.stringMatching(/\.$/),
      basis: expect.stringMatching(/^(proven|known)$/),
      fix: expect.stringMatching(/\.$/),
      link: expect.stringMatching(/^https:\/\/github\.com\/.+\/(issues|pull)\/\d+$/),
    });
    expect('assumes' in rule).toBe(rule.basis === 'known');
  });

  test('fails a near miss when its comparators are "always equal"', async () => {
    const mutant = { ...rule, paths: groupsOf(rule).map(alwaysEqual) };
    expect(await testRule(mutant, rules)).toContainEqual(expect.stringMatching(/^real example \d+ is set aside$/));
  });

  test.each(mutantsOf(rule))('has a near miss that notices %s', async (_name, mutant) => {
    expect(await shownBy(mutant)).not.toEqual(expect.arrayContaining(await shownBy(rule)));
  });
});

test('no two rules share an id', () => {
  expect(new Set(rules.map(({ id }) => id)).size).toBe(rules.length);
});

test('no rule ignores a planned edit, except where a value rotates under a condition', async () => {
  const edits = [
    { before: { value: 'one' }, after: { value: 'two' } },
    { before: { value: 1 }, after: { value: 2 } },
    { before: { value: ['one'] }, after: { value: ['two'] } },
    { before: { value: { key: 'one' } }, after: { value: { key: 'two' } } },
  ];
  const ignoring = [];
  for (const rule of rules) {
    for (const { compare: tests } of groupsOf(rule)) {
      const probe = { ...rule, type: 'probe', name: undefined, when: undefined, paths: { value: tests } };
      const entries = await Promise.all(edits.map((edit) => runExample(edit, probe, [probe])));
      if (entries.some(({ verdict }) => verdict === 'noise')) ignoring.push([JSON.stringify(tests), 'when' in rule]);
    }
  }
  expect(new Set(ignoring.map(String))).toEqual(new Set(['{"permit":"any-new-value"},true']));
});

test('every comparator is used', () => {
  const inner = Object.values(COMPARATORS).map((comparator) => comparator.inner);
  const used = [...rules.map(({ paths }) => paths), ...inner].flatMap(testsOf).map((one) => lookUp(one).name);
  expect(new Set([...used, 'always-equal'])).toEqual(new Set(Object.keys(COMPARATORS)));
});

test('every condition is used', () => {
  expect(new Set(rules.flatMap(({ when }) => testsOf(when).map(nameOf)))).toEqual(new Set(Object.keys(CONDITIONS)));
});

test("no rule uses an older spelling, or hides a list in a path's alternatives", () => {
  const words = rules.flatMap(({ paths, when }) => [...testsOf(paths), ...testsOf(when)].map(nameOf));
  expect(words.filter((word) => word in OLDER_SPELLINGS)).toEqual([]);
  const steps = rules.flatMap(({ paths }) => listPaths(paths)).flatMap(({ path }) => parsePattern(path));
  expect(steps.filter(({ globs = [] }) => globs.length > 2)).toEqual([]);
});

test("`**` enters a user's map only inside a document, or in the rules that are listed here", () => {
  const parsesJson = (rule) => testsOf(rule.paths).some((one) => lookUp(one).name === 'json');
  const entering = rules
    .filter((rule) => listPaths(rule.paths).some(({ path }) => path.includes('**')))
    .filter((rule) => !rule['skip-maps'] && !parsesJson(rule));
  expect(entering.map(({ id }) => id).sort()).toEqual([
    // Newer providers write a block as a bare object, and an entry that is null or empty is missing from neither side.
    'common/refreshed-blanks',
    'common/refreshed-blanks-elsewhere',
    // A manifest is a document, although the plan holds it as an object.
    'kubernetes/manifest-quantities',
    'kubernetes/manifest-timestamp',
  ]);
});

describe.each(ruleFiles())('%s', (file) => {
  const texts = readFileSync(join(ROOT, file), 'utf8')
    .split(/^(?= {2}- id: )/m)
    .slice(1);
  test("each rule can be copied into a team's config by itself", async () => {
    for (const text of texts) {
      const config = await loadConfig(`rules:\n${text.replace('id: ', 'id: team-')}`, 'config', {});
      const original = rules.find(({ id }) => `team-${id}` === config.rules[0].id);
      expect(config.rules).toEqual([{ ...original, id: `team-${original.id}`, basis: 'accepted' }]);
    }
  });
});
