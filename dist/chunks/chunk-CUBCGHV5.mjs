import { createRequire as requireFrom } from 'node:module';
const require = requireFrom(import.meta.url);
import {
  checkAgainstReviewed,
  decide,
  findPlanFiles,
  readConfig,
  readPlanFiles,
  readSavedReports,
  readStandardInput,
  sourceFinder,
  workspaceFiles
} from "./chunk-X4WIWDFM.mjs";
import {
  renderTerminal
} from "./chunk-PZVVCUJC.mjs";
import {
  InputError,
  analyzeFiles,
  nonEmptyLines,
  printable,
  printableJson,
  renderFitted
} from "./chunk-DBQ5WBGR.mjs";

// src/cli/session.ts
function configFor({ config }) {
  return readConfig(config, {
    local: workspaceFiles(process.cwd()),
    async remote(pack, name) {
      const [{ connect }, { fetchPack }] = await Promise.all([
        import("./client-JY5RIUMW.mjs"),
        import("./contents-FAHAERVH.mjs")
      ]);
      return fetchPack(connect(process.env.GITHUB_TOKEN || process.env.GH_TOKEN), pack, name, "GITHUB_TOKEN");
    }
  });
}
function usesColor() {
  const { NO_COLOR, FORCE_COLOR } = process.env;
  return FORCE_COLOR ? FORCE_COLOR !== "0" : !NO_COLOR && process.stdout.isTTY === true;
}
async function analyzerFor(patterns, args) {
  const root = process.cwd();
  const paths = patterns.filter((pattern) => pattern !== "-");
  const plans = await findPlanFiles(paths, root, "plan");
  const baselines = await findPlanFiles(args.baseline, root, "--baseline", plans);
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
    onProgress: (count) => process.stderr.write(`plansift: read ${count} plans
`),
    ...settings
  });
}

// src/cli/report-command.ts
var FORMATS = {
  text: (report) => renderTerminal(report, usesColor()),
  markdown: (report) => renderFitted(report, {}, () => true),
  json: (report) => `${printableJson(report)}
`
};
async function reportCommand(args) {
  if (args.words.length === 0 && process.stdin.isTTY)
    throw new InputError('Name a plan, or pipe one in. See "plansift --help".');
  const config = await configFor(args);
  const reviewed = await readSavedReports(args.reviewed, { root: process.cwd(), setting: "--reviewed" });
  const analyze = await analyzerFor(args.words.length > 0 ? args.words : ["-"], args);
  const analyzed = await analyze({ config, skipsFingerprints: args.format !== "json" && args.reviewed.length === 0 });
  const report = args.reviewed.length > 0 ? checkAgainstReviewed(analyzed, reviewed) : analyzed;
  process.stdout.write(FORMATS[args.format](report));
  const { errors, blocks } = decide(report, args.gates);
  for (const message of [...errors, ...blocks]) process.stderr.write(`plansift: ${printable(message)}
`);
  if (errors.length > 0) return 1;
  return blocks.length > 0 ? 2 : 0;
}

export {
  configFor,
  usesColor,
  analyzerFor,
  reportCommand
};
