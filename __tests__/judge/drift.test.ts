// What the plan does about drift, and the near misses of adoption.
import { describe, expect, test } from 'vitest';
import { planReportOf } from '../support/case-copy.js';
import { policy } from '../support/plans.js';
import { planned, stackOf, UNKNOWN } from '../support/stack.js';

/** The drift of a resource whose block has this body. Unless `next` is given, the plan changes nothing. */
async function driftOf(body, before, after, { next, type = 'box' } = {}) {
  const address = `${type}.a`;
  const change = next ? planned(next[0], address, after, next[1]) : planned('no-op', address, after, after);
  const stack = stackOf(`resource "${type}" "a" {\n${body}\n}`, [change], {
    resource_drift: [planned('update', address, before, after)],
  });
  return (await planReportOf(stack)).drift[0];
}

const [kept, fresh] = [
  { name: 'a', ports: [1] },
  { name: 'b', ports: [1, 2] },
];
const RULE_A = 'rule {\n name = "a"\n}\n';
const ruleB = (ports) => `${RULE_A}rule {\n name = "b"\n ports = ${ports}\n note = null\n}`;

describe('drift is adopted', () => {
  test.each([
    ['a key that is gone from both', 'tags = { a = "1", c = "3" }', { tags: { a: '1', b: '2' } }, { tags: { a: '1' } }],
    ['a block that is gone from both', RULE_A, { rule: [kept, fresh] }, { rule: [kept] }],
    [
      'a number that the provider stores as text',
      'rule {\n port = 22\n}',
      { rule: [] },
      { rule: [{ port: '22', id: 'r' }] },
    ],
    ['a new block, in any order', ruleB('[2, 1]'), { rule: [kept] }, { rule: [kept, fresh] }],
  ])('for %s', async (_, ...drift) => {
    expect((await driftOf(...drift)).adopted).toBe(true);
  });

  test('for a policy that the configuration words differently', async () => {
    const grant = (...Action) => policy({ Effect: 'Allow', Action, Resource: '*' });
    const body = `policy = ${JSON.stringify(grant('a:Y', 'a:X'))}`;
    const drift = await driftOf(
      body,
      { policy: grant('a:X') },
      { policy: grant('a:X', 'a:Y') },
      { type: 'aws_iam_policy' },
    );
    expect(drift.adopted).toBe(true);
  });

  test('beside a planned edit to something else', async () => {
    const next = ['update', { size: 4, note: 'x' }];
    expect((await driftOf('size = 4', { size: 1 }, { size: 4 }, { next })).adopted).toBe(true);
  });
});

describe('drift is not adopted', () => {
  test.each([
    [
      'a key that is still configured',
      'tags = { a = "1", b = "2" }',
      { tags: { a: '1', b: '2' } },
      { tags: { a: '1' } },
    ],
    ['a block that is still configured', ruleB('[1, 2]'), { rule: [kept, fresh] }, { rule: [kept] }],
    ['a block with more ports than are configured', ruleB('[1]'), { rule: [kept] }, { rule: [kept, fresh] }],
    ['a block with another port', ruleB('[1, 3]'), { rule: [kept] }, { rule: [kept, fresh] }],
    ['a member of a list that is not configured', '', { names: ['a'] }, { names: [] }],
    ['another attribute that moved alike', 'size = 4', { size: 1, max: 1 }, { size: 4, max: 4 }],
    [
      'a key that is no copy',
      'tags = { a = "2" }',
      { tags: { a: '1' }, all: { b: '1' } },
      { tags: { a: '2' }, all: { b: '2' } },
    ],
    [
      'a look-alike that is configured otherwise',
      'tags = { a = "2" }\nenv = { a = "1" }',
      { tags: { a: '1' }, env: { a: '1' } },
      { tags: { a: '2' }, env: { a: '2' } },
    ],
    [
      'a field that only another block asks for',
      'rule {\n name = "b"\n size = 4\n}',
      { rule: [{ name: 'a', size: 1 }] },
      { rule: [{ name: 'a', size: 4 }] },
    ],
  ])('for %s', async (_, ...drift) => {
    expect((await driftOf(...drift)).adopted).toBeUndefined();
  });

  test.each([
    ['changes the value all the same', ['update', { size: 5 }]],
    ['replaces the object', ['replace', { size: 4 }]],
  ])('when the plan %s', async (_, next) => {
    expect((await driftOf('size = 4', { size: 1 }, { size: 4 }, { next })).adopted).toBeUndefined();
  });

  test('when a deleted object is created again', async () => {
    const deleted = { resource_drift: [planned('delete', 'box.a', { id: 'a' }, null)] };
    const { drift } = await planReportOf(stackOf('', [planned('create', 'box.a', null, {})], deleted));
    expect([drift[0].adopted, drift[0].fate]).toEqual([undefined, 'recreates']);
  });
});

