import { describe, expect, test } from 'vitest';
import { onlyComment, runAction, standIn } from '../support/action.js';
import * as events from '../support/github/events.js';
import { BASE, HEAD, pullRequest, REPOSITORY } from '../support/github/state.js';
import { CHANGE, NOISE } from './samples.js';

const CONFIG = '.github/plansift.yml';
const EXCUSE = 'accept: [{ address: aws_lambda_function.api, paths: [timeout], why: Tuned by a script. }]\n';
const PACK = 'acme/platform/packs/team rules.yml@release/v3';
const PACK_COMMIT = '9c'.repeat(20);

const withFiles = ({ base = {}, head = base, pack = EXCUSE, ...options }) =>
  standIn({
    repositories: {
      [REPOSITORY]: { refs: { main: BASE }, files: { [BASE]: base, [HEAD]: head, [events.TEST_MERGE]: head } },
      'acme/platform': {
        refs: { 'release/v3': PACK_COMMIT },
        files: { [PACK_COMMIT]: { 'packs/team rules.yml': pack } },
      },
    },
    ...options,
  });
const gated = (github, { inputs, ...options } = {}) =>
  runAction(github, { plan: CHANGE, inputs: { 'fail-on': 'changes', ...inputs }, ...options });

test('the config and its local packs come from the base branch, even with no checkout', async () => {
  const github = await withFiles({ base: { [CONFIG]: 'extends: [../rules/team.yml]', 'rules/team.yml': EXCUSE } });
  expect((await gated(github)).code).toBe(0);
  expect(onlyComment(github)).toContain('Tuned by a script.');
  expect(onlyComment(github)).not.toContain('This pull request changes');
});

test.each([
  ['pull_request', events.pullRequestEvent()],
  ['pull_request_target', events.pullRequestTargetEvent()],
  ['push', events.pushEvent()],
  ['issue_comment', events.issueCommentEvent()],
  ['workflow_run', events.workflowRunEvent()],
  ['merge_group', events.mergeGroupEvent()],
])('under %s a pull request cannot excuse itself', async (_, event) => {
  const files = { [CONFIG]: EXCUSE };
  const run = await gated(await withFiles({ head: files }), { event, files });
  expect(run.errors).toContain('fail-on changes');
  expect(run.summary).toMatch(/This pull request changes `.github\/plansift.yml`.*after the merge/);
});

test('nor through a local pack', async () => {
  const base = { [CONFIG]: 'extends: [./team.yml]\n', '.github/team.yml': 'accept: []' };
  const files = { [CONFIG]: 'extends: [./team.yml]\r\n', '.github/team.yml': EXCUSE };
  const run = await gated(await withFiles({ base }), { files });
  expect(run.errors).toContain('fail-on changes');
  expect(run.report.notes).toEqual([expect.stringContaining('changes `.github/team.yml`')]);
});

test.each([
  ['config-from: workspace', { inputs: { 'config-from': 'workspace' } }],
  ['a schedule', { event: events.scheduleEvent() }],
  ['a push to the default branch', { event: events.pushEvent('main', BASE), inputs: { comment: 'never' } }],
])('%s reads the checkout, and needs no permission', async (_, options) => {
  const run = await gated(await withFiles({ permissions: {} }), { files: { [CONFIG]: EXCUSE }, ...options });
  expect(run).toMatchObject({ code: 0, outputs: { noise: '2' } });
});

test.each([
  ['contents', events.pullRequestEvent(), { 'pull-requests': 'write' }],
  ['pull-requests', events.pushEvent(), { contents: 'read' }],
])('without "%s: read" the checkout is not trusted instead', async (scope, event, permissions) => {
  const run = await gated(await withFiles({ permissions }), { files: { [CONFIG]: EXCUSE }, event });
  expect(run.errors).toMatch(new RegExp(`Could not read .* from the base branch.*"${scope}: read"`));
});

test.each([
  [
    'a mistake on the base branch',
    { [CONFIG]: '\nacept: []' },
    {},
    /plansift\.yml:2.*accept.*of the base branch, main/,
  ],
  ['a named config that is nowhere', {}, { config: 'ci/sift.yml' }, /ci\/sift\.yml: the config does not exist/],
  ['a folder', { 'ci/sift.yml': '' }, { config: 'ci' }, /ci: this is not a file/],
  ['a path outside the repository', {}, { config: '../sift.yml' }, /outside the repository/],
])('refuses %s', async (_, base, inputs, message) => {
  expect((await gated(await withFiles({ base }), { inputs })).errors).toMatch(message);
});

test('a pull request that would break the config is told so', async () => {
  const github = await withFiles({ base: { [CONFIG]: EXCUSE } });
  expect((await gated(github, { files: { [CONFIG]: 'acept: []' } })).code).toBe(0);
  expect(onlyComment(github)).toContain('After the merge the config would be refused');
});

test("a pull request's config cannot make the token read another repository", async () => {
  const github = await withFiles({ head: { [CONFIG]: `extends: [${PACK}]` }, pack: 'private-word: 1' });
  await gated(github, { event: events.pullRequestTargetEvent() });
  expect(onlyComment(github)).not.toContain('private-word');
  expect(github.requests.filter(({ parameters }) => parameters?.repo === 'platform')).toEqual([]);
});

