#!/usr/bin/env node
import { createRequire as requireFrom } from 'node:module';
const require = requireFrom(import.meta.url);
import {
  analyzerFor,
  configFor,
  masksOf,
  usesColor
} from "./chunks/chunk-STZ5Q2U6.mjs";
import {
  checkAgainstReviewed,
  checkGates,
  gateFrame,
  parseGates,
  problemsOf,
  resultOf
} from "./chunks/chunk-TYIFZREZ.mjs";
import {
  DEFAULT_CONFIG,
  readSavedReports
} from "./chunks/chunk-ZLVTRV62.mjs";
import "./chunks/chunk-57RHKI6W.mjs";
import "./chunks/chunk-QLLRX3MQ.mjs";
import {
  renderTerminal
} from "./chunks/chunk-A67Z6DPL.mjs";
import {
  renderFitted
} from "./chunks/chunk-WMJAMVQQ.mjs";
import {
  mergeReports,
  parseChoice,
  printable,
  printableJson,
  refuseUnmasked,
  version,
  withoutMasked
} from "./chunks/chunk-45CUSQD6.mjs";
import "./chunks/chunk-6ULXRB7N.mjs";
import "./chunks/chunk-LWXNC63O.mjs";
import "./chunks/chunk-SKXZKFYE.mjs";
import "./chunks/chunk-U46BJ5ZY.mjs";
import "./chunks/chunk-2CF6V4M6.mjs";
import "./chunks/chunk-UPPNRMZF.mjs";
import "./chunks/chunk-LYCMYTZW.mjs";
import {
  InputError,
  describeFailure
} from "./chunks/chunk-GXQYHYQK.mjs";
import "./chunks/chunk-743SV2Q3.mjs";
import "./chunks/chunk-WK2NNTHP.mjs";
import "./chunks/chunk-CTXH52TT.mjs";
import "./chunks/chunk-WPJMGQYV.mjs";
import "./chunks/chunk-QB6CNAEM.mjs";
import "./chunks/chunk-VXB45G4P.mjs";
import "./chunks/chunk-SFC6TM6Z.mjs";
import "./chunks/chunk-7PXMVRAJ.mjs";
import "./chunks/chunk-3GX3GH75.mjs";
import "./chunks/chunk-4I6SJ24W.mjs";
import "./chunks/chunk-CFPPLSDV.mjs";

// src/cli/arguments.ts
import { parseArgs } from "node:util";
var once = { type: "string" };
var repeated = { type: "string", multiple: true };
var ANALYSIS_OPTIONS = {
  config: once,
  strict: { type: "boolean" },
  source: once,
  baseline: repeated,
  "plan-name": once,
  "plan-file": repeated,
  "terraform-command": once,
  "plan-log": repeated,
  "after-apply": { type: "boolean" },
  recurring: repeated
};
var REPORT_OPTIONS = {
  "fail-on": repeated,
  reviewed: repeated,
  reports: repeated,
  title: once,
  header: once,
  footer: once,
  "max-length": once
};
var OPTIONS = {
  ...ANALYSIS_OPTIONS,
  ...REPORT_OPTIONS,
  format: once,
  help: { type: "boolean", short: "h" },
  version: { type: "boolean", short: "v" }
};
var SHORTEST_MARKDOWN = 500;
function parseArguments(argv) {
  const { values, positionals } = parse(argv);
  const flagsAmong = (options) => Object.keys(values).flatMap((name) => name in options ? [`--${name}`] : []);
  const format2 = parseChoice(values.format ?? "text", ["text", "markdown", "json"], "--format");
  return {
    words: positionals,
    help: values.help,
    version: values.version,
    format: format2,
    analysisFlags: flagsAmong(ANALYSIS_OPTIONS),
    config: values.config ?? DEFAULT_CONFIG,
    strict: values.strict,
    source: values.source,
    baseline: values.baseline ?? [],
    planName: values["plan-name"] || void 0,
    planFiles: values["plan-file"] ?? [],
    terraformCommand: values["terraform-command"],
    planLogs: values["plan-log"] ?? [],
    afterApply: values["after-apply"],
    recurring: values.recurring ?? [],
    reportFlags: flagsAmong(REPORT_OPTIONS),
    gates: parseGates(values["fail-on"]?.join() ?? "", "--fail-on"),
    reviewed: values.reviewed ?? [],
    reports: values.reports ?? [],
    title: values.title || void 0,
    header: values.header,
    footer: values.footer,
    maxLength: parseMaxLength(values["max-length"], format2)
  };
}
function parse(args) {
  try {
    return parseArgs({ args, options: OPTIONS, allowPositionals: true });
  } catch (error) {
    const { code, message } = error;
    const hint = code === "ERR_PARSE_ARGS_INVALID_OPTION_VALUE" ? ' Write a value that starts with "-" as --option=VALUE.' : "";
    throw new InputError(`${message.split(/\.\s/)[0]}.${hint} See "plansift --help".`);
  }
}
function parseMaxLength(text, format2) {
  if (text === void 0) return Number.POSITIVE_INFINITY;
  if (!/^\d+$/.test(text) || Number(text) < SHORTEST_MARKDOWN)
    throw new InputError(`--max-length: give a number of characters, at least ${SHORTEST_MARKDOWN}, such as 65536.`);
  if (format2 !== "markdown") throw new InputError("--max-length shortens Markdown only. Add --format markdown.");
  return Number(text);
}

