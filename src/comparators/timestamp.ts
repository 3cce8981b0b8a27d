import type { Comparator } from './comparator.js';

const TIMESTAMP = /^(\d{4}-\d\d-\d\d)(?:[T ](\d\d:\d\d)(:\d\d)?(Z|[+-]\d\d(?::\d\d)?)?)?$/;

function parse(value: unknown): { local: string; offset?: string } | undefined {
  const [, date, time = '00:00', seconds = ':00', zone] = (typeof value === 'string' && TIMESTAMP.exec(value)) || [];
  if (date === undefined) return undefined;
  const offset = zone === 'Z' ? '+00:00' : zone?.padEnd(6, ':00');
  return { local: `${date}T${time}${seconds}`, offset };
}

export const timestamp: Comparator = {
  summary: 'both sides are the same moment. A side without an offset is read in the offset of the other',
  explains({ before, after }) {
    const [a, b] = [parse(before), parse(after)];
    if (!a || !b) return false;
    if (!a.offset || !b.offset) return a.local === b.local;
    return Date.parse(a.local + a.offset) === Date.parse(b.local + b.offset);
  },
};
