// What every command needs: the config, and the plans with their settings.
import { analyzeFiles, type Settings } from '../analyze.js';
import { readConfig, workspaceFiles } from '../files/config.js';
import { findPlanFiles, readPlanFiles } from '../files/plans.js';
import { readStandardInput } from '../files/read.js';
import { sourceFinder } from '../files/source-folder.js';
import type { PlanFile } from '../plan/read.js';
import type { Report } from '../report/report.js';
import type { Config } from '../rules/rule.js';
import { nonEmptyLines } from '../value/words.js';
import type { Arguments } from './arguments.js';

export function configFor({ config }: Arguments): Promise<Config> {
  return readConfig(config, {
    local: workspaceFiles(process.cwd()),
    async remote(pack, name) {
      const [{ connect }, { fetchPack }] = await Promise.all([
        import('../github/client.js'),
        import('../github/contents.js'),
      ]);
      return fetchPack(connect(process.env.GITHUB_TOKEN || process.env.GH_TOKEN), pack, name, 'GITHUB_TOKEN');
    },
  });
}

export function usesColor(): boolean {
  const { NO_COLOR, FORCE_COLOR } = process.env;
  return FORCE_COLOR ? FORCE_COLOR !== '0' : !NO_COLOR && process.stdout.isTTY === true;
}

/** Returns a function, as `suggest` analyses the same plans twice. */
export async function analyzerFor(
  patterns: string[],
  args: Arguments,
): Promise<(settings: Settings) => Promise<Report>> {
  const root = process.cwd();
  const paths = patterns.filter((pattern) => pattern !== '-');
  const plans = await findPlanFiles(paths, root, 'plan');
  const baselines = await findPlanFiles(args.baseline, root, '--baseline', plans);
  const piped = patterns.includes('-')
    ? [{ name: 'stdin', path: 'standard input', content: await readStandardInput() }]
    : [];

  function* files(): Iterable<PlanFile> {
    yield* piped;
    yield* readPlanFiles(plans);
  }
  return (settings) =>
    analyzeFiles(files(), {
      strict: args.strict,
      mask: nonEmptyLines(process.env.PLANSIFT_MASK),
      fingerprintKey: process.env.PLANSIFT_FINGERPRINT_KEY,
      baseline: readPlanFiles(baselines),
      source: sourceFinder(plans, root, args.source),
      onProgress: (count) => process.stderr.write(`plansift: read ${count} plans\n`),
      ...settings,
    });
}
