// What has one value for all the instances of a block, so that it is worked out only once.
// That holds inside one instance of a module. In another, the same names stand for other things.
import { holdsExpression } from '../hcl/references.js';
import type { Attribute, Block, Expression } from '../hcl/syntax.js';
import type { Evaluator } from '../source/open.js';

const NAMES_OF_THE_INSTANCE = ['count', 'each', 'self'];

/** An argument, all the nested blocks of one type, or a part of an expression that lies outside every loop. */
export type Syntax = Attribute | Block[] | Expression;

export function expressionsOf(syntax: Syntax): Expression[] {
  if (!Array.isArray(syntax)) return ['kind' in syntax ? syntax : syntax.expression];
  return syntax.flatMap(({ body }) => [...body.attributes.values(), body.blocks].flatMap(expressionsOf));
}

export function mayVary(syntax: Syntax, evaluator: Evaluator): boolean {
  return expressionsOf(syntax).some((whole) => holdsExpression(whole, (part) => variesItself(part, evaluator)));
}

/** A function that we do not evaluate may be like `uuid()`. One hole for all its results would say that they are equal. */
function variesItself(expression: Expression, { isEvaluated }: Evaluator): boolean {
  if (expression.kind === 'variable') return NAMES_OF_THE_INSTANCE.includes(expression.name);
  return expression.kind === 'call' && !isEvaluated(expression.name);
}
