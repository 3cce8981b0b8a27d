import { evaluate } from '../../src/hcl/evaluation.js';
import { directHole, fromPlanValue, SENSITIVE, string, toPlanValue, withLabels } from '../../src/hcl/index.js';
import { parseExpression, parseHcl } from '../../src/hcl/parse.js';

export function expression(text) {
  const result = parseExpression(text);
  if (result.kind !== 'parsed') throw new Error(`${result.problem} on line ${result.line} of ${text}`);
  return result.expression;
}

export function body(text) {
  const result = parseHcl(text);
  if (result.kind !== 'parsed') throw new Error(`${result.problem} on line ${result.line} of ${text}`);
  return result.body;
}

/** The names that every test may use. */
export const NAMES = {
  arn: directHole('arn', 'nonEmptyString'),
  text: directHole('text', 'string'),
  anything: directHole('anything'),
  secret: withLabels(string('hunter2'), new Set([SENSITIVE])),
  plan: fromPlanValue({
    sorted: ['a', 'b'],
    unsorted: ['b', 'a'],
    none: [],
    nothing: null,
    tags: { a: 'x' },
    ports: [80],
  }),
};

export function scopeOf(names = {}) {
  const all = new Map(Object.entries({ ...NAMES, ...names }));
  return (name) => all.get(name);
}

export function evaluated(text, names = {}) {
  return evaluate(expression(text), scopeOf(names));
}

/** As plain JSON. A direct hole reads `(token)`, and a derived one `(?reason)`. */
export function plain(value) {
  return toPlanValue(value, ({ origin }) =>
    origin.kind === 'direct' ? `(${origin.token})` : `(?${origin.reason.kind})`,
  ).value;
}

export const result = (text, names = {}) => plain(evaluated(text, names));
