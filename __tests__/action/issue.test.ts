// Nightly drift keeps one issue for each title.
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { runAction, standIn } from '../support/action.js';
import { fixture } from '../support/files.js';
import {
  mergeGroupEvent,
  pullRequestEvent,
  scheduleEvent,
  workflowRunEvent,
  workflowRunOfQueueEvent,
} from '../support/github/events.js';
import { BOT, pullRequest } from '../support/github/state.js';
import { create, planWith } from '../support/plans.js';
import { CHANGE, DRIFT, ERRORED, NOISE, reordered } from './samples.js';

const nightly = (github, plan, { inputs, ...options } = {}) =>
  runAction(github, { plan, event: scheduleEvent(), inputs: { issue: true, title: 'Drift', ...inputs }, ...options });

async function withOpenIssue() {
  const github = await standIn();
  await nightly(github, DRIFT);
  return { github, issue: github.state.issues[0] };
}

test('it opens on drift, comments only on news, closes when clean, and opens again', async () => {
  const github = await standIn();
  const { issues, comments } = github.state;
  expect((await nightly(github, NOISE)).outputs['issue-url']).toBeUndefined();
  const first = await nightly(github, DRIFT);
  expect(first).toMatchObject({ code: 0, warnings: '' });
  expect(first.outputs['issue-url']).toBe(`https://github.test/acme/infra/issues/${issues[0].number}`);
  expect(issues).toMatchObject([{ title: 'Drift', state: 'open', body: expect.stringContaining('900') }]);

  await nightly(github, { ...DRIFT, resource_changes: [reordered] }, { runId: 101 });
  expect(comments).toEqual([]);
  await nightly(github, CHANGE, { runId: 102 });
  expect(comments).toMatchObject([{ body: expect.stringMatching(/findings have changed.*30 → 60/s) }]);
  expect(issues[0].body).not.toContain('900');

  await nightly(github, NOISE, { runId: 103 });
  expect(issues).toMatchObject([{ state: 'closed', state_reason: 'completed' }]);
  await nightly(github, DRIFT, { runId: 104 });
  expect(issues).toMatchObject([{ state: 'open' }]);
  expect(comments).toHaveLength(3);
});

test('a run that failed, saw only a part, or is an old one leaves the issue as it is', async () => {
  const { github, issue } = await withOpenIssue();
  const before = structuredClone(issue);
  await nightly(github, ERRORED);
  await nightly(github, NOISE, { inputs: { 'fail-on': 'misspelt' } });
  await nightly(github, NOISE, { inputs: { 'expect-plans': 'prod' } });
  await nightly(github, NOISE, { runId: 99, attempt: 2 });
  expect(github.state).toMatchObject({ issues: [before], comments: [] });
});

test('a stack that leaves no plan keeps its findings open, until it is clean or a person closes the issue', async () => {
  const github = await standIn();
  const { issues } = github.state;
  const night = (plans) => {
    const files = Object.fromEntries(Object.entries(plans).map(([name, plan]) => [`plans/${name}.json`, plan]));
    return nightly(github, undefined, { files, inputs: { 'plan-json': 'plans/*.json' } });
  };
  await night({ dev: NOISE, prod: DRIFT });
  await night({ dev: CHANGE, test: NOISE });
  expect((await night({ dev: NOISE })).warnings).toContain('The issue stays open');
  expect(issues[0].state).toBe('open');
  await night({ prod: NOISE });
  expect(issues[0].state).toBe('open');
  await night({ dev: NOISE, prod: NOISE });
  expect(issues[0].state).toBe('closed');

  await night({ dev: NOISE, prod: DRIFT });
  issues[0].state = 'closed';
  await night({ dev: DRIFT, test: NOISE });
  await night({ dev: NOISE });
  expect(issues).toMatchObject([{ state: 'closed' }]);
});

