// An outline stands in for an argument that is not evaluated. It holds how the argument is written and all that it refers
// to, so that a fingerprint still covers an edit. All the instances of a block share one.
import { forced, type HclValue, nullOf, ONLY_SENSITIVE, withLabels } from '../hcl/index.js';
import { referencesIn } from '../hcl/references.js';
import type { ModuleInstance } from '../plan/configuration.js';
import { asList } from '../value/collections.js';
import type { Path } from '../value/value.js';
import type { Definition } from './definitions.js';
import { flagOf } from './flags.js';
import { valuesAt } from './references.js';
import type { Scopes } from './scopes.js';
import { expressionsOf, type Syntax } from './sharing.js';
import { holdsSecret } from './suspects.js';

/** Where an expression is written. A local has no block. */
interface Site {
  module: ModuleInstance;
  block?: string;
}

export class Outlines {
  constructor(private readonly scopes: Scopes) {}

  /** The definition's value says only whether a secret may go into it. */
  of(site: Site, name: string, syntax: Syntax | undefined): Definition {
    return this.scopes.definitions.get(`${site.module.id} outline of ${name} in ${site.block}`, () => {
      const references = asList(syntax && expressionsOf(syntax)).flatMap(referencesIn);
      return { written: syntax, value: secrecyOf(references.flatMap((path) => this.follow(site, path))) };
    });
  }

  /** Whatever may have a large value of its own in each instance is outlined in turn. The rest is evaluated. */
  private follow(site: Site, path: Path): HclValue[] {
    const { module, block = '' } = site;
    const [root, name] = path;
    const source = this.scopes.sourceOf(module);
    // The address has the index and the key.
    if (root === 'count' || (root === 'each' && name === 'key')) return [];
    if (root === 'each') return [this.of(site, 'for_each', source?.blocks.get(block)?.meta.get('for_each')).value];
    if (root === 'local' && module.call)
      return [this.of({ module }, `local.${name}`, source?.locals.get(String(name))).value];
    return [(root === 'var' && this.ofGivenVariable(module, String(name))) || this.evaluated(module, path)];
  }

  private ofGivenVariable(module: ModuleInstance, name: string): HclValue | undefined {
    if (!module.call) return undefined;
    const { scopes } = this;
    const call = { module: module.call.parent, block: `module.${module.call.name}` };
    const argument = scopes.sourceOf(call.module)?.blocks.get(call.block)?.body.attributes.get(name);
    const declaration = scopes.sourceOf(module)?.variables.get(name);
    if (!argument) return undefined;
    return scopes.definitions.get(`${module.id} outline of var.${name}`, () => {
      const { value } = this.of(call, name, argument);
      const isSensitive = flagOf(declaration, 'sensitive', scopes);
      return { written: declaration?.body, value: isSensitive ? withLabels(value, ONLY_SENSITIVE) : value };
    }).value;
  }

  /** Forcing a resource reads each of its attributes, and so puts it among what the definition uses. */
  private evaluated(module: ModuleInstance, path: Path): HclValue {
    return this.scopes.definitions.get(`${module.id} all of ${JSON.stringify(path)}`, () => ({
      value: secrecyOf(valuesAt(path, this.scopes.scopeIn(module)).map((value) => forced(value))),
    })).value;
  }
}

function secrecyOf(inputs: HclValue[]): HclValue {
  return inputs.some(holdsSecret) ? withLabels(nullOf(), ONLY_SENSITIVE) : nullOf();
}
