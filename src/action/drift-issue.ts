// What a run outside a pull request has to say in its issue.
import { outstandingIn } from '../gate/outstanding.js';
import { bodyWithin } from '../github/body.js';
import type { IssueReport } from '../github/issue.js';
import type { Findings } from '../github/issue-memory.js';
import type { Stamp } from '../github/marker.js';
import { namesOf, type PlanIdentity } from '../identity/pairing.js';
import { fileOf } from '../plan/read.js';
import type { Report } from '../report/report.js';
import { groupBy } from '../value/collections.js';
import { headingOf, type PublishInputs } from './publish-inputs.js';
import type { Result } from './result.js';

/** A comment is read as a notification. The issue's body holds the longer report. */
const MAX_NEWS_LENGTH = 10_000;

const NEWS = {
  open: 'The findings have changed since the last run.',
  clean: 'The plan is clean again, so this issue is closed.',
};

export function issueReportOf(result: Result, inputs: PublishInputs, stamp: Stamp): IssueReport {
  const { state, digest } = result.report ? outstandingIn(result.report) : { state: 'unknown' as const, digest: '' };
  const render = result.renderer();
  return {
    identity: { title: inputs.title, leg: inputs.planName },
    stamp,
    heading: headingOf(inputs),
    state,
    digest,
    plans: result.report ? filesOf(result.report) : [],
    render,
    news: () => bodyWithin(MAX_NEWS_LENGTH, `${state === 'clean' ? NEWS.clean : NEWS.open}\n\n`, render),
  };
}

/** Plans go by their file, because Terragrunt numbers the plans of one file differently each time. */
function filesOf(report: Report): Findings['plans'] {
  return [...groupBy(report.plans, fileNameOf)].map(([file, plans]) => {
    const states = plans.map((plan) => outstandingIn({ ...report, plans: [plan], missing: [] }).state);
    const names = plans.flatMap(namesOf);
    return {
      // A stack that fails leaves its file a plan short. Only a file with as many plans answers to the last one's name.
      name: plans.length > 1 ? `${file} #${plans.length}` : file,
      knownAs: states.includes('unknown') ? [] : [...names, ...names.map(fileOf)],
      hasFindings: states.includes('open'),
    };
  });
}

/** Each alone in its run, `plans/dev.json` and `plans/prod.json` are both named `plans`. The alias tells them apart. */
function fileNameOf({ name, aliases = [] }: PlanIdentity): string {
  return fileOf(aliases[0] ?? name);
}
