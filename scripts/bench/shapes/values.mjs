// Large values: documents, long texts and lists, and secrets in them.
import { stringify as yaml } from 'yaml';
import { entry, grant, hex, mapOf, onePlan, policy, times, unchanged } from '../plans.mjs';

/** `valuesOf` takes a resource's index and a version. Without an old version, the resources are created. */
const many =
  (block, valuesOf, [old, fresh] = ['1.0', '1.1'], options = {}) =>
  (size) =>
    onePlan(
      times(size, (index) => {
        const after = valuesOf(index, fresh);
        const before = old === fresh ? after : old && valuesOf(index, old);
        return entry(block, before, after, { index, ...options });
      }),
    );
const single = (block, valuesOf) => (size) => many(block, (_, version) => valuesOf(size, version))(1);

const workload = (release, part, version) => ({
  image: { repository: `images.example.com/${release}/${part}`, tag: part === 0 ? `v${version}` : 'v1' },
  existingSecret: `workload-${part}`,
  resources: { requests: { cpu: '250m', memory: '256Mi' } },
  tolerations: [{ key: 'pool', operator: 'Equal', value: 'batch' }],
  env: times(3, (index) => ({ name: `OPTION_${index}`, value: `${part}-${index}` })),
});
const helmRelease = (index, version) => ({
  name: `release-${index}`,
  values: [yaml(mapOf(150, (part) => workload(index, part, version)))],
});

const schemaOf = (depth, path) =>
  depth === 0
    ? { type: 'string', description: `Names the secret that holds the key for ${path}.` }
    : { type: 'object', properties: mapOf(3, (index) => schemaOf(depth - 1, `${path}.${index}`)) };
const definition = (index, version) => ({
  kind: 'CustomResourceDefinition',
  metadata: { name: `kind${index}.example.com`, labels: { version: `v${version}` } },
  spec: { versions: [{ name: 'v1', schema: schemaOf(6, index) }] },
});
const manifest = (index, version) => ({ manifest: definition(index, version), object: definition(index, version) });
function manifestText(index, version) {
  const text = yaml(definition(index, version));
  return { yaml_body: text, yaml_body_parsed: text };
}

const panel = (board, id, version) => ({
  id,
  title: `Panel ${id}`,
  datasource: { type: 'prometheus', uid: `metrics-${version}` },
  gridPos: { x: 0, y: id * 6, w: 24, h: 6 },
  targets: times(3, (index) => ({
    key: hex([board, id, index], 20),
    expr: `rate(errors_total{board="${board}",shard="${index}"}[1m])`,
  })),
});
const dashboard = (index, version) => ({
  config_json: JSON.stringify({ panels: times(150, (id) => panel(index, id, version)) }),
});

const password = (index, version) => `made-up-${hex([index, version], 24)}`;
const passwords = (size, secretOf = (index) => password(index, '1.1')) =>
  times(size, (index) =>
    unchanged('random_password.this', { result: secretOf(index) }, { index, secrets: ['result'] }),
  );
const edited = (block, valuesOf, index) => entry(block, valuesOf('1.0'), valuesOf('1.1'), { index });

function bootScripts(size) {
  const script = (index) => (version) => ({
    user_data: [
      ...times(300, (step) => `logger "host ${index}, step ${step}"`),
      `enrol ${password(index, version)}`,
    ].join('\n'),
  });
  return onePlan([...passwords(size), ...times(size, (index) => edited('aws_instance.this', script(index), index))]);
}

function passwordFile(size) {
  const file = (version) => ({
    content: times(size, (index) => `user${index} ${password(index, version)}`).join('\n'),
  });
  return onePlan([...passwords(size), edited('local_file.users', file)]);
}

/** A new first command shifts all the others. */
function commandList(size) {
  const document = (version) => ({
    commands: [
      ...(version === '1.0' ? [] : ['yum update']),
      ...times(size, (index) => `enrol host${index} --code ${password(index, version)}`),
    ],
  });
  return onePlan([...passwords(size), edited('example_runbook.this', document)]);
}

function secretsThatStartAlike(size) {
  const secret = (index) => times(1 + (index % 100), (part) => `arn:aws:s3:::private-${index}-${part}`).join();
  const grants = (index) => (version) => ({
    policy: policy(times(version === '1.0' ? 10 : 11, (part) => grant(`public-${index}-${part}`, ['s3:GetObject']))),
  });
  return onePlan([
    ...passwords(size, secret),
    ...times(size, (index) => edited('aws_iam_policy.this', grants(index), index)),
  ]);
}

const reordered = (size, version) => times(size, (index) => hex(index, 12))[version === '1.0' ? 'sort' : 'reverse']();
const statements = (size, version) =>
  times(size, (index) =>
    grant(`bucket-${index}`, [index % 10 === 0 && version === '1.1' ? 's3:PutObject' : 's3:GetObject']),
  );
const minified = (size, version) =>
  times(size, (index) => `var f${index}=e=>({token:e.key,at:"https://h${index}.example.com:443/${version}"})`).join(
    ';',
  );
const base64 = (size, version) =>
  Buffer.from(times(size / 85, (index) => hex([index, version], 64)).join('')).toString('base64');

export const VALUE_SHAPES = [
  ['helm', 100, 'Helm releases, each with an edit in 50 kB of YAML', many('helm_release.this', helmRelease)],
  ['helm-unchanged', 100, 'such releases, unchanged', many('helm_release.this', helmRelease, ['1.0', '1.0'])],
  ['grafana', 100, 'dashboards of 150 panels, each panel edited', many('grafana_dashboard.this', dashboard)],
  [
    'kubectl',
    20,
    'large manifests as sensitive YAML',
    many('kubectl_manifest.this', manifestText, undefined, { secrets: ['yaml_body'] }),
  ],
  ['manifests', 20, 'large manifests as nested objects', many('kubernetes_manifest.this', manifest)],
  ['new-manifests', 20, 'such manifests, created', many('kubernetes_manifest.this', manifest, [null, '1.1'])],
  [
    'list',
    10_000,
    'elements of a list, reordered',
    single('terraform_data.this', (size, version) => ({ input: reordered(size, version) })),
  ],
  [
    'statements',
    2000,
    'statements in one policy',
    single('aws_iam_policy.this', (size, version) => ({ policy: policy(statements(size, version)) })),
  ],
  [
    'text',
    100_000,
    'lines of text, each one edited',
    single('local_file.this', (size, version) => ({
      content: times(size, (index) => `echo ${version} ${hex(index, 40)}`).join('\n'),
    })),
  ],
  [
    'minified',
    20_000,
    'functions on one line of JavaScript',
    single('cloudflare_workers_script.this', (size, version) => ({ content: minified(size, version) })),
  ],
  [
    'base64',
    5_000_000,
    'characters of base64',
    single('aws_s3_object.this', (size, version) => ({ content_base64: base64(size, version) })),
  ],
  ['boot-scripts', 500, 'scripts of 300 lines, each with a rotated secret', bootScripts],
  ['password-file', 5000, 'rotated secrets in one text', passwordFile],
  ['commands', 5000, 'commands that shift in one list, each with a rotated secret', commandList],
  ['alike-secrets', 2000, 'secrets that start like the policies beside them', secretsThatStartAlike],
];
