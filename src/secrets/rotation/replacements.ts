// Compares two versions of a line word by word, to find the edits that a secret is part of.
import { diffArrays } from 'diff';
import { partOf, type Span } from '../spans.js';
import { type Line, MAX_EDITS } from './lines.js';
import { spansWithin, WORD } from './words.js';

/** The stretch of their line between two words that both lines share, and what ours has there. */
export interface Replacement extends Span {
  lead: string;
  secrets: string[];
  trail: string;
  /** Our secret stands between two quotes. */
  isQuoted: boolean;
}

interface Word extends Span {
  text: string;
  isSecret: boolean;
}

/** Absent when there are too many edits to line the two up. */
export function replacementsIn(ours: Line, theirs: Line): Replacement[] | undefined {
  const ourWords = wordsOf(ours);
  const shared = sharedWords(ourWords, wordsOf(theirs));
  if (!shared) return undefined;

  const replacements: Replacement[] = [];
  let [ourStart, theirStart] = [0, 0];
  let secrets: Span[] = [];
  const endEdit = (ourEnd: number, theirEnd: number): void => {
    if (secrets.length === 0) return;
    const edited = { start: ourStart, end: ourEnd };
    replacements.push({ start: theirStart, end: theirEnd, ...surroundingsOf(secrets, edited, ours.text) });
  };
  for (const word of ourWords) {
    const twin = shared.get(word);
    if (twin) {
      endEdit(word.start, twin.start);
      [ourStart, theirStart, secrets] = [word.end, twin.end, []];
    } else if (word.isSecret) secrets.push(word);
  }
  endEdit(ours.text.length, theirs.text.length);
  return replacements;
}

function surroundingsOf(secrets: Span[], edited: Span, text: string): Omit<Replacement, keyof Span> {
  const [start = 0, end = 0] = [secrets[0]?.start, secrets.at(-1)?.end];
  return {
    lead: text.slice(edited.start, start),
    secrets: secrets.map((secret) => partOf(text, secret)),
    trail: text.slice(end, edited.end),
    isQuoted: /["']/.test(text.charAt(end)) && text[start - 1] === text[end],
  };
}

/** Each secret is one word, whatever it holds. `=` is none, since it would match the one in their secret. */
function wordsOf({ text, secrets }: Line): Word[] {
  const plainWords = (start: number, end = text.length): Word[] =>
    spansWithin(text, { start, end }, WORD)
      .map((span) => wordAt(span, false))
      .filter((word) => word.text !== '=');
  const wordAt = (span: Span, isSecret: boolean): Word => ({ ...span, text: partOf(text, span), isSecret });
  const upToLastSecret = secrets.flatMap((secret, index) => [
    ...plainWords(secrets[index - 1]?.end ?? 0, secret.start),
    wordAt(secret, true),
  ]);
  return [...upToLastSecret, ...plainWords(secrets.at(-1)?.end ?? 0)];
}

/** Any secret may replace another. But where the other text has only a part of ours, the rest of it was rotated. */
function areAlike(ours: Word | undefined, theirs: Word | undefined): boolean {
  if (!ours || !theirs) return false;
  if (ours.text === theirs.text) return ours.isSecret === theirs.isSecret;
  return ours.isSecret && theirs.isSecret && !ours.text.includes(theirs.text);
}

/** Their word for each of ours that they share. */
function sharedWords(ours: Word[], theirs: Word[]): Map<Word | undefined, Word | undefined> | undefined {
  const shared = new Map<Word | undefined, Word | undefined>();
  // The ends are matched first, because a phrase that is their secret may hold a word that also follows it.
  for (let back = 1; areAlike(ours.at(-back), theirs.at(-back)); back++) shared.set(ours.at(-back), theirs.at(-back));
  const withoutEnd = (words: Word[]): Word[] => words.slice(0, words.length - shared.size);
  const changes = diffArrays(withoutEnd(ours), withoutEnd(theirs), { comparator: areAlike, maxEditLength: MAX_EDITS });
  if (!changes) return undefined;

  let ourIndex = 0;
  for (const { added, removed, value: words } of changes) {
    if (removed) ourIndex += words.length;
    else if (!added) for (const theirWord of words) shared.set(ours[ourIndex++], theirWord);
  }
  return shared;
}
