// Differences that the team's config accepts.
import type { Accepted } from '../rules/acceptance.js';
import { expectationOf, explained, type Finding } from './judgement.js';

/** A hint shows what a late document says. It is no place in the value, since the source may work on that document. */
const isHint = ({ nature }: Finding): boolean => nature.kind === 'hint';

export function applyAcceptances(findings: Finding[], accepted: Accepted): Finding[] {
  const applied = findings.map((finding) => {
    // A rule may explain a value and still leave the replacement that it forces to an acceptance.
    const isSettled = finding.verdict === 'noise' && !finding.forcesReplacement;
    const explanation = isSettled || isHint(finding) ? undefined : accepted.difference(finding);
    return explanation ? explained(finding, explanation) : finding;
  });
  return withoutSpentHints(applied);
}

/** A hint goes when the value that it hints at is accepted. */
function withoutSpentHints(findings: Finding[]): Finding[] {
  if (!findings.some(isHint)) return findings;
  const stillOpen = new Set(findings.filter((item) => item.verdict !== 'noise' && !isHint(item)).map(expectationOf));
  return findings.filter((finding) => !isHint(finding) || stillOpen.has(expectationOf(finding)));
}
