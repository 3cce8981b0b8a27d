// Finding secrets in text, and showing an edited text without them.
import assert from 'node:assert/strict';
import { analyze } from '../../../src/index.js';
import { NO_CONFIG } from '../../../src/rules/team-config.js';
import { secretKeeper } from '../../../src/secrets/keeper.js';
import { counterpartsIn } from '../../../src/secrets/rotation/counterparts.js';
import { searchFor } from '../../../src/secrets/search.js';
import { assertHidden, planOf } from './support.mjs';
import { JSON_TEXTS, JSON_WORDS, YAML_TEXTS, YAML_WORDS } from './words.mjs';

const SECRET = 'hunter2-hunter2';
const TEXTS = [
  'export DB_PASSWORD="a b" TOKEN=abc123; curl https://user:pw@host/?sig=0123456789 -H "Bearer abcdefghij"',
  'auth:\n  password: hunter2-hunter2\n-----BEGIN RSA PRIVATE KEY-----\nQUJDREVGR0hJSktMTU5PUA==\n',
  '{"env":[{"name":"API_KEY","value":"password=abc"}]}',
  "a: &a x\n---\n- name: PW\n  value: *a\n- run --password 'a''b' TOKEN=a,b pg://u:a/b@h\n",
];
const WORDS = [
  ...'=:@"\'\\/-.A \n',
  'password',
  'token=',
  '://',
  'Bearer ',
  '-----BEGIN ',
  '["',
  '"]',
  '--pw ',
  'pw = ',
  '---\n',
  ...',;&',
];

/** A redactor remembers every text, so each input gets its own. */
const newRedactor = () => secretKeeper({ mask: [SECRET, 'a "quoted" one'], config: NO_CONFIG }).redactorFor([]);

function mask(text) {
  const redactor = newRedactor();
  redactor.address(text);
  for (const side of ['old', 'new']) counterpartsIn(text, side, TEXTS[1], searchFor([SECRET]));
  assert(!redactor.text(text).includes(SECRET), 'a known secret is shown');
}

async function showEdit(text) {
  const report = await analyze(planOf(`${text}1\n`, `${text}2\n`), { mask: [SECRET] });
  assert.equal(report.plans[0].changes[0].verdict, 'meaningful');
  assertHidden(SECRET, report);
}

export const SECRET_TARGETS = {
  credentials: { seeds: TEXTS, words: WORDS, run: mask },
  'value-diff': {
    seeds: [...JSON_TEXTS, ...YAML_TEXTS, ...TEXTS],
    words: [...JSON_WORDS, ...YAML_WORDS, ...WORDS],
    run: showEdit,
  },
};
