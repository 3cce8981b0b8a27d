// One round of the search for rotated secrets: what is known to be secret when it starts, and what it adds to that.
import type { Place } from '../../diff/difference.js';
import { memoize } from '../../value/collections.js';
import { isContainer, keyOf, type Value } from '../../value/value.js';
import { decodedText, encodedTextsIn } from '../base64.js';
import type { KnownSecrets } from '../copies/known-secrets.js';
import type { SecretSet } from '../copies/secret-set.js';
import { scalarsIn } from '../recognise/in-value.js';
import { isOrdinary, isReference, scalarText } from '../recognise/values.js';
import { joinSpans, partOf, type Span, wholeOf } from '../spans.js';
import { type Counterpart, counterpartsIn, type Side } from './counterparts.js';
import { isEncodedScript } from './new-secret.js';
import { isCredentialLike, isOption } from './words.js';

/** In place of the key above a value, where the secret is itself a key. */
export const AS_KEY = Symbol('as a key');

export class Round {
  /** Kept apart until the round ends, so that the order of the resources does not matter. */
  private readonly finds: string[] = [];
  private readonly declaredFinds: Value[] = [];
  /** The values that are too ordinary to be hidden anywhere but where they were found. */
  readonly standIns: string[] = [];

  constructor(
    private readonly known: KnownSecrets,
    private readonly set: SecretSet,
  ) {}

  get findCount(): number {
    return this.finds.length + this.standIns.length;
  }

  finish(): void {
    for (const secret of this.finds) this.set.add(secret);
    this.known.addDeclared(this.declaredFinds);
  }

  readonly isSecret = (value: Value): boolean => this.set.has(value);

  readonly holdsSecret = (value: Value): boolean => this.secretsOf(value).length > 0;

  secretsOf(value: Value): string[] {
    if (isContainer(value)) return scalarsIn(value).flatMap((scalar) => this.secretsOf(scalar));
    if (this.set.has(value)) return [keyOf(value)];
    return typeof value === 'string' ? this.secretsIn(value).map((span) => partOf(value, span)) : [];
  }

  /** In order. Base64 that holds a secret counts as one. */
  readonly secretsIn = memoize((text: string): Span[] => {
    if (this.set.has(text)) return [wholeOf(text)];
    const encoded = encodedTextsIn(text).filter(({ decoded }) => this.secretsIn(decoded).length > 0);
    return joinSpans([...this.set.copiesIn(text), ...encoded]);
  });

  hideEverywhere(tokens: string[]): void {
    for (const token of tokens) this.finds.push(token);
  }

  /** The marked value that a sensitive variable replaces was that variable's value. */
  addOldVariable({ before, after, beforeMarks }: Place): void {
    if (beforeMarks === true && this.known.isDeclared(after)) this.declaredFinds.push(before);
  }

  /**
   * A stand-in is hidden under its key, but elsewhere the same document may be printed as text. What is found there is
   * no new secret: one that ran over several members would hide the whole document.
   */
  hideInDocumentText(text: string, other: string, side: Side): void {
    for (const { start, end } of counterpartsIn(other, side, text, this.secretsIn))
      this.set.addStandInPart(other, { start, end });
  }

  /** Hides what `other`, the value of that `side`, has in the place of the secrets of `value`. */
  addCounterparts(key: unknown, value: Value, other: Value, side: Side): void {
    const text = scalarText(other);
    if (!text || this.set.has(other)) return;
    if (this.set.has(value)) {
      // A command that takes the place of one argument may hold the other value already, and the rest is an edit.
      if (this.secretsOf(other).some((secret) => !String(value).includes(secret))) return;
      // Only a sensitive variable is likely to have held something as ordinary as a port.
      const isPlausible = this.known.isDeclared(value) || !isOrdinary(text);
      if (!isPlausible) return;
      if (key === AS_KEY) this.hideAsText(text);
      else this.hide(text, () => this.set.addStandIn(key, other));
    } else if (typeof value === 'string') this.addCounterpartsInText(value, text, side);
  }

  addCounterpartsInText(text: string, other: string, side: Side): void {
    for (const counterpart of counterpartsIn(other, side, text, this.secretsIn))
      this.addCounterpart(counterpart, other, side);
  }

  private addCounterpart({ secret = '', ...span }: Counterpart, text: string, side: Side): void {
    const part = partOf(text, span);
    const hideOnlyHere = (): void => this.set.addStandInPart(text, span);
    const [ours, theirs] = [secret, part].map((base64) => decodedText(base64.replace(/\n[ \t]+/g, '\n')));
    if (ours !== undefined && theirs !== undefined && !this.set.has(secret)) {
      this.addCounterpartsInText(ours, theirs, side);
      // An old secret may be too weak, or too far from its place, to be found in there.
      if (side === 'old') hideOnlyHere();
    } else if (side === 'old' || !isEncodedScript(part)) this.hide(part, hideOnlyHere);
  }

  hideAsText(text: string): void {
    this.hide(text, () => this.set.addStandInPart(text, wholeOf(text)));
  }

  private hide(text: string, hideOnlyHere: () => void): void {
    // A value that is taken out of the configuration is often replaced by the address of a secret.
    if (isReference(text)) return;
    // Among arguments, one may come or go beside the secret.
    if (isOption(text)) return;
    if (isCredentialLike(text)) this.finds.push(text);
    else {
      hideOnlyHere();
      this.standIns.push(text);
    }
  }
}
