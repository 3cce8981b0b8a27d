// Finds the plans of a run, and gives each its name.
import { basename, dirname, isAbsolute, relative, sep } from 'node:path';
import type { PlanFile } from '../plan/read.js';
import { groupBy } from '../value/collections.js';
import { type FoundFile, findFiles, withSlashes } from './find.js';
import { readText } from './read.js';

export interface FoundPlan {
  name: string;
  path: string;
  shownAs: string;
}

/** What `terragrunt run --all --json-out-dir` writes for each unit. */
const PLANS_IN_FOLDER = '**/tfplan.json';

/** No glob or folder gives a file that is in `others`, or a plan could become its own baseline. */
export async function findPlanFiles(
  patterns: string[],
  root: string,
  setting: string,
  others: FoundPlan[] = [],
): Promise<FoundPlan[]> {
  const except = others.map(({ path }) => path);
  return namePlans(await findFiles(patterns, { root, setting, inFolder: PLANS_IN_FOLDER, except }), root);
}

/** A plan goes by its folder. Plans that share a folder go by their file too. */
function namePlans(files: FoundFile[], root: string): FoundPlan[] {
  const shared = commonFolder(files.map(({ path }) => dirname(dirname(path))));
  const named = files.map(({ path, base }) => {
    const inside = relative(base, dirname(path));
    const folder = withSlashes(
      inside.split(sep)[0] === '..' || isAbsolute(inside) ? relative(shared, dirname(path)) : inside,
    );
    return { path, folder: folder.replace(/(^|\/)\.terragrunt-cache\/.*/, '') || '.' };
  });
  const byFolder = groupBy(named, ({ folder }) => folder);
  return named.map(({ path, folder }) => {
    const shownAs = withSlashes(relative(root, path));
    const neighbours = byFolder.get(folder) ?? [];
    if (neighbours.length === 1) return { name: folder, path, shownAs };
    const isDistinct = neighbours.filter((other) => basename(other.path) === basename(path)).length === 1;
    return { name: isDistinct ? `${folder}/${basename(path, '.json')}`.replace(/^\.\//, '') : shownAs, path, shownAs };
  });
}

function commonFolder(folders: string[]): string {
  let common = folders[0] ?? '';
  while (common !== dirname(common) && !folders.every((folder) => (folder + sep).startsWith(common + sep)))
    common = dirname(common);
  return common;
}

/** Lazily, so that one file at a time is in memory. */
export function* readPlanFiles(plans: FoundPlan[]): Iterable<PlanFile> {
  for (const { name, path, shownAs } of plans) yield { name, path: shownAs, content: readText(path, shownAs) };
}
