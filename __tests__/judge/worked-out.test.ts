// What a value that was worked out must not excuse or reveal. Each test holds only because of one guard.
import { expect, test } from 'vitest';
import { ACCOUNT, boxWith, verdictOn } from '../resolve/late-box.js';
import { judged, planReportOf } from '../support/case-copy.js';
import { lateRead, planned, stackOf, UNKNOWN } from '../support/stack.js';

test('a resource that is marked as a whole stays hidden beside it', async () => {
  const [before, after] = [
    { name: ACCOUNT, note: 'old' },
    { name: UNKNOWN, note: 'kiwi' },
  ];
  const shown = async (change) => JSON.stringify(await judged(boxWith('name = LATE', before, after, { change }), 'a'));
  expect(await shown({})).toContain('kiwi');
  expect(await shown({ after_sensitive: true })).not.toContain('kiwi');
});

test('an output is not compared as a policy unless it holds a policy document', async () => {
  const { plan, files } = boxWith(
    '',
    { size: 1 },
    { size: 2 },
    {
      more: 'output "a" { value = jsonencode({ Statement = [{ Action = ["b", LATE] }] }) }',
    },
  );
  async function verdictFrom(...Action) {
    const before = JSON.stringify({ Statement: [{ Action }] });
    const output_changes = { a: { actions: ['update'], before, after_unknown: true } };
    return (await planReportOf({ plan: { ...plan, output_changes }, files })).outputs[0].verdict;
  }
  expect(await verdictFrom('b', ACCOUNT)).toBe('noise');
  expect(await verdictFrom(ACCOUNT, 'b')).toBe('meaningful');
});

test('an effect is not folded when a field beside it loses its value', async () => {
  const source =
    'resource "box" "root" {}\nresource "aws_launch_template" "a" {\nplacement { group_name = box.root.id }\n}';
  const root = planned(
    'replace',
    'box.root',
    { id: 'one', size: 1 },
    { id: UNKNOWN, size: 2 },
    { replace_paths: [['size']] },
  );
  async function isFolded(tenancy) {
    const [before, after] = [
      { placement: [{ group_name: 'one', tenancy: 'dedicated' }] },
      { placement: [{ group_name: UNKNOWN, tenancy }] },
    ];
    return (await judged(stackOf(source, [root, planned('update', 'aws_launch_template.a', before, after)]), 'a'))
      .followOn;
  }
  expect(await isFolded('dedicated')).toBe(true);
  expect(await isFolded(UNKNOWN)).toBeUndefined();
});

test('a rule that holds only without a real difference does not hold beside an unverified one', async () => {
  const type = 'google_cloud_run_v2_service';
  const source = `data "box" "late" {}\nresource "${type}" "a" { description = data.box.late.text }`;
  async function clientBeside(description) {
    const update = planned(
      'update',
      `${type}.a`,
      { client: 'gcloud', description: 'a' },
      { client: null, description },
    );
    const { differences } = await judged(stackOf(source, [lateRead('data.box.late', { text: UNKNOWN }), update]), 'a');
    return differences.find(({ path }) => path[0] === 'client').verdict;
  }
  expect(await clientBeside('a')).toBe('noise');
  expect(await clientBeside(UNKNOWN)).toBe('meaningful');
});

test('an accepted edit does not excuse the rest of a value whose order is not known', async () => {
  const shuffled = '[for item in toset([{ a = LATE, u = uuid() }, { a = "b", u = "" }]) : item.a]';
  const verdictFrom = (names) => {
    const stack = boxWith(
      `input = { size = 2, names = ${shuffled} }`,
      { input: { size: 1, names } },
      { input: UNKNOWN },
    );
    stack.files['.github/plansift.yml'] = 'accept: [{ type: box, paths: [input.size], why: Sizes are free. }]';
    return verdictOn(stack);
  };
  expect(await verdictFrom([ACCOUNT, 'b'])).not.toBe('noise');
  expect(await verdictFrom(['b', ACCOUNT])).not.toBe('noise');
});
