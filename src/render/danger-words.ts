// What the comment says of a destroy or a risk: as a sentence in the alert, or as a heading in a list.

import { addressOf } from '../report/items.js';
import type { Entry } from '../report/report.js';
import { destroys } from '../report/tally.js';
import { unique } from '../value/collections.js';
import type { DangerKind } from './danger.js';
import { code, codeList, type Inline, strong } from './document.js';
import { fateOf } from './entry-lines.js';
import type { Member } from './groups.js';
import { type Item, risksOf } from './items.js';

const LEADS: Record<DangerKind, Inline[]> = {
  'data-loss': [strong('Data loss:'), ' '],
  destroy: [],
  risk: [strong('Risk:'), ' '],
};

const VERBS = new Map([
  ['create', 'created'],
  ['delete', 'destroyed'],
  ['replace', 'replaced'],
]);

const MOST_PLANS = 20;

function verbOf({ entry, isDrift }: Item): string {
  if (isDrift) return `${entry.action === 'delete' ? 'deleted' : 'changed'} outside Terraform`;
  return VERBS.get(entry.action) ?? 'changed';
}

function because({ reason, createsFirst, pendingOnBase }: Entry): string {
  return [
    createsFirst ? ' (the new one is created first)' : '',
    reason ? `, because ${reason}` : '',
    pendingOnBase ? ' (already pending on the base branch)' : '',
  ].join('');
}

/** The change that makes the forcing value unknown. */
function causeOf({ causedBy, differences }: Entry): string | undefined {
  const isInherited = differences.some(({ forcesReplacement, unknown }) => forcesReplacement && unknown);
  return isInherited ? causedBy?.[0] : undefined;
}

const whysOf = ({ entry, plan }: Item): string[] => unique(risksOf(entry, plan).map(({ why }) => why));

/** Equal for the items that can stand under one heading. */
export function reasonOf(item: Item): string {
  const { entry } = item;
  const verb = verbOf(item);
  const cause = causeOf(entry);
  const sentences = [
    `${verb.charAt(0).toUpperCase()}${verb.slice(1)}${because(entry)}${cause ? `, following ${cause}` : ''}.`,
    ...whysOf(item),
  ];
  const hint = entry.recreatedAs ? ' The same arguments are used again, so a `moved` block would keep the object.' : '';
  return sentences.join(' ').replaceAll('`', '') + hint;
}

export function sentenceOf({ items: [item], plans }: Member, kind: DangerKind): Inline[] {
  if (!item) return [];
  const { entry, isDrift } = item;
  const { objectName, movedFrom, recreatedAs, allowed, recurring, note, action } = entry;
  const [cause, fate] = [causeOf(entry), isDrift && fateOf(entry)];
  return [
    ...LEADS[kind],
    code(addressOf(entry)),
    ...(objectName ? [' (', code(objectName), ')'] : []),
    ...(movedFrom ? [', formerly ', code(movedFrom), ','] : []),
    ...(plans.length > 0 ? [' in ', ...codeList(plans, MOST_PLANS)] : []),
    isDrift ? ' was ' : ' is ',
    destroys(entry) || isDrift ? strong(verbOf(item)) : verbOf(item),
    because(entry),
    ...(cause ? [', following ', code(cause)] : []),
    fate ? ` (${fate}).` : '.',
    ...whysOf(item).map((why) => ` ${why}`),
    ...(recreatedAs
      ? [' ', code(recreatedAs), ' is created with the same arguments, so a `moved` block would keep it.']
      : []),
    recurring ? ' This comes back after every apply.' : '',
    note && action === 'delete' ? ` Note that ${note}.` : '',
    allowed ? ` The config allows it: ${allowed}` : '',
  ];
}
