// The top of a blocked report, as the author reads it.
import { expect, test } from 'vitest';
import { problemsOf } from '../../src/gate/messages.js';
import { checkGates, withSignOff } from '../../src/gate/outcome.js';
import { gateFrame } from '../../src/render/blocked.js';
import { renderFitted } from '../../src/render/markdown.js';
import { cliIn } from '../support/cli.js';
import { outsideCode, structureOf } from '../support/markdown.js';
import { destroy, planWith, update } from '../support/plans.js';
import { changing, DATA_LOSS, drifting, entry, plan, RISK, report } from './reports.js';

const render = (saved, outcome, fits = () => true) => renderFitted(saved, { gate: gateFrame(outcome) }, fits);
const markdownOf = (saved, gates, settings) => render(saved, checkGates(saved, gates, settings));

test.each(['text', 'markdown'])('the %s of a blocked plan opens with the gate and its entries', async (format) => {
  const files = { 'plan.json': planWith([destroy('x_disk.a')]) };
  const run = (...args) => cliIn(files, ['plan.json', '--format', format, ...args]);
  const { stdout } = await run('--fail-on', 'destroy');
  expect(stdout.split('\n')[0]).toContain('blocked');
  expect(stdout).toMatch(/Blocked.*fail-on: destroy.*x_disk\.a/);
  expect((await run('--fail-on', 'drift')).stdout).not.toMatch(/blocked/i);
});

const WAYS = {
  moved: '`moved` block',
  undoForcing: 'forces its replacement',
  takeOut: 'take it out',
  base: 'already plans the change',
  adopt: 'write the new values',
  removeBlock: 'remove its block',
  endDrift: 'To end the drift',
  undoRisk: 'Undo the risky change',
  revertRisk: 'set a safe value',
  restore: 'keep its resource',
  target: '`-target`',
  allow: '`allow`',
};

test.each([
  ['a delete', 'destroy', changing('delete'), 'moved allow'],
  ['a replacement', 'data-loss', changing('replace', { risks: [DATA_LOSS] }), 'undoForcing allow'],
  ['a loss of data', 'risk', changing('delete', { risks: [DATA_LOSS] }), 'moved allow'],
  ['a delete', 'changes', changing('delete', { risks: [DATA_LOSS] }), 'takeOut allow'],
  ['a risky replacement', 'risk', changing('replace', { risks: [RISK] }), 'takeOut allow'],
  ['a deposed object', 'destroy', changing('delete', { deposed: '00000001' }), 'allow'],
  ['a deletion by hand', 'drift', drifting({}, 'delete'), 'removeBlock endDrift allow'],
  ['a pending delete', 'destroy', changing('delete', { pendingOnBase: true }), 'base allow'],
  ['an update', 'changes', changing('update'), 'takeOut allow'],
  ['an update that loses data', 'data-loss', changing('update', { risks: [DATA_LOSS] }), 'takeOut allow'],
  ['a provider action', 'changes', plan({ actions: [{ address: 'action.x_invoke.a' }] }), 'takeOut'],
  ['an incomplete plan', 'changes', plan({ status: 'incomplete' }), 'target'],
  ['drift', 'drift', drifting(), 'adopt endDrift allow'],
  ['ignored drift', 'drift', drifting({ ignored: true }), 'endDrift allow'],
  ['risky drift', 'risk', drifting({ risks: [RISK] }), 'undoRisk revertRisk allow'],
  ['a safeguard deleted by hand', 'risk', drifting({ risks: [RISK] }, 'delete'), 'restore allow'],
  ['risky drift', 'drift', drifting({ risks: [RISK] }), 'undoRisk allow'],
])('%s under %s is offered only the ways that fit', (_, gate, planned, ways) => {
  const markdown = markdownOf(report(planned), [gate]);
  const offered = Object.keys(WAYS).filter((way) => markdown.includes(WAYS[way]));
  expect(offered.join(' ')).toBe(ways);
});

const resized = (address) => update(address, { size: 1 }, { size: 2 });

test.each([
  ['a delete', planWith([destroy('x_disk.all["a"]')])],
  ['an update and its drift', planWith([resized('x_disk.a[0]')], { resource_drift: [resized('x_disk.a[0]')] })],
  ['an output', planWith([], { output_changes: { url: { actions: ['update'], before: 'a', after: 'b' } } })],
])('the allowance that is offered for %s lets it pass', async (_, planned) => {
  const run = (files) => cliIn({ 'plan.json': planned, ...files }, ['plan.json', '--fail-on', 'changes,destroy,drift']);
  const blocked = await run();
  expect(blocked.code).toBe(2);
  const allowances = blocked.stdout.match(/\{ .*?, why: … \}/g);
  expect(await run({ '.github/plansift.yml': `allow: [${allowances.join()}]` })).toMatchObject({ code: 0, stderr: '' });
});

