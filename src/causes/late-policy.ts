// Compares the policy that is in place with the document that a late read will render.
import type { Context } from '../comparators/comparator.js';
import { compare } from '../diff/compare.js';
import type { Difference, Place } from '../diff/difference.js';
import { anyMarked } from '../plan/masks.js';
import { scopeOf, type Use } from '../rules/scope.js';
import { asList, groupBy, memoize } from '../value/collections.js';
import { textOf } from '../value/value.js';
import type { Rendering } from './late-documents.js';
import { GAP } from './policy-document.js';

const policyScope = memoize((rule: Use['rule']) =>
  scopeOf([{ ...rule, paths: { policy: 'iam-policy' } }]).enter('policy', []),
);

/** `mayReturn` says whether a gap could turn out to be a member that seems to leave its list. */
export function compareWithRendering(
  place: Place,
  rendering: Rendering,
  { rule }: Use,
  context: Context,
  mayReturn: (member: string) => boolean,
): Difference[] {
  const isMarked = rendering.isMarked || anyMarked(place.beforeMarks) || anyMarked(place.afterMarks);
  const marks = { beforeMarks: isMarked, afterMarks: isMarked };
  const filledIn = { ...place, ...marks, after: rendering.text, scope: policyScope(rule) };
  const changed = compare(filledIn, { context }).filter(({ explanation }) => !explanation);
  return rendering.hasGaps ? besideGaps(changed, mayReturn) : changed;
}

function besideGaps(differences: Difference[], mayReturn: (member: string) => boolean): Difference[] {
  const leaving = groupBy(
    differences.filter(({ place }) => place.after === undefined && mayReturn(textOf(place.before) ?? '')),
    ({ place }) => place.parent,
  );
  const gapsIn = (list: Place | undefined): number => asList(list?.after).filter((member) => member === GAP).length;
  const covered = new Set([...leaving].flatMap(([list, members]) => (members.length <= gapsIn(list) ? members : [])));
  return differences.filter((difference) => difference.place.after !== GAP && !covered.has(difference));
}
