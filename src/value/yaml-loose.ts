// Reads well-formed YAML also where readers disagree on it. For finding risks, never for calling two texts the same.
import type { Node } from 'js-yaml';
import { isContainer, UNKNOWN, type Value } from './value.js';
import { MAX_CHARACTERS } from './yaml.js';
import { parseYamlNodes, scalarValue } from './yaml-syntax.js';

/** The one map or list in the text. An empty document, as after a last `---`, does not count. */
export function parseYamlLoosely(text: string): Value {
  if (text.length > MAX_CHARACTERS) return undefined;
  const documents = (parseYamlNodes(text) ?? []).map((root) => root && toValue(root)).filter(isContainer);
  return documents.length === 1 ? documents[0] : undefined;
}

/** An alias is not followed, since aliases can form cycles or repeat each other without bound. */
function toValue(node: Node): Value {
  if (node.kind === 'alias') return UNKNOWN;
  if (node.kind === 'scalar') return scalarValue(node);
  if (node.kind === 'sequence') return node.items.map(toValue);
  return Object.fromEntries(
    node.items.flatMap(({ key, value }) => (key.kind === 'scalar' ? [[key.value, toValue(value)]] : [])),
  );
}
