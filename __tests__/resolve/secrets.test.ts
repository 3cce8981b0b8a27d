import { describe, expect, test } from 'vitest';
import { commentOn, planReportOf } from '../support/case-copy.js';
import { lateRead, planned, stackOf, UNKNOWN } from '../support/stack.js';
import { ACCOUNT, boxWith, named, STATE } from './late-box.js';

const SECRET = 'plum-otter-4471-Zq8';
const REWRITTEN = [...SECRET].reverse().join('').toUpperCase();
const printed = async (stack) => JSON.stringify(await planReportOf(stack));

describe('whatever is derived from a secret is hidden', () => {
  const derived = (from, options) => named(`"\${LATE}-\${upper(strrev(${from}))}"`, 'old', options);
  const marked = { 'box.vault': { value: SECRET, marks: { value: true } } };

  test.each([
    ['a sensitive variable', derived('var.x', { more: 'variable "x" { sensitive = true }', variables: { x: SECRET } })],
    [
      'a variable that is named like one',
      derived('var.db_password', { more: 'variable "db_password" {}', variables: { db_password: SECRET } }),
    ],
    ['a local that is named like one', derived('local.api_token', { more: `locals { api_token = "${SECRET}" }` })],
    ['a marked attribute', derived('box.vault.value', { more: 'resource "box" "vault" {}', state: marked })],
    [
      'a member of a map that is named like one',
      derived('local.passwords.main', { more: `locals { passwords = { main = "${SECRET}" } }` }),
    ],
    [
      'an attribute that is named like one',
      derived('box.vault.password', {
        more: 'resource "box" "vault" {}',
        state: { 'box.vault': { password: SECRET } },
      }),
    ],
    ['sensitive()', derived(`sensitive("${SECRET}")`)],
    ['nonsensitive()', derived(`nonsensitive(sensitive("${SECRET}"))`)],
  ])('%s', async (_, stack) => {
    const report = await planReportOf(stack);
    expect(report.changes.at(-1).verdict).toBe('meaningful');
    expect(JSON.stringify(report)).not.toContain(REWRITTEN);
  });

  test('but not a plain value that goes the same way', async () => {
    expect(await commentOn(derived('"tekcub"'))).toContain('BUCKET');
  });
});

test.each([
  ['plum', 'plum', undefined],
  ['plum', 'arn:aws:box:::plum', undefined],
  ['plum', 'box-1', 'box-1'],
])('an object whose name %s derives from a secret, with the id %s, goes by %s', async (name, id, shown) => {
  const body = 'name = "${LATE}${sensitive("otter")}"';
  const report = await planReportOf(boxWith(body, { name, id }, { name: UNKNOWN, id }));
  expect(report.changes.at(-1).objectName).toBe(shown);
});

describe('a secret that nothing marks', () => {
  const password = { more: 'variable "db_password" {}', variables: { db_password: SECRET } };

  test('is hidden in another form beside its own', async () => {
    const stack = named('"${LATE} ${var.db_password} ${upper(strrev(var.db_password))}"', 'old', password);
    expect(await printed(stack)).not.toContain(REWRITTEN);
  });

  test('is hidden when a function keeps one copy and cuts another', async () => {
    const stack = named('"${LATE}${substr("${var.db_password} ${var.db_password}", 0, 30)}"', 'old', password);
    expect(await printed(stack)).not.toContain('plum-otter');
  });

  test('does not give its length away', async () => {
    expect(await printed(named('"${LATE} long${length(var.db_password)}"', 'old', password))).not.toContain('long19');
  });

  test('is hidden where it has lost the name that gave it away', async () => {
    const more = `locals { api_token = "${SECRET}" }`;
    expect(await printed(named('"${LATE} ${local.api_token}"', 'old', { more }))).not.toContain(SECRET);
    const asKey = boxWith('tags = { (local.api_token) = LATE }', { tags: {} }, { tags: UNKNOWN }, { more });
    expect(await printed(asKey)).not.toContain(SECRET);
  });

  test('is hidden after arithmetic', async () => {
    const stack = named('"${LATE} ${local.password + 1}"', 'old', { more: 'locals { password = "73910428" }' });
    expect(await printed(stack)).not.toContain('73910429');
  });

  test('is hidden beside an unknown of the same attribute', async () => {
    const stack = named('"${LATE}${upper(strrev(box.vault.login.password))}"', 'old', {
      more: 'resource "box" "vault" {}',
    });
    stack.plan.resource_changes.push(
      planned('create', 'box.vault', null, { login: { password: SECRET, id: UNKNOWN } }),
    );
    expect(await printed(stack)).not.toContain(REWRITTEN);
  });

  test('does not hide what it only decides, or the text around it', async () => {
    const decided = named('"${LATE}-${startswith(var.db_password, "x") ? "open" : "locked"}"', 'old', password);
    expect(await commentOn(decided)).toContain('-locked');
    const comment = await commentOn(named('join(" ", [LATE, "beside", var.db_password])', 'old', password));
    expect(comment).toContain('beside');
    expect(comment).not.toContain(SECRET);
  });
});

