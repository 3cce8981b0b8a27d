import { diffArrays } from 'diff';
import { PLACEHOLDER, type Redactor } from '../secrets/redactor.js';
import { memoize } from '../value/collections.js';
import { LINE_WIDTH } from './format-value.js';

const CONTEXT_LINES = 2;
/** Past this, the changed region is shown as one removal and one addition. */
const MAX_EDITS = 300;
const MAX_RUN = 100;
const SECRET_TAG = /\uE000\d+\uE001/g;

interface Hunk {
  added?: boolean;
  removed?: boolean;
  value: string[];
}

/** The changed lines with a little context. A line whose secret changes counts as changed. */
export function diffText(before: string, after: string, redactor: Redactor): string[] {
  let secretCount = 0;
  const tag = memoize((_secret: string) => `\uE000${secretCount++}\uE001`);
  const texts = [before, after].map((text) => redactor.replaceSecrets(text, tag));
  const isOneLine = texts.every((text) => !text.includes('\n'));
  const [oldLines = [], newLines = []] = texts.map((text) => (isOneLine ? pieces(text) : text.split('\n')));

  const hunks = hunksOf(oldLines, newLines);
  return hunks.flatMap(({ added, removed, value }, index) => {
    if (!added && !removed) return context(value, index > 0, index < hunks.length - 1);
    const other = hunks[removed ? index + 1 : index - 1];
    const counterparts = other?.added || other?.removed ? other.value : [];
    const lines = value.slice(0, MAX_RUN).map((line, i) => `${added ? '+' : '-'}│ ${focus(line, counterparts[i])}`);
    return value.length > MAX_RUN ? [...lines, `#… ${value.length - MAX_RUN} more lines`] : lines;
  });
}

/** Cuts one long line where its content says, so that both sides are cut alike. */
function pieces(text: string): string[] {
  return text.length <= LINE_WIDTH * 2 ? [text] : text.split(/(?<=[;,&]|\. )/);
}

function hunksOf(before: string[], after: string[]): Hunk[] {
  const shortest = Math.min(before.length, after.length);
  let head = 0;
  while (head < shortest && before[head] === after[head]) head++;
  let tail = 0;
  while (tail < shortest - head && before.at(-1 - tail) === after.at(-1 - tail)) tail++;
  const [removed, added] = [before.slice(head, before.length - tail), after.slice(head, after.length - tail)];
  const middle: Hunk[] = diffArrays(removed, added, { maxEditLength: MAX_EDITS }) ?? [
    { removed: true, value: removed },
    { added: true, value: added },
  ];
  return [{ value: before.slice(0, head) }, ...middle, { value: before.slice(before.length - tail) }].filter(
    ({ value }) => value.length > 0,
  );
}

function context(lines: string[], followsChange: boolean, precedesChange: boolean): string[] {
  const show = (line: string): string => ` │ ${focus(line)}`;
  const [first, last] = [followsChange ? CONTEXT_LINES : 0, precedesChange ? CONTEXT_LINES : 0];
  if (lines.length <= first + last + 1)
    return lines.filter((line, i) => line !== '' || precedesChange || i < lines.length - 1).map(show);
  return [...lines.slice(0, first).map(show), '#⋮', ...lines.slice(lines.length - last).map(show)];
}

/** Keeps the part of a long line where it starts to differ, and makes trailing space visible. */
function focus(tagged: string, counterpart?: string): string {
  const line = tagged.replace(SECRET_TAG, PLACEHOLDER);
  const other = counterpart?.replace(SECRET_TAG, PLACEHOLDER);
  let same = 0;
  while (other !== undefined && same < line.length && line[same] === other[same]) same++;
  const start = line.length > LINE_WIDTH * 1.5 && same > LINE_WIDTH ? same - 40 : 0;
  const shown = start === 0 ? line : `…${line.slice(start)}`;
  const differsOnlyInSpace = other !== undefined && other !== line && other.trimEnd() === line.trimEnd();
  return differsOnlyInSpace ? `${shown}↵` : shown;
}
