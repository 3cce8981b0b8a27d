// The parts of the `show -json` format that plansift reads. A plan is checked against this shape and then used as it is.
import type { Path } from '../value/value.js';
import {
  anyObject,
  anything,
  type Checked,
  flag,
  instanceKey,
  listOf,
  mapOf,
  type ObjectOf,
  object,
  optional,
  passing,
  type Shape,
  text,
} from './shape.js';

const optionalText = optional(text);
const optionalFlag = optional(flag);
const attributePath = passing<Path>((path) => Array.isArray(path) && typeof (path[0] ?? '') === 'string');

const resource = {
  address: text,
  mode: optionalText,
  type: text,
  name: optionalText,
  index: optional(instanceKey),
};

const change = {
  actions: listOf(text),
  before: anything,
  after: anything,
  after_unknown: anything,
  before_sensitive: anything,
  after_sensitive: anything,
  replace_paths: optional(listOf(attributePath)),
  importing: optional(anyObject),
  before_identity: anything,
  after_identity: anything,
};

const resourceChange = object({
  ...resource,
  module_address: optionalText,
  previous_address: optionalText,
  deposed: optionalText,
  action_reason: optionalText,
  change: object({ ...change, before: optional(anyObject), after: optional(anyObject) }),
});

const action = object({
  address: text,
  config_values: anything,
  config_sensitive: anything,
  config_unknown: anything,
  lifecycle_action_trigger: optional(
    object({ triggering_resource_address: optionalText, action_trigger_event: optionalText }),
  ),
});

const checkInstance = object({
  address: optional(object({ to_display: optionalText })),
  status: optionalText,
  problems: optional(listOf(object({ message: optionalText }))),
});

const check = object({
  address: object({ kind: optionalText, to_display: text }),
  status: optionalText,
  instances: optional(listOf(checkInstance)),
});

const conditionResult = object({
  address: text,
  result: optionalFlag,
  unknown: optionalFlag,
  error_message: optionalText,
});

const stateResource = object({
  ...resource,
  values: anything,
  sensitive_values: anything,
  deposed_key: optionalText,
});
const stateOutput = object({ sensitive: optionalFlag, value: anything });
const stateModule: Shape<RawStateModule> = object({
  address: optionalText,
  resources: optional(listOf(stateResource)),
  child_modules: optional(listOf<RawStateModule>((module) => stateModule(module))),
});

const configBlock = {
  expressions: optional(anyObject),
  count_expression: anything,
  for_each_expression: anything,
  depends_on: optional(listOf(text)),
};
const configResource = object({
  ...configBlock,
  mode: text,
  type: text,
  name: text,
  provider_config_key: optionalText,
});
const configOutput = object({
  expression: anything,
  sensitive: optionalFlag,
  depends_on: optional(listOf(text)),
});
const configVariable = object({ default: anything, sensitive: optionalFlag, ephemeral: optionalFlag });
const configProvider = object({ name: optionalText, full_name: optionalText, expressions: optional(anyObject) });
const configModule: Shape<ConfigModule> = object({
  resources: optional(listOf(configResource)),
  outputs: optional(mapOf(configOutput)),
  variables: optional(mapOf(configVariable)),
  module_calls: optional(
    mapOf(
      object({
        ...configBlock,
        source: optionalText,
        module: optional<ConfigModule>((module) => configModule(module)),
      }),
    ),
  ),
});
const configuration = object({ provider_config: optional(mapOf(configProvider)), root_module: optional(configModule) });

export const planShape = object({
  format_version: text,
  terraform_version: optionalText,
  timestamp: optionalText,
  variables: optional(mapOf(object({ value: anything }))),
  resource_changes: optional(listOf(resourceChange)),
  resource_drift: optional(listOf(resourceChange)),
  output_changes: optional(mapOf(object(change))),
  deferred_changes: optional(listOf(object({ reason: optionalText, resource_change: resourceChange }))),
  action_invocations: optional(listOf(action)),
  deferred_action_invocations: optional(listOf(anything)),
  prior_state: optional(
    object({ values: optional(object({ root_module: optional(stateModule), outputs: optional(mapOf(stateOutput)) })) }),
  ),
  configuration: optional(configuration),
  checks: optional(listOf(check)),
  condition_results: optional(listOf(conditionResult)),
  errored: optionalFlag,
  complete: optionalFlag,
});

export type RawPlan = Partial<Checked<typeof planShape>>;
export type RawResourceChange = Checked<typeof resourceChange>;
export type RawResource = Pick<RawResourceChange, keyof typeof resource>;
export type RawChange = ObjectOf<typeof change>;
/** A resource or a module call: whatever has arguments and may be repeated. */
export type ConfigBlock = ObjectOf<typeof configBlock>;
export type ConfigResource = Checked<typeof configResource>;
export type ConfigOutput = Checked<typeof configOutput>;
export type ConfigVariable = Checked<typeof configVariable>;
export type ConfigProvider = Checked<typeof configProvider>;

// TypeScript cannot infer a type that holds itself, so these three are written out.
export interface RawStateModule {
  readonly address?: string;
  readonly resources?: readonly Checked<typeof stateResource>[];
  readonly child_modules?: readonly RawStateModule[];
}

export interface ConfigModule {
  readonly resources?: readonly ConfigResource[];
  readonly outputs?: Readonly<Record<string, ConfigOutput>>;
  readonly variables?: Readonly<Record<string, ConfigVariable>>;
  readonly module_calls?: Readonly<Record<string, ConfigCall>>;
}

export interface ConfigCall extends ConfigBlock {
  readonly source?: string;
  readonly module?: ConfigModule;
}