test('the allowance that is offered for an update covers no delete', () => {
  expect(markdownOf(report(changing('update')), ['changes'])).toContain('address: x_db.main, action: update');
});

test('one example of an allowance is not passed off as covering several entries', () => {
  const changes = [entry('x_db.a', 'delete'), entry('x_db.b', 'delete')];
  expect(markdownOf(report(plan({ changes })), ['destroy'])).toContain('add each entry to `allow`');
  expect(markdownOf(report(changing('delete')), ['destroy', 'changes'])).toContain('add it to `allow`');
});

test('a loss of data is named once, though it is a risk too', () => {
  const changes = [entry('x_db.a', 'delete', { risks: [DATA_LOSS] }), entry('x_rule.a', 'update', { risks: [RISK] })];
  const lines = markdownOf(report(plan({ changes })), ['risk', 'data-loss']).match(/fail-on: .*/g);
  expect(lines).toEqual([
    'fail-on: data-loss`. 1 possible loss of data: `x_db.a`.',
    'fail-on: risk`. 1 risky change: `x_rule.a`.',
  ]);
});

test('the log counts them as the comment does', () => {
  const outcome = checkGates(report(changing('delete', { risks: [DATA_LOSS] })), ['risk', 'data-loss']);
  expect(problemsOf(outcome)).toEqual(['fail-on data-loss: 1 possible loss of data: x_db.main.']);
});

test('the command is offered, and once it is given the report says by whom', () => {
  const saved = report(changing('delete'));
  const blocked = checkGates(saved, ['destroy'], { signOffBy: ['alice', 'bob'] });
  const { id } = blocked.signOff;
  expect(render(saved, blocked)).toContain(`/plansift approve ${id}`);
  expect(markdownOf(saved, ['destroy'])).not.toContain('/plansift approve');

  const signed = render(saved, withSignOff(blocked, { id, by: 'bob' }));
  expect(signed).toMatch(/Signed off.*`bob`.*fail-on: destroy/);
  expect(signed).not.toMatch(/blocked|\/plansift approve/i);
});

test('a long list is cut, with the loss of data first and the command whole', () => {
  const disks = Array.from({ length: 3000 }, (_, index) => entry(`x_disk.all[${index}]`, 'delete'));
  const saved = report(plan({ changes: [...disks, entry('x_db.main', 'delete', { risks: [DATA_LOSS] })] }));
  const outcome = checkGates(saved, ['destroy'], { signOffBy: ['alice'] });
  const markdown = render(saved, outcome, ({ length }) => length <= 3000);
  expect(markdown).toMatch(/3001 destroyed or replaced resources: `x_db\.main`.* and \d+ more/);
  expect(markdown).toContain(outcome.signOff.id);
});

test('names stay text', () => {
  const hostile = '`\n# <img src=x> @alice [a](b)';
  const withName = (name) => {
    const saved = report([plan({ name, changes: [entry(`x_db.a["${name}"]`, 'delete')] }), plan()]);
    return markdownOf(saved, ['destroy'], { signOffBy: [name] });
  };
  expect(structureOf(withName(hostile))).toEqual(structureOf(withName('plain')));
  expect(outsideCode(withName(hostile))).not.toContain('@alice');
});

test('among several plans, each entry and each incomplete plan is named with its plan', () => {
  const saved = report([{ ...changing('update'), name: 'prod' }, plan({ name: 'dev', status: 'incomplete' })]);
  expect(markdownOf(saved, ['changes'])).toMatch(/`x_db\.main` in `prod`\. Incomplete: `dev`\./);
});

test('two entries are listed apart, and a very long address is cut', () => {
  const changes = [entry('x_db.a', 'update'), entry(`x_db.${'b'.repeat(300)}`, 'update')];
  expect(markdownOf(report(plan({ changes })), ['changes'])).toMatch(/changes: `x_db\.a`, `x_db\.b{195}…`/);
});

test.each([
  [{}, undefined, 'holds until the blocking entries change'],
  [{ unvouched: true }, 'abcdef1', 'holds for this commit only'],
  [{ unvouched: true }, undefined, 'The planned commit is not known'],
])('the sign-off of %j at %s says how long it holds', (rest, commit, text) => {
  expect(markdownOf(report(changing('delete', rest)), ['destroy'], { signOffBy: ['alice'], commit })).toContain(text);
});

test('one of several people may sign off', () => {
  expect(markdownOf(report(changing('delete')), ['destroy'], { signOffBy: ['alice', 'bob'] })).toContain('Ask one of');
});

test('drift under ignore_changes is offered the allowance for all such drift', () => {
  expect(markdownOf(report(drifting({ ignored: true })), ['drift'])).toContain('in: drift, ignore-changes: true');
});
