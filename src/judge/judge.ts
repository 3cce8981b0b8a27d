// Takes each entry of a plan through resolve, compare and decide.
import { mirrorsIn } from '../causes/mirrors.js';
import type { Context } from '../comparators/comparator.js';
import type { Comparison } from '../diff/compare.js';
import type { PlanContext } from '../plan/context.js';
import type { Change, Plan, Section } from '../plan/plan.js';
import type { Evidence } from '../recurring/evidence.js';
import { recurrenceOf } from '../recurring/recurrence.js';
import type { Resolution, Resolver } from '../resolve/expectation.js';
import { NOTHING_TO_RESOLVE } from '../resolve/open.js';
import { byText, memoize } from '../value/collections.js';
import { driftFactsOf } from './adoption.js';
import { type Case, decide, type Terms } from './decide.js';
import type { JudgedPlan, Judgement } from './judgement.js';
import { type Observer, observe, plainDifferences, withExpectedValues } from './observe.js';
import { upstreamFirst } from './upstream-first.js';

/** All that is needed to judge one plan. */
export interface Hearing extends Observer {
  plan: Plan;
  context: PlanContext;
  resolver: Resolver;
  terms: Terms;
  evidence?: Evidence;
}

type Judged = Map<Change, Judgement>;

export function judgePlan(hearing: Hearing): JudgedPlan {
  const { plan, evidence } = hearing;
  const judged = judgeChanges(hearing);
  const inPlanOrder = (changes: Change[]): Judgement[] => changes.flatMap((change) => judged.get(change) ?? []);
  return {
    plan,
    evidence,
    changes: inPlanOrder(plan.changes),
    outputs: inPlanOrder(plan.outputs),
    drift: judgeDrift(hearing, judged),
  };
}

/** An entry is judged after those that it waits for, since its causes and some of its verdicts depend on theirs. */
function judgeChanges(hearing: Hearing): Judged {
  const { plan, context, resolver, terms } = hearing;
  const triggers = new Set(plan.actions.map(({ triggeredBy }) => triggeredBy));
  const resolutionOf = memoize((change: Change) => resolver.resolve(change));
  const awaitedBy = (change: Change): Change[] =>
    [...resolutionOf(change).expectations.values()].flatMap(({ provenance }) =>
      provenance.awaited.map((item) => item.change),
    );
  // Sorted, so that a cycle is cut at the same place whatever the order of the entries.
  const byAddress = [...plan.changes, ...plan.outputs].sort((a, b) => byText(a.address, b.address));

  const judged: Judged = new Map();
  for (const change of upstreamFirst(byAddress, awaitedBy)) {
    const entry = caseOf({ context: contextFor(change, 'changes', context) }, resolutionOf(change), hearing, judged);
    judged.set(change, decide({ ...entry, triggersAction: triggers.has(change.address) }, terms));
  }
  return judged;
}

function judgeDrift(hearing: Hearing, judged: Judged): Judgement[] {
  const { plan, context, resolver, rules, terms } = hearing;
  const drifted = new Map(plan.drift.map((change) => [change.address, change]));
  const hasReallyDrifted = memoize((address: string) => {
    const change = drifted.get(address);
    if (!change || change.action === 'move') return false;
    if (change.action !== 'update') return true;
    return plainDifferences(contextFor(change, 'drift', context), rules).some(({ explanation }) => !explanation);
  });
  const mirrors = mirrorsIn(context, plan.drift, hasReallyDrifted);

  return plan.drift.map((change) => {
    const own = contextFor(change, 'drift', context);
    const entry = caseOf({ context: own, takeWhole: mirrors(own) }, NOTHING_TO_RESOLVE, hearing, judged);
    const planned = context.plannedAt(change.address);
    const driftFacts = driftFactsOf(own, () => resolver.intentOf(change), planned && judged.get(planned));
    return decide({ ...entry, driftFacts }, terms);
  });
}

function caseOf(comparison: Comparison, resolution: Resolution, hearing: Hearing, judged: Judged): Case {
  const { change, section, plan } = comparison.context;
  return {
    planName: hearing.plan.name,
    section,
    plan,
    change,
    expected: withExpectedValues(change, resolution),
    observations: observe(comparison, resolution, hearing),
    upstream: (other) => judged.get(other),
    recurrence: recurrenceOf(change, section, hearing.evidence),
    triggersAction: false,
  };
}

function contextFor(change: Change, section: Section, plan: PlanContext): Context {
  return { change, section, plan, inDocument: false };
}
