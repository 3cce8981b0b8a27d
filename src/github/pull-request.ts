// Which pull request and which commit a run is about. Each event says so in its own way.
import { type GitHub, hasField, listAll } from './client.js';

export interface Repository {
  owner: string;
  repo: string;
}

interface PullRequestData {
  number: number;
  state?: string;
  head: { sha: string; repo?: { full_name?: string } | null };
  base: { ref: string; repo?: { id?: number } };
  merged?: boolean;
  merge_commit_sha?: string | null;
}

export interface Event {
  name: string;
  sha?: string;
  payload: {
    ref?: string;
    repository?: { id?: number; default_branch?: string };
    pull_request?: PullRequestData;
    issue?: { number: number; pull_request?: unknown };
    merge_group?: { head_sha: string; base_ref: string };
    workflow_run?: {
      head_sha: string;
      head_branch?: string | null;
      head_repository?: { full_name?: string; owner?: { login?: string } | null } | null;
      pull_requests?: (PullRequestData | null)[] | null;
    };
  };
}

export interface Subject {
  pullRequest?: number;
  /** The commit that was planned. */
  commit?: string;
  /** The event does not say what was planned, so `commit` is only the pull request's head. */
  commitIsGuessed?: boolean;
  baseBranch?: string;
}

/** What the event says without asking GitHub. */
export function subjectInPayload({ payload, sha, name }: Event, number?: number): Subject {
  const { pull_request: own, merge_group: group, workflow_run: run, issue } = payload;
  if (group) return { commit: group.head_sha, baseBranch: group.base_ref.replace(/^refs\/heads\//, '') };
  if (own && (number ?? own.number) === own.number)
    return { pullRequest: own.number, commit: own.head?.sha, baseBranch: own.base?.ref };
  const pullRequest = number ?? (issue?.pull_request ? issue.number : undefined);
  if (run) return { pullRequest, commit: run.head_sha };
  return pullRequest === undefined || name === 'push'
    ? { pullRequest, commit: sha }
    : { pullRequest, commitIsGuessed: true };
}

export function isPushToDefaultBranch({ name, payload }: Event): boolean {
  return name === 'push' && payload.ref === `refs/heads/${payload.repository?.default_branch}`;
}

export async function fetchPullRequest(
  github: GitHub,
  repository: Repository,
  number: number,
): Promise<PullRequestData> {
  const { data } = await github.send(
    'GET /repos/{owner}/{repo}/pulls/{pull_number}',
    { ...repository, pull_number: number },
    hasField('head'),
  );
  return data as PullRequestData;
}

/** Completes what the payload left open. */
export async function lookUpSubject(
  github: GitHub,
  repository: Repository,
  event: Event,
  known: Subject,
): Promise<Subject> {
  if (known.baseBranch !== undefined) return known;
  const pull =
    known.pullRequest === undefined
      ? await findByCommit(github, repository, event, known.commit)
      : await fetchPullRequest(github, repository, known.pullRequest);
  return pull
    ? { ...known, pullRequest: pull.number, commit: known.commit ?? pull.head.sha, baseBranch: pull.base.ref }
    : known;
}

async function findByCommit(
  github: GitHub,
  repository: Repository,
  { name, payload }: Event,
  commit?: string,
): Promise<PullRequestData | undefined> {
  const isOpenAt = (pull: PullRequestData | null): pull is PullRequestData =>
    pull?.head.sha === commit && (pull?.state ?? 'open') === 'open';
  // Or else a second pull request, into a branch with a lenient config, could excuse the commit.
  const likeliest = (pulls: (PullRequestData | null)[]): PullRequestData | undefined => {
    const open = pulls.filter(isOpenAt);
    return open.find(({ base }) => base?.ref === payload.repository?.default_branch) ?? open[0];
  };
  if (name === 'push') {
    const route = 'GET /repos/{owner}/{repo}/commits/{commit_sha}/pulls';
    return likeliest(await listAll<PullRequestData>(github, route, { ...repository, commit_sha: commit }));
  }
  const run = payload.workflow_run;
  if (!run) return undefined;
  // The list also holds pull requests from this branch into other repositories.
  const isIntoOurs = ({ base }: PullRequestData): boolean =>
    !base?.repo?.id || !payload.repository?.id || base.repo.id === payload.repository.id;
  const listed = likeliest((run.pull_requests ?? []).filter((pull) => pull && isIntoOurs(pull)));
  const fork = run.head_repository?.full_name;
  if (listed?.base?.ref || !fork || !run.head_branch) return listed;
  // For a fork the payload lists nothing, and the look-up by commit finds nothing either.
  const head = `${run.head_repository?.owner?.login ?? fork.split('/')[0]}:${run.head_branch}`;
  const pulls = await listAll<PullRequestData>(github, 'GET /repos/{owner}/{repo}/pulls', {
    ...repository,
    head,
    state: 'open',
  });
  return likeliest(pulls.filter(({ head }) => head.repo?.full_name === fork));
}
