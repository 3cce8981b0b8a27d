import { risks } from 'compiled:risk-examples';
import { rules } from 'compiled:rules';
import { describe, expect, test } from 'vitest';
import { testRisks } from '../../src/authoring/risk-examples.js';
import { riskSchema } from '../../src/rules/config-risk-schema.js';
import { NO_CONFIG } from '../../src/rules/team-config.js';
import { create, destroy, entry, policy, replace, update } from '../support/plans.js';
import { planReport, risksOf } from './support.js';

test('each risk has the form that teams write, and an id of its own', () => {
  expect(risks.filter((risk) => !riskSchema.safeParse(risk).success)).toEqual([]);
  const ids = [...risks, ...rules].map(({ id }) => id);
  expect(ids.filter((id, index) => ids.indexOf(id) !== index)).toEqual([]);
});

test('each example is flagged, and no near miss is', async () => {
  const results = await testRisks(NO_CONFIG);
  expect(results).toHaveLength(risks.length);
  expect(results.filter(({ failures }) => failures.length > 0)).toEqual([]);
});

describe('a firewall', () => {
  const open = (first, last = first, protocol = 'tcp') => ({
    cidr_blocks: ['0.0.0.0/0'],
    from_port: first,
    to_port: last,
    protocol,
  });
  const group = (before, after) => update('aws_security_group.app', { ingress: before }, { ingress: after });

  test.each([
    ['another port', [open(22)], [open(3389)]],
    ['a wider range', [open(20, 22)], [open(20, 23)]],
    ['a range from one web port to the other', [], [open(80, 443)]],
    ['the gap between two ranges', [open(20, 21), open(23, 25)], [open(20, 25)]],
    ['the same port for another protocol', [open(53)], [open(53, 53, 'udp')]],
    ['all traffic, whatever its ports say', [open(443)], [open(443, 443, '-1')]],
    ['the same port for IPv6', [open(22)], [{ ...open(22), ipv6_cidr_blocks: ['::/0'] }]],
    ['half of the internet', [], [{ ...open(22), cidr_blocks: ['128.0.0.0/1'] }]],
  ])('opens %s', async (_name, before, after) => {
    expect(await risksOf(group(before, after))).toEqual(['aws/open-firewall']);
  });

  test.each([
    ['joins two ranges', [open(20, 22), open(23, 25)], [open(20, 25)]],
    ['splits a range', [open(20, 25)], [open(23, 25), open(20, 22)]],
    ['narrows all traffic to one port', [open(0, 0, '-1')], [open(22)]],
    ['adds a web port beside an open one', [open(22)], [open(443), open(22)]],
    ['opens a port to a private network', [], [{ ...open(22), cidr_blocks: ['10.0.0.0/8'] }]],
  ])('opens nothing when it %s', async (_name, before, after) => {
    expect(await risksOf(group(before, after))).toEqual([]);
  });

  test('that was open is no risk when it is replaced', async () => {
    const [before, after] = ['a', 'b'].map((name) => ({ name, ingress: [{ ...open(22), description: name }] }));
    expect(await risksOf(replace('aws_security_group.app', before, after, 'name'))).toEqual([]);
  });

  test('is not flagged for a port that is unknown', async () => {
    const rule = { cidr_ipv4: '0.0.0.0/0', ip_protocol: 'tcp' };
    const unknown = { after_unknown: { from_port: true, to_port: true } };
    expect(await risksOf(create('aws_vpc_security_group_ingress_rule.a', rule, unknown))).toEqual([]);
  });

  test('is flagged for the one new port among a thousand rules', async () => {
    const rules = Array.from({ length: 1000 }, (_, index) => open(1000 + 2 * index));
    expect(await risksOf(group(rules, [...rules, open(1001)]))).toEqual(['aws/open-firewall']);
  });
});

