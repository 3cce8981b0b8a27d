// What came back right after an apply is set aside in later plans, and nothing else is.
import { describe, expect, test } from 'vitest';
import { cliIn, reportOf } from '../support/cli.js';
import { casePlan, fixture, readJson } from '../support/files.js';
import { planWith, policy } from '../support/plans.js';
import { planned, UNKNOWN } from '../support/stack.js';

const KEY = { PLANSIFT_FINGERPRINT_KEY: 'a-made-up-key-for-these-tests' };
const RECURRING = { verdict: 'noise', basis: 'known', recurring: true };
const edit = (before, after, rest) => planWith([planned('update', 'acme_app.a', before, after, rest)]);
const drift = (before, after) => planWith([], { resource_drift: [planned('update', 'acme_app.a', before, after)] });
const learn = (plan, env) => reportOf(plan, { args: ['--after-apply'], env });

async function judgedWith(reports, plan, { env, args = [] } = {}) {
  const files = Object.fromEntries(reports.map((report, index) => [`learned/${index}.json`, report]));
  const { changes, drift } = (await reportOf(plan, { files, args: ['--recurring', 'learned', ...args], env })).plans[0];
  return changes[0] ?? drift[0];
}
const later = async (afterApply, plan = afterApply, options = {}) =>
  judgedWith([await learn(afterApply, options.env)], plan, options);
const visibleIn = ({ differences }) => JSON.stringify(differences.filter(({ verdict }) => verdict !== 'noise'));

const perpetual = edit({ mode: '', size: 1 }, { mode: 'TRUSTED', size: 1 });

describe('the same difference', () => {
  test('is known noise, in an update and in drift', async () => {
    expect(await later(perpetual)).toMatchObject({ ...RECURRING, differences: [{ rule: 'core/recurring' }] });
    expect(await later(drift({ roles: [] }, { roles: ['readers'] }))).toMatchObject(RECURRING);
  });

  test('is shown under strict', async () => {
    expect(await later(perpetual, perpetual, { args: ['--strict'] })).toMatchObject({ verdict: 'unverified' });
  });

  test('takes along what the provider computed then too', async () => {
    const plan = planWith([planned('update', 'acme_app.a', { mode: '', etag: 'a' }, { mode: 'x', etag: UNKNOWN })], {
      configuration: {
        root_module: { resources: [{ mode: 'managed', type: 'acme_app', name: 'a', expressions: {} }] },
      },
    });
    expect(await later(plan)).toMatchObject(RECURRING);
  });

  test('may be a new block, but not one that holds an unknown', async () => {
    expect(await later(edit({ rule: [] }, { rule: [{ to: 'a' }] }))).toMatchObject(RECURRING);
    expect(await later(edit({ rule: [] }, { rule: [{ to: UNKNOWN }] }))).toMatchObject({ verdict: 'meaningful' });
  });

  test('may be a member that is only respelled, or an empty one that goes', async () => {
    expect(await later(edit({ roles: ['ops'] }, { roles: ['Ops'] }))).toMatchObject(RECURRING);
    expect(await later(edit({ map: 'a:\n  - b\n' }, { map: 'a: [b]' }))).toMatchObject(RECURRING);
    expect(await later(edit({ stage: [{ name: '' }] }, { stage: [] }))).toMatchObject(RECURRING);
  });
});

