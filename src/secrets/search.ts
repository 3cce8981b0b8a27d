import type { Span } from '../value/json-outline.js';

/** Shorter secrets occur in ordinary text by chance, so only their whole-value copies are hidden. */
export const MIN_EMBEDDED_LENGTH = 6;

/** Positions must not shift, and lowering a few letters outside ASCII makes them longer. */
function fold(text: string): string {
  const lower = text.toLowerCase();
  return lower.length === text.length ? lower : text.replace(/[^\u0130]+/g, (run) => run.toLowerCase());
}

function prefixHash(text: string, start: number): number {
  let hash = 0;
  for (let i = start; i < start + MIN_EMBEDDED_LENGTH; i++)
    hash = (Math.imul(hash, 31) + text.charCodeAt(i)) & 0x3fffffff;
  return hash;
}

/** In order, and with overlapping ones joined. */
export function joinSpans(spans: Span[]): Span[] {
  const joined: Span[] = [];
  for (const { start, end } of spans.toSorted((a, b) => a.start - b.start)) {
    const last = joined.at(-1);
    if (last && start <= last.end) last.end = Math.max(last.end, end);
    else joined.push({ start, end });
  }
  return joined;
}

/** Finds any of many strings in one pass, whatever their letter case. Overlapping finds are joined. */
export function searchFor(needles: Iterable<string>): (text: string) => Span[] {
  const folded = new Set<string>();
  const lengthsByPrefix = new Map<number, Set<number>>();
  for (const needle of needles) {
    if (needle.length < MIN_EMBEDDED_LENGTH) continue;
    const text = fold(needle);
    const hash = prefixHash(text, 0);
    folded.add(text);
    lengthsByPrefix.set(hash, (lengthsByPrefix.get(hash) ?? new Set<number>()).add(text.length));
  }
  return (original) => {
    const spans: Span[] = [];
    if (folded.size === 0 || original.length < MIN_EMBEDDED_LENGTH) return spans;
    const text = fold(original);
    for (let start = 0; start + MIN_EMBEDDED_LENGTH <= text.length; start++) {
      const lengths = lengthsByPrefix.get(prefixHash(text, start));
      if (!lengths) continue;
      for (const length of lengths) {
        const end = start + length;
        if (end > text.length || !folded.has(text.slice(start, end))) continue;
        const last = spans.at(-1);
        if (last && start <= last.end) last.end = Math.max(last.end, end);
        else spans.push({ start, end });
      }
    }
    return spans;
  };
}
