import { createRequire as requireFrom } from 'node:module';
const require = requireFrom(import.meta.url);
import {
  big_default
} from "./chunk-CTXH52TT.mjs";
import {
  groupBy,
  uniqueBy
} from "./chunk-SFC6TM6Z.mjs";
import {
  parseJsonDocument
} from "./chunk-7PXMVRAJ.mjs";
import {
  NUMERAL,
  UNKNOWN,
  child,
  digitsOf,
  isFields,
  textOf
} from "./chunk-3GX3GH75.mjs";
import {
  MAX_DEPTH
} from "./chunk-4I6SJ24W.mjs";

// src/hcl/values/labels.ts
var SENSITIVE = /* @__PURE__ */ Symbol("sensitive");
var UNORDERED = /* @__PURE__ */ Symbol("unordered");
var LATE = /* @__PURE__ */ Symbol("late");
var NO_LABELS = /* @__PURE__ */ new Set();
var ONLY_SENSITIVE = /* @__PURE__ */ new Set([SENSITIVE]);
function union(sets) {
  const distinct = [...new Set(sets)];
  const largest = distinct.reduce((a, b) => b.size > a.size ? b : a, NO_LABELS);
  let grown;
  for (const set of distinct) {
    if (set === largest) continue;
    for (const member of set) {
      if (largest.has(member)) continue;
      grown ??= new Set(largest);
      grown.add(member);
    }
  }
  return grown ?? largest;
}
function withLabels(value, ...added) {
  const labels = union([value.labels, ...added]);
  return labels.size === value.labels.size ? value : { ...value, labels };
}
function ownLabels(values) {
  return union(values.map((value) => value.labels));
}

// src/hcl/budget.ts
var DEFAULT_STEPS = 1e6;
var MAX_NESTING = 400;
var SIZE_PER_STEP = 16;
var OutOfBudget = class {
};
function newBudget(steps = DEFAULT_STEPS) {
  return { steps, depth: 0 };
}
function spend(budget, steps) {
  budget.steps -= steps;
  if (budget.steps < 0) throw new OutOfBudget();
}
function spendOnSize(budget, size) {
  spend(budget, Math.floor(size / SIZE_PER_STEP));
}
function oneLevelDeeper(budget, work) {
  spend(budget, 1);
  if (budget.depth >= MAX_NESTING) throw new OutOfBudget();
  budget.depth++;
  try {
    return work();
  } finally {
    budget.depth--;
  }
}

// src/hcl/values/types.ts
var STRING = { kind: "string" };
var NUMBER = { kind: "number" };
var BOOL = { kind: "bool" };
var ANY = { kind: "any" };
var UNKNOWN_TYPE = { kind: "unknown" };
var LIST_OF_STRINGS = { kind: "list", element: STRING };
function typeOf(value) {
  switch (value.kind) {
    case "string":
    case "partial":
      return STRING;
    case "number":
    case "bool":
      return { kind: value.kind };
    case "null":
    case "hole":
      return value.type.kind === "unknown" ? unknownTypeOf(value) : value.type;
    case "sequence":
      if (value.form === "list" || value.form === "set") return { kind: value.form, element: value.element };
      if (value.form === "tuple" && value.order === "known") return { kind: "tuple", items: value.items.map(typeOf) };
      return unknownTypeOf(value);
    case "mapping":
      if (value.form === "map") return { kind: "map", element: value.element };
      if (value.form === "object") return { kind: "object", fields: mapValues(value.fields, typeOf) };
      return unknownTypeOf(value);
    case "lazy":
      return unknownTypeOf(value);
  }
}
function unknownTypeOf(value) {
  return { kind: "unknown", of: /* @__PURE__ */ new Set([value]) };
}
function mapValues(map, change) {
  return new Map([...map].map(([key, value]) => [key, change(value, key)]));
}
function isPrimitive(type) {
  return type.kind === "string" || type.kind === "number" || type.kind === "bool";
}
function innerTypes(type) {
  if (type.kind === "tuple") return type.items;
  if (type.kind === "object") return [...type.fields.values()];
  return "element" in type ? [type.element] : [];
}
function mentions(type, kind) {
  return type.kind === kind || innerTypes(type).some((inner) => mentions(inner, kind));
}
function sameType(a, b) {
  if (a.kind !== b?.kind) return false;
  if (a.kind === "unknown" && b.kind === "unknown") return a.of !== void 0 && a === b;
  if (a.kind === "object" && b.kind === "object") {
    return a.fields.size === b.fields.size && [...a.fields].every(([name, type]) => sameType(type, b.fields.get(name)));
  }
  const [ours, theirs] = [innerTypes(a), innerTypes(b)];
  return ours.length === theirs.length && ours.every((type, index) => sameType(type, theirs[index]));
}

