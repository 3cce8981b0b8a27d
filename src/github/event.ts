// What the event that started the workflow says about the run, without asking GitHub.

export interface PullRequestInEvent {
  number: number;
  state?: string;
  merged?: boolean;
  head: { sha: string };
  base: { ref: string; repo?: { id?: number | bigint } };
}

export interface WorkflowRunInEvent {
  /** What started that run. */
  event?: string;
  head_sha: string;
  head_branch?: string | null;
  head_repository?: { full_name?: string } | null;
  pull_requests?: (PullRequestInEvent | null)[] | null;
}

export interface Event {
  name: string;
  /** The runner's `GITHUB_SHA`. */
  sha?: string;
  /** The runner's `GITHUB_REF`. */
  ref?: string;
  payload: {
    repository?: { id?: number; default_branch?: string };
    pull_request?: PullRequestInEvent;
    issue?: { number: number; pull_request?: unknown };
    merge_group?: { head_sha: string; head_ref?: string; base_ref: string };
    workflow_run?: WorkflowRunInEvent;
  };
}

/** What a run is about. */
export interface Subject {
  pullRequest?: number;
  /** The commit that was planned. */
  commit?: string;
  /** The event does not say what was planned, so `commit` is only the pull request's head. */
  commitIsGuessed?: boolean;
  baseBranch?: string;
  /** The pull request is merged, and the run is on the branch that it was merged into. */
  isAfterMerge?: boolean;
}

/** The branch on which a merge queue tests a pull request. It holds the name of the base branch. */
const QUEUE_BRANCH = /^gh-readonly-queue\/(.+)\/pr-\d+-[\da-f]+$/;

/** `number` is the pull request that the workflow names, if it names one. */
export function subjectOf({ payload, sha, name }: Event, number?: number): Subject {
  const { pull_request: pull, merge_group: group, workflow_run: run, issue } = payload;
  if (group) return { commit: group.head_sha, baseBranch: group.base_ref.replace(/^refs\/heads\//, '') };
  if (pull && (number ?? pull.number) === pull.number)
    return { pullRequest: pull.number, commit: pull.head?.sha, baseBranch: pull.base?.ref, isAfterMerge: pull.merged };

  const pullRequest = number ?? (issue?.pull_request ? issue.number : undefined);
  if (run?.event === 'merge_group' && pullRequest === undefined)
    return { commit: run.head_sha, baseBranch: QUEUE_BRANCH.exec(run.head_branch ?? '')?.[1] };
  if (run) return { pullRequest, commit: run.head_sha };
  const shaWasPlanned = pullRequest === undefined || name === 'push';
  return shaWasPlanned ? { pullRequest, commit: sha } : { pullRequest, commitIsGuessed: true };
}

/** A merge queue names its pull request only in the branch: `gh-readonly-queue/BASE/pr-NUMBER-SHA`. */
export function queuedPullRequest({ payload }: Event): number | undefined {
  const number = /\/pr-(\d+)-[\da-f]+$/.exec(payload.merge_group?.head_ref ?? '')?.[1];
  return number === undefined ? undefined : Number(number);
}

function isOnBranch({ ref }: Event, branch: string | undefined): boolean {
  return ref === `refs/heads/${branch}`;
}

/** The run follows one that planned a pull request, also in a merge queue. It may since have been closed, or have moved on. */
export function followsPullRequestRun({ payload }: Event): boolean {
  const started = payload.workflow_run?.event ?? '';
  return started.startsWith('pull_request') || started === 'merge_group';
}

/** Under `workflow_run`, `GITHUB_REF` is always the default branch, so the branch of the run before it counts. */
export function runsForBranch(event: Event, branch: string): boolean {
  const run = event.payload.workflow_run;
  return run && !followsPullRequestRun(event) ? run.head_branch === branch : isOnBranch(event, branch);
}

export function isPushToDefaultBranch(event: Event): boolean {
  return event.name === 'push' && isOnBranch(event, event.payload.repository?.default_branch);
}

/** Under these events, `GITHUB_SHA` is GitHub's trial merge of the pull request into its base. */
export function runsOnTestMerge({ name }: Event): boolean {
  return ['pull_request', 'pull_request_review', 'pull_request_review_comment'].includes(name);
}

/** Under these events the checkout is the default branch, whatever was planned. */
export function checkoutMayDiffer({ name }: Event): boolean {
  return ['workflow_run', 'issue_comment', 'pull_request_target'].includes(name);
}
