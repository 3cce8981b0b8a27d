import { child, equal, isEmpty, isFields } from '../value/value.js';
import type { Comparator } from './comparator.js';

export const pinnedBy: Comparator<string> = {
  summary: 'the named neighbour is known, not empty and unchanged. If it is a map, it holds every new entry',
  takes: 'name',
  explains({ after }, neighbour, _context, parents) {
    const pin = child(parents.after, neighbour);
    if (isEmpty(pin) || !equal(pin, child(parents.before, neighbour))) return false;
    return (
      !isFields(pin) || !isFields(after) || Object.entries(after).every(([key, value]) => equal(value, child(pin, key)))
    );
  },
};
