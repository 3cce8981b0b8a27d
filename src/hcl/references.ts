import type { Path } from '../value/value.js';
import type { Expression, Loop, Step } from './syntax.js';

/**
 * Each reference in an expression, in the order written, up to its first splat or computed index:
 * `aws_subnet.a[count.index].id` gives `aws_subnet.a` and `count.index`. The variables of a `for` are left out.
 */
export function referencesIn(expression: Expression): Path[] {
  if (expression.kind === 'variable') return [[expression.name]];
  if (expression.kind === 'traversal' && expression.source.kind === 'variable') {
    const reference = [expression.source.name, ...staticSteps(expression.steps)];
    return [reference, ...keysIn(expression.steps).flatMap(referencesIn)];
  }
  const inside = childrenOf(expression).flatMap(referencesIn);
  if (!('loop' in expression)) return inside;
  const { loop } = expression;
  return [...referencesIn(loop.collection), ...inside.filter(([root]) => !declares(loop, root))];
}

/** Whether the expression itself, or any expression inside it, passes the test. */
export function holdsExpression(expression: Expression, test: (inner: Expression) => boolean): boolean {
  const collection = 'loop' in expression ? [expression.loop.collection] : [];
  return test(expression) || [...collection, ...childrenOf(expression)].some((child) => holdsExpression(child, test));
}

function declares(loop: Loop, name: unknown): boolean {
  return name === loop.valueName || name === loop.keyName;
}

function staticSteps(steps: Step[]): Path {
  const path: Path = [];
  for (const step of steps) {
    if (step.kind === 'attribute') path.push(step.name);
    else if (step.kind === 'index' && step.key.kind === 'string') path.push(step.key.value);
    else if (step.kind === 'index' && step.key.kind === 'number') path.push(Number(step.key.digits));
    else break;
  }
  return path;
}

function keysIn(steps: Step[]): Expression[] {
  return steps.flatMap((step) => {
    if (step.kind === 'splat') return keysIn(step.each);
    return step.kind === 'index' ? [step.key] : [];
  });
}

/** The expressions directly inside one, except the collection of a loop, which lies outside the loop's scope. */
function childrenOf(expression: Expression): Expression[] {
  switch (expression.kind) {
    case 'template':
      return expression.parts;
    case 'repetition':
      return [expression.body];
    case 'parentheses':
      return [expression.inner];
    case 'traversal':
      return [expression.source, ...keysIn(expression.steps)];
    case 'tuple':
      return expression.items;
    case 'object':
      return expression.entries.flatMap(({ key, value }) => [key, value]);
    case 'call':
      return expression.args;
    case 'unary':
      return [expression.operand];
    case 'binary':
      return [expression.left, expression.right];
    case 'conditional':
      return [expression.condition, expression.whenTrue, expression.whenFalse];
    case 'tupleFor':
      return [expression.value, expression.filter].filter((child) => child !== undefined);
    case 'objectFor':
      return [expression.key, expression.value, expression.filter].filter((child) => child !== undefined);
    default:
      return [];
  }
}
