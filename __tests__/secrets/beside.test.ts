// What stands beside a credential or under its name is often the change that matters, such as the host that it is sent to.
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

test.each([
  ['refresh_token', 'days'],
  ['encryption_key', 'AES256'],
  ['volume_encryption_key', 'alias/aws/workspaces'],
  ['shared_password', 'gs://vault/password.encrypted'],
  ['API_KEY', 'sm://shop/api-key'],
  ['DB_PASSWORD', 'ssm:/shop/db/password'],
  ['DB_PASSWORD', '/shop/db/password'],
  ['DB_SECRET', 'prod/orders/db'],
  ['private_key', '~/.ssh/id_rsa'],
  ['db_secret', 'rds!cluster-1234abcd-12ab-34cd-56ef-1234567890ab'],
])('%s = "%s" is a setting or an address, and a credential in its place is hidden', async (name, value) => {
  const setTo = (after) => printed(planWith([update('x_app.a', { [name]: null }, { [name]: after })]));
  expect(await setTo(value)).toContain(value);
  expect(await setTo(`${value}?key=${SECRET}`)).not.toContain(SECRET);
});

test('the token that names a file system is no credential', async () => {
  const renamed = update('aws_efs_file_system.a', { creation_token: 'shop' }, { creation_token: 'my-product' });
  expect(await printed(planWith([renamed]))).toContain('my-product');
});

const buildVariable = (type, value) => ({
  environment: [{ environment_variable: [{ name: 'GITHUB_TOKEN', type, value }] }],
});

test.each([
  ['aws_codebuild_project', (name) => buildVariable('SECRETS_MANAGER', name)],
  ['aws_codebuild_project', (name) => buildVariable('PARAMETER_STORE', name)],
  ['google_cloud_run_v2_service', (secret) => ({ template: [{ volumes: [{ secret: [{ secret }] }] }] })],
  ['google_cloud_run_v2_job', (secret) => ({ env: [{ value_source: [{ secret_key_ref: [{ secret }] }] }] })],
  ['google_cloudfunctions_function', (secret) => ({ secret_environment_variables: [{ key: 'API_KEY', secret }] })],
  ['google_cloudfunctions2_function', (secret) => ({ service_config: [{ secret_volumes: [{ secret }] }] })],
])('%s shows which secret it is pointed at, where another type would hide it', async (type, pointingAt) => {
  const repointed = (address) =>
    printed(planWith([update(address, pointingAt('dev-token'), pointingAt('prod-token'))]));
  expect(await repointed(`${type}.a`)).toContain('prod-token');
  expect(await repointed('x_app.a')).not.toContain('prod-token');
});

test.each([
  [buildVariable('PLAINTEXT', 'hunter'), buildVariable('SECRETS_MANAGER', 'prod-token')],
  [buildVariable('SECRETS_MANAGER', 'prod-token'), buildVariable('PLAINTEXT', 'hunter')],
])('a build variable that is plain text on one side stays hidden there', async (before, after) => {
  expect(await printed(planWith([update('aws_codebuild_project.a', before, after)]))).not.toContain('hunter');
});
