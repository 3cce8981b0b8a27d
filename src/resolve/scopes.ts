// What each name in an expression stands for: variables, locals, modules and resources.
import {
  derivedHole,
  fromPlanValue,
  type HclValue,
  lazyObject,
  type Scope,
  SENSITIVE,
  type Share,
  string,
  withLabels,
} from '../hcl/index.js';
import type { Expression } from '../hcl/syntax.js';
import type { ModuleInstance } from '../plan/configuration.js';
import type { ConfigBlock } from '../plan/raw.js';
import type { SourceModule } from '../source/module.js';
import type { Evaluator } from '../source/open.js';
import { memoize, memoizeWeakly } from '../value/collections.js';
import { child, type Value } from '../value/value.js';
import type { Definitions } from './definitions.js';
import { memberOf } from './members.js';
import { ModuleCalls } from './module-calls.js';
import { outOfSight, withFacts } from './provenance.js';
import { byReferences } from './references.js';
import type { Key } from './repetition.js';
import { mayVary, type Syntax } from './sharing.js';
import { withSuspects } from './suspects.js';
import { Variables } from './variables.js';
import type { World } from './world.js';

/** One instance of a resource or a module call. It gives `count` and `each` their meaning. */
export interface Owner {
  module: ModuleInstance;
  /** `aws_s3_bucket.logs`, `data.aws_region.here` or `module.app`. */
  block: string;
  config: ConfigBlock;
  key: Key;
}

/** An expression as the source has it, and as the plan records it. */
interface Written {
  module: ModuleInstance;
  owner?: Owner;
  expression: Expression | undefined;
  recorded: Value;
}

/** The value of a resource block, with all its instances. */
export type Resources = (module: ModuleInstance, mode: string, type: string, name: string) => HclValue;

export class Scopes {
  private readonly variables: Variables;
  private readonly calls: ModuleCalls;

  constructor(
    private readonly world: World,
    readonly definitions: Definitions,
    private readonly resources: Resources,
  ) {
    this.variables = new Variables(world, this);
    this.calls = new ModuleCalls(world, this);
  }

  /** Only for syntax that `sourceOf` gave. */
  get evaluator(): Evaluator {
    const { evaluator } = this.world.source;
    if (!evaluator) throw new Error('There is no source to evaluate.');
    return evaluator;
  }

  sourceOf(module: ModuleInstance): SourceModule | undefined {
    const source = this.world.source(module);
    return source.kind === 'found' ? source.module : undefined;
  }

  scopeIn(module: ModuleInstance, owner?: Owner): Scope {
    const resourcesOf = (mode: string, type: string): HclValue =>
      lazyObject((name) => this.resources(module, mode, type, name));
    return (root) => {
      switch (root) {
        case 'var':
          return lazyObject((name) => this.variables.valueOf(module, name));
        case 'local':
          return lazyObject((name) => this.local(module, name));
        case 'module':
          return lazyObject((name) => this.calls.valueOf(module, name));
        case 'data':
          return lazyObject((type) => resourcesOf('data', type));
        case 'resource':
          return lazyObject((type) => resourcesOf('managed', type));
        case 'count':
        case 'each':
          return owner ? lazyObject((name) => this.ofInstance(owner, name)) : outOfSight(root);
        case 'ephemeral':
          return withLabels(outOfSight('an ephemeral resource'), new Set([SENSITIVE]));
        case 'path':
        case 'self':
        case 'terraform':
        case 'tofu':
          return derivedHole({ kind: 'unsupported', what: root });
        default:
          return resourcesOf('managed', root);
      }
    };
  }

  readonly isSameForAllInstances = memoize((syntax: Syntax): boolean => !mayVary(syntax, this.evaluator));

  /** A shared part is given no instance, so it cannot hold anything of the first one that asks. */
  shareAmongInstances(owner: Owner | undefined): Share | undefined {
    if (owner?.key === undefined) return undefined;
    const { module } = owner;
    return (part, evaluatePart) =>
      this.isSameForAllInstances(part)
        ? this.definitions.getPart(module.id, part, () => evaluatePart(this.scopeIn(module)))
        : undefined;
  }

  /** Without the source, the plan still says what an expression refers to, and so what it waits for. */
  recordedValue(recorded: Value, module: ModuleInstance, owner?: Owner): HclValue {
    const constant = child(recorded, 'constant_value');
    if (constant !== undefined) return fromPlanValue(constant);
    const summary = byReferences(recorded, this.scopeIn(module, owner), this.definitions, owner ?? { module });
    const source = this.world.source(module);
    return source.kind === 'unread' ? withFacts(summary, source) : summary;
  }

  /** Evaluates an expression once. Without its source, what the plan records of it must do. */
  define(key: string, { module, owner, expression, recorded }: Written): HclValue {
    return this.definitions.get(`${module.id} ${key}`, (budget) => ({
      written: expression,
      recorded: expression ? [] : [recorded],
      value: expression
        ? this.evaluator.evaluate(expression, this.scopeIn(module, owner), budget, this.shareAmongInstances(owner))
        : this.recordedValue(recorded, module, owner),
    })).value;
  }

  private local(module: ModuleInstance, name: string): HclValue {
    const expression = this.sourceOf(module)?.locals.get(name)?.expression;
    if (!expression) return outOfSight('a local');
    return this.definitions.get(`${module.id} local.${name}`, (budget) => ({
      written: expression,
      value: withSuspects(this.evaluator.evaluate(expression, this.scopeIn(module), budget), name, this.world),
    })).value;
  }

  /** `count.index`, `each.key` or `each.value`. */
  private ofInstance(owner: Owner, name: string): HclValue {
    const { key } = owner;
    if (key === undefined) return outOfSight('an instance without a key');
    if (name !== 'value') return withSuspects(fromPlanValue(key), '', this.world);
    const collection = this.repeatedOver(owner, 'for_each');
    // In a set, each member is its own key.
    if (collection.kind === 'sequence')
      return withLabels(withSuspects(string(String(key)), '', this.world), collection.labels);
    return memberOf(this.withOwnSuspects(collection), key) ?? outOfSight('a key that for_each lacks');
  }

  /** A collection that is written in `for_each` itself has passed through no local or variable. */
  private readonly withOwnSuspects = memoizeWeakly((collection: HclValue) => withSuspects(collection, '', this.world));

  repeatedOver({ module, block, config }: Owner, meta: 'count' | 'for_each'): HclValue {
    const expression = this.sourceOf(module)?.blocks.get(block)?.meta.get(meta)?.expression;
    return this.define(`${meta} of ${block}`, { module, expression, recorded: config[`${meta}_expression`] });
  }
}
