// Evaluates each named thing once, ends cycles, and remembers what each was built from.
import { type Budget, derivedHole, type HclValue, newBudget } from '../hcl/index.js';
import type { Expression } from '../hcl/syntax.js';
import { memoize, unique } from '../value/collections.js';
import { sha256 } from '../value/digest.js';
import { keyOf, type Value } from '../value/value.js';
import type { MarkedValue } from './expectation.js';
import { outOfSight, PARTIAL, withFacts } from './provenance.js';

/** For a whole plan. Each definition has the evaluator's own limit too. */
const STEPS_PER_PLAN = 50_000_000;
/** The stack that one definition inside another takes, in the evaluator's levels of nesting. */
const LEVELS_PER_DEFINITION = 3;
const MAX_LEVELS = 390;
/** More are bundled, so that thousands of entries can share a definition that has thousands of inputs. */
const MAX_LOOSE_INPUTS = 50;

/** A local, a variable, an output, an argument, or the result of a late read. */
export interface Definition {
  value: HclValue;
  /** How the source writes it: a part of the syntax tree. */
  written?: object;
  /** What the plan records of it, in its `configuration` or as a value. */
  recorded?: Value[];
  /** A value that comes from outside the source, as a root variable's does. */
  input?: MarkedValue;
  uses: Uses;
}

/** What a shared part uses stays in a set of its own, so that thousands of definitions need not copy it. */
type Uses = Set<Definition | Uses>;

export type Compute = (budget: Budget) => Omit<Definition, 'uses'>;

export class Definitions {
  private readonly known = new Map<string, Definition>();
  /** The definitions that are being evaluated, the innermost last. */
  private readonly open: { uses: Uses; budget: Budget }[] = [];
  private readonly partsByModule = memoize((_: Expression) => new Map<string, Pick<Definition, 'value' | 'uses'>>());
  private stepsLeft = STEPS_PER_PLAN;

  get nesting(): number {
    return this.open.length;
  }

  get(key: string, compute: Compute): Definition {
    const definition = this.known.get(key) ?? this.evaluate(key, compute);
    this.open.at(-1)?.uses.add(definition);
    return definition;
  }

  /**
   * Evaluates a part of the open definition once for each instance of its module. A part is no definition of its own, so
   * sharing it changes neither a fingerprint nor how deep references are followed. One that throws is not kept.
   */
  getPart(moduleId: string, expression: Expression, compute: () => HclValue): HclValue {
    const frame = this.open.at(-1);
    if (!frame) return compute();
    const parts = this.partsByModule(expression);
    const known = parts.get(moduleId);
    const uses: Uses = known?.uses ?? new Set();
    frame.uses.add(uses);
    if (known) return known.value;
    const outer = frame.uses;
    frame.uses = uses;
    try {
      const value = compute();
      parts.set(moduleId, { value, uses });
      return value;
    } finally {
      frame.uses = outer;
    }
  }

  private evaluate(key: string, compute: Compute): Definition {
    const depth = (this.open.at(-1)?.budget.depth ?? 0) + LEVELS_PER_DEFINITION;
    if (depth > MAX_LEVELS) return { value: withFacts(derivedHole({ kind: 'limit' }), PARTIAL), uses: new Set() };
    const steps = Math.min(newBudget().steps, this.stepsLeft);
    const frame = { uses: new Set<Definition | Uses>(), budget: { steps, depth } };

    // A cycle comes back to this key, and finds a hole.
    this.known.set(key, { value: outOfSight('a cycle'), uses: new Set() });
    this.open.push(frame);
    const definition = { ...compute(frame.budget), uses: frame.uses };
    this.open.pop();
    this.stepsLeft -= steps - frame.budget.steps;
    this.known.set(key, definition);
    return definition;
  }

  /** Two unknown values look alike, so how they are written and what they are built from stands in for them. */
  ingredientsOf(definition: Definition, argument: string): MarkedValue[] {
    const { digest, inputs } = this.recipeOf(definition);
    return [{ value: [argument, digest], marks: false }, ...inputs];
  }

  private readonly recipeOf = memoize(
    ({ written, recorded = [], input, uses }: Definition): { digest: string; inputs: MarkedValue[] } => {
      const parts = unique(definitionsIn(uses)).map(this.recipeOf);
      const digest = sha256(
        [
          this.digestOfSyntax(written),
          ...recorded.map(this.digestOfValue),
          ...parts.map((part) => part.digest).sort(),
        ].join('\n'),
      );
      const inputs = [...new Set([...(input ? [input] : []), ...parts.flatMap((part) => part.inputs)])];
      return { digest, inputs: inputs.length > MAX_LOOSE_INPUTS ? [bundleOf(inputs)] : inputs };
    },
  );

  /** Positions are left out, so that a comment or a reformatted file changes nothing. */
  private readonly digestOfSyntax = memoize((written: object | undefined): string => {
    const plain = (key: string, value: unknown): unknown => {
      if (key === 'span') return undefined;
      return value instanceof Map ? [...value] : value;
    };
    return sha256(JSON.stringify(written ?? null, plain));
  });

  private readonly digestOfValue = memoize((value: Value): string => sha256(keyOf(value)));
}

function definitionsIn(uses: Uses): Definition[] {
  return [...uses].flatMap((used) => (used instanceof Set ? definitionsIn(used) : used));
}

function bundleOf(inputs: MarkedValue[]): MarkedValue {
  return { value: inputs.map(({ value }) => value), marks: inputs.map(({ marks }) => marks) };
}
