// The value that a resource has in an expression: what the state holds, or what the plan says that it will hold.
import { directHole, fromPlanValue, type HclValue, LATE, lazyObject, object, tuple, withLabels } from '../hcl/index.js';
import { blockName, type ModuleInstance } from '../plan/configuration.js';
import { childMask } from '../plan/masks.js';
import type { Change, Resource, StateResource } from '../plan/plan.js';
import type { Declaration } from '../source/module.js';
import { groupBy, memoize } from '../value/collections.js';
import { at, child, type Fields, holdsUnknown, isFields, type Path, type Value } from '../value/value.js';
import type { Compute, Definitions } from './definitions.js';
import type { Awaited, MarkedValue } from './expectation.js';
import { outOfSight } from './provenance.js';
import type { Key } from './repetition.js';
import type { Resources } from './scopes.js';
import { holdsSecret, withSuspects } from './suspects.js';
import type { World } from './world.js';

/** Gives the value of an attribute that the plan leaves unknown, if it can be told. */
export type Foresight = (change: Change, attribute: string) => HclValue | undefined;

type Instance = Change | StateResource;

/** Whatever else may be empty, an object that exists has these. */
const NEVER_EMPTY = ['id', 'arn', 'self_link'];
const ONLY_LATE = new Set([LATE]);

export function resourcesIn(world: World, definitions: Definitions, foresee: Foresight): Resources {
  const { context, source } = world;
  const blockKey = (module: ModuleInstance | undefined, resource: Pick<Resource, 'mode' | 'type' | 'name'>): string =>
    `${module?.id} ${blockName(resource)}`;

  const plannedByType = groupBy(
    world.plan.changes.filter(({ deposed }) => !deposed),
    ({ type }) => type,
  );
  // The plan's entries come after the state's, and so take their place.
  const instancesOfType = memoize((type: string) => {
    const planned = plannedByType.get(type) ?? [];
    const all: Instance[] = [...context.stateOf(type), ...planned];
    return groupBy(all, (instance) => blockKey(context.configuration.moduleAt(instance.module), instance));
  });

  function instanceValue(instance: Instance): HclValue {
    const [values, marks] =
      'action' in instance ? [instance.after, instance.afterMarks] : [instance.values, instance.marks];
    const read = (attribute: string): HclValue => {
      const value = child(values, attribute);
      if (value === undefined) return outOfSight('an attribute that the plan lacks');
      const planned = { value, marks: childMask(marks, attribute) };
      return definitions.get(`value ${attribute} of ${instance.address}`, () => define(instance, attribute, planned))
        .value;
    };
    return lazyObject(read, () => (isFields(values) ? Object.keys(values) : []));
  }

  /** What an attribute holds goes into the fingerprint of whatever is built from it. A secret is masked on the way. */
  function define(instance: Instance, attribute: string, planned: MarkedValue): ReturnType<Compute> {
    const foreseen = 'action' in instance && holdsUnknown(planned.value) ? foresee(instance, attribute) : undefined;
    if (foreseen) return { value: withLabels(foreseen, ONLY_LATE) };
    const holeAt = (path: Path): HclValue => withLabels(holeFor(instance as Change, [attribute, ...path]), ONLY_LATE);
    const siblings = ('action' in instance ? instance.after : instance.values) as Fields;
    const value = withSuspects(fromPlanValue(planned.value, planned.marks, holeAt), attribute, world, siblings);
    if (!holdsSecret(value)) return { value, recorded: [planned.value] };
    return { value, input: { value: { [attribute]: planned.value }, marks: { [attribute]: planned.marks } } };
  }

  const values = new Map<string, HclValue>();
  return (module, mode, type, name) => {
    const key = blockKey(module, { mode, type, name });
    const known = values.get(key);
    if (known) return known;
    const latest = new Map(
      (instancesOfType(type).get(key) ?? []).map((instance) => [instance.index ?? undefined, instance]),
    );
    const remaining = [...latest].filter(([, instance]) => !('action' in instance) || instance.after !== null);
    const found = source(module);
    const declaration = found.kind === 'found' ? found.module.blocks.get(blockName({ mode, type, name })) : undefined;
    const value = collectionOf(
      new Map(remaining.map(([index, instance]) => [index, instanceValue(instance)])),
      declaration,
    );
    values.set(key, value);
    return value;
  };
}

function holeFor(change: Change, path: Path): HclValue {
  const awaited: Awaited = { change, path };
  if (path.length === 1 && NEVER_EMPTY.includes(String(path[0]))) return directHole(awaited, 'nonEmptyString');
  return directHole(awaited, typeof at(change.before as Value, path) === 'string' ? 'string' : 'nothing');
}

function collectionOf(instances: Map<Key, HclValue>, declaration: Declaration | undefined): HclValue {
  const byKey = (): HclValue => object([...instances].map(([key, value]) => [String(key), value]));
  if (!declaration) return instances.get(undefined) ?? byKey();
  const keys = [...instances.keys()];
  if (declaration.meta.has('for_each') && keys.every((key) => typeof key === 'string')) return byKey();
  if (declaration.meta.has('count')) {
    const inOrder = keys.flatMap((_, index) => instances.get(index) ?? []);
    if (inOrder.length === keys.length) return tuple(inOrder);
  }
  const isSingle = !declaration.meta.has('count') && !declaration.meta.has('for_each');
  return (isSingle ? instances.get(undefined) : undefined) ?? outOfSight('instances that the plan lacks');
}