describe('a policy', () => {
  const allow = (Action, Resource = '*', rest = {}) => ({ Effect: 'Allow', Action, Resource, ...rest });
  const deny = (...parts) => ({ ...allow(...parts), Effect: 'Deny' });
  const allBut = (statement, ...actions) => ({ ...statement, Action: undefined, NotAction: actions });
  const when = (operator, key, value) => ({ Condition: { [operator]: { [key]: value } } });
  const outside = (...regions) => when('StringNotEquals', 'aws:RequestedRegion', regions);
  const olderThan = (version) => when('NumericLessThan', 's3:TlsVersion', version);
  const edit = (before, after) =>
    update('aws_s3_bucket_policy.a', { policy: policy(...before) }, { policy: policy(...after) });

  test.each([
    ['a second service', [allow('s3:*')], [allow(['s3:*', 'iam:*'])]],
    ['more resources', [allow('s3:*', 'arn:aws:s3:::a')], [allow('s3:*')]],
    ['no condition any more', [allow('s3:*', '*', outside('us-east-1'))], [allow('s3:*')]],
    ['all but a few actions', [], [allBut(allow(), 'iam:*')]],
    ['fewer exceptions', [allBut(allow(), 'iam:*', 'sts:*')], [allBut(allow(), 'iam:*')]],
    ['a service that was excepted in part', [allBut(allow(), 'iam:Create*')], [allow('iam:*')]],
    ['a Deny that becomes an Allow', [deny('s3:*')], [deny('s3:*'), allow('s3:*')]],
  ])('gains a wildcard with %s', async (_name, before, after) => {
    expect(await risksOf(edit(before, after))).toEqual(['aws/wildcard-actions']);
  });

  test.each([
    ['a resource', [deny('s3:*', ['a', 'b'])], [deny('s3:*', 'a')]],
    [
      'one pair of action and resource',
      [deny(['a:A', 'a:B'], ['x', 'y'])],
      [deny('a:A', ['x', 'y']), deny('a:B', 'x')],
    ],
    ['a new condition', [deny('s3:*')], [deny('s3:*', '*', outside('eu-west-1'))]],
    ['another exemption', [deny('*', '*', outside('a'))], [deny('*', '*', outside('a', 'b'))]],
    ['another excepted action', [allBut(deny(), 'iam:*')], [allBut(deny(), 'iam:*', 's3:*')]],
    ['a lower limit', [deny('s3:*', '*', olderThan(1.2))], [deny('s3:*', '*', olderThan(1.1))]],
    ['a principal', [deny('a:A', '*', { Principal: '*' })], [deny('a:A', '*', { Principal: { AWS: '1' } })]],
    ['the whole statement', [deny('a:A'), allow('a:B')], [allow('a:B')]],
  ])('has a Deny that shrinks by %s', async (_name, before, after) => {
    expect(await risksOf(edit(before, after))).toEqual(['aws/deny-shrinks']);
  });

  test.each([
    ['edits a statement beside a wildcard', [allow('s3:*'), allow('a:A')], [allow('a:B'), allow('S3:*')]],
    ['narrows the resources of a wildcard', [allow('s3:*')], [allow('s3:*', 'arn:aws:s3:::a')]],
    ['puts a condition on a wildcard', [allow('s3:*')], [allow('s3:*', '*', outside('a'))]],
    ['splits a Deny by action', [deny(['a:A', 'a:B'], ['x', 'y'])], [deny('a:B', ['y', 'x']), deny('a:A', '*')]],
    ['splits a Deny by resource', [deny(['a:A', 'a:B'], ['x', 'y'])], [deny('a:*', 'x'), deny('a:*', 'y')]],
    ['joins two Denies', [deny('a:A'), deny('a:B')], [deny(['a:A', 'a:B', 'a:C'])]],
    ['drops an exemption from a Deny', [deny('*', '*', outside('a', 'b'))], [deny('*', '*', outside('a'))]],
    ['raises the limit of a Deny', [deny('s3:*', '*', olderThan(1.2))], [deny('s3:*', '*', olderThan(1.3))]],
    [
      'names a resource that is not known yet',
      [deny('a:A', 'x/*')],
      [deny('a:A', '(known after apply: arn of a.b)/*')],
    ],
  ])('carries no risk when it %s', async (_name, before, after) => {
    expect(await risksOf(edit(before, after))).toEqual([]);
  });

  const anyone = (rest) => allow('s3:GetObject', '*', { Principal: '*', ...rest });
  const fence = (...condition) => deny('s3:*', '*', { Principal: '*', ...when(...condition) });

  test.each([
    ['only TLS is required', [anyone(when('Bool', 'aws:SecureTransport', true))], true],
    ['any address will do', [anyone(when('IpAddress', 'aws:SourceIp', '0.0.0.0/0'))], true],
    ['only one address is kept out', [anyone(when('NotIpAddress', 'aws:SourceIp', '192.0.2.1'))], true],
    ['the key may be missing', [anyone(when('StringEqualsIfExists', 'aws:PrincipalOrgID', 'o-1'))], true],
    ['a Deny only requires TLS', [anyone(), fence('Bool', 'aws:SecureTransport', false)], true],
    ['an organization is required', [anyone(when('StringEquals', 'aws:PrincipalOrgID', 'o-1'))], false],
    ['a Deny keeps out all other networks', [anyone(), fence('StringNotEquals', 'aws:SourceVpce', 'vpce-1')], false],
  ])('names "*", and %s', async (_name, statements, isPublic) => {
    expect(await risksOf(edit([], statements))).toEqual(isPublic ? ['aws/policy-for-anyone'] : []);
  });

  test('is flagged for the one action that a thousand statements no longer deny', async () => {
    const actions = Array.from({ length: 1000 }, (_, index) => `a:A${index}`);
    const split = actions.map((action) => deny(action));
    expect(await risksOf(edit([deny(actions)], split))).toEqual([]);
    expect(await risksOf(edit(split, [deny(actions.slice(0, -1))]))).toEqual(['aws/deny-shrinks']);
  });

  test('is judged alike among many other statements', async () => {
    const others = Array.from({ length: 20 }, (_, index) =>
      deny('a:A', 'x', when('StringEquals', 'team', `t${index}`)),
    );
    const old = deny('a:A', 'y/1', when('StringEquals', 'team', 'ours'));
    const becomes = (statement) => risksOf(edit([...others, old], [...others, statement]));
    expect(await becomes(deny('a:*', 'y/*'))).toEqual([]);
    expect(await becomes(allBut(deny('', 'y/1', when('StringLike', 'team', 'o*')), 'b:B'))).toEqual([]);
    expect(await becomes(deny('a:A', 'y/2', when('StringEquals', 'team', 'ours')))).toEqual(['aws/deny-shrinks']);
  });

  test('that does not parse is no evidence', async () => {
    expect(await risksOf(update('aws_iam_policy.a', { policy: policy(deny('*')) }, { policy: '{"a' }))).toEqual([]);
  });
});

