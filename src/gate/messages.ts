// An outcome as lines for a log.
import { addressOf } from '../report/items.js';
import type { Unreviewed } from '../report/report.js';
import { counted, listed } from '../value/words.js';
import { type Gate, losesData } from './gates.js';
import type { Failure, Outcome, TrippedGate } from './outcome.js';

const NOUNS: Record<Gate, string> = {
  changes: 'real change',
  destroy: 'destroyed or replaced resource',
  drift: 'drifted resource',
  risk: 'risky change',
  'data-loss': 'possible loss of data',
};

/** "2 drifted resources". */
export function countedFor(gate: Gate, count: number): string {
  return counted(count, NOUNS[gate], gate === 'data-loss' ? 'possible losses of data' : undefined);
}

/** Why the run fails, one line a reason. There is none when it passes. */
export function problemsOf({ failures, unreviewed, tripped, signOff, hasManyPlans }: Outcome): string[] {
  const blocking = signOff.state === 'given' ? [] : withoutRepeats(tripped);
  return [
    ...failures.map(describeFailure),
    ...blocking.flatMap((gate) => describeGate(gate, hasManyPlans)),
    ...unreviewed.map(describeUnreviewed),
  ];
}

/** Every loss of data is a risk too. Where both gates trip, it is named once, under the narrower. */
export function withoutRepeats(tripped: TrippedGate[]): TrippedGate[] {
  const [dataLoss, risk] = ['data-loss', 'risk'].map((name) => tripped.find(({ gate }) => gate === name));
  if (!dataLoss || !risk) return tripped;
  const otherRisks = risk.items.filter((item) => !losesData(item));
  const rest = tripped.filter((gate) => gate !== dataLoss && gate !== risk);
  return [dataLoss, ...(otherRisks.length > 0 ? [{ ...risk, items: otherRisks }] : []), ...rest];
}

const spoken = (planName: string): string => (planName === '.' ? 'the root folder' : planName);

export function describeFailure(failure: Failure): string {
  if (failure.kind === 'config-unread')
    return 'What fail-on blocks depends on the config, and the job that judged the plan could not read it. Run the job again later. Or put the config into its checkout, even an empty one, and use "config-from: workspace".';
  const names = listed(failure.names.map(spoken), 10);
  switch (failure.kind) {
    case 'errored':
      return `The plan errored: ${names}. See the log of the step that planned it.`;
    case 'outdated':
      return `An older plansift, which looked for no risks, saved the report of ${names}. Make it again with this release.`;
    case 'missing': {
      const arrived = failure.arrived.map((name) => JSON.stringify(name));
      const hint = arrived.length > 0 ? `, or its name: those that arrived are ${listed(arrived, 10)}` : '';
      return `An expected plan is missing: ${listed(failure.names, 10)}. See the job that should have made it${hint}.`;
    }
  }
}

function describeGate({ gate, items, incomplete }: TrippedGate, hasManyPlans: boolean): string[] {
  const addresses = items.map(({ entry, plan }) => addressOf(entry) + (hasManyPlans ? ` in ${plan.name}` : ''));
  const partial = incomplete.map(({ name }) => spoken(name));
  const lines: string[] = [];
  if (addresses.length > 0) lines.push(`${countedFor(gate, addresses.length)}: ${listed(addresses, 5)}`);
  if (partial.length > 0) lines.push(`the plan is incomplete${hasManyPlans ? `: ${listed(partial, 5)}` : ''}`);
  return lines.map((line) => `fail-on ${gate}: ${line}.`);
}

function describeUnreviewed({ plan, problem, addresses }: Unreviewed): string {
  return `Not the reviewed plan (${spoken(plan)}): ${problem} ${listed(addresses, 50)}`.trimEnd();
}
