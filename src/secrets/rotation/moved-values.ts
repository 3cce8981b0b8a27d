// Finds the other value of a secret where the comparison does not pair the two, as when the elements of a list shift.
// "Ours" are the leaves of the side with the known secrets, and "theirs" are those of `side`, which is searched.
import { groupBy, unique } from '../../value/collections.js';
import type { Value } from '../../value/value.js';
import { isOrdinary, scalarText } from '../recognise/values.js';
import type { Span } from '../spans.js';
import type { Side } from './counterparts.js';
import type { Leaf } from './leaves.js';
import { likeliest, plainnessOf } from './likeliest.js';
import { byRarestWord, MAX_COMPARISONS } from './likely-pairs.js';
import type { Line } from './lines.js';
import { partnersIn } from './partners.js';
import { isOption, looksMadeUp, optionAtStart, tokensInValue } from './words.js';

export type LeafPair = [ours: Leaf, theirs: Leaf];

/** What speaks for a value as the other value of a secret, the strongest first. */
const [TWO_HINTS, ONE_HINT, ONLY_GONE] = [0, 1, 2];

const holdsToken = (value: Value): boolean => tokensInValue(scalarText(value) ?? '').length > 0;

/** A token that gives way to another, which is no secret, is a commit or a digest. */
export function losesToken({ text, facing }: Leaf, holdsSecret: (value: Value) => boolean): boolean {
  return holdsToken(text) && (!holdsToken(facing) || holdsSecret(facing));
}

/** For leaves that are a secret as a whole. Each has one other value, but equally likely ones are all taken. */
export function pairWholeSecrets(
  secrets: Leaf[],
  theirs: Leaf[],
  side: Side,
  holdsSecret: (value: Value) => boolean,
): LeafPair[] {
  const byOption = groupBy(secrets, ({ text, option }) => optionAtStart(text) ?? option);
  const byPlace = groupBy(secrets, ({ place }) => place);
  const lists = new Set(secrets.map(({ list }) => list));
  const secretFacing = (leaf: Leaf): Leaf | undefined =>
    leaf.facing === undefined ? undefined : byPlace.get(leaf.place)?.[0];
  const secretNamedAs = ({ text, option }: Leaf): Leaf | undefined => {
    const name = optionAtStart(text) ?? option;
    return name === undefined ? undefined : byOption.get(name)?.[0];
  };

  const hintedSecretOf = (leaf: Leaf): Leaf | undefined => secretNamedAs(leaf) ?? secretFacing(leaf);

  function rankOf(leaf: Leaf): number | undefined {
    const { text, option, facing } = leaf;
    if (isOption(text)) return undefined;
    if (holdsSecret(leaf.value)) return byOption.has(option) ? TWO_HINTS : ONE_HINT;
    const secret = secretFacing(leaf);
    // An option may be a switch, and a position may shift, so neither outweighs a token.
    if (secretNamedAs(leaf) || (secret && secret.option === option)) return holdsToken(text) ? TWO_HINTS : ONE_HINT;
    // A new value is what will run, so it must at least have the secret's form.
    const hasSameForm = byOption.has(option) && tokensInValue(text).includes(text);
    if (losesToken(leaf, holdsSecret) && (side === 'old' || hasSameForm)) return ONE_HINT;

    // An ordinary value behind another option is another setting.
    if (side === 'new' || text.startsWith('-') || (!byOption.has(option) && isOrdinary(text))) return undefined;
    const isEdited = facing !== undefined && !secret && !isOption(String(facing));
    const isNear = typeof leaf.step === 'string' || lists.has(leaf.list);
    return isNear && !isEdited ? ONLY_GONE + plainnessOf(text) : undefined;
  }

  const likely = likeliest(theirs, secrets.length, rankOf);
  const hasBareValue = likely.some(({ option }) => option === undefined);
  const stepsBehindOptions = new Set(secrets.filter(({ option }) => option !== undefined).map(({ step }) => step));
  /** Without an option or a position to go by, the likeliest may be a commit, or another secret that goes. */
  function mayAlsoBeOld(leaf: Leaf): boolean {
    const { text, option, step } = leaf;
    if (rankOf(leaf) === undefined) return false;
    if (option !== undefined) return stepsBehindOptions.has(step);
    return byOption.has(option) && (!hasBareValue || looksMadeUp(text));
  }

  const isInDoubt = side === 'old' && likely.filter(hintedSecretOf).length < secrets.length;
  return unique(isInDoubt ? [...likely, ...theirs.filter(mayAlsoBeOld)] : likely).map((leaf) => [
    hintedSecretOf(leaf) ?? (secrets[0] as Leaf),
    leaf,
  ]);
}

/** For leaves with a secret inside. They are paired like the lines of a script, so plain ones compete for a partner. */
export function pairTexts(ours: Leaf[], theirs: Leaf[], secretsIn: (text: string) => Span[]): LeafPair[] {
  const withSecrets = new Set(ours.filter(({ text }) => secretsIn(text).length > 0));
  if (withSecrets.size === 0) return [];
  if (ours.length * theirs.length > MAX_COMPARISONS) {
    const free = theirs.filter(({ facing }) => facing === undefined || secretsIn(String(facing)).length > 0);
    return byRarestWord(free, [...withSecrets], ({ text }) => text).map(([other, leaf]) => [leaf, other]);
  }

  const linesOf = (leaves: Leaf[]): Line[] =>
    leaves.map(({ text }, index) => ({ text, start: index, secrets: secretsIn(text) }));
  return partnersIn([{ ours: linesOf(ours), theirs: linesOf(theirs) }]).flatMap((partners): LeafPair[] => {
    const [leaf, other] = [ours[partners.ours.start], theirs[partners.theirs.start]] as LeafPair;
    return withSecrets.has(leaf) && (partners.kind === 'edited' || leaf.list === other.list) ? [[leaf, other]] : [];
  });
}
