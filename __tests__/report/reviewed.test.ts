import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { cliIn, reportOf } from '../support/cli.js';
import { casePlan } from '../support/files.js';
import { create, planWith, update } from '../support/plans.js';

const KEYED = { PLANSIFT_FINGERPRINT_KEY: 'a key of the team' };
const recorded = (name) => readFileSync(casePlan(`lambda-blanks/package-${name}`));
const resize = (size, address = 'x_disk.a') => update(address, { size: 1 }, { size });

async function applyAfterReview(reviewed, applied, { env, args = [], files, edit = (report) => report } = {}) {
  const saved = edit(await reportOf(reviewed, { env }));
  const all = { 'elsewhere/plan.json': applied, 'saved.json': saved, ...files };
  return cliIn(all, ['elsewhere/plan.json', '--reviewed', 'saved.json', ...args], { env });
}

describe('a plan that was reviewed with noise in it', () => {
  test('matches the same changes without that noise', async () => {
    const { code, stdout } = await applyAfterReview(recorded('review'), recorded('apply'), { env: KEYED });
    expect(code).toBe(0);
    expect(stdout).toContain('matches the reviewed plan');
  });

  test.each(['other', 'other-secret'])('does not match package-%s', async (name) => {
    const { code, stderr } = await applyAfterReview(recorded('review'), recorded(name), { env: KEYED });
    expect(code).toBe(2);
    expect(stderr).toMatch(/differ from those that were reviewed: .*aws_lambda_function/);
  });

  test('cannot vouch for its secrets without a key', async () => {
    const { code, stderr } = await applyAfterReview(recorded('review'), recorded('apply'));
    expect(code).toBe(2);
    expect(stderr).toContain('PLANSIFT_FINGERPRINT_KEY');
  });
});

test('without a key, a fingerprint says nothing of a hidden value', async () => {
  const fingerprintOf = async (password, env) =>
    (await reportOf(planWith([update('x_db.a', { password: 'old-one' }, { password })]), { env })).fingerprint;
  expect(await fingerprintOf('first-guess')).toBe(await fingerprintOf('second-guess'));
  expect(await fingerprintOf('first-guess', KEYED)).not.toBe(await fingerprintOf('second-guess', KEYED));
});

test('strict does not change a fingerprint', async () => {
  const plan = readFileSync(casePlan('lambda-hash/hash-to-empty'));
  const [lenient, strict] = [await reportOf(plan), await reportOf(plan, { args: ['--strict'] })];
  expect(strict.plans[0].changes).not.toEqual(lenient.plans[0].changes);
  expect(strict.fingerprint).toBe(lenient.fingerprint);
});

test('only the addresses that differ are listed', async () => {
  const kept = resize(2, 'x_disk.kept');
  const { stderr } = await applyAfterReview(
    planWith([kept, resize(2), resize(2, 'x_disk.gone')]),
    planWith([kept, resize(3), create('x_disk.new', { size: 1 })]),
  );
  expect(stderr).toContain('reviewed: x_disk.a, x_disk.new, x_disk.gone\n');
});

describe('a mismatch is named', () => {
  const plan = planWith([resize(2)]);

  test('of the config', async () => {
    const files = { '.github/plansift.yml': 'disable: [aws/iam-policy]' };
    expect((await applyAfterReview(plan, plan, { files })).stderr).toContain('a different config');
  });

  test('of the release', async () => {
    const edit = (report) => JSON.stringify(report).replace(/"release":"[^"]+"/, '"release":"0.0.1"');
    expect((await applyAfterReview(plan, plan, { edit })).stderr).toContain('release 0.0.1');
  });

  test('of the status', async () => {
    expect((await applyAfterReview(plan, { ...plan, complete: false })).stderr).toContain('this one is incomplete');
  });
});

test('a plan with no report of its name passes only without changes', async () => {
  const saved = await reportOf(planWith([]));
  const run = (changes) =>
    cliIn({ 'plan.json': planWith([]), 'new/plan.json': planWith(changes), 'saved.json': saved }, [
      '**/plan.json',
      '--reviewed',
      'saved.json',
    ]);
  expect((await run([])).code).toBe(0);
  expect((await run([resize(2)])).code).toBe(2);
});

test('finding no report is an error', async () => {
  const { code, stderr } = await cliIn({ 'plan.json': planWith([]) }, ['plan.json', '--reviewed', 'saved/*.json']);
  expect(code).toBe(1);
  expect(stderr).toContain('matches no file');
});

describe('an unknown value is not the reviewed one', () => {
  const refs = (...references) => ({ references });
  const grant = create('x_grant.a', {}, { after_unknown: { policy: true } });
  const planOf = ({ role = 'x_role.read', actions = 'Get', level = 1, unrelated = 1 }) => {
    const module = {
      resources: [{ ...grant, expressions: { policy: refs('var.role', 'var.actions', 'var.level') } }],
      variables: { role: {}, actions: {}, level: {} },
    };
    const expressions = {
      role: refs('module.roles.arn'),
      actions: refs('var.actions'),
      level: { constant_value: level },
    };
    const roles = { module: { outputs: { arn: { expression: refs(`${role}.arn`, role) } } } };
    return planWith([{ ...grant, address: `module.app.${grant.address}`, module_address: 'module.app' }], {
      variables: { actions: { value: actions }, unrelated: { value: unrelated } },
      configuration: { root_module: { module_calls: { app: { expressions, module }, roles } } },
    });
  };

  test.each([{ role: 'x_role.admin' }, { actions: '*' }, { level: 2 }])('when it is built from %j', async (edit) => {
    expect((await applyAfterReview(planOf({}), planOf(edit))).code).toBe(2);
  });

  test('but another variable may change', async () => {
    const { code, stdout } = await applyAfterReview(planOf({}), planOf({ unrelated: 2 }));
    expect(code).toBe(0);
    expect(stdout).toContain('matches the reviewed plan, as far as its values are known');
  });
});

test.each([
  ['aws_lambda_function.api', 0],
  ['x_function.api', 2],
])('a new %s that gains an empty description exits with %i', async (address, code) => {
  const planOf = (description) => planWith([create(address, { timeout: 3, description })]);
  expect(await applyAfterReview(planOf(null), planOf(''))).toMatchObject({ code });
});

test('the plans of one file may come in any order, but each only once', async () => {
  const fileOf = (...sizes) => sizes.map((size) => JSON.stringify(planWith([resize(size)]))).join('\n');
  const saved = await reportOf(fileOf(2, 3));
  const run = (plans) => cliIn({ 'plan.json': plans, 'saved.json': saved }, ['plan.json', '--reviewed', 'saved.json']);
  expect((await run(fileOf(3, 2))).code).toBe(0);
  expect((await run(fileOf(3, 3))).code).toBe(2);
});

test("the one plan that was reviewed does not stand in for the review's missing one", async () => {
  const plan = planWith([resize(2)]);
  const edit = (report) => ({ ...report, missing: ['elsewhere'] });
  expect((await applyAfterReview(plan, plan, { edit })).stderr).toContain('No reviewed report has this name');
});