describe('what stays visible', () => {
  test.each([
    ['another new value', edit({ mode: '', size: 1 }, { mode: 'OPEN', size: 1 })],
    ['another old value', edit({ mode: 'OPEN', size: 1 }, { mode: 'TRUSTED', size: 1 })],
    [
      'the same values on another resource',
      planWith([planned('update', 'acme_app.b', { mode: '' }, { mode: 'TRUSTED' })]),
    ],
    ['the same values as drift', drift({ mode: '', size: 1 }, { mode: 'TRUSTED', size: 1 })],
    ['the same values once a switch has moved', edit({ mode: '', open: true }, { mode: 'TRUSTED', open: true })],
  ])('%s', async (_, plan) => {
    expect(await later(perpetual, plan)).toMatchObject({ verdict: 'meaningful' });
  });

  test('another difference beside it, alone', async () => {
    const entry = await later(perpetual, edit({ mode: '', size: 1 }, { mode: 'TRUSTED', size: 2 }));
    expect(entry.differences.map(({ verdict }) => verdict)).toEqual(['noise', 'meaningful']);
  });

  test('a member that is added by hand before an echo, alone', async () => {
    const entry = await later(
      drift({ roles: [] }, { roles: ['readers'] }),
      drift({ roles: [] }, { roles: ['admins', 'readers'] }),
    );
    expect(visibleIn(entry)).toContain('admins');
    expect(entry.differences.filter(({ verdict }) => verdict !== 'noise')).toHaveLength(1);
  });

  test('a block that recurs with its edit, and now also moves', async () => {
    const [a, edited, b] = [
      { name: 'a', note: '' },
      { name: 'a', note: 'x' },
      { name: 'b', note: '' },
    ];
    expect(await later(edit({ rule: [a, b] }, { rule: [edited, b] }))).toMatchObject(RECURRING);
    expect(
      await later(edit({ rule: [a, b] }, { rule: [edited, b] }), edit({ rule: [a, b] }, { rule: [b, edited] })),
    ).toMatchObject({ verdict: 'meaningful' });
  });

  const configured = {
    configuration: {
      root_module: { resources: [{ mode: 'managed', type: 'acme_app', name: 'a', expressions: { mode: {} } }] },
    },
  };
  test.each([
    ['a create', planWith([planned('create', 'acme_app.a', null, { mode: 'x' })])],
    ['a delete', planWith([planned('delete', 'acme_app.a', { mode: 'x' }, null)])],
    [
      'a replacement',
      planWith([planned('replace', 'acme_app.a', { mode: '' }, { mode: 'x' }, { replace_paths: [['mode']] })]),
    ],
    [
      'a risk',
      planWith([planned('update', 'aws_db_instance.a', { publicly_accessible: false }, { publicly_accessible: true })]),
    ],
    ['a configured unknown', planWith([planned('update', 'acme_app.a', { mode: '' }, { mode: UNKNOWN })], configured)],
    ['the removal of a member', edit({ roles: ['ops', 'readers'] }, { roles: ['ops'] })],
    ['a member that takes the place of another', edit({ roles: ['readers'] }, { roles: ['ops'] })],
    ['the removal of a line of YAML', edit({ map: '- role: ops\n- role: nodes\n' }, { map: '- role: ops\n' })],
    ['the removal of an item between commas', edit({ hosts: 'a, b' }, { hosts: 'a' })],
    ['the removal of the only member of a document', edit({ rules: '["a"]' }, { rules: '[]' })],
    ['the removal of a key', edit({ tags: { a: '1', b: '2' } }, { tags: { a: '1' } })],
    ['the removal of a member of a document', edit({ rules: '{"allow":["a","b"]}' }, { rules: '{"allow":["a"]}' })],
    [
      'a block that takes the place of another',
      edit({ rule: [{ name: 'a', port: 1 }] }, { rule: [{ name: 'b', port: 2 }] }),
    ],
  ])('%s, which is labelled as recurring', async (_, plan) => {
    expect(await later(plan)).toMatchObject({ verdict: 'meaningful', recurring: true });
  });
});

const verdictsIn = ({ differences }) => differences.map(({ verdict }) => verdict).sort();

describe('half of an exchange is a new difference', () => {
  const [web, db] = [
    { name: 'web', port: 1 },
    { name: 'db', port: 2 },
  ];
  const nobody = { user: '', group: null };
  const [user, group] = [
    { ...nobody, user: 'ops' },
    { ...nobody, group: 'ops' },
  ];
  test.each([
    ['a respelled member is deleted by hand', drift, ['Ops'], ['ops'], ['Ops'], []],
    ['a rewritten member is deleted by hand', drift, ['ops'], ['group:ops'], ['ops'], []],
    ['a renamed key is deleted by hand', drift, { Team: 'a' }, { team: 'a' }, { Team: 'a' }, {}],
    ['an edited block is deleted by hand', drift, [web, db], [{ ...web, port: 3 }, db], [web, db], [db]],
    ['a value that moves to another field is cleared by hand', drift, [user], [group], [user], [nobody]],
    ['the plan restores a value that moves to another field', edit, [group], [user], [nobody], [user]],
    ['the plan restores a respelled member', edit, ['ops'], ['Ops'], [], ['Ops']],
    ['the plan restores a rewritten member', edit, ['group:ops'], ['ops'], [], ['ops']],
  ])('when %s', async (_, section, ...values) => {
    const [a, b, c, d] = values.map((members) => ({ members }));
    const entry = await later(section(a, b), section(c, d));
    expect([entry.verdict, entry.recurring]).toEqual(['meaningful', undefined]);
  });

  test('but a respelled member still recurs when another is edited', async () => {
    const roles = (...after) => drift({ roles: ['A', 'kept', 'B'] }, { roles: after });
    const entry = await later(roles('a', 'kept', 'b'), roles('a', 'kept', 'admin'));
    expect(visibleIn(entry)).toContain('admin');
    expect(visibleIn(entry)).not.toMatch(/\\"a\\"/i);
  });
});

