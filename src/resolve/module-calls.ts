// The value of `module.NAME`: the outputs of each of its instances.
import { type HclValue, lazyObject, object, SENSITIVE, tuple, withLabels } from '../hcl/index.js';
import { childModule, type ModuleInstance, named } from '../plan/configuration.js';
import { child, type Value } from '../value/value.js';
import { flagOf } from './flags.js';
import { outOfSight } from './provenance.js';
import { instanceKeysOf, type Key } from './repetition.js';
import type { Scopes } from './scopes.js';
import type { World } from './world.js';

export class ModuleCalls {
  constructor(
    private readonly world: World,
    private readonly scopes: Scopes,
  ) {}

  valueOf(parent: ModuleInstance, name: string): HclValue {
    const config = named(parent.config.module_calls, name);
    if (!config) return outOfSight('a module that the plan lacks');
    const { scopes } = this;
    const owner = { module: parent, block: `module.${name}`, config, key: undefined };
    const instance = (key: Key): HclValue => this.outputsOf(childModule(parent, name, key));
    return scopes.definitions.get(`${parent.id} module.${name}`, () => {
      const declaration = scopes.sourceOf(parent)?.blocks.get(owner.block);
      const repetition = instanceKeysOf(owner, declaration, (meta) => scopes.repeatedOver(owner, meta), this.world);
      if (repetition.kind === 'single') return { value: instance(undefined) };
      if (repetition.kind === 'unknown') return { value: outOfSight('the instances of a module') };
      if (repetition.kind === 'count') return { value: tuple(repetition.keys.map(instance)) };
      return { value: object(repetition.keys.map((key) => [String(key), instance(key)])) };
    }).value;
  }

  private outputsOf(module: ModuleInstance | undefined): HclValue {
    if (!module) return outOfSight('a module that the plan lacks');
    return lazyObject(
      (name) => this.output(module, name),
      () => Object.keys(module.config.outputs ?? {}),
    );
  }

  private output(module: ModuleInstance, name: string): HclValue {
    const recorded = named(module.config.outputs, name);
    if (!recorded) return outOfSight('an output that the plan lacks');
    const declaration = this.scopes.sourceOf(module)?.blocks.get(`output.${name}`);
    const expression = declaration?.body.attributes.get('value')?.expression;
    const value = this.scopes.define(`output.${name}`, { module, expression, recorded: recorded.expression });
    const type = declaration?.body.attributes.get('type')?.expression;
    const typed = type ? this.scopes.evaluator.convertToType(value, type) : value;
    const isSensitive = child(recorded as Value, 'sensitive') === true || flagOf(declaration, 'sensitive', this.scopes);
    return isSensitive ? withLabels(typed, new Set([SENSITIVE])) : typed;
  }
}
