// A name can repeat in another account or region, so a sibling that names a parent may belong to its namesake.
import { blockName, named, referencesIn } from '../plan/configuration.js';
import type { PlanContext } from '../plan/context.js';
import type { Resource } from '../plan/plan.js';
import { groupBy, memoize } from '../value/collections.js';
import { parsePath } from '../value/traversal.js';
import { child, equal, keyOf, type Value } from '../value/value.js';

export type Parent = Resource & { values: Value };

/** `joined` are the parent's attributes that the sibling repeats. */
export function ownershipIn(plan: PlanContext): (sibling: Parent, parent: Parent, joined: string[]) => boolean {
  const { blockOf, providers } = plan.configuration;

  /** Before Terraform 1.2, a module that inherits a provider has its own name before the provider's. */
  function providerOf(resource: Resource): Value {
    const key = blockOf(resource)?.provider_config_key;
    return key && named(providers, key)?.expressions ? key : key?.split(':').at(-1);
  }

  function livesWith(sibling: Parent, parent: Parent): boolean {
    const differs = (a: Value, b: Value): boolean => Boolean(a && b) && a !== b;
    return (
      !differs(providerOf(sibling), providerOf(parent)) &&
      !differs(child(sibling.values, 'region'), child(parent.values, 'region'))
    );
  }

  const nameOf = ({ values }: Parent, joined: string[]): string => keyOf(joined.map((key) => child(values, key)));
  const indexOf = memoize((type: string) =>
    memoize((joined: string) =>
      groupBy(
        plan.stateOf(type).filter(({ mode }) => mode === 'managed'),
        (resource) => nameOf(resource, joined.split(' ')),
      ),
    ),
  );

  function refersTo(sibling: Parent, parent: Parent): boolean {
    const references = referencesIn(blockOf(sibling)?.expressions).map(parsePath);
    const block = parsePath(blockName(parent));
    const toBlock = references.filter((path) => equal(path.slice(0, 2), block));
    const keys = toBlock.flatMap((path) => path.slice(2, 3));
    // An index such as `each.key` is not recorded.
    return (
      toBlock.length > 0 &&
      (parent.index === undefined || (keys.length > 0 ? keys : [sibling.index]).every((key) => key === parent.index))
    );
  }

  return (sibling, parent, joined) => {
    if (!livesWith(sibling, parent)) return false;
    const namesakes = indexOf(parent.type)(joined.join(' ')).get(nameOf(parent, joined)) ?? [];
    // One provider block with `for_each` serves many accounts under one key.
    const hasRival = namesakes.some((other) => other.address !== parent.address && livesWith(sibling, other));
    return !hasRival || (sibling.module === parent.module && refersTo(sibling, parent));
  };
}