describe('a safeguard', () => {
  const block = destroy('aws_s3_bucket_public_access_block.logs', { bucket: 'logs', block_public_acls: true });
  const withBucket = (id) => risksOf([block, destroy('aws_s3_bucket.a', { id })]);

  test('may go with its own bucket, but not with another', async () => {
    expect(await withBucket('logs')).toEqual([]);
    expect(await withBucket('other')).toEqual(['aws/public-access-block-off']);
  });

  test('that is deposed has a successor', async () => {
    expect(await risksOf({ ...block, deposed: 'a1' })).toEqual([]);
  });

  test('is not switched off by destroying what it is set on', async () => {
    expect(await risksOf(destroy('aws_lb.a', { enable_deletion_protection: true }))).toEqual([]);
  });

  test('is missed even if another one stays, or becomes unknown', async () => {
    const before = { block_public_acls: true, block_public_policy: true, ignore_public_acls: true };
    const after = { block_public_acls: true, block_public_policy: false };
    const edited = update(block.address, before, after, { after_unknown: { ignore_public_acls: true } });
    expect(await risksOf(edited)).toEqual(['aws/public-access-block-off']);
  });
});

describe('data loss', () => {
  test('includes a deposed database, and comes before other risks', async () => {
    expect(await risksOf({ ...destroy('aws_db_instance.a'), deposed: 'a1' })).toEqual(['aws/data-loss']);
    const exposed = replace('aws_db_instance.a', { name: 'a' }, { name: 'b', publicly_accessible: true }, 'name');
    expect(await risksOf(exposed)).toEqual(['aws/data-loss', 'aws/public-endpoint']);
  });

  test('includes a delete outside Terraform', async () => {
    const { drift } = await planReport([], { resource_drift: [destroy('aws_s3_bucket.a')] });
    expect(drift[0].risks).toEqual(['aws/data-loss']);
  });

  test('leaves out a data source, and an object that is forgotten as its successor is made', async () => {
    expect(await risksOf({ ...destroy('aws_s3_bucket.a'), address: 'data.aws_s3_bucket.a', mode: 'data' })).toEqual([]);
    expect(await risksOf(entry('aws_s3_bucket.a', ['create', 'forget'], { bucket: 'a' }, { bucket: 'b' }))).toEqual([]);
  });
});

test('a risk is laid on the difference that brings it, and on no other', async () => {
  const rule = (port, cidr) => ({
    protocol: 'Tcp',
    direction: 'Inbound',
    access: 'Allow',
    destination_port_range: port,
    source_address_prefix: cidr,
  });
  const rules = [rule('22', '*'), rule('5432', '10.0.0.0/8')];
  const edit = update(
    'azurerm_network_security_group.a',
    { security_rule: [], name: 'a' },
    { security_rule: rules, name: 'b' },
  );
  const [{ differences }] = (await planReport([edit])).changes;
  const blamed = differences.filter(({ risks }) => risks?.length > 0);
  expect(differences).toHaveLength(3);
  expect(blamed).toHaveLength(1);
  expect(JSON.stringify(blamed)).toContain('22');
});

describe('YAML that is compared as text is still searched for risks', () => {
  const manifest = (...lines) => ({ yaml_body: lines.join('\n') });
  const PRIVILEGED = 'spec: { containers: [{ securityContext: { privileged: true } }] }';

  test.each([
    ['an alias', ['metadata: { labels: &labels { app: web }, annotations: *labels }']],
    ['a merge', ['metadata: { labels: &labels { app: web }, annotations: { <<: *labels } }']],
    ['a tab on a blank line', ['\t', 'metadata: {}']],
    ['an empty last document', ['---', '']],
  ])('with %s', async (_, lines) => {
    const pod = create('kubectl_manifest.a', manifest('kind: Pod', PRIVILEGED, ...lines));
    expect(await risksOf(pod)).toEqual(['kubernetes/privileged-container']);
    const namespace = destroy('kubectl_manifest.a', manifest('kind: Namespace', ...lines));
    expect(await risksOf(namespace)).toEqual(['kubernetes/data-loss']);
  });
});
