// What one name says about the value that it stands for.
import { facts } from '../facts.js';
import { patternFor } from './clues.js';

/**
 * From the strongest evidence to the weakest:
 * - `password`: `db_password`. Any value is a secret, and even a plain word is hidden in its copies.
 * - `credential`: `api_token`. Any value is a secret.
 * - `credentials`: `api_tokens`, which may be a list or map of them.
 * - `likely`: `db_password_admin`. A value is a secret unless it is plainly ordinary.
 * - `doubtful`: `auth_header`. A value is a secret if it looks like a token.
 * - `some key`: `stripe_key`, `lookup_key`. The same, but a UUID is taken for an id.
 * - `harmless`: `secret_name`. It stays so even in a map of credentials.
 * - `other`: the name says nothing.
 */
export type NameKind =
  'password' | 'credential' | 'credentials' | 'likely' | 'doubtful' | 'some key' | 'harmless' | 'other';

export const MAX_NAME_LENGTH = 200;

const { passwords, credentials, doubtful, qualifiers, settingPrefixes, settingEndings, harmless } = facts.names;
const anyOf = (words: string[]): string => `(?:${words.join('|').replaceAll('_', '_?')})`;

// A credential word may be glued to the word before it, as in DBPASS. The other lists need a word of their own.
const ENDS_IN_PASSWORD = new RegExp(`${anyOf(passwords)}\\d*$`);
const ENDS_IN_CREDENTIAL = new RegExp(`${anyOf(credentials)}\\d*$`);
const ENDS_IN_PLURAL = new RegExp(`${anyOf([...passwords, ...credentials])}s$`);
const HOLDS_PASSWORD = new RegExp(`(?:^|_)(?:db)?${anyOf(passwords)}\\d*_`);
const HOLDS_CREDENTIAL = new RegExp(`${anyOf([...passwords, ...credentials])}s?\\d*_`);
const ENDS_IN_AUTH = /auths?$/;
const ENDS_IN_KEY = /keys?\d*$/;
const ENDS_IN_PHRASE = new RegExp(`${anyOf([...credentials, ...doubtful].filter((entry) => entry.includes('_')))}$`);
const STARTS_LIKE_SETTING = new RegExp(`^${anyOf(settingPrefixes)}_`);
const QUALIFIERS = new RegExp(`(?:_${anyOf([...qualifiers, '\\d+'])}){1,3}$`);
const VARIABLE_ENDING_IN_KEY = /^[A-Z\d_]+_KEY$/;

const endsDoubtfully = endsInOneOf(doubtful);
const endsHarmlessly = endsInOneOf(harmless);
const endsLikeSetting = endsInOneOf(settingEndings);

/** Every name that says anything holds one of these, so text without them needs no closer look. */
export const NAME_CLUES: string[] = [...passwords, ...credentials, ...doubtful, 'key'].flatMap((entry) =>
  ['', '_', '-', '.'].map((separator) => entry.replaceAll('_', separator)),
);

const ANY_CLUE = patternFor(NAME_CLUES, 'i');

export const holdsNameClue = (text: string): boolean => ANY_CLUE.test(text);

/** Under such a name, only the value's own looks can make it a secret. */
export const isWeak = (kind: string): boolean => kind === 'doubtful' || kind === 'some key';

export function kindOfName(name: string): NameKind {
  if (name.length > MAX_NAME_LENGTH) return 'other';
  const words = wordsOf(name);
  const stem = words.replace(QUALIFIERS, '');
  // The longer ending wins: `webhook_url` and `secret_id` over `url` and `id`.
  if (endsHarmlessly(stem) && !ENDS_IN_PHRASE.test(stem)) return 'harmless';
  // Alone, `key` is that of a tag or of an object in a bucket.
  if (stem === 'key') return name === 'KEY' ? 'doubtful' : 'other';
  // Alone, `secret` often holds the name of one. And `vault-secrets` is more often a chart than a map of them.
  if (words === 'secret') return 'credentials';
  if (name.endsWith('-secrets')) return 'likely';

  const kind = kindOfWords(stem);
  if (endsLikeSetting(stem)) return kind === 'other' ? 'harmless' : 'doubtful';
  if (kind !== 'other' && STARTS_LIKE_SETTING.test(words)) return 'doubtful';
  return isWeak(kind) && VARIABLE_ENDING_IN_KEY.test(name) ? 'likely' : kind;
}

function kindOfWords(words: string): NameKind {
  if (ENDS_IN_PASSWORD.test(words)) return 'password';
  if (ENDS_IN_CREDENTIAL.test(words)) return 'credential';
  if (ENDS_IN_PLURAL.test(words)) return 'credentials';
  const unnumbered = words.replace(/_?\d*$/, '');
  if (endsDoubtfully(unnumbered) || ENDS_IN_AUTH.test(unnumbered)) return 'doubtful';
  if (HOLDS_PASSWORD.test(words)) return 'likely';
  if (HOLDS_CREDENTIAL.test(words)) return 'doubtful';
  return ENDS_IN_KEY.test(words) ? 'some key' : 'other';
}

/** `DBPassword` becomes `db_password`. Of `token.actions.githubusercontent.com:sub`, only `sub` counts. */
function wordsOf(name: string): string {
  return name
    .replace(/^.*\..*:/, '')
    .replace(/([a-z\d])([A-Z])|([A-Z])([A-Z][a-z]{2})/g, '$1$3_$2$4')
    .toLowerCase()
    .replace(/[^a-z\d]+/g, '_')
    .replace(/^_|_$/g, '');
}

/** Tests whether the last words of a name are one of these entries, or its plural. */
function endsInOneOf(entries: string[]): (words: string) => boolean {
  const endings = new Set(entries.flatMap(withAndWithoutUnderscores).flatMap((ending) => [ending, `${ending}s`]));
  const endsSo = (words: string): boolean =>
    endings.has(words) || (words.includes('_') && endsSo(words.slice(words.indexOf('_') + 1)));
  return endsSo;
}

function withAndWithoutUnderscores(entry: string): string[] {
  const [first = '', ...others] = entry.split('_');
  return others.length === 0
    ? [first]
    : withAndWithoutUnderscores(others.join('_')).flatMap((rest) => [first + rest, `${first}_${rest}`]);
}
