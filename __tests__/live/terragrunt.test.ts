import { join } from 'node:path';
import { expect, test } from 'vitest';
import { createBucket } from './support/emulator.js';
import { edit, run, SLOW } from './support/programs.js';
import { openPullRequest } from './support/pull-request.js';

test('a Terragrunt run of several units gives one comment', SLOW, async () => {
  const { folder, push } = await openPullRequest('terragrunt');
  await createBucket('terragrunt-state');
  await run(join(folder, 'units'), 'terragrunt', 'run', '--all', '--', 'apply');

  edit(folder, 'units/access/terragrunt.hcl', '"v1"', '"v2"');
  edit(folder, 'units/app/terragrunt.hcl', 'two replicas', 'three replicas');
  const { code, log, comments } = await push();

  expect(code, log).toBe(0);
  expect(comments).toHaveLength(1);
  const [{ body }] = comments;
  expect(body.match(/^\| `\w+` \|/gm)).toEqual(['| `app` |', '| `access` |']);
  expect(body).toContain('1 plan is clean: `network`');
  // A unit's folder holds no .tf file, so only the copy in its cache can prove this.
  expect(body).toMatch(/`module\.policy\.aws_iam_policy\.orders`.*\(proven, `aws\/deferred-policy`\)/);
  expect(body).not.toContain('unverified');
});
