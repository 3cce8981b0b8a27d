// What tells one block of a list from the others.
import { asList, unique } from '../../value/collections.js';
import { child, isFields, isUnset, keyOf, textOf, type Value } from '../../value/value.js';

/** Fields that name a block on any provider. */
const NAME_FIELDS = ['Sid', 'name', 'Name', 'key', 'Key'];

/** Fields that may identify a block that has no name, the likeliest first. */
const IDENTIFIERS = [/^(path_pattern|path|host)$/, /(_name|Name)$/, /^(id|identifier)$/, /(_key|Key|_id|Id)$/];

export function textAt(block: Value, field: string): string | undefined {
  return textOf(child(block, field)) || undefined;
}

/** The block's own name, such as a statement's Sid. */
export function ownName(block: Value): string | undefined {
  return NAME_FIELDS.map((field) => textAt(block, field)).find(Boolean);
}

/** The field that identifies the blocks of these lists: some have it, and no two in one list share its value. */
export function identifyingField(lists: Value[][]): string | undefined {
  if (!lists.every((list) => list.some(isFields))) return undefined;
  const fields = unique(lists.flatMap(([first]) => (isFields(first) ? Object.keys(first) : []))).sort();
  const identifiers = IDENTIFIERS.flatMap((pattern) => fields.filter((field) => pattern.test(field)));
  return [...NAME_FIELDS, ...identifiers].find((field) =>
    lists.every((list) => {
      const names = list.map((block) => textAt(block, field)).filter(Boolean);
      return names.length > 0 && unique(names).length === names.length;
    }),
  );
}

/** One text for the values of the fields that a rule keys a list by. Absent when the block has none of them. */
export function keyedIdentity(block: Value, keyFields: string[]): string | undefined {
  const values = keyFields.map((field) => child(block, field));
  return values.every(isUnset) ? undefined : keyOf(values.map((value) => value ?? ''));
}

/** What a reviewer would call the block. With `needsName`, one that has no name goes by its first two strings. */
export function nameOf(block: Value, keyFields: string[] = [], needsName = false): string[] {
  if (!isFields(block)) return [];
  const name = keyFields.length > 0 ? keyFields.flatMap((field) => textAt(block, field) ?? []) : asList(ownName(block));
  if (name.length > 0 || !needsName) return name;
  return Object.keys(block)
    .sort()
    .map((field) => asList(block[field])[0])
    .filter((first): first is string => typeof first === 'string' && first !== '')
    .slice(0, 2)
    .sort((a, b) => a.length - b.length);
}
