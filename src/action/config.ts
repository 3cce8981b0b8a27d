// On a pull request the config comes from the base branch, so that a pull request cannot excuse itself.
import { isAbsolute, join, posix, relative, sep } from 'node:path';
import { warning } from '@actions/core';
import { InputError } from '../errors.js';
import { DEFAULT_CONFIG, readConfig, workspaceFiles } from '../files/config.js';
import { statOf } from '../files/read.js';
import { GitHubError } from '../github/client.js';
import { fetchFile, fetchPack } from '../github/contents.js';
import type { Repository } from '../github/pull-request.js';
import type { PackReader } from '../rules/config.js';
import { type Config, NO_CONFIG } from '../rules/rule.js';
import { memoize } from '../value/collections.js';
import type { AnalysisInputs } from './inputs.js';
import { checkoutMayDiffer, type RunContext } from './run-context.js';

interface Loaded {
  config: Config;
  notes: string[];
}

export async function loadActionConfig(inputs: AnalysisInputs, run: RunContext): Promise<Loaded> {
  const { repository, subject, workspace } = run;
  const inWorkspace = workspaceFiles(workspace);
  const remote: PackReader['remote'] = (pack, name) => fetchPack(run.github, pack, name, 'github-token');
  const hasBase = subject.baseBranch !== undefined || run.lookupFailure !== undefined;
  if (inputs.configFrom === 'workspace' || !hasBase || !repository) {
    return { config: await readConfig(inputs.config, { local: inWorkspace, remote }), notes: [] };
  }

  const path = isAbsolute(inputs.config)
    ? relative(workspace, inputs.config).split(sep).join('/')
    : posix.normalize(inputs.config);
  try {
    if (subject.baseBranch === undefined) throw run.lookupFailure;
    return await loadFromBase(path, subject.baseBranch, repository, run, remote);
  } catch (error) {
    if (!(error instanceof GitHubError)) throw error;
    const problem = `${path} cannot be read from the base branch (${error.message}). The token needs "contents: read"`;
    if (path !== DEFAULT_CONFIG || (await inWorkspace(path)) !== undefined)
      throw new InputError(`${problem}, or set "config-from: workspace".`);
    warning(`${problem}. The checkout has no config either, so only the built-in rules apply.`);
    return { config: NO_CONFIG, notes: [] };
  }
}

async function loadFromBase(
  path: string,
  branch: string,
  repository: Repository,
  run: RunContext,
  remote: PackReader['remote'],
): Promise<Loaded> {
  const at = (ref: string, file: string): Promise<string | undefined> => {
    if (file.startsWith('../'))
      throw new InputError(`${file} lies outside the repository. Move it inside, or set "config-from: workspace".`);
    return fetchFile(run.github, { ...repository, path: file, ref });
  };
  const filesRead = new Set([path]);
  const onBase = memoize((file: string) => {
    filesRead.add(file);
    return at(branch, file);
  });
  const proposed = async (file: string): Promise<string | undefined> => {
    const local = await workspaceFiles(run.workspace)(file);
    const isCheckedOut =
      !checkoutMayDiffer(run) && (local !== undefined || statOf(join(run.workspace, '.git')) !== undefined);
    return isCheckedOut ? local : at(run.subject.commit ?? branch, file).catch(() => onBase(file));
  };

  const isNew = (await onBase(path)) === undefined && (await proposed(path)) !== undefined;
  const config = isNew ? NO_CONFIG : await readConfig(path, { local: onBase, remote });
  const notes: string[] = [];
  for (const file of filesRead) {
    const [current, next] = [await onBase(file), await proposed(file)].map((text) => text?.replaceAll('\r\n', '\n'));
    if (current !== next)
      notes.push(
        `This pull request changes \`${file}\`. The config comes from the base branch, so the change takes effect after the merge.`,
      );
  }
  if (notes.length > 0)
    await readConfig(path, { local: proposed, remote }).catch((error) => notes.push(...mistakeIn(error)));
  return { config, notes };
}

/** A broken config would fail every run after the merge, so it is better said now. */
function mistakeIn(error: unknown): string[] {
  return error instanceof InputError ? [`After the merge the config would be refused: ${error.message}`] : [];
}
