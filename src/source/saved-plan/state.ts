// The state files inside a saved plan.
import { addressOf } from '../../plan/address.js';
import type { StateResource } from '../../plan/plan.js';
import { anyObject, checked, instanceKey, listOf, object, optional, passing, text } from '../../plan/shape.js';
import { outlineJson, parseSpan } from '../../value/json-outline.js';
import { at, isContainer, isFields, type Value } from '../../value/value.js';

/** It starts with the name of an attribute. */
const sensitivePath = passing<[{ value: string }]>(
  (path) => at(path, [0, 'type']) === 'get_attr' && typeof at(path, [0, 'value']) === 'string',
);

const instance = object({
  index_key: optional(instanceKey),
  deposed: optional(text),
  attributes: anyObject,
  sensitive_attributes: optional(listOf(sensitivePath)),
});

const state = object({
  version: passing<4>((version) => version === 4),
  resources: listOf(
    object({ module: optional(text), mode: text, type: text, name: text, instances: listOf(instance) }),
  ),
});

/** The current objects of a state file. An attribute with anything sensitive in it is marked as a whole. */
export function readState(json: string): StateResource[] {
  const outline = outlineJson(json, 0);
  if (typeof outline === 'string') throw new Error('The state is damaged.');
  const { resources } = checked(state, parseSpan(json, outline, outline));
  return resources.flatMap(({ module = '', mode, type, name, instances }) =>
    instances
      .filter(({ deposed }) => !deposed)
      .map(({ index_key: index, attributes, sensitive_attributes: sensitivePaths = [] }) => {
        const resource = { module, mode, type, name, index };
        const marks = Object.fromEntries(sensitivePaths.map(([first]) => [first.value, true]));
        return { ...resource, address: addressOf(resource), values: attributes, marks, isDeposed: false };
      }),
  );
}

/**
 * State wraps an attribute of no fixed type as `{ value, type }`. Without the provider's schema, that cannot be told
 * from an object that has just these two keys.
 */
export function holdsTypedValue(value: Value): boolean {
  if (!isContainer(value)) return false;
  const isWrapper = (member: Value): boolean => isFields(member) && Object.keys(member).sort().join() === 'type,value';
  const members = Object.values(value);
  return (isFields(value) && members.some(isWrapper)) || members.some(holdsTypedValue);
}
