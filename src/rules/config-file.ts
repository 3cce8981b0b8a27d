// One config file or pack: text in, checked data out, and every mistake with its line.
import { type Document, isMap, isNode, isScalar, LineCounter, parseDocument, visit } from 'yaml';
import type * as z from 'zod';
import { InputError } from '../errors.js';
import { MAX_CONFIG_CHARACTERS } from '../limits.js';
import { asList } from '../value/collections.js';
import { formatPath } from '../value/traversal.js';
import type { Path } from '../value/value.js';
import { unknownWord } from './nearest.js';
import type { Acceptance, RuleWithExamples } from './rule.js';
import { configSchema, KEYS } from './schema.js';

export interface ConfigFile {
  extends: string[];
  disable: string[];
  accept: Acceptance[];
  rules: RuleWithExamples[];
  /** An error about the value at `path`. */
  mistakeAt(path: Path, problem: string): InputError;
}

export function parseConfigFile(text: string, file: string): ConfigFile {
  if (text.length > MAX_CONFIG_CHARACTERS)
    throw new InputError(`${file}: the file is larger than 1 MB. Split it into packs.`);
  const lineCounter = new LineCounter();
  const document = parseDocument(text, { lineCounter, prettyErrors: false, merge: true, logLevel: 'error' });
  const mistake = (offset: number, problem: string): InputError =>
    new InputError(
      `${file}:${Math.max(lineCounter.linePos(offset).line, 1)}: ${problem}${/[.?]$/.test(problem) ? '' : '.'}`,
    );
  const mistakeAt = (path: Path, problem: string): InputError => mistake(offsetOf(document, path), problem);

  const [syntax] = [...document.errors, ...document.warnings];
  if (syntax) throw mistake(syntax.pos[0], `This is not valid YAML: ${syntax.message}`);
  const parsed = configSchema.safeParse(toData(document, mistake), { reportInput: true });
  if (!parsed.success) {
    // A misspelt key also leaves a required one missing, and is the better hint.
    const issue = parsed.error.issues.find(({ code }) => code === 'unrecognized_keys') ?? parsed.error.issues[0];
    throw issue ? mistakeAt(...describe(issue)) : mistake(0, 'The config is not valid');
  }
  const { data } = parsed;
  return {
    extends: asList(data.extends),
    disable: data.disable ?? [],
    accept: data.accept ?? [],
    rules: (data.rules ?? []) as RuleWithExamples[],
    mistakeAt,
  };
}

function toData(document: Document, mistake: (offset: number, problem: string) => InputError): unknown {
  try {
    // Through JSON, which refuses an alias that holds itself.
    return JSON.parse(JSON.stringify(document.toJS() ?? {}));
  } catch {
    let offset: number | undefined;
    visit(document, {
      Alias(_key, alias) {
        if (!alias.resolve(document)) offset ??= alias.range?.[0];
      },
    });
    if (offset === undefined) throw mistake(0, 'The YAML nests or repeats itself too much. Write its aliases out');
    throw mistake(offset, 'YAML reads a value that starts with * as an alias. Put it in quotes');
  }
}

function describe(issue: z.core.$ZodIssue): [Path, string] {
  const path = issue.path as Path;
  const owner = String(path.findLast((step) => typeof step === 'string') ?? '');
  if (issue.code === 'unrecognized_keys') {
    const [key = ''] = issue.keys;
    return [[...path, key], unknownWord('key', key, KEYS[owner] ?? [])];
  }
  if (issue.code === 'invalid_value') {
    const choices = issue.values.map(String);
    return [
      path,
      `${unknownWord(`value of "${owner}":`, String(issue.input), choices)} The choices are ${choices.join(', ')}`,
    ];
  }
  if (issue.code === 'invalid_type' && issue.input === undefined) return [path, `"${owner}" is missing. Add it`];
  const message = issue.code === 'invalid_key' ? (issue.issues[0]?.message ?? issue.message) : issue.message;
  const hint =
    typeof issue.input === 'number' || typeof issue.input === 'boolean'
      ? '. If it is meant as text, put it in quotes'
      : '';
  return [path, `${path.length > 0 ? `${formatPath(path)}: ` : ''}${message}${hint}`];
}

/** Where the deepest part of the path that exists is written. */
function offsetOf(document: Document, path: Path): number {
  if (path.length === 0) return document.contents?.range?.[0] ?? 0;
  const parent = document.getIn(path.slice(0, -1), true);
  const key = isMap(parent)
    ? parent.items.find((pair) => isScalar(pair.key) && String(pair.key.value) === path.at(-1))?.key
    : undefined;
  const node = key ?? document.getIn(path, true);
  return (isNode(node) ? node.range?.[0] : undefined) ?? offsetOf(document, path.slice(0, -1));
}
