import { InputError } from '../errors.js';
import { at, type Fields, isEmpty, isFields, isUnset, textOf, type Value } from '../value/value.js';
import type { RawPlan } from './raw.js';

// Plans reach 500 MB, so their shape is checked in place instead of being copied through a schema library.
/** Returns the path below the value at which the shape is wrong. */
type Shape = (value: Value) => string | undefined;

const is =
  (test: (value: Value) => boolean): Shape =>
  (value) =>
    test(value) ? undefined : '';
const text = is((value) => typeof value === 'string');
const flag = is((value) => typeof value === 'boolean');
const optional =
  (shape: Shape): Shape =>
  (value) =>
    isUnset(value) ? undefined : shape(value);

const listOf =
  (shape: Shape): Shape =>
  (value) => {
    if (!Array.isArray(value)) return '';
    const index = value.findIndex((item) => shape(item) !== undefined);
    return index < 0 ? undefined : `[${index}]${shape(value[index])}`;
  };

/** Keys are the user's text, so the path does not name them. */
const mapOf =
  (shape: Shape): Shape =>
  (value) => {
    if (!isFields(value)) return '';
    const wrong = Object.values(value).find((item) => shape(item) !== undefined);
    return wrong === undefined ? undefined : `.*${shape(wrong)}`;
  };

function object(members: Record<string, Shape>): Shape {
  const entries = Object.entries(members).map(([key, shape]) => ({ key, shape }));
  return (value) => {
    if (!isFields(value)) return '';
    for (const { key, shape } of entries) {
      const wrong = shape(value[key]);
      if (wrong !== undefined) return `.${key}${wrong}`;
    }
    return undefined;
  };
}

const anyObject = object({});
const optionalText = optional(text);
const actions = is((value) => Array.isArray(value) && value.every((word) => typeof word === 'string'));
const attributePath = is((value) => Array.isArray(value) && typeof (value[0] ?? '') === 'string');
const instanceKey = optional(is((value) => textOf(value) !== undefined));
const resource = { address: text, mode: optionalText, type: text, name: optionalText, index: instanceKey };

const resourceChange = object({
  ...resource,
  module_address: optionalText,
  previous_address: optionalText,
  deposed: optionalText,
  action_reason: optionalText,
  change: object({
    actions,
    before: optional(anyObject),
    after: optional(anyObject),
    replace_paths: optional(listOf(attributePath)),
  }),
});

const stateModule: Shape = object({
  address: optionalText,
  resources: optional(listOf(object(resource))),
  child_modules: optional(listOf((value) => stateModule(value))),
});

const configModule: Shape = object({
  resources: optional(
    listOf(object({ mode: optionalText, type: text, name: text, provider_config_key: optionalText })),
  ),
  outputs: optional(mapOf(anyObject)),
  variables: optional(mapOf(anyObject)),
  module_calls: optional(mapOf(object({ source: optionalText, module: optional((value) => configModule(value)) }))),
});

const checkInstance = object({
  address: optional(object({ to_display: optionalText })),
  problems: optional(listOf(object({ message: optionalText }))),
});
const trigger = object({ triggering_resource_address: optionalText, action_trigger_event: optionalText });

const plan = object({
  format_version: text,
  terraform_version: optionalText,
  variables: optional(mapOf(anyObject)),
  resource_changes: optional(listOf(resourceChange)),
  resource_drift: optional(listOf(resourceChange)),
  output_changes: optional(mapOf(object({ actions }))),
  deferred_changes: optional(listOf(object({ reason: optionalText, resource_change: resourceChange }))),
  action_invocations: optional(listOf(object({ address: text, lifecycle_action_trigger: optional(trigger) }))),
  prior_state: optional(
    object({ values: optional(object({ root_module: optional(stateModule), outputs: optional(mapOf(anyObject)) })) }),
  ),
  configuration: optional(object({ provider_config: optional(mapOf(anyObject)), root_module: optional(configModule) })),
  checks: optional(
    listOf(object({ address: object({ to_display: text }), instances: optional(listOf(checkInstance)) })),
  ),
  condition_results: optional(listOf(object({ address: text, error_message: optionalText }))),
  errored: optional(flag),
  complete: optional(flag),
});

export function validatePlan(raw: RawPlan, place: string): void {
  const wrong = plan(raw as Value) ?? missingList(raw as Fields);
  if (wrong === undefined) return;
  throw new InputError(
    `${place}: the plan is damaged: ${wrong.slice(1)} is missing or of the wrong kind. Use unedited output of "show -json".`,
  );
}

/** Terraform leaves an empty list out, so one that was lost shows only in the rest of the plan. */
function missingList(raw: Fields): string | undefined {
  const planned = (...path: string[]): boolean => !isEmpty(at(raw.planned_values, path));
  const isMisnamed = ([key, list]: [string, Value]): boolean =>
    key !== 'resource_changes' && key !== 'resource_drift' && at(list, [0, 'change', 'actions']) !== undefined;
  if (Object.entries(raw).some(isMisnamed)) {
    if (!raw.resource_changes) return '.resource_changes';
    if (!raw.resource_drift) return '.resource_drift';
  }
  if (!isEmpty(raw.resource_changes)) return undefined;
  if (planned('root_module', 'resources') || planned('root_module', 'child_modules') || claimsUnlistedChanges(raw))
    return '.resource_changes';
  return planned('outputs') && isEmpty(raw.output_changes) ? '.output_changes' : undefined;
}

function claimsUnlistedChanges(raw: Fields): boolean {
  const lists = [raw.resource_changes, raw.resource_drift, raw.output_changes, raw.action_invocations, raw.checks];
  return raw.applyable === true && raw.complete !== false && lists.every((list) => !list) && !raw.prior_state;
}
