// Walking and editing JSON values.

export const isContainer = (value) => typeof value === 'object' && value !== null;

/** Every value below `value`, with its path. `open` may turn a leaf into a container. */
export function nodesOf(value, open = (leaf) => leaf, path = []) {
  const container = open(value);
  if (!isContainer(container)) return [];
  return Object.entries(container).flatMap(([key, member]) => {
    const below = [...path, Array.isArray(container) ? Number(key) : key];
    return [{ path: below, value: open(member) }, ...nodesOf(member, open, below)];
  });
}

/** A copy in which `edit` has changed what stands at `path`. The path may lead into a JSON string. */
export function edited(value, [step, ...rest], edit) {
  if (step === undefined) return edit(value);
  if (typeof value === 'string') return JSON.stringify(edited(JSON.parse(value), [step, ...rest], edit));
  const member = edited(value[step], rest, edit);
  return Array.isArray(value) ? value.with(step, member) : { ...value, [step]: member };
}
