// Splits two texts into lines, and finds the stretches of lines in which they differ.
import { diffArrays } from 'diff';
import { encodedTextsIn } from '../base64.js';
import { joinSpans, replaceSpans, type Span, shifted } from '../spans.js';

/** The cost of a comparison grows with the square of its edits. */
export const MAX_EDITS = 500;

export interface Line {
  text: string;
  /** Where it starts in the whole text. */
  start: number;
  /** Counted from the start of the line. */
  secrets: Span[];
}

/** Lines of each text that the other has not. */
export interface Hunk {
  ours: Line[];
  theirs: Line[];
}

export const holdsSecret = (line: Line): boolean => line.secrets.length > 0;

/** What stands before the first secret of a line, and after the last. */
export function frameOf({ text, secrets }: Line): { lead: string; trail: string } {
  return { lead: text.slice(0, secrets[0]?.start), trail: text.slice(secrets.at(-1)?.end) };
}

/** A line does not end inside a secret, or inside wrapped base64. `secrets` are in order, and do not overlap. */
export function linesOf(text: string, secrets: Span[]): Line[] {
  const unbroken = replaceSpans(text, joinSpans([...secrets, ...encodedTextsIn(text)]), (part) =>
    part.replaceAll('\n', ' '),
  );
  let [start, secretCount] = [0, 0];
  return unbroken.split('\n').map(({ length }) => {
    const line: Line = { text: text.slice(start, start + length), start, secrets: [] };
    start += length + 1;
    for (let next = secrets[secretCount]; next && next.start < start; next = secrets[++secretCount])
      line.secrets.push(shifted(next, -line.start));
    return line;
  });
}

/** Neighbouring lines as one. */
export function joinLines(lines: Line[]): Line {
  const start = lines[0]?.start ?? 0;
  return {
    text: lines.map(({ text }) => text).join('\n'),
    start,
    secrets: lines.flatMap((line) => line.secrets.map((secret) => shifted(secret, line.start - start))),
  };
}

/** Absent when there are too many edits to line the texts up. */
export function hunksOf(ours: Line[], theirs: Line[]): Hunk[] | undefined {
  const changes = diffArrays(ours, theirs, { comparator: (a, b) => a.text === b.text, maxEditLength: MAX_EDITS });
  if (!changes) return undefined;
  let hunk: Hunk = { ours: [], theirs: [] };
  const hunks = [hunk];
  for (const { added, removed, value: lines } of changes) {
    if (added) hunk.theirs.push(...lines);
    else if (removed) hunk.ours.push(...lines);
    else {
      hunk = { ours: [], theirs: [] };
      hunks.push(hunk);
    }
  }
  return hunks;
}
