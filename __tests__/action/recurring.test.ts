// Learning from the plan after an apply, and fetching what was learned from the apply workflow's artifacts.
import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, describe, expect, test } from 'vitest';
import { onlyComment, runAction, standIn } from '../support/action.js';
import { folderWith } from '../support/files.js';
import { pushEvent, TEST_MERGE } from '../support/github/events.js';
import { BASE, HEAD, mergedPullRequest, pullRequest, REPOSITORY } from '../support/github/state.js';
import { planWith, update } from '../support/plans.js';
import { CLEAN } from './samples.js';

const OLDER = 'e5'.repeat(20);
const PERPETUAL = planWith([update('acme_app.portal', { consent: 'ASK' }, { consent: 'TRUSTED' })]);
/** What the apply workflow, or a review, uploaded. */
const saved = {};

const afterApply = (github, plan, inputs) =>
  runAction(github, { plan, event: pushEvent('main', BASE), inputs: { 'after-apply': true, ...inputs } });

beforeAll(async () => {
  const github = await standIn();
  const learn = async (plan, name) => ({
    'report.json': (await afterApply(github, plan, { 'plan-name': name })).report,
  });
  saved.prod = await learn(PERPETUAL, 'prod');
  saved.cured = await learn(CLEAN, 'prod');
  saved.dev = await learn(PERPETUAL, 'dev');
  saved.review = { 'report.json': (await runAction(github, { plan: CLEAN, inputs: { 'plan-name': 'prod' } })).report };
});

/** `runs` are oldest first. */
async function withRuns(runs, options) {
  const github = await standIn(options);
  for (const run of runs) github.addRun(run);
  return github;
}

const review = (github, { inputs, ...options } = {}) =>
  runAction(github, {
    plan: PERPETUAL,
    inputs: { 'plan-name': 'prod', 'recurring-from': 'apply.yml', 'fail-on': 'changes', ...inputs },
    ...options,
  });

test('the merged pull request is told what came back, beside its reviewed report', async () => {
  const github = await standIn();
  await runAction(github, { plan: CLEAN });
  const reviewed = onlyComment(github);
  const promotion = pullRequest({ number: 8, head: BASE, branch: 'main', base: 'production' });
  github.state.pulls = [mergedPullRequest(), promotion];
  const run = await afterApply(github, PERPETUAL, { labels: true });
  expect(run).toMatchObject({ code: 0, warnings: '' });
  expect(github.state.comments).toMatchObject([
    { body: reviewed },
    { pull: 7, body: expect.stringMatching(/applied.*came back.*acme_app\.portal/is) },
  ]);
  expect(github.state.pulls[0].labels).toEqual([]);
});

test('an apply before the merge does not replace the reviewed report either', async () => {
  const github = await standIn();
  await runAction(github, { plan: PERPETUAL });
  await runAction(github, { plan: CLEAN, inputs: { 'after-apply': true } });
  expect(github.state.comments).toMatchObject([
    { body: expect.stringContaining('acme_app.portal') },
    { body: expect.stringContaining('nothing came back') },
  ]);
});

test("it finds a plan's report behind newer runs, and downloads no more than it must", async () => {
  const others = { artifacts: { 'applied-dev': saved.dev, build: { 'app.json': '{}' } } };
  const runs = [
    { artifacts: { 'applied-prod': saved.cured } },
    { commit: OLDER, conclusion: 'failure', artifacts: { 'applied-prod': saved.prod } },
    others,
    others,
    { artifacts: { checked: saved.review } },
  ];
  const github = await withRuns(runs, { history: [OLDER] });
  expect(await review(github)).toMatchObject({ code: 0, warnings: '', outputs: { noise: '1' } });
  expect(github.requestsTo('actions/download-artifact')).toHaveLength(4);
});

test('the newest report of a plan replaces the older ones', async () => {
  const github = await withRuns([{ artifacts: { applied: saved.prod } }, { artifacts: { applied: saved.cured } }]);
  expect(await review(github)).toMatchObject({ code: 1, warnings: '' });
});

test('no run that a pull request, a fork, another branch or a tag could have made is trusted', async () => {
  const untrusted = [
    { event: 'pull_request' },
    { event: 'pull_request_target' },
    { event: 'workflow_run' },
    { event: 'issue_comment' },
    { from: 'eve/infra' },
    { branch: 'feature' },
    // A tag named "main", whose commit is not on the branch.
    { commit: OLDER },
    { workflow: 'other.yml' },
  ];
  const github = await withRuns(untrusted.map((run) => ({ ...run, artifacts: { applied: saved.prod } })));
  const run = await review(github);
  expect(run).toMatchObject({
    code: 1,
    warnings: expect.stringContaining('no after-apply report for a plan named "prod"'),
  });
  expect(github.requestsTo('actions/download-artifact')).toEqual([]);
});

test("nor is a pull request's report that a run on the default branch saved", async () => {
  const ofPullRequest = { 'report.json': { ...saved.prod['report.json'], commit: HEAD } };
  const github = await withRuns([
    { artifacts: { 'applied-prod': saved.cured } },
    { event: 'workflow_dispatch', artifacts: { 'applied-prod': ofPullRequest } },
  ]);
  expect(await review(github)).toMatchObject({ code: 1, warnings: '' });
});

