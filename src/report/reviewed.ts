// Is this the plan that was reviewed? The check never fails open.
import { InputError } from '../errors.js';
import { unique } from '../value/collections.js';
import type { PlanReport, Report, Unreviewed } from './report.js';
import { effectsOf } from './tally.js';

const SET_THE_KEY =
  'Set the same `fingerprint-key` (`PLANSIFT_FINGERPRINT_KEY` for the CLI) in the review and in this run';

export function checkAgainstReviewed(report: Report, reviewedReports: Report[]): Report {
  const reviewed = reviewedReports.flatMap(({ plans }) => plans);
  if (reviewed.length === 0)
    throw new InputError('The reviewed reports hold no plan. Pass the report-json that the review saved.');
  const unreviewed = report.plans.flatMap((plan) => {
    const isOneToOne = report.plans.length === 1 && reviewed.length === 1;
    const counterparts = isOneToOne ? reviewed : reviewed.filter(({ name }) => name === plan.name);
    const problems =
      counterparts.length === 0 ? withoutReport(plan) : counterparts.flatMap((other) => compare(plan, other));
    return problems.slice(0, 1).map((problem) => ({ plan: plan.name, ...problem }));
  });
  return { ...report, unreviewed };
}

type Problem = Omit<Unreviewed, 'plan'>;

/** Known noise that `strict` shows has no fingerprint. */
const fingerprinted = (plan: PlanReport): ReturnType<typeof effectsOf> =>
  effectsOf(plan).filter(({ fingerprint }) => fingerprint);

function withoutReport(plan: PlanReport): Problem[] {
  const addresses = fingerprinted(plan).map(({ address }) => address);
  if (addresses.length === 0 && plan.status === 'complete') return [];
  return [{ problem: 'No reviewed report has this name, and the plan has changes or is not complete.', addresses }];
}

function compare(plan: PlanReport, reviewed: PlanReport): Problem[] {
  const [now, then] = [plan.analysis, reviewed.analysis];
  const only = (problem: string, addresses: string[] = []): Problem[] => [{ problem, addresses: unique(addresses) }];
  if (now?.release !== then?.release) {
    return only(
      `It was reviewed with plansift release ${then?.release ?? 'unknown'}, and this is ${now?.release}. Review it again with this release.`,
    );
  }
  if (now?.config !== then?.config)
    return only('It was reviewed under a different config. Review it again under this one.');
  if (now?.key !== then?.key) return only(`The fingerprint keys differ. ${SET_THE_KEY}.`);
  if (plan.status !== reviewed.status)
    return only(`The reviewed plan was ${reviewed.status}, and this one is ${plan.status}.`);

  const [ours, theirs] = [fingerprinted(plan), fingerprinted(reviewed)];
  if (plan.fingerprint !== reviewed.fingerprint) {
    const onlyIn = (some: typeof ours, others: typeof ours): string[] => {
      const known = new Set(others.map(({ fingerprint }) => fingerprint));
      return some.filter(({ fingerprint }) => !known.has(fingerprint)).map(({ address }) => address);
    };
    return only('The changes differ from those that were reviewed:', [
      ...onlyIn(ours, theirs),
      ...onlyIn(theirs, ours),
    ]);
  }
  const unvouched = [...ours, ...theirs].filter((effect) => effect.unvouched).map(({ address }) => address);
  return unvouched.length > 0
    ? only(`A hidden value changes, and cannot be vouched for without a key. ${SET_THE_KEY}:`, unvouched)
    : [];
}
