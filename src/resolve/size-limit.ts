// N instances that each join N unknown ids have N × N holes. So one plan's worked-out values may be only so large in all.
import { forced, type HclValue } from '../hcl/index.js';
import type { Change, Plan } from '../plan/plan.js';
import { byText, groupBy, memoizeWeakly } from '../value/collections.js';
import { holdsUnknown, isContainer, isFields, textOf, type Value } from '../value/value.js';
import type { Arguments } from './arguments.js';
import { factsOf } from './provenance.js';
import { nameOfHole, oldValueOf } from './survey.js';
import { holdsSecret } from './suspects.js';

/** Sizes are counted in characters and elements. */
const SIZE_FOR_ANY_PLAN = 2_000_000;
const TIMES_THE_PLAN = 10;

/** One argument of one block, with the instances in which it is unknown. They are worked out all or none. */
interface Repeated {
  attribute: string;
  instances: Change[];
}

export interface LeftOut {
  /** It held a secret where it was measured. */
  wasSecret: boolean;
}

/** Says of an entry's argument whether it is left out. Those with the smallest values are the first to get room. */
export function leftOutFinder(plan: Plan, args: Arguments): (change: Change, attribute: string) => LeftOut | undefined {
  const entries = [...plan.changes, ...plan.outputs];
  const withSource = entries.filter((change) => args.declarationOf(change));
  if (withSource.length === 0) return () => undefined;
  let room = SIZE_FOR_ANY_PLAN + TIMES_THE_PLAN * sum(entries, sizeOfEntry);

  const measured = argumentsOf(withSource, args).map((repeated) => {
    const size = sizeUpTo(room, repeated, args);
    return { ...repeated, size, average: size / repeated.instances.length };
  });
  const leftOut = new Map<Change, Map<string, LeftOut>>();
  for (const { attribute, instances, size } of measured.sort((a, b) => a.average - b.average)) {
    if (size <= room) {
      room -= size;
      continue;
    }
    const wasSecret = valuesOf(instances[0] as Change, attribute, args).some(holdsSecret);
    for (const change of instances)
      leftOut.set(change, (leftOut.get(change) ?? new Map()).set(attribute, { wasSecret }));
  }
  return (change, attribute) => leftOut.get(change)?.get(attribute);
}

/** Sorted, so that the order of the plan's entries decides nothing. */
function argumentsOf(changes: Change[], args: Arguments): Repeated[] {
  const byAddress = changes.toSorted((a, b) => byText(a.address, b.address));
  // All the instances of a module share the configuration of a block.
  return [...groupBy(byAddress, (change) => args.ownerOf(change)?.config).values()].flatMap((ofBlock) => {
    const unknowns = ofBlock.flatMap((change) => unknownAttributesOf(change).map((name) => ({ change, name })));
    return [...groupBy(unknowns, ({ name }) => name)]
      .sort(([a], [b]) => byText(a, b))
      .map(([attribute, own]) => ({ attribute, instances: own.map(({ change }) => change) }));
  });
}

export function unknownAttributesOf({ after }: Change): string[] {
  return isFields(after) ? Object.keys(after).filter((attribute) => holdsUnknown(after[attribute])) : [];
}

/** Past the limit the other instances are not even evaluated, since that alone may take N × N. */
function sizeUpTo(limit: number, { attribute, instances }: Repeated, args: Arguments): number {
  let size = 0;
  for (const change of instances) {
    size += sum(valuesOf(change, attribute, args), sizeWhenShown);
    if (size > limit) break;
  }
  return size;
}

function valuesOf(change: Change, attribute: string, args: Arguments): HclValue[] {
  return args.unknownsOf(change, attribute).setParts.map(({ value }) => value);
}

const sizeWhenShown = memoizeWeakly((value: HclValue): number => {
  switch (value.kind) {
    case 'string':
      return 1 + value.text.length;
    case 'sequence':
      return 1 + sum(value.items, sizeWhenShown);
    case 'mapping':
      return 1 + sum(value.fields, ([key, field]) => key.length + sizeWhenShown(field));
    case 'partial':
      return sum(value.parts, (part) => (typeof part === 'string' ? part.length : sizeWhenShown(part.hole)));
    case 'lazy':
      return sizeWhenShown(forced(value));
    case 'hole': {
      // A hole is filled with its name and with its old value. The documents behind it are shown as hints.
      const hints = sum(factsOf(value, 'document'), ({ document }) => sizeOfPlain(document.value));
      return nameOfHole(value).length + sizeOfPlain(oldValueOf(value)) + hints;
    }
    default:
      return 1;
  }
});

function sizeOfEntry({ address, before, after }: Change): number {
  return address.length + sizeOfPlain(before) + sizeOfPlain(after);
}

function sizeOfPlain(value: Value): number {
  if (Array.isArray(value)) return 1 + sum(value, sizeOfPlain);
  if (!isContainer(value)) return 1 + (textOf(value)?.length ?? 0);
  return 1 + sum(Object.entries(value), ([key, field]) => key.length + sizeOfPlain(field));
}

function sum<T>(items: Iterable<T>, sizeOf: (item: T) => number): number {
  let total = 0;
  for (const item of items) total += sizeOf(item);
  return total;
}
