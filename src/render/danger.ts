// What is destroyed, each by its full address. This is the last thing that a short comment gives up.
import { groupBy } from '../value/collections.js';
import { counted, listed } from '../value/words.js';
import { type Block, code, codeList, type Detail, type DiffLine, type Inline, strong } from './document.js';
import { addressOf, headerOf } from './entry-lines.js';
import { type Item, planNamesOf } from './groups.js';
import type { Outline } from './outline.js';

const MOST_IN_ALERT = 8;

function sentenceOf({ entry: { action, reason, pendingOnBase, movedFrom } }: Item): string {
  const what = action === 'delete' ? 'destroyed' : 'replaced';
  const remarks = [movedFrom && `was \`${movedFrom}\``, pendingOnBase && 'already pending on the base branch'].filter(
    Boolean,
  );
  return `${what}${reason ? `, because ${reason}` : ''}${remarks.length > 0 ? ` (${remarks.join('; ')})` : ''}`;
}

export function dangerBlocks({ destroyed, hasManyPlans }: Outline, detail: Detail): Block[] {
  const deletesFirst = destroyed.toSorted(
    (a, b) => Number(b.entry.action === 'delete') - Number(a.entry.action === 'delete'),
  );
  // One line for one address, however many plans destroy it.
  const lines = [...groupBy(deletesFirst, (item) => `${addressOf(item.entry)}\n${sentenceOf(item)}`).values()];
  if (lines.length === 0) return [];
  if (lines.length <= MOST_IN_ALERT && detail.destroyReasons) {
    return [{ kind: 'alert', level: 'CAUTION', items: lines.map((items) => alertLine(items, hasManyPlans)) }];
  }
  const summary = strong(`${counted(destroyed.length, 'resource is', 'resources are')} destroyed or replaced.`);
  return [
    { kind: 'alert', level: 'CAUTION', items: [[summary]] },
    { kind: 'diff', lines: listLines(lines, hasManyPlans, detail) },
  ];
}

function alertLine(items: Item[], hasManyPlans: boolean): Inline[] {
  const [first] = items;
  if (!first) return [];
  const [verb = '', ...rest] = sentenceOf(first).split(/(?<=^\w+\b)/);
  const where = hasManyPlans ? [' in ', ...codeList(planNamesOf({ items }), 10)] : [];
  return [code(addressOf(first.entry)), ...where, ' is ', strong(verb), `${rest.join('')}.`];
}

function listLines(lines: Item[][], hasManyPlans: boolean, { destroyReasons, destroys }: Detail): DiffLine[] {
  const headings = groupBy(lines.slice(0, destroys), (items) => {
    const where = hasManyPlans ? `in ${listed(planNamesOf({ items }), destroyReasons ? 20 : 2)}` : '';
    return [where, destroyReasons && items[0] ? sentenceOf(items[0]).replaceAll('`', '') : '']
      .filter(Boolean)
      .join(': ');
  });
  const listedLines = [...headings].flatMap(([heading, group]) => [
    ...(heading ? [`# ${heading}`] : []),
    ...group.flatMap(([first]) => (first ? [headerOf(first.entry)] : [])),
  ]);
  return lines.length > destroys ? [...listedLines, `# … and ${lines.length - destroys} more`] : listedLines;
}
