// The whole pipeline: read, resolve, compare, decide, mask.
import { rules as builtInRules } from 'compiled:rules';
import { version } from 'compiled:version';
import { InputError } from './errors.js';
import type { Terms } from './judge/decide.js';
import { judgePlan } from './judge/judge.js';
import type { JudgedPlan } from './judge/judgement.js';
import { contextOf } from './plan/context.js';
import type { FailedPlan, PlanInput } from './plan/input.js';
import type { Plan } from './plan/plan.js';
import { loadSchemas, type Schemas } from './providers/schemas.js';
import { evidenceFinder } from './recurring/evidence.js';
import { compareWithBaselines } from './report/baseline.js';
import { SCHEME } from './report/fingerprint.js';
import { reportOf } from './report/merge.js';
import { notesOnEvidence, notesOnSource } from './report/notes.js';
import { type ReportSettings, toFailedReport, toPlanReport } from './report/plan-report.js';
import { type RemainingEntry, remainingIn } from './report/remaining.js';
import type { PlanReport, Report } from './report/report.js';
import { openResolver } from './resolve/open.js';
import { riskFinder } from './risks/finder.js';
import { acceptanceFinder } from './rules/acceptance.js';
import { allowanceFinder } from './rules/allowance.js';
import { digestOfConfig } from './rules/config-digest.js';
import { notesOnExpired, withoutExpired } from './rules/config-expiry.js';
import type { Rule } from './rules/rule.js';
import { activeRules, ruleSetOf } from './rules/rule-set.js';
import { type Config, NO_CONFIG } from './rules/team-config.js';
import { type SecretKeeper, secretKeeper } from './secrets/keeper.js';
import { type OpenedPlan, openInput, type Surroundings } from './source/inputs.js';
import type { SourceReader } from './source/reader.js';
import { sha256 } from './value/digest.js';

const PLANS_PER_PROGRESS_LINE = 25;

export interface Settings {
  config?: Config;
  /** In place of the built-in rules. */
  rules?: Rule[];
  strict?: boolean;
  mask?: string[];
  /** The values of `TF_VAR_*`, which are hidden in what a plan's log says. */
  variables?: Record<string, string>;
  fingerprintKey?: string;
  baseline?: Iterable<PlanInput>;
  source?: (planName: string) => SourceReader | undefined;
  commit?: string;
  now?: Date;
  /** Report the values of noise too. */
  showsNoise?: boolean;
  /** The plans were taken right after a successful apply, so the report records what came back. */
  afterApply?: boolean;
  /** Reports that were made with `afterApply`. */
  recurring?: Report[];
  /** Remarks from the shell, such as a baseline that was not found. */
  notes?: string[];
  /** Receives what is still visible in each plan, for `suggest`. */
  onRemaining?: (entries: RemainingEntry[]) => void;
  onProgress?: (planCount: number) => void;
}

type Outcome = { kind: 'judged'; judged: JudgedPlan; notes: string[] } | FailedPlan;

export async function analyzeFiles(files: Iterable<PlanInput>, settings: Settings): Promise<Report> {
  const { config = NO_CONFIG, now = new Date(), mask = [], variables, fingerprintKey, commit } = settings;
  const activeConfig = withoutExpired(config, now);
  const secrets = secretKeeper({ mask, variables, config: activeConfig });
  const judgeAll = judgeFor(activeConfig, secrets, settings);

  const outcomes = await judgeAll(files, settings.source);
  if (outcomes.length === 0)
    throw new InputError('There is no plan to read. Pass the output of "terraform show -json tfplan".');
  const baselineOutcomes = await judgeAll(settings.baseline ?? [], undefined);
  const [plans, baselines] = [judgedIn(outcomes), judgedIn(baselineOutcomes)];
  const onBase = compareWithBaselines(outcomes.map(judgedOrFailed), baselineOutcomes.map(judgedOrFailed));

  // Masking comes last, when the secrets of every plan are known.
  const redactor = secrets.redactorFor([...plans, ...baselines]);
  const reportSettings: ReportSettings = {
    redactor,
    schemas: await schemasFor(plans.map(({ plan }) => plan)),
    analysis: analysisOf(config, fingerprintKey),
    pending: onBase.pending,
    showsNoise: settings.showsNoise ?? false,
    afterApply: settings.afterApply ?? false,
    now,
    commit,
    fingerprintKey,
  };
  const reports = outcomes.map((outcome) =>
    outcome.kind === 'failed' ? toFailedReport(outcome, reportSettings) : toPlanReport(outcome.judged, reportSettings),
  );
  for (const judged of plans) settings.onRemaining?.(remainingIn(judged, redactor));
  const notes = [
    ...(settings.notes ?? []),
    ...notesOnExpired(config, now),
    ...outcomes.flatMap((outcome) => (outcome.kind === 'judged' ? outcome.notes : [])),
    ...notesOnSource(plans),
    ...(settings.recurring?.length ? notesOnEvidence(plans) : []),
    ...baselineOutcomes.flatMap(noteOnFailedBaseline),
    ...onBase.notes,
  ];
  return reportOf(reports, { commit, notes: notes.map((note) => redactor.name(note)), packs: config.packs });
}

