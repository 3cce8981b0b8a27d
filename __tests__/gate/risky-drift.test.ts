// Risky drift passes the `risk` gate only when the plan is sure to end the risk.
import { describe, expect, test } from 'vitest';
import { ACCOUNT, boxWith } from '../resolve/late-box.js';
import { cliIn } from '../support/cli.js';
import { destroy, planWith, policy, update } from '../support/plans.js';
import { lateRead, planned, UNKNOWN } from '../support/stack.js';

const UPSTREAM = `
resource "box" "new" {}
provider "aws" { region = "eu-west-1" }
data "aws_region" "late" { depends_on = [box.new] }`;

/** The object went from `was` to `live` by hand. Its block has this body, and the plan takes it to `next`. */
async function gate(type, { was, live }, body, next, { args = [], withSource = true, ...rest } = {}) {
  const drift = planned('update', `${type}.a`, was, live);
  const { plan, files } = boxWith(body, live, next, { type, more: UPSTREAM, resource_drift: [drift], ...rest });
  plan.resource_changes.push(
    planned('create', 'box.new', null, { id: UNKNOWN, flag: UNKNOWN }),
    lateRead('data.aws_region.late', { name: UNKNOWN }),
  );
  const command = ['plan.json', '--fail-on', 'risk', '--format', 'markdown', ...args];
  const { code, stdout } = await cliIn({ 'plan.json': plan, ...(withSource && files) }, command);
  return { code, comment: stdout };
}
const blocked = (words) => ({ code: 2, comment: expect.stringContaining(words) });
const MAY_LEAVE = blocked('this plan may leave it');
const PASSES = { code: 0 };

describe('a database that was made public', () => {
  const drift = { was: { publicly_accessible: false, port: 1 }, live: { publicly_accessible: true, port: 2 } };
  const database = (expression, options) =>
    gate(
      'aws_db_instance',
      drift,
      `port = 1\n${expression && `publicly_accessible = ${expression}`}`,
      { publicly_accessible: UNKNOWN, port: 1 },
      options,
    );

  test.each([
    ['is known only after apply', 'box.new.flag'],
    ['is left to the provider', ''],
    ['has no source to be worked out from', `LATE != "${ACCOUNT}"`, { withSource: false }],
    ['is unknown for no reason that the source gives', 'false'],
  ])('blocks when its new setting %s', async (_, expression, options) => {
    expect(await database(expression, options)).toMatchObject(MAY_LEAVE);
  });

  test('is told what to do about an unknown value', async () => {
    expect(await database('box.new.flag')).toMatchObject(blocked('first apply what that value waits for'));
  });

  test('blocks when it is worked out to stay public', async () => {
    expect(await database(`LATE == "${ACCOUNT}"`)).toMatchObject(blocked('reverts part of it, and leaves the rest'));
  });

  test('blocks when a new one is created, and the public one is only forgotten', async () => {
    const change = { actions: ['create', 'forget'] };
    expect(await gate('aws_db_instance', drift, '', drift.was, { change })).toMatchObject(
      blocked('this plan leaves it'),
    );
  });

  test('passes on an assumption, but not under strict', async () => {
    const assumed = 'data.aws_region.late.name != "eu-west-1"';
    expect(await database(assumed)).toMatchObject(PASSES);
    expect(await database(assumed, { args: ['--strict'] })).toMatchObject(MAY_LEAVE);
  });

  test('passes when it is worked out to become private', async () => {
    expect(await database(`LATE != "${ACCOUNT}"`)).toMatchObject(PASSES);
  });
});

describe('a safeguard that was switched off', () => {
  const drift = { was: { deletion_protection: true }, live: { deletion_protection: false } };
  const guarded = (expression) =>
    gate('aws_db_instance', drift, `deletion_protection = ${expression}`, { deletion_protection: UNKNOWN });

  test('blocks until it is sure to come back', async () => {
    expect(await guarded('box.new.flag')).toMatchObject(MAY_LEAVE);
    expect(await guarded(`LATE != "${ACCOUNT}"`)).toMatchObject({ code: 2 });
    expect(await guarded(`LATE == "${ACCOUNT}"`)).toMatchObject(PASSES);
  });
});

describe('a port that was opened', () => {
  const rule = (rest) => ({ from_port: 22, to_port: 22, protocol: 'tcp', cidr_blocks: ['0.0.0.0/0'], ...rest });
  const drift = { was: { ingress: [] }, live: { ingress: [rule()] } };
  const group = (ingress, options, body = 'ingress = box.new.id') =>
    gate('aws_security_group', drift, body, { ingress }, options);

  test.each([
    ['all rules', UNKNOWN],
    ['the source of a rule', [rule({ cidr_blocks: [UNKNOWN], description: 'SSH' })]],
    ['the port of a public rule', [rule({ from_port: UNKNOWN, to_port: UNKNOWN })]],
  ])('blocks when the plan does not know %s', async (_, ingress) => {
    expect(await group(ingress)).toMatchObject(MAY_LEAVE);
  });

  test.each([
    ['the groups of a rule', [rule({ cidr_blocks: [], security_groups: [UNKNOWN] })]],
    ['the port of a private rule', [rule({ cidr_blocks: ['10.0.0.0/8'], from_port: UNKNOWN })]],
    ['the description of a harmless rule', [rule({ from_port: 443, to_port: 443, description: UNKNOWN })]],
  ])('passes when the plan closes it, and only does not know %s', async (_, ingress) => {
    expect(await group(ingress)).toMatchObject(PASSES);
  });

  test('passes when the group is replaced by one that sets no rules', async () => {
    expect(await group(UNKNOWN, { action: 'replace' }, '')).toMatchObject(PASSES);
  });

  test('blocks when the group is replaced by one with the same rule, or with unknown ones', async () => {
    expect(await group(UNKNOWN, { action: 'replace' })).toMatchObject(MAY_LEAVE);
    expect(await group([rule()], { action: 'replace' })).toMatchObject(blocked('this plan leaves it'));
  });

  test('passes when it is closed beside an unknown value that never drifted', async () => {
    const was = rule({ type: 'ingress', cidr_blocks: ['10.0.0.0/8'], ipv6_cidr_blocks: [] });
    const opened = { was, live: { ...was, cidr_blocks: ['0.0.0.0/0'] } };
    const next = { ...was, ipv6_cidr_blocks: [UNKNOWN] };
    expect(await gate('aws_security_group_rule', opened, 'ipv6_cidr_blocks = [box.new.id]', next)).toMatchObject(
      PASSES,
    );
  });
});

