import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { cli, runNode } from './support/cli.js';
import { casePlan, folderWith, ROOT, readJson } from './support/files.js';

const EXAMPLE = join(ROOT, 'examples/plan.json');
const ESCAPE = '\u001b[';

describe('--fail-on', () => {
  test.each([
    ['format/no-changes', 'changes,destroy,drift', 0],
    ['trust-drift/trust-reordered', 'changes,destroy,drift', 0],
    ['format/basic-actions', 'changes', 2],
    ['format/basic-actions', 'destroy', 2],
    ['format/basic-actions', 'drift', 0],
    ['format/moved-only', 'changes', 2],
    ['format/outputs-only', 'changes', 2],
    ['format/action-invoked-only', 'changes', 2],
    ['format/targeted-no-changes', 'changes', 2],
    ['format/deposed-object', 'destroy', 2],
    ['format/create-then-forget', 'destroy', 0],
    ['trust-drift/principal-added-ignored', 'changes,destroy', 0],
    ['trust-drift/principal-added-ignored', 'drift', 2],
  ])('%s under %s exits %i', async (name, gates, code) => {
    expect((await cli([casePlan(name), '--fail-on', gates])).code).toBe(code);
  });

  test('says what tripped it, and still prints the report', async () => {
    const { stdout, stderr } = await cli([EXAMPLE, '--fail-on', 'destroy']);
    expect(stderr).toBe('plansift: fail-on destroy: 1 destroyed or replaced resource: aws_dynamodb_table.orders.\n');
    expect(stdout).toContain('3 changes to review');
  });
});

test('an errored plan exits 1, and its report says so', async () => {
  const { code, stdout } = await cli([casePlan('format/errored-precondition')]);
  expect(code).toBe(1);
  expect(stdout).toContain('planning failed');
});

test('standard input is read for "-", and when no plan is named', async () => {
  const input = readFileSync(casePlan('format/basic-actions'));
  for (const args of [['-'], []]) expect((await cli(args, { input })).stdout).toContain('11 changes to review');
});

test('text is coloured on request, and plain in a pipe', async () => {
  expect((await cli([EXAMPLE], { env: { FORCE_COLOR: '1' } })).stdout).toContain(ESCAPE);
  expect((await cli([EXAMPLE])).stdout).not.toContain(ESCAPE);
});

test.each([
  [['--format', 'html'], 'The choices are text, markdown, json'],
  [['--fail-on', 'deletes'], 'The choices are changes, destroy, drift'],
  [['--fial-on', 'changes'], 'See "plansift --help"'],
  [['--config', 'absent.yml'], 'absent.yml: the config does not exist'],
  [['plans/*.json'], '"plans/*.json" matches no file'],
])('%j is refused', async (args, message) => {
  const { code, stdout, stderr } = await cli([EXAMPLE, ...args]);
  expect({ code, stdout }).toEqual({ code: 1, stdout: '' });
  expect(stderr).toContain(message);
});

test('--version is the version of the package', async () => {
  expect((await cli(['--version'])).stdout).toBe(`${readJson(join(ROOT, 'package.json')).version}\n`);
});

test('the manual names every flag of --help', async () => {
  const flags = (await cli(['--help'])).stdout.match(/--[a-z-]+/g);
  expect(flags).toContain('--fail-on');
  const manual = readFileSync(join(ROOT, 'docs/cli.md'), 'utf8');
  for (const flag of flags) expect(manual).toContain(flag);
});

test('dist/ runs without node_modules, with the parsers that it loads late', async () => {
  const cwd = folderWith();
  cpSync(join(ROOT, 'dist'), join(cwd, 'dist'), { recursive: true });
  const { stdout } = await runNode(['dist/cli.mjs', EXAMPLE, casePlan('providers/kubernetes-aws-auth-yaml')], { cwd });
  expect(stdout).toContain('aws/deferred-policy');
  expect(stdout).toMatch(/kubernetes\/[\w-]+/);
});
