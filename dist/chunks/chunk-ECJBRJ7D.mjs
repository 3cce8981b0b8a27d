import { createRequire as requireFrom } from 'node:module';
const require = requireFrom(import.meta.url);
import {
  MAX_DEPTH
} from "./chunk-4UT5747G.mjs";

// src/value/value.ts
var UNKNOWN = /* @__PURE__ */ Symbol("unknown");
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
  if (Array.isArray(value)) return typeof step === "number" ? value[step] : void 0;
  return isFields(value) && Object.hasOwn(value, step) ? value[step] : void 0;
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
  let mapped = {};
  for (const key in fields) {
    const value = change(fields[key], key);
    if (value === void 0) continue;
    if (key === "__proto__") mapped = { ...mapped, [key]: value };
    else mapped[key] = value;
  }
  return mapped;
}
function withoutZeros(fields) {
  return mapFields(fields, (value) => isZero(value) ? void 0 : value);
}
function startsWith(path, prefix) {
  return prefix.length <= path.length && prefix.every((step, index) => step === path[index]);
}

// src/value/json-outline.ts
var QUOTE = 34;
var COMMA = 44;
var MINUS = 45;
var BACKSLASH = 92;
var OPEN_BRACE = 123;
var CLOSE_BRACE = 125;
var BRACE_BIT = 32;
var isDigit = (code) => code >= 48 && code <= 57;
var continuesNumber = (code) => isDigit(code) || code === 46 || code === 101 || code === 69 || code === 43 || code === MINUS;
var JSON_NUMBER = /^-?(0|[1-9]\d*)(\.\d+)?(e[+-]?\d+)?$/i;
var UNEVENTFUL = /[^"{}[\]\d-]*(?:(?:"[^"\\]*(?:\\.[^"\\]*){0,500}"|\d{1,15}(?![\d.eE])|\{\}|\[\])[^"{}[\]\d-]*){0,200}/sy;
function skipUneventful(text, position) {
  UNEVENTFUL.lastIndex = position;
  UNEVENTFUL.test(text);
  return UNEVENTFUL.lastIndex;
}
function outlineJson(text, start) {
  const members = [];
  const inexactNumbers = [];
  let memberStart = start + 1;
  let depth = 0;
  for (let i = start; i < text.length; i++) {
    if (depth > 1) i = skipUneventful(text, i);
    const code = text.charCodeAt(i);
    if (code === QUOTE) {
      i = closingQuote(text, i);
    } else if (code === COMMA) {
      members.push({ start: memberStart, end: i });
      memberStart = i + 1;
    } else if ((code | BRACE_BIT) === OPEN_BRACE) {
      if (++depth > MAX_DEPTH) return "too deep";
    } else if ((code | BRACE_BIT) === CLOSE_BRACE) {
      if (--depth > 0) continue;
      members.push({ start: memberStart, end: i });
      return { start, end: i + 1, members, inexactNumbers };
    } else if (isDigit(code) || code === MINUS) {
      let end = i + 1;
      while (continuesNumber(text.charCodeAt(end))) end++;
      if (end - i > 1 && isInexact(text.slice(i, end))) inexactNumbers.push({ start: i, end });
      i = end - 1;
    }
  }
  return "ends early";
}
function closingQuote(text, opening) {
  let i = opening + 1;
  for (; i < text.length; i++) {
    const code = text.charCodeAt(i);
    if (code === QUOTE) break;
    if (code === BACKSLASH) i++;
  }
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

// src/value/json.ts
var ALL_BUT_COLONS = /(?:"[^"\\]*(?:\\.[^"\\]*)*"|[^":])+/g;
function parseJsonDocument(text) {
  if (!/^\s*[[{]/.test(text)) return void 0;
  const outline = outlineJson(text, 0);
  if (typeof outline === "string") return void 0;
  try {
    const document = parseSpan(text, { start: 0, end: text.length }, outline);
    const keysWritten = text.replace(ALL_BUT_COLONS, "").length;
    return isContainer(document) && countKeys(document) === keysWritten ? document : void 0;
  } catch {
    return void 0;
  }
}
function countKeys(value) {
  let count = 0;
  if (Array.isArray(value)) for (const item of value) count += countKeys(item);
  else if (isFields(value)) for (const key in value) count += 1 + countKeys(value[key]);
  return count;
}

export {
  UNKNOWN,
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
  holdsUnknown,
  equal,
  keyOf,
  mapFields,
  withoutZeros,
  startsWith,
  outlineJson,
  parseSpan,
  parseJsonDocument
};
