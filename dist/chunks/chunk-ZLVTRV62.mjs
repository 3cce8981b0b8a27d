import { createRequire as requireFrom } from 'node:module';
const require = requireFrom(import.meta.url);
import {
  checkoutFinder,
  findFiles,
  matchFiles,
  shownFrom,
  withSlashes
} from "./chunk-57RHKI6W.mjs";
import {
  NO_CONFIG
} from "./chunk-45CUSQD6.mjs";
import {
  failedPlan,
  hasError
} from "./chunk-6ULXRB7N.mjs";
import {
  readBytes,
  readText,
  readTextIfPresent
} from "./chunk-SKXZKFYE.mjs";
import {
  decodeLeniently
} from "./chunk-U46BJ5ZY.mjs";
import {
  InputError
} from "./chunk-GXQYHYQK.mjs";
import {
  groupBy
} from "./chunk-SFC6TM6Z.mjs";

// src/files/config.ts
import { resolve } from "node:path";
var DEFAULT_CONFIG = ".github/plansift.yml";
function configPaths(path) {
  return path === DEFAULT_CONFIG ? [path, ".github/plansift.yaml"] : [path];
}
async function readConfig(file, reader) {
  for (const path of configPaths(withSlashes(file))) {
    const text = await reader.local(path);
    if (text === void 0) continue;
    const { loadConfig } = await import("./config-UHFMLZMV.mjs");
    return loadConfig(text, path, reader);
  }
  if (withSlashes(file) === DEFAULT_CONFIG) return NO_CONFIG;
  throw new InputError(`${file}: the config does not exist. Check the path.`);
}
function workspaceFiles(root) {
  return async (path) => readTextIfPresent(resolve(root, path));
}

// src/files/reports.ts
import { relative } from "node:path";
async function readSavedReports(patterns, search) {
  if (patterns.length === 0) return [];
  const { parseSavedReport } = await import("./saved-6G2KZDEP.mjs");
  const files = await findFiles(patterns, { ...search, inFolder: "**/*.json" });
  return files.map(({ path }) => {
    const shownAs = relative(search.root, path);
    return parseSavedReport(readText(path, shownAs), shownAs);
  });
}

// src/files/locate.ts
import { dirname as dirname2, join } from "node:path";

// src/files/names.ts
import { basename, dirname, isAbsolute, relative as relative2, sep } from "node:path";
var EXTENSION = /(?<=.)(\.(tfplan|plan|out|bin|binary))?\.(json|jsonl|tfplan|plan|out|bin|binary|log|txt)$/;
function stemOf(path) {
  return basename(path).replace(EXTENSION, "");
}
function namePlans(files, root) {
  const folders = folderNames(files);
  const placed = files.map(({ path, isJson }, index) => {
    const folder = folders[index] ?? ".";
    const file = isJson ? basename(path, ".json") : stemOf(path);
    return { path, folder, longName: folder === "." ? file : `${folder}/${file}` };
  });
  const byFolder = groupBy(placed, ({ folder }) => folder);
  const byLongName = groupBy(placed, ({ longName }) => longName);
  return placed.map(({ path, folder, longName }) => {
    if (byFolder.get(folder)?.length === 1) return { name: folder, aliases: [longName] };
    return { name: byLongName.get(longName)?.length === 1 ? longName : shownFrom(root, path) };
  });
}
function folderNames(files) {
  const shared = commonFolder(files.map(({ path }) => dirname(dirname(path))));
  return files.map(({ path, base }) => {
    const fromBase = relative2(base, dirname(path));
    const isOutside = fromBase.split(sep)[0] === ".." || isAbsolute(fromBase);
    const folder = withSlashes(isOutside ? relative2(shared, dirname(path)) : fromBase);
    return folder.replace(/(^|\/)\.terragrunt-cache\/.*/, "") || ".";
  });
}
function commonFolder(folders) {
  let common = folders[0] ?? "";
  while (common !== dirname(common) && !folders.every((folder) => (folder + sep).startsWith(common + sep)))
    common = dirname(common);
  return common;
}

