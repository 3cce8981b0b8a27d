import { basename, resolve, sep } from 'node:path';
import { InputError } from '../errors.js';
import { statOf } from './read.js';

export interface FoundFile {
  path: string;
  /** The folder that its name is relative to. */
  base: string;
}

export interface Search {
  root: string;
  /** The input or flag, for messages. */
  setting: string;
  /** What to look for when a pattern names a folder. */
  inFolder: string;
  mayBeEmpty?: boolean;
  /** Files that a glob or a folder does not give. */
  except?: string[];
}

export const withSlashes = (path: string): string => path.split(sep).join('/');

export async function findFiles(
  patterns: string[],
  { root, setting, inFolder, mayBeEmpty, except }: Search,
): Promise<FoundFile[]> {
  const found = new Map<string, FoundFile>();
  for (const pattern of patterns) {
    const literal = resolve(root, pattern);
    const stats = statOf(literal);
    const base = stats?.isDirectory() ? literal : root;
    const paths =
      stats && !stats.isDirectory() ? [literal] : await expand(stats ? inFolder : withSlashes(pattern), base, except);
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

async function expand(pattern: string, cwd: string, except?: string[]): Promise<string[]> {
  const { glob } = await import('tinyglobby');
  const ignore = ['**/node_modules/**', '**/.git/**', '**/.terraform/**'];
  const paths = await glob(pattern, { cwd, absolute: true, dot: true, expandDirectories: false, ignore });
  const taken = new Set(except);
  return paths
    .map((path) => resolve(path))
    .filter((path) => !taken.has(path))
    .sort();
}
