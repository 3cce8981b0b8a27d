// The instances of a block share what does not depend on the instance. A value that was wrongly shared could hide a change.
import { describe, expect, test } from 'vitest';
import { entryAt, planReportOf } from '../support/case-copy.js';
import { lateRead, planned, stackOf, UNKNOWN } from '../support/stack.js';
import { ACCOUNT, STATE } from './late-box.js';

const READS = `
data "aws_caller_identity" "early" {}
data "aws_caller_identity" "late" { depends_on = [box.gate] }
locals { account = data.aws_caller_identity.late.account_id }`;
const READ = lateRead('data.aws_caller_identity.late', { account_id: UNKNOWN });
const COUNT = { line: 'count = 3', keys: [0, 1, 2] };
const EACH = { line: 'for_each = { a = "x", b = "y", c = "z" }', keys: ['a', 'b', 'c'] };
const ONLY_THE_FIRST = ['noise', 'meaningful', 'meaningful'];

const renamed = (address, name) => planned('update', address, { name }, { name: UNKNOWN });
const created = (address) => planned('create', address, null, { id: UNKNOWN });
const addresses = (block, { keys }) => keys.map((key) => `${block}[${JSON.stringify(key)}]`);

async function entriesOf(files, followed, others = [], options = {}) {
  const { changes } = await planReportOf(stackOf(files, [READ, ...others, ...followed], { state: STATE, ...options }));
  return followed.map(({ address }) => entryAt(changes, address));
}
const verdictsOf = async (...args) => (await entriesOf(...args)).map(({ verdict }) => verdict);
const boxes = (repetition, body, more = '') =>
  `${READS}\n${more}\nresource "box" "a" {\n${repetition.line}\n${body}\n}`;

describe('each instance has its own value', () => {
  // Every instance now has the first one's value, so taking that for all would read as "no changes".
  test.each([
    ['count.index', COUNT, '0'],
    ['each.key', EACH, 'a'],
    ['each.value', EACH, 'x'],
    ['each["key"]', EACH, 'a'],
    ['["p", "q", "r"][count.index]', COUNT, 'p'],
    ['element(split(",", "p,q,r"), count.index)', COUNT, 'p'],
    ['count.index == 0 ? "p" : "q"', COUNT, 'p'],
    ['false ? "p" : count.index', COUNT, '0'],
    ['!(count.index > 0)', COUNT, 'true'],
    ['try(["p"][count.index], "q")', COUNT, 'p'],
    ['can(["p"][count.index])', COUNT, 'true'],
    ['join("", [["p", "q", "r"]][*][count.index])', COUNT, 'p'],
    ['join("", [for n in [count.index] : n])', COUNT, '0'],
    ['join("", [for n in [0, 1, 2] : n if n == count.index])', COUNT, '0'],
    ['join("", [for n in ["p", "q"] : "${upper(n)}${count.index}"])', COUNT, 'P0Q0'],
    ['keys({ (each.key) = 1 })[0]', EACH, 'a'],
    ['keys({ for n in [1] : each.key => n })[0]', EACH, 'a'],
    ['"%{ for n in [1, 2] }${n}${each.key}%{ endfor }"', EACH, '1a2a'],
    ['"%{ if each.key == "a" }p%{ endif }"', EACH, 'p'],
  ])('from %s', async (expression, repetition, first) => {
    const source = boxes(repetition, `name = "\${local.account}-\${${expression}}"`);
    const entries = addresses('box.a', repetition).map((address) => renamed(address, `${ACCOUNT}-${first}`));
    expect(await verdictsOf(source, entries)).toEqual(ONLY_THE_FIRST);
  });

  const content = '{ name = "${local.account}-${count.index}" }';
  test.each([
    `rule ${content}`,
    `dynamic "rule" {\nfor_each = [1]\ncontent ${content}\n}`,
    'dynamic "rule" {\nfor_each = [count.index]\ncontent { name = "${local.account}-${rule.value}" }\n}',
  ])('in the block %j', async (body) => {
    const entries = addresses('box.a', COUNT).map((address) =>
      planned('update', address, { rule: [{ name: `${ACCOUNT}-0` }] }, { rule: [{ name: UNKNOWN }] }),
    );
    expect(await verdictsOf(boxes(COUNT, body), entries)).toEqual(ONLY_THE_FIRST);
  });

  test('that is never worked out from self', async () => {
    const entries = addresses('box.a', COUNT).map((address) => renamed(address, ACCOUNT));
    expect(await verdictsOf(boxes(COUNT, 'name = "${local.account}${self.id}"'), entries)).not.toContain('noise');
  });

  test('from a function such as uuid(), so that a set of them is not taken for one member', async () => {
    const files = {
      'main.tf': `${READS}
        module "m" {
          source = "./m"
          count  = 2
          given  = "id-\${uuid()}"
        }
        resource "box" "a" { name = "\${local.account}-\${length(toset(module.m[*].out))}" }`,
      'm/main.tf': 'variable "given" {}\noutput "out" { value = var.given }',
    };
    expect(await verdictsOf(files, [renamed('box.a', `${ACCOUNT}-1`)])).not.toContain('noise');
  });
});