test.each([
  ['is rendered', ''],
  ['is only sketched', 'source_policy_documents = ["no JSON"]'],
])('a secret is hidden in a document that %s', async (_, sources) => {
  const more = `locals { api_token = "${SECRET}" }
    data "aws_iam_policy_document" "d" {
      ${sources}
      statement { resources = ["\${LATE}\${local.api_token}"] }
    }`;
  const policy = 'policy = base64decode(bcrypt(data.aws_iam_policy_document.d.json))';
  const stack = boxWith(policy, { policy: '{"Statement":[]}' }, { policy: UNKNOWN }, { more, type: 'aws_iam_policy' });
  const inputs = { statement: [{ resources: [UNKNOWN] }], source_policy_documents: sources ? ['no JSON'] : null };
  stack.plan.resource_changes.push(lateRead('data.aws_iam_policy_document.d', { ...inputs, json: UNKNOWN }));
  expect(await printed(stack)).not.toContain(SECRET);
});

describe('a secret that is written in the source', () => {
  const withLocals = (expression, locals, old = 'old') =>
    named(`"\${LATE} \${${expression}}"`, old, { more: `locals {\n${locals}\n}` });
  const env = (value) => `env = [{ name = "DB_PASSWORD", value = "${value}" }, { name = "MODE", value = "relaxed" }]`;

  describe.each([SECRET, 'plum'])('is hidden: %s', (secret) => {
    test.each([
      ['local.env[0].value', env(secret)],
      ['upper(local.env[0].value)', env(secret)],
      ['join(" ", [for e in local.env : e.value])', env(secret)],
      ['local.secrets.db.a', `secrets = { db = { a = "${secret}" } }`],
      ['local.app.api_tokens[0].eu.a', `app = { api_tokens = [{ eu = { a = "${secret}" } }] }`],
      ['local.args[1]', `args = ["--password", "${secret}"]`],
      ['local.file.data.a', `file = { kind = "Secret", data = { a = "${secret}" } }`],
      ['replace(local.url, "://app:", " ")', `url = "postgres://app:${secret}@db"`],
      ['replace(local.url, "://app:", " ")', `url = "postgres://app:${secret}@db/\${uuid()}"`],
      ['"arn:aws:secretsmanager:::secret:${local.secrets[0]} ${local.secrets[0]}"', `secrets = ["${secret}"]`],
      ['"arn:aws:secretsmanager:::secret:${local.password}"', `password = "${secret}"`],
      ['"https://example.com/secrets/${local.secrets[0]}"', 'secrets = ["plum7f3a9Xc1e"]'],
      ['local.password', `password = "${secret} token=Zq7f3a9Xc1e8"`],
    ])('%s of %s', async (expression, locals) => {
      expect(await printed(withLocals(expression, locals))).not.toMatch(/plum/i);
    });
  });

  test.each([
    ['local.env[1].value', env(SECRET), 'relaxed'],
    ['upper(local.env[1].value)', env(SECRET), 'RELAXED'],
    ['join(" ", [for e in local.env : e.value])', env(SECRET), '(sensitive) relaxed'],
    ['local.secrets.db.host', `secrets = { db = { host = "otter", a = "${SECRET}" } }`, 'otter'],
    ['"arn:aws:secretsmanager:::secret:${local.secrets[0]}-*"', 'secrets = ["otter"]', ':secret:otter-*'],
    ['"projects/shop/secrets/${local.secrets.a}"', 'secrets = { a = "otter" }', '/secrets/otter'],
    ['local.settings.db.a', 'settings = { db = { a = "relaxed" } }', 'relaxed'],
    ['local.db.user', 'db = { user = "otter", password = "otter" }', 'otter'],
    ['replace(local.url, "orders", "carts")', `url = "postgres://app:${SECRET}@db/orders"`, '(sensitive)@db/carts'],
    ['local.url', 'url = "postgres://plum:plum@db/orders"', 'plum:(sensitive)@db/orders'],
    ['local.script', 'script = "run --password 739104 --fast"', '--fast'],
    ['"${local.api_token} beside"', 'api_token = "Bearer ${uuid()}"', 'beside'],
  ])('leaves %s readable', async (expression, locals, shown) => {
    expect(await commentOn(withLocals(expression, locals))).toContain(shown);
  });

  test.each([SECRET, 'plum', 'postgres'])('does not hide the document that names it: %s', async (secret) => {
    const document = 'jsonencode({ image = "postgres:${LATE}-next", environment = local.env })';
    const old = JSON.stringify({ environment: [{ name: 'DB_PASSWORD', value: secret }], image: 'postgres:1' });
    const comment = await commentOn(named(document, old, { more: `locals { ${env(secret)} }` }));
    expect(comment).toContain('-next');
    expect(comment).not.toContain('plum');
  });

  test('is hidden on the old side too, and so is the value that it replaces', async () => {
    for (const old of [SECRET, 'plum-former-92']) {
      const stack = withLocals('local.env[0].value', env(SECRET), `${ACCOUNT} ${old}`);
      expect(await printed(stack)).not.toContain('plum');
    }
  });

  test('is hidden when the rest of it is unknown', async () => {
    const comment = await commentOn(withLocals('"${local.password} beside"', `password = "${SECRET}\${uuid()}"`));
    expect(comment).toContain('beside');
    expect(comment).not.toContain('plum');
  });

  test('is hidden when it is weak, and has lost its name in one of two places', async () => {
    const stack = withLocals('"run --password ${local.password} --as ${local.password}"', 'password = "plum"');
    expect(await printed(stack)).not.toContain('plum');
  });

  test('is hidden when it is one word, and glued to another', async () => {
    const stack = named('"${LATE} x${var.db_password}"', 'old', {
      more: 'variable "db_password" {}',
      variables: { db_password: 'plumtree' },
    });
    expect(await printed(stack)).not.toContain('plum');
  });

  test('is hidden when it comes through for_each', async () => {
    const stack = named('"${LATE} ${module.m["a"].text}"', 'old');
    const call = `module "m" {
      source = "./m"
      for_each = { a = { password = "${SECRET}" } }
      text = each.value.password
    }`;
    const files = {
      'main.tf': `${stack.files['main.tf']}\n${call}`,
      'm/main.tf': 'variable "text" {}\noutput "text" { value = "is ${var.text}" }',
    };
    const comment = await commentOn(stackOf(files, stack.plan.resource_changes, { state: STATE }));
    expect(comment).toContain(' is ');
    expect(comment).not.toContain('plum');
  });
});

