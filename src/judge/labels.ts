// What is said about an entry once its verdict stands: where it comes from, and how the gates treat it.
import { unique } from '../value/collections.js';
import { NO_DRIFT_FACTS } from './adoption.js';
import type { Case, Terms } from './decide.js';
import type { Ruling } from './entry-verdict.js';
import { expectationOf, type Finding, type Judgement, visibleIn } from './judgement.js';
import { isMereEffect, mergeOrigins } from './origins.js';

type Lineage = Pick<Judgement, 'origin' | 'isFollowOn' | 'ingredients'>;
type Standing = Pick<Judgement, 'allowance' | 'isAdopted' | 'isIgnored'>;

/** The comment folds a follow-on under its cause, so anything that deserves a look of its own rules that out. */
export function lineageOf({ change }: Case, { findings, remark }: Ruling, hasRisk: boolean): Lineage {
  const visible = visibleIn(findings);
  const unknown = visible.filter(expectationOf);
  const isPlainUpdate = change.action === 'update' && !change.previousAddress && !change.importing && !remark;
  return {
    origin: mergeOrigins(unique(unknown.flatMap(({ origin }) => origin ?? []))),
    isFollowOn: isPlainUpdate && !hasRisk && visible.length > 0 && visible.every(isMereEffect),
    ingredients: ingredientsOf(unknown),
  };
}

/** Noise that only `strict` shows still has its basis, and stays out of fingerprints. */
function ingredientsOf(unknown: Finding[]): Judgement['ingredients'] {
  const expectations = unique(unknown.filter(({ basis }) => !basis).flatMap((finding) => expectationOf(finding) ?? []));
  return expectations.flatMap(({ attribute, value, marks, provenance }) => [
    { value: { [attribute]: value }, marks: { [attribute]: marks } },
    ...provenance.ingredients,
  ]);
}

export function standingOf(entry: Case, { verdict, findings }: Ruling, terms: Terms): Standing {
  if (verdict === 'noise') return { isAdopted: false, isIgnored: false };
  const { isAdopted, isIgnored } = entry.driftFacts ?? NO_DRIFT_FACTS;
  const visible = visibleIn(findings).map((finding) => ({ ...finding, isIgnored: isIgnored(finding) }));
  return {
    allowance: terms.allowanceFor({ ...entry, visible }),
    isAdopted: isAdopted(visible),
    isIgnored: visible.length > 0 && visible.every((finding) => finding.isIgnored),
  };
}
