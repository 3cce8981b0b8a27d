// The parts of the benchmark's plans. The same arguments always give the same bytes.
import { createHash } from 'node:crypto';

const PROVIDER = 'registry.terraform.io/hashicorp/aws';
export const hex = (seed, length) => createHash('sha256').update(String(seed)).digest('hex').slice(0, length);
export const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));
export const arn = (service, name) => `arn:aws:${service}:us-east-1:123456789012:${name}`;
export const policy = (statements) => JSON.stringify({ Version: '2012-10-17', Statement: statements });
export const grant = (name, actions) => ({
  Effect: 'Allow',
  Action: actions,
  Resource: [arn('s3', name), arn('s3', `${name}/*`)],
});

function marksOf(value, secret) {
  if (Array.isArray(value)) return value.map((item) => marksOf(item));
  if (typeof value !== 'object' || value === null) return false;
  const nested = Object.entries(value).filter(([, inner]) => typeof inner === 'object' && inner !== null);
  return {
    ...Object.fromEntries(nested.map(([key, inner]) => [key, marksOf(inner)])),
    ...(secret && { [secret]: true }),
  };
}

export function entryOf({ module, type, name, before, after, actions = ['update'], secret, unknown = {}, forces }) {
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

export function planOf(entries, { drift = [], configuration = { root_module: {} } } = {}) {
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