describe('a policy', () => {
  const statement = (Effect, Action, Resource = '*') => ({ Effect, Action, Resource });
  const read = statement('Allow', 's3:GetObject');
  const rewritten = (was, live, ...statements) => {
    const drift = { was: { policy: policy(...was) }, live: { policy: policy(...live) } };
    const written = JSON.stringify({ Version: '2012-10-17', Statement: statements }).replace('"NEW"', 'box.new.id');
    return gate('aws_iam_policy', drift, `policy = jsonencode(${written})`, { policy: UNKNOWN });
  };
  const widened = (...statements) => rewritten([read], [read, statement('Allow', '*')], ...statements);

  test('that was widened passes when only a resource of the new one is unknown', async () => {
    expect(await widened(statement('Allow', 's3:GetObject', 'NEW'))).toMatchObject(PASSES);
  });

  test('that was widened blocks when an action is unknown, or the wildcard stays', async () => {
    expect(await widened(statement('Allow', 'NEW'))).toMatchObject(MAY_LEAVE);
    expect(await widened(read, statement('Allow', '*', 'NEW'))).toMatchObject({ code: 2 });
  });

  test('that let any role be passed blocks while it is not known which role may be', async () => {
    const escalated = (...statements) => rewritten([read], [read, statement('Allow', 'iam:PassRole')], ...statements);
    expect(await escalated(read, statement('Allow', 'iam:PassRole', 'NEW'))).toMatchObject(MAY_LEAVE);
    expect(await escalated(statement('Allow', 's3:GetObject', 'NEW'))).toMatchObject(PASSES);
  });

  test('that lost a Deny blocks when it is not known what the new Deny covers', async () => {
    const lostDeny = (...statements) => rewritten([read, statement('Deny', 's3:PutObject')], [read], ...statements);
    expect(await lostDeny(read, statement('Deny', 's3:PutObject', 'NEW'))).toMatchObject({ code: 2 });
    const denyIsBack = [statement('Allow', 's3:GetObject', 'NEW'), statement('Deny', 's3:PutObject')];
    expect(await lostDeny(...denyIsBack)).toMatchObject(PASSES);
  });
});

test('harmless drift that is worked out to stay does not read as overwritten either', async () => {
  const drift = { was: { name: 'old', size: 1 }, live: { name: ACCOUNT, size: 2 } };
  const { comment } = await gate('box', drift, 'name = LATE\nsize = 1', { name: UNKNOWN, size: 1 });
  expect(comment).toContain('reverts part of it, and leaves the rest');
});

describe('a database that was made public, and whose storage has grown', () => {
  const was = { publicly_accessible: false, allocated_storage: 20 };
  const live = { publicly_accessible: true, allocated_storage: 30 };
  const reverting = (part) => gate('aws_db_instance', { was, live }, '', { ...live, ...part }, { withSource: false });

  test('passes when only the storage stays', async () => {
    expect(await reverting({ publicly_accessible: false })).toMatchObject(PASSES);
  });

  test('blocks when only the storage is reverted', async () => {
    expect(await reverting({ allocated_storage: 20 })).toMatchObject(blocked('reverts part of it'));
  });
});

describe('an ACL that was made public', () => {
  const acl = (name) => ({ bucket: 'logs', acl: name });
  async function deleting(...others) {
    const drift = update('aws_s3_bucket_acl.a', acl('private'), acl('public-read'));
    const plan = planWith([destroy('aws_s3_bucket_acl.a', acl('public-read')), ...others], { resource_drift: [drift] });
    const config = 'allow: [{ type: aws_s3_bucket, action: delete, why: The logs are copied. }]';
    const files = { 'plan.json': plan, '.github/plansift.yml': config };
    const { code, stdout } = await cliIn(files, ['plan.json', '--fail-on', 'risk', '--format', 'markdown']);
    return { code, comment: stdout };
  }

  test('blocks when only its resource is deleted, since the bucket keeps the ACL', async () => {
    expect(await deleting()).toMatchObject(blocked('this plan leaves it'));
  });

  test('passes when its bucket goes too', async () => {
    expect(await deleting(destroy('aws_s3_bucket.a', { id: 'logs' }))).toMatchObject(PASSES);
  });
});
