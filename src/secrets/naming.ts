// How a name reaches a value: as its key, from a label or an option beside it, or from the map or list around it.
// Collecting and masking both ask here, so that a value which is hidden only where it is named is found again.

import { memoize } from '../value/collections.js';
import { child, type Fields, isContainer, isFields, type Value } from '../value/value.js';
import { facts } from './facts.js';
import { holdsNameClue, isWeak, kindOfName, MAX_NAME_LENGTH, type NameKind } from './recognise/names.js';
import {
  isNeverSecret,
  isOrdinary,
  isUuid,
  looksLikeToken,
  readsAsName,
  readsAsPassphrase,
  scalarText,
} from './recognise/values.js';

/** What all the names around a value say about it. `secret data` is a map that holds nothing but secrets. */
export type Naming = NameKind | 'secret data';

const WEAKEST_FIRST: Naming[] = [
  'other',
  'harmless',
  'some key',
  'doubtful',
  'likely',
  'credentials',
  'credential',
  'password',
  'secret data',
];
const VALUE_KEY = /(?:values?|Values?|VALUES?)$/;
const LABEL_KEY = new RegExp(`(?:${facts.names.labels.join('|')})$`, 'i');
const LABEL_SPELLINGS = facts.names.labels.flatMap((label) => [
  label,
  label.toUpperCase(),
  label.charAt(0).toUpperCase() + label.slice(1),
]);
const AFTER_SCHEME = /^(?:basic|bearer|token|api-?key|ssws|splunk|bot|geniekey) (\S+)$/i;
const LOGIN = /^[\w.@-]{1,100}:([^\s/]{6,200})$/;
const IS_DOCUMENT = /^\{|:\s/;
const SHORT_OPTION = /^(?:-[pPuaw]|--user)$/;
const OPTION = /^--?[\w.-]{1,100}$/;

const MAX_REMEMBERED_KEYS = 50_000;

interface Key {
  kind: NameKind;
  /** Such as `value` or `header_value`, which a key beside it may label. */
  isValue: boolean;
  isLabel: boolean;
  /** Such as `user_passwords`. */
  listsPasswords: boolean;
  /** The `kind` of object that holds nothing but secrets under this key. */
  secretIn?: string;
}

/** This memory outlives an analysis, so it must not grow for ever. */
const readShortKey = memoize(analyzeKey, MAX_REMEMBERED_KEYS);
const readKey = (key: string): Key => (key.length <= MAX_NAME_LENGTH ? readShortKey(key) : analyzeKey(key));

function analyzeKey(key: string): Key {
  return {
    kind: kindOfName(key),
    isValue: VALUE_KEY.test(key),
    isLabel: LABEL_KEY.test(key),
    listsPasswords: /passwords$/i.test(key),
    secretIn: facts.secretObjects.find(({ keys }) => keys.includes(key))?.kind,
  };
}

export const namingOfName = (name: string): Naming => readKey(name).kind;

/** Whether the value under this key can say something about the values beside it. */
export const namesItsSiblings = (key: string): boolean => key === 'kind' || readKey(key).isLabel;

export function stronger(a: Naming, b: Naming): Naming {
  if (b === 'other') return a;
  return WEAKEST_FIRST.indexOf(a) < WEAKEST_FIRST.indexOf(b) ? b : a;
}

export const saysNothing = (naming: Naming): boolean => naming === 'other' || naming === 'harmless';

export const namesCredentials = (naming: Naming): boolean => stronger(naming, 'credentials') === naming;

/** Whether a single value is a credential, given what it is named. */
export function isCredential(value: Value, naming: Naming): boolean {
  if (saysNothing(naming)) return false;
  const text = scalarText(value);
  if (text === undefined || isNeverSecret(text)) return false;

  const afterScheme = AFTER_SCHEME.exec(text)?.[1];
  if (afterScheme !== undefined) return !isNeverSecret(afterScheme);
  if (naming === 'some key' && isUuid(text)) return false;
  if (isWeak(naming)) return looksLikeToken(text.trim()) || (LOGIN.test(text) && isUnusual(text));
  if (naming === 'likely' || naming === 'credentials') return typeof value === 'string' && isUnusual(text);
  return true;
}

function isUnusual(text: string): boolean {
  return readsAsPassphrase(text) || !(isOrdinary(text) || readsAsName(text) || /^[A-Z]{2,13}$/.test(text));
}

/** The secret part of `Bearer TOKEN` or `user:PASSWORD`. */
export function secretPartOf(credential: string): string | undefined {
  return (AFTER_SCHEME.exec(credential) ?? LOGIN.exec(credential))?.[1];
}

export function namingOfMember(fields: Fields, key: string, around: Naming): Naming {
  if (around === 'secret data') return stronger('credential', namingOfName(key));
  const { kind: own, isValue, listsPasswords, secretIn } = readKey(key);
  if (secretIn !== undefined && fields.kind === secretIn) return 'secret data';
  if (listsPasswords && own === 'credentials' && isContainer(fields[key])) return 'secret data';
  if (isValue) return stronger(stronger(own, around), namingByLabel(fields, key));
  return saysNothing(around) ? own : stronger(own, inherited(own, key, around));
}

/** A parent's name fades with each level, so that `secrets.image.tag` is shown. */
function inherited(own: Naming, key: string, around: Naming): Naming {
  if (isWeak(around) || key === 'key') return 'other';
  if (own === 'harmless') return around === 'credentials' ? 'doubtful' : 'other';
  return around === 'likely' ? 'doubtful' : 'likely';
}

/** `header_value` is labelled by `header_name` or `name`, and a plain `value` by any key that ends like a label. */
function namingByLabel(fields: Fields, key: string): Naming {
  // The `values` of a Helm release are documents, and its `name` is no label for them.
  const values = fields[key];
  if (Array.isArray(values) && values.some((value) => typeof value === 'string' && IS_DOCUMENT.test(value)))
    return 'other';

  const prefix = key.replace(VALUE_KEY, '');
  const labelKeys =
    prefix === '' ? Object.keys(fields).filter((other) => readKey(other).isLabel) : labelKeysFor(prefix);
  return labelKeys.map((labelKey) => namingOfLabel(child(fields, labelKey))).reduce(stronger, 'other');
}

const labelKeysFor = (prefix: string): string[] =>
  LABEL_SPELLINGS.map((label) => prefix + label).concat(LABEL_SPELLINGS);

const namingOfLabel = (label: Value): Naming => (typeof label === 'string' ? namingOfName(label) : 'other');

/** The naming of each element of a list. */
export function namingsOfElements(list: Value[], around: Naming): Naming[] {
  const labels = list.length > 1 && list.some(isFields) ? flattenedLabels(list) : undefined;
  return list.map((element, index) => {
    const byNeighbour = isFields(element) ? labels?.get(element.name) : namingByPrevious(list[index - 1], element);
    return stronger(namingOfElement(element, around), byNeighbour ?? 'other');
  });
}

/** What an element gets from its list alone. Of a block in a list such as `secrets`, only the value is one. */
export function namingOfElement(element: Value, around: Naming): Naming {
  return saysNothing(around) || isWeak(around) || !isFields(element) ? around : 'likely';
}

/** Helm's `set` spreads one entry over two: `env[0].name` is set to the label of `env[0].value`. */
function flattenedLabels(list: Value[]): Map<Value, Naming> {
  const labels = new Map<Value, Naming>();
  for (const element of list) {
    const name = child(element, 'name');
    if (typeof name !== 'string' || !name.endsWith('.name')) continue;
    labels.set(name.replace(/name$/, 'value'), namingOfLabel(child(element, 'value')));
  }
  return labels;
}

/** In a list of arguments, `--password` names what follows it. A bare `password` may be just one of several names. */
function namingByPrevious(previous: Value, element: Value): Naming {
  if (typeof previous !== 'string' || (typeof element === 'string' && element.startsWith('--'))) return 'other';
  if (SHORT_OPTION.test(previous)) return looksLikeToken(String(element)) ? 'doubtful' : 'other';
  if (!/^[\w.-]+$/.test(previous) || !holdsNameClue(previous) || saysNothing(namingOfName(previous))) return 'other';
  return OPTION.test(previous) ? namingOfOption(previous) : 'doubtful';
}

/** Many options take no value, so one that merely holds the word, such as `--password-stdin`, says little. */
export function namingOfOption(option: string): Naming {
  const kind = namingOfName(option);
  return kind === 'likely' ? 'doubtful' : kind;
}
