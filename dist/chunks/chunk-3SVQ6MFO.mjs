import { createRequire as requireFrom } from 'node:module';
const require = requireFrom(import.meta.url);
import {
  PLANS_IN_FOLDER,
  findFiles,
  namePlans,
  readConfig,
  readPlanFiles,
  readStandardInput,
  sourceFinder,
  workspaceFiles
} from "./chunk-QWIU6AJK.mjs";
import {
  analyzeFiles,
  nonEmptyLines
} from "./chunk-MVKZKLCQ.mjs";

// src/cli/session.ts
var PLANS_PER_PROGRESS_LINE = 25;
function configFor({ config }) {
  return readConfig(config, {
    local: workspaceFiles(process.cwd()),
    async remote(pack, name) {
      const [{ connect }, { fetchPack }] = await Promise.all([
        import("./client-ITZQUG6R.mjs"),
        import("./contents-YWIV2UUP.mjs")
      ]);
      return fetchPack(connect(process.env.GITHUB_TOKEN ?? process.env.GH_TOKEN), pack, name, "GITHUB_TOKEN");
    }
  });
}
function usesColor() {
  const { NO_COLOR, FORCE_COLOR } = process.env;
  return FORCE_COLOR ? FORCE_COLOR !== "0" : !NO_COLOR && process.stdout.isTTY === true;
}
async function analyzerFor(patterns, args) {
  const root = process.cwd();
  const find = async (wanted, setting) => namePlans(await findFiles(wanted, { root, setting, inFolder: PLANS_IN_FOLDER }), root);
  const plans = await find(
    patterns.filter((pattern) => pattern !== "-"),
    "plan"
  );
  const baselines = await find(args.baseline, "--baseline");
  const piped = patterns.includes("-") ? [{ name: "stdin", path: "standard input", content: await readStandardInput() }] : [];
  function* files() {
    yield* piped;
    yield* readPlanFiles(plans);
  }
  return (settings) => analyzeFiles(files(), {
    strict: args.strict,
    mask: nonEmptyLines(process.env.PLANSIFT_MASK),
    fingerprintKey: process.env.PLANSIFT_FINGERPRINT_KEY,
    baseline: readPlanFiles(baselines),
    source: sourceFinder(plans, root, args.source),
    onProgress(count) {
      if (count % PLANS_PER_PROGRESS_LINE === 0) process.stderr.write(`plansift: read ${count} plans
`);
    },
    ...settings
  });
}

export {
  configFor,
  usesColor,
  analyzerFor
};
