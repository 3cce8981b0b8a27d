// The comparison pairs elements by position and blocks by name, so the two values of a secret need not face each other.
import { describe, expect, test } from 'vitest';
import { planWith, policy, update } from '../support/plans.js';
import { marked, planWithVariable, printed } from './printed.js';

const [OLD, NEW] = ['zqold7f3a9c1e', 'zqnew-4Kq8'];
const COMMIT = '3fa9c1e07b';

const rotated = (before, after) => printed(planWithVariable(NEW, [update('x_app.a', before, after)]));
const container = (fields) => ({ definitions: JSON.stringify([{ name: 'app', ...fields }]) });
const command = (words) => container({ command: words.split(' ') });

const SHIFTS = Object.entries({
  'an argument with its option': (old, fresh) => [
    command(`--code=${old} --tls=on`),
    command(`--debug --code=${fresh}`),
  ],
  'an argument behind its option': (old, fresh) => [
    command(`run --code ${old} --zone blue`),
    command(`run --zone green --code ${fresh}`),
  ],
  'a setting': (old, fresh) => [command(`JOIN=${old} MODE=strict`), command(`MODE=lax JOIN=${fresh}`)],
  'a command': (old, fresh) => [
    { run: [`agent join ${old}`, 'ufw enable'] },
    { run: ['yum update', `agent join ${fresh}`] },
  ],
  'a file of values': (old, fresh) => [
    { values: [`join: ${old}\ntls: strict\n`, 'size: 1\nzone: blue\n'] },
    { values: ['replicas: 3\nlog: all\n', `join: ${fresh}\ntls: lax\n`] },
  ],
});

describe.each(SHIFTS)('in a list that shifts, %s', (_, use) => {
  test.each([OLD, 'zqword'])('has its old secret hidden: %s', async (old) => {
    expect(await rotated(...use(old, NEW))).not.toContain('zq');
  });

  test('has its new secret hidden', async () => {
    expect(await printed(planWith([marked(OLD), update('x_app.a', ...use(OLD, NEW))]))).not.toContain('zq');
  });
});

test.each([
  [`run --code ${OLD} migrate`, `run --code ${NEW}`, 'migrate'],
  [`run migrate ${OLD}`, `run ${NEW}`, 'migrate'],
  ['run --code zqword --queue billing-events', `run --code ${NEW}`, 'billing-events'],
  [`run --code ${OLD} --port 8080`, `run --code ${NEW}`, '8080'],
  [`run --code ${OLD} --tls=true`, `run --code ${NEW}`, '--tls=true'],
  [`run --code ${OLD} --rev ${COMMIT}`, `run --code ${NEW}`, COMMIT],
  ['run zqword 8080', `run ${NEW}`, '8080'],
  ['run --code=zqword --zone blue', `run --code ${NEW} --zone blue`, '--code=(sensitive)'],
  ['run --port 8080 now', `run --code ${NEW} --port now later`, '8080'],
])('what leaves a list is readable where %j becomes %j', async (before, after, shown) => {
  const comment = await rotated(command(before), command(after));
  expect(comment).toContain(shown);
  expect(comment).not.toContain('zq');
});

test('a member that leaves a set together with the old secret is readable', async () => {
  const allowing = (...values) => ({ policy: policy({ Condition: { StringEquals: { 'aws:Referer': values } } }) });
  const change = update('aws_iam_policy.a', allowing(OLD, 'partner-site'), allowing(NEW));
  const comment = await printed(planWithVariable(NEW, [change]));
  expect(comment).toContain('partner-site');
  expect(comment).not.toContain('zq');
});

test.each([OLD, 'zqword'])('the old secret %s is hidden when a known one leaves its list too', async (old) => {
  const change = update('x_app.a', command(`run --code ${old} --as zqother8e2b4d`), command(`run --code ${NEW}`));
  expect(await printed(planWithVariable(NEW, [change, marked('zqother8e2b4d')]))).not.toContain('zq');
});

test('an old token without an option is hidden when a known secret leaves its list too', async () => {
  const change = update('x_app.a', { args: [OLD, 'zqother8e2b4d'] }, { args: [NEW] });
  expect(await printed(planWithVariable(NEW, [change, marked('zqother8e2b4d')]))).not.toContain('zq');
});

test.each([
  ['its option is renamed while a token goes', command(`--code zqword --rev ${COMMIT}`), command(`--join ${NEW}`)],
  ['it has no option, and a token goes', command(`run zqhunter! ${COMMIT}`), command(`run ${NEW}`)],
  ['it has no option, and a token goes with its own', command(`run zqword --rev ${COMMIT}`), command(`run ${NEW}`)],
  ['it is a phrase with a token in it', { args: ['run', `zqone ${OLD} zqtwo`] }, { args: ['run', NEW] }],
  [
    'its container is renamed',
    container({ command: ['join --code zqword'] }),
    container({ name: 'web', command: [`join --code ${NEW}`] }),
  ],
])('a weak old secret is hidden when %s', async (_, before, after) => {
  expect(await rotated(before, after)).not.toContain('zq');
});

test('a token that comes behind another option is readable when a secret leaves the list', async () => {
  const change = update('x_app.a', command(`run --code ${OLD}`), command(`run --rev ${COMMIT} --debug`));
  expect(await printed(planWith([marked(OLD), change]))).toContain(COMMIT);
});

test('a command that is edited where one with a secret is added is readable', async () => {
  const comment = await rotated({ run: ['agent start blue'] }, { run: ['agent start green', `agent join ${NEW}`] });
  expect(comment).toContain('agent start blue');
});

test.each([
  ['its key is renamed', { variables: { JOIN: OLD } }, { variables: { JOIN_CODE: NEW } }],
  [
    'its block is renamed',
    { env: [{ name: 'A', value: OLD }, { name: 'B' }] },
    { env: [{ name: 'B' }, { name: 'C', value: NEW }] },
  ],
  [
    'its container is renamed',
    container({ command: [OLD] }),
    { definitions: JSON.stringify([{ name: 'web', command: [NEW] }, { name: 'side' }]) },
  ],
  [
    'it moves to another list',
    {
      run: [
        ['join', OLD],
        ['ufw', 'enable'],
      ],
    },
    {
      run: [
        ['apt', 'update'],
        ['join', NEW],
      ],
    },
  ],
  ['a switch stands before another argument', command(`--debug serve ${OLD}`), command(`--debug ${NEW}`)],
  ['it joins its option', command(`run --code ${OLD} now`), command(`run --code=${NEW} now`)],
  ['its command becomes a list', container({ command: `join ${OLD}` }), command(`join ${NEW}`)],
  [
    'its list becomes a command',
    command(`run --code ${OLD}`),
    container({ command: ['sh', '-c', `run --code ${NEW}`] }),
  ],
])('an old token is hidden when %s', async (_, before, after) => {
  expect(await rotated(before, after)).not.toContain('zq');
});

test.each([
  ['the old secret is found', { JOIN: OLD, REV: COMMIT }, { JOIN: NEW }],
  ['the secret only moves', { JOIN: NEW, REV: COMMIT }, { CODE: NEW }],
  ['it only moves', { REV: COMMIT }, { COMMIT, JOIN: NEW }],
  ['its key stays', { REV: COMMIT }, { REV: 'main', JOIN: NEW }],
])('a token that goes from beside a secret is readable if %s', async (_, before, after) => {
  expect(await rotated({ variables: before }, { variables: after })).toContain(COMMIT);
});
