import { createRequire as requireFrom } from 'node:module';
const require = requireFrom(import.meta.url);
import {
  InputError,
  MAX_FILE_BYTES,
  NO_CONFIG,
  TOO_LARGE,
  asList,
  counted,
  decodeText,
  destroys,
  effectsOf,
  fileOf,
  groupBy,
  isReal,
  listed,
  parseChoice,
  unique
} from "./chunk-DBQ5WBGR.mjs";
import {
  __commonJS,
  __require,
  __toESM
} from "./chunk-CFPPLSDV.mjs";

// built-in:node:fs
var require_node_fs = __commonJS({
  "built-in:node:fs"(exports, module) {
    module.exports = __require("node:fs");
  }
});

// src/files/reports.ts
import { relative } from "node:path";

// src/files/find.ts
import { basename, resolve, sep } from "node:path";

// src/files/read.ts
var import_node_fs = __toESM(require_node_fs(), 1);
function statOf(path) {
  try {
    return (0, import_node_fs.statSync)(path);
  } catch {
    return void 0;
  }
}
function readText(path, shownAs = path) {
  if ((statOf(path)?.size ?? 0) > MAX_FILE_BYTES) throw new InputError(`${shownAs}: ${TOO_LARGE}`);
  return decodeText(readBytes(path, shownAs), shownAs);
}
function readBytes(path, shownAs) {
  try {
    return (0, import_node_fs.readFileSync)(path);
  } catch (error) {
    throw new InputError(
      `${shownAs}: the file cannot be read (${error.code}). Check its path and permissions.`
    );
  }
}
function readTextIfPresent(path) {
  return statOf(path)?.isFile() ? readText(path) : void 0;
}
async function readStandardInput() {
  const chunks = [];
  let size = 0;
  for await (const chunk of process.stdin) {
    size += chunk.length;
    if (size > MAX_FILE_BYTES) throw new InputError(`standard input: ${TOO_LARGE}`);
    chunks.push(chunk);
  }
  return decodeText(Buffer.concat(chunks), "standard input");
}

// src/files/find.ts
var withSlashes = (path) => path.split(sep).join("/");
async function findFiles(patterns, { root, setting, inFolder, mayBeEmpty, except }) {
  const found = /* @__PURE__ */ new Map();
  for (const pattern of patterns) {
    const literal = resolve(root, pattern);
    const stats = statOf(literal);
    const base = stats?.isDirectory() ? literal : root;
    const paths = stats && !stats.isDirectory() ? [literal] : await expand(stats ? inFolder : withSlashes(pattern), base, except);
    if (paths.length === 0 && !mayBeEmpty) {
      const problem = stats ? `is a folder with no ${basename(inFolder)} in it` : "matches no file";
      throw new InputError(
        `${setting}: ${JSON.stringify(pattern)} ${problem}. Check the path, and that an earlier step wrote the file.`
      );
    }
    for (const path of paths) if (!found.has(path)) found.set(path, { path, base });
  }
  return [...found.values()];
}
async function expand(pattern, cwd, except) {
  const { glob } = await import("./dist-P5VLNRXF.mjs");
  const ignore = ["**/node_modules/**", "**/.git/**", "**/.terraform/**"];
  const paths = await glob(pattern, { cwd, absolute: true, dot: true, expandDirectories: false, ignore });
  const taken = new Set(except);
  return paths.map((path) => resolve(path)).filter((path) => !taken.has(path)).sort();
}

// src/files/reports.ts
async function readSavedReports(patterns, search) {
  if (patterns.length === 0) return [];
  const { parseSavedReport } = await import("./saved-TUJW7MVV.mjs");
  const files = await findFiles(patterns, { ...search, inFolder: "**/*.json" });
  return files.map(({ path }) => {
    const shownAs = relative(search.root, path);
    return parseSavedReport(readText(path, shownAs), shownAs);
  });
}

