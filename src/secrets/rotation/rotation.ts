// A plan holds only the new value of a sensitive variable. The old one is known by standing where the new one stands.
import { type Place, placesAlong } from '../../diff/difference.js';
import { differencesInside, differingPlaces } from '../../diff/documents.js';
import type { JudgedPlan } from '../../judge/judgement.js';
import type { Change } from '../../plan/plan.js';
import { groupBy, memoize } from '../../value/collections.js';
import { equal, isContainer, isFields, isUnset, keyOf, UNKNOWN, type Value } from '../../value/value.js';
import { decodedText, encodedTextsIn } from '../base64.js';
import { tokensIn } from '../copies/credential-like.js';
import type { KnownSecrets } from '../copies/known-secrets.js';
import type { SecretSet } from '../copies/secret-set.js';
import { scalarsIn } from '../recognise/in-value.js';
import { isOrdinary, isReference, looksLikeToken, scalarText } from '../recognise/values.js';
import { joinSpans, partOf, type Span } from '../spans.js';
import { type Counterpart, counterpartsIn, type Side } from './counterparts.js';
import { keepsItsKey, type Leaf, leavesOf, withoutMoved } from './leaves.js';
import { likelyPairs } from './likely-pairs.js';
import { losesToken, pairTexts, pairWholeSecrets } from './moved-values.js';
import { isEncodedScript } from './new-secret.js';
import { type Member, successionsOf } from './old-keys.js';
import { isCredentialLike, isOption, optionAtStart, tokensInValue } from './words.js';

/** The second round reaches a still older value, in drift. Each further one would spread a wrong guess. */
const ROUNDS = 2;
/** In place of the key above a value, where the secret is itself a key. */
const AS_KEY = Symbol('as a key');

/** Adds what the secrets replace, and what replaces them. Each is as certain as the secret that gave it away. */
export function addRotatedSecrets(plans: JudgedPlan[], known: KnownSecrets): void {
  const edits = plans
    .flatMap(({ changes, drift, outputs }) => [...changes, ...drift, ...outputs])
    .filter(({ change }) => change.before !== null && change.after !== null);
  for (const set of [known.certain, known.guessed]) {
    for (let round = 0, searchedSize = 0; round < ROUNDS && set.size > searchedSize; round++) {
      searchedSize = set.size;
      const search = new RotationSearch(known, set);
      for (const { change, findings } of edits) {
        const places = findings.map(({ place }) => place);
        for (const inAttribute of groupBy(places, (place) => placesAlong(place)[0]?.step).values())
          search.inPlaces(inAttribute, change);
      }
      search.finish();
    }
  }
}

class RotationSearch {
  /** Kept apart until the round ends, so that the order of the resources does not matter. */
  private readonly finds: string[] = [];
  private readonly declaredFinds: Value[] = [];
  private readonly standIns: string[] = [];
  /** Searched last, since any other place may give a weak old key away. */
  private readonly editedMaps: { removed: Place[]; added: Place[] }[] = [];

  constructor(
    private readonly known: KnownSecrets,
    private readonly set: SecretSet,
  ) {}

  finish(): void {
    const standIns = new Set(this.standIns);
    for (const { removed, added } of this.editedMaps) this.inKeys(removed, added, standIns);
    for (const secret of this.finds) this.set.add(secret);
    this.known.addDeclared(this.declaredFinds);
  }

