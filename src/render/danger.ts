// What is destroyed, each by its full address. This is the last thing that a short comment gives up.
import type { Entry } from '../report/report.js';
import { byText, groupBy, unique } from '../value/collections.js';
import { counted, listed } from '../value/words.js';
import { type Block, code, codeList, type Detail, type DiffLine, type Inline, strong } from './document.js';
import { addressOf, headerOf } from './entry-lines.js';
import { planNamesOf } from './groups.js';
import type { Outline } from './outline.js';

const MOST_IN_ALERT = 5;
const MOST_PLANS = 20;

interface Line {
  entry: Entry;
  plans: string[];
}

const verbOf = ({ action }: Entry): string => (action === 'delete' ? 'destroyed' : 'replaced');

function reasonOf({ reason, pendingOnBase }: Entry): string {
  return `${reason ? `, because ${reason}` : ''}${pendingOnBase ? ' (already pending on the base branch)' : ''}`;
}

/** The change that makes the forcing value unknown. */
function causeOf({ causedBy, differences }: Entry): string | undefined {
  const isInherited = differences.some(
    ({ forcesReplacement, after }) => forcesReplacement && after === '(known after apply)',
  );
  return isInherited ? causedBy?.[0] : undefined;
}

export function dangerBlocks({ destroyed, hasManyPlans }: Outline, detail: Detail): Block[] {
  const deletesFirst = destroyed.toSorted((a, b) => byText(a.entry.action, b.entry.action));
  // One line for one address, however many plans destroy it.
  const lines = [...groupBy(deletesFirst, ({ entry }) => headerOf(entry) + reasonOf(entry)).values()].flatMap(
    (items) => (items[0] ? [{ entry: items[0].entry, plans: hasManyPlans ? planNamesOf({ items }) : [] }] : []),
  );
  if (lines.length === 0) return [];
  if (lines.length <= MOST_IN_ALERT && detail.destroyReasons)
    return [{ kind: 'alert', level: 'CAUTION', items: lines.map(sentenceOf) }];
  const summary = strong(`${counted(destroyed.length, 'resource is', 'resources are')} destroyed or replaced.`);
  return [
    { kind: 'alert', level: 'CAUTION', items: [[summary]] },
    { kind: 'diff', lines: listOf(lines, detail) },
  ];
}

function sentenceOf({ entry, plans }: Line): Inline[] {
  const cause = causeOf(entry);
  return [
    code(addressOf(entry)),
    ...(entry.movedFrom ? [', formerly ', code(entry.movedFrom), ','] : []),
    ...(plans.length > 0 ? [' in ', ...codeList(plans, MOST_PLANS)] : []),
    ' is ',
    strong(verbOf(entry)),
    reasonOf(entry),
    ...(cause ? [', following ', code(cause)] : []),
    '.',
  ];
}

function listOf(lines: Line[], { destroyReasons, destroys }: Detail): DiffLine[] {
  const byPlans = groupBy(lines.slice(0, destroys), ({ plans }) => listed(plans, destroyReasons ? MOST_PLANS : 2));
  const list = [...byPlans].flatMap(([plans, inPlans]) => [
    ...(plans ? [`@@ ${plans} @@`] : []),
    ...[...groupBy(inPlans, ({ entry }) => verbOf(entry) + reasonOf(entry))].flatMap(([reason, alike]) => {
      const [cause, ...others] = unique(alike.map(({ entry }) => causeOf(entry)));
      const remark = `# ${reason.replaceAll('`', '')}${cause && others.length === 0 ? `, following ${cause}` : ''}`;
      return [...(destroyReasons ? [remark] : []), ...alike.map(({ entry }) => headerOf(entry))];
    }),
  ]);
  return lines.length > destroys ? [...list, `# … and ${lines.length - destroys} more`] : list;
}
