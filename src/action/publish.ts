// The comment, labels and status. A failure here is a warning: the gate never depends on it.
import { info, setOutput, warning } from '@actions/core';
import { GitHubError } from '../github/client.js';
import { publishComment } from '../github/comment.js';
import { syncLabels } from '../github/labels.js';
import { setStatus } from '../github/status.js';
import { threadOf } from '../github/thread.js';
import { DEFAULT_TITLE } from '../render/compose.js';
import { printable } from '../render/printable.js';
import type { PublishInputs } from './inputs.js';
import type { Result } from './result.js';
import type { RunContext } from './run-context.js';

export async function publish(result: Result, inputs: PublishInputs, run: RunContext): Promise<void> {
  const { github, repository, subject } = run;
  if (!repository) return;
  const commit = result.report?.commit ?? subject.commit;
  const qualifier = inputs.title === DEFAULT_TITLE ? undefined : inputs.title;
  const number = subject.pullRequest;

  if (number === undefined) {
    if (run.lookupFailure && (inputs.comment !== 'never' || inputs.labels))
      warn('find the pull request', 'pull-requests: read', run.lookupFailure);
    else if (inputs.comment !== 'never')
      info('This run has no pull request to comment on. The job summary holds the report.');
  } else {
    const thread = threadOf(github, repository, number, run.graphqlUrl);
    let isSuperseded = false;
    await attempt(inputs.comment !== 'never', 'post the comment', 'pull-requests: write', async () => {
      const { url, skipped } = await publishComment(thread, {
        title: inputs.title,
        stamp: { commit, run: run.run, attempt: run.attempt },
        method: inputs.commentMethod,
        onlyIfPresent: inputs.comment === 'on-changes' && !result.needsReview,
        render: result.render,
      });
      if (url) setOutput('comment-url', url);
      if (skipped) info(`No comment was written: ${skipped.reason}.`);
      isSuperseded = skipped?.isSuperseded ?? false;
    });
    await attempt(inputs.labels && !isSuperseded, 'set the labels', 'pull-requests: write', async () => {
      if (((await thread.head(commit)) ?? commit) === commit)
        await syncLabels(github, repository, number, result.labels, qualifier);
    });
  }

  await attempt(inputs.commitStatus, 'set the commit status', 'statuses: write', async () => {
    if (!commit) throw run.lookupFailure ?? new GitHubError(0, 'the commit is not known; set the commit input');
    const context = qualifier ? `plansift / ${qualifier}` : 'plansift';
    await setStatus(github, repository, commit, {
      state: result.state,
      context,
      description: result.headline,
      target_url: run.runUrl,
    });
  });
}

async function attempt(isWanted: boolean, task: string, permission: string, work: () => Promise<void>): Promise<void> {
  try {
    if (isWanted) await work();
  } catch (error) {
    warn(task, permission, error instanceof GitHubError ? error : new GitHubError(0, 'the reply was not understood'));
  }
}

function remedyFor({ status, isDenied, retryAfterMs }: GitHubError, permission: string): string {
  if (status === 401) return 'Check that github-token is set, and has not expired.';
  if (status === 404) return `Check that the pull request exists, and that the job has the permission "${permission}".`;
  if (isDenied)
    return `Give the job the permission "${permission}". A pull request from a fork gets a read-only token: publish its report from a workflow_run workflow.`;
  return `${retryAfterMs === undefined ? '' : 'The rate limit lasts longer than plansift waits. '}Run the job again later.`;
}

function warn(task: string, permission: string, error: GitHubError): void {
  const remedy = remedyFor(error, permission);
  const status = error.status ? `${error.status}: ` : '';
  warning(
    printable(
      `Could not ${task} (${status}${error.message}). ${remedy} The summary, the outputs and the gate are not affected.`,
    ),
  );
}
