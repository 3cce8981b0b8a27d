#!/usr/bin/env node
import { createRequire as requireFrom } from 'node:module';
const require = requireFrom(import.meta.url);
import {
  reportCommand
} from "./chunks/chunk-CUBCGHV5.mjs";
import {
  DEFAULT_CONFIG,
  parseGates
} from "./chunks/chunk-X4WIWDFM.mjs";
import "./chunks/chunk-PZVVCUJC.mjs";
import {
  InputError,
  describeFailure,
  parseChoice,
  printable,
  version
} from "./chunks/chunk-DBQ5WBGR.mjs";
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

// built-in:node:v8
var require_node_v8 = __commonJS({
  "built-in:node:v8"(exports, module) {
    module.exports = __require("node:v8");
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

// src/cli/short-run.ts
var import_node_v8 = __toESM(require_node_v8(), 1);
var FLAGS = {
  11: "--max-inlined-bytecode-size-cumulative=100 --no-parallel-scavenge --interrupt-budget=2000000",
  12: "--no-turbo-inlining --no-parallel-scavenge",
  13: "--no-turbo-inlining --no-parallel-scavenge"
};
function tuneForShortRun() {
  const flags = FLAGS[Number.parseInt(process.versions.v8, 10)];
  if (flags) (0, import_node_v8.setFlagsFromString)(flags);
}

// src/cli.ts
var AUTHORING = { explain: "explainCommand", suggest: "suggestCommand", rules: "rulesCommand" };
async function main() {
  const args = parseArguments(process.argv.slice(2));
  const [command = "", ...rest] = args.words;
  const wantsHelp = args.help || command === "help";
  if (wantsHelp || args.version) {
    process.stdout.write(wantsHelp ? HELP : `${version}
`);
    return 0;
  }
  if (!Object.hasOwn(AUTHORING, command)) return reportCommand(args);
  if (args.gates.length + args.reviewed.length > 0)
    throw new InputError(`"${command}" gates nothing. Leave out --fail-on and --reviewed.`);
  const commands = await import("./chunks/authoring-commands-6Z5V3KX3.mjs");
  return commands[AUTHORING[command]](rest, args);
}
for (const stream of [process.stdout, process.stderr])
  stream.on("error", (error) => {
    if (error.code !== "EPIPE") throw error;
  });
tuneForShortRun();
try {
  process.exitCode = await main();
} catch (error) {
  process.stderr.write(`plansift: ${printable(describeFailure(error))}
`);
  process.exitCode = 1;
}