describe('the issue closes only on the night that has the plan with the findings', () => {
  /** Gives the issue's state after each night. A list of plans is one file that holds them all. */
  async function statesAfter(
    nights,
    run = (github, files) => nightly(github, undefined, { files, inputs: { 'plan-json': 'plans/*.json' } }),
  ) {
    const github = await standIn();
    const states = [];
    for (const plans of nights) {
      const texts = Object.entries(plans).map(([name, held]) => [
        `plans/${name}.json`,
        [held]
          .flat()
          .map((plan) => JSON.stringify(plan))
          .join('\n'),
      ]);
      await run(github, Object.fromEntries(texts));
      states.push(github.state.issues[0].state);
    }
    return states;
  }
  const closesLast = (nights) => nights.map((_, index) => (index < nights.length - 1 ? 'open' : 'closed'));

  test.each([
    ['when it was alone in its folder', [{ prod: DRIFT }, { dev: NOISE }, { prod: NOISE }]],
    ['when it was alone, and now has a neighbour', [{ prod: DRIFT }, { dev: NOISE, prod: NOISE }]],
    [
      'when another had findings in between',
      [{ prod: DRIFT }, { dev: DRIFT }, { dev: NOISE }, { dev: NOISE, prod: NOISE }],
    ],
    [
      'when it failed in between',
      [{ prod: DRIFT }, { dev: DRIFT, prod: ERRORED }, { dev: NOISE }, { dev: NOISE, prod: NOISE }],
    ],
    [
      'when its file held more plans',
      [{ all: [DRIFT, NOISE, NOISE] }, { all: [NOISE, NOISE] }, { all: NOISE }, { all: [NOISE, NOISE, NOISE] }],
    ],
    [
      'when a shorter file had findings too',
      [{ all: [NOISE, DRIFT] }, { all: CHANGE }, { all: NOISE }, { all: [NOISE, NOISE] }],
    ],
    ['when its file has gained a plan and a neighbour', [{ all: DRIFT }, { all: [NOISE, NOISE], dev: NOISE }]],
    [
      'when a plan of its file failed in between',
      [
        { all: [DRIFT, NOISE] },
        { all: [NOISE, NOISE, ERRORED], dev: DRIFT },
        { dev: NOISE },
        { all: [NOISE, NOISE], dev: NOISE },
      ],
    ],
  ])('%s', async (_, nights) => {
    expect(await statesAfter(nights)).toEqual(closesLast(nights));
  });

  test('when a stored issue remembers it', async () => {
    async function fromStored(github, files) {
      await nightly(github, undefined, { files, inputs: { 'plan-json': 'plans/*.json' } });
      github.state.issues[0].body = readFileSync(fixture('stored/v1', 'issue-with-files.md'), 'utf8');
    }
    const nights = [{ any: DRIFT }, { other: [NOISE, NOISE] }, { all: NOISE }, { all: [NOISE, NOISE] }];
    expect(await statesAfter(nights, fromStored)).toEqual(closesLast(nights));
  });

  test('when it comes as the saved report of a leg', async () => {
    async function merged(github, files) {
      const leg = await nightly(github, undefined, { files, inputs: { 'plan-json': 'plans/*.json', issue: false } });
      await nightly(github, undefined, { files: { 'leg.json': leg.report }, inputs: { reports: 'leg.json' } });
    }
    const nights = [{ prod: DRIFT }, { dev: NOISE }, { prod: NOISE }];
    expect(await statesAfter(nights, merged)).toEqual(closesLast(nights));
  });
});

test("neither does a pull request's clean plan close it", async () => {
  const { github, issue } = await withOpenIssue();
  for (const event of [pullRequestEvent(), mergeGroupEvent(), workflowRunOfQueueEvent()])
    await nightly(github, NOISE, { event });
  expect(issue.state).toBe('open');
});

test('nor does the plan of a pull request that has been closed, when it is published under workflow_run', async () => {
  const { github, issue } = await withOpenIssue();
  github.state.pulls = [];
  await nightly(github, NOISE, { event: workflowRunEvent({ from: 'eve/infra' }) });
  expect(issue.state).toBe('open');
});

test("another title, another leg, a stranger's copy and a pull request are not the issue", async () => {
  const { github, issue } = await withOpenIssue();
  await nightly(github, NOISE, { inputs: { title: 'Other' } });
  await nightly(github, NOISE, { inputs: { 'plan-name': 'dev' } });
  expect(issue.state).toBe('open');

  github.state.pulls.push(pullRequest({ number: 8, author: BOT, body: issue.body }));
  issue.author = 'eve';
  await nightly(github, DRIFT);
  expect(github.state.issues).toHaveLength(2);
});

test('an issue that was stored despite an error is not opened twice, and a duplicate is closed', async () => {
  const github = await standIn();
  const { issues } = github.state;
  github.inject('issues/create', { status: 502, stored: true });
  await nightly(github, DRIFT);
  expect(issues).toHaveLength(1);
  issues.push({ ...issues[0], number: 2000 });
  await nightly(github, DRIFT);
  expect(issues.map(({ state }) => state)).toEqual(['open', 'closed']);
});

test('a large plan is cut to fit', async () => {
  const github = await standIn();
  const queue = (index) => create(`acme_queue.q${index}`, { [`setting_${index}`]: `${index}`.padEnd(60, 'ab ') });
  const run = await nightly(github, planWith(Array.from({ length: 1500 }, (_, index) => queue(index))));
  expect(run.markdown.length).toBeGreaterThan(65_536);
  expect(github.state.issues).toHaveLength(1);
});

test.each([
  [403, '"issues: write"'],
  [410, 'issues are switched on'],
])('a %d gives its remedy, and the gate works as ever', async (status, remedy) => {
  const github = await standIn();
  github.inject('issues/create', { status, message: 'Refused' });
  const run = await nightly(github, DRIFT, { inputs: { 'fail-on': 'drift' } });
  expect(run).toMatchObject({ code: 1, warnings: expect.stringContaining(remedy) });
});
