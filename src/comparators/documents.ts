import { parseJsonDocument } from '../value/json.js';
import { equal, type Value } from '../value/value.js';
import { parseYamlDocument } from '../value/yaml.js';
import { type Comparator, spelling } from './comparator.js';

export const json: Comparator<Value> = {
  summary:
    'both sides parse to the same JSON. Numbers compare by their digits; a repeated key never matches. An argument is the document that unset text stands for',
  takes: 'value',
  argumentIsOptional: true,
  opens: 'document',
  canonical(value, unset) {
    if (unset !== undefined && (value === null || value === '')) return unset;
    return typeof value === 'string' ? (parseJsonDocument(value) ?? value) : value;
  },
};

export const yaml: Comparator = {
  ...spelling('both sides parse to the same YAML 1.1 document, without aliases or tags', parseYamlDocument),
  opens: 'document',
};

export const finalNewline: Comparator = {
  summary: 'YAML differs only by its last line break, and does not end in a block scalar',
  explains({ before, after }) {
    if (typeof before !== 'string' || typeof after !== 'string') return false;
    const [short, long] = before.length < after.length ? [before, after] : [after, before];
    if (!/\S/.test(short.slice(-1)) || !/^\r?\n$/.test(long.slice(short.length)) || !long.startsWith(short))
      return false;
    // Only in a block scalar, where the break is data too, does a comment change the value.
    const document = parseYamlDocument(short);
    return document !== undefined && equal(document, parseYamlDocument(`${short} # comment`));
  },
};

const TEMPLATE_TOKEN = /"[^"\\]*(?:\\.[^"\\]*)*"?|<[\w.-]+>|[\w.+-]+|\S/gs;

export const jsonTemplate = spelling(
  'a JSON template with `<placeholders>` differs only in space between tokens',
  (text) => {
    const tokens = text.match(TEMPLATE_TOKEN) ?? [];
    // A template may also be plain text, where every space is data.
    const filledIn = tokens.map((token) => (/^<.+>$/.test(token) ? '0' : token)).join(' ');
    return parseJsonDocument(filledIn) === undefined ? undefined : tokens;
  },
);
