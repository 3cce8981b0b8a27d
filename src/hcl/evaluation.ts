// What evaluates source. It brings in every function and the engine for regular expressions, so it is loaded with the
// source, and the resolver gets it from there.
export { evaluateBody } from './body.js';
export { evaluate } from './evaluate.js';
export { isEvaluated } from './evaluator/call.js';
export { convertToType } from './type-constraint.js';
