// Noise that the engine settles without a rule.
import type { Explanation } from './rule.js';

export const LATE_READ: Explanation = {
  id: 'core/late-read',
  basis: 'proven',
  why: 'A data source that is read during apply changes nothing itself.',
  fix: 'Replace `depends_on` with references to the values that are needed.',
};

export const EPHEMERAL_OPEN: Explanation = {
  id: 'core/ephemeral-open',
  basis: 'proven',
  why: 'An ephemeral resource is opened in every run, and nothing is stored.',
};

export const EQUAL_DRIFT: Explanation = {
  id: 'core/equal-drift',
  basis: 'proven',
  why: 'The saved and the refreshed values are equal.',
  fix: 'Run `terraform apply -refresh-only` once.',
};

export const GAINED_MARK: Explanation = {
  id: 'core/sensitive-mark',
  basis: 'proven',
  why: 'The value is the same, and is now marked as sensitive.',
  fix: 'Apply once.',
};

export const NEW_OBJECT: Explanation = {
  id: 'core/new-object',
  basis: 'accepted',
  why: 'An accepted replacement computes its attributes anew.',
};

export const ENGINE_REASONS: Explanation[] = [LATE_READ, EPHEMERAL_OPEN, EQUAL_DRIFT, GAINED_MARK, NEW_OBJECT];
