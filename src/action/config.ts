// On a pull request the config comes from the base branch, so that a pull request cannot excuse itself.
import { isAbsolute, posix, relative } from 'node:path';
import { InputError } from '../errors.js';
import { configPaths, DEFAULT_CONFIG, readConfig, workspaceFiles } from '../files/config.js';
import { withSlashes } from '../files/find.js';
import { asksAboutRisks, type Gate } from '../gate/gates.js';
import { CONFIG_UNREAD } from '../gate/outcome.js';
import type { Repository } from '../github/client.js';
import { fetchFile, fetchPack } from '../github/contents.js';
import { GitHubError } from '../github/error.js';
import { checkoutMayDiffer, runsOnTestMerge } from '../github/event.js';
import { printable } from '../render/printable.js';
import type { PackReader } from '../rules/config.js';
import { type Config, NO_CONFIG } from '../rules/rule.js';
import { memoize } from '../value/collections.js';
import type { AnalysisInputs } from './analysis-inputs.js';
import { notesOnProposal } from './proposed-config.js';
import { explainFailure } from './remedy.js';
import { mayHaveBase, type RunContext } from './run-context.js';
import { warning } from './runner.js';

interface Loaded {
  config: Config;
  notes: string[];
}

type Files = PackReader['local'];

const ONLY_BUILT_IN = 'The checkout has no config either, so only the built-in rules apply.';
const FROM_CHECKOUT = 'Or put the config into the checkout, even an empty one, and use "config-from: workspace".';

export async function loadActionConfig(inputs: AnalysisInputs, run: RunContext): Promise<Loaded> {
  const { repository, subject, workspace, lookupFailure } = run;
  const path = isAbsolute(inputs.config)
    ? withSlashes(relative(workspace, inputs.config))
    : posix.normalize(withSlashes(inputs.config));
  const usesBase = inputs.configFrom !== 'workspace' && mayHaveBase(run) && repository !== undefined;
  try {
    if (!usesBase) return { config: await loadOwn(path, run), notes: [] };
    if (subject.baseBranch === undefined) throw lookupFailure;
    return await loadFromBase(path, subject.baseBranch, repository, run);
  } catch (error) {
    if (!(error instanceof GitHubError)) throw error;
    const needs = [error === lookupFailure ? 'pull-requests: read' : 'contents: read'];
    const what = usesBase ? `read ${path} from the base branch` : `look for ${path} in the repository`;
    const problem = explainFailure({ what, needs }, error);
    if (await hasConfig(path, workspaceFiles(workspace)))
      throw new InputError(`${problem} Or set "config-from: workspace".`);
    if (path !== DEFAULT_CONFIG) throw new InputError(`${problem} ${FROM_CHECKOUT}`);
    return withoutConfig(problem, error, inputs.gates);
  }
}

/** That the checkout has no config proves nothing: it may be sparse, and a pull request can delete its own copy. */
function withoutConfig(problem: string, { isDenied }: GitHubError, gates: Gate[]): Loaded {
  // A job that lacks the permission never goes by a config. An outage takes away one that the team relies on.
  const isOutage = !isDenied;
  if (isOutage && gates.some(asksAboutRisks))
    throw new InputError(
      `${problem} ${FROM_CHECKOUT} The config may name risks and protected resources, which fail-on asks about.`,
    );
  warning(printable(`${problem} ${ONLY_BUILT_IN}`));
  return { config: NO_CONFIG, notes: isOutage ? [CONFIG_UNREAD] : [] };
}

/** The config of the run's own commit. A checkout that is sparse, or in a folder, lacks it, so then GitHub is asked. */
async function loadOwn(path: string, run: RunContext): Promise<Config> {
  const { repository, event } = run;
  const checkout = workspaceFiles(run.workspace);
  const mayBeCommitted = !isOutside(path) && !(await hasConfig(path, checkout));
  const local = mayBeCommitted && repository && event.sha ? filesAt(event.sha, repository, run) : checkout;
  return readConfig(path, { local, remote: remotePacks(run) });
}

async function loadFromBase(path: string, branch: string, repository: Repository, run: RunContext): Promise<Loaded> {
  const remote = remotePacks(run);
  const filesRead = new Set([path]);
  const baseFiles = filesAt(branch, repository, run);
  const onBase: Files = (file) => {
    filesRead.add(file);
    return baseFiles(file);
  };
  const proposed = proposedFiles(repository, run, onBase);

  const isNew = !(await hasConfig(path, onBase)) && (await hasConfig(path, proposed));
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

/** The pull request's version of each file. It only adds a note, so the base's version stands in after a failure. */
function proposedFiles(repository: Repository, run: RunContext, onBase: Files): Files {
  const { event, subject, workspace } = run;
  // The test merge, unlike the head, also has what the base branch gained since the pull request was opened.
  const commit = runsOnTestMerge(event) ? event.sha : subject.commit;
  const committed = commit ? filesAt(commit, repository, run) : onBase;
  return async (file) => {
    const checkedOut = checkoutMayDiffer(event) ? undefined : await workspaceFiles(workspace)(insideRepository(file));
    return checkedOut ?? committed(file).catch(() => onBase(file));
  };
}

async function hasConfig(path: string, files: Files): Promise<boolean> {
  for (const file of configPaths(path)) if ((await files(file)) !== undefined) return true;
  return false;
}

function filesAt(ref: string, repository: Repository, { github }: RunContext): Files {
  return memoize(async (file: string) => fetchFile(github, { ...repository, path: insideRepository(file), ref }));
}

function remotePacks({ github }: RunContext): PackReader['remote'] {
  return (pack, name) => fetchPack(github, pack, name, 'github-token');
}

const isOutside = (file: string): boolean => file.startsWith('../');

function insideRepository(file: string): string {
  if (!isOutside(file)) return file;
  throw new InputError(`${file} lies outside the repository. Move it inside, or set "config-from: workspace".`);
}
