// Decides how far a secret spreads. The stronger the evidence, the more of its copies are hidden.

import { memoize } from '../../value/collections.js';
import { parseJsonDocument } from '../../value/json.js';
import { isContainer, isFields, type Value } from '../../value/value.js';
import { skimYaml } from '../../value/yaml-skim.js';
import { decodedText } from '../base64.js';
import { isCredential, type Naming, secretPartOf } from '../naming.js';
import type { NotSecretPaths } from '../not-secret.js';
import { credentialsInText, mayHoldCredential } from '../recognise/in-text.js';
import { visitScalars } from '../recognise/in-value.js';
import { looksLikeToken, scalarText } from '../recognise/values.js';
import { type NamedSpan, partOf } from '../spans.js';
import { couldBeCredential, tokensIn } from './credential-like.js';
import { SecretSet } from './secret-set.js';

const YAML_KEY = /^[ -]{0,99}["']?[\w.][\w.-]{0,200}["']?:\s/m;
/** A name and its value are joined by one of these. A text with none is a single name or id, as most are. */
const JOINS_WORDS = /[\s=@"'>(]|:\/\//;

export class KnownSecrets {
  /** What the user calls secret or Terraform marks. No config can show these. */
  readonly certain = new SecretSet();
  /** What only a name or a shape makes secret. */
  readonly guessed = new SecretSet();

  private readonly declared = new Set<string>();
  // The same text often stands in many resources, and on both sides of each.
  private readonly searchText = memoize((text: string) => credentialsInText(text));
  private readonly splitTexts = new Set<string>();

  credentialsIn(text: string): NamedSpan[] {
    return mayHoldCredential(text) ? this.searchText(text) : [];
  }

  isDeclared(value: Value): boolean {
    return this.declared.has(scalarText(value) ?? '');
  }

  /** The user calls it secret, so every copy is hidden. Booleans, zeros and empty values are too common for that. */
  addDeclared(value: Value): void {
    this.addKeys(value);
    visitScalars(value, 'other', (scalar) => {
      const text = scalarText(scalar);
      if (!text || scalar === 0) return;
      this.declared.add(text);
      this.certain.add(text);
      this.addParts(text, 'password');
    });
  }

  /** A variable that holds a document is decoded and passed on in parts, so it counts as the object that it spells. */
  addDeclaredVariable(value: Value): void {
    this.addDeclared(value);
    visitScalars(value, 'other', (text) => {
      if (typeof text === 'string')
        this.addDeclared(parseJsonDocument(text) ?? (YAML_KEY.test(text) ? skimYaml(text) : []));
    });
  }

  /** A provider marks every value of some attributes, such as a parameter that holds a port. */
  addMarked(value: Value, around: Naming): void {
    this.addKeys(value);
    visitScalars(value, around, (scalar, naming) => {
      const text = scalarText(scalar);
      if (!text) return;
      if (!this.certain.has(text) && couldBeCredential(text, naming)) this.certain.add(text);
      this.addParts(text, naming);
    });
  }

  /** Looks through a value that nothing marks, for what its names and shapes give away. */
  addGuesses(value: Value, notSecret?: NotSecretPaths): void {
    visitScalars(value, 'other', this.guessAt, notSecret);
  }

  private readonly guessAt = (scalar: Value, naming: Naming): void => {
    if (isCredential(scalar, naming)) this.addCredential(this.guessed, scalarText(scalar) ?? '', naming);
    if (typeof scalar !== 'string' || !JOINS_WORDS.test(scalar)) return;
    this.addCredentialsIn(this.guessed, scalar);
  };

  private addKeys(value: Value): void {
    if (!isContainer(value)) return;
    if (isFields(value)) for (const key of Object.keys(value).filter(looksLikeToken)) this.certain.add(key);
    for (const member of Object.values(value)) this.addKeys(member);
  }

  /** One secret marks a whole script or policy, so only the parts that look like credentials are secret elsewhere. */
  private addParts(text: string, naming: Naming): void {
    if (this.splitTexts.has(text)) return;
    this.splitTexts.add(text);
    for (const token of tokensIn(text)) this.certain.add(token);
    if (JOINS_WORDS.test(text)) this.addCredentialsIn(this.certain, text);
    const decoded = decodedText(text);
    if (decoded !== undefined) this.addMarked(decoded, naming);
  }

  private addCredentialsIn(set: SecretSet, text: string): void {
    for (const credential of this.credentialsIn(text))
      this.addCredential(set, partOf(text, credential), credential.naming);
  }

  private addCredential(set: SecretSet, text: string, naming: Naming): void {
    if (!couldBeCredential(text, naming)) return;
    // A marked value often has a telling name too. In both sets, it would be searched for twice.
    if (!this.certain.has(text)) set.add(text);
    const inner = secretPartOf(text) ?? decodedText(text);
    if (inner !== undefined) this.addCredential(set, inner, naming);
  }
}
