import { rules as builtInRules } from 'compiled:rules';
import { version } from 'compiled:version';
import { InputError } from './errors.js';
import { withoutAssumptions } from './judge/conclude.js';
import { judgePlan } from './judge/judge.js';
import type { JudgedPlan } from './judge/judgement.js';
import type { Plan } from './plan/plan.js';
import { type PlanFile, readPlans } from './plan/read.js';
import { baselineFinder, describeUnpaired, pendingOnBase } from './report/baseline.js';
import { reportOf } from './report/merge.js';
import { toPlanReport } from './report/plan-report.js';
import type { Report } from './report/report.js';
import { activeAcceptances, describeExpired, isExpired } from './rules/acceptance.js';
import { digestOfConfig } from './rules/config-digest.js';
import { type Config, NO_CONFIG, type Rule } from './rules/rule.js';
import { activeRules, ruleSetOf } from './rules/rule-set.js';
import { collectSecrets } from './secrets/collect.js';
import { redactorFor } from './secrets/rotation.js';
import { openSource } from './source/source.js';
import type { SourceReader } from './source/syntax.js';
import { sha256 } from './value/digest.js';

const PLANS_PER_PROGRESS_LINE = 25;

export interface Settings {
  config?: Config;
  /** In place of the built-in rules. */
  rules?: Rule[];
  strict?: boolean;
  mask?: string[];
  fingerprintKey?: string;
  baseline?: Iterable<PlanFile>;
  source?: (planName: string) => SourceReader | undefined;
  commit?: string;
  now?: Date;
  /** Report the values of noise too. */
  showsNoise?: boolean;
  /** For a report that is only rendered. Its fingerprints are then empty. */
  skipsFingerprints?: boolean;
  onProgress?: (planCount: number) => void;
}

/** The whole pipeline. Files are taken one at a time, so only what changes stays in memory for long. */
export async function analyzeFiles(files: Iterable<PlanFile>, settings: Settings): Promise<Report> {
  const { config = NO_CONFIG, rules = builtInRules, now = new Date() } = settings;
  const { fingerprintKey, showsNoise = false, skipsFingerprints = false } = settings;
  const policy = {
    rules: ruleSetOf(activeRules(rules, config)),
    acceptances: activeAcceptances(config.accept, now),
  };
  const secrets = new Set<string>();
  let planCount = 0;

  async function judgeAll(inputs: Iterable<PlanFile>, source: Settings['source']): Promise<JudgedPlan[]> {
    const judged: JudgedPlan[] = [];
    for (const file of inputs) {
      for (const plan of readPlans(file)) {
        collectSecrets(plan.raw, secrets);
        const result = await judgePlan(plan, policy, () => openSource(source?.(file.name)));
        judged.push(settings.strict ? strictly(result) : result);
        releaseBulk(plan);
        if (++planCount % PLANS_PER_PROGRESS_LINE === 0) settings.onProgress?.(planCount);
      }
    }
    return judged;
  }

  const plans = await judgeAll(files, settings.source);
  if (plans.length === 0)
    throw new InputError('There is no plan to read. Pass the output of "terraform show -json tfplan".');
  const baselines = await judgeAll(settings.baseline ?? [], undefined);

  // Masking comes last, when the secrets of every plan are known.
  const redactor = redactorFor([...plans, ...baselines], secrets, settings.mask ?? []);
  const key = fingerprintKey ? sha256('plansift key check', fingerprintKey).slice(0, 16) : undefined;
  const analysis = { release: version, config: skipsFingerprints ? '' : digestOfConfig(config), key };
  const reportSettings = { redactor, analysis, fingerprintKey, showsNoise, skipsFingerprints };
  const baselineOf = baselineFinder(plans, baselines);
  const reports = plans.map((plan) => toPlanReport(plan, pendingOnBase(plan, baselineOf(plan)), reportSettings));
  const notes = [
    ...config.accept.filter((acceptance) => isExpired(acceptance, now)).map(describeExpired),
    ...describeUnpaired(baselines, plans.map(baselineOf)),
  ].map((note) => redactor.name(note));
  return reportOf(reports, { commit: settings.commit, notes, packs: config.packs });
}

function strictly({ plan, changes, drift, outputs }: JudgedPlan): JudgedPlan {
  return {
    plan,
    changes: changes.map(withoutAssumptions),
    drift: drift.map(withoutAssumptions),
    outputs: outputs.map(withoutAssumptions),
  };
}

/** After judging, only what fingerprints read is still needed. */
function releaseBulk(plan: Plan): void {
  plan.raw = { configuration: plan.raw.configuration, variables: plan.raw.variables };
}
