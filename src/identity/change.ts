// What makes two changes the same one, in two plans that were made at different times. These are real values.
import type { Difference } from '../diff/difference.js';
import type { Change } from '../plan/plan.js';
import { at, isEmpty, isFields, keyOf, type Path, type Value } from '../value/value.js';

/**
 * Where providers say which object a resource is. The list is fixed because much else in a resource moves by itself
 * between a review and an apply: sizes, timestamps, versions, and names such as `latest_revision_name`.
 */
const OWN_NAMES = ['id', 'arn', 'self_link', 'name', 'identifier', 'bucket', 'table_name', 'filename'];
const SURROUNDINGS = ['account_id', 'project', 'resource_group_name', 'region', 'location', 'namespace'];
const KUBERNETES_METADATA: Path[] = [
  ['metadata', 0],
  ['manifest', 'metadata'],
];

const NAMING_PATHS: Path[] = [
  ...OWN_NAMES.map((attribute) => [attribute]),
  ...KUBERNETES_METADATA.map((metadata) => [...metadata, 'name']),
];
const PLACING_PATHS: Path[] = [
  ...SURROUNDINGS.map((attribute) => [attribute]),
  ...KUBERNETES_METADATA.map((metadata) => [...metadata, 'namespace']),
];

/** What is done at the address. */
export function operationOf({ deposed, action, createsFirst }: Change): Value {
  return [deposed, action, createsFirst];
}

/**
 * The places in `change.before` that say which object is changed. An address does not: `table[1]` may be a scratch
 * table in one plan and the customers in the next. An object that is deleted and has no name stands for itself whole.
 */
export function objectPathsOf({ before, action, mode }: Change): Path[] {
  if (!isFields(before) || mode === 'output') return [];
  const isSet = (path: Path): boolean => !isEmpty(at(before, path));
  const names = NAMING_PATHS.filter(isSet);
  if (names.length === 0 && action === 'delete') return Object.keys(before).map((attribute) => [attribute]);
  return [...names, ...PLACING_PATHS.filter(isSet)];
}

/** Equal for two differences that have the same place and the same values on both sides. */
function identityOfDifference({ path, place, mark }: Difference): string {
  return keyOf([path, place.before, place.after, mark]);
}

/** Equal for two changes that do the same to the same object. The caller chooses the differences that count. */
export function identityOfChange(change: Change, differences: Difference[]): string {
  const { address, previousAddress, importing, before } = change;
  const object = objectPathsOf(change).map((path) => keyOf([path, at(before, path)]));
  const edits = differences.map(identityOfDifference).sort();
  return keyOf([address, previousAddress, importing, operationOf(change), object.sort(), edits]);
}
