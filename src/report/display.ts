// The part of an entry that shows values.
import type { Judgement } from '../judge/judgement.js';
import type { Change, Plan, Section } from '../plan/plan.js';
import { renamesIn } from '../plan/renames.js';
import type { EntryMasking, Masking } from '../secrets/exposure.js';
import { repeatsMarkedValue } from '../secrets/provider-copies.js';
import { child } from '../value/value.js';
import { differencesOf, type Presentation } from './differences.js';
import { objectNameOf, oldValuesOf } from './object.js';
import { reasonFor } from './reasons.js';
import type { Entry } from './report.js';

export type { Presentation };

export type Display = Pick<
  Entry,
  'differences' | 'reason' | 'importedAs' | 'createsFirst' | 'objectName' | 'oldValues' | 'recreatedAs'
>;

/** Gives the function that displays each entry of one plan. `planned` are its judged changes and outputs. */
export function displayFor(
  plan: Plan,
  presentation: Presentation,
  planned: Judgement[] = [],
): (judgement: Judgement, section: Section, masking: EntryMasking) => Display {
  const renames = renamesIn(plan.changes);
  const awaited = new Set(planned.flatMap(readsAwaitedBy));
  return (judgement, section, masking) => {
    const { change } = judgement;
    const isQuietRead = judgement.explanation !== undefined && change.mode !== 'managed' && change.before === null;
    const differences = isQuietRead && !awaited.has(change) ? [] : differencesOf(judgement, masking, presentation);
    const isResource = change.mode === 'managed';
    const twin = renames.get(change);
    return {
      reason: section === 'changes' ? reasonFor(change, differences) : undefined,
      importedAs: change.importing === undefined ? undefined : importId(change, presentation),
      createsFirst: (change.action === 'replace' && change.createsFirst) || undefined,
      objectName: isResource && needsName(judgement) ? objectNameOf(judgement, masking) : undefined,
      oldValues: isResource && change.action === 'delete' ? oldValuesOf(masking) : undefined,
      recreatedAs: twin && presentation.redactor.address(twin.address),
      differences,
    };
  };
}

/** The arguments of such a read are all that the plan says about the value that waits for it. */
function readsAwaitedBy({ findings }: Judgement): Change[] {
  return findings.flatMap(({ verdict, origin }) => (verdict === 'unverified' && origin?.reads) || []);
}

/** A new object's name is among its values, and is needed apart from them only to report a risk. */
function needsName({ change, verdict, risks }: Judgement): boolean {
  if (verdict === 'noise') return false;
  return change.before !== null || risks.length > 0;
}

/** An import id is never marked, and may be the secret itself. It is safe only if a plain attribute repeats it. */
function importId(change: Change, { redactor, printsValues }: Masking): string {
  const id = child(change.importing, 'id');
  const isRepeated = ['id', 'arn', 'name'].some((attribute) => child(change.before, attribute) === id);
  const isPlain = isRepeated && !repeatsMarkedValue(id, change);
  return printsValues && typeof id === 'string' && isPlain ? redactor.text(id) : '';
}