// src/report/gate.ts
var GATES = ["changes", "destroy", "drift"];
function parseGates(text, setting) {
  const words = text.split(/[\s,]+/).filter(Boolean).map((word) => parseChoice(word, GATES, setting));
  return GATES.filter((gate) => words.includes(gate));
}
var OFFENDERS = {
  changes: { noun: "real change", of: (plan) => effectsOf(plan).filter(({ pendingOnBase }) => !pendingOnBase) },
  destroy: { noun: "destroyed or replaced resource", of: (plan) => plan.changes.filter(isReal).filter(destroys) },
  drift: { noun: "drifted resource", of: (plan) => plan.drift.filter(isReal) }
};
function decide(report, gates) {
  const { plans, missing = [], unreviewed = [] } = report;
  const nameOf = (name) => name === "." ? "the root folder" : name;
  const namesWith = (status) => plans.filter((plan) => plan.status === status).map(({ name }) => nameOf(name));
  const arrived = plans.length > 0 ? `, or its name: those that arrived are ${listed(
    plans.map(({ name }) => JSON.stringify(name)),
    10
  )}` : "";
  const [errored, incomplete] = [namesWith("errored"), namesWith("incomplete")];
  const tripped = gates.flatMap((gate) => {
    const { noun, of } = OFFENDERS[gate];
    const addresses = plans.flatMap(
      (plan) => of(plan).map(({ address }) => plans.length > 1 ? `${address} in ${plan.name}` : address)
    );
    return addresses.length > 0 ? [`fail-on ${gate}: ${counted(addresses.length, noun)}: ${listed(addresses, 5)}.`] : [];
  });
  if (gates.includes("changes") && incomplete.length > 0)
    tripped.push(`fail-on changes: the plan is incomplete: ${listed(incomplete, 5)}.`);
  return {
    errors: [
      ...errored.length > 0 ? [`The plan errored: ${listed(errored, 5)}. See the log of the step that planned it.`] : [],
      ...missing.length > 0 ? [`An expected plan is missing: ${listed(missing, 10)}. See the job that should have made it${arrived}.`] : []
    ],
    blocks: [
      ...tripped,
      ...unreviewed.map(
        ({ plan, problem, addresses }) => `Not the reviewed plan (${nameOf(plan)}): ${problem}${addresses.length > 0 ? ` ${listed(addresses, 50)}` : ""}`
      )
    ]
  };
}

// src/report/reviewed.ts
var SET_THE_KEY = "Set the same `fingerprint-key` (`PLANSIFT_FINGERPRINT_KEY` for the CLI) in the review and in this run";
function checkAgainstReviewed(report, reviewedReports) {
  const reviewed = reviewedReports.flatMap(({ plans }) => plans);
  if (reviewed.length === 0)
    throw new InputError("The reviewed reports hold no plan. Pass the report-json that the review saved.");
  const expected = reviewed.length + reviewedReports.flatMap(({ missing }) => missing ?? []).length;
  const counterpartsOf = report.plans.length === 1 && expected === 1 ? () => reviewed : pairing(report.plans, reviewed);
  const unreviewed = report.plans.flatMap((plan) => {
    const counterparts = counterpartsOf(plan);
    const problems = counterparts.length === 0 ? withoutReport(plan) : counterparts.flatMap((other) => compare(plan, other));
    return problems.slice(0, 1).map((problem) => ({ plan: plan.name, ...problem }));
  });
  return { ...report, unreviewed };
}
function pairing(plans, reviewed) {
  const free = new Set(reviewed);
  const pairs = /* @__PURE__ */ new Map();
  for (const mustMatch of [true, false]) {
    for (const plan of plans.filter((item) => fileOf(item.name) !== item.name && !pairs.has(item))) {
      const partner = [...free].find(
        ({ name, fingerprint }) => fileOf(name) === fileOf(plan.name) && (!mustMatch || fingerprint === plan.fingerprint)
      );
      if (partner && free.delete(partner)) pairs.set(plan, partner);
    }
  }
  return (plan) => fileOf(plan.name) === plan.name ? reviewed.filter(({ name }) => name === plan.name) : asList(pairs.get(plan));
}
var fingerprinted = (plan) => effectsOf(plan).filter(({ fingerprint }) => fingerprint || !plan.analysis);
function withoutReport(plan) {
  const addresses = fingerprinted(plan).map(({ address }) => address);
  if (addresses.length === 0 && plan.status === "complete") return [];
  return [{ problem: "No reviewed report has this name, and the plan has changes or is not complete.", addresses }];
}
function compare(plan, reviewed) {
  const [now, then] = [plan.analysis, reviewed.analysis];
  const only = (problem, addresses = []) => [{ problem, addresses: unique(addresses) }];
  if (now?.release !== then?.release) {
    return only(
      `It was reviewed with plansift release ${then?.release ?? "unknown"}, and this is ${now?.release}. Review it again with this release.`
    );
  }
  if (now?.config !== then?.config)
    return only("It was reviewed under a different config. Review it again under this one.");
  if (now?.key !== then?.key) return only(`The fingerprint keys differ. ${SET_THE_KEY}.`);
  if (plan.status !== reviewed.status)
    return only(`The reviewed plan was ${reviewed.status}, and this one is ${plan.status}.`);
  const [ours, theirs] = [fingerprinted(plan), fingerprinted(reviewed)];
  if (plan.fingerprint !== reviewed.fingerprint) {
    const onlyIn = (some, others) => {
      const known = new Set(others.map(({ fingerprint }) => fingerprint));
      return some.filter(({ fingerprint }) => !known.has(fingerprint)).map(({ address }) => address);
    };
    return only("The changes differ from those that were reviewed:", [
      ...onlyIn(ours, theirs),
      ...onlyIn(theirs, ours)
    ]);
  }
  const unvouched = [...ours, ...theirs].filter((effect) => effect.unvouched).map(({ address }) => address);
  return unvouched.length > 0 ? only(`A hidden value changes, and cannot be vouched for without a key. ${SET_THE_KEY}:`, unvouched) : [];
}

