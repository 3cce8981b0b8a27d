// Two names for one thing, tied together by another object in the same plan.
import { child, textOf } from '../value/value.js';
import { type Comparator, spelling } from './comparator.js';

export interface Lookup {
  type: string;
  /** The attribute that is looked up, and the attributes that may hold the answer. */
  by: string;
  gives: string[];
}

export const sameObject: Comparator<Lookup> = {
  ...spelling<Lookup>(
    'each side, or its last segment, names the same object of the given type',
    (text, lookup, { plan }) => {
      const named = (key: string): string | undefined => {
        const object = plan.stateOf(lookup.type).find(({ values }) => textOf(child(values, lookup.by)) === key);
        return lookup.gives.map((attribute) => textOf(child(object?.values, attribute))).find(Boolean);
      };
      const start = text.lastIndexOf('/') + 1;
      const name = named(text.slice(start));
      return name ? text.slice(0, start) + name : named(text);
    },
  ),
  takes: 'lookup',
};

export const inZone: Comparator<Lookup> = {
  ...spelling<Lookup>(
    "a record's name is written with and without its zone, which the plan holds",
    (text, lookup, context) => {
      const id = child(context.change.before, lookup.by);
      // A data source may hold the id only in the argument that it was looked up by.
      const zone = context.plan
        .stateOf(lookup.type)
        .find(({ values }) => id && (child(values, 'id') || child(values, lookup.by)) === id);
      const domain = lookup.gives.map((attribute) => textOf(child(zone?.values, attribute))).find(Boolean);
      if (!domain || text === '') return undefined;
      if (text === '@' || text === domain) return domain;
      return text.endsWith(`.${domain}`) ? text : `${text}.${domain}`;
    },
  ),
  takes: 'lookup',
};
