// What no rule can override.
import { expect, test } from 'vitest';
import { reportOf } from '../support/cli.js';
import { entry, planWith, policy, replace, update } from '../support/plans.js';

const grant = (...Action) => ({ Effect: 'Allow', Action, Resource: '*' });
const [written, reordered] = [policy(grant('s3:Get*', 's3:List*')), policy(grant('s3:List*', 's3:Get*'))];
const [before, after] = [{ policy: written }, { policy: reordered }];
const respelled = update('aws_iam_policy.a', before, after);
const judged = async (change) => (await reportOf(planWith([change]))).plans[0].changes[0];

test('a reordered policy is proven noise', async () => {
  expect(await judged(respelled)).toMatchObject({ verdict: 'noise', basis: 'proven' });
});

test('beside a real change, only the real one is meaningful', async () => {
  const { verdict, differences } = await judged(
    update('aws_iam_policy.a', { ...before, path: '/a/' }, { ...after, path: '/b/' }),
  );
  expect(verdict).toBe('meaningful');
  expect(differences).toMatchObject([
    { path: ['path'], verdict: 'meaningful' },
    { path: ['policy'], verdict: 'noise', rule: 'aws/iam-policy' },
  ]);
});

const limit = (digits) => policy({ ...grant('s3:Get*'), Condition: { NumericEquals: { n: 0 } } }).replace(':0', digits);

test.each([
  ['text that does not parse', update('aws_iam_policy.a', before, { policy: `${reordered}}` })],
  ['a repeated key', update('aws_iam_policy.a', before, { policy: reordered.replace('{', '{"Statement":[],') })],
  ['an unknown value', update('aws_iam_policy.a', before, {}, { after_unknown: { policy: true } })],
  ['a field never seen before', update('aws_iam_policy.a', before, after, { side_effects: ['some'] })],
  ['an action never seen before', entry('aws_iam_policy.a', ['rotate'], before, after)],
  ['an update with no visible difference', update('aws_iam_policy.a', before, before)],
  ['a replacement', replace('aws_iam_policy.a', before, after, 'policy')],
  ['a move', { ...respelled, previous_address: 'aws_iam_policy.old' }],
  ['an import', update('aws_iam_policy.a', before, after, { importing: { id: 'a' } })],
  ['a lost sensitive mark', update('aws_iam_policy.a', before, after, { before_sensitive: { policy: true } })],
  ['a type with no rule', update('acme_thing.a', before, after)],
  ['a reordered list with no rule', update('acme_thing.a', { steps: ['a', 'b'] }, { steps: ['b', 'a'] })],
  [
    'numbers that a double cannot tell apart',
    update('aws_iam_policy.a', { policy: limit(':9007199254740992') }, { policy: limit(':9007199254740993') }),
  ],
])('%s stays visible', async (_, change) => {
  expect((await judged(change)).verdict).toBe('meaningful');
});
