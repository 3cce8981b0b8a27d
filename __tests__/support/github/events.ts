// The events that start a workflow, cut down to what the action reads. `sha` is the runner's GITHUB_SHA.
import { BASE, HEAD, REPOSITORY } from './state.js';

export const TEST_MERGE = 'c3'.repeat(20);
export const QUEUED = 'd4'.repeat(20);

const repository = { id: 1, full_name: REPOSITORY, default_branch: 'main' };
const eventOf = (name, sha, payload) => ({
  name,
  sha,
  ref: payload.ref ?? (sha === BASE ? 'refs/heads/main' : 'refs/pull/7/merge'),
  payload: { repository, ...payload },
});

export const pullInPayload = ({ number = 7, head = HEAD, baseId = repository.id } = {}) => ({
  number,
  head: { sha: head, ref: 'feature' },
  base: { ref: 'main', repo: { id: baseId } },
});

export const pullRequestEvent = (pull) => eventOf('pull_request', TEST_MERGE, { pull_request: pullInPayload(pull) });
export const reviewEvent = () => eventOf('pull_request_review', TEST_MERGE, { pull_request: pullInPayload() });
export const pullRequestTargetEvent = () => eventOf('pull_request_target', BASE, { pull_request: pullInPayload() });
export const pushEvent = (branch = 'feature', sha = HEAD) => eventOf('push', sha, { ref: `refs/heads/${branch}` });
export const scheduleEvent = () => eventOf('schedule', BASE, { schedule: '0 3 * * *' });
export const dispatchEvent = () => eventOf('workflow_dispatch', BASE, { ref: 'refs/heads/main' });

export const issueCommentEvent = ({ onPullRequest = true } = {}) =>
  eventOf('issue_comment', BASE, { issue: { number: 7, ...(onPullRequest && { pull_request: {} }) } });

export const mergeGroupEvent = () =>
  eventOf('merge_group', QUEUED, {
    merge_group: {
      head_sha: QUEUED,
      head_ref: `refs/heads/gh-readonly-queue/main/pr-7-${BASE}`,
      base_ref: 'refs/heads/main',
    },
  });

/** For a fork, GitHub lists no pull request. */
export const workflowRunEvent = ({ from = REPOSITORY, pulls = from === REPOSITORY ? [pullInPayload()] : [] } = {}) =>
  eventOf('workflow_run', BASE, {
    workflow_run: {
      event: 'pull_request',
      head_sha: HEAD,
      head_branch: 'feature',
      head_repository: { full_name: from, owner: { login: from.split('/')[0] } },
      pull_requests: pulls,
    },
  });

export const workflowRunOfQueueEvent = (base = 'main') =>
  eventOf('workflow_run', BASE, {
    workflow_run: {
      event: 'merge_group',
      head_sha: QUEUED,
      head_branch: `gh-readonly-queue/${base}/pr-7-${BASE}`,
      head_repository: repository,
      pull_requests: [],
    },
  });

export const workflowRunOfPushEvent = (branch = 'main') =>
  eventOf('workflow_run', BASE, {
    workflow_run: {
      event: 'push',
      head_sha: BASE,
      head_branch: branch,
      head_repository: repository,
      pull_requests: [],
    },
  });
