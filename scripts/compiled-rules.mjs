// The `compiled:…` modules, made from rules/ and package.json. The bundler and the test runner both load them.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parse } from 'yaml';

export const ROOT = fileURLToPath(new URL('..', import.meta.url));

const readYaml = (file) => parse(readFileSync(join(ROOT, file), 'utf8'), { merge: true, maxAliasCount: -1 });

/** Each provider has a folder, and each file in it has the form of a pack. */
export function ruleFiles() {
  const folders = readdirSync(join(ROOT, 'rules'), { withFileTypes: true }).filter((entry) => entry.isDirectory());
  return folders
    .flatMap(({ name }) => readdirSync(join(ROOT, 'rules', name)).map((file) => `rules/${name}/${file}`))
    .sort();
}

export function builtInRules() {
  return ruleFiles().flatMap((file) => readYaml(file).rules);
}

// JSON.parse starts faster than the same data as a literal.
const exported = (name, value) => `export const ${name} = JSON.parse(${JSON.stringify(JSON.stringify(value))});\n`;

export const COMPILED = {
  'compiled:rules': () =>
    exported(
      'rules',
      builtInRules().map(({ noise: _noise, real: _real, ...rule }) => rule),
    ) + exported('secretFacts', readYaml('rules/secrets.yml')),
  'compiled:examples': () => exported('rules', builtInRules()),
  'compiled:version': () => exported('version', JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8')).version),
};
