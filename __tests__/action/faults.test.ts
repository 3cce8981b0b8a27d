import { expect, test } from 'vitest';
import { onlyComment, runAction, standIn } from '../support/action.js';
import { create, destroy, planWith } from '../support/plans.js';
import { CHANGE, CLEAN } from './samples.js';

const SECONDARY = { status: 403, message: 'You have exceeded a secondary rate limit' };
const primary = (reset) => ({
  status: 403,
  message: 'API rate limit exceeded',
  headers: { 'x-ratelimit-remaining': '0', 'x-ratelimit-reset': String(reset) },
});

/** A pull request whose comment says "no changes". */
async function afterCleanRun() {
  const github = await standIn();
  await runAction(github, { plan: CLEAN, runId: 99 });
  return github;
}

test.each([
  ['a secondary rate limit', 'issues/create-comment', { ...SECONDARY, headers: { 'retry-after': '0' } }],
  ['a 429', 'issues/list-comments', { status: 429, headers: { 'retry-after': '0' } }],
  ['a primary rate limit that has just ended', 'issues/create-comment', primary(1)],
  ['a POST that failed', 'issues/create-comment', { status: 502 }],
])('%s is waited out', async (_, operation, fault) => {
  const github = await standIn();
  github.inject(operation, fault);
  const run = await runAction(github, { plan: CHANGE });
  expect(run).toMatchObject({ code: 0, warnings: '' });
  expect(onlyComment(github)).toContain('1 change to review');
});

test.each([
  ['asks for an hour', { ...SECONDARY, headers: { 'retry-after': '3600' } }, 1],
  ['resets years from now', primary(2 ** 32), 1],
  ['never ends', { ...SECONDARY, headers: { 'retry-after': '0' } }, 6],
])('a rate limit that %s ends in a warning', async (_, fault, tries) => {
  const github = await standIn();
  github.inject('issues/create-comment', { ...fault, times: Infinity });
  const run = await runAction(github, { plan: CHANGE });
  expect(run).toMatchObject({ code: 0, warnings: expect.stringContaining('rate limit lasts longer') });
  expect(run.warnings).not.toContain('permission');
  expect(github.requestsTo('issues/create-comment')).toHaveLength(tries);
});

test.each([
  ['a 502', { status: 502, stored: true }],
  ['a dropped connection', { reset: true, stored: true }],
  ['half a reply', { cutOff: true }],
])('a POST that was stored but ended in %s is not repeated', async (_, fault) => {
  const github = await standIn();
  github.inject('issues/create-comment', fault);
  const run = await runAction(github, { plan: CHANGE });
  expect(onlyComment(github)).toContain('1 change to review');
  expect(github.requestsTo('issues/create-comment')).toHaveLength(1);
  expect(run.outputs['comment-url']).toContain('issuecomment-1001');
});

test('a cut-off listing is not read as "no comment yet"', async () => {
  const github = await afterCleanRun();
  github.inject('issues/list-comments', { cutOff: true, times: 4 });
  expect((await runAction(github, { plan: CHANGE })).warnings).toContain('the reply was cut off');
  await runAction(github, { plan: CHANGE });
  expect(onlyComment(github)).toContain('1 change to review');
  expect(github.requestsTo('issues/create-comment')).toHaveLength(1);
});

test('a comment deleted meanwhile is created anew', async () => {
  const github = await afterCleanRun();
  github.inject('issues/update-comment', { before: () => github.state.comments.pop() });
  await runAction(github, { plan: CHANGE });
  expect(onlyComment(github)).toContain('1 change to review');
});

test('a 422 for size gives a shorter comment that keeps the destroy', async () => {
  const queues = Array.from({ length: 300 }, (_, index) => create(`aws_sqs_queue.q${index}`, { name: `q${index}` }));
  const github = await standIn({ maxCommentBytes: 2000 });
  const plan = planWith([...queues, destroy('aws_db_instance.main')]);
  for (const runId of [100, 101]) {
    const run = await runAction(github, { plan, runId });
    expect(onlyComment(github)).toMatch(new RegExp(`run ${runId}.*aws_db_instance\\.main.*Shortened`, 's'));
    expect(run.summary).not.toContain('Shortened');
  }
});

test.each([
  ['a file that is no plan', { plan: '{"format_version":' }],
  ['a plan that was never written', { inputs: { 'plan-json': 'plan.json', comment: 'on-changes' } }],
  ['a wrong gate', { plan: CHANGE, inputs: { 'fail-on': 'all' } }],
  ['a wrong input about publishing', { plan: CHANGE, inputs: { labels: 'yes' } }],
  ['a report that cannot be saved', { plan: CHANGE, env: { RUNNER_TEMP: 'plan.json' } }],
])('%s does not leave an old "no changes" standing', async (_, options) => {
  const github = await afterCleanRun();
  const run = await runAction(github, options);
  expect(run).toMatchObject({ code: 1, outputs: { blocked: 'true' } });
  expect(onlyComment(github)).toContain('the run failed');
  expect(onlyComment(github)).not.toContain('no changes');
});

test('the gate holds when GitHub is down', async () => {
  const github = await standIn();
  github.inject('*', { status: 503, times: Infinity });
  const run = await runAction(github, { plan: CHANGE, inputs: { 'fail-on': 'changes', 'config-from': 'workspace' } });
  expect(run).toMatchObject({ code: 1, outputs: { 'to-change': '1' }, summary: expect.stringContaining('1 change') });
  expect(run.errors).toMatch(/^fail-on changes/);
  expect(run.warnings).toContain('Could not post the comment (503');
});

test('a locked conversation and a refused label get their own remedies, and no second try', async () => {
  const github = await standIn();
  github.inject('issues/create-comment', { status: 403, message: 'Unable to create comment because issue is locked.' });
  github.inject('issues/add-labels', { status: 422, message: 'Validation Failed' });
  const run = await runAction(github, { plan: CHANGE, inputs: { labels: true } });
  expect(run.warnings).toMatch(/Unlock it.*\n.*refuse this every time/);
  expect(run.warnings).not.toMatch(/permission|again later/);
});
