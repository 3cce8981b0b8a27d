// Keeps one issue for each title: open while the plan finds something, and closed while it is clean.
// Editing an issue notifies nobody, so the body is always brought up to date, and a comment is added only for news.

import type { Renderer } from '../render/markdown.js';
import { bodyWithin, MAX_BODY_LENGTH } from './body.js';
import { type GitHub, type Repository, WITHOUT_RETRY } from './client.js';
import { GitHubError } from './error.js';
import { type Findings, lacksPlan, memoryAfter, repeats } from './issue-memory.js';
import { loginOf } from './login.js';
import { hasMarker, headerFor, type Identity, isLater, memoryOf, type Stamp, stampOf } from './marker.js';
import { ROUTES } from './routes.js';

const MAX_TITLE_LENGTH = 256;
/** The account may have opened any number of other issues, so only the latest closed ones are searched. */
const CLOSED_ISSUES_SEARCHED = 100;

export interface IssueReport extends Findings {
  identity: Identity;
  stamp: Stamp;
  heading: string;
  /** `unknown` is a run that failed, or saw only part of the infrastructure and found nothing in that part. */
  state: 'open' | 'clean' | 'unknown';
  render: Renderer;
  /** The comment to add when the digest has changed. */
  news(): string;
}

interface Issue {
  number: number;
  state: string;
  body?: string | null;
  html_url: string;
}

export interface Synced {
  url: string;
  /** The run was clean, but had no plan of a stack that the issue has findings in. */
  isHeldOpen: boolean;
}

/** Absent unless there is an issue that is open, or that this run closed. */
export async function syncIssue(
  github: GitHub,
  repository: Repository,
  report: IssueReport,
): Promise<Synced | undefined> {
  const creator = await loginOf(github);
  for (let failures = 0; ; failures++) {
    const [open, ...duplicates] = await findIssues(github, repository, creator, report.identity, 'open');
    for (const { number } of duplicates)
      await github.request(ROUTES.updateIssue, {
        ...repository,
        issue_number: number,
        state: 'closed',
        state_reason: 'not_planned',
      });
    if (!open && report.state !== 'open') return undefined;

    const issue = open ?? (await findIssues(github, repository, creator, report.identity, 'closed'))[0];
    if (issue) {
      // A stack that fails to plan may leave no file at all, and then the others look like a clean run.
      const isHeldOpen = report.state === 'clean' && lacksPlan(report, lastMemoryOf(issue));
      if (!isHeldOpen) await revise(github, repository, issue, report);
      return { url: issue.html_url, isHeldOpen };
    }
    try {
      return { url: await create(github, repository, report), isHeldOpen: false };
    } catch (error) {
      if (!(error instanceof GitHubError)) throw error;
      // The issue may have been stored all the same, so look again before another try.
      await github.waitOut(error, failures);
    }
  }
}

/** Oldest first. GitHub's search lags behind, so this goes through the list. */
async function findIssues(
  github: GitHub,
  repository: Repository,
  creator: string,
  identity: Identity,
  state: 'open' | 'closed',
): Promise<Issue[]> {
  const query = { ...repository, creator, state };
  const issues =
    state === 'open'
      ? await github.paginate(ROUTES.listIssues, { ...query, per_page: 100 })
      : (await github.request(ROUTES.listIssues, { ...query, sort: 'updated', per_page: CLOSED_ISSUES_SEARCHED })).data;
  return issues
    .filter(
      ({ pull_request, user, body }) => !pull_request && user?.login === creator && hasMarker(body ?? '', identity),
    )
    .sort((a, b) => a.number - b.number);
}

async function create(github: GitHub, repository: Repository, report: IssueReport): Promise<string> {
  const body = bodyOf(report, '');
  const title = report.heading.slice(0, MAX_TITLE_LENGTH);
  return (await github.request(ROUTES.createIssue, { ...repository, title, body, ...WITHOUT_RETRY })).data.html_url;
}

async function revise(github: GitHub, repository: Repository, issue: Issue, report: IssueReport): Promise<void> {
  const last = stampOf(issue.body ?? '');
  // A re-run of an old run plans that run's old commit.
  if (report.state === 'unknown' || (last && isLater(last, report.stamp))) return;

  const body = bodyOf(report, lastMemoryOf(issue));
  const isNews = !repeats(report, lastMemoryOf(issue));
  const place = { ...repository, issue_number: issue.number };
  // The comment goes first: once the body is saved, the next run would see no news to tell.
  if (isNews) await github.request(ROUTES.createComment, { ...place, body: report.news(), ...WITHOUT_RETRY });
  if (report.state === 'clean')
    await github.request(ROUTES.updateIssue, { ...place, body, state: 'closed', state_reason: 'completed' });
  else await github.request(ROUTES.updateIssue, { ...place, body, state: 'open' });
}

/** A closed issue starts afresh. */
function lastMemoryOf({ state, body }: Issue): string {
  return state === 'closed' ? '' : (memoryOf(body ?? '') ?? '');
}

function bodyOf(report: IssueReport, lastMemory: string): string {
  const header = headerFor(report.identity, report.stamp, memoryAfter(report, lastMemory));
  return bodyWithin(MAX_BODY_LENGTH, header, report.render);
}
