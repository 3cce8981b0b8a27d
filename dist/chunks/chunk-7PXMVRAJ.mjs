import { createRequire as requireFrom } from 'node:module';
const require = requireFrom(import.meta.url);
import {
  isContainer,
  isFields,
  outlineJson,
  parseSpan
} from "./chunk-3GX3GH75.mjs";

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
  parseJsonDocument
};
