import { createRequire as requireFrom } from 'node:module';
const require = requireFrom(import.meta.url);
import {
  _enum,
  array,
  boolean,
  literal,
  number,
  object,
  string,
  union
} from "./chunk-GJTZQTEQ.mjs";
import "./chunk-CUBCGHV5.mjs";
import "./chunk-X4WIWDFM.mjs";
import "./chunk-PZVVCUJC.mjs";
import {
  InputError,
  child,
  formatPath,
  parseJsonDocument
} from "./chunk-DBQ5WBGR.mjs";
import "./chunk-CFPPLSDV.mjs";

// src/report/saved.ts
var text = string().optional();
var texts = array(string()).optional();
var flag = boolean().optional();
var verdict = _enum(["meaningful", "unverified", "noise"]);
var basis = _enum(["proven", "known", "accepted"]);
var commit = string().regex(/^[\da-f]{7,64}$/i);
var fingerprinted = { fingerprint: text, unvouched: flag };
var difference = object({
  path: array(union([string(), number()])),
  verdict,
  rule: text,
  label: text,
  before: text,
  after: text,
  lines: texts,
  note: text,
  partial: flag,
  computed: flag,
  echo: flag,
  forcesReplacement: flag
});
var entry = object({
  address: string(),
  deposed: text,
  module: text,
  type: text,
  action: string(),
  verdict,
  basis: basis.optional(),
  rule: text,
  reason: text,
  note: text,
  movedFrom: text,
  importedAs: text,
  causedBy: texts,
  followOn: flag,
  lateReads: texts,
  pendingOnBase: flag,
  fate: _enum(["reverts", "leaves", "reverts-part", "overwrites", "recreates", "replaces", "destroys"]).optional(),
  notices: texts,
  differences: array(difference),
  ...fingerprinted
});
var plan = object({
  name: string(),
  status: _enum(["complete", "incomplete", "errored"]),
  statusReason: text,
  fingerprint: string().regex(/^[\w:-]{1,200}$/),
  analysis: object({ release: string().regex(/^[\w.+-]{1,50}$/), config: string(), key: text }).optional(),
  valuesWithheld: flag,
  changes: array(entry),
  drift: array(entry),
  outputs: array(entry.partial().extend({ name: string(), verdict })),
  actions: array(object({ address: string(), trigger: text, ...fingerprinted })),
  checks: array(object({ address: string(), messages: texts })),
  deferred: array(object({ address: string(), action: string() })).optional(),
  lateReads: array(object({ address: string(), why: string() })).optional(),
  rules: array(object({ id: string(), basis, why: string(), assumes: text, fix: text, link: text, notice: text })).optional()
});
var report = object({
  version: literal(1),
  commit: commit.optional(),
  fingerprint: string(),
  plans: array(plan),
  missing: texts,
  notes: texts,
  packs: array(object({ name: string(), commit })).optional(),
  unreviewed: array(object({ plan: string(), problem: string(), addresses: array(string()) })).optional()
});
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
  const { data, error } = report.safeParse(document);
  if (!data) {
    const path = formatPath(error.issues[0]?.path ?? []);
    throw refuse(`the report is damaged: ${path || "its top level"} is missing or not valid. ${fix}`);
  }
  if (data.plans.length === 0 && !data.missing?.length) throw refuse(`the report holds no plan. ${fix}`);
  return data;
}
export {
  parseSavedReport
};
