import { equal, isUnset } from '../value/value.js';
import { withUnknowns } from './masks.js';
import type { Change } from './plan.js';
import type { RawChange, RawResourceChange } from './raw.js';

const KNOWN_FIELDS = new Set([
  ...['address', 'previous_address', 'module_address', 'mode', 'type', 'name', 'index', 'index_unknown'],
  ...['provider_name', 'deposed', 'change', 'action_reason'],
  ...['actions', 'before', 'after', 'after_unknown', 'before_sensitive', 'after_sensitive', 'replace_paths'],
  ...['importing', 'generated_config', 'before_identity', 'after_identity'],
]);

export function isPlainNoOp({ change, previous_address, address }: RawResourceChange): boolean {
  const isMoved = !isUnset(previous_address) && previous_address !== address;
  return change.actions.length === 1 && change.actions[0] === 'no-op' && !isMoved && !change.importing;
}

export function readChange(raw: RawResourceChange): Change {
  const { change } = raw;
  return {
    address: raw.address,
    module: raw.module_address ?? '',
    mode: raw.mode ?? 'managed',
    type: raw.type,
    name: raw.name ?? '',
    index: raw.index,
    action: actionOf(change),
    createsFirst: change.actions[0] === 'create',
    reason: raw.action_reason ?? undefined,
    deposed: raw.deposed ?? undefined,
    previousAddress: raw.previous_address === raw.address ? undefined : (raw.previous_address ?? undefined),
    importing: change.importing ?? undefined,
    replacePaths: change.replace_paths ?? [],
    before: change.before ?? null,
    after: withUnknowns(change.after ?? null, change.after_unknown),
    beforeMarks: change.before_sensitive,
    afterMarks: change.after_sensitive,
    isUnfamiliar: hasUnknownField(raw) || hasUnknownField(change) || changesIdentity(change),
  };
}

export function readOutput(name: string, raw: RawChange): Change {
  const change = {
    actions: raw.actions,
    before: { value: raw.before ?? null },
    after: { value: raw.after ?? null },
    after_unknown: { value: raw.after_unknown },
    before_sensitive: { value: raw.before_sensitive },
    after_sensitive: { value: raw.after_sensitive },
  };
  return readChange({ address: `output.${name}`, mode: 'output', type: 'output', name, change });
}

function actionOf({ actions, importing }: RawChange): string {
  const words = actions.join(', ');
  if (words === 'delete, create' || words === 'create, delete') return 'replace';
  if (words === 'no-op') return importing ? 'import' : 'move';
  return words;
}

function hasUnknownField(object: object): boolean {
  return Object.keys(object).some((field) => !KNOWN_FIELDS.has(field));
}

function changesIdentity({ actions, before_identity: before, after_identity: after }: RawChange): boolean {
  return actions[0] === 'update' && !isUnset(before) && !isUnset(after) && !equal(before, after);
}
