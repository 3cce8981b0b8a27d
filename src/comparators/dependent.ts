// These depend on other differences or other resources, so `causes/` and `judge/` settle them.
import type { Fields } from '../value/value.js';
import type { Comparator } from './comparator.js';

/** Resources that manage part of a parent. */
export interface Siblings {
  type: string;
  /** Their attribute, and the parent's attribute that it must equal or list. */
  join: Record<string, string>;
  /** Values that their attributes must have. */
  where?: Fields;
  /** The path of what they manage. Without it, each sibling is one member. */
  member?: string;
  /** Fields, at any depth of a member, that a sibling holds elsewhere: at another path, or in a third resource. */
  fields?: Record<string, string | Siblings>;
}

export interface Leader {
  type: string;
  attribute: string;
  join: Record<string, string>;
}

export const computed: Comparator = {
  summary:
    'the value goes unknown, the configuration does not set it, and the resource has other differences, all noise',
};

export const recomputed: Comparator = {
  summary: 'as for `computed`, but also when the resource has no other difference',
};

export const follows: Comparator<Leader> = {
  summary:
    'the value goes unknown only because it repeats the given attribute of a joined resource whose update is noise',
  takes: 'leader',
};

export const latePolicy: Comparator<string | string[]> = {
  summary:
    'the value is one of the named attributes of a policy document that is read late, is passed on bare, and renders to the same policy',
  takes: 'names',
};

export const mirrors: Comparator<Siblings[]> = {
  summary: 'it is drift that adds a member which a joined sibling manages, and that sibling has not really drifted',
  takes: 'siblings',
};

export const mirrorsEntry: Comparator<Siblings[]> = {
  summary: 'as for `mirrors`, for an entry of a map. A member is a block of `key` and `value`',
  takes: 'siblings',
};

export const counts: Comparator<Siblings[]> = {
  summary: 'it is drift of a counter to the number of members that joined siblings manage',
  takes: 'siblings',
};
