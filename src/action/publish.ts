// The comment, labels, issue and status. A failure here is a warning: the gate never depends on it.

import type { Repository } from '../github/client.js';
import { type Publication, type Published, publishComment } from '../github/comment.js';
import { GitHubError } from '../github/error.js';
import { followsPullRequestRun, isPushToDefaultBranch } from '../github/event.js';
import { syncIssue } from '../github/issue.js';
import { syncLabels } from '../github/labels.js';
import { fetchPullRequest } from '../github/pull-request.js';
import { setStatus } from '../github/status.js';
import { threadOf } from '../github/thread.js';
import { DEFAULT_TITLE } from '../render/frame.js';
import { printable } from '../render/printable.js';
import { pushSection } from '../render/pushes.js';
import { issueReportOf } from './drift-issue.js';
import type { PublishInputs } from './publish-inputs.js';
import { explainFailure, orWarn } from './remedy.js';
import type { Result } from './result.js';
import type { RunContext } from './run-context.js';
import { info, setOutput, warning } from './runner.js';

const NO_EFFECT = 'The summary, the outputs and the gate are not affected.';
const HELD_OPEN =
  'The issue stays open: it has findings in a plan that this run lacks. If that stack was removed or renamed, close the issue by hand.';

const TASKS = {
  find: { what: 'find the pull request', needs: ['pull-requests: read'] },
  comment: { what: 'post the comment', needs: ['pull-requests: write'] },
  labels: { what: 'set the labels', needs: ['pull-requests: write'] },
  issue: { what: 'keep the issue', needs: ['issues: write'] },
  status: { what: 'set the commit status', needs: ['statuses: write'] },
};

interface Job extends RunContext {
  repository: Repository;
  result: Result;
  inputs: PublishInputs;
  /** The commit that the result is of. */
  commit?: string;
}

export async function publish(result: Result, inputs: PublishInputs, run: RunContext): Promise<void> {
  const { repository, subject } = run;
  if (!repository) return;
  const job = { ...run, repository, result, inputs, commit: result.report?.commit ?? subject.commit };
  const followsMerge = inputs.stage !== 'review' && (subject.pullRequest === undefined || subject.isAfterMerge);

  if (followsMerge) await tellMergedPullRequest(job);
  else if (subject.pullRequest !== undefined) await tellPullRequest(job, subject.pullRequest);
  else explainSilence(job);
  if (inputs.issue && isOutsidePullRequest(run)) await orWarn(TASKS.issue, NO_EFFECT, () => publishIssue(job));
  if (inputs.commitStatus) await orWarn(TASKS.status, NO_EFFECT, () => publishStatus(job));
}

async function tellPullRequest(job: Job, number: number): Promise<void> {
  const { inputs, result, github, repository, commit } = job;
  const onlyIfPresent = inputs.comment === 'on-changes' && !result.needsReview;
  const isAboutApply = inputs.stage === 'after-apply';
  const published = await comment(job, number, { onlyIfPresent, isAboutApply });
  if (!inputs.labels || isAboutApply || published?.kind === 'superseded') return;
  await orWarn(TASKS.labels, NO_EFFECT, async () => {
    const head = await headOf(job, number);
    if (head === undefined || head === commit)
      await syncLabels(github, repository, number, { kinds: result.labels, ...qualifiers(inputs) });
  });
}

/** Says that the apply is done, or why it was stopped. A check that passes only withdraws an earlier failure. */
async function tellMergedPullRequest(job: Job): Promise<void> {
  const { inputs, result } = job;
  if (inputs.comment === 'never') return;
  const pull = await orWarn(TASKS.find, NO_EFFECT, job.mergedPullRequest);
  if (!pull) return;
  const isNews =
    inputs.stage === 'before-apply' ? result.problems.length > 0 : inputs.comment === 'always' || result.needsReview;
  await comment(job, pull.number, { onlyIfPresent: !isNews, isAboutApply: true });
}

function explainSilence({ inputs, lookupFailure }: Job): void {
  const wantsComment = inputs.comment !== 'never';
  if (lookupFailure && (wantsComment || inputs.labels))
    warning(printable(`${explainFailure(TASKS.find, lookupFailure)} ${NO_EFFECT}`));
  else if (wantsComment) info('This run has no pull request to comment on. The job summary holds the report.');
}

async function comment(
  job: Job,
  number: number,
  { onlyIfPresent, isAboutApply }: { onlyIfPresent: boolean; isAboutApply: boolean },
): Promise<Published | undefined> {
  const { inputs, result, commit, run, attempt } = job;
  if (inputs.comment === 'never') return undefined;
  const published = await orWarn(TASKS.comment, NO_EFFECT, async () =>
    publishComment(threadOf(job.github, job.repository, number), {
      identity: { title: inputs.title, leg: inputs.planName, isAboutApply },
      stamp: { commit, run, attempt },
      method: inputs.commentMethod,
      onlyIfPresent,
      head: async () => (isAboutApply ? commit : headOf(job, number)),
      compose: isAboutApply ? () => ({ memory: '', render: result.renderer() }) : await withPushes(result),
    }),
  );
  if (published?.kind === 'written') setOutput('comment-url', published.url);
  if (published?.kind === 'not-needed') info('No comment was written: there is nothing to review.');
  if (published?.kind === 'superseded') info(`No comment was written: ${published.reason}.`);
  return published;
}

/** A comment remembers the last pushes for the next one. A run that failed passes that memory on untouched. */
async function withPushes({ report, renderer }: Result): Promise<Publication['compose']> {
  if (!report) return (lastMemory = '') => ({ memory: lastMemory, render: renderer() });
  const { trackPushes } = await import('../report/pushes.js');
  return (lastMemory) => {
    const { history = '', since } = trackPushes(report, lastMemory);
    return { memory: history, render: renderer(pushSection(since)) };
  };
}

/** The commit that a report must be of to be current. Absent when GitHub does not say. */
async function headOf({ github, repository, subject, commit }: Job, number: number): Promise<string | undefined> {
  if (subject.isAfterMerge) return commit;
  return fetchPullRequest(github, repository, number).then(
    ({ head }) => head.sha,
    () => undefined,
  );
}

/** A pull request's plan shows that pull request's changes, which are no reason to open or close the issue. */
function isOutsidePullRequest({ subject, event, lookupFailure }: RunContext): boolean {
  const mayHavePullRequest = lookupFailure !== undefined && !isPushToDefaultBranch(event);
  const plansPullRequest = event.payload.merge_group !== undefined || followsPullRequestRun(event);
  return subject.pullRequest === undefined && !plansPullRequest && !mayHavePullRequest;
}

async function publishIssue({ github, repository, result, inputs, commit, run, attempt }: Job): Promise<void> {
  const synced = await syncIssue(github, repository, issueReportOf(result, inputs, { commit, run, attempt }));
  if (synced) setOutput('issue-url', synced.url);
  if (synced?.isHeldOpen) warning(HELD_OPEN);
}

async function publishStatus({
  github,
  repository,
  commit,
  lookupFailure,
  inputs,
  result,
  runUrl,
}: Job): Promise<void> {
  if (!commit) throw lookupFailure ?? new GitHubError(0, 'the commit is not known; set the commit input');
  const status = { state: result.state, description: result.headline, target_url: runUrl };
  await setStatus(github, repository, { sha: commit, ...qualifiers(inputs) }, status);
}

function qualifiers({ title, planName }: PublishInputs): { title?: string; leg?: string } {
  return { title: title === DEFAULT_TITLE ? undefined : title, leg: planName };
}
