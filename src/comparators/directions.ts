// Differences that are noise one way round only.
import { child, equal, isEmpty, isUnset, isZero, textOf, type Value } from '../value/value.js';
import type { Comparator } from './comparator.js';

export const bookkeeping: Comparator = {
  summary: 'it is drift of an etag, a clock or a counter',
  explains: (_values, _argument, { section }) => section === 'drift',
};

export const serverAdded: Comparator<Value> = {
  summary:
    'the server adds the value (drift), or the plan takes it away again. An argument names the only value that counts',
  takes: 'value',
  argumentIsOptional: true,
  explains({ before, after }, only, { section, change }, parents) {
    const [configured, live] = section === 'drift' ? [before, after] : [after, before];
    // A provider stores "" for an unset attribute, but in a map "" is a value that someone wrote.
    const isMissing = parents.after === change.after ? isEmpty(configured) : isUnset(configured);
    return isMissing && (only === undefined || equal(live, only));
  },
};

export const zeroFilled: Comparator = {
  summary: 'it is drift from null to an empty value, 0 or false',
  explains: ({ before, after }, _argument, { section }) =>
    section === 'drift' && before === null && after !== undefined && isZero(after),
};

export const zeroCleared: Comparator = {
  summary: 'a replacement turns an empty value, 0 or false into null',
  explains: ({ before, after }, _argument, { change }) =>
    change.action === 'replace' && before !== undefined && isZero(before) && after === null,
};

export const partOf: Comparator<string> = {
  summary: 'it is drift from null to a part of the named neighbour, cut at colons',
  takes: 'name',
  explains({ before, after }, neighbour, { section }, parents) {
    const whole = textOf(child(parents.before, neighbour));
    if (section !== 'drift' || before !== null || typeof after !== 'string' || !whole) return false;
    return `:${whole}:`.includes(`:${after}:`);
  },
};

export const rotates: Comparator = {
  summary: 'a short-lived value is replaced by another. Setting or removing it is real',
  explains: ({ before, after }) => Boolean(textOf(before)) && Boolean(textOf(after)),
};

export const from: Comparator<Value> = {
  summary: 'the old value is exactly the given one, and the new one is set',
  takes: 'value',
  explains: ({ before, after }, value) => equal(before, value) && !isEmpty(after),
};

export const to: Comparator<Value> = {
  summary: 'the new value is exactly the given one, and the old one was set',
  takes: 'value',
  explains: ({ before, after }, value) => equal(after, value) && !isEmpty(before),
};
