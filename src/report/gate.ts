import { counted, listed, parseChoice } from '../value/words.js';
import type { PlanReport, Report } from './report.js';
import { destroys, effectsOf, isReal } from './tally.js';

const GATES = ['changes', 'destroy', 'drift'] as const;
export type Gate = (typeof GATES)[number];

export interface Outcome {
  /** Errored and missing plans. They fail a run whatever the gates are. */
  errors: string[];
  /** What tripped a gate, or differs from the reviewed plan. */
  blocks: string[];
}

export function parseGates(text: string, setting: string): Gate[] {
  const words = text
    .split(/[\s,]+/)
    .filter(Boolean)
    .map((word) => parseChoice(word, GATES, setting));
  return GATES.filter((gate) => words.includes(gate));
}

const OFFENDERS: Record<Gate, { noun: string; of: (plan: PlanReport) => { address: string }[] }> = {
  changes: { noun: 'real change', of: (plan) => effectsOf(plan).filter(({ pendingOnBase }) => !pendingOnBase) },
  destroy: { noun: 'destroyed or replaced resource', of: (plan) => plan.changes.filter(isReal).filter(destroys) },
  drift: { noun: 'drifted resource', of: (plan) => plan.drift.filter(isReal) },
};

export function decide(report: Report, gates: Gate[]): Outcome {
  const { plans, missing = [], unreviewed = [] } = report;
  const nameOf = (name: string): string => (name === '.' ? 'the root folder' : name);
  const namesWith = (status: PlanReport['status']): string[] =>
    plans.filter((plan) => plan.status === status).map(({ name }) => nameOf(name));
  const arrived =
    plans.length > 0
      ? `, or its name: those that arrived are ${listed(
          plans.map(({ name }) => JSON.stringify(name)),
          10,
        )}`
      : '';
  const [errored, incomplete] = [namesWith('errored'), namesWith('incomplete')];

  const tripped = gates.flatMap((gate) => {
    const { noun, of } = OFFENDERS[gate];
    const addresses = plans.flatMap((plan) =>
      of(plan).map(({ address }) => (plans.length > 1 ? `${address} in ${plan.name}` : address)),
    );
    return addresses.length > 0
      ? [`fail-on ${gate}: ${counted(addresses.length, noun)}: ${listed(addresses, 5)}.`]
      : [];
  });
  if (gates.includes('changes') && incomplete.length > 0)
    tripped.push(`fail-on changes: the plan is incomplete: ${listed(incomplete, 5)}.`);
  return {
    errors: [
      ...(errored.length > 0
        ? [`The plan errored: ${listed(errored, 5)}. See the log of the step that planned it.`]
        : []),
      ...(missing.length > 0
        ? [`An expected plan is missing: ${listed(missing, 10)}. See the job that should have made it${arrived}.`]
        : []),
    ],
    blocks: [
      ...tripped,
      ...unreviewed.map(
        ({ plan, problem, addresses }) =>
          `Not the reviewed plan (${nameOf(plan)}): ${problem}${addresses.length > 0 ? ` ${listed(addresses, 50)}` : ''}`,
      ),
    ],
  };
}
