// On a pull request the config comes from the base branch, so that a pull request cannot excuse itself.
import { isAbsolute, join, posix, relative } from 'node:path';
import { warning } from '@actions/core';
import { InputError } from '../errors.js';
import { DEFAULT_CONFIG, readConfig, workspaceFiles } from '../files/config.js';
import { withSlashes } from '../files/find.js';
import { statOf } from '../files/read.js';
import { GitHubError } from '../github/client.js';
import { fetchFile, fetchPack } from '../github/contents.js';
import { isPushToDefaultBranch, type Repository } from '../github/pull-request.js';
import { printable } from '../render/printable.js';
import type { PackReader } from '../rules/config.js';
import { type Config, NO_CONFIG } from '../rules/rule.js';
import { memoize } from '../value/collections.js';
import type { AnalysisInputs } from './inputs.js';
import { notesOnProposal } from './proposed-config.js';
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
    ? withSlashes(relative(workspace, inputs.config))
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
  const config = isNew
    ? NO_CONFIG
    : await readConfig(path, { local: onBase, remote }).catch((error: unknown) => {
        if (!(error instanceof InputError)) throw error;
        throw new InputError(
          `${error.message} This is the config of the base branch, ${branch}. Merge a fix there, or set "config-from: workspace".`,
        );
      });
  return { config, notes: await notesOnProposal([...filesRead], { onBase, proposed, remote }, config) };
}

function insideRepository(file: string): string {
  if (!file.startsWith('../')) return file;
  throw new InputError(`${file} lies outside the repository. Move it inside, or set "config-from: workspace".`);
}
