import { createRequire as requireFrom } from 'node:module';
const require = requireFrom(import.meta.url);
import {
  UNKNOWN,
  child,
  isContainer,
  isFields
} from "./chunk-3GX3GH75.mjs";

// src/plan/masks.ts
function anyMarked(mask) {
  if (typeof mask !== "object" || mask === null) return mask === true;
  if (Array.isArray(mask)) return mask.some(anyMarked);
  for (const key in mask) if (anyMarked(mask[key])) return true;
  return false;
}
function childMask(mask, step) {
  return mask === true || child(mask, step);
}
function mergeMasks(a, b) {
  if (a === true || b === true) return true;
  if (b === void 0) return a;
  if (!isContainer(a) || !isContainer(b)) return isContainer(a) ? a : b;
  if (Array.isArray(a) && Array.isArray(b)) {
    return Array.from({ length: Math.max(a.length, b.length) }, (_, index) => mergeMasks(a[index], b[index]));
  }
  if (Array.isArray(a) || Array.isArray(b)) return anyMarked(a) || anyMarked(b);
  return Object.fromEntries(Object.keys({ ...a, ...b }).map((key) => [key, mergeMasks(child(a, key), child(b, key))]));
}
function withUnknowns(value, mask) {
  if (mask === true) return UNKNOWN;
  if (!anyMarked(mask)) return value;
  if (Array.isArray(mask)) {
    const items = Array.isArray(value) ? value : [];
    return Array.from({ length: Math.max(items.length, mask.length) }, (_, i) => withUnknowns(items[i], mask[i]));
  }
  const unknowns = Object.entries(mask).filter(([, inner]) => anyMarked(inner)).map(([key, inner]) => [key, withUnknowns(child(value, key), inner)]);
  return { ...isFields(value) ? value : {}, ...Object.fromEntries(unknowns) };
}

// src/value/digest.ts
import { createHash, createHmac } from "node:crypto";
function sha256(text, key) {
  return (key ? createHmac("sha256", key) : createHash("sha256")).update(text).digest("hex");
}

export {
  sha256,
  anyMarked,
  childMask,
  mergeMasks,
  withUnknowns
};
