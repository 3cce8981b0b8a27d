// Comments and issues that are already out there are found by every later release. These fixtures are never edited.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { lacksPlan, repeats } from '../../src/github/issue-memory.js';
import { hasMarker, memoryOf, stampOf } from '../../src/github/marker.js';
import { unpackHistory } from '../../src/report/snapshot.js';
import { fixture } from '../support/files.js';
import { BASE, HEAD } from '../support/github/state.js';

const stored = (name) => readFileSync(fixture('stored/v1', name), 'utf8');
const LEG = { title: 'Production', leg: 'eu' };

test.each([
  ['leg-comment.md', LEG, HEAD],
  ['applied-comment.md', { ...LEG, isAboutApply: true }, BASE],
  ['issue.md', LEG, BASE],
])('%s is known by its marker and its stamp', (name, identity, commit) => {
  expect(hasMarker(stored(name), identity)).toBe(true);
  expect(hasMarker(stored(name), { title: identity.title })).toBe(false);
  expect(stampOf(stored(name))).toEqual({ run: 100, attempt: 1, commit });
});

test("a comment's memory still opens", () => {
  expect(unpackHistory(memoryOf(stored('leg-comment.md'))).latest).toMatchObject({
    commit: HEAD,
    plans: [{ name: 'eu', entries: [['plan', 'aws_lambda_function.api', expect.any(String)]] }],
  });
});

test("an issue's memory still gives its digest, and the plans that have findings", () => {
  const digest = memoryOf(stored('issue.md'));
  const memory = memoryOf(stored('issue-with-plans.md'));
  const runOf = (name) => ({ digest, plans: [{ name, knownAs: [name], hasFindings: false }] });
  expect([digest, memory].map((text) => repeats(runOf('eu'), text))).toEqual([true, true]);
  expect(['eu', 'us'].map((name) => lacksPlan(runOf(name), memory))).toEqual([false, true]);
});
