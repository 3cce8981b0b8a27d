// An error can quote an input. A value of `mask` stays hidden there, however the message writes it.
import { expect, test } from 'vitest';
import { onlyComment, runAction, standIn } from '../support/action.js';
import { cliIn } from '../support/cli.js';
import { planWith } from '../support/plans.js';

const VALUES = ['corp\\osprey', 'say"osprey', 'tab\tosprey', '\\n%41osprey\\', '\\osp'];

async function allSaidBy(inputs) {
  const github = await standIn();
  const run = await runAction(github, { plan: planWith([]), inputs });
  return [onlyComment(github), run.summary, run.log].join('\n');
}

test.each(VALUES)('the action hides %j in an error', async (mask) => {
  const said = await allSaidBy({ mask, 'plan-json': `${mask}/plan.json` });
  expect(said).toContain('(sensitive)/plan.json');
  expect(said).not.toContain('osp');
});

test.each(VALUES)('the CLI hides %j in an error', async (mask) => {
  const { stderr } = await cliIn({}, [`${mask}/plan.json`], { env: { PLANSIFT_MASK: mask } });
  expect(stderr).toContain('(sensitive)/plan.json');
  expect(stderr).not.toContain('osp');
});

test('a value that the message cuts short is hidden too', async () => {
  const mask = 'osprey-'.repeat(15);
  const said = await allSaidBy({ mask, 'fail-on': mask });
  expect(said).toContain('is not a choice');
  expect(said).not.toContain('osp');
});

test('two values that overlap are both hidden', async () => {
  expect(await allSaidBy({ mask: ['falcon-and', 'and-osprey'], 'plan-json': 'falcon-and-osprey' })).not.toMatch(
    /falcon|osp/,
  );
});

test('an error that becomes a note hides it too', async () => {
  const said = await allSaidBy({ mask: 'corp\\osprey', 'baseline-json': 'corp\\osprey/plan.json' });
  expect(said).toContain('Without that baseline');
  expect(said).not.toContain('osp');
});
