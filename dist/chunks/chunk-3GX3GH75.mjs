import { createRequire as requireFrom } from 'node:module';
const require = requireFrom(import.meta.url);
import {
  MAX_DEPTH
} from "./chunk-4I6SJ24W.mjs";

// src/value/value.ts
var UNKNOWN = /* @__PURE__ */ Symbol("unknown");
var UNKNOWN_TEXT = "(known after apply)";
var UNKNOWN_START = UNKNOWN_TEXT.slice(0, -1);
var NUMERAL = "\0numeral";
function digitsOf(value) {
  if (typeof value === "number") return String(value);
  const digits = typeof value === "object" && value !== null ? value[NUMERAL] : void 0;
  return typeof digits === "string" ? digits : void 0;
}
function isFields(value) {
  return typeof value === "object" && value !== null && !Array.isArray(value) && value[NUMERAL] === void 0;
}
function isContainer(value) {
  return Array.isArray(value) || isFields(value);
}
function textOf(value) {
  return typeof value === "string" || typeof value === "boolean" ? String(value) : digitsOf(value);
}
function child(value, step) {
  if (typeof value !== "object" || value === null) return void 0;
  if (Array.isArray(value)) return typeof step === "number" ? value[step] : void 0;
  return Object.hasOwn(value, step) && step !== NUMERAL ? value[step] : void 0;
}
function at(value, path) {
  return path.reduce(child, value);
}
function isUnset(value) {
  return value === null || value === void 0;
}
function isEmpty(value) {
  if (Array.isArray(value)) return value.length === 0;
  return isFields(value) ? Object.keys(value).length === 0 : isUnset(value) || value === "";
}
function isZero(value) {
  return value === 0 || value === false || isEmpty(value);
}
function holdsSomething(value) {
  return isContainer(value) ? Object.values(value).some(holdsSomething) : !isZero(value);
}
function holdsUnknown(value) {
  if (typeof value !== "object" || value === null) return value === UNKNOWN;
  if (Array.isArray(value)) return value.some(holdsUnknown);
  for (const key in value) if (holdsUnknown(value[key])) return true;
  return false;
}
function equal(a, b) {
  if (typeof a !== "object" || typeof b !== "object" || a === null || b === null) return a === b && a !== UNKNOWN;
  if (Array.isArray(a) || Array.isArray(b)) {
    if (!Array.isArray(a) || !Array.isArray(b) || a.length !== b.length) return false;
    for (let i = 0; i < a.length; i++) if (!equal(a[i], b[i])) return false;
    return true;
  }
  let surplus = 0;
  for (const key in a) {
    if (!Object.hasOwn(b, key) || !equal(a[key], b[key])) return false;
    surplus++;
  }
  for (const _key in b) surplus--;
  return surplus === 0;
}
function keyOf(value) {
  if (typeof value === "string") return `${value.length}"${value}`;
  if (value === void 0) return "-";
  if (value === UNKNOWN) return "?";
  if (typeof value !== "object" || value === null) return String(value);
  let text = "";
  if (Array.isArray(value)) {
    for (const item of value) text += `${keyOf(item)},`;
    return `[${text}]`;
  }
  if (!isFields(value)) return `#${keyOf(digitsOf(value))}`;
  for (const key of Object.keys(value).sort()) text += `${key.length}"${key}:${keyOf(value[key])},`;
  return `{${text}}`;
}
function mapFields(fields, change) {
  const mapped = {};
  for (const key in fields) {
    const value = change(fields[key], key);
    if (value !== void 0) setField(mapped, key, value);
  }
  return mapped;
}
function setField(fields, key, value) {
  if (key !== "__proto__") fields[key] = value;
  else Object.defineProperty(fields, key, { value, enumerable: true, writable: true, configurable: true });
}
function withoutZeros(fields) {
  return mapFields(fields, (value) => isZero(value) ? void 0 : value);
}
function startsWith(path, prefix) {
  return prefix.length <= path.length && prefix.every((step, index) => step === path[index]);
}

// src/value/json-outline.ts
var NUMBER_CHARACTERS = /[\d.eE+-]+/y;
var JSON_NUMBER = /^-?(0|[1-9]\d*)(\.\d+)?(e[+-]?\d+)?$/i;
var BETWEEN = String.raw`[^"{}[\]\d-]*`;
var STRING = String.raw`"[^"\\]*(?:\\.[^"\\]*){0,500}"`;
var SMALL_INTEGER = String.raw`\d{1,15}(?![\d.eE])`;
var UNEVENTFUL = new RegExp(
  String.raw`${BETWEEN}(?:(?:${STRING}|${SMALL_INTEGER}|\{\}|\[\])${BETWEEN}){0,200}`,
  "sy"
);
function outlineJson(text, start) {
  const members = [];
  const inexactNumbers = [];
  let memberStart = start + 1;
  let depth = 0;
  for (let i = start; i < text.length; i++) {
    if (depth > 1) i = endOfMatch(UNEVENTFUL, text, i);
    const character = text[i] ?? "";
    if (character === "{" || character === "[") {
      if (++depth > MAX_DEPTH) return "too deep";
    } else if (character === "}" || character === "]") {
      if (--depth > 0) continue;
      members.push({ start: memberStart, end: i });
      return { start, end: i + 1, members, inexactNumbers };
    } else if (character === '"') {
      i = closingQuote(text, i);
    } else if (character === ",") {
      members.push({ start: memberStart, end: i });
      memberStart = i + 1;
    } else if (character === "-" || character >= "0" && character <= "9") {
      const end = endOfMatch(NUMBER_CHARACTERS, text, i);
      if (isInexact(text.slice(i, end))) inexactNumbers.push({ start: i, end });
      i = end - 1;
    }
  }
  return "ends early";
}
function endOfMatch(pattern, text, position) {
  pattern.lastIndex = position;
  return pattern.test(text) ? pattern.lastIndex : position;
}
function closingQuote(text, opening) {
  let i = opening + 1;
  while (i < text.length && text[i] !== '"') i += text[i] === "\\" ? 2 : 1;
  return i;
}
function isInexact(numeral) {
  return String(Number(numeral)) !== numeral && JSON_NUMBER.test(numeral);
}
function parseSpan(text, span, outline) {
  let exact = "";
  let position = span.start;
  for (const { start, end } of outline.inexactNumbers) {
    if (start < span.start || end > span.end) continue;
    exact += text.slice(position, start) + JSON.stringify({ [NUMERAL]: text.slice(start, end) });
    position = end;
  }
  return JSON.parse(exact + text.slice(position, span.end));
}

export {
  UNKNOWN,
  UNKNOWN_TEXT,
  UNKNOWN_START,
  NUMERAL,
  digitsOf,
  isFields,
  isContainer,
  textOf,
  child,
  at,
  isUnset,
  isEmpty,
  isZero,
  holdsSomething,
  holdsUnknown,
  equal,
  keyOf,
  mapFields,
  setField,
  withoutZeros,
  startsWith,
  outlineJson,
  parseSpan
};
