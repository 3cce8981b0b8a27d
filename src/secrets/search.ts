// Finds any of many strings in one pass over a text, whatever their letter case.
import { isOneWord } from './recognise/values.js';
import { matchAt, type Span } from './spans.js';

/** Shorter secrets occur in ordinary text by chance, so only their whole-value copies are hidden. */
export const MIN_EMBEDDED_LENGTH = 6;

/** A letter stands before this position, and it is not that of an option (`-pWORD`) or an escape (`\nWORD`). */
const FOLLOWS_LETTER = /(?<=[a-z])(?<!\s-[a-z]|\\[nrt]|%[\da-f]{2}|\\u[\da-f]{4})/y;

const LONG_NEEDLE = 1000;
const QUICK_BITS = 0xffff;

export class Search {
  /** For each needle, whether it counts only as a word of its own. */
  private readonly needles = new Map<string, boolean>();
  // A stretch of text is looked up only if it starts and ends like a needle, and is as long.
  private readonly lengthsByStart = new Map<number, Set<number>>();
  /** By the last bits of a hash. It rules out nearly every position sooner than the map could. */
  private readonly mayStart = new Uint8Array(QUICK_BITS + 1);
  private readonly endings = new Set<number>();
  private shortest = Number.POSITIVE_INFINITY;

  /** False for a text that is shorter than every needle, as most names and settings are. */
  fitsIn(text: string): boolean {
    return text.length >= this.shortest;
  }

  add(needle: string): void {
    if (needle.length < MIN_EMBEDDED_LENGTH) return;
    const folded = fold(needle);
    const start = hashAt(folded, 0);
    this.shortest = Math.min(this.shortest, folded.length);
    this.needles.set(folded, isOneWord(needle));
    this.lengthsByStart.set(start, (this.lengthsByStart.get(start) ?? new Set<number>()).add(folded.length));
    this.mayStart[start & QUICK_BITS] = 1;
    this.endings.add(hashAt(folded, folded.length - MIN_EMBEDDED_LENGTH));
  }

  /** In order, and with overlapping finds joined. */
  findIn(original: string): Span[] {
    const spans: Span[] = [];
    if (!this.fitsIn(original)) return spans;
    const text = fold(original);
    let hash = hashAt(text, -1);
    for (let start = 0; start + this.shortest <= text.length; start++) {
      hash = extended(hash, text.charCodeAt(start + MIN_EMBEDDED_LENGTH - 1));
      if (this.mayStart[hash & QUICK_BITS] === 0) continue;
      for (const length of this.lengthsByStart.get(hash) ?? []) {
        const end = start + length;
        const last = spans.at(-1);
        if (last && addsLittle({ start, end }, last, text)) continue;
        if (!this.isNeedle(text, start, end)) continue;
        if (last && start <= last.end) last.end = Math.max(last.end, end);
        else spans.push({ start, end });
      }
    }
    return spans;
  }

  private isNeedle(text: string, start: number, end: number): boolean {
    if (end > text.length || !this.endings.has(hashAt(text, end - MIN_EMBEDDED_LENGTH))) return false;
    const isWord = this.needles.get(text.slice(start, end));
    if (!isWord) return isWord !== undefined;
    // A secret `administrator` is not cut out of `AdministratorAccess`.
    return !matchAt(FOLLOWS_LETTER, text, start) && !/[a-z]/.test(text.charAt(end));
  }
}

/** A long needle that repeats itself would match at every position, at quadratic cost, so it is tried in strides. */
function addsLittle({ start, end }: Span, last: Span, text: string): boolean {
  if (end <= last.end) return true;
  const mayBeRepeat = end - start > LONG_NEEDLE && start > last.start && end < text.length;
  return mayBeRepeat && end - last.end < (end - start) / 100;
}

export function searchFor(needles: Iterable<string>): (text: string) => Span[] {
  const search = new Search();
  for (const needle of needles) search.add(needle);
  return (text) => search.findIn(text);
}

/** Positions must not shift, and lowering the Turkish İ makes it longer. */
function fold(text: string): string {
  return text.replaceAll('\u0130', 'i').toLowerCase();
}

/** A hash has five bits for each of six characters, so adding a character pushes the oldest one out. */
const extended = (hash: number, character: number): number => ((hash << 5) ^ character) & 0x3fffffff;

function hashAt(text: string, start: number): number {
  let hash = 0;
  for (let i = Math.max(start, 0); i < start + MIN_EMBEDDED_LENGTH; i++) hash = extended(hash, text.charCodeAt(i));
  return hash;
}
