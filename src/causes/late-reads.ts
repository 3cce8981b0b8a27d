import type { Configuration } from '../plan/configuration.js';
import type { Change } from '../plan/plan.js';

/** Why a data source is read only during apply, and how to stop that. */
export function whyReadLate(read: Change, configuration: Configuration): string {
  const waits = (holder: string): string =>
    `${holder} has a \`depends_on\` on something that changes. Remove it, and refer to the values that are needed instead.`;
  if (configuration.blockOf(read)?.depends_on?.length) return waits('It');
  for (let call = configuration.moduleAt(read.module)?.call; call; call = call.parent.call) {
    if (call.config.depends_on?.length) return waits(`\`module.${call.name}\``);
  }
  if (read.reason === 'read_because_config_unknown')
    return 'One of its inputs is unknown. Build that input from values that are known when planning.';
  if (read.reason === 'read_because_check_nested')
    return 'It belongs to a `check` block, which reads it again on every apply.';
  return 'It refers to a resource that changes. Pass that value through a local, or apply that change first.';
}