describe('a value that moves from one attribute to another', () => {
  const [nobody, user] = [
    { user: '', groups: [] },
    { user: 'ops', groups: [] },
  ];
  const group = { user: '', groups: ['Ops'] };
  const inBlock = (name, ...others) => ({ owner: '', rule: [{ name: 'a', user: name }, ...others] });
  const outOfBlock = (...others) => ({ ...inBlock('', ...others), owner: 'ops' });

  test.each([
    ['is cleared by hand', drift, [user, group], [user, nobody]],
    ['is copied by hand', drift, [user, group], [user, { ...group, user: 'ops' }]],
    [
      'is restored by the plan',
      edit,
      [
        { user: '', group: 'ops' },
        { user: 'ops', group: '' },
      ],
      [
        { user: '', group: '' },
        { user: 'ops', group: '' },
      ],
    ],
    ['is cleared in its block', drift, [inBlock('ops'), outOfBlock()], [inBlock('ops'), inBlock('')]],
    [
      'is cleared in one of several blocks',
      drift,
      [inBlock('ops', { name: 'b' }), outOfBlock({ name: 'b' })],
      [inBlock('ops', { name: 'b' }), inBlock('', { name: 'b' })],
    ],
  ])('recurs as a whole, and is new when it %s', async (_, section, then, now) => {
    expect(await later(section(...then))).toMatchObject(RECURRING);
    const entry = await later(section(...then), section(...now));
    expect([entry.verdict, entry.recurring]).toEqual(['meaningful', undefined]);
  });

  test('is known from a stored report', async () => {
    const learned = readJson(fixture('stored/v1', 'learned-transfer.json'));
    const verdictWith = async (group) =>
      (await judgedWith([learned], drift({ user: 'ops', group: '' }, { user: '', group }))).verdict;
    expect([await verdictWith('ops'), await verdictWith('')]).toEqual(['noise', 'meaningful']);
  });

  test('is not needed for another difference to recur, and needs none', async () => {
    const then = drift({ ...user, mode: '' }, { ...group, mode: 'x' });
    expect(await later(then, drift({ ...user, mode: '' }, { ...user, mode: 'x' }))).toMatchObject(RECURRING);
    expect(await later(then, drift({ ...user, mode: '' }, { ...group, mode: '' }))).toMatchObject(RECURRING);
  });

  test.each([
    ['different values', { a: 'x', b: '' }, { a: '', b: 'y' }],
    ['two switches', { a: true, b: null }, { a: null, b: true }],
    ['a value that is only overwritten', { a: 'x', b: '' }, { a: 'y', b: 'x' }],
    [
      'a value that stays in an edited block',
      { a: [{ id: 'x', n: 1 }, {}], b: '' },
      { a: [{ id: 'x', n: 2 }, {}], b: 'x' },
    ],
  ])('is not seen in %s, which recur apart', async (_, before, after) => {
    expect(await later(drift(before, after), drift(before, { ...after, b: before.b }))).toMatchObject(RECURRING);
  });
});

