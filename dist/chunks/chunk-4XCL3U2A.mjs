import { createRequire as requireFrom } from 'node:module';
const require = requireFrom(import.meta.url);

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
function formatStep(step, isFirst) {
  if (typeof step === "number") return `[${step}]`;
  if (!/^[A-Za-z_][\w-]*$/.test(step)) return `[${JSON.stringify(step)}]`;
  return isFirst ? step : `.${step}`;
}
function formatPath(path) {
  return path.map((step, index) => formatStep(step, index === 0)).join("");
}

export {
  parseTraversal,
  quote,
  unquote,
  parsePath,
  formatStep,
  formatPath
};
