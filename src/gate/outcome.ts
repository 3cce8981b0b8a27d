// Whether a report passes, and if not, why. This is data: messages.ts and render/blocked.ts put it into words.
import { type Item, itemsOf } from '../report/items.js';
import type { PlanReport, Report, Unreviewed } from '../report/report.js';
import { asksAboutRisks, type Gate, itemsThatTrip } from './gates.js';
import { offerSignOff, type SignOff } from './sign-off.js';

export interface TrippedGate {
  gate: Gate;
  items: Item[];
  /** Under `changes`: plans that may do more than they show. */
  incomplete: PlanReport[];
}

/** Nobody knows what these plans hold, so they fail a run whatever the gates are. */
export type Failure =
  | { kind: 'errored'; names: string[] }
  | { kind: 'missing'; names: string[]; arrived: string[] }
  /** Saved by a release that looked for no risks, while a gate asks about them. */
  | { kind: 'outdated'; names: string[] }
  /** Judged without a config that may exist, while a gate asks about the risks that it may name. */
  | { kind: 'config-unread' };

/** The note of such a report. A later job's gates know a saved one by this text, so it must never change. */
export const CONFIG_UNREAD = 'The config could not be read, so only the built-in rules were applied.';

export interface Outcome {
  failures: Failure[];
  unreviewed: Unreviewed[];
  /** They stay listed after a sign-off. */
  tripped: TrippedGate[];
  signOff: SignOff;
  hasManyPlans: boolean;
}

export interface GateSettings {
  /** The logins that may sign off. With none, sign-off is off. */
  signOffBy?: string[];
  /** The pull request's own commit, where the report is of another, as in a merge queue. */
  commit?: string;
}

export function checkGates(report: Report, gates: Gate[], settings: GateSettings = {}): Outcome {
  const { plans, missing = [], unreviewed = [] } = report;
  const { signOffBy = [], commit = report.commit } = settings;
  const failures = failuresOf(report, gates);
  const tripped = trippedGates(plans, gates);
  const isExcusable = tripped.length > 0 && failures.length === 0 && unreviewed.length === 0;
  const signOff: SignOff =
    isExcusable && signOffBy.length > 0 ? offerSignOff(tripped, signOffBy, commit) : { state: 'none' };
  return { failures, unreviewed, tripped, signOff, hasManyPlans: plans.length + missing.length > 1 };
}

/** The caller vouches for the login. An id other than the one on offer changes nothing. */
export function withSignOff(outcome: Outcome, given: { id: string; by: string }): Outcome {
  const { signOff } = outcome;
  if (signOff.state !== 'offered' || signOff.id !== given.id) return outcome;
  return { ...outcome, signOff: { state: 'given', id: given.id, by: given.by } };
}

export function resultOf({ failures, unreviewed, tripped, signOff }: Outcome): 'passed' | 'blocked' | 'error' {
  if (failures.length > 0) return 'error';
  if (unreviewed.length > 0) return 'blocked';
  return tripped.length === 0 || signOff.state === 'given' ? 'passed' : 'blocked';
}

function trippedGates(plans: PlanReport[], gates: Gate[]): TrippedGate[] {
  const items = plans.flatMap(itemsOf);
  const incomplete = plans.filter(({ status }) => status === 'incomplete');
  return gates
    .map((gate) => ({ gate, items: itemsThatTrip(gate, items), incomplete: gate === 'changes' ? incomplete : [] }))
    .filter((tripped) => tripped.items.length + tripped.incomplete.length > 0);
}

function failuresOf({ plans, missing = [], notes = [] }: Report, gates: Gate[]): Failure[] {
  const names = (some: PlanReport[]): string[] => some.map(({ name }) => name);
  const failures: Extract<Failure, { names: string[] }>[] = [
    { kind: 'errored', names: names(plans.filter(({ status }) => status === 'errored')) },
    { kind: 'missing', names: missing, arrived: names(plans) },
    { kind: 'outdated', names: gates.some(asksAboutRisks) ? names(plans.filter(mayHideRisks)) : [] },
  ];
  const ofPlans = failures.filter((failure) => failure.names.length > 0);
  const lacksOwnRisks = gates.some(asksAboutRisks) && notes.includes(CONFIG_UNREAD);
  return lacksOwnRisks ? [...ofPlans, { kind: 'config-unread' }] : ofPlans;
}

/** The first release wrote no `scheme`, and looked for no risks. */
function mayHideRisks(plan: PlanReport): boolean {
  return plan.analysis !== undefined && plan.analysis.scheme === undefined && itemsOf(plan).length > 0;
}
