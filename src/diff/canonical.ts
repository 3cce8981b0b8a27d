import type { Context } from '../comparators/comparator.js';
import { type Scope, type Use, usesOf } from '../rules/scope.js';
import { asList, unique } from '../value/collections.js';
import { child, isContainer, isUnset, keyOf, UNKNOWN, type Value } from '../value/value.js';

export function applyUses(uses: Use[], value: Value, context: Context, parent: Value): Value {
  let result = value;
  for (const { comparator, argument } of uses) {
    if (comparator.canonical && result !== UNKNOWN) result = comparator.canonical(result, argument, context, parent);
  }
  return result;
}

/** How the rules pair the elements of a list. Absent when order matters. */
export interface Ordering {
  use: Use;
  dropsRepeats: boolean;
  keyFields: string[];
}

export function orderingOf(scope: Scope, lists: Value[][]): Ordering | undefined {
  const [free] = usesOf(scope, 'set', 'unordered');
  const [keyed] = usesOf(scope, 'keyed-by');
  const keyFields = asList(keyed?.argument as string | string[] | undefined);
  if (free) return { use: free, dropsRepeats: free.name === 'set', keyFields };
  // With a repeated key the last one may win, so order matters again.
  const hasDistinctKeys = (list: Value[]): boolean =>
    unique(list.map((item) => elementKey(item, keyFields))).length === list.length;
  return keyed && lists.every(hasDistinctKeys) ? { use: keyed, dropsRepeats: false, keyFields } : undefined;
}

export function elementKey(element: Value, fields: string[]): string | undefined {
  const values = fields.map((field) => child(element, field));
  return values.every(isUnset) ? undefined : keyOf(values.map((value) => value ?? ''));
}

/**
 * The same text for values that the rules take to mean the same. It only decides which elements are paired:
 * each pair is still compared, so a wrong key cannot hide a change.
 */
export function canonicalKey(value: Value, outerScope: Scope, context: Context, parent?: Value): string {
  let result = value;
  for (const chain of outerScope.chains) result = applyUses(chain, result, context, parent);
  const isDocument = typeof value === 'string' && isContainer(result);
  const scope = isDocument ? outerScope.insideDocument() : outerScope;
  if (!isContainer(result) || (scope.isExhausted && scope.chains.length === 0)) return keyOf(result);

  const container = result;
  const inner = isDocument ? { ...context, inDocument: true } : context;
  if (Array.isArray(container)) {
    const keys = container.map((item, index) => canonicalKey(item, scope.enter(index, [item]), inner, container));
    const ordering = orderingOf(scope, [container]);
    if (!ordering) return `[${keys.join()}]`;
    return `[${(ordering.dropsRepeats ? unique(keys) : keys).sort().join()}]`;
  }
  let text = '{';
  for (const field of Object.keys(container).sort()) {
    const key = canonicalKey(container[field], scope.enter(field, []), inner, container);
    if (key !== keyOf(undefined)) text += `${JSON.stringify(field)}:${key},`;
  }
  return `${text}}`;
}
