// A parent's drift is noise only member by member, and only for a member that an intact sibling of its own manages.
import { describe, expect, test } from 'vitest';
import { commentOn, copyOfCase, entryAt, outsideFolds, planReportOf } from '../support/case-copy.js';
import { cli } from '../support/cli.js';
import { casePlan } from '../support/files.js';
import { planWith, update } from '../support/plans.js';

const ADMIN = 'arn:aws:iam::aws:policy/AdministratorAccess';
const ATTACHMENT = 'aws_iam_role_policy_attachment.deploy';
const ROLE = 'aws_iam_role.this["deploy"]';

const stateOf = (plan) => plan.prior_state.values.root_module.resources;
const realDrift = ({ drift }) => drift.filter(({ verdict }) => verdict !== 'noise');

/** The real drift of a clean second plan, after an edit to it. */
async function driftAfter(edit) {
  const copy = copyOfCase('aws/stack-second-plan');
  edit(copy.plan);
  return realDrift(await planReportOf(copy));
}

const linesOf = ({ differences }) =>
  differences
    .filter(({ verdict }) => verdict !== 'noise')
    .flatMap(({ lines, label, before, after }) => lines ?? `${label}: ${before} → ${after}`)
    .join('\n');

describe.concurrent('the gate', () => {
  test.each([
    ['aws/stack-second-plan', 'changes,drift', 0],
    ['aws/stack-changed-outside', 'changes,drift', 2],
    ['aws/stack-changed-outside', 'drift', 2],
    ['aws/stack-changed-outside', 'destroy', 0],
  ])('%s with --fail-on %s exits with %i', async (name, failOn, code) => {
    expect(await cli([casePlan(name), '--fail-on', failOn])).toMatchObject({ code });
  });

  test('echoes are proven, so they pass under --strict too', async () => {
    const args = [casePlan('aws/stack-second-plan'), '--fail-on', 'changes,drift', '--strict'];
    expect(await cli(args)).toMatchObject({ code: 0 });
  });
});

describe.concurrent('changes made by hand, among the echoes', () => {
  const outside = copyOfCase('aws/stack-changed-outside');

  test('are shown alone', async () => {
    const comment = outsideFolds(await commentOn(outside));
    expect(comment).toMatch(/^\+ .*AdministratorAccess/m);
    expect(comment).toMatch(/^\+ .*from_port: 22.*0\.0\.0\.0\/0/m);
    for (const managed of ['policy/read', '10.1.0.0/16', '198.51.100.0/24']) expect(comment).not.toContain(managed);
  });

  test.each([
    ['aws_iam_role.this["app"]', { fate: 'leaves' }],
    ['aws_vpc.main', { fate: 'reverts' }],
    ['aws_cloudwatch_log_group.audit', { fate: 'recreates' }],
    ['aws_iam_role.this["batch"]', { fate: 'reverts', causedBy: ['aws_iam_role_policy.logs["batch"]'] }],
  ])('%s is %j', async (address, expected) => {
    expect(entryAt((await planReportOf(outside)).drift, address)).toMatchObject(expected);
  });
});

