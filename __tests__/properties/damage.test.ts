// A damaged plan, report or config is refused in plain words, or read without losing a change.
import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { beforeAll, describe, expect, test } from 'vitest';
import { parse, stringify } from 'yaml';
import { analyze, renderMarkdown, renderText } from '../../src/index.js';
import { parseSavedReport } from '../../src/report/saved.js';
import { needsReview } from '../../src/report/tally.js';
import { planWith, update } from '../support/plans.js';
import { RECORDED } from './support/samples.js';
import { choice, forAll, pick, textFrom } from './support/seeded.js';
import { edited, nodesOf } from './support/tree.js';

const analyzeText = (content, options) => analyze([{ name: 'plan.json', content }], options);

/** Nothing when the input is refused. Any other error would reach the user as a bug. */
async function unlessRefused(place, read) {
  try {
    const report = await read();
    expect(renderMarkdown(report) + renderText(report)).not.toContain('[object ');
    return report;
  } catch (error) {
    if (error.name !== 'InputError') throw error;
    expect(error.message).toMatch(place);
    return undefined;
  }
}

const STRANGERS = [null, true, 0, -1.5, '', 'text', [], [[]], [null], ['text'], [{}], {}, { a: {} }, { toString: 1 }];

/** The few places near the top matter most, so each kind of place is as likely as any other. */
function placeIn(document, kind, index) {
  const kindOf = ({ path }) =>
    path
      .slice(0, 5)
      .filter((step) => typeof step === 'string')
      .join();
  const nodes = nodesOf(document);
  const wanted = pick([...new Set(nodes.map(kindOf))], kind);
  return pick(
    nodes.filter((node) => kindOf(node) === wanted),
    index,
  ).path;
}

const splice = (text, at, length, inserted = '') => text.slice(0, at) + inserted + text.slice(at + length);

const DAMAGES = {
  'cut off': (text, { at }) => text.slice(0, at % text.trimEnd().length),
  'slip anywhere': (text, { at, length, inserted }) => splice(text, at % text.length, length, inserted),
  'slip at a top-level key': (text, { at, index }, format) => {
    const start = text.lastIndexOf(pick(Object.keys(format.parse(text)), index));
    return splice(text, Math.max(start + (at % 5) - 3, 0), 1);
  },
  'wrong kind of value': (text, { at, index, stranger }, format) => {
    const document = format.parse(text);
    return format.stringify(edited(document, placeIn(document, at, index), () => stranger));
  },
};

const damageOf = (...kinds) =>
  fc.record({
    kind: fc.constantFrom(...kinds),
    at: choice,
    index: choice,
    length: fc.constantFrom(0, 1, 2, 40, 4096),
    inserted: textFrom([...'{}[]",:\\\n *&-'], 1),
    stranger: fc.constantFrom(undefined, ...STRANGERS),
  });
const anyDamage = damageOf(...Object.keys(DAMAGES));
const damaged = (text, damage, format = JSON) => DAMAGES[damage.kind](text, damage, format);

const small = RECORDED.filter(({ text }) => text.length < 20_000);
const reviewable = [];

beforeAll(async () => {
  for (const { name, text } of small) {
    const report = await analyzeText(text, { commit: 'abcdef0123' });
    const real = report.plans[0].changes.filter(({ verdict, action }) => verdict !== 'noise' && action !== 'delete');
    if (real.length > 1) reviewable.push({ name, text, saved: JSON.stringify(report) });
  }
  expect(reviewable.length).toBeGreaterThan(10);
});

describe('a damaged plan', () => {
  test('is refused or read, and never crashes', () =>
    forAll(500, { index: choice, damage: damageOf('wrong kind of value') }, ({ index, damage }) =>
      unlessRefused(/^plan\.json: /, () => analyzeText(damaged(pick(small, index).text, damage))),
    ));

  test('never reads as "no changes"', () =>
    forAll(800, { index: choice, damage: anyDamage }, async ({ index, damage }) => {
      const { name, text } = pick(reviewable, index);
      const report = await unlessRefused(/^plan\.json: /, () => analyzeText(damaged(text, damage)));
      expect(report?.plans.some(needsReview), name).not.toBe(false);
    }));
});

test('a damaged report never crashes, and never reads as "no changes"', () =>
  forAll(1000, { index: choice, damage: anyDamage }, async ({ index, damage }) => {
    const { name, saved } = pick(reviewable, index);
    const report = await unlessRefused(/^report\.json: /, () =>
      parseSavedReport(damaged(saved, damage), 'report.json'),
    );
    expect(report?.plans.some(needsReview), name).not.toBe(false);
  }));

test('a damaged config is refused with its line, or hides nothing that it does not name', () => {
  const config = readFileSync(new URL('../fixtures/stored/v1/pack.yml', import.meta.url), 'utf8');
  const plan = JSON.stringify(
    planWith([
      update(
        'acme_site.www',
        { hosts: ['A', 'b'], tags: { BuildId: '1' } },
        { hosts: ['b', 'a'], tags: { BuildId: '2' } },
      ),
      update('other_thing.main', { size: 1 }, { size: 2 }),
    ]),
  );
  return forAll(250, { damage: anyDamage }, async ({ damage }) => {
    const report = await unlessRefused(/^config:(\d+:| this is binary) /, () =>
      analyzeText(plan, { config: damaged(config, damage, { parse, stringify }) }),
    );
    expect(report?.plans[0].changes[1].verdict).not.toBe('noise');
  });
});
