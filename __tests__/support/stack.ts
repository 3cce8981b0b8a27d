// A plan with its source, for what no recorded case shows. The plan's `configuration` is made from the source.
import { evaluate } from '../../src/hcl/evaluation.js';
import { toPlanValue } from '../../src/hcl/index.js';
import { parseHcl } from '../../src/hcl/parse.js';
import { referencesIn } from '../../src/hcl/references.js';
import { formatStep } from '../../src/value/traversal.js';
import { UNKNOWN as SYMBOL } from '../../src/value/value.js';
import { planWith } from './plans.js';

/** Stands for "(known after apply)" in the values of `planned`. */
export const UNKNOWN = Symbol('unknown');

const META = ['count', 'for_each', 'depends_on', 'provider', 'providers', 'source', 'alias'];
const ACTIONS = { replace: ['delete', 'create'] };

const mapValues = (object, change) =>
  Object.fromEntries(Object.entries(object).map(([key, value]) => [key, change(value)]));
const isContainer = (value) => typeof value === 'object' && value !== null;
const mapMembers = (value, change) => (Array.isArray(value) ? value.map(change) : mapValues(value, change));
const known = (value) => (isContainer(value) ? mapMembers(value, known) : value === UNKNOWN ? undefined : value);
const unknownMask = (value) => (isContainer(value) ? mapMembers(value, unknownMask) : value === UNKNOWN);

function identityOf(address) {
  const [, module, data, type, name, index] =
    /^(?:((?:module\.[^.]+\.)*module\.[^.]+)\.)?(data\.)?(\w+)\.([\w-]+)(?:\[(.+)\])?$/.exec(address);
  return {
    address,
    module_address: module,
    mode: data ? 'data' : 'managed',
    type,
    name,
    index: index && JSON.parse(index),
  };
}

/** An entry of a plan. `rest` goes into its `change`. */
export function planned(action, address, before, after, rest = {}) {
  const change = {
    actions: ACTIONS[action] ?? [action],
    before,
    after: known(after),
    after_unknown: unknownMask(after),
    ...rest,
  };
  return { ...identityOf(address), change };
}

export const lateRead = (address, after) => ({
  ...planned('read', address, null, after),
  action_reason: 'read_because_dependency_pending',
});

function recordOf(expression) {
  const paths = referencesIn(expression);
  if (paths.length === 0) {
    const { value } = toPlanValue(evaluate(expression, () => undefined));
    return value === SYMBOL || JSON.stringify(expression).includes('"call"') ? {} : { constant_value: value };
  }
  const shortest = (path) => (path[0] === 'data' ? 3 : 2);
  const prefixes = (path) =>
    path.map((_, cut) => path.slice(0, path.length - cut)).filter((own) => own.length >= shortest(path));
  return {
    references: paths.flatMap(prefixes).map((path) => path.map((step, i) => formatStep(step, i === 0)).join('')),
  };
}

function expressionsOf({ attributes, blocks }, isTop = true) {
  const expressions = {};
  for (const [name, { expression }] of attributes)
    if (!isTop || !META.includes(name)) expressions[name] = recordOf(expression);
  for (const { type, body } of blocks) {
    if (type !== 'dynamic' && type !== 'lifecycle')
      expressions[type] = [...(expressions[type] ?? []), expressionsOf(body, false)];
  }
  return expressions;
}

function repeatable({ body }) {
  const meta = (name) => body.attributes.get(name)?.expression;
  const [count, forEach] = [meta('count'), meta('for_each')].map((expression) => expression && recordOf(expression));
  const dependsOn = meta('depends_on') && recordOf(meta('depends_on')).references;
  return {
    expressions: expressionsOf(body),
    count_expression: count,
    for_each_expression: forEach,
    depends_on: dependsOn,
  };
}

function moduleOf(files, folder) {
  const { blocks } = parseHcl(files[`${folder}main.tf`]).body;
  const of = (...types) => blocks.filter(({ type }) => types.includes(type));
  const byLabel = (type, describe) => Object.fromEntries(of(type).map((block) => [block.labels[0], describe(block)]));
  const constant = ({ body }, name) =>
    body.attributes.has(name) ? recordOf(body.attributes.get(name).expression).constant_value : undefined;
  const providerKey = ({ labels, body }) =>
    body.attributes.has('provider')
      ? referencesIn(body.attributes.get('provider').expression)[0].join('.')
      : labels[0].split('_')[0];
  const providers = of('provider').map((block) => {
    const [[name], alias] = [block.labels, constant(block, 'alias')];
    return [alias ? `${name}.${alias}` : name, { name, alias, expressions: expressionsOf(block.body) }];
  });
  return {
    providers: Object.fromEntries(providers),
    resources: of('resource', 'data').map((block) => ({
      mode: block.type === 'data' ? 'data' : 'managed',
      type: block.labels[0],
      name: block.labels[1],
      provider_config_key: providerKey(block),
      ...repeatable(block),
    })),
    variables: byLabel('variable', (block) => ({
      default: constant(block, 'default'),
      sensitive: constant(block, 'sensitive'),
    })),
    outputs: byLabel('output', (block) => ({
      expression: recordOf(block.body.attributes.get('value').expression),
      sensitive: constant(block, 'sensitive'),
    })),
    module_calls: byLabel('module', (block) => {
      const source = constant(block, 'source');
      return { source, ...repeatable(block), module: moduleOf(files, `${folder}${source.slice(2)}/`) };
    }),
  };
}

/** `source` is the root's main.tf, or files by path. `state` holds the values of root objects that do not change. */
export function stackOf(source, changes, { state = {}, variables = {}, ...rest } = {}) {
  const files = typeof source === 'string' ? { 'main.tf': source } : source;
  const { providers, ...root } = moduleOf(files, '');
  const resources = Object.entries(state).map(([address, { marks, ...values }]) => ({
    ...identityOf(address),
    values,
    sensitive_values: marks,
  }));
  const plan = planWith(changes, {
    variables: mapValues(variables, (value) => ({ value })),
    prior_state: { values: { root_module: { resources } } },
    configuration: { provider_config: providers, root_module: root },
    ...rest,
  });
  return { plan, files };
}
