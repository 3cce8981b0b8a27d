import { createRequire as requireFrom } from 'node:module';
const require = requireFrom(import.meta.url);
import {
  MAY_BE_TEXT,
  WITHOUT_RETRY,
  connect
} from "./chunks/chunk-TX3ZKRLZ.mjs";
import {
  ROUTES,
  fetchBlobId,
  fetchFile,
  fetchPack
} from "./chunks/chunk-NUL2G2FI.mjs";
import {
  GitHubError,
  hasStatus,
  unlessMissing
} from "./chunks/chunk-M7HTZINF.mjs";
import "./chunks/chunk-WQ4EQWN3.mjs";
import {
  CONFIG_UNREAD,
  asksAboutRisks,
  checkAgainstReviewed,
  checkGates,
  gateFrame,
  hasDataLoss,
  hasRisks,
  parseGates,
  problemsOf,
  resultOf,
  signOffCommand,
  withSignOff
} from "./chunks/chunk-TYIFZREZ.mjs";
import {
  ACTION_INPUTS,
  DEFAULT_CONFIG,
  configPaths,
  findInputs,
  readConfig,
  readSavedReports,
  terraformVariables,
  workspaceFiles
} from "./chunks/chunk-ZLVTRV62.mjs";
import {
  findFiles,
  foldersAbove,
  shownFrom,
  withSlashes
} from "./chunks/chunk-57RHKI6W.mjs";
import "./chunks/chunk-QLLRX3MQ.mjs";
import {
  printMarkdown,
  rendererFor
} from "./chunks/chunk-WMJAMVQQ.mjs";
import {
  DEFAULT_TITLE,
  NO_CONFIG,
  analyzeFiles,
  code,
  hasChanges,
  headlineOf,
  listed,
  mergeReports,
  needsReview,
  nonEmptyLines,
  parseChoice,
  printable,
  printableJson,
  refuseUnmasked,
  reportOf,
  strong,
  tallyOf,
  withoutMasked
} from "./chunks/chunk-45CUSQD6.mjs";
import {
  digestOfItem,
  fileOf,
  itemsOf,
  namesOf
} from "./chunks/chunk-6ULXRB7N.mjs";
import "./chunks/chunk-LWXNC63O.mjs";
import {
  readText,
  readTextIfPresent
} from "./chunks/chunk-SKXZKFYE.mjs";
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
import {
  sha256
} from "./chunks/chunk-QB6CNAEM.mjs";
import "./chunks/chunk-VXB45G4P.mjs";
import {
  groupBy,
  memoize,
  unique
} from "./chunks/chunk-SFC6TM6Z.mjs";
import "./chunks/chunk-7PXMVRAJ.mjs";
import "./chunks/chunk-3GX3GH75.mjs";
import "./chunks/chunk-4I6SJ24W.mjs";
import "./chunks/chunk-CFPPLSDV.mjs";

// src/action/runner.ts
import { randomUUID } from "node:crypto";
import { appendFileSync } from "node:fs";
function inputOf(name) {
  return process.env[`INPUT_${name.toUpperCase()}`]?.trim() ?? "";
}
function setOutput(name, value) {
  const file = process.env.GITHUB_OUTPUT;
  const end = `end-${randomUUID()}`;
  if (file) appendFileSync(file, `${name}<<${end}
${value}
${end}
`);
  else command(`set-output name=${name}`, value);
}
function addToSummary(markdown) {
  const file = process.env.GITHUB_STEP_SUMMARY;
  if (file) appendFileSync(file, markdown);
}
function info(message) {
  process.stdout.write(`${message}
`);
}
function warning(message) {
  command("warning", message);
}
function fail(message) {
  process.exitCode = 1;
  command("error", message);
}
function command(name, text2) {
  info(`::${name}::${text2.replace(/[%\r\n]/g, encodeURIComponent)}`);
}

// src/action/read-input.ts
var text = (name) => inputOf(name) || void 0;
var lines = (name) => nonEmptyLines(inputOf(name));
var linesOrCommas = (name) => nonEmptyLines(inputOf(name).replaceAll(",", "\n"));
var flag = (name) => choice(name, ["false", "true"]) === "true";
function choice(name, choices) {
  return parseChoice(text(name) ?? choices[0], choices, name);
}
function matching(name, pattern, wanted) {
  const value = text(name);
  if (value !== void 0 && !pattern.test(value)) throw new InputError(`${name}: the value is not ${wanted}.`);
  return value;
}
function workflowFile(name) {
  const path = matching(name, /^(\.github\/workflows\/)?[^/\n]+\.ya?ml$/, "a workflow's file name, such as apply.yml");
  return path?.split("/").at(-1);
}
function logins(name) {
  const words = inputOf(name).split(/[\s,]+/).filter(Boolean);
  const wrong = words.find((word) => !/^@?[\w-]+(\[bot\])?$/.test(word));
  if (wrong !== void 0)
    throw new InputError(`${name}: ${JSON.stringify(wrong)} is not a login. Name each person; a team cannot be named.`);
  return words.map((word) => word.replace(/^@/, ""));
}

