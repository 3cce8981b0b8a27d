// Finds credentials in scripts, settings files and URLs: by an assignment to their name, or by their shape.
import type { Span } from '../value/json-outline.js';
import { isNoSecret } from './looks.js';
import { classifyOption } from './names.js';
import { isCredential, namingOfName } from './naming.js';

const SHAPES = [
  // A password may hold a slash, but digits before one are a port.
  /:\/\/[^\s/:@[]{0,200}:([^\s/]{1,500}|(?!\d{1,5}\/)[^\s@"']{1,500})@/dg,
  /\bBearer ([\w.~+/=-]{8,})/dg,
  /[?&]sig=([^&\s"']{8,})/dg,
  /-----BEGIN [A-Z ]{0,20}PRIVATE KEY-----\s+([A-Za-z\d+/=][A-Za-z\d+/=\s]{14,}[A-Za-z\d+/=])/dg,
];

const ASSIGNMENT =
  /(?<![\w.-])(?:([\w.-]{1,100})\\?["']?([ \t]*(?:=(?!= )>?|:(?=[ \t"'\\]))[ \t]*)|(--[\w.-]{1,100})[ \t]+(?![ \t-]))(\\?"|')?/g;
const STARTS_LINE = /(?<=^[ \t-]{0,40}(?:export |set |ENV )?)/my;
const FIRST_WORD = /[^\s,;&"']{0,2000}/y;

const CLOSING: Record<string, RegExp> = { '"': /(?<!\\)"|$/gm, '\\"': /\\"|$/gm, "'": /(?<![^\s=:]')'(?!')|$/gm };
// A value without quotes may hold any character, so it runs until something else clearly begins.
const OUTER_QUOTE = String.raw`\\?["'](?![^\s,;)\]}])`;
const NEXT_NAME = String.raw`["']?[\w.-]{1,100}["']? ?(?:=|:\s)`;
const TAIL = new RegExp(String.raw`[,&](?!${NEXT_NAME})\w`, 'y');
const endAt = (...ends: string[]): RegExp => new RegExp([...ends, OUTER_QUOTE, '$'].join('|'), 'gm');
const END_OF_WORD = endAt(String.raw`;?\s`);
const END_OF_PARAMETER = endAt(String.raw`;?\s`, `[,;&]${NEXT_NAME}`);
const END_OF_SETTING = endAt(String.raw`;\s`, String.raw`[ \t](?:#|&&|\||--|\\$)`, `,? ${NEXT_NAME}`);

function endOfBareValue(text: string, nameStart: number, operator = '='): RegExp {
  STARTS_LINE.lastIndex = nameStart;
  if (operator !== '=' || (text[nameStart] !== '-' && STARTS_LINE.test(text))) return END_OF_SETTING;
  return /[?&;,]/.test(text.charAt(nameStart - 1)) ? END_OF_PARAMETER : END_OF_WORD;
}

function matchFrom(pattern: RegExp, text: string, start: number): RegExpExecArray {
  pattern.lastIndex = start;
  // Each of these patterns also matches nothing, at the end if not before.
  return pattern.exec(text) as RegExpExecArray;
}

/** A switch or a reference with nothing stuck to it, or the opening of a map or list. */
function startsNoSecret(word: string, text: string, start: number, operator?: string): boolean {
  TAIL.lastIndex = start + word.length;
  return (word !== '' && isNoSecret(word) && !TAIL.test(text)) || (operator !== '=' && /^[[{]/.test(word));
}

function assignedIn(text: string): Span[] {
  const spans: Span[] = [];
  let [covered, wordEnd] = [0, 0];
  for (const { 0: whole, 1: name, 2: operator, 3: option = '', 4: quote, index } of text.matchAll(ASSIGNMENT)) {
    const naming = name ? namingOfName(name) : classifyOption(option);
    if (naming === 'other' || naming === 'harmless' || index + whole.length < wordEnd) continue;
    const start = index + whole.length;
    const [word] = matchFrom(FIRST_WORD, text, start);
    // Where a bare value ends is a guess, so its first word counts too.
    if ((!quote || index < covered) && isCredential(word, naming)) {
      wordEnd = start + word.length;
      spans.push({ start, end: wordEnd });
    }
    if (index < covered || (!quote && startsNoSecret(word, text, start, operator))) continue;
    const { index: end } = matchFrom(CLOSING[quote ?? ''] ?? endOfBareValue(text, index, operator), text, start);
    covered = end;
    const value = text.slice(start, end).trimEnd();
    if (isCredential(value, naming)) spans.push({ start, end: start + value.length });
  }
  return spans;
}

/** They may overlap, and are in no order. */
export function credentialSpans(text: string): Span[] {
  const spans = assignedIn(text);
  for (const shape of SHAPES) {
    for (const { 1: secret = '', indices } of text.matchAll(shape)) {
      const [start = 0, end = 0] = indices?.[1] ?? [];
      if (!isNoSecret(secret)) spans.push({ start, end });
    }
  }
  return spans;
}
