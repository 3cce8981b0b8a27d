// A plan holds only the new value of a sensitive variable. The old one is known by standing where the new one stands.
import type { JudgedPlan, Judgement } from '../../judge/judgement.js';
import { groupBy } from '../../value/collections.js';
import type { KnownSecrets } from '../copies/known-secrets.js';
import { PlaceSearch } from './places.js';
import { Round } from './round.js';

/** The second round reaches a still older value, in drift. Each further one would spread a wrong guess. */
const ROUNDS = 2;

/** Adds what the secrets replace, and what replaces them. Each is as certain as the secret that gave it away. */
export function addRotatedSecrets(plans: JudgedPlan[], known: KnownSecrets): void {
  const edits = plans
    .flatMap(({ changes, drift, outputs }) => [...changes, ...drift, ...outputs])
    .filter(({ change }) => change.before !== null && change.after !== null);
  for (const set of [known.certain, known.guessed]) {
    for (let count = 0, searchedSize = 0; count < ROUNDS && set.size > searchedSize; count++) {
      searchedSize = set.size;
      searchOnce(edits, new Round(known, set));
    }
  }
}

function searchOnce(edits: Judgement[], round: Round): void {
  const search = new PlaceSearch(round);
  for (const { change, findings } of edits) {
    for (const inAttribute of groupBy(findings, ({ path }) => path[0]).values()) {
      const places = inAttribute.map(({ place }) => place);
      search.inPlaces(places, change);
    }
  }
  search.inEditedMaps();
  round.finish();
}
