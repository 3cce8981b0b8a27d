// Which provider block serves a resource, and what that block says.
import { fromPlanValue, type HclValue, nullOf } from '../hcl/index.js';
import { expressionsAt, named } from '../plan/configuration.js';
import type { Resource } from '../plan/plan.js';
import { memoize } from '../value/collections.js';
import { child, type Path } from '../value/value.js';
import { memberOf } from './members.js';
import { outOfSight, provenanceOf } from './provenance.js';
import type { Scopes } from './scopes.js';
import type { World } from './world.js';

export type ProviderBlock =
  /** A block of the root module, by its key: `aws`, or `aws.west`. */
  | { kind: 'default' | 'aliased'; key: string }
  /** One inside a module or, before Terraform 1.2, any that a module inherits. It is known in that module only. */
  | { kind: 'local'; key: string };

export class ProviderBlocks {
  constructor(
    private readonly world: World,
    private readonly scopes: Scopes,
  ) {}

  /** Absent when it may be any of several, or when its own arguments are unknown. */
  of(resource: Resource): ProviderBlock | undefined {
    const key = this.world.plan.configuration.blockOf(resource)?.provider_config_key;
    if (key === undefined) return undefined;
    if (key.includes(':')) return { kind: 'local', key: `${resource.module} ${key}` };
    return this.isSettled(key) ? { kind: key.includes('.') ? 'aliased' : 'default', key } : undefined;
  }

  /** The value at a path of the block. It is null where the block sets nothing. */
  setting({ kind, key }: ProviderBlock, path: Path): HclValue {
    const { moduleAt, providers } = this.world.plan.configuration;
    const root = moduleAt('');
    const source = root && this.scopes.sourceOf(root);
    if (kind === 'local' || !root) return outOfSight('a provider block inside a module');
    if (!source) {
      const constant = child(expressionsAt(named(providers, key), path)[0], 'constant_value');
      return constant === undefined ? outOfSight('a provider block') : fromPlanValue(constant);
    }
    const body = source.providers.get(key)?.body;
    return this.scopes.definitions.get(`provider ${key} ${JSON.stringify(path)}`, (budget) => {
      let value: HclValue | undefined =
        body && this.scopes.evaluator.evaluateBody(body, this.scopes.scopeIn(root), budget);
      for (const step of path) value = value && memberOf(value, step);
      return { value: value ?? nullOf() };
    }).value;
  }

  private readonly isSettled = memoize((key: string): boolean => {
    const { moduleAt, providers } = this.world.plan.configuration;
    const root = moduleAt('');
    if (!root) return false;
    // In OpenTofu one aliased block with `for_each` serves many accounts, and only the source shows that.
    const declaration = this.scopes.sourceOf(root)?.providers.get(key);
    if (key.includes('.') && (!declaration || declaration.meta.has('for_each'))) return false;
    const settings = this.scopes.recordedValue([named(providers, key)?.expressions], root);
    return provenanceOf(settings).awaited.length === 0;
  });
}
