import type * as evaluation from '../hcl/evaluation.js';
import type { ParsedFile } from '../hcl/parse.js';
import type { Configuration, ModuleInstance } from '../plan/configuration.js';
import { type ModuleSource, unread } from './module.js';
import type { SourceReader } from './reader.js';

export type Evaluator = typeof evaluation;

export interface Source {
  /** The source of a module, if it agrees with all that the plan records of it. */
  (module: ModuleInstance): ModuleSource;
  /** Absent when there are no files, so that a plan without source does not load it. */
  evaluator?: Evaluator;
}

/** Parsed files by their text. A run keeps one, so that a module that many plans share is parsed once. */
export type ParsedFiles = Map<string, ParsedFile>;

export async function openSource(
  reader: SourceReader | undefined,
  configuration: Configuration,
  parsedFiles: ParsedFiles = new Map(),
): Promise<Source> {
  if (!reader) return () => unread({ kind: 'not-given' });
  if (!holdsSource(reader)) {
    const source = unread(reader.chosenBy ? { kind: 'wrong-directory', ...reader.chosenBy } : { kind: 'missing' });
    return () => source;
  }
  const { checkedSource } = await import('./checked-source.js');
  return checkedSource(reader, configuration, parsedFiles);
}

function holdsSource(reader: SourceReader): boolean {
  return reader.list('.').some((name) => /\.(tf|tofu)(\.json)?$/.test(name));
}
