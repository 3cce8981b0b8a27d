import type { StateResource } from './plan.js';
import type { RawPlan, RawStateModule } from './raw.js';

export function stateModules(raw: RawPlan): RawStateModule[] {
  const root = raw.prior_state?.values?.root_module;
  const modules = root ? [root] : [];
  for (const module of modules) for (const inner of module.child_modules ?? []) modules.push(inner);
  return modules;
}

/** The objects in the refreshed state, data sources included; all of them, or those of one type. */
export function stateResources(raw: RawPlan, type?: string): StateResource[] {
  return stateModules(raw).flatMap((module) =>
    (module.resources ?? [])
      .filter((resource) => type === undefined || resource.type === type)
      .map((resource) => ({
        address: resource.address,
        module: module.address ?? '',
        mode: resource.mode ?? 'managed',
        type: resource.type,
        name: resource.name ?? '',
        index: resource.index,
        values: resource.values,
        marks: resource.sensitive_values,
        isDeposed: Boolean(resource.deposed_key),
      })),
  );
}
