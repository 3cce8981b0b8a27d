// Synthetic plans for the benchmark. The same arguments always give the same bytes.
import { createHash } from 'node:crypto';

const PROVIDER = 'registry.terraform.io/hashicorp/aws';
const hex = (seed, length) => createHash('sha256').update(String(seed)).digest('hex').slice(0, length);
const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));
const arn = (service, name) => `arn:aws:${service}:us-east-1:123456789012:${name}`;
const policy = (statements) => JSON.stringify({ Version: '2012-10-17', Statement: statements });
const grant = (name, actions) => ({
  Effect: 'Allow',
  Action: actions,
  Resource: [arn('s3', name), arn('s3', `${name}/*`)],
});
const firewall = (port) => ({
  cidr_blocks: ['10.0.0.0/8'],
  description: '',
  from_port: port,
  to_port: port,
  protocol: 'tcp',
  ipv6_cidr_blocks: [],
  prefix_list_ids: [],
  security_groups: [],
  self: false,
});

/** Each kind gives what is wanted, and what the state holds when the resource changes. Null stands for no object. */
const KINDS = [
  [
    'aws_iam_role',
    (n) => ({
      assume_role_policy: policy([
        {
          Effect: 'Allow',
          Action: 'sts:AssumeRole',
          Principal: { Service: ['ec2.amazonaws.com', 'lambda.amazonaws.com'] },
        },
      ]),
      managed_policy_arns: [arn('iam', n)],
      inline_policy: [],
      max_session_duration: 3600,
    }),
    () => ({
      assume_role_policy: policy([
        {
          Action: ['sts:AssumeRole'],
          Effect: 'Allow',
          Principal: { Service: ['lambda.amazonaws.com', 'ec2.amazonaws.com'] },
        },
      ]),
    }),
  ],
  [
    'aws_iam_policy',
    (n) => ({ policy: policy([grant(n, ['s3:GetObject', 's3:PutObject']), grant(`${n}-logs`, ['s3:ListBucket'])]) }),
    (n) => ({ policy: policy([grant(`${n}-logs`, ['s3:ListBucket']), grant(n, ['s3:PutObject', 's3:GetObject'])]) }),
  ],
  [
    'aws_sqs_queue',
    (n) => ({ policy: policy([grant(n, ['sqs:SendMessage', 'sqs:GetQueueUrl'])]), visibility_timeout_seconds: 120 }),
    (n) => ({ policy: policy([grant(n, ['sqs:SendMessage'])]) }),
  ],
  [
    'aws_security_group',
    () => ({ ingress: [firewall(443), firewall(8080)], egress: [firewall(0)] }),
    () => ({ ingress: [firewall(443)] }),
  ],
  [
    'aws_s3_bucket',
    () => ({ force_destroy: true, versioning: [{ enabled: false, mfa_delete: false }], cors_rule: [], logging: [] }),
    () => ({ force_destroy: false }),
  ],
  [
    'aws_lambda_function',
    (n) => ({
      memory_size: 512,
      environment: [{ variables: { BUCKET: n, LOG_LEVEL: 'info' } }],
      layers: [],
      runtime: 'nodejs22.x',
    }),
    () => ({ memory_size: 128 }),
  ],
  [
    'aws_ssm_parameter',
    (n) => ({ type: 'SecureString', value: `bench-${hex(n, 32)}` }),
    (n) => ({ value: `bench-${hex(`${n} old`, 32)}` }),
  ],
  ['aws_cloudwatch_log_group', () => ({ retention_in_days: 90, kms_key_id: '' }), () => null],
  [
    'aws_instance',
    (n) => ({
      ami: `ami-${hex(n, 17)}`,
      root_block_device: [{ encrypted: true, volume_size: 40, volume_type: 'gp3' }],
    }),
    () => ({ ami: 'ami-0123456789abcdef0' }),
  ],
  ['aws_iam_role_policy_attachment', (n) => ({ role: n, policy_arn: arn('iam', n) }), () => null],
];

function marksOf(value, secret) {
  if (Array.isArray(value)) return value.map((item) => marksOf(item));
  if (typeof value !== 'object' || value === null) return false;
  const nested = Object.entries(value).filter(([, inner]) => typeof inner === 'object' && inner !== null);
  return {
    ...Object.fromEntries(nested.map(([key, inner]) => [key, marksOf(inner)])),
    ...(secret && { [secret]: true }),
  };
}

function entryOf({ module, type, name, before, after, actions = ['update'], secret, unknown = {}, forces }) {
  const address = [module, type, name].filter(Boolean).join('.');
  const change = {
    actions,
    before,
    after,
    after_unknown: unknown,
    before_sensitive: marksOf(before, secret),
    after_sensitive: marksOf(after, secret),
    replace_paths: forces,
  };
  return { address, module_address: module, mode: 'managed', type, name, provider_name: PROVIDER, change };
}

function planOf(entries, { drift = [], configuration = { root_module: {} } } = {}) {
  const tree = (side) => {
    const modules = new Map();
    for (const { module_address: module, change, ...identity } of entries.filter(({ change }) => change[side])) {
      if (!modules.has(module)) modules.set(module, { address: module, resources: [] });
      modules.get(module).resources.push({
        ...identity,
        schema_version: 0,
        values: change[side],
        sensitive_values: change[`${side}_sensitive`],
      });
    }
    return { root_module: { child_modules: [...modules.values()] } };
  };
  const header = { format_version: '1.2', terraform_version: '1.15.5' };
  const state = { ...header, values: tree('before') };
  return JSON.stringify({
    ...header,
    planned_values: tree('after'),
    resource_drift: drift,
    resource_changes: entries,
    prior_state: state,
    configuration,
    complete: true,
    errored: false,
  });
}

