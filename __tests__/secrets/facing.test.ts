// The comparison pairs the elements of a list by position, so a plain element may come to face a secret.
import { expect, test } from 'vitest';
import { create, planWith, update } from '../support/plans.js';
import { planWithVariable, printed } from './printed.js';

const [OLD, NEW] = ['zqold7f3a9c1e', 'zqnew-4Kq8'];

/** Terraform marks the elements that end in `!`. */
function shifting(before, after) {
  const [old, fresh] = [before, after].map((command) => command.split(' '));
  const valuesOf = (words) => ({ args: words.map((word) => word.replace(/!$/, '')) });
  const marksOf = (words) => ({ args: words.map((word) => word.endsWith('!')) });
  const marks = { before_sensitive: marksOf(old), after_sensitive: marksOf(fresh) };
  return update('x_app.a', valuesOf(old), valuesOf(fresh), marks);
}

test.each([
  [
    `run ${OLD}! --tls`,
    `run --privileged ${NEW}!`,
    ['(sensitive value) → "--privileged"', '"--tls" → (sensitive value)'],
  ],
  [`run ${OLD}! gently`, `run wipe_everything ${NEW}!`, ['"wipe_everything"', '"gently"']],
  [`run ${OLD}!`, 'run --privileged', ['"--privileged"']],
  ['run --tls', `run ${NEW}!`, ['"--tls"']],
])('a plain element is readable where %j becomes %j', async (before, after, shown) => {
  const comment = await printed(planWith([shifting(before, after)]));
  for (const text of shown) expect(comment).toContain(text);
  expect(comment).not.toContain('zq');
});

test('a command that takes the place of a secret is readable around its own secret', async () => {
  const change = update(
    'x_app.a',
    { args: ['serve', '--code', OLD] },
    { args: ['sh', '-c', `migrate && serve --code ${NEW}`] },
  );
  const comment = await printed(planWithVariable(NEW, [change]));
  expect(comment).toContain('migrate && serve --code (sensitive)');
  expect(comment).not.toContain('zq');
});

test.each([
  ['gains its mark', 'run zq1', 'run zq2!'],
  ['loses its mark', 'run zq1!', 'run zq2'],
  ['gains its mark beside another secret', 'zq0! run zq1', 'zq0! run zq2!'],
  ['gains its mark while another secret goes', '--code zq1 --key zq2!', '--code zq3! --key none'],
  ['loses its mark while another secret comes', '--code zq1! --key none', '--code zq2 --key zq3!'],
  ['is a token, and gains its mark while another secret goes', `run ${OLD} zq2!`, 'run zq3! none'],
  ['holds its option, and gains its mark in a list that grows', 'run --code=zqword', `run --code=${NEW}! --tls`],
  ['is marked on both sides of a list that shifts', 'zq1! zq2! run', 'now zq3! zq4!'],
  ['reads like an option, and is marked', 'run --zqold!', 'run --zqnew!'],
])('an element stays hidden on both sides when it %s', async (_, before, after) => {
  expect(await printed(planWith([shifting(before, after)]))).not.toContain('zq');
});

test('an element stays hidden when its whole list is marked', async () => {
  const change = update(
    'x_app.a',
    { args: ['--zqa', 'zqb'] },
    { args: ['--zqc', 'zqd'] },
    { after_sensitive: { args: true } },
  );
  expect(await printed(planWith([change]))).not.toContain('zq');
});

test('the copies of an element are hidden when it loses its mark while another secret comes', async () => {
  const change = shifting('--code zq1! --key none', `--code ${NEW} --key zq2!`);
  expect(await printed(planWith([change, create('x_note.a', { text: `Join with ${NEW}.` })]))).not.toContain('zq');
});

test('the copies of an element are hidden when only its other side is marked', async () => {
  const changes = [shifting('run zq1!', `run ${NEW}`), create('x_note.a', { text: `Join with ${NEW}.` })];
  expect(await printed(planWith(changes))).not.toContain('zq');
});
