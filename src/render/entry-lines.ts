// The first line of an entry, and what is said of it as a whole.
import { addressOf } from '../report/items.js';
import type { Entry } from '../report/report.js';
import type { DiffLine } from './document.js';
import { editsOf, linesOf } from './edits.js';

const MARKS = new Map([
  ['create', '+'],
  ['delete', '-'],
  ['replace', '-/+'],
]);

const ORDINARY_ACTIONS = ['create', 'update', 'replace', 'delete', 'move', 'import'];

const FATES: Record<NonNullable<Entry['fate']>, string> = {
  reverts: 'this plan reverts it',
  leaves: 'this plan leaves it',
  'may-leave': 'this plan may leave it, as the new value is known only after apply',
  'reverts-part': 'this plan reverts part of it, and leaves the rest',
  overwrites: 'this plan overwrites it',
  recreates: 'this plan creates it again',
  replaces: 'this plan replaces it',
  destroys: 'this plan destroys it',
};

/** The object's name is added where the object goes, or where the address is only a number. */
export function headerOf(entry: Entry, needsName = false): DiffLine {
  const { action, address, objectName, createsFirst } = entry;
  const mark = createsFirst ? '+/-' : (MARKS.get(action) ?? '!');
  const goes = action === 'delete' || action.includes('forget');
  const isNumbered = action !== 'create' && /\[\d+\]$/.test(address);
  const name = objectName && (needsName || goes || isNumbered) ? `   ${JSON.stringify(objectName)}` : '';
  return `${mark} ${addressOf(entry)}${name}`;
}

/** What happens to the entry as a whole, where its mark does not say. */
export function remarksOn(entry: Entry, isDrift: boolean): string[] {
  const { movedFrom, importedAs, verdict, note, recurring, allowed } = entry;
  const remarks = [
    movedFrom && `moved from ${movedFrom}`,
    importedAs !== undefined && (importedAs ? `imported from ${JSON.stringify(importedAs)}` : 'imported'),
    ...(isDrift ? [entry.action === 'delete' && 'deleted', fateOf(entry)] : [unusualAction(entry)]),
    verdict === 'unverified' && 'unverified',
    note,
    recurring && 'it comes back after every apply',
    allowed && `the config allows it: ${allowed}`,
  ];
  return remarks.filter((remark) => typeof remark === 'string').filter(Boolean);
}

export function fateOf({ action, fate, adopted, ignored }: Entry): string | undefined {
  if (action === 'move') return undefined;
  if (adopted) return 'adopted: the configuration now asks for this';
  if (ignored && (fate === undefined || fate === 'leaves')) return 'ignore_changes covers it, so this plan leaves it';
  return fate && FATES[fate];
}

function unusualAction({ action }: Entry): string | undefined {
  if (ORDINARY_ACTIONS.includes(action)) return undefined;
  if (!action.split(', ').includes('forget')) return `the plan's action is "${action}"`;
  const what = action === 'forget' ? 'forgotten' : 'created again, and the old object forgotten';
  return `${what}: it leaves the state and keeps running`;
}

/** The differences that matter. */
export function bodyOf(entry: Entry): DiffLine[] {
  return linesOf(editsOf(entry));
}
