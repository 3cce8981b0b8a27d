// Replaces the secrets in values, texts and addresses. It is made once the secrets of every plan are known.
import { childMask } from '../plan/masks.js';
import type { Change } from '../plan/plan.js';
import { quote, unquote } from '../value/traversal.js';
import { type Fields, isFields, isUnset, NUMERAL, setField, UNKNOWN, type Value } from '../value/value.js';
import { type Naming, namingOfMember, namingsOfElements } from './naming.js';
import type { NotSecretPaths } from './not-secret.js';
import type { SecretFinder } from './secret-finder.js';
import { partOf, replaceSpans, type Span } from './spans.js';

export const PLACEHOLDER = '(sensitive)';
/** Held like a numeral, so that it is printed without quotes and no string can imitate it. */
export const HIDDEN: Fields = { [NUMERAL]: '(sensitive value)' };

/** A secret that holds one of these is cut into pieces when the document around it is parsed. */
const SPANS_MEMBERS = /["\n,]|: /;
const INSTANCE_KEY = /\[("[^"\\]*(?:\\.[^"\\]*)*")\]/gs;

const placeholder = (): string => PLACEHOLDER;

/** What all the redactors of one analysis share. */
export interface Evidence {
  withGuesses: SecretFinder;
  withoutGuesses: SecretFinder;
  /** Finds the values of `mask`, which alone are hidden in the names of resources too. */
  masksIn(text: string): Span[];
  /** Finds the values that only a plan's log must not show. */
  logSecretsIn(text: string): Span[];
  notSecretIn(change: Change): NotSecretPaths | undefined;
}

export class Redactor {
  private plain?: Redactor;

  constructor(
    private readonly evidence: Evidence,
    private readonly finder = evidence.withGuesses,
    private readonly notSecret?: NotSecretPaths,
  ) {}

  /** Hides only what is marked or declared, and its copies. */
  get withoutGuesses(): Redactor {
    this.plain ??= new Redactor(this.evidence, this.evidence.withoutGuesses);
    return this.plain;
  }

  /** The redactor for the whole of one resource, which knows its `not-secret` paths. */
  forResource(change: Change): Redactor {
    const paths = this.evidence.notSecretIn(change);
    return paths ? new Redactor(this.evidence, this.finder, paths) : this;
  }

  /** The redactor for a member of the value that this one is for. */
  below(step: string | number, before: Value, after: Value = before): Redactor {
    const paths = this.notSecret?.below(step, before, after);
    if (!paths) return this;
    return paths.coversHere ? this.withoutGuesses : new Redactor(this.evidence, this.finder, paths);
  }

  isSecret(value: Value, naming?: Naming, key?: unknown): boolean {
    return this.finder.isSecret(value, naming, key);
  }

  /** The secret parts of a text, which may overlap. */
  secretsIn(text: string): Span[] {
    return this.finder.secretsIn(text);
  }

  /** Whether a secret would be cut into pieces that no longer match, if this document were shown parsed. */
  mustStayWhole(text: string): boolean {
    return this.isSecret(text) || this.finder.copiesIn(text).some((span) => SPANS_MEMBERS.test(partOf(text, span)));
  }

  readonly text = (text: string): string => replaceSpans(text, this.finder.secretsIn(text), placeholder);

  replaceSecrets(text: string, replacement: (secret: string) => string): string {
    return replaceSpans(text, this.secretsIn(text), replacement);
  }

  /** A line of a plan's log may quote any variable, and no plan is there to say which of them are sensitive. */
  logLine(text: string): string {
    return replaceSpans(text, [...this.secretsIn(text), ...this.evidence.logSecretsIn(text)], placeholder);
  }

  /** Names come from source code, and hiding one would only reveal that it is also a password. */
  name(name: string): string {
    return replaceSpans(name, this.evidence.masksIn(name), placeholder);
  }

  /** The instance keys in an address come from values. */
  address(address: string): string {
    const keysHidden = address.replace(INSTANCE_KEY, (whole, quoted: string) => {
      const key = unquote(quoted);
      const shown = this.text(key);
      return shown === key ? whole : `[${quote(shown)}]`;
    });
    return this.name(keysHidden);
  }

  value(value: Value, marks: Value, naming: Naming = 'other', key?: unknown): Value {
    if (isUnset(value) || value === UNKNOWN) return value;
    if (marks === true || this.isSecret(value, naming, key)) return HIDDEN;
    if (typeof value === 'string') return this.text(value);
    if (Array.isArray(value)) return this.list(value, marks, naming);
    return isFields(value) ? this.fields(value, marks, naming) : value;
  }

  private list(list: Value[], marks: Value, around: Naming): Value[] {
    const namings = namingsOfElements(list, around);
    return list.map((item, index) =>
      this.below(index, item).value(item, childMask(marks, index), namings[index], index),
    );
  }

  private fields(fields: Fields, marks: Value, around: Naming): Fields {
    const masked: Fields = {};
    Object.keys(fields).forEach((key, index) => {
      const redactor = this.below(key, fields[key]);
      const shownKey = redactor.text(key);
      const shown = redactor.value(fields[key], childMask(marks, key), namingOfMember(fields, key, around), key);
      // Hidden keys all look alike, so a number keeps them apart.
      setField(masked, shownKey === key ? key : `${shownKey} ${index + 1}`, shown);
    });
    return masked;
  }
}