test.each([
  ['has expired', (artifact) => Object.assign(artifact, { expired: true }), 'no after-apply report'],
  ['is too large for a report', (artifact) => Object.assign(artifact, { size: 1e9 }), 'no after-apply report'],
  ['is cut off', (artifact) => Object.assign(artifact, { bytes: artifact.bytes.subarray(0, 50) }), 'not a whole zip'],
  ['cannot be read', (_, state) => delete state.permissions.actions, '"actions: read"'],
])('when the artifact %s, it warns and shows everything', async (_, spoil, message) => {
  const github = await withRuns([{ artifacts: { applied: saved.prod } }]);
  spoil(github.state.artifacts[0], github.state);
  const run = await review(github, { inputs: { 'fail-on': '' } });
  expect(run).toMatchObject({ code: 0, warnings: expect.stringContaining(message), outputs: { 'to-change': '1' } });
});

test('an artifact that was uploaded without an archive is read too', async () => {
  const github = await withRuns([{ artifacts: { 'report.json': {} } }]);
  Object.assign(github.state.artifacts[0], {
    type: 'application/json',
    bytes: JSON.stringify(saved.prod['report.json']),
  });
  expect((await review(github)).code).toBe(0);
});

test('recurring-reports takes files, and only warns when there is none', async () => {
  const github = await standIn();
  const inputs = { 'recurring-from': '', 'recurring-reports': 'report.json' };
  expect((await review(github, { inputs, files: saved.prod })).code).toBe(0);
  const without = await review(github, { inputs });
  expect(without).toMatchObject({
    warnings: expect.stringContaining('matches no file'),
    outputs: { 'to-change': '1' },
  });
});

/** The checkout holds what prod learned. `base` and `head` say what is committed under that file's name. */
async function reviewWithCommitted({ base, head, ...options }) {
  const tree = (files) => (files ? { 'report.json': JSON.stringify(files['report.json']) } : {});
  const files = { [BASE]: tree(base), [HEAD]: tree(head), [TEST_MERGE]: tree(head) };
  const github = await standIn({ repositories: { [REPOSITORY]: { refs: { main: BASE }, files } }, ...options });
  return review(github, { inputs: { 'recurring-from': '', 'recurring-reports': '*ort.json' }, files: saved.prod });
}

test('a committed report counts, but not one that the pull request adds or changes', async () => {
  expect(await reviewWithCommitted({ base: saved.prod, head: saved.prod })).toMatchObject({ code: 0, warnings: '' });
  const ignored = { code: 1, warnings: expect.stringContaining('adds or changes report.json') };
  expect(await reviewWithCommitted({ head: saved.prod })).toMatchObject(ignored);
  expect(await reviewWithCommitted({ base: saved.cured, head: saved.prod })).toMatchObject(ignored);
});

test('nor does one whose origin GitHub will not tell', async () => {
  const run = await reviewWithCommitted({ head: saved.prod, permissions: { 'pull-requests': 'write' } });
  expect(run).toMatchObject({ code: 1, warnings: expect.stringMatching(/where report\.json comes from/) });
});

describe('a report that is reached through a link', () => {
  const REPORT = 'work/saved/report.json';

  /** Paths start above the workspace, `work`. Git holds a link or a submodule as one entry, with nothing below it. */
  async function reviewThrough(pattern, { links = {}, base = {}, added = {}, files, workspace = 'work' }) {
    const report = saved.prod['report.json'];
    const root = folderWith({ 'work/plan.json': PERPETUAL, [REPORT]: report, 'temp/report.json': report, ...files });
    for (const [link, target] of Object.entries(links)) symlinkSync(join(root, target), join(root, link));
    const head = { ...base, ...added };
    const trees = { [BASE]: base, [HEAD]: head, [TEST_MERGE]: head };
    const github = await standIn({ repositories: { [REPOSITORY]: { refs: { main: BASE }, files: trees } } });
    const inputs = { 'recurring-from': '', 'recurring-reports': join(root, pattern) };
    return review(github, { inputs, env: { GITHUB_WORKSPACE: join(root, workspace) } });
  }
  const committed = { 'saved/report.json': 'the report' };

  test.each([
    ['from outside the checkout', 'link', { links: { link: 'work/saved' }, added: committed }],
    [
      'from inside it',
      'work/link',
      { links: { 'work/link': 'work/saved' }, base: { link: 'saved' }, added: committed },
    ],
    ['to the file itself', 'link.json', { links: { 'link.json': REPORT }, added: committed }],
    ['to the workspace', REPORT, { links: { link: 'work' }, workspace: 'link', added: committed }],
    ['that it adds', 'work/link', { links: { 'work/link': 'temp' }, added: { link: '../temp' } }],
    [
      'that it adds behind another',
      'link',
      { links: { link: 'work/next', 'work/next': 'temp' }, added: { next: '../temp' } },
    ],
    ['that is a submodule', 'work/saved', { files: { 'work/saved/.git': '' }, added: { saved: 'a commit' } }],
  ])('does not let a pull request excuse itself, by a link %s', async (_, pattern, layout) => {
    const run = await reviewThrough(pattern, layout);
    expect(run).toMatchObject({ code: 1, warnings: expect.stringContaining('this pull request adds or changes') });
  });

  test.each([
    ['the base branch', 'work/link', { links: { 'work/link': 'work/saved' }, base: { link: 'saved', ...committed } }],
    ['the workflow', 'work/link', { links: { 'work/link': 'temp' } }],
  ])('counts when the link and the report come from %s', async (_, pattern, layout) => {
    expect(await reviewThrough(pattern, layout)).toMatchObject({ code: 0, warnings: '' });
  });
});
