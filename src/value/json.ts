import { outlineJson, parseSpan } from './json-outline.js';
import { type Fields, isContainer, isFields, type Value } from './value.js';

const ALL_BUT_COLONS = /(?:"[^"\\]*(?:\\.[^"\\]*)*"|[^":])+/g;

/** The object or array in a JSON string. Absent when the text does not parse or repeats a key. */
export function parseJsonDocument(text: string): Fields | Value[] | undefined {
  if (!/^\s*[[{]/.test(text)) return undefined;
  const outline = outlineJson(text, 0);
  if (typeof outline === 'string') return undefined;
  try {
    const document = parseSpan(text, { start: 0, end: text.length }, outline);
    const keysWritten = text.replace(ALL_BUT_COLONS, '').length;
    return isContainer(document) && countKeys(document) === keysWritten ? document : undefined;
  } catch {
    return undefined;
  }
}

function countKeys(value: Value): number {
  let count = 0;
  if (Array.isArray(value)) for (const item of value) count += countKeys(item);
  else if (isFields(value)) for (const key in value) count += 1 + countKeys(value[key]);
  return count;
}
