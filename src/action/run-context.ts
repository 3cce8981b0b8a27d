import { readTextIfPresent } from '../files/read.js';
import { connect, type GitHub, type Repository } from '../github/client.js';
import { GitHubError } from '../github/error.js';
import { type Event, isPushToDefaultBranch, runsOnTestMerge, type Subject, subjectOf } from '../github/event.js';
import { findMerged, lookUpSubject, type MergedPullRequest } from '../github/pull-request.js';
import type { PublishInputs } from './publish-inputs.js';

export interface RunContext {
  github: GitHub;
  /** Absent outside a workflow. */
  repository?: Repository;
  event: Event;
  subject: Subject;
  /** GitHub did not say which pull request this is. */
  lookupFailure?: GitHubError;
  /** The pull request whose merge this run follows. GitHub is asked once, and only if this is called. */
  mergedPullRequest(): Promise<MergedPullRequest | undefined>;
  workspace: string;
  run: number;
  attempt: number;
  runUrl?: string;
}

export async function readRunContext(inputs: PublishInputs): Promise<RunContext> {
  const { env } = process;
  const run = Number(env.GITHUB_RUN_ID) || 0;
  const serverUrl = env.GITHUB_SERVER_URL ?? 'https://github.com';
  const [owner, repo] = env.GITHUB_REPOSITORY?.split('/') ?? [];
  const repository = owner && repo ? { owner, repo } : undefined;
  const event = readEvent();
  const github = connect(inputs.token);
  const { subject: found, lookupFailure } = await findSubject(github, repository, event, inputs);
  const subject = withPlannedCommit(found, event, inputs.commit);
  let merged: Promise<MergedPullRequest | undefined> | undefined;
  return {
    github,
    repository,
    event,
    subject,
    lookupFailure,
    async mergedPullRequest() {
      merged ??= repository && findMerged(github, repository, event, subject);
      return merged;
    },
    workspace: env.GITHUB_WORKSPACE || process.cwd(),
    run,
    attempt: Number(env.GITHUB_RUN_ATTEMPT) || 1,
    runUrl: repository && run ? `${serverUrl}/${owner}/${repo}/actions/runs/${run}` : undefined,
  };
}

/** After a failed look-up there may be a pull request. What is on the default branch needs no such doubt. */
export function mayHaveBase({ subject, lookupFailure, event }: RunContext): boolean {
  return subject.baseBranch !== undefined || (lookupFailure !== undefined && !isPushToDefaultBranch(event));
}

function readEvent(): Event {
  const { GITHUB_EVENT_NAME: name = '', GITHUB_EVENT_PATH: path, GITHUB_SHA: sha, GITHUB_REF: ref } = process.env;
  const payload = JSON.parse((path && readTextIfPresent(path)) || '{}');
  return { name, sha: sha || undefined, ref: ref || payload.ref, payload };
}

async function findSubject(
  github: GitHub,
  repository: Repository | undefined,
  event: Event,
  { pullRequest, stage }: PublishInputs,
): Promise<Pick<RunContext, 'subject' | 'lookupFailure'>> {
  const known = subjectOf(event, pullRequest);
  if (!repository) return { subject: known };
  // An apply is about the pull request that was merged, even while another one offers this branch to a third.
  const isApplyOfPush = stage !== 'review' && pullRequest === undefined && event.name === 'push';
  if (isApplyOfPush && isPushToDefaultBranch(event)) return { subject: known };
  try {
    if (isApplyOfPush && (await findMerged(github, repository, event, known))) return { subject: known };
    return { subject: await lookUpSubject(github, repository, event, known) };
  } catch (error) {
    if (!(error instanceof GitHubError)) throw error;
    return { subject: known, lookupFailure: error };
  }
}

function withPlannedCommit(subject: Subject, event: Event, commit: string | undefined): Subject {
  // `commit: ${{ github.sha }}` can name the test merge, which is never the head that a report is checked against.
  const isTestMerge = runsOnTestMerge(event) && commit === event.sha && subject.commit !== undefined;
  return commit && !isTestMerge ? { ...subject, commit, commitIsGuessed: false } : subject;
}
