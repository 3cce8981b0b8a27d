// The worked-out values of one plan have a limit in all. Past it, a value is shown as the plan has it.
import { describe, expect, test } from 'vitest';
import { entryAt, planReportOf } from '../support/case-copy.js';
import { lateRead, planned, stackOf, UNKNOWN } from '../support/stack.js';
import { ACCOUNT, STATE } from './late-box.js';

const PADDING = 'la '.repeat(33_333);
const READS = `
data "aws_caller_identity" "early" {}
data "aws_caller_identity" "late" { depends_on = [box.gate] }
locals { account = data.aws_caller_identity.late.account_id }
locals { padding = "${PADDING}" }`;
const READ = lateRead('data.aws_caller_identity.late', { account_id: UNKNOWN });
const JOINED = 'join(",", box.node[*].id)';
/** With this long a text in each, 30 instances are past the limit. */
const LONG = '"${local.padding}${local.account}"';
const COUNT = 30;

const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));
const renamed = (address, name = 'old') => planned('update', address, { name }, { name: UNKNOWN });
const block = (name, count, value) => `resource "box" "${name}" {\ncount = ${count}\nname = ${value}\n}\n`;
const instances = (name, count, old) => times(count, (index) => renamed(`box.${name}[${index}]`, old));
const isWorkedOut = (entry) => !JSON.stringify(entry).includes('cannot work out');

async function entriesOf(source, changes, { state, ...options } = {}) {
  const files = typeof source === 'string' ? { 'main.tf': source } : source;
  const withReads = { ...files, 'main.tf': `${READS}\n${files['main.tf']}` };
  const stack = stackOf(withReads, [READ, ...changes], { state: { ...STATE, ...state }, ...options });
  return (await planReportOf(stack)).changes;
}

describe.each([JOINED, `"\${count.index}:\${${JOINED}}"`, 'jsonencode([count.index, box.node[*].id])'])(
  'instances that each hold all the new ids, as %s',
  (expression) => {
    const joining = (size) =>
      entriesOf(
        `resource "box" "node" { count = ${size} }\n${block('a', size, expression)}${block('small', 1, 'local.account')}${block('picked', size, 'box.node[count.index].id')}`,
        [
          ...times(size, (index) => planned('create', `box.node[${index}]`, null, { id: UNKNOWN })),
          ...instances('a', size),
          ...instances('small', 1, ACCOUNT),
          ...instances('picked', size),
        ],
      );

    test('are worked out while they are few', async () => {
      expect(JSON.stringify(entryAt(await joining(40), 'box.a[0]'))).toContain('id of box.node[39]');
    });

    test('stay unknown when they are many, and leave room for ordinary values', async () => {
      const entries = await joining(400);
      expect(JSON.stringify(entries).length).toBeLessThan(1_000_000);
      const joiners = entries.filter(({ address }) => address.startsWith('box.a['));
      expect(joiners.map(({ verdict }) => verdict)).toEqual(times(400, () => 'meaningful'));
      expect(JSON.stringify(joiners)).not.toContain('box.node');
      expect(entryAt(entries, 'box.small[0]').verdict).toBe('noise');
      expect(JSON.stringify(entryAt(entries, 'box.picked[399]'))).toContain('id of box.node[399]');
    });
  },
);

describe('past the limit', () => {
  test('a value is not set aside or folded, even where it would have been', async () => {
    const source = `resource "box" "node" {}
      ${block('same', COUNT, LONG)}${block('effect', COUNT, '"${local.padding}${box.node.id}"')}`;
    const judgedAmong = (count) =>
      entriesOf(source, [
        planned('replace', 'box.node', { id: 'p' }, { id: UNKNOWN }),
        ...instances('same', count).with(0, renamed('box.same[0]', PADDING + ACCOUNT)),
        ...instances('effect', count).with(0, renamed('box.effect[0]', `${PADDING}p`)),
      ]);
    const [few, many] = [await judgedAmong(2), await judgedAmong(2 * COUNT)];
    expect([entryAt(few, 'box.same[0]').verdict, entryAt(few, 'box.effect[0]').followOn]).toEqual(['noise', true]);
    expect(entryAt(many, 'box.same[0]').verdict).toBe('meaningful');
    expect(entryAt(many, 'box.effect[0]').verdict).toBe('meaningful');
    expect(entryAt(many, 'box.effect[0]').followOn).toBeUndefined();
  });

  test('the smaller values get room first, whatever the order of the entries', async () => {
    const source = `${block('a', 12, '"${local.padding}${local.account} and more"')}${block('b', 12, LONG)}${block('c', 12, LONG)}`;
    const changes = ['a', 'b', 'c'].flatMap((name) => instances(name, 12));
    for (const ordered of [changes, changes.toReversed()]) {
      const entries = await entriesOf(source, ordered);
      const workedOut = changes.filter(({ address }) => isWorkedOut(entryAt(entries, address)));
      expect(workedOut).toEqual(instances('b', 12));
    }
  });

  test.each([
    ['the old values of its holes', 'box.node.text'],
    ['the documents that it is built from', 'upper(data.aws_iam_policy_document.d.json)'],
  ])('an argument counts with %s', async (_, expression) => {
    const source = `resource "box" "node" {}
      data "aws_iam_policy_document" "d" {\nstatement {\nsid = local.padding\nactions = ["s3:*"]\nresources = [box.node.id]\n}\n}
      ${block('a', 2 * COUNT, expression)}`;
    const statement = [{ sid: PADDING, actions: ['s3:*'], resources: [UNKNOWN] }];
    const entries = await entriesOf(source, [
      planned('replace', 'box.node', { id: 'p', text: PADDING }, { id: UNKNOWN, text: UNKNOWN }),
      lateRead('data.aws_iam_policy_document.d', { json: UNKNOWN, statement }),
      ...instances('a', 2 * COUNT),
    ]);
    expect(isWorkedOut(entryAt(entries, 'box.a[0]'))).toBe(false);
  });
});

