// Many providers use an argument as the id, and the id has no mark.
import { describe, expect, test } from 'vitest';
import { create, entry, planWith, replace, update } from '../support/plans.js';
import { analyzed, printed } from './printed.js';

const imported = (values, marks) =>
  entry('x_app.a', ['no-op'], values, values, { importing: { id: values.id }, ...marks });

const CHANGES = {
  'an update': (values, marks) => update('x_app.a', { ...values, size: 1 }, { ...values, size: 2 }, marks),
  'a replacement': (values, marks) =>
    replace('x_app.a', { ...values, size: 1 }, { ...values, id: undefined, size: 2 }, 'size', {
      after_unknown: { id: true },
      ...marks,
    }),
  'an import': imported,
};

describe.each(Object.keys(CHANGES))('in %s', (kind) => {
  const shown = (values, marks) => printed(planWith([CHANGES[kind](values, marks)]));

  describe.each(['before_sensitive', 'after_sensitive'])('with only %s', (side) => {
    test.each([
      ['a word', { id: 'heron', code: 'heron' }, { code: true }],
      ['a number', { id: '7391046', code: 7391046 }, { code: true }],
      ['a member of a block', { id: 'heron', door: [{ code: 'heron' }] }, { door: [{ code: true }] }],
      ['a member of a marked map', { id: 'heron', door: { code: 'heron' } }, { door: true }],
    ])('an id that repeats %s is hidden', async (_, values, marks) => {
      expect(await shown(values, { [side]: marks })).not.toContain(values.id);
    });
  });

  test('another id is shown', async () => {
    const marks = { before_sensitive: { code: true }, after_sensitive: { code: true } };
    expect(await shown({ id: 'heron', code: 'otter' }, marks)).toContain('heron');
  });
});

test('a new id that repeats a marked value is hidden', async () => {
  const change = create('x_app.a', { id: 'heron', code: 'heron' }, { after_sensitive: { code: true } });
  expect(await printed(planWith([change]))).not.toContain('heron');
});

test('the fingerprint of an import is no way to test a guess at such an id', async () => {
  const fingerprintOf = async (id) => {
    const report = await analyzed(planWith([imported({ id, code: id }, { after_sensitive: { code: true } })]));
    return report.plans[0].changes[0].fingerprint;
  };
  expect(await fingerprintOf('heron')).toBe(await fingerprintOf('otter'));
});
