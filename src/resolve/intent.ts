// What the configuration says about a resource that has drifted.
import { toPlanValue } from '../hcl/index.js';
import type { Change, Plan } from '../plan/plan.js';
import { memoize } from '../value/collections.js';
import { child, type Fields, isFields, mapFields, startsWith, UNKNOWN, type Value } from '../value/value.js';
import type { Arguments } from './arguments.js';
import type { Intent } from './expectation.js';
import { ignoredPaths } from './ignored.js';

export function intentOf(change: Change, args: Arguments, { configuration, listsEveryInstance }: Plan): Intent {
  const declaration = args.declarationOf(change);
  const ignored = ignoredPaths(declaration);
  const block = configuration.blockOf(change);
  const isBlockGone = configuration.moduleAt('') !== undefined && block === undefined;
  const isInstance = change.address.includes('[');
  return {
    argument: memoize((attribute: string): Value => {
      if (!declaration) return constantOf(child(block?.expressions, attribute));
      const written = args.written(change, attribute);
      return written && toPlanValue(written.value).value;
    }),
    ignores: (path) => ignored.some((prefix) => startsWith(path, prefix)),
    isRemovedUnlessPlanned: isBlockGone || (isInstance && listsEveryInstance),
  };
}

/** The plan records a constant, and each static block with the constants in it. */
function constantOf(recorded: Value): Value {
  if (Array.isArray(recorded)) return recorded.map((block) => mapFields(block as Fields, constantOf));
  if (!isFields(recorded)) return undefined;
  return 'constant_value' in recorded ? recorded.constant_value : UNKNOWN;
}