// src/cli/help.ts
var HELP = `plansift separates real changes from provider noise in Terraform and OpenTofu plans.

Usage:
  plansift [PLAN...] [options]        report on plans: files, globs, folders, or "-" for standard input
  plansift explain PLAN ADDRESS       say why each difference of one resource is shown or set aside
  plansift suggest PLAN [ADDRESS]     print a config that accepts what is still shown, for you to prune
  plansift rules list                 list the built-in rules and risks, and your own
  plansift rules test                 run their examples

A plan is the output of "terraform show -json tfplan". An option marked * may be repeated.

What to read:
  --plan-name NAME              the name of a single plan; default: its folder
  --plan-file FILE *            a saved binary plan, for its exact source; alone, it is also converted to JSON
  --terraform-command PROGRAM   converts it; default: terraform
  --plan-log FILE *             the output of "terraform plan", for its errors and warnings
  --source DIR                  where the .tf files are; {name} is the plan's name. Default: the plan's folder
  --reports REPORT *            merge reports saved with --format json, then gate and print them

How to judge:
  --config FILE                 default: .github/plansift.yml, if it exists
  --strict                      show noise that rests on an assumption, as unverified
  --baseline PLAN *             a plan of the base branch: list what it already has apart
  --after-apply                 the plan was taken right after an apply: record what came back
  --recurring REPORT *          set aside what came back in this report, saved with --after-apply

When to fail:
  --fail-on LIST                any of changes, destroy, drift, risk, data-loss, by commas
  --reviewed REPORT *           fail unless the plan is the one in this saved report

What to print:
  --format text|markdown|json   default: text
  --title TEXT                  default: Terraform plan
  --header MARKDOWN             your own text above the report
  --footer MARKDOWN             your own text below it
  --max-length NUMBER           shorten Markdown to this many characters
  -h, --help
  -v, --version

Environment:
  PLANSIFT_MASK                 more values to hide, one a line
  PLANSIFT_FINGERPRINT_KEY      lets hidden values enter fingerprints
  TF_VAR_*                      their values are hidden in what --plan-log shows
  GITHUB_TOKEN                  for rule packs in private repositories
  NO_COLOR, FORCE_COLOR         switch colours off or on

Exit codes:
  0  passed
  1  bad input, a plan that errored or is missing, or a failed rule test
  2  a gate tripped, or the plan is not the reviewed one
`;

// src/cli/report-command.ts
var EXIT_CODES = { passed: 0, error: 1, blocked: 2 };
async function reportCommand(args, io) {
  const reviewed = await readSavedReports(args.reviewed, { root: io.cwd, setting: "--reviewed" });
  const built = await buildReport(args, io);
  const report = args.reviewed.length > 0 ? checkAgainstReviewed(built, reviewed) : built;
  const outcome = checkGates(report, args.gates);
  const { title, header, footer } = args;
  io.stdout.write(format(report, { title, header, footer, gate: gateFrame(outcome) }, args, io));
  for (const problem of problemsOf(outcome)) io.stderr.write(`plansift: ${printable(problem)}
`);
  return EXIT_CODES[resultOf(outcome)];
}
async function buildReport(args, io) {
  if (args.reports.length === 0) return analyzePlans(planPatterns(args, io), args, io);
  const namesPlans = args.words.length + args.planFiles.length + args.planLogs.length > 0;
  if (!namesPlans && args.analysisFlags.length > 0)
    throw new InputError(
      `${args.analysisFlags.join(", ")}: a saved report is already judged. Give this to the run that saves the report.`
    );
  const saved = await readSavedReports(args.reports, { root: io.cwd, setting: "--reports" });
  refuseUnmasked(saved, masksOf(io), "PLANSIFT_MASK");
  const own = namesPlans ? [await analyzePlans(args.words, args, io)] : [];
  return mergeReports([...own, ...saved], []);
}
function planPatterns({ words, planFiles, planLogs }, { stdin }) {
  if (words.length + planFiles.length > 0) return words;
  if (!stdin.isTTY) return ["-"];
  if (planLogs.length === 0) throw new InputError('Name a plan, or pipe one in. See "plansift --help".');
  return [];
}
async function analyzePlans(patterns, args, io) {
  const config = await configFor(args, io);
  const analyze = await analyzerFor(patterns, args, io);
  return analyze({ config });
}
function format(report, frame, args, io) {
  switch (args.format) {
    case "text":
      return renderTerminal(report, usesColor(io), frame);
    case "markdown":
      return renderFitted(report, frame, ({ length }) => length <= args.maxLength);
    case "json":
      return `${printableJson(report)}
`;
  }
}

// src/cli/main.ts
var AUTHORING = { explain: "explainCommand", suggest: "suggestCommand", rules: "rulesCommand" };
async function main(argv, io) {
  try {
    return await runCommand(argv, io);
  } catch (error) {
    io.stderr.write(`plansift: ${printable(withoutMasked(describeFailure(error), masksOf(io)))}
`);
    return 1;
  }
}
async function runCommand(argv, io) {
  const args = parseArguments(argv);
  const [command = "", ...rest] = args.words;
  const wantsHelp = args.help || command === "help";
  if (wantsHelp || args.version) {
    io.stdout.write(wantsHelp ? HELP : `${version}
`);
    return 0;
  }
  if (!Object.hasOwn(AUTHORING, command)) return reportCommand(args, io);
  if (args.reportFlags.length > 0)
    throw new InputError(`"${command}" gates nothing and prints no report. Leave out ${args.reportFlags.join(", ")}.`);
  const commands = await import("./chunks/authoring-commands-3HC77LQX.mjs");
  return commands[AUTHORING[command]](rest, args, io);
}

// src/cli.ts
var { env, stdout, stderr } = process;
for (const stream of [stdout, stderr])
  stream.on("error", (error) => {
    if (error.code !== "EPIPE") throw error;
  });
process.exitCode = await main(process.argv.slice(2), { cwd: process.cwd(), env, stdin: process.stdin, stdout, stderr });
