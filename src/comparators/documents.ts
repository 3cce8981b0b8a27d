import { parseJsonDocument } from '../value/json.js';
import { parseYamlDocument } from '../value/yaml.js';
import { type Comparator, spelling } from './comparator.js';

export const json: Comparator = {
  ...spelling(
    'both sides parse to the same JSON. Numbers compare by their digits; a repeated key never matches',
    parseJsonDocument,
  ),
  opens: 'document',
};

export const yaml: Comparator = {
  ...spelling('both sides parse to the same YAML 1.1 document, without aliases or tags', parseYamlDocument),
  opens: 'document',
};

const TEMPLATE_TOKEN = /"[^"\\]*(?:\\.[^"\\]*)*"|<[\w.-]+>|[{}[\]:,]|[\w.+-]+|(\S)/gs;

export const jsonTemplate = spelling(
  'a JSON template with `<placeholders>` differs only in space between tokens',
  (text) => {
    if (!/^\s*[[{]/.test(text)) return undefined;
    const tokens: string[] = [];
    for (const [token, stray] of text.matchAll(TEMPLATE_TOKEN)) {
      if (stray !== undefined) return undefined;
      tokens.push(token);
    }
    return tokens;
  },
);
