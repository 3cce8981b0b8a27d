// Puts all the evidence together, to say which values and which parts of a text are secret.
import { memoize } from '../value/collections.js';
import type { Value } from '../value/value.js';
import { base64RunsIn, decodeBase64, isGzipped, isReadable, mayBeBase64 } from './base64.js';
import type { KnownSecrets } from './copies/known-secrets.js';
import type { SecretSet } from './copies/secret-set.js';
import { isCredential, type Naming } from './naming.js';
import { scalarText } from './recognise/values.js';
import { partOf, type Span, wholeOf } from './spans.js';

/** It remembers its answers, so a new one is needed once more secrets are known. */
export class SecretFinder {
  private readonly sets: SecretSet[];
  private readonly setsWithStandIns: SecretSet[];

  /** Without guesses, only what is marked or declared counts, and its copies. */
  constructor(
    private readonly known: KnownSecrets,
    private readonly evidence: 'with guesses' | 'without guesses',
  ) {
    this.sets = evidence === 'with guesses' ? [known.certain, known.guessed] : [known.certain];
    this.setsWithStandIns = this.sets.filter((set) => set.holdsStandIns);
  }

  /** Whether the value is secret as a whole. `key` is the step that leads to it. */
  isSecret(value: Value, naming: Naming = 'other', key?: unknown): boolean {
    if (this.evidence === 'with guesses' && isCredential(value, naming)) return true;
    if (typeof value === 'string' ? this.isSecretText(value) : this.isKnown(value)) return true;
    return this.setsWithStandIns.some((set) => set.hasStandIn(key, value));
  }

  copiesIn(text: string): Span[] {
    return this.sets.reduce<Span[]>((spans, set) => spans.concat(set.copiesIn(text)), []);
  }

  /** They may overlap, and are in no order. */
  readonly secretsIn = memoize((text: string): Span[] => {
    if (this.isKnown(text)) return [wholeOf(text)];
    const standIns = this.setsWithStandIns.map((set) => set.standInsIn(text));
    const guesses = this.evidence === 'with guesses' ? this.known.credentialsIn(text) : [];
    const encoded = base64RunsIn(text).filter((run) => this.encodesSecret(partOf(text, run)));
    return this.copiesIn(text).concat(...standIns, guesses, encoded);
  });

  isKnown(value: Value): boolean {
    const text = scalarText(value);
    return text !== undefined && this.sets.some((set) => set.has(text));
  }

  private readonly isSecretText = memoize(
    (text: string): boolean => this.isKnown(text) || (mayBeBase64(text) && this.encodesSecret(text)),
  );

  private readonly encodesSecret = memoize((base64: string): boolean => {
    // Compressed user data cannot be searched, so it may hold a marked value.
    if (isGzipped(base64)) return true;
    const decoded = decodeBase64(base64);
    return (isReadable(decoded) ? this.secretsIn(decoded) : this.copiesIn(decoded)).length > 0;
  });
}
