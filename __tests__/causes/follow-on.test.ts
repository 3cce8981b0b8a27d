import { describe, expect, test } from 'vitest';
import { commentOn, entryAt, judged, outsideFolds, planReportOf } from '../support/case-copy.js';
import { create, destroy, planWith, replace, update } from '../support/plans.js';

/** The plan of `[entry, block]` pairs. A block is what the configuration records of the entry. */
function graphOf(nodes, rootModule = {}, rest = {}) {
  const resources = nodes.map(([{ address, mode, type, name }, block]) => ({ address, mode, type, name, ...block }));
  const configuration = { root_module: { resources, ...rootModule } };
  return {
    plan: planWith(
      nodes.map(([entry]) => entry),
      { configuration, ...rest },
    ),
    files: {},
  };
}

const takes = (...references) => ({ expressions: { input: { references } } });
const UNKNOWN_INPUT = { after_unknown: { input: true, id: true } };
const root = (name) => [
  replace(`box.${name}`, { id: 'a', size: 1 }, { size: 2 }, 'size', { after_unknown: { id: true } }),
];
const rootAt = (index) => [{ ...root(`root[${index}]`)[0], index }];
const follower = (name, ...references) => [
  update(`box.${name}`, { id: 'b', input: 'a' }, {}, UNKNOWN_INPUT),
  takes(...references),
];
const FOLDED = { verdict: 'meaningful', causedBy: ['box.root'], followOn: true };

async function expectInView(graph, address) {
  expect((await judged(graph, address)).followOn).toBeUndefined();
  expect(outsideFolds(await commentOn(graph))).toMatch(new RegExp(`^(!|\\+|-/\\+|> -) .?${address}`, 'm'));
}

describe.concurrent('a value that is unknown only because of a real change', () => {
  test('is folded under the start of its chain', async () => {
    const graph = graphOf([follower('far', 'box.near.input'), follower('near', 'box.root.id'), root('root')]);
    expect((await planReportOf(graph)).changes).toMatchObject([FOLDED, FOLDED, { address: 'box.root' }]);
    const inView = outsideFolds(await commentOn(graph));
    expect(inView).toContain('↳ causes 2 more changes');
    expect(inView).not.toMatch(/^! box/m);
  });

  test('names every cause', async () => {
    const graph = graphOf([root('b'), root('a'), follower('both', 'box.b.id', 'box.a.id')]);
    expect(await judged(graph, 'box.both')).toMatchObject({ causedBy: ['box.a', 'box.b'] });
  });

  test('names only the instance that it refers to', async () => {
    const graph = graphOf([rootAt(0), rootAt(1), follower('one', 'box.root[0].id', 'box.root[0]', 'box.root')]);
    expect(await judged(graph, 'box.one')).toMatchObject({ causedBy: ['box.root[0]'] });
  });

  test('may be an output', async () => {
    const graph = graphOf(
      [root('root')],
      { outputs: { id: { expression: { references: ['box.root.id', 'box.root'] } } } },
      { output_changes: { id: { actions: ['update'], before: 'a', after_unknown: true } } },
    );
    expect((await planReportOf(graph)).outputs).toMatchObject([FOLDED]);
  });

  test('is followed through a local when the source is there', async () => {
    const graph = graphOf([root('root'), follower('near', 'local.name')]);
    expect((await judged(graph, 'box.near')).causedBy).toBeUndefined();
    graph.files['main.tf'] = `
      locals { name = "box-\${box.root.id}" }
      resource "box" "root" {}
      resource "box" "near" { input = local.name }`;
    expect(await judged(graph, 'box.near')).toMatchObject(FOLDED);
  });
});

describe.concurrent('no cause', () => {
  test.each([
    ['depends_on', { ...takes(), depends_on: ['box.root'] }],
    ['a reference to a value that is known', takes('box.root.size', 'box.root')],
    ['a reference in another argument', { expressions: { input: {}, name: { references: ['box.root.id'] } } }],
  ])('is found in %s', async (_, block) => {
    const graph = graphOf([root('root'), [follower('near')[0], block]]);
    expect((await judged(graph, 'box.near')).causedBy).toBeUndefined();
    await expectInView(graph, 'box.near');
  });
});

