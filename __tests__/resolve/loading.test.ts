// Most runs have unknown values, and many have no source. Those should not pay for loading what only source needs.
import { readFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { expect, test } from 'vitest';
import { ROOT } from '../support/files.js';

const STATIC_IMPORT = /^(?:import|export) (?!type )[^;']*from '(\.[^']+)\.js';/gm;
const ONLY_FOR_SOURCE = ['hcl/parse', 'hcl/evaluator/expression', 'hcl/functions/index', 'hcl/functions/patterns'];

function loadedWith(...modules) {
  const loaded = new Set(modules);
  for (const module of loaded) {
    const text = readFileSync(join(ROOT, 'src', `${module}.ts`), 'utf8');
    for (const [, target] of text.matchAll(STATIC_IMPORT)) loaded.add(posix.join(posix.dirname(module), target));
  }
  return ONLY_FOR_SOURCE.filter((module) => loaded.has(module));
}

test('the parser and the functions are loaded with the source, and not before', () => {
  expect(loadedWith('action', 'cli', 'index', 'resolve/resolver')).toEqual([]);
  expect(loadedWith('source/checked-source')).toEqual(ONLY_FOR_SOURCE);
});
