import { child, equal, type Fields, holdsUnknown, isFields, type Value, withoutZeros } from '../value/value.js';
import type { Comparator } from './comparator.js';

function dropping(value: Value, isDropped: (item: Value) => boolean): Value {
  if (!Array.isArray(value) || !value.some(isDropped)) return value;
  return value.filter((item) => !isDropped(item));
}

/** A block with nothing in it may be stored as null. */
const essence = (value: Value): Value => (isFields(value) ? withoutZeros(value) : (value ?? {}));

export const without: Comparator<Value> = {
  summary: 'the lists differ only by the given element. In a block, fields that are unset, 0 or false do not count',
  takes: 'value',
  opens: 'structure',
  canonical: (value, element) => dropping(value, (item) => equal(essence(item), essence(element))),
};

export const disabled: Comparator<Fields> = {
  summary: 'the lists differ only by blocks that have the given fields, such as `enabled: false`, and nothing unknown',
  takes: 'fields',
  opens: 'structure',
  canonical: (value, switches) =>
    dropping(
      value,
      (item) => Object.entries(switches).every(([key, off]) => equal(child(item, key), off)) && !holdsUnknown(item),
    ),
};
