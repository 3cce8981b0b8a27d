// A checkout of another commit must not vouch for a plan.
import { describe, expect, test } from 'vitest';
import { copyOfCase, editFile, judged } from '../support/case-copy.js';

const BUCKET = 'resource "aws_s3_bucket" "logs" {\n  bucket = "acme-access-logs"\n}';
const MISMATCH = { verdict: 'unverified', differences: [{ note: 'the .tf source does not match the plan' }] };

function afterEditing(from, to) {
  const copy = copyOfCase('deferred-policy/document-same');
  editFile(copy, 'access/main.tf', from, to);
  return judged(copy, 'aws_iam_policy.mfa');
}

describe.concurrent('source disagrees with the plan', () => {
  test.each([
    ['another document', 'document.mfa.json', 'document.admin.json'],
    ['another attribute', 'document.mfa.json', 'document.mfa.minified_json'],
    ['a literal for a reference', 'data.aws_iam_policy_document.admin.json', '"{}"'],
    ['a reference for a literal', '"acme-access-logs"', 'var.name'],
    ['another literal', '"acme-access-logs"', '"acme-logs"'],
    ['another literal in a nested block', '"aws:SecureTransport"', '"aws:ViaAWSService"'],
    ['one more argument', 'name = "node"', 'name = "node"\npath = "/x/"'],
    ['one argument less', 'name = "node"', ''],
    ['a count', 'name = "node"', 'name = "node"\ncount = 1'],
    ['one more nested block', 'statement {', 'statement {}\nstatement {'],
    ['one more resource', BUCKET, `${BUCKET}\nresource "aws_sns_topic" "new" {}`],
    ['one resource less', BUCKET, ''],
    ['a renamed resource', '"aws_iam_role" "node"', '"aws_iam_role" "worker"'],
    ['one more output', BUCKET, `${BUCKET}\noutput "new" { value = 1 }`],
  ])('when it has %s', async (_, from, to) => {
    expect(await afterEditing(from, to)).toMatchObject(MISMATCH);
  });

  test('when the plan has a second reference in what the source passes on bare', async () => {
    const copy = copyOfCase('deferred-policy/document-same');
    const { resources } = copy.plan.configuration.root_module.module_calls.access.module;
    resources.find(({ address }) => address === 'aws_iam_policy.mfa').expressions.policy.references.push('var.widen');
    expect(await judged(copy, 'aws_iam_policy.mfa')).toMatchObject(MISMATCH);
  });

  test('when a call on the way names another module', async () => {
    const copy = copyOfCase('deferred-policy/via-modules-same');
    editFile(copy, 'team/main.tf', '"../policy"', '"../other"');
    expect(await judged(copy, 'module.reader.module.policy.aws_iam_policy.this')).toMatchObject(MISMATCH);
  });
});

describe.concurrent('source still agrees with what a plan does not record', () => {
  test.each([
    ['meta-arguments', 'name = "node"', 'name = "node"\nprovider = aws\ndepends_on = [aws_s3_bucket.logs]'],
    ['a lifecycle block', 'name = "node"', 'name = "node"\nlifecycle { ignore_changes = [tags] }'],
    ['a dynamic block', 'name = "node"', 'name = "node"\ndynamic "inline_policy" {\nfor_each = []\ncontent {}\n}'],
    ['locals and variables', BUCKET, `${BUCKET}\nlocals { a = 1 }\nvariable "b" { type = set(string) }`],
    ['a moved block', BUCKET, `${BUCKET}\nmoved {\nfrom = aws_s3_bucket.old\nto = aws_s3_bucket.logs\n}`],
    ['a loop that the plan does not record', 'name = "node"', 'name = "node"\nfor_each = toset([for i in [1] : i.a])'],
    ['labels without quotes', 'resource "aws_iam_role" "node"', 'resource aws_iam_role node'],
  ])('%s', async (_, from, to) => {
    expect(await afterEditing(from, to)).toMatchObject({ verdict: 'noise' });
  });
});
