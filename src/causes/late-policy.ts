// Compares the policy that is in place with the document that a late read will render.
import type { Context } from '../comparators/comparator.js';
import { compare } from '../diff/compare.js';
import type { Difference, Place } from '../diff/difference.js';
import { anyMarked } from '../plan/masks.js';
import { scopeOf, type Use } from '../rules/scope.js';
import { asList, groupBy, memoize } from '../value/collections.js';
import { GAP, renderPolicyDocument, withGaps } from './policy-document.js';
import type { Upstream } from './references.js';

export interface PolicyComparison {
  changed: Difference[];
  /** Some inputs are unknown, so more may change. */
  hasGaps: boolean;
}

const policyScope = memoize((rule: Use['rule']) =>
  scopeOf([{ ...rule, paths: { policy: 'iam-policy' } }]).enter('policy', []),
);

/** Absent unless the value depends on one document alone, and that can be rendered. */
export function compareWithRendering(
  place: Place,
  { sources: [source, ...others], isPartial }: Upstream,
  { rule, argument }: Use,
  context: Context,
): PolicyComparison | undefined {
  if (!source || others.length > 0 || isPartial || source.change.action !== 'read') return undefined;
  if (!asList(argument as string | string[]).includes(`${source.change.type}.${source.attribute}`)) return undefined;
  const whole = renderPolicyDocument(source.change.after);
  const rendered = whole ?? renderPolicyDocument(withGaps(source.change.after));
  if (rendered === undefined) return undefined;

  const isMarked = [place.beforeMarks, place.afterMarks, source.change.afterMarks].some(anyMarked);
  const filledIn = { ...place, after: rendered, beforeMarks: isMarked, afterMarks: isMarked, scope: policyScope(rule) };
  const changed = compare(filledIn, { context }).filter(({ explanation }) => !explanation);
  return whole === undefined ? { changed: besideGaps(changed), hasGaps: true } : { changed, hasGaps: false };
}

/** A gap may turn out to be any one member that seems to leave its list. */
function besideGaps(differences: Difference[]): Difference[] {
  const leaving = groupBy(
    differences.filter(({ place }) => place.after === undefined),
    ({ place }) => place.parent,
  );
  const gapsIn = (list: Place | undefined): number => asList(list?.after).filter((member) => member === GAP).length;
  const covered = new Set([...leaving].flatMap(([list, members]) => (members.length <= gapsIn(list) ? members : [])));
  return differences.filter((difference) => difference.place.after !== GAP && !covered.has(difference));
}
