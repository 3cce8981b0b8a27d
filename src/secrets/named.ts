// Finds values that are named like a credential: attributes, map keys, environment entries, and the same inside text.
import { parseJsonDocument } from '../value/json.js';
import type { Span } from '../value/json-outline.js';
import { digitsOf, isFields, type Value } from '../value/value.js';
import { skimYaml } from '../value/yaml.js';
import { credentialSpans } from './in-text.js';
import { isCommonplace } from './looks.js';
import { isCredential, type Naming, namingOfElement, namingOfMember } from './naming.js';

const CREDENTIAL_HINT = /pass|pw|psk|secret|token|key|credential|auth|bearer|conn|dsn|webhook|sig=|@/i;
const PAIRS_WORDS = /[=@"']|:\s|Bearer |--/;
const YAML_KEY = /^[ -]*["']?[\w.][\w.-]*["']?:\s/m;
const WORDS = /\\[nrt]|[^\s"'\\,;&=:@?{}[\]]+/g;
const AFTER_SCHEME = /^(?:basic|bearer|token) (\S+)$/i;

/** Most strings are plain names and ids. They fail this test, and cost nothing more. */
function mayHoldCredential(text: string): boolean {
  return text.length > 4 && PAIRS_WORDS.test(text) && CREDENTIAL_HINT.test(text);
}

export function yamlIn(text: string): Value[] {
  return YAML_KEY.test(text) ? skimYaml(text) : [];
}

export class CredentialFinder {
  private readonly searched = new Set<string>();

  constructor(private readonly found: (secret: string, naming?: Naming) => void) {}

  search(value: Value, naming: Naming = 'other'): void {
    if (Array.isArray(value)) {
      let previous: Value;
      for (const element of value) {
        this.search(element, namingOfElement(element, previous, naming));
        previous = element;
      }
    } else if (isFields(value)) {
      for (const key in value) {
        const member = value[key];
        if (member === null || member === '' || typeof member === 'boolean') continue;
        this.search(member, namingOfMember(value, key, naming));
      }
    } else {
      if (naming !== 'other' && isCredential(value, naming)) this.report(digitsOf(value) ?? String(value), naming);
      if (typeof value === 'string' && mayHoldCredential(value)) this.searchText(value, naming);
    }
  }

  private searchText(text: string, naming: Naming): void {
    if (this.searched.has(text)) return;
    this.searched.add(text);
    const json = parseJsonDocument(text);
    if (json) {
      this.search(json, naming);
      return;
    }
    this.search(yamlIn(text));
    for (const { start, end } of credentialSpans(text)) this.report(text.slice(start, end));
  }

  private report(secret: string, naming?: Naming): void {
    this.found(secret, naming);
    const [, token] = AFTER_SCHEME.exec(secret) ?? [];
    if (token && isCredential(token, 'certain')) this.found(token);
  }
}

/** Where a text names a credential, or holds the shape of one. */
export function namedSpans(text: string): Span[] {
  if (!mayHoldCredential(text)) return [];
  const json = parseJsonDocument(text);
  const spans = json ? [] : credentialSpans(text);
  // A parsed document has no positions, so there a value is hidden wherever it stands as a word.
  const values = credentialsIn(json ?? yamlIn(text)).filter(isCommonplace);
  const words = new Set(values.flatMap((value) => `${value} ${JSON.stringify(value)}`.match(WORDS) ?? []));
  if (words.size > 0)
    for (const { 0: word, index } of text.matchAll(WORDS))
      if (words.has(word)) spans.push({ start: index, end: index + word.length });
  return spans;
}

export function credentialsIn(value: Value): string[] {
  if (typeof value === 'string' && !mayHoldCredential(value)) return [];
  const secrets: string[] = [];
  new CredentialFinder((secret) => secrets.push(secret)).search(value);
  return secrets;
}