test('a plan that holds large values itself has room for them', async () => {
  const entries = await entriesOf(block('a', COUNT, LONG), instances('a', COUNT, PADDING + ACCOUNT));
  expect(entryAt(entries, 'box.a[0]').verdict).toBe('noise');
});

describe('an argument that is left unknown', () => {
  /** The entry is the last by address, which is never evaluated. */
  async function inRoot(part, more, options) {
    const source = `${more}\n${block('a', COUNT, `"\${${LONG}}\${${part}}"`)}`;
    return entryAt(await entriesOf(source, instances('a', COUNT, 'canary'), options), 'box.a[9]');
  }
  async function inModule(given, declared = '', more = '', part = 'var.given') {
    const files = {
      'main.tf': `${more}\nmodule "m" {\nsource = "./m"\ncount = ${COUNT}\nlong = ${LONG}\ngiven = ${given}\n}`,
      'm/main.tf': `variable "long" {}\nvariable "given" { ${declared} }
        locals { name = "\${var.long}\${${part}}" }\nresource "box" "a" { name = local.name }`,
    };
    const changes = times(COUNT, (index) => renamed(`module.m[${index}].box.a`, 'canary'));
    return entryAt(await entriesOf(files, changes), 'module.m[9].box.a');
  }
  async function byEach(last) {
    const keys = times(COUNT, (index) => `k${index}`);
    const members = keys.map((key) => `${key} = ${key === 'k9' ? last : '"p"'}`).join(', ');
    const source = `resource "box" "a" {\nfor_each = tomap({ ${members} })\nname = "\${${LONG}}\${each.value}"\n}`;
    const changes = keys.map((key) => renamed(`box.a["${key}"]`, 'canary'));
    return entryAt(await entriesOf(source, changes), 'box.a["k9"]');
  }
  const OTHER = 'resource "box" "other" { count = 1 }';
  const onlyInLast = (expression) => `["", ${expression}][count.index == 9 ? 1 : 0]`;

  test.each([
    ['its text', (x) => inRoot(`"${x}"`, '')],
    ['a variable', (x) => inRoot('var.x', 'variable "x" {}', { variables: { x } })],
    ['a local', (x) => inRoot('local.x', `locals { x = "${x}" }`)],
    ['an attribute', (x) => inRoot('one(box.other[*].x)', OTHER, { state: { 'box.other[0]': { x } } })],
    [
      'a resource that was read whole',
      (x) => inRoot('try(box.other, [])[0].x', OTHER, { state: { 'box.other[0]': { x } } }),
    ],
    ['each.value', (x) => byEach(`"${x}"`)],
    ["a module's argument", (x) => inModule('"${count.index}${local.x}"', '', `locals { x = "${x}" }`)],
    ["a module's local", (x) => inModule('"a"', '', '', `"${x}"`)],
    [
      'a default in a type',
      (x) => inModule('{}', `type = object({ x = optional(string, "${x}") })`, '', 'var.given.x'),
    ],
  ])('has a fingerprint that covers %s', async (_, judgedWith) => {
    const [first, again, edited] = [await judgedWith('p'), await judgedWith('p'), await judgedWith('q')];
    expect(isWorkedOut(first)).toBe(false);
    expect(first.verdict).toBe('meaningful');
    expect(JSON.stringify(first.differences)).toContain('canary');
    expect(again.fingerprint).toBe(first.fingerprint);
    expect(edited.fingerprint).not.toBe(first.fingerprint);
  });

  test.each([
    ['sensitive()', () => inRoot('nonsensitive(sensitive("p"))', '')],
    [
      'a secret that only this instance takes',
      () => inRoot(onlyInLast('local.token'), 'locals { token = sensitive("p") }'),
    ],
    ["a module's sensitive variable", () => inModule('count.index', 'sensitive = true', '', '[var.given, "p"][1]')],
  ])('hides its old value if it is built from %s', async (_, judge) => {
    const entry = await judge();
    expect(entry.verdict).toBe('meaningful');
    expect(JSON.stringify(entry.differences)).not.toContain('canary');
  });

  test('hides the old value of a merged attribute too, and still shows the edits that the plan knows', async () => {
    const source = `provider "aws" {}
      locals { token = sensitive("p") }
      resource "aws_sqs_queue" "a" {
        count = ${COUNT}
        tags  = { Long = ${LONG}, Own = ["", local.token][count.index == 9 ? 1 : 0], Team = "edited" }
      }`;
    const [old, tags] = [
      { Long: 'old', Own: 'canary', Team: 'first' },
      { Long: UNKNOWN, Own: UNKNOWN, Team: 'edited' },
    ];
    const changes = times(COUNT, (index) =>
      planned('update', `aws_sqs_queue.a[${index}]`, { tags: old, tags_all: old }, { tags, tags_all: UNKNOWN }),
    );
    const printed = JSON.stringify(entryAt(await entriesOf(source, changes), 'aws_sqs_queue.a[9]'));
    expect(printed).toContain('"after":"\\"edited\\""');
    expect(printed).not.toContain('canary');
  });
});
