// Says which line of the other text is another version of which line of ours. Each line has at most one partner.
import { memoize } from '../../value/collections.js';
import { looksLikeToken } from '../recognise/values.js';
import { replaceSpans } from '../spans.js';
import { frameOf, type Hunk, holdsSecret, type Line } from './lines.js';
import { holdsWord, tokensInValue, WORD } from './words.js';

export interface Partners {
  ours: Line;
  theirs: Line;
  /** `edited` lines share some words, or their form. A line that is `replaced` only stands where the other stood. */
  kind: 'edited' | 'replaced' | 'moved';
}

interface Candidate extends Partners {
  likeness: number;
  distance: number;
}

/** All the hints together weigh less than one shared word. */
const WEIGHT_OF_HINT = 0.25;

export function partnersIn(hunks: Hunk[]): Partners[] {
  const candidates = candidatesIn(hunks).sort((a, b) => b.likeness - a.likeness || a.distance - b.distance);
  const taken = new Set<Line>();
  return candidates.filter(({ ours, theirs }) => {
    const areFree = !taken.has(ours) && !taken.has(theirs);
    if (areFree) taken.add(ours).add(theirs);
    return areFree;
  });
}

function candidatesIn(hunks: Hunk[]): Candidate[] {
  const wordsOf = memoize(plainWordsOf);
  const isBare = memoize(({ text, secrets }: Line) => !/\S\s+\S/.test(replaceSpans(text, secrets, () => 'x')));
  const mayHoldSecret = memoize(
    (line: Line) => holdsSecret(line) || [...wordsOf(line)].some(looksLikeToken) || tokensInValue(line.text).length > 0,
  );

  function candidate(ours: Line, theirs: Line, distance: number): Candidate {
    const [ourWords, theirWords] = [wordsOf(ours), wordsOf(theirs)];
    const shared = [...theirWords].filter((word) => ourWords.has(word)).length + sharedEndsOf(ours, theirs);
    if (!holdsSecret(ours))
      return { ours, theirs, kind: shared > 0 ? 'edited' : 'replaced', likeness: shared, distance };
    const isOnePiece = isBare(ours) && isBare(theirs);
    const hints = [mayHoldSecret(theirs), fitsFrame(ours, theirs), isOnePiece].filter(Boolean).length;
    const isEdited = shared > 0 || ourWords.size === 0 || (isOnePiece && theirs.text.includes(signBeforeSecret(ours)));
    return {
      ours,
      theirs,
      kind: isEdited ? 'edited' : 'replaced',
      likeness: shared + hints * WEIGHT_OF_HINT,
      distance,
    };
  }

  const withSecrets = hunks.filter(({ ours }) => ours.some(holdsSecret));
  return withSecrets.flatMap((hunk) => {
    const elsewhere = hunks.flatMap((other) => (other === hunk ? [] : other.theirs));
    return hunk.ours.flatMap((ours, index) => [
      ...hunk.theirs.map((theirs, theirIndex) => candidate(ours, theirs, Math.abs(index - theirIndex))),
      ...elsewhere
        .filter((theirs) => sharedEndsOf(ours, theirs) > 0 && fitsFrame(ours, theirs))
        .map((theirs): Candidate => ({ ...candidate(ours, theirs, Number.MAX_SAFE_INTEGER), kind: 'moved' })),
    ]);
  });
}

const signBeforeSecret = (line: Line): string => frameOf(line).lead.slice(-1);

/** A quote says nothing about a line, but `=` says that it is an assignment. */
function plainWordsOf({ text, secrets }: Line): Set<string> {
  const words = replaceSpans(text, secrets, () => ' ').match(WORD) ?? [];
  return new Set(words.filter((word) => word === '=' || holdsWord(word)));
}

/** A secret may be glued to a word, as in `app-SECRET-eu`, so that the two lines share no whole word. */
function sharedEndsOf(ours: Line, { text }: Line): number {
  if (!holdsSecret(ours)) return 0;
  const { lead, trail } = frameOf(ours);
  return Number(text.startsWith(lead) && holdsWord(lead)) + Number(text.endsWith(trail) && holdsWord(trail));
}

/** Whether their line is ours, with something else in the place of the secrets. */
export function fitsFrame(ours: Line, { text }: Line): boolean {
  const { lead, trail } = frameOf(ours);
  return text.length > lead.length + trail.length && text.startsWith(lead) && text.endsWith(trail);
}
