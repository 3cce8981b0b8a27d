import { createRequire as requireFrom } from 'node:module';
const require = requireFrom(import.meta.url);

// src/value/glob.ts
function matchesGlob(pattern, text) {
  const star = pattern.indexOf("*");
  if (star < 0) return pattern === text;
  if (!text.startsWith(pattern.slice(0, star))) return false;
  const middle = pattern.slice(star + 1).split("*");
  const last = middle.pop() ?? "";
  let position = star;
  for (const part of middle) {
    const found = text.indexOf(part, position);
    if (found < 0) return false;
    position = found + part.length;
  }
  return text.length - last.length >= position && text.endsWith(last);
}
function matchesAny(patterns, text) {
  return patterns.some((pattern) => matchesGlob(pattern, text));
}

export {
  matchesGlob,
  matchesAny
};
