import { child, equal, isEmpty, isFields, type Pair } from '../value/value.js';
import type { Comparator } from './comparator.js';

function isPinned({ after }: Pair, neighbour: string, parents: Pair): boolean {
  const pin = child(parents.after, neighbour);
  if (isEmpty(pin) || !equal(pin, child(parents.before, neighbour))) return false;
  return (
    !isFields(pin) || !isFields(after) || Object.entries(after).every(([key, value]) => equal(value, child(pin, key)))
  );
}

export const pinnedBy: Comparator<string> = {
  summary: 'the named neighbour is known, not empty and unchanged. If it is a map, it holds every new entry',
  takes: 'name',
  explains: (values, neighbour, _context, parents) => isPinned(values, neighbour, parents),
};

export const alreadyIn: Comparator<string> = {
  summary: 'as for `pinned-by`, where the plan does not work the neighbour out anew: a planned map may only gain keys',
  takes: 'name',
  explains(values, neighbour, context, parents) {
    const { before, after } = values;
    const keepsKeys = Object.keys(isFields(before) ? before : {}).every((key) => child(after, key) !== undefined);
    return (keepsKeys || context.section === 'drift') && isPinned(values, neighbour, parents);
  },
};
