import { createRequire as requireFrom } from 'node:module';
const require = requireFrom(import.meta.url);
import {
  addressOf,
  anyObject,
  anything,
  flag,
  instanceKey,
  listOf,
  mapOf,
  object,
  optional,
  passing,
  stateResources,
  text
} from "./chunk-LWXNC63O.mjs";
import {
  ENDS_EARLY,
  INVALID_JSON,
  PLAN_BESIDE_ERROR,
  TOO_DEEP,
  TOO_LARGE,
  decodeText,
  describeJson,
  describeText,
  holdsErrorOutput
} from "./chunk-U46BJ5ZY.mjs";
import {
  InputError
} from "./chunk-GXQYHYQK.mjs";
import {
  blockName,
  childModule,
  readConfiguration
} from "./chunk-WPJMGQYV.mjs";
import {
  sha256,
  withUnknowns
} from "./chunk-QB6CNAEM.mjs";
import {
  asList,
  groupBy
} from "./chunk-SFC6TM6Z.mjs";
import {
  at,
  child,
  equal,
  isEmpty,
  isFields,
  isUnset,
  keyOf,
  outlineJson,
  parseSpan,
  textOf
} from "./chunk-3GX3GH75.mjs";
import {
  MAX_FILE_BYTES
} from "./chunk-4I6SJ24W.mjs";

// src/report/items.ts
function itemsOf(plan) {
  const outputs = plan.outputs.map(
    (output) => ({ action: "update", differences: [], ...output, address: `output.${output.name}` })
  );
  const actions = plan.actions.map(
    (action2) => ({ ...action2, action: "invoke", verdict: "meaningful", differences: [] })
  );
  const itemsIn = (section, entries) => entries.filter(({ verdict }) => verdict !== "noise").map((entry) => ({ plan, section, entry }));
  return [
    ...itemsIn("changes", plan.changes),
    ...itemsIn("outputs", outputs),
    ...itemsIn("actions", actions),
    ...itemsIn("drift", plan.drift)
  ];
}
function addressOf2({ address, deposed }) {
  return deposed ? `${address} (deposed ${deposed})` : address;
}
function digestOfItem({ section, entry }) {
  const shown = beyondFingerprint(entry).map(({ path, before, after, lines }) => [path, before, after, lines]);
  return sha256(JSON.stringify([section, addressOf2(entry), entry.action, entry.fingerprint, shown]));
}
function hasBlindSpot({ entry }) {
  return entry.unvouched === true || beyondFingerprint(entry).some(({ partial }) => partial);
}
function beyondFingerprint({ differences, fingerprint }) {
  return differences.filter(({ verdict, computed }) => {
    if (computed || verdict === "noise") return false;
    return fingerprint === void 0 || verdict === "unverified";
  });
}

// src/identity/pairing.ts
import { posix } from "node:path";

// src/plan/change.ts
var KNOWN_FIELDS = /* @__PURE__ */ new Set([
  ...["address", "previous_address", "module_address", "mode", "type", "name", "index", "index_unknown"],
  ...["provider_name", "deposed", "change", "action_reason"],
  ...["actions", "before", "after", "after_unknown", "before_sensitive", "after_sensitive", "replace_paths"],
  ...["importing", "generated_config", "before_identity", "after_identity"]
]);
function isPlainNoOp({ change: change2, previous_address, address }) {
  const isMoved = !isUnset(previous_address) && previous_address !== address;
  return change2.actions.length === 1 && change2.actions[0] === "no-op" && !isMoved && !change2.importing;
}
function readChange(raw) {
  const { change: change2 } = raw;
  return {
    address: raw.address,
    module: raw.module_address ?? "",
    mode: raw.mode ?? "managed",
    type: raw.type,
    name: raw.name ?? "",
    index: raw.index,
    action: actionOf(change2),
    createsFirst: change2.actions[0] === "create",
    reason: raw.action_reason ?? void 0,
    deposed: raw.deposed ?? void 0,
    previousAddress: raw.previous_address === raw.address ? void 0 : raw.previous_address ?? void 0,
    importing: change2.importing ?? void 0,
    replacePaths: change2.replace_paths ?? [],
    before: change2.before ?? null,
    after: withUnknowns(change2.after ?? null, change2.after_unknown),
    beforeMarks: change2.before_sensitive,
    afterMarks: change2.after_sensitive,
    isUnfamiliar: hasUnknownField(raw) || hasUnknownField(change2) || changesIdentity(change2)
  };
}
function readOutput(name, raw) {
  const change2 = {
    actions: raw.actions,
    before: { value: raw.before ?? null },
    after: { value: raw.after ?? null },
    after_unknown: { value: raw.after_unknown },
    before_sensitive: { value: raw.before_sensitive },
    after_sensitive: { value: raw.after_sensitive }
  };
  return readChange({ address: `output.${name}`, mode: "output", type: "output", name, change: change2 });
}
function actionOf({ actions, importing }) {
  const words = actions.join(", ");
  if (words === "delete, create" || words === "create, delete") return "replace";
  if (words === "no-op") return importing ? "import" : "move";
  return words;
}
function hasUnknownField(object2) {
  return Object.keys(object2).some((field) => !KNOWN_FIELDS.has(field));
}
function changesIdentity({ actions, before_identity: before, after_identity: after }) {
  return actions[0] === "update" && !isUnset(before) && !isUnset(after) && !equal(before, after);
}

