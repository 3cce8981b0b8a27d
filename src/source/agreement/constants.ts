import { convertToType, evaluate } from '../../hcl/evaluation.js';
import { toPlanValue } from '../../hcl/index.js';
import type { Expression } from '../../hcl/syntax.js';
import { unique } from '../../value/collections.js';
import { equal, holdsUnknown, isFields, isUnset, keyOf, mapFields, textOf, type Value } from '../../value/value.js';

/** `unsure` is for an expression whose value cannot be worked out without the rest of the module. */
export type Match = 'same' | 'different' | 'unsure';

/** Compares an expression's value, converted to `type` if there is one, with the constant that the plan records. */
export function matchConstant(written: Expression, recorded: Value, type?: Expression): Match {
  const evaluated = evaluate(written, () => undefined);
  const { value, isOrderKnown } = toPlanValue(type ? convertToType(evaluated, type) : evaluated);
  if (holdsUnknown(value)) return 'unsure';
  const isSame = isOrderKnown ? equal(value, recorded) : equal(loosened(value), loosened(recorded));
  return isSame ? 'same' : 'different';
}

/** The same, for a constant that the plan records after converting it to a type that only the provider knows. */
export function matchConverted(written: Expression, recorded: Value): Match {
  const { value } = toPlanValue(evaluate(written, () => undefined));
  if (holdsUnknown(value)) return 'unsure';
  return equal(loosened(value), loosened(recorded)) ? 'same' : 'different';
}

/** Takes out what a conversion may change: order, repeats, attributes that are not set, and a scalar's type. */
function loosened(value: Value): Value {
  if (Array.isArray(value)) return unique(value.map((item) => keyOf(loosened(item)))).sort();
  if (!isFields(value)) return textOf(value);
  const isBlank = (member: Value): boolean => isUnset(member) || equal(member, []);
  return mapFields(value, (member) => (isBlank(member) ? undefined : loosened(member)));
}

/** The plan has a constant for every expression that is made of literals alone. */
export function isLiteral(expression: Expression): boolean {
  switch (expression.kind) {
    case 'tuple':
      return expression.items.every(isLiteral);
    case 'object':
      return expression.entries.every(({ key, value }) => isLiteral(key) && isLiteral(value));
    default:
      return ['null', 'bool', 'number', 'string'].includes(expression.kind);
  }
}
