import { createRequire as requireFrom } from 'node:module';
const require = requireFrom(import.meta.url);
import {
  fetchFile,
  fetchPack
} from "./chunks/chunk-XFI7KMK2.mjs";
import {
  Context,
  GitHubError,
  connect,
  hasField,
  hasStatus,
  listAll,
  require_tunnel,
  require_undici,
  unlessMissing
} from "./chunks/chunk-EMZYRQSZ.mjs";
import {
  DEFAULT_CONFIG,
  checkAgainstReviewed,
  decide,
  findPlanFiles,
  parseGates,
  readConfig,
  readPlanFiles,
  readSavedReports,
  require_node_fs,
  sourceFinder,
  statOf,
  withSlashes,
  workspaceFiles
} from "./chunks/chunk-X4WIWDFM.mjs";
import {
  DEFAULT_TITLE,
  InputError,
  NO_CONFIG,
  analyzeFiles,
  describeFailure,
  hasChanges,
  headlineOf,
  memoize,
  mergeReports,
  needsReview,
  nonEmptyLines,
  outlineOf,
  parseChoice,
  printMarkdown,
  printable,
  printableJson,
  renderFitted,
  reportOf,
  searchFor,
  sha256,
  tallyOf
} from "./chunks/chunk-DBQ5WBGR.mjs";
import {
  __toESM
} from "./chunks/chunk-CFPPLSDV.mjs";

// node_modules/@actions/core/lib/command.js
import * as os from "os";

// node_modules/@actions/core/lib/utils.js
function toCommandValue(input) {
  if (input === null || input === void 0) {
    return "";
  } else if (typeof input === "string" || input instanceof String) {
    return input;
  }
  return JSON.stringify(input);
}
function toCommandProperties(annotationProperties) {
  if (!Object.keys(annotationProperties).length) {
    return {};
  }
  return {
    title: annotationProperties.title,
    file: annotationProperties.file,
    line: annotationProperties.startLine,
    endLine: annotationProperties.endLine,
    col: annotationProperties.startColumn,
    endColumn: annotationProperties.endColumn
  };
}

// node_modules/@actions/core/lib/command.js
function issueCommand(command, properties, message) {
  const cmd = new Command(command, properties, message);
  process.stdout.write(cmd.toString() + os.EOL);
}
var CMD_STRING = "::";
var Command = class {
  constructor(command, properties, message) {
    if (!command) {
      command = "missing.command";
    }
    this.command = command;
    this.properties = properties;
    this.message = message;
  }
  toString() {
    let cmdStr = CMD_STRING + this.command;
    if (this.properties && Object.keys(this.properties).length > 0) {
      cmdStr += " ";
      let first = true;
      for (const key in this.properties) {
        if (this.properties.hasOwnProperty(key)) {
          const val = this.properties[key];
          if (val) {
            if (first) {
              first = false;
            } else {
              cmdStr += ",";
            }
            cmdStr += `${key}=${escapeProperty(val)}`;
          }
        }
      }
    }
    cmdStr += `${CMD_STRING}${escapeData(this.message)}`;
    return cmdStr;
  }
};
function escapeData(s) {
  return toCommandValue(s).replace(/%/g, "%25").replace(/\r/g, "%0D").replace(/\n/g, "%0A");
}
function escapeProperty(s) {
  return toCommandValue(s).replace(/%/g, "%25").replace(/\r/g, "%0D").replace(/\n/g, "%0A").replace(/:/g, "%3A").replace(/,/g, "%2C");
}

// node_modules/@actions/core/lib/file-command.js
import * as crypto from "crypto";
import * as fs from "fs";
import * as os2 from "os";
function issueFileCommand(command, message) {
  const filePath = process.env[`GITHUB_${command}`];
  if (!filePath) {
    throw new Error(`Unable to find environment variable for file command ${command}`);
  }
  if (!fs.existsSync(filePath)) {
    throw new Error(`Missing file at path: ${filePath}`);
  }
  fs.appendFileSync(filePath, `${toCommandValue(message)}${os2.EOL}`, {
    encoding: "utf8"
  });
}
function prepareKeyValueMessage(key, value) {
  const delimiter = `ghadelimiter_${crypto.randomUUID()}`;
  const convertedValue = toCommandValue(value);
  if (key.includes(delimiter)) {
    throw new Error(`Unexpected input: name should not contain the delimiter "${delimiter}"`);
  }
  if (convertedValue.includes(delimiter)) {
    throw new Error(`Unexpected input: value should not contain the delimiter "${delimiter}"`);
  }
  return `${key}<<${delimiter}${os2.EOL}${convertedValue}${os2.EOL}${delimiter}`;
}

// node_modules/@actions/core/lib/core.js
import * as os4 from "os";

