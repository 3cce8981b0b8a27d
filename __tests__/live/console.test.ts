// The evaluator against `terraform console`. PLANSIFT_SEED and PLANSIFT_EXPRESSIONS choose another or a larger sample.
import { spawnSync } from 'node:child_process';
import { beforeAll, describe, expect, it } from 'vitest';
import { convertToType } from '../../src/hcl/evaluation.js';
import { directHole, fromPlanValue, holesIn, object, toPlanValue } from '../../src/hcl/index.js';
import { mapChildren } from '../../src/hcl/values/lazy.js';
import { setOf } from '../../src/hcl/values/sets.js';
import { parseJsonDocument } from '../../src/value/json.js';
import { at, isContainer, mapFields, UNKNOWN } from '../../src/value/value.js';
import { fits } from '../hcl/fits.js';
import { generateConversions, generateExpressions, INPUTS, randomFrom } from '../hcl/generate.js';
import { evaluated, expression, plain } from '../hcl/support.js';
import { folderWith } from '../support/files.js';
import { SLOW } from './support/programs.js';

const SEED = Number(process.env.PLANSIFT_SEED ?? 1);
const COUNT = Number(process.env.PLANSIFT_EXPRESSIONS ?? 6000);
const BATCH = 1000;
const FAILS = 'fails';

const inputs = Object.values(INPUTS).flatMap((group) => Object.entries(group));
const caught = (text) => `try([${text}], "${FAILS}")`;

/** For each expression, `[value]` or FAILS. Absent if Terraform crashes on it, or leaves it unknown. */
function askConsole(program, expressions) {
  const results = expressions.map((text) => `try(base64encode(jsonencode([${caught(text)}])), null),`);
  const locals = [...inputs.map(([name, text]) => `${name} = ${text}`), `results = [\n${results.join('\n')}\n]`];
  const cwd = folderWith({ 'main.tf': `locals {\n${locals.join('\n')}\n}\n` });
  const { stdout, stderr } = spawnSync(program, ['console', '-no-color'], {
    cwd,
    input: 'local.results',
    encoding: 'utf8',
    maxBuffer: 2 ** 28,
  });
  if (/panic|CRASH/.test(stderr)) {
    if (expressions.length === 1) return [undefined];
    const half = Math.ceil(expressions.length / 2);
    return [...askConsole(program, expressions.slice(0, half)), ...askConsole(program, expressions.slice(half))];
  }
  const answers = stdout.split('\n').filter((line) => line.startsWith('  '));
  expect(answers, stderr.slice(0, 3000)).toHaveLength(expressions.length);
  return answers.map((line) => {
    const encoded = /^ {2}"(.*)",$/.exec(line)?.[1];
    return encoded && parseJsonDocument(Buffer.from(encoded, 'base64').toString())?.[0];
  });
}

const { chance, pick } = randomFrom(SEED);

function holeFor(real) {
  if (typeof real !== 'string') return directHole({ real });
  return directHole(
    { real },
    pick(real === '' ? ['nothing', 'string'] : ['nothing', 'string', 'nonEmptyString', 'nonEmptyString']),
  );
}

/** Hides the whole value, or some strings in it, and keeps its type. */
function withHoles(value, isWhole = true) {
  if ((isWhole || value.kind === 'string') && chance(0.25)) {
    const hole = holeFor(plain(value));
    return isWhole ? hole : { ...hole, type: { kind: 'string' } };
  }
  const changed = mapChildren(value, (child) => withHoles(child, false));
  return changed.form === 'set' ? setOf(changed.items, changed.element) : changed;
}

/** As a plan would give it: JSON with no types, and with some parts unknown. */
function asInAPlan(value) {
  const real = plain(value);
  const hide = (part) => {
    if (chance(0.1)) return UNKNOWN;
    if (!isContainer(part)) return part;
    return Array.isArray(part) ? part.map(hide) : mapFields(part, hide);
  };
  return fromPlanValue(hide(real), false, (path) => holeFor(at(real, path)));
}

