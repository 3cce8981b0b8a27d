import { basename, dirname, isAbsolute, relative, resolve, sep } from 'node:path';
import { InputError } from '../errors.js';
import type { PlanFile } from '../plan/read.js';
import { groupBy } from '../value/collections.js';
import { readText, statOf } from './read.js';

export interface FoundFile {
  path: string;
  /** The folder that its name is relative to. */
  base: string;
}

export interface FoundPlan {
  name: string;
  path: string;
  shownAs: string;
}

export interface Search {
  root: string;
  /** The input or flag, for messages. */
  setting: string;
  /** What to look for when a pattern names a folder. */
  inFolder: string;
  mayBeEmpty?: boolean;
}

/** What `terragrunt run --all --json-out-dir` writes for each unit. */
export const PLANS_IN_FOLDER = '**/tfplan.json';
export const REPORTS_IN_FOLDER = '**/*.json';

const withSlashes = (path: string): string => path.split(sep).join('/');

export async function findFiles(
  patterns: string[],
  { root, setting, inFolder, mayBeEmpty }: Search,
): Promise<FoundFile[]> {
  const found = new Map<string, FoundFile>();
  for (const pattern of patterns) {
    const literal = resolve(root, pattern);
    const stats = statOf(literal);
    const base = stats?.isDirectory() ? literal : root;
    const paths =
      stats && !stats.isDirectory() ? [literal] : await expand(stats ? inFolder : withSlashes(pattern), base);
    if (paths.length === 0 && !mayBeEmpty) {
      const problem = stats ? `is a folder with no ${basename(inFolder)} in it` : 'matches no file';
      throw new InputError(
        `${setting}: ${JSON.stringify(pattern)} ${problem}. Check the path, and that an earlier step wrote the file.`,
      );
    }
    for (const path of paths) if (!found.has(path)) found.set(path, { path, base });
  }
  return [...found.values()];
}

async function expand(pattern: string, cwd: string): Promise<string[]> {
  const { glob } = await import('tinyglobby');
  const ignore = ['**/node_modules/**', '**/.git/**', '**/.terraform/**'];
  const paths = await glob(pattern, { cwd, absolute: true, dot: true, expandDirectories: false, ignore });
  return paths.map((path) => resolve(path)).sort();
}

/** A plan goes by its folder. Plans that share a folder go by their file too. */
export function namePlans(files: FoundFile[], root: string): FoundPlan[] {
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