// src/hcl/values/holes.ts
var NO_HOLES = /* @__PURE__ */ new Set();
var TOO_DEEP = { labels: /* @__PURE__ */ new Set([SENSITIVE]), holes: NO_HOLES, isVague: true };
var remembered = /* @__PURE__ */ new WeakMap();
function labelsIn(value) {
  return contentsOf(value, 0).labels;
}
function holesIn(value) {
  return [...contentsOf(value, 0).holes];
}
function hasHoles(value) {
  return contentsOf(value, 0).holes.size > 0;
}
function isVague(value) {
  return contentsOf(value, 0).isVague;
}
function lateIfAnyOf(inputs, result) {
  return inputs.some((input) => labelsIn(input).has(LATE)) ? withLabels(result, /* @__PURE__ */ new Set([LATE])) : result;
}
function tokensOf(hole) {
  return hole.origin.kind === "direct" ? /* @__PURE__ */ new Set([hole.origin.token]) : hole.origin.waitsFor;
}
function derivedHole(reason, inputs = [], type = UNKNOWN_TYPE) {
  const holes = [...new Set(inputs.flatMap(holesIn))];
  return {
    kind: "hole",
    origin: {
      kind: "derived",
      reason: reason.kind === "waits" ? inheritedReason(holes) : reason,
      waitsFor: union(holes.map(tokensOf))
    },
    type,
    surely: "nothing",
    labels: union(inputs.map(labelsIn))
  };
}
function inheritedReason(holes) {
  if (holes.length === 0) return { kind: "unsupported", what: "a type or an order that the plan does not record" };
  const reasons = holes.flatMap(({ origin }) => origin.kind === "derived" ? [origin.reason] : []);
  return reasons.find((reason) => reason.kind !== "waits") ?? { kind: "waits" };
}
function contentsOf(value, depth) {
  if (value.kind === "string" || value.kind === "number" || value.kind === "bool") {
    return { labels: value.labels, holes: NO_HOLES, isVague: false };
  }
  const known = remembered.get(value);
  if (known) return known;
  if (depth > 2 * MAX_DEPTH) return TOO_DEEP;
  const inner = childrenOf(value).map((child2) => contentsOf(child2, depth + 1));
  const contents = {
    labels: union([value.labels, ...inner.map(({ labels }) => labels)]),
    holes: value.kind === "hole" ? /* @__PURE__ */ new Set([value]) : union(inner.map(({ holes }) => holes)),
    isVague: isVagueItself(value) || value.kind !== "partial" && inner.some((child2) => child2.isVague)
  };
  remembered.set(value, contents);
  return contents;
}
function childrenOf(value) {
  if (value.kind === "sequence") return value.items;
  if (value.kind === "mapping") return [...value.fields.values()];
  if (value.kind === "partial") return value.parts.flatMap((part) => typeof part === "string" ? [] : [part.hole]);
  if (value.kind === "lazy") return (value.names?.() ?? []).flatMap((name) => value.read(name) ?? []);
  return [];
}
function isVagueItself(value) {
  if (value.kind === "hole") return value.surely === "nothing" || !isPrimitive(value.type);
  if (value.kind === "null") return mentions(value.type, "unknown");
  if (value.kind !== "sequence" && value.kind !== "mapping") return value.kind === "lazy";
  if (value.kind === "sequence" && value.order !== "known") return true;
  return value.form !== "tuple" && value.form !== "object" && mentions(value.element, "unknown");
}

// src/hcl/values/signals.ts
var SureError = class {
  labels;
  constructor(labels) {
    this.labels = labels;
  }
};
var Undecided = class {
  reason;
  constructor(reason) {
    this.reason = reason;
  }
};
function fail() {
  throw new SureError(NO_LABELS);
}
function wait() {
  throw new Undecided({ kind: "waits" });
}
function giveUp(what) {
  throw new Undecided({ kind: "unsupported", what });
}
function tooLarge() {
  throw new Undecided({ kind: "limit" });
}

// src/hcl/values/make.ts
var MAX_SIZE = 2e6;
function nullOf(type = ANY) {
  return { kind: "null", type, labels: NO_LABELS };
}
function string(text) {
  return { kind: "string", text: text.normalize("NFC"), labels: NO_LABELS };
}
function bool(value) {
  return { kind: "bool", value, labels: NO_LABELS };
}
function directHole(token, known = "nothing") {
  const type = known === "nothing" ? UNKNOWN_TYPE : STRING;
  const surely = known === "nonEmptyString" ? "notEmpty" : "nothing";
  return { kind: "hole", origin: { kind: "direct", token }, type, surely, labels: NO_LABELS };
}
function lazyObject(read, names) {
  return { kind: "lazy", read, names, labels: NO_LABELS };
}
function sequence(form, items, { element = UNKNOWN_TYPE, order = "known" } = {}) {
  const realOrder = items.length < 2 ? "known" : order;
  return withinLimits({
    kind: "sequence",
    form,
    items,
    element,
    order: realOrder,
    labels: NO_LABELS,
    ...measure(items)
  });
}
function tuple(items) {
  return sequence("tuple", items);
}
function listOfStrings(texts) {
  return sequence("list", texts.map(string), { element: STRING });
}
function orderAfter(sources) {
  return sources.every(({ order }) => order === "known") ? "known" : "unknown";
}
function mapping(form, entries, element = UNKNOWN_TYPE) {
  const fields = new Map([...new Map(entries)].sort(([a], [b]) => compareText(a, b)));
  const { size, depth } = measure([...fields.values()]);
  const sizeOfKeys = [...fields.keys()].reduce((sum, key) => sum + key.length, 0);
  return withinLimits({ kind: "mapping", form, fields, element, labels: NO_LABELS, size: size + sizeOfKeys, depth });
}
function object(entries) {
  return mapping("object", entries);
}
function compareText(a, b) {
  let index = 0;
  while (index < a.length && a[index] === b[index]) index++;
  return (a.codePointAt(index) ?? -1) - (b.codePointAt(index) ?? -1);
}
function sizeOf(value) {
  if (value.kind === "string") return 1 + value.text.length;
  if (value.kind === "number") return value.digits.length;
  if (value.kind === "partial") {
    return value.parts.reduce(
      (sum, part) => sum + (typeof part === "string" ? part.length : 1 + part.encodings.length),
      0
    );
  }
  return "size" in value ? value.size : 1;
}
function checkSize(size) {
  if (size > MAX_SIZE) tooLarge();
}
function measure(children) {
  let size = 1;
  let depth = 1;
  for (const child2 of children) {
    size += sizeOf(child2);
    if ("depth" in child2) depth = Math.max(depth, child2.depth + 1);
  }
  return { size, depth };
}
function withinLimits(value) {
  return value.size > MAX_SIZE || value.depth > MAX_DEPTH ? derivedHole({ kind: "limit" }, [value]) : value;
}