describe('a member that recurs is new in another place', () => {
  const rule = (effect, protocol) => ({ effect, protocol });
  const [oldDeny, deny, allow] = [rule('deny', 'TCP'), rule('deny', 'tcp'), rule('allow', 'any')];
  const inBlock = (...rules) => [{ name: 'a', rules }, { name: 'b' }];
  test.each([
    ['when it is respelled', edit, ['Deny', 'allow'], ['deny', 'allow'], ['allow', 'deny']],
    ['when both are respelled', edit, ['Deny', 'Allow'], ['deny', 'allow'], ['allow', 'deny']],
    ['when it is a block', edit, [oldDeny, allow], [deny, allow], [allow, deny]],
    ['when it is added', edit, ['deny', 'log'], ['deny', 'log', 'allow'], ['allow', 'deny', 'log']],
    ['when two move together', edit, ['A', 'B', 'kept'], ['a', 'b', 'kept'], ['kept', 'a', 'b']],
    ['inside a block', edit, inBlock('Deny', 'allow'), inBlock('deny', 'allow'), inBlock('allow', 'deny')],
    ['in drift', drift, ['deny', 'allow'], ['Deny', 'allow'], ['allow', 'Deny']],
  ])('%s', async (_, section, before, then, now) => {
    const planOf = (rules) => section({ rules: before }, { rules });
    expect(await later(planOf(then))).toMatchObject(RECURRING);
    const entry = await later(planOf(then), planOf(now));
    expect([entry.verdict, entry.recurring]).toEqual(['meaningful', undefined]);
  });

  test('when the live list was reordered by hand', async () => {
    const planOf = (...rules) => edit({ rules }, { rules: ['deny', 'allow'] });
    expect((await later(planOf('Deny', 'allow'), planOf('allow', 'Deny'))).verdict).toBe('meaningful');
  });

  test('beside a new member', async () => {
    const planOf = (...rules) => edit({ rules: ['Deny', 'allow'] }, { rules });
    expect(visibleIn(await later(planOf('deny', 'allow'), planOf('allow', 'log', 'deny')))).toContain('deny');
  });

  test('but a neighbour that holds a secret is not learned without a key', async () => {
    const planOf = (note) => ({ user: [{ note }, { password: 'hunter2' }] });
    const { learned } = (await learn(edit(planOf(''), planOf('x')))).plans[0];
    expect(learned.differences.map(({ path }) => path)).toEqual([['user', 0, 'note']]);
  });
});

describe('beside a member that is added by hand, an echo is set aside', () => {
  const block = (name, ...users) => ({ name, users });
  const rule = (port, ...cidr_blocks) => ({ from_port: port, to_port: port, protocol: 'tcp', cidr_blocks });
  const grant = (Sid, ...Action) => ({ Sid, Effect: 'Allow', Action, Resource: 'arn:aws:s3:::logs' });
  const [first, second] = [grant('A', 's3:GetObject'), grant('B', 's3:ListBucket')];

  test.each([
    ['in the only block', 'acme_app', 'team', [block('a')], [block('a', 'echo')], [block('hand'), block('a', 'echo')]],
    [
      'in one block of several',
      'acme_app',
      'team',
      [block('a'), block('b')],
      [block('a', 'echo'), block('b')],
      [block('a', 'echo', 'hand'), block('b')],
    ],
    [
      'in a security group',
      'aws_security_group',
      'ingress',
      [],
      [rule(443, '10.1.0.0/16')],
      [rule(443, '10.0.0.0/16', '10.1.0.0/16')],
    ],
    [
      'in a policy',
      'aws_iam_policy',
      'policy',
      policy(first),
      policy(first, second),
      policy(grant('hand', 's3:PutObject'), first, second),
    ],
  ])('%s', async (_, type, attribute, before, echo, byHand) => {
    const drifted = (after) =>
      planWith([], {
        resource_drift: [planned('update', `${type}.a`, { [attribute]: before }, { [attribute]: after })],
      });
    const entry = await later(drifted(echo), drifted(byHand));
    expect(verdictsIn(entry)).toEqual(['meaningful', 'noise']);
    expect(visibleIn(entry)).toMatch(/hand|10\.0\.0\.0/);
  });

  test('but not when it turns up in another block', async () => {
    const teams = (...after) => drift({ team: [block('a'), block('b')] }, { team: after });
    const entry = await later(teams(block('a', 'echo'), block('b')), teams(block('a'), block('b', 'echo')));
    expect(entry.verdict).toBe('meaningful');
  });

  test('nor when the same member comes twice', async () => {
    const teams = (...users) => drift({ team: [block('a'), block('b')] }, { team: [block('a', ...users), block('b')] });
    expect((await later(teams('echo'), teams('echo', 'echo'))).verdict).toBe('meaningful');
  });
});

