import { byText } from '../value/collections.js';
import { child, equal, type Fields, textOf } from '../value/value.js';
import type { Comparator } from './comparator.js';

export const sqlType: Comparator<Fields> = {
  summary: 'two column types are the same by the given table of synonyms, whose sizes are the defaults',
  takes: 'fields',
  canonical(value, synonyms) {
    const parse = (type = ''): string[] =>
      /^([A-Z][\w ]*)(?:\((\d+)(?:, ?(\d+))?\))?$/.exec(type.toUpperCase())?.slice(1) ?? [];
    const [name, ...sizes] = parse(textOf(value));
    if (name === undefined) return value;
    const [canonical = name, ...defaults] = parse(textOf(child(synonyms, name.trim())));
    return [canonical.trim(), sizes[0] ?? defaults[0], sizes[1] ?? defaults[1]];
  },
};

export const allPrivileges: Comparator<Record<string, string[]>> = {
  summary: "one side is `ALL`, and the other the given complete list for the resource's `object_type`",
  takes: 'lists',
  canonical(value, complete, { change }) {
    const all = child(complete, textOf(child(change.after, 'object_type')) ?? '');
    if (!Array.isArray(all) || !Array.isArray(value)) return value;
    const sorted = (list: typeof value): string[] => list.map((item) => textOf(item) ?? '').sort(byText);
    return equal(sorted(value), sorted(all)) ? ['ALL'] : value;
  },
};
