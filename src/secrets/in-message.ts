// An error can quote a path, an input or a line of the config. The runner hides secrets in the log, but not in a comment.
import { PLACEHOLDER } from './redactor.js';
import { replaceSpans, type Span } from './spans.js';

/** A message cuts long text short, so this much of a value's start is taken for the value. */
const TELLING_LENGTH = 16;

/** How a message may write a value: as it is, or as part of a quoted text. */
export function spellingsOf(value: string): string[] {
  return [value, JSON.stringify(value).slice(1, -1)];
}

/** No value of `mask` may be empty. */
export function withoutMasked(message: string, mask: string[]): string {
  const spans = mask.flatMap(spellingsOf).flatMap((spelling) => spansOfStart(spelling, message));
  return replaceSpans(message, spans, () => PLACEHOLDER);
}

/** Each span goes on for as long as the message agrees with the spelling. */
function spansOfStart(spelling: string, message: string): Span[] {
  const opening = spelling.slice(0, TELLING_LENGTH);
  const spans: Span[] = [];
  for (let start = message.indexOf(opening); start >= 0; start = message.indexOf(opening, start + 1)) {
    let length = opening.length;
    while (length < spelling.length && message[start + length] === spelling[length]) length++;
    spans.push({ start, end: start + length });
  }
  return spans;
}
