import { memoize } from '../../value/collections.js';
import type { Value } from '../../value/value.js';
import { type Reading, readingsOf, withoutPadding } from '../escapes.js';
import { scalarText } from '../recognise/values.js';
import { MIN_EMBEDDED_LENGTH, Search } from '../search.js';
import { joinSpans, type Span } from '../spans.js';

/** A longer secret is found in base64 by decoding the text, and otherwise by its parts. */
const MAX_ENCODED_LENGTH = 1000;
/** From this length, a secret may be wrapped over several lines. */
const MIN_WRAPPED_LENGTH = 60;

/** Secrets whose copies are hidden everywhere, however they are escaped, indented or encoded. */
export class SecretSet {
  private readonly values = new Set<string>();
  private readonly exact = new Search();
  private readonly unpadded = new Search();
  /** Secrets are indexed at the first search, which a plan without changes never needs. */
  private readonly unindexed: string[] = [];
  private searchOnce = (text: string): Span[] => this.search(text);

  // A stand-in replaces a secret or is replaced by one, but is too ordinary to be hidden everywhere.
  private readonly standInKeys = new Map<Value, Set<unknown>>();
  private readonly standInParts = new Map<string, Span[]>();

  get size(): number {
    return this.values.size;
  }

  get holdsStandIns(): boolean {
    return this.standInKeys.size + this.standInParts.size > 0;
  }

  add(secret: string): void {
    if (secret === '' || this.values.has(secret)) return;
    this.values.add(secret);
    this.unindexed.push(secret);
  }

  /** Hides a whole value, but only under this key. */
  addStandIn(key: unknown, value: Value): void {
    this.standInKeys.set(value, (this.standInKeys.get(value) ?? new Set()).add(key));
  }

  /** Hides a part of this one text. */
  addStandInPart(text: string, part: Span): void {
    if (!this.standInParts.has(text)) this.standInParts.set(text, []);
    this.standInParts.get(text)?.push(part);
  }

  has(value: Value): boolean {
    const text = scalarText(value);
    return text !== undefined && this.values.has(text);
  }

  hasStandIn(key: unknown, value: Value): boolean {
    return this.standInKeys.get(value)?.has(key) === true;
  }

  standInsIn(text: string): Span[] {
    return this.standInParts.get(text) ?? [];
  }

  /** In order, and without overlaps. */
  copiesIn(text: string): Span[] {
    if (this.unindexed.length > 0) this.indexNewSecrets();
    // Taking escapes or padding out of a text only makes it shorter.
    return this.exact.fitsIn(text) || this.unpadded.fitsIn(text) ? this.searchOnce(text) : [];
  }

  private search(text: string): Span[] {
    const spans: Span[] = [];
    const addFinds = (search: Search, reading: Reading): void => {
      for (const span of search.findIn(reading.text)) spans.push(reading.toOriginal(span));
    };
    for (const reading of readingsOf(text)) {
      addFinds(this.exact, reading);
      if (this.unpadded.fitsIn(reading.text)) addFinds(this.unpadded, withoutPadding(reading));
    }
    return spans.length > 1 ? joinSpans(spans) : spans;
  }

  /** What earlier searches found no longer holds. */
  private indexNewSecrets(): void {
    for (const secret of this.unindexed.splice(0)) this.index(secret);
    this.searchOnce = memoize((text: string) => this.search(text));
  }

  private index(secret: string): void {
    if (secret.length < MIN_EMBEDDED_LENGTH) return;
    if (secret !== secret.trim()) this.exact.add(secret);
    // A secret may itself hold something that reads as an escape, so it is read in the same ways as the text.
    for (const reading of readingsOf(secret.trim())) {
      this.exact.add(reading.text);
      const bare = withoutPadding(reading).text;
      if (bare !== reading.text || bare.length >= MIN_WRAPPED_LENGTH) this.unpadded.add(bare);
    }
    if (secret.length > MAX_ENCODED_LENGTH) return;
    const bytes = Buffer.from(secret);
    const encoded = (['base64', 'base64url', 'hex'] as const).map((name) => bytes.toString(name).replaceAll('=', ''));
    for (const spelling of new Set(encoded)) this.exact.add(spelling);
  }
}