describe.concurrent('a member is real drift', () => {
  const sibling = (plan) => entryAt(stateOf(plan), ATTACHMENT);

  test.each([
    ['is gone', (plan) => stateOf(plan).splice(stateOf(plan).indexOf(sibling(plan)), 1)],
    ['belongs to another parent', (plan) => Object.assign(sibling(plan).values, { role: 'deploy-2' })],
    ['manages another member', (plan) => Object.assign(sibling(plan).values, { policy_arn: `${ADMIN}-Amplify` })],
    ['is only a data source', (plan) => Object.assign(sibling(plan), { mode: 'data' })],
    ['is deposed', (plan) => Object.assign(sibling(plan), { deposed_key: '00000001' })],
    [
      'is being imported',
      (plan) => Object.assign(entryAt(plan.resource_changes, ATTACHMENT).change, { importing: { id: 'deploy' } }),
    ],
    [
      'is in another account',
      (plan) => {
        entryAt(plan.configuration.root_module.resources, ATTACHMENT).provider_config_key = 'aws.audit';
      },
    ],
    [
      'has drifted to it',
      (plan) => {
        const { values, ...identity } = sibling(plan);
        const change = { actions: ['update'], before: { ...values, policy_arn: 'arn:old' }, after: values };
        plan.resource_drift.push({ address: ATTACHMENT, mode: 'managed', type: identity.type, name: 'deploy', change });
      },
    ],
  ])('when its sibling %s', async (_, edit) => {
    expect(linesOf(entryAt(await driftAfter(edit), ROLE))).toBe(`+"${ADMIN}"`);
  });

  test.each([
    ['["deploy"]', []],
    ['["twin"]', [ROLE]],
    ['', [ROLE]],
  ])(
    'of a role with a namesake, unless the sibling refers to that very role: aws_iam_role.this%s',
    async (key, real) => {
      const drift = await driftAfter((plan) => {
        stateOf(plan).push({ ...entryAt(stateOf(plan), ROLE), address: 'aws_iam_role.this["twin"]', index: 'twin' });
        entryAt(plan.configuration.root_module.resources, ATTACHMENT).expressions.role = {
          references: [`aws_iam_role.this${key}`],
        };
        const { change } = entryAt(plan.resource_drift, ROLE);
        change.after = { ...change.before, managed_policy_arns: [ADMIN] };
      });
      expect(drift.map(({ address }) => address)).toEqual(real);
    },
  );

  test("when its sibling uses a module's own provider", async () => {
    const drift = await driftAfter((plan) => {
      entryAt(plan.configuration.root_module.resources, ATTACHMENT).provider_config_key = 'module.audit:aws';
      plan.configuration.provider_config['module.audit:aws'] = {
        expressions: { profile: { constant_value: 'audit' } },
      };
    });
    expect(drift.map(({ address }) => address)).toContain(ROLE);
  });

  test('when its sibling is in another region', async () => {
    const drift = await driftAfter((plan) => {
      entryAt(stateOf(plan), 'aws_s3_bucket_policy.this["assets"]').values.region = 'eu-west-1';
    });
    expect(drift.map(({ address }) => address)).toEqual(['aws_s3_bucket.this["assets"]']);
  });

  const MEMBERS = [
    ['aws_security_group.web', 'ingress', { to_port: 65535 }, '65535'],
    ['aws_security_group.web', 'ingress', { ipv6_cidr_blocks: ['::/0'] }, '::/0'],
    ['aws_security_group.db', 'ingress', { security_groups: ['sg-stranger'] }, 'sg-stranger'],
    ['aws_security_group.ops', 'ingress', { cidr_blocks: ['10.1.0.0/16', '10.2.0.0/16', '10.3.0.0/16'] }, '10.3.0.0'],
    ['aws_route_table.a', 'route', { cidr_block: '192.0.2.0/24' }, '192.0.2.0/24'],
    ['aws_network_acl.a', 'ingress', { rule_no: 90, cidr_block: '0.0.0.0/0' }, '0.0.0.0/0'],
    ['aws_iam_role.this["app"]', 'inline_policy', { name: 'backdoor' }, 'backdoor'],
  ];

  async function expectOnlyDrift(address, text, edit) {
    const drift = await driftAfter((plan) => edit(entryAt(plan.resource_drift, address).change));
    expect(drift.map((entry) => entry.address)).toEqual([address]);
    expect(linesOf(drift[0])).toContain(text);
  }

  const RETARGETED = ['aws_route_table.a', 'route', { gateway_id: 'igw-stranger' }, 'igw-stranger'];

  test.each([...MEMBERS, RETARGETED])('when %s.%s has %j, unlike the managed one', (address, list, edit, text) =>
    expectOnlyDrift(address, text, ({ after }) => Object.assign(after[list][0], edit)),
  );

  test.each(MEMBERS)('when %s.%s loses one with %j, as a managed one arrives', (address, list, edit, text) =>
    expectOnlyDrift(address, text, ({ before, after }) => before[list].push({ ...after[list][0], ...edit })),
  );

  test('when a policy counts more attachments than the state has', () =>
    expectOnlyDrift('aws_iam_policy.read', '0 → 4', ({ after }) => after.attachment_count++));
});

test('a plan that restores an empty value as null reverts the drift', async () => {
  const plan = planWith([update('x_route.a', { gateway: 'igw' }, { gateway: null })], {
    resource_drift: [update('x_route.a', { gateway: '' }, { gateway: 'igw' })],
  });
  expect((await planReportOf({ plan })).drift).toMatchObject([{ fate: 'reverts' }]);
});
