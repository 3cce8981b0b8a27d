import { describe, expect, it } from 'vitest';
import { convertToType, evaluateBody } from '../../src/hcl/evaluation.js';
import { lazyObject, string, toPlanValue, tuple } from '../../src/hcl/index.js';
import { body, evaluated, expression, plain, result, scopeOf } from './support.js';

const evaluatedBody = (text, names = {}) => evaluateBody(body(text), scopeOf(names));
const dynamic = (forEach, content) => `dynamic "rule" {\n for_each = ${forEach}\n content {\n ${content}\n }\n}\n`;

describe("a block's body", () => {
  it('has its arguments and blocks, but no meta-arguments', () => {
    const text = 'count = 1\nname = "a"\nlifecycle {}\n_ { provider = "b" }\nrule { count = 2 }\nrule {}';
    expect(plain(evaluatedBody(text))).toEqual({ name: 'a', provider: 'b', rule: [{ count: 2 }, {}] });
  });

  it.each([
    [
      '["b", "a"]',
      [
        [0, 'b'],
        [1, 'a'],
      ],
    ],
    [
      'toset(["b", "a"])',
      [
        ['a', 'a'],
        ['b', 'b'],
      ],
    ],
    [
      '{ b = 1, a = 2 }',
      [
        ['a', 2],
        ['b', 1],
      ],
    ],
    ['[]', []],
  ])('expands a dynamic block over %s in its place', (forEach, pairs) => {
    const rules = evaluatedBody(
      `rule { a = "first" }\n${dynamic(forEach, 'a = [rule.key, rule.value]')}rule { a = "last" }`,
    );
    expect(plain(rules).rule.map(({ a }) => a)).toEqual(['first', ...pairs, 'last']);
  });

  it('lets a nested dynamic block see a renamed iterator', () => {
    const inner = dynamic('outer.value', 'a = "${outer.key}${rule.value}"');
    const text = dynamic('{ x = [1, 2] }\n iterator = outer', inner);
    expect(plain(evaluatedBody(text))).toEqual({ rule: [{ rule: [{ a: 'x1' }, { a: 'x2' }] }] });
  });

  it('loses only the blocks whose number is unknown, and still hides their secrets', () => {
    const whole = evaluatedBody(`name = "a"\n${dynamic('anything', 'a = secret')}`);
    expect(plain(whole)).toEqual({ name: 'a', rule: '(?waits)' });
    expect(toPlanValue(whole).sensitive).toEqual({ name: false, rule: true });
  });

  it('does not know the order of blocks made from a set with holes', () => {
    const whole = evaluatedBody(dynamic('toset([arn, "b"])', 'a = rule.value'));
    expect(plain(whole)).toEqual({ rule: [{ a: '(arn)' }, { a: 'b' }] });
    expect(toPlanValue(whole).isOrderKnown).toBe(false);
  });

  it('hides blocks that are made from a secret', () => {
    expect(toPlanValue(evaluatedBody(dynamic('sensitive([1])', 'a = 1'))).sensitive).toEqual({ rule: true });
  });
});

describe('a lazy object', () => {
  it('computes only the attributes that are read', () => {
    const reads = [];
    const instance = lazyObject(
      (name) => reads.push(name) && string(name),
      () => ['a', 'b', 'c'],
    );
    const whole = evaluatedBody('x = [m[0].a, m[*].b, length(m), try(m[0], null).a]\ny = m[0].c', {
      m: tuple([instance]),
    });
    expect(plain(whole.read('x'))).toEqual(['a', ['b'], 1, 'a']);
    expect(reads).not.toContain('c');
  });

  it('is a hole as a whole if it cannot list its attributes', () => {
    const read = (name) => (name === 'a' ? string('x') : undefined);
    const names = { listed: lazyObject(read, () => ['a']), unlisted: lazyObject(read) };
    expect(result('[jsonencode(listed), keys(unlisted), try(unlisted.b, "y")]', names)).toEqual([
      '{"a":"x"}',
      '(?unsupported)',
      'y',
    ]);
  });
});

describe("a variable's type", () => {
  const converted = (value, type) => convertToType(evaluated(value), expression(type));

  it.each([
    ['1', 'string', '1'],
    ['["b", "a", "b"]', 'set(string)', ['a', 'b']],
    ['plan.unsorted', 'set(string)', ['a', 'b']],
    ['[1, "a"]', 'list(any)', ['1', 'a']],
    ['{ a = 1, b = 2 }', 'object({ a = string })', { a: '1' }],
    [
      '[{}, { a = null }, { a = 2 }]',
      'list(object({ a = optional(number, 1), b = optional(bool) }))',
      [1, 1, 2].map((a) => ({ a, b: null })),
    ],
    ['{}', 'object({ a = optional(object({ b = optional(string, "c") }), {}) })', { a: { b: 'c' } }],
    ['null', 'object({ a = optional(string, "c") })', null],
    [
      '{ a = arn, b = text }',
      'object({ a = optional(string, "c"), b = optional(string, "c") })',
      { a: '(arn)', b: '(?waits)' },
    ],
    ['[anything]', 'list(string)', ['(anything)']],
    ['anything', 'set(string)', '(?waits)'],
    ['{}', 'object({ a = string })', '(?error)'],
    ['"a"', '"string"', '(?unsupported)'],
  ])('makes %s a %s', (value, type, expected) => expect(plain(converted(value, type))).toEqual(expected));

  it("hides a whole set with a secret in it, since the secret decides the set's order", () => {
    expect(toPlanValue(converted('[secret, "m"]', 'set(string)')).sensitive).toBe(true);
  });

  it('keeps a secret on its attribute, and on a failure', () => {
    const type = 'object({ a = string, b = optional(string, "c") })';
    expect(toPlanValue(converted('{ a = secret }', type)).sensitive).toEqual({ a: true, b: false });
    expect(toPlanValue(converted('[secret]', 'list(number)')).sensitive).toBe(true);
  });
});
