import { type Budget, newBudget } from './budget.js';
import { type Scope, type Share, settle } from './evaluator/context.js';
import { evaluateIn } from './evaluator/expression.js';
import type { Expression } from './syntax.js';
import type { HclValue } from './values/value.js';

/** The value that the expression will have at apply, with a hole for each part that cannot be known. It never throws. */
export function evaluate(expression: Expression, scope: Scope, budget: Budget = newBudget(), share?: Share): HclValue {
  return settle(() => evaluateIn({ scope, budget, share }, expression));
}
