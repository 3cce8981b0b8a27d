// As a map key, a rotated secret is one key gone and another come. Other keys may go at the same time.
import { expect, test } from 'vitest';
import { markdownOf } from '../support/cli.js';
import { planWith, update } from '../support/plans.js';
import { planWithVariable, printed } from './printed.js';

const [OLD, NEW] = ['zqold7f3a9c1e', 'zqnew-4Kq8'];

const edited = (before, after) => update('x_app.a', { clients: before }, { clients: after });
const rotated = (before, after, ...others) => printed(planWithVariable(NEW, [edited(before, after), ...others]));

test.each([
  ['a token', { [OLD]: 'on', auditors: 'on' }],
  ['a token whose value changes', { [OLD]: 'off', auditors: 'on' }],
  ['more than plain words', { 'zqold-1x': 'on', auditors: 'on' }],
  ['a word with the same value', { zqold: 'on', auditors: 'off' }],
  ['a rarer word', { zqold: 'on', 'auditors-prod': 'on' }],
])('a removed plain key is shown when the old secret is %s', async (_, before) => {
  const comment = await rotated(before, { [NEW]: 'on' });
  expect(comment).toContain('auditors');
  expect(comment).not.toContain('zq');
});

test.each([
  ['a map', (keys) => keys],
  ['a JSON string', JSON.stringify],
])('keys of %s that cannot be told apart are all hidden, and each removal is listed', async (_, spell) => {
  const change = edited(spell({ zqone: 'on', zqtwo: 'on', kept: 1 }), spell({ [NEW]: 'on', kept: 1 }));
  const comment = await markdownOf(planWithVariable(NEW, [change]));
  expect(comment.match(/^-.*\(sensitive\)/gm)).toHaveLength(2);
  expect(comment).not.toContain('zq');
});

test('the number of edits inside one hidden value is not given away', async () => {
  const marks = { before_sensitive: { data: true }, after_sensitive: { data: true } };
  const document = (size) => JSON.stringify({ kind: 'Demo', inner: size === 1 ? { a: 1, b: 1 } : { a: 2, b: 2 } });
  const change = update('x_app.a', { data: { a: 1, b: 1 } }, { data: { a: 2, b: 2 } }, marks);
  for (const plan of [planWith([change]), planWithVariable(document(2), [edited(document(1), document(2))])])
    expect((await markdownOf(plan)).match(/a sensitive value changes/g)).toHaveLength(1);
});

test('a weak old key whose value changes is hidden when the text around the secret stays', async () => {
  const comment = await rotated({ 'by zqold': 'a', auditors: 'a' }, { [`by ${NEW}`]: 'b' });
  expect(comment).toContain('auditors');
  expect(comment).not.toContain('zq');
});

test('a weak old key whose value changes is hidden when another place gives it away', async () => {
  const other = update('x_app.b', { note: 'zqold' }, { note: NEW });
  const comment = await rotated({ zqold: 'a', auditors: 'b' }, { [NEW]: 'b' }, other);
  expect(comment).toContain('auditors');
  expect(comment).not.toContain('zq');
});

test('a plain key with another value is not taken for the old secret', async () => {
  expect(await rotated({ auditors: 'a' }, { [NEW]: 'b' })).toContain('auditors');
});
