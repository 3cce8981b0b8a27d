import { createRequire as requireFrom } from 'node:module';
const require = requireFrom(import.meta.url);
import {
  require_dist,
  unknownWord
} from "./chunk-3RNPW6QR.mjs";
import {
  COMPARATORS,
  CONDITIONS,
  asList,
  parsePattern,
  rules,
  unique
} from "./chunk-TXX25N3B.mjs";
import {
  ZodISODate,
  ZodISODateTime,
  ZodISODuration,
  ZodISOTime,
  _enum,
  _isoDate,
  _isoDateTime,
  _isoDuration,
  _isoTime,
  array,
  boolean,
  json,
  record,
  strictObject,
  string,
  union,
  unknown,
  url
} from "./chunk-GJTZQTEQ.mjs";
import {
  formatPath
} from "./chunk-26FYOLG7.mjs";
import {
  InputError
} from "./chunk-GXQYHYQK.mjs";
import {
  MAX_CONFIG_CHARACTERS
} from "./chunk-B2GXX72V.mjs";
import {
  __export,
  __toESM
} from "./chunk-CFPPLSDV.mjs";

// src/rules/config.ts
import { posix } from "node:path";

// src/rules/config-file.ts
var import_yaml = __toESM(require_dist(), 1);

// node_modules/zod/v4/classic/iso.js
var iso_exports = {};
__export(iso_exports, {
  ZodISODate: () => ZodISODate,
  ZodISODateTime: () => ZodISODateTime,
  ZodISODuration: () => ZodISODuration,
  ZodISOTime: () => ZodISOTime,
  date: () => date,
  datetime: () => datetime,
  duration: () => duration,
  time: () => time
});
function datetime(params) {
  return _isoDateTime(ZodISODateTime, params);
}
function date(params) {
  return _isoDate(ZodISODate, params);
}
function time(params) {
  return _isoTime(ZodISOTime, params);
}
function duration(params) {
  return _isoDuration(ZodISODuration, params);
}

