// Parts of a text, given by their positions.
import type { Naming } from './naming.js';

export interface Span {
  start: number;
  end: number;
}

/** A credential or a word that names one, with how strong the evidence is. */
export interface NamedSpan extends Span {
  naming: Naming;
}

export const wholeOf = (text: string): Span => ({ start: 0, end: text.length });

export const partOf = (text: string, { start, end }: Span): string => text.slice(start, end);

export function shifted<T extends Span>(span: T, offset: number): T {
  return { ...span, start: span.start + offset, end: span.end + offset };
}

/** Where a global pattern matches. It must not match the empty string. */
export function spansOf(pattern: RegExp, text: string): Span[] {
  const spans: Span[] = [];
  for (let match = matchAt(pattern, text, 0); match; match = pattern.exec(text))
    spans.push({ start: match.index, end: pattern.lastIndex });
  return spans;
}

/** The match of a sticky pattern at this position, or the next match of a global one. */
export function matchAt(pattern: RegExp, text: string, position: number): RegExpExecArray | null {
  pattern.lastIndex = position;
  return pattern.exec(text);
}

export function trimmed(text: string, span: Span): Span {
  const part = partOf(text, span);
  const start = span.end - part.trimStart().length;
  return { start, end: start + part.trim().length };
}

/** In order, and with overlapping ones joined. */
export function joinSpans(spans: Span[]): Span[] {
  const joined: Span[] = [];
  for (const { start, end } of spans.toSorted((a, b) => a.start - b.start)) {
    const last = joined.at(-1);
    if (last && start <= last.end) last.end = Math.max(last.end, end);
    else joined.push({ start, end });
  }
  return joined;
}

export function replaceSpans(text: string, spans: Span[], replacement: (part: string) => string): string {
  if (spans.length === 0) return text;
  let result = '';
  let position = 0;
  for (const span of joinSpans(spans)) {
    result += text.slice(position, span.start) + replacement(partOf(text, span));
    position = span.end;
  }
  return result + text.slice(position);
}
