import { byText, groupBy, unique } from '../value/collections.js';
import { formatPath } from '../value/traversal.js';
import { counted, listed } from '../value/words.js';
import type { Block, Detail, DiffLine } from './document.js';
import { addressOf, headerOf } from './entry-lines.js';
import { addressesOf, type Group, groupLines, type Item, isShortened, placeOf, planNamesOf } from './groups.js';
import type { Outline } from './outline.js';

/** More new resources than this are named only inside their fold. */
const MOST_CREATES_IN_VIEW = 12;
const LINES_PER_CREATE = 25;

const heading = (text: string): Block => ({ kind: 'heading', text: [text] });
const diff = (lines: DiffLine[]): Block[] => (lines.length > 0 ? [{ kind: 'diff', lines }] : []);
const fold = (summary: string, lines: DiffLine[]): Block[] =>
  lines.length > 0 ? [{ kind: 'fold', summary, blocks: diff(lines) }] : [];
const spaced = (lines: DiffLine[]): DiffLine[] => (lines.length > 1 ? [...lines, ''] : lines);
const sizeOf = (groups: Group[]): number => groups.reduce((sum, { items }) => sum + items.length, 0);

/** Groups under a heading for each place, up to the number that the detail allows. */
function linesByPlace(groups: Group[], outline: Outline, detail: Detail): DiffLine[] {
  const shown = groups.slice(0, detail.entries);
  const rank = (place: string): string => (place === 'root module' || place.startsWith('in ') ? ` ${place}` : place);
  const places = [...groupBy(shown, (group) => placeOf(group, outline.hasManyPlans))].sort(([a], [b]) =>
    byText(rank(a), rank(b)),
  );
  const hasHeadings = outline.hasManyPlans || places.length > 1;
  const lines = places.flatMap(([place, inPlace]) => [
    ...(hasHeadings ? [`@@ ${place} @@`] : []),
    ...inPlace.flatMap((group) => spaced([...groupLines(group, detail), ...effectLine(group, outline)])),
  ]);
  if (lines.at(-1) === '') lines.pop();
  return groups.length > shown.length ? [...lines, `# … and ${sizeOf(groups) - sizeOf(shown)} more`] : lines;
}

function effectLine({ items }: Group, { effects }: Outline): DiffLine[] {
  const caused = effects.size > 0 ? items.flatMap(({ entry }) => effects.get(entry) ?? []) : [];
  if (caused.length === 0) return [];
  const examples = listed(unique(caused.map(({ entry }) => entry.address)), 2);
  return [`#   ↳ causes ${counted(caused.length, 'more change')}: ${examples}`];
}

export function changeBlocks(outline: Outline, detail: Detail): Block[] {
  const { replaced, changed, created, createdInFull, outputs, effects, hasManyPlans } = outline;
  const isCause = ({ items }: Group): boolean => items.some(({ entry }) => effects.has(entry));
  const createsInView = created.length <= MOST_CREATES_IN_VIEW || !detail.folds ? created : created.filter(isCause);
  const actions = outline.report.plans.flatMap((plan) => plan.actions.map((action) => ({ plan, ...action })));
  const actionLines = actions
    .slice(0, Math.max(detail.entries, 3))
    .flatMap(({ plan, address, trigger }) => [
      `! ${address}`,
      `#   a provider action that will run${trigger ? ` on ${trigger}` : ''}${hasManyPlans ? `, in ${plan.name}` : ''}`,
    ]);
  const blocks = [
    ...diff(linesByPlace(replaced, outline, detail)),
    ...diff(linesByPlace([...changed, ...createsInView], outline, detail)),
    ...diff([...linesByPlace(outputs, outline, detail), ...actionLines]),
  ];
  if (detail.folds) {
    const brief = { ...detail, linesPerEntry: Math.min(detail.linesPerEntry, LINES_PER_CREATE) };
    blocks.push(
      ...fold(
        `${counted(sizeOf(created), 'new resource')}, with attributes`,
        linesByPlace(createdInFull, { ...outline, effects: new Map() }, brief),
      ),
      ...fold(
        `${counted([...effects.values()].flat().length, 'change')} with values that are unknown because of the changes above`,
        effectLines(outline),
      ),
      ...fold(
        'Every address of the changes that are shown once',
        addressLines([...replaced, ...changed, ...createdInFull, ...outputs], hasManyPlans),
      ),
    );
  }
  return blocks.length > 0 ? [heading('Changes'), ...blocks] : [];
}

function effectLines({ effects, hasManyPlans }: Outline): DiffLine[] {
  const describe = ({ entry }: Item): DiffLine[] => {
    const unknown = entry.differences.filter(({ verdict, computed }) => verdict !== 'noise' && !computed);
    return [
      headerOf(entry),
      `    known after apply: ${listed(unique(unknown.map(({ label, path }) => label ?? formatPath(path))), 5)}`,
    ];
  };
  return [...effects].flatMap(([cause, items]) => [
    `@@ because of ${addressOf(cause)}${hasManyPlans ? ` in ${items[0]?.plan.name}` : ''} @@`,
    ...items.flatMap(describe),
  ]);
}

function addressLines(groups: Group[], hasManyPlans: boolean): DiffLine[] {
  return groups
    .filter(isShortened)
    .flatMap((group) => [
      `@@ like ${group.first.address} @@`,
      ...(hasManyPlans ? [`# in ${planNamesOf(group).join(', ')}`] : []),
      ...addressesOf(group).map((address) => `  ${address}`),
    ]);
}

export function driftBlocks(outline: Outline, detail: Detail): Block[] {
  if (outline.drift.length === 0) return [];
  return [
    heading('Drift: changed outside Terraform'),
    ...diff(linesByPlace(outline.drift, outline, detail)),
    ...(detail.folds
      ? fold('Every address of the drift that is shown once', addressLines(outline.drift, outline.hasManyPlans))
      : []),
  ];
}

export function pendingBlocks(outline: Outline, detail: Detail): Block[] {
  const summary = `${counted(sizeOf(outline.pending), 'change')} already pending on the base branch`;
  const brief = detail.folds ? detail : { ...detail, linesPerEntry: 0 };
  return fold(summary, linesByPlace(outline.pending, outline, brief));
}
