// What can be said of an expression from the plan alone, which records only what it refers to.
import type { HclValue, Hole, Scope } from '../hcl/index.js';
import { type ModuleInstance, referencesIn } from '../plan/configuration.js';
import { unique } from '../value/collections.js';
import { parsePath } from '../value/traversal.js';
import type { Path, Value } from '../value/value.js';
import type { Definitions } from './definitions.js';
import { memberOf } from './members.js';
import { summaryOf } from './provenance.js';
import type { Key } from './repetition.js';

interface Whereabouts {
  module: ModuleInstance;
  block?: string;
  key?: Key;
}

export function byReferences(
  recorded: Value,
  scope: Scope,
  definitions: Definitions,
  { module, block, key }: Whereabouts,
): Hole {
  const summaries = longestReferences(recorded).map((path) => {
    // Thousands of instances share a reference, and what it waits for is worked out once.
    const instance = path[0] === 'each' ? [block, key] : [];
    const name = `${module.id} reference ${JSON.stringify([path, instance])}`;
    return definitions.get(name, () => ({ value: summaryOf(valuesAt(path, scope)) })).value;
  });
  return summaryOf(summaries);
}

/** The plan lists every prefix of a reference too. */
function longestReferences(recorded: Value): Path[] {
  const paths = unique(referencesIn(recorded)).map(parsePath);
  const prefixes = new Set(paths.flatMap((path) => path.map((_, length) => JSON.stringify(path.slice(0, length)))));
  return paths.filter((path) => !prefixes.has(JSON.stringify(path)));
}

export function valuesAt([root, ...steps]: Path, scope: Scope): HclValue[] {
  let value = scope(String(root));
  for (const step of steps) value = value && memberOf(value, step);
  return value ? [value] : [];
}
