// Where the source is looked for, and which source confirms nothing.
import { describe, expect, test } from 'vitest';
import { commentOn, copyOfCase, editFile, entryAt, judged, movedInto, planReportOf } from '../support/case-copy.js';
import { cliIn } from '../support/cli.js';

const POLICY = 'aws_iam_policy.mfa';
const PROVEN = { verdict: 'noise', basis: 'proven' };
const NOT_FOUND = 'the .tf source was not found';
const NOT_READ = 'the module has override, .tf.json or .tofu files, which are not read';
const unchanged = () => copyOfCase('deferred-policy/document-same');
const doubted = (note) => ({ verdict: 'unverified', differences: [{ note }] });

describe.concurrent('source that cannot be trusted', () => {
  test.each([
    ['an override file', 'override.tf', '', NOT_READ],
    ['a named override file', 'policy_override.tf', '', NOT_READ],
    ['a .tf.json file', 'more.tf.json', '{}', NOT_READ],
    ['a .tofu file that shadows a .tf file', 'main.tofu', '', NOT_READ],
    ['a .tofu.json file', 'main.tofu.json', '{}', NOT_READ],
    ['a file that does not parse', 'more.tf', 'locals { a = ', 'the .tf source does not parse'],
    ['a repeated argument', 'more.tf', 'locals {\na = 1\na = 2\n}', 'the .tf source does not parse'],
    ['a repeated block', 'more.tf', 'resource "aws_iam_policy" "mfa" {}', 'the .tf source declares something twice'],
    ['a repeated local', 'more.tf', 'locals { a = 1 }\nlocals { a = 2 }', 'the .tf source declares something twice'],
    ['a folder named like a file', 'more.tf/readme', '', NOT_FOUND],
  ])('%s confirms nothing', async (_, name, text, note) => {
    const copy = unchanged();
    copy.files[`access/${name}`] = text;
    expect(await judged(copy, POLICY)).toMatchObject(doubted(note));
  });

  test.each(['.hidden.tf', 'main.tf~', 'main.tf.bak', 'nested/override.tf'])(
    '%s is ignored, as Terraform ignores it',
    async (name) => {
      const copy = unchanged();
      copy.files[`access/${name}`] = 'not { HCL';
      expect(await judged(copy, POLICY)).toMatchObject(PROVEN);
    },
  );

  test('missing source is no error, and the comment says so', async () => {
    const copy = { ...unchanged(), files: {} };
    expect(await judged(copy, POLICY)).toMatchObject(doubted(NOT_FOUND));
    expect(await commentOn(copy)).toContain(NOT_FOUND);
  });

  test('a doubtful module spoils only the chains that pass through it', async () => {
    const copy = copyOfCase('deferred-policy/via-modules-same');
    copy.files['team/override.tf'] = '';
    const { changes } = await planReportOf(copy);
    expect(entryAt(changes, 'module.reader.module.policy.aws_iam_policy.this')).toMatchObject(doubted(NOT_READ));
    expect(entryAt(changes, 'aws_iam_policy.support')).toMatchObject(PROVEN);
  });
});

describe.concurrent('--source', () => {
  const elsewhere = (folder) => {
    const { plan, files } = unchanged();
    return { plan, files: movedInto(folder, files) };
  };

  test('names the root module', async () => {
    expect(await judged(elsewhere('infra'), POLICY)).toMatchObject(doubted(NOT_FOUND));
    expect(await judged(elsewhere('infra'), POLICY, '--source', 'infra')).toMatchObject(PROVEN);
  });

  test("does not fall back on the plan's own folder", async () => {
    expect(await judged(unchanged(), POLICY, '--source', 'nowhere')).toMatchObject(doubted(NOT_FOUND));
  });

  test('gives each plan its own folder through {name}', async () => {
    const { plan, files } = elsewhere('units/blue');
    const plans = { 'out/blue/tfplan.json': plan, 'out/green/tfplan.json': plan };
    const { stdout } = await cliIn({ ...files, ...plans }, ['out', '--source', 'units/{name}', '--format', 'json']);
    const verdicts = JSON.parse(stdout).plans.map(({ name, changes }) => [name, entryAt(changes, POLICY).verdict]);
    expect(Object.fromEntries(verdicts)).toEqual({ blue: 'noise', green: 'unverified' });
  });
});

