// Finds what stands in one text where another has a secret. "Ours" has the known secrets, and "theirs" is searched.
import { isOrdinary, looksLikeToken } from '../recognise/values.js';
import { partOf, type Span, shifted, wholeOf } from '../spans.js';
import { valuesBehindLabels } from './by-label.js';
import { frameOf, type Hunk, holdsSecret, hunksOf, type Line, linesOf } from './lines.js';
import { newSecretIn } from './new-secret.js';
import { oldSecretIn } from './old-secret.js';
import { fitsFrame, type Partners, partnersIn } from './partners.js';
import { replacementsIn } from './replacements.js';
import { strayTokens } from './stray-tokens.js';
import { withWholeValue } from './whole-value.js';
import { ARGUMENT, holdsWord, isAddress, isCredentialLike, randomValuesIn, suspectsIn, WORD } from './words.js';

export type Side = 'old' | 'new';

export interface Counterpart extends Span {
  /** The secret whose place it takes, where that can be told. */
  secret?: string;
}

/** The parts of `other`, which is the text of that `side`, that take the place of the secrets of `text`. */
export function counterpartsIn(
  other: string,
  side: Side,
  text: string,
  findSecrets: (text: string) => Span[],
): Counterpart[] {
  const secrets = findSecrets(text);
  if (secrets.length === 0) return [];
  const otherSecrets = findSecrets(other);
  const ourWords = new Set([WORD, ARGUMENT].flatMap((unit) => text.match(unit) ?? []));
  const isUnexplained = (found: Counterpart): boolean => 'secret' in found || !ourWords.has(partOf(other, found));

  const hunks = hunksOf(linesOf(text, secrets), linesOf(other, otherSecrets));
  if (hunks) return (side === 'old' ? inOldLines(hunks) : inNewLines(hunks)).filter(isUnexplained);
  // With too many edits to line the texts up, any word that only the other text has may be a secret.
  if (side === 'old') return credentialLikeWordsIn(other).filter(isUnexplained);
  return otherSecrets.length < secrets.length ? randomValuesIn(other, wholeOf(other)).filter(isUnexplained) : [];
}

const inWholeText = <T extends Span>(line: Line, spans: T[]): T[] => spans.map((span) => shifted(span, line.start));
const credentialLikeWordsIn = (text: string): Span[] => suspectsIn(text, wholeOf(text), WORD, isCredentialLike);
const tokenSpansIn = (text: string): Span[] => [
  ...suspectsIn(text, wholeOf(text), WORD, looksLikeToken),
  ...randomValuesIn(text, wholeOf(text)),
];

/** A line that is new, or that has nothing in common with the one that it replaces, holds no counterpart. */
function inNewLines(hunks: Hunk[]): Counterpart[] {
  const countOn = (side: keyof Hunk): number => hunks.flatMap((hunk) => hunk[side].filter(holdsSecret)).length;
  // Where each secret may have its successor already, a line without words is too weak a reason to hide another.
  const areAllKnown = countOn('theirs') >= countOn('ours');
  return partnersIn(hunks)
    .filter(({ ours, kind }) => holdsSecret(ours) && kind === 'edited')
    .filter(({ ours }) => !areAllKnown || holdsWord(frameOf(ours).lead))
    .flatMap((partners) => {
      const { ours, theirs } = partners;
      const found = replacementsIn(ours, theirs)?.flatMap((replacement) =>
        newSecretIn(partners, replacement).map((span) => ({ ...span, secret: replacement.secrets[0] })),
      );
      return inWholeText(theirs, found ?? []);
    });
}

function inOldLines(hunks: Hunk[]): Counterpart[] {
  const allPartners = partnersIn(hunks);
  const explained = new Set(allPartners.filter(({ kind }) => kind !== 'replaced').map(({ theirs }) => theirs));
  const inPartners = allPartners
    .filter(({ ours }) => holdsSecret(ours))
    .map((partners) => withRestOfValue(partners, hunks, explained))
    .flatMap((partners) => inWholeText(partners.theirs, inOldLine(partners)));
  const foundStarts = new Set(inPartners.map(({ start }) => start));
  const behindLabels = valuesBehindLabels(
    hunks.flatMap(({ ours }) => ours),
    hunks.flatMap(({ theirs }) => theirs),
  ).filter(({ start }) => !foundStarts.has(start));
  const found = [...inPartners, ...behindLabels];
  return [...found, ...inNeighbours(hunks, allPartners), ...strayTokens(hunks, allPartners, found)];
}

/** Lines are split and joined, so a token that goes from beside a secret, with none in its stead, may be the old one. */
function inNeighbours(hunks: Hunk[], allPartners: Partners[]): Span[] {
  const byTheirs = new Map(allPartners.map((partners) => [partners.theirs, partners]));
  const keepForm = new Set(allPartners.filter(({ ours, theirs }) => fitsFrame(ours, theirs)).map(({ ours }) => ours));
  return hunks.flatMap(({ ours, theirs }) => {
    const withSecrets = ours.filter(holdsSecret);
    const areAllFound = withSecrets.every((line) => keepForm.has(line));
    const isExplained = (partners?: Partners): boolean =>
      partners !== undefined &&
      (holdsSecret(partners.ours) ||
        tokenSpansIn(partners.ours.text).length > 0 ||
        (areAllFound && partners.kind === 'edited'));
    const suspects = withSecrets.length > 0 ? theirs.filter((line) => !isExplained(byTheirs.get(line))) : [];
    return suspects.flatMap((line) => inWholeText(line, tokenSpansIn(line.text)));
  });
}

function inOldLine({ ours, theirs: line, kind }: Partners): Counterpart[] {
  const { text } = line;
  if (kind === 'replaced') return [...tokenSpansIn(text), ...credentialLikeArgumentsIn(text)];
  const replacements = replacementsIn(ours, line);
  if (!replacements) return credentialLikeWordsIn(text);
  // Under another name, an ordinary value is another setting.
  const startsAlike = text.startsWith(frameOf(ours).lead);
  return replacements
    .flatMap((replacement) =>
      oldSecretIn(text, replacement).map((span) => ({ ...span, secret: replacement.secrets[0] })),
    )
    .filter((span) => startsAlike || !isOrdinary(partOf(text, span)));
}

function credentialLikeArgumentsIn(command: string): Span[] {
  const afterName = { start: command.search(/\S\s|=|$/) + 1, end: command.length };
  const isSuspect = (part: string): boolean => !part.startsWith('-') && !isAddress(part) && isCredentialLike(part);
  return suspectsIn(command, afterName, ARGUMENT, isSuspect);
}

function withRestOfValue(partners: Partners, hunks: Hunk[], explained: Set<Line>): Partners {
  const { ours, theirs } = partners;
  const lines = hunks.find((hunk) => hunk.theirs.includes(theirs))?.theirs ?? [theirs];
  const index = lines.indexOf(theirs);
  const spare = (run: Line[]): Line[] => {
    const end = run.findIndex((line) => explained.has(line));
    return end < 0 ? run : run.slice(0, end);
  };
  const [before, after] = [spare(lines.slice(0, index).reverse()), spare(lines.slice(index + 1))];
  return { ...partners, theirs: withWholeValue(ours, theirs, before, after) };
}
