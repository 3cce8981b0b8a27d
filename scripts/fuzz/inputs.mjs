// Makes inputs from valid ones. `words` are pieces that mean something to the parser.

const ODD_CHARACTERS = ['\0', '\r', '\n', '\t', ' ', '\\', '"', 'é', 'İ', '\u2028', '\uFEFF', '\ud800', '😀'];

export function randomFrom(seed) {
  let state = seed >>> 0;
  const below = (limit) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * limit);
  };
  return { below, pick: (items) => items[below(items.length)] };
}

function pieceOf(text, random) {
  const start = random.below(text.length);
  return text.slice(start, start + 1 + random.below(random.pick([2, 8, 60])));
}

function insertionFor(text, words, random) {
  const kind = random.below(6);
  if (kind === 0) return random.pick(ODD_CHARACTERS);
  return kind === 1 ? pieceOf(text, random) : random.pick(words);
}

/** A few insertions, deletions and replacements. */
export function mutate(seed, words, random) {
  let text = seed;
  for (let edits = random.pick([1, 1, 2, 3, 8]); edits > 0; edits--) {
    const at = random.below(text.length + 1);
    const removed = random.pick([0, 0, 0, 1, 1, 2, random.below(text.length)]);
    const inserted = random.below(4) === 0 ? '' : insertionFor(text, words, random);
    text = text.slice(0, at) + inserted + text.slice(at + removed);
  }
  return text;
}

/** One piece repeated in the middle of a valid input, or at the point where it is cut off. */
export function pump(seed, words, random) {
  const at = random.below(seed.length + 1);
  const [head, tail] = [seed.slice(0, at), random.pick([seed.slice(at), ''])];
  const unit = Array.from({ length: 1 + random.below(3) }, () => insertionFor(seed, words, random)).join('') || ' ';
  return {
    grown: (length) => head + unit.repeat(length / unit.length) + tail,
    description: `${JSON.stringify(unit)} repeated after ${JSON.stringify(head.slice(-30))}${tail ? '' : ', to the end'}`,
  };
}
