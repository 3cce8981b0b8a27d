import type { Fields, Pair, Path, Value } from '../value/value.js';
import type { Configuration } from './configuration.js';
import type { PlanLabel } from './input.js';
import type { RawPlan } from './raw.js';

export interface Plan extends PlanLabel {
  readonly status: 'complete' | 'incomplete' | 'errored';
  /** Why the plan is not complete. */
  readonly statusReason?: string;
  /** False before Terraform 0.15.2, whose plans do not say what is secret. */
  readonly marksSecrets: boolean;
  /** It has an entry for each instance that the configuration asks for, unlike a destroy or a refresh-only plan. */
  readonly listsEveryInstance: boolean;
  /** Everything but plain no-ops. */
  readonly changes: Change[];
  readonly drift: Change[];
  /** Changed outputs, each shaped like a resource of type `output` with one attribute, `value`. */
  readonly outputs: Change[];
  readonly deferred: Change[];
  readonly actions: ProviderAction[];
  readonly checks: FailedCheck[];
  readonly configuration: Configuration;
  /** The values of the root module's variables. */
  readonly variables: Fields;
}

/** A plan with the JSON that it came from. That is large, so nothing keeps it once the plan is judged. */
export interface ReadPlan {
  readonly plan: Plan;
  readonly raw: RawPlan;
}

export interface Resource {
  readonly address: string;
  /** The module instance's address; empty at the root. */
  readonly module: string;
  readonly mode: string;
  readonly type: string;
  readonly name: string;
  readonly index?: string | number;
}

export interface StateResource extends Resource {
  readonly values: Value;
  readonly marks: Value;
  readonly isDeposed: boolean;
}

/** `after` holds UNKNOWN wherever the plan says "known after apply". */
export interface Change extends Resource, Pair {
  readonly action: string;
  readonly createsFirst: boolean;
  readonly reason?: string;
  readonly deposed?: string;
  readonly previousAddress?: string;
  readonly importing?: Value;
  readonly replacePaths: Path[];
  readonly beforeMarks: Value;
  readonly afterMarks: Value;
  /** The entry has a field that plansift does not know, or its identity changes. */
  readonly isUnfamiliar: boolean;
}

export interface ProviderAction {
  readonly address: string;
  readonly triggeredBy?: string;
  readonly event?: string;
  readonly config: Value;
  readonly marks: Value;
}

export interface FailedCheck {
  readonly address: string;
  readonly messages: string[];
}

export type Section = 'changes' | 'drift';
