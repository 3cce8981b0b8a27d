// Turns the findings of one entry into the differences of the report.
import type { Place } from '../diff/difference.js';
import { type Finding, isUnknownArgument, type Judgement } from '../judge/judgement.js';
import { noteOn } from '../judge/remarks.js';
import type { Change } from '../plan/plan.js';
import type { EntryMasking, Exposure, Masking } from '../secrets/exposure.js';
import { originalOf } from '../secrets/provider-copies.js';
import { memoize } from '../value/collections.js';
import { isEmpty, keyOf } from '../value/value.js';
import { type AccessOf, droppedBy } from './dropped.js';
import { labelOf } from './label.js';
import { type Landing, landingsOf } from './position.js';
import type { Difference } from './report.js';
import { type Shown, show } from './show.js';

export interface Presentation extends Masking {
  /** The noise inside a real change is normally reported without its values. */
  showsNoise: boolean;
  accessOf?: AccessOf;
}

/** What the findings of one entry have in common. */
interface Setting {
  masking: EntryMasking;
  presentation: Presentation;
  landings: Map<Place, Landing>;
  isEcho(finding: Finding): boolean;
  showsValues(finding: Finding): boolean;
}

type Described = Difference & Pick<Shown, 'exposure'>;

const MARK_NOTES = { lost: 'no longer marked as sensitive', gained: 'now marked as sensitive' };

export function differencesOf(judgement: Judgement, masking: EntryMasking, presentation: Presentation): Difference[] {
  const { change } = judgement;
  const isCreate = change.before === null && change.mode !== 'output';
  const findings = isCreate ? judgement.findings.filter(({ place }) => !isEmpty(place.after)) : judgement.findings;
  const setting: Setting = {
    masking,
    presentation,
    landings: landingsOf(findings.map(({ place }) => place)),
    isEcho: echoFinder(findings, change),
    showsValues: valueChooser(judgement, presentation),
  };
  return withoutRepeats(findings.flatMap((finding) => describe(finding, setting)));
}

/**
 * Differences below one hidden place all look alike, and their number would say something about the secret. Those at
 * different places stay apart even where masking makes them read alike, since each is an edit.
 */
function withoutRepeats(differences: Described[]): Difference[] {
  const seenAt = memoize((_: Exposure | undefined) => new Set<string>());
  return differences.flatMap(({ exposure, ...difference }) => {
    const isNoise = difference.verdict === 'noise';
    if (differences.length < 2 || !(isNoise || difference.partial)) return [difference];
    const [seen, key] = [seenAt(isNoise ? undefined : exposure), JSON.stringify(difference)];
    return !seen.has(key) && seen.add(key) ? [difference] : [];
  });
}

/** Whether a finding only repeats a visible one, as `tags_all` does `tags`. */
function echoFinder(findings: Finding[], { type }: Change): Setting['isEcho'] {
  const signature = ({ path, place }: Finding): string => keyOf([path.slice(1), place.before ?? null, place.after]);
  const shownAt = memoize(
    (attribute: string) =>
      new Set(findings.filter(({ verdict, path }) => verdict !== 'noise' && path[0] === attribute).map(signature)),
  );
  return (finding) => {
    const original = originalOf(type, finding.path[0]);
    return original !== undefined && shownAt(original).has(signature(finding));
  };
}

/**
 * Noise has its values where the whole entry is set aside, so that it can be audited, and where it forces a
 * replacement. The noise in a document stands for the whole document, so its values would repeat any real edit there.
 */
function valueChooser({ findings, verdict }: Judgement, { showsNoise }: Presentation): Setting['showsValues'] {
  const edited = new Set(findings.filter((finding) => finding.verdict !== 'noise').map(({ path }) => path[0]));
  return (finding) => {
    if (finding.verdict !== 'noise') return true;
    const isDocument = typeof finding.place.before === 'string' && typeof finding.place.after === 'string';
    if (isDocument && finding.path.length === 1 && edited.has(finding.path[0])) return false;
    if (showsNoise || verdict === 'noise') return true;
    return finding.forcesReplacement && !edited.has(finding.path[0]);
  };
}

function describe(finding: Finding, setting: Setting): Described[] {
  const { masking, presentation } = setting;
  const { change } = masking;
  const exposure = masking.exposureOf(finding.place);
  const echo = setting.isEcho(finding);
  const dropped = echo ? undefined : droppedBy(finding, change, presentation.accessOf);
  const parts = echo ? [{}] : partsOf(finding, exposure, dropped !== undefined, setting);
  const isForcing = finding.forcesReplacement && change.replacePaths.length > 0;
  return parts.map((shown) => ({
    path: exposure.path,
    verdict: finding.verdict,
    rule: finding.explanation?.id,
    computed: finding.isComputed || undefined,
    echo: echo || undefined,
    forcesReplacement: isForcing || undefined,
    dropped,
    risks: finding.risks,
    recurring: finding.isRecurring || undefined,
    ...shown,
  }));
}

function partsOf(finding: Finding, exposure: Exposure, isDropped: boolean, setting: Setting): Shown[] {
  const { masking, landings } = setting;
  const needsValues = isDropped || Boolean(finding.risks?.length);
  if (!needsValues && !setting.showsValues(finding)) return [{}];
  if (finding.mark) return [{ label: labelOf(exposure), note: MARK_NOTES[finding.mark] }];
  if (finding.nature.kind === 'same' && finding.verdict === 'noise')
    return [{ label: labelOf(exposure), note: 'it is unknown in the plan, but stays the same' }];
  if (finding.isComputed && !needsValues) return [{ label: labelOf(exposure) }];

  const around = { masking, landings, isWorkedOut: isUnknownArgument(finding) };
  const parts = show(finding.place, around);
  const note = noteOn(finding);
  return note ? parts.map((part) => ({ ...part, note: part.note ? `${part.note}; ${note}` : note })) : parts;
}
