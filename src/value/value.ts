/** A value that is known only after apply. It equals nothing, not even itself. */
export const UNKNOWN: symbol = Symbol('unknown');

/** How an unknown value is printed, and how a config or a rule's example spells one. */
export const UNKNOWN_TEXT = '(known after apply)';
/** A hole in a value that was worked out begins like this, and may go on to say what it waits for. */
export const UNKNOWN_START = UNKNOWN_TEXT.slice(0, -1);

/** A JSON value from a plan. `undefined` is an absent key, which is not the same as `null`. */
export type Value = undefined | null | boolean | number | string | symbol | Value[] | Fields;
export interface Fields {
  [key: string]: Value;
}
export type Path = (string | number)[];
export interface Pair {
  before: Value;
  after: Value;
}

/** A number that a double would round or respell is held as `{ [NUMERAL]: digits }`. */
export const NUMERAL = '\u0000numeral';

export function digitsOf(value: Value): string | undefined {
  if (typeof value === 'number') return String(value);
  const digits = typeof value === 'object' && value !== null ? (value as Fields)[NUMERAL] : undefined;
  return typeof digits === 'string' ? digits : undefined;
}

export function isFields(value: unknown): value is Fields {
  return (
    typeof value === 'object' && value !== null && !Array.isArray(value) && (value as Fields)[NUMERAL] === undefined
  );
}

export function isContainer(value: Value): value is Fields | Value[] {
  return Array.isArray(value) || isFields(value);
}

/** A string, number or boolean as text. */
export function textOf(value: Value): string | undefined {
  return typeof value === 'string' || typeof value === 'boolean' ? String(value) : digitsOf(value);
}

/** Own members only: a map key may be `constructor` or `__proto__`. */
export function child(value: Value, step: string | number): Value {
  if (typeof value !== 'object' || value === null) return undefined;
  if (Array.isArray(value)) return typeof step === 'number' ? value[step] : undefined;
  return Object.hasOwn(value, step) && step !== NUMERAL ? value[step] : undefined;
}

export function at(value: Value, path: Path): Value {
  return path.reduce<Value>(child, value);
}

export function isUnset(value: Value): value is null | undefined {
  return value === null || value === undefined;
}

export function isEmpty(value: Value): boolean {
  if (Array.isArray(value)) return value.length === 0;
  return isFields(value) ? Object.keys(value).length === 0 : isUnset(value) || value === '';
}

/** Empty, or the value that a Go provider stores for an unset number or boolean. */
export function isZero(value: Value): boolean {
  return value === 0 || value === false || isEmpty(value);
}

/** Whether any value inside it is more than empty or zero. */
export function holdsSomething(value: Value): boolean {
  return isContainer(value) ? Object.values(value).some(holdsSomething) : !isZero(value);
}

export function holdsUnknown(value: Value): boolean {
  if (typeof value !== 'object' || value === null) return value === UNKNOWN;
  if (Array.isArray(value)) return value.some(holdsUnknown);
  for (const key in value) if (holdsUnknown(value[key])) return true;
  return false;
}

export function equal(a: Value, b: Value): boolean {
  if (typeof a !== 'object' || typeof b !== 'object' || a === null || b === null) return a === b && a !== UNKNOWN;
  if (Array.isArray(a) || Array.isArray(b)) {
    if (!Array.isArray(a) || !Array.isArray(b) || a.length !== b.length) return false;
    for (let i = 0; i < a.length; i++) if (!equal(a[i], b[i])) return false;
    return true;
  }
  let surplus = 0;
  for (const key in a) {
    if (!Object.hasOwn(b, key) || !equal(a[key], b[key])) return false;
    surplus++;
  }
  for (const _key in b) surplus--;
  return surplus === 0;
}

/** One text for one value, whatever the order of its keys. For sorting, matching and hashing. */
export function keyOf(value: Value): string {
  if (typeof value === 'string') return `${value.length}"${value}`;
  if (value === undefined) return '-';
  if (value === UNKNOWN) return '?';
  if (typeof value !== 'object' || value === null) return String(value);
  let text = '';
  if (Array.isArray(value)) {
    for (const item of value) text += `${keyOf(item)},`;
    return `[${text}]`;
  }
  if (!isFields(value)) return `#${keyOf(digitsOf(value))}`;
  for (const key of Object.keys(value).sort()) text += `${key.length}"${key}:${keyOf(value[key])},`;
  return `{${text}}`;
}

/** Maps each member, and leaves out those that become absent. */
export function mapFields(fields: Fields, change: (value: Value, key: string) => Value): Fields {
  const mapped: Fields = {};
  for (const key in fields) {
    const value = change(fields[key], key);
    if (value !== undefined) setField(mapped, key, value);
  }
  return mapped;
}

/** A map key may be `__proto__`, and assigning that one would set the prototype. */
export function setField(fields: Fields, key: string, value: Value): void {
  if (key !== '__proto__') fields[key] = value;
  else Object.defineProperty(fields, key, { value, enumerable: true, writable: true, configurable: true });
}

export function withoutZeros(fields: Fields): Fields {
  return mapFields(fields, (value) => (isZero(value) ? undefined : value));
}

export function startsWith(path: Path, prefix: Path): boolean {
  return prefix.length <= path.length && prefix.every((step, index) => step === path[index]);
}
