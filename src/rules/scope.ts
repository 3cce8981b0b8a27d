// A scope is the set of rule paths that can still match at or below one place in a resource.
import type { Comparator, Paths } from '../comparators/comparator.js';
import { COMPARATORS } from '../comparators/index.js';
import { asList, groupBy, memoize, unique } from '../value/collections.js';
import type { Value } from '../value/value.js';
import { advance, isComplete, type PatternStep, parsePattern } from './pattern.js';
import { type Rule, splitTest } from './rule.js';

/** One comparator, as one rule uses it. */
export interface Use {
  rule: Rule;
  name: string;
  comparator: Comparator<unknown>;
  argument: unknown;
}

interface Binding {
  rule: Rule;
  pattern: PatternStep[];
  uses: Use[];
}

interface Cursor {
  binding: Binding;
  position: number;
}

export interface Scope {
  /** What applies at this very place: for each rule, its comparators from left to right. */
  chains: Use[][];
  /** The same, in one list. */
  uses: Use[];
  /** Whether no rule reaches further down. */
  isExhausted: boolean;
  /** `values` are what stands at the step on each side. */
  enter(step: string | number, values: Value[]): Scope;
  /** Only a rule that parses a document knows what its keys mean. Another's wildcard must not reach into it. */
  insideDocument(): Scope;
  /** The rule, if only one applies here and below. */
  onlyRule?: Rule;
}

function bind(rule: Rule, paths: Paths, prefix: PatternStep[]): Binding[] {
  return Object.entries(paths).flatMap(([path, tests]) => {
    const pattern = [...prefix, ...(parsePattern(path) ?? [])];
    const uses = asList(tests)
      .map(splitTest)
      .flatMap(([name, argument]) =>
        COMPARATORS[name] ? [{ rule, name, argument, comparator: COMPARATORS[name] }] : [],
      );
    const inner = uses.flatMap(({ comparator }) => bind(rule, comparator.inner ?? {}, pattern));
    return [{ rule, pattern, uses }, ...inner];
  });
}

function scopeAt(cursors: Cursor[]): Scope {
  const open = cursors.filter(({ binding, position }) => position < binding.pattern.length);
  const chains = new Map<Rule, Use[]>();
  for (const { binding, position } of cursors) {
    if (isComplete(binding.pattern, position))
      chains.set(binding.rule, [...(chains.get(binding.rule) ?? []), ...binding.uses]);
  }
  const next = (step: string | number, values: Value[]): Scope =>
    scopeAt(distinct(open.flatMap((cursor) => move(cursor, step, values))));

  // Thousands of resources take the same few steps, so each is worked out once. A filter depends on the values.
  const upcoming = open.flatMap(({ binding, position }) => binding.pattern.slice(position, position + 2));
  const hasFilter = upcoming.some((step) => step.kind === 'element' && step.filters.length > 0);
  const hasIndex = upcoming.some((step) => step.kind === 'exact' && typeof step.step === 'number');
  const remembered = memoize((step: string | number) => next(step, []));
  const parses = ({ binding }: Cursor): boolean =>
    chains.get(binding.rule)?.some(({ comparator }) => comparator.opens === 'document') ?? false;
  let inside: Scope | undefined;
  return {
    insideDocument() {
      inside ??= scopeAt(cursors.filter(parses));
      return inside;
    },
    chains: [...chains.values()],
    uses: [...chains.values()].flat(),
    onlyRule: cursors.every(({ binding }) => binding.rule === cursors[0]?.binding.rule)
      ? cursors[0]?.binding.rule
      : undefined,
    isExhausted: open.length === 0,
    enter(step, values) {
      if (open.length === 0) return NO_RULES;
      if (typeof step === 'string') return remembered(step);
      return hasFilter ? next(step, values) : remembered(hasIndex ? step : 0);
    },
  };
}

function move({ binding, position }: Cursor, step: string | number, values: Value[]): Cursor[] {
  if (typeof step === 'string' && binding.rule.outside?.includes(step)) return [];
  return advance(binding.pattern, position, step, values).map((reached) => ({ binding, position: reached }));
}

function distinct(cursors: Cursor[]): Cursor[] {
  return [...groupBy(cursors, ({ binding }) => binding)].flatMap(([binding, own]) =>
    unique(own.map(({ position }) => position)).map((position) => ({ binding, position })),
  );
}

export const NO_RULES: Scope = scopeAt([]);

/** Many rules apply to every type, and are bound once. */
const starts = new WeakMap<Rule, Cursor[]>();

function startOf(rule: Rule): Cursor[] {
  const cursors = starts.get(rule) ?? bind(rule, rule.paths, []).map((binding) => ({ binding, position: 0 }));
  starts.set(rule, cursors);
  return cursors;
}

export function scopeOf(rules: Rule[]): Scope {
  return scopeAt(rules.flatMap(startOf));
}

export function usesOf(scope: Scope, name: string, otherName?: string): Use[] {
  return scope.uses.filter((use) => use.name === name || use.name === otherName);
}