// src/plan/documents.ts
var damaged = (problem) => ({ kind: "damaged", problem });
function findPlans(text2, place) {
  const reading = splitFile(text2);
  if (reading.kind === "damaged") throw new InputError(`${place}: ${reading.problem}`);
  const problem = problemWith(reading.contents);
  if (problem) throw new InputError(`${place}: ${problem}`);
  return reading.contents.documents.filter(isPlan);
}
function splitFile(text2) {
  const documents = [];
  let otherText = "";
  let position = 0;
  for (let start = nextDocument(text2, 0); start !== void 0; start = nextDocument(text2, position)) {
    const outline = outlineJson(text2, start);
    if (outline === "too deep") return damaged(TOO_DEEP);
    if (outline === "ends early") return damaged(ENDS_EARLY);
    otherText += text2.slice(position, start);
    position = outline.end;
    const document = readDocument(text2, outline);
    const mayBeText = documents.length === 0 && otherText.trim() !== "";
    if (!document) return damaged(mayBeText ? describeText(otherText) : INVALID_JSON);
    if (jsonGoesOn(text2, position)) return damaged(INVALID_JSON);
    documents.push(document);
  }
  return { kind: "read", contents: { documents, otherText: otherText + text2.slice(position) } };
}
function nextDocument(text2, from) {
  if (from > 0 && text2[from] === "{") return from;
  const opening = /^[ \t]*\{(?=\s*(?:["}]|$))/gm;
  opening.lastIndex = from;
  return opening.test(text2) ? opening.lastIndex - 1 : void 0;
}
function jsonGoesOn(text2, position) {
  return /^\s*[,\]}"]/.test(text2.slice(position, position + 200));
}
function readDocument(text2, outline) {
  if (text2[outline.end - 1] !== "}") return void 0;
  if (/^\{\s*\}/.test(text2.slice(outline.start, outline.end))) return {};
  const spans = valueSpans(text2, outline);
  if (!spans) return void 0;
  const skipsPlannedValues = plannedValuesRepeatChanges(text2, spans);
  const parseMember = (key, span) => key === "planned_values" && skipsPlannedValues ? null : parseSpan(text2, span, outline);
  try {
    return Object.fromEntries([...spans].map(([key, span]) => [key, parseMember(key, span)]));
  } catch {
    return void 0;
  }
}
function valueSpans(text2, { members }) {
  const spans = /* @__PURE__ */ new Map();
  for (const { start, end } of members) {
    const [keyWithColon, key] = /^\s*"([^"]*)"\s*:/.exec(text2.slice(start, end)) ?? [];
    if (keyWithColon === void 0 || key === void 0 || spans.has(key)) return void 0;
    spans.set(key, { start: start + keyWithColon.length, end });
  }
  return spans;
}
function plannedValuesRepeatChanges(text2, spans) {
  const [changes, planned] = [spans.get("resource_changes"), spans.get("planned_values")];
  if (!changes || !planned) return false;
  const listsChanges = /^\s*\[\s*\{/.test(text2.slice(changes.start, changes.end));
  const endsAsObject = text2.slice(planned.start, planned.end).trimEnd().endsWith("}");
  return listsChanges && endsAsObject;
}
function problemWith({ documents, otherText }) {
  const [first] = documents;
  if (!first) return describeText(otherText);
  const stranger = documents.some(isPlan) ? documents.find((item) => !isPlan(item) && !isLogLine(item)) : first;
  if (stranger) return describeJson(Object.keys(stranger));
  if (holdsErrorOutput(otherText) || documents.some(isErrorLogLine)) return PLAN_BESIDE_ERROR;
  return holdsStrayPlan(otherText) ? INVALID_JSON : void 0;
}
function isPlan(document) {
  return "format_version" in document && ("planned_values" in document || "resource_changes" in document);
}
function isLogLine(document) {
  return "@level" in document || "level" in document && "msg" in document;
}
function isErrorLogLine(document) {
  return (document["@level"] ?? document.level) === "error";
}
function holdsStrayPlan(otherText) {
  return otherText.split("\n").some((line) => !line.startsWith("::") && /"(format_version|resource_changes)"/.test(line));
}

// src/plan/old-drift.ts
var AFFECTED_VERSIONS = /^v?(0\.15\.[45]|1\.0\.0)(?!\d)/;
function withDriftAddresses(plan) {
  const { terraform_version: version, resource_drift: drift, resource_changes: changes } = plan;
  if (!AFFECTED_VERSIONS.test(textOf(version) ?? "") || !Array.isArray(drift)) return plan;
  const changesByStart = groupBy(asList(changes), (entry) => objectKey(entry, "before"));
  const located = drift.map((entry) => {
    if (!isFields(entry) || entry.address !== void 0) return entry;
    const [match, ...others] = changesByStart.get(objectKey(entry, "after")) ?? [];
    if (match === void 0 || others.length > 0) return { ...entry, address: blockAddress(entry) };
    return { ...entry, address: child(match, "address"), index: child(match, "index") };
  });
  return { ...plan, resource_drift: located };
}
function objectKey(entry, side) {
  return keyOf([blockAddress(entry), at(entry, ["change", side]) ?? null]);
}
function blockAddress(entry) {
  const field = (name) => textOf(child(entry, name)) ?? "";
  const mode = field("mode") || "managed";
  return addressOf({ module: field("module_address"), mode, type: field("type"), name: field("name") });
}

// src/plan/input.ts
function hasError(diagnostics = []) {
  return diagnostics.some(({ severity }) => severity === "error");
}
function failedPlan({ name, aliases, named, diagnostics }, problem) {
  const reason = hasError(diagnostics) ? "Planning stopped at an error, so there is no plan." : problem;
  return { kind: "failed", name, aliases, named, diagnostics, reason };
}

// src/plan/status.ts
var LIMITED = "It was limited, as by `-target`, so other changes may be pending.";
var incomplete = (statusReason) => ({ status: "incomplete", statusReason });
function statusOf(raw, diagnostics) {
  if ((raw.errored ?? hasFailedCondition(raw)) || hasError(diagnostics)) {
    return { status: "errored", statusReason: "Planning stopped at an error, so changes may be missing." };
  }
  if (raw.deferred_changes?.length || raw.deferred_action_invocations?.length) {
    return incomplete("Some changes are deferred to a later plan.");
  }
  if (raw.complete === false) return incomplete(LIMITED);
  if (raw.complete === true || isRefreshOnly(raw)) return { status: "complete" };
  const skipped = countUnplanned(raw);
  if (skipped === 0) return { status: "complete" };
  return incomplete(
    `It skips ${skipped} of the resources in the state, as after \`-target\`, \`-exclude\`, \`-refresh-only\` or an error.`
  );
}
function hasFailedCondition(raw) {
  return (raw.checks ?? []).some(
    ({ address, status }) => address.kind !== "check" && (status === "fail" || status === "error")
  );
}
function isRefreshOnly(raw) {
  const hidesErrors = raw.errored === void 0 && /^1\.[45]\./.test(raw.terraform_version ?? "");
  return !raw.resource_changes?.length && Boolean(raw.resource_drift?.length) && !hidesErrors;
}
function countUnplanned(raw) {
  const identity = (module, { type, name, index }) => `${module} ${type}.${name} ${index}`;
  const planned = new Set(
    (raw.resource_changes ?? []).filter(({ mode }) => mode !== "data").map((entry) => identity(entry.module_address ?? "", entry))
  );
  return stateResources(raw).filter((item) => item.mode === "managed" && !planned.has(identity(item.module, item))).length;
}

// src/plan/unplanned.ts
function unplannedBlocks(raw, configuration2) {
  const modules = /* @__PURE__ */ new Map();
  const planned = /* @__PURE__ */ new Set();
  for (const { module_address: address, type, name } of (raw.resource_changes ?? []).filter(keepsObject)) {
    let module = configuration2.moduleAt(address ?? "");
    planned.add(`${module?.id} ${type}.${name}`);
    for (; module; module = module.call?.parent) {
      modules.set(module.id, module);
      if (module.call) planned.add(`${module.call.parent.id} module.${module.call.name}`);
    }
  }
  function unplannedIn(module) {
    const isSkipped = (name, block) => hasInstances(block) && !planned.has(`${module.id} ${name}`);
    const own = (module.config.resources ?? []).filter((resource2) => resource2.mode === "managed" && isSkipped(blockName(resource2), resource2)).map((resource2) => ({ module, name: blockName(resource2) }));
    const inSkippedCalls = Object.entries(module.config.module_calls ?? {}).filter(([name, call]) => isSkipped(`module.${name}`, call)).flatMap(([name]) => childModule(module, name) ?? []).flatMap(unplannedIn);
    return [...own, ...inSkippedCalls];
  }
  return [...modules.values()].flatMap(unplannedIn);
}
function keepsObject({ mode, change: change2 }) {
  return mode !== "data" && !isRemoval(change2.actions);
}
function isRemoval(actions) {
  return actions.length === 1 && (actions[0] === "delete" || actions[0] === "forget");
}
function hasInstances({ count_expression: count, for_each_expression: forEach }) {
  if (count) return Number(child(count, "constant_value")) > 0;
  return !forEach || !isEmpty(child(forEach, "constant_value"));
}

// src/plan/raw.ts
var optionalText = optional(text);
var optionalFlag = optional(flag);
var attributePath = passing((path) => Array.isArray(path) && typeof (path[0] ?? "") === "string");
var resource = {
  address: text,
  mode: optionalText,
  type: text,
  name: optionalText,
  index: optional(instanceKey)
};
var change = {
  actions: listOf(text),
  before: anything,
  after: anything,
  after_unknown: anything,
  before_sensitive: anything,
  after_sensitive: anything,
  replace_paths: optional(listOf(attributePath)),
  importing: optional(anyObject),
  before_identity: anything,
  after_identity: anything
};
var resourceChange = object({
  ...resource,
  module_address: optionalText,
  previous_address: optionalText,
  deposed: optionalText,
  action_reason: optionalText,
  change: object({ ...change, before: optional(anyObject), after: optional(anyObject) })
});
var action = object({
  address: text,
  config_values: anything,
  config_sensitive: anything,
  config_unknown: anything,
  lifecycle_action_trigger: optional(
    object({ triggering_resource_address: optionalText, action_trigger_event: optionalText })
  )
});
var checkInstance = object({
  address: optional(object({ to_display: optionalText })),
  status: optionalText,
  problems: optional(listOf(object({ message: optionalText })))
});
var check = object({
  address: object({ kind: optionalText, to_display: text }),
  status: optionalText,
  instances: optional(listOf(checkInstance))
});
var conditionResult = object({
  address: text,
  result: optionalFlag,
  unknown: optionalFlag,
  error_message: optionalText
});
var stateResource = object({
  ...resource,
  values: anything,
  sensitive_values: anything,
  deposed_key: optionalText
});
var stateOutput = object({ sensitive: optionalFlag, value: anything });
var stateModule = object({
  address: optionalText,
  resources: optional(listOf(stateResource)),
  child_modules: optional(listOf((module) => stateModule(module)))
});
var configBlock = {
  expressions: optional(anyObject),
  count_expression: anything,
  for_each_expression: anything,
  depends_on: optional(listOf(text))
};
var configResource = object({
  ...configBlock,
  mode: text,
  type: text,
  name: text,
  provider_config_key: optionalText
});
var configOutput = object({
  expression: anything,
  sensitive: optionalFlag,
  depends_on: optional(listOf(text))
});
var configVariable = object({ default: anything, sensitive: optionalFlag, ephemeral: optionalFlag });
var configProvider = object({ name: optionalText, full_name: optionalText, expressions: optional(anyObject) });
var configModule = object({
  resources: optional(listOf(configResource)),
  outputs: optional(mapOf(configOutput)),
  variables: optional(mapOf(configVariable)),
  module_calls: optional(
    mapOf(
      object({
        ...configBlock,
        source: optionalText,
        module: optional((module) => configModule(module))
      })
    )
  )
});
var configuration = object({ provider_config: optional(mapOf(configProvider)), root_module: optional(configModule) });
var planShape = object({
  format_version: text,
  terraform_version: optionalText,
  timestamp: optionalText,
  variables: optional(mapOf(object({ value: anything }))),
  resource_changes: optional(listOf(resourceChange)),
  resource_drift: optional(listOf(resourceChange)),
  output_changes: optional(mapOf(object(change))),
  deferred_changes: optional(listOf(object({ reason: optionalText, resource_change: resourceChange }))),
  action_invocations: optional(listOf(action)),
  deferred_action_invocations: optional(listOf(anything)),
  prior_state: optional(
    object({ values: optional(object({ root_module: optional(stateModule), outputs: optional(mapOf(stateOutput)) })) })
  ),
  configuration: optional(configuration),
  checks: optional(listOf(check)),
  condition_results: optional(listOf(conditionResult)),
  errored: optionalFlag,
  complete: optionalFlag
});

// src/plan/validate.ts
function validatePlan(document, place) {
  const wrong = planShape(document)?.slice(1) ?? missingList(document);
  if (wrong === void 0) return document;
  throw new InputError(
    `${place}: the plan is damaged: ${wrong} is missing or of the wrong kind. Use unedited output of "show -json".`
  );
}
function missingList(plan) {
  if (Object.entries(plan).some(isMisnamedListOfChanges)) {
    if (!plan.resource_changes) return "resource_changes";
    if (!plan.resource_drift) return "resource_drift";
  }
  if (!isEmpty(plan.resource_changes)) return void 0;
  const isPlanned = (...path) => !isEmpty(at(plan.planned_values, path));
  const plansResources = isPlanned("root_module", "resources") || isPlanned("root_module", "child_modules");
  if (plansResources || claimsUnlistedChanges(plan)) return "resource_changes";
  return isPlanned("outputs") && isEmpty(plan.output_changes) ? "output_changes" : void 0;
}
function isMisnamedListOfChanges([key, list]) {
  return key !== "resource_changes" && key !== "resource_drift" && at(list, [0, "change", "actions"]) !== void 0;
}
function claimsUnlistedChanges(plan) {
  const lists = [plan.resource_changes, plan.resource_drift, plan.output_changes, plan.action_invocations, plan.checks];
  return plan.applyable === true && plan.complete !== false && lists.every((list) => !list) && !plan.prior_state;
}

// src/plan/read.ts
function readPlans(file) {
  const { name, aliases, named, diagnostics, content, path = name } = file;
  if (content.length > MAX_FILE_BYTES) throw new InputError(`${path}: ${TOO_LARGE}`);
  const text2 = typeof content === "string" ? content.replace(/^\uFEFF/, "") : decodeText(content, path);
  const found = findPlans(text2, path);
  return found.map((document, index) => {
    const suffix = found.length > 1 ? ` #${index + 1}` : "";
    const raw = validatePlan(withDriftAddresses(document), path + suffix);
    const label = { name: name + suffix, aliases: aliases?.map((alias) => alias + suffix), named };
    return { plan: toPlan({ ...label, diagnostics: index === 0 ? diagnostics : void 0 }, raw), raw };
  });
}
function fileOf(planName) {
  return planName.replace(/ #\d+$/, "");
}
function toPlan(label, raw) {
  const status = statusOf(raw, label.diagnostics);
  return {
    ...label,
    ...status,
    listsEveryInstance: status.status === "complete" && (raw.resource_changes ?? []).some(keepsObject),
    marksSecrets: marksSecrets(raw),
    changes: readChanges(raw.resource_changes),
    drift: readChanges(raw.resource_drift),
    outputs: Object.entries(raw.output_changes ?? {}).filter(([, { actions }]) => actions.join() !== "no-op").map(([output, change2]) => readOutput(output, change2)),
    deferred: (raw.deferred_changes ?? []).map(({ reason, resource_change }) => ({
      ...readChange(resource_change),
      reason
    })),
    actions: (raw.action_invocations ?? []).map((action2) => ({
      address: action2.address,
      triggeredBy: action2.lifecycle_action_trigger?.triggering_resource_address ?? void 0,
      event: action2.lifecycle_action_trigger?.action_trigger_event ?? void 0,
      config: withUnknowns(action2.config_values, action2.config_unknown),
      marks: action2.config_sensitive
    })),
    checks: failedChecks(raw),
    configuration: readConfiguration(raw),
    variables: Object.fromEntries(Object.entries(raw.variables ?? {}).map(([key, { value }]) => [key, value]))
  };
}
function readChanges(entries) {
  return (entries ?? []).filter((entry) => !isPlainNoOp(entry)).map(readChange);
}
function marksSecrets({ terraform_version: version, format_version: format }) {
  if (!version) return format !== "0.1";
  return !/^v?0\.(\d\.|1[0-4]\.|15\.[01](?!\d))/.test(version);
}
function failedChecks(raw) {
  const hasFailed = ({ status }) => status === "fail" || status === "error";
  const checks = (raw.checks ?? []).filter(hasFailed).flatMap(({ address, instances }) => {
    const failed = (instances ?? []).filter(hasFailed).map((instance) => ({
      address: instance.address?.to_display ?? address.to_display,
      messages: (instance.problems ?? []).flatMap(({ message }) => message ?? [])
    }));
    return failed.length > 0 ? failed : [{ address: address.to_display, messages: [] }];
  });
  if (raw.checks) return checks;
  return (raw.condition_results ?? []).filter(({ result, unknown }) => result === false && !unknown).map(({ address, error_message }) => ({ address, messages: error_message ? [error_message] : [] }));
}

// src/identity/pairing.ts
var isNumbered = ({ name }) => fileOf(name) !== name;
var byName = ({ name }) => [name];
var byAlias = ({ aliases = [] }) => aliases;
var byFile = (plan) => isNumbered(plan) ? [fileOf(plan.name)] : [];
var byFileAndContent = (plan) => isNumbered(plan) && plan.fingerprint ? [`${fileOf(plan.name)} ${plan.fingerprint}`] : [];
function pairPlans(plans, others) {
  const pairs = /* @__PURE__ */ new Map();
  const taken = /* @__PURE__ */ new Set();
  function pairBy(ourKeys, theirKeys, ambiguity) {
    const unpaired = plans.filter((plan) => !pairs.has(plan));
    const free = others.filter((other) => !taken.has(other));
    const candidatesByKey = indexBy(free, theirKeys);
    for (const [key, seekers] of indexBy(unpaired, ourKeys)) {
      const candidates = candidatesByKey.get(key) ?? [];
      if (ambiguity === "skip" && (seekers.length > 1 || candidates.length > 1)) continue;
      for (const [index, plan] of seekers.entries()) {
        const other = candidates[index];
        if (!other || pairs.has(plan) || taken.has(other) || areNamedApart(plan, other)) continue;
        pairs.set(plan, other);
        taken.add(other);
      }
    }
  }
  pairBy(byFileAndContent, byFileAndContent, "in-order");
  pairBy(byName, byName, "in-order");
  pairBy(byFile, byFile, "in-order");
  pairBy(byName, byAlias, "skip");
  pairBy(byAlias, byName, "skip");
  if (pairs.size > 0) return pairs;
  const folder = checkoutFolder(plans, others);
  const inCheckout = (plan) => folder ? namesOf(plan).map((name) => posix.join(folder, name)) : [];
  pairBy(inCheckout, byName, "skip");
  pairBy((plan) => inCheckout(plan).slice(0, 1), byAlias, "skip");
  const alone = () => ["alone"];
  if (plans.length === 1 && others.length === 1) pairBy(alone, alone, "skip");
  return pairs;
}
function namesOf({ name, aliases = [] }) {
  return [.../* @__PURE__ */ new Set([name, fileOf(name), ...aliases])];
}
function areNamedApart(a, b) {
  return Boolean(a.named && b.named) && fileOf(a.name) !== fileOf(b.name);
}
function indexBy(plans, keysOf) {
  const keyed = plans.flatMap((plan) => keysOf(plan).map((key) => ({ key, plan })));
  const groups = [...groupBy(keyed, ({ key }) => key)];
  return new Map(groups.map(([key, group]) => [key, group.map(({ plan }) => plan)]));
}
function checkoutFolder(plans, others) {
  const theirNames = new Set(others.flatMap(namesOf));
  const ourNames = plans.flatMap(namesOf);
  const parts = others[0]?.name.split("/") ?? [];
  return parts.map((_, index) => parts.slice(0, index + 1).join("/")).filter((folder) => others.every(({ name }) => `${name}/`.startsWith(`${folder}/`))).find((folder) => ourNames.some((name) => theirNames.has(posix.join(folder, name))));
}

export {
  itemsOf,
  addressOf2 as addressOf,
  digestOfItem,
  hasBlindSpot,
  hasError,
  failedPlan,
  LIMITED,
  incomplete,
  unplannedBlocks,
  readPlans,
  fileOf,
  pairPlans,
  namesOf
};