test('a remote pack is read at the commit that its ref resolves to', async () => {
  const github = await withFiles({ base: { [CONFIG]: `extends: [${PACK}]` } });
  const run = await gated(github);
  expect(run).toMatchObject({ code: 0, report: { packs: [{ name: PACK, commit: PACK_COMMIT }] } });
  const reads = github.requestsTo('repos/get-content').filter(({ parameters }) => parameters.repo === 'platform');
  expect(reads).toMatchObject([{ parameters: { ref: PACK_COMMIT } }]);
});

test.each(['acme/private/rules.yml@v1', 'acme/platform/gone.yml@release/v3'])(
  'the pack %s cannot be fetched: the error names it and the token',
  async (name) => {
    const run = await gated(await withFiles({ base: { [CONFIG]: `extends: [${name}]` } }));
    expect(run.errors).toContain(`The pack ${name} cannot be fetched`);
    expect(run.errors).toContain('github-token has "contents: read"');
  },
);

test('a second pull request, into a lenient branch, does not excuse the commit', async () => {
  const github = await withFiles({
    pulls: [pullRequest({ number: 6, base: HEAD }), pullRequest()],
    head: { [CONFIG]: EXCUSE },
  });
  expect((await gated(github, { event: events.pushEvent() })).errors).toContain('fail-on changes');
});

test("a checkout that is sparse, or in a folder, still gets the commit's config", async () => {
  const github = await withFiles({ base: { [CONFIG]: EXCUSE } });
  const files = { '.git/HEAD': '' };
  expect((await gated(github, { files, event: events.pushEvent('main', BASE) })).code).toBe(0);
  expect((await gated(github, { files })).summary).not.toContain('This pull request changes');
});

test('at its default place the config may end in .yaml, and still comes from the base branch', async () => {
  const files = { '.github/plansift.yaml': EXCUSE };
  expect((await gated(await withFiles({ base: files }))).code).toBe(0);
  const proposed = await gated(await withFiles({ head: files }), { files });
  expect(proposed).toMatchObject({ code: 1, summary: expect.stringContaining('changes `.github/plansift.yaml`') });
});

test('under workflow_run, a commit that its pull request has left behind cannot excuse itself', async () => {
  const files = { [CONFIG]: EXCUSE };
  const github = await withFiles({ head: files, pulls: [pullRequest({ head: PACK_COMMIT })] });
  const run = await gated(github, { files, event: events.workflowRunEvent({ pulls: [] }) });
  expect(run.errors).toContain('fail-on changes');
});

test("under workflow_run, a merge queue's commit is judged by the config of the queue's branch", async () => {
  const files = { [CONFIG]: EXCUSE };
  const github = await withFiles({ head: files });
  github.state.repositories[REPOSITORY].refs['release/v2'] = HEAD;
  expect((await gated(github, { files, event: events.workflowRunOfQueueEvent() })).errors).toContain('fail-on changes');
  expect((await gated(github, { event: events.workflowRunOfQueueEvent('release/v2') })).code).toBe(0);
});

/** Saved reports hold this very text. */
const STORED_NOTE = 'The config could not be read, so only the built-in rules were applied.';

test('an empty config in the checkout is a way on without GitHub', async () => {
  const inputs = { 'config-from': 'workspace', 'fail-on': 'data-loss' };
  const github = await withFiles({});
  github.inject('repos/get-content', { status: 503, times: Infinity });
  expect((await gated(github, { files: { [CONFIG]: '' }, inputs })).code).toBe(0);
});

describe.each([
  ['on a pull request', {}],
  ['with config-from: workspace', { inputs: { 'config-from': 'workspace' } }],
  ['on a schedule', { event: events.scheduleEvent() }],
])('when GitHub does not give a config that the checkout lacks, %s', (_, { event, inputs }) => {
  async function runWith(status, more) {
    const github = await withFiles({});
    github.inject('repos/get-content', { status, times: Infinity });
    return runAction(github, { plan: NOISE, event, inputs: { ...inputs, ...more } });
  }

  test.each(['data-loss', 'risk'])('an outage fails fail-on %s, with a way on', async (gate) => {
    const run = await runWith(503, { 'fail-on': gate });
    expect(run).toMatchObject({ code: 1, errors: expect.stringContaining('Run the job again later.') });
    expect(run.summary).toContain('config-from: workspace');
  });

  test.each([
    [503, 'changes, destroy, drift'],
    [403, 'changes, destroy, drift, risk, data-loss'],
  ])('a %d only warns under fail-on %s', async (status, gates) => {
    const run = await runWith(status, { 'fail-on': gates });
    expect(run).toMatchObject({ code: 0, warnings: expect.stringContaining('only the built-in rules apply') });
  });

  test('a run without a gate passes, but its report passes no gate on risks later', async () => {
    const leg = await runWith(503);
    expect(leg).toMatchObject({ code: 0, summary: expect.stringContaining(STORED_NOTE) });
    const merge = async (gate) =>
      runAction(await standIn(), {
        event,
        files: { 'leg.json': leg.report },
        inputs: { reports: 'leg.json', 'fail-on': gate },
      });
    expect(await merge('data-loss')).toMatchObject({
      code: 1,
      summary: expect.stringContaining('Run the job again later'),
    });
    expect((await merge('changes')).code).toBe(0);
  });
});
