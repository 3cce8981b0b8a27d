// A plan of many AWS services.
import { arn, entryOf, grant, hex, planOf, policy, times } from './plans.mjs';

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

/** What the larger resources report besides. */
const details = (name) => ({
  endpoint: `https://${name}.us-east-1.example.com/123456789012/${hex(name, 16)}`,
  availability_zone: 'us-east-1a',
  monitoring: false,
  metadata_options: [{ http_endpoint: 'enabled', http_put_response_hop_limit: 2 }],
});

/** In the usual mix, a sixth of the changes create something small, an eighth delete it, and one in forty replaces. */
function inUsualMix(resource, service) {
  const { type, before, after, actions } = resource;
  const [, wanted, stored] = KINDS.find(([kind]) => kind === type);
  const isSmall = stored('') === null;
  const { arn: own, id, name, region, tags } = after;
  const resized = (side) =>
    side && (isSmall ? { arn: own, id, name, region, tags, ...wanted(name) } : { ...side, ...details(name) });
  const usual = { ...resource, before: resized(before), after: resized(after) };
  const deleted = { ...usual, before: usual.after, after: null, actions: ['delete'], forces: undefined };
  if (actions[0] === 'create') return service % 3 === 2 ? deleted : usual;
  if (!resource.forces) return usual;
  const created = { ...usual, before: null, actions: ['create'], forces: undefined };
  return [usual, created, deleted, deleted][service % 4];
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

/**
 * Ten resources to a module. As many again as change have `tags: null -> {}` drift. In the `heavy` mix, a fifth of the
 * changes create something with 17 attributes, and a tenth replace.
 */
export function stack(size, changedShare, mix = 'usual') {
  const draw = (index) => Number.parseInt(hex(`draw ${index}`, 8), 16) / 2 ** 32;
  const resources = times(size, (index) => {
    const resource = resourceAt(index, draw(index) < changedShare);
    return mix === 'heavy' ? resource : inUsualMix(resource, Math.floor(index / KINDS.length));
  });
  const drifted = resources.filter((_, index) => draw(index) >= changedShare && draw(index) < 2 * changedShare);
  const drift = drifted.map((resource) =>
    entryOf({
      ...resource,
      actions: ['update'],
      before: { ...resource.before, tags: null },
      after: { ...resource.before, tags: {} },
    }),
  );
  // Some of the changes to a firewall or a function's memory undo one that was made by hand.
  const reverted = resources.filter(
    ({ type, actions }, index) =>
      mix !== 'heavy' && actions[0] === 'update' && /security_group|lambda/.test(type) && draw(-index) < 0.4,
  );
  drift.push(...reverted.map((resource) => entryOf({ ...resource, before: resource.after, after: resource.before })));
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
