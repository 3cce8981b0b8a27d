// A value that the provider computes is noise only beside noise.
import { expect, test } from 'vitest';
import { judged } from '../support/case-copy.js';
import { planned, stackOf, UNKNOWN } from '../support/stack.js';

const [OLD_HASH, EMPTY_HASH] = ['deployed', '47DEQpj8HBSa+/TImW+5JCeuQeRkm5NMpJWZG3hSuFU='];
const withoutSource = (source, changes) => ({ ...stackOf(source, changes), files: {} });

const lambda = (action, before, after, rest) =>
  stackOf('resource "aws_lambda_function" "a" {}', [
    planned(action, 'aws_lambda_function.a', { ...before, version: '1' }, { ...after, version: UNKNOWN }, rest),
  ]);
const RESTORED = [
  { code_sha256: OLD_HASH, source_code_hash: EMPTY_HASH },
  { code_sha256: OLD_HASH, source_code_hash: OLD_HASH },
];
const differenceAt = async (stack, attribute) =>
  (await judged(stack, 'a')).differences.find(({ path }) => path[0] === attribute);

test('it is noise beside a respelling, but not beside a mark that is gained', async () => {
  expect(await judged(lambda('update', ...RESTORED), 'a')).toMatchObject({ verdict: 'noise', basis: 'proven' });
  const marked = lambda('update', { handler: 'main' }, { handler: 'main' }, { after_sensitive: { handler: true } });
  expect(await judged(marked, 'a')).toMatchObject({ verdict: 'meaningful' });
});

test('it is no noise in a replacement that nothing excuses', async () => {
  const stack = lambda('replace', ...RESTORED);
  stack.plan.resource_changes[0].action_reason = 'replace_because_tainted';
  expect(await differenceAt(stack, 'version')).toMatchObject({ verdict: 'meaningful' });
});

test('it is no surer than the noise beside it', async () => {
  const stack = lambda('update', { handler: 'a' }, { handler: 'b' });
  stack.files['.github/plansift.yml'] = 'accept: [{ type: aws_lambda_function, paths: [handler], why: It moves. }]';
  expect(await judged(stack, 'a')).toMatchObject({ verdict: 'noise', basis: 'accepted' });
});

test('it is no surer than its own rule, so `strict` shows what that rule assumes', async () => {
  const [before, after] = [
    { tags: null, tags_all: {} },
    { tags: {}, tags_all: UNKNOWN },
  ];
  const stack = stackOf('resource "aws_vpc" "a" {}', [planned('update', 'aws_vpc.a', before, after)]);
  expect(await judged(stack, 'a')).toMatchObject({ verdict: 'noise', basis: 'known' });
  expect(await judged(stack, 'a', '--strict')).toMatchObject({ verdict: 'unverified' });
});

test('an accepted update does not account for a computed value, as an accepted replacement does', async () => {
  const stamped = (action, accepted, rest) => {
    const entry = planned(action, 'box.a', { stamp: 1, owner: 'ops' }, { stamp: 2, owner: UNKNOWN }, rest);
    const { plan, files } = stackOf('resource "box" "a" { stamp = 2 }', [entry]);
    const config = `accept: [{ type: box, ${accepted} paths: [stamp], why: Each run stamps it. }]`;
    return { plan, files: { ...files, '.github/plansift.yml': config } };
  };
  const replaced = stamped('replace', 'action: replace,', { replace_paths: [['stamp']] });
  expect(await judged(replaced, 'a')).toMatchObject({ verdict: 'noise' });
  expect(await judged(stamped('update', ''), 'a')).toMatchObject({ verdict: 'meaningful' });
});

test('a rule that excuses a replacement accounts only for the computed values that it names', async () => {
  const archive = (computed) => {
    const triggers = (timestamp) => ({ filename: 'builds/5263a8b288d3aa735f5e3f690df38b5c.zip', timestamp });
    const [before, after] = [
      { [computed]: '1', triggers: triggers('1') },
      { [computed]: UNKNOWN, triggers: triggers('2') },
    ];
    const entry = planned('replace', 'null_resource.archive', before, after, { replace_paths: [['triggers']] });
    return stackOf('resource "null_resource" "archive" {}', [entry]);
  };
  expect(await judged(archive('id'), 'archive')).toMatchObject({ verdict: 'noise' });
  expect(await judged(archive('owner'), 'archive')).toMatchObject({ verdict: 'meaningful' });
});

test('an unknown that the configuration may set is not taken for a computed one', async () => {
  const entry = planned('update', 'box.a', { size: 1, owner: 'ops' }, { size: 2, owner: UNKNOWN });
  const stack = withoutSource('resource "box" "a" {}', [entry]);
  delete stack.plan.configuration;
  expect(await differenceAt(stack, 'owner')).toMatchObject({ before: '"ops"', verdict: 'meaningful' });
  expect((await differenceAt(stack, 'owner')).computed).toBeUndefined();
});

test('a new resource shows a value that is not empty, also where a rule ignores empty ones', async () => {
  const stack = stackOf('resource "aws_vpc" "a" {}', [planned('create', 'aws_vpc.a', null, { tags: { Team: 'ops' } })]);
  expect(JSON.stringify(await differenceAt(stack, 'tags'))).toContain('ops');
});
