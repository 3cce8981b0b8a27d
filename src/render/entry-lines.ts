import type { Difference, Entry } from '../report/report.js';
import { unique } from '../value/collections.js';
import { formatPath } from '../value/traversal.js';
import { counted, listed } from '../value/words.js';
import type { DiffLine } from './document.js';

const MARKS = new Map([
  ['create', '+'],
  ['delete', '-'],
  ['replace', '-/+'],
]);

const FATES: Record<NonNullable<Entry['fate']>, string> = {
  reverts: 'this plan reverts it',
  leaves: 'this plan leaves it',
  'reverts-part': 'this plan reverts part of it, and leaves the rest',
  overwrites: 'this plan overwrites it',
  recreates: 'this plan creates it again',
  replaces: 'this plan replaces it',
  destroys: 'this plan destroys it',
};

export function addressOf({ address, deposed }: Entry): string {
  return deposed ? `${address} (deposed ${deposed})` : address;
}

export function headerOf(entry: Entry): DiffLine {
  return `${MARKS.get(entry.action) ?? '!'} ${addressOf(entry)}`;
}

/** What happens to the entry as a whole, where its mark does not say. */
export function remarksOn(entry: Entry, isDrift: boolean): string[] {
  const { action, movedFrom, importedAs, fate, note } = entry;
  const remarks: (string | undefined | false)[] = [
    movedFrom && `moved from ${movedFrom}`,
    importedAs !== undefined && (importedAs ? `imported from ${JSON.stringify(importedAs)}` : 'imported'),
  ];
  if (isDrift) {
    remarks.push(action === 'delete' && 'deleted', action !== 'move' && fate && FATES[fate]);
  } else if (action.split(', ').includes('forget')) {
    remarks.push(
      `${action === 'forget' ? 'forgotten' : 'created again, and the old object forgotten'}: it leaves the state and keeps running`,
    );
  } else if (!['create', 'update', 'replace', 'delete', 'move', 'import'].includes(action)) {
    remarks.push(`the plan's action is "${action}"`);
  }
  return [...remarks, entry.verdict === 'unverified' && 'unverified', note].filter(
    (remark) => typeof remark === 'string' && remark !== '',
  ) as string[];
}

const isShown = ({ verdict, computed, echo, forcesReplacement, note }: Difference): boolean =>
  (verdict !== 'noise' || forcesReplacement === true) && !echo && (!computed || note !== undefined);

/** The differences that matter, then one line on the rest. */
export function bodyOf(entry: Entry): DiffLine[] {
  const shown = entry.differences.filter(isShown);
  const ordered =
    entry.action === 'replace'
      ? [...shown.filter((item) => item.forcesReplacement), ...shown.filter((item) => !item.forcesReplacement)]
      : shown;
  const isOutput = entry.type === 'output';
  const lines: DiffLine[] = [];
  // A long note would run off the page beside its value, and is often the same for several.
  const longNotes: string[] = [];
  ordered.forEach((difference, index) => {
    for (const line of differenceLines(difference, ordered[index - 1], isOutput)) lines.push(line);
    const note = longNoteOf(difference);
    if (note) longNotes.push(`#   ${note}`);
  });
  for (const note of unique(longNotes)) lines.push(note);

  const computed = entry.differences.filter((item) => item.computed && item.verdict !== 'noise');
  const noise = entry.differences.filter((item) => item.verdict === 'noise' && !isShown(item)).length;
  const names = unique(computed.map(({ label, path }) => label ?? formatPath(path)));
  const isNamed = entry.action === 'update' && (shown.length === 0 || names.length <= 2);
  const rest = [
    noise > 0 && counted(noise, 'noise difference'),
    names.length > 0 &&
      (isNamed ? `computed on apply: ${listed(names, 8)}` : `${counted(names.length, 'value')} computed on apply`),
  ].filter(Boolean);
  if (entry.lateReads?.length) lines.push(`#   waits for ${listed(entry.lateReads, 3)}`);
  return rest.length > 0 ? [...lines, `#   ${rest.join(', ')}`] : lines;
}

function longNoteOf({ note, before, after, lines }: Difference): string | undefined {
  return note && note.length > 30 && (before ?? after ?? lines) !== undefined ? note : undefined;
}

function differenceLines(difference: Difference, previous: Difference | undefined, isOutput: boolean): DiffLine[] {
  const { before, after, lines, forcesReplacement, note } = difference;
  const label = difference.label ?? formatPath(difference.path);
  const shortNote = longNoteOf(difference) ? undefined : note;
  const remarks = forcesReplacement ? `forces replacement${shortNote ? `; ${shortNote}` : ''}` : shortNote;
  const suffix = remarks ? `  # ${remarks}` : '';
  if (lines) {
    const repeatsLabel = previous?.lines && previous.label === difference.label;
    const indented = lines.map((line) => `${/^[+#-]/.test(line) ? line[0] : ' '}     ${line.slice(1)}`);
    return repeatsLabel ? indented : [`    ${label}${suffix}`, ...indented];
  }
  if (before === undefined && after === undefined)
    return [`    ${label}${note ? `: ${note}` : ''}${forcesReplacement ? '  # forces replacement' : ''}`];
  if (before === undefined || (isOutput && before === 'null')) return [`+   ${label}: ${after}${suffix}`];
  if (after === undefined) return [`-   ${label}: ${before}${suffix}`];
  return [`    ${label}${before === '…' ? '' : `: ${before}`} → ${after}${suffix}`];
}