test('drift that ignore_changes covers only in part is not labelled so', async () => {
  const drift = await driftOf(
    'lifecycle { ignore_changes = [size] }',
    { size: 1, open: false },
    { size: 4, open: true },
  );
  expect(drift.ignored).toBeUndefined();
});

test.each([
  ['sets a third value', 'size = 5', ['update', { size: 5 }], 'overwrites'],
  ['sets an unknown one', 'size = box.b.id', ['update', { size: UNKNOWN }], 'overwrites'],
  ['only has it computed again', '', ['update', { size: UNKNOWN }], 'leaves'],
  ['deletes the object', '', ['delete', null], 'destroys'],
])('the fate of drift when the plan %s', async (_, body, next, fate) => {
  expect((await driftOf(body, { size: 1 }, { size: 4 }, { next })).fate).toBe(fate);
});

test('a policy is not adopted when the configuration rewords it, and asks for something else', async () => {
  const grant = (Action, Resource = '*') => ({ Effect: 'Allow', Action, Resource });
  const reworded = JSON.stringify({
    Version: '2012-10-17',
    Statement: [grant(['a:Y', 'a:X']), grant('b:X', 'arn:one')],
  });
  const [before, after] = [policy(grant(['a:X', 'a:Y'])), policy(grant(['a:X', 'a:Y']), grant('b:X', 'arn:two'))];
  const drift = await driftOf(
    `policy = ${JSON.stringify(reworded)}`,
    { policy: before },
    { policy: after },
    { type: 'aws_iam_policy' },
  );
  expect(drift.adopted).toBeUndefined();
});

test('a sensitive mark that only the saved state has is no drift', async () => {
  const drift = planned('update', 'box.a', { key: 'k' }, { key: 'k' }, { before_sensitive: { key: true } });
  expect((await planReportOf(stackOf('', [], { resource_drift: [drift] }))).drift[0].verdict).toBe('noise');
});

describe('drift is not taken for adopted', () => {
  test('when a key is gone and the configuration has no map there', async () => {
    const drift = await driftOf('tags = "none"', { tags: { a: '1', b: '2' } }, { tags: { a: '1' } });
    expect(drift.adopted).toBeUndefined();
  });

  test('when the configured value cannot be worked out', async () => {
    const drift = await driftOf('ports = jsondecode(file("ports.json"))', { ports: [1, 2] }, { ports: [1] });
    expect(drift.adopted).toBeUndefined();
  });
});

describe('an instance that was deleted by hand, and is not created again', () => {
  const kept = (action) => planned(action, 'box.a["ana"]', { id: 'ana' }, action === 'delete' ? null : { id: 'ana' });
  const resource_drift = [planned('delete', 'box.a["bo"]', { id: 'bo' }, null)];

  test.each([
    ['is adopted, since its key is gone', [kept('no-op')], {}, true],
    ['is not adopted by a limited plan', [kept('no-op')], { complete: false }, undefined],
    ['is not adopted by a destroy plan', [kept('delete')], {}, undefined],
    ['is not adopted by a refresh-only plan', [], {}, undefined],
  ])('%s', async (_, changes, rest, adopted) => {
    const stack = stackOf('resource "box" "a" { for_each = toset(["ana"]) }', changes, { resource_drift, ...rest });
    expect((await planReportOf(stack)).drift[0].adopted).toBe(adopted);
  });
});
