// Drift that a parent only mirrors shares the fate of the sibling that manages it.
import { describe, expect, test } from 'vitest';
import { cliIn } from '../support/cli.js';
import { create, destroy, entry, planWith, policy, replace, update } from '../support/plans.js';

/** The exit code under `fail-on: risk`, and the fate of each drifted object. */
async function judged(drift, changes) {
  const resources = drift
    .filter(({ change }) => change.after)
    .map(({ change, ...resource }) => ({ ...resource, values: change.after }));
  const plan = planWith(changes, { resource_drift: drift, prior_state: { values: { root_module: { resources } } } });
  const { code, stdout } = await cliIn({ 'plan.json': plan }, ['plan.json', '--fail-on', 'risk', '--format', 'json']);
  const fates = JSON.parse(stdout).plans[0].drift.map(({ type, fate }) => [type, fate]);
  return { code, ...Object.fromEntries(fates) };
}

describe('a rule that was opened by hand', () => {
  const [GROUP, RULE] = ['aws_security_group.a', 'aws_vpc_security_group_ingress_rule.a'];
  const ports = { from_port: 22, to_port: 22 };
  const listed = (cidr, rest) => ({ ...ports, protocol: 'tcp', cidr_blocks: [cidr], ...rest });
  const group = (...ingress) => ({ id: 'sg-1', ingress });
  const rule = (cidr, rest) => ({ ...ports, security_group_id: 'sg-1', ip_protocol: 'tcp', cidr_ipv4: cidr, ...rest });
  const [INSIDE, ANYWHERE] = ['10.0.0.0/8', '0.0.0.0/0'];
  const live = group(listed(ANYWHERE));
  const drift = [update(GROUP, group(listed(INSIDE)), live), update(RULE, rule(INSIDE), rule(ANYWHERE))];
  const closed = update(RULE, rule(ANYWHERE), rule(INSIDE));
  const tagged = (values) => update(GROUP, values, { ...values, tags: { release: '2' } });

  test('is reverted in its group too', async () => {
    expect(await judged(drift, [closed])).toMatchObject({ code: 0, aws_security_group: 'reverts' });
  });

  test('passes when the plan also tags the group', async () => {
    expect(await judged(drift, [closed, tagged(live)])).toMatchObject({ code: 0, aws_security_group: 'reverts' });
  });

  test('blocks when the plan only tags the group', async () => {
    expect(await judged(drift, [tagged(live)])).toMatchObject({ code: 2, aws_security_group: 'leaves' });
  });

  test('blocks while the group has another open rule, which nothing manages', async () => {
    const wider = group(listed(ANYWHERE), listed(ANYWHERE, { from_port: 3389, to_port: 3389 }));
    const both = [update(GROUP, group(listed(INSIDE)), wider), drift[1]];
    expect(await judged(both, [closed, tagged(wider)])).toMatchObject({ code: 2 });
  });

  test('blocks when the group itself writes the open rule anew', async () => {
    const rewritten = update(GROUP, live, group(listed(ANYWHERE, { description: 'SSH' })));
    expect(await judged(drift, [closed, rewritten])).toMatchObject({ code: 2 });
  });

  test('passes when only a harmless edit to the rule stays', async () => {
    const described = { description: 'SSH' };
    const edited = [
      update(GROUP, group(listed(INSIDE)), group(listed(ANYWHERE, described))),
      update(RULE, rule(INSIDE), rule(ANYWHERE, described)),
    ];
    const fix = update(RULE, rule(ANYWHERE, described), rule(INSIDE, described));
    expect(await judged(edited, [fix])).toMatchObject({ code: 0 });
  });

  test('does not read as if its group were destroyed with it', async () => {
    expect(await judged(drift, [destroy(RULE, rule(ANYWHERE))])).toMatchObject({
      code: 0,
      aws_security_group: 'overwrites',
    });
  });
});

describe('a bucket policy with a Deny that was deleted by hand', () => {
  const guarded = { bucket: 'logs', policy: policy({ Effect: 'Deny', Principal: '*', Action: 's3:*', Resource: '*' }) };
  const drift = [
    update('aws_s3_bucket.a', guarded, { ...guarded, policy: '' }),
    destroy('aws_s3_bucket_policy.a', guarded),
  ];

  test('passes when the plan creates it again', async () => {
    expect(await judged(drift, [create('aws_s3_bucket_policy.a', guarded)])).toMatchObject({
      code: 0,
      aws_s3_bucket: 'overwrites',
    });
  });

  test('passes when the plan creates it again in other words', async () => {
    const reworded = policy({ Action: ['s3:*'], Resource: ['*'], Principal: '*', Effect: 'Deny' });
    const again = create('aws_s3_bucket_policy.a', { ...guarded, policy: reworded }, { after_unknown: { id: true } });
    expect(await judged(drift, [again])).toMatchObject({ code: 0 });
  });

  test.each([
    ['without the Deny', { ...guarded, policy: policy({ Effect: 'Allow', Action: 's3:GetObject' }) }, {}],
    ['for another bucket', { ...guarded, bucket: 'other' }, {}],
    ['with an unknown text', { bucket: 'logs' }, { after_unknown: { policy: true } }],
  ])('blocks when the plan creates it again %s', async (_, values, rest) => {
    const changes = [create('aws_s3_bucket_policy.a', values, rest)];
    expect(await judged(drift, changes)).toMatchObject({ code: 2, aws_s3_bucket: 'leaves' });
  });

  test('blocks when the plan does not', async () => {
    expect(await judged(drift, [])).toMatchObject({ code: 2, aws_s3_bucket: 'leaves' });
  });

  test('blocks when the plan creates only the policy of another bucket again', async () => {
    const other = { ...guarded, bucket: 'other' };
    const elsewhere = [drift[0], entry('aws_s3_bucket_policy.b', ['delete'], other, null)];
    expect(await judged(elsewhere, [create('aws_s3_bucket_policy.b', other)])).toMatchObject({ code: 2 });
  });
});

describe('versioning that was suspended by hand', () => {
  const versioning = (status) => ({ bucket: 'logs', versioning_configuration: [{ status }] });
  const drift = [update('aws_s3_bucket_versioning.a', versioning('Enabled'), versioning('Suspended'))];
  const deletion = destroy('aws_s3_bucket_versioning.a', versioning('Suspended'));

  test('stays so when the plan deletes its resource', async () => {
    expect(await judged(drift, [deletion])).toMatchObject({ code: 2, aws_s3_bucket_versioning: 'leaves' });
  });

  test('stays so in a bucket that is tagged while its resource moves on to another', async () => {
    const bucket = (enabled) => ({ bucket: 'logs', versioning: [{ enabled, mfa_delete: false }] });
    const elsewhere = { ...versioning('Enabled'), bucket: 'other' };
    const changes = [
      update('aws_s3_bucket.a', bucket(false), { ...bucket(false), tags: { release: '2' } }),
      replace('aws_s3_bucket_versioning.a', versioning('Suspended'), elsewhere, 'bucket'),
    ];
    const mirrored = update('aws_s3_bucket.a', bucket(true), bucket(false));
    expect(await judged([mirrored, ...drift], changes)).toMatchObject({ code: 2 });
  });

  test('ends when the plan deletes the bucket too', async () => {
    const changes = [deletion, destroy('aws_s3_bucket.a', { id: 'logs' })];
    expect(await judged(drift, changes)).toMatchObject({ aws_s3_bucket_versioning: 'destroys' });
  });
});
