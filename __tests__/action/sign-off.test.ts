// The one case where a comment decides the gate.
import { beforeAll, expect, test } from 'vitest';
import { onlyComment, runAction, standIn } from '../support/action.js';
import { mergeGroupEvent, pushEvent, scheduleEvent } from '../support/github/events.js';
import { BASE, mergedPullRequest, pullRequest } from '../support/github/state.js';
import { destroy, planWith, update } from '../support/plans.js';
import { CHANGE, DESTROY } from './samples.js';

// `ada` opened the pull request.
const inputs = { 'fail-on': 'destroy', 'sign-off-by': '@Grace, ada' };
const offered = {};

const commandIn = (text) => /\/plansift approve \w+/.exec(text)[0];
const gated = (github, options) => runAction(github, { plan: DESTROY, inputs, ...options });

async function approved(options) {
  const github = await standIn(options);
  github.addComment({ author: 'grace', body: `The data is backed up.\r\n${offered.command}\r\n` });
  return github;
}

beforeAll(async () => {
  const github = await standIn();
  expect((await gated(github)).code).toBe(1);
  offered.command = commandIn(onlyComment(github));
});

test('a comment by a named person lets the plan pass, until something else blocks', async () => {
  const github = await approved();
  const run = await gated(github, { inputs: { ...inputs, 'commit-status': true } });
  expect(run).toMatchObject({ code: 0, errors: '', outputs: { blocked: 'false', 'has-destroys': 'true' } });
  expect(github.state.comments[1].body).toMatch(/Signed off.*grace/);
  expect(github.state.statuses).toMatchObject([{ state: 'success' }]);

  const more = planWith([...DESTROY.resource_changes, destroy('aws_s3_bucket.logs')]);
  expect((await gated(github, { plan: more })).code).toBe(1);
});

test('a stranger, the author and an edited comment do not count, and the comment says why', async () => {
  const github = await standIn();
  github.addComment({ author: 'eve', body: offered.command });
  github.addComment({ author: 'ada', body: offered.command });
  github.addComment({ author: 'grace', body: offered.command, edited: true });
  expect((await gated(github)).code).toBe(1);
  expect(github.state.comments[3].body).toMatch(/`eve`.*not named.*`ada`.*opened this.*`grace`.*edited/s);
});

test("a named person's command with another id does not count, and the comment says why", async () => {
  const github = await standIn();
  for (const author of ['grace', 'eve']) github.addComment({ author, body: offered.command.slice(0, -8) });
  expect((await gated(github)).code).toBe(1);
  expect(github.state.comments[2].body).toMatch(/`grace` does not count: its id.*cut short/);
  expect(github.state.comments[2].body).not.toContain('`eve`');
});

test("nor does a quotation, a question, a code block, hidden text, or plansift's own comment", async () => {
  const github = await standIn();
  const { command } = offered;
  const own = `<!-- plansift:0123456789abcdef -->\n${command}`;
  for (const body of [
    `> ${command}`,
    `> The comment offers\n${command}`,
    `<blockquote>\n${command}\n</blockquote>`,
    `Not yet:\n<PRE lang="sh">\n${command}\n</PRE>`,
    `<pre><code>a</code>\n${command}\n</pre>`,
    `Should I say ${command}?`,
    `\`\`\`\n${command}\n\`\`\``,
    ['````', '```', command, '```', '````'].join('\n'),
    ['```', '~~~', command, '```'].join('\n'),
    `Thanks. <!--\n${command}\n-->`,
    `    ${command}`,
    `${command}0`,
    own,
  ])
    github.addComment({ author: 'grace', body });
  expect((await gated(github)).code).toBe(1);
});

test('the command counts after a code block and hidden text that have ended', async () => {
  const github = await standIn();
  github.addComment({
    author: 'grace',
    body: ['```sh', '<!--', '```', '<!--', '```', '-->', offered.command].join('\n'),
  });
  expect((await gated(github)).code).toBe(0);
});

test.each(['> Blocked.\n\n', '<pre>\nplan\n</pre>\n', 'See <code>main.tf</code>.\n'])(
  'the command counts after %j',
  async (opening) => {
    const github = await standIn();
    github.addComment({ author: 'grace', body: opening + offered.command });
    expect((await gated(github)).code).toBe(0);
  },
);

test('the author is known in any letter case', async () => {
  const github = await approved({ pulls: [pullRequest({ author: 'GRACE' })] });
  expect((await gated(github)).errors).toContain('they opened this pull request');
});

test("a merge queue reads only its own pull request's sign-off", async () => {
  const github = await standIn({ pulls: [pullRequest(), pullRequest({ number: 8 })] });
  github.addComment({ pull: 8, author: 'grace', body: offered.command });
  expect((await gated(github, { event: mergeGroupEvent() })).code).toBe(1);
});

test('it never excuses a plan that errored', async () => {
  const run = await gated(await approved(), { plan: { ...DESTROY, errored: true } });
  expect(run).toMatchObject({ code: 1, errors: expect.stringContaining('errored') });
});

test('nor one that is missing, or is not the reviewed one', async () => {
  const github = await approved();
  const missing = await gated(github, { inputs: { ...inputs, 'expect-plans': 'prod' } });
  expect(missing).toMatchObject({ code: 1, errors: expect.stringContaining('prod') });
  const files = { 'reviewed.json': (await runAction(github, { plan: CHANGE })).report };
  const unreviewed = await gated(github, { files, inputs: { ...inputs, 'reviewed-reports': 'reviewed.json' } });
  expect(unreviewed).toMatchObject({ code: 1, errors: expect.stringContaining('reviewed') });
});

test.each(['issues/list-comments', 'pulls/get'])('a failure of %s blocks', async (operation) => {
  const github = await approved();
  github.inject(operation, { status: 403 });
  const run = await gated(github);
  expect(run).toMatchObject({ code: 1, errors: expect.stringMatching(/look for a sign-off.*pull-requests: read/) });
});

test("one that is tied to the pull request's commit holds in the merge queue and after the merge", async () => {
  const marks = { before_sensitive: { password: true }, after_sensitive: { password: true } };
  const plan = planWith([update('acme_user.app', { password: 'old-secret' }, { password: 'new-secret' }, marks)]);
  const options = { plan, inputs: { ...inputs, 'fail-on': 'changes' } };
  const github = await standIn();
  const { summary } = await gated(github, options);
  expect(summary).toContain('this commit only');
  github.addComment({ author: 'grace', body: commandIn(summary) });
  expect((await gated(github, { ...options, event: mergeGroupEvent() })).code).toBe(0);
  github.state.pulls = [mergedPullRequest()];
  expect((await gated(github, { ...options, event: pushEvent('main', BASE) })).code).toBe(0);
});

test('none is offered without a pull request', async () => {
  const run = await gated(await approved(), { event: scheduleEvent() });
  expect(run.code).toBe(1);
  expect(run.summary).not.toContain('/plansift approve');
});

test('a team is refused, since its members cannot be read', async () => {
  const run = await gated(await standIn(), { inputs: { 'sign-off-by': '@acme/platform' } });
  expect(run.errors).toContain('"@acme/platform" is not a login');
});
