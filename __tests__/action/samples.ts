// One small plan for each kind of verdict.
import { destroy, planWith, policy, update } from '../support/plans.js';

const allowing = (...actions) => ({ policy: policy({ Effect: 'Allow', Action: actions, Resource: '*' }) });

export const reordered = update(
  'aws_iam_policy.read',
  allowing('s3:GetObject', 's3:ListBucket'),
  allowing('s3:ListBucket', 's3:GetObject'),
);
export const timeout = (seconds) => update('aws_lambda_function.api', { timeout: 30 }, { timeout: seconds });

export const CLEAN = planWith([]);
export const NOISE = planWith([reordered]);
export const CHANGE = planWith([timeout(60), reordered]);
export const DESTROY = planWith([destroy('aws_db_instance.main')]);
export const DRIFT = planWith([], { resource_drift: [timeout(900)] });
export const ERRORED = planWith([], { errored: true, complete: false });
