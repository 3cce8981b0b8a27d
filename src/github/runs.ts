// Chooses the workflow runs whose artifacts can be trusted. Names prove nothing: a fork can have a branch called
// "main", and upload an artifact of any name.

import { memoize } from '../value/collections.js';
import type { GitHub, Repository } from './client.js';
import { unlessMissing } from './error.js';
import { isSame, type MergedPullRequest } from './pull-request.js';
import { ROUTES } from './routes.js';

export const MAX_RUNS = 50;

/** Under any other event, a pull request may have started the run or chosen what it checks out. */
const EVENTS_WITHOUT_PULL_REQUEST = ['push', 'schedule', 'workflow_dispatch'];

export interface Run {
  id: number;
  commit: string;
  /** Absent while the run is under way. */
  conclusion?: string;
}

export interface DefaultBranchRuns {
  /** Newest first. */
  runs: Run[];
  /** A run of a tag that is named like the branch looks the same in the list, so ask this before trusting one. */
  isOnBranch(commit: string): Promise<boolean>;
}

export async function runsOnDefaultBranch(
  github: GitHub,
  repository: Repository,
  workflow: string,
): Promise<DefaultBranchRuns> {
  const branch = (await github.request(ROUTES.getRepository, { ...repository })).data.default_branch;
  const { data } = await github.request(ROUTES.listRuns, {
    ...repository,
    workflow_id: workflow,
    branch,
    per_page: 100,
  });
  const runs = data.workflow_runs
    .filter((run) => EVENTS_WITHOUT_PULL_REQUEST.includes(run.event) && run.head_branch === branch)
    .filter((run) => isSame(repository, run.head_repository?.full_name))
    .slice(0, MAX_RUNS)
    .map(toRun);
  const tip = (await github.request(ROUTES.getRef, { ...repository, ref: `heads/${branch}` })).data.object.sha;

  async function isOnBranch(commit: string): Promise<boolean> {
    if (commit === tip) return true;
    const basehead = `${tip}...${commit}`;
    const comparison = await unlessMissing(github.request(ROUTES.compareCommits, { ...repository, basehead }));
    return comparison?.data.status === 'behind';
  }
  return { runs, isOnBranch: memoize(isOnBranch) };
}

/** The last run that planned the pull request's final commit before the merge. Its report is the one in the comment. */
export async function lastReviewRun(
  github: GitHub,
  repository: Repository,
  workflow: string,
  pull: MergedPullRequest,
): Promise<Run | undefined> {
  const newestFirst = await github.paginate(ROUTES.listRuns, {
    ...repository,
    workflow_id: workflow,
    head_sha: pull.head,
    event: 'pull_request',
    per_page: 100,
  });
  const run = newestFirst
    .filter((run) => run.head_branch === pull.branch && isSame(repository, run.head_repository?.full_name))
    .filter((run) => Date.parse(run.created_at) < Date.parse(pull.mergedAt))
    .find(({ conclusion }) => conclusion !== 'skipped' && conclusion !== 'cancelled');
  return run && toRun(run);
}

function toRun(run: { id: number | bigint; head_sha: string; conclusion: string | null }): Run {
  return { id: Number(run.id), commit: run.head_sha, conclusion: run.conclusion ?? undefined };
}
