// Pairs the elements of two lists whose order a rule has declared meaningless.
import { byText } from '../../value/collections.js';
import { holdsUnknown } from '../../value/value.js';
import type { Ordering } from '../canonical.js';
import type { Aligned, Element, Pairing } from './element.js';
import { keyedIdentity, ownName } from './names.js';
import { matchesOf, nothingPaired, pairBy, similarCouples, withCouples } from './pairing.js';

export function alignInAnyOrder(before: Element[], after: Element[], { dropsRepeats, keyFields }: Ordering): Aligned[] {
  const [oldSorted, newSorted] = [sorted(before, dropsRepeats), sorted(after, dropsRepeats)];
  const unchanged = pairBy(nothingPaired(oldSorted, newSorted), ({ key }) => key);
  // A block with neither a key nor a name has no identity, so an edit of it is one member gone and another come.
  const edited =
    keyFields.length > 0 ? pairByKeyFields(unchanged, keyFields) : pairBy(unchanged, ({ value }) => ownName(value));

  // A path counts in the sorted list, so that it does not depend on the order in which the provider wrote the list.
  const ranks = new Map<Element | undefined, number>();
  for (const list of [oldSorted, newSorted]) for (const [rank, element] of list.entries()) ranks.set(element, rank);
  return matchesOf(edited).map(({ before, after }) => ({
    before,
    after,
    step: ranks.get(after ?? before) ?? 0,
    isMoved: false,
  }));
}

function sorted(elements: Element[], dropsRepeats: boolean): Element[] {
  const inOrder = elements.toSorted((a, b) => byText(a.key, b.key));
  // Two unknown values look alike, but may turn out to differ.
  const isRepeat = ({ key, value }: Element, index: number): boolean =>
    key === inOrder[index - 1]?.key && !holdsUnknown(value);
  return dropsRepeats ? inOrder.filter((element, index) => !isRepeat(element, index)) : inOrder;
}

function pairByKeyFields(pairing: Pairing, keyFields: string[]): Pairing {
  const identity = ({ value }: Element): string | undefined => keyedIdentity(value, keyFields);
  const keyed = pairBy(pairing, identity);
  const hasNoKey = (element: Element): boolean => identity(element) === undefined;
  return withCouples(keyed, similarCouples(keyed.oldRest.filter(hasNoKey), keyed.newRest.filter(hasNoKey)));
}
