import { describe, expect, it } from 'vitest';
import { evaluate } from '../../src/hcl/evaluation.js';
import { holesIn, lazyObject, newBudget, object, string, toPlanValue, tuple } from '../../src/hcl/index.js';
import { evaluated, expression, plain, result, scopeOf } from './support.js';

const LIMIT = '(?limit)';
const long = string('a'.repeat(100_000));

describe('the evaluator stops', () => {
  it('when its steps run out, even inside try, and takes the result for a secret', () => {
    const text = 'try([for a in range(1000) : [for b in range(1000) : [for c in range(1000) : 1][0]][0]], "b")';
    const value = evaluate(expression(text), scopeOf(), newBudget(20_000));
    expect([plain(value), toPlanValue(value).sensitive]).toEqual([LIMIT, true]);
  });

  it.each([
    ['[last, last]', 25],
    ['{ a = last, b = last }', 25],
    ['"${last}${last}"', 25],
    ['[last]', 300],
  ])('a value that grows by %s', (text, rounds) => {
    let last = string('a');
    for (let round = 0; round < rounds && last.kind !== 'hole'; round++) last = evaluated(text, { last });
    expect(last.kind).toBe('hole');
    expect(plain(last)).toBe(LIMIT);
  });

  it.each([
    'indent(1e12, "a\\nb")',
    'replace(long, "a", long)',
    'replace(long, "/^a{50}|a/", long)',
    'join(long, range(1000))',
    'formatlist("%s%s", range(1000), long)',
    'setproduct(range(1000), range(1000), range(1000))',
    'regexall("a*b|a", long)',
    'regex(long, "a")',
  ])('before %s', (text) => expect(result(text, { long })).toBe(LIMIT));

  it('a scope that calls itself without end', () => {
    const budget = newBudget();
    const scope = () => evaluate(expression('upper(again)'), scope, budget);
    expect(plain(scope())).toBe(LIMIT);
  });

  it('an object that contains itself', () => {
    const self = lazyObject(
      () => self,
      () => ['a'],
    );
    expect(holesIn(evaluated('jsonencode(self)', { self })).map(({ origin }) => origin.reason.kind)).toEqual(['limit']);
  });
});

describe('the evaluator finishes', () => {
  it('a pattern that would hang a backtracking engine', () => {
    expect(result('can(regex("^(a+)+b", long))', { long })).toBe(false);
  });

  it('a look-up for each key of a large map', () => {
    const keys = Array.from({ length: 10_000 }, (_, index) => `key-${index}`);
    const names = { keys: tuple(keys.map(string)), map: object(keys.map((key) => [key, string(key)])) };
    expect(result('[for key in keys : lookup(map, key, "") if length(map) > 0]', names)).toEqual(keys);
  });
});
