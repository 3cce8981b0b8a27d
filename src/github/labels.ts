import { sha256 } from '../value/digest.js';
import { type GitHub, listAll, unlessMissing } from './client.js';
import type { Repository } from './pull-request.js';

const LABEL_KINDS = ['changes', 'destroy', 'drift', 'no-changes', 'error'] as const;
export type LabelKind = (typeof LABEL_KINDS)[number];

const MAX_LABEL_LENGTH = 50;

/** A title that is cut ends in a digest, since long titles tend to differ only at their end. */
function labelName(kind: LabelKind, qualifier = ''): string {
  const characters = [...`plansift:${kind} ${qualifier}`.trim()];
  if (characters.length <= MAX_LABEL_LENGTH) return characters.join('');
  return `${characters.slice(0, MAX_LABEL_LENGTH - 7).join('')}~${sha256(qualifier).slice(0, 6)}`;
}

/** Each title keeps its own labels, so that two workflows do not undo each other. */
export async function syncLabels(
  github: GitHub,
  repository: Repository,
  number: number,
  kinds: LabelKind[],
  qualifier?: string,
): Promise<void> {
  const nameOf = (kind: LabelKind): string => labelName(kind, qualifier);
  const issue = { ...repository, issue_number: number };
  const labels = await listAll<{ name: string }>(
    github,
    'GET /repos/{owner}/{repo}/issues/{issue_number}/labels',
    issue,
  );
  const isPresent = (name: string): boolean => labels.some((label) => label.name === name);
  // Stale ones go first: a failure half-way must not leave "no-changes" standing.
  for (const name of LABEL_KINDS.filter((kind) => !kinds.includes(kind))
    .map(nameOf)
    .filter(isPresent)) {
    await unlessMissing(
      github.send('DELETE /repos/{owner}/{repo}/issues/{issue_number}/labels/{name}', { ...issue, name }),
    );
  }
  const added = kinds.map(nameOf).filter((name) => !isPresent(name));
  if (added.length > 0)
    await github.send('POST /repos/{owner}/{repo}/issues/{issue_number}/labels', { ...issue, labels: added });
}
