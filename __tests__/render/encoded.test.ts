import { expect, test } from 'vitest';
import { create, update } from '../support/plans.js';
import { commentOf } from './support.js';

const base64 = (text, encoding) => Buffer.from(text, encoding).toString('base64');
const script = (command) => `#!/bin/bash\nset -e\n${command}\nsystemctl start app\n`;
const [OLD, NEW] = [script('yum install -y app-1.0'), script('yum install -y app-2.0')];
const edit = (before, after, rest) =>
  commentOf([update('aws_launch_template.a', { user_data: before }, { user_data: after }, rest)]);

test('an edit to a script in base64 is shown by line', async () => {
  const comment = await edit(base64(OLD), base64(NEW));
  expect(comment).toContain('user_data  # decoded from base64');
  expect(comment).toMatch(/- +│ yum install -y app-1\.0\n\+ +│ yum install -y app-2\.0/);
});

test('a new script is decoded too', async () => {
  expect(await edit('', base64(NEW))).toContain('app-2.0');
  expect(await commentOf([create('aws_launch_template.a', { user_data: base64(NEW) })])).toContain('app-2.0');
});

test.each([
  ['only one side is encoded', OLD, base64(OLD)],
  ['only the encoding of the text changes', base64(OLD), base64(OLD, 'utf16le')],
  ['it is an id', base64('table:orders-2024-eu-a'), base64('table:orders-2024-eu-b')],
  ['it is a short word', base64('a b c d'), base64('a b c e')],
])('the value is shown as it is written when %s', async (_, before, after) => {
  const comment = await edit(before, after);
  expect(comment).not.toContain('decoded');
  expect(comment).toContain(after.slice(0, 20));
});

test.each([
  ['holds a credential', script('export DB_PASSWORD=zqold7f3a9c1e'), {}],
  ['is marked', script('echo zqold'), { after_sensitive: { user_data: true } }],
])('a script that %s stays hidden', async (_, text, marks) => {
  const comment = await edit(base64(text), base64(NEW), marks);
  expect(comment).toContain('a sensitive value changes');
  expect(comment).not.toContain('zq');
});