function resourceAt(index, isChanged) {
  const [type, wanted, stored] = KINDS[index % KINDS.length];
  const service = Math.floor(index / KINDS.length);
  const name = `acme-service-${service}`;
  const tags = { Service: name };
  const after = {
    arn: arn(type, name),
    id: `${name}-${hex(index, 17)}`,
    name,
    name_prefix: '',
    description: `Part of ${name}`,
    region: 'us-east-1',
    owner_id: '123456789012',
    created: '2026-01-01T00:00:00Z',
    path: '/',
    status: 'ACTIVE',
    skip_destroy: false,
    timeouts: null,
    domain_name: `${name}.example.com`,
    revision: 3,
    tags,
    tags_all: { ...tags, Environment: 'prod', ManagedBy: 'terraform' },
    ...wanted(name),
  };
  const old = isChanged ? stored(name) : {};
  const forces = isChanged && type === 'aws_instance' ? [['ami']] : undefined;
  const actions = forces ? ['delete', 'create'] : [isChanged ? (old ? 'update' : 'create') : 'no-op'];
  const secret = type === 'aws_ssm_parameter' ? 'value' : undefined;
  return {
    module: `module.service_${service}`,
    type,
    name: 'this',
    before: old && { ...after, ...old },
    after,
    actions,
    secret,
    forces,
  };
}

/** Ten resources to a module. As many again as change have `tags: null -> {}` drift. */
export function stack(size, changedShare) {
  const draw = (index) => Number.parseInt(hex(`draw ${index}`, 8), 16) / 2 ** 32;
  const resources = times(size, (index) => resourceAt(index, draw(index) < changedShare));
  const drifted = resources.filter((_, index) => draw(index) >= changedShare && draw(index) < 2 * changedShare);
  const drift = drifted.map((resource) =>
    entryOf({
      ...resource,
      actions: ['update'],
      before: { ...resource.before, tags: null },
      after: { ...resource.before, tags: {} },
    }),
  );
  const expressions = {
    name: { references: ['var.name'] },
    description: { references: ['var.name'] },
    tags: { references: ['var.name'] },
  };
  const blocks = KINDS.map(([type]) => ({
    address: `${type}.this`,
    mode: 'managed',
    type,
    name: 'this',
    provider_config_key: 'aws',
    expressions,
    schema_version: 0,
  }));
  const call = (service) => [
    `service_${service}`,
    {
      source: './service',
      expressions: { name: { constant_value: `acme-service-${service}` } },
      module: { resources: blocks, variables: { name: {} } },
    },
  ];
  return planOf(resources.map(entryOf), {
    drift,
    configuration: { root_module: { module_calls: Object.fromEntries(times(size / KINDS.length, call)) } },
  });
}

const single = (type, before, after) => planOf([entryOf({ type, name: 'this', before, after })]);

/** `upstreamOf` names the resource that the one at an index refers to. The first has a change of its own. */
function dependants(size, upstreamOf) {
  const type = 'terraform_data';
  const entries = times(size, (index) =>
    entryOf({
      type,
      name: `n${index}`,
      before: { input: 'a', output: 'a' },
      after: index === 0 ? { input: 'b' } : {},
      unknown: { input: index > 0, output: true },
    }),
  );
  const resources = times(size, (index) => ({
    mode: 'managed',
    type,
    name: `n${index}`,
    expressions: { input: { references: [`${type}.n${upstreamOf(index)}.output`] } },
  }));
  return planOf(entries, { configuration: { root_module: { resources } } });
}

/** Each takes a size. The benchmark runs it at that size and at a tenth. */
export const SCALING = {
  'secrets among as many changes': [
    5000,
    (size) =>
      planOf(
        times(size, (i) =>
          entryOf({
            type: 'aws_ssm_parameter',
            name: `n${i}`,
            secret: 'value',
            before: { value: `bench-${hex(i, 32)}`, description: 'old' },
            after: { value: `bench-${hex(i, 32)}`, description: `holds bench-${hex(size - 1 - i, 32)}` },
          }),
        ),
      ),
  ],
  'elements of a list, reordered': [
    10_000,
    (size) =>
      single(
        'terraform_data',
        { input: times(size, (i) => hex(i, 12)) },
        { input: times(size, (i) => hex(i, 12)).sort() },
      ),
  ],
  'elements of a set, reordered': [
    10_000,
    (size) =>
      single(
        'aws_iam_openid_connect_provider',
        { thumbprint_list: times(size, (i) => hex(i, 12)) },
        { thumbprint_list: times(size, (i) => hex(i, 12)).sort() },
      ),
  ],
  'bytes of text, every line changed': [
    5_000_000,
    (size) =>
      single(
        'terraform_data',
        ...['old', 'new'].map((word) => ({ input: times(size / 50, (i) => `echo ${word} ${hex(i, 40)}`).join('\n') })),
      ),
  ],
  'statements in a policy': [
    2000,
    (size) => {
      const statements = (last) =>
        times(size, (i) => grant(`bucket-${i}`, ['s3:GetObject', i % 10 === 0 ? last : 's3:ListBucket']));
      return single(
        'aws_iam_policy',
        { policy: policy(statements('s3:PutObject')) },
        { policy: policy(statements('s3:DeleteObject').reverse()) },
      );
    },
  ],
  'dependants of one cause': [5000, (size) => dependants(size, () => 0)],
  'dependants in one chain': [5000, (size) => dependants(size, (index) => Math.max(index - 1, 0))],
  'resources in a reference cycle': [5000, (size) => dependants(size, (index) => (index + 1) % size)],
  resources: [20_000, (size) => stack(size, 0.05)],
};