// src/hcl/evaluator/context.ts
function doubt(context, operands) {
  for (const operand of operands) context.doubts?.push(operand);
}
function spendOnOperands({ budget }, operands) {
  spendOnSize(
    budget,
    operands.reduce((sum, operand) => sum + sizeOf(operand), 0)
  );
}
function attempt(context, work) {
  const doubts = [];
  try {
    return { kind: "value", value: work({ ...context, doubts, share: void 0 }), doubts };
  } catch (signal) {
    if (signal instanceof SureError) return { kind: "error", labels: signal.labels };
    throw signal;
  }
}
function explore(context, work) {
  return traceOf(attempt(context, work));
}
function traceOf(outcome) {
  return outcome.kind === "value" ? outcome.value : withLabels(nullOf(), outcome.labels);
}
function undecided(context, operands, type = UNKNOWN_TYPE) {
  spendOnOperands(context, operands);
  const hole = derivedHole({ kind: "waits" }, operands, type);
  doubt(context, [hole]);
  return hole;
}
function operate(context, operands, gives, work) {
  try {
    return withLabels(work(), ownLabels(operands));
  } catch (signal) {
    if (signal instanceof SureError) throw new SureError(union([signal.labels, ownLabels(operands)]));
    if (!(signal instanceof Undecided)) throw signal;
    spendOnOperands(context, operands);
    const hole = derivedHole(signal.reason, operands, gives);
    doubt(context, [hole]);
    return gives.kind === "unknown" ? hole : { ...hole, surely: "notNull" };
  }
}
function operateDeeply(context, operands, gives, work) {
  const covered = operands.map((operand) => withLabels(operand, labelsIn(operand)));
  return operate(context, covered, gives, work);
}
function settle(work) {
  try {
    return work();
  } catch (signal) {
    if (signal instanceof SureError) return withLabels(derivedHole({ kind: "error" }), signal.labels);
    if (signal instanceof OutOfBudget) return withLabels(derivedHole({ kind: "limit" }), /* @__PURE__ */ new Set([SENSITIVE]));
    throw signal;
  }
}
function withNames(context, names) {
  return { ...context, scope: (name) => names.get(name) ?? context.scope(name), share: void 0 };
}

// src/hcl/values/numbers.ts
var MAX_DIGITS = 100;
var DECIMAL = /^-?\d+(\.\d+)?(e[+-]?\d{1,3})?$/i;
var PERHAPS_A_NUMBER = /^[+-]?(inf|[\d._]+([ep][+-]?\d+)?)$/i;
var LARGEST_EXACT = new big_default(2).pow(63);
function number(value) {
  const exact = new big_default(value);
  if (exact.c.length > MAX_DIGITS || Math.abs(exact.e) > MAX_DIGITS) giveUp("a number with very many digits");
  if (exact.eq(0) && exact.s < 0) giveUp("negative zero");
  return { kind: "number", digits: exact.toFixed(), labels: NO_LABELS };
}
function parseNumber(text) {
  if (DECIMAL.test(text)) return number(text);
  return PERHAPS_A_NUMBER.test(text) ? giveUp("an unusual spelling of a number") : fail();
}
function isWhole(value) {
  return value.round().eq(value);
}
function exactInBinary(value) {
  const isExact = isWhole(value) ? value.abs().lt(LARGEST_EXACT) : value.c.length <= 15 && isWhole(value.times(1024));
  return isExact ? value : giveUp("arithmetic that Terraform rounds");
}
function calculate(operator, left, right) {
  const [a, b] = [exactInBinary(left), exactInBinary(right)];
  if (operator === "+") return number(exactInBinary(a.plus(b)));
  if (operator === "-") return number(exactInBinary(a.minus(b)));
  if (operator === "*") return number(exactInBinary(a.times(b)));
  if (b.eq(0)) giveUp("division by zero");
  if (operator === "%") return number(exactInBinary(a.mod(b)));
  const quotient = a.div(b);
  return quotient.times(b).eq(a) ? number(exactInBinary(quotient)) : giveUp("arithmetic that Terraform rounds");
}

// src/hcl/values/lazy.ts
function opened(value) {
  if (value.kind !== "lazy") return value;
  const names = value.names?.();
  if (!names) return derivedHole({ kind: "unsupported", what: "an object that is used as a whole" }, [value]);
  const entries = names.flatMap((name) => {
    const field = value.read(name);
    return field ? [[name, field]] : [];
  });
  return withLabels(object(entries), value.labels);
}
function forced(given, depth = 0) {
  if (depth > MAX_DEPTH) return derivedHole({ kind: "limit" }, [given]);
  return mapChildren(opened(given), (child2) => forced(child2, depth + 1));
}
function mapChildren(value, change) {
  if (value.kind === "sequence") {
    const items = value.items.map(change);
    const isSame2 = items.every((item, index) => item === value.items[index]);
    return isSame2 ? value : withLabels(sequence(value.form, items, value), value.labels);
  }
  if (value.kind !== "mapping") return value;
  const fields = mapValues(value.fields, change);
  const isSame = [...fields].every(([name, field]) => field === value.fields.get(name));
  return isSame ? value : withLabels(mapping(value.form, fields, value.element), value.labels);
}

