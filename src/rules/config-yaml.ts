// A config's text as plain data, in bounded time, with a way back from the data to a line.
import {
  type Document,
  isAlias,
  isCollection,
  isMap,
  isNode,
  isPair,
  isScalar,
  LineCounter,
  type Node,
  parseDocument,
  type YAMLMap,
} from 'yaml';
import { InputError } from '../errors.js';
import { MAX_CONFIG_CHARACTERS, MAX_DEPTH } from '../limits.js';
import type { Path } from '../value/value.js';

/** The parser searches all earlier anchors and aliases for each alias. */
const MAX_ALIASES = 1000;
const TOO_MUCH = 'The YAML nests or repeats itself too much. Flatten it, and write its aliases out';

export interface ConfigYaml {
  data: unknown;
  /** An error about the value at `path`. */
  mistakeAt(path: Path, problem: string): InputError;
}

type Mistake = (offset: number, problem: string) => InputError;

const startOf = (node: unknown): number => (isNode(node) && node.range?.[0]) || 0;

export function readConfigYaml(content: string, file: string): ConfigYaml {
  if (content.length > MAX_CONFIG_CHARACTERS)
    throw new InputError(`${file}: the file is larger than 1 MB. Split it into packs.`);
  if (content.includes('\0'))
    throw new InputError(`${file}: this is binary data, or UTF-16 without a byte order mark. Save it as UTF-8.`);
  // YAML ends a line at a bare CR too. The parser does not, and a first comment would swallow the file.
  const text = content.replace(/\r\n?/g, '\n');
  const lineCounter = new LineCounter();
  const mistake: Mistake = (offset, problem) =>
    new InputError(
      `${file}:${Math.max(lineCounter.linePos(offset).line, 1)}: ${problem}${/[.?]$/.test(problem) ? '' : '.'}`,
    );

  // The parser's own check for repeated keys compares each key with every other.
  const options = { lineCounter, prettyErrors: false, merge: true, uniqueKeys: false, logLevel: 'error' } as const;
  const document = parseYaml(text, options, mistake);
  const syntax = document.errors[0] ?? document.warnings[0];

  if (syntax?.code === 'MULTIPLE_DOCS')
    throw mistake(syntax.pos[0], 'A second YAML document starts here. Remove the "---", and merge the two');
  if (syntax) {
    const [offset] = syntax.pos;
    throw mistake(offset, `This is not valid YAML: ${syntax.message}${hintAt(text, offset)}`);
  }
  checkNodes(document, mistake);
  return {
    data: toData(document, mistake),
    mistakeAt: (path, problem) => mistake(offsetOf(document, path), problem),
  };
}

/** The parser reports most nesting that exhausts its stack, and lets some of it escape. */
function parseYaml(text: string, options: Parameters<typeof parseDocument>[1], mistake: Mistake): Document {
  try {
    const document = parseDocument(text, options);
    if (!document.errors.some(({ code }) => code === 'RESOURCE_EXHAUSTION')) return document;
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
  }
  throw mistake(0, TOO_MUCH);
}

function hintAt(text: string, offset: number): string {
  if (/^.*\u00A0/.test(text.slice(offset))) return '. The line holds a no-break space. Type a plain one';
  return /^[[*]/.test(text.slice(offset, offset + 1)) ? '. Put a value that holds [ or starts with * in quotes' : '';
}

/** Refuses repeated keys, and aliases that are undefined or that would make the data too large. */
function checkNodes(document: Document, mistake: Mistake): void {
  const tooMuch = (node: Node): InputError => mistake(startOf(node), TOO_MUCH);
  const endless = { size: Number.POSITIVE_INFINITY, depth: 0 };
  const anchors = new Map<string, typeof endless>();
  let aliasCount = 0;

  /** How large the node is with its aliases written out. */
  function measure(node: unknown, depth: number): typeof endless {
    if (!isNode(node)) return { size: 0, depth: 0 };
    if (depth > MAX_DEPTH) throw tooMuch(node);
    if (isAlias(node)) {
      const target = anchors.get(node.source);
      if (!target) throw mistake(startOf(node), 'YAML reads a value that starts with * as an alias. Put it in quotes');
      if (++aliasCount > MAX_ALIASES || depth + target.depth > MAX_DEPTH) throw tooMuch(node);
      return target;
    }
    if (isMap(node)) checkKeys(node, mistake);
    if (node.anchor) anchors.set(node.anchor, endless);
    const total = { size: isScalar(node) ? (node.source?.length ?? 0) : 1, depth: 0 };
    const items: unknown[] = isCollection(node) ? node.items : [];
    for (const item of items.flatMap((item) => (isPair(item) ? [item.key, item.value] : [item]))) {
      const inner = measure(item, depth + 1);
      total.size += Math.max(inner.size, 1);
      total.depth = Math.max(total.depth, inner.depth + 1);
    }
    if (total.size > 2 * MAX_CONFIG_CHARACTERS) throw tooMuch(node);
    if (node.anchor) anchors.set(node.anchor, total);
    return total;
  }
  measure(document.contents, 0);
}

function checkKeys({ items }: YAMLMap, mistake: Mistake): void {
  const seen = new Set<string>();
  for (const { key } of items) {
    if (!isScalar(key))
      throw mistake(startOf(key), 'A key must be text. If it starts with *, [ or {, put it in quotes');
    const name = String(key.value);
    if (seen.has(name)) throw mistake(startOf(key), `The key "${name.slice(0, 80)}" is repeated. Merge the two`);
    seen.add(name);
  }
}

function toData(document: Document, mistake: Mistake): unknown {
  try {
    // Through JSON, so that no two places share an object.
    return JSON.parse(JSON.stringify(document.toJS({ maxAliasCount: -1 }) ?? {}));
  } catch {
    throw mistake(0, 'This is not valid YAML: "<<" can merge only keys with values');
  }
}

/** Where the deepest part of the path that exists is written. */
function offsetOf(document: Document, path: Path): number {
  if (path.length === 0) return startOf(document.contents);
  const parent = document.getIn(path.slice(0, -1), true);
  const key = isMap(parent)
    ? parent.items.find((pair) => isScalar(pair.key) && String(pair.key.value) === path.at(-1))?.key
    : undefined;
  const node = key ?? document.getIn(path, true);
  return isNode(node) ? startOf(node) : offsetOf(document, path.slice(0, -1));
}