describe('a hidden value', () => {
  const marks = { before_sensitive: { data: true }, after_sensitive: { data: true } };
  const secret = (value) => edit({ data: '' }, { data: value }, marks);

  test.each([
    ['that is marked', secret('hunter2')],
    [
      'elsewhere in the block that differs',
      edit({ user: [{ password: 'hunter2', note: '' }, {}] }, { user: [{ password: 'hunter2', note: 'x' }, {}] }),
    ],
    ['in an object that is created', planWith([planned('create', 'acme_app.a', null, { password: 'hunter2' })])],
    ['that is named like a secret', edit({ password: '' }, { password: 'hunter2' })],
  ])('%s is not learned without a key', async (_, plan) => {
    expect((await learn(plan)).plans[0].learned.differences).toEqual([]);
  });

  test('matches under the same key only, and its rotation shows', async () => {
    const learned = await learn(secret('hunter2'), KEY);
    const verdictOn = async (plan, env) => (await judgedWith([learned], plan, { env })).verdict;
    expect(await verdictOn(secret('hunter2'), KEY)).toBe('noise');
    expect(await verdictOn(secret('hunter3'), KEY)).toBe('meaningful');
    expect(await verdictOn(secret('hunter2'), {})).toBe('meaningful');
    expect(await verdictOn(secret('hunter2'), { PLANSIFT_FINGERPRINT_KEY: 'another-made-up-key-for-tests' })).toBe(
      'meaningful',
    );
  });
});

describe('the evidence', () => {
  test.each([[{ errored: true }], [{ complete: false }]])('is empty from a plan with %j', async (status) => {
    const { stdout } = await cliIn({ 'plan.json': { ...perpetual, ...status } }, [
      'plan.json',
      '--after-apply',
      '--format',
      'json',
    ]);
    expect(JSON.parse(stdout).plans[0].learned.differences).toEqual([]);
  });

  test('comes from the newest report alone, in whatever order they are given', async () => {
    const [older, newer] = [await learn(perpetual), await learn(planWith([]))];
    older.plans[0].learned.date = '2020-01-01T00:00:00.000Z';
    for (const reports of [
      [older, newer],
      [newer, older],
    ])
      expect((await judgedWith(reports, perpetual)).verdict).toBe('meaningful');
  });

  test('of another plan is not used, even when both stand alone', async () => {
    const learned = await learn(perpetual);
    Object.assign(learned.plans[0], { name: 'dev', aliases: undefined });
    expect((await judgedWith([learned], perpetual)).verdict).toBe('meaningful');
  });

  test('of a file serves only that file, where several share the name of their folder', async () => {
    const of = (report, file) => ({ ...report, plans: [{ ...report.plans[0], aliases: [file] }] });
    const [own, empty] = [await learn(perpetual), await learn(planWith([]))];
    expect((await judgedWith([of(own, 'plan'), of(empty, 'dev')], perpetual)).verdict).toBe('noise');
    expect((await judgedWith([of(own, 'dev'), of(own, 'stage')], perpetual)).verdict).toBe('meaningful');
  });

  test('is not used for the numbered plans of one file', async () => {
    const both = `${JSON.stringify(perpetual)}\n`.repeat(2);
    expect((await later(both)).verdict).toBe('meaningful');
  });

  test('of the first release that could learn still matches', async () => {
    const [learned, plan] = ['learned-report.json', 'learned-plan.json'].map((name) =>
      readJson(fixture('stored/v1', name)),
    );
    const files = { 'learned.json': learned };
    const { changes, drift } = (await reportOf(plan, { files, args: ['--recurring', 'learned.json'], env: KEY }))
      .plans[0];
    expect([...changes, ...drift].map(({ recurring }) => recurring)).toEqual([true, true, true]);
  });
});

