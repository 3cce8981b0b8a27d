import type { Scalar } from 'yaml';
import { MAX_DEPTH } from '../limits.js';
import { type Fields, isContainer, NUMERAL, textOf, type Value } from './value.js';

/** The parser reads about 1 MB a second. Longer text is compared as text. */
const MAX_CHARACTERS = 300_000;
const OPTIONS = { version: '1.1', uniqueKeys: false, prettyErrors: false } as const;

class NotComparable extends Error {}

/** Loaded on first use: it is larger than the whole engine, and many plans hold no YAML. */
let yaml: typeof import('yaml');

/**
 * The map or list in a YAML 1.1 string, the dialect that Helm and Kubernetes read. Absent where readers could
 * disagree: errors, several documents, repeated keys, tags, aliases and merges.
 */
export function parseYamlDocument(text: string): Fields | Value[] | undefined {
  if (text.length > MAX_CHARACTERS) return undefined;
  yaml ??= require('yaml');
  try {
    const document = yaml.parseDocument(text, OPTIONS);
    if (document.errors.length > 0 || document.warnings.length > 0) return undefined;
    const value = toValue(document.contents, 0);
    return isContainer(value) ? value : undefined;
  } catch {
    return undefined;
  }
}

/**
 * All that can be made out of a YAML stream, in spite of errors and tags. For searching, never for comparing.
 * Only aliases of scalars are followed: the others can form cycles, and what they repeat is there already.
 */
export function skimYaml(text: string): Value[] {
  yaml ??= require('yaml');
  const anchors = new Map<string | undefined, Value>();
  const skim = (node: unknown, depth: number): Value => {
    if (yaml.isAlias(node)) return anchors.get(node.source);
    if (yaml.isScalar(node)) return anchors.set(node.anchor, scalarValue(node)).get(node.anchor);
    if (depth > MAX_DEPTH) return undefined;
    if (yaml.isSeq(node)) return node.items.map((item) => skim(item, depth + 1));
    if (!yaml.isMap(node)) return undefined;
    return Object.fromEntries(
      node.items.map(({ key, value }) => [textOf(skim(key, depth + 1)), skim(value, depth + 1)]),
    );
  };
  // Each is parsed alone, so that one long or broken document does not cost the others.
  return text.split(/^---(?=\s)/m).map((part) => {
    try {
      const document = part.length > MAX_CHARACTERS ? undefined : skim(yaml.parseDocument(part, OPTIONS).contents, 0);
      return isContainer(document) ? document : undefined;
    } catch {
      return undefined;
    }
  });
}

function toValue(node: unknown, depth: number): Value {
  if (node === null) return null;
  if (depth > MAX_DEPTH || yaml.isAlias(node) || (node as Scalar).tag) throw new NotComparable();
  if (yaml.isScalar(node)) return scalarValue(node);
  if (yaml.isSeq(node)) return node.items.map((item) => toValue(item, depth + 1));
  if (!yaml.isMap(node)) throw new NotComparable();
  const entries = node.items.map(({ key, value }): [string, Value] => [keyText(key), toValue(value, depth + 1)]);
  if (new Map(entries).size < entries.length) throw new NotComparable();
  return Object.fromEntries(entries);
}

function scalarValue({ value, source }: Scalar): Value {
  if (value === null || typeof value === 'string' || typeof value === 'boolean') return value;
  // 1.10, 0755 and dates keep their spelling: templates may print them as written.
  return typeof value === 'number' && String(value) === source ? value : { [NUMERAL]: source };
}

function keyText(key: unknown): string {
  if (!yaml.isScalar(key) || key.tag || typeof key.value === 'symbol') throw new NotComparable();
  // An unquoted `on` is the key true, so it must differ from "on".
  return typeof key.value === 'string' ? key.value : `${key.source} (unquoted)`;
}