describe('a rewritten secret is hidden', () => {
  const TOKEN = 'ghp_plum7f3a9Xc1e84b2d6K05Zq7f3a9Xc1e84b2d';
  const ofVault = (expression, values) =>
    named(`"\${LATE} \${${expression}}"`, 'old', { more: 'resource "box" "vault" {}', state: { 'box.vault': values } });

  test.each([
    ['a label in a block', 'upper(box.vault.env[0].value)', { env: [{ name: 'API_TOKEN', value: 'plum' }] }],
    ['a label beside the attribute', 'upper(box.vault.value)', { name: 'API_TOKEN', value: 'plum' }],
    ['the shape of a key', 'upper(keys(box.vault.users)[0])', { users: { [TOKEN]: 'ann' } }],
    [
      'a key in a loop',
      'join("", [for k, v in box.vault.users : strrev(upper(strrev(k)))])',
      { users: { [TOKEN]: 1 } },
    ],
    ['a token as a key of credentials', 'upper(keys(box.vault.api_keys)[0])', { api_keys: { plum7f3a9Xc1e: true } }],
  ])('when it is known by %s', async (_, expression, values) => {
    expect(await printed(ofVault(expression, values))).not.toMatch(/plum/i);
  });

  test.each([
    ['{ (local.id) = 1 }', 'each.key'],
    ['toset([local.id])', 'each.value'],
  ])('when it is the key of an instance of %s', async (collection, key) => {
    const { plan, files } = named(`"\${LATE} \${upper(${key})}"\nfor_each = ${collection}`, 'old', {
      more: `locals { id = "${TOKEN}" }`,
    });
    Object.assign(plan.resource_changes.at(-1), { address: `box.a["${TOKEN}"]`, index: TOKEN });
    expect(await printed({ plan, files })).not.toMatch(/plum/i);
  });

  test('but not the value under such a key, or a plain key', async () => {
    expect(await commentOn(ofVault('upper(values(box.vault.users)[0])', { users: { [TOKEN]: 'ann' } }))).toContain(
      'ANN',
    );
    expect(await commentOn(ofVault('upper(keys(box.vault.api_keys)[0])', { api_keys: { ann: 1 } }))).toContain('ANN');
  });

  test.each([
    'replace(var.db_password, "Zq8", "")',
    'replace(var.db_password, "/^(.{10}).*$/", "$0 $1")',
    'replace("${var.db_password} Zq8 Zq8", "Zq8", var.db_password)',
    'regex("((.{10}).*)", var.db_password)[1]',
  ])('when a function gives a part of it: %s', async (expression) => {
    const options = { more: 'variable "db_password" {}', variables: { db_password: SECRET } };
    expect(await printed(named(`"\${LATE} \${${expression}}"`, 'old', options))).not.toContain('plum');
  });

  test('but not when the text around it shares that part', async () => {
    const options = { more: 'variable "db_password" {}', variables: { db_password: SECRET } };
    const stack = named('"${LATE} ${replace("an otter, ${var.db_password}", "an ", "one ")}"', 'old', options);
    expect(await commentOn(stack)).toContain('one otter, (sensitive)');
  });
});
