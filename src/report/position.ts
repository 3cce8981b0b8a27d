// Where a new member lands in a list whose order may matter.
import type { Place } from '../diff/difference.js';
import { childMask } from '../plan/masks.js';
import { groupBy } from '../value/collections.js';
import { child, equal, isContainer, isFields, keyOf, type Value } from '../value/value.js';
import { inline } from './format-value.js';

export interface Landing {
  index: number;
  /** The nearest member that was already in the list. */
  neighbour: { place: Place; side: 'before' | 'after' };
  isLast: boolean;
  /** The index that an equal member was removed from. */
  movedFrom?: number;
}

export const REORDERED = 'only the order changes';

const LONGEST_NEIGHBOUR = 60;
const LONGEST_SHORT_LIST = 12;
/** A shorter list may well be in alphabetical order by chance. */
const SHORTEST_SORTED_SET = 3;
const NAMING_FIELDS = [/^(name|sid|key)$/i, /name|path|pattern|host/i, /id$/i, /./];

/** A run of new members gets one landing, on the first of them. */
export function landingsOf(places: Place[]): Map<Place, Landing> {
  const members = places.filter(({ position }) => position?.isOrdered);
  if (members.length === 0) return new Map();
  return new Map([...groupBy(members, ({ parent }) => parent).values()].flatMap(landingsInOneList));
}

/** A plan does not say which lists are sets, but it always sorts a set of strings. A document has no sets. */
function looksLikeSet({ before, after, inDocument }: Place): boolean {
  const isSorted = (list: Value): boolean =>
    Array.isArray(list) &&
    list.length >= SHORTEST_SORTED_SET &&
    list.every((member, index) => typeof member === 'string' && (index === 0 || String(list[index - 1]) < member));
  return !inDocument && isSorted(before) && isSorted(after);
}

/** Whether a short list of plain values keeps all its members, and only their order changes. */
export function isShortReorder({ before, after }: Place): boolean {
  if (!isShortList(before) || !isShortList(after) || before.length !== after.length) return false;
  return !equal(before, after) && equal(before.map(keyOf).sort(), after.map(keyOf).sort());
}

function isShortList(list: Value): list is Value[] {
  return Array.isArray(list) && list.length <= LONGEST_SHORT_LIST && !list.some(isContainer);
}

function landingsInOneList(members: Place[]): [Place, Landing][] {
  const parent = members[0]?.parent;
  if (parent && looksLikeSet(parent)) return [];
  const added = new Map(
    members.flatMap((place) => (place.before === undefined ? [[place.position?.after, place]] : [])),
  );
  const removed = members.filter(({ after }) => after === undefined);
  const removedAt = new Map(removed.map(({ before, position }) => [keyOf(before), position?.before]));

  return [...added].flatMap(([index, place]): [Place, Landing][] => {
    const list = place.parent?.after;
    if (index === undefined || !Array.isArray(list) || added.has(index - 1)) return [];
    let next = index + 1;
    while (added.has(next)) next++;
    const isLast = next >= list.length;
    if (index === 0 && isLast) return [];
    const neighbour: Landing['neighbour'] =
      index === 0
        ? { place: memberAt(next, place), side: 'before' }
        : { place: memberAt(index - 1, place), side: 'after' };
    return [[place, { index, neighbour, isLast, movedFrom: removedAt.get(keyOf(place.after)) }]];
  });
}

/** Another member of the new list, as a place of its own, so that it is masked as any value is. */
export function memberAt(index: number, sibling: Place): Place {
  const { parent, scope, inDocument } = sibling;
  const marks = childMask(parent?.afterMarks, index);
  const after = child(parent?.after, index);
  return { step: index, parent, before: undefined, after, beforeMarks: marks, afterMarks: marks, scope, inDocument };
}

/** `neighbour` is the masked value of the landing's neighbour. */
export function describeLanding({ index, isLast, movedFrom, neighbour: { side } }: Landing, neighbour: Value): string {
  const verb = movedFrom === undefined ? 'added' : `moved from position ${movedFrom + 1}, now`;
  const where = index === 0 ? 'first' : isLast ? 'last' : `at position ${index + 1}`;
  return where === 'last' ? `${verb} last` : `${verb} ${where}, ${side} ${briefly(neighbour)}`;
}

/** Enough of a masked member to find it in its list. */
export function briefly(member: Value): string {
  const texts = isFields(member) ? Object.keys(member).filter((key) => typeof member[key] === 'string') : [];
  const field = NAMING_FIELDS.map((pattern) => texts.find((key) => pattern.test(key))).find(Boolean);
  const text = field ? `the one with ${field} ${inline(child(member, field))}` : inline(member);
  const most = LONGEST_NEIGHBOUR + (field?.length ?? 0);
  return text.length > most ? `${text.slice(0, most)}…` : text;
}
