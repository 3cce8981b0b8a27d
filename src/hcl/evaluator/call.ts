import type { Definition } from '../functions/definition.js';
import { findFunction, whyNotEvaluated } from '../functions/index.js';
import type { Expression, ExpressionOf } from '../syntax.js';
import { derivedHole, holesIn, isVague, labelsIn, lateIfAnyOf } from '../values/holes.js';
import { type Labels, ownLabels, withLabels } from '../values/labels.js';
import { forced } from '../values/lazy.js';
import { bool } from '../values/make.js';
import { fail, SureError } from '../values/signals.js';
import { BOOL } from '../values/types.js';
import type { HclValue } from '../values/value.js';
import { guardVerbatim } from '../values/verbatim.js';
import {
  attempt,
  type Context,
  doubt,
  explore,
  operate,
  operateDeeply,
  spendOnOperands,
  traceOf,
  undecided,
} from './context.js';
import { evaluateIn } from './expression.js';

const withoutNamespace = (name: string): string => name.replace(/^core::/, '');

/** A call of any other function gives a hole. */
export function isEvaluated(functionName: string): boolean {
  const name = withoutNamespace(functionName);
  return name === 'try' || name === 'can' || findFunction(name) !== undefined;
}

export function evaluateCall(context: Context, call: ExpressionOf<'call'>): HclValue {
  const name = withoutNamespace(call.name);
  if (name === 'try' && !call.expandsLast) return evaluateTry(context, call.args);
  if (name === 'can' && !call.expandsLast) return evaluateCan(context, call.args);
  const given = call.args.map((argument) => evaluateIn(context, argument));
  const definition = findFunction(name);
  if (!definition) return undecided(context, [derivedHole(whyNotEvaluated(name), given)]);
  if (!call.expandsLast) return apply(context, definition, given);
  const last = given.at(-1) as HclValue;
  if (last.kind === 'hole' || (last.kind === 'sequence' && last.order !== 'known')) return undecided(context, given);
  return operate(context, [last], definition.gives, () =>
    last.kind === 'sequence' ? apply(context, definition, [...given.slice(0, -1), ...last.items]) : fail(),
  );
}

function apply(context: Context, definition: Definition, given: HclValue[]): HclValue {
  const { takes, gives, movesElements, acceptsAnyType, isQuick } = definition;
  if (given.length < takes.least || given.length > takes.most) fail();
  const args = movesElements ? given : given.map((argument) => forced(argument));
  if (!isQuick) spendOnOperands(context, args);
  const run = (): HclValue => definition.run(args, context.budget);
  const result = movesElements ? operate(context, args, gives, run) : operateDeeply(context, args, gives, run);
  if (!isQuick) spendOnOperands(context, [result]);
  if (context.doubts && !acceptsAnyType && mightHaveFailed(args, result)) doubt(context, args);
  const onlyMoves = movesElements && gives.kind === 'unknown';
  return onlyMoves ? result : guardVerbatim(args, result);
}

/** A function may reject a type that we do not know, or a conversion that had to be left for later. */
function mightHaveFailed(args: HclValue[], result: HclValue): boolean {
  return args.some(isVague) || holesIn(result).some((hole) => hole.origin.kind === 'derived');
}

function evaluateTry(context: Context, choices: Expression[]): HclValue {
  const failures: HclValue[] = [];
  for (const [index, choice] of choices.entries()) {
    const outcome = attempt(context, (inner) => evaluateIn(inner, choice));
    if (outcome.kind === 'error') {
      failures.push(traceOf(outcome));
      continue;
    }
    const later = choices.slice(index + 1);
    if (outcome.doubts.length > 0 && later.length > 0) {
      const fallbacks = later.map((fallback) => explore(context, (inner) => evaluateIn(inner, fallback)));
      return undecided(context, [...failures, outcome.value, ...outcome.doubts, ...fallbacks]);
    }
    doubt(context, outcome.doubts);
    const value = withLabels(outcome.value, ownLabels(failures));
    return value.kind === 'lazy' ? value : lateIfAnyOf([value], value);
  }
  throw new SureError(ownLabels(failures));
}

function evaluateCan(context: Context, [argument, ...surplus]: Expression[]): HclValue {
  if (!argument || surplus.length > 0) fail();
  const outcome = attempt(context, (inner) => evaluateIn(inner, argument));
  if (outcome.kind === 'error') return withLabels(bool(false), outcome.labels);
  if (outcome.doubts.length === 0) return withLabels(bool(true), labelsOfSuccess(outcome.value));
  return { ...derivedHole({ kind: 'waits' }, [outcome.value, ...outcome.doubts], BOOL), surely: 'notNull' };
}

/** That an element could be computed says something about what it was computed from. */
function labelsOfSuccess(value: HclValue): Labels {
  return value.kind === 'lazy' ? value.labels : labelsIn(value);
}