// src/hcl/values/sets.ts
function setOf(items, element) {
  const members = withoutRepeats(items.map((item) => forced(item)));
  const sorted = inSetOrder(members);
  const set = sequence("set", sorted ?? members, { element, order: sorted ? "known" : "unknown" });
  return withLabels(set, union(items.map(labelsIn)));
}
function withoutRepeats(items) {
  return uniqueBy(items, contentKeys());
}
function contentKeys() {
  const numbers = /* @__PURE__ */ new Map();
  const numberOf = (thing) => numbers.get(thing) ?? numbers.set(thing, numbers.size).size - 1;
  const holeKey = ({ origin, type }) => `?${type.kind}${numberOf(origin.kind === "direct" ? origin.token : origin)}`;
  const keyOf = (value) => {
    switch (value.kind) {
      case "null":
        return "null";
      case "string":
        return JSON.stringify(value.text);
      case "number":
        return value.digits;
      case "bool":
        return String(value.value);
      case "hole":
        return holeKey(value);
      case "lazy":
        return `?lazy${numberOf(value)}`;
      case "partial":
        return `(${value.parts.map((part) => typeof part === "string" ? JSON.stringify(part) : `${holeKey(part.hole)}${part.encodings}`)})`;
      case "sequence":
        return value.order === "known" ? `[${value.items.map(keyOf)}]` : `?order${numberOf(value.items)}`;
      case "mapping":
        return `{${[...value.fields].map(([name, field]) => JSON.stringify(name) + keyOf(field))}}`;
    }
  };
  return keyOf;
}
function isInSetOrder(items) {
  if (items.length < 2) return true;
  if (!arePrimitivesOfOneKind(items)) return void 0;
  return items.slice(1).every((item, index) => comparePrimitives(items[index], item) < 0);
}
function inSetOrder(members) {
  if (members.some(hasHoles)) return void 0;
  const present = members.filter((member) => member.kind !== "null");
  const sorted = arePrimitivesOfOneKind(present) ? present.toSorted(comparePrimitives) : sortedByHash(present);
  return sorted && [...sorted, ...members.filter((member) => member.kind === "null")];
}
function arePrimitivesOfOneKind(items) {
  return ["string", "number", "bool"].some((kind) => items.every((item) => item.kind === kind));
}
function comparePrimitives(a, b) {
  if (a.kind === "string" && b.kind === "string") return compareText(a.text, b.text);
  if (a.kind === "number" && b.kind === "number") return new big_default(a.digits).cmp(b.digits);
  return a.kind === "bool" && b.kind === "bool" ? Number(a.value) - Number(b.value) : 0;
}
function sortedByHash(members) {
  const hashed = members.map((member) => ({ member, hash: hashText(member) }));
  if (hashed.some(({ hash }) => hash.includes(UNSURE))) return void 0;
  return hashed.sort((a, b) => compareText(a.hash, b.hash)).map(({ member }) => member);
}
var UNSURE = "\0";
function hashText(value) {
  const each = (items) => [...items].map((item) => `${hashText(item)};`).join("");
  if (value.kind === "null") return "~";
  if (value.kind === "bool") return value.value ? "T" : "F";
  if (value.kind === "number") return /^-?\d{1,10}$/.test(value.digits) ? value.digits : UNSURE;
  if (value.kind === "string") return quoted(value.text);
  if (value.kind === "sequence" && value.order === "known") {
    if (value.form === "tuple") return `<${each(value.items)}>`;
    if (value.form === "list" || value.form === "set") return `[${each(value.items)}]`;
  }
  if (value.kind !== "mapping" || value.form === "untyped") return UNSURE;
  if (value.form === "object") return `<${each(value.fields.values())}>`;
  return `{${[...value.fields].map(([key, field]) => `${quoted(key)}:${hashText(field)};`).join("")}}`;
}
function quoted(text) {
  return /[^ -~\n\t]/.test(text) ? UNSURE : JSON.stringify(text);
}

// src/hcl/values/text.ts
function isTextual(value) {
  return value.kind === "string" || value.kind === "partial" || value.kind === "hole" && value.type.kind === "string";
}
function isSurelyNotEmpty(value) {
  if (value.kind === "string") return value.text !== "";
  if (value.kind !== "partial") return value.kind === "hole" && value.surely === "notEmpty";
  return value.parts.some(
    (part) => typeof part === "string" || part.encodings.includes("json") || isSurelyNotEmpty(part.hole)
  );
}
function partsOf(text) {
  if (text.kind === "partial") return text.parts;
  return text.kind === "string" ? [text.text] : [{ hole: text, encodings: [] }];
}
function concatenate(pieces) {
  checkSize(pieces.reduce((sum, piece) => sum + sizeOf(piece), 0));
  return withLabels(fromParts(pieces.flatMap(partsOf)), ownLabels(pieces));
}
function joinWith(separator, pieces) {
  return concatenate(pieces.flatMap((piece, index) => index === 0 ? [piece] : [separator, piece]));
}
function fromParts(given) {
  const parts = mergeText(given);
  const [first = ""] = parts;
  if (parts.length > 1) return { kind: "partial", parts, labels: NO_LABELS };
  if (typeof first === "string") return string(first);
  if (first.encodings.length > 0) return { kind: "partial", parts, labels: NO_LABELS };
  return first.hole.surely === "nothing" ? { ...first.hole, surely: "notNull" } : first.hole;
}
function mergeText(parts) {
  const merged = [];
  for (const part of parts) {
    const last = merged.at(-1);
    if (typeof part === "string" && typeof last === "string") merged[merged.length - 1] = last + part;
    else if (part !== "") merged.push(part);
  }
  return merged;
}
function escapeJson(text) {
  return JSON.stringify(text).slice(1, -1).replace(/[<>&\u2028\u2029]/g, (special) => `\\u${special.charCodeAt(0).toString(16).padStart(4, "0")}`);
}

// src/hcl/values/untyped.ts
function untypedSequence(items) {
  if (isInSetOrder(items) === false) return sequence("listOrTuple", items);
  return sequence("untyped", items, { order: items.some(hasHoles) ? "knownUnlessSet" : "known" });
}
function areAlike(values) {
  const present = values.filter((value) => value.kind !== "null");
  if (present.every(isTextual)) return true;
  if (present.every((value) => value.kind === "sequence")) {
    const mayBeSorted = present.some(({ form }) => form === "untyped" || form === "set") && present.some(isOutOfOrder);
    return !mayBeSorted && areAlike(present.flatMap(({ items }) => items));
  }
  if (present.every((value) => value.kind === "mapping")) {
    const byName = groupBy(
      present.flatMap(({ fields }) => [...fields]),
      ([name]) => name
    );
    const columns = [...byName.values()].map((column) => column.map(([, field]) => field));
    return columns.every((column) => column.length === present.length && areAlike(column));
  }
  return values.every((value) => value.kind === "number") || values.every((value) => value.kind === "bool");
}
function isOutOfOrder({ form, items }) {
  return form !== "list" && isInSetOrder(items) === false;
}
function blurred(value) {
  switch (value.kind) {
    case "string":
    case "partial":
      return value;
    case "number":
    case "bool":
    case "hole":
      return isTextual(value) ? value : lost(value);
    case "null":
      return { ...value, type: UNKNOWN_TYPE };
    case "sequence":
      return withLabels(blurSequence(value), value.labels);
    case "mapping":
      return withLabels(mapping("untyped", mapValues(value.fields, blurred)), value.labels);
    case "lazy":
      return {
        ...value,
        read: (name) => {
          const field = value.read(name);
          return field && blurred(field);
        }
      };
  }
}
function blurredElement(value) {
  if (value.kind === "string" && mayBeReadAsOtherType(value.text)) return lost(value);
  const hasAttributes = value.kind === "lazy" || value.kind === "mapping" && value.fields.size > 0;
  return hasAttributes ? lost(value) : blurred(value);
}
function lost(value) {
  return derivedHole({ kind: "waits" }, [value]);
}
function mayBeReadAsOtherType(text) {
  return /^(true|false|[+-]?(inf|[\d._]+([ep][+-]?\d+)?))$/i.test(text);
}
function blurSequence(value) {
  const items = value.items.map(blurredElement);
  if (value.order === "unknown") return sequence("untyped", items, { order: "unknown" });
  const keepsOrder = value.order === "known" && isInSetOrder(items) === true;
  return sequence("untyped", items, { order: keepsOrder ? "known" : "knownUnlessSet" });
}
function withoutTypes(given) {
  const value = mapChildren(given, withoutTypes);
  if (value.kind === "null") return { ...value, type: UNKNOWN_TYPE };
  if (value.kind === "hole") return value.type.kind === "string" ? value : derivedHole({ kind: "waits" }, [value]);
  if (value.kind === "mapping") return { ...value, form: "untyped", element: UNKNOWN_TYPE };
  return value.kind === "sequence" ? { ...value, form: "untyped", element: UNKNOWN_TYPE } : value;
}

