// An edit is all that changes at one place in a resource. It is what several resources can have in common.
import { REORDERED } from '../report/position.js';
import type { Difference, Entry } from '../report/report.js';
import { groupBy, unique } from '../value/collections.js';
import { counted } from '../value/words.js';
import { differenceLines, labelOf, longNoteOf, type Values } from './difference-lines.js';
import type { DiffLine } from './document.js';

export interface Edit {
  label: string;
  /** The top-level attribute. */
  attribute: string;
  lines: DiffLine[];
  longNotes: string[];
  /** Equal for edits that read alike. */
  key: string;
  /** Nothing in it is hidden or unknown, so an edit that reads alike is the same. */
  isExact: boolean;
  /** It is a risk, or it forces a replacement. */
  isEssential: boolean;
}

const hasText = ({ before, after, lines, note }: Difference): boolean =>
  (before ?? after ?? lines ?? note) !== undefined;

function isEdit(difference: Difference): boolean {
  const { verdict, echo, computed, dropped, forcesReplacement, risks } = difference;
  if (echo) return false;
  if (risks?.length) return true;
  if (dropped) return dropped === 'setting';
  if (verdict === 'noise') return forcesReplacement === true && hasText(difference);
  return !computed || difference.note !== undefined;
}

/** The edits that matter, the essential ones first. */
export function editsOf(entry: Entry): Edit[] {
  const edits = editsFrom(withSharedRisks(entry.differences.filter(isEdit)));
  const rest = entry.differences.filter((difference) => difference.dropped && !isEdit(difference));
  return [
    ...edits.filter(({ isEssential }) => isEssential),
    ...edits.filter(({ isEssential }) => !isEssential),
    ...oneLine('The configuration does not set these, so they may change', rest, 'perhaps-setting'),
    ...oneLine('These become unset, which matters if someone wrote them', rest, 'zero'),
    ...(entry.lateReads?.length ? [remark(`It waits for ${entry.lateReads.join(', ')}.`)] : []),
  ];
}

function withSharedRisks(differences: Difference[]): Values[] {
  const risky = differences.filter(({ risks }) => risks?.length);
  if (risky.length < 2) return differences;
  const byPath = groupBy(risky, ({ path }) => JSON.stringify(path));
  const sharing = new Set([...byPath.values()].filter((parts) => unique(parts.map(labelOf)).length > 1).flat());
  return differences.map((difference) => (sharing.has(difference) ? { ...difference, sharesRisk: true } : difference));
}

export function editsFrom(differences: Values[]): Edit[] {
  return [...groupBy(differences, labelOf)].map(([label, all]) => {
    const atPlace = all.filter((difference, index) => !repeats(difference, all[index - 1]));
    const lines = atPlace.flatMap((difference, index) => differenceLines(difference, atPlace[index - 1]));
    const longNotes = unique(atPlace.flatMap((difference) => longNoteOf(difference) ?? []));
    return {
      label,
      attribute: String(atPlace[0]?.path?.[0]),
      lines,
      longNotes,
      key: [...lines, ...longNotes].join('\n'),
      isExact: !atPlace.some(({ partial, unknown }) => partial || unknown),
      isEssential: atPlace.some(({ forcesReplacement, risks }) => forcesReplacement || risks?.length),
    };
  });
}

/** Each member that moves in a short list is a difference, and each of those shows the whole list. */
function repeats({ before, after, note, risks }: Values, previous?: Values): boolean {
  return (
    note === REORDERED && previous?.note === note && previous.before === before && previous.after === after && !risks
  );
}

const LONGEST_VALUE_IN_A_LIST = 24;

/** Names the values that a replacement drops in one way, each with its old value if that is short. */
function oneLine(lead: string, differences: Difference[], kind: Difference['dropped']): Edit[] {
  const named = differences
    .filter(({ dropped }) => dropped === kind)
    .map((difference) => (isShort(difference) ? `${labelOf(difference)} = ${difference.before}` : labelOf(difference)));
  if (named.length === 0) return [];
  return [{ ...remark(`${lead}: ${unique(named).join(', ')}.`), isExact: kind === 'zero' }];
}

const isShort = ({ before }: Difference): boolean => before !== undefined && before.length <= LONGEST_VALUE_IN_A_LIST;

/** A dropped value that is too long for its line, and so belongs in the fold of old values. */
export function isOnlyNamed(difference: Difference): boolean {
  return difference.dropped === 'perhaps-setting' && !difference.oldLines && !isShort(difference);
}

export function remark(text: string): Edit {
  const lines = wrapped(text).map((line) => `#   ${line}`);
  return { label: text, attribute: '', lines, longNotes: [], key: text, isExact: true, isEssential: false };
}

const REMARK_WIDTH = 100;

/** A code block does not wrap by itself. Lines break after a comma or a sentence, or else between words. */
export function wrapped(text: string): string[] {
  const parts = text.split(/(?<=[,.:;]) /).flatMap((part) => (part.length > REMARK_WIDTH ? part.split(' ') : [part]));
  const lines: string[] = [];
  for (const part of parts) {
    const last = lines.at(-1);
    if (last !== undefined && last.length + part.length < REMARK_WIDTH) lines[lines.length - 1] = `${last} ${part}`;
    else lines.push(part);
  }
  return lines;
}

/** Notes are phrases, since a short one stands beside its value. A name at the start keeps its case. */
function asSentence(note: string): string {
  const start = /^(?!plansift )[a-z]+ /.test(note) ? note.charAt(0).toUpperCase() : note.charAt(0);
  return `${start}${note.slice(1)}${note.endsWith('.') ? '' : '.'}`;
}

/** A long note follows the last of the edits in a row that have it. */
export function linesOf(edits: Edit[]): DiffLine[] {
  return edits.flatMap(({ lines, longNotes }, index) => {
    const notes = longNotes.filter((note) => !edits[index + 1]?.longNotes.includes(note));
    return notes.length > 0 ? [...lines, ...notes.flatMap((note) => remark(asSentence(note)).lines)] : lines;
  });
}

/** The attributes that the provider works out during apply, and that no edit names. */
export function computedIn({ differences }: Entry): string[] {
  const isComputed = (difference: Difference): boolean =>
    difference.computed === true && difference.verdict !== 'noise' && !difference.dropped && !isEdit(difference);
  return unique(differences.filter(isComputed).map(labelOf));
}

export function computedLines(names: string[], action: string): DiffLine[] {
  if (names.length === 0 || action === 'create') return [];
  if (action === 'replace')
    return [`#   Not shown: ${counted(names.length, 'value')} that the provider fills in for the new object.`];
  return remark(`Computed during apply: ${names.join(', ')}.`).lines;
}
