// The same inputs on every run. To search further: PROPERTY_SEED=7 PROPERTY_RUNS=20000 npx vitest run properties
import fc from 'fast-check';
import { vi } from 'vitest';

const { PROPERTY_SEED = '1', PROPERTY_RUNS } = process.env;
if (PROPERTY_RUNS) vi.setConfig({ testTimeout: 0 });

/** Checks that `predicate` passes for `runs` records of these arbitraries. */
export function forAll(runs, arbitraries, predicate) {
  const property = fc.asyncProperty(fc.record(arbitraries), async (input) => {
    await predicate(input);
  });
  return fc.assert(property, {
    seed: Number(PROPERTY_SEED),
    numRuns: Number(PROPERTY_RUNS ?? runs),
    includeErrorInReport: true,
  });
}

/** An even choice among items that are known only inside the predicate. Use it with `pick`. */
export const choice = fc.noBias(fc.nat());

export const pick = (items, number) => items[number % items.length];

/** Text put together from these pieces, and now and then any character. */
export const textFrom = (pieces, maxLength = 12) =>
  fc.string({
    maxLength,
    size: 'max',
    unit: fc.oneof(
      { weight: 9, arbitrary: fc.constantFrom(...pieces) },
      { weight: 1, arbitrary: fc.string({ unit: 'binary', minLength: 1, maxLength: 1 }) },
    ),
  });
