// On a pull request the config comes from the base branch, so that a pull request cannot excuse itself.
import { isAbsolute, join, posix, relative, sep } from 'node:path';
import { warning } from '@actions/core';
import { InputError } from '../errors.js';
import { DEFAULT_CONFIG, readConfig, workspaceFiles } from '../files/config.js';
import { statOf } from '../files/read.js';
import { GitHubError } from '../github/client.js';
import { fetchFile, fetchPack } from '../github/contents.js';
import { isPushToDefaultBranch, type Repository } from '../github/pull-request.js';
import { printable } from '../render/printable.js';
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
  // After a failed look-up there may be a pull request. What is on the default branch needs no such doubt.
  const hasBase = subject.baseBranch !== undefined || (run.lookupFailure && !isPushToDefaultBranch(run.event));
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
    const scope = error === run.lookupFailure ? 'pull-requests' : 'contents';
    const remedy = error.isDenied ? `The token needs "${scope}: read"` : 'Run the job again later';
    const problem = `${path} cannot be read from the base branch (${error.message}). ${remedy}`;
    if (path !== DEFAULT_CONFIG || (await inWorkspace(path)) !== undefined)
      throw new InputError(`${problem}, or set "config-from: workspace".`);
    warning(printable(`${problem}. The checkout has no config either, so only the built-in rules apply.`));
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
  const at = async (ref: string, file: string): Promise<string | undefined> =>
    fetchFile(run.github, { ...repository, path: insideRepository(file), ref });
  const filesRead = new Set([path]);
  const onBase = memoize((file: string) => {
    filesRead.add(file);
    return at(branch, file);
  });
  const proposed = memoize(async (file: string) => {
    const local = await workspaceFiles(run.workspace)(insideRepository(file));
    const isCheckedOut =
      !checkoutMayDiffer(run) && (local !== undefined || statOf(join(run.workspace, '.git')) !== undefined);
    return isCheckedOut ? local : at(run.subject.commit ?? branch, file).catch(() => onBase(file));
  });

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
  if (notes.length > 0) notes.push(...(await mistakesAfterMerge(path, { local: proposed, remote }, config)));
  return { config, notes };
}

function insideRepository(file: string): string {
  if (!file.startsWith('../')) return file;
  throw new InputError(`${file} lies outside the repository. Move it inside, or set "config-from: workspace".`);
}

/**
 * A broken config would fail every run after the merge, so it is better said now. The check stops at a new remote
 * pack: a pull request must not choose what the token reads and the comment then quotes.
 */
async function mistakesAfterMerge(path: string, { local, remote }: PackReader, { packs }: Config): Promise<string[]> {
  const alreadyInUse: PackReader['remote'] = (pack, name) =>
    packs.some((used) => used.name === name) ? remote(pack, name) : Promise.reject(new Error('a new pack'));
  try {
    await readConfig(path, { local, remote: alreadyInUse });
    return [];
  } catch (error) {
    return error instanceof InputError ? [`After the merge the config would be refused: ${error.message}`] : [];
  }
}