// node_modules/@actions/http-client/lib/index.js
var tunnel = __toESM(require_tunnel(), 1);
var import_undici = __toESM(require_undici(), 1);
var HttpCodes;
(function(HttpCodes2) {
  HttpCodes2[HttpCodes2["OK"] = 200] = "OK";
  HttpCodes2[HttpCodes2["MultipleChoices"] = 300] = "MultipleChoices";
  HttpCodes2[HttpCodes2["MovedPermanently"] = 301] = "MovedPermanently";
  HttpCodes2[HttpCodes2["ResourceMoved"] = 302] = "ResourceMoved";
  HttpCodes2[HttpCodes2["SeeOther"] = 303] = "SeeOther";
  HttpCodes2[HttpCodes2["NotModified"] = 304] = "NotModified";
  HttpCodes2[HttpCodes2["UseProxy"] = 305] = "UseProxy";
  HttpCodes2[HttpCodes2["SwitchProxy"] = 306] = "SwitchProxy";
  HttpCodes2[HttpCodes2["TemporaryRedirect"] = 307] = "TemporaryRedirect";
  HttpCodes2[HttpCodes2["PermanentRedirect"] = 308] = "PermanentRedirect";
  HttpCodes2[HttpCodes2["BadRequest"] = 400] = "BadRequest";
  HttpCodes2[HttpCodes2["Unauthorized"] = 401] = "Unauthorized";
  HttpCodes2[HttpCodes2["PaymentRequired"] = 402] = "PaymentRequired";
  HttpCodes2[HttpCodes2["Forbidden"] = 403] = "Forbidden";
  HttpCodes2[HttpCodes2["NotFound"] = 404] = "NotFound";
  HttpCodes2[HttpCodes2["MethodNotAllowed"] = 405] = "MethodNotAllowed";
  HttpCodes2[HttpCodes2["NotAcceptable"] = 406] = "NotAcceptable";
  HttpCodes2[HttpCodes2["ProxyAuthenticationRequired"] = 407] = "ProxyAuthenticationRequired";
  HttpCodes2[HttpCodes2["RequestTimeout"] = 408] = "RequestTimeout";
  HttpCodes2[HttpCodes2["Conflict"] = 409] = "Conflict";
  HttpCodes2[HttpCodes2["Gone"] = 410] = "Gone";
  HttpCodes2[HttpCodes2["TooManyRequests"] = 429] = "TooManyRequests";
  HttpCodes2[HttpCodes2["InternalServerError"] = 500] = "InternalServerError";
  HttpCodes2[HttpCodes2["NotImplemented"] = 501] = "NotImplemented";
  HttpCodes2[HttpCodes2["BadGateway"] = 502] = "BadGateway";
  HttpCodes2[HttpCodes2["ServiceUnavailable"] = 503] = "ServiceUnavailable";
  HttpCodes2[HttpCodes2["GatewayTimeout"] = 504] = "GatewayTimeout";
})(HttpCodes || (HttpCodes = {}));
var Headers;
(function(Headers2) {
  Headers2["Accept"] = "accept";
  Headers2["ContentType"] = "content-type";
})(Headers || (Headers = {}));
var MediaTypes;
(function(MediaTypes2) {
  MediaTypes2["ApplicationJson"] = "application/json";
})(MediaTypes || (MediaTypes = {}));
var HttpRedirectCodes = [
  HttpCodes.MovedPermanently,
  HttpCodes.ResourceMoved,
  HttpCodes.SeeOther,
  HttpCodes.TemporaryRedirect,
  HttpCodes.PermanentRedirect
];
var HttpResponseRetryCodes = [
  HttpCodes.BadGateway,
  HttpCodes.ServiceUnavailable,
  HttpCodes.GatewayTimeout
];

