export function groupBy<T, K>(items: Iterable<T>, keyOf: (item: T) => K): Map<K, T[]> {
  const groups = new Map<K, T[]>();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return groups;
}

export function unique<T>(items: Iterable<T>): T[] {
  if (Array.isArray(items) && items.length < 2) return items.slice();
  return [...new Set(items)];
}

export function asList<T>(value: T | T[] | null | undefined): T[] {
  if (value === undefined || value === null) return [];
  return Array.isArray(value) ? value : [value];
}

/** Remembers the result for each argument. */
export function memoize<K, V>(compute: (key: K) => V): (key: K) => V {
  const results = new Map<K, V>();
  return (key) => {
    const known = results.get(key);
    if (known !== undefined || results.has(key)) return known as V;
    const result = compute(key);
    results.set(key, result);
    return result;
  };
}

/** Orders by code unit, so that results do not depend on the locale. */
export function byText(a: string, b: string): number {
  if (a === b) return 0;
  return a < b ? -1 : 1;
}

const SHORT_LIST = 12;

/** Sorts in place, by code unit. Most lists are short and nearly in order, and `sort` spends long on setting up. */
export function sortTexts(texts: string[]): string[] {
  if (texts.length > SHORT_LIST) return texts.sort();
  for (let next = 1; next < texts.length; next++) {
    const text = texts[next] as string;
    let place = next;
    for (; place > 0 && (texts[place - 1] as string) > text; place--) texts[place] = texts[place - 1] as string;
    texts[place] = text;
  }
  return texts;
}
