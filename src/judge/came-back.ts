// Differences that were there right after an apply too. All are labelled, and most are noise.
import { removesMember } from '../recurring/removal.js';
import { RECURRING } from '../rules/engine-reasons.js';
import type { Case } from './decide.js';
import { explained, type Finding, isUnknownArgument } from './judgement.js';

export function applyRecurrence(findings: Finding[], entry: Case): Finding[] {
  const recurring = entry.recurrence.among(findings);
  if (recurring.size === 0) return findings;
  return findings.map((finding) => {
    if (finding.verdict === 'noise' || !recurring.has(finding)) return finding;
    const labelled = { ...finding, isRecurring: true };
    return mayRecurAsNoise(finding, entry) ? explained(labelled, RECURRING) : labelled;
  });
}

function mayRecurAsNoise(finding: Finding, { change, section }: Case): boolean {
  const hasSideEffect = finding.remark?.kind === 'side-effect';
  if (change.action !== 'update' || finding.risks || finding.mark || hasSideEffect) return false;
  // Two unknowns look alike whatever they will be. A computed value is settled with its neighbours.
  if (isUnknownArgument(finding) || finding.isComputed) return false;
  // When two resources fight over a member, the apply really takes it away.
  return section === 'drift' || !removesMember(finding.place);
}
