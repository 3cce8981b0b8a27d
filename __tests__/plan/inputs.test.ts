// The files that users hand over, by habit or by mistake.
import { readFileSync, truncateSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { cli, cliIn, reportOf } from '../support/cli.js';
import { fixture, folderWith } from '../support/files.js';
import { planWith, update } from '../support/plans.js';

const SECRETS = /amber-7Ry1-brook-Qb38|coral-2Sz5-creek-Rc72/;
const input = (name) => readFileSync(fixture('inputs', name));
const actionsOf = (plan) => plan.changes.map(({ address, action }) => `${action} ${address}`);
const CHANGES = [
  'update terraform_data.a',
  'delete terraform_data.b',
  'replace terraform_data.c',
  'create terraform_data.d',
];

describe('a plan is found', () => {
  test('in the output of show -json', async () => {
    const report = await reportOf(input('clean.json'));
    expect(actionsOf(report.plans[0])).toEqual(CHANGES);
    expect(JSON.stringify(report)).not.toMatch(SECRETS);
  });

  test.each(['pretty.json', 'utf8-bom.json', 'utf16le-crlf.json', 'wrapper-v1.json', 'wrapper-v2.json'])(
    'in %s, with the same result',
    async (name) => expect(await reportOf(input(name))).toEqual(await reportOf(input('clean.json'))),
  );

  test.each(['terragrunt-run-all.json', 'terragrunt-run-all-with-logs.txt'])('twice in %s', async (name) => {
    const { plans } = await reportOf(input(name));
    expect(plans.map(actionsOf)).toEqual([[], CHANGES]);
  });

  test("for each unit in Terragrunt's folder", async () => {
    const { stdout } = await cli([fixture('inputs/terragrunt-json-out-dir'), '--format', 'json']);
    const byName = JSON.parse(stdout).plans.map((plan) => [plan.name, actionsOf(plan)]);
    expect(Object.fromEntries(byName)).toEqual({ app: CHANGES, network: [] });
  });
});

test.each([
  ['event-stream.jsonl', /log stream.*plan -out=tfplan/],
  ['state.json', /this is state.*show -json tfplan/],
  ['state-empty.json', /this is state.*show -json tfplan/],
  ['raw-state.json', /a state file, not a plan/],
  ['binary.tfplan', /binary plan.*show -json/],
  ['plan.txt', /text plan.*show -json tfplan/],
  ['plan-colour.txt', /text plan.*show -json tfplan/],
  ['show-failed.txt', /error output.*Check the step/],
  ['empty.json', /is empty.*Check the step/],
  ['truncated.json', /ends early/],
])('%s is refused with its cause and the fix', async (name, message) => {
  const { code, stdout, stderr } = await cliIn({ [name]: input(name) }, [name]);
  expect({ code, stdout }).toEqual({ code: 1, stdout: '' });
  expect(stderr).toMatch(message);
  expect(stderr).toContain(name);
  expect(stderr).not.toMatch(SECRETS);
});

test('a syntax error beside a secret does not quote it', async () => {
  const damaged = input('clean.json').toString().replaceAll('"amber-7Ry1', 'amber-7Ry1');
  const { code, stderr } = await cliIn({ 'plan.json': damaged }, ['plan.json']);
  expect(code).toBe(1);
  expect(stderr).not.toContain('amber');
});

describe('limits', () => {
  const smallHeap = { env: { NODE_OPTIONS: '--max-old-space-size=48' } };
  const nested = (depth, leaf) =>
    JSON.stringify(planWith([update('terraform_data.a', { input: 'OLD' }, { input: 'NEW' })])).replace(
      /"OLD"|"NEW"/g,
      (side) => '['.repeat(depth) + (side === '"OLD"' ? 1 : leaf) + ']'.repeat(depth),
    );

  test('a file over 500 MB is refused unread', async () => {
    const cwd = folderWith({ 'plan.json': '{' });
    truncateSync(join(cwd, 'plan.json'), 500_000_001);
    const { code, stderr } = await cli(['plan.json'], { cwd, ...smallHeap });
    expect(code).toBe(1);
    expect(stderr).toContain('larger than the limit of 500 MB');
  });

  test('a million levels are refused before they are parsed', async () => {
    const { code, stderr } = await cliIn({ 'plan.json': nested(1_000_000, 2) }, ['plan.json'], smallHeap);
    expect(code).toBe(1);
    expect(stderr).toContain('deeper than the limit of 256 levels');
  });

  test('a change 240 levels down is shown', async () => {
    const [difference] = (await reportOf(nested(240, 2))).plans[0].changes[0].differences;
    expect(difference).toMatchObject({ verdict: 'meaningful', before: '1', after: '2' });
  });

  test('a number keeps its digits after a string with thousands of escapes', async () => {
    const side = { script: 'a "b"\n'.repeat(3000), size: 'SIZE' };
    const plan = JSON.stringify(planWith([update('terraform_data.a', side, side)]))
      .replace('"SIZE"', '12345678901234567890')
      .replace('"SIZE"', '12345678901234567891');
    const { differences } = (await reportOf(plan)).plans[0].changes[0];
    expect(differences).toMatchObject([{ before: '12345678901234567890', after: '12345678901234567891' }]);
  });

  test('many plans show progress, apart from the report', async () => {
    const files = Array.from({ length: 50 }, (_, index) => [`unit${index}/tfplan.json`, planWith([])]);
    const { stdout, stderr } = await cliIn(Object.fromEntries(files), ['.', '--format', 'json']);
    expect(stderr).toContain('read 25 plans');
    expect(JSON.parse(stdout).plans).toHaveLength(50);
  });
});
