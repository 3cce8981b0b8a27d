import type { Difference } from '../diff/difference.js';
import type { Change, Plan } from '../plan/plan.js';
import type { Evidence } from '../recurring/evidence.js';
import type { Doubt, Expectation, MarkedValue } from '../resolve/expectation.js';
import type { Risk } from '../risks/risk.js';
import type { Certainty } from '../risks/tests.js';
import type { Allowed } from '../rules/allowance.js';
import type { Basis, Explanation, Rule } from '../rules/rule.js';
import type { Path } from '../value/value.js';

export type Verdict = 'meaningful' | 'unverified' | 'noise';

/** What a difference has to do with unknown values. */
export type Nature =
  /** Both values are in the plan. */
  | { kind: 'plain' }
  /** It goes unknown, and the provider computes it. */
  | { kind: 'computed' }
  /** It goes unknown, and may be a setting that the configuration dropped or sets out of sight. */
  | { kind: 'unaccounted' }
  /** An unknown argument will get the value that it has. `respelled` are the places where only the meaning stays. */
  | { kind: 'same'; expectation: Expectation; respelled: Path[] }
  /** It will be the same, but for holes that stand where the old values of their causes stood. */
  | { kind: 'effect'; expectation: Expectation }
  /** It will differ here. */
  | { kind: 'edit'; expectation: Expectation }
  /** What it will be here cannot be told. */
  | { kind: 'open'; expectation: Expectation }
  /** A late document that an open argument is built from differs here from the live policy. */
  | { kind: 'hint'; expectation: Expectation; document: Change };

/** What the compare stage hands to the decide stage. */
export interface Observation extends Difference {
  nature: Nature;
  forcesReplacement: boolean;
}

/** What makes a value unknown. */
export interface Origin {
  /** Addresses of real changes. */
  causes: string[];
  /** Late reads whose results are not known. */
  reads: Change[];
  isPartial: boolean;
}

/** What a reviewer should know about a difference beside its values. `remarks.ts` has the sentences. */
export type Remark =
  | { kind: 'same-meaning' }
  | { kind: 'side-effect'; text: string; isWorkedOut: boolean }
  | { kind: 'needless'; waitingBlocks: string[] }
  | { kind: 'worked-out'; assumptions: Explanation[] }
  | { kind: 'doubt'; doubt: Doubt }
  | { kind: 'waits-for-read' }
  | { kind: 'hint'; document: Change }
  | { kind: 'unchecked-document' }
  | { kind: 'unexplained-unknown' }
  | { kind: 'follows-noise' }
  | { kind: 'held-back'; rule: string };

export type EntryRemark = 'unfamiliar' | 'triggers-action' | 'no-difference';

/** A difference with its verdict. It still holds real values. */
export interface Finding extends Observation {
  verdict: Verdict;
  /** Stays set when `strict` turns known noise into `unverified`. */
  basis?: Basis;
  /** It goes unknown, and the configuration does not set it. */
  isComputed: boolean;
  origin?: Origin;
  remark?: Remark;
  /** The ids of the risks that it introduces. */
  risks?: string[];
  /** The same difference was there right after an apply. */
  isRecurring?: boolean;
}

export interface Judgement {
  /** As the plan has it. The values that were worked out are in the findings. */
  change: Change;
  verdict: Verdict;
  /** Stays set when `strict` turns known noise into `unverified`. */
  basis?: Basis;
  /** The reason for the entry as a whole, where it is not in the findings. */
  explanation?: Explanation;
  remark?: EntryRemark;
  findings: Finding[];
  origin: Origin;
  /** All that differs is proven to be a mere effect of the changes in `origin`. */
  isFollowOn: boolean;
  /** What stands for its unknown arguments in a fingerprint. */
  ingredients: MarkedValue[];
  notices: Rule[];
  risks: Risk[];
  allowance?: Allowed;
  /** All that differs was there right after an apply too. */
  isRecurring: boolean;
  /** Drift only: the configuration now asks for all that drifted. */
  isAdopted: boolean;
  /** Drift only: `ignore_changes` covers all that drifted. */
  isIgnored: boolean;
  /** Drift only: a risk that it brought is still there after the planned change. */
  keepsRisk?: Certainty;
}

export interface JudgedPlan {
  plan: Plan;
  changes: Judgement[];
  drift: Judgement[];
  outputs: Judgement[];
  evidence?: Evidence;
}

export const NO_ORIGIN: Origin = { causes: [], reads: [], isPartial: false };

export function worstOf(items: { verdict: Verdict }[]): Verdict {
  if (items.some(({ verdict }) => verdict === 'meaningful')) return 'meaningful';
  return items.some(({ verdict }) => verdict === 'unverified') ? 'unverified' : 'noise';
}

export function explained(finding: Finding, explanation: Explanation, basis = explanation.basis): Finding {
  return { ...finding, verdict: 'noise', explanation, basis, remark: undefined };
}

export function unexplained(finding: Finding, verdict: Verdict = 'meaningful'): Finding {
  return { ...finding, verdict, explanation: undefined, basis: undefined };
}

/** The rule that explains a difference. An acceptance and the engine's own reasons have none of a rule's keys. */
export function ruleOf({ explanation }: Difference): Partial<Rule> {
  return explanation ?? {};
}

export function expectationOf({ nature }: Observation): Expectation | undefined {
  return 'expectation' in nature ? nature.expectation : undefined;
}

/** The differences that a reviewer has to weigh: no noise, and nothing that the provider merely computes. */
export function visibleIn(findings: Finding[]): Finding[] {
  return findings.filter(({ verdict, isComputed }) => verdict !== 'noise' && !isComputed);
}

/** Whether the plan itself leaves the new value unknown, however much of it was worked out. */
export function isUnknownArgument({ nature }: Observation): boolean {
  return nature.kind !== 'plain' && nature.kind !== 'computed';
}
