// Asks the risks about the differences that are still visible, and labels those that carry one.
import type { RiskMatch } from '../risks/risk.js';
import type { Case, Terms } from './decide.js';
import type { Finding } from './judgement.js';

export function matchRisks(
  findings: Finding[],
  { planName, section, plan, expected }: Case,
  terms: Terms,
): RiskMatch[] {
  if (expected.mode !== 'managed') return [];
  const differences = findings.filter((finding) => finding.verdict !== 'noise' && surelyDiffers(finding));
  return terms.risksOf({ planName, section, plan, change: expected, differences });
}

/** A member that seems to leave a list may come back through a hole in it. */
function surelyDiffers({ nature, place }: Finding): boolean {
  const mayComeBack = (nature.kind === 'open' || nature.kind === 'hint') && place.after === undefined;
  return nature.kind !== 'same' && !mayComeBack;
}

/** The team lists the resource under `protect`. */
export const isProtection = ({ risk }: RiskMatch): boolean => risk.id.startsWith('protect/');

export function withRisks(findings: Finding[], matches: RiskMatch[]): Finding[] {
  if (matches.length === 0) return findings;
  const idsAt = new Map<unknown, string[]>();
  for (const { risk, differences } of matches) {
    for (const difference of differences) idsAt.set(difference, [...(idsAt.get(difference) ?? []), risk.id]);
  }
  return findings.map((finding) => (idsAt.has(finding) ? { ...finding, risks: idsAt.get(finding) } : finding));
}