// node_modules/@actions/core/lib/summary.js
import { EOL as EOL3 } from "os";
import { constants, promises } from "fs";
var __awaiter = function(thisArg, _arguments, P, generator) {
  function adopt(value) {
    return value instanceof P ? value : new P(function(resolve) {
      resolve(value);
    });
  }
  return new (P || (P = Promise))(function(resolve, reject) {
    function fulfilled(value) {
      try {
        step(generator.next(value));
      } catch (e) {
        reject(e);
      }
    }
    function rejected(value) {
      try {
        step(generator["throw"](value));
      } catch (e) {
        reject(e);
      }
    }
    function step(result) {
      result.done ? resolve(result.value) : adopt(result.value).then(fulfilled, rejected);
    }
    step((generator = generator.apply(thisArg, _arguments || [])).next());
  });
};
var { access, appendFile, writeFile } = promises;
var SUMMARY_ENV_VAR = "GITHUB_STEP_SUMMARY";
var Summary = class {
  constructor() {
    this._buffer = "";
  }
  /**
   * Finds the summary file path from the environment, rejects if env var is not found or file does not exist
   * Also checks r/w permissions.
   *
   * @returns step summary file path
   */
  filePath() {
    return __awaiter(this, void 0, void 0, function* () {
      if (this._filePath) {
        return this._filePath;
      }
      const pathFromEnv = process.env[SUMMARY_ENV_VAR];
      if (!pathFromEnv) {
        throw new Error(`Unable to find environment variable for $${SUMMARY_ENV_VAR}. Check if your runtime environment supports job summaries.`);
      }
      try {
        yield access(pathFromEnv, constants.R_OK | constants.W_OK);
      } catch (_a) {
        throw new Error(`Unable to access summary file: '${pathFromEnv}'. Check if the file has correct read/write permissions.`);
      }
      this._filePath = pathFromEnv;
      return this._filePath;
    });
  }
  /**
   * Wraps content in an HTML tag, adding any HTML attributes
   *
   * @param {string} tag HTML tag to wrap
   * @param {string | null} content content within the tag
   * @param {[attribute: string]: string} attrs key-value list of HTML attributes to add
   *
   * @returns {string} content wrapped in HTML element
   */
  wrap(tag, content, attrs = {}) {
    const htmlAttrs = Object.entries(attrs).map(([key, value]) => ` ${key}="${value}"`).join("");
    if (!content) {
      return `<${tag}${htmlAttrs}>`;
    }
    return `<${tag}${htmlAttrs}>${content}</${tag}>`;
  }
  /**
   * Writes text in the buffer to the summary buffer file and empties buffer. Will append by default.
   *
   * @param {SummaryWriteOptions} [options] (optional) options for write operation
   *
   * @returns {Promise<Summary>} summary instance
   */
  write(options) {
    return __awaiter(this, void 0, void 0, function* () {
      const overwrite = !!(options === null || options === void 0 ? void 0 : options.overwrite);
      const filePath = yield this.filePath();
      const writeFunc = overwrite ? writeFile : appendFile;
      yield writeFunc(filePath, this._buffer, { encoding: "utf8" });
      return this.emptyBuffer();
    });
  }
  /**
   * Clears the summary buffer and wipes the summary file
   *
   * @returns {Summary} summary instance
   */
  clear() {
    return __awaiter(this, void 0, void 0, function* () {
      return this.emptyBuffer().write({ overwrite: true });
    });
  }
  /**
   * Returns the current summary buffer as a string
   *
   * @returns {string} string of summary buffer
   */
  stringify() {
    return this._buffer;
  }
  /**
   * If the summary buffer is empty
   *
   * @returns {boolen} true if the buffer is empty
   */
  isEmptyBuffer() {
    return this._buffer.length === 0;
  }
  /**
   * Resets the summary buffer without writing to summary file
   *
   * @returns {Summary} summary instance
   */
  emptyBuffer() {
    this._buffer = "";
    return this;
  }
  /**
   * Adds raw text to the summary buffer
   *
   * @param {string} text content to add
   * @param {boolean} [addEOL=false] (optional) append an EOL to the raw text (default: false)
   *
   * @returns {Summary} summary instance
   */
  addRaw(text2, addEOL = false) {
    this._buffer += text2;
    return addEOL ? this.addEOL() : this;
  }
  /**
   * Adds the operating system-specific end-of-line marker to the buffer
   *
   * @returns {Summary} summary instance
   */
  addEOL() {
    return this.addRaw(EOL3);
  }
  /**
   * Adds an HTML codeblock to the summary buffer
   *
   * @param {string} code content to render within fenced code block
   * @param {string} lang (optional) language to syntax highlight code
   *
   * @returns {Summary} summary instance
   */
  addCodeBlock(code, lang) {
    const attrs = Object.assign({}, lang && { lang });
    const element = this.wrap("pre", this.wrap("code", code), attrs);
    return this.addRaw(element).addEOL();
  }
  /**
   * Adds an HTML list to the summary buffer
   *
   * @param {string[]} items list of items to render
   * @param {boolean} [ordered=false] (optional) if the rendered list should be ordered or not (default: false)
   *
   * @returns {Summary} summary instance
   */
  addList(items, ordered = false) {
    const tag = ordered ? "ol" : "ul";
    const listItems = items.map((item) => this.wrap("li", item)).join("");
    const element = this.wrap(tag, listItems);
    return this.addRaw(element).addEOL();
  }
  /**
   * Adds an HTML table to the summary buffer
   *
   * @param {SummaryTableCell[]} rows table rows
   *
   * @returns {Summary} summary instance
   */
  addTable(rows) {
    const tableBody = rows.map((row) => {
      const cells = row.map((cell) => {
        if (typeof cell === "string") {
          return this.wrap("td", cell);
        }
        const { header, data, colspan, rowspan } = cell;
        const tag = header ? "th" : "td";
        const attrs = Object.assign(Object.assign({}, colspan && { colspan }), rowspan && { rowspan });
        return this.wrap(tag, data, attrs);
      }).join("");
      return this.wrap("tr", cells);
    }).join("");
    const element = this.wrap("table", tableBody);
    return this.addRaw(element).addEOL();
  }
  /**
   * Adds a collapsable HTML details element to the summary buffer
   *
   * @param {string} label text for the closed state
   * @param {string} content collapsable content
   *
   * @returns {Summary} summary instance
   */
  addDetails(label, content) {
    const element = this.wrap("details", this.wrap("summary", label) + content);
    return this.addRaw(element).addEOL();
  }
  /**
   * Adds an HTML image tag to the summary buffer
   *
   * @param {string} src path to the image you to embed
   * @param {string} alt text description of the image
   * @param {SummaryImageOptions} options (optional) addition image attributes
   *
   * @returns {Summary} summary instance
   */
  addImage(src, alt, options) {
    const { width, height } = options || {};
    const attrs = Object.assign(Object.assign({}, width && { width }), height && { height });
    const element = this.wrap("img", null, Object.assign({ src, alt }, attrs));
    return this.addRaw(element).addEOL();
  }
  /**
   * Adds an HTML section heading element
   *
   * @param {string} text heading text
   * @param {number | string} [level=1] (optional) the heading level, default: 1
   *
   * @returns {Summary} summary instance
   */
  addHeading(text2, level) {
    const tag = `h${level}`;
    const allowedTag = ["h1", "h2", "h3", "h4", "h5", "h6"].includes(tag) ? tag : "h1";
    const element = this.wrap(allowedTag, text2);
    return this.addRaw(element).addEOL();
  }
  /**
   * Adds an HTML thematic break (<hr>) to the summary buffer
   *
   * @returns {Summary} summary instance
   */
  addSeparator() {
    const element = this.wrap("hr", null);
    return this.addRaw(element).addEOL();
  }
  /**
   * Adds an HTML line break (<br>) to the summary buffer
   *
   * @returns {Summary} summary instance
   */
  addBreak() {
    const element = this.wrap("br", null);
    return this.addRaw(element).addEOL();
  }
  /**
   * Adds an HTML blockquote to the summary buffer
   *
   * @param {string} text quote text
   * @param {string} cite (optional) citation url
   *
   * @returns {Summary} summary instance
   */
  addQuote(text2, cite) {
    const attrs = Object.assign({}, cite && { cite });
    const element = this.wrap("blockquote", text2, attrs);
    return this.addRaw(element).addEOL();
  }
  /**
   * Adds an HTML anchor tag to the summary buffer
   *
   * @param {string} text link text/content
   * @param {string} href hyperlink
   *
   * @returns {Summary} summary instance
   */
  addLink(text2, href) {
    const element = this.wrap("a", text2, { href });
    return this.addRaw(element).addEOL();
  }
};
var _summary = new Summary();
var summary = _summary;

// node_modules/@actions/core/lib/platform.js
import os3 from "os";

// node_modules/@actions/io/lib/io-util.js
import * as fs2 from "fs";
var { chmod, copyFile, lstat, mkdir, open, readdir, rename, rm, rmdir, stat, symlink, unlink } = fs2.promises;
var IS_WINDOWS = process.platform === "win32";
var READONLY = fs2.constants.O_RDONLY;

// node_modules/@actions/exec/lib/toolrunner.js
var IS_WINDOWS2 = process.platform === "win32";

// node_modules/@actions/core/lib/platform.js
var platform = os3.platform();
var arch = os3.arch();

