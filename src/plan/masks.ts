// A mask follows the shape of a value. `true` covers the whole subtree; `{}`, `[]` and `[false]` mean no.
import { child, type Fields, isContainer, isFields, UNKNOWN, type Value } from '../value/value.js';

export function anyMarked(mask: Value): boolean {
  if (typeof mask !== 'object' || mask === null) return mask === true;
  if (Array.isArray(mask)) return mask.some(anyMarked);
  for (const key in mask) if (anyMarked(mask[key])) return true;
  return false;
}

export function childMask(mask: Value, step: string | number): Value {
  return mask === true || child(mask, step);
}

export function mergeMasks(a: Value, b: Value): Value {
  if (a === true || b === true) return true;
  if (b === undefined) return a;
  if (!isContainer(a) || !isContainer(b)) return isContainer(a) ? a : b;
  if (Array.isArray(a) && Array.isArray(b)) {
    return Array.from({ length: Math.max(a.length, b.length) }, (_, index) => mergeMasks(a[index], b[index]));
  }
  if (Array.isArray(a) || Array.isArray(b)) return anyMarked(a) || anyMarked(b);
  return Object.fromEntries(Object.keys({ ...a, ...b }).map((key) => [key, mergeMasks(child(a, key), child(b, key))]));
}

/** The plan drops an unknown key and nulls an unknown element, so both look unchanged until they are put back. */
export function withUnknowns(value: Value, mask: Value): Value {
  if (mask === true) return UNKNOWN;
  if (!anyMarked(mask)) return value;
  if (Array.isArray(mask)) {
    const items = Array.isArray(value) ? value : [];
    return Array.from({ length: Math.max(items.length, mask.length) }, (_, i) => withUnknowns(items[i], mask[i]));
  }
  const unknowns = Object.entries(mask as Fields)
    .filter(([, inner]) => anyMarked(inner))
    .map(([key, inner]) => [key, withUnknowns(child(value, key), inner)]);
  return { ...(isFields(value) ? value : {}), ...Object.fromEntries(unknowns) };
}
