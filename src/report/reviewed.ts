// Is this the plan that was reviewed? The check never fails open.
import { InputError } from '../errors.js';
import { fileOf } from '../plan/read.js';
import { asList, unique } from '../value/collections.js';
import type { PlanReport, Report, Unreviewed } from './report.js';
import { effectsOf } from './tally.js';

const SET_THE_KEY =
  'Set the same `fingerprint-key` (`PLANSIFT_FINGERPRINT_KEY` for the CLI) in the review and in this run';

export function checkAgainstReviewed(report: Report, reviewedReports: Report[]): Report {
  const reviewed = reviewedReports.flatMap(({ plans }) => plans);
  if (reviewed.length === 0)
    throw new InputError('The reviewed reports hold no plan. Pass the report-json that the review saved.');
  const expected = reviewed.length + reviewedReports.flatMap(({ missing }) => missing ?? []).length;
  const counterpartsOf = report.plans.length === 1 && expected === 1 ? () => reviewed : pairing(report.plans, reviewed);
  const unreviewed = report.plans.flatMap((plan) => {
    const counterparts = counterpartsOf(plan);
    const problems =
      counterparts.length === 0 ? withoutReport(plan) : counterparts.flatMap((other) => compare(plan, other));
    return problems.slice(0, 1).map((problem) => ({ plan: plan.name, ...problem }));
  });
  return { ...report, unreviewed };
}

/** By name. Terragrunt writes the plans of one file in any order, so those pair by fingerprint first. */
function pairing(plans: PlanReport[], reviewed: PlanReport[]): (plan: PlanReport) => PlanReport[] {
  const free = new Set(reviewed);
  const pairs = new Map<PlanReport, PlanReport>();
  for (const mustMatch of [true, false]) {
    for (const plan of plans.filter((item) => fileOf(item.name) !== item.name && !pairs.has(item))) {
      const partner = [...free].find(
        ({ name, fingerprint }) =>
          fileOf(name) === fileOf(plan.name) && (!mustMatch || fingerprint === plan.fingerprint),
      );
      if (partner && free.delete(partner)) pairs.set(plan, partner);
    }
  }
  return (plan) =>
    fileOf(plan.name) === plan.name ? reviewed.filter(({ name }) => name === plan.name) : asList(pairs.get(plan));
}

type Problem = Omit<Unreviewed, 'plan'>;

/** Known noise that `strict` shows has no fingerprint. In a report that plansift did not write, nothing has. */
const fingerprinted = (plan: PlanReport): ReturnType<typeof effectsOf> =>
  effectsOf(plan).filter(({ fingerprint }) => fingerprint || !plan.analysis);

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