// src/files/pairing.ts
var SIGNS = [
  ({ folder, stem }) => `${folder}/${stem}`,
  ({ folder }) => folder,
  ({ stem }) => stem,
  () => ""
];
function pairFiles(plans, companions) {
  const companionOf = /* @__PURE__ */ new Map();
  const unpaired = new Set(companions);
  const [planCandidates, companionCandidates] = [candidatesOf(plans), candidatesOf(companions)];
  for (const sign of SIGNS) {
    const companionsBySign = groupBy(companionCandidates, sign);
    for (const [key, [plan, ...otherPlans]] of groupBy(planCandidates, sign)) {
      const [companion, ...otherCompanions] = companionsBySign.get(key) ?? [];
      if (!plan || !companion || otherPlans.length + otherCompanions.length > 0) continue;
      if (!companionOf.has(plan.file) && unpaired.delete(companion.file)) companionOf.set(plan.file, companion.file);
    }
  }
  return { companionOf, unpaired: [...unpaired] };
}
function candidatesOf(files) {
  const folders = folderNames(files);
  return files.map((file, index) => ({ file, folder: folders[index] ?? ".", stem: stemOf(file.path) }));
}

// src/files/locate.ts
var JSON_IN_FOLDER = "**/tfplan.json";
var SAVED_IN_FOLDER = "**/{tfplan,*.tfplan}";
var LOGS_IN_FOLDER = "**/*.log";
async function locatePlans(search) {
  const { root, settings, piped } = search;
  const json = await matchFiles(search.plans, { root, setting: settings.plans, inFolder: JSON_IN_FOLDER });
  const except = json.files.map(({ path }) => path);
  const saved = await matchFiles(search.savedPlans ?? [], {
    root,
    setting: settings.savedPlans,
    inFolder: SAVED_IN_FOLDER,
    except
  });
  const logs = await matchFiles(search.logs ?? [], { root, setting: settings.logs, inFolder: LOGS_IN_FOLDER, except });
  const pipe = piped === void 0 ? [] : [{ path: join(root, "stdin"), base: root }];
  const withJson = [...pipe, ...json.files];
  const savedPairs = pairFiles(withJson, saved.files);
  const logPairs = pairFiles([...withJson, ...savedPairs.unpaired], logs.files);
  const [miss] = [...json.misses, ...saved.misses];
  if (miss !== void 0 && !search.mayBeEmpty && logPairs.unpaired.length === 0) throw new InputError(miss);
  const companionsOf = (file) => ({
    folder: dirname2(file.path),
    saved: savedPairs.companionOf.get(file)?.path,
    log: logPairs.companionOf.get(file)?.path
  });
  const onDisk = [
    ...json.files.map((file) => ({ file, paths: { ...companionsOf(file), json: file.path } })),
    ...savedPairs.unpaired.map((file) => ({ file, paths: { ...companionsOf(file), saved: file.path } })),
    ...logPairs.unpaired.map((file) => ({ file, paths: { ...companionsOf(file), log: file.path } }))
  ];
  const plans = [
    ...pipe.map((file) => ({ ...companionsOf(file), piped, label: { name: "stdin" } })),
    ...labelled(onDisk, root)
  ];
  return { plans: withChosenName(plans, search), notes: plans.length > 0 ? logs.misses : [] };
}
async function locateBaselines(search, plans) {
  const { root, settings, baselines = [] } = search;
  const except = plans.flatMap(({ json }) => json ?? []);
  const { files, misses } = await matchFiles(baselines, {
    root,
    setting: settings.baselines,
    inFolder: JSON_IN_FOLDER,
    except
  });
  const onDisk = files.map((file) => ({ file, paths: { folder: dirname2(file.path), json: file.path } }));
  return {
    plans: labelled(onDisk, root),
    notes: misses.map((miss) => `${miss} Without that baseline, every change counts as new.`)
  };
}
function labelled(plans, root) {
  const labels = namePlans(
    plans.map(({ file, paths }) => ({ ...file, isJson: paths.json !== void 0 })),
    root
  );
  return plans.map(({ file, paths }, index) => ({ ...paths, label: labels[index] ?? { name: file.path } }));
}
function withChosenName(plans, { planName, settings }) {
  if (!planName) return plans;
  if (plans.length > 1) {
    const setting = plans.some(({ json }) => json) ? settings.plans : settings.savedPlans;
    throw new InputError(
      `${settings.planName} names one plan, but ${setting} matches ${plans.length} files. Leave it out, and each goes by its folder.`
    );
  }
  return plans.map((plan) => ({ ...plan, label: { name: planName, named: true } }));
}

