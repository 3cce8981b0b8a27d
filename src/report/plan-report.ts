// The mask stage for one plan: from judgements that hold real values to a report that holds none.

import { endsOnlyRisk, fateFinder } from '../judge/drift-fate.js';
import type { JudgedPlan, Judgement } from '../judge/judgement.js';
import type { Diagnostic, FailedPlan, PlanLabel } from '../plan/input.js';
import type { Section } from '../plan/plan.js';
import type { Schemas } from '../providers/schemas.js';
import { whyReadLate } from '../resolve/lateness.js';
import type { Explanation, Rule } from '../rules/rule.js';
import { sortedById } from '../rules/selector.js';
import { entryMasking } from '../secrets/exposure.js';
import type { Redactor } from '../secrets/redactor.js';
import { displayFor } from './display.js';
import { orAbsent, toEntry } from './entry.js';
import { combineFingerprints, Fingerprinter } from './fingerprint.js';
import { learnFrom, type Occasion } from './learned.js';
import type { Entry, PlanReport, RiskNote, RuleNote } from './report.js';

const MAX_SUMMARY_LENGTH = 300;

export interface ReportSettings extends Occasion {
  redactor: Redactor;
  schemas: Schemas;
  analysis: PlanReport['analysis'];
  /** The changes that are already pending on the base branch. */
  pending: Set<Judgement>;
  showsNoise: boolean;
  afterApply: boolean;
}

export function toPlanReport(judged: JudgedPlan, settings: ReportSettings): PlanReport {
  const { plan, evidence } = judged;
  const { redactor, showsNoise, schemas } = settings;
  const presentation = { redactor, printsValues: plan.marksSecrets, showsNoise, accessOf: schemas.accessOf };
  const fingerprinter = new Fingerprinter(presentation, settings.fingerprintKey);
  const display = displayFor(plan, presentation, [...judged.changes, ...judged.outputs]);
  const fateOf = fateFinder(judged);

  function entryIn(section: Section, judgement: Judgement): Entry {
    const masking = entryMasking(judgement.change, presentation);
    return Object.assign(toEntry(judgement, redactor), display(judgement, section, masking), {
      pendingOnBase: settings.pending.has(judgement) || undefined,
      fate: section === 'drift' && judgement.verdict !== 'noise' ? fateOf(judgement) : undefined,
      endsRisk: (section === 'drift' && endsOnlyRisk(judgement, fateOf)) || undefined,
      ...fingerprinter.ofEntry(judgement, masking),
    });
  }
  const changes = judged.changes.map((judgement) => entryIn('changes', judgement));
  const outputs = judged.outputs.map((judgement) => ({
    name: redactor.name(judgement.change.name),
    ...entryIn('changes', judgement),
  }));
  const actions = plan.actions.map((action) => ({
    address: redactor.address(action.address),
    trigger: action.triggeredBy && `${action.event ?? 'a change'} of ${redactor.address(action.triggeredBy)}`,
    ...fingerprinter.ofAction(action),
  }));
  // Drift stays out of the plan's fingerprint, which stands for what an apply would do.
  const fingerprints = [...changes, ...outputs, ...actions].flatMap(({ fingerprint }) => fingerprint ?? []);
  const all = [...judged.changes, ...judged.outputs, ...judged.drift];

  return {
    ...maskedLabel(plan, redactor),
    status: plan.status,
    statusReason: plan.statusReason,
    fingerprint: combineFingerprints([plan.status, ...fingerprints]),
    analysis: settings.analysis,
    valuesWithheld: !plan.marksSecrets || undefined,
    changes,
    drift: judged.drift.map((judgement) => entryIn('drift', judgement)),
    outputs,
    actions,
    checks: plan.checks.map(({ address, messages }) => ({
      address: redactor.address(address),
      messages: messages.map((message) => redactor.text(message)),
    })),
    deferred: plan.deferred.map(({ address, action }) => ({ address: redactor.address(address), action })),
    lateReads: plan.changes
      .filter(({ action }) => action === 'read')
      .map((read) => ({
        address: redactor.address(read.address),
        why: redactor.name(whyReadLate(read, plan.configuration)),
      })),
    rules: rulesNamedBy(all, redactor),
    risks: orAbsent(risksNamedBy(all, redactor)),
    learned: settings.afterApply ? learnFrom(judged, presentation, settings) : undefined,
    evidence: evidence && { date: evidence.date, commit: evidence.commit },
  };
}

export function toFailedReport(
  failed: FailedPlan,
  { redactor, analysis, afterApply, now, commit }: ReportSettings,
): PlanReport {
  return {
    ...maskedLabel(failed, redactor),
    status: 'errored',
    statusReason: redactor.name(failed.reason),
    fingerprint: combineFingerprints(['errored']),
    analysis,
    changes: [],
    drift: [],
    outputs: [],
    actions: [],
    checks: [],
    learned: afterApply ? { date: now.toISOString(), commit, differences: [] } : undefined,
  };
}

function maskedLabel(
  label: PlanLabel,
  redactor: Redactor,
): Pick<PlanReport, 'name' | 'aliases' | 'named' | 'diagnostics'> {
  const { name, aliases = [], named, diagnostics = [] } = label;
  return {
    name: redactor.name(name),
    aliases: orAbsent(aliases.map((alias) => redactor.name(alias))),
    named: named || undefined,
    diagnostics: orAbsent(diagnostics.map((diagnostic) => maskedDiagnostic(diagnostic, redactor))),
  };
}

/** The summary is cut only after masking, since half a secret would no longer be recognised. */
function maskedDiagnostic({ severity, summary, address, file, line }: Diagnostic, redactor: Redactor): Diagnostic {
  const masked = redactor.logLine(summary);
  return {
    severity,
    summary: masked.length > MAX_SUMMARY_LENGTH ? `${masked.slice(0, MAX_SUMMARY_LENGTH)}…` : masked,
    address: address && redactor.logLine(redactor.address(address)),
    file: file && redactor.logLine(file),
    line,
  };
}

function rulesNamedBy(judgements: Judgement[], redactor: Redactor): RuleNote[] {
  const named = new Map<string, Explanation & Partial<Rule>>();
  for (const { explanation, findings, notices } of judgements) {
    for (const rule of [explanation, ...notices, ...findings.map((finding) => finding.explanation)]) {
      if (rule) named.set(rule.id, rule);
    }
  }
  return sortedById([...named.values()]).map(({ id, basis, why, assumes, fix, link, notice }) => {
    return { id, basis, why: redactor.name(why), assumes, fix, link, notice: notice?.text };
  });
}

function risksNamedBy(judgements: Judgement[], redactor: Redactor): RiskNote[] {
  const named = new Map(judgements.flatMap(({ risks }) => risks).map((risk) => [risk.id, risk]));
  return sortedById([...named.values()]).map(({ id, kind, why }) => ({ id, kind, why: redactor.name(why) }));
}
