// Walks the differences of an entry, and pairs each secret with what stands in its place on the other side.
import type { Place } from '../../diff/difference.js';
import { differencesInside, differingPlaces } from '../../diff/documents.js';
import type { Change } from '../../plan/plan.js';
import { groupBy } from '../../value/collections.js';
import { equal, isFields, isUnset, UNKNOWN } from '../../value/value.js';
import { tokensIn } from '../copies/credential-like.js';
import { looksLikeToken } from '../recognise/values.js';
import type { Side } from './counterparts.js';
import { isInRenamedBlock, keepsItsKey, type Leaf, leavesOf, withoutMoved } from './leaves.js';
import { likelyPairs } from './likely-pairs.js';
import { losesToken, pairTexts, pairWholeSecrets } from './moved-values.js';
import { type Member, successionsOf } from './old-keys.js';
import { AS_KEY, type Round } from './round.js';
import { optionAtStart, tokensInValue } from './words.js';

export class PlaceSearch {
  private readonly editedMaps: { removed: Place[]; added: Place[] }[] = [];

  constructor(private readonly round: Round) {}

  /** Keys are searched last, since any other place may give a weak old key away. */
  inEditedMaps(): void {
    const standIns = new Set(this.round.standIns);
    for (const { removed, added } of this.editedMaps) this.inKeys(removed, added, standIns);
  }

  /** The places all lie in one attribute. */
  inPlaces(places: Place[], change: Change): void {
    const isOneSided = ({ before, after }: Place): boolean => before === undefined || after === undefined;
    const settled = new Set<Place>();
    for (const place of places) {
      this.round.addOldVariable(place);
      // Elements are paired by their positions, which says little once they shift.
      // In a renamed block, nothing else pairs them.
      if (!isOneSided(place) && (!place.position || isInRenamedBlock(place))) this.inPlace(place, change);
    }
    for (const siblings of groupBy(places.filter(isOneSided), ({ parent }) => parent).values()) {
      const removed = siblings.filter(({ after }) => after === undefined);
      const added = siblings.filter(({ before }) => before === undefined);
      if (removed.length === 0) continue;
      this.editedMaps.push({ removed, added });
      for (const place of this.inBlocks(removed, added, change)) settled.add(place);
    }

    const rest = places.filter((place) => !settled.has(place));
    if (!rest.some(({ before, after }) => this.round.holdsSecret(before) || this.round.holdsSecret(after))) return;
    const leavesOn = (side: Side): Leaf[] => rest.flatMap((place) => leavesOf(place, side));
    const [old, fresh] = [leavesOn('old'), leavesOn('new')];
    this.inLeaves(old, fresh, 'new', change);
    const unpaired = this.inLeaves(fresh, old, 'old', change);
    this.inLostTokens(unpaired, old, fresh);
  }

  /** Searches `theirs`, the leaves of that `side`. Gives those of ours whose secret has no counterpart there. */
  private inLeaves(ours: Leaf[], theirs: Leaf[], side: Side, change: Change): Leaf[] {
    const paired = new Set<Leaf>();
    const theirHomes = groupBy(theirs, ({ home }) => home);
    for (const [home, ourLeaves] of groupBy(ours, (leaf) => leaf.home)) {
      const theirLeaves = theirHomes.get(home) ?? [];
      const [changed, others] = [withoutMoved(ourLeaves, theirLeaves), withoutMoved(theirLeaves, ourLeaves)];
      const secrets = changed.filter(({ value }) => this.round.isSecret(value));
      const pairs = secrets.length > 0 ? pairWholeSecrets(secrets, others, side, this.round.holdsSecret) : [];
      for (const [secret, other] of pairs) this.inOtherValue(secret, other, side);
      if (pairs.length >= secrets.length) for (const secret of secrets) paired.add(secret);

      const texts = changed.filter(({ value }) => !this.round.isSecret(value));
      for (const [leaf, other] of pairTexts(texts, others, this.round.secretsIn))
        if (this.inOtherText(leaf, other, side, change)) paired.add(leaf);
    }
    return ours.filter((leaf) => !paired.has(leaf) && !keepsItsKey(leaf));
  }