/** Files are taken one at a time, so that of each plan only what changes stays in memory. */
function judgeFor(
  config: Config,
  secrets: SecretKeeper,
  settings: Settings,
): (inputs: Iterable<PlanInput>, checkout: Settings['source']) => Promise<Outcome[]> {
  const rules = ruleSetOf(activeRules(settings.rules ?? builtInRules, config));
  const terms: Terms = {
    strict: settings.strict ?? false,
    acceptancesFor: acceptanceFinder(config),
    risksOf: riskFinder(config),
    allowanceFor: allowanceFinder(config),
    noticesFor: rules.noticesFor,
  };
  const evidenceFor = evidenceFinder(
    (settings.recurring ?? []).flatMap(({ plans }) => plans),
    settings.fingerprintKey,
  );
  const parsedFiles: Surroundings['parsedFiles'] = new Map();
  let planCount = 0;

  async function judge(opened: OpenedPlan): Promise<Outcome> {
    const { plan, notes } = opened;
    secrets.collect(opened);
    const context = contextOf(opened);
    const resolver = await openResolver(opened, context, secrets.secretsIn);
    const { accessOf } = await schemasFor([plan]);
    const judged = judgePlan({ plan, context, resolver, rules, accessOf, terms, evidence: evidenceFor(plan) });
    return { kind: 'judged', judged, notes };
  }

  return async (inputs, checkout) => {
    const outcomes: Outcome[] = [];
    for (const input of inputs) {
      for (const opened of await openInput(input, { checkout, parsedFiles })) {
        outcomes.push(opened.kind === 'failed' ? opened : await judge(opened));
        if (++planCount % PLANS_PER_PROGRESS_LINE === 0) settings.onProgress?.(planCount);
      }
    }
    return outcomes;
  };
}

const judgedOrFailed = (outcome: Outcome): JudgedPlan | FailedPlan =>
  outcome.kind === 'judged' ? outcome.judged : outcome;

function judgedIn(outcomes: Outcome[]): JudgedPlan[] {
  return outcomes.flatMap((outcome) => (outcome.kind === 'judged' ? [outcome.judged] : []));
}

/** A schema says what becomes of the values that an object has already, so a create needs none. */
function schemasFor(plans: Plan[]): Promise<Schemas> {
  const existing = plans.flatMap(({ changes }) => changes.filter(({ before }) => before !== null));
  return loadSchemas(existing.map(({ type }) => type));
}

function analysisOf(config: Config, fingerprintKey: string | undefined): PlanReport['analysis'] {
  const key = fingerprintKey ? sha256('plansift key check', fingerprintKey).slice(0, 16) : undefined;
  return { release: version, scheme: SCHEME, config: digestOfConfig(config), key };
}

function noteOnFailedBaseline(outcome: Outcome): string[] {
  if (outcome.kind !== 'failed') return [];
  return [
    `The baseline \`${outcome.name}\` was not used, so what is pending on the base branch may be listed as new. ${outcome.reason}`,
  ];
}
