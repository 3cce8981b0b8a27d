import { createRequire as requireFrom } from 'node:module';
const require = requireFrom(import.meta.url);
import {
  TOO_LARGE,
  decodeText
} from "./chunk-2KIIYSB3.mjs";
import {
  NO_CONFIG,
  groupBy
} from "./chunk-SN4W3QZD.mjs";
import {
  InputError
} from "./chunk-GXQYHYQK.mjs";
import {
  MAX_FILE_BYTES
} from "./chunk-4UT5747G.mjs";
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
import { basename, dirname, isAbsolute, relative, resolve, sep } from "node:path";
var PLANS_IN_FOLDER = "**/tfplan.json";
var REPORTS_IN_FOLDER = "**/*.json";
var withSlashes = (path) => path.split(sep).join("/");
async function findFiles(patterns, { root, setting, inFolder, mayBeEmpty }) {
  const found = /* @__PURE__ */ new Map();
  for (const pattern of patterns) {
    const literal = resolve(root, pattern);
    const stats = statOf(literal);
    const base = stats?.isDirectory() ? literal : root;
    const paths = stats && !stats.isDirectory() ? [literal] : await expand(stats ? inFolder : withSlashes(pattern), base);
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
async function expand(pattern, cwd) {
  const { glob } = await import("./dist-P5VLNRXF.mjs");
  const ignore = ["**/node_modules/**", "**/.git/**", "**/.terraform/**"];
  const paths = await glob(pattern, { cwd, absolute: true, dot: true, expandDirectories: false, ignore });
  return paths.map((path) => resolve(path)).sort();
}
function namePlans(files, root) {
  const shared = commonFolder(files.map(({ path }) => dirname(dirname(path))));
  const named = files.map(({ path, base }) => {
    const inside = relative(base, dirname(path));
    const folder = withSlashes(
      inside.split(sep)[0] === ".." || isAbsolute(inside) ? relative(shared, dirname(path)) : inside
    );
    return { path, folder: folder.replace(/(^|\/)\.terragrunt-cache\/.*/, "") || "." };
  });
  const byFolder = groupBy(named, ({ folder }) => folder);
  return named.map(({ path, folder }) => {
    const shownAs = withSlashes(relative(root, path));
    const neighbours = byFolder.get(folder) ?? [];
    if (neighbours.length === 1) return { name: folder, path, shownAs };
    const isDistinct = neighbours.filter((other) => basename(other.path) === basename(path)).length === 1;
    return { name: isDistinct ? `${folder}/${basename(path, ".json")}`.replace(/^\.\//, "") : shownAs, path, shownAs };
  });
}
function commonFolder(folders) {
  let common = folders[0] ?? "";
  while (common !== dirname(common) && !folders.every((folder) => (folder + sep).startsWith(common + sep)))
    common = dirname(common);
  return common;
}
function* readPlanFiles(plans) {
  for (const { name, path, shownAs } of plans) yield { name, path: shownAs, content: readText(path, shownAs) };
}

// src/files/source-folder.ts
var import_node_fs2 = __toESM(require_node_fs(), 1);
import { dirname as dirname2, join, resolve as resolve2 } from "node:path";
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
    list: (folder) => list(resolve2(root, folder)),
    read(file) {
      const path = resolve2(root, file);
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
    directory ? resolve2(
      root,
      directory.replaceAll("{name}", () => name)
    ) : folders.get(name) ?? root
  );
}

// src/files/config.ts
import { resolve as resolve3, sep as sep2 } from "node:path";
var DEFAULT_CONFIG = ".github/plansift.yml";
async function readConfig(file, reader) {
  const path = file.split(sep2).join("/");
  const text = await reader.local(path);
  if (text === void 0 && path === DEFAULT_CONFIG) return NO_CONFIG;
  if (text === void 0) throw new InputError(`${file}: the config does not exist. Check the path.`);
  const { loadConfig } = await import("./config-DIOQZASW.mjs");
  return loadConfig(text, path, reader);
}
function workspaceFiles(root) {
  return async (path) => readTextIfPresent(resolve3(root, path));
}

export {
  require_node_fs,
  statOf,
  readText,
  readStandardInput,
  PLANS_IN_FOLDER,
  REPORTS_IN_FOLDER,
  findFiles,
  namePlans,
  readPlanFiles,
  sourceFinder,
  DEFAULT_CONFIG,
  readConfig,
  workspaceFiles
};
