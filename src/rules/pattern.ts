import { unique } from '../value/collections.js';
import { matchesAny } from '../value/glob.js';
import { child, type Path, textOf, type Value } from '../value/value.js';

export type PatternStep =
  | { kind: 'any depth' }
  | { kind: 'key'; globs: string[] }
  | { kind: 'exact'; step: string | number }
  | { kind: 'element'; filters: { field: string; globs: string[] }[] };

const FILTER = String.raw`\w+=[^\],]+`;
const QUOTED = String.raw`"(?:[^"\\\0-\x1F]|\\["\\/bfnrt]|\\u[\da-fA-F]{4})*"`;
const STEP = new RegExp(
  String.raw`(?:^|\.)([^.[\]"\0-\x1F]+)|\[(?:(\d+)|(${QUOTED})|\*|(${FILTER}(?:, ?${FILTER})*))\]`,
  'gy',
);

/** Parses `a.b|c[*].d["x.y"][name=e].**`. Absent when the text is no pattern. */
export function parsePattern(text: string): PatternStep[] | undefined {
  const matches = [...text.matchAll(STEP)];
  if (text === '' || matches.map(([whole]) => whole).join('') !== text) return undefined;
  // `**.**` says no more than `**`, and would multiply the ways to match.
  return matches.filter(([, key], index) => key !== '**' || matches[index - 1]?.[1] !== '**').map(toStep);
}

function toStep([, key, index, quoted, filters]: RegExpMatchArray): PatternStep {
  if (key !== undefined) return key === '**' ? { kind: 'any depth' } : { kind: 'key', globs: key.split('|') };
  if (index !== undefined) return { kind: 'exact', step: Number(index) };
  if (quoted !== undefined) return { kind: 'exact', step: JSON.parse(quoted) };
  const pairs = filters?.split(/, ?/).map((filter) => filter.split(/=(.*)/s)) ?? [];
  return { kind: 'element', filters: pairs.map(([field = '', values = '']) => ({ field, globs: values.split('|') })) };
}

/** `values` are what stands at the step on each side. A filter must hold for each of them. */
function matchesStep(pattern: PatternStep, step: string | number, values: Value[]): boolean {
  if (pattern.kind === 'exact') return pattern.step === step;
  if (pattern.kind === 'key') return typeof step === 'string' && matchesAny(pattern.globs, step);
  if (pattern.kind === 'any depth') return true;
  if (typeof step !== 'number' || pattern.filters.length === 0) return typeof step === 'number';
  const present = values.filter((value) => value !== undefined);
  return (
    present.length > 0 &&
    present.every((value) =>
      pattern.filters.every(({ field, globs }) => matchesAny(globs, textOf(child(value, field)) ?? '')),
    )
  );
}

/** The positions in a pattern that follow `position` after one step. `**` stands for no steps or many. */
export function advance(pattern: PatternStep[], position: number, step: string | number, values: Value[]): number[] {
  const expected = pattern[position];
  if (!expected) return [];
  if (expected.kind === 'any depth') return [position, ...advance(pattern, position + 1, step, values)];
  return matchesStep(expected, step, values) ? [position + 1] : [];
}

export function isComplete(pattern: PatternStep[], position: number): boolean {
  const next = pattern[position];
  return !next || (next.kind === 'any depth' && isComplete(pattern, position + 1));
}

/** All the positions that follow any of `positions`. */
export function advanceAll(
  pattern: PatternStep[],
  positions: number[],
  step: string | number,
  values: Value[],
): number[] {
  if (positions.length === 1) return advance(pattern, positions[0] ?? 0, step, values);
  return unique(positions.flatMap((position) => advance(pattern, position, step, values)));
}

/** Whether the pattern names the path, or something that the path lies below. */
export function covers(pattern: PatternStep[], path: Path, valuesAlong: Value[][] = []): boolean {
  let positions = [0];
  for (const [depth, step] of path.entries()) {
    positions = advanceAll(pattern, positions, step, valuesAlong[depth] ?? []);
    if (positions.length === 0) return false;
    if (positions.some((position) => isComplete(pattern, position))) return true;
  }
  return false;
}
