// Says which real object an entry is about. An address such as `table[1]` does not.
import { type Place, placeAt, placeBelow } from '../diff/difference.js';
import { expectationOf, type Judgement } from '../judge/judgement.js';
import { anyMarked, childMask } from '../plan/masks.js';
import type { Change } from '../plan/plan.js';
import type { Expectation } from '../resolve/expectation.js';
import { NO_RULES } from '../rules/scope.js';
import type { EntryMasking } from '../secrets/exposure.js';
import { memoize } from '../value/collections.js';
import { at, child, isEmpty, isFields, type Path } from '../value/value.js';
import type { Entry } from './report.js';
import { maskedSide, show } from './show.js';

const LONGEST_NAME = 300;

/** Where providers keep the name of an object of this type, the most telling first. */
const namePaths = memoize((type: string): Path[] => {
  const noun = type.slice(type.lastIndexOf('_') + 1);
  return [
    ['name'],
    ['identifier'],
    [`${noun}_name`],
    [`${noun}_identifier`],
    ['metadata', 0, 'name'],
    ['manifest', 'metadata', 'name'],
    ['display_name'],
    ['key'],
    ['filename'],
    ['bucket'],
    ['family'],
    ['tags', 'Name'],
    ['id'],
    ['arn'],
  ];
});

/** The object as it is, or for a create, as it will be. */
function rootOfObject({ before, after, beforeMarks, afterMarks }: Change): Place {
  const sides = before === null ? { before: {}, after } : { before, after: {} };
  return { ...sides, beforeMarks, afterMarks, scope: NO_RULES, inDocument: false };
}

/** The first name that holds no secret. */
export function objectNameOf({ findings }: Judgement, { change, exposureOf }: EntryMasking): string | undefined {
  const side = change.before === null ? 'after' : 'before';
  const names = namePaths(change.type).flatMap((path) => {
    const name = at(change[side], path);
    return typeof name === 'string' && name !== '' ? { path, name } : [];
  });
  // The old name was made in the same way as the new one, and an id or an ARN repeats it.
  const expectations = findings.flatMap((finding) => expectationOf(finding) ?? []);
  const secretNames = names.filter(({ path }) => isWorkedOutFromSecret(path, expectations));
  const root = rootOfObject(change);
  for (const { path, name } of names) {
    if (name.length > LONGEST_NAME || secretNames.some((secret) => name.includes(secret.name))) continue;
    const place = placeAt(root, path);
    const exposure = exposureOf(place);
    if (!exposure.isHidden && maskedSide(side, place, exposure) === name) return name;
  }
  return undefined;
}

function isWorkedOutFromSecret([attribute, ...inside]: Path, expectations: Expectation[]): boolean {
  const expectation = expectations.find((candidate) => candidate.attribute === attribute);
  return anyMarked(inside.reduce(childMask, expectation?.marks));
}

export function oldValuesOf(masking: EntryMasking): Entry['oldValues'] {
  const { change, printsValues } = masking;
  if (!isFields(change.before) || !printsValues) return undefined;
  const root = rootOfObject(change);
  return Object.keys(change.before)
    .filter((attribute) => !isEmpty(child(change.before, attribute)))
    .sort()
    .flatMap((attribute) => show(placeBelow(root, attribute), { masking }))
    .map(({ label, before, lines, partial }) => ({ label, before, lines, partial }));
}
