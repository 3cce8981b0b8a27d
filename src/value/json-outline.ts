import { MAX_DEPTH } from '../limits.js';
import { NUMERAL, type Value } from './value.js';

export interface Span {
  start: number;
  end: number;
}

/** What `JSON.parse` does not tell: where a document and its members end, and which numbers it would alter. */
export interface Outline extends Span {
  /** The top-level members of an object, each as `"key": value`. */
  members: Span[];
  inexactNumbers: Span[];
}

export type OutlineFault = 'ends early' | 'too deep';

const QUOTE = 0x22;
const COMMA = 0x2c;
const MINUS = 0x2d;

const BACKSLASH = 0x5c;
const OPEN_BRACE = 0x7b;
const CLOSE_BRACE = 0x7d;
/** Setting this bit turns a square bracket into its brace. */
const BRACE_BIT = 0x20;

const isDigit = (code: number): boolean => code >= 0x30 && code <= 0x39;
const continuesNumber = (code: number): boolean =>
  isDigit(code) || code === 0x2e || code === 0x65 || code === 0x45 || code === 0x2b || code === MINUS;
const JSON_NUMBER = /^-?(0|[1-9]\d*)(\.\d+)?(e[+-]?\d+)?$/i;

/**
 * A stretch with nothing to note: strings, small integers, empty containers. A regex passes it in a third of the time
 * that the loop takes. Its repeats are bounded to spare the stack, and the loop handles whatever it leaves.
 */
const UNEVENTFUL =
  /[^"{}[\]\d-]*(?:(?:"[^"\\]*(?:\\.[^"\\]*){0,500}"|\d{1,15}(?![\d.eE])|\{\}|\[\])[^"{}[\]\d-]*){0,200}/sy;

function skipUneventful(text: string, position: number): number {
  UNEVENTFUL.lastIndex = position;
  UNEVENTFUL.test(text);
  return UNEVENTFUL.lastIndex;
}

/** Skims the object or array that opens at `start`. It checks nesting only; `parseSpan` checks the syntax. */
export function outlineJson(text: string, start: number): Outline | OutlineFault {
  const members: Span[] = [];
  const inexactNumbers: Span[] = [];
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
      if (++depth > MAX_DEPTH) return 'too deep';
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
  return 'ends early';
}

function closingQuote(text: string, opening: number): number {
  let i = opening + 1;
  for (; i < text.length; i++) {
    const code = text.charCodeAt(i);
    if (code === QUOTE) break;
    if (code === BACKSLASH) i++;
  }
  return i;
}

function isInexact(numeral: string): boolean {
  return String(Number(numeral)) !== numeral && JSON_NUMBER.test(numeral);
}

/** Parses part of an outlined document, keeping every number's digits. Throws a SyntaxError that may quote it. */
export function parseSpan(text: string, span: Span, outline: Outline): Value {
  let exact = '';
  let position = span.start;
  for (const { start, end } of outline.inexactNumbers) {
    if (start < span.start || end > span.end) continue;
    exact += text.slice(position, start) + JSON.stringify({ [NUMERAL]: text.slice(start, end) });
    position = end;
  }
  return JSON.parse(exact + text.slice(position, span.end));
}
