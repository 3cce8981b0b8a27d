// A `.tf` file may be valid and still nest past the parser's limit.
import { expect, test } from 'vitest';
import { commentOn } from '../support/case-copy.js';
import { ACCOUNT, named, verdictOn } from './late-box.js';

function besideLocals(locals) {
  const stack = named('LATE', ACCOUNT);
  return { ...stack, files: { ...stack.files, 'zones.tf': `locals {\n${locals}\n}` } };
}
const conditions = (count) => `${'false ? "canary" :\n'.repeat(count)} "none"`;

test('the comment names the limit, the place and the way on', async () => {
  const stack = besideLocals(`zone = (${conditions(300)})`);
  const comment = await commentOn(stack);
  expect(comment).toContain('limit of 256 levels. See line 255 of zones.tf.');
  expect(comment).toContain('Move part of the expression into a local');
  expect(comment).not.toMatch(/bug|canary/);
  expect(await verdictOn(stack)).toBe('unverified');
});

test('moving a part into a local gets the module read', async () => {
  const stack = besideLocals(
    `rest = (${conditions(150)})\nzone = (${conditions(150).replace('"none"', 'local.rest')})`,
  );
  expect(await verdictOn(stack)).toBe('noise');
});

test('a file that is wrong in another way does not blame the limit', async () => {
  const comment = await commentOn(besideLocals('zone = ('));
  expect(comment).toContain('does not parse');
  expect(comment).not.toContain('limit');
});
