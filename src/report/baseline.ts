// Which changes are already pending on the base branch. This compares real values, before any masking.
import { holdsUnknownArgument } from '../judge/judge.js';
import type { JudgedPlan, Judgement } from '../judge/judgement.js';
import { keyOf } from '../value/value.js';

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
export function baselineFor({ plan }: JudgedPlan, planCount: number, baselines: JudgedPlan[]): JudgedPlan | undefined {
  if (planCount === 1 && baselines.length === 1) return baselines[0];
  const isInOneFolder = (folder: string): boolean => baselines.every((base) => `${base.plan.name}/`.startsWith(folder));
  const isCheckoutOf = (name: string): boolean =>
    name.endsWith(`/${plan.name}`) && isInOneFolder(name.slice(0, -plan.name.length));
  return (
    baselines.find((base) => base.plan.name === plan.name) ?? baselines.find((base) => isCheckoutOf(base.plan.name))
  );
}