// node_modules/@actions/core/lib/core.js
var ExitCode;
(function(ExitCode2) {
  ExitCode2[ExitCode2["Success"] = 0] = "Success";
  ExitCode2[ExitCode2["Failure"] = 1] = "Failure";
})(ExitCode || (ExitCode = {}));
function getInput(name, options) {
  const val = process.env[`INPUT_${name.replace(/ /g, "_").toUpperCase()}`] || "";
  if (options && options.required && !val) {
    throw new Error(`Input required and not supplied: ${name}`);
  }
  if (options && options.trimWhitespace === false) {
    return val;
  }
  return val.trim();
}
function setOutput(name, value) {
  const filePath = process.env["GITHUB_OUTPUT"] || "";
  if (filePath) {
    return issueFileCommand("OUTPUT", prepareKeyValueMessage(name, value));
  }
  process.stdout.write(os4.EOL);
  issueCommand("set-output", { name }, toCommandValue(value));
}
function setFailed(message) {
  process.exitCode = ExitCode.Failure;
  error(message);
}
function error(message, properties = {}) {
  issueCommand("error", toCommandProperties(properties), message instanceof Error ? message.toString() : message);
}
function warning(message, properties = {}) {
  issueCommand("warning", toCommandProperties(properties), message instanceof Error ? message.toString() : message);
}
function info(message) {
  process.stdout.write(message + os4.EOL);
}

// src/action/config.ts
import { isAbsolute, join, posix, relative } from "node:path";