describe.concurrent('a downloaded module', () => {
  const REMOTE = 'acme/team/aws';

  /** `reader` comes from a registry, and itself calls `../policy`. */
  function downloaded(manifest) {
    const copy = copyOfCase('deferred-policy/via-modules-same');
    copy.plan.configuration.root_module.module_calls.reader.source = REMOTE;
    editFile(copy, 'main.tf', '"./team"', `"${REMOTE}"`);
    const { 'team/main.tf': team, 'policy/main.tf': policy } = copy.files;
    Object.assign(
      copy.files,
      movedInto('.terraform/modules/reader', { 'team/main.tf': team, 'policy/main.tf': policy }),
    );
    if (manifest) copy.files['.terraform/modules/modules.json'] = manifest;
    return copy;
  }
  const listing = (Key) => ({ Modules: [{ Key, Source: REMOTE, Dir: '.terraform/modules/reader/team' }] });
  const READER = 'module.reader.module.policy.aws_iam_policy.this';

  test('is found through modules.json', async () => {
    expect(await judged(downloaded(listing('reader')), READER)).toMatchObject(PROVEN);
  });

  test('has its own relative modules, not those of the root', async () => {
    const copy = downloaded(listing('reader'));
    editFile(copy, '.terraform/modules/reader/policy/main.tf', 'var.body', 'lower(var.body)');
    expect(await judged(copy, READER)).toMatchObject({ verdict: 'unverified' });
  });

  test.each([
    ['missing', undefined],
    ['cut off', '{"Modules":['],
    ['of another shape', { Modules: [null, { Key: 'reader', Dir: {} }] }],
    ['about another module', listing('writer')],
  ])('is not found when modules.json is %s', async (_, manifest) => {
    expect(await judged(downloaded(manifest), READER)).toMatchObject(doubted(NOT_FOUND));
  });
});

describe.concurrent('a Terragrunt unit', () => {
  const { plan, files } = unchanged();
  const cached = (hash) =>
    movedInto(`.terragrunt-cache/${hash}/Zm9v/stack`, { ...files, 'terragrunt.hcl': '', '.terraform.lock.hcl': '' });

  test('has its source in its cache', async () => {
    expect(await judged({ plan, files: { 'terragrunt.hcl': '', ...cached('a1') } }, POLICY)).toMatchObject(PROVEN);
  });

  test('with two copies in its cache confirms nothing', async () => {
    const copies = { ...files, ...cached('a1'), ...cached('b2') };
    expect(await judged({ plan, files: copies }, POLICY)).toMatchObject({ verdict: 'unverified' });
  });
});

test.concurrent.each([
  ['confirms', 'data.aws_iam_policy_document.mfa.json # canary'],
  ['is not bare', 'replace(data.aws_iam_policy_document.mfa.json, "canary", "x")'],
  ['disagrees', 'local.canary'],
  ['does not parse', '"canary'],
])('no text of source that %s is printed', async (_, expression) => {
  const copy = unchanged();
  editFile(copy, 'access/main.tf', 'data.aws_iam_policy_document.mfa.json', expression);
  const commands = [
    ...['text', 'markdown', 'json'].map((format) => ['plan.json', '--format', format]),
    ['explain', 'plan.json', `module.access.${POLICY}`],
  ];
  for (const args of commands) {
    const { stdout, stderr } = await cliIn({ 'plan.json': copy.plan, ...copy.files }, args);
    expect(stdout).toContain(POLICY.split('.')[0]);
    expect(stdout + stderr).not.toContain('canary');
  }
});
