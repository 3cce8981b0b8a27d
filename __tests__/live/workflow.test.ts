import { join } from 'node:path';
import { expect, test } from 'vitest';
import { attachAdminPolicy, createBucket } from './support/emulator.js';
import { edit, run, SLOW } from './support/programs.js';
import { openPullRequest } from './support/pull-request.js';

test('a workflow posts one comment, updates it, and blocks after a change made by hand', SLOW, async () => {
  const { folder, push } = await openPullRequest('workflow');
  await createBucket('workflow-state');
  await run(join(folder, 'infra'), 'terraform', 'init');
  await run(join(folder, 'infra'), 'terraform', 'apply', '-auto-approve');

  edit(folder, 'infra/main.tf', '3600', '7200');
  const first = await push();
  expect(first.code, first.log).toBe(0);
  expect(first.log).toMatch(/node=v24\.\S+ changes=true drift=false/);
  expect(first.comments).toHaveLength(1);
  const [{ id, body }] = first.comments;
  expect(body).toContain('max_session_duration: 3600 → 7200');
  expect(body).toContain('aws/role-siblings');

  edit(folder, 'infra/main.tf', '7200', '3600');
  const second = await push();
  expect(second.code, second.log).toBe(0);
  expect(second.log).toContain('changes=false drift=false');
  expect(second.comments).toMatchObject([{ id, body: expect.stringContaining(second.commit.slice(0, 7)) }]);
  expect(second.comments[0].body).not.toContain('max_session_duration');

  await attachAdminPolicy('ci', 'added-by-hand');
  const third = await push();
  expect(third.code, third.log).toBe(1);
  expect(third.log).toContain('changes=false drift=true');
  expect(third.comments).toMatchObject([{ id, body: expect.stringMatching(/^\+ .*policy\/added-by-hand/m) }]);
  expect(third.comments[0].body).not.toContain('policy/read-artifacts');
});