// src/rules/schema.ts
var text = string().trim().min(1).max(1e3);
var names = union([text, array(text).min(1)], "Expected a text, or a list of texts");
var fields = record(string(), json());
var join = record(text, text).refine((pairs) => Object.keys(pairs).length > 0, "Name at least one pair of attributes");
var joined = { type: text, join, where: fields.optional(), member: text.optional() };
var siblings = strictObject({
  ...joined,
  fields: record(text, union([text, strictObject(joined)])).optional()
});
var ARGUMENTS = {
  value: json(),
  name: text,
  names,
  fields: fields.refine((table) => Object.keys(table).length > 0, "Name at least one field"),
  lists: record(text, array(text)),
  siblings: array(siblings).min(1),
  leader: strictObject({ type: text, attribute: text, join }),
  lookup: strictObject({ type: text, by: text, gives: array(text).min(1) })
};
function problemWith(test, vocabulary, noun) {
  const entries = typeof test === "string" ? [[test, void 0]] : Object.entries(test ?? {});
  const [name, argument] = entries[0] ?? [];
  if (name === void 0 || entries.length > 1) return `Expected the name of a ${noun}, or { name: argument }`;
  const known = Object.hasOwn(vocabulary, name) ? vocabulary[name] : void 0;
  if (!known) return unknownWord(noun, name, Object.keys(vocabulary));
  if (argument === void 0)
    return known.takes && !known.argumentIsOptional ? `"${name}" needs an argument: { ${name}: \u2026 }` : void 0;
  if (!known.takes) return `"${name}" takes no argument`;
  const issue = ARGUMENTS[known.takes].safeParse(argument).error?.issues[0];
  return issue && `The argument of "${name}" is wrong${issue.path.length > 0 ? ` at ${issue.path.join(".")}` : ""}: ${issue.message}`;
}
function testsFrom(vocabulary, noun) {
  const entries = Object.entries(vocabulary);
  const plain = entries.filter(([, { takes, argumentIsOptional }]) => !takes || argumentIsOptional).map(([name]) => name);
  const withArgument = { enum: entries.filter(([, { takes }]) => takes).map(([name]) => name) };
  const one = [{ enum: plain }, { type: "object", propertyNames: withArgument, minProperties: 1, maxProperties: 1 }];
  return unknown().superRefine((tests, context) => {
    if (asList(tests).length === 0) context.addIssue({ code: "custom", message: `Name a ${noun}` });
    asList(tests).forEach((test, index) => {
      const message = problemWith(test, vocabulary, noun);
      if (message) context.addIssue({ code: "custom", message, path: Array.isArray(tests) ? [index] : [] });
    });
  }).meta({ anyOf: [...one, { type: "array", items: { anyOf: one }, minItems: 1 }] });
}
var NOT_A_PATH = 'This is no path. Write a.b, a[*].b or a["key.with.dots"]';
var path = text.refine((pattern) => parsePattern(pattern) !== void 0, NOT_A_PATH);
var section = _enum(["changes", "drift"]);
var exampleResource = {
  type: text.optional(),
  name: text.optional(),
  action: _enum(["update", "replace", "create", "read"]).optional(),
  both: fields.optional(),
  before: fields.optional(),
  after: fields.optional(),
  forces: array(text).optional(),
  references: record(text, array(text)).optional()
};
var example = strictObject({
  ...exampleResource,
  drift: boolean().optional(),
  state: record(text, array(fields)).optional(),
  beside: array(strictObject(exampleResource)).optional(),
  provider: fields.optional(),
  source: string().optional()
});
var ruleSchema = strictObject({
  id: text.regex(/^[\w./-]+$/, 'Use letters, digits, "-" and "/", as in acme/build-tags'),
  why: text.describe("Why the two values mean the same. Shown in the comment."),
  basis: _enum(["proven", "known", "accepted"]).optional().describe("A team's rule always counts as accepted."),
  assumes: text.optional(),
  fix: text.optional().describe("How to get rid of the noise for good."),
  link: url({ protocol: /^https?$/ }).optional(),
  type: names.describe("Resource types. Only * is special."),
  except: names.optional(),
  name: text.optional(),
  in: section.optional(),
  when: record(text, testsFrom(CONDITIONS, "condition")).optional(),
  paths: record(path, testsFrom(COMPARATORS, "comparator")).refine((paths) => Object.keys(paths).length > 0, "Name at least one path"),
  outside: array(text).optional(),
  replacement: _enum(["attribute", "resource"]).optional(),
  alone: boolean().optional(),
  notice: strictObject({ text, on: json().optional() }).optional(),
  noise: array(example).min(1).describe("Examples that the rule sets aside."),
  real: array(example).min(1).describe("Near misses that must stay visible.")
});
var acceptance = strictObject({
  address: names.optional().describe("Resource addresses. Only * is special, and it crosses dots."),
  type: names.optional(),
  paths: array(path).min(1).optional().describe("Each path covers what lies below it."),
  in: section.optional(),
  action: _enum(["update", "replace", "create", "delete"]).optional(),
  why: text.describe("The reason. Shown in the comment."),
  until: iso_exports.date("Write a day such as 2027-03-31").optional().describe("The last day, in UTC.")
}).refine(({ address, type }) => address ?? type, 'Name an "address" or a "type"').refine(({ paths, action = "update" }) => paths ?? action !== "update", 'Name the "paths" that may differ').refine(
  ({ paths, action }) => !paths || action !== "create" && action !== "delete",
  'A create or a delete is accepted whole. Remove "paths"'
);
var configSchema = strictObject({
  $schema: string().optional(),
  extends: names.nullish().describe("Rule packs: a file beside this one, or owner/repo/path@ref."),
  disable: array(text).nullish().describe("Ids of rules to switch off."),
  accept: array(acceptance).nullish(),
  rules: array(ruleSchema).nullish()
}).meta({ title: "plansift config" });
var KEYS = {
  "": Object.keys(configSchema.shape),
  accept: Object.keys(acceptance.shape),
  rules: Object.keys(ruleSchema.shape),
  notice: ["text", "on"],
  noise: Object.keys(example.shape),
  real: Object.keys(example.shape),
  beside: Object.keys(exampleResource)
};

