// Gathers every secret of a plan by value, because Terraform's marks do not survive a trip through a provider.
import { named, referencesIn } from '../plan/configuration.js';
import { anyMarked } from '../plan/masks.js';
import type { ReadPlan, StateResource } from '../plan/plan.js';
import type { ConfigModule, RawChange, RawPlan, RawResource } from '../plan/raw.js';
import { stateModules } from '../plan/state.js';
import { parsePath } from '../value/traversal.js';
import { child, equal, type Fields, isFields, mapFields, type Value } from '../value/value.js';
import type { KnownSecrets } from './copies/known-secrets.js';
import { marksCarriedOver } from './facing.js';
import { type Naming, namingOfMember, namingOfName, namingsOfElements, stronger } from './naming.js';
import type { FindNotSecret, NotSecretPaths } from './not-secret.js';

export interface PlanToCollect extends ReadPlan {
  /** What data sources gave at the last apply. Values that are worked out from the source may quote them. */
  lastReads?: ReadonlyMap<string, StateResource>;
}

export function collectSecrets(
  { plan, raw, lastReads }: PlanToCollect,
  known: KnownSecrets,
  findNotSecret: FindNotSecret,
): void {
  const notSecretIn = (change: RawResource): NotSecretPaths | undefined =>
    findNotSecret({ planName: plan.name, change });
  const collector = new Collector(known, notSecretIn);
  collector.addResources(raw);
  collector.addOutputs(raw);
  collector.addState(raw);
  collector.addConfiguration(raw);
  for (const read of lastReads?.values() ?? []) collector.addObject(read, read.values, read.marks);
}

class Collector {
  constructor(
    private readonly known: KnownSecrets,
    private readonly notSecretIn: (resource: RawResource) => NotSecretPaths | undefined,
  ) {}

  addResources(raw: RawPlan): void {
    const deferred = (raw.deferred_changes ?? []).map((item) => item.resource_change);
    for (const entries of [raw.resource_changes, raw.resource_drift, deferred]) {
      for (const entry of entries ?? []) this.addChange(entry, entry.change);
    }
    for (const { address, config_values: values, config_sensitive: marks } of raw.action_invocations ?? []) {
      this.addObject({ address, type: 'action' }, values, marks);
    }
  }

  addObject(resource: RawResource, values: Value, marks: Value): void {
    this.addMarked(values, marks, namingOfType(resource));
    this.known.addGuesses(values, this.notSecretIn(resource));
  }

  addOutputs(raw: RawPlan): void {
    for (const [name, output] of Object.entries(raw.output_changes ?? {})) {
      const notSecret = this.notSecretIn({ address: `output.${name}`, type: 'output' });
      for (const value of [output.before, output.after]) {
        if (output.before_sensitive === true || output.after_sensitive === true) this.known.addDeclared(value);
        for (const marks of [output.before_sensitive, output.after_sensitive]) this.addMarked(value, marks, 'other');
        this.known.addGuesses({ name, value }, notSecret);
      }
    }
    for (const { value, sensitive } of Object.values(raw.prior_state?.values?.outputs ?? {})) {
      if (sensitive) this.known.addDeclared(value);
    }
  }

  addState(raw: RawPlan): void {
    // In a whole plan, each managed object was just searched as the `before` of its entry. Marks are cheap to read again.
    const wasSeen = raw.complete === true && Boolean(raw.resource_changes?.length);
    for (const module of stateModules(raw)) {
      for (const resource of module.resources ?? []) {
        const { mode, values, sensitive_values: marks } = resource;
        if (wasSeen && mode === 'managed') this.addMarked(values, marks, namingOfType(resource));
        else this.addObject(resource, values, marks);
      }
    }
  }

  addConfiguration({ variables, configuration }: RawPlan): void {
    const values = mapFields((variables ?? {}) as Fields, (variable) => child(variable, 'value'));
    this.known.addGuesses(values);
    for (const { expressions } of Object.values(configuration?.provider_config ?? {}))
      this.known.addGuesses(constantsOf(expressions));
    if (configuration?.root_module) this.addVariables(configuration.root_module, (name) => [child(values, name)]);
  }

  /** A value that is marked on either side is secret on both. */
  private addChange(resource: RawResource, change: RawChange): void {
    const { before, after, before_sensitive: beforeMarks, after_sensitive: afterMarks } = change;
    const isUnchanged = change.actions[0] === 'no-op' && before;
    this.addObject(resource, before, beforeMarks);
    if (!isUnchanged) this.addObject(resource, after, afterMarks);
    if (equal(beforeMarks, afterMarks)) return;
    this.addMarked(before, marksCarriedOver(afterMarks, after, before, beforeMarks), namingOfType(resource));
    if (!isUnchanged)
      this.addMarked(after, marksCarriedOver(beforeMarks, before, after, afterMarks), namingOfType(resource));
  }

  private addMarked(value: Value, marks: Value, naming: Naming): void {
    if (marks === true) {
      this.known.addMarked(value, naming);
    } else if (Array.isArray(value) && Array.isArray(marks)) {
      if (!anyMarked(marks)) return;
      for (const [index, inner] of namingsOfElements(value, naming).entries())
        this.addMarked(value[index], marks[index], inner);
    } else if (isFields(value) && isFields(marks)) {
      for (const key in marks) {
        if (!anyMarked(marks[key])) continue;
        const inner = namingOfMember(value, key, naming);
        const isPassword = naming === 'password' && marks[key] === true;
        this.addMarked(child(value, key), marks[key], isPassword ? stronger(inner, naming) : inner);
      }
    }
  }

  /** `valuesOf` gives what a variable of this module may hold, as far as the plan says. */
  private addVariables(module: ConfigModule, valuesOf: (variable: string) => Value[]): void {
    const withDefault = (name: string): Value[] => [...valuesOf(name), named(module.variables, name)?.default];
    for (const [name, { sensitive, ephemeral }] of Object.entries(module.variables ?? {})) {
      if (sensitive || ephemeral) this.known.addDeclaredVariable(withDefault(name));
    }
    for (const { module: inner, expressions } of Object.values(module.module_calls ?? {})) {
      if (!inner) continue;
      this.addVariables(inner, (name) => {
        const argument = child(expressions, name);
        const [only, ...others] = referencesIn(argument);
        const passedOn = only?.startsWith('var.') && others.length === 0 ? withDefault(String(parsePath(only)[1])) : [];
        return [child(argument, 'constant_value'), ...passedOn];
      });
    }
  }
}

/** What a `random_password` marks is a password, although the attribute is called `result`. */
function namingOfType({ type }: RawResource): Naming {
  return namingOfName(type) === 'password' ? 'password' : 'other';
}

function constantsOf(node: Value): Value {
  if (Array.isArray(node)) return node.map(constantsOf);
  if (!isFields(node) || 'references' in node) return undefined;
  return 'constant_value' in node ? node.constant_value : mapFields(node, constantsOf);
}
