import { stringify } from 'yaml';
import type { Difference, Entry, Report } from '../report/report.js';
import type { Acceptance } from '../rules/rule.js';
import { PLACEHOLDER } from '../secrets/redactor.js';
import { unique } from '../value/collections.js';
import { formatStep } from '../value/traversal.js';

const WHY = 'TODO: say why this difference is expected.';

/** A hidden key cannot be written down, so a wildcard stands for it. */
function patternOf({ path }: Difference): string {
  return path
    .map((step, depth) =>
      String(step).includes(PLACEHOLDER) ? `${depth === 0 ? '' : '.'}*` : formatStep(step, depth === 0),
    )
    .join('');
}

function acceptancesFor(
  report: Report,
  address: string | undefined,
  isWanted: (difference: Difference) => boolean,
): Acceptance[] {
  const ofEntry = (entry: Entry, section: Pick<Acceptance, 'in'>): Acceptance[] => {
    if (entry.action !== 'update' || entry.verdict === 'noise' || (address !== undefined && entry.address !== address))
      return [];
    const paths = unique(entry.differences.filter((item) => item.verdict !== 'noise' && isWanted(item)).map(patternOf));
    return paths.length > 0
      ? [{ address: entry.address.replaceAll(PLACEHOLDER, '*'), ...section, paths, why: WHY }]
      : [];
  };
  return report.plans.flatMap(({ changes, drift }) => [
    ...changes.flatMap((entry) => ofEntry(entry, {})),
    ...drift.flatMap((entry) => ofEntry(entry, { in: 'drift' })),
  ]);
}

/** A config that accepts the in-place differences that remain. `analyzeWith` adds acceptances to the current config. */
export async function suggest(
  analyzeWith: (accept: Acceptance[]) => Promise<Report>,
  address?: string,
): Promise<string> {
  const ofArguments = acceptancesFor(await analyzeWith([]), address, ({ computed }) => !computed);
  // Most computed values follow the rest, so only those that are still left get a path.
  const leftOver = acceptancesFor(await analyzeWith(ofArguments), address, () => true);
  const merged = new Map<string, Acceptance>();
  for (const acceptance of [...ofArguments, ...leftOver]) {
    const key = `${acceptance.in} ${acceptance.address}`;
    merged.set(key, { ...acceptance, paths: unique([...(merged.get(key)?.paths ?? []), ...(acceptance.paths ?? [])]) });
  }
  const accept = [...merged.values()];
  const yaml = stringify(
    { accept },
    { defaultKeyType: 'PLAIN', defaultStringType: 'QUOTE_SINGLE', lineWidth: 0, doubleQuotedAsJSON: true },
  );
  return `# Keep only what is expected on every plan: an acceptance hides any new value at its paths.\n${yaml}`;
}
