import { createRequire as requireFrom } from 'node:module';
const require = requireFrom(import.meta.url);
import {
  basisSchema,
  commitSchema,
  fingerprinted,
  flag,
  path,
  text,
  texts,
  verdictSchema
} from "./chunk-BC6PFJVI.mjs";
import {
  combineFingerprints
} from "./chunk-LYCMYTZW.mjs";
import {
  iso_exports
} from "./chunk-VZPW73LE.mjs";
import {
  _enum,
  array,
  literal,
  number,
  object,
  string,
  union
} from "./chunk-NJBGEBRL.mjs";
import {
  InputError
} from "./chunk-GXQYHYQK.mjs";
import "./chunk-QB6CNAEM.mjs";
import "./chunk-VXB45G4P.mjs";
import {
  formatPath
} from "./chunk-SFC6TM6Z.mjs";
import {
  parseJsonDocument
} from "./chunk-7PXMVRAJ.mjs";
import {
  child
} from "./chunk-3GX3GH75.mjs";
import "./chunk-4I6SJ24W.mjs";
import "./chunk-CFPPLSDV.mjs";

// src/recurring/format.ts
var recurrence = object({
  in: _enum(["changes", "drift"]),
  address: string(),
  path: array(union([string(), number()])),
  digest: string().describe("Of the address, the action, the path and both values."),
  together: number().int().optional().describe("It recurs only beside all that was learned in its attribute, which is this many differences."),
  across: number().int().optional().describe("Its value moves between attributes. It recurs only beside all such differences, which are this many.")
});
var learnedSchema = object({
  date: iso_exports.datetime(),
  commit: string().regex(/^[\da-f]{7,64}$/i).optional(),
  differences: array(recurrence)
});

// src/report/format/entry.ts
var shown = {
  label: text.describe("The place, as a reviewer would name it. It may reach into a document."),
  before: text.describe("A short value, ready to print. It is missing for an addition."),
  after: text.describe("A short value, ready to print. It is missing for a removal."),
  lines: texts.describe("Longer values. Each line starts with `+`, `-`, a space or `#`."),
  note: text,
  partial: flag.describe("Some of the value is hidden.")
};
var differenceSchema = object({
  path,
  verdict: verdictSchema,
  rule: text,
  ...shown,
  position: text.describe("Where a new member lands in its list."),
  unknown: flag.describe("Some of the new value is known only after apply."),
  oldLines: texts.describe("A long old value, where the new one is unknown."),
  guessed: flag.describe("The value is hidden only because its name or shape suggests a secret."),
  dropped: _enum(["setting", "perhaps-setting", "zero"]).optional().describe("A replacement leaves this value unset. Without a schema, it may be one that only the provider sets."),
  computed: flag.describe("The provider computes it on apply."),
  echo: flag.describe("It repeats another difference, as `tags_all` does `tags`."),
  forcesReplacement: flag,
  risks: texts.describe("The ids of the risks that this difference introduces."),
  recurring: flag.describe("The same difference was there right after an apply.")
}).meta({ id: "Difference" });
var fate = _enum([
  "reverts",
  "leaves",
  "may-leave",
  "reverts-part",
  "overwrites",
  "recreates",
  "replaces",
  "destroys"
]);
var entrySchema = object({
  address: string(),
  deposed: text,
  module: text,
  type: text,
  action: string(),
  createsFirst: flag.describe("A replacement makes the new object before it destroys the old one."),
  objectName: text.describe("The real object's name or id."),
  oldValues: array(object(shown)).optional().describe("The values of an object that is deleted."),
  recreatedAs: text.describe("The address at which this plan creates a deleted object again."),
  verdict: verdictSchema,
  basis: basisSchema.optional(),
  rule: text.describe("Set when the entry is noise as a whole, such as a late read."),
  reason: text.describe("Why it is destroyed or replaced."),
  note: text,
  movedFrom: text,
  importedAs: text.describe("The import id, where it is safe to show, or else an empty string."),
  causedBy: texts,
  followOn: flag.describe("Nothing differs but values that `causedBy` makes unknown."),
  lateReads: texts,
  pendingOnBase: flag,
  fate: fate.optional().describe("Drift only: what applying the plan does about it."),
  endsRisk: flag.describe("Drift only: the plan reverts only part of it, but all that is risky."),
  adopted: flag.describe("Drift only: this plan's configuration now asks for the drifted values."),
  ignored: flag.describe("Drift only: `ignore_changes` covers all that drifted."),
  notices: texts.describe("Rules whose `notice` applies."),
  risks: texts.describe("The ids of its risks."),
  allowed: text.describe("Why the config lets it pass every gate."),
  recurring: flag.describe("All that differs was there right after an apply too."),
  differences: array(differenceSchema),
  ...fingerprinted
}).meta({ id: "Entry" });

