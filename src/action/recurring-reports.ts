// Reads learned noise from files. They lie in the checkout, where a pull request could add one to excuse itself.
import { isAbsolute } from 'node:path';
import { findFiles, shownFrom } from '../files/find.js';
import { originsOf, realPathOf } from '../files/links.js';
import { readText } from '../files/read.js';
import { fetchBlobId } from '../github/contents.js';
import { runsOnTestMerge } from '../github/event.js';
import { printable } from '../render/printable.js';
import type { Report } from '../report/report.js';
import { memoize } from '../value/collections.js';
import type { AnalysisInputs } from './analysis-inputs.js';
import { SHOWS_EVERYTHING } from './recurring-from.js';
import { orWarn } from './remedy.js';
import { mayHaveBase, type RunContext } from './run-context.js';
import { warning } from './runner.js';

const NOT_USED = 'It is not used, so the differences that it records are shown like any other.';

export async function readRecurringReports(inputs: AnalysisInputs, run: RunContext): Promise<Report[]> {
  if (inputs.recurringReports.length === 0) return [];
  // Before the first apply there is none, and that must not stop the pull request that leads to it.
  const search = { root: run.workspace, setting: 'recurring-reports', inFolder: '**/*.json', mayBeEmpty: true };
  const files = await findFiles(inputs.recurringReports, search);
  if (files.length === 0) warning(`recurring-reports matches no file. ${SHOWS_EVERYTHING}`);

  const { parseSavedReport } = await import('../report/saved.js');
  const trustsCheckout = inputs.configFrom === 'workspace' || !mayHaveBase(run);
  const isTrusted = memoize((origin: string) => isTrustedOrigin(origin, run));
  const reports: Report[] = [];
  for (const { path } of files) {
    const origins = trustsCheckout ? [] : originsInWorkspace(path, run);
    const file = shownFrom(run.workspace, path);
    if ((await Promise.all(origins.map(isTrusted))).every(Boolean))
      reports.push(parseSavedReport(readText(path, file), file));
  }
  return reports;
}

/** GitHub knows nothing below a link or a submodule, so a file there would pass for one that is not committed. */
function originsInWorkspace(path: string, { workspace }: RunContext): string[] {
  const root = realPathOf(workspace);
  const isInside = (origin: string): boolean => origin !== '' && origin.split('/')[0] !== '..' && !isAbsolute(origin);
  return originsOf(path)
    .map((origin) => shownFrom(root, origin))
    .filter(isInside);
}

async function isTrustedOrigin(file: string, run: RunContext): Promise<boolean> {
  const task = { what: `check where ${file} comes from`, needs: ['contents: read', 'pull-requests: read'] };
  const isProposed = await orWarn(task, NOT_USED, () => comesFromPullRequest(file, run));
  if (isProposed) warning(printable(`recurring-reports: this pull request adds or changes ${file}. ${NOT_USED}`));
  return isProposed === false;
}

/** A file that is not committed at all was put there by the workflow. */
async function comesFromPullRequest(path: string, run: RunContext): Promise<boolean> {
  const { github, repository, event, subject, lookupFailure } = run;
  if (!repository) return false;
  const commit = runsOnTestMerge(event) ? event.sha : subject.commit;
  if (commit === undefined || subject.baseBranch === undefined) throw lookupFailure;
  const proposed = await fetchBlobId(github, { ...repository, path, ref: commit });
  if (proposed === undefined) return false;
  return proposed !== (await fetchBlobId(github, { ...repository, path, ref: subject.baseBranch }));
}
