// Where nothing is known of a value, the late documents that it is built from are shown as hints.
import { expect, test } from 'vitest';
import { commentOn, judged } from '../support/case-copy.js';
import { policy } from '../support/plans.js';
import { lateRead, planned, stackOf, UNKNOWN } from '../support/stack.js';

const statement = (sid, action) => ({ Sid: sid, Effect: 'Allow', Action: action, Resource: '*' });
const document = (name, action) =>
  lateRead(`data.aws_iam_policy_document.${name}`, {
    json: UNKNOWN,
    statement: [{ sid: name, actions: [action], resources: ['*'] }],
  });

function builtFrom(documents, live, marks) {
  const blocks = documents.map(({ name }) => `data "aws_iam_policy_document" "${name}" {}\n`);
  const references = documents.map(({ address }) => `${address}.json`);
  const source = `${blocks.join('')}resource "aws_iam_policy" "a" { policy = provider::a::b(${references}) }`;
  const update = planned('update', 'aws_iam_policy.a', { policy: policy(...live) }, { policy: UNKNOWN }, marks);
  return stackOf(source, [...documents, update]);
}

const shownOf = async (stack) => JSON.stringify(await judged(stack, 'aws_iam_policy.a'));

test.each([
  ['old', { before_sensitive: { policy: true } }],
  ['new', { after_sensitive: { policy: true } }],
])('a hint quotes nothing of a policy whose %s side is marked', async (_, marks) => {
  const stackWith = (own) => builtFrom([document('one', 's3:PutObject')], [statement('one', 's3:GetObject')], own);
  expect(await shownOf(stackWith({}))).toContain('s3:GetObject');
  expect(await shownOf(stackWith(marks))).not.toContain('s3:GetObject');
});

test('with several documents, a statement that one of them lacks is not said to go', async () => {
  const live = [statement('one', 's3:GetObject'), statement('two', 'sqs:SendMessage')];
  const stack = builtFrom([document('one', 's3:PutObject'), document('two', 'sqs:SendMessage')], live);
  const { differences } = await judged(stack, 'aws_iam_policy.a');
  expect(await commentOn(stack)).toContain('s3:PutObject');
  expect(differences.flatMap(({ lines = [] }) => lines).join()).not.toContain('sqs:SendMessage');
});
