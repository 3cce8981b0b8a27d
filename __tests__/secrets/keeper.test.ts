// What the evaluator and the reader of plan logs ask of the keeper.
import { expect, test } from 'vitest';
import { readPlans } from '../../src/plan/read.js';
import { NO_CONFIG } from '../../src/rules/team-config.js';
import { secretKeeper } from '../../src/secrets/keeper.js';
import { planWith } from '../support/plans.js';
import { marked } from './printed.js';

const SECRET = 'Zq7f3a9Xc1e84b2d6K05';

function keeperWith(changes, { lastReads, ...settings } = {}) {
  const keeper = secretKeeper({ mask: [], config: NO_CONFIG, ...settings });
  const [read] = readPlans({ name: 'plan', content: JSON.stringify(planWith(changes)) });
  keeper.collect({ ...read, lastReads });
  return keeper;
}

test.each([
  ['a copy', `use ${SECRET}`, undefined, true],
  ['a copy in a list', [{ a: SECRET }], undefined, true],
  ['a copy as a key', { [SECRET]: 1 }, undefined, true],
  ['a name', 'heron', 'db_password', true],
  ['a name further down', { db: { password: 'heron' } }, 'settings', true],
  ['a shape', 'postgres://app:heron@db', 'address', true],
  ['nothing', { stage: 'heron', port: 22 }, 'settings', false],
])('a value holds a secret by %s', (_, value, name, holds) => {
  expect(keeperWith([marked(SECRET)]).secretsIn(value, name ?? '').length > 0).toBe(holds);
});

test('a secret of a later plan is found in a text that was asked about before', () => {
  const keeper = keeperWith([marked('Hb4n8Ws2kQ7xV1mZ')]);
  expect(keeper.secretsIn(`use ${SECRET}`, '')).toEqual([]);
  const [later] = readPlans({ name: 'later', content: JSON.stringify(planWith([marked(SECRET)])) });
  keeper.collect(later);
  expect(keeper.redactorFor([]).text(`use ${SECRET}`)).toBe('use (sensitive)');
});

test('what a data source gave at the last apply is collected', () => {
  const read = { address: 'data.x_vault.a', type: 'x_vault', values: { a: SECRET }, marks: { a: true } };
  expect(keeperWith([], { lastReads: new Map([[read.address, read]]) }).secretsIn(SECRET, '')).toHaveLength(1);
});

test.each([
  ['heronry', 'Cannot log in as heronry.', 'Cannot log in as (sensitive).'],
  ['4821', 'The code 4821 is not 48210.', 'The code (sensitive) is not 48210.'],
  ['a1', 'Got "a1" for a1.', 'Got "(sensitive)" for a1.'],
  ['{"a":"heronry"}', 'Got heronry.', 'Got (sensitive).'],
  ['{ a = "heronry" }', 'Got heronry.', 'Got (sensitive).'],
])('a variable that holds %s is hidden in a log line, and only there', (value, line, shown) => {
  const redactor = keeperWith([], { variables: { input: value } }).redactorFor([]);
  expect(redactor.logLine(line)).toBe(shown);
  expect(redactor.text(line)).toBe(line);
});

test('a log line hides all that other text does, and short values of mask', () => {
  const redactor = keeperWith([], { mask: ['4821'] }).redactorFor([]);
  expect(redactor.logLine('Sent 4821 to https://app:heron@db')).toBe('Sent (sensitive) to https://app:(sensitive)@db');
});
