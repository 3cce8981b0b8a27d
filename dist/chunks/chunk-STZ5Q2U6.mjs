import { createRequire as requireFrom } from 'node:module';
const require = requireFrom(import.meta.url);
import {
  CLI_FLAGS,
  findInputs,
  readConfig,
  readSavedReports,
  terraformVariables,
  workspaceFiles
} from "./chunk-ZLVTRV62.mjs";
import {
  analyzeFiles,
  nonEmptyLines
} from "./chunk-45CUSQD6.mjs";
import {
  readStandardInput
} from "./chunk-SKXZKFYE.mjs";

// src/cli/session.ts
function configFor({ config }, io) {
  return readConfig(config, {
    local: workspaceFiles(io.cwd),
    async remote(pack, name) {
      const [{ connect }, { fetchPack }] = await Promise.all([
        import("./client-KWYBRJ7Y.mjs"),
        import("./contents-2OP6CF7Y.mjs")
      ]);
      return fetchPack(connect(io.env.GITHUB_TOKEN || io.env.GH_TOKEN), pack, name, "GITHUB_TOKEN");
    }
  });
}
function usesColor(io) {
  const { NO_COLOR, FORCE_COLOR } = io.env;
  return FORCE_COLOR ? FORCE_COLOR !== "0" : !NO_COLOR && io.stdout.isTTY === true;
}
function masksOf({ env }) {
  return nonEmptyLines(env.PLANSIFT_MASK);
}
async function analyzerFor(patterns, args, io) {
  const found = await findInputs({
    root: io.cwd,
    env: io.env,
    settings: CLI_FLAGS,
    plans: patterns.filter((pattern) => pattern !== "-"),
    piped: patterns.includes("-") ? await readPiped(args, io) : void 0,
    savedPlans: args.planFiles,
    logs: args.planLogs,
    baselines: args.baseline,
    planName: args.planName,
    sourceDirectory: args.source,
    terraformCommand: args.terraformCommand
  });
  const recurring = await readSavedReports(args.recurring, { root: io.cwd, setting: "--recurring" });
  return (settings) => analyzeFiles(found.plans, {
    notes: found.notes,
    strict: args.strict,
    afterApply: args.afterApply,
    recurring,
    mask: masksOf(io),
    variables: terraformVariables(io.env),
    fingerprintKey: io.env.PLANSIFT_FINGERPRINT_KEY,
    baseline: found.baseline,
    source: found.source,
    onProgress: (count) => io.stderr.write(`plansift: read ${count} plans
`),
    ...settings
  });
}
async function readPiped({ planLogs }, io) {
  const text = await readStandardInput(io.stdin);
  return planLogs.length > 0 && text.trim() === "" ? void 0 : text;
}

export {
  configFor,
  usesColor,
  masksOf,
  analyzerFor
};
