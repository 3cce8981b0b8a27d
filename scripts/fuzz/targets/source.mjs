// `.tf` files: parsing them, evaluating an expression, and working an unknown argument out of it.
import assert from 'node:assert/strict';
import { generateExpressions, INPUTS } from '../../../__tests__/hcl/generate.js';
import { lateRead, planned, stackOf, UNKNOWN } from '../../../__tests__/support/stack.js';
import { evaluate } from '../../../src/hcl/evaluation.js';
import { object, toPlanValue } from '../../../src/hcl/index.js';
import { parseExpression, parseHcl } from '../../../src/hcl/parse.js';
import { renderMarkdown } from '../../../src/index.js';
import { analyzeWithSource, assertHidden } from './support.mjs';

const WORDS = [
  ...'{}[]()"=.,#\n?:!-',
  ...['${', '%{', '<<EOT\n', 'EOT\n', '/*', '[0]', '[*]', '...', '1e9', '99999999', ' for v in ', ' if ', ' => '],
  ...['a = b\n', 'a {\n', 'each.key', 'local.name', 'local.zones', 'var.secret', 'try(', 'range(', 'jsonencode('],
];
const EXPRESSIONS = generateExpressions(1, 2000);
const LOCALS = Object.assign({}, ...Object.values(INPUTS));
const SECRETS = ['fig-4Rk9-ledge', 'oak-7Tm2-ridge'];

const evaluated = (text, scope) => evaluate(parseExpression(text).expression, scope);
const local = object(Object.entries(LOCALS).map(([name, text]) => [name, evaluated(text, () => undefined)]));

function evaluateText(text) {
  if (parseExpression(text).kind === 'parsed')
    toPlanValue(evaluated(text, (name) => (name === 'local' ? local : undefined)));
}

/** `local.name` is a secret here, and a late read makes the argument unknown. */
function sourceWith(expression) {
  const locals = Object.entries({ ...LOCALS, name: 'var.secret' }).map(([name, text]) => `${name} = ${text}`);
  return `
    variable "secret" { sensitive = true }
    data "aws_caller_identity" "early" {}
    data "aws_caller_identity" "late" { depends_on = [box.gate] }
    locals {\n${locals.join('\n')}\nvalue = (${expression}\n)\n}
    resource "box" "a" { name = jsonencode([data.aws_caller_identity.late.account_id, local.value]) }`;
}

const CHANGES = [
  lateRead('data.aws_caller_identity.late', { account_id: UNKNOWN }),
  planned('update', 'box.a', { name: '["111122223333","what no expression gives"]' }, { name: UNKNOWN }),
];
const STATE = { 'data.aws_caller_identity.early': { account_id: '111122223333' } };

const verdictIn = ({ plans }) => plans[0].changes.at(-1).verdict;

/** A plan records nothing of a local's expression, so the same plan agrees with every one. */
async function resolve(expression, secret = SECRETS[0]) {
  const { plan } = stackOf(sourceWith('1'), CHANGES, { state: STATE, variables: { secret } });
  const report = await analyzeWithSource(plan, { 'main.tf': sourceWith(expression) });
  assert.notEqual(verdictIn(report), 'noise', 'a real edit is noise');
  assertHidden(secret, report);
  return report;
}

async function checkResolver(expression) {
  const [first, second] = [await resolve(expression, SECRETS[0]), await resolve(expression, SECRETS[1])];
  // An expression may be an error for one secret only, and is then unverified. Terraform would not apply it.
  if (verdictIn(first) !== verdictIn(second)) return;
  assert(renderMarkdown(first) === renderMarkdown(second), 'the comment depends on a secret');
}

export function sourceTargets(fixture) {
  const files = ['modules/app/main.tf', 'strings/labels/main.tf', 'collections/catalog/main.tf'];
  return {
    hcl: { seeds: files.map((file) => String(fixture(`cases/evaluate/${file}`))), words: WORDS, run: parseHcl },
    evaluator: { seeds: EXPRESSIONS, words: WORDS, run: evaluateText },
    resolver: {
      seeds: EXPRESSIONS.filter((text) => text.includes('local.name')),
      words: WORDS,
      run: resolve,
      check: checkResolver,
    },
  };
}
