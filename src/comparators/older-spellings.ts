// Comparators and conditions as earlier releases spelled them. Each keeps working, so rows are only ever added.
import { asList } from '../value/collections.js';
import { splitTest, type Test } from './comparator.js';

interface Spelling {
  word: string;
  /** For a word that offers a choice, the option. */
  option?: string;
  /** Turns the older word's argument into today's. */
  adapt?(argument: unknown): unknown;
}

const asMapEntries = (siblings: unknown): unknown =>
  asList(siblings as object[]).map((sibling) => ({ ...sibling, entry: { key: 'key', value: 'value' } }));

export const OLDER_SPELLINGS: Record<string, Spelling> = {
  boolean: { word: 'format', option: 'boolean' },
  'comma-list': { word: 'format', option: 'comma-list' },
  decimal: { word: 'format', option: 'decimal' },
  'dns-name': { word: 'format', option: 'dns-name' },
  duration: { word: 'format', option: 'duration' },
  'final-newline': { word: 'format', option: 'final-newline' },
  ipv6: { word: 'format', option: 'ipv6' },
  timestamp: { word: 'format', option: 'timestamp' },

  bookkeeping: { word: 'permit', option: 'any-drift' },
  rotates: { word: 'permit', option: 'any-new-value' },
  'version-prefix': { word: 'permit', option: 'version-prefix' },
  'zero-cleared': { word: 'permit', option: 'zero-cleared' },
  'zero-filled': { word: 'permit', option: 'zero-filled' },

  computed: { word: 'unknown', option: 'computed' },
  recomputed: { word: 'unknown', option: 'recomputed' },
  follows: { word: 'unknown', option: 'follows' },
  'late-policy': { word: 'unknown', option: 'late-policy' },
  'mirrors-entry': { word: 'mirrors', adapt: asMapEntries },

  'account-root': { word: 'aws/account-root' },
  'already-in': { word: 'aws/already-in' },
  'arn-or-id': { word: 'aws/arn-or-id' },
  'belongs-in': { word: 'aws/belongs-in' },
  'condition-key': { word: 'aws/condition-key' },
  'event-pattern': { word: 'aws/event-pattern' },
  'forward-action': { word: 'aws/forward-action' },
  'forwards-here': { word: 'aws/forwards-here' },
  'iam-policy': { word: 'aws/iam-policy' },
  'json-template': { word: 'aws/json-template' },
  'latest-template': { word: 'aws/latest-template' },
  'named-after': { word: 'aws/named-after' },
  'own-api': { word: 'aws/own-api' },
  'part-of': { word: 'aws/part-of' },
  'redirect-url': { word: 'aws/redirect-url' },
  'security-group-rules': { word: 'aws/security-group-rules' },
  'arm-id': { word: 'azure/resource-id' },
  'policy-xml': { word: 'azure/policy-xml' },
  'in-zone': { word: 'cloudflare/in-zone' },
  'google-link': { word: 'google/link' },
  'google-name': { word: 'google/network-name' },
  quantity: { word: 'kubernetes/quantity' },
  'all-privileges': { word: 'postgresql/all-privileges' },
  'sql-type': { word: 'snowflake/column-type' },

  'version-not-pinned-by': { word: 'aws/version-not-pinned-by' },
  'fetched-from': { word: 'helm/fetched-from' },
  'pinned-version': { word: 'helm/pinned-version' },
};

function olderSpelling(word: string): Spelling | undefined {
  return Object.hasOwn(OLDER_SPELLINGS, word) ? OLDER_SPELLINGS[word] : undefined;
}

/** The test as today's reference spells it. */
export function inTodaysWords(test: Test): Test {
  const [written, argument] = splitTest(test);
  const spelling = olderSpelling(written);
  if (!spelling) return test;
  const { word, option, adapt } = spelling;
  if (option !== undefined) return { [word]: argument === undefined ? option : { [option]: argument } };
  return argument === undefined ? word : { [word]: adapt ? adapt(argument) : argument };
}
