import { blockName, type Configuration, type ModuleInstance } from '../plan/configuration.js';
import type { Change } from '../plan/plan.js';
import { holdsUnknown } from '../value/value.js';

type Key = string | number | undefined;

/** The entries that hold an unknown value, found the way a reference names them. */
export interface Instances {
  ofBlock(module: ModuleInstance, block: string): Map<Key, Change>;
  /** The keys of a module call's instances that hold such an entry. */
  keysOfCall(module: ModuleInstance, call: string): Key[];
}

export function indexInstances(changes: Change[], configuration: Configuration): Instances {
  const blocks = new Map<string, Map<Key, Change>>();
  const calls = new Map<string, Set<Key>>();
  for (const change of changes) {
    const module = change.deposed || !holdsUnknown(change.after) ? undefined : configuration.moduleAt(change.module);
    if (!module) continue;
    const block = `${module.id} ${blockName(change)}`;
    blocks.set(block, (blocks.get(block) ?? new Map()).set(change.index, change));
    for (let call = module.call; call; call = call.parent.call) {
      const name = `${call.parent.id} ${call.name}`;
      calls.set(name, (calls.get(name) ?? new Set<Key>()).add(call.key));
    }
  }
  return {
    ofBlock: (module, block) => blocks.get(`${module.id} ${block}`) ?? new Map(),
    keysOfCall: (module, call) => [...(calls.get(`${module.id} ${call}`) ?? [])],
  };
}
