// Whether a sign's answer for a value hangs on a part of it that is known only after apply.
import { holdsHole } from '../resolve/expectation.js';
import type { Sign } from '../rules/team-config.js';
import { isFields, UNKNOWN, type Value } from '../value/value.js';
import { escalation } from './iam/escalation.js';
import { readStatement } from './iam/statement.js';
import { lookupOf } from './lookup.js';
import type { Filter } from './tests.js';

/** `readPaths` are those that the sign looks at, from the value on. */
export function doubtOf(sign: Sign, filter: Filter, readPaths: string[]): (value: Value) => boolean {
  if (sign.statement) return (value) => isStatementInDoubt(value, sign.statement);
  const lookups = readPaths.map(lookupOf);
  const readsItself = sign.is !== undefined || lookups.length === 0;
  const partsRead = (value: Value): Value[] =>
    readsItself ? [value] : lookups.flatMap((lookup) => lookup(value).map((found) => found.value));
  return (value) => value === UNKNOWN || (filter(value, 'possibly') && partsRead(value).some(holdsHole));
}

/** Many statements name a resource that is yet to be created, which matters only to some concerns. */
function isStatementInDoubt(statement: Value, concern: Sign['statement']): boolean {
  if (!holdsHole(statement)) return false;
  if (!isFields(statement) || concern === 'deny') return true;
  const onAnyResource = { ...statement, Resource: '*' };
  return (
    holdsHole(onAnyResource) || (concern === 'escalation' && escalation(readStatement(onAnyResource)) !== undefined)
  );
}