// src/report/format/report.ts
var ruleNote = object({
  id: string(),
  basis: basisSchema,
  why: string(),
  assumes: text,
  fix: text,
  link: text,
  notice: text
});
var riskNote = object({ id: string(), kind: _enum(["data-loss", "risk"]), why: string() });
var diagnostic = object({
  severity: _enum(["error", "warning"]),
  summary: string(),
  address: text,
  file: text,
  line: number().optional()
});
var analysis = object({
  release: string().regex(/^[\w.+-]{1,50}$/),
  scheme: number().optional().describe("Rises when reports come to cover more. The first release wrote none."),
  config: string(),
  key: text
});
var planReportSchema = object({
  name: string(),
  aliases: texts.describe("Its other names, which depend on whether it shares its folder with other plans."),
  named: flag.describe("The name was given with `plan-name`."),
  status: _enum(["complete", "incomplete", "errored"]),
  statusReason: text,
  fingerprint: string().regex(/^[\w:-]{1,200}$/),
  analysis: analysis.optional().describe("Fingerprints compare only when these are equal."),
  valuesWithheld: flag.describe("The plan is too old to say what is secret, so no values are shown."),
  changes: array(entrySchema),
  drift: array(entrySchema),
  outputs: array(entrySchema.partial().extend({ name: string(), verdict: verdictSchema })),
  actions: array(object({ address: string(), trigger: text, ...fingerprinted })),
  checks: array(object({ address: string(), messages: texts })),
  deferred: array(object({ address: string(), action: string() })).optional(),
  lateReads: array(object({ address: string(), why: string() })).optional().describe("The data sources that are read during the apply, each with why."),
  rules: array(ruleNote).optional().describe("The rules and acceptances that entries name."),
  risks: array(riskNote).optional().describe("The risks that entries name."),
  diagnostics: array(diagnostic).optional().describe("The errors and warnings in the plan's log."),
  learned: learnedSchema.optional().describe("Present after an apply: what came back."),
  evidence: object({ date: iso_exports.datetime(), commit: commitSchema.optional() }).optional().describe("The plan after an apply that recurring differences were learned from.")
}).meta({ id: "PlanReport" });
var reportSchema = object({
  version: literal(1),
  commit: commitSchema.optional(),
  fingerprint: string(),
  plans: array(planReportSchema),
  missing: texts.describe("Expected plans that did not arrive."),
  notes: texts.describe("Remarks on the config, such as an acceptance that has expired."),
  packs: array(object({ name: string(), commit: commitSchema })).optional().describe("Remote rule packs, each with the commit that was read."),
  unreviewed: array(object({ plan: string(), problem: string(), addresses: array(string()) })).optional().describe("Present after a check against reviewed reports. Empty when it passed.")
});

// src/report/saved.ts
function whyNotJson(content) {
  if (content.trim() === "") return "the report is empty";
  return content.includes("\0") ? "this is binary data, or UTF-16 without a byte order mark" : "the report is not valid JSON";
}
function parseSavedReport(content, place) {
  const refuse = (problem) => new InputError(`${place}: ${problem}`);
  const fix = 'Use the unedited file that report-json or "--format json" gives.';
  const document = parseJsonDocument(content);
  if (!document) throw refuse(`${whyNotJson(content)}. ${fix}`);
  if (child(document, "format_version")) throw refuse(`this is Terraform's JSON, not a plansift report. ${fix}`);
  const version = child(document, "version");
  if (typeof version === "number" && version > 1)
    throw refuse(`the report has format version ${version}. Upgrade plansift to read it.`);
  const { data, error } = reportSchema.safeParse(document);
  if (!data) {
    const path2 = formatPath(error.issues[0]?.path ?? []);
    throw refuse(`the report is damaged: ${path2 || "its top level"} is missing or not valid. ${fix}`);
  }
  const isEmptyOnPurpose = data.fingerprint === combineFingerprints([]);
  if (data.plans.length === 0 && !data.missing?.length && !isEmptyOnPurpose)
    throw refuse(`the report holds no plan. ${fix}`);
  return data;
}
export {
  parseSavedReport
};
