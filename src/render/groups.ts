// A change that reads the same in many instances or plans is shown once.
import type { Entry, PlanReport } from '../report/report.js';
import { groupBy, unique } from '../value/collections.js';
import { counted, listed } from '../value/words.js';
import type { Detail, DiffLine } from './document.js';
import { addressOf, bodyOf, headerOf, remarksOn } from './entry-lines.js';

export interface Item {
  plan: PlanReport;
  entry: Entry;
}

export interface Group {
  items: Item[];
  first: Entry;
  remarks: string[];
  body: DiffLine[];
}

const ADDRESSES_SHOWN = 6;

/** `aws_s3_bucket.logs`, whatever the module and the instance key. */
function blockOf({ address, module }: Entry): string {
  return address.slice(module ? module.length + 1 : 0).replace(/\[.*$/s, '');
}

export function groupAlike(items: Item[], isDrift = false, withBody = true): Group[] {
  const described = items.map((item) => ({
    item,
    remarks: remarksOn(item.entry, isDrift),
    body: withBody ? bodyOf(item.entry) : [],
  }));
  const alike = groupBy(described, ({ item, remarks, body }) =>
    [blockOf(item.entry), item.entry.action, remarks, body.join('\n')].join('\n'),
  );
  return [...alike.values()].flatMap(([first, ...others]) =>
    first
      ? [
          {
            items: [first.item, ...others.map(({ item }) => item)],
            first: first.item.entry,
            remarks: first.remarks,
            body: first.body,
          },
        ]
      : [],
  );
}

export function addressesOf({ items }: Group): string[] {
  return unique(items.map(({ entry }) => addressOf(entry)));
}

export function planNamesOf({ items }: Pick<Group, 'items'>): string[] {
  return unique(items.map(({ plan }) => plan.name));
}

export function isShortened(group: Group): boolean {
  return (
    group.items.length > ADDRESSES_SHOWN &&
    (addressesOf(group).length > ADDRESSES_SHOWN || planNamesOf(group).length > ADDRESSES_SHOWN)
  );
}

export function groupLines(group: Group, { linesPerEntry }: Detail): DiffLine[] {
  const { items, remarks, body } = group;
  const headers = unique(items.map(({ entry }) => headerOf(entry)));
  const lines = headers.slice(0, ADDRESSES_SHOWN);
  if (headers.length > ADDRESSES_SHOWN)
    lines.push(`#   and ${headers.length - ADDRESSES_SHOWN} more with the same change`);
  if (remarks.length > 0)
    lines.push(lines.length === 1 ? `${lines.pop()}   (${remarks.join('; ')})` : `#   ${remarks.join('; ')}`);
  if (linesPerEntry === 0) return lines;

  const cut =
    body.length > linesPerEntry + 1
      ? [...body.slice(0, linesPerEntry), `#   … ${body.length - linesPerEntry} more lines`]
      : body;
  const mayDiffer = items.length > 1 && body.length > 0 && group.first.differences.some(({ partial }) => partial);
  return [...lines, ...cut, ...(mayDiffer ? ['#   what is hidden or cut may differ between them'] : [])];
}

/** Where a group is, for its heading. */
export function placeOf(group: Group, hasManyPlans: boolean): string {
  const plans = planNamesOf(group);
  if (plans.length > 1) return `in ${counted(plans.length, 'plan')}: ${listed(plans, ADDRESSES_SHOWN)}`;
  const modules = unique(group.items.map(({ entry }) => entry.module));
  const module = modules.length > 1 ? 'in several modules' : modules[0];
  return hasManyPlans ? [plans[0], module].filter(Boolean).join(' › ') : (module ?? 'root module');
}
