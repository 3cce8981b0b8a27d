import { info } from '@actions/core';
import { analyzeFiles } from '../analyze.js';
import { InputError } from '../errors.js';
import { type FoundPlan, findFiles, namePlans, PLANS_IN_FOLDER, readPlanFiles } from '../files/find.js';
import { readSavedReports } from '../files/reports.js';
import { sourceFinder } from '../files/source-folder.js';
import { mergeReports, reportOf } from '../report/merge.js';
import type { Report } from '../report/report.js';
import { checkAgainstReviewed } from '../report/reviewed.js';
import { loadActionConfig } from './config.js';
import type { AnalysisInputs } from './inputs.js';
import { checkoutMayDiffer, type RunContext } from './run-context.js';

const PLANS_PER_PROGRESS_LINE = 10;

export async function buildReport(inputs: AnalysisInputs, run: RunContext): Promise<Report> {
  const root = run.workspace;
  // When every leg of a matrix failed, the expected plans still get their rows.
  const saved = await readSavedReports(inputs.reports, {
    root,
    setting: 'reports',
    mayBeEmpty: inputs.expectedPlans.length > 0,
  });
  const commit = plannedCommit(saved, run);
  const own = inputs.plans.length > 0 ? await analyzePlans(inputs, run, commit) : reportOf([], { commit });
  const report = mergeReports([own, ...saved], inputs.expectedPlans);
  if (inputs.reviewedReports.length === 0) return report;
  return checkAgainstReviewed(
    report,
    await readSavedReports(inputs.reviewedReports, { root, setting: 'reviewed-reports' }),
  );
}

/** Where the event does not say what was planned, the saved reports do. */
function plannedCommit(saved: Report[], { subject }: RunContext): string | undefined {
  return (subject.commitIsGuessed ? saved.find(({ commit }) => commit)?.commit : undefined) ?? subject.commit;
}

async function analyzePlans(inputs: AnalysisInputs, run: RunContext, commit: string | undefined): Promise<Report> {
  const root = run.workspace;
  const find = async (patterns: string[], setting: string): Promise<FoundPlan[]> =>
    namePlans(await findFiles(patterns, { root, setting, inFolder: PLANS_IN_FOLDER }), root);
  const found = await find(inputs.plans, 'plan-json');
  if (inputs.planName && found.length > 1) {
    throw new InputError(
      `plan-name names one plan, but plan-json matches ${found.length} files. Leave it out, and each goes by its folder.`,
    );
  }
  const plans = found.map((plan) => ({ ...plan, name: inputs.planName ?? plan.name }));
  const baselines = await find(inputs.baselines, 'baseline-json');
  const { config, notes } = await loadActionConfig(inputs, run);
  const readsSource = inputs.sourceDirectory !== undefined || !checkoutMayDiffer(run);

  const report = await analyzeFiles(readPlanFiles(plans), {
    config,
    commit,
    strict: inputs.strict,
    mask: inputs.mask,
    fingerprintKey: inputs.fingerprintKey,
    baseline: readPlanFiles(baselines),
    source: readsSource ? sourceFinder(plans, root, inputs.sourceDirectory) : undefined,
    onProgress(count) {
      if (count % PLANS_PER_PROGRESS_LINE === 0) info(`Read ${count} plans.`);
    },
  });
  return { ...report, notes: [...notes, ...(report.notes ?? [])] };
}
