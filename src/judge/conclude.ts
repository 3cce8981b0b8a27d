// The last pass over one entry: differences that depend on their neighbours, and then the verdict.
import type { Section } from '../plan/plan.js';
import { EPHEMERAL_OPEN, EQUAL_DRIFT, LATE_READ, NEW_OBJECT } from '../rules/engine-reasons.js';
import type { Basis, Explanation } from '../rules/rule.js';
import { weakest } from '../rules/rule-set.js';
import { usesOf } from '../rules/scope.js';
import { isForcedByArguments, overlaps } from './examine.js';
import { explained, type Finding, type Judgement, ruleOf, unexplained, type Verdict, worstOf } from './judgement.js';

const basisOf = (findings: Finding[]): Basis => weakest(findings.map(({ basis }) => basis ?? 'proven'));

export function conclude(judgement: Judgement, section: Section, triggersAction: boolean): Judgement {
  const findings = settleNeighbours(judgement);
  const settled = findings === judgement.findings ? judgement : { ...judgement, findings };
  const { change } = judgement;
  if (change.isUnfamiliar && section === 'changes')
    return { ...settled, note: 'its identity changes, or the entry has a field that plansift does not know' };
  if (triggersAction) return { ...settled, note: 'it triggers a provider action' };
  if (change.isUnfamiliar || change.previousAddress || change.importing) return settled;

  const explanation = wholeExplanation(settled, section);
  if (explanation) return { ...settled, verdict: 'noise', basis: explanation.basis, explanation };
  if (change.action !== 'update' && !isReplacementExcused(settled)) return settled;
  if (findings.length === 0)
    return { ...settled, note: 'the plan shows no difference; a type or a write-only value may change' };
  const verdict = worstOf(findings);
  return { ...settled, verdict, basis: verdict === 'noise' ? basisOf(findings) : undefined };
}

function wholeExplanation({ change, findings, acceptedBy }: Judgement, section: Section): Explanation | undefined {
  if (change.action === 'read' && change.mode === 'data') return LATE_READ;
  if (change.action === 'open' && change.mode === 'ephemeral') return EPHEMERAL_OPEN;
  if (section === 'drift' && change.action === 'update' && findings.length === 0 && change.after !== null)
    return EQUAL_DRIFT;
  return isForcedByArguments(change) || change.action !== 'replace' || change.reason === 'replace_by_triggers'
    ? acceptedBy
    : undefined;
}

/** Each reason for the replacement must be explained by a rule or an acceptance that names that action. */
function isReplacementExcused({ change, findings }: Judgement): boolean {
  const forcing = findings.filter(({ forcesReplacement }) => forcesReplacement);
  const isExcused = (finding: Finding): boolean =>
    finding.verdict === 'noise' && (ruleOf(finding).replacement === 'resource' || ruleOf(finding).paths === undefined);
  return (
    forcing.length > 0 &&
    forcing.every(isExcused) &&
    change.replacePaths.every((path) => forcing.some((finding) => overlaps(finding.path, path))) &&
    findings.every(({ verdict, isComputed }) => verdict === 'noise' || isComputed)
  );
}

function settleNeighbours(judgement: Judgement): Finding[] {
  const isOpen = (finding: Finding): boolean => finding.isComputed && !finding.explanation;
  const isAlone = (finding: Finding): boolean => ruleOf(finding).alone === true;
  if (!judgement.findings.some((finding) => isOpen(finding) || isAlone(finding))) return judgement.findings;
  const hasCompany = worstOf(judgement.findings.filter((finding) => !isOpen(finding) && !isAlone(finding))) !== 'noise';
  const findings = judgement.findings.map((finding) =>
    hasCompany && isAlone(finding) ? unexplained(finding) : finding,
  );

  const own = findings.filter((finding) => !isOpen(finding));
  const { action } = judgement.change;
  const isExcused = action === 'replace' && isReplacementExcused({ ...judgement, findings });
  const verdict: Verdict = action === 'update' || isExcused ? worstOf(own) : 'meaningful';
  const basis = basisOf(own);
  // A mark alone does not reach the provider, so it explains nothing that the provider computes.
  const hasReason =
    own.some(({ mark }) => !mark) || findings.some(({ place }) => usesOf(place.scope, 'recomputed').length > 0);
  return findings.map((finding) => {
    if (!isOpen(finding)) return finding;
    if (verdict !== 'noise') return verdict === finding.verdict ? finding : unexplained(finding, verdict);
    const [use] = usesOf(finding.place.scope, 'computed', 'recomputed');
    const explanation = use?.rule ?? (isExcused && basis === 'accepted' ? NEW_OBJECT : undefined);
    if (!explanation || !hasReason) return finding;
    // Where the same rule explains the change itself, its assumption is already counted, or confirmed.
    const isCounted = own.some((other) => other.explanation === explanation);
    return explained(finding, explanation, isCounted ? basis : weakest([basis, explanation.basis]));
  });
}

/** Known noise rests on an assumption, which `strict` does not grant. */
export function withoutAssumptions(judgement: Judgement): Judgement {
  const isAssumed = ({ verdict, basis }: { verdict: Verdict; basis?: Basis }): boolean =>
    verdict === 'noise' && basis === 'known';
  if (!judgement.findings.some(isAssumed)) return judgement;
  const findings = judgement.findings.map(
    (finding): Finding => (isAssumed(finding) ? { ...finding, verdict: 'unverified' } : finding),
  );
  const staysNoise = judgement.verdict !== 'noise' || judgement.explanation !== undefined;
  return { ...judgement, findings, verdict: staysNoise ? judgement.verdict : 'unverified' };
}
