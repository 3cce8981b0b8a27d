import { armId } from './arm-id.js';
import { arnOrId, ownApi } from './arn.js';
import { belongsIn } from './belongs-in.js';
import { disabled, onePer, without } from './blocks.js';
import type { Comparator } from './comparator.js';
import { computed, counts, follows, latePolicy, mirrors, mirrorsEntry, recomputed } from './dependent.js';
import { bookkeeping, from, partOf, rotates, serverAdded, to, zeroCleared, zeroFilled } from './directions.js';
import { finalNewline, json, jsonTemplate, yaml } from './documents.js';
import { eventPattern } from './event-pattern.js';
import { forwardAction } from './forward-action.js';
import { googleLink, googleName } from './google-link.js';
import { accountRoot, conditionKey, iamPolicy } from './iam-policy.js';
import { forwardsHere } from './listeners.js';
import { inZone, sameObject } from './lookups.js';
import { dnsName, ipv6, namedAfter } from './network.js';
import { decimal, duration, quantity } from './numbers.js';
import { keyedBy, set, unordered } from './order.js';
import { alreadyIn, pinnedBy } from './pinned-by.js';
import { policyXml } from './policy-xml.js';
import { redirectUrl } from './redirect-url.js';
import { securityGroupRules } from './security-group-rules.js';
import { allPrivileges, sqlType } from './sql.js';
import { aliases, boolean, commaList, letterCase, trimmed } from './text.js';
import { timestamp } from './timestamp.js';
import { defaultFrom, defaultValue, empty, nullAsAbsent } from './unset.js';
import { latestTemplate, versionPrefix } from './version.js';

/** Every comparator, under the name that rules use. */
export const COMPARATORS: Record<string, Comparator<unknown>> = {
  empty,
  'null-as-absent': nullAsAbsent,
  default: defaultValue,
  'default-from': defaultFrom,
  without,
  disabled,
  'pinned-by': pinnedBy,
  'already-in': alreadyIn,

  unordered,
  set,
  'keyed-by': keyedBy,
  'one-per': onePer,

  json,
  yaml,
  'json-template': jsonTemplate,
  'policy-xml': policyXml,
  'event-pattern': eventPattern,
  'iam-policy': iamPolicy,

  case: letterCase,
  trimmed,
  'final-newline': finalNewline,
  'comma-list': commaList,
  aliases,
  boolean,
  decimal,
  duration,
  quantity,
  timestamp,
  'dns-name': dnsName,
  ipv6,
  'version-prefix': versionPrefix,
  'sql-type': sqlType,
  'all-privileges': allPrivileges,

  'account-root': accountRoot,
  'condition-key': conditionKey,
  'arn-or-id': arnOrId,
  'own-api': ownApi,
  'security-group-rules': securityGroupRules,
  'forward-action': forwardAction,
  'forwards-here': forwardsHere,
  'redirect-url': redirectUrl,
  'belongs-in': belongsIn,
  'latest-template': latestTemplate,
  'arm-id': armId,
  'google-link': googleLink,
  'google-name': googleName,
  'same-object': sameObject,
  'in-zone': inZone,

  bookkeeping,
  'server-added': serverAdded,
  'zero-filled': zeroFilled,
  'zero-cleared': zeroCleared,
  'part-of': partOf,
  'named-after': namedAfter,
  rotates,
  from,
  to,

  computed,
  recomputed,
  follows,
  'late-policy': latePolicy,
  mirrors,
  'mirrors-entry': mirrorsEntry,
  counts,
};
