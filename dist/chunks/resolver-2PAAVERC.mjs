import { createRequire as requireFrom } from 'node:module';
const require = requireFrom(import.meta.url);
import {
  LATE,
  ONLY_SENSITIVE,
  SENSITIVE,
  derivedHole,
  directHole,
  forced,
  fromPlanValue,
  holdsExpression,
  holesIn,
  isVerbatim,
  labelsIn,
  lazyObject,
  mapping,
  newBudget,
  nullOf,
  object,
  opened,
  referencesIn as referencesIn2,
  sequence,
  string,
  toPlanValue,
  tokensOf,
  tuple,
  withLabels
} from "./chunk-TAXBTEUR.mjs";
import {
  AS_LAST_TIME,
  AS_THE_PROVIDER_SAYS,
  MAX_AWAITED,
  UNKNOWN_STATEMENTS,
  holdsHole,
  holeText
} from "./chunk-743SV2Q3.mjs";
import {
  typeMadeBy
} from "./chunk-WK2NNTHP.mjs";
import "./chunk-CTXH52TT.mjs";
import {
  blockName,
  childModule,
  expressionsAt,
  isExpression,
  named,
  referencesIn
} from "./chunk-WPJMGQYV.mjs";
import {
  anyMarked,
  childMask,
  mergeMasks,
  sha256
} from "./chunk-QB6CNAEM.mjs";
import {
  matchesAny,
  matchesGlob
} from "./chunk-VXB45G4P.mjs";
import {
  asList,
  byText,
  groupBy,
  memoize,
  memoizeWeakly,
  parsePath,
  unique
} from "./chunk-SFC6TM6Z.mjs";
import {
  parseJsonDocument
} from "./chunk-7PXMVRAJ.mjs";
import {
  NUMERAL,
  UNKNOWN,
  at,
  child,
  digitsOf,
  equal,
  holdsUnknown,
  isContainer,
  isEmpty,
  isFields,
  isUnset,
  isZero,
  keyOf,
  mapFields,
  startsWith,
  textOf
} from "./chunk-3GX3GH75.mjs";
import "./chunk-4I6SJ24W.mjs";
import "./chunk-CFPPLSDV.mjs";

// src/resolve/ignored.ts
function ignoredPaths(declaration) {
  const expression = declaration?.lifecycle.get("ignore_changes")?.expression;
  if (expression?.kind === "variable" && expression.name === "all") return [[]];
  if (expression?.kind !== "tuple") return [];
  return expression.items.flatMap((item) => item.kind === "string" ? [parsePath(item.value)] : referencesIn2(item));
}
function keepingIgnored(value, change, attribute, ignored) {
  if (change.action !== "update") return value;
  const live = memberOfLive({ value: change.before, marks: change.beforeMarks }, attribute);
  return ignored.filter(([first]) => first === attribute).reduce((sofar, [, ...inside]) => withLiveValueAt(sofar, live, inside), value);
}
function withLiveValueAt(value, live, [step, ...rest]) {
  if (step === void 0) return value;
  const liveMember = memberOfLive(live, step);
  const kept = (member) => {
    if (rest.length > 0) return member && withLiveValueAt(member, liveMember, rest);
    return liveMember.value === void 0 ? void 0 : fromPlanValue(liveMember.value, liveMember.marks);
  };
  if (value.kind === "mapping") {
    const member = kept(value.fields.get(String(step)));
    const others = [...value.fields].filter(([key]) => key !== String(step));
    return withLabels(object(member ? [...others, [String(step), member]] : others), value.labels);
  }
  if (value.kind !== "sequence" || value.order !== "known" || liveMember.value === void 0) return value;
  return withLabels(
    tuple(value.items.map((item, index) => index === step ? kept(item) ?? item : item)),
    value.labels
  );
}
function memberOfLive({ value, marks }, step) {
  return { value: child(value, step), marks: childMask(marks, step) };
}

// compiled:compiled:file/merged-attributes.yml
var data = { "attributes": [{ "type": "aws_*", "attribute": "tags_all", "argument": "tags", "providerMap": "default_tags[0].tags" }] };

// src/resolve/merged-attributes.ts
function mergedAttributeOf({ type }, attribute) {
  return data.attributes.find((item) => item.attribute === attribute && matchesGlob(item.type, type));
}
function mergedValue(change, attribute, args, providers) {
  const fact = mergedAttributeOf(change, attribute);
  if (!fact || !holdsUnknown(child(change.after, fact.argument))) return void 0;
  const provider = providers.of(change);
  const own = args.effective(change, fact.argument);
  if (!provider || !own) return void 0;
  const layers = [providers.setting(provider, parsePath(fact.providerMap)), own];
  if (!layers.every((layer) => layer.kind === "null" || layer.kind === "mapping")) return void 0;
  const entries = layers.flatMap((layer) => layer.kind === "mapping" ? [...layer.fields] : []);
  return withLabels(object(entries), ...layers.map(({ labels }) => labels));
}

// src/resolve/flags.ts
function flagOf(block, name, scopes) {
  const expression = block?.body.attributes.get(name)?.expression;
  const value = expression && scopes.evaluator.evaluate(expression, () => void 0);
  if (value?.kind === "string") return value.text === "true";
  return value?.kind === "bool" ? value.value : void 0;
}

// src/resolve/members.ts
function memberOf(value, step) {
  if (value.kind === "hole") return derivedHole({ kind: "waits" }, [value]);
  const member = ownMember(value, step);
  return member && withLabels(member, value.labels);
}
function ownMember(value, step) {
  if (value.kind === "lazy") return value.read(String(step));
  if (value.kind === "mapping") return value.fields.get(String(step));
  return value.kind === "sequence" && typeof step === "number" ? value.items[step] : void 0;
}

// src/resolve/provenance.ts
var PARTIAL = { kind: "partial" };
function withFacts(value, ...facts) {
  return withLabels(value, new Set(facts));
}
function factsOf(value, kind) {
  const isWanted = (label) => typeof label === "object" && label.kind === kind;
  return [...labelsIn(value)].filter(isWanted);
}
function outOfSight(what) {
  return withFacts(derivedHole({ kind: "unsupported", what }), PARTIAL);
}
function awaitedBy({ origin }) {
  return origin.kind === "direct" ? origin.token : void 0;
}
function summaryOf(inputs) {
  const whole = derivedHole({ kind: "waits" }, inputs);
  const { awaited, isCut } = awaitedIn(whole);
  const summary = {
    ...whole,
    origin: { kind: "derived", reason: { kind: "waits" }, waitsFor: new Set(awaited) }
  };
  return isCut ? withFacts(summary, PARTIAL) : summary;
}
function provenanceOf(value) {
  const { awaited, isCut } = awaitedIn(value);
  return {
    awaited,
    isPartial: isCut || factsOf(value, "partial").length > 0,
    isLate: labelsIn(value).has(LATE),
    reads: factsOf(value, "read").map(({ read }) => read),
    assumptions: [...new Set(factsOf(value, "assumption").map(({ assumption }) => assumption))],
    documents: factsOf(value, "document").map(({ document }) => document)
  };
}
function awaitedIn(value) {
  const awaited = /* @__PURE__ */ new Set();
  const changes = /* @__PURE__ */ new Set();
  for (const hole of holesIn(value)) {
    for (const token of tokensOf(hole)) {
      if (changes.add(token.change).size > MAX_AWAITED) return { awaited: [...awaited], isCut: true };
      awaited.add(token);
    }
  }
  return { awaited: [...awaited], isCut: false };
}
function doubtAbout(value) {
  const reasons = holesIn(value).flatMap(({ origin }) => origin.kind === "derived" ? [origin.reason.kind] : []);
  if (reasons.length === 0) return void 0;
  const [unread] = factsOf(value, "unread");
  if (unread) return unread;
  if (reasons.includes("impure")) return { kind: "impure" };
  if (reasons.includes("file")) return { kind: "file" };
  return reasons.every((reason) => reason === "waits") ? { kind: "computed" } : { kind: "unsupported" };
}

// src/resolve/references.ts
function byReferences(recorded, scope, definitions, { module, block, key }) {
  const summaries = longestReferences(recorded).map((path) => {
    const instance = path[0] === "each" ? [block, key] : [];
    const name = `${module.id} reference ${JSON.stringify([path, instance])}`;
    return definitions.get(name, () => ({ value: summaryOf(valuesAt(path, scope)) })).value;
  });
  return summaryOf(summaries);
}
function longestReferences(recorded) {
  const paths = unique(referencesIn(recorded)).map(parsePath);
  const prefixes = new Set(paths.flatMap((path) => path.map((_, length) => JSON.stringify(path.slice(0, length)))));
  return paths.filter((path) => !prefixes.has(JSON.stringify(path)));
}
function valuesAt([root, ...steps], scope) {
  let value = scope(String(root));
  for (const step of steps) value = value && memberOf(value, step);
  return value ? [value] : [];
}

// src/resolve/sharing.ts
var NAMES_OF_THE_INSTANCE = ["count", "each", "self"];
function expressionsOf(syntax) {
  if (!Array.isArray(syntax)) return ["kind" in syntax ? syntax : syntax.expression];
  return syntax.flatMap(({ body }) => [...body.attributes.values(), body.blocks].flatMap(expressionsOf));
}
function mayVary(syntax, evaluator) {
  return expressionsOf(syntax).some((whole) => holdsExpression(whole, (part) => variesItself(part, evaluator)));
}
function variesItself(expression, { isEvaluated }) {
  if (expression.kind === "variable") return NAMES_OF_THE_INSTANCE.includes(expression.name);
  return expression.kind === "call" && !isEvaluated(expression.name);
}