// src/github/pull-request.ts
function subjectInPayload({ payload, sha, name }, number) {
  const { pull_request: own, merge_group: group, workflow_run: run, issue: issue2 } = payload;
  if (group) return { commit: group.head_sha, baseBranch: group.base_ref.replace(/^refs\/heads\//, "") };
  if (own && (number ?? own.number) === own.number)
    return { pullRequest: own.number, commit: own.head?.sha, baseBranch: own.base?.ref };
  const pullRequest = number ?? (issue2?.pull_request ? issue2.number : void 0);
  if (run) return { pullRequest, commit: run.head_sha };
  return pullRequest === void 0 || name === "push" ? { pullRequest, commit: sha } : { pullRequest, commitIsGuessed: true };
}
function isPushToDefaultBranch({ name, payload }) {
  return name === "push" && payload.ref === `refs/heads/${payload.repository?.default_branch}`;
}
async function fetchPullRequest(github, repository, number) {
  const { data } = await github.send(
    "GET /repos/{owner}/{repo}/pulls/{pull_number}",
    { ...repository, pull_number: number },
    hasField("head")
  );
  return data;
}
async function lookUpSubject(github, repository, event, known) {
  if (known.baseBranch !== void 0) return known;
  const pull = known.pullRequest === void 0 ? await findByCommit(github, repository, event, known.commit) : await fetchPullRequest(github, repository, known.pullRequest);
  return pull ? { ...known, pullRequest: pull.number, commit: known.commit ?? pull.head.sha, baseBranch: pull.base.ref } : known;
}
async function findByCommit(github, repository, { name, payload }, commit) {
  const isOpenAt = (pull) => pull?.head.sha === commit && (pull?.state ?? "open") === "open";
  const likeliest = (pulls2) => {
    const open2 = pulls2.filter(isOpenAt);
    return open2.find(({ base }) => base?.ref === payload.repository?.default_branch) ?? open2[0];
  };
  if (name === "push") {
    const route = "GET /repos/{owner}/{repo}/commits/{commit_sha}/pulls";
    return likeliest(await listAll(github, route, { ...repository, commit_sha: commit }));
  }
  const run = payload.workflow_run;
  if (!run) return void 0;
  const isIntoOurs = ({ base }) => !base?.repo?.id || !payload.repository?.id || base.repo.id === payload.repository.id;
  const listed = likeliest((run.pull_requests ?? []).filter((pull) => pull && isIntoOurs(pull)));
  const fork = run.head_repository?.full_name;
  if (listed?.base?.ref || !fork || !run.head_branch) return listed;
  const head = `${run.head_repository?.owner?.login ?? fork.split("/")[0]}:${run.head_branch}`;
  const pulls = await listAll(github, "GET /repos/{owner}/{repo}/pulls", {
    ...repository,
    head,
    state: "open"
  });
  return likeliest(pulls.filter(({ head: head2 }) => head2.repo?.full_name === fork));
}

// src/action/proposed-config.ts
async function notesOnProposal(files, versions, current) {
  const notes = [];
  for (const file of files) {
    const texts = [await versions.onBase(file), await versions.proposed(file)];
    const [before, after] = texts.map((text2) => text2?.replaceAll("\r\n", "\n"));
    if (before !== after)
      notes.push(
        `This pull request changes \`${file}\`. The config comes from the base branch, so the change takes effect after the merge.`
      );
  }
  return notes.length > 0 ? [...notes, ...await mistakesAfterMerge(files[0] ?? "", versions, current)] : [];
}
async function mistakesAfterMerge(path, { proposed, remote }, { packs }) {
  const alreadyInUse = (pack, name) => packs.some((used) => used.name === name) ? remote(pack, name) : Promise.reject(new Error("a new pack"));
  try {
    await readConfig(path, { local: proposed, remote: alreadyInUse });
    return [];
  } catch (error2) {
    return error2 instanceof InputError ? [`After the merge the config would be refused: ${error2.message}`] : [];
  }
}

// node_modules/@actions/github/lib/github.js
var context = new Context();

// src/action/run-context.ts
async function readRunContext(inputs) {
  const { env } = process;
  const [owner, repo] = env.GITHUB_REPOSITORY?.split("/") ?? [];
  const repository = owner && repo ? { owner, repo } : void 0;
  const event = { name: context.eventName, sha: context.sha || void 0, payload: context.payload };
  const github = connect(inputs.token);
  const run = {
    github,
    repository,
    event,
    subject: subjectInPayload(event, inputs.pullRequest),
    workspace: env.GITHUB_WORKSPACE || process.cwd(),
    run: context.runId || 0,
    attempt: context.runAttempt || 1,
    runUrl: repository && context.runId ? `${context.serverUrl}/${owner}/${repo}/actions/runs/${context.runId}` : void 0,
    graphqlUrl: env.GITHUB_GRAPHQL_URL || `${context.apiUrl.replace(/\/v3\/?$/, "")}/graphql`
  };
  try {
    if (repository) run.subject = await lookUpSubject(github, repository, event, run.subject);
  } catch (error2) {
    if (!(error2 instanceof GitHubError)) throw error2;
    run.lookupFailure = error2;
  }
  const isTestMerge = event.name === "pull_request" && inputs.commit === event.sha && run.subject.commit;
  if (inputs.commit && !isTestMerge) run.subject = { ...run.subject, commit: inputs.commit, commitIsGuessed: false };
  return run;
}
function checkoutMayDiffer({ event }) {
  return ["workflow_run", "issue_comment", "pull_request_target"].includes(event.name);
}

// src/action/config.ts
async function loadActionConfig(inputs, run) {
  const { repository, subject, workspace } = run;
  const inWorkspace = workspaceFiles(workspace);
  const remote = (pack, name) => fetchPack(run.github, pack, name, "github-token");
  const hasBase = subject.baseBranch !== void 0 || run.lookupFailure && !isPushToDefaultBranch(run.event);
  if (inputs.configFrom === "workspace" || !hasBase || !repository) {
    return { config: await readConfig(inputs.config, { local: inWorkspace, remote }), notes: [] };
  }
  const path = isAbsolute(inputs.config) ? withSlashes(relative(workspace, inputs.config)) : posix.normalize(inputs.config);
  try {
    if (subject.baseBranch === void 0) throw run.lookupFailure;
    return await loadFromBase(path, subject.baseBranch, repository, run, remote);
  } catch (error2) {
    if (!(error2 instanceof GitHubError)) throw error2;
    const scope = error2 === run.lookupFailure ? "pull-requests" : "contents";
    const remedy = error2.isDenied ? `The token needs "${scope}: read"` : "Run the job again later";
    const problem = `${path} cannot be read from the base branch (${error2.message}). ${remedy}`;
    if (path !== DEFAULT_CONFIG || await inWorkspace(path) !== void 0)
      throw new InputError(`${problem}, or set "config-from: workspace".`);
    warning(printable(`${problem}. The checkout has no config either, so only the built-in rules apply.`));
    return { config: NO_CONFIG, notes: [] };
  }
}
async function loadFromBase(path, branch, repository, run, remote) {
  const at = async (ref, file) => fetchFile(run.github, { ...repository, path: insideRepository(file), ref });
  const filesRead = /* @__PURE__ */ new Set([path]);
  const onBase = memoize((file) => {
    filesRead.add(file);
    return at(branch, file);
  });
  const proposed = memoize(async (file) => {
    const local = await workspaceFiles(run.workspace)(insideRepository(file));
    const isCheckedOut = !checkoutMayDiffer(run) && (local !== void 0 || statOf(join(run.workspace, ".git")) !== void 0);
    return isCheckedOut ? local : at(run.subject.commit ?? branch, file).catch(() => onBase(file));
  });
  const isNew = await onBase(path) === void 0 && await proposed(path) !== void 0;
  const config = isNew ? NO_CONFIG : await readConfig(path, { local: onBase, remote }).catch((error2) => {
    if (!(error2 instanceof InputError)) throw error2;
    throw new InputError(
      `${error2.message} This is the config of the base branch, ${branch}. Merge a fix there, or set "config-from: workspace".`
    );
  });
  return { config, notes: await notesOnProposal([...filesRead], { onBase, proposed, remote }, config) };
}
function insideRepository(file) {
  if (!file.startsWith("../")) return file;
  throw new InputError(`${file} lies outside the repository. Move it inside, or set "config-from: workspace".`);
}

// src/action/build-report.ts
async function buildReport(inputs, run) {
  const root = run.workspace;
  const saved = await readSavedReports(inputs.reports, {
    root,
    setting: "reports",
    mayBeEmpty: inputs.expectedPlans.length > 0
  });
  refuseUnmasked(saved, inputs.mask);
  const commit = plannedCommit(saved, run);
  const own = inputs.plans.length > 0 ? await analyzePlans(inputs, run, commit) : reportOf([], { commit });
  const report = mergeReports([own, ...saved], inputs.expectedPlans);
  if (inputs.reviewedReports.length === 0) return report;
  return checkAgainstReviewed(
    report,
    await readSavedReports(inputs.reviewedReports, { root, setting: "reviewed-reports" })
  );
}
function refuseUnmasked(saved, mask) {
  const search = searchFor(mask.map((value) => JSON.stringify(value).slice(1, -1)));
  if (saved.some((report) => search(JSON.stringify(report)).length > 0))
    throw new InputError("mask: a saved report holds one of these values. Set mask on the step that saved it too.");
}
function plannedCommit(saved, { subject }) {
  return (subject.commitIsGuessed ? saved.find(({ commit }) => commit)?.commit : void 0) ?? subject.commit;
}
async function analyzePlans(inputs, run, commit) {
  const root = run.workspace;
  const found = await findPlanFiles(inputs.plans, root, "plan-json");
  if (inputs.planName && found.length > 1) {
    throw new InputError(
      `plan-name names one plan, but plan-json matches ${found.length} files. Leave it out, and each goes by its folder.`
    );
  }
  const plans = found.map((plan) => ({ ...plan, name: inputs.planName ?? plan.name }));
  const baselines = await findPlanFiles(inputs.baselines, root, "baseline-json", plans);
  const { config, notes } = await loadActionConfig(inputs, run);
  const readsSource = inputs.sourceDirectory !== void 0 || !checkoutMayDiffer(run);
  const report = await analyzeFiles(readPlanFiles(plans), {
    config,
    commit,
    strict: inputs.strict,
    mask: inputs.mask,
    fingerprintKey: inputs.fingerprintKey,
    baseline: readPlanFiles(baselines),
    source: readsSource ? sourceFinder(plans, root, inputs.sourceDirectory) : void 0,
    onProgress: (count) => info(`Read ${count} plans.`)
  });
  return { ...report, notes: [...notes, ...report.notes ?? []] };
}

// src/action/inputs.ts
var text = (name) => getInput(name) || void 0;
var lines = (name) => nonEmptyLines(getInput(name));
var flag = (name) => choice(name, ["false", "true"]) === "true";
function choice(name, choices) {
  return parseChoice(text(name) ?? choices[0], choices, name);
}
function matching(name, pattern, wanted) {
  const value = text(name);
  if (value !== void 0 && !pattern.test(value)) throw new InputError(`${name}: the value is not ${wanted}.`);
  return value;
}
function readPublishInputs() {
  let mistake;
  function unlessWrong(read) {
    try {
      return read();
    } catch (error2) {
      mistake ??= error2;
      return void 0;
    }
  }
  const number = unlessWrong(() => matching("pr-number", /^[1-9]\d{0,9}$/, "a pull request's number, such as 42"));
  const commit = unlessWrong(() => matching("commit", /^([\da-f]{40}|[\da-f]{64})$/i, "a commit's full SHA"));
  const inputs = {
    token: getInput("github-token"),
    title: text("title") ?? DEFAULT_TITLE,
    comment: unlessWrong(() => choice("comment", ["always", "on-changes", "never"])) ?? "always",
    commentMethod: unlessWrong(() => choice("comment-method", ["update", "recreate"])) ?? "update",
    labels: unlessWrong(() => flag("labels")) ?? false,
    commitStatus: unlessWrong(() => flag("commit-status")) ?? false,
    pullRequest: number === void 0 ? void 0 : Number(number),
    commit: commit?.toLowerCase()
  };
  return { inputs, mistake };
}
function readAnalysisInputs() {
  const inputs = {
    plans: lines("plan-json"),
    planName: text("plan-name"),
    expectedPlans: nonEmptyLines(getInput("expect-plans").replaceAll(",", "\n")),
    reports: lines("reports"),
    gates: parseGates(getInput("fail-on"), "fail-on"),
    reviewedReports: lines("reviewed-reports"),
    sourceDirectory: text("source-directory"),
    strict: flag("strict"),
    config: text("config")?.replace(/^\.\//, "") ?? DEFAULT_CONFIG,
    configFrom: choice("config-from", ["base", "workspace"]),
    baselines: lines("baseline-json"),
    fingerprintKey: text("fingerprint-key"),
    mask: lines("mask")
  };
  if (inputs.plans.length === 0) checkReportsAlone(inputs);
  return inputs;
}
function checkReportsAlone(inputs) {
  if (inputs.reports.length === 0) {
    throw new InputError(
      'Set plan-json to the output of "terraform show -json tfplan", or reports to saved report-json files.'
    );
  }
  const isSet = {
    "plan-name": inputs.planName,
    "source-directory": inputs.sourceDirectory,
    strict: inputs.strict,
    config: inputs.config !== DEFAULT_CONFIG,
    "config-from": inputs.configFrom !== "base",
    "baseline-json": inputs.baselines.length > 0,
    "fingerprint-key": inputs.fingerprintKey,
    mask: inputs.mask.length > 0
  };
  const misplaced = Object.entries(isSet).flatMap(([name, value]) => value ? [name] : []);
  if (misplaced.length > 0) {
    throw new InputError(
      `${misplaced.join(", ")}: this shapes the analysis, and does nothing with reports alone. Set it on the steps that read plan-json.`
    );
  }
}

// src/github/marker.ts
function markerFor(title) {
  return `<!-- plansift:${sha256(title).slice(0, 16)} -->`;
}
function headerFor(title, { commit = "unknown", run, attempt: attempt2 }) {
  return `${markerFor(title)}
<!-- run ${run} attempt ${attempt2} commit ${commit} -->
`;
}
function hasMarker(body, title) {
  return body.split(/\r?\n/, 1)[0] === markerFor(title);
}
function stampOf(body) {
  const [, run, attempt2, commit] = /^.*\r?\n<!-- run (\d+) attempt (\d+) commit (\w+) -->/.exec(body) ?? [];
  return run === void 0 ? void 0 : { commit, run: Number(run), attempt: Number(attempt2) };
}
function isLater(a, b) {
  return a.run === b.run ? a.attempt > b.attempt : a.run > b.run;
}

// src/github/comment.ts
var MAX_LENGTH = 65536;
var MAX_BYTES = 262144;
var MIN_LENGTH = 1e3;
var MAX_ROUNDS = 20;
var MAX_CREATES = 3;
async function publishComment(thread, publication) {
  const { title, stamp, method, onlyIfPresent } = publication;
  const header = headerFor(title, stamp);
  const bodyWithin = (maxLength, mayFit) => header + publication.render(({ length }) => header.length + length <= maxLength, mayFit);
  let body = bodyWithin(MAX_LENGTH, (markdown) => Buffer.byteLength(header + markdown) <= MAX_BYTES);
  let earlier;
  let created;
  let [creates, failures] = [0, 0];
  const gone = /* @__PURE__ */ new Set();
  const isFresh = ({ id }) => !earlier?.has(id);
  for (let round = 0; round < MAX_ROUNDS; round++) {
    const listed = await thread.ownComments(title);
    if (created && !listed.some(({ id }) => id === created?.id)) listed.push({ ...created, body: "" });
    const own = listed.filter(({ id }) => !gone.has(id));
    earlier ??= new Set(own.map(({ id }) => id));
    if (own.length === 0 && onlyIfPresent)
      return { skipped: { reason: "there is nothing to review", isSuperseded: false } };
    const reason = reasonToSkip(own, stamp, await thread.head(stamp.commit));
    if (reason) {
      for (const comment of own.slice(1))
        if (isFresh(comment) && comment.body.startsWith(header)) await thread.remove(comment);
      return { skipped: { reason, isSuperseded: true } };
    }
    const keeper = method === "update" ? own[0] : own.find(isFresh);
    try {
      if (!keeper) {
        if (creates === MAX_CREATES) break;
        created = await thread.create(body);
        creates++;
        continue;
      }
      if (keeper.body !== body) await thread.update(keeper, body);
    } catch (error2) {
      if (!(error2 instanceof GitHubError)) throw error2;
      if (isTooLong(error2) && body.length > MIN_LENGTH)
        body = bodyWithin(body.length > MAX_LENGTH ? MAX_LENGTH : body.length * 0.6);
      else if (keeper && hasStatus(error2, 404)) gone.add(keeper.id);
      else await thread.waitOut(error2, failures++);
      continue;
    }
    const isVisible = !keeper.minimized || await thread.unhide(keeper);
    const surplus = own.filter((comment) => comment !== keeper || !isVisible);
    if (surplus.length === 0) return { url: keeper.html_url };
    for (const comment of surplus) {
      await thread.remove(comment);
      gone.add(comment.id);
    }
  }
  throw new GitHubError(0, "the comment kept changing while it was written");
}
var isTooLong = (error2) => hasStatus(error2, 422) && /too long/i.test(error2.message);
function reasonToSkip(own, stamp, head) {
  if (head && stamp.commit && !head.startsWith(stamp.commit))
    return `the pull request has moved on to commit ${head.slice(0, 7)}`;
  const later = own.flatMap(({ body }) => stampOf(body) ?? []).filter((other) => isLater(other, stamp));
  const isSuperseded = later.some(
    ({ commit, run }) => head === void 0 || commit === stamp.commit && (stamp.attempt === 1 || run === stamp.run)
  );
  return isSuperseded ? "a later run has already reported" : void 0;
}

// src/github/labels.ts
var LABEL_KINDS = ["changes", "destroy", "drift", "no-changes", "error"];
var MAX_LABEL_LENGTH = 50;
function labelName(kind, qualifier = "") {
  const characters = [...`plansift:${kind} ${qualifier}`.trim()];
  if (characters.length <= MAX_LABEL_LENGTH) return characters.join("");
  return `${characters.slice(0, MAX_LABEL_LENGTH - 7).join("")}~${sha256(qualifier).slice(0, 6)}`;
}
async function syncLabels(github, repository, number, kinds, qualifier) {
  const nameOf = (kind) => labelName(kind, qualifier);
  const issue2 = { ...repository, issue_number: number };
  const labels = await listAll(
    github,
    "GET /repos/{owner}/{repo}/issues/{issue_number}/labels",
    issue2
  );
  const isPresent = (name) => labels.some((label) => label.name === name);
  for (const name of LABEL_KINDS.filter((kind) => !kinds.includes(kind)).map(nameOf).filter(isPresent)) {
    await unlessMissing(
      github.send("DELETE /repos/{owner}/{repo}/issues/{issue_number}/labels/{name}", { ...issue2, name })
    );
  }
  const added = kinds.map(nameOf).filter((name) => !isPresent(name));
  if (added.length > 0)
    await github.send("POST /repos/{owner}/{repo}/issues/{issue_number}/labels", { ...issue2, labels: added });
}

// src/github/status.ts
var MAX_DESCRIPTION_LENGTH = 140;
async function setStatus(github, repository, sha, status) {
  const description = status.description.slice(0, MAX_DESCRIPTION_LENGTH);
  await github.send("POST /repos/{owner}/{repo}/statuses/{sha}", { ...repository, sha, ...status, description });
}

// src/github/thread.ts
function threadOf(github, repository, number, graphqlUrl) {
  const issue2 = { ...repository, issue_number: number };
  let login;
  return {
    async ownComments(title) {
      login ??= loginOf(github, graphqlUrl);
      const author = await login;
      const comments = await listAll(
        github,
        "GET /repos/{owner}/{repo}/issues/{issue_number}/comments",
        issue2
      );
      return comments.filter(({ user, body }) => user?.login === author && hasMarker(body ?? "", title)).sort((a, b) => a.id - b.id);
    },
    head: (planned) => fetchPullRequest(github, repository, number).then(
      ({ head, merged, merge_commit_sha: merge }) => merged && merge === planned ? planned : head.sha,
      () => void 0
    ),
    async create(body) {
      const { data } = await github.sendOnce("POST /repos/{owner}/{repo}/issues/{issue_number}/comments", {
        ...issue2,
        body
      });
      if (!hasField("id")(data)) return void 0;
      const { user } = data;
      if (user) login = Promise.resolve(user.login);
      return data;
    },
    async update({ id }, body) {
      await github.sendOnce("PATCH /repos/{owner}/{repo}/issues/comments/{comment_id}", {
        ...repository,
        comment_id: id,
        body
      });
    },
    async remove({ id }) {
      await unlessMissing(
        github.send("DELETE /repos/{owner}/{repo}/issues/comments/{comment_id}", { ...repository, comment_id: id })
      );
    },
    async unhide({ node_id: id }) {
      const query = "mutation($id: ID!) { unminimizeComment(input: { subjectId: $id }) { clientMutationId } }";
      return github.send(`POST ${graphqlUrl}`, { query, variables: { id } }).then(
        ({ data }) => !hasField("errors")(data),
        () => false
      );
    },
    waitOut: github.waitOut
  };
}
async function loginOf(github, graphqlUrl) {
  const ask = async (route, parameters) => {
    try {
      return (await github.send(route, parameters)).data;
    } catch (error2) {
      if (error2 instanceof GitHubError) return void 0;
      throw error2;
    }
  };
  const viewer = await ask(`POST ${graphqlUrl}`, {
    query: "{ viewer { login } }"
  });
  return viewer?.data?.viewer?.login ?? (await ask("GET /user"))?.login ?? "github-actions[bot]";
}

// src/action/publish.ts
async function publish(result, inputs, run) {
  const { github, repository, subject } = run;
  if (!repository) return;
  const commit = result.report?.commit ?? subject.commit;
  const qualifier = inputs.title === DEFAULT_TITLE ? void 0 : inputs.title;
  const number = subject.pullRequest;
  if (number === void 0) {
    if (run.lookupFailure && (inputs.comment !== "never" || inputs.labels))
      warn("find the pull request", "pull-requests: read", run.lookupFailure);
    else if (inputs.comment !== "never")
      info("This run has no pull request to comment on. The job summary holds the report.");
  } else {
    const thread = threadOf(github, repository, number, run.graphqlUrl);
    let isSuperseded = false;
    await attempt(inputs.comment !== "never", "post the comment", "pull-requests: write", async () => {
      const { url, skipped } = await publishComment(thread, {
        title: inputs.title,
        stamp: { commit, run: run.run, attempt: run.attempt },
        method: inputs.commentMethod,
        onlyIfPresent: inputs.comment === "on-changes" && !result.needsReview,
        render: result.render
      });
      if (url) setOutput("comment-url", url);
      if (skipped) info(`No comment was written: ${skipped.reason}.`);
      isSuperseded = skipped?.isSuperseded ?? false;
    });
    await attempt(inputs.labels && !isSuperseded, "set the labels", "pull-requests: write", async () => {
      if ((await thread.head(commit) ?? commit) === commit)
        await syncLabels(github, repository, number, result.labels, qualifier);
    });
  }
  await attempt(inputs.commitStatus, "set the commit status", "statuses: write", async () => {
    if (!commit) throw run.lookupFailure ?? new GitHubError(0, "the commit is not known; set the commit input");
    const context2 = qualifier ? `plansift / ${qualifier}` : "plansift";
    await setStatus(github, repository, commit, {
      state: result.state,
      context: context2,
      description: result.headline,
      target_url: run.runUrl
    });
  });
}
async function attempt(isWanted, task, permission, work) {
  try {
    if (isWanted) await work();
  } catch (error2) {
    warn(task, permission, error2 instanceof GitHubError ? error2 : new GitHubError(0, "the reply was not understood"));
  }
}
function remedyFor({ status, isDenied, retryAfterMs }, permission) {
  if (status === 401) return "Check that github-token is set, and has not expired.";
  if (status === 404) return `Check that the pull request exists, and that the job has the permission "${permission}".`;
  if (isDenied)
    return `Give the job the permission "${permission}". A pull request from a fork gets a read-only token: publish its report from a workflow_run workflow.`;
  return `${retryAfterMs === void 0 ? "" : "The rate limit lasts longer than plansift waits. "}Run the job again later.`;
}
function warn(task, permission, error2) {
  const remedy = remedyFor(error2, permission);
  const status = error2.status ? `${error2.status}: ` : "";
  warning(
    printable(
      `Could not ${task} (${status}${error2.message}). ${remedy} The summary, the outputs and the gate are not affected.`
    )
  );
}

// src/action/record.ts
var import_node_fs = __toESM(require_node_fs(), 1);
import { tmpdir } from "node:os";
import { join as join2 } from "node:path";
var MAX_SUMMARY_BYTES = 1e6;
async function record({ report, outputs, render }) {
  const fitted = render((markdown) => Buffer.byteLength(markdown) <= MAX_SUMMARY_BYTES);
  const paths = report && saveReport(
    `${printableJson(report)}
`,
    render(() => true)
  );
  for (const [name, value] of Object.entries({ ...outputs, ...paths })) setOutput(name, String(value));
  if (!process.env.GITHUB_STEP_SUMMARY) return;
  try {
    await summary.addRaw(fitted).write();
  } catch {
    warning("The job summary could not be written. The report-markdown file holds the same.");
  }
}
function saveReport(json, markdown) {
  const temporary = process.env.RUNNER_TEMP || tmpdir();
  try {
    const folder = (0, import_node_fs.mkdtempSync)(join2(temporary, "plansift-"));
    const stem = join2(folder, `report-${folder.slice(-6)}`);
    (0, import_node_fs.writeFileSync)(`${stem}.json`, json);
    (0, import_node_fs.writeFileSync)(`${stem}.md`, markdown);
    return { "report-json": `${stem}.json`, "report-markdown": `${stem}.md` };
  } catch (error2) {
    throw new InputError(
      `The report cannot be saved in ${temporary} (${error2.code}). Check the runner's disk.`
    );
  }
}

// src/action/result.ts
function resultOfReport(report, gates, frame) {
  const { errors, blocks } = decide(report, gates);
  const { add, change, replace, destroy, drift, noise } = tallyOf(report.plans);
  const changes = report.plans.some(hasChanges) || Boolean(report.missing?.length);
  const kinds = {
    changes,
    destroy: destroy + replace > 0,
    drift: drift > 0,
    "no-changes": !changes,
    error: errors.length > 0
  };
  const problems = [...errors, ...blocks];
  return {
    report,
    state: errors.length > 0 ? "error" : blocks.length > 0 ? "failure" : "success",
    headline: headlineOf(outlineOf(report)).text,
    problems,
    needsReview: problems.length > 0 || report.plans.some(needsReview) || Boolean(report.notes?.length),
    outputs: {
      "has-changes": changes,
      "has-destroys": kinds.destroy,
      "has-drift": kinds.drift,
      blocked: problems.length > 0,
      "to-add": add,
      "to-change": change,
      "to-replace": replace,
      "to-destroy": destroy,
      noise,
      fingerprint: report.fingerprint
    },
    labels: Object.keys(kinds).filter((kind) => kinds[kind]),
    render: (fits, mayFit) => renderFitted(report, frame, fits, mayFit)
  };
}
function resultOfFailure(problem, { title = "", runUrl }) {
  const markdown = printMarkdown([
    { kind: "title", text: ["\u274C ", title, ": the run failed, and there is no report"] },
    {
      kind: "alert",
      level: "WARNING",
      items: [[problem.slice(0, 2e3)], ["Nothing is known of this commit. An earlier report no longer holds."]]
    },
    ...runUrl ? [{ kind: "footer", text: [{ link: "log", url: runUrl }] }] : []
  ]);
  return {
    state: "error",
    headline: "the run failed, and there is no report",
    problems: [problem],
    needsReview: true,
    outputs: { blocked: true },
    labels: ["error"],
    render: () => markdown
  };
}

// src/action.ts
async function main() {
  const { inputs, mistake } = readPublishInputs();
  const run = await readRunContext(inputs);
  const frame = { title: inputs.title, runUrl: run.runUrl };
  let result;
  try {
    if (mistake) throw mistake;
    const analysis = readAnalysisInputs();
    result = resultOfReport(await buildReport(analysis, run), analysis.gates, frame);
    await record(result);
  } catch (error2) {
    result = resultOfFailure(describeFailure(error2), frame);
    await record(result);
  }
  info(`plansift: ${result.headline}.`);
  for (const problem of result.problems) setFailed(printable(problem));
  await publish(result, inputs, run);
}
try {
  await main();
} catch (error2) {
  setFailed(printable(describeFailure(error2)));
}