describe.concurrent('never folded', () => {
  const old = { id: 'b', input: 'a', size: 1 };
  const edited = update('box.near', old, { size: 2 }, UNKNOWN_INPUT);
  const unedited = update('box.near', old, { size: 1 }, UNKNOWN_INPUT);

  test.each([
    ['a replacement', replace('box.near', old, { size: 1 }, 'input', UNKNOWN_INPUT)],
    ['a destroy', destroy('box.near')],
    ['a create', create('box.near', {}, UNKNOWN_INPUT)],
    ['an update with a difference of its own', edited],
    ['a move', { ...unedited, previous_address: 'box.old' }],
    ['an import', update('box.near', old, { size: 1 }, { ...UNKNOWN_INPUT, importing: { id: 'b' } })],
    [
      'a map with an edit beside the unknown member',
      update('box.near', { input: { a: 1, b: 1 } }, { input: { b: 2 } }, { after_unknown: { input: { a: true } } }),
    ],
  ])('%s', async (_, entry) => {
    await expectInView(graphOf([root('root'), [entry, takes('box.root.id')]]), 'box.near');
  });

  test('a value that also depends on a local that cannot be read', async () => {
    await expectInView(graphOf([root('root'), follower('near', 'box.root.id', 'local.unread')]), 'box.near');
  });

  test('an entry with a difference of its own is the cause of what it computes', async () => {
    const graph = graphOf([root('root'), [edited, takes('box.root.id')], follower('far', 'box.near.id')]);
    expect(await judged(graph, 'box.far')).toMatchObject({ causedBy: ['box.near'] });
  });
});

describe.concurrent('hard graphs', () => {
  const COUNT = 5000;
  const many = (node) => Array.from({ length: COUNT }, (_, i) => node(i));

  test('a cycle hides none of its members, whatever their order', async () => {
    const nodes = [
      follower('a', 'box.b.input'),
      follower('b', 'box.c.input'),
      follower('c', 'box.a.input', 'box.c.id'),
    ];
    const [forward, backward] = await Promise.all(
      [nodes, nodes.toReversed()].map((order) => planReportOf(graphOf(order))),
    );
    expect(forward.changes).toEqual(backward.changes.toReversed());
    expect(forward.changes.map(({ verdict }) => verdict)).toEqual(['meaningful', 'meaningful', 'meaningful']);
    const comment = await commentOn(graphOf(nodes));
    for (const name of ['a', 'b', 'c']) expect(outsideFolds(comment)).toContain(`box.${name}`);
  });

  test('a cycle of module variables and outputs ends', async () => {
    const loop = {
      source: './loop',
      expressions: { in: { references: ['module.loop.out'] } },
      module: { outputs: { out: { expression: { references: ['var.in'] } } } },
    };
    await expectInView(graphOf([follower('near', 'module.loop.out')], { module_calls: { loop } }), 'box.near');
  });

  test.each([
    ['side by side', () => 'box.root.id'],
    ['in one chain', (i) => (i === COUNT - 1 ? 'box.root.id' : `box.n${i + 1}.input`)],
    ['in a ladder', (i) => (i < 2 ? 'box.root.id' : [`box.n${i - 1}.input`, `box.n${i - 2}.id`])],
  ])('5,000 dependants %s are folded under their one cause', async (_, referencesOf) => {
    const graph = graphOf([root('root'), ...many((i) => follower(`n${i}`, ...[referencesOf(i)].flat()))]);
    const { changes } = await planReportOf(graph);
    expect(changes.filter(({ followOn, causedBy }) => followOn && causedBy.join() === 'box.root')).toHaveLength(COUNT);
    expect(outsideFolds(await commentOn(graph))).toMatch(/↳ causes 5,?000 more changes/);
  });

  test('5,000 that each depend on 5,000 stay meaningful, and name some causes', async () => {
    const graph = graphOf([...many(rootAt), ...many((i) => follower(`n${i}`, 'box.root'))]);
    const { changes } = await planReportOf(graph);
    expect(changes.filter(({ verdict }) => verdict === 'meaningful')).toHaveLength(2 * COUNT);
    expect(entryAt(changes, 'box.n4999').causedBy).toContain('box.root[0]');
  });

  test('a cycle of 5,000 ends', async () => {
    const { changes } = await planReportOf(graphOf(many((i) => follower(`n${i}`, `box.n${(i + 1) % COUNT}.input`))));
    expect(changes.filter(({ verdict }) => verdict === 'meaningful')).toHaveLength(COUNT);
  });
});
