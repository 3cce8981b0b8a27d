// Pairs the elements that left a set with those that may have taken their place.
import type { Place } from '../../diff/difference.js';
import { nameOf } from '../../diff/lists/names.js';
import { groupBy } from '../../value/collections.js';
import { keyOf, type Value } from '../../value/value.js';

/** Comparing each with each is quadratic, so beyond this many pairs a cheaper way is taken. */
export const MAX_COMPARISONS = 10_000;

const ANY_NAME: unique symbol = Symbol('any name');

type Pairing = [removed: Place, added: Place];

/** Blocks with different names are different blocks, unless the name is what holds the secret. */
export function likelyPairs(removed: Place[], added: Place[], holdsSecret: (name: Value) => boolean): Pairing[] {
  if (added.length === 0) return [];
  const removedByName = groupBy(removed, ({ before }) => nameOf(before)[0]);
  const addedByName = groupBy(added, ({ after }) => (holdsSecret(nameOf(after)[0]) ? ANY_NAME : nameOf(after)[0]));
  return [...addedByName].flatMap(([name, namesakes]) => {
    const candidates = name === ANY_NAME ? removed : (removedByName.get(name) ?? []);
    const areFew = candidates.length * namesakes.length <= MAX_COMPARISONS;
    return areFew
      ? bySharedWords(candidates, namesakes)
      : byRarestWord(candidates, namesakes, ({ before, after }) => before ?? after);
  });
}

function wordsOf(value: Value): string[] {
  return (typeof value === 'string' ? value : keyOf(value)).split(/\W+/);
}

/** Each added element is paired with the removed ones that share the most words with it. */
function bySharedWords(removed: Place[], added: Place[]): Pairing[] {
  return added.flatMap((fresh) => {
    const words = new Set(wordsOf(fresh.after));
    const byScore = groupBy(removed, ({ before }) => new Set(wordsOf(before).filter((word) => words.has(word))).size);
    const best = byScore.get(Math.max(...byScore.keys())) ?? [];
    return best.map((old): Pairing => [old, fresh]);
  });
}

/** Every removed element is paired, with an added one that shares its rarest word, or else with the first. */
export function byRarestWord<T>(removed: T[], added: T[], contentOf: (element: T) => Value): [removed: T, added: T][] {
  const occurrences = added.flatMap((fresh) => wordsOf(contentOf(fresh)).map((word) => ({ word, fresh })));
  const byWord = groupBy(occurrences, ({ word }) => word);
  return removed.map((old) => {
    const sharing = wordsOf(contentOf(old)).map((word) => byWord.get(word));
    const [rarest] = sharing.filter((group) => group !== undefined).sort((a, b) => a.length - b.length);
    return [old, rarest?.[0]?.fresh ?? (added[0] as T)];
  });
}