describe('what an apply did not teach', () => {
  const [a, b] = [
    { name: 'a', note: '' },
    { name: 'b', note: '' },
  ];
  test.each([
    ['a new order beside a learned member', ['x', 'y'], ['x', 'y', 'echo'], ['y', 'x', 'echo']],
    ['a second copy of a learned member', [], ['echo'], ['echo', 'echo']],
    ['the same edit in another field of the block', [a, b], [{ ...a, note: 'a' }, b], [{ ...a, other: 'a' }, b]],
    ['a move that was learned past other blocks', [a, b, { name: 'c' }], [b, a, { name: 'c' }], [b, { name: 'c' }, a]],
    ['a block beside the only one', [a], [{ ...a, note: 'x' }], [{ ...a, note: 'x' }, b]],
  ])('%s', async (_, before, then, now) => {
    const entry = await later(drift({ list: before }, { list: then }), drift({ list: before }, { list: now }));
    expect([entry.verdict, entry.recurring]).toEqual(['meaningful', undefined]);
  });

  test('that a value loses its sensitive mark', async () => {
    const unmarked = edit({ mode: '', key: 'k' }, { mode: 'TRUSTED', key: 'k' }, { before_sensitive: { key: true } });
    expect((await later(perpetual, unmarked)).verdict).toBe('meaningful');
  });

  test('an update without any difference', async () => {
    expect((await later(perpetual, edit({ mode: '' }, { mode: '' }))).recurring).toBeUndefined();
  });

  test('that a replacement is harmless', async () => {
    const plan = planWith([
      planned('replace', 'acme_app.a', { mode: '' }, { mode: 'x' }, { replace_paths: [['mode']] }),
    ]);
    expect(verdictsIn(await later(plan))).toEqual(['meaningful']);
  });

  test('that a side effect is harmless', async () => {
    const plan = readJson(casePlan('unsound/write-only-value'));
    const { verdict } = await judgedWith([await learn(plan, KEY)], plan, { env: KEY });
    expect(verdict).toBe('meaningful');
  });
});

test.each([
  ['a member that goes in drift', drift({ roles: ['a', 'b'] }, { roles: ['a'] })],
  ['a plain text that gets another value', edit({ mode: 'old one' }, { mode: 'new' })],
  ['a document that is only laid out anew', edit({ doc: '{"a": ["x", ""]}' }, { doc: '{"a":["x"]}' })],
  ['a block that gains its name', edit({ rule: [{ port: 1 }] }, { rule: [{ port: 1, name: 'a' }] })],
])('%s recurs as noise', async (_, plan) => {
  expect(await later(plan)).toMatchObject(RECURRING);
});

test('drift recurs whatever the switches are', async () => {
  const echo = (open) => drift({ roles: [], open }, { roles: ['readers'], open });
  expect(await later(echo(false), echo(true))).toMatchObject(RECURRING);
});

test('a digest does not depend on a marked switch', async () => {
  const marks = { before_sensitive: { on: true }, after_sensitive: { on: true } };
  const digestsWith = async (on) =>
    (await learn(edit({ on, mode: '' }, { on, mode: 'x' }, marks))).plans[0].learned.differences;
  expect(await digestsWith(true)).toHaveLength(1);
  expect(await digestsWith(true)).toEqual(await digestsWith(false));
});

test('nothing is learned without a key at an address that holds a secret', async () => {
  const plan = planWith([planned('update', 'acme_app.a["plum-8Zt4-ridge"]', { mode: '' }, { mode: 'x' })]);
  expect((await learn(plan, { PLANSIFT_MASK: 'plum-8Zt4-ridge' })).plans[0].learned.differences).toEqual([]);
});

test.each([
  ['from another file of its folder', { aliases: ['after'] }, [], 'noise'],
  ['under its long name', { name: 'plan', aliases: undefined }, [], 'noise'],
  ['under the same plan-name', { name: 'prod', named: true, aliases: ['other'] }, ['--plan-name', 'prod'], 'noise'],
  ['under another plan-name', { name: 'dev', named: true, aliases: ['prod'] }, ['--plan-name', 'prod'], 'meaningful'],
])('with evidence %s', async (_, label, args, verdict) => {
  const learned = await learn(perpetual);
  Object.assign(learned.plans[0], label);
  expect((await judgedWith([learned], perpetual, { args })).verdict).toBe(verdict);
});

test('an edit inside a block does not recur at another key with the same values', async () => {
  const rules = (edit) => ({ rule: [{ name: 'a', note: '', owner: '', ...edit }, { name: 'b' }] });
  const entry = await later(drift(rules(), rules({ note: 'x' })), drift(rules(), rules({ owner: 'x' })));
  expect(entry.verdict).toBe('meaningful');
});

test.each([
  ['comes', [], ['a', 'b'], ['a']],
  ['goes', ['a', 'b'], [], ['a']],
])('a member that only %s recurs without the others', async (_, before, then, now) => {
  expect(
    await later(drift({ roles: before }, { roles: then }), drift({ roles: before }, { roles: now })),
  ).toMatchObject(RECURRING);
});

test('an empty map that is new makes the entry new', async () => {
  const entry = await later(perpetual, edit({ mode: '', tags: null }, { mode: 'TRUSTED', tags: {} }));
  expect(entry.recurring).toBeUndefined();
});
