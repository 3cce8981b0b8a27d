// Gathers all that the engine needs for this step's own plans, and runs it.

import { analyzeFiles } from '../analyze.js';
import { findInputs } from '../files/inputs.js';
import { ACTION_INPUTS, type PlanSearch } from '../files/search.js';
import { checkoutMayDiffer } from '../github/event.js';
import { terraformVariables } from '../plan/variables.js';
import { reportOf } from '../report/merge.js';
import type { Report } from '../report/report.js';
import type { AnalysisInputs } from './analysis-inputs.js';
import { loadActionConfig } from './config.js';
import { fetchRecurringReports } from './recurring-from.js';
import { readRecurringReports } from './recurring-reports.js';
import type { RunContext } from './run-context.js';
import { info } from './runner.js';

export async function analyzePlans(
  inputs: AnalysisInputs,
  run: RunContext,
  commit: string | undefined,
): Promise<Report> {
  const found = await findInputs(searchOf(inputs, run));
  if (found.count === 0) return reportOf([], { commit });
  const { config, notes } = await loadActionConfig(inputs, run);
  const recurring = [
    ...(await readRecurringReports(inputs, run)),
    ...(inputs.recurringFrom ? await fetchRecurringReports(inputs.recurringFrom, found.labels, run) : []),
  ];
  return analyzeFiles(found.plans, {
    config,
    notes: [...notes, ...found.notes],
    commit,
    strict: inputs.strict,
    mask: inputs.mask,
    variables: terraformVariables(process.env),
    fingerprintKey: inputs.fingerprintKey,
    afterApply: inputs.afterApply,
    recurring,
    baseline: found.baseline,
    source: found.source,
    onProgress: (count) => info(`Read ${count} plans.`),
  });
}

function searchOf(inputs: AnalysisInputs, { workspace, event }: RunContext): PlanSearch {
  return {
    root: workspace,
    env: process.env,
    settings: ACTION_INPUTS,
    plans: inputs.plans,
    savedPlans: inputs.planFiles,
    logs: inputs.planLogs,
    baselines: inputs.baselines,
    planName: inputs.planName,
    sourceDirectory: inputs.sourceDirectory,
    doubtsCheckout: checkoutMayDiffer(event),
    terraformCommand: inputs.terraformCommand,
    mayBeEmpty: inputs.ifNoPlans === 'report',
  };
}