// src/rules/config-file.ts
function parseConfigFile(text2, file) {
  if (text2.length > MAX_CONFIG_CHARACTERS)
    throw new InputError(`${file}: the file is larger than 1 MB. Split it into packs.`);
  const lineCounter = new import_yaml.LineCounter();
  const document = (0, import_yaml.parseDocument)(text2, { lineCounter, prettyErrors: false, merge: true, logLevel: "error" });
  const mistake = (offset, problem) => new InputError(
    `${file}:${Math.max(lineCounter.linePos(offset).line, 1)}: ${problem}${/[.?]$/.test(problem) ? "" : "."}`
  );
  const mistakeAt = (path2, problem) => mistake(offsetOf(document, path2), problem);
  const [syntax] = [...document.errors, ...document.warnings];
  if (syntax) throw mistake(syntax.pos[0], `This is not valid YAML: ${syntax.message}`);
  const parsed = configSchema.safeParse(toData(document, mistake), { reportInput: true });
  if (!parsed.success) {
    const issue = parsed.error.issues.find(({ code }) => code === "unrecognized_keys") ?? parsed.error.issues[0];
    throw issue ? mistakeAt(...describe(issue)) : mistake(0, "The config is not valid");
  }
  const { data } = parsed;
  return {
    extends: asList(data.extends),
    disable: data.disable ?? [],
    accept: data.accept ?? [],
    rules: data.rules ?? [],
    mistakeAt
  };
}
function toData(document, mistake) {
  try {
    return JSON.parse(JSON.stringify(document.toJS() ?? {}));
  } catch {
    let offset;
    (0, import_yaml.visit)(document, {
      Alias(_key, alias) {
        if (!alias.resolve(document)) offset ??= alias.range?.[0];
      }
    });
    if (offset === void 0) throw mistake(0, "The YAML nests or repeats itself too much. Write its aliases out");
    throw mistake(offset, "YAML reads a value that starts with * as an alias. Put it in quotes");
  }
}
function describe(issue) {
  const path2 = issue.path;
  const owner = String(path2.findLast((step) => typeof step === "string") ?? "");
  if (issue.code === "unrecognized_keys") {
    const [key = ""] = issue.keys;
    return [[...path2, key], unknownWord("key", key, KEYS[owner] ?? [])];
  }
  if (issue.code === "invalid_value") {
    const choices = issue.values.map(String);
    return [
      path2,
      `${unknownWord(`value of "${owner}":`, String(issue.input), choices)} The choices are ${choices.join(", ")}`
    ];
  }
  if (issue.code === "invalid_type" && issue.input === void 0) return [path2, `"${owner}" is missing. Add it`];
  const message = issue.code === "invalid_key" ? issue.issues[0]?.message ?? issue.message : issue.message;
  const hint = typeof issue.input === "number" || typeof issue.input === "boolean" ? ". If it is meant as text, put it in quotes" : "";
  return [path2, `${path2.length > 0 ? `${formatPath(path2)}: ` : ""}${message}${hint}`];
}
function offsetOf(document, path2) {
  if (path2.length === 0) return document.contents?.range?.[0] ?? 0;
  const parent = document.getIn(path2.slice(0, -1), true);
  const key = (0, import_yaml.isMap)(parent) ? parent.items.find((pair) => (0, import_yaml.isScalar)(pair.key) && String(pair.key.value) === path2.at(-1))?.key : void 0;
  const node = key ?? document.getIn(path2, true);
  return ((0, import_yaml.isNode)(node) ? node.range?.[0] : void 0) ?? offsetOf(document, path2.slice(0, -1));
}

// src/rules/config.ts
var REMOTE_PACK = /^(\w[\w-]*)\/([\w.-]+)\/([^@]+)@([^@\s]+)$/;
async function loadConfig(text2, file, reader) {
  const own = parseConfigFile(text2, file);
  const files = [own];
  const packs = [];
  for (const name of unique(own.extends)) {
    const place = ["extends", own.extends.indexOf(name)];
    const [, owner, repo, path2, ref] = REMOTE_PACK.exec(name) ?? [];
    if (owner && repo && path2 && ref) {
      const pack = await reader.remote({ owner, repo, path: path2, ref }, name);
      packs.push({ name, commit: pack.commit });
      files.push(parseConfigFile(pack.text, name));
    } else {
      const location = posix.join(posix.dirname(file), name);
      const pack = await reader.local(location);
      if (pack === void 0) {
        throw own.mistakeAt(
          place,
          `The pack ${location} does not exist. Give a path relative to this file, or owner/repo/path@ref`
        );
      }
      files.push(parseConfigFile(pack, location));
    }
  }
  const nested = files.slice(1).find((pack) => pack.extends.length > 0);
  if (nested) throw nested.mistakeAt(["extends"], `A pack cannot extend another. List both in ${file}`);
  checkIds(files);
  return {
    accept: files.flatMap(({ accept }) => accept),
    rules: files.flatMap(({ rules: rules2 }) => rules2).map((rule) => ({ ...rule, basis: "accepted" })),
    disable: unique(files.flatMap(({ disable }) => disable)),
    packs
  };
}
function checkIds(files) {
  const ids = new Set(rules.map(({ id }) => id));
  for (const { rules: rules2, mistakeAt } of files) {
    rules2.forEach(({ id }, index) => {
      const isTaken = ids.has(id) || /^(core|accept)\//.test(id);
      if (isTaken)
        throw mistakeAt(["rules", index, "id"], `The id "${id}" is taken. Choose another, under your own prefix`);
      ids.add(id);
    });
  }
  for (const { disable, mistakeAt } of files) {
    disable.forEach((id, index) => {
      if (!ids.has(id)) throw mistakeAt(["disable", index], unknownWord("rule", id, [...ids]));
    });
  }
}
export {
  loadConfig
};
