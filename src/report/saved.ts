// A saved report is untrusted input: a fork can write one.
import * as z from 'zod';
import { InputError } from '../errors.js';
import { parseJsonDocument } from '../value/json.js';
import { formatPath } from '../value/traversal.js';
import { child } from '../value/value.js';
import type { Report } from './report.js';

const text = z.string().optional();
const texts = z.array(z.string()).optional();
const flag = z.boolean().optional();
const verdict = z.enum(['meaningful', 'unverified', 'noise']);
const basis = z.enum(['proven', 'known', 'accepted']);
const commit = z.string().regex(/^[\da-f]{7,64}$/i);
const fingerprinted = { fingerprint: text, unvouched: flag };

const difference = z.object({
  path: z.array(z.union([z.string(), z.number()])),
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
  forcesReplacement: flag,
});

const entry = z.object({
  address: z.string(),
  deposed: text,
  module: text,
  type: text,
  action: z.string(),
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
  fate: z.enum(['reverts', 'leaves', 'reverts-part', 'overwrites', 'recreates', 'replaces', 'destroys']).optional(),
  notices: texts,
  differences: z.array(difference),
  ...fingerprinted,
});

const plan = z.object({
  name: z.string(),
  status: z.enum(['complete', 'incomplete', 'errored']),
  statusReason: text,
  fingerprint: z.string().regex(/^[\w:-]{1,200}$/),
  analysis: z.object({ release: z.string().regex(/^[\w.+-]{1,50}$/), config: z.string(), key: text }).optional(),
  valuesWithheld: flag,
  changes: z.array(entry),
  drift: z.array(entry),
  outputs: z.array(entry.partial().extend({ name: z.string(), verdict })),
  actions: z.array(z.object({ address: z.string(), trigger: text, ...fingerprinted })),
  checks: z.array(z.object({ address: z.string(), messages: texts })),
  deferred: z.array(z.object({ address: z.string(), action: z.string() })).optional(),
  lateReads: z.array(z.object({ address: z.string(), why: z.string() })).optional(),
  rules: z
    .array(z.object({ id: z.string(), basis, why: z.string(), assumes: text, fix: text, link: text, notice: text }))
    .optional(),
});

const report: z.ZodType<Report> = z.object({
  version: z.literal(1),
  commit: commit.optional(),
  fingerprint: z.string(),
  plans: z.array(plan),
  missing: texts,
  notes: texts,
  packs: z.array(z.object({ name: z.string(), commit })).optional(),
  unreviewed: z.array(z.object({ plan: z.string(), problem: z.string(), addresses: z.array(z.string()) })).optional(),
});

function whyNotJson(content: string): string {
  if (content.trim() === '') return 'the report is empty';
  return content.includes('\0')
    ? 'this is binary data, or UTF-16 without a byte order mark'
    : 'the report is not valid JSON';
}

export function parseSavedReport(content: string, place: string): Report {
  const refuse = (problem: string): InputError => new InputError(`${place}: ${problem}`);
  const fix = 'Use the unedited file that report-json or "--format json" gives.';
  const document = parseJsonDocument(content);
  if (!document) throw refuse(`${whyNotJson(content)}. ${fix}`);
  if (child(document, 'format_version')) throw refuse(`this is Terraform's JSON, not a plansift report. ${fix}`);
  const version = child(document, 'version');
  if (typeof version === 'number' && version > 1)
    throw refuse(`the report has format version ${version}. Upgrade plansift to read it.`);
  const { data, error } = report.safeParse(document);
  if (!data) {
    const path = formatPath((error.issues[0]?.path ?? []) as (string | number)[]);
    throw refuse(`the report is damaged: ${path || 'its top level'} is missing or not valid. ${fix}`);
  }
  if (data.plans.length === 0 && !data.missing?.length) throw refuse(`the report holds no plan. ${fix}`);
  return data;
}
