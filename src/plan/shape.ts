// Checks that a value has a shape, and gives it the matching type. A schema library would copy what it checks, and a
// plan can reach 500 MB.
import { type Fields, isFields, isUnset, type Value } from '../value/value.js';

/** Gives the place of the first fault below the value, such as `.change.actions[0]`, or nothing if there is none. */
export type Shape<T> = ((value: Value) => string | undefined) & { checked?: [T] };

export type Checked<S> = S extends Shape<infer T> ? T : never;

type Members = Record<string, Shape<unknown>>;
type OptionalNames<M extends Members> = {
  [Name in keyof M]: undefined extends Checked<M[Name]> ? Name : never;
}[keyof M];

export type ObjectOf<M extends Members> = {
  readonly [Name in Exclude<keyof M, OptionalNames<M>>]: Checked<M[Name]>;
} & { readonly [Name in OptionalNames<M>]?: Checked<M[Name]> };

/** The fault is in the value itself. */
const HERE = '';

export function passing<T>(test: (value: Value) => boolean): Shape<T> {
  return (value) => (test(value) ? undefined : HERE);
}

export const anything: Shape<Value> = () => undefined;
export const text: Shape<string> = (value) => (typeof value === 'string' ? undefined : HERE);
export const flag = passing<boolean>((value) => typeof value === 'boolean');
export const instanceKey = passing<string | number>((key) => typeof key === 'string' || typeof key === 'number');
export const anyObject = passing<Fields>(isFields);

/** Terraform leaves out what is not set, but tools that rewrite a plan put null there. Read both with `?.` and `??`. */
export function optional<T>(shape: Shape<T>): Shape<T | undefined> {
  return (value) => (isUnset(value) ? undefined : shape(value));
}

/** Members that are not named may hold anything. */
export function object<M extends Members>(members: M): Shape<ObjectOf<M>> {
  const checks = Object.entries(members)
    .map(([name, shape]) => ({ name, shape }))
    .filter(({ shape }) => shape !== anything);
  return (value) => {
    if (!isFields(value)) return HERE;
    for (const { name, shape } of checks) {
      const fault = shape(value[name]);
      if (fault !== undefined) return `.${name}${fault}`;
    }
    return undefined;
  };
}

export function listOf<T>(shape: Shape<T>): Shape<T[]> {
  return (value) => {
    if (!Array.isArray(value)) return HERE;
    for (let index = 0; index < value.length; index++) {
      const fault = shape(value[index]);
      if (fault !== undefined) return `[${index}]${fault}`;
    }
    return undefined;
  };
}

/** A map's keys are the user's text, so the place of a fault does not name them. */
export function mapOf<T>(shape: Shape<T>): Shape<Readonly<Record<string, T>>> {
  return (value) => {
    if (!isFields(value)) return HERE;
    for (const key in value) {
      const fault = shape(value[key]);
      if (fault !== undefined) return `.*${fault}`;
    }
    return undefined;
  };
}

/** For input whose faults all get the same answer. */
export function checked<T>(shape: Shape<T>, value: Value): T {
  const fault = shape(value);
  if (fault !== undefined) throw new Error(`The value is not as expected at "${fault}".`);
  return value as T;
}
