// Which changes are already pending on the base branch. This compares real values, before any masking.
import { posix } from 'node:path';
import { holdsUnknownArgument } from '../judge/judge.js';
import type { JudgedPlan, Judgement } from '../judge/judgement.js';
import { keyOf } from '../value/value.js';
import { listed } from '../value/words.js';

/** Absent where an argument is unknown: two unknowns are not equal. */
function signatureOf({ change, findings, verdict }: Judgement): string | undefined {
  const real = findings.filter((finding) => finding.verdict !== 'noise' && !finding.isComputed);
  if (verdict === 'noise' || real.some((finding) => finding.trace || holdsUnknownArgument(finding))) return undefined;
  // An update that shows nothing could be anything.
  if (change.action === 'update' && real.length === 0) return undefined;
  const { address, deposed, action, createsFirst, previousAddress, importing } = change;
  const differences = real.map(({ path, place, mark }) => keyOf([path, place.before, place.after, mark])).sort();
  return keyOf([address, deposed, action, createsFirst, previousAddress, importing, differences]);
}

export function pendingOnBase(plan: JudgedPlan, base: JudgedPlan | undefined): Set<Judgement> {
  if (!base) return new Set();
  const pending = new Set([...base.changes, ...base.outputs].map(signatureOf));
  pending.delete(undefined);
  return new Set([...plan.changes, ...plan.outputs].filter((judgement) => pending.has(signatureOf(judgement))));
}

/** By name. The base branch may be checked out into a folder of its own, which then starts every name. */
export function baselineFinder(
  plans: JudgedPlan[],
  baselines: JudgedPlan[],
): (of: JudgedPlan) => JudgedPlan | undefined {
  if (plans.length === 1 && baselines.length === 1) return () => baselines[0];
  const byName = new Map(baselines.map((base) => [base.plan.name, base]));
  if (plans.some(({ plan }) => byName.has(plan.name))) return ({ plan }) => byName.get(plan.name);
  const folder = checkoutFolder([...byName.keys()], plans);
  return ({ plan }) => (folder === undefined ? undefined : byName.get(posix.join(folder, plan.name)));
}

/** The shortest folder that holds every baseline, and under which some of them have a plan's name. */
function checkoutFolder(names: string[], plans: JudgedPlan[]): string | undefined {
  const parts = names[0]?.split('/') ?? [];
  return parts
    .map((_, index) => parts.slice(0, index + 1).join('/'))
    .filter((folder) => names.every((name) => `${name}/`.startsWith(`${folder}/`)))
    .find((folder) => plans.some(({ plan }) => names.includes(posix.join(folder, plan.name))));
}

export function describeUnpaired(baselines: JudgedPlan[], paired: (JudgedPlan | undefined)[]): string[] {
  const names = baselines.filter((base) => !paired.includes(base)).map(({ plan }) => `\`${plan.name}\``);
  return names.length > 0 ? [`These baselines have the name of no plan, and were not used: ${listed(names, 5)}.`] : [];
}
