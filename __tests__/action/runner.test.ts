// What the action writes for the runner to read.
import { expect, test } from 'vitest';
import { runAction, standIn } from '../support/action.js';
import { CHANGE } from './samples.js';

test('a percent sign in an error is escaped, so that the runner does not read a line break into it', async () => {
  const run = await runAction(await standIn(), { inputs: { 'plan-json': 'plans%0A.json' } });
  expect(run.code).toBe(1);
  expect(run.errors).toContain('plans%250A.json');
});

test('a runner that names no file for the outputs gets them as commands', async () => {
  const run = await runAction(await standIn(), { plan: CHANGE, env: { GITHUB_OUTPUT: '' } });
  expect(run.log).toContain('::set-output name=to-change::1\n');
});
