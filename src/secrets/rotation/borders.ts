// Where their secret starts and ends in an edit, going by what stands around ours.
import type { Replacement } from './replacements.js';
import { END_OF_VALUE } from './words.js';

const SEPARATOR_AT_START = /^[^\p{L}\p{N}]{0,9}/u;
const SEPARATOR_AT_END = /[^\p{L}\p{N}]{0,9}$/u;

/** A space is no sure border, since a secret may hold one. */
interface Border {
  sure: number;
  likely: number;
}

/** If the words before the secret differ, they are taken to be as many as ours. */
export function startIn(line: string, { start, end, lead }: Replacement): Border {
  const edit = line.slice(start, end);
  if (edit.startsWith(lead)) return { sure: start + lead.length, likely: start + lead.length };
  const separator = SEPARATOR_AT_END.exec(lead)?.[0] ?? '';
  const [pieces, count] = [edit.split(separator), lead.split(separator).length - 1];
  const likely = separator && pieces.length > count ? end - pieces.slice(count).join(separator).length : start;
  return { sure: separator.trim() ? likely : start, likely };
}

export function endIn(line: string, { start, end, trail }: Replacement): Border {
  const edit = line.slice(start, end);
  if (edit.endsWith(trail)) return { sure: end - trail.length, likely: end - trail.length };
  const separator = SEPARATOR_AT_START.exec(trail)?.[0] ?? '';
  const [pieces, count] = [edit.split(separator), trail.split(separator).length - 1];
  const likely = separator && pieces.length > count ? start + pieces.slice(0, -count).join(separator).length : end;
  // Their line may lack the parameter that follows our secret, and then this is a sign in their password.
  if (separator === '&' && line.slice(likely).search(END_OF_VALUE) !== 0) return { sure: end, likely: end };
  return { sure: separator.trim() ? likely : end, likely };
}
