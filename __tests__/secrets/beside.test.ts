// What stands beside a credential is often the change that matters, such as the host that it is sent to.
import { expect, test } from 'vitest';
import { planWith, update } from '../support/plans.js';
import { printed } from './printed.js';

const SECRET = 'Zk3vQ9xLr2Tb7Wm';
const editOf = (before, after) => printed(planWith([update('x_app.a', { setting: before }, { setting: after })]));

test.each([
  'https://oauth2:SECRET@EDIT.example/app.git',
  'git::https://x-access-token:SECRET@github.com/EDIT/app.git?ref=v1',
  'mongodb+srv://api_key:SECRET@EDIT.example/db?retryWrites=true',
  'smtp://apikey:SECRET@smtp.EDIT.example:587',
  'api-key=SECRET,x-tenant=EDIT',
  'Password=SECRET;Server=EDIT',
  'client_secret=SECRET&scope=EDIT',
  'helm install --set password=SECRET,image.tag=EDIT',
  'PGPASSWORD=SECRET psql -h EDIT',
])('the edit in %s is readable, and the credential is not', async (form) => {
  const withWord = (word) => form.replace('SECRET', SECRET).replace('EDIT', word);
  const output = await editOf(withWord('trusted'), withWord('stranger'));
  expect(output).toContain('stranger');
  expect(output).not.toContain(SECRET);
});

test.each([
  ['password=Zk3v,Q9=xLr2Tb7Wm', 'xLr2Tb7Wm'],
  ['password=Zk3vQ9;tailEnd==', 'tailEnd'],
  ['https://oauth2:Zk3vQ9/xLr2Tb7Wm@git.example/app.git', 'xLr2Tb7Wm'],
])('the end of the credential in %s is not taken for what follows it', async (text, end) => {
  expect(await editOf('', text)).not.toContain(end);
});
