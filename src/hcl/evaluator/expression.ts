import { oneLevelDeeper, spendOnSize } from '../budget.js';
import type { Expression, ExpressionOf } from '../syntax.js';
import { derivedHole, isVague } from '../values/holes.js';
import { bool, nullOf, object, sizeOf, string, tuple } from '../values/make.js';
import { number } from '../values/numbers.js';
import { asSequence, asText, asTextual, inOrder } from '../values/read.js';
import { concatenate } from '../values/text.js';
import { NUMBER, STRING, UNKNOWN_TYPE } from '../values/types.js';
import type { HclValue } from '../values/value.js';
import { evaluateCall } from './call.js';
import { evaluateConditional } from './conditional.js';
import { type Context, doubt, operate } from './context.js';
import { evaluateObjectFor, evaluateTupleFor } from './for.js';
import { evaluateBinary, evaluateUnary } from './operators.js';
import { traverse } from './traversal.js';

/** Throws a `SureError` where Terraform reports one. */
export function evaluateIn(context: Context, expression: Expression): HclValue {
  const { budget, share } = context;
  const shared = share?.(expression, (scope) => evaluateIn({ scope, budget }, expression));
  return shared ?? oneLevelDeeper(budget, () => evaluateNode(context, expression));
}

function evaluateNode(context: Context, expression: Expression): HclValue {
  const inner = (child: Expression): HclValue => evaluateIn(context, child);
  switch (expression.kind) {
    case 'null':
      return nullOf();
    case 'bool':
      return bool(expression.value);
    case 'number':
      return operate(context, [], NUMBER, () => number(expression.digits));
    case 'string':
      spendOnSize(context.budget, expression.value.length);
      return string(expression.value);
    case 'template':
      return joinParts(context, expression.parts.map(inner));
    case 'repetition':
      return evaluateRepetition(context, expression);
    case 'parentheses':
      return inner(expression.inner);
    case 'variable':
      return context.scope(expression.name) ?? unknownName(context);
    case 'traversal':
      return traverse(context, inner(expression.source), expression.steps);
    case 'tuple':
      return tuple(expression.items.map(inner));
    case 'object':
      return evaluateObject(context, expression);
    case 'call':
      return evaluateCall(context, expression);
    case 'unary':
      return evaluateUnary(context, expression);
    case 'binary':
      return evaluateBinary(context, expression);
    case 'conditional':
      return evaluateConditional(context, expression);
    case 'tupleFor':
      return evaluateTupleFor(context, expression);
    case 'objectFor':
      return evaluateObjectFor(context, expression);
  }
}

function unknownName(context: Context): HclValue {
  const hole = derivedHole({ kind: 'unsupported', what: 'a name that is not in scope' });
  doubt(context, [hole]);
  return hole;
}

function joinParts(context: Context, parts: readonly HclValue[]): HclValue {
  const text = operate(context, parts, STRING, () => concatenate(parts.map(asTextual)));
  doubt(context, parts.filter(isVague));
  spendOnSize(context.budget, sizeOf(text));
  return text;
}

function evaluateRepetition(context: Context, { loop, body, span }: ExpressionOf<'repetition'>): HclValue {
  const parts = evaluateTupleFor(context, { kind: 'tupleFor', loop, value: body, span });
  return operate(context, [parts], STRING, () => joinParts(context, inOrder(asSequence(parts))));
}

function evaluateObject(context: Context, { entries }: ExpressionOf<'object'>): HclValue {
  const keys = entries.map(({ key }) => evaluateIn(context, key));
  const values = entries.map(({ value }) => evaluateIn(context, value));
  const result = operate(context, keys, UNKNOWN_TYPE, () =>
    object(keys.map((key, index) => [asText(key), values[index] as HclValue])),
  );
  return result.kind === 'hole' ? derivedHole({ kind: 'waits' }, [result, ...values]) : result;
}
