// A permission that only moves to the new version of a function is noise when the function's update is.
import { expect, test } from 'vitest';
import { judged } from '../support/case-copy.js';
import { planned, stackOf, UNKNOWN } from '../support/stack.js';

const EMPTY_HASH = '47DEQpj8HBSa+/TImW+5JCeuQeRkm5NMpJWZG3hSuFU=';
const VERSION = 'aws_lambda_function.api.version';

function respelledFunction(name, functionName = name) {
  const both = { function_name: functionName, code_sha256: 'deployed' };
  const before = { ...both, source_code_hash: EMPTY_HASH, version: '1', last_modified: '1' };
  const after = { ...both, source_code_hash: 'deployed', version: UNKNOWN, last_modified: UNKNOWN };
  return planned('update', `aws_lambda_function.${name}`, before, after);
}

function permission({ qualifier = VERSION, old = '1', on = 'api', leader = respelledFunction('api'), config }) {
  const source = `
    resource "aws_lambda_function" "api" {}
    resource "box" "other" {}
    resource "aws_lambda_permission" "a" { qualifier = ${qualifier} }`;
  const [before, after] = [old, UNKNOWN].map((value) => ({ function_name: on, qualifier: value }));
  const stack = stackOf(source, [
    leader,
    planned('update', 'box.other', { size: 1, suffix: '' }, { size: 2, suffix: UNKNOWN }),
    planned('replace', 'aws_lambda_permission.a', before, after, { replace_paths: [['qualifier']] }),
  ]);
  if (config) stack.files['.github/plansift.yml'] = config;
  return stack;
}

const withoutSource = (options) => ({ ...permission(options), files: {} });

test('the source proves it, and without the source it is assumed', async () => {
  expect(await judged(permission({}), 'a')).toMatchObject({ verdict: 'noise', basis: 'proven' });
  expect(await judged(withoutSource({}), 'a')).toMatchObject({ verdict: 'noise', basis: 'known' });
});

test("it is no surer than the function's noise", async () => {
  const leader = respelledFunction('api');
  leader.change.after.handler = 'new';
  const config = 'accept: [{ type: aws_lambda_function, paths: [handler], why: It moves. }]';
  expect(await judged(permission({ leader, config }), 'a')).toMatchObject({ verdict: 'noise', basis: 'accepted' });
});

test.each([
  ['also waits for another resource', { qualifier: `"\${${VERSION}}\${box.other.suffix}"` }],
  ['also refers to a local that cannot be seen', { qualifier: `"\${${VERSION}}\${local.suffix}"` }],
  ['follows another attribute', { qualifier: 'aws_lambda_function.api.last_modified' }],
  ['is on another function', { on: 'admin' }],
  ['names no function', { on: '', leader: respelledFunction('api', '') }],
  ['was on another version', { old: 'live' }],
])('it is a real change when it %s', async (_, options) => {
  expect(await judged(withoutSource(options), 'a')).toMatchObject({ verdict: 'meaningful' });
});
