import type { Attribute, Block } from '../hcl/syntax.js';

/** What one folder declares, with its override files merged in. */
export interface SourceModule {
  /** By `TYPE.NAME`, `data.TYPE.NAME`, `module.NAME` or `output.NAME`. */
  blocks: ReadonlyMap<string, Declaration>;
  locals: ReadonlyMap<string, Attribute>;
  variables: ReadonlyMap<string, Declaration>;
  /** By `NAME`, or `NAME.ALIAS`. */
  providers: ReadonlyMap<string, Declaration>;
}

/** A top-level block. Its `body` holds only what goes to the provider or to the called module. */
export interface Declaration extends Block {
  /** The file's name inside the module's folder. */
  file: string;
  /** The arguments that Terraform reads itself, such as `count`, `for_each`, `depends_on` and `source`. */
  meta: ReadonlyMap<string, Attribute>;
  /** The arguments of the `lifecycle` block, such as `ignore_changes`. */
  lifecycle: ReadonlyMap<string, Attribute>;
}

export type ModuleSource = { kind: 'found'; module: SourceModule } | { kind: 'unread'; reason: UnreadReason };

/** Why a module's source confirms nothing. A reason holds names of files and blocks, and never other source text. */
export type UnreadReason =
  | { kind: 'not-given' }
  | { kind: 'missing' }
  | { kind: 'wrong-directory'; setting: string; value: string }
  | { kind: 'not-downloaded' }
  | { kind: 'unreadable'; file: string }
  | { kind: 'json-syntax'; file: string }
  | { kind: 'does-not-parse'; file: string; line: number }
  | { kind: 'too-deep'; file: string; line: number }
  | { kind: 'declared-twice'; name: string }
  | { kind: 'overrides-nothing'; name: string }
  | { kind: 'disagrees'; name: string };

export const unread = (reason: UnreadReason): ModuleSource => ({ kind: 'unread', reason });

/** The type of a nested block, or the type that a `dynamic` block makes. */
export function typeMadeBy({ type, labels }: Block): string {
  return type === 'dynamic' ? (labels[0] ?? type) : type;
}