// src/resolve/suspects.ts
var NUMBER = /^[\d.e+-]+$/i;
function withSuspects(value, name, world, siblings) {
  return labelled(value, world.secretsIn(knownPartOf(value), name, siblings), 0);
}
function knownPartOf(value) {
  if (value.labels.has(SENSITIVE)) return null;
  switch (value.kind) {
    case "string":
      return value.text;
    case "number":
      return { [NUMERAL]: value.digits };
    case "partial":
      return value.parts.filter((part) => typeof part === "string");
    case "sequence":
      return value.items.map(knownPartOf);
    case "mapping":
      return Object.fromEntries([...value.fields].map(([key, field]) => [key, knownPartOf(field)]));
    default:
      return null;
  }
}
function labelled(value, secrets, depth) {
  if (!secrets?.length) return value;
  if (value.kind === "partial") return withLabels(value, new Set(secrets.map(labelBesideHoles)));
  const byStep = groupBy(secrets, ({ path }) => path[depth]);
  const own = new Set(byStep.get(void 0)?.map(labelFor));
  const member = (inner, step) => labelled(inner, byStep.get(step), depth + 1);
  if (value.kind === "sequence") return withLabels(sequence(value.form, value.items.map(member), value), value.labels);
  if (value.kind !== "mapping") return withLabels(value, own);
  const fields = [...value.fields].map(([key, field]) => [key, member(field, key)]);
  return withLabels(mapping(value.form, fields, value.element), value.labels, own);
}
function labelFor({ text, isWhole, hideIn }) {
  return isWhole && NUMBER.test(text) ? SENSITIVE : { verbatim: text, hideIn };
}
function labelBesideHoles({ text, isWhole, hideIn }) {
  return { verbatim: text, hideIn: (result) => hideIn?.(result) !== false || isWhole };
}
function holdsSecret(value) {
  return [...labelsIn(value)].some((label) => label === SENSITIVE || isVerbatim(label));
}
function marksForSuspects(value, result) {
  const suspects = [...labelsIn(value)].filter(isVerbatim);
  const unknownToMasking = suspects.filter(({ hideIn }) => hideIn);
  return unknownToMasking.length > 0 && marksFor(result, unknownToMasking);
}
function marksFor(result, suspects) {
  if (typeof result === "string")
    return suspects.map((suspect) => standsIn(result, suspect) && !suspect.hideIn?.(result)).includes(true);
  if (Array.isArray(result)) return result.map((item) => marksFor(item, suspects));
  if (!isContainer(result)) return false;
  if (Object.keys(result).some((key) => marksFor(key, suspects))) return true;
  return Object.fromEntries(Object.entries(result).map(([key, member]) => [key, marksFor(member, suspects)]));
}
function standsIn(text, { verbatim }) {
  return verbatim.split(/[<>&"\\\n]/).every((piece) => text.includes(piece));
}

// src/resolve/outlines.ts
var Outlines = class {
  constructor(scopes) {
    this.scopes = scopes;
  }
  scopes;
  /** The definition's value says only whether a secret may go into it. */
  of(site, name, syntax) {
    return this.scopes.definitions.get(`${site.module.id} outline of ${name} in ${site.block}`, () => {
      const references = asList(syntax && expressionsOf(syntax)).flatMap(referencesIn2);
      return { written: syntax, value: secrecyOf(references.flatMap((path) => this.follow(site, path))) };
    });
  }
  /** Whatever may have a large value of its own in each instance is outlined in turn. The rest is evaluated. */
  follow(site, path) {
    const { module, block = "" } = site;
    const [root, name] = path;
    const source = this.scopes.sourceOf(module);
    if (root === "count" || root === "each" && name === "key") return [];
    if (root === "each") return [this.of(site, "for_each", source?.blocks.get(block)?.meta.get("for_each")).value];
    if (root === "local" && module.call)
      return [this.of({ module }, `local.${name}`, source?.locals.get(String(name))).value];
    return [root === "var" && this.ofGivenVariable(module, String(name)) || this.evaluated(module, path)];
  }
  ofGivenVariable(module, name) {
    if (!module.call) return void 0;
    const { scopes } = this;
    const call = { module: module.call.parent, block: `module.${module.call.name}` };
    const argument = scopes.sourceOf(call.module)?.blocks.get(call.block)?.body.attributes.get(name);
    const declaration = scopes.sourceOf(module)?.variables.get(name);
    if (!argument) return void 0;
    return scopes.definitions.get(`${module.id} outline of var.${name}`, () => {
      const { value } = this.of(call, name, argument);
      const isSensitive = flagOf(declaration, "sensitive", scopes);
      return { written: declaration?.body, value: isSensitive ? withLabels(value, ONLY_SENSITIVE) : value };
    }).value;
  }
  /** Forcing a resource reads each of its attributes, and so puts it among what the definition uses. */
  evaluated(module, path) {
    return this.scopes.definitions.get(`${module.id} all of ${JSON.stringify(path)}`, () => ({
      value: secrecyOf(valuesAt(path, this.scopes.scopeIn(module)).map((value) => forced(value)))
    })).value;
  }
};
function secrecyOf(inputs) {
  return inputs.some(holdsSecret) ? withLabels(nullOf(), ONLY_SENSITIVE) : nullOf();
}

// src/resolve/pairing.ts
var MAX_LOOKALIKES = 30;
function pairElements(planned, written) {
  if (planned.length !== written.length) return void 0;
  const indexes = [...planned.keys()];
  if (planned.length === 1 || written.every((item, index) => fits(item, planned[index]))) return indexes;
  return planned.some(isContainer) ? pairBlocks(planned, written) : pairScalars(planned, written);
}
function pairScalars(planned, written) {
  const free = groupBy(written.keys(), (index) => scalarText(written[index]));
  const claimed = planned.map(
    (value) => value === UNKNOWN ? void 0 : free.get(textOf(value) ?? "")?.pop() ?? -1
  );
  if (claimed.includes(-1)) return void 0;
  const left = [...free.values()].flat().sort((a, b) => b - a);
  return claimed.map((index) => index ?? left.pop() ?? -1);
}
function pairBlocks(planned, written) {
  const fieldOf = (item, name) => item?.kind === "mapping" ? item.fields.get(name) : void 0;
  const telling = Object.keys(isFields(planned[0]) ? planned[0] : {}).filter(
    (name) => planned.every((block) => textOf(child(block, name)) !== void 0) && written.every((item) => scalarText(fieldOf(item, name)) !== void 0)
  );
  const candidates = groupBy(
    written.keys(),
    (index) => JSON.stringify(telling.map((name) => scalarText(fieldOf(written[index], name))))
  );
  const pairs = [];
  const byCertainty = planned.map((block, index) => ({ block, index, unknowns: countUnknowns(block) }));
  for (const { block, index } of byCertainty.sort((a, b) => a.unknowns - b.unknowns)) {
    const alike = candidates.get(JSON.stringify(telling.map((name) => textOf(child(block, name))))) ?? [];
    const position = alike.length > MAX_LOOKALIKES ? -1 : alike.findIndex((other) => fits(written[other], block));
    if (position < 0) return void 0;
    [pairs[index] = -1] = alike.splice(position, 1);
  }
  return pairs;
}
function fits(written, planned) {
  if (planned === UNKNOWN || !written || written.kind === "null") return true;
  if (written.kind === "mapping")
    return [...written.fields].every(([name, field]) => fits(field, child(planned, name)));
  if (written.kind !== "sequence") return scalarText(written) !== void 0 && scalarText(written) === textOf(planned);
  if (written.items.length === 0) return isEmpty(planned);
  if (!Array.isArray(planned)) return written.items.length === 1 && fits(written.items[0], planned);
  if (planned.length === 1 && written.items.length === 1) return fits(written.items[0], planned[0]);
  return pairElements(planned, written.items) !== void 0;
}
function scalarText(value) {
  if (value?.kind === "string") return value.text;
  if (value?.kind === "number") return value.digits;
  return value?.kind === "bool" ? String(value.value) : void 0;
}
function countUnknowns(value) {
  if (!isContainer(value)) return Number(value === UNKNOWN);
  return Object.values(value).reduce((sum2, member) => sum2 + countUnknowns(member), 0);
}

// src/resolve/unknown-parts.ts
var nameOfPath = (path) => JSON.stringify(path.filter((step) => typeof step === "string"));
function unknownPathsIn(value, path) {
  if (!isContainer(value)) return value === UNKNOWN ? [path] : [];
  return membersOf(value).flatMap(
    ([step, member]) => holdsUnknown(member) ? unknownPathsIn(member, [...path, step]) : []
  );
}
function membersOf(value) {
  if (Array.isArray(value)) return [...value.entries()];
  return isFields(value) ? Object.entries(value) : [];
}
function partsFromSource(planned, given, path) {
  if (!holdsUnknown(planned)) return [];
  const written = given && opened(given);
  if (!written || isPlainNull(written))
    return unknownPathsIn(planned, path).map((own) => ({ path: own, setting: "unset" }));
  if (planned === UNKNOWN) return [{ path, setting: "set", value: written }];
  const below = (stepInWritten) => membersOf(planned).flatMap(
    ([step, member]) => partsFromSource(member, memberOf(written, stepInWritten(step)), [...path, step])
  );
  if (isFields(planned) && written.kind === "mapping") return below((step) => step);
  if (written.kind !== "sequence") return unpairedParts(planned, written, path);
  if (isFields(planned) && written.items.length === 1) return partsFromSource(planned, memberOf(written, 0), path);
  const pairs = Array.isArray(planned) ? pairElements(planned, written.items) : void 0;
  return pairs ? below((index) => pairs[Number(index)] ?? -1) : unpairedParts(planned, written, path);
}
function isPlainNull(value) {
  return value.kind === "null" && !value.labels.has(LATE);
}
function unpairedParts(planned, written, path) {
  const valueNamed = memoize((names) => {
    const candidates = writtenAt(written, JSON.parse(names)).filter((value) => !isPlainNull(value));
    return candidates.length > 0 ? summaryOf([derivedHole({ kind: "waits" }, candidates)]) : void 0;
  });
  return unknownPathsIn(planned, []).map((below) => {
    const value = valueNamed(nameOfPath(below));
    return value ? { path: [...path, ...below], setting: "set", value } : { path: [...path, ...below], setting: "unset" };
  });
}
function writtenAt(value, names) {
  const [name, ...rest] = names;
  if (!value || name === void 0) return asList(value);
  if (value.kind === "sequence")
    return [...value.items.keys()].flatMap((index) => writtenAt(memberOf(value, index), names));
  return writtenAt(memberOf(value, name), rest);
}
function partsFromPlan(change, attribute, block, recordedValue) {
  const byName = /* @__PURE__ */ new Map();
  const partMaker = (example) => {
    const expressions = expressionsAt(block, example);
    if (expressions.length === 0) {
      const setting = settingWithoutExpression(change, block, example);
      return (path) => ({ path, setting });
    }
    const value = recordedValue(expressions);
    return (path) => ({ path, setting: "set", value });
  };
  return unknownPathsIn(child(change.after, attribute), [attribute]).map((path) => {
    const name = nameOfPath(path);
    const make = byName.get(name) ?? partMaker(path);
    byName.set(name, make);
    return make(path);
  });
}
function isOneExpressionForBlocks(block, path) {
  const isInBlock = typeof path[1] === "number" && path.length > 2;
  return isInBlock && expressionsAt(block, path.slice(0, 1)).some(isExpression) && !Array.isArray(child(block?.expressions, path[0] ?? ""));
}
function settingWithoutExpression({ action, mode, before, after }, block, path) {
  const isNewObject = action !== "update" && mode !== "output";
  if (!block) return isNewObject && path.length === 1 ? "unset" : "unsure";
  const [attribute = ""] = path;
  if (path.length > 1) {
    const staticBlocks = asList(child(block.expressions, attribute));
    return staticBlocks.length >= asList(child(after, attribute)).length ? "unset" : "unsure";
  }
  const old = at(before, path);
  return !Array.isArray(old) || isNewObject && isAllZero(old) ? "unset" : "unsure";
}
function isAllZero(value) {
  return isContainer(value) ? Object.values(value).every(isAllZero) : isZero(value);
}

// src/resolve/arguments.ts
var Arguments = class {
  constructor(world, scopes, providers) {
    this.world = world;
    this.scopes = scopes;
    this.providers = providers;
  }
  world;
  scopes;
  providers;
  ownerOf(change) {
    const { moduleAt, blockOf } = this.world.plan.configuration;
    const [module, config] = [moduleAt(change.module), blockOf(change)];
    const block = change.mode === "output" ? `output.${change.name}` : blockName(change);
    return module && config && { module, block, config, key: change.index ?? void 0 };
  }
  declarationOf(change) {
    const owner = this.ownerOf(change);
    return owner && this.scopes.sourceOf(owner.module)?.blocks.get(owner.block);
  }
  /** What the source gives an argument. Absent when the source is not read, or does not set it. */
  written(change, attribute) {
    const [owner, body] = [this.ownerOf(change), this.declarationOf(change)?.body];
    if (!owner || !body) return void 0;
    const syntax = this.syntaxOf(body, attribute);
    if (!syntax) return void 0;
    const { module, block } = owner;
    const isShared = this.scopes.isSameForAllInstances(syntax);
    const key = isShared ? `${module.id} shared ${attribute} of ${block}` : `${attribute} of ${change.address}`;
    const instance = isShared ? void 0 : owner;
    return this.scopes.definitions.get(key, (budget) => {
      const [scope, share] = [this.scopes.scopeIn(module, instance), this.scopes.shareAmongInstances(instance)];
      const value = this.scopes.evaluator.evaluateBody(body, scope, budget, share).read(attribute);
      return { written: syntax, value: value ?? nullOf() };
    });
  }
  /** The same value, as the apply will use it. */
  effective(change, attribute) {
    const written = this.written(change, attribute);
    return written && keepingIgnored(written.value, change, attribute, ignoredPaths(this.declarationOf(change)));
  }
  /** The unknowns of an attribute, each with what the configuration puts there. */
  unknownsOf(change, attribute) {
    const definitions = [];
    const parts = this.declarationOf(change) ? this.fromSource(change, attribute, definitions) : this.fromPlan(change, attribute, definitions);
    return { parts, definitions, setParts: parts.filter((part) => part.setting === "set") };
  }
  /** The same, without evaluating the argument. A blank names no cause, so nothing can set it aside or fold it. */
  blanksOf(change, attribute, wasSecret) {
    const [owner, body] = [this.ownerOf(change), this.declarationOf(change)?.body];
    const argument = mergedAttributeOf(change, attribute)?.argument ?? attribute;
    const outlines = owner && body ? [new Outlines(this.scopes).of(owner, argument, this.syntaxOf(body, argument))] : [];
    const blank = outOfSight("a value that there is no room for");
    const isSecret = wasSecret || outlines.some(({ value: value2 }) => holdsSecret(value2));
    const value = isSecret ? withLabels(blank, ONLY_SENSITIVE) : blank;
    const paths = unknownPathsIn(child(change.after, attribute), [attribute]);
    const parts = paths.map((path) => ({ path, setting: "set", value }));
    return { parts, definitions: outlines, setParts: parts };
  }
  fromSource(change, attribute, used) {
    const written = this.written(change, attribute);
    if (written) used.push(written);
    const value = this.effective(change, attribute) ?? mergedValue(change, attribute, this, this.providers);
    return partsFromSource(child(change.after, attribute), value, [attribute]);
  }
  fromPlan(change, attribute, used) {
    const owner = this.ownerOf(change);
    const recordedValue = (expressions) => {
      const key = `${attribute} ${used.length} of ${change.address}`;
      const module = owner?.module;
      const definition = this.scopes.definitions.get(key, () => ({
        recorded: expressions,
        value: this.scopes.recordedValue(expressions, module, owner)
      }));
      used.push(definition);
      return definition.value;
    };
    const ofOneExpression = memoize((expression) => recordedValue([expression]));
    return partsFromPlan(
      change,
      attribute,
      owner?.config,
      (expressions) => expressions.length === 1 ? ofOneExpression(expressions[0]) : recordedValue(expressions)
    );
  }
  syntaxOf(body, attribute) {
    return body.attributes.get(attribute) ?? this.blocksByType(body).get(attribute);
  }
  blocksByType = memoize(({ blocks }) => groupBy(blocks, typeMadeBy));
};

// src/resolve/definitions.ts
var STEPS_PER_PLAN = 5e7;
var LEVELS_PER_DEFINITION = 3;
var MAX_LEVELS = 390;
var MAX_LOOSE_INPUTS = 50;
var Definitions = class {
  known = /* @__PURE__ */ new Map();
  /** The definitions that are being evaluated, the innermost last. */
  open = [];
  partsByModule = memoize((_) => /* @__PURE__ */ new Map());
  stepsLeft = STEPS_PER_PLAN;
  get nesting() {
    return this.open.length;
  }
  get(key, compute) {
    const definition = this.known.get(key) ?? this.evaluate(key, compute);
    this.open.at(-1)?.uses.add(definition);
    return definition;
  }
  /**
   * Evaluates a part of the open definition once for each instance of its module. A part is no definition of its own, so
   * sharing it changes neither a fingerprint nor how deep references are followed. One that throws is not kept.
   */
  getPart(moduleId, expression, compute) {
    const frame = this.open.at(-1);
    if (!frame) return compute();
    const parts = this.partsByModule(expression);
    const known = parts.get(moduleId);
    const uses = known?.uses ?? /* @__PURE__ */ new Set();
    frame.uses.add(uses);
    if (known) return known.value;
    const outer = frame.uses;
    frame.uses = uses;
    try {
      const value = compute();
      parts.set(moduleId, { value, uses });
      return value;
    } finally {
      frame.uses = outer;
    }
  }
  evaluate(key, compute) {
    const depth = (this.open.at(-1)?.budget.depth ?? 0) + LEVELS_PER_DEFINITION;
    if (depth > MAX_LEVELS) return { value: withFacts(derivedHole({ kind: "limit" }), PARTIAL), uses: /* @__PURE__ */ new Set() };
    const steps = Math.min(newBudget().steps, this.stepsLeft);
    const frame = { uses: /* @__PURE__ */ new Set(), budget: { steps, depth } };
    this.known.set(key, { value: outOfSight("a cycle"), uses: /* @__PURE__ */ new Set() });
    this.open.push(frame);
    const definition = { ...compute(frame.budget), uses: frame.uses };
    this.open.pop();
    this.stepsLeft -= steps - frame.budget.steps;
    this.known.set(key, definition);
    return definition;
  }
  /** Two unknown values look alike, so how they are written and what they are built from stands in for them. */
  ingredientsOf(definition, argument) {
    const { digest, inputs } = this.recipeOf(definition);
    return [{ value: [argument, digest], marks: false }, ...inputs];
  }
  recipeOf = memoize(
    ({ written, recorded = [], input, uses }) => {
      const parts = unique(definitionsIn(uses)).map(this.recipeOf);
      const digest = sha256(
        [
          this.digestOfSyntax(written),
          ...recorded.map(this.digestOfValue),
          ...parts.map((part) => part.digest).sort()
        ].join("\n")
      );
      const inputs = [.../* @__PURE__ */ new Set([...input ? [input] : [], ...parts.flatMap((part) => part.inputs)])];
      return { digest, inputs: inputs.length > MAX_LOOSE_INPUTS ? [bundleOf(inputs)] : inputs };
    }
  );
  /** Positions are left out, so that a comment or a reformatted file changes nothing. */
  digestOfSyntax = memoize((written) => {
    const plain = (key, value) => {
      if (key === "span") return void 0;
      return value instanceof Map ? [...value] : value;
    };
    return sha256(JSON.stringify(written ?? null, plain));
  });
  digestOfValue = memoize((value) => sha256(keyOf(value)));
};
function definitionsIn(uses) {
  return [...uses].flatMap((used) => used instanceof Set ? definitionsIn(used) : used);
}
function bundleOf(inputs) {
  return { value: inputs.map(({ value }) => value), marks: inputs.map(({ marks }) => marks) };
}

// compiled:compiled:file/argument-types.json
var data2 = { "sets": { "aws_accessanalyzer_archive_rule": "filter", "aws_acm_certificate": "subject_alternative_names validation_option", "aws_acm_certificate_validation": "validation_record_fqdns", "aws_acmpca_permission": "actions", "aws_alb": "security_groups subnets subnet_mapping", "aws_alb_listener_rule": "condition condition.query_string transform", "aws_ami": "ebs_block_device ephemeral_block_device", "aws_ami_copy": "ebs_block_device ephemeral_block_device", "aws_ami_from_instance": "ebs_block_device ephemeral_block_device", "aws_amplify_app": "auto_branch_creation_patterns", "aws_amplify_domain_association": "sub_domain", "aws_api_gateway_authorizer": "provider_arns", "aws_api_gateway_integration": "cache_key_parameters", "aws_api_gateway_method": "authorization_scopes", "aws_api_gateway_rest_api": "endpoint_configuration.vpc_endpoint_ids", "aws_api_gateway_usage_plan": "api_stages api_stages.throttle", "aws_apigatewayv2_api": "cors_configuration.allow_headers cors_configuration.allow_methods cors_configuration.allow_origins cors_configuration.expose_headers", "aws_apigatewayv2_authorizer": "identity_sources jwt_configuration.audience", "aws_apigatewayv2_integration": "response_parameters", "aws_apigatewayv2_route": "authorization_scopes request_parameter", "aws_apigatewayv2_stage": "route_settings", "aws_apigatewayv2_vpc_link": "security_group_ids subnet_ids", "aws_appautoscaling_policy": "step_scaling_policy_configuration.step_adjustment", "aws_appconfig_configuration_profile": "validator", "aws_appconfig_environment": "monitor", "aws_appconfig_extension": "action_point action_point.action parameter", "aws_appflow_flow": "task", "aws_appmesh_virtual_node": "spec.backend", "aws_apprunner_vpc_connector": "security_groups subnets", "aws_appstream_directory_config": "organizational_unit_distinguished_names", "aws_appstream_image_builder": "access_endpoint vpc_config.security_group_ids vpc_config.subnet_ids", "aws_appstream_stack": "embed_host_domains access_endpoints storage_connectors user_settings", "aws_appsync_resolver": "caching_config.caching_keys", "aws_arcregionswitch_plan": "associated_alarms", "aws_auditmanager_assessment": "roles scope.aws_accounts scope.aws_services", "aws_auditmanager_control": "control_mapping_sources", "aws_auditmanager_framework": "control_sets control_sets.controls", "aws_autoscaling_group": "availability_zones enabled_metrics load_balancers suspended_processes target_group_arns vpc_zone_identifier initial_lifecycle_hook instance_refresh.triggers tag traffic_source", "aws_autoscaling_notification": "group_names notifications", "aws_autoscaling_policy": "step_adjustment", "aws_autoscalingplans_scaling_plan": "application_source.tag_filter scaling_instruction scaling_instruction.target_tracking_configuration", "aws_backup_framework": "control control.input_parameter", "aws_backup_plan": "advanced_backup_setting rule rule.copy_action rule.scan_action scan_setting scan_setting.resource_types", "aws_backup_report_plan": "report_delivery_channel.formats report_setting.accounts report_setting.framework_arns report_setting.organization_units report_setting.regions", "aws_backup_restore_testing_plan": "recovery_point_selection.exclude_vaults recovery_point_selection.include_vaults recovery_point_selection.recovery_point_types", "aws_backup_restore_testing_selection": "protected_resource_arns", "aws_backup_selection": "not_resources resources condition condition.string_equals condition.string_like condition.string_not_equals condition.string_not_like selection_tag", "aws_backup_vault_notifications": "backup_vault_events", "aws_batch_compute_environment": "compute_resources.instance_type compute_resources.security_group_ids compute_resources.subnets", "aws_batch_job_definition": "platform_capabilities", "aws_batch_scheduling_policy": "fair_share_policy.share_distribution", "aws_bedrock_custom_model": "vpc_config.security_group_ids vpc_config.subnet_ids", "aws_bedrock_guardrail": "content_policy_config.filters_config", "aws_bedrockagent_agent": "prompt_override_configuration.prompt_configurations", "aws_bedrockagentcore_agent_runtime": "request_header_configuration.request_header_allowlist", "aws_bedrockagentcore_gateway": "interceptor_configuration.interception_points", "aws_bedrockagentcore_gateway_target": "metadata_configuration.allowed_query_parameters metadata_configuration.allowed_request_headers metadata_configuration.allowed_response_headers", "aws_bedrockagentcore_memory_strategy": "namespaces", "aws_bedrockagentcore_workload_identity": "allowed_resource_oauth2_return_urls", "aws_budgets_budget": "cost_filter notification notification.subscriber_email_addresses notification.subscriber_sns_topic_arns planned_limit", "aws_budgets_budget_action": "subscriber", "aws_ce_anomaly_subscription": "subscriber threshold_expression.and threshold_expression.or", "aws_ce_cost_category": "split_charge_rule split_charge_rule.parameter", "aws_chatbot_slack_channel_configuration": "sns_topic_arns", "aws_chatbot_teams_channel_configuration": "sns_topic_arns", "aws_chime_voice_connector_group": "connector", "aws_chime_voice_connector_origination": "route", "aws_chime_voice_connector_streaming": "streaming_notification_targets", "aws_chime_voice_connector_termination": "calling_regions cidr_allow_list", "aws_chime_voice_connector_termination_credentials": "credentials", "aws_chimesdkvoice_sip_rule": "target_applications", "aws_cleanrooms_collaboration": "member", "aws_cleanrooms_configured_table": "allowed_columns", "aws_cloudformation_stack": "capabilities notification_arns", "aws_cloudformation_stack_instances": "accounts regions deployment_targets.accounts deployment_targets.organizational_unit_ids", "aws_cloudformation_stack_set": "capabilities", "aws_cloudformation_stack_set_instance": "deployment_targets.accounts deployment_targets.organizational_unit_ids", "aws_cloudfront_continuous_deployment_policy": "staging_distribution_dns_names.items", "aws_cloudfront_distribution": "aliases custom_error_response default_cache_behavior.allowed_methods default_cache_behavior.cached_methods default_cache_behavior.function_association default_cache_behavior.lambda_function_association ordered_cache_behavior.allowed_methods ordered_cache_behavior.cached_methods ordered_cache_behavior.function_association ordered_cache_behavior.lambda_function_association origin origin.custom_header origin_group", "aws_cloudfront_distribution_tenant": "domain parameter", "aws_cloudfront_field_level_encryption_profile": "encryption_entities.items", "aws_cloudfront_function": "key_value_store_associations", "aws_cloudfront_key_group": "items", "aws_cloudfront_multitenant_distribution": "cache_behavior.function_association cache_behavior.lambda_function_association default_cache_behavior.function_association default_cache_behavior.lambda_function_association origin", "aws_cloudfront_realtime_log_config": "fields", "aws_cloudfront_response_headers_policy": "custom_headers_config.items remove_headers_config.items", "aws_cloudfrontkeyvaluestore_keys_exclusive": "resource_key_value_pair", "aws_cloudhsm_v2_cluster": "subnet_ids", "aws_cloudsearch_domain": "index_field", "aws_cloudtrail": "advanced_event_selector.field_selector event_selector.exclude_management_event_sources insight_selector", "aws_cloudtrail_event_data_store": "advanced_event_selector.field_selector", "aws_cloudwatch_alarm_mute_rule": "mute_targets.alarm_names", "aws_cloudwatch_composite_alarm": "alarm_actions insufficient_data_actions ok_actions", "aws_cloudwatch_event_target": "ecs_target.capacity_provider_strategy ecs_target.placement_constraint sagemaker_pipeline_target.pipeline_parameter_list", "aws_cloudwatch_log_subscription_filter": "emit_system_fields", "aws_cloudwatch_metric_alarm": "alarm_actions insufficient_data_actions ok_actions metric_query", "aws_cloudwatch_metric_stream": "exclude_filter exclude_filter.metric_names include_filter include_filter.metric_names statistics_configuration statistics_configuration.additional_statistics statistics_configuration.include_metric", "aws_codebuild_fleet": "vpc_config.security_group_ids vpc_config.subnets", "aws_codebuild_project": "file_system_locations secondary_artifacts secondary_source_version secondary_sources vpc_config.security_group_ids vpc_config.subnets", "aws_codebuild_webhook": "filter_group pull_request_build_policy.approver_roles", "aws_codecommit_trigger": "trigger", "aws_codeconnections_host": "vpc_configuration.security_group_ids vpc_configuration.subnet_ids", "aws_codedeploy_deployment_group": "autoscaling_groups alarm_configuration.alarms auto_rollback_configuration.events ec2_tag_filter ec2_tag_set ec2_tag_set.ec2_tag_filter load_balancer_info.elb_info load_balancer_info.target_group_info on_premises_instance_tag_filter trigger_configuration trigger_configuration.trigger_events", "aws_codepipeline": "artifact_store", "aws_codepipeline_webhook": "filter", "aws_codestarconnections_host": "vpc_configuration.security_group_ids vpc_configuration.subnet_ids", "aws_codestarnotifications_notification_rule": "event_type_ids target", "aws_cognito_identity_pool": "openid_connect_provider_arns cognito_identity_providers", "aws_cognito_identity_pool_roles_attachment": "role_mapping", "aws_cognito_managed_login_branding": "asset", "aws_cognito_managed_user_pool_client": "allowed_oauth_flows allowed_oauth_scopes callback_urls explicit_auth_flows logout_urls read_attributes supported_identity_providers write_attributes", "aws_cognito_resource_server": "scope", "aws_cognito_risk_configuration": "compromised_credentials_risk_configuration.event_filter risk_exception_configuration.blocked_ip_range_list risk_exception_configuration.skipped_ip_range_list", "aws_cognito_user": "desired_delivery_mediums", "aws_cognito_user_pool": "alias_attributes auto_verified_attributes username_attributes account_recovery_setting.recovery_mechanism schema sign_in_policy.allowed_first_auth_factors user_attribute_update_settings.attributes_require_verification_before_update", "aws_cognito_user_pool_client": "allowed_oauth_flows allowed_oauth_scopes callback_urls explicit_auth_flows logout_urls read_attributes supported_identity_providers write_attributes", "aws_comprehend_document_classifier": "input_data_config.augmented_manifests vpc_config.security_group_ids vpc_config.subnets", "aws_comprehend_entity_recognizer": "input_data_config.augmented_manifests input_data_config.entity_types vpc_config.security_group_ids vpc_config.subnets", "aws_computeoptimizer_recommendation_preferences": "preferred_resource.exclude_list preferred_resource.include_list", "aws_config_config_rule": "evaluation_mode scope.compliance_resource_types source.source_detail", "aws_config_configuration_recorder": "recording_group.resource_types", "aws_config_conformance_pack": "input_parameter", "aws_config_organization_conformance_pack": "excluded_accounts input_parameter", "aws_config_organization_custom_policy_rule": "debug_log_delivery_accounts excluded_accounts resource_types_scope trigger_types", "aws_config_organization_custom_rule": "excluded_accounts resource_types_scope trigger_types", "aws_config_organization_managed_rule": "excluded_accounts resource_types_scope", "aws_connect_hours_of_operation": "config", "aws_connect_queue": "quick_connect_ids", "aws_connect_routing_profile": "media_concurrencies queue_configs", "aws_connect_security_profile": "permissions", "aws_connect_user": "security_profile_ids", "aws_controltower_control": "parameters", "aws_controltower_landing_zone": "remediation_types", "aws_cur_report_definition": "additional_artifacts additional_schema_elements", "aws_customerprofiles_domain": "rule_based_matching.matching_rules", "aws_dataexchange_revision_assets": "asset", "aws_datapipeline_pipeline_definition": "parameter_object parameter_object.attribute parameter_value pipeline_object pipeline_object.field", "aws_datasync_agent": "security_group_arns subnet_arns", "aws_datasync_location_azure_blob": "agent_arns", "aws_datasync_location_efs": "ec2_config.security_group_arns", "aws_datasync_location_fsx_lustre_file_system": "security_group_arns", "aws_datasync_location_fsx_ontap_file_system": "security_group_arns", "aws_datasync_location_fsx_openzfs_file_system": "security_group_arns", "aws_datasync_location_fsx_windows_file_system": "security_group_arns", "aws_datasync_location_hdfs": "agent_arns name_node", "aws_datasync_location_nfs": "on_prem_config.agent_arns", "aws_datasync_location_object_storage": "agent_arns", "aws_datasync_location_s3": "agent_arns", "aws_datasync_location_smb": "agent_arns", "aws_datazone_asset_type": "forms_input", "aws_datazone_glossary_term": "term_relations.classifies term_relations.is_a", "aws_dax_cluster": "availability_zones security_group_ids", "aws_dax_parameter_group": "parameters", "aws_dax_subnet_group": "subnet_ids", "aws_db_cluster_snapshot": "shared_accounts", "aws_db_event_subscription": "event_categories source_ids", "aws_db_instance": "enabled_cloudwatch_logs_exports vpc_security_group_ids", "aws_db_option_group": "option option.db_security_group_memberships option.vpc_security_group_memberships option.option_settings", "aws_db_parameter_group": "parameter", "aws_db_proxy": "vpc_security_group_ids vpc_subnet_ids auth", "aws_db_proxy_default_target_group": "connection_pool_config.session_pinning_filters", "aws_db_proxy_endpoint": "vpc_security_group_ids vpc_subnet_ids", "aws_db_snapshot": "shared_accounts", "aws_db_snapshot_copy": "shared_accounts", "aws_db_subnet_group": "subnet_ids", "aws_default_network_acl": "subnet_ids egress ingress", "aws_default_route_table": "propagating_vgws route", "aws_default_security_group": "egress egress.security_groups ingress ingress.security_groups", "aws_devicefarm_device_pool": "rule", "aws_devicefarm_instance_profile": "exclude_app_packages_from_cleanup", "aws_devicefarm_test_grid_project": "vpc_config.security_group_ids vpc_config.subnet_ids", "aws_devopsguru_notification_channel": "filters.message_types filters.severities", "aws_directory_service_directory": "connect_settings.customer_dns_ips connect_settings.subnet_ids vpc_settings.subnet_ids", "aws_directory_service_radius_settings": "radius_servers", "aws_directory_service_region": "vpc_settings.subnet_ids", "aws_directory_service_trust": "conditional_forwarder_ip_addrs", "aws_dms_event_subscription": "event_categories source_ids", "aws_dms_replication_config": "compute_config.vpc_security_group_ids", "aws_dms_replication_instance": "vpc_security_group_ids", "aws_dms_replication_subnet_group": "subnet_ids", "aws_docdb_cluster": "availability_zones cluster_members vpc_security_group_ids", "aws_docdb_cluster_parameter_group": "parameter", "aws_docdb_event_subscription": "event_categories source_ids", "aws_docdb_subnet_group": "subnet_ids", "aws_docdbelastic_cluster": "subnet_ids vpc_security_group_ids", "aws_dsql_cluster": "multi_region_properties.clusters", "aws_dsql_cluster_peering": "clusters", "aws_dx_gateway_association": "allowed_prefixes", "aws_dx_gateway_association_proposal": "allowed_prefixes", "aws_dx_hosted_public_virtual_interface": "route_filter_prefixes", "aws_dx_public_virtual_interface": "route_filter_prefixes", "aws_dynamodb_global_secondary_index": "projection.non_key_attributes", "aws_dynamodb_global_table": "replica", "aws_dynamodb_table": "attribute global_secondary_index global_secondary_index.non_key_attributes local_secondary_index replica", "aws_ec2_allowed_images_settings": "image_criterion.image_names image_criterion.image_providers image_criterion.marketplace_product_codes", "aws_ec2_client_vpn_endpoint": "security_group_ids authentication_options transit_gateway_configuration.availability_zone_ids transit_gateway_configuration.availability_zones", "aws_ec2_instance_connect_endpoint": "security_group_ids", "aws_ec2_managed_prefix_list": "entry", "aws_ec2_network_insights_analysis": "filter_in_arns", "aws_ec2_traffic_mirror_filter": "network_services", "aws_ec2_transit_gateway": "transit_gateway_cidr_blocks", "aws_ec2_transit_gateway_connect_peer": "inside_cidr_blocks", "aws_ec2_transit_gateway_metering_policy": "middlebox_attachment_ids", "aws_ec2_transit_gateway_vpc_attachment": "subnet_ids", "aws_ecr_registry_scanning_configuration": "rule rule.repository_filter", "aws_ecr_repository_creation_template": "applied_for", "aws_ecrpublic_repository": "catalog_data.architectures catalog_data.operating_systems", "aws_ecs_cluster": "setting", "aws_ecs_cluster_capacity_providers": "capacity_providers default_capacity_provider_strategy", "aws_ecs_express_gateway_service": "network_configuration.security_groups network_configuration.subnets", "aws_ecs_service": "alarms.alarm_names capacity_provider_strategy deployment_configuration.lifecycle_hook load_balancer network_configuration.security_groups network_configuration.subnets placement_constraints vpc_lattice_configurations", "aws_ecs_task_definition": "requires_compatibilities placement_constraints volume", "aws_ecs_task_set": "capacity_provider_strategy load_balancer network_configuration.security_groups network_configuration.subnets", "aws_efs_access_point": "posix_user.secondary_gids", "aws_efs_mount_target": "security_groups", "aws_eks_access_entry": "kubernetes_groups", "aws_eks_access_policy_association": "access_scope.namespaces", "aws_eks_addon": "pod_identity_association", "aws_eks_cluster": "enabled_cluster_log_types compute_config.node_pools encryption_config.resources outpost_config.outpost_arns vpc_config.public_access_cidrs vpc_config.security_group_ids vpc_config.subnet_ids", "aws_eks_fargate_profile": "subnet_ids selector", "aws_eks_node_group": "subnet_ids remote_access.source_security_group_ids taint", "aws_elastic_beanstalk_configuration_template": "setting", "aws_elastic_beanstalk_environment": "setting", "aws_elasticache_cluster": "security_group_ids log_delivery_configuration", "aws_elasticache_parameter_group": "parameter", "aws_elasticache_replication_group": "security_group_ids security_group_names snapshot_arns user_group_ids log_delivery_configuration node_group_configuration", "aws_elasticache_serverless_cache": "security_group_ids subnet_ids", "aws_elasticache_subnet_group": "subnet_ids", "aws_elasticache_user": "passwords authentication_mode.passwords", "aws_elasticache_user_group": "user_ids", "aws_elasticsearch_domain": "auto_tune_options.maintenance_schedule log_publishing_options vpc_options.security_group_ids vpc_options.subnet_ids", "aws_elasticsearch_vpc_endpoint": "vpc_options.security_group_ids vpc_options.subnet_ids", "aws_elastictranscoder_pipeline": "content_config_permissions thumbnail_config_permissions", "aws_elastictranscoder_preset": "video_watermarks", "aws_elb": "availability_zones instances security_groups subnets listener", "aws_emr_cluster": "applications list_steps_states core_instance_fleet.instance_type_configs core_instance_group.ebs_config ec2_attributes.subnet_ids master_instance_fleet.instance_type_configs master_instance_group.ebs_config", "aws_emr_instance_fleet": "instance_type_configs instance_type_configs.configurations instance_type_configs.ebs_config", "aws_emr_instance_group": "ebs_config", "aws_emr_managed_scaling_policy": "compute_limits", "aws_emr_studio": "subnet_ids", "aws_emrserverless_application": "initial_capacity network_configuration.security_group_ids network_configuration.subnet_ids", "aws_evidently_feature": "variations", "aws_finspace_kx_cluster": "tickerplant_log_configuration.tickerplant_log_volumes vpc_configuration.security_group_ids vpc_configuration.subnet_ids", "aws_fis_experiment_template": "action action.start_after action.parameter stop_condition target target.resource_arns target.resource_tag", "aws_fms_policy": "resource_set_ids resource_type_list exclude_map.account exclude_map.orgunit include_map.account include_map.orgunit", "aws_fsx_file_cache": "security_group_ids data_repository_association data_repository_association.data_repository_subdirectories data_repository_association.nfs lustre_configuration lustre_configuration.metadata_configuration", "aws_fsx_lustre_file_system": "security_group_ids root_squash_configuration.no_squash_nids", "aws_fsx_ontap_file_system": "route_table_ids security_group_ids", "aws_fsx_openzfs_file_system": "delete_options route_table_ids security_group_ids root_volume_configuration.user_and_group_quotas", "aws_fsx_openzfs_volume": "nfs_exports.client_configurations user_and_group_quotas", "aws_fsx_windows_file_system": "aliases security_group_ids self_managed_active_directory.dns_ips", "aws_gamelift_fleet": "ec2_inbound_permission", "aws_gamelift_game_server_group": "vpc_subnets instance_definition", "aws_glacier_vault": "notification.events", "aws_globalaccelerator_cross_account_attachment": "principals resource", "aws_globalaccelerator_custom_routing_endpoint_group": "destination_configuration destination_configuration.protocols endpoint_configuration", "aws_globalaccelerator_custom_routing_listener": "port_range", "aws_globalaccelerator_endpoint_group": "endpoint_configuration port_override", "aws_globalaccelerator_listener": "port_range", "aws_glue_catalog_database": "create_table_default_permission.permissions", "aws_glue_connection": "physical_connection_requirements.security_group_id_list", "aws_glue_crawler": "delta_target.delta_tables hudi_target.paths iceberg_target.paths", "aws_glue_dev_endpoint": "public_keys security_group_ids", "aws_glue_user_defined_function": "resource_uris", "aws_grafana_role_association": "group_ids user_ids", "aws_grafana_workspace": "network_access_control.prefix_list_ids network_access_control.vpce_ids vpc_configuration.security_group_ids vpc_configuration.subnet_ids", "aws_guardduty_detector_feature": "additional_configuration", "aws_guardduty_filter": "finding_criteria.criterion", "aws_iam_group_membership": "users", "aws_iam_group_policies_exclusive": "policy_names", "aws_iam_group_policy_attachments_exclusive": "policy_arns", "aws_iam_openid_connect_provider": "client_id_list", "aws_iam_organizations_features": "enabled_features", "aws_iam_policy_attachment": "groups roles users", "aws_iam_role": "managed_policy_arns inline_policy", "aws_iam_role_policies_exclusive": "policy_names", "aws_iam_role_policy_attachments_exclusive": "policy_arns", "aws_iam_user_group_membership": "groups", "aws_iam_user_policies_exclusive": "policy_names", "aws_iam_user_policy_attachments_exclusive": "policy_arns", "aws_imagebuilder_component": "supported_os_versions", "aws_imagebuilder_container_recipe": "component.parameter instance_configuration.block_device_mapping", "aws_imagebuilder_distribution_configuration": "distribution distribution.license_configuration_arns distribution.fast_launch_configuration distribution.launch_template_configuration distribution.ssm_parameter_configuration", "aws_imagebuilder_image": "workflow workflow.parameter", "aws_imagebuilder_image_pipeline": "workflow.parameter", "aws_imagebuilder_image_recipe": "block_device_mapping component.parameter", "aws_imagebuilder_infrastructure_configuration": "instance_types security_group_ids", "aws_imagebuilder_lifecycle_policy": "policy_detail resource_selection.recipe", "aws_inspector2_enabler": "account_ids resource_types", "aws_inspector2_filter": "filter_criteria.aws_account_id filter_criteria.code_repository_project_name filter_criteria.code_repository_provider_type filter_criteria.code_vulnerability_detector_name filter_criteria.code_vulnerability_detector_tags filter_criteria.code_vulnerability_file_path filter_criteria.component_id filter_criteria.component_type filter_criteria.ec2_instance_image_id filter_criteria.ec2_instance_subnet_id filter_criteria.ec2_instance_vpc_id filter_criteria.ecr_image_architecture filter_criteria.ecr_image_hash filter_criteria.ecr_image_in_use_count filter_criteria.ecr_image_last_in_use_at filter_criteria.ecr_image_pushed_at filter_criteria.ecr_image_registry filter_criteria.ecr_image_repository_name filter_criteria.ecr_image_tags filter_criteria.epss_score filter_criteria.exploit_available filter_criteria.finding_arn filter_criteria.finding_status filter_criteria.finding_type filter_criteria.first_observed_at filter_criteria.fix_available filter_criteria.inspector_score filter_criteria.lambda_function_execution_role_arn filter_criteria.lambda_function_last_modified_at filter_criteria.lambda_function_layers filter_criteria.lambda_function_name filter_criteria.lambda_function_runtime filter_criteria.last_observed_at filter_criteria.network_protocol filter_criteria.port_range filter_criteria.related_vulnerabilities filter_criteria.resource_id filter_criteria.resource_tags filter_criteria.resource_type filter_criteria.severity filter_criteria.title filter_criteria.updated_at filter_criteria.vendor_severity filter_criteria.vulnerability_id filter_criteria.vulnerability_source filter_criteria.vulnerable_packages", "aws_inspector_assessment_template": "rules_package_arns event_subscription", "aws_instance": "secondary_private_ips security_groups vpc_security_group_ids ebs_block_device ephemeral_block_device network_interface secondary_network_interface", "aws_internetmonitor_monitor": "resources", "aws_invoicing_invoice_unit": "rule.linked_accounts", "aws_iot_domain_configuration": "server_certificate_arns", "aws_iot_indexing_configuration": "thing_group_indexing_configuration.custom_field thing_group_indexing_configuration.managed_field thing_indexing_configuration.custom_field thing_indexing_configuration.managed_field", "aws_iot_thing_type": "properties.searchable_attributes", "aws_iot_topic_rule": "cloudwatch_alarm cloudwatch_logs cloudwatch_metric dynamodb dynamodbv2 elasticsearch firehose http iot_analytics iot_events kafka kinesis lambda republish s3 sns sqs step_functions timestream timestream.dimension", "aws_iot_topic_rule_destination": "vpc_configuration.security_groups vpc_configuration.subnet_ids", "aws_kendra_data_source": "custom_document_enrichment_configuration.inline_configurations", "aws_kendra_index": "document_metadata_configuration_updates", "aws_keyspaces_keyspace": "replication_specification.region_list", "aws_keyspaces_table": "schema_definition.column schema_definition.static_column", "aws_kinesis_analytics_application": "outputs", "aws_kinesis_stream": "shard_level_metrics", "aws_kms_grant": "grant_creation_tokens operations constraints", "aws_lakeformation_data_cells_filter": "table_data.column_names", "aws_lakeformation_data_lake_settings": "admins external_data_filtering_allow_list read_only_admins create_database_default_permissions.permissions create_table_default_permissions.permissions", "aws_lakeformation_lf_tag": "values", "aws_lakeformation_lf_tag_expression": "expression expression.tag_values", "aws_lakeformation_permissions": "permissions permissions_with_grant_option lf_tag.values lf_tag_policy.expression table_with_columns.column_names table_with_columns.excluded_column_names", "aws_lakeformation_resource_lf_tag": "table_with_columns.column_names", "aws_lakeformation_resource_lf_tags": "lf_tag table_with_columns.column_names table_with_columns.excluded_column_names", "aws_lambda_capacity_provider": "vpc_config.security_group_ids vpc_config.subnet_ids", "aws_lambda_code_signing_config": "allowed_publishers.signing_profile_version_arns", "aws_lambda_event_source_mapping": "function_response_types topics filter_criteria.filter metrics_config.metrics source_access_configuration", "aws_lambda_function": "replacement_security_group_ids vpc_config.security_group_ids vpc_config.subnet_ids", "aws_lambda_function_url": "cors.allow_headers cors.allow_methods cors.allow_origins cors.expose_headers", "aws_lambda_layer_version": "compatible_architectures compatible_runtimes", "aws_launch_configuration": "security_groups ebs_block_device ephemeral_block_device", "aws_launch_template": "security_group_names vpc_security_group_ids instance_requirements.accelerator_manufacturers instance_requirements.accelerator_names instance_requirements.accelerator_types instance_requirements.allowed_instance_types instance_requirements.cpu_manufacturers instance_requirements.excluded_instance_types instance_requirements.instance_generations instance_requirements.local_storage_types license_specification network_interfaces.ipv4_addresses network_interfaces.ipv4_prefixes network_interfaces.ipv6_addresses network_interfaces.ipv6_prefixes network_interfaces.security_groups secondary_interfaces.private_ip_addresses", "aws_lb": "security_groups subnets subnet_mapping", "aws_lb_listener_rule": "condition condition.query_string transform", "aws_lb_ssl_negotiation_policy": "attribute", "aws_lex_bot": "abort_statement.message clarification_prompt.message intent", "aws_lex_bot_alias": "conversation_logs.log_settings", "aws_lex_intent": "sample_utterances conclusion_statement.message confirmation_prompt.message rejection_statement.message slot", "aws_lex_slot_type": "enumeration_value enumeration_value.synonyms", "aws_lexv2models_slot": "sub_slot_setting.slot_specification", "aws_licensemanager_grant": "allowed_operations", "aws_lightsail_certificate": "subject_alternative_names", "aws_lightsail_container_service": "public_domain_names.certificate", "aws_lightsail_container_service_deployment_version": "container", "aws_lightsail_distribution": "cache_behavior", "aws_lightsail_instance_public_ports": "port_info port_info.cidr_list_aliases port_info.cidrs port_info.ipv6_cidrs", "aws_lightsail_lb_certificate": "subject_alternative_names", "aws_load_balancer_backend_server_policy": "policy_names", "aws_load_balancer_listener_policy": "policy_names", "aws_load_balancer_policy": "policy_attribute", "aws_m2_environment": "security_group_ids subnet_ids", "aws_macie2_custom_data_identifier": "ignore_words keywords", "aws_macie2_findings_filter": "finding_criteria.criterion", "aws_medialive_channel": "destinations destinations.media_package_settings destinations.settings encoder_settings.audio_descriptions input_attachments vpc.security_group_ids vpc.subnet_ids", "aws_medialive_input": "destinations input_devices media_connect_flows sources", "aws_medialive_input_security_group": "whitelist_rules", "aws_memorydb_acl": "user_names", "aws_memorydb_cluster": "security_group_ids", "aws_memorydb_parameter_group": "parameter", "aws_memorydb_subnet_group": "subnet_ids", "aws_memorydb_user": "authentication_mode.passwords", "aws_mq_broker": "security_groups subnet_ids user user.groups", "aws_msk_cluster": "broker_node_group_info.client_subnets broker_node_group_info.security_groups", "aws_msk_configuration": "kafka_versions", "aws_msk_scram_secret_association": "secret_arn_list", "aws_msk_serverless_cluster": "vpc_config.security_group_ids vpc_config.subnet_ids", "aws_msk_vpc_connection": "client_subnets security_groups", "aws_mskconnect_connector": "plugin", "aws_mwaa_environment": "network_configuration.security_group_ids network_configuration.subnet_ids", "aws_nat_gateway": "secondary_allocation_ids secondary_private_ip_addresses availability_zone_address availability_zone_address.allocation_ids", "aws_neptune_cluster": "availability_zones enable_cloudwatch_logs_exports iam_roles vpc_security_group_ids", "aws_neptune_cluster_endpoint": "excluded_members static_members", "aws_neptune_cluster_parameter_group": "parameter", "aws_neptune_event_subscription": "event_categories source_ids", "aws_neptune_parameter_group": "parameter", "aws_neptune_subnet_group": "subnet_ids", "aws_network_acl": "egress ingress subnet_ids", "aws_network_interface": "ipv4_prefixes ipv6_addresses ipv6_prefixes private_ips security_groups attachment", "aws_networkfirewall_firewall": "enabled_analysis_types availability_zone_mapping subnet_mapping", "aws_networkfirewall_firewall_policy": "firewall_policy.stateful_default_actions firewall_policy.stateless_default_actions firewall_policy.stateless_fragment_default_actions firewall_policy.stateful_rule_group_reference firewall_policy.stateless_custom_action firewall_policy.stateless_rule_group_reference", "aws_networkfirewall_logging_configuration": "logging_configuration.log_destination_config", "aws_networkflowmonitor_monitor": "local_resource remote_resource", "aws_networkflowmonitor_scope": "target", "aws_networkmanager_core_network": "base_policy_regions", "aws_networkmanager_vpc_attachment": "subnet_arns", "aws_notifications_event_rule": "regions", "aws_oam_link": "resource_types", "aws_observabilityadmin_telemetry_evaluation_for_organization": "regions", "aws_odb_cloud_autonomous_vm_cluster": "db_servers maintenance_window.days_of_week maintenance_window.hours_of_day maintenance_window.months maintenance_window.weeks_of_month", "aws_odb_cloud_exadata_infrastructure": "customer_contacts_to_send_to_oci maintenance_window.days_of_week maintenance_window.hours_of_day maintenance_window.months maintenance_window.weeks_of_month", "aws_odb_cloud_vm_cluster": "db_servers ssh_public_keys", "aws_odb_network": "cross_region_s3_restore_sources_access", "aws_odb_network_peering_connection": "peer_network_cidrs", "aws_opensearch_application": "app_config data_source", "aws_opensearch_domain": "auto_tune_options.maintenance_schedule log_publishing_options vpc_options.security_group_ids vpc_options.subnet_ids", "aws_opensearch_vpc_endpoint": "vpc_options.security_group_ids vpc_options.subnet_ids", "aws_opensearchserverless_vpc_endpoint": "security_group_ids subnet_ids", "aws_organizations_organization": "aws_service_access_principals enabled_policy_types", "aws_osis_pipeline": "vpc_options.security_group_ids vpc_options.subnet_ids", "aws_outposts_capacity_task": "instances_to_exclude.instances", "aws_pinpointsmsvoicev2_phone_number": "number_capabilities", "aws_pipes_pipe": "log_configuration.include_execution_data", "aws_proxy_protocol_policy": "instance_ports", "aws_quicksight_analysis": "definition.calculated_fields definition.parameter_declarations permissions permissions.actions", "aws_quicksight_dashboard": "definition.calculated_fields definition.parameter_declarations permissions permissions.actions", "aws_quicksight_data_set": "field_folders logical_table_map permissions permissions.actions physical_table_map", "aws_quicksight_data_source": "permission permission.actions", "aws_quicksight_folder": "permissions permissions.actions", "aws_quicksight_iam_policy_assignment": "identities.group identities.user", "aws_quicksight_key_registration": "key_registration", "aws_quicksight_template": "definition.calculated_fields permissions permissions.actions", "aws_quicksight_theme": "permissions permissions.actions", "aws_quicksight_vpc_connection": "dns_resolvers security_group_ids subnet_ids", "aws_ram_resource_share": "permission_arns", "aws_ram_resource_share_associations_exclusive": "principals resource_arns sources", "aws_rbin_rule": "exclude_resource_tags resource_tags", "aws_rds_cluster": "availability_zones cluster_members enabled_cloudwatch_logs_exports iam_roles vpc_security_group_ids", "aws_rds_cluster_endpoint": "excluded_members static_members", "aws_rds_cluster_parameter_group": "parameter", "aws_rds_cluster_snapshot_copy": "shared_accounts", "aws_redshift_cluster": "iam_roles vpc_security_group_ids", "aws_redshift_cluster_iam_roles": "iam_role_arns", "aws_redshift_endpoint_access": "vpc_security_group_ids", "aws_redshift_endpoint_authorization": "vpc_ids", "aws_redshift_event_subscription": "event_categories source_ids", "aws_redshift_logging": "log_exports", "aws_redshift_parameter_group": "parameter", "aws_redshift_snapshot_schedule": "definitions", "aws_redshift_subnet_group": "subnet_ids", "aws_redshiftserverless_endpoint_access": "subnet_ids vpc_security_group_ids", "aws_redshiftserverless_namespace": "iam_roles log_exports", "aws_redshiftserverless_workgroup": "security_group_ids subnet_ids config_parameter", "aws_resourcegroups_group": "configuration configuration.parameters", "aws_rolesanywhere_profile": "managed_policy_arns role_arns", "aws_rolesanywhere_trust_anchor": "notification_settings", "aws_route53_cidr_location": "cidr_blocks", "aws_route53_health_check": "child_healthchecks regions", "aws_route53_record": "records geoproximity_routing_policy.coordinates", "aws_route53_records_exclusive": "resource_record_set", "aws_route53_resolver_endpoint": "protocols security_group_ids ip_address", "aws_route53_resolver_firewall_domain_list": "domains", "aws_route53_resolver_rule": "target_ip", "aws_route53_zone": "vpc", "aws_route53domains_domain": "name_server.glue_ips", "aws_route53domains_registered_domain": "name_server.glue_ips", "aws_route_table": "propagating_vgws route", "aws_rum_app_monitor": "app_monitor_configuration.excluded_pages app_monitor_configuration.favorite_pages app_monitor_configuration.included_pages app_monitor_configuration.telemetries", "aws_s3_bucket": "grant grant.permissions lifecycle_rule.noncurrent_version_transition lifecycle_rule.transition replication_configuration.rules", "aws_s3_bucket_acl": "access_control_policy.grant", "aws_s3_bucket_cors_configuration": "cors_rule cors_rule.allowed_headers cors_rule.allowed_methods cors_rule.allowed_origins cors_rule.expose_headers", "aws_s3_bucket_intelligent_tiering_configuration": "tiering", "aws_s3_bucket_inventory": "optional_fields", "aws_s3_bucket_lifecycle_configuration": "rule.noncurrent_version_transition rule.transition", "aws_s3_bucket_logging": "target_grant", "aws_s3_bucket_notification": "lambda_function.events queue.events topic.events", "aws_s3_bucket_server_side_encryption_configuration": "rule", "aws_s3_object_copy": "grant grant.permissions", "aws_s3control_bucket_lifecycle_configuration": "rule", "aws_s3control_multi_region_access_point": "details.region", "aws_s3control_object_lambda_access_point": "configuration.allowed_features configuration.transformation_configuration", "aws_s3files_access_point": "posix_user.secondary_gids", "aws_s3files_mount_target": "security_groups", "aws_s3files_synchronization_configuration": "expiration_data_rule import_data_rule", "aws_s3tables_table_bucket_replication": "rule.destination", "aws_s3tables_table_replication": "rule.destination", "aws_s3vectors_index": "metadata_configuration.non_filterable_metadata_keys", "aws_sagemaker_domain": "subnet_ids default_space_settings.security_groups default_user_settings.security_groups domain_settings.security_group_ids", "aws_sagemaker_flow_definition": "human_loop_config.task_keywords", "aws_sagemaker_hub": "hub_search_keywords", "aws_sagemaker_image_version": "aliases", "aws_sagemaker_labeling_job": "human_task_config.task_keywords", "aws_sagemaker_mlflow_app": "default_domain_id_list", "aws_sagemaker_model": "vpc_config.security_group_ids vpc_config.subnets", "aws_sagemaker_notebook_instance": "additional_code_repositories security_groups", "aws_sagemaker_user_profile": "user_settings.security_groups", "aws_sagemaker_workforce": "source_ip_config.cidrs workforce_vpc_config.security_group_ids workforce_vpc_config.subnets", "aws_secretsmanager_secret": "replica", "aws_secretsmanager_secret_version": "version_stages", "aws_security_group": "egress egress.security_groups ingress ingress.security_groups", "aws_securityhub_aggregator_v2": "linked_regions", "aws_securityhub_automation_rule": "actions criteria.aws_account_id criteria.aws_account_name criteria.company_name criteria.compliance_associated_standards_id criteria.compliance_security_control_id criteria.compliance_status criteria.confidence criteria.created_at criteria.criticality criteria.description criteria.first_observed_at criteria.generator_id criteria.id criteria.last_observed_at criteria.note_text criteria.note_updated_at criteria.note_updated_by criteria.product_arn criteria.product_name criteria.record_state criteria.related_findings_id criteria.related_findings_product_arn criteria.resource_application_arn criteria.resource_application_name criteria.resource_details_other criteria.resource_id criteria.resource_partition criteria.resource_region criteria.resource_tags criteria.resource_type criteria.severity_label criteria.source_url criteria.title criteria.type criteria.updated_at criteria.user_defined_fields criteria.verification_state criteria.workflow_status", "aws_securityhub_configuration_policy": "configuration_policy.enabled_standard_arns", "aws_securityhub_finding_aggregator": "specified_regions", "aws_securityhub_insight": "filters.aws_account_id filters.aws_account_name filters.company_name filters.compliance_associated_standards_id filters.compliance_security_control_id filters.compliance_security_control_parameters_name filters.compliance_security_control_parameters_value filters.compliance_status filters.confidence filters.created_at filters.criticality filters.description filters.finding_provider_fields_confidence filters.finding_provider_fields_criticality filters.finding_provider_fields_related_findings_id filters.finding_provider_fields_related_findings_product_arn filters.finding_provider_fields_severity_label filters.finding_provider_fields_severity_original filters.finding_provider_fields_types filters.first_observed_at filters.generator_id filters.id filters.keyword filters.last_observed_at filters.malware_name filters.malware_path filters.malware_state filters.malware_type filters.network_destination_domain filters.network_destination_ipv4 filters.network_destination_ipv6 filters.network_destination_port filters.network_direction filters.network_protocol filters.network_source_domain filters.network_source_ipv4 filters.network_source_ipv6 filters.network_source_mac filters.network_source_port filters.note_text filters.note_updated_at filters.note_updated_by filters.process_launched_at filters.process_name filters.process_parent_pid filters.process_path filters.process_pid filters.process_terminated_at filters.product_arn filters.product_fields filters.product_name filters.recommendation_text filters.record_state filters.related_findings_id filters.related_findings_product_arn filters.resource_aws_ec2_instance_iam_instance_profile_arn filters.resource_aws_ec2_instance_image_id filters.resource_aws_ec2_instance_ipv4_addresses filters.resource_aws_ec2_instance_ipv6_addresses filters.resource_aws_ec2_instance_key_name filters.resource_aws_ec2_instance_launched_at filters.resource_aws_ec2_instance_subnet_id filters.resource_aws_ec2_instance_type filters.resource_aws_ec2_instance_vpc_id filters.resource_aws_iam_access_key_created_at filters.resource_aws_iam_access_key_status filters.resource_aws_iam_access_key_user_name filters.resource_aws_s3_bucket_owner_id filters.resource_aws_s3_bucket_owner_name filters.resource_container_image_id filters.resource_container_image_name filters.resource_container_launched_at filters.resource_container_name filters.resource_details_other filters.resource_id filters.resource_partition filters.resource_region filters.resource_tags filters.resource_type filters.severity_label filters.source_url filters.threat_intel_indicator_category filters.threat_intel_indicator_last_observed_at filters.threat_intel_indicator_source filters.threat_intel_indicator_source_url filters.threat_intel_indicator_type filters.threat_intel_indicator_value filters.title filters.type filters.updated_at filters.user_defined_values filters.verification_state filters.workflow_status", "aws_securitylake_aws_log_source": "source.accounts source.regions", "aws_securitylake_custom_log_source": "event_classes", "aws_securitylake_subscriber": "source", "aws_serverlessapplicationrepository_cloudformation_stack": "capabilities", "aws_ses_event_destination": "matching_types cloudwatch_destination", "aws_ses_receipt_rule": "recipients add_header_action bounce_action lambda_action s3_action sns_action stop_action workmail_action", "aws_sesv2_account_suppression_attributes": "suppressed_reasons", "aws_sesv2_configuration_set_event_destination": "event_destination.matching_event_types", "aws_sesv2_contact_list": "topic", "aws_spot_fleet_request": "load_balancers target_group_arns launch_specification launch_specification.vpc_security_group_ids launch_specification.ebs_block_device launch_specification.ephemeral_block_device launch_specification.root_block_device launch_template_config launch_template_config.overrides", "aws_spot_instance_request": "secondary_private_ips security_groups vpc_security_group_ids ebs_block_device ephemeral_block_device network_interface secondary_network_interface", "aws_ssm_association": "calendar_names", "aws_ssm_patch_baseline": "approved_patches rejected_patches", "aws_ssmincidents_replication_set": "region regions", "aws_ssmincidents_response_plan": "chat_channel engagements incident_template.notification_target", "aws_ssoadmin_instance_access_control_attributes": "attribute attribute.value", "aws_ssoadmin_managed_policy_attachments_exclusive": "managed_policy_arns", "aws_storagegateway_gateway": "smb_active_directory_settings.domain_controllers", "aws_storagegateway_nfs_file_share": "client_list", "aws_storagegateway_smb_file_share": "admin_user_list invalid_user_list valid_user_list", "aws_synthetics_canary": "vpc_config.security_group_ids vpc_config.subnet_ids", "aws_timestreaminfluxdb_db_cluster": "vpc_security_group_ids vpc_subnet_ids", "aws_timestreaminfluxdb_db_instance": "vpc_security_group_ids vpc_subnet_ids", "aws_transfer_access": "posix_profile.secondary_gids", "aws_transfer_connector": "sftp_config.trusted_host_keys", "aws_transfer_profile": "certificate_ids", "aws_transfer_server": "protocols structured_log_destinations endpoint_details.address_allocation_ids endpoint_details.security_group_ids endpoint_details.subnet_ids protocol_details.as2_transports", "aws_transfer_user": "posix_profile.secondary_gids", "aws_uxc_account_customizations": "visible_regions visible_services", "aws_verifiedaccess_endpoint": "security_group_ids cidr_options.subnet_ids cidr_options.port_range load_balancer_options.subnet_ids load_balancer_options.port_range network_interface_options.port_range rds_options.subnet_ids", "aws_vpc_endpoint": "route_table_ids security_group_ids subnet_ids dns_options.private_dns_specified_domains subnet_configuration", "aws_vpc_endpoint_connection_notification": "connection_events", "aws_vpc_endpoint_service": "allowed_principals gateway_load_balancer_arns network_load_balancer_arns supported_ip_address_types supported_regions", "aws_vpc_ipam": "operating_regions", "aws_vpc_ipam_pool_cidr_allocation": "disallowed_cidrs", "aws_vpc_ipam_preview_next_cidr": "disallowed_cidrs", "aws_vpc_ipam_resource_discovery": "operating_regions organizational_unit_exclusion", "aws_vpc_security_group_rules_exclusive": "egress_rule_ids ingress_rule_ids", "aws_vpclattice_resource_configuration": "port_ranges", "aws_vpclattice_resource_gateway": "security_group_ids subnet_ids", "aws_vpclattice_service_network_vpc_association": "dns_options.private_dns_specified_domains", "aws_vpn_connection": "tunnel1_ike_versions tunnel1_phase1_dh_group_numbers tunnel1_phase1_encryption_algorithms tunnel1_phase1_integrity_algorithms tunnel1_phase2_dh_group_numbers tunnel1_phase2_encryption_algorithms tunnel1_phase2_integrity_algorithms tunnel2_ike_versions tunnel2_phase1_dh_group_numbers tunnel2_phase1_encryption_algorithms tunnel2_phase1_integrity_algorithms tunnel2_phase2_dh_group_numbers tunnel2_phase2_encryption_algorithms tunnel2_phase2_integrity_algorithms", "aws_waf_byte_match_set": "byte_match_tuples", "aws_waf_geo_match_set": "geo_match_constraint", "aws_waf_ipset": "ip_set_descriptors", "aws_waf_rate_based_rule": "predicates", "aws_waf_regex_match_set": "regex_match_tuple", "aws_waf_regex_pattern_set": "regex_pattern_strings", "aws_waf_rule": "predicates", "aws_waf_rule_group": "activated_rule", "aws_waf_size_constraint_set": "size_constraints", "aws_waf_sql_injection_match_set": "sql_injection_match_tuples", "aws_waf_web_acl": "rules", "aws_waf_xss_match_set": "xss_match_tuples", "aws_wafregional_byte_match_set": "byte_match_tuples", "aws_wafregional_geo_match_set": "geo_match_constraint", "aws_wafregional_ipset": "ip_set_descriptor", "aws_wafregional_rate_based_rule": "predicate", "aws_wafregional_regex_match_set": "regex_match_tuple", "aws_wafregional_regex_pattern_set": "regex_pattern_strings", "aws_wafregional_rule": "predicate", "aws_wafregional_rule_group": "activated_rule", "aws_wafregional_size_constraint_set": "size_constraints", "aws_wafregional_sql_injection_match_set": "sql_injection_match_tuple", "aws_wafregional_web_acl": "rule", "aws_wafregional_xss_match_set": "xss_match_tuple", "aws_wafv2_api_key": "token_domains", "aws_wafv2_ip_set": "addresses", "aws_wafv2_regex_pattern_set": "regular_expression", "aws_wafv2_rule_group": "custom_response_body rule rule.rule_label", "aws_wafv2_web_acl": "token_domains custom_response_body rule rule.rule_label", "aws_wafv2_web_acl_logging_configuration": "log_destination_configs logging_filter.filter", "aws_workspaces_directory": "ip_group_ids subnet_ids", "aws_workspaces_ip_group": "rules", "aws_workspacesweb_network_settings": "security_group_ids subnet_ids", "aws_workspacesweb_session_logger": "event_filter.include", "aws_workspacesweb_trust_store": "certificate", "azurerm_active_directory_domain_service": "notifications.additional_recipients", "azurerm_ai_foundry": "identity.identity_ids", "azurerm_ai_foundry_project": "identity.identity_ids", "azurerm_ai_services": "identity.identity_ids network_acls.ip_rules network_acls.virtual_network_rules", "azurerm_analysis_services_server": "admin_users ipv4_firewall_rule", "azurerm_api_management": "zones additional_location.zones identity.identity_ids", "azurerm_api_management_api": "protocols openid_authentication.bearer_token_sending_methods", "azurerm_api_management_api_diagnostic": "backend_request.headers_to_log backend_response.headers_to_log frontend_request.headers_to_log frontend_response.headers_to_log", "azurerm_api_management_api_operation": "template_parameter.values", "azurerm_api_management_authorization_server": "authorization_methods bearer_token_sending_methods client_authentication_method grant_types", "azurerm_api_management_backend": "service_fabric_cluster.management_endpoints service_fabric_cluster.server_certificate_thumbprints service_fabric_cluster.server_x509_name", "azurerm_api_management_diagnostic": "backend_request.headers_to_log backend_response.headers_to_log frontend_request.headers_to_log frontend_response.headers_to_log", "azurerm_app_configuration": "identity.identity_ids replica", "azurerm_app_service": "connection_string identity.identity_ids storage_account", "azurerm_app_service_slot": "connection_string identity.identity_ids storage_account", "azurerm_application_gateway": "zones backend_address_pool backend_address_pool.fqdns backend_address_pool.ip_addresses backend_http_settings frontend_port http_listener http_listener.host_names identity.identity_ids listener listener.host_names private_link_configuration probe redirect_configuration request_routing_rule routing_rule ssl_certificate", "azurerm_application_insights_api_key": "read_permissions write_permissions", "azurerm_application_insights_smart_detection_rule": "additional_email_recipients", "azurerm_application_insights_workbook": "identity.identity_ids", "azurerm_arc_kubernetes_flux_configuration": "kustomizations", "azurerm_automation_account": "identity.identity_ids", "azurerm_automation_runbook": "job_schedule", "azurerm_automation_schedule": "month_days week_days", "azurerm_backup_policy_file_share": "retention_monthly.days retention_monthly.weekdays retention_monthly.weeks retention_weekly.weekdays retention_yearly.days retention_yearly.months retention_yearly.weekdays retention_yearly.weeks", "azurerm_backup_policy_vm": "backup.weekdays retention_monthly.days retention_monthly.weekdays retention_monthly.weeks retention_weekly.weekdays retention_yearly.days retention_yearly.months retention_yearly.weekdays retention_yearly.weeks", "azurerm_backup_policy_vm_workload": "protection_policy", "azurerm_backup_protected_vm": "exclude_disk_luns include_disk_luns", "azurerm_bastion_host": "zones", "azurerm_batch_account": "allowed_authentication_modes identity.identity_ids", "azurerm_batch_pool": "certificate.visibility container_configuration.container_image_names extensions.provision_after_extensions identity.identity_ids network_configuration.public_ips", "azurerm_blueprint_assignment": "identity.identity_ids", "azurerm_bot_channel_directline": "site site.trusted_origins", "azurerm_bot_channel_facebook": "page", "azurerm_bot_channel_line": "line_channel", "azurerm_bot_channel_web_chat": "site", "azurerm_capacity_reservation_group": "zones", "azurerm_cdn_endpoint": "content_types_to_compress origin", "azurerm_cdn_frontdoor_profile": "identity.identity_ids log_scrubbing_rule", "azurerm_cdn_frontdoor_route": "cdn_frontdoor_custom_domain_ids cdn_frontdoor_rule_set_ids supported_protocols", "azurerm_chaos_studio_experiment": "identity.identity_ids", "azurerm_cognitive_account": "identity.identity_ids network_acls.ip_rules network_acls.virtual_network_rules", "azurerm_cognitive_account_project": "identity.identity_ids", "azurerm_consumption_budget_management_group": "filter.dimension filter.tag notification", "azurerm_consumption_budget_resource_group": "filter.dimension filter.tag notification", "azurerm_consumption_budget_subscription": "filter.dimension filter.tag notification", "azurerm_container_app": "identity.identity_ids secret", "azurerm_container_app_environment": "identity.identity_ids workload_profile", "azurerm_container_app_environment_dapr_component": "secret", "azurerm_container_app_job": "identity.identity_ids secret", "azurerm_container_group": "exposed_port subnet_ids zones container.ports dns_config.options dns_config.search_domains identity.identity_ids", "azurerm_container_registry": "network_rule_set.ip_rule identity.identity_ids", "azurerm_container_registry_task": "identity.identity_ids registry_credential.custom", "azurerm_container_registry_webhook": "actions", "azurerm_cosmosdb_account": "ip_range_filter capabilities geo_location identity.identity_ids restore.database virtual_network_rule", "azurerm_cosmosdb_gremlin_graph": "index_policy.excluded_paths index_policy.included_paths unique_key unique_key.paths", "azurerm_cosmosdb_mongo_collection": "index", "azurerm_cosmosdb_sql_container": "unique_key unique_key.paths", "azurerm_cosmosdb_sql_role_definition": "assignable_scopes permissions permissions.data_actions", "azurerm_cost_anomaly_alert": "email_addresses", "azurerm_custom_ip_prefix": "zones", "azurerm_custom_provider": "action resource_type validation", "azurerm_dashboard_grafana": "identity.identity_ids", "azurerm_data_factory": "global_parameter identity.identity_ids", "azurerm_data_factory_integration_runtime_self_hosted": "rbac_authorization", "azurerm_data_factory_trigger_blob_event": "events pipeline", "azurerm_data_factory_trigger_custom_event": "events pipeline", "azurerm_data_factory_trigger_tumbling_window": "trigger_dependency", "azurerm_data_protection_backup_instance_data_lake_storage": "storage_container_names", "azurerm_data_protection_backup_policy_data_lake_storage": "retention_rule.days_of_week retention_rule.months_of_year retention_rule.scheduled_backup_times retention_rule.weeks_of_month", "azurerm_data_protection_backup_vault": "identity.identity_ids", "azurerm_databricks_access_connector": "identity.identity_ids", "azurerm_databricks_workspace": "enhanced_security_compliance.compliance_security_profile_standards", "azurerm_dedicated_hardware_security_module": "zones management_network_profile.network_interface_private_ip_addresses network_profile.network_interface_private_ip_addresses", "azurerm_dev_center": "identity.identity_ids", "azurerm_dev_center_project": "identity.identity_ids", "azurerm_dev_center_project_environment_type": "creator_role_assignment_roles identity.identity_ids user_role_assignment user_role_assignment.roles", "azurerm_dev_test_linux_virtual_machine": "inbound_nat_rule", "azurerm_dev_test_windows_virtual_machine": "inbound_nat_rule", "azurerm_digital_twins_instance": "identity.identity_ids", "azurerm_disk_encryption_set": "identity.identity_ids", "azurerm_dns_a_record": "records", "azurerm_dns_aaaa_record": "records", "azurerm_dns_caa_record": "record", "azurerm_dns_mx_record": "record", "azurerm_dns_ptr_record": "records", "azurerm_dns_srv_record": "record", "azurerm_dns_txt_record": "record", "azurerm_elastic_san": "zones", "azurerm_elastic_san_volume_group": "identity.identity_ids", "azurerm_eventgrid_domain": "identity.identity_ids", "azurerm_eventgrid_namespace": "identity.identity_ids", "azurerm_eventgrid_system_topic": "identity.identity_ids", "azurerm_eventgrid_topic": "identity.identity_ids", "azurerm_eventhub_namespace": "network_rulesets.virtual_network_rule identity.identity_ids", "azurerm_eventhub_namespace_customer_managed_key": "key_vault_key_ids", "azurerm_express_route_port": "identity.identity_ids", "azurerm_fabric_capacity": "administration_members", "azurerm_firewall": "private_ip_ranges zones", "azurerm_firewall_policy": "identity.identity_ids threat_intelligence_allowlist.fqdns threat_intelligence_allowlist.ip_addresses", "azurerm_fluid_relay_server": "identity.identity_ids", "azurerm_function_app": "connection_string identity.identity_ids", "azurerm_function_app_flex_consumption": "connection_string identity.identity_ids", "azurerm_function_app_slot": "connection_string identity.identity_ids", "azurerm_hdinsight_hadoop_cluster": "security_profile.cluster_users_group_dns security_profile.ldaps_urls", "azurerm_hdinsight_hbase_cluster": "security_profile.cluster_users_group_dns security_profile.ldaps_urls", "azurerm_hdinsight_interactive_query_cluster": "security_profile.cluster_users_group_dns security_profile.ldaps_urls", "azurerm_hdinsight_kafka_cluster": "security_profile.cluster_users_group_dns security_profile.ldaps_urls", "azurerm_hdinsight_spark_cluster": "zones security_profile.cluster_users_group_dns security_profile.ldaps_urls", "azurerm_healthcare_dicom_service": "identity.identity_ids", "azurerm_healthcare_fhir_service": "access_policy_object_ids container_registry_login_server_url cors.allowed_headers cors.allowed_methods cors.allowed_origins identity.identity_ids", "azurerm_healthcare_medtech_service": "identity.identity_ids", "azurerm_healthcare_service": "access_policy_object_ids cors_configuration.allowed_headers cors_configuration.allowed_origins", "azurerm_hpc_cache": "default_access_policy.access_rule identity.identity_ids", "azurerm_hpc_cache_access_policy": "access_rule", "azurerm_hpc_cache_nfs_target": "namespace_junction", "azurerm_iot_security_device_group": "allow_rule.connection_from_ips_not_allowed allow_rule.connection_to_ips_not_allowed allow_rule.local_users_not_allowed allow_rule.processes_not_allowed range_rule", "azurerm_iot_security_solution": "disabled_data_sources events_to_export iothub_ids query_subscription_ids additional_workspace additional_workspace.data_types", "azurerm_iothub": "identity.identity_ids", "azurerm_iothub_device_update_account": "identity.identity_ids", "azurerm_ip_group": "cidrs", "azurerm_key_vault": "contact network_acls.ip_rules network_acls.virtual_network_subnet_ids", "azurerm_key_vault_certificate_contacts": "contact", "azurerm_key_vault_managed_hardware_security_module": "admin_object_ids", "azurerm_key_vault_managed_hardware_security_module_key": "key_opts", "azurerm_key_vault_managed_hardware_security_module_role_definition": "permission.data_actions permission.not_data_actions", "azurerm_kubernetes_cluster": "api_server_access_profile.authorized_ip_ranges default_node_pool.zones http_proxy_config.no_proxy identity.identity_ids maintenance_window.allowed maintenance_window.not_allowed maintenance_window_auto_upgrade.not_allowed maintenance_window_node_os.not_allowed", "azurerm_kubernetes_cluster_node_pool": "zones kubelet_config.allowed_unsafe_sysctls", "azurerm_kubernetes_flux_configuration": "kustomizations", "azurerm_kusto_attached_database_configuration": "sharing.external_tables_to_exclude sharing.external_tables_to_include sharing.functions_to_exclude sharing.functions_to_include sharing.materialized_views_to_exclude sharing.materialized_views_to_include sharing.tables_to_exclude sharing.tables_to_include", "azurerm_kusto_cluster": "zones identity.identity_ids", "azurerm_kusto_iothub_data_connection": "event_system_properties", "azurerm_lb": "frontend_ip_configuration.zones", "azurerm_lighthouse_definition": "authorization authorization.delegated_role_definition_ids eligible_authorization", "azurerm_linux_function_app": "connection_string identity.identity_ids storage_account", "azurerm_linux_function_app_slot": "connection_string identity.identity_ids storage_account", "azurerm_linux_virtual_machine": "admin_ssh_key identity.identity_ids secret.certificate", "azurerm_linux_virtual_machine_scale_set": "zones admin_ssh_key extension identity.identity_ids secret.certificate", "azurerm_linux_web_app": "connection_string identity.identity_ids storage_account", "azurerm_linux_web_app_slot": "connection_string identity.identity_ids storage_account", "azurerm_load_test": "identity.identity_ids", "azurerm_log_analytics_cluster": "identity.identity_ids", "azurerm_log_analytics_data_export_rule": "table_names", "azurerm_log_analytics_datasource_windows_event": "event_types", "azurerm_log_analytics_linked_storage_account": "storage_account_ids", "azurerm_log_analytics_storage_insights": "blob_container_names table_names", "azurerm_log_analytics_workspace": "identity.identity_ids", "azurerm_logic_app_action_http": "run_after", "azurerm_logic_app_integration_account_partner": "business_identity", "azurerm_logic_app_standard": "connection_string identity.identity_ids", "azurerm_logic_app_trigger_recurrence": "schedule.at_these_hours schedule.at_these_minutes schedule.on_these_days", "azurerm_logic_app_workflow": "identity.identity_ids", "azurerm_machine_learning_compute_cluster": "identity.identity_ids", "azurerm_machine_learning_compute_instance": "identity.identity_ids", "azurerm_machine_learning_inference_cluster": "identity.identity_ids", "azurerm_machine_learning_synapse_spark": "identity.identity_ids", "azurerm_machine_learning_workspace": "identity.identity_ids", "azurerm_managed_application_definition": "authorization", "azurerm_managed_devops_pool": "identity.identity_ids", "azurerm_managed_lustre_file_system": "zones identity.identity_ids", "azurerm_managed_redis": "identity.identity_ids", "azurerm_managed_redis_geo_replication": "linked_managed_redis_ids", "azurerm_management_group": "subscription_ids", "azurerm_management_group_policy_assignment": "identity.identity_ids", "azurerm_management_group_policy_set_definition": "policy_definition_group policy_definition_reference.policy_group_names", "azurerm_maps_account": "identity.identity_ids", "azurerm_mongo_cluster": "authentication_methods identity.identity_ids", "azurerm_monitor_aad_diagnostic_setting": "enabled_log", "azurerm_monitor_activity_log_alert": "scopes", "azurerm_monitor_data_collection_rule": "identity.identity_ids stream_declaration", "azurerm_monitor_diagnostic_setting": "enabled_log enabled_metric metric", "azurerm_monitor_metric_alert": "scopes action", "azurerm_monitor_scheduled_query_rules_alert": "authorized_resource_ids action.action_group", "azurerm_monitor_scheduled_query_rules_alert_v2": "identity.identity_ids", "azurerm_monitor_scheduled_query_rules_log": "authorized_resource_ids criteria.dimension", "azurerm_monitor_smart_detector_alert_rule": "scope_resource_ids action_group.ids", "azurerm_mssql_database": "identity.identity_ids threat_detection_policy.disabled_alerts threat_detection_policy.email_addresses", "azurerm_mssql_database_vulnerability_assessment_rule_baseline": "baseline_result", "azurerm_mssql_failover_group": "databases", "azurerm_mssql_job_agent": "identity.identity_ids", "azurerm_mssql_job_target_group": "job_target", "azurerm_mssql_managed_instance": "identity.identity_ids", "azurerm_mssql_managed_instance_security_alert_policy": "disabled_alerts email_addresses", "azurerm_mssql_server": "identity.identity_ids", "azurerm_mssql_server_security_alert_policy": "disabled_alerts email_addresses", "azurerm_mssql_virtual_machine_availability_group_listener": "load_balancer_configuration.sql_virtual_machine_ids multi_subnet_ip_configuration replica", "azurerm_mysql_flexible_server": "identity.identity_ids", "azurerm_nat_gateway": "zones", "azurerm_netapp_account": "identity.identity_ids", "azurerm_netapp_snapshot_policy": "monthly_schedule.days_of_month weekly_schedule.days_of_week", "azurerm_netapp_volume": "protocols export_policy_rule.allowed_clients", "azurerm_network_connection_monitor": "output_workspace_resource_ids endpoint endpoint.excluded_ip_addresses endpoint.included_ip_addresses test_configuration test_group test_group.destination_endpoints test_group.source_endpoints test_group.test_configuration_names", "azurerm_network_function_collector_policy": "ipfx_ingestion.source_resource_ids", "azurerm_network_security_group": "security_rule security_rule.destination_address_prefixes security_rule.destination_application_security_group_ids security_rule.destination_port_ranges security_rule.source_address_prefixes security_rule.source_application_security_group_ids security_rule.source_port_ranges", "azurerm_network_security_rule": "destination_address_prefixes destination_application_security_group_ids destination_port_ranges source_address_prefixes source_application_security_group_ids source_port_ranges", "azurerm_nginx_configuration": "config_file protected_file", "azurerm_nginx_deployment": "identity.identity_ids", "azurerm_oracle_autonomous_database": "allowed_ips", "azurerm_oracle_autonomous_database_clone_from_backup": "allowed_ip_addresses", "azurerm_oracle_autonomous_database_clone_from_database": "allowed_ip_addresses", "azurerm_oracle_exadata_infrastructure": "zones", "azurerm_oracle_exascale_database_storage_vault": "zones", "azurerm_orchestrated_virtual_machine_scale_set": "zones extension identity.identity_ids sku_profile.vm_sizes", "azurerm_palo_alto_next_generation_firewall_virtual_hub_strata_cloud_manager": "identity.identity_ids", "azurerm_palo_alto_next_generation_firewall_virtual_network_strata_cloud_manager": "identity.identity_ids", "azurerm_policy_set_definition": "policy_definition_group policy_definition_reference.policy_group_names", "azurerm_policy_virtual_machine_configuration_assignment": "configuration.parameter", "azurerm_postgresql_flexible_server": "identity.identity_ids", "azurerm_postgresql_server": "threat_detection_policy.disabled_alerts threat_detection_policy.email_addresses", "azurerm_powerbi_embedded": "administrators", "azurerm_private_dns_a_record": "records", "azurerm_private_dns_aaaa_record": "records", "azurerm_private_dns_mx_record": "record", "azurerm_private_dns_ptr_record": "records", "azurerm_private_dns_srv_record": "record", "azurerm_private_dns_txt_record": "record", "azurerm_private_link_service": "auto_approval_subscription_ids load_balancer_frontend_ip_configuration_ids visibility_subscription_ids", "azurerm_proximity_placement_group": "allowed_vm_sizes", "azurerm_public_ip": "zones", "azurerm_public_ip_prefix": "zones", "azurerm_purview_account": "identity.identity_ids", "azurerm_recovery_services_vault": "identity.identity_ids", "azurerm_redis_cache": "zones identity.identity_ids", "azurerm_redis_enterprise_cluster": "zones", "azurerm_redis_enterprise_database": "linked_database_id", "azurerm_resource_deployment_script_azure_cli": "environment_variable identity.identity_ids", "azurerm_resource_deployment_script_azure_power_shell": "environment_variable identity.identity_ids", "azurerm_resource_group_cost_management_view": "dataset.aggregation", "azurerm_resource_group_policy_assignment": "identity.identity_ids", "azurerm_resource_policy_assignment": "identity.identity_ids", "azurerm_resource_provider_registration": "feature", "azurerm_role_definition": "permissions.data_actions permissions.not_data_actions", "azurerm_route_table": "route", "azurerm_search_service": "allowed_ips identity.identity_ids", "azurerm_security_center_assessment_policy": "categories threats", "azurerm_security_center_subscription_pricing": "extension", "azurerm_sentinel_alert_rule_ms_security_incident": "display_name_exclude_filter display_name_filter severity_filter", "azurerm_sentinel_alert_rule_nrt": "tactics techniques", "azurerm_sentinel_alert_rule_scheduled": "tactics techniques", "azurerm_service_fabric_cluster": "add_on_features certificate_common_names.common_names reverse_proxy_certificate_common_names.common_names", "azurerm_servicebus_namespace": "identity.identity_ids network_rule_set.ip_rules network_rule_set.network_rules", "azurerm_shared_image": "disk_types_not_allowed", "azurerm_signalr_service": "cors.allowed_origins identity.identity_ids upstream_endpoint", "azurerm_signalr_service_network_acl": "private_endpoint private_endpoint.allowed_request_types private_endpoint.denied_request_types public_network.allowed_request_types public_network.denied_request_types", "azurerm_site_recovery_replicated_vm": "managed_disk network_interface network_interface.recovery_load_balancer_backend_address_pool_ids unmanaged_disk", "azurerm_spring_cloud_api_portal": "gateway_ids sso.scope", "azurerm_spring_cloud_app": "custom_persistent_disk.mount_options identity.identity_ids", "azurerm_spring_cloud_builder": "build_pack_group", "azurerm_spring_cloud_configuration_service": "repository.patterns repository.search_paths", "azurerm_spring_cloud_dev_tool_portal": "sso.scope", "azurerm_spring_cloud_gateway": "cors.allowed_headers cors.allowed_methods cors.allowed_origin_patterns cors.allowed_origins cors.exposed_headers sso.scope", "azurerm_spring_cloud_gateway_route_config": "filters predicates route route.classification_tags route.filters route.predicates", "azurerm_static_site": "identity.identity_ids", "azurerm_static_web_app": "identity.identity_ids", "azurerm_storage_account": "identity.identity_ids network_rules.bypass network_rules.ip_rules network_rules.virtual_network_subnet_ids", "azurerm_storage_account_network_rules": "bypass ip_rules virtual_network_subnet_ids", "azurerm_storage_blob_inventory_policy": "rules", "azurerm_storage_data_lake_gen2_filesystem": "ace", "azurerm_storage_data_lake_gen2_path": "ace", "azurerm_storage_object_replication": "rules rules.filter_out_blobs_with_prefix", "azurerm_storage_share": "acl", "azurerm_storage_table": "acl", "azurerm_stream_analytics_job": "identity.identity_ids", "azurerm_subnet": "service_endpoint_policy_ids service_endpoints", "azurerm_subnet_service_endpoint_storage_policy": "definition.service_resources", "azurerm_subscription_cost_management_view": "dataset.aggregation", "azurerm_subscription_policy_assignment": "identity.identity_ids", "azurerm_synapse_sql_pool_security_alert_policy": "disabled_alerts email_addresses", "azurerm_synapse_workspace": "identity.identity_ids", "azurerm_synapse_workspace_security_alert_policy": "disabled_alerts email_addresses", "azurerm_video_indexer_account": "identity.identity_ids", "azurerm_virtual_desktop_scaling_plan": "schedule.days_of_week", "azurerm_virtual_hub": "route", "azurerm_virtual_hub_route_table": "labels route route.destinations", "azurerm_virtual_hub_route_table_route": "destinations", "azurerm_virtual_machine": "identity.identity_ids os_profile os_profile_linux_config os_profile_windows_config storage_image_reference", "azurerm_virtual_machine_restore_point": "excluded_disks", "azurerm_virtual_machine_scale_set": "extension extension.provision_after_extensions identity.identity_ids network_profile os_profile_linux_config os_profile_secrets os_profile_windows_config plan storage_profile_image_reference storage_profile_os_disk storage_profile_os_disk.vhd_containers", "azurerm_virtual_network": "address_space subnet subnet.service_endpoint_policy_ids subnet.service_endpoints", "azurerm_virtual_network_gateway": "custom_route.address_prefixes vpn_client_configuration.vpn_auth_types vpn_client_configuration.vpn_client_protocols vpn_client_configuration.revoked_certificate vpn_client_configuration.root_certificate", "azurerm_virtual_network_gateway_connection": "egress_nat_rule_ids ingress_nat_rule_ids", "azurerm_voice_services_communications_gateway": "service_location service_location.allowed_media_source_address_prefixes service_location.allowed_signaling_source_address_prefixes service_location.esrp_addresses service_location.operator_addresses", "azurerm_vpn_gateway_connection": "traffic_selector_policy traffic_selector_policy.local_address_ranges traffic_selector_policy.remote_address_ranges vpn_link.egress_nat_rule_ids vpn_link.ingress_nat_rule_ids vpn_link.custom_bgp_address", "azurerm_vpn_server_configuration": "vpn_protocols client_revoked_certificate client_root_certificate radius.client_root_certificate radius.server_root_certificate", "azurerm_vpn_server_configuration_policy_group": "policy", "azurerm_vpn_site": "address_cidrs", "azurerm_web_pubsub": "identity.identity_ids", "azurerm_web_pubsub_hub": "event_handler.system_events", "azurerm_web_pubsub_network_acl": "private_endpoint private_endpoint.allowed_request_types private_endpoint.denied_request_types public_network.allowed_request_types public_network.denied_request_types", "azurerm_web_pubsub_socketio": "identity.identity_ids", "azurerm_windows_function_app": "connection_string identity.identity_ids storage_account", "azurerm_windows_function_app_slot": "connection_string identity.identity_ids storage_account", "azurerm_windows_virtual_machine": "identity.identity_ids secret.certificate winrm_listener", "azurerm_windows_virtual_machine_scale_set": "zones extension identity.identity_ids secret.certificate winrm_listener", "azurerm_windows_web_app": "connection_string identity.identity_ids site_config.handler_mapping site_config.virtual_application storage_account", "azurerm_windows_web_app_slot": "connection_string identity.identity_ids site_config.handler_mapping site_config.virtual_application storage_account", "azurerm_workloads_sap_discovery_virtual_instance": "identity.identity_ids", "azurerm_workloads_sap_single_node_virtual_instance": "identity.identity_ids single_server_configuration.disk_volume_configuration", "azurerm_workloads_sap_three_tier_virtual_instance": "identity.identity_ids", "google_access_context_manager_access_levels": "access_levels", "google_access_context_manager_access_policy_iam_binding": "members", "google_access_context_manager_service_perimeter": "spec.access_levels spec.resources spec.restricted_services status.access_levels status.resources status.restricted_services", "google_active_directory_domain": "authorized_networks", "google_active_directory_domain_trust": "target_dns_ip_addresses", "google_apigee_api_product": "api_resources environments proxies attributes graphql_operation_group.operation_configs grpc_operation_group.operation_configs operation_group.operation_configs", "google_apigee_developer_app": "api_products scopes", "google_apigee_environment_iam_binding": "members", "google_apigee_security_profile_v2": "profile_assessment_configs", "google_app_engine_flexible_app_version": "inbound_services deployment.files", "google_app_engine_standard_app_version": "inbound_services deployment.files", "google_artifact_registry_repository": "cleanup_policies", "google_artifact_registry_repository_iam_binding": "members", "google_backup_dr_restore_workload": "compute_instance_restore_properties.labels disk_restore_properties.labels disk_restore_properties.resource_manager_tags", "google_beyondcorp_security_gateway": "hubs", "google_beyondcorp_security_gateway_application_iam_binding": "members", "google_beyondcorp_security_gateway_iam_binding": "members", "google_biglake_iceberg_catalog_iam_binding": "members", "google_biglake_iceberg_namespace_iam_binding": "members", "google_biglake_iceberg_table_iam_binding": "members", "google_bigquery_analytics_hub_data_exchange_iam_binding": "members", "google_bigquery_analytics_hub_listing": "bigquery_dataset.replica_locations pubsub_topic.data_affinity_regions", "google_bigquery_analytics_hub_listing_iam_binding": "members", "google_bigquery_analytics_hub_listing_subscription": "destination_dataset.replica_locations", "google_bigquery_connection_iam_binding": "members", "google_bigquery_datapolicy_data_policy_iam_binding": "members", "google_bigquery_datapolicyv2_data_policy_iam_binding": "members", "google_bigquery_dataset": "access", "google_bigquery_dataset_iam_binding": "members", "google_bigquery_table": "external_data_configuration.decimal_target_types", "google_bigquery_table_iam_binding": "members", "google_bigtable_authorized_view": "subset_view.row_prefixes subset_view.family_subsets", "google_bigtable_instance_iam_binding": "members", "google_bigtable_table": "automated_backup_policy column_family", "google_bigtable_table_iam_binding": "members", "google_billing_account_iam_binding": "members", "google_billing_budget": "budget_filter.projects budget_filter.resource_ancestors", "google_binary_authorization_attestor_iam_binding": "members", "google_binary_authorization_policy": "cluster_admission_rules cluster_admission_rules.require_attestations_by default_admission_rule.require_attestations_by", "google_ces_app": "audio_processing_config.synthesize_speech_configs", "google_cloud_identity_group_membership": "roles", "google_cloud_run_service_iam_binding": "members", "google_cloud_run_v2_job_iam_binding": "members", "google_cloud_run_v2_service_iam_binding": "members", "google_cloud_run_v2_worker_pool_iam_binding": "members", "google_cloud_tasks_queue_iam_binding": "members", "google_cloudbuild_bitbucket_server_config": "connected_repositories", "google_cloudbuildv2_connection_iam_binding": "members", "google_clouddeploy_custom_target_type_iam_binding": "members", "google_clouddeploy_delivery_pipeline_iam_binding": "members", "google_clouddeploy_target": "associated_entities", "google_clouddeploy_target_iam_binding": "members", "google_cloudfunctions2_function": "event_trigger.event_filters", "google_cloudfunctions2_function_iam_binding": "members", "google_cloudfunctions_function_iam_binding": "members", "google_colab_runtime_template_iam_binding": "members", "google_compute_autoscaler": "autoscaling_policy.scaling_schedules", "google_compute_backend_service": "custom_request_headers custom_response_headers health_checks backend", "google_compute_disk": "guest_os_features", "google_compute_disk_iam_binding": "members", "google_compute_firewall": "destination_ranges source_ranges source_service_accounts source_tags target_service_accounts target_tags allow deny", "google_compute_forwarding_rule": "ports", "google_compute_image": "guest_os_features", "google_compute_image_iam_binding": "members", "google_compute_instance": "tags scheduling.node_affinities service_account.scopes", "google_compute_instance_from_template": "tags scheduling.node_affinities service_account.scopes", "google_compute_instance_group": "instances", "google_compute_instance_group_manager": "target_pools named_port stateful_disk", "google_compute_instance_iam_binding": "members", "google_compute_instance_template": "tags scheduling.node_affinities service_account.scopes", "google_compute_instance_template_iam_binding": "members", "google_compute_instant_snapshot_iam_binding": "members", "google_compute_interconnect_attachment_group": "attachments", "google_compute_interconnect_group": "interconnects", "google_compute_network_endpoints": "network_endpoints", "google_compute_node_group": "share_settings.project_map", "google_compute_organization_security_policy": "advanced_options_config.user_ip_request_headers", "google_compute_packet_mirroring": "mirrored_resources.instances mirrored_resources.subnetworks", "google_compute_per_instance_config": "preserved_state.disk preserved_state.external_ip preserved_state.internal_ip", "google_compute_region_autoscaler": "autoscaling_policy.scaling_schedules", "google_compute_region_backend_service": "health_checks backend", "google_compute_region_disk": "guest_os_features", "google_compute_region_disk_iam_binding": "members", "google_compute_region_instance_group_manager": "distribution_policy_zones target_pools instance_flexibility_policy.instance_selections named_port stateful_disk", "google_compute_region_instance_template": "tags scheduling.node_affinities service_account.scopes", "google_compute_region_instant_snapshot_iam_binding": "members", "google_compute_region_per_instance_config": "preserved_state.disk preserved_state.external_ip preserved_state.internal_ip", "google_compute_region_security_policy": "advanced_options_config.user_ip_request_headers", "google_compute_region_ssl_policy": "custom_features", "google_compute_region_url_map": "host_rule host_rule.hosts", "google_compute_reservation": "share_settings.project_map", "google_compute_route": "tags", "google_compute_router": "bgp.advertised_ip_ranges", "google_compute_router_nat": "drain_nat_ips initial_nat_ips nat_ips nat64_subnetwork rules subnetwork subnetwork.secondary_ip_range_names subnetwork.source_ip_ranges_to_nat", "google_compute_router_nat_address": "drain_nat_ips nat_ips", "google_compute_router_peer": "advertised_ip_ranges", "google_compute_security_policy": "advanced_options_config.user_ip_request_headers rule", "google_compute_service_attachment": "consumer_accept_lists", "google_compute_snapshot_iam_binding": "members", "google_compute_snapshot_settings": "storage_location.locations", "google_compute_ssl_policy": "custom_features", "google_compute_storage_pool_iam_binding": "members", "google_compute_subnetwork": "log_config.metadata_fields", "google_compute_subnetwork_iam_binding": "members", "google_compute_target_pool": "instances", "google_compute_url_map": "host_rule host_rule.hosts", "google_compute_vpn_tunnel": "local_traffic_selector remote_traffic_selector", "google_compute_wire_group": "endpoints endpoints.interconnects", "google_container_analysis_note": "related_note_names related_url", "google_container_analysis_note_iam_binding": "members", "google_container_analysis_occurrence": "attestation.signatures", "google_container_cluster": "node_locations enable_k8s_beta_apis.enabled_apis maintenance_policy.maintenance_exclusion master_authorized_networks_config.cidr_blocks node_config.oauth_scopes node_pool.node_locations user_managed_keys_config.service_account_signing_keys user_managed_keys_config.service_account_verification_keys", "google_container_node_pool": "node_locations node_config.oauth_scopes", "google_data_catalog_entry_group_iam_binding": "members", "google_data_catalog_policy_tag_iam_binding": "members", "google_data_catalog_tag": "fields", "google_data_catalog_tag_template": "fields", "google_data_catalog_tag_template_iam_binding": "members", "google_data_catalog_taxonomy_iam_binding": "members", "google_data_fusion_instance_iam_binding": "members", "google_dataflow_job": "additional_experiments", "google_dataplex_aspect_type_iam_binding": "members", "google_dataplex_asset_iam_binding": "members", "google_dataplex_datascan_iam_binding": "members", "google_dataplex_entry_group_iam_binding": "members", "google_dataplex_entry_type_iam_binding": "members", "google_dataplex_glossary_iam_binding": "members", "google_dataplex_lake_iam_binding": "members", "google_dataplex_task_iam_binding": "members", "google_dataplex_zone_iam_binding": "members", "google_dataproc_autoscaling_policy_iam_binding": "members", "google_dataproc_cluster_iam_binding": "members", "google_dataproc_job_iam_binding": "members", "google_dataproc_metastore_database_iam_binding": "members", "google_dataproc_metastore_federation": "backend_metastores", "google_dataproc_metastore_federation_iam_binding": "members", "google_dataproc_metastore_service": "hive_metastore_config.auxiliary_versions", "google_dataproc_metastore_service_iam_binding": "members", "google_dataproc_metastore_table_iam_binding": "members", "google_deployment_manager_deployment": "labels", "google_dialogflow_cx_webhook": "generic_web_service.secret_versions_for_request_headers", "google_dialogflow_environment": "text_to_speech_settings.synthesize_speech_configs", "google_discovery_engine_data_store": "document_processing_config.parsing_config_overrides", "google_dns_managed_zone": "forwarding_config.target_name_servers private_visibility_config.networks", "google_dns_managed_zone_iam_binding": "members", "google_dns_policy": "alternative_name_server_config.target_name_servers networks", "google_endpoints_service_consumers_iam_binding": "members", "google_endpoints_service_iam_binding": "members", "google_eventarc_trigger": "matching_criteria", "google_firebase_remote_config_remote_config": "parameter_groups parameter_groups.parameters parameters parameters.conditional_values", "google_firestore_field": "index_config.indexes", "google_folder_access_approval_settings": "notification_emails enrolled_services", "google_folder_iam_audit_config": "audit_log_config audit_log_config.exempted_members", "google_folder_iam_binding": "members", "google_gemini_repository_group_iam_binding": "members", "google_gke_backup_backup_plan_iam_binding": "members", "google_gke_backup_restore_plan_iam_binding": "members", "google_gke_hub_feature_iam_binding": "members", "google_gke_hub_membership_iam_binding": "members", "google_gke_hub_scope_iam_binding": "members", "google_healthcare_consent_store_iam_binding": "members", "google_healthcare_dataset_iam_binding": "members", "google_healthcare_dicom_store_iam_binding": "members", "google_healthcare_fhir_store_iam_binding": "members", "google_healthcare_hl7_v2_store_iam_binding": "members", "google_hypercomputecluster_cluster": "compute_resources network_resources storage_resources", "google_iam_workforce_pool_iam_binding": "members", "google_iam_workload_identity_pool": "attestation_rules inline_trust_config.additional_trust_bundles", "google_iam_workload_identity_pool_iam_binding": "members", "google_iam_workload_identity_pool_managed_identity": "attestation_rules", "google_iap_app_engine_service_iam_binding": "members", "google_iap_app_engine_version_iam_binding": "members", "google_iap_tunnel_dest_group_iam_binding": "members", "google_iap_tunnel_iam_binding": "members", "google_iap_tunnel_instance_iam_binding": "members", "google_iap_web_backend_service_iam_binding": "members", "google_iap_web_cloud_run_service_iam_binding": "members", "google_iap_web_forwarding_rule_service_iam_binding": "members", "google_iap_web_iam_binding": "members", "google_iap_web_region_backend_service_iam_binding": "members", "google_iap_web_region_forwarding_rule_service_iam_binding": "members", "google_iap_web_type_app_engine_iam_binding": "members", "google_iap_web_type_compute_iam_binding": "members", "google_identity_platform_config": "blocking_functions.triggers", "google_kms_crypto_key_iam_binding": "members", "google_kms_ekm_connection_iam_binding": "members", "google_kms_key_ring_iam_binding": "members", "google_logging_billing_account_bucket_config": "index_configs", "google_logging_folder_bucket_config": "index_configs", "google_logging_log_view_iam_binding": "members", "google_logging_metric": "metric_descriptor.labels", "google_logging_organization_bucket_config": "index_configs", "google_logging_project_bucket_config": "index_configs", "google_managed_kafka_acl": "acl_entries", "google_memcache_instance": "zones", "google_memorystore_instance": "gcs_source.uris", "google_monitoring_metric_descriptor": "labels", "google_monitoring_slo": "basic_sli.location basic_sli.method basic_sli.version", "google_network_connectivity_destination": "endpoints", "google_network_connectivity_hub_iam_binding": "members", "google_network_connectivity_multicloud_data_transfer_config": "services", "google_network_security_address_group_iam_binding": "members", "google_network_security_security_profile": "threat_prevention_profile.antivirus_overrides threat_prevention_profile.severity_overrides threat_prevention_profile.threat_overrides url_filtering_profile.url_filters", "google_network_services_wasm_plugin": "versions", "google_notebooks_instance_iam_binding": "members", "google_notebooks_runtime_iam_binding": "members", "google_organization_access_approval_settings": "notification_emails enrolled_services", "google_organization_iam_audit_config": "audit_log_config audit_log_config.exempted_members", "google_organization_iam_binding": "members", "google_organization_iam_custom_role": "permissions", "google_privateca_ca_pool_iam_binding": "members", "google_privateca_certificate_template_iam_binding": "members", "google_privileged_access_manager_entitlement": "additional_notification_targets.admin_email_recipients additional_notification_targets.requester_email_recipients eligible_users.principals", "google_project_access_approval_settings": "notification_emails enrolled_services", "google_project_iam_audit_config": "audit_log_config audit_log_config.exempted_members", "google_project_iam_binding": "members", "google_project_iam_custom_role": "permissions", "google_pubsub_schema_iam_binding": "members", "google_pubsub_subscription_iam_binding": "members", "google_pubsub_topic": "message_storage_policy.allowed_persistence_regions", "google_pubsub_topic_iam_binding": "members", "google_redis_cluster": "gcs_source.uris", "google_scc_source_iam_binding": "members", "google_scc_v2_organization_source_iam_binding": "members", "google_secret_manager_regional_secret_iam_binding": "members", "google_secret_manager_secret_iam_binding": "members", "google_secure_source_manager_instance_iam_binding": "members", "google_secure_source_manager_repository_iam_binding": "members", "google_service_account_iam_binding": "members", "google_service_directory_namespace_iam_binding": "members", "google_service_directory_service_iam_binding": "members", "google_sourcerepo_repository": "pubsub_configs", "google_sourcerepo_repository_iam_binding": "members", "google_spanner_database_iam_binding": "members", "google_spanner_instance_config": "replicas", "google_spanner_instance_iam_binding": "members", "google_sql_database_instance": "settings.connection_pool_config settings.database_flags", "google_storage_bucket": "custom_placement_config.data_locations lifecycle_rule.action lifecycle_rule.condition", "google_storage_bucket_iam_binding": "members", "google_storage_default_object_acl": "role_entity", "google_storage_managed_folder_iam_binding": "members", "google_storage_notification": "event_types", "google_storage_object_acl": "role_entity", "google_storage_transfer_job": "notification_config.event_types", "google_tags_tag_key_iam_binding": "members", "google_tags_tag_value_iam_binding": "members", "google_vector_search_collection": "vector_schema", "google_vertex_ai_reasoning_engine_iam_binding": "members", "google_vmwareengine_cluster": "autoscaling_settings.autoscaling_policies node_type_configs", "google_vmwareengine_private_cloud": "management_cluster.node_type_configs", "google_workbench_instance_iam_binding": "members", "google_workstations_workstation_config_iam_binding": "members", "google_workstations_workstation_iam_binding": "members", "azuread_administrative_unit": "members", "azuread_application": "group_membership_claims identifier_uris owners tags api.known_client_applications api.oauth2_permission_scope app_role app_role.allowed_member_types password public_client.redirect_uris required_resource_access single_page_application.redirect_uris web.redirect_uris", "azuread_application_api_access": "role_ids scope_ids", "azuread_application_app_role": "allowed_member_types", "azuread_application_known_clients": "known_client_ids", "azuread_application_pre_authorized": "permission_ids", "azuread_application_redirect_uris": "redirect_uris", "azuread_application_registration": "group_membership_claims", "azuread_authentication_strength_policy": "allowed_combinations", "azuread_conditional_access_policy": "conditions.authentication_flow_transfer_methods", "azuread_custom_directory_role": "permissions permissions.allowed_resource_actions", "azuread_group": "administrative_unit_ids behaviors members owners provisioning_options types", "azuread_group_without_members": "administrative_unit_ids behaviors owners provisioning_options types", "azuread_service_principal": "alternative_names notification_email_addresses owners tags", "azuread_service_principal_delegated_permission_grant": "claim_values", "azuread_user": "other_mails", "grafana_annotation": "tags", "grafana_cloud_access_policy": "scopes conditions conditions.allowed_subnets realm realm.label_policy", "grafana_cloud_provider_aws_account": "regions", "grafana_cloud_provider_aws_cloudwatch_scrape_job": "regions_subset_override service.tags_to_add_to_metrics", "grafana_cloud_provider_aws_resource_metadata_scrape_job": "regions_subset_override", "grafana_cloud_provider_azure_credential": "resource_tags_to_add_to_metrics", "grafana_contact_point": "alertmanager dingding discord email googlechat jira kafka line oncall opsgenie pagerduty pushover sensugo slack sns teams telegram threema victorops webex webhook webhook.hmac_config webhook.http_config webhook.payload wecom", "grafana_dashboard_permission": "permissions", "grafana_data_source_permission": "permissions", "grafana_folder_permission": "permissions", "grafana_machine_learning_outlier_detector": "algorithm algorithm.config", "grafana_notification_policy": "policy.matcher", "grafana_oncall_escalation": "persons_to_notify persons_to_notify_next_each_time", "grafana_oncall_on_call_shift": "by_day by_month by_monthday users", "grafana_oncall_schedule": "shifts", "grafana_organization": "admins editors users_without_access viewers", "grafana_playlist": "item", "grafana_report": "formats", "grafana_role": "permissions", "grafana_role_assignment": "service_accounts teams users", "grafana_service_account_permission": "permissions", "grafana_sso_settings": "ldap_settings oauth2_settings saml_settings", "grafana_synthetic_monitoring_check": "probes settings settings.browser settings.dns settings.grpc settings.http settings.multihttp settings.ping settings.scripted settings.tcp settings.traceroute", "grafana_synthetic_monitoring_check_alerts": "alerts", "grafana_team": "members team_sync.groups", "grafana_team_external_group": "groups", "kubernetes_certificate_signing_request": "spec.usages", "kubernetes_certificate_signing_request_v1": "spec.usages", "kubernetes_default_service_account": "image_pull_secret secret", "kubernetes_default_service_account_v1": "image_pull_secret secret", "kubernetes_endpoints": "subset subset.address subset.not_ready_address subset.port", "kubernetes_endpoints_v1": "subset subset.address subset.not_ready_address subset.port", "kubernetes_persistent_volume": "spec.access_modes spec.mount_options", "kubernetes_persistent_volume_claim": "spec.access_modes", "kubernetes_persistent_volume_claim_v1": "spec.access_modes", "kubernetes_persistent_volume_v1": "spec.access_modes spec.mount_options", "kubernetes_resource_quota": "spec.scopes", "kubernetes_resource_quota_v1": "spec.scopes", "kubernetes_role": "rule.api_groups rule.resource_names rule.resources rule.verbs", "kubernetes_role_v1": "rule.api_groups rule.resource_names rule.resources rule.verbs", "kubernetes_service": "spec.external_ips spec.load_balancer_source_ranges", "kubernetes_service_account": "image_pull_secret secret", "kubernetes_service_account_v1": "image_pull_secret secret", "kubernetes_service_v1": "spec.external_ips spec.load_balancer_source_ranges", "kubernetes_storage_class": "mount_options", "kubernetes_storage_class_v1": "mount_options", "postgresql_default_privileges": "privileges", "postgresql_grant": "columns objects privileges", "postgresql_publication": "tables", "postgresql_role": "roles", "postgresql_schema": "policy", "postgresql_subscription": "publications", "vault_alicloud_auth_backend_role": "token_bound_cidrs token_policies", "vault_alicloud_secret_backend_role": "inline_policies remote_policies", "vault_approle_auth_backend_role": "secret_id_bound_cidrs token_bound_cidrs token_policies", "vault_approle_auth_backend_role_secret_id": "cidr_list token_bound_cidrs", "vault_aws_auth_backend_client": "allowed_sts_header_values", "vault_aws_auth_backend_config_identity": "ec2_metadata iam_metadata", "vault_aws_auth_backend_role": "bound_account_ids bound_ami_ids bound_ec2_instance_ids bound_iam_instance_profile_arns bound_iam_principal_arns bound_iam_role_arns bound_regions bound_subnet_ids bound_vpc_ids token_bound_cidrs token_policies", "vault_aws_auth_backend_role_tag": "policies", "vault_aws_secret_backend": "allowed_managed_keys", "vault_aws_secret_backend_role": "iam_groups policy_arns role_arns", "vault_azure_auth_backend_role": "token_bound_cidrs token_policies", "vault_azure_secret_backend": "allowed_managed_keys", "vault_azure_secret_backend_role": "azure_groups azure_roles", "vault_cert_auth_backend_role": "allowed_common_names allowed_dns_sans allowed_email_sans allowed_names allowed_organizational_units allowed_uri_sans ocsp_servers_override required_extensions token_bound_cidrs token_policies", "vault_cf_auth_backend_config": "cf_api_trusted_certificates identity_ca_certificates", "vault_cf_auth_backend_role": "bound_application_ids bound_instance_ids bound_organization_ids bound_space_ids token_bound_cidrs token_policies", "vault_config_ui_custom_message": "link", "vault_consul_secret_backend": "allowed_managed_keys", "vault_consul_secret_backend_role": "consul_policies consul_roles node_identities service_identities", "vault_database_secrets_mount": "allowed_managed_keys", "vault_gcp_auth_backend": "gce_metadata iam_metadata", "vault_gcp_auth_backend_role": "bound_instance_groups bound_labels bound_projects bound_regions bound_service_accounts bound_zones token_bound_cidrs token_policies", "vault_gcp_secret_backend": "allowed_managed_keys", "vault_gcp_secret_impersonated_account": "token_scopes", "vault_gcp_secret_roleset": "token_scopes binding binding.roles", "vault_gcp_secret_static_account": "token_scopes binding binding.roles", "vault_github_auth_backend": "token_bound_cidrs token_policies", "vault_identity_entity": "policies", "vault_identity_entity_policies": "policies", "vault_identity_group": "member_entity_ids member_group_ids policies", "vault_identity_group_member_entity_ids": "member_entity_ids", "vault_identity_group_member_group_ids": "member_group_ids", "vault_identity_group_policies": "policies", "vault_identity_mfa_login_enforcement": "auth_method_accessors auth_method_types identity_entity_ids identity_group_ids mfa_method_ids", "vault_identity_oidc_assignment": "entity_ids group_ids", "vault_identity_oidc_client": "assignments redirect_uris", "vault_identity_oidc_key": "allowed_client_ids", "vault_identity_oidc_provider": "allowed_client_ids scopes_supported", "vault_jwt_auth_backend_role": "allowed_redirect_uris bound_audiences oidc_scopes token_bound_cidrs token_policies", "vault_keymgmt_distribute_key": "purpose", "vault_keymgmt_key": "replica_regions", "vault_kmip_secret_backend": "allowed_managed_keys listen_addrs server_hostnames server_ips", "vault_kubernetes_auth_backend_role": "bound_service_account_names bound_service_account_namespaces token_bound_cidrs token_policies", "vault_kubernetes_secret_backend": "allowed_managed_keys", "vault_kubernetes_secret_backend_role": "token_default_audiences", "vault_ldap_auth_backend": "token_bound_cidrs token_policies", "vault_ldap_auth_backend_group": "policies", "vault_ldap_auth_backend_user": "groups policies", "vault_ldap_secret_backend": "allowed_managed_keys", "vault_managed_keys": "aws azure gcp pkcs", "vault_mount": "allowed_managed_keys", "vault_nomad_secret_backend": "allowed_managed_keys", "vault_oci_auth_backend_role": "token_bound_cidrs token_policies", "vault_okta_auth_backend": "group group.policies token_bound_cidrs token_policies user user.groups user.policies", "vault_okta_auth_backend_group": "policies", "vault_okta_auth_backend_user": "groups policies", "vault_pki_secret_backend_role": "policy_identifier", "vault_quota_config": "absolute_rate_limit_exempt_paths rate_limit_exempt_paths", "vault_rabbitmq_secret_backend": "allowed_managed_keys", "vault_rabbitmq_secret_backend_role": "vhost vhost_topic vhost_topic.vhost", "vault_saml_auth_backend_role": "token_bound_cidrs token_policies", "vault_scep_auth_backend_role": "token_bound_cidrs token_policies", "vault_secrets_sync_aws_destination": "allowed_ipv4_addresses allowed_ipv6_addresses allowed_ports", "vault_secrets_sync_azure_destination": "allowed_ipv4_addresses allowed_ipv6_addresses allowed_ports", "vault_secrets_sync_gcp_destination": "allowed_ipv4_addresses allowed_ipv6_addresses allowed_ports replication_locations", "vault_secrets_sync_gh_destination": "allowed_ipv4_addresses allowed_ipv6_addresses allowed_ports", "vault_secrets_sync_vercel_destination": "allowed_ipv4_addresses allowed_ipv6_addresses allowed_ports", "vault_spiffe_auth_backend_role": "token_bound_cidrs token_policies", "vault_ssh_secret_backend_role": "exclude_cidr_list allowed_user_key_config", "vault_sys_config_cors": "allowed_headers allowed_origins", "vault_terraform_cloud_secret_backend": "allowed_managed_keys", "vault_token": "policies", "vault_token_auth_backend_role": "allowed_entity_aliases allowed_policies allowed_policies_glob disallowed_policies disallowed_policies_glob token_bound_cidrs token_policies", "archive_file": "excludes source" }, "untyped": { "kubernetes_manifest": "manifest object" } };

// src/resolve/argument-types.ts
var dotted = (path) => path.filter((step) => typeof step === "string").join(".");
var pathsOf = (table, type) => (Object.hasOwn(table, type) ? table[type]?.split(" ") : []) ?? [];
function isUntyped({ mode, type }, [attribute]) {
  return mode === "output" || type === "terraform_data" || pathsOf(data2.untyped, type).includes(String(attribute));
}
function isSet({ mode, type }, path) {
  return mode === "managed" && typeof path.at(-1) === "string" && pathsOf(data2.sets, type).includes(dotted(path));
}
function withTypesOf(live, value) {
  if (Array.isArray(value)) return value.map((item) => withTypesOf(child(live, 0), item));
  if (isFields(value)) return mapFields(value, (member, key) => withTypesOf(child(live, key), member));
  const text = textOf(value);
  if (text === void 0) return value;
  if (typeof live === "string") return text;
  if (digitsOf(live) !== void 0 && String(Number(text)) === text) return Number(text);
  return typeof live === "boolean" && ["true", "false"].includes(text) ? text === "true" : value;
}
function inOrderOf(live, { value, marks }) {
  if (!Array.isArray(value)) return { value, marks };
  const positions = new Map(asList(live).map((member, index) => [keyOf(member), index]));
  const distinct = /* @__PURE__ */ new Map();
  for (const [index, member] of value.entries()) {
    const key = keyOf(member);
    const position = positions.get(key) ?? Number.MAX_SAFE_INTEGER;
    distinct.set(holdsHole(member) ? index : key, { value: member, marks: childMask(marks, index), position });
  }
  const members = [...distinct.values()].sort((a, b) => a.position - b.position);
  return {
    value: members.map((member) => member.value),
    marks: marks === true || members.map((member) => member.marks)
  };
}

// src/resolve/survey.ts
var latestByFirstPart = /* @__PURE__ */ new WeakMap();
function surveyOf(parts) {
  const [first] = parts;
  const latest = first && latestByFirstPart.get(first);
  if (latest && areSameParts(latest.parts, parts)) return latest.survey;
  const survey = surveyOfWhole(tuple([...new Set(parts)]));
  if (first) latestByFirstPart.set(first, { parts, survey });
  return survey;
}
function areSameParts(ours, theirs) {
  return ours.length === theirs.length && ours.every((part, index) => part === theirs[index]);
}
function surveyOfWhole(whole) {
  const holes = holesIn(whole);
  return {
    doubt: doubtAbout(whole),
    provenance: provenanceOf(whole),
    hasHoles: holes.length > 0,
    hasOldValues: !holes.some((hole) => isUnset(oldValueOf(hole))),
    waitsForRead: holes.some((hole) => awaitedBy(hole)?.change.action === "read")
  };
}
var withBlankHoles = memoizeWeakly((part) => toPlanValue(part));
var nameOfHole = memoizeWeakly((hole) => holeText(awaitedBy(hole)));
var withNamedHoles = memoizeWeakly((part) => toPlanValue(part, nameOfHole));
var withOldValues = memoizeWeakly((part) => toPlanValue(part, oldValueOf));
function oldValueOf(hole) {
  const awaited = awaitedBy(hole);
  return awaited && at(awaited.change.before, awaited.path);
}

// src/resolve/expected-value.ts
function expectationFrom(change, attribute, parts, ingredients) {
  const survey = surveyOf(parts.map(({ value }) => value));
  const outlook = outlookOf(change, attribute, parts, survey);
  const isCertain = outlook.kind !== "open" && !survey.waitsForRead;
  return {
    attribute,
    ...filledIn(change, attribute, parts, withNamedHoles),
    outlook,
    provenance: { ...survey.provenance, ingredients: isCertain ? [] : ingredients() },
    unknownPaths: parts.map(({ path }) => path)
  };
}
function outlookOf(change, attribute, parts, survey) {
  const { doubt, hasHoles, hasOldValues } = survey;
  if (doubt) return { kind: "open", doubt };
  const isVague = ({ path, value }) => {
    const plain = withBlankHoles(value);
    if (!hasHoles && !plain.isOrderKnown) return true;
    return !isUntyped(change, path) && lacksFields(plain.value, at(change.before, path));
  };
  if (parts.some(isVague)) return { kind: "open", doubt: { kind: "unsupported" } };
  if (!hasHoles) return { kind: "exact" };
  if (!hasOldValues) return { kind: "holes" };
  return { kind: "renewed", withOldValues: filledIn(change, attribute, parts, withOldValues).value };
}
function lacksFields(written, live) {
  if (!Array.isArray(written)) return false;
  const examples = asList(live).filter(isFields);
  const names = Object.keys(examples[0] ?? {});
  const blocks = written.filter(isFields);
  const allOf = (holders, name) => holders.flatMap((holder) => asList(holder[name]));
  return names.some(
    (name) => blocks.some((block) => !Object.hasOwn(block, name)) || Array.isArray(examples[0]?.[name]) && lacksFields(allOf(blocks, name), allOf(examples, name))
  );
}
function filledIn(change, attribute, parts, toPlain) {
  const byPath = new Map(parts.map((part) => [JSON.stringify(part.path), part.value]));
  function walk(planned, marks, path) {
    if (!holdsUnknown(planned)) return { value: planned, marks };
    const filled = planned === UNKNOWN ? plainPart(byPath.get(JSON.stringify(path)), marks, path) : fillMembers(planned, marks, path);
    return isSet(change, path) ? inOrderOf(at(change.before, path), filled) : filled;
  }
  function fillMembers(planned, marks, path) {
    const steps = Array.isArray(planned) ? [...planned.keys()] : Object.keys(planned ?? {});
    const members = steps.map((step) => walk(child(planned, step), childMask(marks, step), [...path, step]));
    const gather = (side) => Array.isArray(planned) ? members.map((member) => member[side]) : Object.fromEntries(steps.map((step, index) => [step, members[index]?.[side]]));
    return { value: gather("value"), marks: marks === true || gather("marks") };
  }
  function plainPart(part, marks, path) {
    if (!part) return { value: UNKNOWN, marks };
    const { value, sensitive } = toPlain(part);
    const typed = isUntyped(change, path) ? value : withTypesOf(at(change.before, path), value);
    const isBlank = part.kind === "hole" && value === holeText();
    return {
      value: isBlank ? UNKNOWN : typed,
      marks: mergeMasks(mergeMasks(marks, sensitive), marksForSuspects(part, value))
    };
  }
  return walk(child(change.after, attribute), childMask(change.afterMarks, attribute), [attribute]);
}

// src/resolve/intent.ts
function intentOf(change, args, { configuration, listsEveryInstance }) {
  const declaration = args.declarationOf(change);
  const ignored = ignoredPaths(declaration);
  const block = configuration.blockOf(change);
  const isBlockGone = configuration.moduleAt("") !== void 0 && block === void 0;
  const isInstance = change.address.includes("[");
  return {
    argument: memoize((attribute) => {
      if (!declaration) return constantOf(child(block?.expressions, attribute));
      const written = args.written(change, attribute);
      return written && toPlanValue(written.value).value;
    }),
    ignores: (path) => ignored.some((prefix) => startsWith(path, prefix)),
    isRemovedUnlessPlanned: isBlockGone || isInstance && listsEveryInstance
  };
}
function constantOf(recorded) {
  if (Array.isArray(recorded)) return recorded.map((block) => mapFields(block, constantOf));
  if (!isFields(recorded)) return void 0;
  return "constant_value" in recorded ? recorded.constant_value : UNKNOWN;
}

// src/resolve/policy-document/placeholders.ts
var PLACEHOLDER = /\uE002(\d+)\uE003/;
var isPlaceholder = (text) => typeof text === "string" && /^\uE002\d+\uE003$/.test(text);
var Placeholders = class {
  holes = [];
  textFor(hole) {
    return `\uE002${this.holes.push(hole) - 1}\uE003`;
  }
  /** The JSON text, with each hole back in its place. Absent if the document's own text imitates a placeholder. */
  withHoles(json) {
    const parts = json.split(PLACEHOLDER).map((part, index) => {
      const hole = index % 2 === 1 ? this.holes[Number(part)] : void 0;
      return hole ? { hole, encodings: ["jsonEscape"] } : part;
    });
    if (parts.some((part, index) => index % 2 === 1 && typeof part === "string")) return void 0;
    const text = string(json);
    return parts.length === 1 ? text : { kind: "partial", parts: parts.filter((part) => part !== ""), labels: text.labels };
  }
};

// src/resolve/policy-document/statements.ts
var Declined = class extends Error {
};
var CURRENT_VERSION = "2012-10-17";
var ELEMENTS = [
  "Sid",
  "Effect",
  "Action",
  "NotAction",
  "Resource",
  "NotResource",
  "Principal",
  "NotPrincipal",
  "Condition"
];
var BLOCK_INPUTS = [
  "sid",
  "effect",
  "actions",
  "not_actions",
  "resources",
  "not_resources",
  "principals",
  "not_principals",
  "condition"
];
function decline() {
  throw new Declined();
}
function unlessDeclined(work) {
  try {
    return work();
  } catch (error) {
    if (error instanceof Declined) return void 0;
    throw error;
  }
}
function requireOnly(fields, known) {
  if (Object.entries(fields).some(([key, value]) => !known.includes(key) && !isEmpty(value))) decline();
}
function strings(value) {
  return asList(value).map((item) => typeof item === "string" ? item : decline());
}
var unknownStatements = (placeholder) => ({ [UNKNOWN_STATEMENTS]: placeholder });
var oneOrList = (texts) => texts.length === 1 ? texts[0] : texts;
var descending = (texts) => texts.toSorted((a, b) => byText(b, a));
var withSortedKeys = (entries) => Object.fromEntries([...entries].sort(([a], [b]) => byText(a, b)));
function statementFromBlock(block, version) {
  if (isPlaceholder(block)) return unknownStatements(block);
  if (!isFields(block)) return decline();
  requireOnly(block, BLOCK_INPUTS);
  const withVariables = (value) => strings(value).map(
    (text) => version !== CURRENT_VERSION && text.includes("&{") ? decline() : text.replaceAll("&{", () => "${")
  );
  const asSet = (texts) => oneOrList(descending([...new Set(texts)]));
  const statement = {
    Sid: block.sid || void 0,
    Effect: block.effect ?? "Allow",
    Action: asSet(strings(block.actions)),
    NotAction: asSet(strings(block.not_actions)),
    Resource: asSet(withVariables(block.resources)),
    NotResource: asSet(withVariables(block.not_resources)),
    Principal: principalsFrom(block.principals, withVariables),
    NotPrincipal: principalsFrom(block.not_principals, withVariables),
    Condition: conditionsFrom(block.condition, withVariables)
  };
  return mapFields(statement, (value) => value !== "" && isEmpty(value) ? void 0 : value);
}
function principalsFrom(blocks, withVariables) {
  if (isPlaceholder(blocks)) return blocks;
  const byType = /* @__PURE__ */ new Map();
  for (const block of asList(blocks)) {
    const [type = decline()] = strings(child(block, "type"));
    const identifiers = descending([...new Set(withVariables(child(block, "identifiers")))]);
    byType.set(type, [...byType.get(type) ?? [], ...identifiers]);
  }
  const isEveryone = asList(blocks).length === 1 && JSON.stringify(byType.get("*")) === '["*"]';
  return isEveryone ? "*" : withSortedKeys([...byType].map(([type, identifiers]) => [type, oneOrList(identifiers)]));
}
function conditionsFrom(blocks, withVariables) {
  if (isPlaceholder(blocks)) return blocks;
  const byTest = /* @__PURE__ */ new Map();
  for (const block of asList(blocks)) {
    const [test = decline(), variable = decline()] = strings([child(block, "test"), child(block, "variable")]);
    const byVariable = byTest.get(test) ?? /* @__PURE__ */ new Map();
    byVariable.set(variable, [...byVariable.get(variable) ?? [], ...withVariables(child(block, "values"))]);
    byTest.set(test, byVariable);
  }
  const printed = (byVariable) => withSortedKeys([...byVariable].map(([name, values]) => [name, oneOrList(values)]));
  return withSortedKeys([...byTest].map(([test, byVariable]) => [test, printed(byVariable)]));
}
function statementFromDocument(statement) {
  if (!isFields(statement)) return decline();
  if (isPlaceholder(statement[UNKNOWN_STATEMENTS])) return statement;
  if (Object.keys(statement).some((key) => !ELEMENTS.includes(key))) decline();
  const present = ELEMENTS.filter((key) => Object.hasOwn(statement, key) && !(key === "Sid" && statement.Sid === ""));
  return Object.fromEntries(present.map((key) => [key, elementFrom(key, statement[key])]));
}
function elementFrom(key, value) {
  const filled = (members) => strings(members).length > 0 ? strings(members) : decline();
  const eachOf = (map, print) => isFields(map) && !isEmpty(map) ? withSortedKeys(Object.entries(mapFields(map, print))) : decline();
  if (isPlaceholder(value)) return value;
  if (key === "Sid" || key === "Effect") return typeof value === "string" && value !== "" ? value : decline();
  if (key === "Condition")
    return eachOf(value, (byVariable) => eachOf(byVariable, (values) => oneOrList(filled(values))));
  if (!key.endsWith("Principal")) return Array.isArray(value) ? filled(value) : filled(value)[0];
  if (child(value, "*") !== void 0) decline();
  return value === "*" ? value : eachOf(value, (names) => Array.isArray(names) ? descending(filled(names)) : filled(names)[0]);
}

// src/resolve/policy-document/render.ts
var DOCUMENT_INPUTS = [
  "version",
  "policy_id",
  "statement",
  "source_policy_documents",
  "override_policy_documents"
];
var MAX_LENGTH = 2e6;
function isPolicyDocument(type, attribute) {
  return type === "aws_iam_policy_document" && (attribute === "json" || attribute === "minified_json");
}
function renderPolicyDocument(inputs, attribute) {
  return unlessDeclined(() => {
    const policy = mapFields({ ...policyFrom(inputs) }, (value) => isEmpty(value) ? void 0 : value);
    const text = escapedAsGoDoes(JSON.stringify(policy, null, attribute === "json" ? 2 : 0));
    return text.length > MAX_LENGTH ? decline() : text;
  });
}
function policyFrom(inputs) {
  if (holdsUnknown(inputs)) decline();
  requireOnly(inputs, DOCUMENT_INPUTS);
  const version = String(inputs.version ?? CURRENT_VERSION);
  const sources = documentsIn(inputs.source_policy_documents);
  const statements = asList(inputs.statement).map((block) => statementFromBlock(block, version));
  requireDistinctSids(sources.flatMap(({ Statement }) => Statement));
  requireDistinctSids(statements);
  const own = { Version: version, Id: inputs.policy_id, Statement: statements };
  return merge([...sources, own, ...documentsIn(inputs.override_policy_documents)]);
}
function requireDistinctSids(statements) {
  const sids = statements.map(({ Sid }) => Sid).filter(Boolean);
  if (new Set(sids).size < sids.length) decline();
}
function merge(policies) {
  const statements = /* @__PURE__ */ new Map();
  for (const statement of policies.flatMap(({ Statement }) => Statement))
    statements.set(statement.Sid || statement, statement);
  const versions = policies.map(({ Version }) => Version ?? "");
  return {
    Version: versions.sort().at(-1),
    Id: policies.findLast(({ Id }) => Id)?.Id,
    Statement: [...statements.values()]
  };
}
function documentsIn(texts) {
  const present = asList(texts).filter((text) => !isEmpty(text));
  return strings(present).map(parsePolicy);
}
function parsePolicy(text) {
  if (isPlaceholder(text)) return { Statement: [unknownStatements(text)] };
  const document = parseJsonDocument(text);
  if (!isFields(document)) return decline();
  requireOnly(document, ["Version", "Id", "Statement"]);
  const { Version, Id, Statement = [] } = document;
  if (!Array.isArray(Statement)) return decline();
  return { Version: strings(Version)[0], Id: strings(Id)[0], Statement: Statement.map(statementFromDocument) };
}
function escapedAsGoDoes(json) {
  return json.replace(
    /[<>&\u2028\u2029]/g,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`
  );
}

// src/resolve/policy-document/sketch.ts
function sketchPolicyDocument(inputs) {
  const statementsIn = (documents) => asList(documents).flatMap(
    (text) => typeof text === "string" ? asList(child(parseJsonDocument(text), "Statement")) : []
  );
  const own = asList(inputs.statement).flatMap(
    (block) => unlessDeclined(() => statementFromBlock(block, CURRENT_VERSION)) ?? []
  );
  const all = [
    ...statementsIn(inputs.source_policy_documents),
    ...own,
    ...statementsIn(inputs.override_policy_documents)
  ];
  const known = all.filter((statement) => !isEmpty(statement) && !holdsUnknown(statement));
  const version = typeof inputs.version === "string" ? inputs.version : CURRENT_VERSION;
  return known.length > 0 ? JSON.stringify({ Version: version, Statement: known }) : void 0;
}

// compiled:compiled:file/stable-reads.yml
var data3 = { "reads": [{ "type": "aws_caller_identity", "gives": ["account_id", "id"], "ownObjects": { "types": ["aws_cloudwatch_log_group", "aws_ecr_repository", "aws_iam_group", "aws_iam_policy", "aws_iam_role", "aws_iam_user", "aws_kms_key", "aws_lambda_function"], "arnField": 4, "gives": ["account_id", "id"] } }, { "type": "aws_region", "gives": ["region", "name", "id", "description", "endpoint"], "provider": { "argument": "region", "repeats": ["region", "name", "id"] } }, { "type": "aws_partition", "gives": ["partition", "id", "dns_suffix", "reverse_dns_prefix"], "provider": { "argument": "region", "cases": [{ "is": ["cn-*"], "gives": { "partition": "aws-cn", "id": "aws-cn", "dns_suffix": "amazonaws.com.cn", "reverse_dns_prefix": "cn.com.amazonaws" } }, { "is": ["us-gov-*"], "gives": { "partition": "aws-us-gov", "id": "aws-us-gov", "dns_suffix": "amazonaws.com", "reverse_dns_prefix": "com.amazonaws" } }, { "is": ["us-east-*", "us-west-*", "eu-central-*", "eu-north-*", "eu-south-*", "eu-west-*", "af-*", "ap-*", "ca-*", "il-*", "me-*", "mx-*", "sa-*"], "gives": { "partition": "aws", "id": "aws", "dns_suffix": "amazonaws.com", "reverse_dns_prefix": "com.amazonaws" } }] } }, { "type": "aws_arn", "gives": ["partition", "service", "region", "account", "resource"] }, { "type": "aws_service_principal", "gives": ["name", "suffix", "id"] }, { "type": ["aws_billing_service_account", "aws_cloudtrail_service_account", "aws_elb_service_account", "aws_redshift_service_account"], "gives": ["arn", "id"] }, { "type": ["aws_canonical_user_id", "aws_cloudfront_log_delivery_canonical_user_id", "aws_elb_hosted_zone_id", "aws_lb_hosted_zone_id"], "gives": ["id"] }, { "type": "google_client_config", "gives": ["project", "region", "zone"], "provider": { "argument": "project", "repeats": ["project"] } }, { "type": "google_project", "gives": ["id", "number"] }, { "type": "google_storage_project_service_account", "gives": ["email_address", "member"] }, { "type": "google_bigquery_default_service_account", "gives": ["email", "member"] }, { "type": ["azurerm_client_config", "azuread_client_config"], "gives": ["tenant_id", "subscription_id"] }, { "type": "azurerm_subscription", "gives": ["id", "subscription_id", "tenant_id"] }] };

// src/resolve/own-objects.ts
function saidByOwnObjects({ types, arnField, gives }, { context }, providers) {
  const fieldOf = ({ values }) => {
    const arn = child(values, "arn");
    return typeof arn === "string" ? arn.split(":").slice(arnField, arnField + 1).filter(Boolean) : [];
  };
  const objects = types.flatMap((type) => context.stateOf(type)).filter(({ mode }) => mode === "managed");
  const byProvider = groupBy(objects, (object2) => providers.of(object2)?.key);
  return new Map(
    [...byProvider].map(([provider, own]) => {
      const [answer, ...others] = unique(own.flatMap(fieldOf));
      const isAgreed = answer !== void 0 && others.length === 0;
      return [provider, isAgreed ? Object.fromEntries(gives.map((attribute) => [attribute, answer])) : {}];
    })
  );
}

// src/resolve/stable-reads.ts
var stableReadOf = (type) => data3.reads.find((read) => asList(read.type).includes(type));
var isStable = ({ type }, attribute) => stableReadOf(type)?.gives.includes(attribute) === true;
var StableReads = class {
  constructor(world, providers) {
    this.world = world;
    this.providers = providers;
  }
  world;
  providers;
  /** `given` holds the read's arguments that are set, all of them known. The surest evidence is asked first. */
  resultOf(read, given, attribute) {
    const provider = this.providers.of(read);
    if (provider === void 0) return void 0;
    const twin = this.twinsOfType(read.type).get(keyOf([provider.key, given]))?.[0];
    if (twin) return attributeOf({ value: twin.values, marks: twin.marks }, attribute);
    const stated = isEmpty(given) ? this.statedBy(provider, read) : {};
    if (provider.kind === "default" && stated[attribute] !== void 0)
      return assuming(AS_THE_PROVIDER_SAYS, fromPlanValue(stated[attribute]));
    const ofObjects = this.saidByObjects(read.type).get(provider.key) ?? {};
    const last = this.world.lastResultOf(read) ?? { value: provider.kind === "default" ? ofObjects : {}, marks: false };
    const evidence = Object.entries({ ...ofObjects, ...stated, ...given });
    const stillFits = evidence.every(([name, value]) => agrees(child(last.value, name), value));
    return stillFits ? assuming(AS_LAST_TIME, attributeOf(last, attribute)) : void 0;
  }
  saidByObjects = memoize((type) => {
    const fact = stableReadOf(type)?.ownObjects;
    return fact ? saidByOwnObjects(fact, this.world, this.providers) : /* @__PURE__ */ new Map();
  });
  /** The reads that were made while planning, by their provider and their arguments. */
  twinsOfType = memoize((type) => {
    const { context } = this.world;
    const early = context.stateOf(type).filter(({ mode, address }) => mode === "data" && !context.plannedAt(address));
    return groupBy(early, (read) => {
      const written = context.configuration.blockOf(read)?.expressions ?? {};
      return keyOf([
        this.providers.of(read)?.key,
        mapFields(written, (_, name) => child(read.values, name) ?? void 0)
      ]);
    });
  });
  statedBy(provider, { type }) {
    const fact = stableReadOf(type)?.provider;
    const setting = fact && this.providers.setting(provider, [fact.argument]);
    if (!fact || setting?.kind !== "string" || setting.labels.has(SENSITIVE)) return {};
    const { repeats = [], cases = [] } = fact;
    const repeated = Object.fromEntries(repeats.map((attribute) => [attribute, setting.text]));
    return { ...repeated, ...cases.find(({ is }) => matchesAny(is, setting.text))?.gives };
  }
};
var agrees = (last, now) => last === void 0 || equal(last, now);
function attributeOf({ value, marks }, attribute) {
  const result = child(value, attribute);
  return isUnset(result) ? void 0 : fromPlanValue(result, childMask(marks, attribute));
}
function assuming(assumption, value) {
  return value && withFacts(value, { kind: "assumption", assumption });
}

// src/resolve/late-reads.ts
var UNTOLD = nullOf();
var LateReads = class {
  constructor(definitions, args, stableReads) {
    this.definitions = definitions;
    this.args = args;
    this.stableReads = stableReads;
  }
  definitions;
  args;
  stableReads;
  resultOf(read, attribute) {
    const { value } = this.definitions.get(`result ${attribute} of ${read.address}`, () => {
      const result = isPolicyDocument(read.type, attribute) ? this.document(read, attribute) : this.lookUp(read, attribute);
      const input = { value: read.after, marks: read.afterMarks };
      return { input, value: result ? withFacts(result, { kind: "read", read }) : UNTOLD };
    });
    return value === UNTOLD ? void 0 : value;
  }
  lookUp(read, attribute) {
    const inputs = this.inputsOf(read, [], () => UNKNOWN);
    if (!isStable(read, attribute) || holdsUnknown(inputs.values)) return void 0;
    const given = mapFields(inputs.values, (value) => isUnset(value) ? void 0 : value);
    const result = this.stableReads.resultOf(read, given, attribute);
    return result && withLabels(result, inputs.labels);
  }
  document(read, attribute) {
    const placeholders = new Placeholders();
    const inputs = this.inputsOf(read, DOCUMENT_INPUTS, (hole) => placeholders.textFor(hole));
    const withHoles = (text) => text === void 0 ? void 0 : placeholders.withHoles(text);
    const labels = new Set([...inputs.labels].filter((label) => !isRenderedDocument(label)));
    const rendered = withHoles(renderPolicyDocument(inputs.values, attribute));
    if (rendered)
      return withFacts(withLabels(rendered, labels), factAbout(read, withLabels(rendered, labels), "rendered"));
    const sketch = withHoles(sketchPolicyDocument(inputs.values));
    const unknown = withLabels(directHole({ change: read, path: [attribute] }, "nonEmptyString"), labels);
    return sketch && withFacts(unknown, factAbout(read, withLabels(sketch, labels), "sketch"));
  }
  /** An unknown that nothing sets is one of the read's results, unless `surelyInputs` names its attribute. */
  inputsOf(read, surelyInputs, fill) {
    const evaluated = [];
    const values = mapFields(isFields(read.after) ? read.after : {}, (planned, attribute) => {
      if (!holdsUnknown(planned)) return planned;
      const { parts, setParts } = this.args.unknownsOf(read, attribute);
      if (setParts.length === 0 && planned === UNKNOWN && !surelyInputs.includes(attribute)) return void 0;
      const known = parts.map((part) => {
        const value = part.setting === "set" ? inKnownOrder(part.value, attribute) : outOfSight("an input of a read");
        evaluated.push(value);
        return { path: part.path, setting: "set", value };
      });
      return filledIn(read, attribute, known, (part) => toPlanValue(part, fill)).value;
    });
    const labels = /* @__PURE__ */ new Set([...labelsIn(tuple(evaluated)), ...anyMarked(read.afterMarks) ? [SENSITIVE] : []]);
    return { values, labels };
  }
};
var isRenderedDocument = (fact) => fact.kind === "document" && fact.document.form === "rendered";
function factAbout(read, text, form) {
  const { value, sensitive } = withNamedHoles(text);
  const marks = sensitive === true || marksForSuspects(text, value);
  return { kind: "document", document: { read, form, value, marks } };
}
function inKnownOrder(value, attribute) {
  const isShuffled = attribute === "override_policy_documents" && value.kind === "sequence" && value.order !== "known";
  return isShuffled ? withLabels(outOfSight("the order of overrides"), labelsIn(value)) : value;
}

// src/resolve/provider-blocks.ts
var ProviderBlocks = class {
  constructor(world, scopes) {
    this.world = world;
    this.scopes = scopes;
  }
  world;
  scopes;
  /** Absent when it may be any of several, or when its own arguments are unknown. */
  of(resource) {
    const key = this.world.plan.configuration.blockOf(resource)?.provider_config_key;
    if (key === void 0) return void 0;
    if (key.includes(":")) return { kind: "local", key: `${resource.module} ${key}` };
    return this.isSettled(key) ? { kind: key.includes(".") ? "aliased" : "default", key } : void 0;
  }
  /** The value at a path of the block. It is null where the block sets nothing. */
  setting({ kind, key }, path) {
    const { moduleAt, providers } = this.world.plan.configuration;
    const root = moduleAt("");
    const source = root && this.scopes.sourceOf(root);
    if (kind === "local" || !root) return outOfSight("a provider block inside a module");
    if (!source) {
      const constant = child(expressionsAt(named(providers, key), path)[0], "constant_value");
      return constant === void 0 ? outOfSight("a provider block") : fromPlanValue(constant);
    }
    const body = source.providers.get(key)?.body;
    return this.scopes.definitions.get(`provider ${key} ${JSON.stringify(path)}`, (budget) => {
      let value = body && this.scopes.evaluator.evaluateBody(body, this.scopes.scopeIn(root), budget);
      for (const step of path) value = value && memberOf(value, step);
      return { value: value ?? nullOf() };
    }).value;
  }
  isSettled = memoize((key) => {
    const { moduleAt, providers } = this.world.plan.configuration;
    const root = moduleAt("");
    if (!root) return false;
    const declaration = this.scopes.sourceOf(root)?.providers.get(key);
    if (key.includes(".") && (!declaration || declaration.meta.has("for_each"))) return false;
    const settings = this.scopes.recordedValue([named(providers, key)?.expressions], root);
    return provenanceOf(settings).awaited.length === 0;
  });
};

// src/resolve/resources.ts
var NEVER_EMPTY = ["id", "arn", "self_link"];
var ONLY_LATE = /* @__PURE__ */ new Set([LATE]);
function resourcesIn(world, definitions, foresee) {
  const { context, source } = world;
  const blockKey = (module, resource) => `${module?.id} ${blockName(resource)}`;
  const plannedByType = groupBy(
    world.plan.changes.filter(({ deposed }) => !deposed),
    ({ type }) => type
  );
  const instancesOfType = memoize((type) => {
    const planned = plannedByType.get(type) ?? [];
    const all = [...context.stateOf(type), ...planned];
    return groupBy(all, (instance) => blockKey(context.configuration.moduleAt(instance.module), instance));
  });
  function instanceValue(instance) {
    const [values2, marks] = "action" in instance ? [instance.after, instance.afterMarks] : [instance.values, instance.marks];
    const read = (attribute) => {
      const value = child(values2, attribute);
      if (value === void 0) return outOfSight("an attribute that the plan lacks");
      const planned = { value, marks: childMask(marks, attribute) };
      return definitions.get(`value ${attribute} of ${instance.address}`, () => define(instance, attribute, planned)).value;
    };
    return lazyObject(read, () => isFields(values2) ? Object.keys(values2) : []);
  }
  function define(instance, attribute, planned) {
    const foreseen = "action" in instance && holdsUnknown(planned.value) ? foresee(instance, attribute) : void 0;
    if (foreseen) return { value: withLabels(foreseen, ONLY_LATE) };
    const holeAt = (path) => withLabels(holeFor(instance, [attribute, ...path]), ONLY_LATE);
    const siblings = "action" in instance ? instance.after : instance.values;
    const value = withSuspects(fromPlanValue(planned.value, planned.marks, holeAt), attribute, world, siblings);
    if (!holdsSecret(value)) return { value, recorded: [planned.value] };
    return { value, input: { value: { [attribute]: planned.value }, marks: { [attribute]: planned.marks } } };
  }
  const values = /* @__PURE__ */ new Map();
  return (module, mode, type, name) => {
    const key = blockKey(module, { mode, type, name });
    const known = values.get(key);
    if (known) return known;
    const latest = new Map(
      (instancesOfType(type).get(key) ?? []).map((instance) => [instance.index ?? void 0, instance])
    );
    const remaining = [...latest].filter(([, instance]) => !("action" in instance) || instance.after !== null);
    const found = source(module);
    const declaration = found.kind === "found" ? found.module.blocks.get(blockName({ mode, type, name })) : void 0;
    const value = collectionOf(
      new Map(remaining.map(([index, instance]) => [index, instanceValue(instance)])),
      declaration
    );
    values.set(key, value);
    return value;
  };
}
function holeFor(change, path) {
  const awaited = { change, path };
  if (path.length === 1 && NEVER_EMPTY.includes(String(path[0]))) return directHole(awaited, "nonEmptyString");
  return directHole(awaited, typeof at(change.before, path) === "string" ? "string" : "nothing");
}
function collectionOf(instances, declaration) {
  const byKey = () => object([...instances].map(([key, value]) => [String(key), value]));
  if (!declaration) return instances.get(void 0) ?? byKey();
  const keys = [...instances.keys()];
  if (declaration.meta.has("for_each") && keys.every((key) => typeof key === "string")) return byKey();
  if (declaration.meta.has("count")) {
    const inOrder = keys.flatMap((_, index) => instances.get(index) ?? []);
    if (inOrder.length === keys.length) return tuple(inOrder);
  }
  const isSingle = !declaration.meta.has("count") && !declaration.meta.has("for_each");
  return (isSingle ? instances.get(void 0) : void 0) ?? outOfSight("instances that the plan lacks");
}

// src/resolve/repetition.ts
var MAX_COUNT = 1e5;
function instanceKeysOf(owner, declaration, valueOfMeta, { plan }) {
  if (!declaration) return recordedInstances(owner, plan);
  if (declaration.lifecycle.has("enabled")) return { kind: "unknown" };
  if (declaration.meta.has("count")) return byCount(valueOfMeta("count"));
  return declaration.meta.has("for_each") ? byEach(valueOfMeta("for_each")) : { kind: "single" };
}
function byCount(value) {
  const count = Number(textOf(toPlanValue(value).value));
  if (!Number.isInteger(count) || count < 0 || count > MAX_COUNT) return { kind: "unknown" };
  return { kind: "count", keys: Array.from({ length: count }, (_, index) => index) };
}
function byEach(value) {
  if (value.kind === "mapping") return { kind: "for_each", keys: [...value.fields.keys()] };
  if (value.kind !== "sequence") return { kind: "unknown" };
  const keys = value.items.flatMap((item) => item.kind === "string" ? [item.text] : []);
  return keys.length === value.items.length ? { kind: "for_each", keys } : { kind: "unknown" };
}
function recordedInstances({ module, block, config }, plan) {
  const keys = [...changedInstances(plan).get(`${module.id} ${block}`) ?? []].filter((key) => key !== void 0);
  const isRepeated = Boolean(config.count_expression ?? config.for_each_expression) || keys.length > 0;
  return isRepeated ? { kind: "for_each", keys } : { kind: "single" };
}
var instancesByPlan = /* @__PURE__ */ new WeakMap();
function changedInstances(plan) {
  const known = instancesByPlan.get(plan);
  if (known) return known;
  const calls = /* @__PURE__ */ new Map();
  for (const address of new Set(plan.changes.map(({ module }) => module))) {
    let call = plan.configuration.moduleAt(address)?.call;
    for (; call; call = call.parent.call) {
      const name = `${call.parent.id} module.${call.name}`;
      calls.set(name, (calls.get(name) ?? /* @__PURE__ */ new Set()).add(call.key));
    }
  }
  instancesByPlan.set(plan, calls);
  return calls;
}

// src/resolve/module-calls.ts
var ModuleCalls = class {
  constructor(world, scopes) {
    this.world = world;
    this.scopes = scopes;
  }
  world;
  scopes;
  valueOf(parent, name) {
    const config = named(parent.config.module_calls, name);
    if (!config) return outOfSight("a module that the plan lacks");
    const { scopes } = this;
    const owner = { module: parent, block: `module.${name}`, config, key: void 0 };
    const instance = (key) => this.outputsOf(childModule(parent, name, key));
    return scopes.definitions.get(`${parent.id} module.${name}`, () => {
      const declaration = scopes.sourceOf(parent)?.blocks.get(owner.block);
      const repetition = instanceKeysOf(owner, declaration, (meta) => scopes.repeatedOver(owner, meta), this.world);
      if (repetition.kind === "single") return { value: instance(void 0) };
      if (repetition.kind === "unknown") return { value: outOfSight("the instances of a module") };
      if (repetition.kind === "count") return { value: tuple(repetition.keys.map(instance)) };
      return { value: object(repetition.keys.map((key) => [String(key), instance(key)])) };
    }).value;
  }
  outputsOf(module) {
    if (!module) return outOfSight("a module that the plan lacks");
    return lazyObject(
      (name) => this.output(module, name),
      () => Object.keys(module.config.outputs ?? {})
    );
  }
  output(module, name) {
    const recorded = named(module.config.outputs, name);
    if (!recorded) return outOfSight("an output that the plan lacks");
    const declaration = this.scopes.sourceOf(module)?.blocks.get(`output.${name}`);
    const expression = declaration?.body.attributes.get("value")?.expression;
    const value = this.scopes.define(`output.${name}`, { module, expression, recorded: recorded.expression });
    const type = declaration?.body.attributes.get("type")?.expression;
    const typed = type ? this.scopes.evaluator.convertToType(value, type) : value;
    const isSensitive = child(recorded, "sensitive") === true || flagOf(declaration, "sensitive", this.scopes);
    return isSensitive ? withLabels(typed, /* @__PURE__ */ new Set([SENSITIVE])) : typed;
  }
};

// src/resolve/variables.ts
var Variables = class {
  constructor(world, scopes) {
    this.world = world;
    this.scopes = scopes;
  }
  world;
  scopes;
  valueOf(module, name) {
    const recorded = named(module.config.variables, name);
    const declaration = this.scopes.sourceOf(module)?.variables.get(name);
    const isSensitive = Boolean(
      recorded?.sensitive || recorded?.ephemeral || flagOf(declaration, "sensitive", this.scopes)
    );
    return this.scopes.definitions.get(`${module.id} var.${name}`, (budget) => {
      const ofRoot = module.call ? void 0 : child(this.world.plan.variables, name);
      const given = module.call ? this.argumentOf(module, name) : rootValue(ofRoot, declaration, this.scopes);
      const value = declaration ? this.declared(given, declaration, budget) : withSuspects(given ?? fromPlanValue(recorded?.default ?? null), name, this.world);
      return {
        written: declaration && this.definingParts(declaration),
        recorded: declaration ? [] : [recorded?.default],
        input: ofRoot === void 0 ? void 0 : { value: { [name]: ofRoot }, marks: isSensitive },
        value: isSensitive ? withLabels(value, ONLY_SENSITIVE) : value
      };
    }).value;
  }
  argumentOf({ call, id }, name) {
    if (!call) return void 0;
    const { parent } = call;
    const owner = { module: parent, block: `module.${call.name}`, config: call.config, key: call.key };
    const argument = this.scopes.sourceOf(parent)?.blocks.get(owner.block)?.body.attributes.get(name);
    const expression = argument?.expression;
    const recorded = child(call.config.expressions, name);
    if (!expression && recorded === void 0) return void 0;
    if (argument && this.scopes.isSameForAllInstances(argument))
      return this.scopes.define(`shared ${name} of ${owner.block}`, { module: parent, expression, recorded });
    return this.scopes.define(`argument ${name} of ${id}`, { module: parent, owner, expression, recorded });
  }
  /** Thousands of instances of a module may be given one large value, which is converted only once. */
  declared(given, declaration, budget) {
    const results = this.resultsOf(declaration);
    const name = declaration.labels[0] ?? "";
    const value = results.get(given) ?? withSuspects(asDeclared(given, declaration, budget, this.scopes), name, this.world);
    results.set(given, value);
    return value;
  }
  resultsOf = memoize((_) => /* @__PURE__ */ new Map());
  /** A type holds the defaults of its `optional()` attributes. */
  definingParts = memoizeWeakly(
    ({ body }) => ["default", "type", "nullable"].map((name) => body.attributes.get(name))
  );
};
function rootValue(recorded, declaration, scopes) {
  if (recorded !== void 0 && !flagOf(declaration, "ephemeral", scopes)) return fromPlanValue(recorded);
  return withLabels(derivedHole({ kind: "unsupported", what: "a variable that the plan lacks" }), ONLY_SENSITIVE);
}
function asDeclared(given, declaration, budget, scopes) {
  const { evaluate, convertToType } = scopes.evaluator;
  const { attributes } = declaration.body;
  const [preset, type] = [attributes.get("default")?.expression, attributes.get("type")?.expression];
  const refusesNull = flagOf(declaration, "nullable", scopes) === false;
  const mayBeNull = given?.kind === "hole" && given.surely === "nothing";
  if (mayBeNull && refusesNull && preset) return derivedHole({ kind: "waits" }, [given]);
  const takesDefault = given === void 0 || given.kind === "null" && refusesNull;
  const fallback = () => preset ? evaluate(preset, () => void 0, budget) : outOfSight("a variable without a value");
  const value = takesDefault ? withLabels(fallback(), given?.labels ?? /* @__PURE__ */ new Set()) : given;
  return type ? convertToType(value, type, budget) : value;
}

// src/resolve/scopes.ts
var Scopes = class {
  constructor(world, definitions, resources) {
    this.world = world;
    this.definitions = definitions;
    this.resources = resources;
    this.variables = new Variables(world, this);
    this.calls = new ModuleCalls(world, this);
  }
  world;
  definitions;
  resources;
  variables;
  calls;
  /** Only for syntax that `sourceOf` gave. */
  get evaluator() {
    const { evaluator } = this.world.source;
    if (!evaluator) throw new Error("There is no source to evaluate.");
    return evaluator;
  }
  sourceOf(module) {
    const source = this.world.source(module);
    return source.kind === "found" ? source.module : void 0;
  }
  scopeIn(module, owner) {
    const resourcesOf = (mode, type) => lazyObject((name) => this.resources(module, mode, type, name));
    return (root) => {
      switch (root) {
        case "var":
          return lazyObject((name) => this.variables.valueOf(module, name));
        case "local":
          return lazyObject((name) => this.local(module, name));
        case "module":
          return lazyObject((name) => this.calls.valueOf(module, name));
        case "data":
          return lazyObject((type) => resourcesOf("data", type));
        case "resource":
          return lazyObject((type) => resourcesOf("managed", type));
        case "count":
        case "each":
          return owner ? lazyObject((name) => this.ofInstance(owner, name)) : outOfSight(root);
        case "ephemeral":
          return withLabels(outOfSight("an ephemeral resource"), /* @__PURE__ */ new Set([SENSITIVE]));
        case "path":
        case "self":
        case "terraform":
        case "tofu":
          return derivedHole({ kind: "unsupported", what: root });
        default:
          return resourcesOf("managed", root);
      }
    };
  }
  isSameForAllInstances = memoize((syntax) => !mayVary(syntax, this.evaluator));
  /** A shared part is given no instance, so it cannot hold anything of the first one that asks. */
  shareAmongInstances(owner) {
    if (owner?.key === void 0) return void 0;
    const { module } = owner;
    return (part, evaluatePart) => this.isSameForAllInstances(part) ? this.definitions.getPart(module.id, part, () => evaluatePart(this.scopeIn(module))) : void 0;
  }
  /** Without the source, the plan still says what an expression refers to, and so what it waits for. */
  recordedValue(recorded, module, owner) {
    const constant = child(recorded, "constant_value");
    if (constant !== void 0) return fromPlanValue(constant);
    const summary = byReferences(recorded, this.scopeIn(module, owner), this.definitions, owner ?? { module });
    const source = this.world.source(module);
    return source.kind === "unread" ? withFacts(summary, source) : summary;
  }
  /** Evaluates an expression once. Without its source, what the plan records of it must do. */
  define(key, { module, owner, expression, recorded }) {
    return this.definitions.get(`${module.id} ${key}`, (budget) => ({
      written: expression,
      recorded: expression ? [] : [recorded],
      value: expression ? this.evaluator.evaluate(expression, this.scopeIn(module, owner), budget, this.shareAmongInstances(owner)) : this.recordedValue(recorded, module, owner)
    })).value;
  }
  local(module, name) {
    const expression = this.sourceOf(module)?.locals.get(name)?.expression;
    if (!expression) return outOfSight("a local");
    return this.definitions.get(`${module.id} local.${name}`, (budget) => ({
      written: expression,
      value: withSuspects(this.evaluator.evaluate(expression, this.scopeIn(module), budget), name, this.world)
    })).value;
  }
  /** `count.index`, `each.key` or `each.value`. */
  ofInstance(owner, name) {
    const { key } = owner;
    if (key === void 0) return outOfSight("an instance without a key");
    if (name !== "value") return withSuspects(fromPlanValue(key), "", this.world);
    const collection = this.repeatedOver(owner, "for_each");
    if (collection.kind === "sequence")
      return withLabels(withSuspects(string(String(key)), "", this.world), collection.labels);
    return memberOf(this.withOwnSuspects(collection), key) ?? outOfSight("a key that for_each lacks");
  }
  /** A collection that is written in `for_each` itself has passed through no local or variable. */
  withOwnSuspects = memoizeWeakly((collection) => withSuspects(collection, "", this.world));
  repeatedOver({ module, block, config }, meta) {
    const expression = this.sourceOf(module)?.blocks.get(block)?.meta.get(meta)?.expression;
    return this.define(`${meta} of ${block}`, { module, expression, recorded: config[`${meta}_expression`] });
  }
};

// src/resolve/size-limit.ts
var SIZE_FOR_ANY_PLAN = 2e6;
var TIMES_THE_PLAN = 10;
function leftOutFinder(plan, args) {
  const entries = [...plan.changes, ...plan.outputs];
  const withSource = entries.filter((change) => args.declarationOf(change));
  if (withSource.length === 0) return () => void 0;
  let room = SIZE_FOR_ANY_PLAN + TIMES_THE_PLAN * sum(entries, sizeOfEntry);
  const measured = argumentsOf(withSource, args).map((repeated) => {
    const size = sizeUpTo(room, repeated, args);
    return { ...repeated, size, average: size / repeated.instances.length };
  });
  const leftOut = /* @__PURE__ */ new Map();
  for (const { attribute, instances, size } of measured.sort((a, b) => a.average - b.average)) {
    if (size <= room) {
      room -= size;
      continue;
    }
    const wasSecret = valuesOf(instances[0], attribute, args).some(holdsSecret);
    for (const change of instances)
      leftOut.set(change, (leftOut.get(change) ?? /* @__PURE__ */ new Map()).set(attribute, { wasSecret }));
  }
  return (change, attribute) => leftOut.get(change)?.get(attribute);
}
function argumentsOf(changes, args) {
  const byAddress = changes.toSorted((a, b) => byText(a.address, b.address));
  return [...groupBy(byAddress, (change) => args.ownerOf(change)?.config).values()].flatMap((ofBlock) => {
    const unknowns = ofBlock.flatMap((change) => unknownAttributesOf(change).map((name) => ({ change, name })));
    return [...groupBy(unknowns, ({ name }) => name)].sort(([a], [b]) => byText(a, b)).map(([attribute, own]) => ({ attribute, instances: own.map(({ change }) => change) }));
  });
}
function unknownAttributesOf({ after }) {
  return isFields(after) ? Object.keys(after).filter((attribute) => holdsUnknown(after[attribute])) : [];
}
function sizeUpTo(limit, { attribute, instances }, args) {
  let size = 0;
  for (const change of instances) {
    size += sum(valuesOf(change, attribute, args), sizeWhenShown);
    if (size > limit) break;
  }
  return size;
}
function valuesOf(change, attribute, args) {
  return args.unknownsOf(change, attribute).setParts.map(({ value }) => value);
}
var sizeWhenShown = memoizeWeakly((value) => {
  switch (value.kind) {
    case "string":
      return 1 + value.text.length;
    case "sequence":
      return 1 + sum(value.items, sizeWhenShown);
    case "mapping":
      return 1 + sum(value.fields, ([key, field]) => key.length + sizeWhenShown(field));
    case "partial":
      return sum(value.parts, (part) => typeof part === "string" ? part.length : sizeWhenShown(part.hole));
    case "lazy":
      return sizeWhenShown(forced(value));
    case "hole": {
      const hints = sum(factsOf(value, "document"), ({ document }) => sizeOfPlain(document.value));
      return nameOfHole(value).length + sizeOfPlain(oldValueOf(value)) + hints;
    }
    default:
      return 1;
  }
});
function sizeOfEntry({ address, before, after }) {
  return address.length + sizeOfPlain(before) + sizeOfPlain(after);
}
function sizeOfPlain(value) {
  if (Array.isArray(value)) return 1 + sum(value, sizeOfPlain);
  if (!isContainer(value)) return 1 + (textOf(value)?.length ?? 0);
  return 1 + sum(Object.entries(value), ([key, field]) => key.length + sizeOfPlain(field));
}
function sum(items, sizeOf) {
  let total = 0;
  for (const item of items) total += sizeOf(item);
  return total;
}

// src/resolve/resolver.ts
var MAX_FOLLOWING = 40;
var BY_CAUTION = ["unset", "unsure", "set"];
function resolverFor(world) {
  const definitions = new Definitions();
  const scopes = new Scopes(world, definitions, resourcesIn(world, definitions, foresee));
  const providers = new ProviderBlocks(world, scopes);
  const args = new Arguments(world, scopes, providers);
  const lateReads = new LateReads(definitions, args, new StableReads(world, providers));
  const leftOutAt = leftOutFinder(world.plan, args);
  function foresee(change, attribute) {
    return change.action === "read" ? lateReads.resultOf(change, attribute) : unchangedArgument(change, attribute);
  }
  function unchangedArgument(change, attribute) {
    const old = child(change.before, attribute);
    if (old === void 0 || child(change.after, attribute) !== UNKNOWN || definitions.nesting > MAX_FOLLOWING)
      return void 0;
    const value = args.effective(change, attribute);
    if (!value || factsOf(value, "read").length === 0) return void 0;
    const plain = toPlanValue(value);
    if (!equal(plain.value, old) || !plain.isOrderKnown) return void 0;
    const isMarked = anyMarked(childMask(change.afterMarks, attribute));
    return isMarked ? withLabels(value, /* @__PURE__ */ new Set([SENSITIVE])) : value;
  }
  function resolve(change) {
    const expectations = /* @__PURE__ */ new Map();
    const settings = /* @__PURE__ */ new Map();
    const note = (part) => {
      const name = nameOfPath(part.path);
      const setting = settingOf(change, part);
      if (BY_CAUTION.indexOf(setting) > BY_CAUTION.indexOf(settings.get(name) ?? "unset") || !settings.has(name))
        settings.set(name, setting);
    };
    for (const attribute of unknownAttributesOf(change)) {
      const leftOut = leftOutAt(change, attribute);
      const argument = leftOut ? args.blanksOf(change, attribute, leftOut.wasSecret) : args.unknownsOf(change, attribute);
      const { parts, setParts, definitions: used } = argument;
      parts.forEach(note);
      if (setParts.length === 0) continue;
      const ingredients = () => used.flatMap((item) => definitions.ingredientsOf(item, attribute));
      expectations.set(attribute, expectationFrom(change, attribute, setParts, ingredients));
    }
    return { expectations, settingAt: (path) => settings.get(nameOfPath(path)) ?? "unsure" };
  }
  function settingOf(change, { path, setting }) {
    const isVague = setting === "set" && !args.declarationOf(change) && isOneExpressionForBlocks(args.ownerOf(change)?.config, path);
    return isVague ? "unsure" : setting;
  }
  return { resolve, intentOf: memoize((change) => intentOf(change, args, world.plan)) };
}
export {
  resolverFor
};
