import { type Budget, OutOfBudget, spendOnSize } from '../budget.js';
import type { Expression } from '../syntax.js';
import { derivedHole, labelsIn } from '../values/holes.js';
import { type Labels, ownLabels, SENSITIVE, union, withLabels } from '../values/labels.js';
import { nullOf, sizeOf } from '../values/make.js';
import { SureError, Undecided } from '../values/signals.js';
import { type Type, UNKNOWN_TYPE } from '../values/types.js';
import type { HclValue, Hole } from '../values/value.js';

/** The value of a root name, such as `var` or `aws_s3_bucket`. A name that it lacks becomes a hole. */
export type Scope = (name: string) => HclValue | undefined;

/**
 * Lets evaluations share the value of a part of their expression. It calls `evaluate` the first time, and keeps the
 * result. It gives nothing for a part that is not to be shared.
 */
export type Share = (part: Expression, evaluate: (scope: Scope) => HclValue) => HclValue | undefined;

export interface Context {
  scope: Scope;
  budget: Budget;
  /** Absent inside a loop, whose names change a part's value, and where errors are caught, since doubts are not kept. */
  share?: Share;
  /**
   * An error fails the apply, so a prediction may assume that there is none. That is not so where Terraform catches
   * errors, as in `try`. There, this list collects the operands of each step that might have failed.
   */
  doubts?: HclValue[];
}

/** The outcome of evaluating where errors are caught. With doubts, it is a value only if none of those steps fails. */
export type Attempt = { kind: 'value'; value: HclValue; doubts: HclValue[] } | { kind: 'error'; labels: Labels };

export function doubt(context: Context, operands: readonly HclValue[]): void {
  for (const operand of operands) context.doubts?.push(operand);
}

export function spendOnOperands({ budget }: Context, operands: readonly HclValue[]): void {
  spendOnSize(
    budget,
    operands.reduce((sum, operand) => sum + sizeOf(operand), 0),
  );
}

export function attempt(context: Context, work: (context: Context) => HclValue): Attempt {
  const doubts: HclValue[] = [];
  try {
    return { kind: 'value', value: work({ ...context, doubts, share: undefined }), doubts };
  } catch (signal) {
    if (signal instanceof SureError) return { kind: 'error', labels: signal.labels };
    throw signal;
  }
}

/** Evaluates what may or may not be reached, only to learn its labels and what it waits for. */
export function explore(context: Context, work: (context: Context) => HclValue): HclValue {
  return traceOf(attempt(context, work));
}

/** The value of an attempt, or for an error a placeholder that carries its labels. */
export function traceOf(outcome: Attempt): HclValue {
  return outcome.kind === 'value' ? outcome.value : withLabels(nullOf(), outcome.labels);
}

/** A hole for a step that waits for its operands, and that might fail once they are known. */
export function undecided(context: Context, operands: readonly HclValue[], type: Type = UNKNOWN_TYPE): Hole {
  spendOnOperands(context, operands);
  const hole = derivedHole({ kind: 'waits' }, operands, type);
  doubt(context, [hole]);
  return hole;
}

/**
 * Runs one operation. Whatever comes of it carries the operands' own labels: the result, the error, or the hole of
 * type `gives` that stands in if it cannot be decided.
 */
export function operate(context: Context, operands: readonly HclValue[], gives: Type, work: () => HclValue): HclValue {
  try {
    return withLabels(work(), ownLabels(operands));
  } catch (signal) {
    if (signal instanceof SureError) throw new SureError(union([signal.labels, ownLabels(operands)]));
    if (!(signal instanceof Undecided)) throw signal;
    spendOnOperands(context, operands);
    const hole = derivedHole(signal.reason, operands, gives);
    doubt(context, [hole]);
    return gives.kind === 'unknown' ? hole : { ...hole, surely: 'notNull' };
  }
}

/** The same, for an operation that looks inside its operands, and so takes the labels of their elements too. */
export function operateDeeply(
  context: Context,
  operands: readonly HclValue[],
  gives: Type,
  work: () => HclValue,
): HclValue {
  const covered = operands.map((operand) => withLabels(operand, labelsIn(operand)));
  return operate(context, covered, gives, work);
}

/** For the public entry points, which never throw. */
export function settle(work: () => HclValue): HclValue {
  try {
    return work();
  } catch (signal) {
    if (signal instanceof SureError) return withLabels(derivedHole({ kind: 'error' }), signal.labels);
    // The part that was not evaluated might have read a secret.
    if (signal instanceof OutOfBudget) return withLabels(derivedHole({ kind: 'limit' }), new Set([SENSITIVE]));
    throw signal;
  }
}

export function withNames(context: Context, names: ReadonlyMap<string | undefined, HclValue>): Context {
  return { ...context, scope: (name) => names.get(name) ?? context.scope(name), share: undefined };
}
