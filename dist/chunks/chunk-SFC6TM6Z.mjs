import { createRequire as requireFrom } from 'node:module';
const require = requireFrom(import.meta.url);
import {
  child,
  textOf
} from "./chunk-3GX3GH75.mjs";

// src/value/collections.ts
function groupBy(items, keyOf) {
  const groups = /* @__PURE__ */ new Map();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return groups;
}
function unique(items) {
  return [...new Set(items)];
}
function uniqueBy(items, keyOf) {
  return [...groupBy(items, keyOf).values()].map(([first]) => first);
}
function combinations([first, ...others]) {
  if (!first) return [[]];
  const rests = combinations(others);
  return first.flatMap((choice) => rests.map((rest) => [choice, ...rest]));
}
function asList(value) {
  if (value === void 0 || value === null) return [];
  return Array.isArray(value) ? value : [value];
}
function memoize(compute, most = Number.POSITIVE_INFINITY) {
  const results = /* @__PURE__ */ new Map();
  return (key) => {
    const known = results.get(key);
    if (known !== void 0 || results.has(key)) return known;
    const result = compute(key);
    if (results.size >= most) results.clear();
    results.set(key, result);
    return result;
  };
}
function memoizeWeakly(compute) {
  const results = /* @__PURE__ */ new WeakMap();
  return (key) => {
    if (!results.has(key)) results.set(key, compute(key));
    return results.get(key);
  };
}
function byText(a, b) {
  if (a === b) return 0;
  return a < b ? -1 : 1;
}

// src/value/traversal.ts
var STEP = /\.?([^.[\]"]+)|\[(\d+)\]|\[("[^"\\]*(?:\\.[^"\\]*)*")\]/gsy;
function parseTraversal(text) {
  const steps = [];
  let length = 0;
  for (const [whole, name, index, quoted] of text.matchAll(STEP)) {
    length += whole.length;
    steps.push(name ?? { key: quoted === void 0 ? Number(index) : unquote(quoted) });
  }
  return length === text.length ? steps : void 0;
}
function quote(key) {
  return JSON.stringify(key).replace(/([$%])\{/g, "$1$1{");
}
function unquote(quoted) {
  try {
    return JSON.parse(quoted).replaceAll("$${", "${").replaceAll("%%{", "%{");
  } catch {
    return quoted;
  }
}
function plainStep(step) {
  return typeof step === "string" ? step : step.key;
}
function parsePath(text) {
  return (parseTraversal(text) ?? [text]).map(plainStep);
}
function textsAt(values, path) {
  let found = [values];
  for (const step of parsePath(path)) found = found.flatMap((value) => asList(child(value, step)));
  return found.flatMap((value) => textOf(value) ?? []);
}
function formatStep(step, isFirst) {
  if (typeof step === "number") return `[${step}]`;
  if (!/^[A-Za-z_][\w-]*$/.test(step)) return `[${JSON.stringify(step)}]`;
  return isFirst ? step : `.${step}`;
}
function formatPath(path) {
  return path.map((step, index) => formatStep(step, index === 0)).join("");
}

export {
  groupBy,
  unique,
  uniqueBy,
  combinations,
  asList,
  memoize,
  memoizeWeakly,
  byText,
  parseTraversal,
  quote,
  unquote,
  parsePath,
  textsAt,
  formatStep,
  formatPath
};
