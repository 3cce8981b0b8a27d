import { secretFacts } from 'compiled:rules';

const alternatives = (words: string[]): string => `(?:${words.join('|').replaceAll('_', '_?')})`;

const WORD = new RegExp(`${alternatives(secretFacts.words)}s?\\d*(?:_|$)`);
const LAST_WORD = new RegExp(`(?:${alternatives(secretFacts.words)}|(?:^|_)${alternatives(secretFacts.endings)})\\d*$`);
const HARMLESS_ENDING = new RegExp(`(?:^|_)${alternatives(secretFacts.harmlessEndings)}s?$`);
const VARIABLE_ENDING_IN_KEY = /^[A-Z\d_]+_KEY$/;

/** `certain`: the name ends in a word such as "password". `likely`: it only holds one. */
export type NameKind = 'certain' | 'likely' | 'harmless' | 'other';

export function classifyName(name: string): NameKind {
  if (secretFacts.harmlessNames.includes(name) || name.length > 200) return 'harmless';
  // Only the last part counts in "token.actions.githubusercontent.com:sub".
  const words = name
    .slice(name.lastIndexOf(':') + 1)
    .replace(/([a-z\d])([A-Z])/g, '$1_$2')
    .toLowerCase()
    .replace(/[^a-z\d]+/g, '_');
  if (LAST_WORD.test(words)) return 'certain';
  if (HARMLESS_ENDING.test(words)) return 'harmless';
  return WORD.test(words) || VARIABLE_ENDING_IN_KEY.test(name) ? 'likely' : 'other';
}

/** A switch, a placeholder, or the address of a secret that is kept elsewhere. */
export function isNoSecret(text: string): boolean {
  return /^(?:(?:true|false|null|[|>][+-]?|\{\}?|\[\]?|\$\{?\w+\}?)$|arn:aws|projects\/[^/]+\/secrets\/|\/subscriptions\/|@Microsoft\.KeyVault\()/.test(
    text,
  );
}

/** Random enough that hiding it everywhere cannot shred a report. */
export function looksLikeToken(text: string): boolean {
  return text.length >= 10 && /\d/.test(text) && /[a-z]/i.test(text) && !/\s/.test(text) && !isNoSecret(text);
}