// src/files/config.ts
import { resolve as resolve2 } from "node:path";
var DEFAULT_CONFIG = ".github/plansift.yml";
async function readConfig(file, reader) {
  const path = withSlashes(file);
  const text = await reader.local(path);
  if (text === void 0 && path === DEFAULT_CONFIG) return NO_CONFIG;
  if (text === void 0) throw new InputError(`${file}: the config does not exist. Check the path.`);
  const { loadConfig } = await import("./config-JDMX5IAM.mjs");
  return loadConfig(text, path, reader);
}
function workspaceFiles(root) {
  return async (path) => readTextIfPresent(resolve2(root, path));
}

// src/files/plans.ts
import { basename as basename2, dirname, isAbsolute, relative as relative2, sep as sep2 } from "node:path";
var PLANS_IN_FOLDER = "**/tfplan.json";
async function findPlanFiles(patterns, root, setting, others = []) {
  const except = others.map(({ path }) => path);
  return namePlans(await findFiles(patterns, { root, setting, inFolder: PLANS_IN_FOLDER, except }), root);
}
function namePlans(files, root) {
  const shared = commonFolder(files.map(({ path }) => dirname(dirname(path))));
  const named = files.map(({ path, base }) => {
    const inside = relative2(base, dirname(path));
    const folder = withSlashes(
      inside.split(sep2)[0] === ".." || isAbsolute(inside) ? relative2(shared, dirname(path)) : inside
    );
    return { path, folder: folder.replace(/(^|\/)\.terragrunt-cache\/.*/, "") || "." };
  });
  const byFolder = groupBy(named, ({ folder }) => folder);
  return named.map(({ path, folder }) => {
    const shownAs = withSlashes(relative2(root, path));
    const neighbours = byFolder.get(folder) ?? [];
    if (neighbours.length === 1) return { name: folder, path, shownAs };
    const isDistinct = neighbours.filter((other) => basename2(other.path) === basename2(path)).length === 1;
    return { name: isDistinct ? `${folder}/${basename2(path, ".json")}`.replace(/^\.\//, "") : shownAs, path, shownAs };
  });
}
function commonFolder(folders) {
  let common = folders[0] ?? "";
  while (common !== dirname(common) && !folders.every((folder) => (folder + sep2).startsWith(common + sep2)))
    common = dirname(common);
  return common;
}
function* readPlanFiles(plans) {
  for (const { name, path, shownAs } of plans) yield { name, path: shownAs, content: readText(path, shownAs) };
}

// src/files/source-folder.ts
var import_node_fs2 = __toESM(require_node_fs(), 1);
import { dirname as dirname2, join, resolve as resolve3 } from "node:path";
var MAX_SOURCE_BYTES = 1e7;
var MAX_CACHE_DEPTH = 8;
function list(folder) {
  try {
    return (0, import_node_fs2.readdirSync)(folder).sort();
  } catch {
    return [];
  }
}
function readerAt(root) {
  return {
    list: (folder) => list(resolve3(root, folder)),
    read(file) {
      const path = resolve3(root, file);
      const stats = statOf(path);
      try {
        return stats?.isFile() && stats.size <= MAX_SOURCE_BYTES ? readText(path) : void 0;
      } catch {
        return void 0;
      }
    }
  };
}
function workingCopies(folder, depth) {
  const names = list(folder);
  const isWorkingCopy = names.includes("terragrunt.hcl") && (names.includes(".terraform") || names.includes(".terraform.lock.hcl"));
  if (isWorkingCopy) return [folder];
  if (depth === MAX_CACHE_DEPTH) return [];
  return names.filter((name) => !name.startsWith(".")).flatMap((name) => workingCopies(join(folder, name), depth + 1));
}
var NOTHING = { list: () => [], read: () => void 0 };
function readerFor(folder) {
  const [copy, ...others] = workingCopies(join(folder, ".terragrunt-cache"), 0);
  return others.length > 0 ? NOTHING : readerAt(copy ?? folder);
}
function sourceFinder(plans, root, directory) {
  const folders = new Map(plans.map(({ name, path }) => [name, dirname2(path)]));
  return (name) => readerFor(
    directory ? resolve3(
      root,
      directory.replaceAll("{name}", () => name)
    ) : folders.get(name) ?? root
  );
}

export {
  require_node_fs,
  statOf,
  readStandardInput,
  withSlashes,
  readSavedReports,
  parseGates,
  decide,
  checkAgainstReviewed,
  DEFAULT_CONFIG,
  readConfig,
  workspaceFiles,
  findPlanFiles,
  readPlanFiles,
  sourceFinder
};
