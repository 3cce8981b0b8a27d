// The one place where a verdict is reached.
import type { PlanContext } from '../plan/context.js';
import type { Change, Section } from '../plan/plan.js';
import type { Recurrence } from '../recurring/recurrence.js';
import type { RiskMatch, RiskSubject } from '../risks/risk.js';
import type { Accepted } from '../rules/acceptance.js';
import type { AllowanceSubject, Allowed } from '../rules/allowance.js';
import type { Rule } from '../rules/rule.js';
import type { Target } from '../rules/selector.js';
import { unique } from '../value/collections.js';
import { applyAcceptances } from './accepted.js';
import type { DriftFacts } from './adoption.js';
import { applyRecurrence } from './came-back.js';
import { concludeEntry, MEANINGFUL, type Ruling } from './entry-verdict.js';
import { explained, type Finding, type Judgement, type Observation, ruleOf, unexplained } from './judgement.js';
import { lineageOf, standingOf } from './labels.js';
import { lastingRiskOf } from './lasting-risk.js';
import { settleComputed, withdrawLoneRules } from './neighbours.js';
import { noticesRaisedBy } from './notices.js';
import type { Upstream } from './origins.js';
import { isProtection, matchRisks, withRisks } from './risky.js';
import { withdrawForSideEffects } from './side-effects.js';
import { holdBackAssumptions } from './strict.js';
import { weighUnknown } from './unknowns.js';

/** What a team has said, and how the run is set. It is the same for every entry. */
export interface Terms {
  strict: boolean;
  acceptancesFor(target: Target): Accepted;
  risksOf(subject: RiskSubject): RiskMatch[];
  allowanceFor(subject: AllowanceSubject): Allowed | undefined;
  noticesFor(type: string): Rule[];
}

/** One entry of a plan, with all that the earlier stages found. */
export interface Case {
  planName: string;
  section: Section;
  plan: PlanContext;
  change: Change;
  /** The same, with the values that were worked out in place of unknowns. */
  expected: Change;
  observations: Observation[];
  upstream: Upstream;
  recurrence: Recurrence;
  triggersAction: boolean;
  /** Drift only. */
  driftFacts?: DriftFacts;
}

/**
 * A difference is meaningful until one of these steps explains it, and an earlier step wins over a later one.
 *
 * 1. Rules explain a difference, unless it forces a replacement that the rule does not speak of.
 * 2. An unknown argument is noise when it is worked out to stay the same.
 * 3. The team's acceptances explain what is left.
 * 4. A rule is withdrawn where it holds only without a real difference, or where the update has a side effect.
 * 5. Risks are matched on what is visible now, so nothing below can set one aside.
 * 6. A difference that came back after an apply is noise, with the exceptions in `came-back.ts`.
 * 7. Values that the provider computes take the verdict of the rest.
 * 8. The entry takes the worst verdict of its differences, unless its action decides, or the team protects it.
 * 9. `strict` shows whatever rests on an assumption.
 *
 * Folding and allowances come last. They change no verdict.
 */
export function decide(entry: Case, terms: Terms): Judgement {
  const { change, plan, upstream } = entry;
  const accepted = terms.acceptancesFor(entry);
  const surroundings = { change, configuration: plan.configuration, upstream };

  const byRules = entry.observations.map(weighByRules);
  const withUnknowns = byRules.map((finding) => weighUnknown(finding, surroundings));
  const withAcceptances = applyAcceptances(withUnknowns, accepted);
  const weighed = withdrawForSideEffects(withdrawLoneRules(withAcceptances), entry);
  const matches = matchRisks(weighed, entry, terms);
  const withRecurrence = applyRecurrence(withRisks(weighed, matches), entry);
  const findings = settleComputed(withRecurrence, change);
  const conclusion = matches.some(isProtection) ? MEANINGFUL : concludeEntry(entry, findings, accepted.wholeAction);
  const ruling = { ...conclusion, findings };
  return withLabels(terms.strict ? holdBackAssumptions(ruling) : ruling, matches, entry, terms);
}

function weighByRules(observation: Observation): Finding {
  const { explanation, forcesReplacement, nature } = observation;
  const isComputed = nature.kind === 'computed' && !forcesReplacement;
  const finding: Finding = { ...observation, verdict: 'meaningful', isComputed };
  if (!explanation) return finding;
  const isOverruled = forcesReplacement && !ruleOf(observation).replacement;
  return isOverruled ? { ...unexplained(finding), remark: { kind: 'same-meaning' } } : explained(finding, explanation);
}

function withLabels(ruling: Ruling, matches: RiskMatch[], entry: Case, terms: Terms): Judgement {
  // An entry that is noise carries no risk, also when `strict` shows it.
  const risks = ruling.basis ? [] : unique(matches.map(({ risk }) => risk));
  return {
    change: entry.change,
    ...ruling,
    ...lineageOf(entry, ruling, risks.length > 0),
    ...standingOf(entry, ruling, terms),
    keepsRisk: lastingRiskOf(matches, ruling.findings, entry, terms),
    risks,
    notices: noticesRaisedBy(ruling.findings, terms.noticesFor(entry.change.type)),
    isRecurring: entry.recurrence.isWhole,
  };
}
