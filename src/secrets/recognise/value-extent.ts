// Where a value in a script or settings file ends. The syntax is not known, so in doubt the value is the longer one.
import { matchAt, type Span, trimmed } from '../spans.js';

/** How the name before a value is written. */
export type Syntax =
  /** `password = two words`, which takes the rest of its line. */
  | 'setting'
  /** `run --password=word`, in the middle of a command. */
  | 'argument'
  /** `?password=word&page=2`, or `Password=word;Database=app`. */
  | 'parameter'
  /** `<password>two words</password>` */
  | 'element';

const OPENING = /"""|'''|["']|\s{0,200}<!\[CDATA\[/y;
const CLOSES_OUTER_TEXT = /["'](?:[\s,;)]|$)/y;
const CLOSING: Record<string, RegExp> = {
  '"""': /"""|$/g,
  "'''": /'''|$/g,
  '"': /(?<!\\)"|$/gm,
  // Two quotes in a row stand for one, unless they are an empty string.
  "'": /(?<![^\s=:]')'(?!')|$/gm,
  '<![CDATA[': /]]>|$/g,
};

// A value without quotes may hold any character, so it runs until something else clearly begins.
const OUTER_QUOTE = String.raw`\\?["'](?![^\s,;)\]}/>])`;
const CLOSING_TAG = '</\\w';
const NEXT_NAME = String.raw`["']?[\w.-]{1,100}["']? ?(?:=|:\s)`;
const NEXT_COMMAND = String.raw`;\s|[ \t](?:#|&&|\||--|-[a-z] |\\$)`;
/** As in `token=…,region=eu`. The name must read as a word, which a stretch of a random password seldom does. */
const NEXT_PAIR = String.raw`[,;&](?:[A-Za-z][a-z_.-]{2}[\w.-]{0,100}|[A-Z_]{4,100})=(?=[^\s=])`;
const endAt = (...ends: string[]): RegExp => new RegExp([...ends, OUTER_QUOTE, CLOSING_TAG, '$'].join('|'), 'gm');

const END_OF_BARE_VALUE: Record<Syntax, RegExp> = {
  setting: endAt(NEXT_COMMAND, NEXT_PAIR, `,? ${NEXT_NAME}`),
  argument: endAt(String.raw`;?\s`, NEXT_PAIR),
  parameter: endAt(String.raw`;?\s`, `(?:[,;]|&(?:amp;)?)(?:\\w{1,20} ){0,2}${NEXT_NAME}`, ';$'),
  element: /<|$/g,
};

export interface WrittenValue extends Span {
  isQuoted: boolean;
}

export function valueAt(text: string, position: number, syntax: Syntax): WrittenValue {
  // In `echo "Password:" && read`, the quote closes the text around the name.
  if (matchAt(CLOSES_OUTER_TEXT, text, position)) return { start: position, end: position, isQuoted: false };
  const opening = matchAt(OPENING, text, position)?.[0] ?? '';
  const start = position + opening.length;
  const end = matchAt(CLOSING[opening.trim()] ?? END_OF_BARE_VALUE[syntax], text, start)?.index ?? text.length;
  return { ...trimmed(text, { start, end }), isQuoted: opening !== '' };
}
