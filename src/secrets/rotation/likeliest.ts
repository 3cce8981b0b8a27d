// Chooses among several keys or values that a secret may have replaced.
import { groupBy } from '../../value/collections.js';
import { isOrdinary, readsAsName } from '../recognise/values.js';
import { looksMadeUp } from './words.js';

/** The lowest ranks first. Those of one rank cannot be told apart, so all are taken or none. Without a rank, never. */
export function likeliest<T>(candidates: T[], count: number, rankOf: (candidate: T) => number | undefined): T[] {
  const byRank = groupBy(candidates, rankOf);
  return [...byRank.keys()]
    .filter((rank) => rank !== undefined)
    .sort((a, b) => a - b)
    .reduce<T[]>((taken, rank) => (taken.length < count ? taken.concat(byRank.get(rank) ?? []) : taken), []);
}

export function plainnessOf(text: string): number {
  if (looksMadeUp(text)) return 0;
  return isOrdinary(text) || readsAsName(text) ? 2 : 1;
}
