// Finds the resources that manage part of a parent, such as the attachments of a role.
import type { Siblings } from '../comparators/dependent.js';
import type { PlanContext } from '../plan/context.js';
import type { StateResource } from '../plan/plan.js';
import { asList, groupBy, memoize } from '../value/collections.js';
import { parsePath } from '../value/traversal.js';
import { at, child, equal, isFields, mapFields, textOf, type Value } from '../value/value.js';

import { ownershipIn, type Parent } from './ownership.js';

export interface Member {
  value: Value;
  /** The sibling that manages it. */
  address: string;
}

export function memberFinder(plan: PlanContext): (parent: Parent, siblings: Siblings) => Member[] {
  const indexOf = memoize(({ type, join, where = {} }: Siblings) => {
    const [attribute = ''] = Object.keys(join);
    const candidates = plan
      .stateOf(type)
      .filter(({ mode, address }) => mode === 'managed' && !plan.plannedAt(address)?.importing)
      .filter(({ values }) => Object.entries(where).every(([key, value]) => equal(child(values, key), value)));
    const joined = candidates.flatMap((sibling) =>
      asList(child(sibling.values, attribute)).map((key) => ({ key, sibling })),
    );
    return groupBy(joined, ({ key }) => textOf(key));
  });

  const belongsTo = ownershipIn(plan);

  function membersOf(parent: Parent, siblings: Siblings): Member[] {
    const joins = Object.entries(siblings.join).map(([theirs, ours]) => ({
      theirs,
      key: textOf(child(parent.values, ours)),
    }));
    if (!joins.every(({ key }) => key)) return [];
    return (indexOf(siblings).get(joins[0]?.key) ?? [])
      .map(({ sibling }) => sibling)
      .filter(({ values }) => joins.every(({ theirs, key }) => asList(child(values, theirs)).map(textOf).includes(key)))
      .filter((sibling) => belongsTo(sibling, parent, Object.values(siblings.join)))
      .flatMap((sibling) => managedBy(sibling, siblings).map((value) => ({ value, address: sibling.address })));
  }

  function managedBy(sibling: StateResource, { member, fields = {} }: Siblings): Value[] {
    const sources = Object.entries(fields);
    const reshape = (value: Value): Value => {
      if (Array.isArray(value)) return value.map(reshape);
      if (!isFields(value)) return value;
      const moved = sources
        .map(([name, from]) => [
          name,
          typeof from === 'string' ? at(value, parsePath(from)) : membersOf(sibling, from)[0]?.value,
        ])
        .filter(([, found]) => found !== undefined);
      return { ...mapFields(value, reshape), ...Object.fromEntries(moved) };
    };
    return asList(member === undefined ? sibling.values : at(sibling.values, parsePath(member))).map(reshape);
  }

  return membersOf;
}
