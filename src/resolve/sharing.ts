// What has one value for all the instances of a block, so that it is worked out only once.
// That holds inside one instance of a module. In another, the same names stand for other things.
import { isEvaluated } from '../hcl/index.js';
import { holdsExpression } from '../hcl/references.js';
import type { Attribute, Block, Expression } from '../hcl/syntax.js';
import { memoizeWeakly } from '../value/collections.js';

const NAMES_OF_THE_INSTANCE = ['count', 'each', 'self'];

/** An argument, all the nested blocks of one type, or a part of an expression that lies outside every loop. */
type Syntax = Attribute | Block[] | Expression;

export const isSameForAllInstances = memoizeWeakly((syntax: Syntax): boolean => !mayVary(syntax));

function mayVary(syntax: Syntax): boolean {
  if (Array.isArray(syntax)) return syntax.some(({ body }) => [...body.attributes.values(), body.blocks].some(mayVary));
  return holdsExpression('kind' in syntax ? syntax : syntax.expression, variesItself);
}

/** A function that we do not evaluate may be like `uuid()`. One hole for all its results would say that they are equal. */
function variesItself(expression: Expression): boolean {
  if (expression.kind === 'variable') return NAMES_OF_THE_INSTANCE.includes(expression.name);
  return expression.kind === 'call' && !isEvaluated(expression.name);
}
