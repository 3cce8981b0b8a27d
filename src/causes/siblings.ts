// Finds the resources that manage part of a parent, such as the attachments of a role, and what each manages.
import type { Siblings } from '../comparators/dependent.js';
import type { PlanContext } from '../plan/context.js';
import type { Change, StateResource } from '../plan/plan.js';
import { asList, combinations, groupBy, memoize } from '../value/collections.js';
import { parsePath, textsAt } from '../value/traversal.js';
import { at, child, equal, isFields, keyOf, mapFields, textOf, type Value } from '../value/value.js';
import { ownershipIn, type Parent } from './ownership.js';

export interface Member {
  value: Value;
  /** Its key, if it is an entry of a map. */
  key?: string;
  /** The sibling that manages it. */
  address: string;
}

export function memberFinder(plan: PlanContext): (parent: Parent, siblings: Siblings) => Member[] {
  const ownedAmong = ownershipIn(plan);
  const indexOf = memoize((siblings: Siblings) => byNamedParent(candidatesFor(siblings, plan), siblings));

  function membersOf(parent: Parent, siblings: Siblings): Member[] {
    const joined = Object.values(siblings.join);
    const name = joined.map((attribute) => textOf(child(parent.values, attribute)));
    const naming = name.every(Boolean) ? indexOf(siblings).get(keyOf(name)) : undefined;
    return naming ? ownedAmong(naming, parent, joined).flatMap((sibling) => managedBy(sibling, siblings)) : [];
  }

  function managedBy(sibling: StateResource, { member, entry, fields = {}, adds }: Siblings): Member[] {
    /** Gives a block, at any depth, the fields under the names that the parent uses. */
    const renamed = (value: Value): Value => {
      if (Array.isArray(value)) return value.map(renamed);
      if (!isFields(value)) return value;
      const fetched = Object.entries(fields).flatMap(([name, source]) => {
        const found = typeof source === 'string' ? at(value, parsePath(source)) : membersOf(sibling, source)[0]?.value;
        return found === undefined ? [] : [[name, found]];
      });
      return { ...mapFields(value, renamed), ...Object.fromEntries(fetched), ...adds };
    };
    const managed = member === undefined ? sibling.values : at(sibling.values, parsePath(member));
    const { address } = sibling;
    const members = asList(managed).map(renamed);
    if (!entry) return members.map((value) => ({ value, address }));
    return members.flatMap((block) => {
      const key = textOf(child(block, entry.key));
      return key === undefined ? [] : [{ key, value: child(block, entry.value), address }];
    });
  }

  return membersOf;
}

/** The plan, with the state as it was before the refresh. It also has the objects that were deleted by hand. */
export function beforeDrift(plan: PlanContext, drift: Change[]): PlanContext {
  const driftOf = groupBy(drift, ({ type }) => type);
  const stateOf = memoize((type: string) => {
    const former = (driftOf.get(type) ?? [])
      .filter(({ deposed }) => !deposed)
      .map((change) => asInState(change, 'before'));
    const drifted = new Set(former.map(({ address }) => address));
    return [...former, ...plan.stateOf(type).filter(({ address }) => !drifted.has(address))];
  });
  return { ...plan, stateOf };
}

/** The plan, with a state of only the objects that it makes anew. */
export function newObjectsIn(plan: PlanContext): PlanContext {
  const stateOf = memoize((type: string) =>
    plan
      .changesOf(type)
      .filter(makesAnew)
      .map((change) => asInState(change, 'after')),
  );
  return { ...plan, stateOf };
}

function asInState(change: Change, side: 'before' | 'after'): StateResource {
  return { ...change, values: change[side], marks: change[`${side}Marks`], isDeposed: false };
}

export const makesAnew = (change?: Change): boolean => change?.action === 'create' || change?.action === 'replace';

/** A data source manages nothing, and what is only now imported was made by someone else. */
function candidatesFor({ type, where = {} }: Siblings, plan: PlanContext): StateResource[] {
  return plan
    .stateOf(type)
    .filter(({ mode, address }) => mode === 'managed' && !plan.plannedAt(address)?.importing)
    .filter(({ values }) => Object.entries(where).every(([path, value]) => equal(at(values, parsePath(path)), value)));
}

/** A joined attribute may be a list, and then the sibling names several parents. */
function byNamedParent(candidates: StateResource[], { join }: Siblings): Map<string, StateResource[]> {
  const namings = candidates.flatMap((sibling) => {
    const choices = Object.keys(join).map((path) => textsAt(sibling.values, path));
    return combinations(choices).map((name) => ({ name: keyOf(name), sibling }));
  });
  const groups = groupBy(namings, ({ name }) => name);
  return new Map([...groups].map(([name, group]) => [name, group.map(({ sibling }) => sibling)]));
}
