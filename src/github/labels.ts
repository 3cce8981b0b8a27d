// Each title keeps its own labels, so that two workflows do not undo each other. In a matrix each leg has labels of
// its own too, and the title's labels say what any leg found.

import { sha256 } from '../value/digest.js';
import type { GitHub, Repository } from './client.js';
import { unlessMissing } from './error.js';
import { ROUTES } from './routes.js';

const FINDINGS = ['changes', 'destroy', 'drift', 'error'] as const;
const LABEL_KINDS = [...FINDINGS, 'no-changes'] as const;
export type LabelKind = (typeof LABEL_KINDS)[number];

const MAX_LABEL_LENGTH = 50;
/** Leaves room for the leg's name. */
const MAX_TITLE_IN_LEG_LABEL = 14;
const MAX_ROUNDS = 4;

export interface Labelling {
  kinds: LabelKind[];
  /** Absent for the default title. */
  title?: string;
  leg?: string;
}

/** A text that is cut ends in a digest, since long names tend to differ only at their end. */
function cut(text: string, maxLength: number, digested = text): string {
  const characters = [...text];
  if (characters.length <= maxLength) return text;
  return `${characters.slice(0, maxLength - 7).join('')}~${sha256(digested).slice(0, 6)}`;
}

function titleLabel(kind: LabelKind, title = ''): string {
  return cut(`plansift:${kind} ${title}`.trim(), MAX_LABEL_LENGTH, title);
}

function startOfLegLabel(kind: LabelKind, title = ''): string {
  return `${`plansift:${kind} ${cut(title, MAX_TITLE_IN_LEG_LABEL)}`.trim()} [`;
}

/** Whether each label that this run speaks for should be there, given those that are. */
function wishes(present: string[], { kinds, title, leg }: Labelling): Map<string, boolean> {
  if (leg === undefined) return new Map(LABEL_KINDS.map((kind) => [titleLabel(kind, title), kinds.includes(kind)]));

  const legLabel = (kind: LabelKind): string => cut(`${startOfLegLabel(kind, title)}${leg}]`, MAX_LABEL_LENGTH, leg);
  const anotherLegHas = (kind: LabelKind): boolean =>
    present.some((name) => name.startsWith(startOfLegLabel(kind, title)) && name !== legLabel(kind));
  const allAreClean = kinds.includes('no-changes') && !anotherLegHas('changes') && !anotherLegHas('error');
  return new Map([
    ...FINDINGS.map((kind) => [legLabel(kind), kinds.includes(kind)] as const),
    ...FINDINGS.map((kind) => [titleLabel(kind, title), kinds.includes(kind) || anotherLegHas(kind)] as const),
    [titleLabel('no-changes', title), allAreClean],
  ]);
}

export async function syncLabels(
  github: GitHub,
  repository: Repository,
  number: number,
  labelling: Labelling,
): Promise<void> {
  const issue = { ...repository, issue_number: number };
  // Another leg may write between our look and our write, so a leg looks again until nothing is left to do.
  const rounds = labelling.leg === undefined ? 1 : MAX_ROUNDS;
  for (let round = 0; round < rounds; round++) {
    const labels = await github.paginate(ROUTES.listLabels, { ...issue, per_page: 100 });
    const present = labels.map(({ name }) => name);
    const wished = wishes(present, labelling);
    const stale = present.filter((name) => wished.get(name) === false);
    const lacking = [...wished.keys()].filter((name) => wished.get(name) && !present.includes(name));
    if (stale.length + lacking.length === 0) return;
    // Stale ones go first: a failure half-way must not leave "no-changes" standing.
    for (const name of stale) await unlessMissing(github.request(ROUTES.removeLabel, { ...issue, name }));
    if (lacking.length > 0) await github.request(ROUTES.addLabels, { ...issue, labels: lacking });
  }
}