// src/action/analysis-inputs.ts
var DEFAULT_COMMAND = "terraform";
function readAnalysisInputs() {
  const inputs = {
    plans: lines("plan-json"),
    planFiles: lines("plan-file"),
    terraformCommand: text("terraform-command") ?? DEFAULT_COMMAND,
    planLogs: lines("plan-log"),
    planName: text("plan-name"),
    expectedPlans: linesOrCommas("expect-plans"),
    ifNoPlans: choice("if-no-plans", ["error", "report"]),
    reports: lines("reports"),
    gates: parseGates(text("fail-on") ?? "", "fail-on"),
    signOffBy: logins("sign-off-by"),
    reviewedReports: lines("reviewed-reports"),
    reviewedFrom: workflowFile("reviewed-from"),
    afterApply: flag("after-apply"),
    recurringReports: lines("recurring-reports"),
    recurringFrom: workflowFile("recurring-from"),
    sourceDirectory: text("source-directory"),
    strict: flag("strict"),
    config: text("config")?.replace(/^\.\//, "") ?? DEFAULT_CONFIG,
    configFrom: choice("config-from", ["base", "workspace"]),
    baselines: lines("baseline-json"),
    fingerprintKey: text("fingerprint-key"),
    mask: lines("mask")
  };
  if (inputs.plans.length + inputs.planFiles.length === 0) checkWithoutPlans(inputs);
  return inputs;
}
function checkWithoutPlans(inputs) {
  if (inputs.reports.length > 0) refuseMisplaced(inputs);
  else if (inputs.ifNoPlans === "error") {
    throw new InputError(
      'Set plan-json to the output of "terraform show -json tfplan", plan-file to a saved plan, or reports to saved report-json files.'
    );
  }
}
function refuseMisplaced(inputs) {
  const isSet = {
    "plan-name": inputs.planName,
    "plan-log": inputs.planLogs.length > 0,
    "terraform-command": inputs.terraformCommand !== DEFAULT_COMMAND,
    "source-directory": inputs.sourceDirectory,
    strict: inputs.strict,
    config: inputs.config !== DEFAULT_CONFIG,
    "config-from": inputs.configFrom !== "base",
    "baseline-json": inputs.baselines.length > 0,
    "recurring-reports": inputs.recurringReports.length > 0,
    "recurring-from": inputs.recurringFrom,
    "fingerprint-key": inputs.fingerprintKey,
    mask: inputs.mask.length > 0
  };
  const misplaced = Object.entries(isSet).flatMap(([name, value]) => value ? [name] : []);
  if (misplaced.length > 0) {
    throw new InputError(
      `${misplaced.join(", ")}: this shapes the analysis, and does nothing with reports alone. Set it on the steps that read the plans.`
    );
  }
}

// src/github/event.ts
var QUEUE_BRANCH = /^gh-readonly-queue\/(.+)\/pr-\d+-[\da-f]+$/;
function subjectOf({ payload, sha, name }, number) {
  const { pull_request: pull, merge_group: group, workflow_run: run, issue } = payload;
  if (group) return { commit: group.head_sha, baseBranch: group.base_ref.replace(/^refs\/heads\//, "") };
  if (pull && (number ?? pull.number) === pull.number)
    return { pullRequest: pull.number, commit: pull.head?.sha, baseBranch: pull.base?.ref, isAfterMerge: pull.merged };
  const pullRequest = number ?? (issue?.pull_request ? issue.number : void 0);
  if (run?.event === "merge_group" && pullRequest === void 0)
    return { commit: run.head_sha, baseBranch: QUEUE_BRANCH.exec(run.head_branch ?? "")?.[1] };
  if (run) return { pullRequest, commit: run.head_sha };
  const shaWasPlanned = pullRequest === void 0 || name === "push";
  return shaWasPlanned ? { pullRequest, commit: sha } : { pullRequest, commitIsGuessed: true };
}
function queuedPullRequest({ payload }) {
  const number = /\/pr-(\d+)-[\da-f]+$/.exec(payload.merge_group?.head_ref ?? "")?.[1];
  return number === void 0 ? void 0 : Number(number);
}
function isOnBranch({ ref }, branch) {
  return ref === `refs/heads/${branch}`;
}
function followsPullRequestRun({ payload }) {
  const started = payload.workflow_run?.event ?? "";
  return started.startsWith("pull_request") || started === "merge_group";
}
function runsForBranch(event, branch) {
  const run = event.payload.workflow_run;
  return run && !followsPullRequestRun(event) ? run.head_branch === branch : isOnBranch(event, branch);
}
function isPushToDefaultBranch(event) {
  return event.name === "push" && isOnBranch(event, event.payload.repository?.default_branch);
}
function runsOnTestMerge({ name }) {
  return ["pull_request", "pull_request_review", "pull_request_review_comment"].includes(name);
}
function checkoutMayDiffer({ name }) {
  return ["workflow_run", "issue_comment", "pull_request_target"].includes(name);
}

// src/action/config.ts
import { isAbsolute, posix, relative } from "node:path";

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
  } catch (error) {
    return error instanceof InputError ? [`After the merge the config would be refused: ${error.message}`] : [];
  }
}

// src/action/remedy.ts
function explainFailure({ what, needs }, thrown) {
  const error = thrown instanceof GitHubError ? thrown : new GitHubError(0, "the reply was not understood");
  const status = error.status ? `${error.status}: ` : "";
  return `Could not ${what} (${status}${error.message}). ${remedyFor(error, needs)}`;
}
function remedyFor({ status, message, isDenied, retryAfterMs }, needs) {
  const permissions = `the permission${needs.length > 1 ? "s" : ""} ${needs.map((name) => `"${name}"`).join(" and ")}`;
  if (retryAfterMs !== void 0) return "The rate limit lasts longer than plansift waits. Run the job again later.";
  if (status === 401) return "Check that github-token is set, and has not expired.";
  if (status === 403 && /\blocked\b/i.test(message)) return "The conversation is locked. Unlock it.";
  if (status === 404) return `Check that it exists, and that the job has ${permissions}.`;
  if (status === 410) return "Check that issues are switched on in the repository's settings.";
  if (status === 422) return "GitHub will refuse this every time. Check that title and plan-name are plain names.";
  if (!isDenied) return "Run the job again later.";
  const forForks = needs.some((name) => name.endsWith("write")) ? " A pull request from a fork gets a read-only token: publish its report from a workflow_run workflow." : "";
  return `Give the job ${permissions}.${forForks}`;
}
async function orWarn(task, consequence, work) {
  try {
    return await work();
  } catch (error) {
    warning(printable(`${explainFailure(task, error)} ${consequence}`));
    return void 0;
  }
}

// src/github/pull-request.ts
async function fetchPullRequest(github, repository, number) {
  return (await github.request(ROUTES.getPull, { ...repository, pull_number: number })).data;
}
async function lookUpSubject(github, repository, event, known) {
  if (known.baseBranch !== void 0) return known;
  const pull = known.pullRequest === void 0 ? await findOpen(github, repository, event, known.commit) : await fetchPullRequest(github, repository, known.pullRequest);
  if (!pull && followsPullRequestRun(event)) return { ...known, baseBranch: event.payload.repository?.default_branch };
  if (!pull) return known;
  return {
    ...known,
    pullRequest: pull.number,
    commit: known.commit ?? pull.head.sha,
    baseBranch: pull.base.ref,
    isAfterMerge: pull.merged && runsForBranch(event, pull.base.ref) && !followsPullRequestRun(event)
  };
}
async function findOpen(github, repository, event, commit) {
  if (!commit) return void 0;
  const candidates = event.name === "push" ? await pullRequestsWith(github, repository, commit) : await pullRequestsOfRun(github, repository, event, commit);
  const open = candidates.filter(({ head, state = "open" }) => head.sha === commit && state === "open");
  return open.find(({ base }) => base.ref === event.payload.repository?.default_branch) ?? open[0];
}
async function pullRequestsWith(github, repository, commit) {
  const pulls = await github.paginate(ROUTES.listPullsOfCommit, {
    ...repository,
    commit_sha: commit,
    per_page: 100
  });
  return pulls.filter(({ base }) => isSame(repository, base.repo.full_name));
}
async function pullRequestsOfRun(github, repository, { payload }, commit) {
  const run = payload.workflow_run;
  if (!run) return [];
  const listed2 = (run.pull_requests ?? []).filter((pull) => pull !== null).filter(({ head, base }) => head.sha === commit && base?.repo?.id === payload.repository?.id);
  const source = run.head_repository?.full_name;
  if (listed2.length > 0 || !source || !run.head_branch) return listed2;
  const [sourceOwner] = source.split("/");
  const pulls = await github.paginate(ROUTES.listPulls, {
    ...repository,
    head: `${sourceOwner}:${run.head_branch}`,
    state: "open",
    per_page: 100
  });
  return pulls.filter(({ head }) => head.repo?.full_name === source);
}
async function findMerged(github, repository, event, { pullRequest, commit }) {
  if (pullRequest !== void 0) return asMerged(await fetchPullRequest(github, repository, pullRequest), repository);
  const pulls = commit ? await pullRequestsWith(github, repository, commit) : [];
  const pull = pulls.find(({ merged_at, base }) => merged_at && runsForBranch(event, base.ref));
  return pull && asMerged(pull, repository);
}
function asMerged(pull, repository) {
  if (!pull.merged_at) return void 0;
  return {
    number: pull.number,
    head: pull.head.sha,
    branch: pull.head.ref,
    isFromFork: !isSame(repository, pull.head.repo?.full_name),
    mergedAt: pull.merged_at
  };
}
function isSame({ owner, repo }, fullName) {
  return fullName?.toLowerCase() === `${owner}/${repo}`.toLowerCase();
}

// src/action/run-context.ts
async function readRunContext(inputs) {
  const { env } = process;
  const run = Number(env.GITHUB_RUN_ID) || 0;
  const serverUrl = env.GITHUB_SERVER_URL ?? "https://github.com";
  const [owner, repo] = env.GITHUB_REPOSITORY?.split("/") ?? [];
  const repository = owner && repo ? { owner, repo } : void 0;
  const event = readEvent();
  const github = connect(inputs.token);
  const { subject: found, lookupFailure } = await findSubject(github, repository, event, inputs);
  const subject = withPlannedCommit(found, event, inputs.commit);
  let merged;
  return {
    github,
    repository,
    event,
    subject,
    lookupFailure,
    async mergedPullRequest() {
      merged ??= repository && findMerged(github, repository, event, subject);
      return merged;
    },
    workspace: env.GITHUB_WORKSPACE || process.cwd(),
    run,
    attempt: Number(env.GITHUB_RUN_ATTEMPT) || 1,
    runUrl: repository && run ? `${serverUrl}/${owner}/${repo}/actions/runs/${run}` : void 0
  };
}
function mayHaveBase({ subject, lookupFailure, event }) {
  return subject.baseBranch !== void 0 || lookupFailure !== void 0 && !isPushToDefaultBranch(event);
}
function readEvent() {
  const { GITHUB_EVENT_NAME: name = "", GITHUB_EVENT_PATH: path, GITHUB_SHA: sha, GITHUB_REF: ref } = process.env;
  const payload = JSON.parse(path && readTextIfPresent(path) || "{}");
  return { name, sha: sha || void 0, ref: ref || payload.ref, payload };
}
async function findSubject(github, repository, event, { pullRequest, stage }) {
  const known = subjectOf(event, pullRequest);
  if (!repository) return { subject: known };
  const isApplyOfPush = stage !== "review" && pullRequest === void 0 && event.name === "push";
  if (isApplyOfPush && isPushToDefaultBranch(event)) return { subject: known };
  try {
    if (isApplyOfPush && await findMerged(github, repository, event, known)) return { subject: known };
    return { subject: await lookUpSubject(github, repository, event, known) };
  } catch (error) {
    if (!(error instanceof GitHubError)) throw error;
    return { subject: known, lookupFailure: error };
  }
}
function withPlannedCommit(subject, event, commit) {
  const isTestMerge = runsOnTestMerge(event) && commit === event.sha && subject.commit !== void 0;
  return commit && !isTestMerge ? { ...subject, commit, commitIsGuessed: false } : subject;
}

// src/action/config.ts
var ONLY_BUILT_IN = "The checkout has no config either, so only the built-in rules apply.";
var FROM_CHECKOUT = 'Or put the config into the checkout, even an empty one, and use "config-from: workspace".';
async function loadActionConfig(inputs, run) {
  const { repository, subject, workspace, lookupFailure } = run;
  const path = isAbsolute(inputs.config) ? withSlashes(relative(workspace, inputs.config)) : posix.normalize(withSlashes(inputs.config));
  const usesBase = inputs.configFrom !== "workspace" && mayHaveBase(run) && repository !== void 0;
  try {
    if (!usesBase) return { config: await loadOwn(path, run), notes: [] };
    if (subject.baseBranch === void 0) throw lookupFailure;
    return await loadFromBase(path, subject.baseBranch, repository, run);
  } catch (error) {
    if (!(error instanceof GitHubError)) throw error;
    const needs = [error === lookupFailure ? "pull-requests: read" : "contents: read"];
    const what = usesBase ? `read ${path} from the base branch` : `look for ${path} in the repository`;
    const problem = explainFailure({ what, needs }, error);
    if (await hasConfig(path, workspaceFiles(workspace)))
      throw new InputError(`${problem} Or set "config-from: workspace".`);
    if (path !== DEFAULT_CONFIG) throw new InputError(`${problem} ${FROM_CHECKOUT}`);
    return withoutConfig(problem, error, inputs.gates);
  }
}
function withoutConfig(problem, { isDenied }, gates) {
  const isOutage = !isDenied;
  if (isOutage && gates.some(asksAboutRisks))
    throw new InputError(
      `${problem} ${FROM_CHECKOUT} The config may name risks and protected resources, which fail-on asks about.`
    );
  warning(printable(`${problem} ${ONLY_BUILT_IN}`));
  return { config: NO_CONFIG, notes: isOutage ? [CONFIG_UNREAD] : [] };
}
async function loadOwn(path, run) {
  const { repository, event } = run;
  const checkout = workspaceFiles(run.workspace);
  const mayBeCommitted = !isOutside(path) && !await hasConfig(path, checkout);
  const local = mayBeCommitted && repository && event.sha ? filesAt(event.sha, repository, run) : checkout;
  return readConfig(path, { local, remote: remotePacks(run) });
}
async function loadFromBase(path, branch, repository, run) {
  const remote = remotePacks(run);
  const filesRead = /* @__PURE__ */ new Set([path]);
  const baseFiles = filesAt(branch, repository, run);
  const onBase = (file) => {
    filesRead.add(file);
    return baseFiles(file);
  };
  const proposed = proposedFiles(repository, run, onBase);
  const isNew = !await hasConfig(path, onBase) && await hasConfig(path, proposed);
  const config = isNew ? NO_CONFIG : await readConfig(path, { local: onBase, remote }).catch((error) => {
    if (!(error instanceof InputError)) throw error;
    throw new InputError(
      `${error.message} This is the config of the base branch, ${branch}. Merge a fix there, or set "config-from: workspace".`
    );
  });
  return { config, notes: await notesOnProposal([...filesRead], { onBase, proposed, remote }, config) };
}
function proposedFiles(repository, run, onBase) {
  const { event, subject, workspace } = run;
  const commit = runsOnTestMerge(event) ? event.sha : subject.commit;
  const committed = commit ? filesAt(commit, repository, run) : onBase;
  return async (file) => {
    const checkedOut = checkoutMayDiffer(event) ? void 0 : await workspaceFiles(workspace)(insideRepository(file));
    return checkedOut ?? committed(file).catch(() => onBase(file));
  };
}
async function hasConfig(path, files) {
  for (const file of configPaths(path)) if (await files(file) !== void 0) return true;
  return false;
}
function filesAt(ref, repository, { github }) {
  return memoize(async (file) => fetchFile(github, { ...repository, path: insideRepository(file), ref }));
}
function remotePacks({ github }) {
  return (pack, name) => fetchPack(github, pack, name, "github-token");
}
var isOutside = (file) => file.startsWith("../");
function insideRepository(file) {
  if (!isOutside(file)) return file;
  throw new InputError(`${file} lies outside the repository. Move it inside, or set "config-from: workspace".`);
}

// src/github/artifacts.ts
var MAX_ARTIFACT_BYTES = 1e7;
var MAX_UNPACKED_BYTES = 2e8;
async function artifactsOf(github, repository, runId) {
  const artifacts = await github.paginate(ROUTES.listArtifacts, {
    ...repository,
    run_id: runId,
    per_page: 100
  });
  return artifacts.filter(({ expired, size_in_bytes }) => !expired && size_in_bytes <= MAX_ARTIFACT_BYTES).map(({ id, name, created_at }) => ({ id, name, savedAt: created_at ? Date.parse(created_at) : Infinity })).sort((a, b) => b.savedAt - a.savedAt);
}
async function reportsIn(github, repository, artifact) {
  const bytes = await download(github, repository, artifact);
  if (!bytes) return [];
  const { parseSavedReport } = await import("./chunks/saved-6G2KZDEP.mjs");
  return (await jsonFilesIn(bytes)).flatMap((file) => {
    try {
      return [parseSavedReport(new TextDecoder().decode(file), artifact.name)];
    } catch (error) {
      if (error instanceof InputError) return [];
      throw error;
    }
  });
}
async function download(github, repository, { id }) {
  try {
    const { data } = await github.request(ROUTES.downloadArtifact, {
      ...repository,
      artifact_id: id,
      archive_format: "zip",
      ...MAY_BE_TEXT
    });
    if (data instanceof ArrayBuffer) return new Uint8Array(data);
    return Buffer.from(typeof data === "string" ? data : JSON.stringify(data));
  } catch (error) {
    if (hasStatus(error, 404) || hasStatus(error, 410)) return void 0;
    throw error;
  }
}
async function jsonFilesIn(bytes) {
  const isZip = bytes[0] === 80 && bytes[1] === 75;
  if (!isZip) return [bytes];
  const { unzipSync } = await import("./chunks/esm-A4BLRYSJ.mjs");
  let room = MAX_UNPACKED_BYTES;
  const filter = ({ name, originalSize }) => {
    if (!name.endsWith(".json") || originalSize > room) return false;
    room -= originalSize;
    return true;
  };
  try {
    return Object.values(unzipSync(bytes, { filter }));
  } catch {
    throw new GitHubError(0, "an artifact is not a whole zip file");
  }
}

// src/github/runs.ts
var MAX_RUNS = 50;
var EVENTS_WITHOUT_PULL_REQUEST = ["push", "schedule", "workflow_dispatch"];
async function runsOnDefaultBranch(github, repository, workflow) {
  const branch = (await github.request(ROUTES.getRepository, { ...repository })).data.default_branch;
  const { data } = await github.request(ROUTES.listRuns, {
    ...repository,
    workflow_id: workflow,
    branch,
    per_page: 100
  });
  const runs = data.workflow_runs.filter((run) => EVENTS_WITHOUT_PULL_REQUEST.includes(run.event) && run.head_branch === branch).filter((run) => isSame(repository, run.head_repository?.full_name)).slice(0, MAX_RUNS).map(toRun);
  const tip = (await github.request(ROUTES.getRef, { ...repository, ref: `heads/${branch}` })).data.object.sha;
  async function isOnBranch2(commit) {
    if (commit === tip) return true;
    const basehead = `${tip}...${commit}`;
    const comparison = await unlessMissing(github.request(ROUTES.compareCommits, { ...repository, basehead }));
    return comparison?.data.status === "behind";
  }
  return { runs, isOnBranch: memoize(isOnBranch2) };
}
async function lastReviewRun(github, repository, workflow, pull) {
  const newestFirst = await github.paginate(ROUTES.listRuns, {
    ...repository,
    workflow_id: workflow,
    head_sha: pull.head,
    event: "pull_request",
    per_page: 100
  });
  const run = newestFirst.filter((run2) => run2.head_branch === pull.branch && isSame(repository, run2.head_repository?.full_name)).filter((run2) => Date.parse(run2.created_at) < Date.parse(pull.mergedAt)).find(({ conclusion }) => conclusion !== "skipped" && conclusion !== "cancelled");
  return run && toRun(run);
}
function toRun(run) {
  return { id: Number(run.id), commit: run.head_sha, conclusion: run.conclusion ?? void 0 };
}

// src/action/recurring-from.ts
var SHOWS_EVERYTHING = "Differences that come back after every apply are shown like any other.";
async function fetchRecurringReports(workflow, plans, run) {
  const { github, repository } = run;
  const task = { what: `fetch the reports of ${workflow}`, needs: ["actions: read", "contents: read"] };
  const search = await orWarn(
    task,
    SHOWS_EVERYTHING,
    async () => repository ? newestReports(github, repository, workflow, plans) : { found: [], lacking: plans }
  );
  if (search?.lacking.length) {
    const names = listed(
      search.lacking.map(({ name }) => JSON.stringify(name)),
      5
    );
    const problem = `The last ${MAX_RUNS} runs of ${workflow} on the default branch saved no after-apply report for a plan named ${names}.`;
    warning(printable(`recurring-from: ${problem} ${SHOWS_EVERYTHING}`));
  }
  return search?.found ?? [];
}
async function newestReports(github, repository, workflow, plans) {
  const { runs, isOnBranch: isOnBranch2 } = await runsOnDefaultBranch(github, repository, workflow);
  let search = { found: [], lacking: plans };
  const spent = /* @__PURE__ */ new Set();
  for (const run of runs) {
    const artifacts = (await artifactsOf(github, repository, run.id)).filter(({ name }) => !spent.has(name));
    if (artifacts.length === 0 || !await isOnBranch2(run.commit)) continue;
    for (const artifact of artifacts) {
      const reports = await reportsIn(github, repository, artifact);
      for (const report of reports) {
        if (await isOnBranch2(report.commit ?? run.commit)) search = withReport(search, report);
      }
      if (search.lacking.length === 0) return search;
      const isOfThisRun = reports.every(({ commit = run.commit }) => commit === run.commit);
      if (reports.length === 0 || isOfThisRun && isNamedAfterPlan(artifact.name, reports)) spent.add(artifact.name);
    }
  }
  return search;
}
function withReport({ found, lacking }, report) {
  const plans = report.plans.filter((plan) => plan.learned && lacking.some((wanted) => shareName(wanted, plan)));
  if (plans.length === 0) return { found, lacking };
  return {
    found: [...found, { ...report, plans }],
    lacking: lacking.filter((wanted) => !plans.some((plan) => shareName(wanted, plan)))
  };
}
function shareName(a, b) {
  return namesOf(a).includes(b.name) || namesOf(b).includes(a.name);
}
function isNamedAfterPlan(artifactName, reports) {
  const [plan, ...others] = reports.flatMap(({ plans }) => plans);
  if (!plan?.learned || others.length > 0) return false;
  return artifactName.endsWith(plan.name.split("/").at(-1) ?? "");
}

// src/action/recurring-reports.ts
import { isAbsolute as isAbsolute2 } from "node:path";

// src/files/links.ts
import { existsSync, lstatSync, readlinkSync, realpathSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
var realPathOf = (path) => realpathSync.native(path);
function originsOf(path) {
  const entries = [realPathOf(path), ...linksAlong(path, /* @__PURE__ */ new Set())];
  const repositories = entries.flatMap(foldersAbove).filter((folder) => existsSync(join(folder, ".git")));
  return unique([...entries, ...repositories]);
}
function linksAlong(path, found) {
  for (const step of [path, ...foldersAbove(path)]) {
    if (!lstatSync(step, { throwIfNoEntry: false })?.isSymbolicLink()) continue;
    const link = join(realPathOf(dirname(step)), basename(step));
    if (found.has(link)) continue;
    found.add(link);
    linksAlong(resolve(dirname(link), readlinkSync(link)), found);
  }
  return found;
}

// src/action/recurring-reports.ts
var NOT_USED = "It is not used, so the differences that it records are shown like any other.";
async function readRecurringReports(inputs, run) {
  if (inputs.recurringReports.length === 0) return [];
  const search = { root: run.workspace, setting: "recurring-reports", inFolder: "**/*.json", mayBeEmpty: true };
  const files = await findFiles(inputs.recurringReports, search);
  if (files.length === 0) warning(`recurring-reports matches no file. ${SHOWS_EVERYTHING}`);
  const { parseSavedReport } = await import("./chunks/saved-6G2KZDEP.mjs");
  const trustsCheckout = inputs.configFrom === "workspace" || !mayHaveBase(run);
  const isTrusted = memoize((origin) => isTrustedOrigin(origin, run));
  const reports = [];
  for (const { path } of files) {
    const origins = trustsCheckout ? [] : originsInWorkspace(path, run);
    const file = shownFrom(run.workspace, path);
    if ((await Promise.all(origins.map(isTrusted))).every(Boolean))
      reports.push(parseSavedReport(readText(path, file), file));
  }
  return reports;
}
function originsInWorkspace(path, { workspace }) {
  const root = realPathOf(workspace);
  const isInside = (origin) => origin !== "" && origin.split("/")[0] !== ".." && !isAbsolute2(origin);
  return originsOf(path).map((origin) => shownFrom(root, origin)).filter(isInside);
}
async function isTrustedOrigin(file, run) {
  const task = { what: `check where ${file} comes from`, needs: ["contents: read", "pull-requests: read"] };
  const isProposed = await orWarn(task, NOT_USED, () => comesFromPullRequest(file, run));
  if (isProposed) warning(printable(`recurring-reports: this pull request adds or changes ${file}. ${NOT_USED}`));
  return isProposed === false;
}
async function comesFromPullRequest(path, run) {
  const { github, repository, event, subject, lookupFailure } = run;
  if (!repository) return false;
  const commit = runsOnTestMerge(event) ? event.sha : subject.commit;
  if (commit === void 0 || subject.baseBranch === void 0) throw lookupFailure;
  const proposed = await fetchBlobId(github, { ...repository, path, ref: commit });
  if (proposed === void 0) return false;
  return proposed !== await fetchBlobId(github, { ...repository, path, ref: subject.baseBranch });
}

// src/action/analyze-plans.ts
async function analyzePlans(inputs, run, commit) {
  const found = await findInputs(searchOf(inputs, run));
  if (found.count === 0) return reportOf([], { commit });
  const { config, notes } = await loadActionConfig(inputs, run);
  const recurring = [
    ...await readRecurringReports(inputs, run),
    ...inputs.recurringFrom ? await fetchRecurringReports(inputs.recurringFrom, found.labels, run) : []
  ];
  return analyzeFiles(found.plans, {
    config,
    notes: [...notes, ...found.notes],
    commit,
    strict: inputs.strict,
    mask: inputs.mask,
    variables: terraformVariables(process.env),
    fingerprintKey: inputs.fingerprintKey,
    afterApply: inputs.afterApply,
    recurring,
    baseline: found.baseline,
    source: found.source,
    onProgress: (count) => info(`Read ${count} plans.`)
  });
}
function searchOf(inputs, { workspace, event }) {
  return {
    root: workspace,
    env: process.env,
    settings: ACTION_INPUTS,
    plans: inputs.plans,
    savedPlans: inputs.planFiles,
    logs: inputs.planLogs,
    baselines: inputs.baselines,
    planName: inputs.planName,
    sourceDirectory: inputs.sourceDirectory,
    doubtsCheckout: checkoutMayDiffer(event),
    terraformCommand: inputs.terraformCommand,
    mayBeEmpty: inputs.ifNoPlans === "report"
  };
}

// src/action/reviewed-from.ts
var WAY_ON = "Open a new pull request (an empty commit will do), review its plan, and merge it.";
var refuse = (problem) => new InputError(`reviewed-from: ${problem}`);
async function fetchReviewedReports(workflow, run) {
  try {
    const pull = await run.mergedPullRequest();
    if (!pull || !run.repository)
      throw refuse(`no merged pull request brought this commit, so it has no review. ${WAY_ON}`);
    if (pull.isFromFork)
      throw refuse(`pull request ${pull.number} came from a fork, which can forge its report. ${WAY_ON}`);
    return await reportsOfReview(run.github, run.repository, workflow, pull);
  } catch (error) {
    if (!(error instanceof GitHubError)) throw error;
    const task = { what: `fetch the reports of ${workflow}`, needs: ["actions: read", "pull-requests: read"] };
    throw refuse(explainFailure(task, error));
  }
}
async function reportsOfReview(github, repository, workflow, pull) {
  const review = await lastReviewRun(github, repository, workflow, pull);
  const place = `${workflow} on the last commit of pull request ${pull.number}`;
  if (!review) throw refuse(`there was no run of ${place}. ${WAY_ON}`);
  if (review.conclusion !== "success") throw refuse(`the run of ${place} has not passed. ${WAY_ON}`);
  const reports = [];
  for (const artifact of await artifactsOf(github, repository, review.id)) {
    const found = await reportsIn(github, repository, artifact);
    if (found.length > 0 && artifact.savedAt > Date.parse(pull.mergedAt))
      throw refuse(`the run of ${place} saved its report after the merge. ${WAY_ON}`);
    reports.push(...found);
  }
  if (reports.length === 0)
    throw refuse(
      `the run of ${place} has no report, or it has expired. That workflow must upload report-json as an artifact.`
    );
  if (reports.some(({ commit }) => commit !== pull.head))
    throw refuse(`the run of ${place} saved the report of another commit. ${WAY_ON}`);
  return reports;
}

// src/action/build-report.ts
async function buildReport(inputs, run) {
  const mayBeEmpty = inputs.expectedPlans.length > 0 || inputs.ifNoPlans === "report";
  const saved = await readSavedReports(inputs.reports, { root: run.workspace, setting: "reports", mayBeEmpty });
  refuseUnmasked(saved, inputs.mask, "mask");
  const own = await analyzePlans(inputs, run, plannedCommit(saved, run));
  const report = mergeReports([own, ...saved], inputs.expectedPlans);
  const isEmpty = report.plans.length === 0 && !report.missing?.length;
  if (isEmpty && inputs.ifNoPlans === "error")
    throw new InputError('reports: they hold no plan. If that can be right, set "if-no-plans: report".');
  if (inputs.reviewedFrom === void 0 && inputs.reviewedReports.length === 0) return report;
  if (isEmpty) throw new InputError("There is no plan to check against the review. Check the path, or skip this step.");
  return checkAgainstReviewed(report, await reviewedReports(inputs, run));
}
async function reviewedReports({ reviewedReports: reviewedReports2, reviewedFrom }, run) {
  const saved = await readSavedReports(reviewedReports2, { root: run.workspace, setting: "reviewed-reports" });
  return reviewedFrom ? [...saved, ...await fetchReviewedReports(reviewedFrom, run)] : saved;
}
function plannedCommit(saved, { subject }) {
  return (subject.commitIsGuessed ? saved.find(({ commit }) => commit)?.commit : void 0) ?? subject.commit;
}

// src/github/body.ts
var MAX_BODY_LENGTH = 65536;
var MAX_COMMENT_BYTES = 262144;
var MIN_BODY_LENGTH = 1e3;
var SHRINK_FACTOR = 0.6;
function bodyWithin(maxLength, header, render, mayFit) {
  return header + render(({ length }) => header.length + length <= maxLength, mayFit);
}
function commentBody(header, render) {
  const mayFit = (markdown) => Buffer.byteLength(header + markdown) <= MAX_COMMENT_BYTES;
  return bodyWithin(MAX_BODY_LENGTH, header, render, mayFit);
}
function shorterLength(body, error) {
  const isTooLong = hasStatus(error, 422) && /too long/i.test(error.message);
  if (!isTooLong || body.length <= MIN_BODY_LENGTH) return void 0;
  return body.length > MAX_BODY_LENGTH ? MAX_BODY_LENGTH : body.length * SHRINK_FACTOR;
}

// src/github/marker.ts
var MARKER_START = "<!-- plansift:";
function markerFor({ title, leg, isAboutApply }) {
  const key = [title, ...leg === void 0 ? [] : [`leg ${leg}`], ...isAboutApply ? ["after the merge"] : []];
  return `${MARKER_START}${sha256(key.join("\0")).slice(0, 16)} -->`;
}
function stampLine({ commit = "unknown", run, attempt }) {
  return `<!-- run ${run} attempt ${attempt} commit ${commit} -->`;
}
function headerFor(identity, stamp, memory) {
  return [markerFor(identity), stampLine(stamp), `<!-- memory ${memory} -->`, ""].join("\n");
}
var lineOf = (body, index) => body.split(/\r?\n/, index + 1)[index] ?? "";
function hasMarker(body, identity) {
  return lineOf(body, 0) === markerFor(identity);
}
function hasAnyMarker(body) {
  return body.startsWith(MARKER_START);
}
function hasStamp(body, stamp) {
  return lineOf(body, 1) === stampLine(stamp);
}
function stampOf(body) {
  const [, run, attempt, commit] = /^<!-- run (\d+) attempt (\d+) commit (\w+) -->/.exec(lineOf(body, 1)) ?? [];
  return run === void 0 ? void 0 : { commit, run: Number(run), attempt: Number(attempt) };
}
function memoryOf(body) {
  return /^<!-- memory ([\w+/=]{0,10000}) -->/.exec(lineOf(body, 2))?.[1];
}
function isSharedByLegs(body, { title, leg, isAboutApply }) {
  return leg !== void 0 && !isAboutApply && hasMarker(body, { title }) && memoryOf(body) === void 0;
}
function isLater(a, b) {
  return a.run === b.run ? a.attempt > b.attempt : a.run > b.run;
}

// src/github/comment.ts
var MAX_ROUNDS = 20;
var MAX_CREATES = 3;
async function publishComment(thread, publication) {
  const { identity, onlyIfPresent } = publication;
  const listed2 = await thread.ownComments();
  const shared = listed2.filter(({ body }) => isSharedByLegs(body, identity));
  const own = listed2.filter(({ body }) => hasMarker(body, identity));
  if (onlyIfPresent && own.length + shared.length === 0) return { kind: "not-needed" };
  const published = await settle(thread, publication, own);
  if (published.kind === "written") for (const comment2 of shared) await thread.remove(comment2);
  return published;
}
async function settle(thread, publication, first) {
  const { identity, stamp } = publication;
  const { memory, render } = publication.compose(memoryOf(first.at(-1)?.body ?? ""));
  const header = headerFor(identity, stamp, memory);
  const progress = {
    body: commentBody(header, render),
    // When GitHub takes less than it should, the report matters more than the memory.
    shortened: (length) => bodyWithin(length, length < MAX_BODY_LENGTH ? headerFor(identity, stamp, "") : header, render),
    earlier: new Set(first.map(({ id }) => id)),
    created: [],
    removed: /* @__PURE__ */ new Set(),
    failures: 0
  };
  for (let round = 0, own = first; round < MAX_ROUNDS; round++) {
    const published = await takeStep(thread, publication, own, progress);
    if (published) return published;
    own = await listAgain(thread, identity, progress);
  }
  throw keptChanging();
}
var keptChanging = () => new GitHubError(0, "the comment kept changing while it was written");
async function listAgain(thread, identity, { created, removed }) {
  const listed2 = (await thread.ownComments()).filter(({ body }) => hasMarker(body, identity));
  const latest = created.at(-1);
  if (latest && !listed2.some(({ id }) => id === latest.id)) listed2.push({ ...latest, body: "" });
  return listed2.filter(({ id }) => !removed.has(id));
}
async function takeStep(thread, { stamp, method, head }, own, progress) {
  const isNew = ({ id }) => !progress.earlier.has(id);
  const reason = whySuperseded(own, stamp, await head());
  if (reason) {
    const ours = own.slice(1).filter((comment2) => isNew(comment2) && hasStamp(comment2.body, stamp));
    for (const comment2 of ours) await thread.remove(comment2);
    return { kind: "superseded", reason };
  }
  const keeper = method === "update" ? own[0] : own.find(isNew);
  if (!keeper && progress.created.length === MAX_CREATES) throw keptChanging();
  const wasWritten = await write(thread, keeper, progress);
  if (!keeper || !wasWritten) return void 0;
  const isVisible = !keeper.isHidden || await thread.unhide(keeper);
  const surplus = own.filter((comment2) => comment2 !== keeper || !isVisible);
  if (surplus.length === 0) return { kind: "written", url: keeper.html_url };
  for (const comment2 of surplus) {
    await thread.remove(comment2);
    progress.removed.add(comment2.id);
  }
  return void 0;
}
async function write(thread, keeper, progress) {
  try {
    if (!keeper) progress.created.push(await thread.create(progress.body));
    else if (keeper.body !== progress.body) await thread.update(keeper, progress.body);
    return true;
  } catch (error) {
    if (!(error instanceof GitHubError)) throw error;
    const length = shorterLength(progress.body, error);
    if (length) progress.body = progress.shortened(length);
    else if (keeper && hasStatus(error, 404)) progress.removed.add(keeper.id);
    else await thread.waitOut(error, progress.failures++);
    return false;
  }
}
function whySuperseded(own, stamp, head) {
  if (head && stamp.commit && !head.startsWith(stamp.commit))
    return `the pull request has moved on to commit ${head.slice(0, 7)}`;
  const later = own.flatMap(({ body }) => stampOf(body) ?? []).filter((other) => isLater(other, stamp));
  const supersedes = (other) => {
    if (head === void 0) return true;
    if (other.commit !== stamp.commit) return false;
    return stamp.attempt === 1 || other.run === stamp.run;
  };
  return later.some(supersedes) ? "a later run has already reported" : void 0;
}

// src/github/issue-memory.ts
var MAX_PLANS = 1e3;
var keyOf = (name) => sha256(name).slice(0, 8);
function repeats({ digest }, memory) {
  return memory.split("+")[0] === digest;
}
function lacksPlan(findings, memory) {
  return unseenKeys(findings, memory).length > 0;
}
function memoryAfter(findings, memory) {
  const withFindings = findings.plans.filter(({ hasFindings }) => hasFindings).map(({ name }) => keyOf(name));
  const keys = unique([...withFindings, ...unseenKeys(findings, memory)]);
  return [findings.digest, ...keys.slice(0, MAX_PLANS)].join("+");
}
function unseenKeys({ plans }, memory) {
  const seen = new Set(plans.flatMap(({ knownAs }) => knownAs.map(keyOf)));
  const [, ...remembered] = memory.split("+");
  return remembered.filter((key) => !seen.has(key));
}

// src/github/login.ts
var WORKFLOW_LOGIN = "github-actions[bot]";
function loginOf(github) {
  return github.graphql("{ viewer { login } }").then(({ viewer }) => viewer.login).catch(async () => (await github.request(ROUTES.getOwnUser)).data.login).catch(() => WORKFLOW_LOGIN);
}

// src/github/issue.ts
var MAX_TITLE_LENGTH = 256;
var CLOSED_ISSUES_SEARCHED = 100;
async function syncIssue(github, repository, report) {
  const creator = await loginOf(github);
  for (let failures = 0; ; failures++) {
    const [open, ...duplicates] = await findIssues(github, repository, creator, report.identity, "open");
    for (const { number } of duplicates)
      await github.request(ROUTES.updateIssue, {
        ...repository,
        issue_number: number,
        state: "closed",
        state_reason: "not_planned"
      });
    if (!open && report.state !== "open") return void 0;
    const issue = open ?? (await findIssues(github, repository, creator, report.identity, "closed"))[0];
    if (issue) {
      const isHeldOpen = report.state === "clean" && lacksPlan(report, lastMemoryOf(issue));
      if (!isHeldOpen) await revise(github, repository, issue, report);
      return { url: issue.html_url, isHeldOpen };
    }
    try {
      return { url: await create(github, repository, report), isHeldOpen: false };
    } catch (error) {
      if (!(error instanceof GitHubError)) throw error;
      await github.waitOut(error, failures);
    }
  }
}
async function findIssues(github, repository, creator, identity, state) {
  const query = { ...repository, creator, state };
  const issues = state === "open" ? await github.paginate(ROUTES.listIssues, { ...query, per_page: 100 }) : (await github.request(ROUTES.listIssues, { ...query, sort: "updated", per_page: CLOSED_ISSUES_SEARCHED })).data;
  return issues.filter(
    ({ pull_request, user, body }) => !pull_request && user?.login === creator && hasMarker(body ?? "", identity)
  ).sort((a, b) => a.number - b.number);
}
async function create(github, repository, report) {
  const body = bodyOf(report, "");
  const title = report.heading.slice(0, MAX_TITLE_LENGTH);
  return (await github.request(ROUTES.createIssue, { ...repository, title, body, ...WITHOUT_RETRY })).data.html_url;
}
async function revise(github, repository, issue, report) {
  const last = stampOf(issue.body ?? "");
  if (report.state === "unknown" || last && isLater(last, report.stamp)) return;
  const body = bodyOf(report, lastMemoryOf(issue));
  const isNews = !repeats(report, lastMemoryOf(issue));
  const place = { ...repository, issue_number: issue.number };
  if (isNews) await github.request(ROUTES.createComment, { ...place, body: report.news(), ...WITHOUT_RETRY });
  if (report.state === "clean")
    await github.request(ROUTES.updateIssue, { ...place, body, state: "closed", state_reason: "completed" });
  else await github.request(ROUTES.updateIssue, { ...place, body, state: "open" });
}
function lastMemoryOf({ state, body }) {
  return state === "closed" ? "" : memoryOf(body ?? "") ?? "";
}
function bodyOf(report, lastMemory) {
  const header = headerFor(report.identity, report.stamp, memoryAfter(report, lastMemory));
  return bodyWithin(MAX_BODY_LENGTH, header, report.render);
}

// src/github/labels.ts
var FINDINGS = ["changes", "destroy", "drift", "error"];
var LABEL_KINDS = [...FINDINGS, "no-changes"];
var MAX_LABEL_LENGTH = 50;
var MAX_TITLE_IN_LEG_LABEL = 14;
var MAX_ROUNDS2 = 4;
function cut(text2, maxLength, digested = text2) {
  const characters = [...text2];
  if (characters.length <= maxLength) return text2;
  return `${characters.slice(0, maxLength - 7).join("")}~${sha256(digested).slice(0, 6)}`;
}
function titleLabel(kind, title = "") {
  return cut(`plansift:${kind} ${title}`.trim(), MAX_LABEL_LENGTH, title);
}
function startOfLegLabel(kind, title = "") {
  return `${`plansift:${kind} ${cut(title, MAX_TITLE_IN_LEG_LABEL)}`.trim()} [`;
}
function wishes(present, { kinds, title, leg }) {
  if (leg === void 0) return new Map(LABEL_KINDS.map((kind) => [titleLabel(kind, title), kinds.includes(kind)]));
  const legLabel = (kind) => cut(`${startOfLegLabel(kind, title)}${leg}]`, MAX_LABEL_LENGTH, leg);
  const anotherLegHas = (kind) => present.some((name) => name.startsWith(startOfLegLabel(kind, title)) && name !== legLabel(kind));
  const allAreClean = kinds.includes("no-changes") && !anotherLegHas("changes") && !anotherLegHas("error");
  return new Map([
    ...FINDINGS.map((kind) => [legLabel(kind), kinds.includes(kind)]),
    ...FINDINGS.map((kind) => [titleLabel(kind, title), kinds.includes(kind) || anotherLegHas(kind)]),
    [titleLabel("no-changes", title), allAreClean]
  ]);
}
async function syncLabels(github, repository, number, labelling) {
  const issue = { ...repository, issue_number: number };
  const rounds = labelling.leg === void 0 ? 1 : MAX_ROUNDS2;
  for (let round = 0; round < rounds; round++) {
    const labels = await github.paginate(ROUTES.listLabels, { ...issue, per_page: 100 });
    const present = labels.map(({ name }) => name);
    const wished = wishes(present, labelling);
    const stale = present.filter((name) => wished.get(name) === false);
    const lacking = [...wished.keys()].filter((name) => wished.get(name) && !present.includes(name));
    if (stale.length + lacking.length === 0) return;
    for (const name of stale) await unlessMissing(github.request(ROUTES.removeLabel, { ...issue, name }));
    if (lacking.length > 0) await github.request(ROUTES.addLabels, { ...issue, labels: lacking });
  }
}

// src/github/status.ts
var MAX_DESCRIPTION_LENGTH = 140;
var MAX_ROUNDS3 = 4;
var WORST_FIRST = ["error", "failure", "success"];
async function setStatus(github, repository, { sha, title, leg }, status) {
  const context = title ? `plansift / ${title}` : "plansift";
  const post = async (name, { description, ...rest }) => {
    const fitted = description.slice(0, MAX_DESCRIPTION_LENGTH);
    await github.request(ROUTES.createStatus, { ...repository, sha, context: name, description: fitted, ...rest });
  };
  if (leg === void 0) return post(context, status);
  const own = { ...status, description: `${leg}: ${status.description}` };
  await post(`${context} [${leg}]`, own);
  let posted = own.state === "success" ? void 0 : own;
  if (posted) await post(context, posted);
  for (let round = 0; round < MAX_ROUNDS3; round++) {
    const legs = await latestOfLegs(github, repository, sha, context);
    legs.set(`${context} [${leg}]`, own);
    const worst = worstOf([own, ...legs.values()]) ?? own;
    if (worst.state === posted?.state) return;
    await post(context, worst);
    posted = worst;
  }
}
function worstOf(statuses) {
  return WORST_FIRST.flatMap((state) => statuses.filter((status) => status.state === state))[0];
}
async function latestOfLegs(github, repository, sha, titleContext) {
  const newestFirst = await github.paginate(ROUTES.listStatuses, {
    ...repository,
    ref: sha,
    per_page: 100
  });
  const latest = /* @__PURE__ */ new Map();
  for (const { context, state, description, target_url } of newestFirst) {
    if (!context.startsWith(`${titleContext} [`) || latest.has(context)) continue;
    latest.set(context, {
      state: WORST_FIRST.find((known) => known === state) ?? "error",
      description: description ?? "",
      target_url: target_url ?? void 0
    });
  }
  return latest;
}

// src/github/thread.ts
var UNHIDE = "mutation($id: ID!) { unminimizeComment(input: { subjectId: $id }) { clientMutationId } }";
function threadOf(github, repository, number) {
  const issue = { ...repository, issue_number: number };
  let login;
  return {
    async ownComments() {
      login ??= await loginOf(github);
      const comments = await github.paginate(ROUTES.listComments, { ...issue, per_page: 100 });
      return comments.filter(({ user }) => user?.login === login).map(toComment).sort((a, b) => a.id - b.id);
    },
    async create(body) {
      const { data } = await github.request(ROUTES.createComment, { ...issue, body, ...WITHOUT_RETRY });
      login = data.user?.login ?? login;
      return toComment(data);
    },
    async update({ id }, body) {
      await github.request(ROUTES.updateComment, { ...repository, comment_id: id, body, ...WITHOUT_RETRY });
    },
    async remove({ id }) {
      await unlessMissing(github.request(ROUTES.deleteComment, { ...repository, comment_id: id }));
    },
    unhide: ({ node_id: id }) => github.graphql(UNHIDE, { id }).then(
      () => true,
      () => false
    ),
    waitOut: github.waitOut
  };
}
function toComment(data) {
  const { id, node_id, html_url, body = "", minimized } = data;
  return { id: Number(id), node_id, html_url, body, isHidden: Boolean(minimized) };
}

// src/render/pushes.ts
var MOST_ENTRIES = 5;
var LONGEST_NAME = 200;
function pushSection(since) {
  if (!since) return void 0;
  const lead = [strong("Since"), " ", code(since.commit.slice(0, 7)), ":"];
  const caveat = since.hasBlindSpot ? [" Hidden values were not compared."] : [];
  return (most) => [
    { kind: "paragraph", text: [...lead, ...summaryOf(since, Math.min(most, MOST_ENTRIES)), ...caveat] }
  ];
}
function summaryOf(since, most) {
  if (since.kind === "same") return [" nothing is new, different or gone."];
  if (since.kind === "unlisted") return [" the changes differ. There were too many to remember which."];
  const lists = [
    listOf("new", since.added, most),
    listOf("different", since.different, most),
    listOf("gone", since.gone, most)
  ].filter((list) => list.length > 0);
  return [...lists.flatMap((list, index) => [index === 0 ? " " : "; ", ...list]), "."];
}
function listOf(word, entries, most) {
  if (entries.length === 0) return [];
  const count = `${entries.length} ${word}`;
  if (most === 0) return [count];
  const names = entries.slice(0, most).flatMap((entry, index) => [index === 0 ? "" : ", ", ...nameOf(entry)]);
  const more = entries.length > most ? ` and ${entries.length - most} more` : "";
  return [`${count} (`, ...names, `${more})`];
}
function nameOf({ address, plan, isDrift }) {
  const short = (name) => code(name.length > LONGEST_NAME ? `${name.slice(0, LONGEST_NAME)}\u2026` : name);
  return [...isDrift ? ["drift of "] : [], short(address), ...plan === void 0 ? [] : [" in ", short(plan)]];
}

// src/gate/outstanding.ts
function outstandingIn({ plans, missing = [] }) {
  const items = plans.flatMap(itemsOf).filter(needsAttention);
  const members = items.map((item) => `${digestOfItem(item)} ${fileOf(item.plan.name)}`);
  const found = { count: items.length, digest: sha256(JSON.stringify(members.sort())) };
  if (items.length > 0) return { state: "open", ...found };
  const sawEverything = plans.length > 0 && missing.length === 0 && plans.every(({ status }) => status === "complete");
  return { state: sawEverything ? "clean" : "unknown", ...found };
}
function needsAttention({ section, entry }) {
  return section !== "drift" || entry.allowed === void 0 && !entry.adopted;
}

// src/action/publish-inputs.ts
function readPublishInputs() {
  let mistake;
  function unlessWrong(read) {
    try {
      return read();
    } catch (error) {
      mistake ??= error;
      return void 0;
    }
  }
  const number = unlessWrong(() => matching("pr-number", /^[1-9]\d{0,9}$/, "a pull request's number, such as 42"));
  const commit = unlessWrong(() => matching("commit", /^([\da-f]{40}|[\da-f]{64})$/i, "a commit's full SHA"));
  const inputs = {
    token: text("github-token"),
    title: text("title") ?? DEFAULT_TITLE,
    planName: text("plan-name"),
    header: text("header"),
    footer: text("footer"),
    stage: unlessWrong(readStage) ?? "review",
    comment: unlessWrong(() => choice("comment", ["always", "on-changes", "never"])) ?? "always",
    commentMethod: unlessWrong(() => choice("comment-method", ["update", "recreate"])) ?? "update",
    labels: unlessWrong(() => flag("labels")) ?? false,
    commitStatus: unlessWrong(() => flag("commit-status")) ?? false,
    issue: unlessWrong(() => flag("issue")) ?? false,
    pullRequest: number === void 0 ? void 0 : Number(number),
    commit: commit?.toLowerCase()
  };
  return { inputs, mistake };
}
function readStage() {
  if (flag("after-apply")) return "after-apply";
  return text("reviewed-reports") || text("reviewed-from") ? "before-apply" : "review";
}
function headingOf({ title, planName }) {
  return planName === void 0 ? title : `${title} (${planName})`;
}

// src/action/drift-issue.ts
var MAX_NEWS_LENGTH = 1e4;
var NEWS = {
  open: "The findings have changed since the last run.",
  clean: "The plan is clean again, so this issue is closed."
};
function issueReportOf(result, inputs, stamp) {
  const { state, digest } = result.report ? outstandingIn(result.report) : { state: "unknown", digest: "" };
  const render = result.renderer();
  return {
    identity: { title: inputs.title, leg: inputs.planName },
    stamp,
    heading: headingOf(inputs),
    state,
    digest,
    plans: result.report ? filesOf(result.report) : [],
    render,
    news: () => bodyWithin(MAX_NEWS_LENGTH, `${state === "clean" ? NEWS.clean : NEWS.open}

`, render)
  };
}
function filesOf(report) {
  return [...groupBy(report.plans, fileNameOf)].map(([file, plans]) => {
    const states = plans.map((plan) => outstandingIn({ ...report, plans: [plan], missing: [] }).state);
    const names = plans.flatMap(namesOf);
    return {
      // A stack that fails leaves its file a plan short. Only a file with as many plans answers to the last one's name.
      name: plans.length > 1 ? `${file} #${plans.length}` : file,
      knownAs: states.includes("unknown") ? [] : [...names, ...names.map(fileOf)],
      hasFindings: states.includes("open")
    };
  });
}
function fileNameOf({ name, aliases = [] }) {
  return fileOf(aliases[0] ?? name);
}

// src/action/publish.ts
var NO_EFFECT = "The summary, the outputs and the gate are not affected.";
var HELD_OPEN = "The issue stays open: it has findings in a plan that this run lacks. If that stack was removed or renamed, close the issue by hand.";
var TASKS = {
  find: { what: "find the pull request", needs: ["pull-requests: read"] },
  comment: { what: "post the comment", needs: ["pull-requests: write"] },
  labels: { what: "set the labels", needs: ["pull-requests: write"] },
  issue: { what: "keep the issue", needs: ["issues: write"] },
  status: { what: "set the commit status", needs: ["statuses: write"] }
};
async function publish(result, inputs, run) {
  const { repository, subject } = run;
  if (!repository) return;
  const job = { ...run, repository, result, inputs, commit: result.report?.commit ?? subject.commit };
  const followsMerge = inputs.stage !== "review" && (subject.pullRequest === void 0 || subject.isAfterMerge);
  if (followsMerge) await tellMergedPullRequest(job);
  else if (subject.pullRequest !== void 0) await tellPullRequest(job, subject.pullRequest);
  else explainSilence(job);
  if (inputs.issue && isOutsidePullRequest(run)) await orWarn(TASKS.issue, NO_EFFECT, () => publishIssue(job));
  if (inputs.commitStatus) await orWarn(TASKS.status, NO_EFFECT, () => publishStatus(job));
}
async function tellPullRequest(job, number) {
  const { inputs, result, github, repository, commit } = job;
  const onlyIfPresent = inputs.comment === "on-changes" && !result.needsReview;
  const isAboutApply = inputs.stage === "after-apply";
  const published = await comment(job, number, { onlyIfPresent, isAboutApply });
  if (!inputs.labels || isAboutApply || published?.kind === "superseded") return;
  await orWarn(TASKS.labels, NO_EFFECT, async () => {
    const head = await headOf(job, number);
    if (head === void 0 || head === commit)
      await syncLabels(github, repository, number, { kinds: result.labels, ...qualifiers(inputs) });
  });
}
async function tellMergedPullRequest(job) {
  const { inputs, result } = job;
  if (inputs.comment === "never") return;
  const pull = await orWarn(TASKS.find, NO_EFFECT, job.mergedPullRequest);
  if (!pull) return;
  const isNews = inputs.stage === "before-apply" ? result.problems.length > 0 : inputs.comment === "always" || result.needsReview;
  await comment(job, pull.number, { onlyIfPresent: !isNews, isAboutApply: true });
}
function explainSilence({ inputs, lookupFailure }) {
  const wantsComment = inputs.comment !== "never";
  if (lookupFailure && (wantsComment || inputs.labels))
    warning(printable(`${explainFailure(TASKS.find, lookupFailure)} ${NO_EFFECT}`));
  else if (wantsComment) info("This run has no pull request to comment on. The job summary holds the report.");
}
async function comment(job, number, { onlyIfPresent, isAboutApply }) {
  const { inputs, result, commit, run, attempt } = job;
  if (inputs.comment === "never") return void 0;
  const published = await orWarn(
    TASKS.comment,
    NO_EFFECT,
    async () => publishComment(threadOf(job.github, job.repository, number), {
      identity: { title: inputs.title, leg: inputs.planName, isAboutApply },
      stamp: { commit, run, attempt },
      method: inputs.commentMethod,
      onlyIfPresent,
      head: async () => isAboutApply ? commit : headOf(job, number),
      compose: isAboutApply ? () => ({ memory: "", render: result.renderer() }) : await withPushes(result)
    })
  );
  if (published?.kind === "written") setOutput("comment-url", published.url);
  if (published?.kind === "not-needed") info("No comment was written: there is nothing to review.");
  if (published?.kind === "superseded") info(`No comment was written: ${published.reason}.`);
  return published;
}
async function withPushes({ report, renderer }) {
  if (!report) return (lastMemory = "") => ({ memory: lastMemory, render: renderer() });
  const { trackPushes } = await import("./chunks/pushes-WOHWOM4D.mjs");
  return (lastMemory) => {
    const { history = "", since } = trackPushes(report, lastMemory);
    return { memory: history, render: renderer(pushSection(since)) };
  };
}
async function headOf({ github, repository, subject, commit }, number) {
  if (subject.isAfterMerge) return commit;
  return fetchPullRequest(github, repository, number).then(
    ({ head }) => head.sha,
    () => void 0
  );
}
function isOutsidePullRequest({ subject, event, lookupFailure }) {
  const mayHavePullRequest = lookupFailure !== void 0 && !isPushToDefaultBranch(event);
  const plansPullRequest = event.payload.merge_group !== void 0 || followsPullRequestRun(event);
  return subject.pullRequest === void 0 && !plansPullRequest && !mayHavePullRequest;
}
async function publishIssue({ github, repository, result, inputs, commit, run, attempt }) {
  const synced = await syncIssue(github, repository, issueReportOf(result, inputs, { commit, run, attempt }));
  if (synced) setOutput("issue-url", synced.url);
  if (synced?.isHeldOpen) warning(HELD_OPEN);
}
async function publishStatus({
  github,
  repository,
  commit,
  lookupFailure,
  inputs,
  result,
  runUrl
}) {
  if (!commit) throw lookupFailure ?? new GitHubError(0, "the commit is not known; set the commit input");
  const status = { state: result.state, description: result.headline, target_url: runUrl };
  await setStatus(github, repository, { sha: commit, ...qualifiers(inputs) }, status);
}
function qualifiers({ title, planName }) {
  return { title: title === DEFAULT_TITLE ? void 0 : title, leg: planName };
}

// src/action/record.ts
import { mkdtempSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join as join2 } from "node:path";
var MAX_SUMMARY_BYTES = 1e6;
function record({ report, outputs, renderer }) {
  const render = renderer();
  const fitted = render((markdown) => Buffer.byteLength(markdown) <= MAX_SUMMARY_BYTES);
  const paths = report && saveReport(
    `${printableJson(report)}
`,
    render(() => true)
  );
  for (const [name, value] of Object.entries({ ...outputs, ...paths })) setOutput(name, String(value));
  try {
    addToSummary(fitted);
  } catch {
    warning("The job summary could not be written. The report-markdown file holds the same.");
  }
}
function saveReport(json, markdown) {
  const temporary = process.env.RUNNER_TEMP || tmpdir();
  try {
    const folder = mkdtempSync(join2(temporary, "plansift-"));
    const stem = join2(folder, `report-${folder.slice(-6)}`);
    writeFileSync(`${stem}.json`, json);
    writeFileSync(`${stem}.md`, markdown);
    return { "report-json": `${stem}.json`, "report-markdown": `${stem}.md` };
  } catch (error) {
    throw new InputError(
      `The report cannot be saved in ${temporary} (${error.code}). Check the runner's disk.`
    );
  }
}

// src/action/result.ts
var STATES = { passed: "success", blocked: "failure", error: "error" };
var MAX_PROBLEM_LENGTH = 2e3;
function resultOfReport(report, checked, frame) {
  const state = STATES[resultOf(checked.outcome)];
  const outputs = outputsOf(report, state !== "success");
  const gate = gateOf(checked);
  return {
    report,
    state,
    headline: headlineOf(report).text,
    problems: [...problemsOf(checked.outcome), ...checked.remarks],
    needsReview: state !== "success" || report.plans.some(needsReview) || Boolean(report.notes?.length),
    outputs,
    labels: labelsOf({
      changes: outputs["has-changes"],
      destroy: outputs["has-destroys"],
      drift: outputs["has-drift"],
      "no-changes": !outputs["has-changes"],
      error: state === "error"
    }),
    renderer: memoize((sinceLastPush) => rendererFor(report, { ...frame, gate, sinceLastPush }))
  };
}
function outputsOf(report, isBlocked) {
  const { add, change, replace, destroy, drift, noise } = tallyOf(report.plans);
  return {
    // A plan that is missing may hold anything.
    "has-changes": report.plans.some(hasChanges) || Boolean(report.missing?.length),
    "has-destroys": destroy + replace > 0,
    "has-drift": drift > 0,
    "has-risks": hasRisks(report),
    "has-data-loss": hasDataLoss(report),
    blocked: isBlocked,
    "to-add": add,
    "to-change": change,
    "to-replace": replace,
    "to-destroy": destroy,
    noise,
    fingerprint: report.fingerprint
  };
}
function labelsOf(applies) {
  return Object.keys(applies).filter((kind) => applies[kind]);
}
function gateOf({ outcome, remarks }) {
  const remarkBlocks = remarks.map((remark) => ({ kind: "paragraph", text: [remark] }));
  const gate = gateFrame(outcome);
  return gate && { ...gate, section: (most) => [...gate.section(most), ...remarkBlocks] };
}
function resultOfFailure(problem, { title = "", runUrl, header, footer }) {
  const headline = "the run failed, and there is no report";
  const notice = printMarkdown([
    { kind: "title", text: ["\u274C ", title, `: ${headline}`] },
    {
      kind: "alert",
      level: "WARNING",
      items: [
        [problem.slice(0, MAX_PROBLEM_LENGTH)],
        ["Nothing is known of this commit. An earlier report no longer holds."]
      ]
    },
    ...runUrl ? [{ kind: "footer", text: [{ link: "log", url: runUrl }] }] : []
  ]);
  const framed = [header && `${header}
`, notice, footer && `${footer}
`].filter(Boolean).join("\n");
  return {
    state: "error",
    headline,
    problems: [problem],
    needsReview: true,
    outputs: { blocked: true },
    labels: ["error"],
    renderer: () => (fits) => fits(framed) ? framed : notice
  };
}

// src/github/approvals.ts
async function readApprovals(github, repository, { pullRequest, author, id, logins: logins2 }) {
  const comments = await github.paginate(ROUTES.listComments, {
    ...repository,
    issue_number: pullRequest,
    per_page: 100
  });
  return comments.flatMap(({ user, body = "", created_at, updated_at }) => {
    if (!user || hasAnyMarker(body)) return [];
    const { login } = user;
    const isNamed = logins2.some((named) => isSameLogin(named, login));
    const commands = commandsIn(body);
    if (!commands.includes(signOffCommand(id)))
      return isNamed && commands.length > 0 ? [{ kind: "refused", login, because: "other-id" }] : [];
    if (!isNamed) return [{ kind: "refused", login, because: "not-named" }];
    if (isSameLogin(author, login)) return [{ kind: "refused", login, because: "author" }];
    if (created_at !== updated_at) return [{ kind: "refused", login, because: "edited" }];
    return [{ kind: "valid", login }];
  });
}
var isSameLogin = (a, b) => a.toLowerCase() === b.toLowerCase();
function commandsIn(body) {
  return spokenLines(body).map((line) => line.replace(/^`(.*)`$/, "$1")).filter((line) => line.startsWith(signOffCommand("")));
}
function spokenLines(body) {
  const spoken = [];
  let openFence;
  let isHidden = false;
  let isQuoted = false;
  let openTags = 0;
  for (const line of body.split("\n").map((text2) => text2.trimEnd())) {
    const fence = /^(`{3,}|~{3,})/.exec(line.trimStart())?.[0];
    if (openFence) {
      const closes = fence === line.trimStart() && fence.startsWith(openFence);
      if (closes) openFence = void 0;
    } else if (isHidden || line.includes("<!--")) {
      isHidden = !line.slice(line.lastIndexOf("<!--") + 1).includes("-->");
    } else if (fence) openFence = fence;
    else {
      isQuoted = line !== "" && (isQuoted || line.trimStart().startsWith(">"));
      if (!isQuoted && openTags === 0) spoken.push(line);
      openTags = Math.max(0, openTags + tagsOpenedBy(line));
    }
  }
  return spoken;
}
function tagsOpenedBy(line) {
  const tags = line.match(/<\/?(blockquote|code|pre)(?=[\s>]|$)/gi) ?? [];
  return tags.reduce((count, tag) => count + (tag.startsWith("</") ? -1 : 1), 0);
}

// src/action/sign-off.ts
var REFUSALS = {
  "not-named": "they are not named in `sign-off-by`",
  author: "they opened this pull request",
  edited: "the comment was edited. A new comment would count",
  "other-id": "its id is not that of this plan. Either it was cut short, or what blocks has changed since"
};
async function checkWithSignOff(report, inputs, run) {
  const { gates, signOffBy } = inputs;
  const outcome = checkGates(report, gates, { signOffBy });
  if (outcome.signOff.state === "none") return { outcome, remarks: [] };
  try {
    const number = await pullRequestOf(run);
    if (number === void 0 || !run.repository) return { outcome: checkGates(report, gates), remarks: [] };
    return await checkOnPullRequest(report, inputs, run, run.repository, number);
  } catch (error) {
    if (!(error instanceof GitHubError)) throw error;
    const task = { what: "look for a sign-off, so the block stays", needs: ["pull-requests: read"] };
    return { outcome, remarks: [explainFailure(task, error)] };
  }
}
async function pullRequestOf({
  subject,
  event,
  lookupFailure,
  mergedPullRequest
}) {
  if (event.payload.merge_group) return queuedPullRequest(event);
  if (subject.pullRequest !== void 0) return subject.pullRequest;
  if (lookupFailure) throw lookupFailure;
  return event.name === "push" ? (await mergedPullRequest())?.number : void 0;
}
async function checkOnPullRequest(report, { gates, signOffBy }, { github, subject }, repository, number) {
  const pull = await fetchPullRequest(github, repository, number);
  const commit = subject.pullRequest === number && !subject.isAfterMerge ? report.commit : pull.head.sha;
  const outcome = checkGates(report, gates, { signOffBy, commit });
  if (outcome.signOff.state !== "offered") return { outcome, remarks: [] };
  const { id } = outcome.signOff;
  const request = { pullRequest: number, author: pull.user.login, id, logins: signOffBy };
  const approvals = await readApprovals(github, repository, request);
  const valid = approvals.find(({ kind }) => kind === "valid");
  if (valid) return { outcome: withSignOff(outcome, { id, by: valid.login }), remarks: [] };
  return { outcome, remarks: unique(approvals.flatMap(describeRefusal)).slice(-3) };
}
function describeRefusal(approval) {
  if (approval.kind === "valid") return [];
  return [`The sign-off by \`${approval.login}\` does not count: ${REFUSALS[approval.because]}.`];
}

// src/action.ts
async function main() {
  const { inputs, mistake } = readPublishInputs();
  const run = await readRunContext(inputs);
  const frame = { title: headingOf(inputs), header: inputs.header, footer: inputs.footer, runUrl: run.runUrl };
  let result;
  try {
    if (mistake) throw mistake;
    result = await analyzeAndGate(run, frame);
    record(result);
  } catch (error) {
    result = resultOfFailure(withoutMasked(describeFailure(error), lines("mask")), frame);
    record(result);
  }
  info(`plansift: ${result.headline}.`);
  for (const problem of result.problems) fail(printable(problem));
  await publish(result, inputs, run);
}
async function analyzeAndGate(run, frame) {
  const inputs = readAnalysisInputs();
  const report = await buildReport(inputs, run);
  return resultOfReport(report, await checkWithSignOff(report, inputs, run), frame);
}
try {
  await main();
} catch (error) {
  fail(printable(describeFailure(error)));
}
