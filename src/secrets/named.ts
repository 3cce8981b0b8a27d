// Finds values that are named like a credential: attributes, map keys, environment entries, and the same inside text.
import { memoize } from '../value/collections.js';
import { parseJsonDocument } from '../value/json.js';
import { digitsOf, type Fields, isFields, type Value } from '../value/value.js';
import { parseYamlDocument } from '../value/yaml.js';
import { classifyName, isNoSecret, type NameKind } from './names.js';

const CREDENTIAL_HINT = /pass|pw|secret|token|key|credential|auth|bearer|conn|dsn|webhook|sig=|@/i;
const PAIRS_WORDS = /[=@"']|:\s|Bearer |-----/;
const ASSIGNMENT =
  /(?<![\w.-])([\w.-]{1,100})\\?["']?[ \t]*(?:=|:(?=[ \t"'\\]))[ \t]*(?=\\?"([^"\n]{0,2000}?)\\?"|'([^'\n]{0,2000})'|([^\s,;&"']{1,2000}))/g;
const SELF_EVIDENT = [
  /:\/\/[^\s/:@]{0,200}:([^\s/]{1,500})@/g,
  /\bBearer ([\w.~+/=-]{8,})/g,
  /[?&]sig=([^&\s"']{8,})/g,
  /-----BEGIN [A-Z ]{0,20}PRIVATE KEY-----\s+([A-Za-z\d+/=\s]{16,})/g,
];

/** Most strings are plain names and ids. They fail this test, and cost nothing more. */
function mayHoldCredential(text: string): boolean {
  return text.length > 4 && PAIRS_WORDS.test(text) && CREDENTIAL_HINT.test(text);
}

export class CredentialFinder {
  private readonly kindOf = memoize(classifyName);
  private readonly searched = new Set<string>();

  constructor(private readonly found: (secret: string) => void) {}

  search(value: Value, kind: NameKind = 'other'): void {
    const isCredential = kind === 'certain' || kind === 'likely';
    if (typeof value === 'string') {
      if (isCredential) this.report(value);
      if (mayHoldCredential(value)) this.searchText(value, kind);
    } else if (Array.isArray(value)) {
      // Blocks in a list such as `secrets` describe secrets. Only their `value` is one.
      for (const item of value) isFields(item) ? this.searchFields(item, false, isCredential) : this.search(item, kind);
    } else if (isFields(value)) {
      this.searchFields(value, isCredential, isCredential);
    } else if (kind === 'certain' && value !== 0) {
      this.report(digitsOf(value) ?? '');
    }
  }

  private searchFields(fields: Fields, allAreSecret: boolean, valueIsSecret: boolean): void {
    for (const key in fields) {
      const value = fields[key];
      if (value === null || value === '' || typeof value === 'boolean') continue;
      let kind = this.kindOf(key);
      if (key === 'value' || key === 'Value' || key === 'values') {
        const name = fields.name ?? fields.Name ?? fields.key ?? fields.Key;
        kind = valueIsSecret ? 'certain' : typeof name === 'string' ? this.kindOf(name) : kind;
      }
      this.search(value, allAreSecret && kind === 'other' && key !== 'key' ? 'likely' : kind);
    }
  }

  private searchText(text: string, kind: NameKind): void {
    if (this.searched.has(text)) return;
    this.searched.add(text);
    const json = parseJsonDocument(text);
    if (json) {
      this.search(json, kind === 'harmless' ? 'other' : kind);
      return;
    }
    if (/^[ -]*["']?[\w.][\w.-]*["']?:\s/m.test(text)) this.search(parseYamlDocument(text));
    for (const pattern of SELF_EVIDENT)
      for (const [, secret = ''] of text.matchAll(pattern)) this.report(secret.trim());
    for (const [, name = '', ...values] of text.matchAll(ASSIGNMENT)) {
      if (['certain', 'likely'].includes(this.kindOf(name)))
        this.report(values.find((value) => value !== undefined) ?? '');
    }
  }

  private report(secret: string): void {
    if (secret !== '' && !isNoSecret(secret)) this.found(secret);
  }
}

export function credentialsIn(text: string): string[] {
  if (!mayHoldCredential(text)) return [];
  const secrets: string[] = [];
  new CredentialFinder((secret) => secrets.push(secret)).search(text);
  return secrets;
}
