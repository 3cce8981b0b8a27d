// An old secret may have had several lines. They are among the spare lines, which are no version of any line of ours.
import { looksLikeToken } from '../recognise/values.js';
import { frameOf, joinLines, type Line } from './lines.js';
import { holdsWord, isAddress, isCredentialLike, NEXT_SETTING, WORD } from './words.js';

/** The last line of a wrapped key may be too short to look random. Padding or a capital tells it from a command. */
const END_OF_BASE64 = /^(?=.+[A-Z=])(?:[A-Za-z\d+/]{2}[A-Za-z\d+/=]{2})+$/;

/** Their line, with those that its secret goes on over. `before` and `after` are the spare lines, the nearest first. */
export function withWholeValue(ours: Line, theirs: Line, before: Line[], after: Line[]): Line {
  const [back, forth] = ours.text.includes('\n')
    ? [before.length, after.length]
    : [linesBack(ours, theirs, before), linesForth(ours, theirs, after)];
  return joinLines([...before.slice(0, back).reverse(), theirs, ...after.slice(0, forth)]);
}

/** Back to the line that has what stands before our secret. */
function linesBack(ours: Line, theirs: Line, before: Line[]): number {
  const { lead } = frameOf(ours);
  const opens = ({ text }: Line): boolean => text.startsWith(lead) || hasWord(text, wordsOf(lead).at(-1));
  return opens(theirs) ? 0 : before.findIndex(opens) + 1;
}

/** On to the line that has what follows our secret. Where nothing follows, on while the lines read as more of a key. */
function linesForth(ours: Line, theirs: Line, after: Line[]): number {
  const { trail } = frameOf(ours);
  if (trail.trim() === '') {
    const end = after.findIndex(({ text }) => !readsAsMoreOfKey(text.trim()));
    return end < 0 ? after.length : end;
  }
  const closes = ({ text }: Line): boolean => text.endsWith(trail) || hasWord(text, wordsOf(trail)[0]);
  if (closes(theirs)) return 0;
  const quote = /^["']/.exec(trail)?.[0];
  const isOpen = quote !== undefined && theirs.text.split(quote).length % 2 === 0;
  return after.findIndex((line) => (isOpen ? line.text.includes(quote) : closes(line))) + 1;
}

/** A command such as `harden-host`, a heading such as `[firewall]` and a setting are no part of a key. */
function readsAsMoreOfKey(text: string): boolean {
  if (/\s/.test(text) || isAddress(text)) return false;
  if (END_OF_BASE64.test(text)) return true;
  return looksLikeToken(text) || (/\d/.test(text) && isCredentialLike(text) && !NEXT_SETTING.test(` ${text}`));
}

const wordsOf = (text: string): string[] => text.match(WORD)?.filter(holdsWord) ?? [];
const hasWord = (text: string, word: string | undefined): boolean => word !== undefined && wordsOf(text).includes(word);
