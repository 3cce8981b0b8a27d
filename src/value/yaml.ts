// Reads YAML for comparing. Wherever two readers of YAML could disagree, the text is not taken apart.
import { type Node, SCALAR_STYLE } from 'js-yaml';
import { type Fields, isContainer, type Value } from './value.js';
import { parseYamlNodes, scalarValue } from './yaml-syntax.js';

/** Longer text is compared as text. */
export const MAX_CHARACTERS = 300_000;

/** Only some readers of YAML take these for line breaks. */
const DISPUTED_LINE_BREAK = /[\u0085\u2028\u2029]|\r(?!\n)/;
/** Only some readers take a byte order mark before an indent or a list, or a tab on a blank line. */
const DISPUTED_INDENT = /^(?:\uFEFF(?:[ \t]|[-?]\s)| *\t[ \t]*$)/m;

class NotComparable extends Error {}

/**
 * The map or list in a YAML 1.1 string, the dialect that Helm and Kubernetes read. Absent where readers could
 * disagree: errors, several documents, directives, repeated or missing keys, tags, aliases and merges.
 */
export function parseYamlDocument(text: string): Fields | Value[] | undefined {
  if (text.length > MAX_CHARACTERS || /^%/m.test(text)) return undefined;
  if (DISPUTED_LINE_BREAK.test(text) || DISPUTED_INDENT.test(text)) return undefined;
  const [root, ...others] = parseYamlNodes(text) ?? [];
  if (!root || others.length > 0) return undefined;
  if (!text.endsWith('\n') && endsInBlockWithLineBreak(root)) return undefined;
  try {
    const value = toValue(root);
    return isContainer(value) ? value : undefined;
  } catch (error) {
    if (error instanceof NotComparable) return undefined;
    throw error;
  }
}

/** Where such a block is cut off by the end of the text, only some readers supply its last line break. */
function endsInBlockWithLineBreak(node: Node | undefined): boolean {
  if (node?.kind === 'sequence') return endsInBlockWithLineBreak(node.items.at(-1));
  if (node?.kind === 'mapping') return endsInBlockWithLineBreak(node.items.at(-1)?.value);
  if (node?.kind !== 'scalar') return false;
  const isBlock = node.style === SCALAR_STYLE.LITERAL_BLOCK || node.style === SCALAR_STYLE.FOLDED_BLOCK;
  return isBlock && node.value.endsWith('\n');
}

function toValue(node: Node): Value {
  if (node.kind === 'alias' || node.tagged) throw new NotComparable();
  if (node.kind === 'scalar') return scalarValue(node);
  if (node.kind === 'sequence') return node.items.map(toValue);
  const entries = new Map(node.items.map(({ key, value }) => [keyText(key), toValue(value)]));
  if (entries.size < node.items.length) throw new NotComparable();
  return Object.fromEntries(entries);
}

function keyText(key: Node): string {
  if (key.kind !== 'scalar' || key.tagged || key.anchor) throw new NotComparable();
  const isMergeOrMissing = key.style === SCALAR_STYLE.PLAIN && ['<<', ''].includes(key.value);
  if (isMergeOrMissing) throw new NotComparable();
  // An unquoted `on` is the key true, so it must differ from "on".
  return typeof scalarValue(key) === 'string' ? key.value : `${key.value} (unquoted)`;
}