  private inOtherValue(secret: Leaf, { step, value, text, option }: Leaf, side: Side): void {
    if (this.round.isSecret(value)) return;
    // The other value may be part of a command, or of an argument such as `--code=VALUE`.
    const ownOption = optionAtStart(text);
    if (ownOption && ownOption !== optionAtStart(secret.text)) {
      this.round.addCounterpartsInText(`${ownOption}=${secret.text}`, text, side);
      return;
    }
    const isWhole = (option !== undefined && option === secret.option) || !/\s/.test(text);
    const tokens = isWhole && !ownOption ? [] : tokensInValue(text);
    this.round.hideEverywhere(tokens);
    // An old passphrase may have a token among its words.
    const mayBePhrase = side === 'old' && option === secret.option;
    if (tokens.length === 0 || mayBePhrase) this.round.addCounterparts(step, secret.value, value, side);
  }

  /** Says whether the other text has a secret too. */
  private inOtherText(leaf: Leaf, other: Leaf, side: Side, change: Change): boolean {
    if (leaf.place === other.place && keepsItsKey(leaf)) return true;
    const countBefore = this.round.findCount;
    const [old, fresh] = side === 'old' ? [other, leaf] : [leaf, other];
    this.inPlace({ ...other.place, step: other.step, before: old.value, after: fresh.value }, change);
    return this.round.findCount > countBefore || this.round.holdsSecret(other.value);
  }

  /** A key or a block may be renamed in the change that rotates its secret. Then only a token gives the old one away. */
  private inLostTokens(unpaired: Leaf[], old: Leaf[], fresh: Leaf[]): void {
    const oldSecrets = new Set(old.flatMap(({ value }) => this.round.secretsOf(value)));
    if (unpaired.flatMap(({ value }) => this.round.secretsOf(value)).every((secret) => oldSecrets.has(secret))) return;
    const kept = new Set(fresh.flatMap(({ text }) => tokensInValue(text)));
    for (const leaf of old.filter((leaf) => !keepsItsKey(leaf) && losesToken(leaf, this.round.holdsSecret)))
      this.round.hideEverywhere(tokensInValue(leaf.text).filter((token) => !kept.has(token)));
  }

  private inPlace(place: Place, change: Change): void {
    const { step, before, after } = place;
    if (isUnset(before) || isUnset(after) || after === UNKNOWN) return;
    // Where both sides hold the same secrets, none was rotated, and no document needs to be parsed.
    if (equal(this.round.secretsOf(before), this.round.secretsOf(after))) return;

    const inside = this.round.isSecret(before) || this.round.isSecret(after) ? [] : differencesInside(place, change);
    const standInsBefore = this.round.standIns.length;
    this.inPlaces(inside, change);
    if (inside.length === 0) {
      this.round.addCounterparts(step, before, after, 'new');
      this.round.addCounterparts(step, after, before, 'old');
    } else if (this.round.standIns.length > standInsBefore) {
      this.round.hideInDocumentText(String(before), String(after), 'new');
      this.round.hideInDocumentText(String(after), String(before), 'old');
    }
  }

  /** As a map key, a rotated secret is one key gone and another come, usually with the same value. */
  private inKeys(removed: Place[], added: Place[], standIns: Set<string>): void {
    const membersOf = (places: Place[], side: 'before' | 'after'): Member[] =>
      places.flatMap(({ step: text, [side]: value }) =>
        typeof text === 'string' ? [{ key: { text, start: 0, secrets: this.round.secretsIn(text) }, value }] : [],
      );
    const secretMembers = membersOf(added, 'after').filter(({ key }) => key.secrets.length > 0);
    if (secretMembers.length === 0) return;

    const oldMembers = membersOf(removed, 'before');
    for (const { key } of oldMembers) {
      this.round.hideEverywhere(tokensOf(key.text));
      if (standIns.has(key.text)) this.round.hideAsText(key.text);
    }
    const isSecret = (key: string): boolean =>
      standIns.has(key) || tokensOf(key).length > 0 || this.round.holdsSecret(key);
    for (const [old, fresh] of successionsOf(oldMembers, secretMembers, isSecret))
      this.round.addCounterparts(AS_KEY, fresh.key.text, old.key.text, 'old');
  }

  /** In a set, a block with a rotated secret is one element gone and another come. Gives the blocks that it pairs. */
  private inBlocks(removed: Place[], added: Place[], change: Change): Place[] {
    const oldBlocks = removed.filter(({ position, before }) => position && isFields(before));
    const withSecrets = added.filter(
      ({ position, after }) => position && isFields(after) && this.round.holdsSecret(after),
    );
    const pairs = likelyPairs(oldBlocks, withSecrets, this.round.holdsSecret);
    for (const [old, { after }] of pairs) this.inPlaces(differingPlaces({ ...old, after }, change), change);
    return pairs.flat();
  }
}

const tokensOf = (key: string): string[] => (looksLikeToken(key) ? [key] : tokensIn(key));