// src/files/inputs.ts
var NO_PLAN = "Its log has no plan beside it, so planning did not finish. Check the step that plans it.";
async function findInputs(search) {
  const { plans, notes } = await locatePlans(search);
  const baselines = plans.length > 0 ? await locateBaselines(search, plans) : { plans: [], notes: [] };
  const readers = await readersFor(plans);
  return {
    count: plans.length,
    labels: plans.map(({ label }) => label),
    plans: lazily(plans, (plan) => readInput(plan, plans.length > 1, search, readers)),
    baseline: lazily(baselines.plans, (plan) => readInput(plan, true, search, {})),
    source: checkoutFinder(plans, search),
    notes: [...notes, ...baselines.notes]
  };
}
async function readersFor(plans) {
  return {
    convert: plans.some(needsConverting) ? (await import("./convert-Q4SEFU3S.mjs")).convertSavedPlan : void 0,
    readDiagnostics: plans.some(({ log }) => log) ? (await import("./log-YOMPGSQM.mjs")).readDiagnostics : void 0
  };
}
function needsConverting({ json, piped, saved }) {
  return saved !== void 0 && json === void 0 && piped === void 0;
}
function lazily(plans, read) {
  return {
    *[Symbol.iterator]() {
      for (const plan of plans) yield read(plan);
    }
  };
}
function readInput(plan, hasOthers, search, readers) {
  const label = { ...plan.label };
  const mayFail = () => hasOthers || hasError(label.diagnostics);
  try {
    if (plan.log) label.diagnostics = readers.readDiagnostics?.(readLog(plan.log, search.root));
    const files = readFiles(plan, search, readers);
    return files ? { ...label, ...files, mayFail: mayFail() } : failedPlan(label, NO_PLAN);
  } catch (error) {
    if (error instanceof InputError && mayFail()) return failedPlan(label, error.message);
    throw error;
  }
}
function readFiles(plan, search, { convert }) {
  const { json, piped, saved } = plan;
  const shown = (path) => shownFrom(search.root, path);
  const savedPlan = saved === void 0 ? void 0 : readBytes(saved, shown(saved));
  if (piped !== void 0) return { content: piped, path: "standard input", savedPlan };
  if (json) return { content: readText(json, shown(json)), path: shown(json), savedPlan };
  if (!saved || !savedPlan || !convert) return void 0;
  return { content: convert(plan, savedPlan, search), path: `the output of "show -json ${shown(saved)}"`, savedPlan };
}
function readLog(path, root) {
  return decodeLeniently(readBytes(path, shownFrom(root, path)));
}

// src/files/search.ts
var ACTION_INPUTS = {
  plans: "plan-json",
  savedPlans: "plan-file",
  logs: "plan-log",
  baselines: "baseline-json",
  planName: "plan-name",
  sourceDirectory: "source-directory",
  terraformCommand: "terraform-command"
};
var CLI_FLAGS = {
  plans: "plan",
  savedPlans: "--plan-file",
  logs: "--plan-log",
  baselines: "--baseline",
  planName: "--plan-name",
  sourceDirectory: "--source",
  terraformCommand: "--terraform-command"
};

// src/plan/variables.ts
var PREFIX = "TF_VAR_";
function terraformVariables(env) {
  const variables = Object.entries(env).filter(([name]) => name.startsWith(PREFIX));
  return Object.fromEntries(variables.map(([name, value = ""]) => [name.slice(PREFIX.length), value]));
}

export {
  DEFAULT_CONFIG,
  configPaths,
  readConfig,
  workspaceFiles,
  readSavedReports,
  findInputs,
  ACTION_INPUTS,
  CLI_FLAGS,
  terraformVariables
};
