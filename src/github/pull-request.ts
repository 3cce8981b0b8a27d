// Finds the pull request of a run whose event does not give it.

import type { PaginatingEndpoints } from '@octokit/plugin-paginate-rest';
import type { Endpoints } from '@octokit/types';
import type { GitHub, Repository } from './client.js';
import { type Event, followsPullRequestRun, type PullRequestInEvent, runsForBranch, type Subject } from './event.js';
import { ROUTES } from './routes.js';

export interface MergedPullRequest {
  number: number;
  /** The last commit of the pull request's own branch. */
  head: string;
  branch: string;
  isFromFork: boolean;
  mergedAt: string;
}

type Listed = PaginatingEndpoints[typeof ROUTES.listPulls]['response']['data'][number];
type Fetched = Endpoints[typeof ROUTES.getPull]['response']['data'];

export async function fetchPullRequest(github: GitHub, repository: Repository, number: number): Promise<Fetched> {
  return (await github.request(ROUTES.getPull, { ...repository, pull_number: number })).data;
}

/** Completes what the event left open. */
export async function lookUpSubject(
  github: GitHub,
  repository: Repository,
  event: Event,
  known: Subject,
): Promise<Subject> {
  if (known.baseBranch !== undefined) return known;
  const pull =
    known.pullRequest === undefined
      ? await findOpen(github, repository, event, known.commit)
      : await fetchPullRequest(github, repository, known.pullRequest);
  // The commit is still a pull request's, and may become its head again, so it must not be judged by its own config.
  if (!pull && followsPullRequestRun(event)) return { ...known, baseBranch: event.payload.repository?.default_branch };
  if (!pull) return known;
  return {
    ...known,
    pullRequest: pull.number,
    commit: known.commit ?? pull.head.sha,
    baseBranch: pull.base.ref,
    isAfterMerge: pull.merged && runsForBranch(event, pull.base.ref) && !followsPullRequestRun(event),
  };
}

/** The open pull request whose head is `commit`. */
async function findOpen(
  github: GitHub,
  repository: Repository,
  event: Event,
  commit: string | undefined,
): Promise<PullRequestInEvent | undefined> {
  if (!commit) return undefined;
  const candidates =
    event.name === 'push'
      ? await pullRequestsWith(github, repository, commit)
      : await pullRequestsOfRun(github, repository, event, commit);
  const open = candidates.filter(({ head, state = 'open' }) => head.sha === commit && state === 'open');
  // Or else a second pull request, into a branch with a lenient config, could excuse the commit.
  return open.find(({ base }) => base.ref === event.payload.repository?.default_branch) ?? open[0];
}

/** In a fork, GitHub lists the upstream repository's pull requests too, and their numbers mean nothing here. */
async function pullRequestsWith(github: GitHub, repository: Repository, commit: string): Promise<Listed[]> {
  const pulls = await github.paginate(ROUTES.listPullsOfCommit, {
    ...repository,
    commit_sha: commit,
    per_page: 100,
  });
  return pulls.filter(({ base }) => isSame(repository, base.repo.full_name));
}

async function pullRequestsOfRun(
  github: GitHub,
  repository: Repository,
  { payload }: Event,
  commit: string,
): Promise<PullRequestInEvent[]> {
  const run = payload.workflow_run;
  if (!run) return [];
  // The event also lists pull requests from this branch into other repositories.
  const listed = (run.pull_requests ?? [])
    .filter((pull) => pull !== null)
    .filter(({ head, base }) => head.sha === commit && base?.repo?.id === payload.repository?.id);
  const source = run.head_repository?.full_name;
  if (listed.length > 0 || !source || !run.head_branch) return listed;

  // For a fork the event lists nothing, and a look-up by commit finds nothing either.
  const [sourceOwner] = source.split('/');
  const pulls = await github.paginate(ROUTES.listPulls, {
    ...repository,
    head: `${sourceOwner}:${run.head_branch}`,
    state: 'open',
    per_page: 100,
  });
  return pulls.filter(({ head }) => head.repo?.full_name === source);
}

/** The pull request whose merge this run follows: the one that the run is about, or the one that brought its commit. */
export async function findMerged(
  github: GitHub,
  repository: Repository,
  event: Event,
  { pullRequest, commit }: Subject,
): Promise<MergedPullRequest | undefined> {
  if (pullRequest !== undefined) return asMerged(await fetchPullRequest(github, repository, pullRequest), repository);
  const pulls = commit ? await pullRequestsWith(github, repository, commit) : [];
  const pull = pulls.find(({ merged_at, base }) => merged_at && runsForBranch(event, base.ref));
  return pull && asMerged(pull, repository);
}

function asMerged(pull: Listed | Fetched, repository: Repository): MergedPullRequest | undefined {
  if (!pull.merged_at) return undefined;
  return {
    number: pull.number,
    head: pull.head.sha,
    branch: pull.head.ref,
    isFromFork: !isSame(repository, pull.head.repo?.full_name),
    mergedAt: pull.merged_at,
  };
}

export function isSame({ owner, repo }: Repository, fullName: string | undefined): boolean {
  return fullName?.toLowerCase() === `${owner}/${repo}`.toLowerCase();
}
