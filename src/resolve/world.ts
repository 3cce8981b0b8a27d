import type { PlanContext } from '../plan/context.js';
import type { Change, Plan } from '../plan/plan.js';
import type { Source } from '../source/open.js';
import type { Fields, Path, Value } from '../value/value.js';
import type { MarkedValue } from './expectation.js';

/** All that the resolver may look at. */
export interface World {
  plan: Plan;
  context: PlanContext;
  source: Source;
  /** What a late read gave at the last apply. Only a binary plan knows. */
  lastResultOf(read: Change): MarkedValue | undefined;
  /** What in an unmarked value is a secret by its name, by its shape, or as a copy of one. */
  secretsIn(value: Value, name: string, siblings?: Fields): Spotted[];
}

export interface Spotted {
  /** The place of the value that holds the secret. For a key, that is its map. */
  path: Path;
  text: string;
  isWhole: boolean;
  /**
   * Has masking hide it in a text that it went into, and says whether that is possible. Absent for a secret that
   * masking finds anywhere.
   */
  hideIn?(text: string): boolean;
}
