// Gathers every secret of a plan by value, because Terraform's marks do not survive a trip through a provider.
import { named, referencesIn } from '../plan/configuration.js';
import { anyMarked } from '../plan/masks.js';
import type { ConfigModule, RawChange, RawPlan } from '../plan/raw.js';
import { stateModules } from '../plan/state.js';
import { parseJsonDocument } from '../value/json.js';
import { parsePath } from '../value/traversal.js';
import { child, digitsOf, type Fields, isContainer, isFields, mapFields, type Value } from '../value/value.js';
import { isCommonplace, isLongWord, looksLikeToken } from './looks.js';
import { CredentialFinder, credentialsIn, yamlIn } from './named.js';

export function collectSecrets(plan: RawPlan, into: Set<string>): void {
  new Collector(into).addPlan(plan);
}

class Collector {
  /** A name is only a guess, so a commonplace value is hidden only where it is named, unless it may be a weak password. */
  private readonly credentials = new CredentialFinder((secret, naming) => {
    if (!isCommonplace(secret) || (naming === 'certain' && isLongWord(secret))) this.secrets.add(secret);
  });

  constructor(private readonly secrets: Set<string>) {}

  addPlan(raw: RawPlan): void {
    const deferred = (raw.deferred_changes ?? []).map((item) => item.resource_change);
    for (const entries of [raw.resource_changes, raw.resource_drift, deferred]) {
      for (const { change } of entries ?? []) this.addChange(change);
    }
    for (const [name, output] of Object.entries(raw.output_changes ?? {})) {
      this.addChange(output);
      this.credentials.search({ [name]: [output.before, output.after] });
    }
    for (const action of raw.action_invocations ?? []) this.addValue(action.config_values, action.config_sensitive);
    this.addState(raw);
    this.addConfiguration(raw);
  }

  /** A value that is marked on either side is secret on both. */
  private addChange({
    actions,
    before,
    after,
    before_sensitive: beforeMarks,
    after_sensitive: afterMarks,
  }: RawChange): void {
    this.credentials.search(before, 'resource');
    if (actions[0] !== 'no-op') this.credentials.search(after, 'resource');
    if (!anyMarked(beforeMarks) && !anyMarked(afterMarks)) return;
    this.addMarked(before, beforeMarks);
    this.addMarked(after, afterMarks);
    this.addMarked(before, afterMarks, true);
    this.addMarked(after, beforeMarks, true);
  }

  private addState(raw: RawPlan): void {
    // In a whole plan, each managed object was just seen as the `before` of its entry.
    const wasSeen = raw.complete === true && Boolean(raw.resource_changes?.length);
    for (const module of stateModules(raw)) {
      for (const { mode, values, sensitive_values: marks } of module.resources ?? []) {
        if (!wasSeen || mode !== 'managed') this.addValue(values, marks);
        else if (anyMarked(marks)) this.addMarked(values, marks);
      }
    }
    for (const { value, sensitive } of Object.values(raw.prior_state?.values?.outputs ?? {}))
      this.addMarked(value, sensitive);
  }

  private addConfiguration({ variables = {}, configuration }: RawPlan): void {
    const values = mapFields((variables ?? {}) as Fields, (variable) => child(variable, 'value'));
    this.credentials.search(values);
    for (const { expressions } of Object.values(configuration?.provider_config ?? {}))
      this.credentials.search(constantsOf(expressions));
    if (configuration?.root_module) this.addVariables(configuration.root_module, (name) => [child(values, name)]);
  }

  /** `valuesOf` gives what a variable of this module may hold, as far as the plan says. */
  private addVariables(module: ConfigModule, valuesOf: (variable: string) => Value[]): void {
    const withDefault = (name: string): Value[] => [...valuesOf(name), named(module.variables, name)?.default];
    for (const [name, { sensitive, ephemeral }] of Object.entries(module.variables ?? {})) {
      if (sensitive || ephemeral) this.addVariable(withDefault(name));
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

  private addValue(value: Value, marks: Value): void {
    this.addMarked(value, marks);
    this.credentials.search(value, 'resource');
  }

  /** The other side's marks do not say anything about list elements, which may have moved. */
  private addMarked(value: Value, marks: Value, isOtherSide = false): void {
    if (marks === true) this.addAll(value);
    if (typeof marks !== 'object' || marks === null || typeof value !== 'object' || value === null) return;
    if (isOtherSide && Array.isArray(value) && value.length !== (marks as Value[]).length) return;
    for (const key in marks) {
      const inner = (marks as Fields)[key];
      if (inner && Object.hasOwn(value, key)) this.addMarked((value as Fields)[key], inner, isOtherSide);
    }
  }

  /** Booleans, zeros and empty values are hidden where they are marked, but are too common to hide everywhere. */
  private addAll(value: Value): void {
    if (isContainer(value)) {
      if (isFields(value)) for (const key of Object.keys(value).filter(looksLikeToken)) this.secrets.add(key);
      for (const member of Object.values(value)) this.addAll(member);
      return;
    }
    const text = typeof value === 'string' ? value : digitsOf(value);
    if (!text || value === 0 || this.secrets.has(text)) return;
    this.secrets.add(text);
    const document = parseJsonDocument(text);
    if (document) for (const part of [...tokensIn(document), ...credentialsIn(document)]) this.secrets.add(part);
  }

  /** A variable that holds a document is decoded and passed on in parts, so it counts as the object that it spells. */
  private addVariable(value: Value): void {
    this.addAll(value);
    for (const text of stringsIn(value)) this.addAll(parseJsonDocument(text) ?? yamlIn(text));
  }
}

function stringsIn(value: Value): string[] {
  if (isContainer(value)) return Object.values(value).flatMap(stringsIn);
  return typeof value === 'string' ? [value] : [];
}

/** A marked document may be taken apart too. But one secret marks a whole policy, so its plain words stay visible. */
function tokensIn(value: Value): string[] {
  if (isContainer(value)) return Object.entries(value).flat().flatMap(tokensIn);
  return typeof value === 'string' && looksLikeToken(value) ? [value] : [];
}

function constantsOf(node: Value): Value {
  if (Array.isArray(node)) return node.map(constantsOf);
  if (!isFields(node) || 'references' in node) return undefined;
  return 'constant_value' in node ? node.constant_value : mapFields(node, constantsOf);
}
