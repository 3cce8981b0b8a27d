// Values with holes, which even a plan without source needs. Parsing is in parse.ts, and evaluating in evaluation.ts.
export { type Budget, newBudget } from './budget.js';
export type { Scope, Share } from './evaluator/context.js';
export { fromPlanValue, type PlanValue, toPlanValue } from './plan-values.js';
export { derivedHole, holesIn, labelsIn, tokensOf } from './values/holes.js';
export { LATE, type Label, type Labels, ONLY_SENSITIVE, SENSITIVE, UNORDERED, withLabels } from './values/labels.js';
export { forced, opened } from './values/lazy.js';
export { bool, directHole, lazyObject, nullOf, object, string, tuple } from './values/make.js';
export { number } from './values/numbers.js';
export type * from './values/value.js';
export { isVerbatim, type Verbatim } from './values/verbatim.js';