// src/hcl/values/unify.ts
function unify(types) {
  const [first = ANY] = types;
  if (types.every((type) => sameType(first, type))) return first;
  const specific = types.filter((type) => type.kind !== "any");
  if (specific.some((type) => type.kind === "unknown")) return unifyWithUnknown(types);
  if (specific.every(isPrimitive)) return unifyPrimitives(specific);
  const shape = unifyShapes(specific);
  return specific.length < types.length ? ANY : shape;
}
function mismatch() {
  return giveUp("values of types that do not obviously agree");
}
function unifyPrimitives(types) {
  if (types.some((type) => type.kind === "string")) return STRING;
  const [first = ANY] = types;
  return types.every((type) => type.kind === first.kind) ? first : mismatch();
}
function unifyWithUnknown(types) {
  const hasCollection = types.some((type) => !isPrimitive(type) && type.kind !== "any" && type.kind !== "unknown");
  if (!hasCollection && types.some((type) => type.kind === "string")) return STRING;
  const values = types.filter((type) => !isEmptyShape(type)).map(ownerOf);
  if (!values.every((value) => value !== void 0)) return UNKNOWN_TYPE;
  const stay = areAlike(values) && (values.length === types.length || values.every(hasAlikeElements));
  return stay ? { kind: "unknown", of: new Set(values) } : UNKNOWN_TYPE;
}
function ownerOf(type) {
  const [owner, another] = type.kind === "unknown" ? type.of ?? [] : [];
  return another || owner?.kind === "sequence" && owner.form === "tuple" ? void 0 : owner;
}
function isEmptyShape(type) {
  return (type.kind === "tuple" || type.kind === "object") && innerTypes(type).length === 0;
}
function hasAlikeElements(value) {
  if (value.kind === "sequence") return areAlike(value.items);
  return value.kind === "mapping" && areAlike([...value.fields.values()]);
}
function unifyShapes(types) {
  const areAll = (...kinds) => types.every((type) => kinds.includes(type.kind));
  const element = () => unify(types.flatMap(innerTypes));
  if (areAll("object", "map")) return unifyByName(types) ?? { kind: "map", element: element() };
  if (areAll("tuple", "list")) return unifyByPosition(types) ?? { kind: "list", element: element() };
  if (areAll("set")) return { kind: "set", element: element() };
  return areAll("tuple", "list", "set") ? unifyWithSet(types, element()) : mismatch();
}
function unifyByName(types) {
  const all = types.flatMap((type) => type.kind === "object" ? [type.fields] : []);
  const [first] = all;
  if (!first || all.length < types.length) return void 0;
  if (!all.every((fields) => fields.size === first.size && [...first.keys()].every((name) => fields.has(name))))
    return void 0;
  return {
    kind: "object",
    fields: mapValues(first, (_, name) => unify(all.flatMap((fields) => fields.get(name) ?? [])))
  };
}
function unifyByPosition(types) {
  const all = types.flatMap((type) => type.kind === "tuple" ? [type.items] : []);
  const [first] = all;
  if (!first || all.length < types.length || all.some((items) => items.length !== first.length)) return void 0;
  return { kind: "tuple", items: first.map((_, index) => unify(all.flatMap((items) => items[index] ?? []))) };
}
function unifyWithSet(types, element) {
  const kind = types.some((type) => type.kind === "list") ? "list" : "set";
  const wanted = { kind, element };
  const collections = types.filter((type) => !isEmptyShape(type));
  if (collections.length === 1) return collections[0];
  return types.some((type) => sameType(type, wanted)) && !mentions(element, "any") ? wanted : mismatch();
}

