import type { Configuration } from '../plan/configuration.js';
import type { Change } from '../plan/plan.js';

/** Why a data source is read only during apply, and how to stop that. */
export function whyReadLate(read: Change, configuration: Configuration): string {
  const waits = (holder: string): string =>
    `The \`depends_on\` of ${holder} points at something that changes. Remove it, and refer to the values that are needed instead.`;
  if (configuration.blockOf(read)?.depends_on?.length) return waits('the data source');
  for (let call = configuration.moduleAt(read.module)?.call; call; call = call.parent.call) {
    if (call.config.depends_on?.length) return waits(`\`module.${call.name}\``);
  }
  if (read.reason === 'read_because_config_unknown')
    return 'An input is unknown. Build that input from values that are known when planning.';
  if (read.reason === 'read_because_check_nested') return 'A `check` block reads its data source again on every apply.';
  return 'An input refers to a resource that changes. Pass that value through a local, or apply that change first.';
}
