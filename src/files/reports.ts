import { relative } from 'node:path';
import type { Report } from '../report/report.js';
import { findFiles, type Search } from './find.js';
import { readText } from './read.js';

export async function readSavedReports(patterns: string[], search: Omit<Search, 'inFolder'>): Promise<Report[]> {
  if (patterns.length === 0) return [];
  const { parseSavedReport } = await import('../report/saved.js');
  const files = await findFiles(patterns, { ...search, inFolder: '**/*.json' });
  return files.map(({ path }) => {
    const shownAs = relative(search.root, path);
    return parseSavedReport(readText(path, shownAs), shownAs);
  });
}