describe('each instance of a module has its own value', () => {
  const child = (name) => `variable "given" {}\nresource "box" "a" {\ncount = 2\nname = ${name}\n}`;
  const call = (name, line, given) => `module "${name}" {\nsource = "./m"\n${line}\ngiven = ${given}\n}\n`;
  const inModules = (modules, old) =>
    modules.flatMap((module) => [0, 1].map((index) => renamed(`${module}.box.a[${index}]`, old(index))));
  const ONLY_THE_FIRST_MODULE = ['noise', 'noise', 'meaningful', 'meaningful'];

  describe.each([
    ['the whole argument', 'lower(var.given)', () => `${ACCOUNT}-0`],
    ['a part of it', '"${lower(var.given)}-${count.index}"', (index) => `${ACCOUNT}-0-${index}`],
  ])('for %s', (_, name, old) => {
    test('under one call', async () => {
      const root = call('m', 'count = 2', '"${local.account}-${count.index}"');
      const files = { 'main.tf': `${READS}\n${root}`, 'm/main.tf': child(name) };
      expect(await verdictsOf(files, inModules(['module.m[0]', 'module.m[1]'], old))).toEqual(ONLY_THE_FIRST_MODULE);
    });

    test('under two calls of one folder', async () => {
      const root = call('m', 'count = 1', '"${local.account}-0"') + call('n', 'count = 1', '"${local.account}-1"');
      const files = { 'main.tf': `${READS}\n${root}`, 'm/main.tf': child(name) };
      expect(await verdictsOf(files, inModules(['module.m[0]', 'module.n[0]'], old))).toEqual(ONLY_THE_FIRST_MODULE);
    });

    test('when it passes the value on to a module of its own', async () => {
      const files = {
        'main.tf': `${READS}\n${call('m', 'count = 2', '"${local.account}-${count.index}"')}`,
        'm/main.tf': `variable "given" {}\n${call('m', 'count = 1', 'var.given')}`,
        'm/m/main.tf': child(name),
      };
      const modules = ['module.m[0].module.m[0]', 'module.m[1].module.m[0]'];
      expect(await verdictsOf(files, inModules(modules, old))).toEqual(ONLY_THE_FIRST_MODULE);
    });
  });
});

describe('a shared value', () => {
  test("is compared with each instance's own live value", async () => {
    const entries = [ACCOUNT, 'edited', ACCOUNT].map((old, index) => renamed(`box.a[${index}]`, old));
    expect(await verdictsOf(boxes(COUNT, 'name = local.account'), entries)).toEqual(['noise', 'meaningful', 'noise']);
  });

  test('is not given to another argument or block', async () => {
    const other = 'resource "box" "b" {\ncount = 1\nname = "${local.account}!"\n}';
    const source = boxes(COUNT, 'name = local.account\nnote = "${local.account}!"', other);
    const noted = planned('update', 'box.a[1]', { note: ACCOUNT }, { note: UNKNOWN });
    const entries = [renamed('box.a[0]', ACCOUNT), noted, renamed('box.b[0]', ACCOUNT)];
    expect(await verdictsOf(source, entries)).toEqual(ONLY_THE_FIRST);
  });

  test('is folded only for the instances that held the old values of its causes', async () => {
    const nodes = ['p', 'q'].map((id, index) => planned('replace', `box.node[${index}]`, { id }, { id: UNKNOWN }));
    const source = boxes(COUNT, 'name = join(",", box.node[*].id)', 'resource "box" "node" { count = 2 }');
    const entries = ['p,q', 'p', 'p,q'].map((old, index) => renamed(`box.a[${index}]`, old));
    expect((await entriesOf(source, entries, nodes)).map(({ followOn }) => followOn)).toEqual([true, undefined, true]);
  });

  test("does not lend its causes to the instance's own values beside it", async () => {
    const source = boxes(
      COUNT,
      'labels = { a = box.node[0].id, b = element(box.node[*].id, count.index) }',
      'resource "box" "node" { count = 3 }',
    );
    const entries = addresses('box.a', COUNT).map((address) =>
      planned('update', address, { labels: { a: 'p', b: 'q' } }, { labels: { a: UNKNOWN, b: UNKNOWN } }),
    );
    const judged = await entriesOf(source, entries, addresses('box.node', COUNT).map(created));
    expect(judged.map(({ causedBy }) => causedBy)).toEqual([
      ['box.node[0]'],
      ['box.node[0]', 'box.node[1]'],
      ['box.node[0]', 'box.node[2]'],
    ]);
  });

  test('does not make a step that may fail look safe inside try', async () => {
    const source = boxes(
      COUNT,
      'name = try("${local.account}${count.index}${box.list.items[0]}", "none")',
      'resource "box" "list" {}',
    );
    const entries = COUNT.keys.map((index) => renamed(`box.a[${index}]`, `${ACCOUNT}${index}p`));
    const state = { ...STATE, 'box.list': { items: ['p', 'q'] } };
    expect(await verdictsOf(source, entries, [], { state })).not.toContain('noise');
  });

  test.each(['upper("${var.x}${box.node.id}")', '"${upper("${var.x}${box.node.id}")}${count.index}"'])(
    'goes into the fingerprint of every instance: %s',
    async (expression) => {
      const source = boxes(COUNT, `name = ${expression}`, 'variable "x" {}\nresource "box" "node" {}');
      const entries = addresses('box.a', COUNT).map((address) => renamed(address, 'old'));
      const judgedWith = (x) => entriesOf(source, entries, [created('box.node')], { variables: { x } });
      const [before, after] = [await judgedWith('p'), await judgedWith('q')];
      for (const index of COUNT.keys) expect(after[index].fingerprint).not.toBe(before[index].fingerprint);
    },
  );

  test.each(['"${local.account}${upper(var.x)}"', '"${local.account}${upper(var.x)}${count.index}"'])(
    'stays secret in every instance: %s',
    async (expression) => {
      const source = boxes(COUNT, `name = ${expression}`, 'variable "x" { sensitive = true }');
      const entries = addresses('box.a', COUNT).map((address) => renamed(address, 'old'));
      const judged = await entriesOf(source, entries, [], { variables: { x: 'canary' } });
      expect(JSON.stringify(judged)).not.toMatch(/canary/i);
    },
  );
});
