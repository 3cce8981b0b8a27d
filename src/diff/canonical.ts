// The standard form of a value: what is left of it once the rules' respellings are applied.
import type { Context, Respelling } from '../comparators/comparator.js';
import { NO_RULES, type Scope, type Use, usesOf } from '../rules/scope.js';
import { asList, unique } from '../value/collections.js';
import { type Fields, isContainer, keyOf, UNKNOWN, type Value } from '../value/value.js';
import { keyedIdentity } from './lists/names.js';

/** Applies the respellings among `uses`, from left to right. `parent` is the object or list that holds the value. */
export function respell(uses: Use[], value: Value, context: Context, parent?: Value): Value {
  let result = value;
  for (const { comparator, argument } of uses) {
    if (comparator.kind === 'respelling' && result !== UNKNOWN)
      result = comparator.canonical(result, argument, context, parent);
  }
  return result;
}

/** What a use opens for the comparison to look into, if anything. */
export function openedBy({ comparator }: Use): Respelling['opens'] {
  return comparator.kind === 'respelling' ? comparator.opens : undefined;
}

/** How the rules pair the elements of a list whose order means nothing. */
export interface Ordering {
  use: Use;
  dropsRepeats: boolean;
  keyFields: string[];
}

/** Absent when order matters. */
export function orderingOf(scope: Scope, lists: Value[][]): Ordering | undefined {
  const [free] = usesOf(scope, 'set', 'unordered');
  const [keyed] = usesOf(scope, 'keyed-by');
  const keyFields = asList(keyed?.argument as string | string[] | undefined);
  if (free) return { use: free, dropsRepeats: free.name === 'set', keyFields };
  // With a repeated key the last one may win, so order matters again.
  const hasDistinctKeys = (list: Value[]): boolean =>
    unique(list.map((item) => keyedIdentity(item, keyFields))).length === list.length;
  return keyed && lists.every(hasDistinctKeys) ? { use: keyed, dropsRepeats: false, keyFields } : undefined;
}

/** The same text for values that the rules take to mean the same. Unknown values are alike here. */
export function canonicalKey(value: Value, scope: Scope, context: Context, parent?: Value): string {
  if (scope === NO_RULES) return keyOf(value);
  const standard = respell(scope.uses, value, context, parent);
  if (!isContainer(standard)) return keyOf(standard);
  if (isContainer(value)) return keyOfMembers(standard, scope, context);

  // Text became a list or a map. That is a parsed document, or else tokens or an amount, which a rule for `**` would
  // otherwise take apart again for ever.
  const isTokenized = scope.uses.some((use) => !openedBy(use) && isContainer(respell([use], value, context, parent)));
  return isTokenized
    ? keyOf(standard)
    : keyOfMembers(standard, scope.insideDocument(), { ...context, inDocument: true });
}

function keyOfMembers(container: Fields | Value[], scope: Scope, context: Context): string {
  return Array.isArray(container) ? keyOfList(container, scope, context) : keyOfFields(container, scope, context);
}

function keyOfList(list: Value[], scope: Scope, context: Context): string {
  const keys = list.map((item, index) => canonicalKey(item, scope.enter(index, [item]), context, list));
  const ordering = orderingOf(scope, [list]);
  const counted = ordering?.dropsRepeats ? unique(keys) : keys;
  if (ordering) counted.sort();
  return counted.length > 0 ? `[${counted.join()},]` : '[]';
}

/** Writes what `keyOf` writes, but leaves out each field that is respelled to nothing. */
function keyOfFields(fields: Fields, scope: Scope, context: Context): string {
  let text = '';
  for (const name of Object.keys(fields).sort()) {
    const key = canonicalKey(fields[name], scope.enter(name, []), context, fields);
    if (key !== keyOf(undefined)) text += `${keyOf(name)}:${key},`;
  }
  return `{${text}}`;
}
