// These change how the elements of two lists are paired, which `diff/align.ts` does.
import type { Comparator } from './comparator.js';

export const unordered: Comparator = { summary: 'the same elements occur the same number of times' };

export const set: Comparator = { summary: 'the same elements occur, however often' };

export const keyedBy: Comparator<string | string[]> = {
  summary: 'the elements, paired by the named fields, are the same. A list that repeats a key keeps its order',
  takes: 'names',
};