// src/hcl/values/convert.ts
var BOOLS = /* @__PURE__ */ new Map([
  ["true", true],
  ["1", true],
  ["false", false],
  ["0", false]
]);
var COLLECTION_SOURCES = { list: ["list", "set", "tuple"], set: ["list", "set", "tuple"], map: ["map", "object"] };
function convert(value, type) {
  if (type.kind === "any") return value;
  if (type.kind === "unknown") return type.of?.has(value) ? value : blurred(value);
  const given = opened(value);
  return withLabels(converted(given, type), given.labels);
}
function convertToCommon(value, type) {
  try {
    return convert(value, type);
  } catch (signal) {
    if (signal instanceof SureError) giveUp("values of types that do not obviously agree");
    throw signal;
  }
}
function converted(value, type) {
  if (value.kind === "null") return nullOf(typeAfter(value, type));
  if (value.kind === "hole") return convertHole(value, type);
  if (value.kind === "sequence") return convertSequence(value, type);
  if (value.kind === "mapping") return convertMapping(value, type);
  return isPrimitive(type) ? convertPrimitive(value, type) : fail();
}
function convertPrimitive(value, type) {
  if (typeOf(value).kind === type.kind) return value;
  if (value.kind === "partial") return derivedHole({ kind: "waits" }, [value], type);
  if (value.kind === "string")
    return type.kind === "number" ? parseNumber(value.text) : bool(BOOLS.get(value.text) ?? fail());
  if (type.kind !== "string") return fail();
  if (value.kind === "number") return string(value.digits);
  return value.kind === "bool" ? string(String(value.value)) : fail();
}
function convertHole(hole, type) {
  if (sameType(hole.type, type)) return hole;
  const surely = hole.surely === "nothing" ? "nothing" : "notNull";
  const resultType = typeAfter(hole, type);
  return {
    ...type.kind === "string" ? hole : derivedHole({ kind: "waits" }, [hole], resultType),
    type: resultType,
    surely
  };
}
function typeAfter({ type: from }, to) {
  checkConvertible(from, to);
  return from.kind === "any" || !mentions(to, "any") || sameType(from, to) ? to : UNKNOWN_TYPE;
}
function checkConvertible(from, to) {
  if ([from, to].some(({ kind }) => kind === "any" || kind === "unknown") || sameType(from, to)) return;
  if (isPrimitive(from) && isPrimitive(to) && [from.kind, to.kind].includes("string")) return;
  if (to.kind === "object" && from.kind === "object") {
    for (const [name, type] of to.fields) checkConvertible(from.fields.get(name) ?? UNKNOWN_TYPE, type);
  } else if (to.kind === "tuple" && from.kind === "tuple" && to.items.length === from.items.length) {
    for (const [index, type] of to.items.entries()) checkConvertible(from.items[index], type);
  } else if ("element" in to && COLLECTION_SOURCES[to.kind].includes(from.kind)) {
    const elements = mentions(to.element, "any") ? [unify(innerTypes(from))] : innerTypes(from);
    for (const element of elements) checkConvertible(element, to.element);
  } else {
    giveUp("a conversion between unlike types");
  }
}
function convertSequence(value, type) {
  if (type.kind === "tuple") return convertToTuple(value, type.items);
  if (type.kind !== "list" && type.kind !== "set") return fail();
  const { items, element } = convertElements(value, value.items, type);
  return type.kind === "set" ? setOf(items, element) : sequence("list", items, { element, order: orderAfter([value]) });
}
function convertToTuple(value, types) {
  if (value.order !== "known") wait();
  if (value.items.length !== types.length) fail();
  return tuple(value.items.map((item, index) => convert(item, types[index])));
}
function convertMapping(value, type) {
  if (type.kind === "object") {
    return object(mapValues(type.fields, (fieldType, name) => convert(value.fields.get(name) ?? fail(), fieldType)));
  }
  if (type.kind !== "map") return fail();
  const { items, element } = convertElements(value, [...value.fields.values()], type);
  const entries = [...value.fields.keys()].map((key, index) => [key, items[index]]);
  return mapping("map", entries, element);
}
function convertElements(source, given, { element }) {
  checkConvertible(source.element, element);
  const mayBeAnything = element.kind === "unknown" && !element.of;
  const items = given.map((item) => mayBeAnything ? blurredElement(item) : convert(item, element));
  if (!mentions(element, "any")) return { items, element };
  if (items.length === 0) return { items, element: elementOfEmpty(source, element) };
  if (element.kind === "any" && ["list", "set", "map"].includes(source.form)) return { items, element: source.element };
  const types = items.map(typeOf);
  const common = unify(types);
  if (mentions(common, "any") && !types.every((type) => sameType(type, common))) giveUp("nulls among collections");
  return { items: items.map((item) => convertToCommon(item, common)), element: common };
}
function elementOfEmpty(source, wanted) {
  if (source.form === "tuple" || source.form === "object") return wanted;
  return wanted.kind === "any" ? source.element : UNKNOWN_TYPE;
}

// src/hcl/values/read.ts
function refuse(value) {
  return value.kind === "hole" ? wait() : fail();
}
function asTextual(value) {
  const text = convert(value, STRING);
  return isTextual(text) ? text : fail();
}
function asText(value) {
  const text = asTextual(value);
  return text.kind === "string" ? text.text : wait();
}
function asBool(value) {
  const truth = convert(value, BOOL);
  return truth.kind === "bool" ? truth.value : refuse(truth);
}
function asNumber(value) {
  const numeric = convert(value, NUMBER);
  return numeric.kind === "number" ? new big_default(numeric.digits) : refuse(numeric);
}
function asInteger(value) {
  const numeric = asNumber(value);
  if (!isWhole(numeric)) fail();
  return numeric.abs().lte(Number.MAX_SAFE_INTEGER) ? numeric.toNumber() : giveUp("a very large whole number");
}
function asSequence(value) {
  return value.kind === "sequence" ? value : refuse(value);
}
function asListOrTuple(value) {
  const list = asSequence(value);
  return list.form === "set" ? fail() : list;
}
function inOrder(list) {
  return list.order === "known" ? list.items : wait();
}
function asMapping(value) {
  const whole = opened(value);
  return whole.kind === "mapping" ? whole : refuse(whole);
}

// src/hcl/functions/definition.ts
function fixed(gives, run) {
  return { takes: { least: run.length, most: run.length }, gives, run: (args) => run(...args) };
}
function variadic(gives, run, most = Number.POSITIVE_INFINITY) {
  return { takes: { least: 1, most }, gives, run: (args) => run(args[0], args.slice(1)) };
}
function withBudget(count, gives, run) {
  return { takes: { least: count, most: count }, gives, run: (args, budget) => run(budget, ...args) };
}
function moving(definition) {
  return { ...definition, movesElements: true };
}
function quick(definition) {
  return { ...definition, isQuick: true };
}
function tolerant(definition) {
  return { ...definition, acceptsAnyType: true };
}

