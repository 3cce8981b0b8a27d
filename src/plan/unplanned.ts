import { child, isEmpty } from '../value/value.js';
import { blockName, type Configuration, childModule, type ModuleInstance } from './configuration.js';
import type { ConfigBlock, RawPlan, RawResourceChange } from './raw.js';

export interface UnplannedBlock {
  module: ModuleInstance;
  /** `TYPE.NAME` */
  name: string;
}

/**
 * The resources that the configuration seems to ask for, and that the plan never mentions. The plan records neither
 * OpenTofu's `enabled` nor a `for_each` such as `toset([])`, so only the source can tell whether one was skipped.
 */
export function unplannedBlocks(raw: RawPlan, configuration: Configuration): UnplannedBlock[] {
  // Only the modules in which something is kept are searched. So a destroy plan, which keeps nothing, skips nothing.
  const modules = new Map<string, ModuleInstance>();
  const planned = new Set<string>();
  for (const { module_address: address, type, name } of (raw.resource_changes ?? []).filter(keepsObject)) {
    let module = configuration.moduleAt(address ?? '');
    planned.add(`${module?.id} ${type}.${name}`);
    for (; module; module = module.call?.parent) {
      modules.set(module.id, module);
      if (module.call) planned.add(`${module.call.parent.id} module.${module.call.name}`);
    }
  }

  function unplannedIn(module: ModuleInstance): UnplannedBlock[] {
    const isSkipped = (name: string, block: ConfigBlock): boolean =>
      hasInstances(block) && !planned.has(`${module.id} ${name}`);
    const own = (module.config.resources ?? [])
      .filter((resource) => resource.mode === 'managed' && isSkipped(blockName(resource), resource))
      .map((resource) => ({ module, name: blockName(resource) }));
    const inSkippedCalls = Object.entries(module.config.module_calls ?? {})
      .filter(([name, call]) => isSkipped(`module.${name}`, call))
      .flatMap(([name]) => childModule(module, name) ?? [])
      .flatMap(unplannedIn);
    return [...own, ...inSkippedCalls];
  }
  return [...modules.values()].flatMap(unplannedIn);
}

/** Whether the entry is that of a managed object which is there after the apply. */
export function keepsObject({ mode, change }: RawResourceChange): boolean {
  return mode !== 'data' && !isRemoval(change.actions);
}

function isRemoval(actions: string[]): boolean {
  return actions.length === 1 && (actions[0] === 'delete' || actions[0] === 'forget');
}

/** Only a constant says for certain that a `count` or `for_each` is not empty. */
function hasInstances({ count_expression: count, for_each_expression: forEach }: ConfigBlock): boolean {
  if (count) return Number(child(count, 'constant_value')) > 0;
  return !forEach || !isEmpty(child(forEach, 'constant_value'));
}
