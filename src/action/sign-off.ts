// Checks the gates, and lets a named person's comment lift a block. If the comments cannot be read, the block stays.
import { checkGates, type Outcome, withSignOff } from '../gate/outcome.js';
import { type Approval, readApprovals } from '../github/approvals.js';
import type { Repository } from '../github/client.js';
import { GitHubError } from '../github/error.js';
import { queuedPullRequest } from '../github/event.js';
import { fetchPullRequest } from '../github/pull-request.js';
import type { Report } from '../report/report.js';
import { unique } from '../value/collections.js';
import type { AnalysisInputs } from './analysis-inputs.js';
import { explainFailure } from './remedy.js';
import type { RunContext } from './run-context.js';

export interface Checked {
  outcome: Outcome;
  /** Why a sign-off that someone may be counting on does not count. */
  remarks: string[];
}

const REFUSALS = {
  'not-named': 'they are not named in `sign-off-by`',
  author: 'they opened this pull request',
  edited: 'the comment was edited. A new comment would count',
  'other-id': 'its id is not that of this plan. Either it was cut short, or what blocks has changed since',
};

export async function checkWithSignOff(report: Report, inputs: AnalysisInputs, run: RunContext): Promise<Checked> {
  const { gates, signOffBy } = inputs;
  const outcome = checkGates(report, gates, { signOffBy });
  if (outcome.signOff.state === 'none') return { outcome, remarks: [] };
  try {
    const number = await pullRequestOf(run);
    // Without a pull request there is nowhere to comment, so no sign-off is offered.
    if (number === undefined || !run.repository) return { outcome: checkGates(report, gates), remarks: [] };
    return await checkOnPullRequest(report, inputs, run, run.repository, number);
  } catch (error) {
    if (!(error instanceof GitHubError)) throw error;
    const task = { what: 'look for a sign-off, so the block stays', needs: ['pull-requests: read'] };
    return { outcome, remarks: [explainFailure(task, error)] };
  }
}

async function pullRequestOf({
  subject,
  event,
  lookupFailure,
  mergedPullRequest,
}: RunContext): Promise<number | undefined> {
  if (event.payload.merge_group) return queuedPullRequest(event);
  if (subject.pullRequest !== undefined) return subject.pullRequest;
  if (lookupFailure) throw lookupFailure;
  return event.name === 'push' ? (await mergedPullRequest())?.number : undefined;
}

async function checkOnPullRequest(
  report: Report,
  { gates, signOffBy }: AnalysisInputs,
  { github, subject }: RunContext,
  repository: Repository,
  number: number,
): Promise<Checked> {
  const pull = await fetchPullRequest(github, repository, number);
  // In a merge queue and after the merge, the run's commit is not the one that the approver saw.
  const commit = subject.pullRequest === number && !subject.isAfterMerge ? report.commit : pull.head.sha;
  const outcome = checkGates(report, gates, { signOffBy, commit });
  if (outcome.signOff.state !== 'offered') return { outcome, remarks: [] };

  const { id } = outcome.signOff;
  const request = { pullRequest: number, author: pull.user.login, id, logins: signOffBy };
  const approvals = await readApprovals(github, repository, request);
  const valid = approvals.find(({ kind }) => kind === 'valid');
  if (valid) return { outcome: withSignOff(outcome, { id, by: valid.login }), remarks: [] };
  return { outcome, remarks: unique(approvals.flatMap(describeRefusal)).slice(-3) };
}

function describeRefusal(approval: Approval): string[] {
  if (approval.kind === 'valid') return [];
  return [`The sign-off by \`${approval.login}\` does not count: ${REFUSALS[approval.because]}.`];
}