// src/hcl/functions/json.ts
var JSON_FUNCTIONS = {
  jsonencode: tolerant(fixed(STRING, encodeJson)),
  jsondecode: fixed(UNKNOWN_TYPE, (text) => decodeJson(asText(text)))
};
function encodeJson(value) {
  const output = { parts: [], isOrderKnown: true };
  write(value, output);
  const text = fromParts(output.parts);
  checkSize(sizeOf(text));
  if (output.isOrderKnown) return text;
  return hasHoles(text) ? withLabels(text, /* @__PURE__ */ new Set([UNORDERED])) : wait();
}
function write(value, output) {
  const { parts } = output;
  if (value.kind === "null") parts.push("null");
  else if (value.kind === "bool") parts.push(String(value.value));
  else if (value.kind === "number") parts.push(value.digits);
  else if (value.kind === "lazy") wait();
  else if (value.kind === "sequence") {
    output.isOrderKnown &&= value.order === "known";
    writeMembers(
      "[]",
      value.items.map((item) => ["", item]),
      output
    );
  } else if (value.kind === "mapping") {
    writeMembers(
      "{}",
      [...value.fields].map(([key, field]) => [`"${escapeJson(key)}":`, field]),
      output
    );
  } else if (value.kind === "hole" && (value.type.kind !== "string" || value.surely === "nothing")) {
    parts.push({ hole: value, encodings: ["json"] });
  } else {
    writeString(value, output);
  }
}
function writeMembers(brackets, members, output) {
  output.parts.push(brackets.charAt(0));
  for (const [index, [prefix, value]] of members.entries()) {
    output.parts.push(index === 0 ? prefix : `,${prefix}`);
    write(value, output);
  }
  output.parts.push(brackets.charAt(1));
}
function writeString(text, { parts }) {
  parts.push('"');
  for (const part of partsOf(text)) {
    if (typeof part !== "string") parts.push({ ...part, encodings: [...part.encodings, "jsonEscape"] });
    else if (/[\b\f]/.test(part)) giveUp("a backspace or form feed in JSON");
    else parts.push(escapeJson(part));
  }
  parts.push('"');
}
function decodeJson(text) {
  const document = parseJsonDocument(`[${text}]`);
  if (!isValidJson(text))
    return /^\s*([[{"\d-]|true|false|null)/.test(text) ? giveUp("JSON that is not valid") : fail();
  if (!Array.isArray(document) || /\\u(d[89a-f]|0000)/i.test(text))
    giveUp("JSON with repeated keys or unusual escapes");
  return fromJson(document[0]);
}
function isValidJson(text) {
  try {
    JSON.parse(text);
    return true;
  } catch {
    return false;
  }
}
function fromJson(value) {
  if (typeof value === "string") return string(value);
  if (typeof value === "boolean") return bool(value);
  if (Array.isArray(value)) return tuple(value.map(fromJson));
  if (isFields(value))
    return object(Object.entries(value).map(([key, field]) => [key.normalize("NFC"), fromJson(field)]));
  const digits = digitsOf(value);
  return digits === void 0 ? nullOf() : number(digits);
}

// src/hcl/plan-values.ts
function fromPlanValue(value, marks = false, holeAt = unnamedHole) {
  const read = (part, mask, path) => {
    const result = part === UNKNOWN ? holeAt(path) : fromKnown(part, (inner, step) => read(inner, child(mask, step), [...path, step]));
    return mask === true ? withLabels(result, ONLY_SENSITIVE) : result;
  };
  return read(value, marks, []);
}
function unnamedHole() {
  return derivedHole({ kind: "unsupported", what: "an unknown value" });
}
function fromKnown(value, readChild) {
  if (typeof value === "string") return string(value);
  if (typeof value === "boolean") return bool(value);
  if (Array.isArray(value)) return untypedSequence(value.map(readChild));
  if (isFields(value)) {
    const present = Object.entries(value).filter(([, field]) => field !== void 0);
    return mapping(
      "untyped",
      present.map(([key, field]) => [key, readChild(field, key)])
    );
  }
  const digits = digitsOf(value);
  return digits === void 0 ? nullOf(UNKNOWN_TYPE) : orHole(() => number(digits));
}
function toPlanValue(given, fill = () => UNKNOWN) {
  const whole = forced(given);
  return { value: plainValue(whole, fill), sensitive: maskOf(whole), isOrderKnown: isOrderKnown(whole) };
}
function plainValue(value, fill) {
  switch (value.kind) {
    case "null":
      return null;
    case "string":
      return value.text;
    case "bool":
      return value.value;
    case "number":
      return String(Number(value.digits)) === value.digits ? Number(value.digits) : { [NUMERAL]: value.digits };
    case "sequence":
      return value.items.map((item) => plainValue(item, fill));
    case "mapping":
      return Object.fromEntries([...value.fields].map(([key, field]) => [key, plainValue(field, fill)]));
    case "hole":
      return filled(value, fill);
    case "partial": {
      const texts = value.parts.map((part) => typeof part === "string" ? part : filledGap(part, fill));
      return texts.includes(void 0) ? UNKNOWN : texts.join("");
    }
    case "lazy":
      return UNKNOWN;
  }
}
function filled(hole, fill) {
  const value = fill(hole);
  return hole.type.kind === "string" ? textOf(value) ?? value : value;
}
function filledGap({ hole, encodings }, fill) {
  const value = filled(hole, fill);
  const [first, ...escapes] = encodings;
  const text = first === "json" ? jsonOf(value) : textOf(value);
  const remaining = first === "json" ? escapes : encodings;
  return text === void 0 ? void 0 : remaining.reduce((sofar) => escapeJson(sofar), text);
}
function jsonOf(value) {
  const json = value === void 0 ? void 0 : orHole(() => encodeJson(fromPlanValue(value)));
  return json?.kind === "string" ? json.text : void 0;
}
function orHole(work) {
  return operate({ scope: () => void 0, budget: newBudget() }, [], UNKNOWN_TYPE, work);
}
function maskOf(value) {
  if (!labelsIn(value).has(SENSITIVE)) return false;
  if (value.labels.has(SENSITIVE)) return true;
  if (value.kind === "sequence") return value.items.map(maskOf);
  return value.kind !== "mapping" || Object.fromEntries([...value.fields].map(([key, field]) => [key, maskOf(field)]));
}
function isOrderKnown(value) {
  if (value.kind === "sequence") return value.order === "known" && value.items.every(isOrderKnown);
  if (value.kind === "mapping") return [...value.fields.values()].every(isOrderKnown);
  return value.kind !== "partial" || !value.labels.has(UNORDERED);
}

// src/hcl/values/verbatim.ts
var MAX_SEARCHES = 100;
var PIECE_LENGTH = 5;
var isVerbatim = (label) => typeof label === "object" && "verbatim" in label;
function guardVerbatim(args, result) {
  if (result.kind === "bool" || result.kind === "hole") return result;
  const secrets = new Set([...result.labels].filter(isVerbatim).map(({ verbatim }) => verbatim));
  if (secrets.size === 0) return result;
  const [given, returned] = [args.flatMap(textsIn), textsIn(result)];
  const isLost = (secret) => occurrences(secret, returned) < occurrences(secret, given);
  const isRewritten = secrets.size > MAX_SEARCHES || [...secrets].some(isLost) || cutsPieceFrom([...secrets], given, returned);
  return isRewritten ? withLabels(result, /* @__PURE__ */ new Set([SENSITIVE])) : result;
}
function cutsPieceFrom(secrets, given, returned) {
  const ofSecrets = new Set(secrets.flatMap(piecesOf));
  const loosePiecesIn = (texts) => secrets.toSorted((a, b) => b.length - a.length).reduce((rests, secret) => rests.flatMap((rest) => rest.split(secret)), texts).flatMap((rest) => piecesOf(rest).filter((piece) => ofSecrets.has(piece)));
  const loose = loosePiecesIn(returned);
  if (loose.length === 0) return false;
  const explained = new Set(loosePiecesIn(given));
  return loose.some((piece) => !explained.has(piece));
}
function piecesOf(text) {
  return Array.from({ length: text.length - PIECE_LENGTH + 1 }, (_, start) => text.slice(start, start + PIECE_LENGTH));
}
function occurrences(secret, texts) {
  return texts.reduce((count, text) => count + text.split(secret).length - 1, 0);
}
function textsIn(value) {
  if (value.kind === "string") return [value.text];
  if (value.kind === "partial") return value.parts.filter((part) => typeof part === "string");
  if (value.kind === "sequence") return value.items.flatMap(textsIn);
  return value.kind === "mapping" ? [...value.fields].flatMap(([key, field]) => [key, ...textsIn(field)]) : [];
}

// src/hcl/references.ts
function referencesIn(expression) {
  if (expression.kind === "variable") return [[expression.name]];
  if (expression.kind === "traversal" && expression.source.kind === "variable") {
    const reference = [expression.source.name, ...staticSteps(expression.steps)];
    return [reference, ...keysIn(expression.steps).flatMap(referencesIn)];
  }
  const inside = childrenOf2(expression).flatMap(referencesIn);
  if (!("loop" in expression)) return inside;
  const { loop } = expression;
  return [...referencesIn(loop.collection), ...inside.filter(([root]) => !declares(loop, root))];
}
function holdsExpression(expression, test) {
  const collection = "loop" in expression ? [expression.loop.collection] : [];
  return test(expression) || [...collection, ...childrenOf2(expression)].some((child2) => holdsExpression(child2, test));
}
function declares(loop, name) {
  return name === loop.valueName || name === loop.keyName;
}
function staticSteps(steps) {
  const path = [];
  for (const step of steps) {
    if (step.kind === "attribute") path.push(step.name);
    else if (step.kind === "index" && step.key.kind === "string") path.push(step.key.value);
    else if (step.kind === "index" && step.key.kind === "number") path.push(Number(step.key.digits));
    else break;
  }
  return path;
}
function keysIn(steps) {
  return steps.flatMap((step) => {
    if (step.kind === "splat") return keysIn(step.each);
    return step.kind === "index" ? [step.key] : [];
  });
}
function childrenOf2(expression) {
  switch (expression.kind) {
    case "template":
      return expression.parts;
    case "repetition":
      return [expression.body];
    case "parentheses":
      return [expression.inner];
    case "traversal":
      return [expression.source, ...keysIn(expression.steps)];
    case "tuple":
      return expression.items;
    case "object":
      return expression.entries.flatMap(({ key, value }) => [key, value]);
    case "call":
      return expression.args;
    case "unary":
      return [expression.operand];
    case "binary":
      return [expression.left, expression.right];
    case "conditional":
      return [expression.condition, expression.whenTrue, expression.whenFalse];
    case "tupleFor":
      return [expression.value, expression.filter].filter((child2) => child2 !== void 0);
    case "objectFor":
      return [expression.key, expression.value, expression.filter].filter((child2) => child2 !== void 0);
    default:
      return [];
  }
}

export {
  newBudget,
  spend,
  spendOnSize,
  oneLevelDeeper,
  SENSITIVE,
  UNORDERED,
  LATE,
  ONLY_SENSITIVE,
  union,
  withLabels,
  ownLabels,
  STRING,
  NUMBER,
  BOOL,
  ANY,
  UNKNOWN_TYPE,
  LIST_OF_STRINGS,
  typeOf,
  mapValues,
  isPrimitive,
  mentions,
  sameType,
  labelsIn,
  holesIn,
  hasHoles,
  isVague,
  lateIfAnyOf,
  tokensOf,
  derivedHole,
  SureError,
  fail,
  wait,
  giveUp,
  tooLarge,
  nullOf,
  string,
  bool,
  directHole,
  lazyObject,
  sequence,
  tuple,
  listOfStrings,
  orderAfter,
  mapping,
  object,
  compareText,
  sizeOf,
  checkSize,
  doubt,
  spendOnOperands,
  attempt,
  explore,
  traceOf,
  undecided,
  operate,
  operateDeeply,
  settle,
  withNames,
  number,
  isWhole,
  exactInBinary,
  calculate,
  opened,
  forced,
  setOf,
  withoutRepeats,
  contentKeys,
  isTextual,
  isSurelyNotEmpty,
  concatenate,
  joinWith,
  fromParts,
  areAlike,
  blurred,
  blurredElement,
  withoutTypes,
  unify,
  convert,
  convertToCommon,
  asTextual,
  asText,
  asBool,
  asNumber,
  asInteger,
  asSequence,
  asListOrTuple,
  inOrder,
  asMapping,
  fixed,
  variadic,
  withBudget,
  moving,
  quick,
  tolerant,
  JSON_FUNCTIONS,
  encodeJson,
  fromPlanValue,
  toPlanValue,
  isVerbatim,
  guardVerbatim,
  referencesIn,
  holdsExpression
};
