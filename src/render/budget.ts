// How much each part of the comment may hold. Nothing is cut anywhere else, so the comment can say what is missing.
import { counted } from '../value/words.js';
import type { DiffLine } from './document.js';

/** Each limit, with the words for what is missing when it bites. */
const LOSSES = {
  setAside: 'the list of what was set aside',
  noiseRules: 'reasons for noise',
  addresses: 'addresses that share a change',
  folded: 'folded values',
  width: 'the ends of long lines',
  lines: 'the ends of long changes',
  values: 'the values of some changes',
  entries: 'some entries',
  riskCrowds: 'addresses that share a risky change',
  destroys: 'some destroyed resources',
  riskLines: 'the ends of long risky changes',
  riskValues: 'the values of some risks',
  risks: 'some data loss or risks',
};

export type Limit = keyof typeof LOSSES;
export type Limits = Record<Limit, number>;

const ALL_LIMITS = Object.keys(LOSSES) as Limit[];
const allAt = (most: number): Limits => Object.fromEntries(ALL_LIMITS.map((limit) => [limit, most])) as Limits;

export const UNLIMITED = allAt(Number.POSITIVE_INFINITY);
/** The limits on length never reach zero: whatever is shown at all gets enough room to be read. */
export const BAREST: Limits = { ...allAt(0), lines: 12, riskLines: 12, width: 300 };

/** Lists of names and warnings keep this many, however little room there is. */
const FEWEST_NAMES = 3;

/** The limits of one attempt at a comment, and a record of those that cut something. */
export class Budget {
  constructor(
    readonly limits: Limits,
    readonly exceeded = new Set<Limit>(),
    /** The most that was asked of each limit. */
    readonly wanted = allAt(0),
  ) {}

  /** For a limit that cut nothing, so that the record still holds. */
  raised(limit: Limit, most: number): Budget {
    return new Budget({ ...this.limits, [limit]: most }, this.exceeded);
  }

  /** How many of `count` things there is room for. */
  allow(limit: Limit, count: number, atLeast = 0): number {
    const most = Math.max(this.limits[limit], atLeast);
    if (count > most) this.exceeded.add(limit);
    this.wanted[limit] = Math.max(this.wanted[limit], count);
    return Math.min(count, most);
  }

  take<T>(limit: Limit, items: T[]): T[] {
    return items.slice(0, this.allow(limit, items.length));
  }

  /** How many of these names or sentences there is room for. */
  names(items: unknown[]): number {
    return this.allow('entries', items.length, FEWEST_NAMES);
  }

  /** The first `count` lines of a body, and a line that says how many are left. */
  cut(lines: DiffLine[], count: number): DiffLine[] {
    const first = lines.slice(0, count);
    const kept = first.some(({ length }) => length > this.limits.width)
      ? first.map((line) => this.narrow(line))
      : first;
    return count < lines.length ? [...kept, `#   … ${counted(lines.length - count, 'more line')}`] : kept;
  }

  narrow(text: string): string {
    const width = this.allow('width', text.length);
    return width < text.length ? `${text.slice(0, width)}… (cut)` : text;
  }

  losses(): string[] {
    return ALL_LIMITS.filter((limit) => this.exceeded.has(limit)).map((limit) => LOSSES[limit]);
  }
}
