// An update that only respells a value still reaches the provider, and some updates do more than they show.
import { data as sideEffects } from 'compiled:file/side-effects.yml';
import type { PlanContext } from '../plan/context.js';
import type { Change } from '../plan/plan.js';
import { memoize } from '../value/collections.js';
import { isFields, isZero, type Path, type Value } from '../value/value.js';
import { conditionsHold } from './conditions.js';
import { covers, parsePattern } from './pattern.js';
import type { Example, Rule } from './rule.js';
import { selectsType } from './selector.js';

/** One entry of `rules/side-effects.yml`, which describes the keys. */
export interface SideEffect extends Pick<Rule, 'type' | 'when'> {
  effect: string;
  attributes?: string[];
  'unless-only'?: string[];
  example: Example;
}

/** A write-only value is null in every plan. By convention, a counter beside it says that it is in use. */
const WRITE_ONLY_COUNTER = /_wo_(version|revision)$/;

const sideEffectsFor = memoize((type: string) => sideEffects.filter((entry) => selectsType(entry, type)));

/** What else a planned update does when it sends the value at `path`, as a clause for the reviewer. */
export function sideEffectOf(change: Change, path: Path, plan: PlanContext): string | undefined {
  if (change.action !== 'update') return undefined;
  const known = sideEffectsFor(change.type).find(
    (entry) => isSetOffBy(entry, path) && conditionsHold(entry, change, plan),
  );
  if (known) return known.effect;
  if (mayDropWriteOnlyValue(change, String(path[0])))
    return 'the update may drop a write-only value, which is sent only when its version rises';
  return undefined;
}

function isSetOffBy({ attributes, 'unless-only': harmless = [] }: SideEffect, path: Path): boolean {
  const isNamedBy = (patterns: string[]): boolean =>
    patterns.some((pattern) => covers(parsePattern(pattern) ?? [], path));
  return (attributes === undefined || isNamedBy(attributes)) && !isNamedBy(harmless);
}

function mayDropWriteOnlyValue({ type, after }: Change, attribute: string): boolean {
  // AWS sets tags through a call of their own, which sends nothing else.
  const isOnlyTagging = type.startsWith('aws_') && (attribute === 'tags' || attribute === 'tags_all');
  return !isOnlyTagging && holdsWriteOnlyValue(after);
}

function holdsWriteOnlyValue(value: Value): boolean {
  if (Array.isArray(value)) return value.some(holdsWriteOnlyValue);
  if (!isFields(value)) return false;
  return Object.entries(value).some(([name, inner]) =>
    WRITE_ONLY_COUNTER.test(name) ? !isZero(inner) : holdsWriteOnlyValue(inner),
  );
}
