// Finds the values that a path names, also inside JSON and YAML text.
import { advanceAll, isComplete, type PatternStep, parsePattern } from '../rules/pattern.js';
import { memoize } from '../value/collections.js';
import { parseJsonDocument } from '../value/json.js';
import { child, isFields, isUnset, UNKNOWN, UNKNOWN_START, type Value } from '../value/value.js';
import { parseYamlLoosely } from '../value/yaml-loose.js';

export interface Found {
  /** UNKNOWN also where the way to the value is unknown, or is text that does not parse. */
  value: Value;
  /** The keys on the way, without the indexes, which shift when a list is reordered. */
  keys: string[];
  /** The value is a member of a list. */
  isMember?: boolean;
}

export type Lookup = (root: Value) => Found[];

/** Stands for the part of a text that is known only after apply. */
export const HOLE = /\(known after apply[^)]*\)/g;

export function isUncertain(value: Value): boolean {
  return value === UNKNOWN || (typeof value === 'string' && value.includes(UNKNOWN_START));
}

export function lookupOf(path: string): Lookup {
  const pattern = parsePattern(path) ?? [];
  return (root) => {
    const found: Found[] = [];
    walk({ value: root, keys: [] }, pattern, [0], found);
    return found;
  };
}

/** The values at a path, with each list replaced by its members. */
export function membersAt(lookup: Lookup, root: Value): Value[] {
  return lookup(root).flatMap(({ value }) => (Array.isArray(value) ? value : [value]));
}

function walk(here: Found, pattern: PatternStep[], positions: number[], found: Found[]): void {
  if (positions.some((position) => isComplete(pattern, position))) {
    found.push(here);
    return;
  }
  const expected = positions.map((position) => pattern[position] as PatternStep);
  const container = opened(here.value, expected);
  if (container === UNKNOWN) found.push({ value: UNKNOWN, keys: here.keys });
  for (const step of stepsFrom(container, expected)) {
    const value = child(container, step);
    const next = advanceAll(pattern, positions, step, [value]);
    const keys = typeof step === 'string' ? [...here.keys, step] : here.keys;
    if (next.length > 0) walk({ value, keys, isMember: typeof step === 'number' }, pattern, next, found);
  }
}

/** The value in the shape that the path goes on with. `**` enters no text, since most text is no document. */
function opened(value: Value, expected: PatternStep[]): Value {
  if (isUnset(value) || value === '' || value === UNKNOWN) return value;
  if (expected.some(({ kind }) => kind === 'any depth')) return value;
  const wantsList = expected.every(({ kind }) => kind === 'element');
  const parsed = typeof value === 'string' ? documentIn(value, wantsList) : value;
  // A document may write a list of one as its only member, as in `"Statement": {…}`.
  return wantsList && !Array.isArray(parsed) && parsed !== UNKNOWN ? [parsed] : parsed;
}

/** Every risk looks into the same few texts of one entry, and then none does again. */
const REMEMBERED_DOCUMENTS = 8;
const yamlIn = memoize(parseYamlLoosely, REMEMBERED_DOCUMENTS);

function documentIn(text: string, mayBeMember: boolean): Value {
  const looksLikeJson = /^\s*[[{]/.test(text);
  if (looksLikeJson) return parseJsonDocument(text) ?? UNKNOWN;
  const isYaml = text.includes('\n');
  if (mayBeMember) {
    const document = isYaml ? yamlIn(text) : undefined;
    return Array.isArray(document) ? document : text;
  }
  if (isYaml) return yamlIn(text) ?? UNKNOWN;
  return isUncertain(text) ? UNKNOWN : text;
}

function stepsFrom(container: Value, expected: PatternStep[]): (string | number)[] {
  if (Array.isArray(container)) return [...container.keys()];
  if (!isFields(container)) return [];
  const onlyKey = expected.length === 1 ? literalKeyOf(expected[0]) : undefined;
  if (onlyKey === undefined) return Object.keys(container);
  return Object.hasOwn(container, onlyKey) ? [onlyKey] : [];
}

/** The one key that a step names, as most do. */
function literalKeyOf(step: PatternStep | undefined): string | undefined {
  const glob = step?.kind === 'key' && step.globs.length === 1 ? step.globs[0] : undefined;
  return glob?.includes('*') ? undefined : glob;
}
