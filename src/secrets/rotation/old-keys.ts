// Picks the removed keys of a map that added secret keys replace. Plain keys may be removed at the same time.
import { groupBy } from '../../value/collections.js';
import { keyOf, type Value } from '../../value/value.js';
import { likeliest, plainnessOf } from './likeliest.js';
import { frameOf, type Line } from './lines.js';
import { fitsFrame } from './partners.js';
import { holdsWord } from './words.js';

/** Each removed key is compared with every form of secret key, such as `team-SECRET`, up to this many forms. */
const MAX_FORMS = 20;

export interface Member {
  key: Line;
  value: Value;
}

type Succession = [removed: Member, added: Member];

/** Each secret key replaces one key. `isSecret` says of a removed key that it is known to be such a one. */
export function successionsOf(removed: Member[], added: Member[], isSecret: (key: string) => boolean): Succession[] {
  const known = new Set(removed.filter(({ key }) => isSecret(key.text)));
  const successions: Succession[] = [];
  const taken = new Set(known);
  const take = (successors: Member[], similar: Member[]): void => {
    const vacancies = Math.min(
      added.length - taken.size,
      successors.length - similar.filter((member) => taken.has(member)).length,
    );
    const free = similar.filter((member) => !taken.has(member));
    for (const member of likeliest(free, vacancies, ({ key }) => plainnessOf(key.text))) taken.add(member);
    for (const member of similar) if (taken.has(member)) successions.push([member, successors[0] as Member]);
  };

  const removedByValue = groupBy(removed, ({ value }) => keyOf(value));
  for (const [value, successors] of groupBy(added, (member) => keyOf(member.value)))
    take(successors, removedByValue.get(value) ?? []);
  for (const successors of byForm(added).slice(0, MAX_FORMS)) {
    const fitting = removed.filter(({ key }) => fitsFrame((successors[0] as Member).key, key));
    take(successors, fitting);
  }
  return successions;
}

/** The keys that have the same words around their secret. */
function byForm(members: Member[]): Member[][] {
  const framed = members.filter(({ key }) => Object.values(frameOf(key)).some(holdsWord));
  return [...groupBy(framed, ({ key }) => JSON.stringify(frameOf(key))).values()];
}
