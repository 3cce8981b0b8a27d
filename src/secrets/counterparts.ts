// Finds what stands in one text where another has a secret.
import { diffArrays } from 'diff';
import type { Span } from '../value/json-outline.js';
import { looksLikeToken } from './looks.js';

const WORDS = /[^\s"'\\=:,;&@/?{}[\]()<>]+|./gs;
const MAX_EDITS = 500;

interface Word {
  text: string;
  isSecret: boolean;
}

type FindSecrets = (text: string) => Span[];

function wordsOf(text: string, findSecrets: FindSecrets): Word[] {
  const secrets = findSecrets(text);
  const between = (start = 0, end?: number): Word[] =>
    (text.slice(start, end).match(WORDS) ?? []).map((word) => ({ text: word, isSecret: false }));
  return secrets
    .flatMap(({ start, end }, i) => [
      ...between(secrets[i - 1]?.end, start),
      { text: text.slice(start, end), isSecret: true },
    ])
    .concat(between(secrets.at(-1)?.end));
}

const isSecret = (word: Word): boolean => word.isSecret;
const joined = (words: Word[]): string => words.map(({ text }) => text).join('');
const areAlike = (a: Word, b: Word): boolean => a.isSecret === b.isSecret && (a.isSecret || a.text === b.text);

/** The parts of `other` that take the place of the secrets of `text`. */
export function counterpartsIn(other: string, text: string, findSecrets: FindSecrets): Span[] {
  const ours = wordsOf(text, findSecrets);
  if (!ours.some(isSecret)) return [];
  const known = new Set(ours.map((word) => word.text));
  const hunks = diffArrays(ours, wordsOf(other, findSecrets), { comparator: areAlike, maxEditLength: MAX_EDITS });
  if (!hunks) return newTokensIn(other, { start: 0, end: other.length }, known);

  const spans: Span[] = [];
  let [start, end] = [0, 0];
  let replaced: Word[] = [];
  const close = (): void => {
    if (replaced.some(isSecret)) spans.push(withoutSharedEnds(other, { start, end }, replaced));
    replaced = [];
  };
  for (const [index, { added, removed, value }] of hunks.entries()) {
    // Shared words come from `other`.
    const part = joined(value);
    // A secret's own punctuation may match the text around it by chance.
    const isChance = index > 0 && index < hunks.length - 1 && /^[^\w\s"]{1,2}$/.test(part);
    const isShared = !added && !removed && !isChance;
    if (isShared) close();
    else if (!added) replaced = replaced.concat(value);
    if (!removed) end += part.length;
    if (isShared) start = end;
  }
  close();
  // More than the secret may have changed there, so the tokens in a part count on their own too.
  return spans.filter((span) => span.start < span.end).flatMap((span) => [span, ...newTokensIn(other, span, known)]);
}

/** In "app-SECRET-eu", only the middle is the secret. */
function withoutSharedEnds(other: string, { start, end }: Span, replaced: Word[]): Span {
  const head = joined(replaced.slice(0, replaced.findIndex(isSecret)));
  const tail = joined(replaced.slice(replaced.findLastIndex(isSecret) + 1));
  return {
    start: other.startsWith(head, start) ? start + head.length : start,
    end: other.endsWith(tail, end) ? end - tail.length : end,
  };
}

function newTokensIn(other: string, { start, end }: Span, known: Set<string>): Span[] {
  return [...other.slice(start, end).matchAll(WORDS)]
    .filter(([word]) => looksLikeToken(word) && !known.has(word))
    .map(({ 0: word, index }) => ({ start: start + index, end: start + index + word.length }));
}
