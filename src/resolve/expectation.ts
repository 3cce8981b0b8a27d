// What the resolve stage says about the values that a plan calls "known after apply".
import type { Change } from '../plan/plan.js';
import type { Explanation } from '../rules/rule.js';
import type { UnreadReason } from '../source/module.js';
import { formatPath } from '../value/traversal.js';
import { type Path, UNKNOWN_START, UNKNOWN_TEXT, type Value } from '../value/value.js';

/** Enough entries to name in a comment. The cap keeps the work linear when thousands depend on thousands. */
export const MAX_AWAITED = 25;

/** An unknown value of another entry of the plan. */
export interface Awaited {
  change: Change;
  path: Path;
}

/** A value, with the marks that say which parts of it are secret. */
export interface MarkedValue {
  value: Value;
  marks: Value;
}

/** A policy document that is read late, as far as its inputs say what it will be. */
export interface LateDocument extends MarkedValue {
  read: Change;
  /** A sketch has the statements as they are written, where the document could not be rendered. */
  form: 'rendered' | 'sketch';
}

/** Where a value comes from. */
export interface Provenance {
  /** What its holes wait for. */
  awaited: Awaited[];
  /** It may wait for more: some source could not be read, references form a cycle, or there were too many. */
  isPartial: boolean;
  /** It is built from something that Terraform did not know when it planned. */
  isLate: boolean;
  /** The late reads whose results went into it. */
  reads: Change[];
  /** What was taken on trust to get those results. */
  assumptions: Explanation[];
  documents: LateDocument[];
  /** What went into the parts that could not be worked out. A fingerprint covers these in their place. */
  ingredients: MarkedValue[];
}

/** Why a value could not be worked out. */
export type Doubt =
  | { kind: 'unread'; reason: UnreadReason }
  /** It is computed from something that is unknown, as in `upper(aws_s3_bucket.new.arn)`. */
  | { kind: 'computed' }
  | { kind: 'impure' }
  | { kind: 'file' }
  | { kind: 'unsupported' };

/** How far a value could be worked out. */
export type Outlook =
  | { kind: 'exact' }
  /** Known but for holes that each stand for one awaited attribute. */
  | { kind: 'holes' }
  /** The same, and every such attribute has an old value. `withOldValues` is the value with those in the holes. */
  | { kind: 'renewed'; withOldValues: Value }
  | { kind: 'open'; doubt: Doubt };

/** A top-level argument that holds an unknown. Its `value` is the plan's, with all that is known filled in. */
export interface Expectation extends MarkedValue {
  attribute: string;
  outlook: Outlook;
  provenance: Provenance;
  /** Where the plan has unknowns that the configuration sets. */
  unknownPaths: Path[];
}

/** Whether the configuration sets a value. Without the source, a `dynamic` block can leave that unsure. */
export type Setting = 'set' | 'unset' | 'unsure';

export interface Resolution {
  expectations: Map<string, Expectation>;
  /** For a path at which the value is still unknown. */
  settingAt(path: Path): Setting;
}

/** What the configuration says about a resource that has drifted. */
export interface Intent {
  /** The value that an argument is given, as far as it is known. Absent when it is not set. */
  argument(attribute: string): Value;
  ignores(path: Path): boolean;
  /** If the plan has no entry for it, that is because its block is gone, or its key in `count` or `for_each`. */
  isRemovedUnlessPlanned: boolean;
}

export interface Resolver {
  resolve(change: Change): Resolution;
  intentOf(change: Change): Intent;
}

/** In a policy document, the key of a statement that stands for statements which are not known. */
export const UNKNOWN_STATEMENTS = 'Statements';

/** How a hole reads inside a value. */
export function holeText(awaited?: Awaited): string {
  return awaited ? `${UNKNOWN_START}: ${formatPath(awaited.path)} of ${awaited.change.address})` : UNKNOWN_TEXT;
}

export function holdsHole(value: Value): boolean {
  if (typeof value === 'string') return value.includes(UNKNOWN_START);
  return typeof value === 'object' && value !== null ? Object.values(value).some(holdsHole) : typeof value === 'symbol';
}
