import { partOf, type Span, spansOf } from './spans.js';

const DIGIT = '[A-Za-z\\d+/]';
const WRAPPED = `(?:${DIGIT}{60}${DIGIT}*\\r?\\n[ \\t]*)+${DIGIT}*`;
const RUN = new RegExp(`(?<!${DIGIT})(?=${DIGIT}{12})(?:${WRAPPED}|${DIGIT}+)={0,2}`, 'g');
const WHOLE = /^[A-Za-z\d+/][A-Za-z\d+/\r\n]*={0,2}\s?$/;
const GZIP_HEADER = 'H4sI';

/** The stretches of a text that may be base64. */
export const base64RunsIn = (text: string): Span[] => spansOf(RUN, text).map((run) => withoutNextWord(text, run));

/** After a long run, the first word of the next line reads as more base64. It then spoils what the run says. */
function withoutNextWord(text: string, run: Span): Span {
  const base64 = partOf(text, run);
  const lastBreak = base64.lastIndexOf('\n');
  if (lastBreak < 0 || isReadable(decodeBase64(base64))) return run;
  const shorter = base64.slice(0, lastBreak).trimEnd();
  return isReadable(decodeBase64(shorter)) ? { start: run.start, end: run.start + shorter.length } : run;
}

/** The stretches of a text that are base64 and stand for text, each with what it says. */
export function encodedTextsIn(text: string): (Span & { decoded: string })[] {
  const runs = mayBeBase64(text) ? [{ start: 0, end: text.trimEnd().length }] : base64RunsIn(text);
  return runs
    .map((run) => ({ ...run, decoded: decodeBase64(partOf(text, run)) }))
    .filter(({ decoded }) => isReadable(decoded));
}

export const mayBeBase64 = (text: string): boolean => text.length >= 8 && WHOLE.test(text);

export const isGzipped = (base64: string): boolean => base64.startsWith(GZIP_HEADER);

/** PowerShell encodes UTF-16, in which every other byte of plain text is zero. */
export function decodeBase64(base64: string): string {
  return Buffer.from(base64, 'base64').toString().replaceAll('\0', '');
}

/** Whether decoding gave text, and not arbitrary bytes. */
export const isReadable = (decoded: string): boolean => !/[^\P{Cc}\t\r\n]|\uFFFD/u.test(decoded);

/** Absent unless the whole value is base64 that stands for text. */
export function decodedText(value: unknown): string | undefined {
  if (typeof value !== 'string' || !mayBeBase64(value)) return undefined;
  const decoded = decodeBase64(value);
  return isReadable(decoded) ? decoded : undefined;
}
