import type { Context } from '../comparators/comparator.js';
import type { Finding, Judgement } from '../judge/judgement.js';
import type { Change } from '../plan/plan.js';
import { exposureOf, type Masking, originalOf } from '../secrets/mask.js';
import { unique } from '../value/collections.js';
import { child, isEmpty, keyOf } from '../value/value.js';
import { labelOf } from './label.js';
import { reasonFor } from './reasons.js';
import type { Difference, Entry } from './report.js';
import { show } from './show.js';

export interface Presentation extends Masking {
  /** Noise is normally reported without its values. */
  showsNoise: boolean;
}

export function toEntry(judgement: Judgement, context: Context, presentation: Presentation): Entry {
  const { change, verdict, basis, origin, findings } = judgement;
  const address = (text: string): string => presentation.redactor.address(text);
  const differences =
    judgement.explanation && change.before === null ? [] : differencesOf(findings, context, presentation);
  const causes =
    verdict === 'noise'
      ? []
      : unique([...origin.causes, ...findings.flatMap(({ echoOf }) => echoOf ?? [])]).map(address);
  const reads = findings
    .filter((finding) => finding.verdict === 'unverified')
    .flatMap((finding) => finding.origin?.reads ?? []);
  const orAbsent = <T>(items: T[]): T[] | undefined => (items.length > 0 ? items : undefined);
  return {
    address: address(change.address),
    deposed: change.deposed,
    module: address(change.module) || undefined,
    type: presentation.redactor.name(change.type),
    action: change.action,
    verdict,
    basis: verdict === 'noise' ? basis : undefined,
    rule: judgement.explanation?.id,
    reason: context.section === 'changes' ? reasonFor(change, differences) : undefined,
    note: judgement.note,
    movedFrom: change.previousAddress && address(change.previousAddress),
    importedAs: change.importing === undefined ? undefined : importId(change, presentation),
    causedBy: orAbsent(causes),
    followOn: judgement.isFollowOn || undefined,
    lateReads: orAbsent(unique(reads).map((read) => address(read.address))),
    notices: orAbsent(judgement.notices.map(({ id }) => id)),
    differences,
  };
}

/** An import id is never marked, and may be the secret itself. It is safe only if a plain attribute repeats it. */
function importId({ importing, before, beforeMarks }: Change, { redactor, printsValues }: Masking): string {
  const id = child(importing, 'id');
  const isPlain = ['id', 'arn', 'name'].some(
    (attribute) => child(before, attribute) === id && child(beforeMarks, attribute) !== true,
  );
  return printsValues && typeof id === 'string' && isPlain ? redactor.text(id) : '';
}

function differencesOf(findings: Finding[], context: Context, presentation: Presentation): Difference[] {
  const { change } = context;
  const signature = (attribute: unknown, { path, place }: Finding): string =>
    keyOf([String(attribute), ...path.slice(1), place.before ?? null, place.after]);
  const hasCopies = findings.some(({ path }) => originalOf(change.type, path[0]));
  const shown = new Set(
    hasCopies ? findings.filter(({ verdict }) => verdict !== 'noise').map((item) => signature(item.path[0], item)) : [],
  );

  const differences = findings
    .filter(({ place }) => change.before !== null || change.mode === 'output' || !isEmpty(place.after))
    .flatMap((finding) => {
      const original = originalOf(change.type, finding.path[0]);
      return describe(
        finding,
        original !== undefined && shown.has(signature(original, finding)),
        context,
        presentation,
      );
    });
  // Differences below a hidden place all look alike, and their number is nobody's business.
  const seen = new Set<string>();
  return differences.filter((difference) => {
    if (!difference.partial && difference.verdict !== 'noise') return true;
    const key = JSON.stringify(difference);
    return !seen.has(key) && seen.add(key);
  });
}

function describe(finding: Finding, isEcho: boolean, context: Context, presentation: Presentation): Difference[] {
  const exposure = exposureOf(finding.place, context.change, presentation);
  const difference: Difference = {
    path: exposure.path,
    verdict: finding.verdict,
    rule: finding.explanation?.id,
    computed: finding.isComputed || undefined,
    echo: isEcho || undefined,
    forcesReplacement: (finding.forcesReplacement && context.change.replacePaths.length > 0) || undefined,
  };
  const isQuiet = finding.verdict === 'noise' && !finding.forcesReplacement && !presentation.showsNoise;
  if (isQuiet || isEcho) return [difference];
  if (finding.isComputed || finding.mark) {
    const note =
      finding.mark && (finding.mark === 'lost' ? 'no longer marked as sensitive' : 'now marked as sensitive');
    return [{ ...difference, label: labelOf(exposure, presentation.redactor), note }];
  }
  const note =
    finding.note ??
    (finding.verdict !== 'noise' && finding.explanation
      ? `noise by ${finding.explanation.id}, but strict is on`
      : undefined);
  return show(finding.place, context, presentation).map((shown) => ({
    ...difference,
    ...shown,
    note: [shown.note, note].filter(Boolean).join('; ') || undefined,
  }));
}
