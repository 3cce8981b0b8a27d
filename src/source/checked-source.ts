// Finds a module's folder, reads it, and checks it against the plan.
import { posix } from 'node:path';
import * as evaluator from '../hcl/evaluation.js';
import { parseHcl } from '../hcl/parse.js';
import { type Configuration, type ModuleInstance, moduleKey } from '../plan/configuration.js';
import type { ConfigModule } from '../plan/raw.js';
import { memoize } from '../value/collections.js';
import { findDisagreement } from './agreement/module.js';
import { assembleModule, type SourceFile } from './assemble.js';
import { filesToLoad, isOverrideFile } from './file-names.js';
import { folderFinder } from './folders.js';
import { type ModuleSource, unread } from './module.js';
import type { ParsedFiles, Source } from './open.js';
import type { SourceReader } from './reader.js';

export function checkedSource(reader: SourceReader, configuration: Configuration, parsedFiles: ParsedFiles): Source {
  const folderOf = folderFinder(reader);
  const sourceIn = memoize((folder: string) => {
    const names = filesToLoad(reader.list(folder), configuration.readsTofuFiles);
    return readModule(reader, folder, names, parsedFiles);
  });

  function check(instance: ModuleInstance): ModuleSource {
    const folder = folderOf(instance);
    if (folder === undefined) return unread({ kind: 'not-downloaded' });
    const source = sourceIn(folder);
    if (source.kind === 'unread') return source;
    const name = findDisagreement(source.module, instance, configuration);
    if (name === undefined) return source;
    return unread({ kind: 'disagrees', name: instance.call ? `${name} in the module ${moduleKey(instance)}` : name });
  }

  // All the instances of one call share their part of the configuration, so one check serves them all.
  const checked = new Map<ConfigModule, ModuleSource>();
  const sourceOf = (instance: ModuleInstance): ModuleSource => {
    const source = checked.get(instance.config) ?? check(instance);
    checked.set(instance.config, source);
    return source;
  };
  return Object.assign(sourceOf, { evaluator });
}

function readModule(reader: SourceReader, folder: string, names: string[], parsedFiles: ParsedFiles): ModuleSource {
  if (names.length === 0) return unread({ kind: 'missing' });
  const files: SourceFile[] = [];
  for (const name of names) {
    const file = posix.join(folder, name);
    if (name.endsWith('.json')) return unread({ kind: 'json-syntax', file });
    const text = reader.read(file);
    if (text === undefined) return unread({ kind: 'unreadable', file });
    const parsed = parsedFiles.get(text) ?? parseHcl(text);
    parsedFiles.set(text, parsed);
    if (parsed.kind === 'failure')
      return unread({ kind: parsed.isTooDeep ? 'too-deep' : 'does-not-parse', file, line: parsed.line });
    files.push({ name, body: parsed.body, isOverride: isOverrideFile(name) });
  }
  return assembleModule(files);
}
