/** Only `*` is special, and it crosses dots. There is no backtracking, so no pattern can hang a job. */
export function matchesGlob(pattern: string, text: string): boolean {
  const star = pattern.indexOf('*');
  if (star < 0) return pattern === text;
  if (!text.startsWith(pattern.slice(0, star))) return false;
  const middle = pattern.slice(star + 1).split('*');
  const last = middle.pop() ?? '';
  let position = star;
  for (const part of middle) {
    const found = text.indexOf(part, position);
    if (found < 0) return false;
    position = found + part.length;
  }
  return text.length - last.length >= position && text.endsWith(last);
}

export function matchesAny(patterns: string[], text: string): boolean {
  return patterns.some((pattern) => matchesGlob(pattern, text));
}
