import { context } from '@actions/github';
import { connect, type GitHub, GitHubError } from '../github/client.js';
import { type Event, lookUpSubject, type Repository, type Subject, subjectInPayload } from '../github/pull-request.js';
import type { PublishInputs } from './inputs.js';

export interface RunContext {
  github: GitHub;
  /** Absent outside a workflow. */
  repository?: Repository;
  event: Event;
  subject: Subject;
  /** GitHub did not say which pull request this is. */
  lookupFailure?: GitHubError;
  workspace: string;
  run: number;
  attempt: number;
  runUrl?: string;
  graphqlUrl: string;
}

export async function readRunContext(inputs: PublishInputs): Promise<RunContext> {
  const { env } = process;
  const [owner, repo] = env.GITHUB_REPOSITORY?.split('/') ?? [];
  const repository = owner && repo ? { owner, repo } : undefined;
  const event = { name: context.eventName, sha: context.sha || undefined, payload: context.payload } as Event;
  const github = connect(inputs.token);
  const run: RunContext = {
    github,
    repository,
    event,
    subject: subjectInPayload(event, inputs.pullRequest),
    workspace: env.GITHUB_WORKSPACE || process.cwd(),
    run: context.runId || 0,
    attempt: context.runAttempt || 1,
    runUrl:
      repository && context.runId ? `${context.serverUrl}/${owner}/${repo}/actions/runs/${context.runId}` : undefined,
    graphqlUrl: env.GITHUB_GRAPHQL_URL || `${context.apiUrl.replace(/\/v3\/?$/, '')}/graphql`,
  };
  try {
    if (repository) run.subject = await lookUpSubject(github, repository, event, run.subject);
  } catch (error) {
    if (!(error instanceof GitHubError)) throw error;
    run.lookupFailure = error;
  }
  // `github.sha` is then a test merge, which is never the head that a report is checked against.
  const isTestMerge = event.name === 'pull_request' && inputs.commit === event.sha && run.subject.commit;
  if (inputs.commit && !isTestMerge) run.subject = { ...run.subject, commit: inputs.commit, commitIsGuessed: false };
  return run;
}

/** Under these events the checkout is the default branch, whatever was planned. */
export function checkoutMayDiffer({ event }: RunContext): boolean {
  return ['workflow_run', 'issue_comment', 'pull_request_target'].includes(event.name);
}
