// What the rest of plansift uses of the evaluator. Whoever only parses imports parse.ts, which is far smaller.
export { evaluateBody } from './body.js';
export { type Budget, newBudget } from './budget.js';
export { evaluate } from './evaluate.js';
export { isEvaluated } from './evaluator/call.js';
export type { Scope, Share } from './evaluator/context.js';
export { fromPlanValue, type PlanValue, toPlanValue } from './plan-values.js';
export { convertToType } from './type-constraint.js';
export { derivedHole, holesIn, labelsIn, tokensOf } from './values/holes.js';
export { LATE, type Label, type Labels, ONLY_SENSITIVE, SENSITIVE, UNORDERED, withLabels } from './values/labels.js';
export { forced, opened } from './values/lazy.js';
export { bool, directHole, lazyObject, nullOf, object, string, tuple } from './values/make.js';
export { number } from './values/numbers.js';
export type * from './values/value.js';
export { isVerbatim, type Verbatim } from './values/verbatim.js';
