// What a value says about itself, whatever it is named.
import { MIN_EMBEDDED_LENGTH } from './search.js';

const SWITCH = /^(?:true|false|null|[|>][+-]?|\{\}?|\[\]?)$/;
/** A password may start with a dollar too, so a bare reference must be spelled like an environment variable. */
const REFERENCE = /^\$(?:\{\w+\}|\([a-zA-Z_]+\)?|[A-Z]+_[A-Z\d_]+)$/;
const ADDRESS = /^(?:arn:aws|projects\/[^/]+\/(?:secrets|locations)\/|\/subscriptions\/|@Microsoft\.KeyVault\()/;
const WORD_OR_NUMBER = /^(?:[A-Za-z][a-z]{0,12}|\$?[A-Z]{1,13}|-?[\d.]{1,12})$/;

/** A switch, a placeholder, or the address of a secret that is kept elsewhere. */
export function isNoSecret(text: string): boolean {
  return text === '' || SWITCH.test(text) || REFERENCE.test(text) || ADDRESS.test(text);
}

/** Short, a number or one word: the same value elsewhere is more likely chance than a copy. */
export function isCommonplace(text: string): boolean {
  return text.length < MIN_EMBEDDED_LENGTH || WORD_OR_NUMBER.test(text);
}

/** Words in capitals are left out, as most are the names of settings. */
export function isLongWord(text: string): boolean {
  return text.length >= MIN_EMBEDDED_LENGTH && /[a-z]/.test(text);
}

/** Random enough that hiding it everywhere cannot shred a report. */
export function looksLikeToken(text: string): boolean {
  if (text.length < 10 || !/[a-z]/i.test(text) || /\s/.test(text) || isNoSecret(text)) return false;
  return /\d/.test(text) || !text.split(/[^A-Za-z]+|(?<=[a-z])(?=[A-Z])/).every(isCommonplace);
}
