// Where a path really leads, and what takes it there.
import { existsSync, lstatSync, readlinkSync, realpathSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { unique } from '../value/collections.js';
import { foldersAbove } from './find.js';

/** The native call also gives the letter case that the disk has. */
export const realPathOf = (path: string): string => realpathSync.native(path);

/**
 * All that decides what is read at a path, each by its real place: the file itself, every link on the way to it, and
 * every folder around those that is a repository of its own, as a submodule is.
 */
export function originsOf(path: string): string[] {
  const entries = [realPathOf(path), ...linksAlong(path, new Set())];
  const repositories = entries.flatMap(foldersAbove).filter((folder) => existsSync(join(folder, '.git')));
  return unique([...entries, ...repositories]);
}

function linksAlong(path: string, found: Set<string>): Set<string> {
  for (const step of [path, ...foldersAbove(path)]) {
    if (!lstatSync(step, { throwIfNoEntry: false })?.isSymbolicLink()) continue;
    const link = join(realPathOf(dirname(step)), basename(step));
    if (found.has(link)) continue;
    found.add(link);
    linksAlong(resolve(dirname(link), readlinkSync(link)), found);
  }
  return found;
}
