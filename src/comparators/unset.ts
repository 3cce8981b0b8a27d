import { child, equal, isEmpty, textOf, type Value } from '../value/value.js';
import type { Comparator } from './comparator.js';

export const empty: Comparator = {
  summary: 'each side is null, `""`, `[]` or `{}` (never 0 or false). A missing key counts only inside a document',
  canonical(value, _argument, { inDocument }) {
    if (!isEmpty(value)) return value;
    return inDocument || value === undefined ? undefined : null;
  },
};

export const defaultValue: Comparator<Value> = {
  summary: 'one side is unset or empty, and the other is exactly the given value',
  takes: 'value',
  canonical: (value, fallback) => (isEmpty(value) || equal(value, fallback) ? undefined : value),
};

export const defaultFrom: Comparator<string> = {
  summary: 'one side is unset or 0, and the other repeats the named neighbour',
  takes: 'name',
  canonical(value, neighbour, _context, parent) {
    const isDefault = isEmpty(value) || textOf(value) === '0' || equal(value, child(parent, neighbour));
    return isDefault ? undefined : value;
  },
};

export const nullAsAbsent: Comparator = {
  summary: 'a key is null on one side and missing on the other',
  canonical: (value) => value ?? undefined,
};
