// A respelling that has a side effect stays visible, wherever its value comes from and whatever noise is beside it.
import { describe, expect, test } from 'vitest';
import { ACCOUNT, boxWith } from '../resolve/late-box.js';
import { outsideFolds } from '../support/case-copy.js';
import { cliIn, reportOf } from '../support/cli.js';
import { planWith, update } from '../support/plans.js';
import { UNKNOWN } from '../support/stack.js';

const OVERWRITES = { resolve_conflicts_on_update: 'OVERWRITE' };
const SHOWN = { code: 2, visible: expect.stringContaining('the update overwrites whatever was changed in the add-on') };
const SET_ASIDE = { code: 0 };

async function gate({ plan, files }, ...args) {
  const command = ['plan.json', '--fail-on', 'changes', '--format', 'markdown', ...args];
  const { code, stdout } = await cliIn({ 'plan.json': plan, ...files }, command);
  return { code, visible: outsideFolds(stdout) };
}

describe('a value that is worked out from the source', () => {
  const VALUES = 'configuration_values = jsonencode({ account = LATE })';
  const [same, spaced] = [`{"account":"${ACCOUNT}"}`, `{ "account": "${ACCOUNT}" }`];
  const addOn = (old, both, body = VALUES, unknown = {}) =>
    boxWith(
      body,
      { ...both, configuration_values: old },
      { ...both, configuration_values: UNKNOWN, ...unknown },
      { type: 'aws_eks_addon' },
    );

  test('is shown when it is respelled', async () => {
    const run = await gate(addOn(spaced, OVERWRITES));
    expect(run).toMatchObject(SHOWN);
    expect(run.visible).toContain('As worked out from the source');
  });

  test('is shown when the setting that causes the side effect is worked out too', async () => {
    const body = `${VALUES}\nresolve_conflicts_on_update = LATE == "" ? "NONE" : "OVERWRITE"`;
    expect(await gate(addOn(spaced, OVERWRITES, body, { resolve_conflicts_on_update: UNKNOWN }))).toMatchObject(SHOWN);
  });

  test('is shown when the side effect belongs to a field inside it', async () => {
    const network = `projects/shop/global/networks/n${ACCOUNT}`;
    const values = (name) => ({
      allow_stopping_for_update: true,
      project: 'shop',
      network_interface: [{ network: name }],
    });
    const body = 'network_interface {\n network = format("n%s", LATE)\n}';
    const run = await gate(boxWith(body, values(network), values(UNKNOWN), { type: 'google_compute_instance' }));
    expect(run).toMatchObject({ code: 2, visible: expect.stringContaining('the provider stops the instance') });
  });

  test('is noise when it stays the very same, or when the update has no side effect', async () => {
    expect(await gate(addOn(same, OVERWRITES))).toMatchObject(SET_ASIDE);
    expect(await gate(addOn(spaced, {}))).toMatchObject(SET_ASIDE);
  });
});

describe('beside a difference that recurs', () => {
  const addOn = (values, both) =>
    planWith([
      update(
        'aws_eks_addon.a',
        { ...both, mode: '', configuration_values: '{"replicas": 2}' },
        { ...both, mode: 'x', configuration_values: values },
      ),
    ]);
  const [unchanged, respelled] = ['{"replicas": 2}', '{"replicas":2}'];
  async function later(then, now, both = OVERWRITES) {
    const learned = await reportOf(addOn(then, both), { args: ['--after-apply'] });
    return gate({ plan: addOn(now, both), files: { 'learned.json': learned } }, '--recurring', 'learned.json');
  }

  test('a respelling is shown, whether it is new or came back too', async () => {
    expect(await later(unchanged, respelled)).toMatchObject(SHOWN);
    expect(await later(respelled, respelled)).toMatchObject(SHOWN);
  });

  test('the update is noise without a respelling, or without a side effect', async () => {
    expect(await later(unchanged, unchanged)).toMatchObject(SET_ASIDE);
    expect(await later(unchanged, respelled, {})).toMatchObject(SET_ASIDE);
  });
});

describe('beside a real change', () => {
  const addOn = (before, after) => {
    const sides = [
      { ...OVERWRITES, ...before, configuration_values: '{"replicas": 2}' },
      { ...OVERWRITES, ...after, configuration_values: '{"replicas":2}' },
    ];
    return gate({ plan: planWith([update('aws_eks_addon.a', ...sides)]) });
  };

  test('a respelling is shown if it alone has the side effect', async () => {
    expect(await addOn({ tags: { Team: 'a' } }, { tags: { Team: 'b' } })).toMatchObject(SHOWN);
  });

  test('it is noise if the real change has that side effect too', async () => {
    const { visible } = await addOn({ pod_identity_association: [] }, { pod_identity_association: [{ role: 'a' }] });
    expect(visible).not.toContain('the update overwrites');
  });
});

test('a new token with a side effect is not said to mean the same as the old one', async () => {
  const release = { chart: 'oci://charts.example/web', version: '1.0.0', force_update: true };
  const stack = boxWith(
    'version = "1.0.0"',
    { ...release, repository_password: 'first' },
    { ...release, repository_password: 'second' },
    { type: 'helm_release' },
  );
  const { visible } = await gate(stack);
  expect(visible).toContain('this alone would be noise, but with force_update');
  expect(visible).not.toContain('mean the same');
});
