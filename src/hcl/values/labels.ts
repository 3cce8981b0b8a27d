/** Something true of a value and of all that is computed from it. The caller makes its own; they are compared by identity. */
export type Label = object | symbol;
export type Labels = ReadonlySet<Label>;

export const SENSITIVE: Label = Symbol('sensitive');

/** On JSON text with holes: an array in it has the members shown, but perhaps in another order or without repeats. */
export const UNORDERED: Label = Symbol('unordered');

/** Terraform did not know the value when it planned, even if we do. The caller puts it on what it finds unknown. */
export const LATE: Label = Symbol('late');

export const NO_LABELS: Labels = new Set();
export const ONLY_SENSITIVE: Labels = new Set([SENSITIVE]);

/** Gives one of the sets itself if that holds all the others, so that passing labels on copies nothing. */
export function union<T>(sets: Iterable<ReadonlySet<T>>): ReadonlySet<T> {
  const distinct = [...new Set(sets)];
  const largest = distinct.reduce((a, b) => (b.size > a.size ? b : a), NO_LABELS as ReadonlySet<T>);
  let grown: Set<T> | undefined;
  for (const set of distinct) {
    if (set === largest) continue;
    for (const member of set) {
      if (largest.has(member)) continue;
      grown ??= new Set(largest);
      grown.add(member);
    }
  }
  return grown ?? largest;
}

export function withLabels<T extends { labels: Labels }>(value: T, ...added: Labels[]): T {
  const labels = union([value.labels, ...added]);
  return labels.size === value.labels.size ? value : { ...value, labels };
}

/** The labels on the values themselves, without those of their elements. */
export function ownLabels(values: readonly { labels: Labels }[]): Labels {
  return union(values.map((value) => value.labels));
}
