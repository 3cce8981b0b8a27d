// Fetches what the latest applies learned. Without it more is shown, never less, so a failure is only a warning.

import { artifactsOf, reportsIn } from '../github/artifacts.js';
import type { GitHub, Repository } from '../github/client.js';
import { MAX_RUNS, runsOnDefaultBranch } from '../github/runs.js';
import { namesOf, type PlanIdentity } from '../identity/pairing.js';
import { printable } from '../render/printable.js';
import type { Report } from '../report/report.js';
import { listed } from '../value/words.js';
import { orWarn } from './remedy.js';
import type { RunContext } from './run-context.js';
import { warning } from './runner.js';

export const SHOWS_EVERYTHING = 'Differences that come back after every apply are shown like any other.';

interface Search {
  found: Report[];
  /** The plans that have no report yet. */
  lacking: PlanIdentity[];
}

export async function fetchRecurringReports(
  workflow: string,
  plans: PlanIdentity[],
  run: RunContext,
): Promise<Report[]> {
  const { github, repository } = run;
  const task = { what: `fetch the reports of ${workflow}`, needs: ['actions: read', 'contents: read'] };
  const search = await orWarn(task, SHOWS_EVERYTHING, async () =>
    repository ? newestReports(github, repository, workflow, plans) : { found: [], lacking: plans },
  );
  if (search?.lacking.length) {
    const names = listed(
      search.lacking.map(({ name }) => JSON.stringify(name)),
      5,
    );
    const problem = `The last ${MAX_RUNS} runs of ${workflow} on the default branch saved no after-apply report for a plan named ${names}.`;
    warning(printable(`recurring-from: ${problem} ${SHOWS_EVERYTHING}`));
  }
  return search?.found ?? [];
}

/** An apply may cover only some stacks, so this goes back through the runs until every plan has a report. */
async function newestReports(
  github: GitHub,
  repository: Repository,
  workflow: string,
  plans: PlanIdentity[],
): Promise<Search> {
  const { runs, isOnBranch } = await runsOnDefaultBranch(github, repository, workflow);
  let search: Search = { found: [], lacking: plans };
  // Every download counts against the rate limit, so these are the artifacts whose older versions cannot help.
  const spent = new Set<string>();
  for (const run of runs) {
    const artifacts = (await artifactsOf(github, repository, run.id)).filter(({ name }) => !spent.has(name));
    if (artifacts.length === 0 || !(await isOnBranch(run.commit))) continue;
    for (const artifact of artifacts) {
      const reports = await reportsIn(github, repository, artifact);
      for (const report of reports) {
        // A run that is started by hand can check out a pull request, and then its report names that commit.
        if (await isOnBranch(report.commit ?? run.commit)) search = withReport(search, report);
      }
      if (search.lacking.length === 0) return search;
      const isOfThisRun = reports.every(({ commit = run.commit }) => commit === run.commit);
      if (reports.length === 0 || (isOfThisRun && isNamedAfterPlan(artifact.name, reports))) spent.add(artifact.name);
    }
  }
  return search;
}

/** Takes from a report the plans that were made after an apply, and that are still lacking. */
function withReport({ found, lacking }: Search, report: Report): Search {
  const plans = report.plans.filter((plan) => plan.learned && lacking.some((wanted) => shareName(wanted, plan)));
  if (plans.length === 0) return { found, lacking };
  return {
    found: [...found, { ...report, plans }],
    lacking: lacking.filter((wanted) => !plans.some((plan) => shareName(wanted, plan))),
  };
}

function shareName(a: PlanIdentity, b: PlanIdentity): boolean {
  return namesOf(a).includes(b.name) || namesOf(b).includes(a.name);
}

/** An artifact such as `applied-prod` that holds only the plan `envs/prod` held that plan in earlier runs too. */
function isNamedAfterPlan(artifactName: string, reports: Report[]): boolean {
  const [plan, ...others] = reports.flatMap(({ plans }) => plans);
  if (!plan?.learned || others.length > 0) return false;
  return artifactName.endsWith(plan.name.split('/').at(-1) ?? '');
}
