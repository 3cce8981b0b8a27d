import type { Difference } from '../diff/difference.js';
import type { PlanContext } from '../plan/context.js';
import type { Change, Section } from '../plan/plan.js';

export interface Risk {
  id: string;
  kind: 'data-loss' | 'risk';
  why: string;
}

/** One entry of a plan. Where an unknown value could be worked out, `change.after` holds it. */
export interface RiskSubject {
  planName: string;
  section: Section;
  change: Change;
  /** Those that no rule explains. A delete has none. `isComputed` marks an unknown that is not configured. */
  differences: (Difference & { isComputed?: boolean })[];
  plan: PlanContext;
  /** Asks whether a risk can be ruled out. Otherwise a risk needs evidence, which an unknown value is not. */
  fearsUnknowns?: boolean;
}

export interface RiskMatch {
  risk: Risk;
  /** The differences that introduce it. None when the action itself does. */
  differences: Difference[];
}
