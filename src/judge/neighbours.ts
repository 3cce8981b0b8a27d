// Differences whose verdict depends on the other differences of the same entry.
import type { Change } from '../plan/plan.js';
import { NEW_OBJECT, RECURRING } from '../rules/engine-reasons.js';
import type { Basis } from '../rules/rule.js';
import { weakest } from '../rules/rule-set.js';
import { usesOf } from '../rules/scope.js';
import { explained, type Finding, ruleOf, unexplained, worstOf } from './judgement.js';
import { isReplacementExcused } from './replacement.js';

const isUnsettled = ({ isComputed, explanation }: Finding): boolean => isComputed && !explanation;
const needsToBeAlone = (finding: Finding): boolean => ruleOf(finding).alone === true;

export const basisOf = (findings: Finding[]): Basis => weakest(findings.map(({ basis }) => basis ?? 'proven'));

/** A rule with `alone` explains nothing in an entry that has a real difference. */
export function withdrawLoneRules(findings: Finding[]): Finding[] {
  if (!findings.some(needsToBeAlone)) return findings;
  const others = findings.filter((finding) => !isUnsettled(finding) && !needsToBeAlone(finding));
  if (worstOf(others) === 'noise') return findings;
  return findings.map((finding) => (needsToBeAlone(finding) ? unexplained(finding) : finding));
}

/** What the provider computes goes with the rest: it is noise only beside noise, and only where something says so. */
export function settleComputed(findings: Finding[], change: Change): Finding[] {
  if (!findings.some(isUnsettled)) return findings;
  const settled = findings.filter((finding) => !isUnsettled(finding));
  const isExcusedReplacement = change.action === 'replace' && isReplacementExcused(change, findings);
  const verdict = change.action === 'update' || isExcusedReplacement ? worstOf(settled) : 'meaningful';
  if (verdict === 'meaningful') return findings;
  if (verdict === 'unverified') return findings.map((item) => (isUnsettled(item) ? unexplained(item, verdict) : item));

  const basis = basisOf(settled);
  const usedAlready = new Set(settled.map(({ explanation }) => explanation));
  // A mark alone does not reach the provider, so it is no reason for the provider to compute anything.
  const hasReason =
    settled.some(({ mark }) => !mark) || findings.some(({ place }) => usesOf(place.scope, 'recomputed').length > 0);
  const ofNewObject = isExcusedReplacement && basis === 'accepted' ? NEW_OBJECT : undefined;

  return findings.map((finding) => {
    if (!isUnsettled(finding)) return finding;
    const byRule = usesOf(finding.place.scope, 'computed', 'recomputed')[0]?.rule ?? ofNewObject;
    const byRecurrence = finding.isRecurring && change.action === 'update' ? RECURRING : undefined;
    const explanation = (hasReason ? byRule : undefined) ?? byRecurrence;
    if (!explanation) return finding;
    // Where the same rule explains the change itself, its assumption is already counted, or confirmed.
    return explained(finding, explanation, usedAlready.has(explanation) ? basis : weakest([basis, explanation.basis]));
  });
}