  /** The places all lie in one attribute. */
  inPlaces(places: Place[], change: Change): void {
    const isOneSided = ({ before, after }: Place): boolean => before === undefined || after === undefined;
    const settled = new Set<Place>();
    for (const place of places) {
      // The marked value that a sensitive variable replaces was that variable's value.
      if (place.beforeMarks === true && this.known.isDeclared(place.after)) this.declaredFinds.push(place.before);
      // Elements are paired by their positions, which says little once they shift.
      if (!isOneSided(place) && !place.position) this.inPlace(place, change);
    }
    for (const siblings of groupBy(places.filter(isOneSided), ({ parent }) => parent).values()) {
      const removed = siblings.filter(({ after }) => after === undefined);
      const added = siblings.filter(({ before }) => before === undefined);
      if (removed.length === 0) continue;
      this.editedMaps.push({ removed, added });
      for (const place of this.inBlocks(removed, added, change)) settled.add(place);
    }

    const rest = places.filter((place) => !settled.has(place));
    if (!rest.some(({ before, after }) => this.holdsSecret(before) || this.holdsSecret(after))) return;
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
      const secrets = changed.filter(({ value }) => this.set.has(value));
      const pairs = secrets.length > 0 ? pairWholeSecrets(secrets, others, side, this.holdsSecret) : [];
      for (const [secret, other] of pairs) this.inOtherValue(secret, other, side);
      if (pairs.length >= secrets.length) for (const secret of secrets) paired.add(secret);

      const texts = changed.filter(({ value }) => !this.set.has(value));
      for (const [leaf, other] of pairTexts(texts, others, this.secretsIn))
        if (this.inOtherText(leaf, other, side, change)) paired.add(leaf);
    }
    return ours.filter((leaf) => !paired.has(leaf) && !keepsItsKey(leaf));
  }

  private inOtherValue(secret: Leaf, { step, value, text, option }: Leaf, side: Side): void {
    // The other value may be part of a command, or of an argument such as `--code=VALUE`.
    const isWhole = (option !== undefined && option === secret.option) || !/\s/.test(text);
    const tokens = isWhole ? [] : tokensInValue(text);
    const ownOption = optionAtStart(text);
    if (ownOption) this.addCounterpartsInText(`${ownOption}=${secret.text}`, text, side);
    else if (tokens.length > 0) this.finds.push(...tokens);
    else this.addCounterparts(step, secret.value, value, side);
  }

  /** Says whether the other text has a secret too. */
  private inOtherText(leaf: Leaf, other: Leaf, side: Side, change: Change): boolean {
    if (leaf.place === other.place && keepsItsKey(leaf)) return true;
    const countFinds = (): number => this.finds.length + this.standIns.length;
    const countBefore = countFinds();
    const [old, fresh] = side === 'old' ? [other, leaf] : [leaf, other];
    this.inPlace({ ...other.place, step: other.step, before: old.value, after: fresh.value }, change);
    return countFinds() > countBefore || this.holdsSecret(other.value);
  }

  /** A key or a block may be renamed in the change that rotates its secret. Then only a token gives the old one away. */
  private inLostTokens(unpaired: Leaf[], old: Leaf[], fresh: Leaf[]): void {
    const oldSecrets = new Set(old.flatMap(({ value }) => this.secretsOf(value)));
    if (unpaired.flatMap(({ value }) => this.secretsOf(value)).every((secret) => oldSecrets.has(secret))) return;
    const kept = new Set(fresh.flatMap(({ text }) => tokensInValue(text)));
    for (const leaf of old.filter((leaf) => !keepsItsKey(leaf) && losesToken(leaf, this.holdsSecret)))
      this.finds.push(...tokensInValue(leaf.text).filter((token) => !kept.has(token)));
  }

  private inPlace(place: Place, change: Change): void {
    const { step, before, after } = place;
    if (isUnset(before) || isUnset(after) || after === UNKNOWN) return;
    // Where both sides hold the same secrets, none was rotated, and no document needs to be parsed.
    if (equal(this.secretsOf(before), this.secretsOf(after))) return;

    const inside = this.set.has(before) || this.set.has(after) ? [] : differencesInside(place, change);
    const standInsBefore = this.standIns.length;
    this.inPlaces(inside, change);
    if (inside.length === 0) {
      this.addCounterparts(step, before, after, 'new');
      this.addCounterparts(step, after, before, 'old');
    } else if (this.standIns.length > standInsBefore) {
      this.hideInDocumentText(String(before), String(after), 'new');
      this.hideInDocumentText(String(after), String(before), 'old');
    }
  }

  /**
   * A stand-in is hidden under its key, but elsewhere the same document may be printed as text. What is found there is
   * no new secret: one that ran over several members would hide the whole document.
   */
  private hideInDocumentText(text: string, other: string, side: Side): void {
    for (const { start, end } of counterpartsIn(other, side, text, this.secretsIn))
      this.set.addStandInPart(other, { start, end });
  }

  /** As a map key, a rotated secret is one key gone and another come, usually with the same value. */
  private inKeys(removed: Place[], added: Place[], standIns: Set<string>): void {
    const membersOf = (places: Place[], side: 'before' | 'after'): Member[] =>
      places.flatMap(({ step: text, [side]: value }) =>
        typeof text === 'string' ? [{ key: { text, start: 0, secrets: this.secretsIn(text) }, value }] : [],
      );
    const secretMembers = membersOf(added, 'after').filter(({ key }) => key.secrets.length > 0);
    if (secretMembers.length === 0) return;

    const oldMembers = membersOf(removed, 'before');
    for (const { key } of oldMembers) {
      this.finds.push(...tokensOf(key.text));
      if (standIns.has(key.text)) this.hideAsText(key.text);
    }
    const isSecret = (key: string): boolean => standIns.has(key) || tokensOf(key).length > 0 || this.holdsSecret(key);
    for (const [old, fresh] of successionsOf(oldMembers, secretMembers, isSecret))
      this.addCounterparts(AS_KEY, fresh.key.text, old.key.text, 'old');
  }

  /** In a set, a block with a rotated secret is one element gone and another come. Gives the blocks that it pairs. */
  private inBlocks(removed: Place[], added: Place[], change: Change): Place[] {
    const oldBlocks = removed.filter(({ position, before }) => position && isFields(before));
    const withSecrets = added.filter(({ position, after }) => position && isFields(after) && this.holdsSecret(after));
    const pairs = likelyPairs(oldBlocks, withSecrets, this.holdsSecret);
    for (const [old, { after }] of pairs) this.inPlaces(differingPlaces({ ...old, after }, change), change);
    return pairs.flat();
  }

  private readonly holdsSecret = (value: Value): boolean => this.secretsOf(value).length > 0;

  private secretsOf(value: Value): string[] {
    if (isContainer(value)) return scalarsIn(value).flatMap((scalar) => this.secretsOf(scalar));
    if (this.set.has(value)) return [keyOf(value)];
    return typeof value === 'string' ? this.secretsIn(value).map((span) => partOf(value, span)) : [];
  }

  /** In order. Base64 that holds a secret counts as one. */
  private readonly secretsIn = memoize((text: string): Span[] => {
    if (this.set.has(text)) return [{ start: 0, end: text.length }];
    const encoded = encodedTextsIn(text).filter(({ decoded }) => this.secretsIn(decoded).length > 0);
    return joinSpans([...this.set.copiesIn(text), ...encoded]);
  });

  /** Hides what `other`, the value of that `side`, has in the place of the secrets of `value`. */
  private addCounterparts(key: unknown, value: Value, other: Value, side: Side): void {
    const text = scalarText(other);
    if (!text || this.set.has(other)) return;
    if (this.set.has(value)) {
      // A command that takes the place of one argument may hold the other value already, and the rest is an edit.
      if (this.secretsOf(other).some((secret) => !String(value).includes(secret))) return;
      // Only a sensitive variable is likely to have held something as ordinary as a port.
      const isPlausible = this.known.isDeclared(value) || !isOrdinary(text);
      if (!isPlausible) return;
      if (key === AS_KEY) this.hideAsText(text);
      else this.hide(text, () => this.set.addStandIn(key, other));
    } else if (typeof value === 'string') this.addCounterpartsInText(value, text, side);
  }

  private addCounterpartsInText(text: string, other: string, side: Side): void {
    for (const counterpart of counterpartsIn(other, side, text, this.secretsIn))
      this.addCounterpart(counterpart, other, side);
  }

  private addCounterpart({ secret = '', ...span }: Counterpart, text: string, side: Side): void {
    const part = partOf(text, span);
    const hideOnlyHere = (): void => this.set.addStandInPart(text, span);
    const [ours, theirs] = [secret, part].map((base64) => decodedText(base64.replace(/\n[ \t]+/g, '\n')));
    if (ours !== undefined && theirs !== undefined && !this.set.has(secret)) {
      this.addCounterpartsInText(ours, theirs, side);
      // An old secret may be too weak, or too far from its place, to be found in there.
      if (side === 'old') hideOnlyHere();
    } else if (side === 'old' || !isEncodedScript(part)) this.hide(part, hideOnlyHere);
  }

  private hideAsText(text: string): void {
    this.hide(text, () => this.set.addStandInPart(text, { start: 0, end: text.length }));
  }

  private hide(text: string, hideOnlyHere: () => void): void {
    // A value that is taken out of the configuration is often replaced by the address of a secret.
    if (isReference(text)) return;
    // Among arguments, one may come or go beside the secret.
    if (isOption(text)) return;
    if (isCredentialLike(text)) this.finds.push(text);
    else {
      hideOnlyHere();
      this.standIns.push(text);
    }
  }
}

const tokensOf = (key: string): string[] => (looksLikeToken(key) ? [key] : tokensIn(key));
