#!/usr/bin/env node
import { createRequire as requireFrom } from 'node:module';
const require = requireFrom(import.meta.url);
import {
  analyzerFor,
  configFor,
  usesColor
} from "./chunks/chunk-3SVQ6MFO.mjs";
import {
  checkAgainstReviewed,
  decide,
  parseGates,
  readSavedReports
} from "./chunks/chunk-GTRM4JTY.mjs";
import {
  DEFAULT_CONFIG
} from "./chunks/chunk-QWIU6AJK.mjs";
import {
  renderTerminal
} from "./chunks/chunk-DL5MVVQP.mjs";
import {
  renderFitted
} from "./chunks/chunk-REF6UZ47.mjs";
import {
  parseChoice,
  printable,
  printableJson,
  version
} from "./chunks/chunk-MVKZKLCQ.mjs";
import "./chunks/chunk-2KIIYSB3.mjs";
import "./chunks/chunk-XRPZKM4R.mjs";
import "./chunks/chunk-SN4W3QZD.mjs";
import "./chunks/chunk-4XCL3U2A.mjs";
import {
  InputError,
  describeFailure
} from "./chunks/chunk-GXQYHYQK.mjs";
import "./chunks/chunk-ECJBRJ7D.mjs";
import "./chunks/chunk-4UT5747G.mjs";
import {
  __commonJS,
  __require,
  __toESM
} from "./chunks/chunk-CFPPLSDV.mjs";

// built-in:node:util
var require_node_util = __commonJS({
  "built-in:node:util"(exports, module) {
    module.exports = __require("node:util");
  }
});

// src/cli/arguments.ts
var import_node_util = __toESM(require_node_util(), 1);
var OPTIONS = {
  format: { type: "string", default: "text" },
  "fail-on": { type: "string", multiple: true },
  strict: { type: "boolean" },
  config: { type: "string", default: DEFAULT_CONFIG },
  baseline: { type: "string", multiple: true },
  source: { type: "string" },
  reviewed: { type: "string", multiple: true },
  help: { type: "boolean", short: "h" },
  version: { type: "boolean", short: "v" }
};
function parse(args) {
  try {
    return (0, import_node_util.parseArgs)({ args, options: OPTIONS, allowPositionals: true });
  } catch (error) {
    throw new InputError(`${error.message.split(/\.\s/)[0]}. See "plansift --help".`);
  }
}
function parseArguments(args) {
  const { values, positionals } = parse(args);
  return {
    ...values,
    words: positionals,
    format: parseChoice(values.format, ["text", "markdown", "json"], "--format"),
    gates: parseGates(values["fail-on"]?.join() ?? "", "--fail-on"),
    baseline: values.baseline ?? [],
    reviewed: values.reviewed ?? []
  };
}

// src/cli/help.ts
var HELP = `plansift separates real changes from provider noise in Terraform and OpenTofu plans.

Usage:
  plansift [PLAN...] [options]        report on plans: files, globs, folders, or "-" for standard input
  plansift explain PLAN ADDRESS       each difference, its verdict, and the rule that explained it or nearly did
  plansift suggest PLAN [ADDRESS]     the narrowest acceptances for the remaining in-place differences
  plansift rules list                 the built-in and team rules
  plansift rules test                 run every rule's examples

A plan is the output of "terraform show -json tfplan".

Options:
  --format text|markdown|json   default: text
  --fail-on LIST                any of changes, destroy, drift, by commas
  --strict                      show noise that rests on an assumption, as unverified
  --config FILE                 default: .github/plansift.yml, if it exists
  --baseline PLAN               a plan of the base branch; may be repeated
  --source DIR                  where the .tf files are; {name} is the plan's name. Default: the plan's folder
  --reviewed REPORT             fail unless the plan is the one in this saved report; may be repeated
  -h, --help
  -v, --version

Environment:
  PLANSIFT_MASK                 more values to hide, one a line
  PLANSIFT_FINGERPRINT_KEY      lets hidden values enter fingerprints
  GITHUB_TOKEN                  for rule packs in private repositories
  NO_COLOR, FORCE_COLOR

Exit codes:
  0  passed
  1  bad input, or an errored plan
  2  the gate tripped, or the plan is not the reviewed one
`;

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

// src/cli.ts
var AUTHORING = { explain: "explainCommand", suggest: "suggestCommand", rules: "rulesCommand" };
async function main() {
  const args = parseArguments(process.argv.slice(2));
  if (args.help || args.version) {
    process.stdout.write(args.help ? HELP : `${version}
`);
    return 0;
  }
  const [command = "", ...rest] = args.words;
  if (!Object.hasOwn(AUTHORING, command)) return reportCommand(args);
  const commands = await import("./chunks/authoring-commands-BUISTTOR.mjs");
  return commands[AUTHORING[command]](rest, args);
}
process.stdout.on("error", (error) => {
  if (error.code !== "EPIPE") throw error;
});
try {
  process.exitCode = await main();
} catch (error) {
  process.stderr.write(`plansift: ${printable(describeFailure(error))}
`);
  process.exitCode = 1;
}