const exactInputs = inputs.map(([name, text]) => [name, evaluated(text)]);

/** Each way to give the inputs, with the share of results that must have no derived hole in them. */
const WAYS = [
  ['known', (value) => value, 0.9],
  ['partly unknown', (value) => withHoles(value), 0.7],
  ['untyped and partly unknown', asInAPlan, 0.6],
];

const isDecided = (value) => holesIn(value).every(({ origin }) => origin.kind === 'direct');
const isSureError = (value) => value.kind === 'hole' && value.origin.reason?.kind === 'error';
const show = (value) =>
  JSON.stringify(toPlanValue(value, ({ origin }) => origin.token?.real ?? `(${origin.reason?.kind})`).value);

/** Asks in batches, and leaves out what got no answer. */
function withAnswers(program, questions) {
  const answers = [];
  for (let start = 0; start < questions.length; start += BATCH) {
    answers.push(
      ...askConsole(
        program,
        questions.slice(start, start + BATCH).map(({ text }) => text),
      ),
    );
  }
  const cases = questions.map((question, index) => ({ ...question, real: answers[index] })).filter(({ real }) => real);
  expect(cases.length).toBeGreaterThan(questions.length * 0.98);
  expect(cases.filter(({ real }) => real !== FAILS).length).toBeGreaterThan(questions.length * 0.5);
  return cases;
}

const localsGiven = (give) => ({ local: object(exactInputs.map(([name, value]) => [name, give(value)])) });

/** Outside `try`, an error fails the apply. So only expressions that have a real value are compared there. */
function expectPredictions(cases, predict, leastDecided) {
  const results = cases.filter(({ real }) => real !== FAILS).map((each) => ({ ...each, ours: predict(each) }));
  expectNone(results.filter(({ ours, real }) => isSureError(ours) || !fits(ours, real[0])));
  expect(results.filter(({ ours }) => isDecided(ours)).length / results.length).toBeGreaterThan(leastDecided);
}

function expectNone(differences) {
  const shortest = differences.toSorted((a, b) => a.text.length - b.text.length).slice(0, 12);
  const listing = shortest.map(
    ({ text, ours, real }) => `${text}\n  ours: ${show(ours)}\n  real: ${JSON.stringify(real)}`,
  );
  expect(listing.join('\n'), `${differences.length} differences`).toBe('');
}

describe.each(['terraform', 'tofu'])('the evaluator and `%s console`', (program) => {
  let cases = [];

  beforeAll(() => {
    cases = withAnswers(
      program,
      generateExpressions(SEED, COUNT).map((text) => ({ text })),
    );
  }, SLOW.timeout);

  it.each(WAYS)('agree on values when the inputs are %s', SLOW, (_, give, leastDecided) => {
    expectPredictions(cases, ({ text }) => evaluated(text, localsGiven(give)), leastDecided);
  });

  it.each(WAYS)('agree on what `try` catches when the inputs are %s', SLOW, (_, give) => {
    const results = cases.map((each) => ({ ...each, ours: evaluated(caught(each.text), localsGiven(give)) }));
    expectNone(results.filter(({ ours, real }) => !fits(ours, real)));
  });
});

// Its `convert` function, which came with Terraform 1.15, does what a variable's `type` does.
describe("a variable's type and `terraform console`", () => {
  let cases = [];

  beforeAll(() => {
    const conversions = generateConversions(SEED, COUNT / 2);
    cases = withAnswers(
      'terraform',
      conversions.map((each) => ({ ...each, text: `convert(${each.value}, ${each.type})` })),
    );
  }, SLOW.timeout);

  it.each(WAYS)('agree when the inputs are %s', SLOW, (_, give, leastDecided) => {
    const predict = ({ value, type }) => convertToType(evaluated(value, localsGiven(give)), expression(type));
    expectPredictions(cases, predict, leastDecided);
  });
});
