import { createRequire as requireFrom } from 'node:module';
const require = requireFrom(import.meta.url);
import {
  LIMITED,
  addressOf,
  failedPlan,
  fileOf,
  incomplete,
  namesOf,
  pairPlans,
  readPlans,
  unplannedBlocks
} from "./chunk-6ULXRB7N.mjs";
import {
  stateModules,
  stateResources
} from "./chunk-LWXNC63O.mjs";
import {
  COMPARATORS,
  MAX_CHARACTERS,
  WORDS,
  advance,
  advanceAll,
  conditionsHold,
  covers,
  inTodaysWords,
  isComplete,
  listPaths,
  namesPath,
  parsePattern,
  parseYamlDocument,
  parseYamlNodes,
  risks,
  rules,
  scalarValue,
  splitTest
} from "./chunk-2CF6V4M6.mjs";
import {
  Fingerprinter,
  HIDDEN,
  NAME_CLUES,
  PLACEHOLDER,
  Redactor,
  SCHEME,
  combineFingerprints,
  entryMasking,
  facts,
  hidesChangeOnGuess,
  identityOfChange,
  isCredential,
  isLookalike,
  isNeverSecret,
  isOneWord,
  isOrdinary,
  isReference,
  isUuid,
  isWeak,
  joinSpans,
  literal,
  looksLikeToken,
  matchAt,
  namesCredentials,
  namesItsSiblings,
  namingOfMember,
  namingOfName,
  namingOfOption,
  namingsOfElements,
  originalOf,
  partOf,
  patternFor,
  readsAsName,
  readsAsPassphrase,
  repeatsMarkedValue,
  replaceSpans,
  saysNothing,
  scalarText,
  secretPartOf,
  shifted,
  spansOf,
  stronger,
  trimmed,
  wholeOf
} from "./chunk-LYCMYTZW.mjs";
import {
  InputError
} from "./chunk-GXQYHYQK.mjs";
import {
  EPHEMERAL_OPEN,
  EQUAL_DRIFT,
  GAINED_MARK,
  LATE_READ,
  MAX_AWAITED,
  NEW_OBJECT,
  RECURRING,
  UNKNOWN_STATEMENTS,
  WORKED_OUT,
  holdsHole
} from "./chunk-743SV2Q3.mjs";
import {
  unread
} from "./chunk-WK2NNTHP.mjs";
import {
  big_default
} from "./chunk-CTXH52TT.mjs";
import {
  blockName,
  named,
  readConfiguration,
  referencesIn
} from "./chunk-WPJMGQYV.mjs";
import {
  anyMarked,
  childMask,
  sha256
} from "./chunk-QB6CNAEM.mjs";
import {
  matchesAny,
  matchesGlob
} from "./chunk-VXB45G4P.mjs";
import {
  asList,
  byText,
  combinations,
  formatPath,
  formatStep,
  groupBy,
  memoize,
  memoizeWeakly,
  parsePath,
  textsAt,
  unique,
  uniqueBy
} from "./chunk-SFC6TM6Z.mjs";
import {
  parseJsonDocument
} from "./chunk-7PXMVRAJ.mjs";
import {
  NUMERAL,
  UNKNOWN,
  UNKNOWN_START,
  UNKNOWN_TEXT,
  at,
  child,
  digitsOf,
  equal,
  holdsSomething,
  holdsUnknown,
  isContainer,
  isEmpty,
  isFields,
  isUnset,
  isZero,
  keyOf,
  mapFields,
  startsWith,
  textOf,
  withoutZeros
} from "./chunk-3GX3GH75.mjs";
import {
  MAX_DEPTH,
  MAX_SOURCE_BYTES
} from "./chunk-4I6SJ24W.mjs";

// src/value/words.ts
function counted(count, noun, plural = `${noun}s`) {
  return `${count} ${count === 1 ? noun : plural}`;
}
function listed(items, most) {
  return items.length > most ? `${items.slice(0, most).join(", ")} and ${items.length - most} more` : items.join(", ");
}
function parseChoice(text, choices, setting) {
  const choice = choices.find((word) => word === text.toLowerCase());
  if (choice) return choice;
  throw new InputError(
    `${setting}: ${JSON.stringify(text.slice(0, 80))} is not a choice. The choices are ${choices.join(", ")}.`
  );
}
function nonEmptyLines(text = "") {
  return text.split("\n").map((line) => line.trim()).filter(Boolean);
}

// src/comparators/applied.ts
function lookUp(test) {
  const [word, wordArgument] = splitTest(inTodaysWords(test));
  const [name, argument] = WORDS[word]?.kind === "choice" ? splitTest(wordArgument) : [word, wordArgument];
  const comparator = COMPARATORS[name];
  if (!comparator) throw new Error(`No comparator is called "${name}".`);
  return { name, comparator, argument };
}

// src/rules/scope.ts
var NO_RULES = { chains: [], uses: [], enter: () => NO_RULES, insideDocument: () => NO_RULES };
function scopeOf(rules2) {
  return scopeAt(rules2.flatMap(startOf), "block");
}
function usesOf(scope, ...names) {
  return scope.uses.filter(({ name }) => names.includes(name));
}
var startOf = memoizeWeakly((rule) => bind(rule, rule.paths, []).map((binding) => ({ binding, position: 0 })));
function bind(rule, paths, prefix) {
  return listPaths(paths).flatMap(({ path, tests }) => {
    const pattern = [...prefix, ...parsePattern(path) ?? []];
    const uses = tests.map((test) => ({ ...lookUp(test), rule }));
    const inner = uses.flatMap(
      ({ comparator }) => comparator.kind === "respelling" && comparator.inner ? bind(rule, comparator.inner, pattern) : []
    );
    return [{ rule, pattern, uses }, ...inner];
  });
}
function scopeAt(cursors, holder) {
  if (cursors.length === 0) return NO_RULES;
  const chains = chainsAt(cursors);
  const parsers = new Set(chains.filter(({ uses }) => uses.some(parsesDocument)).map(({ rule }) => rule));
  const insideDocument = memoize(
    () => scopeAt(
      cursors.filter(({ binding }) => parsers.has(binding.rule)),
      holder
    )
  );
  return {
    chains,
    uses: chains.flatMap(({ uses }) => uses),
    enter: entranceTo(cursors, holder),
    insideDocument: () => insideDocument(void 0)
  };
}
function parsesDocument({ comparator }) {
  return comparator.kind === "respelling" && comparator.opens === "document";
}
function chainsAt(cursors) {
  const matched = cursors.filter(({ binding, position }) => isComplete(binding.pattern, position));
  const bindings = unique(matched.map(({ binding }) => binding));
  return [...groupBy(bindings, ({ rule }) => rule)].map(([rule, own]) => {
    const lists = own.map(({ uses }) => uses);
    return { rule, lists, uses: lists.flat() };
  });
}
function entranceTo(cursors, holder) {
  const scopeAfter = (step, values) => {
    const moved = cursors.flatMap((cursor) => move(cursor, step, values, holder));
    return scopeAt(withoutRepeats(moved), typeof step === "string" ? "map" : "block");
  };
  const remembered = memoize((step) => scopeAfter(step, []));
  const upcoming = cursors.flatMap(({ binding, position }) => binding.pattern.slice(position, position + 2));
  const dependsOnValues = upcoming.some((step) => step.kind === "element" && step.filters.length > 0);
  const dependsOnIndex = upcoming.some((step) => step.kind === "exact" && typeof step.step === "number");
  return (step, values) => {
    if (typeof step === "string") return remembered(step);
    return dependsOnValues ? scopeAfter(step, values) : remembered(dependsOnIndex ? step : 0);
  };
}
function move({ binding, position }, step, values, holder) {
  const { rule, pattern } = binding;
  if (typeof step === "string") {
    const wandersIntoMap = holder === "map" && pattern[position]?.kind === "any depth";
    if (wandersIntoMap && rule["skip-maps"] || rule.outside?.includes(step)) return [];
  }
  return advance(pattern, position, step, values).map((reached) => ({ binding, position: reached }));
}
function withoutRepeats(cursors) {
  return [...groupBy(cursors, ({ binding }) => binding)].flatMap(
    ([binding, own]) => unique(own.map(({ position }) => position)).map((position) => ({ binding, position }))
  );
}

// src/rules/selector.ts
function matches(patterns, text) {
  return patterns === void 0 || text !== void 0 && matchesAny(asList(patterns), text);
}
function selectsType({ type, except }, resourceType) {
  return matches(type, resourceType) && !matchesAny(asList(except), resourceType);
}
function selectsSection(selector, section) {
  return matches(selector.in, section);
}
function selects(selector, { planName, section, change }) {
  return selectsSection(selector, section) && matches(selector.action, change.action) && selectsType(selector, change.type) && matches(selector.address, change.address) && matches(selector.plan, planName);
}
function parsePaths(paths) {
  return paths.map((path) => parsePattern(path) ?? []).filter((pattern) => pattern.length > 0);
}
function spotsAlong(place) {
  const spots = [];
  for (let spot = place; spot.parent; spot = spot.parent) spots.push(spot);
  return spots.reverse();
}
function coversPath(patterns, path, spots = []) {
  const valuesAlong = spots.map(({ before, after }) => [before, after]);
  return patterns.some((pattern) => covers(pattern, path, valuesAlong));
}
function coversDifference(patterns, { path, place }) {
  return coversPath(patterns, path, spotsAlong(place));
}
function idOf(list, written) {
  return `${list}/${sha256(keyOf(written)).slice(0, 8)}`;
}
function sortedById(entries) {
  return entries.toSorted((a, b) => byText(a.id, b.id));
}

// src/rules/rule-set.ts
var STRONGEST_FIRST = ["proven", "known", "accepted"];
var ASKED_FIRST = ["proven", "accepted", "known"];
function byPrecedence(a, b) {
  return ASKED_FIRST.indexOf(a.basis) - ASKED_FIRST.indexOf(b.basis) || byText(a.id, b.id);
}
function weakest(bases) {
  return STRONGEST_FIRST.findLast((basis) => bases.includes(basis)) ?? "proven";
}
function activeRules(builtIn, { rules: rules2, disable }) {
  return [...builtIn, ...rules2].filter(({ id }) => !disable.includes(id));
}
function ruleSetOf(rules2) {
  const sorted2 = rules2.toSorted(byPrecedence);
  const forType = memoize((type) => sorted2.filter((rule) => selectsType(rule, type)));
  const scopeFinders = {
    changes: memoize((type) => scopeFinder(forType(type), "changes")),
    drift: memoize((type) => scopeFinder(forType(type), "drift"))
  };
  return {
    forType,
    noticesFor: memoize((type) => forType(type).filter(({ notice }) => notice)),
    scopeFor: (change, section, plan) => scopeFinders[section](change.type)(change, plan)
  };
}
function scopeFinder(ofType, section) {
  const rules2 = ofType.filter((rule) => selectsSection(rule, section));
  const conditional = rules2.filter(({ name, when }) => name !== void 0 || when !== void 0);
  const scopes = /* @__PURE__ */ new Map();
  return (change, plan) => {
    const leftOut = conditional.filter((rule) => !appliesTo(rule, change, plan));
    const key = leftOut.map((rule) => conditional.indexOf(rule)).join();
    const scope = scopes.get(key) ?? scopeOf(rules2.filter((rule) => !leftOut.includes(rule)));
    scopes.set(key, scope);
    return scope;
  };
}
function appliesTo(rule, change, plan) {
  return (rule.name === void 0 || matchesGlob(rule.name, change.name)) && conditionsHold(rule, change, plan);
}

// src/secrets/in-message.ts
var TELLING_LENGTH = 16;
function spellingsOf(value) {
  return [value, JSON.stringify(value).slice(1, -1)];
}
function withoutMasked(message, mask) {
  const spans = mask.flatMap(spellingsOf).flatMap((spelling) => spansOfStart(spelling, message));
  return replaceSpans(message, spans, () => PLACEHOLDER);
}
function spansOfStart(spelling, message) {
  const opening = spelling.slice(0, TELLING_LENGTH);
  const spans = [];
  for (let start = message.indexOf(opening); start >= 0; start = message.indexOf(opening, start + 1)) {
    let length = opening.length;
    while (length < spelling.length && message[start + length] === spelling[length]) length++;
    spans.push({ start, end: start + length });
  }
  return spans;
}

// compiled:compiled:version
var version = "0.1.0";

// src/diff/lists/names.ts
var NAME_FIELDS = ["Sid", "name", "Name", "key", "Key"];
var IDENTIFIERS = [/^(path_pattern|path|host)$/, /(_name|Name)$/, /^(id|identifier)$/, /(_key|Key|_id|Id)$/];
function textAt(block2, field) {
  return textOf(child(block2, field)) || void 0;
}
function ownName(block2) {
  return NAME_FIELDS.map((field) => textAt(block2, field)).find(Boolean);
}
function identifyingField(lists) {
  if (!lists.every((list) => list.some(isFields))) return void 0;
  const fields = unique(lists.flatMap(([first]) => isFields(first) ? Object.keys(first) : [])).sort();
  const identifiers = IDENTIFIERS.flatMap((pattern) => fields.filter((field) => pattern.test(field)));
  return [...NAME_FIELDS, ...identifiers].find(
    (field) => lists.every((list) => {
      const names = list.map((block2) => textAt(block2, field)).filter(Boolean);
      return names.length > 0 && unique(names).length === names.length;
    })
  );
}
function keyedIdentity(block2, keyFields) {
  const values = keyFields.map((field) => child(block2, field));
  return values.every(isUnset) ? void 0 : keyOf(values.map((value) => value ?? ""));
}
function nameOf(block2, keyFields = [], needsName2 = false) {
  if (!isFields(block2)) return [];
  const name = keyFields.length > 0 ? keyFields.flatMap((field) => textAt(block2, field) ?? []) : asList(ownName(block2));
  if (name.length > 0 || !needsName2) return name;
  return Object.keys(block2).sort().map((field) => asList(block2[field])[0]).filter((first) => typeof first === "string" && first !== "").slice(0, 2).sort((a, b) => a.length - b.length);
}

// src/diff/canonical.ts
function respell(uses, value, context, parent) {
  let result = value;
  for (const { comparator, argument } of uses) {
    if (comparator.kind === "respelling" && result !== UNKNOWN)
      result = comparator.canonical(result, argument, context, parent);
  }
  return result;
}
function openedBy({ comparator }) {
  return comparator.kind === "respelling" ? comparator.opens : void 0;
}
function orderingOf(scope, lists) {
  const [free] = usesOf(scope, "set", "unordered");
  const [keyed] = usesOf(scope, "keyed-by");
  const keyFields = asList(keyed?.argument);
  if (free) return { use: free, dropsRepeats: free.name === "set", keyFields };
  const hasDistinctKeys = (list) => unique(list.map((item) => keyedIdentity(item, keyFields))).length === list.length;
  return keyed && lists.every(hasDistinctKeys) ? { use: keyed, dropsRepeats: false, keyFields } : void 0;
}
function canonicalKey(value, scope, context, parent) {
  if (scope === NO_RULES) return keyOf(value);
  const standard = respell(scope.uses, value, context, parent);
  if (!isContainer(standard)) return keyOf(standard);
  if (isContainer(value)) return keyOfMembers(standard, scope, context);
  const isTokenized = scope.uses.some((use) => !openedBy(use) && isContainer(respell([use], value, context, parent)));
  return isTokenized ? keyOf(standard) : keyOfMembers(standard, scope.insideDocument(), { ...context, inDocument: true });
}
function keyOfMembers(container, scope, context) {
  return Array.isArray(container) ? keyOfList(container, scope, context) : keyOfFields(container, scope, context);
}
function keyOfList(list, scope, context) {
  const keys = list.map((item, index) => canonicalKey(item, scope.enter(index, [item]), context, list));
  const ordering = orderingOf(scope, [list]);
  const counted2 = ordering?.dropsRepeats ? unique(keys) : keys;
  if (ordering) counted2.sort();
  return counted2.length > 0 ? `[${counted2.join()},]` : "[]";
}
function keyOfFields(fields, scope, context) {
  let text = "";
  for (const name of Object.keys(fields).sort()) {
    const key = canonicalKey(fields[name], scope.enter(name, []), context, fields);
    if (key !== keyOf(void 0)) text += `${keyOf(name)}:${key},`;
  }
  return `{${text}}`;
}

// src/diff/difference.ts
function placesAlong(place) {
  const places = [];
  for (let current = place; current?.parent; current = current.parent) places.push(current);
  return places.reverse();
}
function differenceAt(place, explanation) {
  const path = [];
  for (let current = place; current?.step !== void 0; current = current.parent)
    path.push(current.step);
  return { path: path.reverse(), place, explanation };
}
function placeBelow(parent, step) {
  const [before, after] = [child(parent.before, step), child(parent.after, step)];
  return {
    step,
    parent,
    before,
    after,
    beforeMarks: childMask(parent.beforeMarks, step),
    afterMarks: childMask(parent.afterMarks, step),
    scope: parent.scope.enter(step, [before, after]),
    inDocument: parent.inDocument
  };
}
function placeAt(root, path) {
  return path.reduce(placeBelow, root);
}
function elementBefore({ parent, position }, side) {
  return child(parent?.[side], (position?.[side] ?? 0) - 1);
}

// src/causes/mirror-match.ts
function memberMatcher(members, context) {
  const indexAt = memoize(
    (scope) => memoize((pathAsJson) => {
      const path = JSON.parse(pathAsJson);
      return groupBy(members, ({ value }) => canonicalKey(path.reduce(child, value), scope, context));
    })
  );
  return (place) => {
    const shortlists = tellingValues(place.after, place.scope, [], context).map(
      ({ value, scope, path }) => indexAt(scope)(JSON.stringify(path)).get(canonicalKey(value, scope, context)) ?? []
    );
    const [shortest = members] = shortlists.sort((a, b) => a.length - b.length);
    return shortest.filter(({ value }) => describes(value, place, context));
  };
}
function tellingValues(value, scope, path, context) {
  if (!isContainer(value)) return isBlank(value, scope, context) ? [] : [{ value, scope, path }];
  const steps = isFields(value) ? Object.keys(value) : value.length === 1 ? [0] : [];
  return steps.flatMap((step) => {
    const inner = child(value, step);
    return tellingValues(inner, scope.enter(step, [inner]), [...path, step], context);
  });
}
function describes(managed, reported, context) {
  const { before, after, scope } = reported;
  if (equal(managed, after)) return true;
  if (managed === void 0 && !isBlank(before, scope, context)) return false;
  if (isBlank(managed, scope, context) && isBlank(after, scope, context)) return true;
  if (isFields(after)) return isFields(managed) && describesFields(managed, after, reported, context);
  if (Array.isArray(after) && !isEmpty(after))
    return Array.isArray(managed) && describesList(managed, after, reported, context);
  return canonicalKey(managed, scope, context) === canonicalKey(after, scope, context);
}
function describesFields(managed, after, { before, scope }, context) {
  const names = Object.keys({ ...isFields(before) ? before : {}, ...after });
  return names.every((name) => {
    const field = { before: child(before, name), after: child(after, name), scope: scope.enter(name, []) };
    return describes(child(managed, name), field, context);
  });
}
function describesList(managed, after, { before, scope }, context) {
  if (managed.length !== after.length) return false;
  const isOrdered = orderingOf(scope, [managed, after]) === void 0;
  const unmatched = [...managed];
  for (const [index, item] of after.entries()) {
    const element = { before: child(before, index), after: item, scope: scope.enter(index, [item]) };
    const found = (isOrdered ? unmatched.slice(0, 1) : unmatched).findIndex((own) => describes(own, element, context));
    if (found < 0) return false;
    unmatched.splice(found, 1);
  }
  return true;
}
function isBlank(value, scope, context) {
  return isZero(isContainer(value) ? value : respell(scope.uses, value, context));
}

// src/causes/ownership.ts
function ownershipIn(plan) {
  const byHome = memoize((resources) => {
    const groups = groupBy(resources, (resource) => keyOf({ ...homeOf(resource, plan) }));
    return [...groups.values()].flatMap(
      (group) => group[0] ? [{ home: homeOf(group[0], plan), resources: group }] : []
    );
  });
  const byReferredParent = memoize((siblings) => {
    const references = siblings.flatMap((sibling) => parentsReferredTo(sibling, plan).map((id) => ({ id, sibling })));
    return groupBy(references, ({ id }) => id);
  });
  const namesakesOf = namesakeFinder(plan);
  return (siblings, parent, joined3) => {
    const parentHome = homeOf(parent, plan);
    const namesakes = byHome(namesakesOf(parent, joined3));
    return byHome(siblings).filter(({ home }) => mayBeOneHome(home, parentHome)).flatMap(({ home, resources }) => {
      const hasRival = namesakes.some(
        (group) => mayBeOneHome(home, group.home) && group.resources.some(({ address }) => address !== parent.address)
      );
      if (!hasRival) return resources;
      const id = keyOf([parent.module, ...parsePath(blockName(parent)), parent.index]);
      return byReferredParent(resources).get(id)?.map(({ sibling }) => sibling) ?? [];
    });
  };
}
function homeOf(resource, { configuration }) {
  const key = configuration.blockOf(resource)?.provider_config_key;
  const hasOwnProvider = key && named(configuration.providers, key)?.expressions;
  return { provider: hasOwnProvider ? key : key?.split(":").at(-1), region: child(resource.values, "region") };
}
function mayBeOneHome(a, b) {
  const mayAgree = (one, other) => !one || !other || one === other;
  return mayAgree(a.provider, b.provider) && mayAgree(a.region, b.region);
}
function namesakeFinder(plan) {
  const nameOf3 = ({ values }, joined3) => keyOf(joined3.map((key) => child(values, key)));
  const indexOf2 = memoize((type) => {
    const managed = plan.stateOf(type).filter(({ mode }) => mode === "managed");
    return memoize((joined3) => groupBy(managed, (resource) => nameOf3(resource, joined3.split(" "))));
  });
  return (parent, joined3) => indexOf2(parent.type)(joined3.join(" ")).get(nameOf3(parent, joined3)) ?? [];
}
function parentsReferredTo(sibling, { configuration }) {
  const references = referencesIn(configuration.blockOf(sibling)?.expressions).map(parsePath);
  return [...groupBy(references, (path) => keyOf(path.slice(0, 2))).values()].flatMap((paths) => {
    const block2 = paths[0]?.slice(0, 2) ?? [];
    const written = unique(paths.flatMap((path) => path.slice(2, 3)));
    const indexes = written.length > 1 ? [] : [written[0] ?? sibling.index];
    return unique([void 0, ...indexes]).map((index) => keyOf([sibling.module, ...block2, index]));
  });
}

// src/causes/siblings.ts
function memberFinder(plan) {
  const ownedAmong = ownershipIn(plan);
  const indexOf2 = memoize((siblings) => byNamedParent(candidatesFor(siblings, plan), siblings));
  function membersOf(parent, siblings) {
    const joined3 = Object.values(siblings.join);
    const name = joined3.map((attribute) => textOf(child(parent.values, attribute)));
    const naming = name.every(Boolean) ? indexOf2(siblings).get(keyOf(name)) : void 0;
    return naming ? ownedAmong(naming, parent, joined3).flatMap((sibling) => managedBy(sibling, siblings)) : [];
  }
  function managedBy(sibling, { member, entry, fields = {}, adds }) {
    const renamed = (value) => {
      if (Array.isArray(value)) return value.map(renamed);
      if (!isFields(value)) return value;
      const fetched = Object.entries(fields).flatMap(([name, source]) => {
        const found = typeof source === "string" ? at(value, parsePath(source)) : membersOf(sibling, source)[0]?.value;
        return found === void 0 ? [] : [[name, found]];
      });
      return { ...mapFields(value, renamed), ...Object.fromEntries(fetched), ...adds };
    };
    const managed = member === void 0 ? sibling.values : at(sibling.values, parsePath(member));
    const { address } = sibling;
    const members = asList(managed).map(renamed);
    if (!entry) return members.map((value) => ({ value, address }));
    return members.flatMap((block2) => {
      const key = textOf(child(block2, entry.key));
      return key === void 0 ? [] : [{ key, value: child(block2, entry.value), address }];
    });
  }
  return membersOf;
}
function beforeDrift(plan, drift) {
  const driftOf = groupBy(drift, ({ type }) => type);
  const stateOf = memoize((type) => {
    const former = (driftOf.get(type) ?? []).filter(({ deposed }) => !deposed).map((change) => asInState(change, "before"));
    const drifted = new Set(former.map(({ address }) => address));
    return [...former, ...plan.stateOf(type).filter(({ address }) => !drifted.has(address))];
  });
  return { ...plan, stateOf };
}
function newObjectsIn(plan) {
  const stateOf = memoize(
    (type) => plan.changesOf(type).filter(makesAnew).map((change) => asInState(change, "after"))
  );
  return { ...plan, stateOf };
}
function asInState(change, side) {
  return { ...change, values: change[side], marks: change[`${side}Marks`], isDeposed: false };
}
var makesAnew = (change) => change?.action === "create" || change?.action === "replace";
function candidatesFor({ type, where = {} }, plan) {
  return plan.stateOf(type).filter(({ mode, address }) => mode === "managed" && !plan.plannedAt(address)?.importing).filter(({ values }) => Object.entries(where).every(([path, value]) => equal(at(values, parsePath(path)), value)));
}
function byNamedParent(candidates, { join }) {
  const namings = candidates.flatMap((sibling) => {
    const choices = Object.keys(join).map((path) => textsAt(sibling.values, path));
    return combinations(choices).map((name) => ({ name: keyOf(name), sibling }));
  });
  const groups = groupBy(namings, ({ name }) => name);
  return new Map([...groups].map(([name, group]) => [name, group.map(({ sibling }) => sibling)]));
}

// src/causes/mirrors.ts
function mirrorsIn(plan, drift, hasReallyDrifted) {
  const membersOf = memberFinder(plan);
  const formerMembersOf = memberFinder(beforeDrift(plan, drift));
  const newMembersOf = memberFinder(newObjectsIn(plan));
  function echoAt(place, matching) {
    const intact = matching.find(({ address }) => !hasReallyDrifted(address));
    if (intact) return differenceAt(place, intact.use.rule);
    return matching[0] && { ...differenceAt(place), echoOf: matching[0].address };
  }
  function lossAt(place, formerMembers, newMembers) {
    if (Array.isArray(place.after) || !isEmpty(place.after)) return void 0;
    const undone = { ...place, before: place.after, after: place.before };
    const mayRestore = (address) => !makesAnew(plan.plannedAt(address)) || newMembers(undone).some((member) => member.address === address);
    const sibling = formerMembers(undone).find(({ address }) => hasReallyDrifted(address) && mayRestore(address));
    return sibling && { ...differenceAt(place), echoOf: sibling.address };
  }
  return (context) => {
    const parent = { ...context.change, values: context.change.after };
    const foundBy = (find) => memoize(
      (use) => use.argument.flatMap((siblings) => find(parent, siblings)).map((member) => ({ ...member, use }))
    );
    const managedFor = foundBy(membersOf);
    const matchingMembers = memberLookup(managedFor, context);
    const formerMembers = memberLookup(foundBy(formerMembersOf), context);
    const newMembers = memberLookup(foundBy(newMembersOf), context);
    return (place) => explainCounter(place, managedFor) ?? echoAt(place, matchingMembers(place)) ?? lossAt(place, formerMembers, newMembers);
  };
}
function explainCounter(place, managedFor) {
  const { before, after } = place;
  if (typeof after !== "number" || typeof before === "number" && after < before) return void 0;
  const countFor = (use2) => unique(managedFor(use2).map(({ value }) => keyOf(value))).length;
  const use = usesOf(place.scope, "counts").find((counter) => countFor(counter) === after);
  return use && differenceAt(place, use.rule);
}
function memberLookup(managedFor, context) {
  const entriesByKey = memoize((use) => groupBy(managedFor(use), ({ key }) => key));
  const matcherFor = memoize((holder) => {
    const expansions = holder.scope.uses.filter((use) => openedBy(use) === "structure");
    const members = usesOf(holder.scope, "mirrors").flatMap(managedFor).filter(({ key }) => key === void 0).flatMap((member) => asList(respell(expansions, [member.value], context)).map((value) => ({ ...member, value })));
    return memberMatcher(members, context);
  });
  return (place) => {
    const holder = typeof place.step === "number" ? place.parent : place;
    if (!holder || place.after === void 0) return [];
    const uses = usesOf(holder.scope, "mirrors");
    if (uses.length === 0 || Array.isArray(place.after)) return [];
    const entries = uses.flatMap((use) => entriesByKey(use).get(String(place.step)) ?? []).filter(({ value }) => equal(value, place.after));
    return [...entries, ...matcherFor(holder)(place)];
  };
}

// src/recurring/atoms.ts
function atomsOf({ before, after }) {
  if (before === null || after === null) return [{ kind: "value", path: [], before, after, repeat: 0 }];
  const atoms = [];
  collect({ before, after }, [], atoms);
  return atoms;
}
function subjectOf(change, section, side = "before") {
  const values = change[side];
  const isMarked = (name) => [change.beforeMarks, change.afterMarks].some((marks) => childMask(marks, name) === true);
  const isOn = (name) => child(values, name) === true && !isMarked(name);
  const switches = section === "changes" && isFields(values) ? Object.keys(values).filter(isOn).sort() : [];
  return stableText([section, change.address, change.deposed, change.action, switches]);
}
function digestOf({ kind, path, before, after, repeat }, subject, key) {
  return sha256(stableText(["plansift recurring 1", subject, kind, path, before, after, repeat]), key).slice(0, 32);
}
function stableText(value) {
  if (value === void 0) return "absent";
  if (value === UNKNOWN) return "unknown";
  if (typeof value !== "object" || value === null) return JSON.stringify(value);
  if (Array.isArray(value)) return `[${value.map(stableText).join(",")}]`;
  const keys = Object.keys(value).sort();
  return `{${keys.map((key) => `${JSON.stringify(key)}:${stableText(value[key])}`).join(",")}}`;
}
function looseText(value) {
  return stableText(value).toLowerCase().replace(/\s|\\[nrt]/g, "");
}
function collect({ before, after }, path, atoms) {
  const countBefore = atoms.length;
  const bothAre = (is) => [before, after].every((side) => is(side) || isUnset(side));
  if (bothAre(isFields)) collectFields(before ?? {}, after ?? {}, path, atoms);
  else if (bothAre(Array.isArray)) collectMembers(before ?? [], after ?? [], path, atoms);
  else if (stableText(before) !== stableText(after)) atoms.push({ kind: "value", path, before, after, repeat: 0 });
  const isOnlyBlank = atoms.length === countBefore && (isUnset(before) || isUnset(after)) && before !== after;
  if (isOnlyBlank) atoms.push({ kind: "value", path, before, after, repeat: 0 });
}
function collectFields(before, after, path, atoms) {
  for (const key of /* @__PURE__ */ new Set([...Object.keys(before), ...Object.keys(after)])) {
    collect({ before: child(before, key), after: child(after, key) }, [...path, key], atoms);
  }
}
function collectMembers(before, after, path, atoms) {
  if ([before, after].every((list) => list.length === 1 && isFields(list[0]))) {
    collect({ before: before[0], after: after[0] }, [...path, 0], atoms);
    return;
  }
  const [old, fresh] = [numbered(before), numbered(after)];
  const arrivals = groupBy(onlyIn(fresh, old), ({ member }) => looseText(member));
  for (const { member, repeat } of onlyIn(old, fresh)) {
    const respelling = arrivals.get(looseText(member))?.pop();
    atoms.push({ kind: respelling ? "respelled" : "removed", path, before: member, after: respelling?.member, repeat });
  }
  for (const { member, repeat } of [...arrivals.values()].flat()) {
    atoms.push({ kind: "added", path, before: void 0, after: member, repeat });
  }
  const [oldOrder, newOrder] = [keptIn(old, fresh), keptIn(fresh, old)];
  if (stableText(oldOrder) !== stableText(newOrder))
    atoms.push({ kind: "order", path, before: oldOrder, after: newOrder, repeat: 0 });
}
function numbered(list) {
  const counts = /* @__PURE__ */ new Map();
  const members = /* @__PURE__ */ new Map();
  for (const member of list) {
    const text = stableText(member);
    const repeat = counts.get(text) ?? 0;
    counts.set(text, repeat + 1);
    members.set(`${repeat} ${text}`, { member, repeat });
  }
  return members;
}
function keptIn(members, other) {
  return [...members].filter(([id]) => other.has(id)).map(([, { member }]) => member);
}
function onlyIn(members, other) {
  return [...members].filter(([id]) => !other.has(id)).map(([, member]) => member);
}

// src/recurring/atom-tree.ts
var ORDER = "order";
var going = (member) => `- ${stableText(member)}`;
var coming = (member) => `+ ${stableText(member)}`;
var newBranch = () => ({ holdsNew: false, below: /* @__PURE__ */ new Map(), members: /* @__PURE__ */ new Map() });
function treeOf(atoms, learned) {
  const root = newBranch();
  for (const atom of atoms) {
    const branches = branchesAlong(root, atom.path);
    if (!learned.has(atom)) for (const branch of branches) branch.holdsNew = true;
    const { members } = branches.at(-1) ?? root;
    for (const key of memberKeysOf(atom)) members.set(key, learned.has(atom) && members.get(key) !== false);
  }
  return root;
}
function memberKeysOf({ kind, before, after }) {
  switch (kind) {
    case "value":
      return [];
    case "order":
      return [ORDER];
    case "removed":
      return [going(before)];
    case "added":
      return [coming(after)];
    case "respelled":
      return [going(before), coming(after)];
  }
}
function branchesAlong(root, path) {
  const branches = [root];
  let branch = root;
  for (const step of path) {
    const next = branch.below.get(step) ?? newBranch();
    branch.below.set(step, next);
    branches.push(next);
    branch = next;
  }
  return branches;
}
function recursBelow(branch, values, [next, ...rest]) {
  if (next?.isMove) return branch.members.get(ORDER) === true;
  if (!branch.holdsNew && !rest.some(({ isMove }) => isMove)) return true;
  if (next?.step === void 0) return false;
  if (branch.members.size > 0) return memberRecurs(branch, next);
  const below = branch.below.get(next.step);
  if (!below) return false;
  const own = { before: child(values.before, next.step), after: child(values.after, next.step) };
  if (next.before === own.before && next.after === own.after) return recursBelow(below, own, rest);
  if (typeof next.step === "number") return false;
  const isList = Array.isArray(own.before) || Array.isArray(own.after);
  return isList ? recursBelow(below, own, rest) : !below.holdsNew;
}
function memberRecurs({ members }, { before, after }) {
  const wentThen = before === void 0 || members.get(going(before)) === true;
  const cameThen = after === void 0 || members.get(coming(after)) === true;
  return wentThen && cameThen;
}

// src/recurring/exchange.ts
var goes = ({ before, after }) => isLost(before, after);
var comes = ({ before, after }) => isLost(after, before);
function isLost(from, to) {
  return to === void 0 || isEmpty(to) && !isEmpty(from);
}
function byAttribute(atoms) {
  return [...groupBy(atoms, ({ path }) => path[0]).values()];
}
function exchangesIn(atoms) {
  const exchanges = byAttribute(atoms).filter((group) => group.some(goes) && !group.every(goes));
  return new Map(
    exchanges.flatMap(
      (group) => group.filter((atom) => goes(atom) || comes(atom)).map((atom) => [atom, group.length])
    )
  );
}

// src/recurring/neighbours.ts
var MAX_PAIRS = 1e4;
function neighbourAtomsOf(differences) {
  return orderedListsAround(differences).flatMap((list) => {
    const difference = differenceAt(list);
    return rowsOf(list, difference.path).flatMap(neighboursIn).map((atom) => ({ ...atom, difference }));
  });
}
function orderedListsAround(differences) {
  const places = differences.flatMap(({ place }) => placesAlong(place));
  return unique(places.flatMap(({ position, parent }) => position?.isOrdered && parent ? [parent] : []));
}
function isReordered(list, path, isLearned) {
  return rowsOf(list, path).some((row) => hasSwap(row, isLearned));
}
function hasSwap(row, isLearned) {
  if (neighboursIn(row).every(isLearned)) return false;
  const { members, changed } = row;
  if (changed.size * members.length > MAX_PAIRS) return true;
  const wasAhead = (first, second) => isLearned(atomFor(row, first, second));
  const hasPassedAnother = (member, index) => members.slice(0, index).some((ahead) => wasAhead(member, ahead)) || members.slice(index + 1).some((behind) => wasAhead(behind, member));
  return members.some((member, index) => changed.has(member) && hasPassedAnother(member, index));
}
function neighboursIn(row) {
  const { members, changed } = row;
  return members.flatMap((member, index) => {
    const next = members[index + 1];
    return next !== void 0 && (changed.has(member) || changed.has(next)) ? [atomFor(row, member, next)] : [];
  });
}
function atomFor({ path }, first, second) {
  return { kind: "order", path, before: first, after: second, repeat: 0 };
}
function rowsOf(list, path) {
  const digestsOf = (side) => asList(side).map((member) => sha256(stableText(member)));
  const [before, after] = [digestsOf(list.before), digestsOf(list.after)];
  const names = path.filter((step) => typeof step === "string");
  return [rowOf(["before", ...names], before, new Set(after)), rowOf(["after", ...names], after, new Set(before))];
}
function rowOf(path, members, others) {
  return { path, members, changed: new Set(members.filter((member) => !others.has(member))) };
}

// src/recurring/inner-atoms.ts
function innerAtomsOf(differences) {
  return [...innerEditsOf(differences), ...neighbourAtomsOf(differences)];
}
function innerEditsOf(differences) {
  const stepTo = memoize(
    ({ step, before }) => typeof step === "string" ? `.${step}` : `[${sha256(stableText(before))}]`
  );
  const counts = /* @__PURE__ */ new Map();
  return differences.filter(isInner).map((difference) => {
    const { before, after } = difference.place;
    const path = placesAlong(difference.place).map(stepTo);
    const text = stableText([path, before, after]);
    const repeat = counts.get(text) ?? 0;
    counts.set(text, repeat + 1);
    return { kind: "value", path, before, after, repeat, difference };
  });
}
function membersAround({ parent }) {
  return parent ? placesAlong(parent).filter(({ step }) => typeof step === "number") : [];
}
function isInner({ place, mark }) {
  return !mark && !place.isMove && placesAlong(place).some(isLookedInto);
}
function isLookedInto({ step, before, after, texts }) {
  const isBlockInList = typeof step === "number" && (isFields(before) || isFields(after));
  const isOpenedByRule = texts !== void 0;
  return isBlockInList || isOpenedByRule;
}

// src/recurring/recurrence.ts
var NO_RECURRENCE = { isWhole: false, among: () => /* @__PURE__ */ new Set() };
function recurrenceOf(change, section, evidence) {
  if (!evidence || evidence.byDigest.size === 0) return NO_RECURRENCE;
  const atoms = atomsOf(change);
  if (atoms.length === 0) return NO_RECURRENCE;
  const lookUp2 = lookupFor(change, section, evidence);
  const lookUpWhole = withWholeTransfers(lookUp2, atoms);
  const tree = treeOf(atoms, new Set(learnedAmong(atoms, lookUpWhole)));
  const isLearned = (atom) => lookUp2(atom) !== void 0;
  const isReorderedAt = (path) => isReordered({ before: at(change.before, path), after: at(change.after, path) }, path, isLearned);
  return {
    isWhole: !tree.holdsNew && !listPathsOf(atoms).some(isReorderedAt),
    among(differences) {
      const recurring = [
        ...differences.filter(({ place }) => recursBelow(tree, change, placesAlong(place))),
        ...learnedAmong(innerEditsOf(differences), lookUpWhole).map(({ difference }) => difference)
      ];
      const lists = orderedListsAround(recurring);
      const reordered = new Set(lists.filter((list) => isReordered(list, differenceAt(list).path, isLearned)));
      return new Set(recurring.filter(({ place }) => !placesAlong(place).some((list) => reordered.has(list))));
    }
  };
}
function listPathsOf(atoms) {
  return unique(atoms.filter(({ kind }) => kind !== "value").map(({ path }) => path));
}
function lookupFor(change, section, { byDigest, key }) {
  const keys = unique([void 0, key]);
  const subjects = unique([subjectOf(change, section, "before"), subjectOf(change, section, "after")]);
  return (atom) => {
    const digests = subjects.flatMap((subject) => keys.map((candidate) => digestOf(atom, subject, candidate)));
    return digests.map((digest) => byDigest.get(digest)).find(Boolean);
  };
}
function withWholeTransfers(lookUp2, atoms) {
  let present;
  return (atom) => {
    const learned = lookUp2(atom);
    if (learned?.across === void 0) return learned;
    present ??= atoms.filter((other) => lookUp2(other)?.across !== void 0).length;
    return learned.across <= present ? learned : void 0;
  };
}
function learnedAmong(atoms, lookUp2) {
  return byAttribute(atoms).flatMap((group) => {
    const found = group.flatMap((atom) => {
      const learned = lookUp2(atom);
      return learned ? [{ atom, together: learned.together ?? 1 }] : [];
    });
    return found.filter(({ together }) => together <= found.length).map(({ atom }) => atom);
  });
}

// src/resolve/open.ts
var NOTHING_TO_RESOLVE = { expectations: /* @__PURE__ */ new Map(), settingAt: () => "unsure" };
var IDLE = {
  resolve: () => NOTHING_TO_RESOLVE,
  intentOf: () => ({ argument: () => void 0, ignores: () => false, isRemovedUnlessPlanned: false })
};
async function openResolver(opened2, context, secretsIn) {
  const { plan, lastReads } = opened2;
  const hasUnknown = [...plan.changes, ...plan.outputs].some(({ after }) => holdsUnknown(after));
  if (!hasUnknown && plan.drift.length === 0) return IDLE;
  const { resolverFor } = await import("./resolver-2PAAVERC.mjs");
  const source = lacksInstances(plan) ? () => unread({ kind: "not-given" }) : await opened2.source();
  const lastResultOf = ({ address }) => {
    const last = lastReads.get(address);
    return last && { value: last.values, marks: last.marks };
  };
  return resolverFor({ plan, context, source, lastResultOf, secretsIn });
}
function lacksInstances({ status, deferred }) {
  return status === "errored" || deferred.length > 0;
}

// src/diff/explain.ts
function ruleThatExplains(place, context) {
  if (place.scope.chains.length === 0 || holdsUnknown(place.after)) return void 0;
  let permitting;
  for (const chain of place.scope.chains) {
    const { rule } = chain;
    if (permitting && rule.basis !== permitting.basis) break;
    const how = howExplained(chain, place, context);
    if (how === "same") return rule;
    if (how === "permitted") permitting ??= rule;
  }
  return permitting;
}
function howExplained({ lists, uses }, place, context) {
  const parents = { before: place.parent?.before, after: place.parent?.after };
  const isOnlyOpened = uses.every((use) => use.comparator.kind !== "respelling" || openedBy(use));
  const respelled = isOnlyOpened ? place : {
    before: respell(uses, place.before, context, parents.before),
    after: respell(uses, place.after, context, parents.after)
  };
  const isAddedOrRemoved = typeof place.step === "number" && (place.before === void 0 || place.after === void 0);
  if (!isAddedOrRemoved && equal(respelled.before, respelled.after)) return "same";
  if (!uses.some(({ comparator }) => "explains" in comparator)) return void 0;
  const holdsOf = (values, { comparator, argument }) => "explains" in comparator && comparator.explains(values, argument, context, parents);
  const allHold = (tests) => tests.length > 0 && [place, respelled].some((values) => tests.every((use) => holdsOf(values, use)));
  if (uses.some((use) => use.comparator.kind === "equivalence" && allHold([use]))) return "same";
  const isPermitted = lists.some((list) => allHold(list.filter(({ comparator }) => comparator.kind === "permit")));
  return isPermitted ? "permitted" : void 0;
}

// src/diff/lists/pairing.ts
var MAX_COMPARISONS = 2500;
function nothingPaired(before, after) {
  return { couples: [], oldRest: before, newRest: after };
}
function withCouples(pairing, found) {
  if (found.length === 0) return pairing;
  const { couples, oldRest, newRest } = pairing;
  const taken = /* @__PURE__ */ new Set();
  for (const { before, after } of found) taken.add(before).add(after);
  const isLeft = (element) => !taken.has(element);
  return { couples: [...couples, ...found], oldRest: oldRest.filter(isLeft), newRest: newRest.filter(isLeft) };
}
function matchesOf({ couples, oldRest, newRest }) {
  return [...couples, ...oldRest.map((before) => ({ before })), ...newRest.map((after) => ({ after }))];
}
function pairBy(pairing, identity) {
  if (pairing.oldRest.length === 0 || pairing.newRest.length === 0) return pairing;
  const waiting = groupBy(pairing.oldRest.toReversed(), identity);
  waiting.delete(void 0);
  const found = [];
  for (const after of pairing.newRest) {
    const before = waiting.get(identity(after))?.pop();
    if (before) found.push({ before, after });
  }
  return withCouples(pairing, found);
}
function similarCouples(oldBlocks, newBlocks) {
  if (oldBlocks.length * newBlocks.length > MAX_COMPARISONS) return [];
  const isOnlyChoice = oldBlocks.length === 1 && newBlocks.length === 1;
  const candidates = new Map(oldBlocks.map((block2) => [block2, new Set(fieldsOf(block2))]));
  return newBlocks.flatMap((after) => {
    const fields = fieldsOf(after);
    const [best] = [...candidates].map(([before, oldFields]) => ({ before, shared: fields.filter((field) => oldFields.has(field)).length })).sort((a, b) => b.shared - a.shared);
    const needed = isOnlyChoice ? 1 : Math.max(1, fields.length / 2);
    if (!best || best.shared < needed) return [];
    candidates.delete(best.before);
    return [{ before: best.before, after }];
  });
}
function fieldsOf({ value }) {
  return isFields(value) ? Object.entries(value).map((entry) => keyOf(entry)) : [];
}
function differOnlyIn(field, { before, after }) {
  const rest = ({ value }) => keyOf(isFields(value) ? withoutZeros({ ...value, [field]: void 0 }) : value);
  return rest(before) === rest(after);
}

// src/diff/lists/in-any-order.ts
function alignInAnyOrder(before, after, { dropsRepeats, keyFields }) {
  const [oldSorted, newSorted] = [sorted(before, dropsRepeats), sorted(after, dropsRepeats)];
  const unchanged = pairBy(nothingPaired(oldSorted, newSorted), ({ key }) => key);
  const edited = keyFields.length > 0 ? pairByKeyFields(unchanged, keyFields) : pairBy(unchanged, ({ value }) => ownName(value));
  const ranks = /* @__PURE__ */ new Map();
  for (const list of [oldSorted, newSorted]) for (const [rank, element] of list.entries()) ranks.set(element, rank);
  return matchesOf(edited).map(({ before: before2, after: after2 }) => ({
    before: before2,
    after: after2,
    step: ranks.get(after2 ?? before2) ?? 0,
    isMoved: false
  }));
}
function sorted(elements, dropsRepeats) {
  const inOrder = elements.toSorted((a, b) => byText(a.key, b.key));
  const isRepeat = ({ key, value }, index) => key === inOrder[index - 1]?.key && !holdsUnknown(value);
  return dropsRepeats ? inOrder.filter((element, index) => !isRepeat(element, index)) : inOrder;
}
function pairByKeyFields(pairing, keyFields) {
  const identity = ({ value }) => keyedIdentity(value, keyFields);
  const keyed = pairBy(pairing, identity);
  const hasNoKey = (element) => identity(element) === void 0;
  return withCouples(keyed, similarCouples(keyed.oldRest.filter(hasNoKey), keyed.newRest.filter(hasNoKey)));
}

// node_modules/diff/libesm/util/yield.js
var enqueueTaskCalls = 0;
var lastSetTimeoutTime = 0;
function enqueueTask(callback) {
  if (++enqueueTaskCalls % 10 == 0 && Date.now() - lastSetTimeoutTime >= 50) {
    lastSetTimeoutTime = Date.now();
    setTimeout(callback, 0);
    return;
  }
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = () => {
    port1.close();
    callback();
  };
  port2.postMessage(void 0);
}

// node_modules/diff/libesm/diff/base.js
var Diff = class _Diff {
  diff(oldStr, newStr, options = {}) {
    let callback;
    if (typeof options === "function") {
      callback = options;
      options = {};
    } else if ("callback" in options) {
      callback = options.callback;
    }
    const oldString = this.castInput(oldStr, options);
    const newString = this.castInput(newStr, options);
    const oldTokens = this.removeEmpty(this.tokenize(oldString, options));
    const newTokens = this.removeEmpty(this.tokenize(newString, options));
    return this.diffWithOptionsObj(oldTokens, newTokens, options, callback);
  }
  diffWithOptionsObj(oldTokens, newTokens, options, callback) {
    var _a;
    const done = (lastComponent) => {
      let components = [];
      for (let component = lastComponent; component; ) {
        const previous = component.previousComponent;
        delete component.previousComponent;
        components.push(component);
        component = previous;
      }
      components.reverse();
      if (plan) {
        components = this.expandDiscarded(components, plan, options);
      }
      let value = this.buildValues(components, newTokens, oldTokens);
      value = this.postProcess(value, options);
      if (callback) {
        enqueueTask(function() {
          callback(value);
        });
        return void 0;
      } else {
        return value;
      }
    };
    let editLength = 1;
    let maxEditLength = oldTokens.length + newTokens.length;
    if (options.maxEditLength != null) {
      maxEditLength = Math.min(maxEditLength, options.maxEditLength);
    }
    const maxExecutionTime = (_a = options.timeout) !== null && _a !== void 0 ? _a : Infinity;
    const abortAfterTimestamp = Date.now() + maxExecutionTime;
    const oldNormalizedAll = oldTokens.map((token) => this.normalizeToken(token, options)), newNormalizedAll = newTokens.map((token) => this.normalizeToken(token, options));
    const plan = this.buildDiscardPlan(oldTokens, newTokens, oldNormalizedAll, newNormalizedAll, options);
    const oldNormalized = plan ? plan.discard.oldSkNorm : oldNormalizedAll;
    const newNormalized = plan ? plan.discard.newSkNorm : newNormalizedAll;
    const newLen = newNormalized.length, oldLen = oldNormalized.length;
    if (plan) {
      maxEditLength -= plan.discard.discardedOld + plan.discard.discardedNew;
    }
    if (maxEditLength < 0) {
      if (callback) {
        enqueueTask(function() {
          callback(void 0);
        });
      }
      return void 0;
    }
    const initialPath = { oldPos: -1, lastComponent: void 0 };
    let newPos = this.extractCommon(initialPath, newNormalized, oldNormalized, 0, options);
    if (initialPath.oldPos + 1 >= oldLen && newPos + 1 >= newLen) {
      return done(initialPath.lastComponent);
    }
    const offset = newLen + 1;
    const bestPath = new Array(oldLen + newLen + 3);
    bestPath[offset] = initialPath;
    let minDiagonalToConsider = -Infinity, maxDiagonalToConsider = Infinity;
    if (initialPath.oldPos + 1 >= oldLen) {
      maxDiagonalToConsider = -1;
    }
    if (newPos + 1 >= newLen) {
      minDiagonalToConsider = 1;
    }
    const execEditLength = () => {
      for (let k = Math.max(minDiagonalToConsider, -editLength); k <= Math.min(maxDiagonalToConsider, editLength); k += 2) {
        let basePath;
        const removePath = bestPath[offset + k - 1], addPath = bestPath[offset + k + 1];
        if (removePath) {
          bestPath[offset + k - 1] = void 0;
        }
        const canAdd = addPath && addPath.oldPos - k < newLen;
        const canRemove = removePath && removePath.oldPos + 1 < oldLen;
        if (!canAdd && !canRemove) {
          bestPath[offset + k] = void 0;
          continue;
        }
        if (!canRemove || canAdd && removePath.oldPos < addPath.oldPos) {
          basePath = this.addToPath(addPath, true, false, 0, options);
        } else {
          basePath = this.addToPath(removePath, false, true, 1, options);
        }
        newPos = this.extractCommon(basePath, newNormalized, oldNormalized, k, options);
        if (basePath.oldPos + 1 >= oldLen && newPos + 1 >= newLen) {
          return done(basePath.lastComponent) || true;
        } else {
          bestPath[offset + k] = basePath;
          if (basePath.oldPos + 1 >= oldLen) {
            maxDiagonalToConsider = Math.min(maxDiagonalToConsider, k - 1);
          }
          if (newPos + 1 >= newLen) {
            minDiagonalToConsider = Math.max(minDiagonalToConsider, k + 1);
          }
        }
      }
      editLength++;
    };
    if (callback) {
      (function exec() {
        enqueueTask(function() {
          if (editLength > maxEditLength || Date.now() > abortAfterTimestamp) {
            return callback(void 0);
          }
          if (!execEditLength()) {
            exec();
          }
        });
      })();
    } else {
      while (editLength <= maxEditLength && Date.now() <= abortAfterTimestamp) {
        const ret = execEditLength();
        if (ret) {
          return ret;
        }
      }
    }
  }
  addToPath(path, added, removed, oldPosInc, options) {
    const last = path.lastComponent;
    if (last && !options.oneChangePerToken && last.added === added && last.removed === removed) {
      return {
        oldPos: path.oldPos + oldPosInc,
        lastComponent: { count: last.count + 1, added, removed, previousComponent: last.previousComponent }
      };
    } else {
      return {
        oldPos: path.oldPos + oldPosInc,
        lastComponent: { count: 1, added, removed, previousComponent: last }
      };
    }
  }
  extractCommon(basePath, newTokens, oldTokens, k, options) {
    const newLen = newTokens.length, oldLen = oldTokens.length;
    let oldPos = basePath.oldPos, newPos = oldPos - k, commonCount = 0;
    while (newPos + 1 < newLen && oldPos + 1 < oldLen && this.equals(oldTokens[oldPos + 1], newTokens[newPos + 1], options)) {
      newPos++;
      oldPos++;
      commonCount++;
      if (options.oneChangePerToken) {
        basePath.lastComponent = { count: 1, previousComponent: basePath.lastComponent, added: false, removed: false };
      }
    }
    if (commonCount && !options.oneChangePerToken) {
      basePath.lastComponent = { count: commonCount, previousComponent: basePath.lastComponent, added: false, removed: false };
    }
    basePath.oldPos = oldPos;
    return newPos;
  }
  // Receives tokens that have already been through normalizeToken().
  equals(left, right, options) {
    if (options.comparator) {
      return options.comparator(left, right);
    } else {
      return left === right;
    }
  }
  // Maps a token to the form it should be compared in (e.g. lowercased). Called once per token up
  // front, rather than on every call to equals(), which the diff loop makes many times per token.
  // Subclasses that override this should build on super.normalizeToken() so that ignoreCase keeps
  // working.
  normalizeToken(token, options) {
    if (options.ignoreCase && typeof token === "string") {
      return token.toLowerCase();
    }
    return token;
  }
  /**
   * Builds a DiscardPlan by first cutting the maximal common prefix, then collecting the distinct
   * (normalized) token values on both sides of the rump and dropping every token whose value
   * does not occur on the other side, unless a custom comparator was passed or equals was
   * overridden. NaN is a special case that is dropped.
   *
   * (Note that our default equals() method just uses `===`, which is ALMOST an equivalence
   * relation except when one operand is NaN, in which case it always returns false, and is also
   * identical to the notion of equality used by `Set`s for all values except NaN. Thus under our
   * default notion of token equality, NaN tokens are never equal to anything, including other NaN
   * tokens, so ALWAYS represent insertions or deletions. Really this is a fairly silly special
   * case that is unlikely to come up, but we handle it just in case somebody calls diffArrays with
   * an array with NaN in it.)
   *
   * Returns undefined - and leaves the caller running the plain, unoptimised algorithm - if a
   * custom `comparator` was passed or `equals` is overridden by a subclass, since then we can't
   * collect each side's items in a Set to determine which items are unique to one side (as the
   * set's notion of equality may differ from the comparator's).
   */
  buildDiscardPlan(oldTokens, newTokens, oldNormalized, newNormalized, options) {
    if (options.comparator) {
      return void 0;
    }
    if (this.equals !== _Diff.prototype.equals) {
      return void 0;
    }
    const minLen = Math.min(oldNormalized.length, newNormalized.length);
    let prefixLen = 0;
    while (prefixLen < minLen && oldNormalized[prefixLen] === newNormalized[prefixLen]) {
      prefixLen++;
    }
    const oldValues = /* @__PURE__ */ new Set();
    for (let i = prefixLen; i < oldNormalized.length; i++) {
      oldValues.add(oldNormalized[i]);
    }
    const newValues = /* @__PURE__ */ new Set();
    for (let i = prefixLen; i < newNormalized.length; i++) {
      newValues.add(newNormalized[i]);
    }
    function buildSkeleton(norm, otherValues) {
      const skNorm = [];
      const skToOrig = [];
      for (let i = prefixLen; i < norm.length; i++) {
        if (!Number.isNaN(norm[i]) && otherValues.has(norm[i])) {
          skNorm.push(norm[i]);
          skToOrig.push(i);
        }
      }
      return { skNorm, skToOrig };
    }
    const oldS = buildSkeleton(oldNormalized, newValues);
    const newS = buildSkeleton(newNormalized, oldValues);
    return {
      prefixLen,
      discard: {
        oldSkNorm: oldS.skNorm,
        newSkNorm: newS.skNorm,
        oldSkToOrig: oldS.skToOrig,
        newSkToOrig: newS.skToOrig,
        discardedOld: oldNormalized.length - prefixLen - oldS.skNorm.length,
        discardedNew: newNormalized.length - prefixLen - newS.skNorm.length
      }
    };
  }
  /**
   * Reinstates both the common prefix and unique-to-one-side tokens dropped by buildDiscardPlan
   * into the main loop's output. Both `components` and the return value are in output order.
   */
  expandDiscarded(components, plan, options) {
    const { prefixLen, discard } = plan;
    const endOld = prefixLen + discard.discardedOld + discard.oldSkNorm.length;
    const endNew = prefixLen + discard.discardedNew + discard.newSkNorm.length;
    const out = [];
    function emit(count, added, removed) {
      if (options.oneChangePerToken) {
        for (let i = 0; i < count; i++) {
          out.push({ added, removed, count: 1 });
        }
      } else if (count) {
        out.push({ added, removed, count });
      }
    }
    emit(prefixLen, false, false);
    let skOld = 0, skNew = 0;
    let oldGapStart = prefixLen, newGapStart = prefixLen;
    for (const component of components) {
      if (component.added) {
        skNew += component.count;
      } else if (component.removed) {
        skOld += component.count;
      } else {
        let equalCount = 0;
        for (let i = 0; i < component.count; i++) {
          const oldGapEnd = discard.oldSkToOrig[skOld++];
          const newGapEnd = discard.newSkToOrig[skNew++];
          if (oldGapEnd !== oldGapStart || newGapEnd !== newGapStart) {
            emit(equalCount, false, false);
            equalCount = 0;
            emit(oldGapEnd - oldGapStart, false, true);
            emit(newGapEnd - newGapStart, true, false);
          }
          equalCount++;
          oldGapStart = oldGapEnd + 1;
          newGapStart = newGapEnd + 1;
        }
        emit(equalCount, false, false);
      }
    }
    emit(endOld - oldGapStart, false, true);
    emit(endNew - newGapStart, true, false);
    return out;
  }
  removeEmpty(array) {
    const ret = [];
    for (let i = 0; i < array.length; i++) {
      if (array[i]) {
        ret.push(array[i]);
      }
    }
    return ret;
  }
  // eslint-disable-next-line @typescript-eslint/no-unused-vars
  castInput(value, options) {
    return value;
  }
  // eslint-disable-next-line @typescript-eslint/no-unused-vars
  tokenize(value, options) {
    return Array.from(value);
  }
  join(chars) {
    return chars.join("");
  }
  postProcess(changeObjects, options) {
    return changeObjects;
  }
  get useLongestToken() {
    return false;
  }
  buildValues(components, newTokens, oldTokens) {
    const componentLen = components.length;
    let componentPos = 0, newPos = 0, oldPos = 0;
    for (; componentPos < componentLen; componentPos++) {
      const component = components[componentPos];
      if (!component.removed) {
        if (!component.added && this.useLongestToken) {
          let value = newTokens.slice(newPos, newPos + component.count);
          value = value.map(function(value2, i) {
            const oldValue = oldTokens[oldPos + i];
            return oldValue.length > value2.length ? oldValue : value2;
          });
          component.value = this.join(value);
        } else {
          component.value = this.join(newTokens.slice(newPos, newPos + component.count));
        }
        newPos += component.count;
        if (!component.added) {
          oldPos += component.count;
        }
      } else {
        component.value = this.join(oldTokens.slice(oldPos, oldPos + component.count));
        oldPos += component.count;
      }
    }
    return components;
  }
};

// node_modules/diff/libesm/diff/array.js
var ArrayDiff = class extends Diff {
  tokenize(value) {
    return value.slice();
  }
  join(value) {
    return value;
  }
  removeEmpty(value) {
    return value;
  }
};
var arrayDiff = new ArrayDiff();
function diffArrays(oldArr, newArr, options) {
  return arrayDiff.diff(oldArr, newArr, options);
}

// src/diff/lists/in-order.ts
var MAX_EDITS = 400;
function alignInOrder(before, after) {
  if (before.length === 1 && after.length === 1)
    return [{ before: before[0], after: after[0], step: 0, isMoved: false }];
  const nameField = identifyingField([before, after].map((list) => list.map(({ value }) => value)));
  const unchanged = pairBy(withCouples(nothingPaired(before, after), unchangedRuns(before, after)), ({ key }) => key);
  const named2 = nameField === void 0 ? unchanged : pairBy(unchanged, ({ value }) => textAt(value, nameField));
  const settled = new Set(longestInOrder(named2.couples));
  const kept = named2.couples.filter((couple) => settled.has(couple) || isFields(couple.after.value));
  const anchored = withCouples(nothingPaired(before, after), kept);
  const complete = withCouples(anchored, couplesInGaps(anchored, [...settled], nameField));
  return inReadingOrder(complete);
}
function unchangedRuns(before, after) {
  const keysOf2 = (elements) => elements.map(({ key }) => key);
  const hunks = diffArrays(keysOf2(before), keysOf2(after), { maxEditLength: MAX_EDITS }) ?? [];
  const runs = [];
  let [oldIndex, newIndex] = [0, 0];
  for (const { added, removed, count } of hunks) {
    if (!added && !removed)
      runs.push(byPosition(before.slice(oldIndex, oldIndex + count), after.slice(newIndex, newIndex + count)));
    if (!added) oldIndex += count;
    if (!removed) newIndex += count;
  }
  return runs.flat();
}
function byPosition(oldRun, newRun) {
  return oldRun.flatMap((before, index) => {
    const after = newRun[index];
    return after ? [{ before, after }] : [];
  });
}
function couplesInGaps({ oldRest, newRest }, settled, nameField) {
  const gapsOf = (rest, side) => {
    const borders = settled.map((couple) => couple[side].index);
    return groupBy(rest, ({ index }) => countBelow(borders, index));
  };
  const newGaps = gapsOf(newRest, "after");
  return [...gapsOf(oldRest, "before")].flatMap(([gap, oldRun]) => {
    const newRun = newGaps.get(gap) ?? [];
    const couples = oldRun.length === newRun.length ? byPosition(oldRun, newRun) : similarCouples(oldRun, newRun);
    return couples.filter((couple) => nameField === void 0 || mayBeOneBlock(couple, nameField));
  });
}
function mayBeOneBlock(couple, nameField) {
  const areBothNamed = [couple.before, couple.after].every(({ value }) => textAt(value, nameField) !== void 0);
  return !areBothNamed || differOnlyIn(nameField, couple);
}
function inReadingOrder(pairing) {
  const settled = new Set(longestInOrder(pairing.couples));
  const aligned = matchesOf(pairing).map((match) => ({
    before: match.before,
    after: match.after,
    step: (match.after ?? match.before)?.index ?? 0,
    isMoved: Boolean(match.before && match.after) && !settled.has(match)
  }));
  const removalsFirst = (a, b) => Number(Boolean(a.after)) - Number(Boolean(b.after));
  return aligned.sort((a, b) => a.step - b.step || removalsFirst(a, b));
}
function longestInOrder(couples) {
  const lastCouples = [];
  const lastIndexes = [];
  const previous = /* @__PURE__ */ new Map();
  for (const couple of couples.toSorted((a, b) => a.after.index - b.after.index)) {
    const length = countBelow(lastIndexes, couple.before.index);
    previous.set(couple, lastCouples[length - 1]);
    lastCouples[length] = couple;
    lastIndexes[length] = couple.before.index;
  }
  const longest = [];
  for (let couple = lastCouples.at(-1); couple; couple = previous.get(couple)) longest.push(couple);
  return longest.reverse();
}
function countBelow(ascending, limit) {
  let [low, high] = [0, ascending.length];
  while (low < high) {
    const middle = Math.floor((low + high) / 2);
    if ((ascending[middle] ?? limit) < limit) low = middle + 1;
    else high = middle;
  }
  return low;
}

// src/diff/marks.ts
function compareMarks(place) {
  const [wasMarked, isMarked] = [place.beforeMarks === true, place.afterMarks === true];
  if (isUnset(place.before) || wasMarked && isMarked) return [];
  if (!anyMarked(place.beforeMarks) && !anyMarked(place.afterMarks)) return [];
  if (isContainer(place.before) && !isEmpty(place.before)) {
    const steps = Array.isArray(place.before) ? [...place.before.keys()] : Object.keys(place.before);
    return steps.flatMap((step) => compareMarks(placeBelow(place, step)));
  }
  if (isMarked) return [{ ...differenceAt(place, GAINED_MARK), mark: "gained" }];
  return wasMarked ? [{ ...differenceAt(place), mark: "lost" }] : [];
}
function lostMark(place) {
  const isLost2 = anyMarked(place.beforeMarks) && !anyMarked(place.afterMarks);
  return isLost2 && !isEmpty(place.before) && !isEmpty(place.after) ? [{ ...differenceAt(place), mark: "lost" }] : [];
}

// src/diff/open.ts
var isText = (value) => typeof value === "string";
function open(place, context) {
  if (!place.scope.uses.some(openedBy)) return void 0;
  let values = place;
  const rules2 = [];
  for (const use of place.scope.uses.filter(openedBy)) {
    const [before, after] = [respell([use], values.before, context), respell([use], values.after, context)];
    const failsToParse = [before, after].some((side) => isText(side) && side !== "");
    const changesNothing = before === values.before && after === values.after;
    if (failsToParse || changesNothing) continue;
    values = { before, after };
    rules2.push(use.rule);
  }
  return rules2.length > 0 ? { place: withValues(place, values), rules: rules2 } : void 0;
}
function withValues(place, { before, after }) {
  const isMarked = anyMarked(place.beforeMarks) || anyMarked(place.afterMarks);
  const texts = [place.before, place.after].filter(isText);
  const opened2 = { ...place, before, after, beforeMarks: isMarked, afterMarks: isMarked, texts };
  return texts.length > 0 ? { ...opened2, inDocument: true, scope: place.scope.insideDocument() } : opened2;
}

// src/diff/compare.ts
function rootOf(change, scope) {
  const { before, after, beforeMarks, afterMarks } = change;
  return { before: before ?? {}, after: after ?? {}, beforeMarks, afterMarks, scope, inDocument: false };
}
function compare(place, comparison) {
  if (equal(place.before, place.after)) return compareMarks(place);
  if (place.after === UNKNOWN) return [differenceAt(place)];
  const context = contextAt(place, comparison);
  const rule = ruleThatExplains(place, context);
  if (rule) return [differenceAt(place, rule), ...lostMark(place)];
  const whole = comparison.takeWhole?.(place);
  if (whole) return [whole];
  const opened2 = open(place, context);
  if (opened2) return compareOpened(place, opened2, comparison);
  return compareInside(place, comparison) ?? [differenceAt(place)];
}
function contextAt({ inDocument }, { context }) {
  return inDocument ? { ...context, inDocument } : context;
}
function compareOpened(place, opened2, comparison) {
  const inside = compareInside(opened2.place, comparison);
  if (!inside) return [differenceAt(opened2.place)];
  const visible = inside.filter(({ explanation }) => !explanation);
  const reasons = inside.flatMap(({ explanation }) => explanation ?? []);
  const openers = opened2.rules.filter(({ basis }) => reasons.length === 0 || basis !== "proven");
  const noise = unique(visible.length > 0 ? reasons : [...openers, ...reasons]);
  return [...visible, ...noise.map((explanation) => differenceAt(place, explanation)), ...lostMark(place)];
}
function compareInside(place, comparison) {
  const { before, after } = place;
  if (typeof before !== "object" || typeof after !== "object") return void 0;
  const areBoth = (isKind) => {
    const fits = (side, other) => isKind(side) || side === null && !place.inDocument && isKind(other) && !isEmpty(other);
    return fits(before, after) && fits(after, before);
  };
  if (areBoth(Array.isArray)) return compareLists(place, comparison);
  return areBoth(isFields) ? compareFields(place, comparison) : void 0;
}
function compareFields(place, comparison) {
  const before = isFields(place.before) ? place.before : {};
  const after = isFields(place.after) ? place.after : {};
  const keepsItsMarks = equal(place.beforeMarks, place.afterMarks);
  const differs2 = (name) => !equal(child(before, name), child(after, name)) || !keepsItsMarks && !equal(childMask(place.beforeMarks, name), childMask(place.afterMarks, name));
  const added = Object.keys(after).filter((name) => !Object.hasOwn(before, name));
  const differing = Object.keys(before).concat(added).filter(differs2).sort();
  return differing.flatMap((name) => compare(placeBelow(place, name), comparison));
}
function compareLists(list, comparison) {
  const context = contextAt(list, comparison);
  const before = elementsOf(list.before, list.beforeMarks, list.scope, context);
  const after = elementsOf(list.after, list.afterMarks, list.scope, context);
  const ordering = orderingOf(list.scope, [list.before, list.after].filter(Array.isArray));
  const matches2 = ordering ? alignInAnyOrder(before, after, ordering) : alignInOrder(before, after);
  const needsNames = ordering !== void 0 && before.length + after.length > 2;
  const differences = matches2.filter(mayDiffer).flatMap((match) => {
    const name = nameOf((match.before ?? match.after)?.value, ordering?.keyFields, needsNames);
    const element = placeOfElement(list, match, name, !ordering);
    const edits = compare(element, comparison);
    return match.isMoved ? [differenceAt({ ...element, isMove: true }), ...edits] : edits;
  });
  if (!ordering) return differences;
  const isReordered2 = before.length !== after.length || before.some(({ key }, index) => key !== after[index]?.key);
  const keepsItsMembers = matches2.every((match) => match.before && match.after);
  const isOnlyReordered = isReordered2 && keepsItsMembers && differences.every(({ explanation }) => explanation);
  return isOnlyReordered ? [differenceAt(list, ordering.use.rule), ...differences] : differences;
}
function mayDiffer({ before, after, isMoved }) {
  return isMoved || !before || !after || !equal(before.value, after.value) || !equal(before.marks, after.marks);
}
function elementsOf(list, marks, scope, context) {
  return (Array.isArray(list) ? list : []).map((value, index) => ({
    value,
    index,
    marks: childMask(marks, index),
    key: canonicalKey(value, scope.enter(index, [value]), context, list)
  }));
}
function placeOfElement(list, { step, before, after }, name, isOrdered) {
  return {
    step,
    parent: list,
    before: before?.value,
    after: after?.value,
    beforeMarks: before?.marks,
    afterMarks: after?.marks,
    scope: list.scope.enter(step, [before?.value, after?.value]),
    position: { before: before?.index, after: after?.index, isOrdered },
    inDocument: list.inDocument,
    name
  };
}

// src/judge/judgement.ts
var NO_ORIGIN = { causes: [], reads: [], isPartial: false };
function worstOf(items) {
  if (items.some(({ verdict }) => verdict === "meaningful")) return "meaningful";
  return items.some(({ verdict }) => verdict === "unverified") ? "unverified" : "noise";
}
function explained(finding, explanation, basis = explanation.basis) {
  return { ...finding, verdict: "noise", explanation, basis, remark: void 0 };
}
function unexplained(finding, verdict = "meaningful") {
  return { ...finding, verdict, explanation: void 0, basis: void 0 };
}
function ruleOf({ explanation }) {
  return explanation ?? {};
}
function expectationOf({ nature }) {
  return "expectation" in nature ? nature.expectation : void 0;
}
function visibleIn(findings) {
  return findings.filter(({ verdict, isComputed: isComputed2 }) => verdict !== "noise" && !isComputed2);
}
function isUnknownArgument({ nature }) {
  return nature.kind !== "plain" && nature.kind !== "computed";
}

// src/judge/overlap.ts
var namesIn = (path) => path.filter((step) => typeof step === "string");
function overlaps(a, b) {
  return startsWith(namesIn(a), namesIn(b)) || startsWith(namesIn(b), namesIn(a));
}
function overlapFinder(items) {
  const firstAt = /* @__PURE__ */ new Map();
  const firstBelow = /* @__PURE__ */ new Map();
  for (const item of items.toReversed()) {
    const { own, above } = keysOf(item.path);
    firstAt.set(own, item);
    for (const key of above) firstBelow.set(key, item);
  }
  return (path) => {
    const { own, above } = keysOf(path);
    return {
      same: firstAt.get(own),
      nested: firstBelow.get(own) ?? above.map((key) => firstAt.get(key)).find(Boolean)
    };
  };
}
function keysOf(path) {
  const names = namesIn(path);
  return { own: JSON.stringify(names), above: names.map((_, length) => JSON.stringify(names.slice(0, length))) };
}

// src/judge/adoption.ts
var NO_DRIFT_FACTS = { isAdopted: () => false, isIgnored: () => false };
function driftFactsOf(context, intent, planned) {
  const isIgnored = ({ path }) => intent().ignores(path);
  const isWhollyAskedFor = memoize((argument) => {
    const name = String(argument.step);
    const configured = intent().argument(name);
    if (isUnset(configured)) return false;
    const differences = compare(
      { ...argument, before: child(context.change.after, name), after: configured },
      { context }
    );
    return differences.every(({ explanation, mark }) => explanation ?? mark);
  });
  function isAskedFor({ place }) {
    const [argument, ...below] = placesAlong(place);
    if (!argument) return false;
    return isWhollyAskedFor(argument) || asksFor(intent().argument(String(argument.step)), argument, below);
  }
  function isAdopted(visible) {
    const { action } = context.change;
    if (action === "delete") return !planned && intent().isRemovedUnlessPlanned;
    const keepsObject = !planned || ["update", "move"].includes(planned.change.action);
    if (action !== "update" || !keepsObject || visible.length === 0) return false;
    const plannedAt = overlapFinder(visibleIn(planned?.findings ?? []));
    const isUndone = ({ path }) => Object.values(plannedAt(path)).some(Boolean);
    if (visible.some(isUndone)) return false;
    const adopted = new Set(visible.filter(isAskedFor).map(signatureOf));
    const isCopy = (finding) => finding.path.length > 1 && isUnset(intent().argument(String(finding.path[0]))) && adopted.has(signatureOf(finding));
    return visible.every((finding) => isAskedFor(finding) || isCopy(finding));
  }
  return { isAdopted, isIgnored, planned };
}
var signatureOf = ({ path, place }) => keyOf([path.slice(1), place.before, place.after]);
function asksFor(configured, place, [next, ...rest]) {
  if (isUnset(configured) || typeof configured === "symbol") return false;
  if (!next) return isWrittenIn(place.after, configured);
  if (typeof next.step === "string") {
    const wasRemoved = next.after === void 0 && isFields(configured) && !Object.hasOwn(configured, next.step);
    return wasRemoved || asksFor(child(configured, next.step), next, rest);
  }
  const members = asList(configured);
  if (next.after === void 0) return members.every((member) => differs(member, next.before));
  const isAnswered = (member) => next.before === void 0 && asList(place.before).some((old) => isWrittenIn(old, member));
  return members.some(
    (member) => isWrittenIn(next.after, member) && !isAnswered(member) && asksFor(member, next, rest)
  );
}
function isWrittenIn(live, written) {
  if (Array.isArray(written)) {
    const members = asList(live);
    return members.length === written.length && written.every((item) => members.some((own) => isWrittenIn(own, item)));
  }
  if (isFields(written)) {
    return Object.entries(written).every(([key, value]) => value === null || isWrittenIn(child(live, key), value));
  }
  return equal(live, written) || textOf(written) !== void 0 && textOf(written) === textOf(live);
}
var differs = (written, live) => !holdsHole(written) && !isWrittenIn(live, written);

// src/judge/accepted.ts
var isHint = ({ nature }) => nature.kind === "hint";
function applyAcceptances(findings, accepted) {
  const applied = findings.map((finding) => {
    const isSettled = finding.verdict === "noise" && !finding.forcesReplacement;
    const explanation = isSettled || isHint(finding) ? void 0 : accepted.difference(finding);
    return explanation ? explained(finding, explanation) : finding;
  });
  return withoutSpentHints(applied);
}
function withoutSpentHints(findings) {
  if (!findings.some(isHint)) return findings;
  const stillOpen = new Set(findings.filter((item) => item.verdict !== "noise" && !isHint(item)).map(expectationOf));
  return findings.filter((finding) => !isHint(finding) || stillOpen.has(expectationOf(finding)));
}

// src/recurring/removal.ts
function removesMember(place) {
  const { step, parent, before, after } = place;
  if (placesAlong(place).some(isAnotherBlock)) return true;
  if (typeof step === "number" && parent) return holdsSomething(before) && !spellingsIn(parent).has(looseText(before));
  return losesMember(before, after);
}
function isAnotherBlock({ step, before, after }) {
  const [oldName, newName] = [ownName(before), ownName(after)];
  return typeof step === "number" && oldName !== void 0 && newName !== void 0 && looseText(oldName) !== looseText(newName);
}
function losesMember(before, after) {
  if (after === void 0) return holdsSomething(before);
  if (typeof before === "string") return textLosesMember(before, typeof after === "string" ? after : "");
  if (isFields(before)) return Object.keys(before).some((key) => losesMember(before[key], child(after, key)));
  if (!Array.isArray(before)) return false;
  const kept = new Set(asList(after).map(looseText));
  return before.some((member) => holdsSomething(member) && !kept.has(looseText(member)));
}
function textLosesMember(before, after) {
  const document = parseJsonDocument(before);
  if (document !== void 0) return losesMember(document, parseJsonDocument(after) ?? null);
  const countIn = (text) => text.split(/[\n,]/).filter((piece) => piece.trim() !== "").length;
  if (countIn(before) <= Math.max(1, countIn(after))) return false;
  const wordsIn = (text) => text.toLowerCase().split(/[^\p{L}\p{N}]/u).filter(Boolean);
  const kept = new Set(wordsIn(after));
  return wordsIn(before).some((word) => !kept.has(word));
}
var spellings = /* @__PURE__ */ new WeakMap();
function spellingsIn(list) {
  const texts = spellings.get(list) ?? new Set(asList(list.after).map(looseText));
  spellings.set(list, texts);
  return texts;
}

// src/judge/came-back.ts
function applyRecurrence(findings, entry) {
  const recurring = entry.recurrence.among(findings);
  if (recurring.size === 0) return findings;
  return findings.map((finding) => {
    if (finding.verdict === "noise" || !recurring.has(finding)) return finding;
    const labelled2 = { ...finding, isRecurring: true };
    return mayRecurAsNoise(finding, entry) ? explained(labelled2, RECURRING) : labelled2;
  });
}
function mayRecurAsNoise(finding, { change, section }) {
  const hasSideEffect = finding.remark?.kind === "side-effect";
  if (change.action !== "update" || finding.risks || finding.mark || hasSideEffect) return false;
  if (isUnknownArgument(finding) || finding.isComputed) return false;
  return section === "drift" || !removesMember(finding.place);
}

// src/judge/replacement.ts
var ORDERED_REPLACEMENTS = ["replace_because_tainted", "replace_by_request", "replace_by_triggers"];
function isForcedByArguments({ action, reason }) {
  return action === "replace" && !ORDERED_REPLACEMENTS.includes(reason ?? "");
}
function forcesReplacement(path, change, isComputed2) {
  if (!isForcedByArguments(change)) return false;
  if (change.replacePaths.length === 0) return !isComputed2;
  if (isComputed2) return change.replacePaths.some((forcing) => equal(namesIn(forcing), namesIn(path)));
  return change.replacePaths.some((forcing) => overlaps(forcing, path));
}
function isReplacementExcused(change, findings) {
  const forcing = findings.filter((finding) => finding.forcesReplacement);
  const accountsForEveryPath = change.replacePaths.every((path) => forcing.some((item) => overlaps(item.path, path)));
  const restIsNoise = findings.every(({ verdict, isComputed: isComputed2 }) => verdict === "noise" || isComputed2);
  return forcing.length > 0 && forcing.every(excusesReplacement) && accountsForEveryPath && restIsNoise;
}
function excusesReplacement(finding) {
  if (finding.verdict !== "noise") return false;
  const isAccepted = finding.explanation?.id.startsWith("accept/") === true;
  return isAccepted || ruleOf(finding).replacement === "resource";
}

// src/judge/neighbours.ts
var isUnsettled = ({ isComputed: isComputed2, explanation }) => isComputed2 && !explanation;
var needsToBeAlone = (finding) => ruleOf(finding).alone === true;
var basisOf = (findings) => weakest(findings.map(({ basis }) => basis ?? "proven"));
function withdrawLoneRules(findings) {
  if (!findings.some(needsToBeAlone)) return findings;
  const others = findings.filter((finding) => !isUnsettled(finding) && !needsToBeAlone(finding));
  if (worstOf(others) === "noise") return findings;
  return findings.map((finding) => needsToBeAlone(finding) ? unexplained(finding) : finding);
}
function settleComputed(findings, change) {
  if (!findings.some(isUnsettled)) return findings;
  const settled = findings.filter((finding) => !isUnsettled(finding));
  const isExcusedReplacement = change.action === "replace" && isReplacementExcused(change, findings);
  const verdict = change.action === "update" || isExcusedReplacement ? worstOf(settled) : "meaningful";
  if (verdict === "meaningful") return findings;
  if (verdict === "unverified") return findings.map((item) => isUnsettled(item) ? unexplained(item, verdict) : item);
  const basis = basisOf(settled);
  const usedAlready = new Set(settled.map(({ explanation }) => explanation));
  const hasReason = settled.some(({ mark }) => !mark) || findings.some(({ place }) => usesOf(place.scope, "recomputed").length > 0);
  const ofNewObject = isExcusedReplacement && basis === "accepted" ? NEW_OBJECT : void 0;
  return findings.map((finding) => {
    if (!isUnsettled(finding)) return finding;
    const byRule = usesOf(finding.place.scope, "computed", "recomputed")[0]?.rule ?? ofNewObject;
    const byRecurrence = finding.isRecurring && change.action === "update" ? RECURRING : void 0;
    const explanation = (hasReason ? byRule : void 0) ?? byRecurrence;
    if (!explanation) return finding;
    return explained(finding, explanation, usedAlready.has(explanation) ? basis : weakest([basis, explanation.basis]));
  });
}

// src/judge/entry-verdict.ts
var MEANINGFUL = { verdict: "meaningful" };
function concludeEntry(entry, findings, acceptedAction) {
  const { change, section } = entry;
  if (change.isUnfamiliar) return { ...MEANINGFUL, remark: section === "changes" ? "unfamiliar" : void 0 };
  if (entry.triggersAction) return { ...MEANINGFUL, remark: "triggers-action" };
  if (change.importing || tellsOfMove(entry)) return MEANINGFUL;
  const explanation = harmlessAction(entry, findings) ?? (mayBeAccepted(entry) ? acceptedAction : void 0);
  if (explanation) return { verdict: "noise", basis: explanation.basis, explanation };
  const dependsOnDifferences = change.action === "update" || isReplacementExcused(change, findings);
  if (!dependsOnDifferences) return MEANINGFUL;
  if (findings.length === 0) return { ...MEANINGFUL, remark: "no-difference" };
  const verdict = worstOf(findings);
  return { verdict, basis: verdict === "noise" ? basisOf(findings) : void 0 };
}
function tellsOfMove({ change, section, plan }) {
  if (!change.previousAddress) return false;
  const isPlannedToo = plan.plannedAt(change.address)?.previousAddress === change.previousAddress;
  return section === "changes" || !isPlannedToo;
}
function harmlessAction({ change, section }, findings) {
  if (change.action === "read" && change.mode === "data") return LATE_READ;
  if (change.action === "open" && change.mode === "ephemeral") return EPHEMERAL_OPEN;
  const objectRemains = ["update", "move"].includes(change.action) && change.after !== null;
  return section === "drift" && objectRemains && findings.length === 0 ? EQUAL_DRIFT : void 0;
}
function mayBeAccepted({ change }) {
  return change.action !== "replace" || isForcedByArguments(change) || change.reason === "replace_by_triggers";
}

// src/judge/origins.ts
var PARTIAL = { ...NO_ORIGIN, isPartial: true };
function mergeOrigins(origins) {
  if (origins.length <= 1) return origins[0] ?? NO_ORIGIN;
  const causes = unique(origins.flatMap((origin) => origin.causes)).sort();
  const reads = unique(origins.flatMap((origin) => origin.reads));
  return {
    causes: causes.slice(0, MAX_AWAITED),
    reads: reads.slice(0, MAX_AWAITED),
    isPartial: Math.max(causes.length, reads.length) > MAX_AWAITED || origins.some((origin) => origin.isPartial)
  };
}
function originOf({ awaited, isPartial }, upstream) {
  return mergeOrigins([isPartial ? PARTIAL : NO_ORIGIN, ...awaited.map((item) => originThrough(item, upstream))]);
}
function isMereEffect({ nature, origin, verdict }) {
  if (nature.kind !== "effect" || verdict !== "meaningful" || !origin) return false;
  return origin.causes.length > 0 && origin.reads.length === 0 && !origin.isPartial;
}
function originThrough({ change }, upstream) {
  const judgement = upstream(change);
  if (!judgement) return PARTIAL;
  if (change.action === "read") return mergeOrigins([{ ...NO_ORIGIN, reads: [change] }, judgement.origin]);
  if (judgement.verdict === "noise") return PARTIAL;
  const own = visibleIn(judgement.findings);
  const onlyWaits = judgement.verdict === "unverified" && own.length > 0 && own.every(({ origin }) => origin?.reads.length);
  if (judgement.isFollowOn || onlyWaits && change.action === "update") return judgement.origin;
  return { ...NO_ORIGIN, causes: [change.address] };
}

// src/judge/labels.ts
function lineageOf({ change }, { findings, remark: remark2 }, hasRisk) {
  const visible = visibleIn(findings);
  const unknown = visible.filter(expectationOf);
  const isPlainUpdate = change.action === "update" && !change.previousAddress && !change.importing && !remark2;
  return {
    origin: mergeOrigins(unique(unknown.flatMap(({ origin }) => origin ?? []))),
    isFollowOn: isPlainUpdate && !hasRisk && visible.length > 0 && visible.every(isMereEffect),
    ingredients: ingredientsOf(unknown)
  };
}
function ingredientsOf(unknown) {
  const expectations = unique(unknown.filter(({ basis }) => !basis).flatMap((finding) => expectationOf(finding) ?? []));
  return expectations.flatMap(({ attribute, value, marks, provenance }) => [
    { value: { [attribute]: value }, marks: { [attribute]: marks } },
    ...provenance.ingredients
  ]);
}
function standingOf(entry, { verdict, findings }, terms) {
  if (verdict === "noise") return { isAdopted: false, isIgnored: false };
  const { isAdopted, isIgnored } = entry.driftFacts ?? NO_DRIFT_FACTS;
  const visible = visibleIn(findings).map((finding) => ({ ...finding, isIgnored: isIgnored(finding) }));
  return {
    allowance: terms.allowanceFor({ ...entry, visible }),
    isAdopted: isAdopted(visible),
    isIgnored: visible.length > 0 && visible.every((finding) => finding.isIgnored)
  };
}

// compiled:compiled:file/outlive-destroy.yml
var data = [{ "type": "aws_s3_bucket_acl", "belongs-to": { "bucket": "aws_s3_bucket" } }, { "type": ["aws_default_security_group", "aws_default_network_acl"], "belongs-to": { "vpc_id": "aws_vpc" } }];

// src/risks/owner.ts
var IDENTIFIERS2 = ["id", "name", "arn"];
var deletedBy = memoizeWeakly((plan) => memoize((type) => identifiersOfDeleted(type, plan)));
function goesWithItsOwner(sign, { change, section, plan }) {
  if (change.action !== "delete" || section !== "changes") return false;
  const deleted = deletedBy(plan);
  return Object.entries(sign["belongs-to"] ?? {}).some(([attribute, types]) => {
    const owner = child(change.before, attribute);
    return !isEmpty(owner) && asList(types).some((type) => deleted(type).has(owner));
  });
}
function identifiersOfDeleted(type, plan) {
  const deleted = plan.changesOf(type).filter(({ action, deposed }) => action === "delete" && !deposed);
  return new Set(deleted.flatMap(({ before }) => IDENTIFIERS2.map((attribute) => child(before, attribute))));
}

// src/risks/outliving.ts
function outlivesDestroy(change, plan) {
  const subject = { change, section: "changes", plan };
  return data.some((fact) => selectsType(fact, change.type) && !goesWithItsOwner(fact, subject));
}

// src/judge/lasting-risk.ts
function lastingRiskOf(matches2, findings, entry, terms) {
  const { planName, section, plan, driftFacts } = entry;
  const planned = driftFacts?.planned;
  const scope = findings[0] && placesAlong(findings[0].place)[0]?.parent?.scope;
  if (!planned || !scope || matches2.length === 0) return void 0;
  const { action } = planned.change;
  if (action.includes("forget")) return "certainly";
  const own = matches2.filter((match) => !isLeftToSiblings(match, planned, plan));
  const isStillFound = (subject) => terms.risksOf({ planName, plan, ...subject }).some(({ risk }) => own.some((match) => match.risk.id === risk.id));
  if (action === "delete") {
    if (outlivesDestroy(planned.change, plan)) return "certainly";
    const deletion = { ...planned.change, before: entry.change.before };
    return isStillFound({ section: "changes", change: deletion, differences: [] }) ? "certainly" : void 0;
  }
  if (action !== "update" && action !== "replace") return void 0;
  const change = { ...entry.change, after: valuesAfterApply(entry.change, planned, terms.strict) };
  const context = { change, section, plan, inDocument: false };
  const differences = compareFields(rootOf(change, scope), { context }).filter(({ explanation }) => !explanation);
  const remains = (fearsUnknowns) => isStillFound({ section, change, differences, fearsUnknowns });
  if (remains(false)) return "certainly";
  return holdsHole(change.after) && remains(true) ? "possibly" : void 0;
}
function isLeftToSiblings({ differences }, { change, findings }, plan) {
  if (change.action !== "update" || differences.length === 0) return false;
  const edited = new Set(findings.filter(({ isComputed: isComputed2 }) => !isComputed2).map(({ path }) => path[0]));
  const stays = (sibling) => plan.plannedAt(sibling)?.action !== "replace";
  return differences.every(({ echoOf, path }) => echoOf !== void 0 && stays(echoOf) && !edited.has(path[0]));
}
function valuesAfterApply(drift, { change, findings }, strict) {
  if (!isFields(change.after)) return change.after;
  const unknownArguments = groupBy(findings.filter(isUnknownArgument), ({ path }) => path[0]);
  return mapFields(change.after, (asPlanned, attribute) => {
    const [unknownArgument] = unknownArguments.get(attribute) ?? [];
    const expectation = unknownArgument && expectationOf(unknownArgument);
    const value = expectation && isReliable(expectation, strict) ? expectation.value : asPlanned;
    if (!holdsHole(value)) return value;
    const [original, live] = [child(drift.before, attribute), child(drift.after, attribute)];
    if (equal(original, live)) return live;
    return change.action === "replace" && !unknownArgument ? withUnknownsFrom(original, value) : value;
  });
}
function isReliable({ provenance }, strict) {
  return provenance.isLate && !(strict && provenance.assumptions.length > 0);
}
function withUnknownsFrom(original, value) {
  if (value === UNKNOWN) return original;
  const filled = (member, step) => withUnknownsFrom(child(original, step), member);
  if (Array.isArray(value)) return value.map(filled);
  return isFields(value) ? mapFields(value, filled) : value;
}

// src/judge/notices.ts
function noticesRaisedBy(findings, rules2) {
  return rules2.filter((rule) => findings.some((finding) => raisesNotice(finding, rule)));
}
function raisesNotice({ explanation, path, place }, { id, notice, paths }) {
  if (notice?.on === void 0) return explanation?.id === id;
  const hasValue = [place.before, place.after].some((value) => equal(value, notice.on));
  return hasValue && namesPath(paths, path);
}

// src/judge/risky.ts
function matchRisks(findings, { planName, section, plan, expected }, terms) {
  if (expected.mode !== "managed") return [];
  const differences = findings.filter((finding) => finding.verdict !== "noise" && surelyDiffers(finding));
  return terms.risksOf({ planName, section, plan, change: expected, differences });
}
function surelyDiffers({ nature, place }) {
  const mayComeBack = (nature.kind === "open" || nature.kind === "hint") && place.after === void 0;
  return nature.kind !== "same" && !mayComeBack;
}
var isProtection = ({ risk }) => risk.id.startsWith("protect/");
function withRisks(findings, matches2) {
  if (matches2.length === 0) return findings;
  const idsAt = /* @__PURE__ */ new Map();
  for (const { risk, differences } of matches2) {
    for (const difference of differences) idsAt.set(difference, [...idsAt.get(difference) ?? [], risk.id]);
  }
  return findings.map((finding) => idsAt.has(finding) ? { ...finding, risks: idsAt.get(finding) } : finding);
}

// compiled:compiled:file/side-effects.yml
var data2 = [{ "type": "aws_eks_node_group", "attributes": ["launch_template"], "effect": "the update moves the nodes to the newest image, unless the template names one", "example": { "state": { "aws_launch_template": [{ "id": "lt-1", "latest_version": 3 }] }, "before": { "launch_template": [{ "id": "lt-1", "version": "3" }] }, "after": { "launch_template": [{ "id": "lt-1", "version": "$Latest" }] } } }, { "type": "aws_eks_addon", "when": { "resolve_conflicts_on_update": { "is": "OVERWRITE" } }, "attributes": ["configuration_values", "pod_identity_association"], "effect": "the update overwrites whatever was changed in the add-on inside the cluster", "example": { "both": { "resolve_conflicts_on_update": "OVERWRITE" }, "before": { "configuration_values": '{"replicaCount": 2}' }, "after": { "configuration_values": '{"replicaCount":2}' } } }, { "type": "aws_eks_addon", "when": { "resolve_conflicts": { "is": "OVERWRITE" } }, "attributes": ["configuration_values"], "effect": "the update overwrites whatever was changed in the add-on inside the cluster", "example": { "both": { "resolve_conflicts": "OVERWRITE" }, "before": { "configuration_values": '{"replicaCount": 2}' }, "after": { "configuration_values": '{"replicaCount":2}' } } }, { "type": "aws_ecs_service", "when": { "force_new_deployment": { "is": "true" } }, "unless-only": ["tags", "tags_all", "force_delete"], "effect": "with force_new_deployment, the update restarts the tasks", "example": { "both": { "force_new_deployment": true }, "before": { "wait_for_steady_state": null }, "after": { "wait_for_steady_state": false } } }, { "type": ["aws_dms_replication_task", "aws_dms_replication_config"], "unless-only": ["tags", "tags_all"], "effect": "the provider stops the replication in order to update it", "example": { "before": { "table_mappings": '{"rules": []}' }, "after": { "table_mappings": '{"rules":[]}' } } }, { "type": ["aws_db_instance", "aws_rds_cluster", "aws_rds_cluster_instance", "aws_docdb_cluster*", "aws_neptune_cluster*", "aws_elasticache_cluster", "aws_elasticache_replication_group", "aws_dms_replication_instance"], "when": { "apply_immediately": { "is": "true" } }, "attributes": ["*maintenance_window", "*security_group_ids", "*kms_key_id"], "effect": "with apply_immediately, the update also applies any change that was waiting for the maintenance window", "example": { "both": { "apply_immediately": true }, "before": { "maintenance_window": "sun:03:00-sun:04:00" }, "after": { "maintenance_window": "Sun:03:00-Sun:04:00" } } }, { "type": "aws_mwaa_environment", "unless-only": ["tags", "tags_all"], "effect": "any update restarts the environment", "example": { "before": { "logging_configuration": [{ "task_logs": [{ "log_level": "" }] }] }, "after": { "logging_configuration": [{ "task_logs": [{ "log_level": null }] }] } } }, { "type": "aws_launch_template", "when": { "update_default_version": { "is": "true" } }, "unless-only": ["tags", "tags_all"], "effect": "the update makes a new default version, which whatever uses the template may roll out", "example": { "both": { "update_default_version": true }, "before": { "vpc_security_group_ids": ["sg-1"] }, "after": { "vpc_security_group_ids": ["", "sg-1"] } } }, { "type": "aws_autoscaling_group", "when": { "instance_refresh[0].strategy": { "is": "Rolling*" } }, "attributes": ["launch_template", "mixed_instances_policy"], "effect": "the update starts an instance refresh", "example": { "both": { "instance_refresh": [{ "strategy": "Rolling" }] }, "before": { "launch_template": [{ "id": "lt-1", "name": "" }] }, "after": { "launch_template": [{ "id": "lt-1", "name": null }] } } }, { "type": "aws_autoscaling_group", "when": { "instance_refresh[0].triggers": "unchanged" }, "attributes": ["tag", "tags"], "effect": "the update may start an instance refresh, as the group names further triggers for one", "example": { "both": { "instance_refresh": [{ "triggers": ["tag"] }] }, "before": { "tag": [{ "key": "Name", "propagate_at_launch": true }] }, "after": { "tag": [{ "key": "Name", "propagate_at_launch": "1" }] } } }, { "type": "aws_db_instance", "when": { "blue_green_update[0].enabled": { "is": "true" } }, "attributes": ["maintenance_window", "vpc_security_group_ids", "engine_version", "*kms_key_id"], "effect": "with blue_green_update, the update copies the database and switches over to the copy", "example": { "both": { "blue_green_update": [{ "enabled": true }] }, "before": { "maintenance_window": "sun:03:00-sun:04:00" }, "after": { "maintenance_window": "Sun:03:00-Sun:04:00" } } }, { "type": "aws_sagemaker_notebook_instance", "unless-only": ["tags", "tags_all"], "effect": "the provider stops the notebook in order to update it", "example": { "before": { "instance_metadata_service_configuration": [{ "minimum_instance_metadata_service_version": "" }] }, "after": { "instance_metadata_service_configuration": [{ "minimum_instance_metadata_service_version": null }] } } }, { "type": "aws_emr_instance_group", "attributes": ["configurations_json"], "effect": "the update reconfigures the group, which restarts its services", "example": { "before": { "configurations_json": '[{"Classification": "spark"}]' }, "after": { "configurations_json": '[{"Classification":"spark"}]' } } }, { "type": "aws_controltower_landing_zone", "attributes": ["manifest_json"], "effect": "the update deploys the landing zone again", "example": { "before": { "manifest_json": '{"governedRegions": []}' }, "after": { "manifest_json": '{"governedRegions":[]}' } } }, { "type": ["aws_cloudformation_stack", "aws_cloudformation_stack_set"], "when": { "template_url": "unchanged" }, "effect": "any update deploys whatever template_url holds by now", "example": { "both": { "template_url": "https://templates.example/latest.yml" }, "before": { "tags": null }, "after": { "tags": {} } } }, { "type": ["azurerm_linux_virtual_machine", "azurerm_windows_virtual_machine"], "attributes": ["network_interface_ids", "os_disk", "capacity_reservation_group_id", "dedicated_host_*", "proximity_placement_group_id"], "effect": "the provider shuts the machine down in order to update this", "example": { "before": { "network_interface_ids": ["/providers/Microsoft.Network/networkInterfaces/WEB"] }, "after": { "network_interface_ids": ["/providers/Microsoft.Network/networkInterfaces/web"] } } }, { "type": ["azurerm_linux_virtual_machine_scale_set", "azurerm_windows_virtual_machine_scale_set", "azurerm_orchestrated_virtual_machine_scale_set"], "attributes": ["source_image_*", "os_disk", "data_disk", "boot_diagnostics", "extension"], "effect": "the provider may then upgrade and reimage every instance", "example": { "before": { "source_image_id": "/providers/Microsoft.Compute/galleries/SHOP/images/web" }, "after": { "source_image_id": "/providers/Microsoft.Compute/galleries/shop/images/web" } } }, { "type": "azurerm_managed_disk", "attributes": ["disk_encryption_set_id"], "effect": "the provider shuts down the machine that the disk is attached to", "example": { "before": { "disk_encryption_set_id": "/providers/Microsoft.Compute/diskEncryptionSets/MAIN" }, "after": { "disk_encryption_set_id": "/providers/Microsoft.Compute/diskEncryptionSets/main" } } }, { "type": ["azurerm_kubernetes_cluster", "azurerm_kubernetes_cluster_node_pool"], "attributes": ["**.vnet_subnet_id", "**.pod_subnet_id", "**.snapshot_id", "**.kubelet_config", "**.linux_os_config"], "effect": "the provider deletes the node pool and makes it again", "example": { "before": { "default_node_pool": [{ "vnet_subnet_id": "/providers/Microsoft.Network/virtualNetworks/HUB/subnets/aks" }] }, "after": { "default_node_pool": [{ "vnet_subnet_id": "/providers/Microsoft.Network/virtualNetworks/hub/subnets/aks" }] } } }, { "type": ["azurerm_resource_group_template_deployment", "azurerm_*_template_deployment"], "when": { "template_content": { "is": ["*newGuid(*", "*utcNow(*"] } }, "effect": "the update deploys the template again, and newGuid() or utcNow() then gives a new value", "example": { "before": { "template_content": '{"parameters":{"run":{"type":"String","defaultValue":"[newGuid()]"}}}' }, "after": { "template_content": '{"parameters":{"run":{"type":"string","defaultValue":"[newGuid()]"}}}' } } }, { "type": ["google_compute_instance", "google_compute_instance_from_*"], "when": { "allow_stopping_for_update": { "is": "true" } }, "attributes": ["network_interface[*].network", "network_interface[*].subnetwork"], "effect": "with allow_stopping_for_update, the provider stops the instance in order to update this", "example": { "both": { "allow_stopping_for_update": true, "project": "shop" }, "before": { "network_interface": [{ "network": "projects/shop/global/networks/main" }] }, "after": { "network_interface": [{ "network": "main" }] } } }, { "type": "google_dataflow_*job", "effect": "the update launches a new job in place of the running one", "example": { "before": { "subnetwork": "https://www.googleapis.com/compute/v1/projects/shop/regions/us-east1/subnetworks/jobs" }, "after": { "subnetwork": "projects/shop/regions/us-east1/subnetworks/jobs" } } }, { "type": "helm_release", "when": { "force_update": { "is": "true" } }, "effect": "with force_update, the upgrade replaces each object instead of patching it", "example": { "both": { "chart": "oci://charts.example/web", "version": "1.0.0", "force_update": true }, "references": { "version": [] }, "before": { "values": ["replicas:  1"] }, "after": { "values": ["replicas: 1"] } } }, { "type": "helm_release", "when": { "postrender": "unchanged" }, "effect": "the upgrade runs the postrender program again, and the plan does not show what that writes", "example": { "both": { "chart": "oci://charts.example/web", "version": "1.0.0", "postrender": { "binary_path": "./kustomize.sh" } }, "references": { "version": [] }, "before": { "values": ["replicas:  1"] }, "after": { "values": ["replicas: 1"] } } }];

// src/rules/side-effects.ts
var WRITE_ONLY_COUNTER = /_wo_(version|revision)$/;
var sideEffectsFor = memoize((type) => data2.filter((entry) => selectsType(entry, type)));
function sideEffectOf(change, path, plan) {
  if (change.action !== "update") return void 0;
  const known = sideEffectsFor(change.type).find(
    (entry) => isSetOffBy(entry, path) && conditionsHold(entry, change, plan)
  );
  if (known) return known.effect;
  if (mayDropWriteOnlyValue(change, String(path[0])))
    return "the update may drop a write-only value, which is sent only when its version rises";
  return void 0;
}
function isSetOffBy({ attributes, "unless-only": harmless = [] }, path) {
  const isNamedBy = (patterns) => patterns.some((pattern) => covers(parsePattern(pattern) ?? [], path));
  return (attributes === void 0 || isNamedBy(attributes)) && !isNamedBy(harmless);
}
function mayDropWriteOnlyValue({ type, after }, attribute) {
  const isOnlyTagging = type.startsWith("aws_") && (attribute === "tags" || attribute === "tags_all");
  return !isOnlyTagging && holdsWriteOnlyValue(after);
}
function holdsWriteOnlyValue(value) {
  if (Array.isArray(value)) return value.some(holdsWriteOnlyValue);
  if (!isFields(value)) return false;
  return Object.entries(value).some(
    ([name, inner]) => WRITE_ONLY_COUNTER.test(name) ? !isZero(inner) : holdsWriteOnlyValue(inner)
  );
}

// src/judge/side-effects.ts
function withdrawForSideEffects(findings, entry) {
  const { expected, section, plan } = entry;
  if (section !== "changes" || !findings.some(isExplained)) return findings;
  const effectsAt = (path) => asList(sideEffectOf(expected, path, plan));
  const effects = findings.map((finding) => respelledIn(finding).flatMap(effectsAt));
  if (effects.flat().length === 0) return findings;
  const setOffAnyway = realChangesIn(findings, entry).flatMap(({ path }) => effectsAt(path));
  return findings.map((finding, index) => {
    const own = effects[index]?.find((effect) => !setOffAnyway.includes(effect));
    if (own === void 0) return finding;
    const text = `${isOnlyPermitted(finding) ? "this alone would be noise" : "both values mean the same"}, but ${own}`;
    return {
      ...unexplained(finding),
      remark: { kind: "side-effect", text, isWorkedOut: finding.nature.kind === "same" }
    };
  });
}
function isExplained({ verdict, basis, mark, isComputed: isComputed2 }) {
  return verdict === "noise" && basis !== "accepted" && !mark && !isComputed2;
}
function isOnlyPermitted({ place, explanation }) {
  return place.scope.uses.some(({ rule, comparator }) => rule === explanation && comparator.kind === "permit");
}
function realChangesIn(findings, entry) {
  return visibleIn(applyRecurrence(findings, entry));
}
function respelledIn(finding) {
  if (!isExplained(finding)) return [];
  return finding.nature.kind === "same" ? finding.nature.respelled : [finding.path];
}

// src/judge/strict.ts
var isAssumed = ({ verdict, basis }) => verdict === "noise" && basis === "known";
function holdBackAssumptions(ruling) {
  const restsOnFindings = ruling.verdict === "noise" && !ruling.explanation;
  return {
    ...ruling,
    verdict: restsOnFindings && ruling.findings.some(isAssumed) ? "unverified" : ruling.verdict,
    findings: ruling.findings.map((finding) => isAssumed(finding) ? heldBack(finding) : finding)
  };
}
function heldBack(finding) {
  return { ...finding, verdict: "unverified", remark: { kind: "held-back", rule: finding.explanation?.id ?? "" } };
}

// src/resolve/lateness.ts
function blockThatWaits(read, configuration) {
  if (read.reason === "read_because_config_unknown" || read.reason === "read_because_check_nested") return void 0;
  return blockWithDependsOn(read, configuration);
}
function blockWithDependsOn(read, configuration) {
  if (configuration.blockOf(read)?.depends_on?.length) return `data.${read.type}.${read.name}`;
  for (let call = configuration.moduleAt(read.module)?.call; call; call = call.parent.call) {
    if (call.config.depends_on?.length) return `module.${call.name}`;
  }
  return void 0;
}
function whyReadLate(read, configuration) {
  if (read.reason === "read_because_check_nested") return "A `check` block reads its data source again on every apply.";
  const waiting = blockThatWaits(read, configuration);
  if (waiting) {
    const holder = waiting.startsWith("data.") ? "the data source" : `\`${waiting}\``;
    return `The \`depends_on\` of ${holder} points at something that changes. Remove it, and refer to the values that are needed instead.`;
  }
  if (read.reason === "read_because_config_unknown") return "An input is known only after apply.";
  return "An input refers to a resource that changes. Pass that value through a local, or apply that change first.";
}

// src/judge/unknowns.ts
function weighUnknown(finding, surroundings) {
  const expectation = expectationOf(finding);
  if (!expectation) return finding;
  const { nature } = finding;
  if (nature.kind === "same") return weighSame(finding, expectation, surroundings);
  if (nature.kind === "edit") return weighEdit(finding, expectation, surroundings);
  const origin = originOf(expectation.provenance, surroundings.upstream);
  const traced = { ...finding, origin };
  const follower = usesOf(finding.place.scope, "follows").flatMap(
    (use) => follow(traced, expectation, use, surroundings) ?? []
  );
  if (follower[0]) return follower[0];
  const onlyWaitsForReads = origin.causes.length === 0 && origin.reads.length + expectation.provenance.reads.length > 0;
  const isUpdate = surroundings.change.before !== null;
  const verdict = onlyWaitsForReads && isUpdate ? "unverified" : "meaningful";
  if (nature.kind === "hint") return { ...traced, verdict, remark: { kind: "hint", document: nature.document } };
  return { ...traced, verdict, remark: isUpdate ? remarkOnHoles(expectation, origin, surroundings) : void 0 };
}
function weighSame(finding, { provenance }, { configuration }) {
  if (finding.forcesReplacement && provenance.reads.length > 0) {
    const waitingBlocks = unique(provenance.reads.flatMap((read) => blockThatWaits(read, configuration) ?? []));
    return { ...unexplained(finding), remark: { kind: "needless", waitingBlocks } };
  }
  if (finding.forcesReplacement || !provenance.isLate)
    return { ...unexplained(finding), remark: { kind: "unexplained-unknown" } };
  if (!finding.explanation) return { ...unexplained(finding, "unverified"), remark: { kind: "unchecked-document" } };
  return explained(finding, provenance.assumptions[0] ?? finding.explanation);
}
function weighEdit(finding, { provenance }, { change }) {
  const { assumptions } = provenance;
  if (finding.verdict === "noise") return finding;
  const needsNoWord = change.before === null && assumptions.length === 0;
  return needsNoWord ? finding : { ...finding, remark: { kind: "worked-out", assumptions } };
}
function remarkOnHoles({ outlook, provenance }, origin, { upstream }) {
  if (outlook.kind === "open") return { kind: "doubt", doubt: outlook.doubt };
  if (origin.reads.length > 0) return { kind: "waits-for-read" };
  const followsNoise = provenance.awaited.every(({ change }) => upstream(change)?.verdict === "noise");
  return followsNoise ? { kind: "follows-noise" } : void 0;
}
function follow(finding, expectation, { rule, argument }, surroundings) {
  const leader = argument;
  const { outlook, provenance } = expectation;
  const isConfirmed = finding.nature.kind === "effect";
  const isAssumed2 = outlook.kind === "open" && outlook.doubt.kind === "unread";
  if (!(isConfirmed || isAssumed2) || provenance.isPartial) return void 0;
  if (finding.forcesReplacement && !rule.replacement) return void 0;
  const candidates = provenance.awaited.filter(({ change }) => change.type === leader.type);
  const waitsForNothingElse = candidates.length === provenance.awaited.length;
  const followed = candidates.find(
    ({ change, path }) => path[0] === leader.attribute && isJoined(change, surroundings.change, leader)
  );
  const basisUpstream = followed && surroundings.upstream(followed.change)?.basis;
  if (!waitsForNothingElse || !followed || !basisUpstream) return void 0;
  if (!equal(finding.place.before, child(followed.change.before, leader.attribute))) return void 0;
  const ownBasis = isConfirmed && rule.basis === "known" ? "proven" : rule.basis;
  return explained(finding, rule, weakest([ownBasis, basisUpstream]));
}
function isJoined(theirs, ours, { join }) {
  return Object.entries(join).every(([theirNames, ourName]) => {
    const key = child(ours.after, ourName);
    return !isEmpty(key) && theirNames.split("|").some((name) => equal(child(theirs.after, name), key));
  });
}

// src/judge/decide.ts
function decide(entry, terms) {
  const { change, plan, upstream } = entry;
  const accepted = terms.acceptancesFor(entry);
  const surroundings = { change, configuration: plan.configuration, upstream };
  const byRules = entry.observations.map(weighByRules);
  const withUnknowns = byRules.map((finding) => weighUnknown(finding, surroundings));
  const withAcceptances = applyAcceptances(withUnknowns, accepted);
  const weighed = withdrawForSideEffects(withdrawLoneRules(withAcceptances), entry);
  const matches2 = matchRisks(weighed, entry, terms);
  const withRecurrence = applyRecurrence(withRisks(weighed, matches2), entry);
  const findings = settleComputed(withRecurrence, change);
  const conclusion = matches2.some(isProtection) ? MEANINGFUL : concludeEntry(entry, findings, accepted.wholeAction);
  const ruling = { ...conclusion, findings };
  return withLabels(terms.strict ? holdBackAssumptions(ruling) : ruling, matches2, entry, terms);
}
function weighByRules(observation) {
  const { explanation, forcesReplacement: forcesReplacement2, nature } = observation;
  const isComputed2 = nature.kind === "computed" && !forcesReplacement2;
  const finding = { ...observation, verdict: "meaningful", isComputed: isComputed2 };
  if (!explanation) return finding;
  const isOverruled = forcesReplacement2 && !ruleOf(observation).replacement;
  return isOverruled ? { ...unexplained(finding), remark: { kind: "same-meaning" } } : explained(finding, explanation);
}
function withLabels(ruling, matches2, entry, terms) {
  const risks2 = ruling.basis ? [] : unique(matches2.map(({ risk }) => risk));
  return {
    change: entry.change,
    ...ruling,
    ...lineageOf(entry, ruling, risks2.length > 0),
    ...standingOf(entry, ruling, terms),
    keepsRisk: lastingRiskOf(matches2, ruling.findings, entry, terms),
    risks: risks2,
    notices: noticesRaisedBy(ruling.findings, terms.noticesFor(entry.change.type)),
    isRecurring: entry.recurrence.isWhole
  };
}

// src/judge/expected.ts
var isComputed = ({ nature }) => nature.kind === "computed";
var isEdit = ({ explanation, mark }) => !explanation && !mark;
var isNotable = ({ explanation }) => explanation?.basis !== "proven";
function observeExpected(differences, expectation, root, context) {
  const place = placeAt(root, [expectation.attribute]);
  const computed = differences.filter(isComputed);
  const computedPaths = new Set(computed.map(({ path }) => keyOf(path)));
  if (expectation.unknownPaths.every((path) => computedPaths.has(keyOf(path)))) return differences;
  const rest = asPolicyIfLate(place, expectation, context) ?? differences.filter((item) => !isComputed(item));
  const { outlook } = expectation;
  const asPlanned = { ...place, after: child(context.change.after, expectation.attribute) };
  const whole = (nature, explanation) => ({
    ...differenceAt(asPlanned, explanation),
    nature
  });
  const isUpdate = context.change.before !== null;
  if (outlook.kind === "exact") {
    const shown2 = rest.map((difference) => ({ ...difference, nature: { kind: "edit", expectation } }));
    if (!isUpdate || rest.some(isEdit)) return [...shown2, ...computed];
    const respelled = rest.filter((item) => !isNotable(item) && !item.mark).map(({ path }) => path);
    const same = whole({ kind: "same", expectation, respelled }, whySame(root, expectation));
    return [same, ...shown2.filter(isNotable), ...computed];
  }
  if (outlook.kind === "renewed" && isUpdate && isSameWith(outlook.withOldValues, place, computed, context)) {
    return [whole({ kind: "effect", expectation }), ...computed];
  }
  const visible = rest.filter(({ explanation }) => !explanation);
  const openLists = listsWithHoles(visible);
  const shown = visible.map((item) => ({ ...item, nature: natureBesideHoles(item, expectation, openLists) }));
  const isStillOpen = shown.some(({ nature }) => nature.kind === "open");
  const open2 = isStillOpen ? [] : [whole({ kind: "open", expectation })];
  return [...shown, ...open2, ...hintsFor(root, expectation, context), ...computed];
}
function natureBesideHoles({ place }, expectation, openLists) {
  const isFieldOfOpenBlock = expectation.outlook.kind === "open" && typeof place.step === "string" && !place.inDocument;
  const mayComeBack = place.after === void 0 && (openLists.has(place.parent) || isFieldOfOpenBlock);
  return { kind: mayComeBack || isOpenMember(place) ? "open" : "edit", expectation };
}
var isOpenMember = ({ step, after }) => holdsHole(after) || holdsHole(step);
function listsWithHoles(differences) {
  const lists = differences.flatMap(({ place }) => {
    if (!isOpenMember(place)) return [];
    if (place.step === UNKNOWN_STATEMENTS) return [place.parent, place.parent?.parent];
    return Array.isArray(place.parent?.after) || holdsHole(place.step) ? [place.parent] : [];
  });
  return new Set(lists);
}
function isSameWith(after, place, computed, context) {
  const differences = compare({ ...place, after }, { context }).filter(({ explanation }) => !explanation);
  return differences.length <= computed.length && differences.every((item) => item.place.after === UNKNOWN);
}
function whySame(root, expectation) {
  if (expectation.provenance.documents.length === 0) return WORKED_OUT;
  const rules2 = expectation.unknownPaths.map((path) => latePolicyRuleAt(placeAt(root, path)));
  return rules2.includes(void 0) ? void 0 : rules2[0];
}
function asPolicyIfLate(place, { provenance }, context) {
  const rule = provenance.documents.length > 0 ? latePolicyRuleAt(place) : void 0;
  if (!rule || typeof place.after !== "string") return void 0;
  return compare({ ...place, scope: policyScope(rule) }, { context });
}
function hintsFor(root, expectation, context) {
  const { attribute, unknownPaths, provenance } = expectation;
  const blanks = unknownPaths.filter((path2) => at(root.after, path2) === UNKNOWN);
  const documents = provenance.documents.filter(({ form }) => blanks.length > 0 || form === "sketch");
  if (documents.length === 0) return [];
  const [path, ...otherPaths] = blanks.length > 0 ? blanks : unknownPaths;
  const place = placeAt(root, path && otherPaths.length === 0 ? path : [attribute]);
  return documents.flatMap((document) => {
    const differences = differencesFrom(document, place, context);
    const isWhole = provenance.documents.length === 1;
    const telling = isWhole ? differences : differences.filter((item) => item.place.after !== void 0);
    return telling.map(
      (item) => ({ ...item, nature: { kind: "hint", expectation, document: document.read } })
    );
  });
}
function differencesFrom({ value, marks }, place, context) {
  const isMarked = [marks, place.beforeMarks, place.afterMarks].some(anyMarked);
  const before = typeof place.before === "string" ? place.before : void 0;
  const scope = policyScope(latePolicyRuleAt(place) ?? ANY_POLICY);
  const opened2 = { ...place, before, after: value, beforeMarks: isMarked, afterMarks: isMarked, scope };
  return compare(opened2, { context }).filter(isEdit);
}
var latePolicyRuleAt = ({ scope }) => usesOf(scope, "late-policy")[0]?.rule;
var ANY_POLICY = { ...WORKED_OUT, type: "*", paths: {} };
var policyScope = memoizeWeakly(
  (rule) => scopeOf([{ ...rule, paths: { policy: "iam-policy" } }]).enter("policy", [])
);

// src/judge/observe.ts
var PLAIN = { kind: "plain" };
function observe(comparison, resolution, { rules: rules2, accessOf }) {
  const { context } = comparison;
  const { change } = context;
  if (change.after === null) return [];
  const root = rootFor(withExpectedValues(change, resolution), context, rules2);
  const natured = differencesAt(root, comparison, rules2).map((difference) => {
    return { ...difference, nature: natureOf(difference, change, resolution, accessOf) };
  });
  return withExpectations(natured, root, context, resolution).map((difference) => ({
    ...difference,
    forcesReplacement: forcesReplacement(difference.path, change, difference.nature.kind === "computed")
  }));
}
function plainDifferences(context, rules2) {
  return context.change.after === null ? [] : differencesAt(rootFor(context.change, context, rules2), { context }, rules2);
}
function withExpectedValues(change, { expectations }) {
  const { after, afterMarks } = change;
  if (expectations.size === 0 || !isFields(after)) return change;
  const expectedMarks = Object.fromEntries([...expectations].map(([attribute, { marks }]) => [attribute, marks]));
  return {
    ...change,
    after: mapFields(after, (value, attribute) => {
      const expectation = expectations.get(attribute);
      return expectation ? expectation.value : value;
    }),
    afterMarks: afterMarks === true || { ...isFields(afterMarks) ? afterMarks : {}, ...expectedMarks }
  };
}
function rootFor(values, { change, section, plan }, rules2) {
  return rootOf(values, change.before === null ? NO_RULES : rules2.scopeFor(change, section, plan));
}
function differencesAt(root, comparison, rules2) {
  const { change, section, plan } = comparison.context;
  const differences = compareFields(root, comparison);
  if (change.before === null) {
    const isBlank2 = ({ path: [attribute = ""], place }) => isEmpty(place.after) && usesOf(rules2.scopeFor(change, section, plan).enter(attribute, []), "empty").length > 0;
    return differences.filter((difference) => difference.place.after !== null && !isBlank2(difference));
  }
  return section === "drift" ? differences.filter(({ mark }) => !mark) : differences;
}
function natureOf(difference, change, resolution, accessOf) {
  const { after } = difference.place;
  if (after !== UNKNOWN) return PLAIN;
  return { kind: isLeftToProvider(difference, change, resolution, accessOf) ? "computed" : "unaccounted" };
}
function isLeftToProvider({ path, place }, change, resolution, accessOf) {
  const setting = resolution.settingAt(path);
  if (setting === "set") return false;
  const isInBlock = path.length > 1;
  const access = isInBlock || setting === "unsure" ? accessOf(change.type, path) : "unknown";
  if (access === "read-only") return true;
  const isSettableField = isInBlock && access === "settable" && path.at(-1) !== "id";
  if (setting === "unsure") return !isSettableField && usesOf(place.scope, "computed", "recomputed").length > 0;
  const dropsValue = isSettableField && change.action === "update" && !isZero(place.before);
  return !dropsValue;
}
function withExpectations(differences, root, context, resolution) {
  const { expectations } = resolution;
  if (expectations.size === 0) return differences.map(withUnknownsInside);
  const byAttribute2 = groupBy(differences, ({ path }) => String(path[0]));
  const attributes = [.../* @__PURE__ */ new Set([...byAttribute2.keys(), ...expectations.keys()])].sort();
  return attributes.flatMap((attribute) => {
    const own = byAttribute2.get(attribute) ?? [];
    const expectation = expectations.get(attribute);
    return expectation ? observeExpected(own, expectation, root, context) : own.map(withUnknownsInside);
  });
}
function withUnknownsInside(difference) {
  const hidesUnknown = difference.nature.kind === "plain" && holdsUnknown(difference.place.after);
  return hidesUnknown ? { ...difference, nature: { kind: "unaccounted" } } : difference;
}

// src/judge/upstream-first.ts
function upstreamFirst(items, upstreamOf) {
  const ordered = [];
  const seen = /* @__PURE__ */ new Set();
  const stack = items.toReversed().map((item) => ({ item, isExpanded: false }));
  for (let top = stack.pop(); top; top = stack.pop()) {
    if (top.isExpanded) ordered.push(top.item);
    if (seen.has(top.item)) continue;
    seen.add(top.item);
    stack.push({ item: top.item, isExpanded: true });
    for (const item of upstreamOf(top.item)) stack.push({ item, isExpanded: false });
  }
  return ordered;
}

// src/judge/judge.ts
function judgePlan(hearing) {
  const { plan, evidence } = hearing;
  const judged = judgeChanges(hearing);
  const inPlanOrder = (changes) => changes.flatMap((change) => judged.get(change) ?? []);
  return {
    plan,
    evidence,
    changes: inPlanOrder(plan.changes),
    outputs: inPlanOrder(plan.outputs),
    drift: judgeDrift(hearing, judged)
  };
}
function judgeChanges(hearing) {
  const { plan, context, resolver, terms } = hearing;
  const triggers = new Set(plan.actions.map(({ triggeredBy }) => triggeredBy));
  const resolutionOf = memoize((change) => resolver.resolve(change));
  const awaitedBy = (change) => [...resolutionOf(change).expectations.values()].flatMap(
    ({ provenance }) => provenance.awaited.map((item) => item.change)
  );
  const byAddress2 = [...plan.changes, ...plan.outputs].sort((a, b) => byText(a.address, b.address));
  const judged = /* @__PURE__ */ new Map();
  for (const change of upstreamFirst(byAddress2, awaitedBy)) {
    const entry = caseOf({ context: contextFor(change, "changes", context) }, resolutionOf(change), hearing, judged);
    judged.set(change, decide({ ...entry, triggersAction: triggers.has(change.address) }, terms));
  }
  return judged;
}
function judgeDrift(hearing, judged) {
  const { plan, context, resolver, rules: rules2, terms } = hearing;
  const drifted = new Map(plan.drift.map((change) => [change.address, change]));
  const hasReallyDrifted = memoize((address) => {
    const change = drifted.get(address);
    if (!change || change.action === "move") return false;
    if (change.action !== "update") return true;
    return plainDifferences(contextFor(change, "drift", context), rules2).some(({ explanation }) => !explanation);
  });
  const mirrors = mirrorsIn(context, plan.drift, hasReallyDrifted);
  return plan.drift.map((change) => {
    const own = contextFor(change, "drift", context);
    const entry = caseOf({ context: own, takeWhole: mirrors(own) }, NOTHING_TO_RESOLVE, hearing, judged);
    const planned = context.plannedAt(change.address);
    const driftFacts = driftFactsOf(own, () => resolver.intentOf(change), planned && judged.get(planned));
    return decide({ ...entry, driftFacts }, terms);
  });
}
function caseOf(comparison, resolution, hearing, judged) {
  const { change, section, plan } = comparison.context;
  return {
    planName: hearing.plan.name,
    section,
    plan,
    change,
    expected: withExpectedValues(change, resolution),
    observations: observe(comparison, resolution, hearing),
    upstream: (other) => judged.get(other),
    recurrence: recurrenceOf(change, section, hearing.evidence),
    triggersAction: false
  };
}
function contextFor(change, section, plan) {
  return { change, section, plan, inDocument: false };
}

// src/plan/context.ts
function contextOf({ plan, raw }) {
  const planned = new Map(plan.changes.filter(({ deposed }) => !deposed).map((change) => [change.address, change]));
  const changesByType = groupBy(plan.changes, ({ type }) => type);
  return {
    configuration: plan.configuration,
    stateOf: memoize((type) => stateResources(raw, type).filter(({ isDeposed }) => !isDeposed)),
    plannedAt: (address) => planned.get(address),
    changesOf: (type) => changesByType.get(type) ?? []
  };
}
var NO_PLAN = {
  configuration: readConfiguration(),
  stateOf: () => [],
  plannedAt: () => void 0,
  changesOf: () => []
};

// src/providers/schemas.ts
var TABLES = /* @__PURE__ */ new Map([
  ["aws", () => import("./aws-5MIX7N6O.mjs")],
  ["azurerm", () => import("./azurerm-W7Z46OQ3.mjs")],
  ["google", () => import("./google-VQY6NUNM.mjs")]
]);
var providerOf = (type) => type.split("_", 1)[0] ?? "";
async function loadSchemas(types) {
  const tables = /* @__PURE__ */ new Map();
  for (const provider of unique([...types].map(providerOf))) {
    const table = await TABLES.get(provider)?.();
    if (table) tables.set(provider, table.data);
  }
  const readOnlyPathsOf = memoize((type) => {
    const row = tables.get(providerOf(type))?.readOnly[type];
    return row?.split(" ").map((path) => path.split("."));
  });
  return {
    accessOf(type, path) {
      const readOnlyPaths = readOnlyPathsOf(type);
      if (!readOnlyPaths) return "unknown";
      const names = path.filter((step) => typeof step === "string");
      return readOnlyPaths.some((readOnly) => isAtOrBelow(names, readOnly)) ? "read-only" : "settable";
    }
  };
}
function isAtOrBelow(names, pattern) {
  return pattern.length <= names.length && pattern.every((name, index) => name === "*" || name === names[index]);
}

// src/recurring/evidence.ts
function evidenceFinder(reported, key) {
  const lessons = reported.flatMap(
    ({ name, aliases, named: named2, learned }) => learned ? [{ name, aliases, named: named2, learned }] : []
  );
  const newestFirst = lessons.sort((a, b) => byText(b.learned.date, a.learned.date));
  return (plan) => {
    const learned = lessonsOf(plan, newestFirst)[0]?.learned;
    if (!learned) return void 0;
    return {
      date: learned.date,
      commit: learned.commit,
      byDigest: new Map(learned.differences.map((difference) => [difference.digest, difference])),
      key
    };
  };
}
function lessonsOf(plan, lessons) {
  if (fileOf(plan.name) !== plan.name) return [];
  const namesakes = lessons.filter((lesson) => sharesName(plan, lesson));
  if (plan.named) return namesakes;
  const longNameOf = ({ name, aliases = [] }) => aliases[0] ?? name;
  const byFile = groupBy(namesakes, longNameOf);
  return byFile.size === 1 ? namesakes : byFile.get(longNameOf(plan)) ?? [];
}
function sharesName(plan, lesson) {
  const answersTo = ({ name, aliases = [] }, wanted) => name === wanted || aliases.includes(wanted);
  return (answersTo(plan, lesson.name) || answersTo(lesson, plan.name)) && pairPlans([plan], [lesson]).size > 0;
}

// src/report/baseline.ts
function compareWithBaselines(plans, baselines) {
  const candidates = baselines.map(asCandidate);
  const pairs = pairPlans(plans.map(asCandidate), candidates);
  const used = new Set(pairs.values());
  const errored = candidates.filter(({ judged }) => judged?.plan.status === "errored");
  const unused = candidates.filter((base) => base.judged && !used.has(base) && !errored.includes(base));
  return {
    pending: new Set([...pairs].flatMap(([plan, base]) => pendingOnBase(plan.judged, base.judged))),
    notes: [
      ...noteOn(errored, "The base branch could not be planned, so what is pending there may be listed as new"),
      ...noteOn(unused, "These baselines have the name of no plan, and were not used")
    ]
  };
}
function asCandidate(plan) {
  return "plan" in plan ? { ...plan.plan, judged: plan } : plan;
}
function noteOn(baselines, problem) {
  const names = baselines.map(({ name }) => `\`${name}\``);
  return names.length > 0 ? [`${problem}: ${listed(names, 5)}.`] : [];
}
function pendingOnBase(plan, base) {
  if (!plan || !base) return [];
  const pending = new Set([...base.changes, ...base.outputs].map(identityIfCertain));
  pending.delete(void 0);
  return [...plan.changes, ...plan.outputs].filter((judgement) => pending.has(identityIfCertain(judgement)));
}
function identityIfCertain({ change, findings, verdict }) {
  if (verdict === "noise") return void 0;
  const real = findings.filter((finding) => finding.verdict !== "noise" && !finding.isComputed);
  const showsNothing = change.action === "update" && real.length === 0;
  if (showsNothing || real.some(isUnknownArgument)) return void 0;
  return identityOfChange(change, real);
}

// src/secrets/search.ts
var MIN_EMBEDDED_LENGTH = 6;
var FOLLOWS_LETTER = /(?<=[a-z])(?<!\s-[a-z]|\\[nrt]|%[\da-f]{2}|\\u[\da-f]{4})/y;
var LONG_NEEDLE = 1e3;
var QUICK_BITS = 65535;
var Search = class {
  /** For each needle, whether it counts only as a word of its own. */
  needles = /* @__PURE__ */ new Map();
  // A stretch of text is looked up only if it starts and ends like a needle, and is as long.
  lengthsByStart = /* @__PURE__ */ new Map();
  /** By the last bits of a hash. It rules out nearly every position sooner than the map could. */
  mayStart = new Uint8Array(QUICK_BITS + 1);
  endings = /* @__PURE__ */ new Set();
  shortest = Number.POSITIVE_INFINITY;
  /** False for a text that is shorter than every needle, as most names and settings are. */
  fitsIn(text) {
    return text.length >= this.shortest;
  }
  add(needle) {
    if (needle.length < MIN_EMBEDDED_LENGTH) return;
    const folded = fold(needle);
    const start = hashAt(folded, 0);
    this.shortest = Math.min(this.shortest, folded.length);
    this.needles.set(folded, isOneWord(needle));
    this.lengthsByStart.set(start, (this.lengthsByStart.get(start) ?? /* @__PURE__ */ new Set()).add(folded.length));
    this.mayStart[start & QUICK_BITS] = 1;
    this.endings.add(hashAt(folded, folded.length - MIN_EMBEDDED_LENGTH));
  }
  /** In order, and with overlapping finds joined. */
  findIn(original) {
    const spans = [];
    if (!this.fitsIn(original)) return spans;
    const text = fold(original);
    let hash = hashAt(text, -1);
    for (let start = 0; start + this.shortest <= text.length; start++) {
      hash = extended(hash, text.charCodeAt(start + MIN_EMBEDDED_LENGTH - 1));
      if (this.mayStart[hash & QUICK_BITS] === 0) continue;
      for (const length of this.lengthsByStart.get(hash) ?? []) {
        const end = start + length;
        const last = spans.at(-1);
        if (last && addsLittle({ start, end }, last, text)) continue;
        if (!this.isNeedle(text, start, end)) continue;
        if (last && start <= last.end) last.end = Math.max(last.end, end);
        else spans.push({ start, end });
      }
    }
    return spans;
  }
  isNeedle(text, start, end) {
    if (end > text.length || !this.endings.has(hashAt(text, end - MIN_EMBEDDED_LENGTH))) return false;
    const isWord = this.needles.get(text.slice(start, end));
    if (!isWord) return isWord !== void 0;
    return !matchAt(FOLLOWS_LETTER, text, start) && !/[a-z]/.test(text.charAt(end));
  }
};
function addsLittle({ start, end }, last, text) {
  if (end <= last.end) return true;
  const mayBeRepeat = end - start > LONG_NEEDLE && start > last.start && end < text.length;
  return mayBeRepeat && end - last.end < (end - start) / 100;
}
function searchFor(needles) {
  const search = new Search();
  for (const needle of needles) search.add(needle);
  return (text) => search.findIn(text);
}
function fold(text) {
  return text.replaceAll("\u0130", "i").toLowerCase();
}
var extended = (hash, character) => (hash << 5 ^ character) & 1073741823;
function hashAt(text, start) {
  let hash = 0;
  for (let i = Math.max(start, 0); i < start + MIN_EMBEDDED_LENGTH; i++) hash = extended(hash, text.charCodeAt(i));
  return hash;
}

// src/report/merge.ts
function reportOf(plans, rest) {
  const [repeated] = [...groupBy(plans, ({ name }) => name)].filter(([, group]) => group.length > 1);
  if (repeated)
    throw new InputError(
      `Two plans are named ${JSON.stringify(repeated[0])}. Give each its own name, with plan-name (--plan-name for the CLI).`
    );
  const fingerprints = plans.map(({ fingerprint: fingerprint2 }) => fingerprint2);
  const fingerprint = fingerprints.length === 1 ? fingerprints[0] ?? "" : combineFingerprints(fingerprints);
  const filled = Object.entries(rest).filter(
    ([key, value]) => value !== void 0 && (value.length > 0 || key === "unreviewed")
  );
  return { version: 1, fingerprint, ...Object.fromEntries(filled), plans };
}
function mergeReports(reports, expectedNames) {
  const commits = unique(reports.flatMap(({ commit }) => commit ?? []));
  if (commits.length > 1) {
    const listed2 = commits.map((commit) => commit.slice(0, 12)).join(", ");
    throw new InputError(`The reports are of different commits (${listed2}). Merge only reports of one commit.`);
  }
  const plans = reports.flatMap((report) => report.plans);
  if (reports.length > 1) plans.sort((a, b) => byText(a.name, b.name));
  const present = new Set(plans.flatMap(namesOf));
  const packs = new Map(reports.flatMap((report) => report.packs ?? []).map((pack) => [pack.name + pack.commit, pack]));
  return reportOf(plans, {
    commit: commits[0],
    missing: unique([...expectedNames, ...reports.flatMap(({ missing }) => missing ?? [])]).filter(
      (name) => !present.has(name)
    ),
    notes: unique(reports.flatMap(({ notes }) => notes ?? [])),
    packs: [...packs.values()],
    unreviewed: unreviewedIn(reports)
  });
}
function unreviewedIn(reports) {
  const problems = reports.flatMap(({ unreviewed }) => unreviewed ?? []);
  const withPlans = reports.filter(({ plans }) => plans.length > 0);
  const allWereChecked = withPlans.length > 0 && withPlans.every(({ unreviewed }) => unreviewed);
  return problems.length > 0 || allWereChecked ? problems : void 0;
}
function refuseUnmasked(saved, mask, setting) {
  const search = searchFor(mask.map((value) => JSON.stringify(value).slice(1, -1)));
  if (saved.some((report) => search(JSON.stringify(report)).length > 0))
    throw new InputError(
      `${setting}: a saved report holds one of these values. Set ${setting} on the step that saved it too.`
    );
}

// src/source/reasons.ts
var GIVE_SOURCE = 'Set "plan-file" to the saved plan, or "source-directory" to the root module.';
var GIVE_PLANNED_SOURCE = 'Check out the commit that was planned, or set "plan-file" to the saved plan.';
function describeUnread(reason) {
  switch (reason.kind) {
    case "not-given":
      return { problem: "the .tf source was not read", fix: GIVE_SOURCE };
    case "missing":
      return { problem: "the .tf source was not found", fix: GIVE_SOURCE };
    case "wrong-directory":
      return {
        problem: "the .tf source was not found",
        fix: `${reason.setting} is ${JSON.stringify(reason.value)}, where there are no .tf files. Set it to the folder where "terraform plan" ran.`
      };
    case "not-downloaded":
      return {
        problem: "the .tf source of a downloaded module was not found",
        fix: 'Set "plan-file" to the saved plan, or run plansift in the job that ran "terraform init".'
      };
    case "unreadable":
      return {
        problem: "the .tf source cannot be read",
        fix: `Check that ${reason.file} is a readable UTF-8 file of at most ${MAX_SOURCE_BYTES / 1e6} MB.`
      };
    case "json-syntax":
      return {
        problem: "the module has .tf.json files, which are not read",
        fix: `Only the native syntax is read. Write ${reason.file} as a .tf file, or move it to a module of its own.`
      };
    case "does-not-parse":
      return {
        problem: "the .tf source does not parse",
        fix: `See line ${reason.line} of ${reason.file}. If Terraform accepts that file, please report this as a bug.`
      };
    case "too-deep":
      return {
        problem: `the .tf source nests deeper than plansift's limit of ${MAX_DEPTH} levels`,
        fix: `See line ${reason.line} of ${reason.file}. Each bracket, block, condition and operator in a chain is a level. Move part of the expression into a local, or replace a chain of conditions with a lookup in a map.`
      };
    case "declared-twice":
      return {
        problem: "the .tf source declares something twice",
        fix: `It has two declarations of ${reason.name}. ${GIVE_PLANNED_SOURCE}`
      };
    case "overrides-nothing":
      return {
        problem: "the .tf source overrides something that it does not declare",
        fix: `Only an override file has ${reason.name}. ${GIVE_PLANNED_SOURCE}`
      };
    case "disagrees":
      return {
        problem: "the .tf source does not match the plan",
        fix: `The two differ at ${reason.name}. ${GIVE_PLANNED_SOURCE}`
      };
  }
}

// src/report/notes.ts
function notesOnSource(plans) {
  const remarks = plans.filter(({ plan }) => !lacksInstances(plan)).flatMap(({ changes, outputs }) => [...changes, ...outputs]).flatMap(({ findings }) => findings.map(({ remark: remark2 }) => remark2));
  const reasons = unique(
    remarks.flatMap(
      (remark2) => remark2?.kind === "doubt" && remark2.doubt.kind === "unread" ? [remark2.doubt.reason] : []
    )
  );
  const sentences = reasons.map(describeUnread).map(({ problem, fix }) => `Some unknown values were not worked out, because ${problem}. ${fix}`);
  return unique(sentences);
}
function notesOnEvidence(plans) {
  const names = plans.filter(({ evidence }) => !evidence).map(({ plan }) => `\`${plan.name}\``);
  if (names.length === 0) return [];
  return [
    `No report from after an apply has the name of ${listed(names, 5)}, so recurring differences there are shown as changes.`
  ];
}

// src/judge/drift-fate.ts
var FATE_OF_ACTION = /* @__PURE__ */ new Map([
  ["create", "recreates"],
  ["replace", "replaces"],
  ["delete", "destroys"]
]);
function fateFinder({ changes, drift }) {
  const [plannedAt, driftAt] = [byAddress(changes), byAddress(drift)];
  function fateOf2(drifted, onlyRisky, asksSiblings) {
    const planned = plannedAt.get(drifted.change.address);
    if (drifted.keepsRisk === "possibly") return "may-leave";
    if (drifted.keepsRisk && planned?.change.action !== "update") return "leaves";
    const byAction = FATE_OF_ACTION.get(planned?.change.action);
    if (byAction) return byAction;
    const edits = (planned?.findings ?? []).filter(({ nature }) => nature.kind !== "same");
    const fateOfFinding = findingFates(edits);
    const real = drifted.findings.filter(({ verdict }) => verdict !== "noise");
    const risky = onlyRisky ? real.filter(carriesRisk) : [];
    const fates = (risky.length > 0 ? risky : real).flatMap((finding) => {
      const sibling = asksSiblings && finding.echoOf !== void 0 && driftAt.get(finding.echoOf);
      return sibling ? asSeenInParent(fateOf2(sibling, onlyRisky, false)) : fateOfFinding(finding) ?? [];
    });
    return combined(new Set(drifted.keepsRisk ? [...fates, "leaves"] : fates));
  }
  return (drifted, onlyRisky = false) => fateOf2(drifted, onlyRisky, true);
}
function endsOnlyRisk(drifted, fateOf2) {
  if (!drifted.findings.some(carriesRisk) || fateOf2(drifted) !== "reverts-part") return false;
  return ["reverts", "overwrites"].includes(fateOf2(drifted, true));
}
var carriesRisk = ({ risks: risks2 }) => risks2 !== void 0;
function asSeenInParent(fate) {
  return [...FATE_OF_ACTION.values()].includes(fate) ? "overwrites" : fate;
}
function byAddress(judgements) {
  const current = judgements.filter(({ change }) => !change.deposed);
  return new Map(current.map((judgement) => [judgement.change.address, judgement]));
}
function combined(fates) {
  if (fates.size <= 1) return [...fates][0] ?? "leaves";
  if (fates.has("leaves") || fates.has("reverts-part")) return "reverts-part";
  return fates.has("may-leave") ? "may-leave" : "overwrites";
}
function looseKey(value) {
  if (value !== void 0 && isEmpty(value)) return keyOf(null);
  return keyOf(isFields(value) ? withoutZeros(value) : value);
}
function findingFates(planned) {
  const start = ({ path }, value) => `${JSON.stringify(namesIn(path))} ${looseKey(value)}`;
  const byStart = groupBy(planned, (finding) => start(finding, finding.place.before));
  const known = planned.filter(({ place }) => !holdsUnknown(place.after));
  const journeys = new Set(
    known.map((item) => `${start(item, item.place.before)} ${looseKey(item.place.after ?? null)}`)
  );
  const overlapping = overlapFinder(planned);
  return (drifted) => {
    const { before, after } = drifted.place;
    if (journeys.has(`${start(drifted, after)} ${looseKey(before ?? null)}`)) return "reverts";
    const fromDriftedValue = after === void 0 ? void 0 : byStart.get(start(drifted, after))?.[0];
    const { same, nested } = overlapping(drifted.path);
    const touching = fromDriftedValue ?? (same?.place.after === UNKNOWN ? same : nested);
    if (!touching) return "leaves";
    if (touching.isComputed) return void 0;
    const isInside = after !== void 0 && namesIn(touching.path).length > namesIn(drifted.path).length;
    return isInside ? fateOfEditedBlock(drifted, touching) : "overwrites";
  };
}
function fateOfEditedBlock(drifted, edit) {
  const block2 = placesAlong(edit.place)[drifted.path.length - 1];
  return looseKey(block2?.before) === looseKey(drifted.place.after) ? "reverts-part" : "leaves";
}

// src/plan/renames.ts
function renamesIn(changes) {
  const candidates = changes.filter(
    ({ action, mode, deposed }) => (action === "create" || action === "delete") && mode === "managed" && !deposed
  );
  return new Map([...groupBy(candidates, ({ type }) => type).values()].flatMap(pairsOfOneType));
}
function pairsOfOneType(changes) {
  const creates2 = changes.filter(({ action }) => action === "create");
  if (creates2.length === 0 || creates2.length === changes.length) return [];
  const attributes = attributesKnownInAll(creates2);
  const argumentsOf = ({ before, after }) => keyOf(attributes.map((attribute) => withoutBlanks(child(after ?? before, attribute))));
  return [...groupBy(changes, argumentsOf).values()].flatMap((alike) => {
    const deleted = alike.find(({ action }) => action === "delete");
    const created = alike.find(({ action }) => action === "create");
    if (!deleted || !created || alike.length > 2) return [];
    return holdsText(created.after) && couldBecome(created.after, deleted.before) ? [[deleted, created]] : [];
  });
}
function attributesKnownInAll(creates2) {
  const first = creates2[0]?.after;
  const attributes = isFields(first) ? Object.keys(first) : [];
  return attributes.filter((attribute) => creates2.every(({ after }) => !holdsUnknown(child(after, attribute))));
}
function withoutBlanks(value) {
  if (isZero(value)) return void 0;
  if (Array.isArray(value)) return value.map(withoutBlanks);
  return isFields(value) ? mapFields(value, withoutBlanks) : value;
}
function holdsText(value) {
  return isContainer(value) ? Object.values(value).some(holdsText) : typeof value === "string" && value !== "";
}
function couldBecome(planned, old) {
  if (planned === UNKNOWN || isZero(planned) && isZero(old)) return true;
  if (Array.isArray(planned) && Array.isArray(old))
    return planned.length === old.length && planned.every((member, index) => couldBecome(member, old[index]));
  if (isFields(planned) && isFields(old))
    return Object.keys({ ...planned, ...old }).every((key) => couldBecome(child(planned, key), child(old, key)));
  return equal(planned, old);
}

// src/judge/remarks.ts
var EDIT_WOULD_NOT_SHOW = "so an edit would not show";
var ENTRY_REMARKS = {
  unfamiliar: "its identity changes, or the entry has a field that plansift does not know",
  "triggers-action": "it triggers a provider action",
  "no-difference": "the plan shows no difference; a type or a write-only value may change"
};
function noteOn2({ remark: remark2 }) {
  return remark2 && sentenceFor(remark2);
}
function sentenceFor(remark2) {
  switch (remark2.kind) {
    case "same-meaning":
      return "both values mean the same";
    case "side-effect":
      return remark2.isWorkedOut ? `as worked out from the source, ${remark2.text}` : remark2.text;
    case "needless": {
      const cause = remark2.waitingBlocks.length > 0 ? `the depends_on of ${listed(remark2.waitingBlocks, 3)}` : void 0;
      return `the value will not change, so this replacement is needless; ${cause ?? "a late read"} causes it`;
    }
    case "worked-out": {
      const assumed = remark2.assumptions.map(({ assumes = "" }) => assumes.replace(/\.$/, "")).join(", and that ");
      return assumed ? `worked out from the source, assuming that ${assumed}` : "worked out from the source";
    }
    case "doubt":
      return `${describeDoubt(remark2.doubt)}, ${EDIT_WOULD_NOT_SHOW}`;
    case "waits-for-read":
      return `part of it is read only during apply, ${EDIT_WOULD_NOT_SHOW} there`;
    case "hint":
      return `this is in ${remark2.document.address}, and holds only if that document is passed on unchanged`;
    case "unchecked-document":
      return "it seems to stay the same, but no rule compares a policy document here";
    case "unexplained-unknown":
      return "the source gives it the same value, but the provider may choose another";
    case "follows-noise":
      return "it follows a change that is noise, but that Terraform still applies";
    case "held-back":
      return `noise by ${remark2.rule}, but strict is on`;
  }
}
function describeDoubt(doubt) {
  switch (doubt.kind) {
    case "unread":
      return describeUnread(doubt.reason).problem;
    case "computed":
      return "it is computed from a value that is known only after apply";
    case "impure":
      return "it calls a function whose result is known only during apply, such as timestamp()";
    case "file":
      return "it is built from a file, which plansift does not read";
    case "unsupported":
      return "plansift cannot work out its expression";
  }
}

// src/report/dropped.ts
var IDENTIFIERS3 = ["id", "arn", "self_link"];
function droppedBy(finding, change, accessOf) {
  if (change.action !== "replace" || finding.forcesReplacement) return void 0;
  const { path, place, isComputed: isComputed2, verdict } = finding;
  const isClearedAsNoise = verdict === "noise" && isUnset(place.after);
  if (!isComputed2 && !isClearedAsNoise) return void 0;
  const isIdentifier = path.length === 1 && IDENTIFIERS3.includes(String(path[0]));
  const access = isIdentifier ? "read-only" : accessOf?.(change.type, path);
  if (access === "read-only") return void 0;
  if (place.before === 0 || place.before === false) return "zero";
  if (isClearedAsNoise || !holdsSomething(place.before)) return void 0;
  return access === "settable" ? "setting" : "perhaps-setting";
}

// src/report/statement.ts
var EFFECT_FIELDS = ["Effect", "effect", "access", "action", "rule_action"];
var SUMMARY_FIELDS = Object.entries({
  Action: "",
  NotAction: "all but ",
  Resource: "on ",
  NotResource: "on all but ",
  Principal: "for "
});
var MEMBERS_SEARCHED = 10;
function effectOf({ before, after, beforeMarks, afterMarks }) {
  if (!isFields(before) || !isFields(after)) return void 0;
  for (const field of EFFECT_FIELDS) {
    const effect = child(after, field);
    const isMarked = anyMarked(childMask(beforeMarks, field)) || anyMarked(childMask(afterMarks, field));
    if (typeof effect === "string" && /^(allow|deny)$/i.test(effect) && !isMarked) return effect;
  }
  return void 0;
}
function summaryOf({ before, after, beforeMarks, afterMarks }, redactor) {
  if (child(before, "Sid") || anyMarked(beforeMarks) || anyMarked(afterMarks)) return void 0;
  const parts = SUMMARY_FIELDS.flatMap(([field, lead]) => {
    const [old, fresh] = [firstTextsOf(child(before, field)), firstTextsOf(child(after, field))];
    const kept = old.find((text) => fresh.includes(text));
    const shown = child(redactor.value({ [field]: kept }, false), field);
    return typeof shown === "string" ? [`${lead}${shown}${old.length > 1 ? ", \u2026" : ""}`] : [];
  });
  return parts.join(" ") || void 0;
}
function firstTextsOf(value) {
  if (!isContainer(value)) return typeof value === "string" ? [value] : [];
  const members = Array.isArray(value) ? value : Object.values(value);
  return members.slice(0, MEMBERS_SEARCHED).flatMap(firstTextsOf);
}

// src/report/label.ts
function isMemberChange({ step, before, after }) {
  return typeof step === "number" && (before === void 0 || after === void 0);
}
function labelOf({ places, path, redactor, isHidden }) {
  let label = "";
  let startsPart = false;
  for (const [depth, place] of places.entries()) {
    const step = path[depth] ?? "";
    const isOpen = !isHidden || depth < places.length - 1;
    const name = isOpen ? nameOf2(place, redactor) : "";
    if (typeof step === "number") label += name || indexOf(place, step);
    else label += (startsPart ? ` \u203A ${keyInPart(step, place)}` : formatStep(step, depth === 0)) + name;
    startsPart = place.inDocument || name !== "" || typeof step === "number" && startsPart;
  }
  return label;
}
function keyInPart(key, { inDocument }) {
  return inDocument && /^\S+$/.test(key) ? key : formatStep(key, true);
}
function indexOf(place, index) {
  return isMemberChange(place) || isOnlyMember(place) ? "" : formatStep(index, false);
}
function nameOf2(place, redactor) {
  if (isMemberChange(place)) return "";
  const effect = effectOf(place);
  const needsName2 = place.inDocument || !isOnlyMember(place);
  const parts = needsName2 ? place.name ?? [] : [];
  if (effect) {
    const summary = summaryOf(place, redactor);
    if (summary) return isOnlyMember(place) ? ` (${effect})` : ` (${effect} ${summary})`;
  }
  const name = parts.length > 0 ? ` ${JSON.stringify(parts.map((part) => redactor.text(part)).join(" "))}` : "";
  if (!effect) return name;
  return `${name || (typeof place.step === "number" ? indexOf(place, place.step) : "")} (${effect})`;
}
function isOnlyMember({ parent }) {
  return [parent?.before, parent?.after].every((list) => !Array.isArray(list) || list.length <= 1);
}

// src/report/format-value.ts
var LINE_WIDTH = 100;
var formatKey = (key) => /^[A-Za-z_][\w.:/-]*$/.test(key) ? key : JSON.stringify(key);
function inline(value) {
  if (value === UNKNOWN) return UNKNOWN_TEXT;
  if (Array.isArray(value)) return `[${value.map(inline).join(", ")}]`;
  if (!isFields(value)) return digitsOf(value) ?? JSON.stringify(value ?? null);
  const members = Object.entries(value).map(([key, member]) => `${formatKey(key)}: ${inline(member)}`);
  return members.length === 0 ? "{}" : `{ ${members.join(", ")} }`;
}
function isMultiline(value) {
  return typeof value === "string" && value.trimEnd().includes("\n");
}
function block(value) {
  if (isMultiline(value))
    return String(value).trimEnd().split("\n").map((line) => `\u2502 ${line}`);
  const short = inline(value);
  if (!isContainer(value) || short.length <= LINE_WIDTH) return [short];
  if (Array.isArray(value))
    return value.flatMap((item) => block(item).map((line, i) => (i === 0 ? "\u2022 " : "  ") + line));
  return Object.entries(value).flatMap(([key, member]) => {
    const lines = block(member);
    return lines.length === 1 ? [`${formatKey(key)}: ${lines[0]}`] : [`${formatKey(key)}:`, ...lines.map((line) => `  ${line}`)];
  });
}
function withoutUnsetFields(value, isBlock) {
  if (Array.isArray(value)) return value.map((item) => withoutUnsetFields(item, true));
  if (!isFields(value)) return value;
  return mapFields(
    value,
    (member) => isBlock && isEmpty(member) ? void 0 : withoutUnsetFields(member, false)
  );
}
function withBareHoles(value) {
  if (Array.isArray(value)) return value.map(withBareHoles);
  if (isFields(value)) return mapFields(value, withBareHoles);
  return isLoneHole(value) ? { [NUMERAL]: value } : value;
}
function isLoneHole(value) {
  return typeof value === "string" && value.startsWith(UNKNOWN_START) && value.indexOf(")") === value.length - 1;
}

// src/report/position.ts
var REORDERED = "only the order changes";
var LONGEST_NEIGHBOUR = 60;
var LONGEST_SHORT_LIST = 12;
var SHORTEST_SORTED_SET = 3;
var NAMING_FIELDS = [/^(name|sid|key)$/i, /name|path|pattern|host/i, /id$/i, /./];
function landingsOf(places) {
  const members = places.filter(({ position }) => position?.isOrdered);
  if (members.length === 0) return /* @__PURE__ */ new Map();
  return new Map([...groupBy(members, ({ parent }) => parent).values()].flatMap(landingsInOneList));
}
function looksLikeSet({ before, after, inDocument }) {
  const isSorted = (list) => Array.isArray(list) && list.length >= SHORTEST_SORTED_SET && list.every((member, index) => typeof member === "string" && (index === 0 || String(list[index - 1]) < member));
  return !inDocument && isSorted(before) && isSorted(after);
}
function isShortReorder({ before, after }) {
  if (!isShortList(before) || !isShortList(after) || before.length !== after.length) return false;
  return !equal(before, after) && equal(before.map(keyOf).sort(), after.map(keyOf).sort());
}
function isShortList(list) {
  return Array.isArray(list) && list.length <= LONGEST_SHORT_LIST && !list.some(isContainer);
}
function landingsInOneList(members) {
  const parent = members[0]?.parent;
  if (parent && looksLikeSet(parent)) return [];
  const added = new Map(
    members.flatMap((place) => place.before === void 0 ? [[place.position?.after, place]] : [])
  );
  const removed = members.filter(({ after }) => after === void 0);
  const removedAt = new Map(removed.map(({ before, position }) => [keyOf(before), position?.before]));
  return [...added].flatMap(([index, place]) => {
    const list = place.parent?.after;
    if (index === void 0 || !Array.isArray(list) || added.has(index - 1)) return [];
    let next = index + 1;
    while (added.has(next)) next++;
    const isLast = next >= list.length;
    if (index === 0 && isLast) return [];
    const neighbour = index === 0 ? { place: memberAt(next, place), side: "before" } : { place: memberAt(index - 1, place), side: "after" };
    return [[place, { index, neighbour, isLast, movedFrom: removedAt.get(keyOf(place.after)) }]];
  });
}
function memberAt(index, sibling) {
  const { parent, scope, inDocument } = sibling;
  const marks = childMask(parent?.afterMarks, index);
  const after = child(parent?.after, index);
  return { step: index, parent, before: void 0, after, beforeMarks: marks, afterMarks: marks, scope, inDocument };
}
function describeLanding({ index, isLast, movedFrom, neighbour: { side } }, neighbour) {
  const verb = movedFrom === void 0 ? "added" : `moved from position ${movedFrom + 1}, now`;
  const where = index === 0 ? "first" : isLast ? "last" : `at position ${index + 1}`;
  return where === "last" ? `${verb} last` : `${verb} ${where}, ${side} ${briefly(neighbour)}`;
}
function briefly(member) {
  const texts = isFields(member) ? Object.keys(member).filter((key) => typeof member[key] === "string") : [];
  const field = NAMING_FIELDS.map((pattern) => texts.find((key) => pattern.test(key))).find(Boolean);
  const text = field ? `the one with ${field} ${inline(child(member, field))}` : inline(member);
  const most = LONGEST_NEIGHBOUR + (field?.length ?? 0);
  return text.length > most ? `${text.slice(0, most)}\u2026` : text;
}

// src/diff/documents.ts
function differencesInside(place, change, staysWhole) {
  const { before, after } = place;
  if (typeof before !== "string" || typeof after !== "string") return [];
  const documents = parseBoth(before, after, parseJsonDocument) ?? parseBothAsYaml(before, after);
  if (!documents || equal(documents.before, documents.after)) return [];
  return differingPlaces({ ...place, ...documents, texts: [before, after], inDocument: true }, change, staysWhole);
}
function differingPlaces(place, change, staysWhole) {
  const context = { change, section: "changes", plan: NO_PLAN, inDocument: false };
  const takeWhole = (inner) => staysWhole?.(inner) ? differenceAt(inner) : void 0;
  return compare({ ...place, scope: NO_RULES }, { context, takeWhole }).map((difference) => difference.place);
}
function parseBoth(oldText, newText, parse) {
  const before = parse(oldText);
  const after = before && parse(newText);
  return after && { before, after };
}
function parseBothAsYaml(before, after) {
  const isPlain = looksLikeYaml(before) && looksLikeYaml(after) && commentsIn(before) === commentsIn(after);
  return isPlain ? parseBoth(before, after, parseYamlDocument) : void 0;
}
function looksLikeYaml(text) {
  const content = text.replace(/^(#.*\n|---\n)+/, "");
  return text.trimEnd().includes("\n") && /^\s*(- )?["']?[\w./-]+["']?:\s/.test(content);
}
function commentsIn(text) {
  return (text.match(/#.*/g) ?? []).join().replaceAll("\r", "");
}

// src/secrets/escapes.ts
var MAX_LAYERS = 3;
var BACKSLASH = String.raw`\\(?:u[\da-fA-F]{4}|x[\da-fA-F]{2}|[nrt]|[^\w\s])`;
var PERCENT = "%[0-7][\\da-fA-F]|%[c-fC-F][\\da-fA-F](?:%[89abAB][\\da-fA-F]){1,3}";
var ENTITY = "&(?:amp|lt|gt|quot|apos|#\\d{1,5}|#[xX][\\da-fA-F]{1,4});";
var ESCAPE = new RegExp([BACKSLASH, PERCENT, ENTITY].join("|"), "g");
var NAMED = { n: "\n", r: "\r", t: "	", amp: "&", lt: "<", gt: ">", quot: '"', apos: "'" };
var PADDING = /[\s"'`\\+$%]+/g;
function decode(sequence) {
  if (sequence.startsWith("%")) return Buffer.from(sequence.replaceAll("%", ""), "hex").toString();
  const body = sequence.startsWith("&") ? sequence.slice(1, -1) : sequence.slice(1);
  if (/^#\d/.test(body)) return String.fromCodePoint(Number(body.slice(1)));
  if (/^#?[uxX]./.test(body)) return String.fromCharCode(Number.parseInt(body.replace(/^#?[uxX]/, ""), 16));
  return NAMED[body] ?? body;
}
var asWritten = (text) => ({ text, toOriginal: (span) => span });
var asJsonString = (text) => rewritten(asWritten(text), /\\(?:u.{4}|.)/g, (sequence) => JSON.parse(`"${sequence}"`));
var withoutPadding = (reading) => rewritten(reading, PADDING, () => "");
function readingsOf(text) {
  let reading = asWritten(text);
  const readings = [reading];
  while (readings.length <= MAX_LAYERS && reading.text.search(ESCAPE) >= 0) {
    reading = rewritten(reading, ESCAPE, decode);
    readings.push(reading);
  }
  return readings;
}
function rewritten(source, pattern, replace) {
  let origins;
  return {
    text: source.text.replace(pattern, replace),
    toOriginal(span) {
      origins ??= originsOf(source.text, pattern, replace);
      return source.toOriginal({ ...span, start: origins.starts[span.start], end: origins.ends[span.end - 1] });
    }
  };
}
function originsOf(source, pattern, replace) {
  const origins = { starts: new Uint32Array(source.length), ends: new Uint32Array(source.length) };
  let written = 0;
  let read = 0;
  const write = (start, end) => {
    origins.starts[written] = start;
    origins.ends[written++] = end;
  };
  for (const { 0: match, index } of source.matchAll(pattern)) {
    for (; read < index; read++) write(read, read + 1);
    read += match.length;
    for (let count = replace(match).length; count > 0; count--) write(index, read);
  }
  for (; read < source.length; read++) write(read, read + 1);
  return origins;
}

// src/secrets/recognise/in-value.ts
function visitScalars(value, naming, visit, skipped) {
  if (skipped?.coversHere) return;
  if (Array.isArray(value)) {
    const namings = namingsOfElements(value, naming);
    value.forEach((element, index) => {
      visitScalars(element, namings[index] ?? "other", visit, skipped?.below(index, element));
    });
  } else if (isFields(value)) {
    for (const key in value) {
      const member = value[key];
      if (!holdsNothing(member))
        visitScalars(member, namingOfMember(value, key, naming), visit, skipped?.below(key, member));
    }
  } else {
    visit(value, naming);
  }
}
function holdsNothing(value) {
  return !value || value === true || Array.isArray(value) && value.length === 0;
}
function scalarsIn(value, scalars = []) {
  if (Array.isArray(value)) {
    for (const element of value) scalarsIn(element, scalars);
  } else if (isFields(value)) {
    for (const key in value) {
      scalars.push(key);
      scalarsIn(value[key], scalars);
    }
  } else {
    scalars.push(value);
  }
  return scalars;
}
var stringsIn = (value) => scalarsIn(value).filter((scalar) => typeof scalar === "string");

// src/secrets/copies/credential-like.ts
var WORD = /[^\s"'`,;=&<>(){}[\]\\]{8}[^\s"'`,;=&<>(){}[\]\\]*(?:==?(?![^\s"']))?/g;
var HAS_NO_PARTS = /^[\w.+/-]*$/;
var SHORT_NUMBER = /^-?\d{1,12}$/;
function couldBeCredential(text, naming) {
  const value = text.trim();
  if (value.length < MIN_EMBEDDED_LENGTH) return false;
  if (naming === "password") return !isOrdinary(value) || isLookalike(value);
  if (isOrdinary(value)) return false;
  if (naming === "credential" && readsAsPassphrase(value)) return true;
  if (naming === "harmless" && isUuid(value)) return false;
  if (isOneWord(value) || SHORT_NUMBER.test(value) || readsAsName(value)) return false;
  const document = parseJsonDocument(value);
  if (!document) return true;
  let holdsCredential = false;
  visitScalars(document, "other", (scalar, inner) => {
    holdsCredential ||= couldBeCredential(textOf(scalar) ?? "", inner);
  });
  return holdsCredential;
}
function tokensIn(text) {
  if (HAS_NO_PARTS.test(text)) return [];
  const plainest = readingsOf(text).at(-1)?.text ?? text;
  const words = new Set(plainest.match(WORD));
  words.delete(text);
  const wordsWithParts = [...words, .../^\S*$/.test(text) && /[:@]/.test(text) ? [text] : []];
  return wordsWithParts.filter(looksLikeToken).flatMap((word) => /[:@]/.test(word) ? word.split(/[:@/?#]/).filter(looksLikeToken) : word);
}

// src/secrets/rotation/words.ts
var WORD2 = /[^\s"'\\=:,;&@/?{}[\]()<>]+|["=]/g;
var ARGUMENT = /[^\s"'`=,;&|()<>]+/g;
var NEXT_SETTING = /(?:;[\w .-]{1,40}|[,\s](?:[A-Za-z][a-z][A-Za-z_.-]{0,40}|[A-Z_]{2,40})|&[A-Za-z][a-z]{2}[\w.-]{0,40})=(?![=\s]|$)/;
var SHELL_SIGN = /[;|`]|\\n|(?:&&?|\$\()(?:[a-z./_-]{2,99}(?![^\s=;|)])|(?!\S))|>>?\//;
var END_OF_VALUE = new RegExp(`${NEXT_SETTING.source}|${SHELL_SIGN.source}`);
var VALUE = new RegExp(`(?:(?!${END_OF_VALUE.source})[^\\s"',])+`, "g");
var NAME_OF_VALUE = /^(?:-+\w|[A-Za-z][a-z]{2}|[A-Z_]{3})[\w.-]*=(?!=|$)/;
var BRACKET_IN_WORD = /\w[()[\]{}<>]+\w/;
var ADDRESS = /^\.{0,2}\/[a-z]|:\/\/|^[\w.-]{1,200}\.[a-z]{2,12}(?::\d+)?(?:\/|$)/;
var OPTION = /^--[a-z][a-z-]*$|^-[a-z]$/i;
var PLAIN_WORDS = /^[a-z ,._-]*$/i;
var holdsWord = (text) => /[\p{L}\p{N}]/u.test(text);
var isAddress = (text) => ADDRESS.test(text);
var isOption = (text) => OPTION.test(text);
var optionAtStart = (text) => /^--[a-z][a-z-]*(?==)/i.exec(text)?.[0];
var isCredentialLike = (text) => couldBeCredential(text, "credential");
var looksMadeUp = (text) => !PLAIN_WORDS.test(text) && isCredentialLike(text);
function spansWithin(text, within, unit) {
  return spansOf(unit, partOf(text, within)).map((span) => shifted(span, within.start));
}
function suspectsIn(text, within, unit, isSuspect) {
  return spansWithin(text, within, unit).filter((span) => isSuspect(partOf(text, span)));
}
function randomValuesIn(text, within) {
  return spansWithin(text, within, VALUE).map(({ start, end }) => ({ start: start + (NAME_OF_VALUE.exec(text.slice(start, end))?.[0].length ?? 0), end })).filter((span) => isRandom(partOf(text, span)) && !isAddress(partOf(text, span)));
}
function tokensInValue(text) {
  if (!NAME_OF_VALUE.test(text) && !isAddress(text) && isRandom(text) && !/\s/.test(text)) return [text];
  return randomValuesIn(text, wholeOf(text)).map((span) => partOf(text, span));
}
function isRandom(value) {
  const isChopped = BRACKET_IN_WORD.test(value) && /[a-z]/.test(value) && /[A-Z]/.test(value);
  return looksLikeToken(value) || isChopped && looksLikeToken(value.replace(/[\W_]/g, ""));
}

// src/secrets/facing.ts
function facesByChance(element, previous, secretCounts) {
  const text = textOf(element) ?? "";
  if (isOption(text)) return true;
  const hasSameOption = previous[0] === previous[1] && isOption(textOf(previous[0]) ?? "");
  if (hasSameOption || looksLikeToken(text)) return false;
  return secretCounts.own >= secretCounts.other;
}
function marksCarriedOver(marks, other, value, ownMarks) {
  if (!anyMarked(marks)) return false;
  const below = (inner, step) => marksCarriedOver(inner, child(other, step), child(value, step), childMask(ownMarks, step));
  if (isFields(marks)) return isFields(value) && mapFields(marks, below);
  if (!Array.isArray(marks)) return marks;
  if (!Array.isArray(value) || value.length !== marks.length) return false;
  const countIn = (list) => asList(list).filter((mark) => mark === true).length;
  const secretCounts = { own: countIn(ownMarks), other: countIn(marks) };
  return marks.map(
    (mark, index) => mark === true ? !facesByChance(value[index], [value[index - 1], child(other, index - 1)], secretCounts) : below(mark, index)
  );
}
function maskedApart(element, { exposureOf }) {
  const { parent, position } = element;
  const areScalars = textOf(element.before) !== void 0 && textOf(element.after) !== void 0;
  if (!parent || !position || !areScalars || exposureOf(parent).isHidden) return void 0;
  const alone = {
    before: exposureOf({ ...element, after: void 0, afterMarks: void 0 }),
    after: exposureOf({ ...element, before: void 0, beforeMarks: void 0 })
  };
  const [plain, secret] = alone.before.isHidden ? ["after", "before"] : ["before", "after"];
  if (alone[plain].isHidden) return void 0;
  const counts = secretCountsIn(exposureOf(parent));
  const previous = [plain, secret].map((side) => elementBefore(element, side));
  if (!facesByChance(element[plain], previous, { own: counts[plain], other: counts[secret] })) return void 0;
  const { redactor, naming } = alone[plain];
  const shown = redactor.value(element[plain], false, naming);
  return plain === "before" ? { before: shown, after: HIDDEN } : { before: HIDDEN, after: shown };
}
var secretCountsIn = memoizeWeakly((list) => {
  const { places, redactor, naming, beforeMarks, afterMarks } = list;
  const countIn = (elements, marks) => {
    const masked = asList(redactor.value(elements, marks, naming));
    return asList(elements).filter((element, index) => keyOf(element) !== keyOf(masked[index])).length;
  };
  const { before, after } = places.at(-1) ?? {};
  return { before: countIn(before, beforeMarks), after: countIn(after, afterMarks) };
});

// src/secrets/base64.ts
var DIGIT = "[A-Za-z\\d+/]";
var WRAPPED = `(?:${DIGIT}{60}${DIGIT}*\\r?\\n[ \\t]*)+${DIGIT}*`;
var RUN = new RegExp(`(?<!${DIGIT})(?=${DIGIT}{12})(?:${WRAPPED}|${DIGIT}+)={0,2}`, "g");
var WHOLE = /^[A-Za-z\d+/][A-Za-z\d+/\r\n]*={0,2}\s?$/;
var GZIP_HEADER = "H4sI";
var base64RunsIn = (text) => spansOf(RUN, text).map((run) => withoutNextWord(text, run));
function withoutNextWord(text, run) {
  const base64 = partOf(text, run);
  const lastBreak = base64.lastIndexOf("\n");
  if (lastBreak < 0 || isReadable(decodeBase64(base64))) return run;
  const shorter = base64.slice(0, lastBreak).trimEnd();
  return isReadable(decodeBase64(shorter)) ? { start: run.start, end: run.start + shorter.length } : run;
}
function encodedTextsIn(text) {
  const runs = mayBeBase64(text) ? [{ start: 0, end: text.trimEnd().length }] : base64RunsIn(text);
  return runs.map((run) => ({ ...run, decoded: decodeBase64(partOf(text, run)) })).filter(({ decoded }) => isReadable(decoded));
}
var mayBeBase64 = (text) => text.length >= 8 && WHOLE.test(text);
var isGzipped = (base64) => base64.startsWith(GZIP_HEADER);
function decodeBase64(base64) {
  return Buffer.from(base64, "base64").toString().replaceAll("\0", "");
}
var isReadable = (decoded) => !/[^\P{Cc}\t\r\n]|\uFFFD/u.test(decoded);
function decodedText(value) {
  if (typeof value !== "string" || !mayBeBase64(value)) return void 0;
  const decoded = decodeBase64(value);
  return isReadable(decoded) ? decoded : void 0;
}

// src/report/encoded.ts
var DECODED = "decoded from base64";
var SHORTEST_ENCODED = 24;
function decodedPlace(place, redactor) {
  const sides = [place.before, place.after];
  const [oldText, newText] = sides.map((side) => textIn(side, redactor));
  const textCount = [oldText, newText].filter((text) => text !== void 0).length;
  if (textCount === 0 || textCount < sides.filter((side) => !isEmpty(side)).length) return void 0;
  return { ...place, before: oldText ?? place.before, after: newText ?? place.after };
}
function textIn(value, redactor) {
  if (typeof value !== "string" || value.length < SHORTEST_ENCODED) return void 0;
  const text = decodedText(value);
  if (text === void 0 || !/\s/.test(text)) return void 0;
  const isOnlySpelling = Buffer.from(text).toString("base64") === value;
  return isOnlySpelling && redactor.secretsIn(value).length === 0 ? text : void 0;
}

// src/report/text-diff.ts
var CONTEXT_LINES = 2;
var CONTEXT_TOKENS = 10;
var LONG_LINE = 150;
var MAX_EDITS2 = 300;
var SECRET_TAG = /\uE000\d+\uE001/g;
var TOKEN = /\uE000\d+\uE001|[\p{L}\p{N}_]+|./gsu;
function diffText(before, after, redactor) {
  let secretCount = 0;
  const tag = memoize((_secret) => `\uE000${secretCount++}\uE001`);
  const [oldLines = [], newLines = []] = [before, after].map((text) => redactor.replaceSecrets(text, tag).split("\n"));
  const stretches = stretchesOf(oldLines, newLines);
  return stretches.flatMap(
    (stretch, index) => stretch.kind === "same" ? contextLines(stretch.items, index > 0, index < stretches.length - 1) : editLines(stretch.removed, stretch.added)
  ).map((line) => line.replace(SECRET_TAG, PLACEHOLDER));
}
function stretchesOf(before, after) {
  const shortest = Math.min(before.length, after.length);
  let head = 0;
  while (head < shortest && before[head] === after[head]) head++;
  let tail = 0;
  while (tail < shortest - head && before.at(-1 - tail) === after.at(-1 - tail)) tail++;
  const stretches = [
    { kind: "same", items: before.slice(0, head) },
    ...align(before.slice(head, before.length - tail), after.slice(head, after.length - tail)),
    { kind: "same", items: before.slice(before.length - tail) }
  ];
  return stretches.filter((stretch) => stretch.kind === "edit" || stretch.items.length > 0);
}
function align(before, after) {
  const hunks = diffArrays(before, after, { maxEditLength: MAX_EDITS2 });
  if (!hunks) return [{ kind: "edit", removed: before, added: after }];
  const stretches = [];
  for (const { added, removed, value } of hunks) {
    const last = stretches.at(-1);
    if (removed) stretches.push({ kind: "edit", removed: value, added: [] });
    else if (!added) stretches.push({ kind: "same", items: value });
    else if (last?.kind === "edit") last.added = value;
    else stretches.push({ kind: "edit", removed: [], added: value });
  }
  return stretches;
}
function contextLines(lines, followsEdit, precedesEdit) {
  const show2 = (line) => {
    const plain = line.replace(SECRET_TAG, PLACEHOLDER);
    return ` \u2502 ${plain.length > LONG_LINE ? `${plain.slice(0, LONG_LINE)}\u2026` : plain}`;
  };
  const [first, last] = [followsEdit ? CONTEXT_LINES : 0, precedesEdit ? CONTEXT_LINES : 0];
  if (lines.length > first + last + 1)
    return [...lines.slice(0, first).map(show2), "#\u22EE", ...lines.slice(lines.length - last).map(show2)];
  const endsText = !precedesEdit && lines.at(-1) === "";
  return (endsText ? lines.slice(0, -1) : lines).map(show2);
}
function editLines(removed, added) {
  const arePairs = removed.length === added.length;
  if (arePairs && removed.some((line) => line.length > LONG_LINE))
    return removed.flatMap((line, index) => longLineEdits(line, added[index] ?? ""));
  return [
    ...removed.map((line, index) => `-\u2502 ${withVisibleEnd(line, added[index])}`),
    ...added.map((line, index) => `+\u2502 ${withVisibleEnd(line, removed[index])}`)
  ];
}
function withVisibleEnd(line, counterpart) {
  const differsOnlyInSpace = counterpart !== line && counterpart?.trimEnd() === line.trimEnd();
  return differsOnlyInSpace ? `${line}\u21B5` : line;
}
function longLineEdits(before, after) {
  const stretches = stretchesOf(before.match(TOKEN) ?? [], after.match(TOKEN) ?? []);
  const pairs = [];
  let current = { old: "", fresh: "" };
  const append = (old, fresh = old) => {
    current.old += old;
    current.fresh += fresh;
  };
  for (const [index, stretch] of stretches.entries()) {
    if (stretch.kind === "edit") append(stretch.removed.join(""), stretch.added.join(""));
    else if (stretch.items.length <= CONTEXT_TOKENS * 2) append(stretch.items.join(""));
    else {
      if (index > 0) {
        append(`${stretch.items.slice(0, CONTEXT_TOKENS).join("")}\u2026`);
        pairs.push(current);
      }
      const lead = index < stretches.length - 1 ? `\u2026${stretch.items.slice(-CONTEXT_TOKENS).join("")}` : "";
      current = { old: lead, fresh: lead };
    }
  }
  return [...pairs, current].filter(({ old, fresh }) => old !== fresh).flatMap(({ old, fresh }) => [`-\u2502 ${withVisibleEnd(old, fresh)}`, `+\u2502 ${withVisibleEnd(fresh, old)}`]);
}

// src/report/show.ts
var PLACEHOLDER_START = PLACEHOLDER.slice(0, -1);
var SHORTEST_DOCUMENT = 40;
function show(place, around) {
  const { change, exposureOf } = around.masking;
  const exposure = exposureOf(place);
  if (exposure.isHidden) {
    const apart = maskedApart(place, around.masking);
    const shown2 = apart ? showSides(apart.before, apart.after, false) : showHidden(exposure.places.at(-1) ?? place, around);
    return [labelled(shown2, place, around)];
  }
  const reordered = place.parent && place.position?.isOrdered && showReordered(place.parent, around);
  if (reordered) return [reordered];
  if (place.isMove) return [labelled({ note: describeMove(place, around) }, place, around)];
  const inside = differencesInside(place, change, isShortReorder);
  if (inside.length > 0) return showInDocument(inside, around);
  const decoded = decodedPlace(place, exposure.redactor);
  const shown = showValues(decoded ?? place, exposure, around);
  if (decoded) shown.note = shown.note ? `${DECODED}; ${shown.note}` : DECODED;
  const landing = around.landings?.get(place);
  if (landing) shown.position = describeLanding(landing, maskedMember(landing.neighbour.place, around));
  return [labelled(shown, place, around)];
}
function showInDocument(places, outside) {
  const around = { ...outside, landings: landingsOf(places) };
  return places.flatMap((place) => {
    if (!isShortReorder(place)) return show(place, around);
    return showReordered(place, around) ?? showInDocument(differingPlaces(place, around.masking.change), around);
  });
}
function labelled(shown, place, { masking, isWorkedOut }) {
  const { position, before, after, lines, oldLines, note } = shown;
  const exposure = masking.exposureOf(place);
  const label = labelOf(exposure);
  const texts = [label, before, after].concat(lines, oldLines);
  const holds2 = (start) => texts.some((text) => text?.includes(start));
  const partial = exposure.isHidden || holds2(PLACEHOLDER_START);
  const isEdit3 = !isUnset(place.before) && !isUnset(place.after);
  return {
    label,
    position,
    before,
    after,
    lines,
    oldLines,
    note,
    partial: partial || void 0,
    unknown: holdsUnknown(place.after) || isWorkedOut && holds2(UNKNOWN_START) || void 0,
    guessed: partial && isEdit3 && hidesChangeOnGuess(place, exposure) || void 0,
    exposure
  };
}
function showHidden({ before, after }, { masking }) {
  const side = (value) => isAbsent(value, masking.change) ? void 0 : inline(isUnset(value) || value === UNKNOWN ? value : HIDDEN);
  if (side(before) !== side(after)) return { before: side(before), after: side(after) };
  return { note: masking.printsValues ? "a sensitive value changes" : "the value changes" };
}
function isAbsent(value, { mode, action }) {
  return value === void 0 || value === null && mode === "output" && action !== "update";
}
function showReordered(list, around) {
  if (!list.parent || !isShortReorder(list) || holdsUnknown(list.after)) return void 0;
  const [before, after] = [inline(list.before), inline(list.after)];
  if (before.length + after.length > LINE_WIDTH) return void 0;
  const exposure = around.masking.exposureOf(list);
  const isPlain = (side) => equal(maskedSide(side, list, exposure), list[side]);
  if (exposure.isHidden || !isPlain("before") || !isPlain("after")) return void 0;
  return labelled({ before, after, note: REORDERED }, list, around);
}
function describeMove(place, around) {
  const { before = 0, after = 0 } = place.position ?? {};
  const [side, index] = after === 0 ? ["before", 1] : ["after", after - 1];
  const neighbour = briefly(maskedMember(memberAt(index, place), around));
  return `moves from position ${before + 1} to ${after + 1}, ${side} ${neighbour}`;
}
function maskedMember(place, { masking }) {
  const exposure = masking.exposureOf(place);
  return exposure.isHidden ? HIDDEN : maskedSide("after", place, exposure);
}
function showValues(place, exposure, { masking, isWorkedOut }) {
  const areTexts = typeof place.before === "string" && typeof place.after === "string" && place.before !== place.after;
  const asText = () => ({ lines: diffText(String(place.before), String(place.after), exposure.redactor) });
  const isWhollyUnknown = place.after === UNKNOWN || isWorkedOut === true && isLoneHole(place.after);
  if (areTexts && !isWhollyUnknown && needsTextDiff(String(place.before), String(place.after))) return asText();
  const old = isAbsent(place.before, masking.change) ? void 0 : maskedSide("before", place, exposure);
  const planned = isAbsent(place.after, masking.change) ? void 0 : maskedSide("after", place, exposure);
  const fresh = isWorkedOut ? withBareHoles(planned) : planned;
  if (isMemberChange(place)) return { lines: [...memberLines("-", old), ...memberLines("+", fresh)] };
  if (!equal(old, fresh)) return showSides(old, fresh, isWhollyUnknown);
  const text = inline(fresh);
  if (equal(place.before, place.after)) return { note: text.length <= LINE_WIDTH ? `stays ${text}` : "stays the same" };
  if (text.includes(PLACEHOLDER_START)) return { before: text, after: text, note: "a hidden part changes" };
  return areTexts ? asText() : { before: text, after: text, note: "only empty values or the spelling differ" };
}
function showSides(old, fresh, isWhollyUnknown) {
  const before = old === void 0 ? void 0 : inline(old);
  const after = fresh === void 0 ? void 0 : inline(fresh);
  const fitsOneLine = (before?.length ?? 0) + (after?.length ?? 0) <= LINE_WIDTH;
  if (fitsOneLine && !isMultiline(old) && !isMultiline(fresh)) return { before, after };
  const [removed, added] = [markedLines("-", old), markedLines("+", fresh)];
  if (!isWhollyUnknown) return { lines: [...removed, ...added] };
  return { after, oldLines: removed };
}
function needsTextDiff(before, after) {
  if (before === "" || after === "") return false;
  return [before, after].some((text) => isMultiline(text) || text.length > LINE_WIDTH * 1.5);
}
function markedLines(mark, value) {
  return isEmpty(value) ? [] : block(value).map((line) => mark + line);
}
function memberLines(mark, member) {
  if (member === void 0) return [];
  const lines = block(member);
  if (lines.length === 1) return [mark + lines[0]];
  return lines.map((line, index) => `${mark}${index === 0 ? "\u2022" : " "} ${line}`);
}
function maskedSide(side, place, exposure) {
  const { redactor, naming } = exposure;
  const value = place[side];
  const marks = side === "before" ? exposure.beforeMarks : exposure.afterMarks;
  if (isUnset(value)) return value;
  const shown = redactor.value(anyMarked(marks) ? value : unfoldDocuments(value, redactor), marks, naming);
  return place.inDocument ? shown : withoutUnsetFields(shown, typeof place.step === "number");
}
function unfoldDocuments(value, redactor) {
  if (Array.isArray(value)) return value.map((item) => unfoldDocuments(item, redactor));
  if (isFields(value)) return mapFields(value, (member) => unfoldDocuments(member, redactor));
  if (typeof value !== "string" || value.length <= SHORTEST_DOCUMENT) return value;
  const document = parseJsonDocument(value);
  return document && !redactor.mustStayWhole(value) ? document : value;
}

// src/report/differences.ts
var MARK_NOTES = { lost: "no longer marked as sensitive", gained: "now marked as sensitive" };
function differencesOf(judgement, masking, presentation) {
  const { change } = judgement;
  const isCreate = change.before === null && change.mode !== "output";
  const findings = isCreate ? judgement.findings.filter(({ place }) => !isEmpty(place.after)) : judgement.findings;
  const setting = {
    masking,
    presentation,
    landings: landingsOf(findings.map(({ place }) => place)),
    isEcho: echoFinder(findings, change),
    showsValues: valueChooser(judgement, presentation)
  };
  return withoutRepeats2(findings.flatMap((finding) => describe(finding, setting)));
}
function withoutRepeats2(differences) {
  const seenAt = memoize((_) => /* @__PURE__ */ new Set());
  return differences.flatMap(({ exposure, ...difference }) => {
    const isNoise = difference.verdict === "noise";
    if (differences.length < 2 || !(isNoise || difference.partial)) return [difference];
    const [seen, key] = [seenAt(isNoise ? void 0 : exposure), JSON.stringify(difference)];
    return !seen.has(key) && seen.add(key) ? [difference] : [];
  });
}
function echoFinder(findings, { type }) {
  const signature = ({ path, place }) => keyOf([path.slice(1), place.before ?? null, place.after]);
  const shownAt = memoize(
    (attribute) => new Set(findings.filter(({ verdict, path }) => verdict !== "noise" && path[0] === attribute).map(signature))
  );
  return (finding) => {
    const original = originalOf(type, finding.path[0]);
    return original !== void 0 && shownAt(original).has(signature(finding));
  };
}
function valueChooser({ findings, verdict }, { showsNoise }) {
  const edited = new Set(findings.filter((finding) => finding.verdict !== "noise").map(({ path }) => path[0]));
  return (finding) => {
    if (finding.verdict !== "noise") return true;
    const isDocument = typeof finding.place.before === "string" && typeof finding.place.after === "string";
    if (isDocument && finding.path.length === 1 && edited.has(finding.path[0])) return false;
    if (showsNoise || verdict === "noise") return true;
    return finding.forcesReplacement && !edited.has(finding.path[0]);
  };
}
function describe(finding, setting) {
  const { masking, presentation } = setting;
  const { change } = masking;
  const exposure = masking.exposureOf(finding.place);
  const echo = setting.isEcho(finding);
  const dropped = echo ? void 0 : droppedBy(finding, change, presentation.accessOf);
  const parts = echo ? [{}] : partsOf(finding, exposure, dropped !== void 0, setting);
  const isForcing = finding.forcesReplacement && change.replacePaths.length > 0;
  return parts.map((shown) => ({
    path: exposure.path,
    verdict: finding.verdict,
    rule: finding.explanation?.id,
    computed: finding.isComputed || void 0,
    echo: echo || void 0,
    forcesReplacement: isForcing || void 0,
    dropped,
    risks: finding.risks,
    recurring: finding.isRecurring || void 0,
    ...shown
  }));
}
function partsOf(finding, exposure, isDropped, setting) {
  const { masking, landings } = setting;
  const needsValues = isDropped || Boolean(finding.risks?.length);
  if (!needsValues && !setting.showsValues(finding)) return [{}];
  if (finding.mark) return [{ label: labelOf(exposure), note: MARK_NOTES[finding.mark] }];
  if (finding.nature.kind === "same" && finding.verdict === "noise")
    return [{ label: labelOf(exposure), note: "it is unknown in the plan, but stays the same" }];
  if (finding.isComputed && !needsValues) return [{ label: labelOf(exposure) }];
  const around = { masking, landings, isWorkedOut: isUnknownArgument(finding) };
  const parts = show(finding.place, around);
  const note = noteOn2(finding);
  return note ? parts.map((part) => ({ ...part, note: part.note ? `${part.note}; ${note}` : note })) : parts;
}

// src/report/object.ts
var LONGEST_NAME = 300;
var namePaths = memoize((type) => {
  const noun = type.slice(type.lastIndexOf("_") + 1);
  return [
    ["name"],
    ["identifier"],
    [`${noun}_name`],
    [`${noun}_identifier`],
    ["metadata", 0, "name"],
    ["manifest", "metadata", "name"],
    ["display_name"],
    ["key"],
    ["filename"],
    ["bucket"],
    ["family"],
    ["tags", "Name"],
    ["id"],
    ["arn"]
  ];
});
function rootOfObject({ before, after, beforeMarks, afterMarks }) {
  const sides = before === null ? { before: {}, after } : { before, after: {} };
  return { ...sides, beforeMarks, afterMarks, scope: NO_RULES, inDocument: false };
}
function objectNameOf({ findings }, { change, exposureOf }) {
  const side = change.before === null ? "after" : "before";
  const names = namePaths(change.type).flatMap((path) => {
    const name = at(change[side], path);
    return typeof name === "string" && name !== "" ? { path, name } : [];
  });
  const expectations = findings.flatMap((finding) => expectationOf(finding) ?? []);
  const secretNames = names.filter(({ path }) => isWorkedOutFromSecret(path, expectations));
  const root = rootOfObject(change);
  for (const { path, name } of names) {
    if (name.length > LONGEST_NAME || secretNames.some((secret) => name.includes(secret.name))) continue;
    const place = placeAt(root, path);
    const exposure = exposureOf(place);
    if (!exposure.isHidden && maskedSide(side, place, exposure) === name) return name;
  }
  return void 0;
}
function isWorkedOutFromSecret([attribute, ...inside], expectations) {
  const expectation = expectations.find((candidate) => candidate.attribute === attribute);
  return anyMarked(inside.reduce(childMask, expectation?.marks));
}
function oldValuesOf(masking) {
  const { change, printsValues } = masking;
  if (!isFields(change.before) || !printsValues) return void 0;
  const root = rootOfObject(change);
  return Object.keys(change.before).filter((attribute) => !isEmpty(child(change.before, attribute))).sort().flatMap((attribute) => show(placeBelow(root, attribute), { masking })).map(({ label, before, lines, partial }) => ({ label, before, lines, partial }));
}

// src/report/reasons.ts
var REASONS = /* @__PURE__ */ new Map([
  ["replace_because_tainted", "it is tainted: an earlier apply failed part-way, or someone marked it"],
  ["replace_by_request", "`-replace` asked for it"],
  ["replace_by_triggers", "something in its `replace_triggered_by` changes"],
  ["delete_because_no_resource_config", "it is no longer in the configuration"],
  ["delete_because_no_module", "its module is no longer in the configuration"],
  ["delete_because_wrong_repetition", "its use of `count` or `for_each` changed"],
  ["delete_because_count_index", "`count` no longer reaches its index"],
  ["delete_because_each_key", "its key is no longer in `for_each`"],
  ["delete_because_no_move_target", "it moved to an address that is not in the configuration"],
  ["delete_because_enabled_false", "`enabled` is false"]
]);
var asCode = (text) => `\`${text.replaceAll("`", "\\u0060")}\``;
function reasonFor(change, differences) {
  if (change.action !== "delete" && change.action !== "replace") return void 0;
  if (change.deposed) return "it is left over from a replacement that failed part-way";
  const known = REASONS.get(change.reason ?? "");
  if (known) return known;
  const forcing = differences.filter(({ forcesReplacement: forcesReplacement2 }) => forcesReplacement2);
  if (change.replacePaths.length > 0) {
    const paths = forcing.length > 0 ? forcing.map(({ path }) => path) : change.replacePaths;
    const names = unique(paths.map(([attribute = ""]) => asCode(formatPath([attribute]))));
    const listed2 = names.length > 3 ? `${names.slice(0, 3).join(", ")} and others` : names.join(", ");
    return `${listed2} ${names.length === 1 ? "changes" : "change"}`;
  }
  if (change.reason && change.reason !== "replace_because_cannot_update")
    return `the plan gives the reason ${asCode(change.reason)}`;
  return change.action === "replace" ? "an argument cannot be changed in place" : void 0;
}

// src/report/display.ts
function displayFor(plan, presentation, planned = []) {
  const renames = renamesIn(plan.changes);
  const awaited = new Set(planned.flatMap(readsAwaitedBy));
  return (judgement, section, masking) => {
    const { change } = judgement;
    const isQuietRead = judgement.explanation !== void 0 && change.mode !== "managed" && change.before === null;
    const differences = isQuietRead && !awaited.has(change) ? [] : differencesOf(judgement, masking, presentation);
    const isResource = change.mode === "managed";
    const twin = renames.get(change);
    return {
      reason: section === "changes" ? reasonFor(change, differences) : void 0,
      importedAs: change.importing === void 0 ? void 0 : importId(change, presentation),
      createsFirst: change.action === "replace" && change.createsFirst || void 0,
      objectName: isResource && needsName(judgement) ? objectNameOf(judgement, masking) : void 0,
      oldValues: isResource && change.action === "delete" ? oldValuesOf(masking) : void 0,
      recreatedAs: twin && presentation.redactor.address(twin.address),
      differences
    };
  };
}
function readsAwaitedBy({ findings }) {
  return findings.flatMap(({ verdict, origin }) => verdict === "unverified" && origin?.reads || []);
}
function needsName({ change, verdict, risks: risks2 }) {
  if (verdict === "noise") return false;
  return change.before !== null || risks2.length > 0;
}
function importId(change, { redactor, printsValues }) {
  const id = child(change.importing, "id");
  const isRepeated = ["id", "arn", "name"].some((attribute) => child(change.before, attribute) === id);
  const isPlain = isRepeated && !repeatsMarkedValue(id, change);
  return printsValues && typeof id === "string" && isPlain ? redactor.text(id) : "";
}

// src/report/entry.ts
var orAbsent = (items) => items.length > 0 ? items : void 0;
function toEntry(judgement, redactor) {
  const { change, verdict, basis, origin, findings, remark: remark2, allowance } = judgement;
  const address = (text) => redactor.address(text);
  const isNoise = verdict === "noise";
  const causes = unique([...origin.causes, ...findings.flatMap(({ echoOf }) => echoOf ?? [])]);
  const reads = unique(
    findings.flatMap((finding) => finding.verdict === "unverified" && finding.origin?.reads || [])
  );
  return {
    address: address(change.address),
    deposed: change.deposed,
    module: address(change.module) || void 0,
    type: redactor.name(change.type),
    action: change.action,
    verdict,
    basis: isNoise ? basis : void 0,
    rule: judgement.explanation?.id,
    note: remark2 && ENTRY_REMARKS[remark2],
    movedFrom: change.previousAddress && address(change.previousAddress),
    causedBy: isNoise ? void 0 : orAbsent(causes.map(address)),
    followOn: judgement.isFollowOn || void 0,
    lateReads: orAbsent(reads.map((read) => address(read.address))),
    notices: orAbsent(judgement.notices.map(({ id }) => id)),
    risks: orAbsent(judgement.risks.map(({ id }) => id)),
    allowed: allowance && redactor.name(allowance.why),
    recurring: judgement.isRecurring || void 0,
    adopted: judgement.isAdopted || void 0,
    ignored: judgement.isIgnored || void 0
  };
}

// src/recurring/transfer.ts
function transfersIn(atoms) {
  const attributes = atoms.some(goes) ? byAttribute(atoms) : [];
  const arrived = new Set(attributes.flatMap((group) => without(leavesOf(group, "after"), leavesOf(group, "before"))));
  const left = attributes.flatMap((group) => without(leavesOf(group.filter(goes), "before"), leavesOf(group, "after")));
  const moved = new Set(left.filter((leaf) => arrived.has(leaf)));
  if (moved.size === 0) return () => void 0;
  const carries = ({ kind, before, after }) => kind !== "order" && leavesIn([before, after]).some((leaf) => moved.has(leaf));
  const count = atoms.filter(carries).length;
  return (atom) => carries(atom) ? count : void 0;
}
function leavesOf(atoms, side) {
  return atoms.flatMap((atom) => leavesIn(atom[side]));
}
function leavesIn(value) {
  if (isContainer(value)) return Object.values(value).flatMap(leavesIn);
  return isZero(value) || value === true || typeof value === "symbol" ? [] : [looseText(value)];
}
function without(leaves, others) {
  const excluded = new Set(others);
  return leaves.filter((leaf) => !excluded.has(leaf));
}

// src/report/plain-sight.ts
function sightOf(place, masking) {
  const exposure = masking.exposureOf(place);
  const isAltered = (value) => keyOf(exposure.redactor.value(value, false, exposure.naming)) !== keyOf(value);
  const isMarked = exposure.isHidden || anyMarked(exposure.beforeMarks) || anyMarked(exposure.afterMarks);
  const hidesKey = keyOf(exposure.path) !== keyOf(placesAlong(place).map(({ step }) => step));
  return {
    path: exposure.path,
    holdsHidden: isMarked || hidesKey || isAltered(place.before) || isAltered(place.after)
  };
}

// src/report/learned.ts
function learnFrom(judged, masking, occasion) {
  const { now, commit, fingerprintKey } = occasion;
  const { plan, changes, outputs, drift } = judged;
  const planned = [...changes.filter(({ change }) => change.mode === "managed"), ...outputs];
  const differences = [
    ...planned.flatMap((entry) => recurrencesIn(entry, "changes", masking, fingerprintKey)),
    ...drift.flatMap((entry) => recurrencesIn(entry, "drift", masking, fingerprintKey))
  ];
  return { date: now.toISOString(), commit, differences: plan.status === "complete" ? differences : [] };
}
function recurrencesIn({ change, findings }, section, ofPlan, key) {
  const masking = entryMasking(change, ofPlan);
  const address = masking.redactor.address(change.address);
  const subject = subjectOf(change, section);
  const plainAtoms = atomsOf(change);
  const transferSizeOf = transfersIn(plainAtoms);
  function recorded(atoms, sightOfAtom) {
    const exchanges = exchangesIn(atoms);
    return atoms.flatMap((atom) => {
      const { path, holdsHidden } = sightOfAtom(atom);
      const isHidden = holdsHidden || address !== change.address;
      if (isHidden && !key) return [];
      const digest = digestOf(atom, subject, isHidden ? key : void 0);
      return [{ in: section, address, path, digest, together: exchanges.get(atom), across: transferSizeOf(atom) }];
    });
  }
  const sightAt = memoize((path) => sightOfPath(JSON.parse(path), masking));
  const innerAtoms = change.action === "update" ? innerAtomsOf(findings) : [];
  return [
    ...recorded(plainAtoms, ({ path }) => sightAt(JSON.stringify(path))),
    ...recorded(innerAtoms, innerSightIn(masking))
  ];
}
function sightOfPath(path, masking) {
  const root = rootOf(masking.change, NO_RULES);
  if (path.length > 0) return sightOf(placeAt(root, path), masking);
  const attributes = Object.keys({ ...root.before, ...root.after });
  return { path, holdsHidden: attributes.some((name) => sightOf(placeAt(root, [name]), masking).holdsHidden) };
}
function innerSightIn(masking) {
  const sightAt = memoize((place) => sightOf(place, masking));
  return ({ difference: { place } }) => ({
    path: sightAt(place).path,
    holdsHidden: [place, ...membersAround(place)].some((part) => sightAt(part).holdsHidden)
  });
}

// src/report/plan-report.ts
var MAX_SUMMARY_LENGTH = 300;
function toPlanReport(judged, settings) {
  const { plan, evidence } = judged;
  const { redactor, showsNoise, schemas } = settings;
  const presentation = { redactor, printsValues: plan.marksSecrets, showsNoise, accessOf: schemas.accessOf };
  const fingerprinter = new Fingerprinter(presentation, settings.fingerprintKey);
  const display = displayFor(plan, presentation, [...judged.changes, ...judged.outputs]);
  const fateOf2 = fateFinder(judged);
  function entryIn(section, judgement) {
    const masking = entryMasking(judgement.change, presentation);
    return Object.assign(toEntry(judgement, redactor), display(judgement, section, masking), {
      pendingOnBase: settings.pending.has(judgement) || void 0,
      fate: section === "drift" && judgement.verdict !== "noise" ? fateOf2(judgement) : void 0,
      endsRisk: section === "drift" && endsOnlyRisk(judgement, fateOf2) || void 0,
      ...fingerprinter.ofEntry(judgement, masking)
    });
  }
  const changes = judged.changes.map((judgement) => entryIn("changes", judgement));
  const outputs = judged.outputs.map((judgement) => ({
    name: redactor.name(judgement.change.name),
    ...entryIn("changes", judgement)
  }));
  const actions = plan.actions.map((action) => ({
    address: redactor.address(action.address),
    trigger: action.triggeredBy && `${action.event ?? "a change"} of ${redactor.address(action.triggeredBy)}`,
    ...fingerprinter.ofAction(action)
  }));
  const fingerprints = [...changes, ...outputs, ...actions].flatMap(({ fingerprint }) => fingerprint ?? []);
  const all = [...judged.changes, ...judged.outputs, ...judged.drift];
  return {
    ...maskedLabel(plan, redactor),
    status: plan.status,
    statusReason: plan.statusReason,
    fingerprint: combineFingerprints([plan.status, ...fingerprints]),
    analysis: settings.analysis,
    valuesWithheld: !plan.marksSecrets || void 0,
    changes,
    drift: judged.drift.map((judgement) => entryIn("drift", judgement)),
    outputs,
    actions,
    checks: plan.checks.map(({ address, messages }) => ({
      address: redactor.address(address),
      messages: messages.map((message) => redactor.text(message))
    })),
    deferred: plan.deferred.map(({ address, action }) => ({ address: redactor.address(address), action })),
    lateReads: plan.changes.filter(({ action }) => action === "read").map((read) => ({
      address: redactor.address(read.address),
      why: redactor.name(whyReadLate(read, plan.configuration))
    })),
    rules: rulesNamedBy(all, redactor),
    risks: orAbsent(risksNamedBy(all, redactor)),
    learned: settings.afterApply ? learnFrom(judged, presentation, settings) : void 0,
    evidence: evidence && { date: evidence.date, commit: evidence.commit }
  };
}
function toFailedReport(failed, { redactor, analysis, afterApply, now, commit }) {
  return {
    ...maskedLabel(failed, redactor),
    status: "errored",
    statusReason: redactor.name(failed.reason),
    fingerprint: combineFingerprints(["errored"]),
    analysis,
    changes: [],
    drift: [],
    outputs: [],
    actions: [],
    checks: [],
    learned: afterApply ? { date: now.toISOString(), commit, differences: [] } : void 0
  };
}
function maskedLabel(label, redactor) {
  const { name, aliases = [], named: named2, diagnostics = [] } = label;
  return {
    name: redactor.name(name),
    aliases: orAbsent(aliases.map((alias) => redactor.name(alias))),
    named: named2 || void 0,
    diagnostics: orAbsent(diagnostics.map((diagnostic) => maskedDiagnostic(diagnostic, redactor)))
  };
}
function maskedDiagnostic({ severity, summary, address, file, line }, redactor) {
  const masked = redactor.logLine(summary);
  return {
    severity,
    summary: masked.length > MAX_SUMMARY_LENGTH ? `${masked.slice(0, MAX_SUMMARY_LENGTH)}\u2026` : masked,
    address: address && redactor.logLine(redactor.address(address)),
    file: file && redactor.logLine(file),
    line
  };
}
function rulesNamedBy(judgements, redactor) {
  const named2 = /* @__PURE__ */ new Map();
  for (const { explanation, findings, notices } of judgements) {
    for (const rule of [explanation, ...notices, ...findings.map((finding) => finding.explanation)]) {
      if (rule) named2.set(rule.id, rule);
    }
  }
  return sortedById([...named2.values()]).map(({ id, basis, why, assumes, fix, link, notice }) => {
    return { id, basis, why: redactor.name(why), assumes, fix, link, notice: notice?.text };
  });
}
function risksNamedBy(judgements, redactor) {
  const named2 = new Map(judgements.flatMap(({ risks: risks2 }) => risks2).map((risk) => [risk.id, risk]));
  return sortedById([...named2.values()]).map(({ id, kind, why }) => ({ id, kind, why: redactor.name(why) }));
}

// src/report/remaining.ts
function remainingIn({ plan, changes, outputs, drift }, redactor) {
  const masking = { redactor, printsValues: plan.marksSecrets };
  const entriesOf2 = (judgements, section) => judgements.filter(canBeAccepted).map((judgement) => remainingEntry(judgement, section, entryMasking(judgement.change, masking)));
  return [...entriesOf2([...changes, ...outputs], "changes"), ...entriesOf2(drift, "drift")];
}
function canBeAccepted({ verdict, change }) {
  const isRoutineReplacement = isForcedByArguments(change) || change.reason === "replace_by_triggers";
  return verdict !== "noise" && (["update", "create"].includes(change.action) || isRoutineReplacement);
}
function remainingEntry({ change, findings, risks: risks2 }, section, masking) {
  const isWhole = change.action === "create" || change.reason === "replace_by_triggers";
  const isLeft = (finding) => finding.nature.kind !== "hint" && (finding.verdict !== "noise" || finding.forcesReplacement);
  const left = isWhole ? [] : withExchangesWhole(findings.filter(isLeft), (place) => sightOf(place, masking).holdsHidden);
  const differences = left.map((difference) => remainingDifference(difference, masking));
  return {
    address: masking.redactor.address(change.address),
    section,
    action: change.action,
    isWhole,
    hasRisk: risks2.length > 0,
    differences
  };
}
function withExchangesWhole(left, holdsHidden) {
  const byParent = groupBy(left, ({ place }) => place.parent);
  return [...byParent].flatMap(([parent, members]) => {
    const oneGoes = members.some(({ place }) => place.after === void 0);
    const oneComes = members.some(({ place }) => place.before === void 0);
    const isBelowTheTop = parent?.parent !== void 0;
    return isBelowTheTop && oneGoes && oneComes && !holdsHidden(parent) ? [{ place: parent, isComputed: false }] : members;
  });
}
function remainingDifference({ place, isComputed: isComputed2 }, masking) {
  const { path, holdsHidden } = sightOf(place, masking);
  const isShownWhole = path.length === placesAlong(place).length;
  const comesOrGoes = typeof place.step === "number" && (place.before === void 0 || place.after === void 0);
  return {
    path,
    isMember: isShownWhole && comesOrGoes,
    isComputed: isComputed2,
    values: holdsHidden ? "hidden" : { before: place.before, after: place.after }
  };
}

// src/risks/blame.ts
function reachOf(paths) {
  const isKey = (step) => step.kind !== "element" && !(step.kind === "exact" && typeof step.step === "number");
  const patterns = parsePaths(paths).map((pattern) => pattern.filter(isKey));
  const patternsAt = memoize((attribute) => patterns.filter((pattern) => overlaps2(pattern, [attribute])));
  return (path) => patternsAt(path[0] ?? 0).some((pattern) => path.length === 1 || overlaps2(pattern, path));
}
function overlaps2(pattern, path) {
  let positions = [0];
  for (const key of path.filter((step) => typeof step === "string")) {
    positions = advanceAll(pattern, positions, key, []);
    if (positions.some((position) => isComplete(pattern, position))) return true;
  }
  return positions.length > 0;
}
function withinCulprits(differences, side, isCulprit) {
  const isToBlame = memoize((value) => isFields(value) && isCulprit(value));
  const within = differences.filter(
    ({ path, place }) => spotsAlong(place).some((spot, depth) => typeof path[depth] === "number" && isToBlame(spot[side]))
  );
  return within.length > 0 ? within : differences;
}

// src/value/yaml-loose.ts
function parseYamlLoosely(text) {
  if (text.length > MAX_CHARACTERS) return void 0;
  const documents = (parseYamlNodes(text) ?? []).map((root) => root && toValue(root)).filter(isContainer);
  return documents.length === 1 ? documents[0] : void 0;
}
function toValue(node) {
  if (node.kind === "alias") return UNKNOWN;
  if (node.kind === "scalar") return scalarValue(node);
  if (node.kind === "sequence") return node.items.map(toValue);
  return Object.fromEntries(
    node.items.flatMap(({ key, value }) => key.kind === "scalar" ? [[key.value, toValue(value)]] : [])
  );
}

// src/risks/lookup.ts
var HOLE = /\(known after apply[^)]*\)/g;
function isUncertain(value) {
  return value === UNKNOWN || typeof value === "string" && value.includes(UNKNOWN_START);
}
function lookupOf(path) {
  const pattern = parsePattern(path) ?? [];
  return (root) => {
    const found = [];
    walk({ value: root, keys: [] }, pattern, [0], found);
    return found;
  };
}
function membersAt(lookup, root) {
  return lookup(root).flatMap(({ value }) => Array.isArray(value) ? value : [value]);
}
function walk(here, pattern, positions, found) {
  if (positions.some((position) => isComplete(pattern, position))) {
    found.push(here);
    return;
  }
  const expected = positions.map((position) => pattern[position]);
  const container = opened(here.value, expected);
  if (container === UNKNOWN) found.push({ value: UNKNOWN, keys: here.keys });
  for (const step of stepsFrom(container, expected)) {
    const value = child(container, step);
    const next = advanceAll(pattern, positions, step, [value]);
    const keys = typeof step === "string" ? [...here.keys, step] : here.keys;
    if (next.length > 0) walk({ value, keys, isMember: typeof step === "number" }, pattern, next, found);
  }
}
function opened(value, expected) {
  if (isUnset(value) || value === "" || value === UNKNOWN) return value;
  if (expected.some(({ kind }) => kind === "any depth")) return value;
  const wantsList = expected.every(({ kind }) => kind === "element");
  const parsed = typeof value === "string" ? documentIn(value, wantsList) : value;
  return wantsList && !Array.isArray(parsed) && parsed !== UNKNOWN ? [parsed] : parsed;
}
var REMEMBERED_DOCUMENTS = 8;
var yamlIn = memoize(parseYamlLoosely, REMEMBERED_DOCUMENTS);
function documentIn(text, mayBeMember) {
  const looksLikeJson = /^\s*[[{]/.test(text);
  if (looksLikeJson) return parseJsonDocument(text) ?? UNKNOWN;
  const isYaml = text.includes("\n");
  if (mayBeMember) {
    const document = isYaml ? yamlIn(text) : void 0;
    return Array.isArray(document) ? document : text;
  }
  if (isYaml) return yamlIn(text) ?? UNKNOWN;
  return isUncertain(text) ? UNKNOWN : text;
}
function stepsFrom(container, expected) {
  if (Array.isArray(container)) return [...container.keys()];
  if (!isFields(container)) return [];
  const onlyKey = expected.length === 1 ? literalKeyOf(expected[0]) : void 0;
  if (onlyKey === void 0) return Object.keys(container);
  return Object.hasOwn(container, onlyKey) ? [onlyKey] : [];
}
function literalKeyOf(step) {
  const glob = step?.kind === "key" && step.globs.length === 1 ? step.globs[0] : void 0;
  return glob?.includes("*") ? void 0 : glob;
}

// src/risks/iam/names.ts
function namesOf2(patterns, isInverted = false) {
  const exact = new Set(patterns);
  const wild = patterns.filter((pattern) => globOf(pattern).includes("*"));
  const byPrefix = groupBy(wild, (pattern) => globOf(pattern).split("*", 1)[0] ?? "");
  const prefixLengths = unique([...byPrefix.keys()].map(({ length }) => length));
  function matching(name) {
    const candidates = prefixLengths.flatMap((length) => byPrefix.get(name.slice(0, length)) ?? []);
    const wider = candidates.filter((pattern) => pattern !== name && matchesGlob(globOf(pattern), name));
    return exact.has(name) ? [name, ...wider] : wider;
  }
  return { patterns, isInverted, matching, lists: (name) => exact.has(name) || matching(name).length > 0 };
}
function globOf(pattern) {
  return pattern.replace(HOLE, "*");
}
function holds(names, name) {
  if (isUncertain(name)) return true;
  if (name === "*") return !names.isInverted && names.patterns.includes("*");
  if (!names.isInverted) return names.lists(name);
  const overlapsException = name.includes("*") && names.patterns.some((pattern) => matchesGlob(name, pattern));
  return !names.lists(name) && !overlapsException;
}
function holdsAll(outer, inner) {
  if (!inner.isInverted) return inner.patterns.every((name) => holds(outer, name));
  if (!outer.isInverted) return holds(outer, "*");
  return outer.patterns.every((name) => isUncertain(name) || inner.lists(name));
}

// src/risks/iam/escalation.ts
var ESCALATING_ACTIONS = [
  "iam:AddUserToGroup",
  "iam:AttachGroupPolicy",
  "iam:AttachRolePolicy",
  "iam:AttachUserPolicy",
  "iam:CreateAccessKey",
  "iam:CreateLoginProfile",
  "iam:CreatePolicyVersion",
  "iam:PassRole",
  "iam:PutGroupPolicy",
  "iam:PutRolePolicy",
  "iam:PutUserPolicy",
  "iam:SetDefaultPolicyVersion",
  "iam:UpdateAssumeRolePolicy",
  "iam:UpdateLoginProfile",
  "sts:AssumeRole"
].map((action) => action.toLowerCase());
var EVERY_IDENTITY = /^arn:[\w*-]+:iam::[\d*]*:((role|user|group|policy)\/)?\*$/;
function escalation(statement) {
  const { effect, actions, resources, conditions } = statement;
  if (effect !== "allow" || conditions.size > 0) return void 0;
  const isOnAny = resources.isInverted || resources.patterns.some((arn) => arn === "*" || EVERY_IDENTITY.test(arn));
  const known = namesOf2(
    actions.patterns.filter((action) => !isUncertain(action)),
    actions.isInverted
  );
  const allowed = isOnAny ? ESCALATING_ACTIONS.filter((action) => holds(known, action)) : [];
  return allowed.length > 0 ? { ...statement, actions: namesOf2(allowed) } : void 0;
}

// src/risks/iam/statement.ts
function readStatement(written) {
  return {
    effect: textOf(child(written, "Effect"))?.toLowerCase() ?? "",
    actions: readNames(written, "Action", (value) => textsIn(value).map(actionName)),
    resources: readNames(written, "Resource", (value) => textsIn(value).map(resourceName)),
    principals: readNames(written, "Principal", principalsIn),
    conditions: new Map(readConditions(written).map((one) => [`${one.operator} ${one.key}`, one]))
  };
}
function readNames(statement, element, read) {
  const inverted = child(statement, `Not${element}`);
  if (inverted !== void 0) return namesOf2(read(inverted), true);
  const written = child(statement, element);
  return namesOf2(written === void 0 ? ["*"] : read(written));
}
var textsIn = (value) => asList(value).map((member) => textOf(member) ?? UNKNOWN_TEXT);
var fieldsIn = (value) => isFields(value) ? value : {};
var actionName = (action) => action === "*:*" ? "*" : action.toLowerCase();
var resourceName = (arn) => arn.replace(/^arn:[\w-]+:execute-api:[^/]*\//, "execute-api:/");
function principalsIn(value) {
  const names = isFields(value) ? Object.values(value).flatMap(textsIn) : textsIn(value);
  return names.map((name) => /^arn:[\w-]+:iam::(\d+):root$/.exec(name)?.[1] ?? name);
}
function readConditions(statement) {
  const written = child(statement, "Condition");
  if (written !== void 0 && written !== null && !isFields(written))
    return [{ operator: "stringequals", key: UNKNOWN_TEXT, values: namesOf2([UNKNOWN_TEXT]) }];
  return Object.entries(fieldsIn(written)).flatMap(([name, keys]) => {
    const operator = name.toLowerCase().replace("arn", "string").replace("like", "equals");
    return Object.entries(fieldsIn(keys)).map(([key, values]) => ({
      operator,
      key: key.toLowerCase(),
      values: namesOf2(textsIn(values), operator.includes("not"))
    }));
  });
}
function appliesAsOften(outer, inner) {
  return [...outer.conditions].every(([name, condition]) => {
    const counterpart = inner.conditions.get(name);
    return counterpart !== void 0 && holdsAsOften(condition, counterpart);
  });
}
function holdsAsOften(outer, inner) {
  if (holdsAll(outer.values, inner.values)) return true;
  const [outerLimit, innerLimit] = [Number(outer.values.patterns[0]), Number(inner.values.patterns[0])];
  if (outer.operator.startsWith("numericlessthan")) return outerLimit >= innerLimit;
  return outer.operator.startsWith("numericgreaterthan") && outerLimit <= innerLimit;
}

// src/risks/doubt.ts
function doubtOf(sign, filter, readPaths2) {
  if (sign.statement) return (value) => isStatementInDoubt(value, sign.statement);
  const lookups = readPaths2.map(lookupOf);
  const readsItself = sign.is !== void 0 || lookups.length === 0;
  const partsRead = (value) => readsItself ? [value] : lookups.flatMap((lookup) => lookup(value).map((found) => found.value));
  return (value) => value === UNKNOWN || filter(value, "possibly") && partsRead(value).some(holdsHole);
}
function isStatementInDoubt(statement, concern) {
  if (!holdsHole(statement)) return false;
  if (!isFields(statement) || concern === "deny") return true;
  const onAnyResource = { ...statement, Resource: "*" };
  return holdsHole(onAnyResource) || concern === "escalation" && escalation(readStatement(onAnyResource)) !== void 0;
}

// src/risks/novelty/cases.ts
function newCases(per) {
  const lookups = per.map(lookupOf);
  function casesOf({ value, keys, isMember }) {
    const itself = isMember && !isContainer(value) ? comparable(value) : "";
    return combinations([[keys], [itself], ...lookups.map((lookup) => valuesAt(lookup, value))]);
  }
  return (others) => {
    const isKnown = knownAmong(others.flatMap(casesOf));
    return (found) => !casesOf(found).every(isKnown);
  };
}
function valuesAt(lookup, root) {
  const values = membersAt(lookup, root).filter((value) => !isEmpty(value));
  if (values.length === 0) return lookup(root).some(({ value }) => Array.isArray(value)) ? [] : [""];
  return values.map(comparable);
}
function comparable(value) {
  return isUncertain(value) ? UNKNOWN : textOf(value)?.toLowerCase() ?? value;
}
function knownAmong(known) {
  const keysWithout = memoize((unknownPlaces) => {
    const blanked = (value, place) => unknownPlaces[place] === "?" || value === UNKNOWN ? "*" : value;
    return new Set(known.map((one) => keyOf(one.map(blanked))));
  });
  return (candidate) => {
    const keys = keysWithout(candidate.map((value) => value === UNKNOWN ? "?" : ".").join(""));
    return combinations(candidate.map((value) => [value, "*"])).some((variant) => keys.has(keyOf(variant)));
  };
}

// src/risks/novelty/ports.ts
var PORT_COUNT = 65536;
var ALL_PORTS = [0, PORT_COUNT - 1];
var [TCP, UDP] = [0, PORT_COUNT];
var PROTOCOLS = new Map([
  ...["tcp", "6"].map((name) => [name, [TCP]]),
  ...["udp", "17"].map((name) => [name, [UDP]]),
  ...["", "*", "any"].map((name) => [name, [TCP, UDP]])
]);
var ALL_TRAFFIC = ["-1", "all"];
function newPorts(layout) {
  const openedBy2 = portReader(layout);
  const harmless = onProtocols((layout.harmless ?? []).flatMap(parseRange), [TCP, UDP]);
  return (others) => {
    const open2 = merged([...harmless, ...others.flatMap(({ value }) => openedBy2(value))]);
    return ({ value }) => openedBy2(value).some((range) => !isWithin(range, open2));
  };
}
function portReader(layout) {
  const reader = (path) => {
    const lookup = path === void 0 ? void 0 : lookupOf(path);
    return (block2) => lookup ? membersAt(lookup, block2).filter((value) => !isEmpty(value)) : [];
  };
  const [blocksOf, protocolsOf] = [reader(layout.each), reader(layout.protocol)];
  const [rangesOf, firstOf2, lastOf] = [reader(layout.ranges), reader(layout.first), reader(layout.last)];
  function openedByBlock(block2) {
    const [written = ""] = protocolsOf(block2);
    const protocol = textOf(written)?.toLowerCase();
    if (protocol === void 0) return [];
    if (ALL_TRAFFIC.includes(protocol)) return onProtocols([ALL_PORTS], [TCP, UDP]);
    const ends = [...firstOf2(block2), ...lastOf(block2)];
    const ranges = ends.length > 0 ? [ends.map(textOf).join("-")] : rangesOf(block2);
    return onProtocols(ranges.length > 0 ? ranges.flatMap(parseRange) : [ALL_PORTS], PROTOCOLS.get(protocol) ?? []);
  }
  return (rule) => (layout.each ? blocksOf(rule) : [rule]).flatMap(openedByBlock);
}
function parseRange(written) {
  const text = textOf(written)?.trim() ?? "";
  if (text === "*") return [ALL_PORTS];
  const [, first, last = first] = /^(\d{1,5})(?:-(\d{1,5}))?$/.exec(text) ?? [];
  return first === void 0 ? [] : [[Number(first), Number(last)]];
}
function onProtocols(ranges, offsets) {
  return offsets.flatMap((offset) => ranges.map(([first, last]) => [first + offset, last + offset]));
}
function merged(ranges) {
  const result = [];
  for (const [first, last] of ranges.toSorted(([a], [b]) => a - b)) {
    const previous = result.at(-1);
    if (previous && first <= previous[1] + 1) previous[1] = Math.max(previous[1], last);
    else result.push([first, last]);
  }
  return result;
}
function isWithin([first, last], sorted2) {
  let [low, high] = [0, sorted2.length];
  while (low < high) {
    const middle = Math.floor((low + high) / 2);
    const [start, end] = sorted2[middle];
    if (end < first) low = middle + 1;
    else if (start > first) high = middle;
    else return last <= end;
  }
  return false;
}

// src/risks/iam/anyone.ts
var MANNER_OF_REQUEST = /^(aws:(securetransport|currenttime|epochtime|requestedregion)|s3:(tlsversion|x-amz-.*))$/;
var HOLDS_WITHOUT_KEY = /^forallvalues:|ifexists$/;
var MATCHES_ALL = ["*", "0.0.0.0/0", "::/0"];
function grantToAnyone(statement) {
  const { effect, principals, conditions } = statement;
  const namesAnyone = principals.isInverted || principals.patterns.includes("*");
  const isLimited = [...conditions.values()].some(
    (condition) => namesCallers(condition) && !condition.values.isInverted && !HOLDS_WITHOUT_KEY.test(condition.operator)
  );
  return effect === "allow" && namesAnyone && !isLimited ? statement : void 0;
}
function asFence(statement) {
  const conditions = [...statement.conditions.values()];
  const exemptsOnlySome = conditions.every((condition) => condition.values.isInverted && namesCallers(condition));
  return statement.effect === "deny" && exemptsOnlySome ? { ...statement, conditions: /* @__PURE__ */ new Map() } : void 0;
}
function namesCallers({ key, values }) {
  return !MANNER_OF_REQUEST.test(key) && !values.patterns.some((value) => MATCHES_ALL.includes(value));
}

// src/risks/iam/candidates.ts
var FEW = 8;
function candidatesAmong(statements) {
  const indexes = [
    indexBy(({ principals }) => principals, statements),
    indexBy(({ actions }) => actions, statements),
    indexBy(conditionValues, statements),
    indexBy(({ resources }) => resources, statements)
  ];
  return (statement) => {
    let shortest = [statements];
    for (const index of indexes) {
      if (sizeOf(shortest) <= FEW) break;
      const groups = index(statement);
      if (sizeOf(groups) < sizeOf(shortest)) shortest = groups;
    }
    return unique(shortest.flat());
  };
}
function conditionValues({ conditions }) {
  const listing = [...conditions.values()].filter(
    ({ operator, values }) => !values.isInverted && !operator.startsWith("numeric")
  );
  const patterns = listing.flatMap(({ values }) => values.patterns);
  return namesOf2(patterns, patterns.length === 0);
}
function indexBy(namesIn3, statements) {
  const inverted = statements.filter((statement) => namesIn3(statement).isInverted);
  const uses = statements.flatMap(
    (statement) => namesIn3(statement).patterns.map((pattern) => ({ pattern, statement }))
  );
  const users = new Map(
    [...groupBy(uses, ({ pattern }) => pattern)].map(([pattern, own]) => [pattern, own.map((use) => use.statement)])
  );
  const all = namesOf2([...users.keys()]);
  return (statement) => {
    const { patterns, isInverted } = namesIn3(statement);
    if (isInverted || patterns.some(isUncertain)) return [statements];
    return [inverted, ...unique(patterns.flatMap(all.matching)).map((pattern) => users.get(pattern) ?? [])];
  };
}
function sizeOf(groups) {
  return groups.reduce((size, { length }) => size + length, 0);
}

// src/risks/iam/coverage.ts
var ELEMENTS = ["actions", "resources", "principals"];
function coverageBy(statements) {
  const candidatesFor2 = candidatesAmong(statements);
  return (statement) => {
    const candidates = candidatesFor2(statement).filter((candidate) => appliesAsOften(candidate, statement));
    return ELEMENTS.some((element) => isSplitAlong(element, statement, candidates));
  };
}
function isSplitAlong(element, statement, candidates) {
  const others = ELEMENTS.filter((other) => other !== element);
  const parts = candidates.filter((candidate) => others.every((other) => holdsAll(candidate[other], statement[other]))).map((candidate) => candidate[element]);
  if (parts.length === 0) return false;
  const wanted = statement[element];
  if (wanted.isInverted) return parts.some((part) => holdsAll(part, wanted));
  const pooled = pool(parts, wanted.patterns.length);
  return wanted.patterns.every((name) => pooled.some((part) => holds(part, name)));
}
function pool(parts, questionCount) {
  const listed2 = parts.filter(({ isInverted }) => !isInverted);
  if (sizeOf(listed2.map(({ patterns }) => patterns)) > listed2.length * questionCount) return parts;
  return [namesOf2(listed2.flatMap(({ patterns }) => patterns)), ...parts.filter(({ isInverted }) => isInverted)];
}

// src/risks/novelty/statements.ts
var CONCERNS = {
  "wildcard-actions": { select: wildcardActions },
  // What a wildcard allows is flagged as a wildcard.
  escalation: { select: escalation, cancelledBy: wildcardActions },
  anyone: { select: grantToAnyone, cancelledBy: asFence },
  deny: { select: (statement) => statement.effect === "deny" ? statement : void 0 }
};
function newStatements(kind) {
  const { select, cancelledBy } = CONCERNS[kind];
  const selected = (found, selection) => found.flatMap(({ value }) => selection(readStatement(value)) ?? []);
  return (others, own) => {
    const unchanged = new Set(others.map(({ value }) => keyOf(value)));
    const isCovered = coverageBy([...selected(others, select), ...cancelledBy ? selected(own, cancelledBy) : []]);
    return (found) => !unchanged.has(keyOf(found.value)) && !selected([found], select).every(isCovered);
  };
}
function wildcardActions(statement) {
  if (statement.effect !== "allow") return void 0;
  if (statement.actions.isInverted) return statement;
  const wildcards = statement.actions.patterns.filter((action) => action === "*" || action.endsWith(":*"));
  return wildcards.length > 0 ? { ...statement, actions: namesOf2(wildcards) } : void 0;
}

// src/risks/tests.ts
function filterOf({ is, where = {}, unless = {} }) {
  const required = Object.entries(where).map(testAtPath);
  const excluded = Object.entries(unless).map(testAtPath);
  return (value, certainty) => (is === void 0 || passes(value, is, certainty)) && required.every((test) => test(value, certainty)) && !excluded.some((test) => test(value, "certainly"));
}
function testAtPath([path, test]) {
  const lookup = lookupOf(path);
  return (root, certainty) => lookup(root).some(({ value }) => passes(value, test, certainty));
}
function passes(value, test, certainty) {
  return asList(test).some((one) => passesOne(value, one, certainty));
}
function passesOne(value, test, certainty) {
  if (certainty === "possibly" && (isUncertain(value) || test === false && isUnset(value))) return true;
  if (typeof test === "object" && "set" in test) return typeof value !== "symbol" && !isZero(value);
  if (Array.isArray(value)) return value.some((member) => passesOne(member, test, certainty));
  const text = textOf(value)?.toLowerCase();
  if (text === void 0) return false;
  if (typeof test !== "object") return text === lowerCase(test);
  if ("like" in test) return matchesAny(asList(test.like).map(lowerCase), text);
  if ("ends-with" in test) return text.endsWith(lowerCase(test["ends-with"]));
  if ("not" in test) return !isUncertain(value) && !test.not.map(lowerCase).includes(text);
  return text !== "" && Number(text) >= test["at-least"];
}
function lowerCase(written) {
  return String(written).toLowerCase();
}

// src/risks/sign.ts
var SIDES = {
  gains: { has: "after", lacks: "before" },
  loses: { has: "before", lacks: "after" }
};
var THE_RESOURCE = (value) => isUnset(value) ? [] : [{ value, keys: [] }];
function signMatcher(sign, verb) {
  if (!sign.paths) return placeMatcher(sign, verb);
  const places = sign.paths.map((path) => placeMatcher(sign, verb, path));
  return {
    reaches: (path) => places.some((place) => place.reaches(path)),
    match(subject) {
      const matches2 = places.map((place) => place.match(subject)).filter((match) => match !== void 0);
      return matches2.length > 0 ? matches2.flat() : void 0;
    }
  };
}
function placeMatcher(sign, verb, place) {
  const lookup = place ? lookupOf(place) : THE_RESOURCE;
  const reaches = reachOf(place ? [place] : testedPaths(sign));
  const { has, lacks } = SIDES[verb];
  const [filter, novelty] = [filterOf(sign), noveltyOf(sign)];
  const isCertain = (value) => value !== UNKNOWN && filter(value, "certainly");
  const isPossible = (value) => value !== UNKNOWN && filter(value, "possibly");
  const isInDoubt = doubtOf(sign, filter, readPaths(sign));
  const isLeftToProvider2 = sign["left-to-provider"] === true;
  const isDanger = reachOf(dangerPaths(sign).map((path) => place ? `${place}.${path}` : path));
  function match({ change, differences, fearsUnknowns }) {
    const relevant = differences.filter(({ path, isComputed: isComputed2 }) => reaches(path) && (isComputed2 || !isLeftToProvider2));
    if (relevant.length === 0 && change.action !== "delete") return void 0;
    const isFeared = ({ value }) => fearsUnknowns === true && isInDoubt(value);
    if (fearsUnknowns && verb === "gains" && lookup(change.after).some(isFeared)) return relevant;
    const own = lookup(change[has]).filter(({ value }) => isCertain(value));
    if (own.length === 0) return void 0;
    const otherSide = lookup(change[lacks]).filter(
      (found) => !isFeared(found) && (found.value !== UNKNOWN || !isLeftToProvider2)
    );
    const others = otherSide.filter(({ value }) => isPossible(value));
    const isNew = novelty(others, own);
    const first = outsideUnknowns(own, otherSide).find(isNew);
    if (!first) return void 0;
    const isCulprit = (value) => isCertain(value) && isNew({ ...first, value });
    const suspects = place ? withinCulprits(relevant, has, isCulprit) : relevant;
    const dangerous = suspects.filter(({ path }) => isDanger(path));
    return dangerous.length > 0 ? dangerous : suspects;
  }
  return { reaches, match };
}
function outsideUnknowns(own, otherSide) {
  const unknown = otherSide.filter(({ value }) => value === UNKNOWN);
  const places = [...new Map(unknown.map(({ keys }) => [keys.join("."), keys])).values()];
  return own.filter(({ keys }) => !places.some((place) => startsWith(keys, place)));
}
function noveltyOf({ ports, statement, per = [] }) {
  if (ports) return newPorts(ports);
  return statement ? newStatements(statement) : newCases(per);
}
function testedPaths(sign) {
  const tested = readPaths(sign);
  return tested.length > 0 ? tested : ["*"];
}
function readPaths(sign) {
  return [...dangerPaths(sign), ...Object.keys(sign.unless ?? {}), ...sign.per ?? []];
}
function dangerPaths({ where = {}, ports = {} }) {
  const { each, protocol, ranges, first, last } = ports;
  const portPaths = (each ? [each] : [protocol, ranges, first, last]).filter((path) => path !== void 0);
  return [...Object.keys(where), ...portPaths];
}

// src/risks/detector.ts
function kindOf({ destroys: destroys2 }) {
  return destroys2 ? "data-loss" : "risk";
}
function detectorsOf(definition) {
  const { id, why, gains = [], loses = [], destroys: destroys2 = [] } = definition;
  const risk = { id, kind: kindOf(definition), why };
  const detector = (sign, actions, build) => ({
    risk,
    selector: { ...sign, action: sign.action ?? actions },
    buildMatcher: () => build(sign)
  });
  const losingActions = ({ paths, where }) => paths ?? where ? ["update", "replace"] : ["delete"];
  return [
    ...gains.map((sign) => detector(sign, ["create", "update", "replace"], gainMatcher)),
    ...loses.map((sign) => detector(sign, losingActions(sign), lossMatcher)),
    ...destroys2.map((sign) => detector(sign, ["delete", "replace"], destructionMatcher))
  ];
}
function gainMatcher(sign) {
  return signMatcher(sign, "gains");
}
function lossMatcher(sign) {
  const { reaches, match } = signMatcher(sign, "loses");
  const isStillGuarded = (subject) => subject.change.deposed !== void 0 || goesWithItsOwner(sign, subject);
  return { reaches, match: (subject) => isStillGuarded(subject) ? void 0 : match(subject) };
}
function destructionMatcher(sign) {
  const holdsData = filterOf(sign);
  return { reaches: () => true, match: ({ change }) => holdsData(change.before, "certainly") ? [] : void 0 };
}

// src/risks/protection.ts
function protectionMatcher(protection) {
  const risk = { id: idOf("protect", protection), kind: "data-loss", why: protection.why };
  const patterns = protection.paths && parsePaths(protection.paths);
  const action = protection.action ?? (patterns ? ["update", "replace", "delete"] : ["replace", "delete"]);
  const selector = { ...protection, action };
  return (subject) => {
    if (!selects(selector, subject)) return void 0;
    if (!patterns || subject.change.action !== "update") return { risk, differences: [] };
    const differences = subject.differences.filter((difference) => coversDifference(patterns, difference));
    return differences.length > 0 ? { risk, differences } : void 0;
  };
}

// src/risks/renamed.ts
var newAddressesIn = memoizeWeakly(
  (plan) => memoize((type) => new Set([...renamesIn(plan.changesOf(type)).values()].map(({ address }) => address)))
);
function isOnlyRenamed({ change, section, differences, plan }) {
  if (change.action !== "create" || section !== "changes") return false;
  if (!newAddressesIn(plan)(change.type).has(change.address)) return false;
  const planned = plan.plannedAt(change.address)?.after;
  return differences.every(({ isComputed: isComputed2, path }) => isComputed2 || !holdsUnknown(child(planned, path[0] ?? "")));
}

// src/risks/finder.ts
function riskFinder(config) {
  const definitions = [...risks, ...config.risks].filter(({ id }) => !config.disable.includes(id));
  const detectors = definitions.flatMap(detectorsOf);
  const protections = config.protect.map(protectionMatcher);
  const matcherOf = memoize((detector) => detector.buildMatcher());
  const forType = memoize((type) => {
    const all = detectors.filter(({ selector }) => selectsType(selector, type));
    const forAttribute = memoize((name) => all.filter((one) => matcherOf(one).reaches([name])));
    return { all, forAttribute };
  });
  function candidatesFor2({ change, differences }) {
    const { all, forAttribute } = forType(change.type);
    if (change.action !== "update" && change.action !== "create") return all;
    const candidates = /* @__PURE__ */ new Set();
    for (const { path } of differences) for (const detector of forAttribute(path[0] ?? "")) candidates.add(detector);
    return [...candidates];
  }
  return (subject) => {
    if (subject.change.mode !== "managed") return [];
    const detected = candidatesFor2(subject).flatMap((detector) => {
      const differences = selects(detector.selector, subject) ? matcherOf(detector).match(subject) : void 0;
      return differences ? [{ risk: detector.risk, differences }] : [];
    });
    const isNew = detected.length > 0 && !isOnlyRenamed(subject);
    return oneForEachRisk([...protections.flatMap((match) => match(subject) ?? []), ...isNew ? detected : []]);
  };
}
function oneForEachRisk(matches2) {
  if (matches2.length === 0) return matches2;
  return [...groupBy(matches2, ({ risk }) => risk)].map(([risk, own]) => ({ risk, differences: unique(own.flatMap(({ differences }) => differences)) })).sort((a, b) => byText(a.risk.kind, b.risk.kind) || byText(a.risk.id, b.risk.id));
}

// src/rules/config-values.ts
function isWrittenAs(value, written) {
  if (isUnset(written) || isUnset(value)) return isUnset(written) && isUnset(value);
  if (value === UNKNOWN) return written === UNKNOWN_TEXT;
  if (Array.isArray(value)) {
    const isAsLong = Array.isArray(written) && written.length === value.length;
    return isAsLong && value.every((member, index) => isWrittenAs(member, written[index]));
  }
  if (isFields(value)) {
    if (!isFields(written)) return false;
    const keys = Object.keys({ ...value, ...written });
    return keys.every((key) => isWrittenAs(child(value, key), child(written, key)));
  }
  return typeof value === "object" ? isLongNumber(digitsOf(value) ?? "", written) : value === written;
}
function isLongNumber(digits, written) {
  return typeof written === "number" ? new big_default(digits).eq(written) : written === digits;
}

// src/rules/acceptance.ts
function acceptanceFinder({ accept }) {
  const all = sortedById(accept.map(prepare));
  return (target) => {
    const applicable = all.filter(({ selector }) => selects(selector, target));
    return {
      wholeAction: applicable.find(({ patterns }) => !patterns)?.explanation,
      difference: (difference) => applicable.find((candidate) => accepts(candidate, difference))?.explanation
    };
  };
}
function prepare(acceptance) {
  const { why, until, paths } = acceptance;
  const id = idOf("accept", acceptance);
  return {
    id,
    acceptance,
    selector: { ...acceptance, in: acceptance.in ?? "changes", action: acceptance.action ?? "update" },
    explanation: { id, basis: "accepted", why, fix: until && `The acceptance ends after ${until}.` },
    patterns: paths && parsePaths(paths)
  };
}
function accepts({ acceptance, patterns }, { path, place }) {
  if (!patterns) return true;
  const spots = spotsAlong(place);
  const deepest = spots.findLastIndex((spot) => hasValues(acceptance, spot));
  return deepest >= 0 && coversPath(patterns, path.slice(0, deepest + 1), spots);
}
function hasValues({ from, to }, { before, after }) {
  return (from === void 0 || isWrittenAs(before, from)) && (to === void 0 || isWrittenAs(after, to));
}

// src/rules/allowance.ts
var FORCED_BY_DIFFERENCES = "replace_because_cannot_update";
function allowanceFinder({ allow }) {
  const all = sortedById(allow.map(prepare2));
  return (subject) => {
    const match = all.find((allowance) => selects(allowance.selector, subject) && coversAll(allowance, subject));
    return match && { id: match.id, why: match.why, until: match.until };
  };
}
function prepare2(allowance) {
  const { why, until, paths, "ignore-changes": onlyIgnored = false } = allowance;
  const section = allowance.in ?? (onlyIgnored ? "drift" : "changes");
  const action = allowance.action ?? (paths || onlyIgnored ? "update" : void 0);
  const selector = { ...allowance, in: section, action };
  return { id: idOf("allow", allowance), why, until, selector, patterns: paths && parsePaths(paths), onlyIgnored };
}
function coversAll({ patterns, onlyIgnored }, { change, visible }) {
  if (!patterns && !onlyIgnored) return true;
  if (doesMoreThanDiffer(change) || visible.length === 0) return false;
  return visible.every(
    (difference) => (!onlyIgnored || difference.isIgnored) && (!patterns || coversDifference(patterns, difference))
  );
}
function doesMoreThanDiffer({
  action,
  reason,
  importing,
  previousAddress,
  isUnfamiliar
}) {
  const isReplacedAnyway = action === "replace" && (reason ?? FORCED_BY_DIFFERENCES) !== FORCED_BY_DIFFERENCES;
  return isReplacedAnyway || Boolean(importing ?? previousAddress ?? isUnfamiliar);
}

// src/rules/config-digest.ts
function digestOfConfig({ accept, allow, protect, notSecret, risks: risks2, rules: rules2, disable }) {
  const deciding = [
    ...accept.map(withoutReason),
    // These lists have the same keys as `accept`, so each entry says which list it is in.
    ...allow.map((entry) => ["allow", withoutReason(entry)]),
    ...protect.map((entry) => ["protect", withoutReason(entry)]),
    ...notSecret.map((entry) => ["not-secret", withoutReason(entry)]),
    ...risks2.map(({ why: _why, risky: _risky, safe: _safe, ...rest }) => ["risks", rest]),
    ...rules2.map(({ why: _why, fix: _fix, link: _link, noise: _noise, real: _real, ...rest }) => rest),
    ...disable
  ];
  const lines = deciding.map((item) => keyOf(item)).sort();
  return sha256(lines.join("\n")).slice(0, 16);
}
function withoutReason({ why: _why, ...rest }) {
  return rest;
}

// src/rules/config-expiry.ts
function isExpired({ until }, now) {
  return until !== void 0 && now.toISOString().slice(0, 10) > until;
}
function withoutExpired(config, now) {
  const inForce = (entries) => entries.filter((entry) => !isExpired(entry, now));
  return {
    ...config,
    accept: inForce(config.accept),
    allow: inForce(config.allow),
    protect: inForce(config.protect),
    notSecret: inForce(config.notSecret),
    risks: inForce(config.risks)
  };
}
function notesOnExpired(config, now) {
  const notes = (noun, entries) => entries.filter((entry) => isExpired(entry, now)).map((entry) => describeExpired(noun, entry));
  return [
    ...notes("acceptance", config.accept),
    ...notes("allowance", config.allow),
    ...notes("protection", config.protect),
    ...notes("`not-secret` entry", config.notSecret),
    ...config.risks.flatMap((risk) => notes(`risk \`${risk.id}\``, [risk]))
  ];
}
function describeExpired(noun, entry) {
  const names = asList(entry.address ?? entry.type ?? entry.plan ?? entry.action ?? entry.in);
  const subject = names.length > 0 ? ` for ${names.map((name) => `\`${name}\``).join(", ")}` : "";
  return `The ${noun}${subject} expired after ${entry.until}, and no longer applies. Its reason was: ${entry.why}`;
}

// src/rules/team-config.ts
var NO_CONFIG = {
  accept: [],
  allow: [],
  protect: [],
  notSecret: [],
  risks: [],
  rules: [],
  disable: [],
  packs: []
};

// src/secrets/collect.ts
function collectSecrets({ plan, raw, lastReads }, known, findNotSecret) {
  const notSecretIn = (change) => findNotSecret({ planName: plan.name, change });
  const collector = new Collector(known, notSecretIn);
  collector.addResources(raw);
  collector.addOutputs(raw);
  collector.addState(raw);
  collector.addConfiguration(raw);
  for (const read of lastReads?.values() ?? []) collector.addObject(read, read.values, read.marks);
}
var Collector = class {
  constructor(known, notSecretIn) {
    this.known = known;
    this.notSecretIn = notSecretIn;
  }
  known;
  notSecretIn;
  addResources(raw) {
    const deferred = (raw.deferred_changes ?? []).map((item) => item.resource_change);
    for (const entries of [raw.resource_changes, raw.resource_drift, deferred]) {
      for (const entry of entries ?? []) this.addChange(entry, entry.change);
    }
    for (const { address, config_values: values, config_sensitive: marks } of raw.action_invocations ?? []) {
      this.addObject({ address, type: "action" }, values, marks);
    }
  }
  addObject(resource, values, marks) {
    this.addMarked(values, marks, namingOfType(resource));
    this.known.addGuesses(values, this.notSecretIn(resource));
  }
  addOutputs(raw) {
    for (const [name, output] of Object.entries(raw.output_changes ?? {})) {
      const notSecret = this.notSecretIn({ address: `output.${name}`, type: "output" });
      for (const value of [output.before, output.after]) {
        if (output.before_sensitive === true || output.after_sensitive === true) this.known.addDeclared(value);
        for (const marks of [output.before_sensitive, output.after_sensitive]) this.addMarked(value, marks, "other");
        this.known.addGuesses({ name, value }, notSecret);
      }
    }
    for (const { value, sensitive } of Object.values(raw.prior_state?.values?.outputs ?? {})) {
      if (sensitive) this.known.addDeclared(value);
    }
  }
  addState(raw) {
    const wasSeen = raw.complete === true && Boolean(raw.resource_changes?.length);
    for (const module of stateModules(raw)) {
      for (const resource of module.resources ?? []) {
        const { mode, values, sensitive_values: marks } = resource;
        if (wasSeen && mode === "managed") this.addMarked(values, marks, namingOfType(resource));
        else this.addObject(resource, values, marks);
      }
    }
  }
  addConfiguration({ variables, configuration }) {
    const values = mapFields(variables ?? {}, (variable) => child(variable, "value"));
    this.known.addGuesses(values);
    for (const { expressions } of Object.values(configuration?.provider_config ?? {}))
      this.known.addGuesses(constantsOf(expressions));
    if (configuration?.root_module) this.addVariables(configuration.root_module, (name) => [child(values, name)]);
  }
  /** A value that is marked on either side is secret on both. */
  addChange(resource, change) {
    const { before, after, before_sensitive: beforeMarks, after_sensitive: afterMarks } = change;
    const isUnchanged = change.actions[0] === "no-op" && before;
    this.addObject(resource, before, beforeMarks);
    if (!isUnchanged) this.addObject(resource, after, afterMarks);
    if (equal(beforeMarks, afterMarks)) return;
    this.addMarked(before, marksCarriedOver(afterMarks, after, before, beforeMarks), namingOfType(resource));
    if (!isUnchanged)
      this.addMarked(after, marksCarriedOver(beforeMarks, before, after, afterMarks), namingOfType(resource));
  }
  addMarked(value, marks, naming) {
    if (marks === true) {
      this.known.addMarked(value, naming);
    } else if (Array.isArray(value) && Array.isArray(marks)) {
      if (!anyMarked(marks)) return;
      for (const [index, inner] of namingsOfElements(value, naming).entries())
        this.addMarked(value[index], marks[index], inner);
    } else if (isFields(value) && isFields(marks)) {
      for (const key in marks) {
        if (!anyMarked(marks[key])) continue;
        const inner = namingOfMember(value, key, naming);
        const isPassword = naming === "password" && marks[key] === true;
        this.addMarked(child(value, key), marks[key], isPassword ? stronger(inner, naming) : inner);
      }
    }
  }
  /** `valuesOf` gives what a variable of this module may hold, as far as the plan says. */
  addVariables(module, valuesOf) {
    const withDefault = (name) => [...valuesOf(name), named(module.variables, name)?.default];
    for (const [name, { sensitive, ephemeral }] of Object.entries(module.variables ?? {})) {
      if (sensitive || ephemeral) this.known.addDeclaredVariable(withDefault(name));
    }
    for (const { module: inner, expressions } of Object.values(module.module_calls ?? {})) {
      if (!inner) continue;
      this.addVariables(inner, (name) => {
        const argument = child(expressions, name);
        const [only, ...others] = referencesIn(argument);
        const passedOn = only?.startsWith("var.") && others.length === 0 ? withDefault(String(parsePath(only)[1])) : [];
        return [child(argument, "constant_value"), ...passedOn];
      });
    }
  }
};
function namingOfType({ type }) {
  return namingOfName(type) === "password" ? "password" : "other";
}
function constantsOf(node) {
  if (Array.isArray(node)) return node.map(constantsOf);
  if (!isFields(node) || "references" in node) return void 0;
  return "constant_value" in node ? node.constant_value : mapFields(node, constantsOf);
}

// src/value/yaml-skim.ts
var MAX_REPAIR_DEPTH = 32;
function skimYaml(text) {
  const anchors = /* @__PURE__ */ new Map();
  return text.split(/^---(?=\s)/m).map((document) => skimText(document, anchors, 0)).map((value) => isContainer(value) ? value : void 0);
}
function skimNode(node, anchors) {
  if (node.kind === "alias") return anchors.get(node.anchor);
  if (node.kind === "sequence") return node.items.map((item) => skimNode(item, anchors));
  if (node.kind === "mapping")
    return Object.fromEntries(
      node.items.map(({ key, value: value2 }) => [textOf(skimNode(key, anchors)), skimNode(value2, anchors)])
    );
  const value = scalarValue(node);
  if (node.anchor) anchors.set(node.anchor, value);
  return value;
}
function skimText(text, anchors, depth) {
  const roots = parseYamlNodes(text);
  if (roots) return roots[0] ? skimNode(roots[0], anchors) : void 0;
  if (depth > MAX_REPAIR_DEPTH) return void 0;
  const skimPart = (part) => skimText(part, anchors, depth + 1);
  const entries = entriesOf(text);
  return entries.length > 1 ? joined(entries.map(skimPart)) : skimBrokenEntry(entries[0] ?? "", skimPart);
}
function entriesOf(text) {
  const entries = [];
  for (const line of text.split(/\r?\n/)) {
    if (/^\s*(#|$)/.test(line)) continue;
    const indent = line.search(/\S/);
    const current = entries.at(-1);
    const isItemOfCurrent = indent === current?.indent && line[indent] === "-" && current.lines[0]?.endsWith(":");
    if (current && (indent > current.indent || isItemOfCurrent)) current.lines.push(line);
    else entries.push({ indent, lines: [line] });
  }
  return entries.map(({ lines }) => lines.join("\n"));
}
function skimBrokenEntry(entry, skimPart) {
  if (/^\s*-\s/.test(entry)) return [skimPart(entry.replace("-", " "))];
  const [firstLine = "", ...otherLines] = entry.split("\n");
  const body = skimPart(otherLines.join("\n"));
  const [, key, rest = ""] = /^\s*["']?([\w./-]+)["']?:(\s.*)?$/.exec(firstLine) ?? [];
  if (key === void 0) return body;
  const ownText = rest.trim().replace(/^["']|["']$/g, "");
  return ownText === "" ? { [key]: body } : joined([{ [key]: ownText }, body]);
}
function joined(parts) {
  const fields = Object.fromEntries(parts.filter(isFields).flatMap((part) => Object.entries(part)));
  const items = parts.filter((part) => Array.isArray(part)).flat();
  if (items.length === 0) return fields;
  return Object.keys(fields).length === 0 ? items : [fields, ...items];
}

// src/secrets/recognise/assignments.ts
var RECORD_LENGTH = 400;
var OPERATOR = /["'`]?\]?[ \t]{0,99}(?:[:?+]?=(?![=~])>?|:-|:(?=[\s"'])|:$)[ \t]*/y;
var END_OF_TAG = /(?:[ \t][^<>\n]{0,200})?(?<!\/)>/y;
var BEFORE_ARGUMENT = /[ \t]{1,99}(?![\s|&;>\\-])/y;
var BEFORE_QUOTED = /[ \t]{1,99}(?=["'][^\s,;)])/y;
var BEFORE_LAST_WORD = /[ \t]{1,99}(?=\S{1,500}[ \t\r]{0,9}$)/my;
var BEFORE_SECOND_ARGUMENT = /["'], ?(?=["'])/y;
var END_OF_LABELLED_TAG = /["']>(?=[^\s<])/y;
var STARTS_LINE = /(?<=^[ \t-]{0,40}(?:export |set |ENV )?)/my;
var STARTS_TAG = /(?<=<(?:\w{1,20}:)?)/y;
var IS_FIRST_ARGUMENT = /(?<=\w\(["'])/y;
var LABEL = `(?:${facts.names.labels.join("|")})(?:["']? {0,40}[:=>] {0,40}| )["']?`;
var FOLLOWS_LABEL = new RegExp(`(?<=${LABEL}[\\w/]{0,100})`, "iy");
var FIRST_WORD = /\S{0,300}/y;
var VALUE_KEY = /values?(?:["']? {0,40}(?:=>?|:) {0,40}\[?|(?<element>>)|(?<=-value) )/i;
var END_OF_RECORD = new RegExp(`[{}]|/>|\\n\\s{0,99}- |(?<![/a-z])${LABEL}`, "i");
function assignmentTo(text, name) {
  const { naming } = name;
  const isAfter = (pattern) => matchAt(pattern, text, name.start) !== null;
  const through = (pattern, syntax, as = naming) => {
    const match = matchAt(pattern, text, name.end);
    return match ? { position: name.end + match[0].length, syntax, naming: as } : void 0;
  };
  const operator = matchAt(OPERATOR, text, name.end)?.[0];
  if (operator !== void 0) return through(OPERATOR, syntaxOf(text, name, operator));
  if (isAfter(STARTS_TAG)) return through(END_OF_TAG, "element");
  if (isAfter(FOLLOWS_LABEL)) return through(END_OF_LABELLED_TAG, "element") ?? labelledValue(text, name);
  if (text[name.start] === "-")
    return through(BEFORE_ARGUMENT, "argument", namingOfOption(text.slice(name.start, name.end)));
  if (isAfter(IS_FIRST_ARGUMENT)) return through(BEFORE_SECOND_ARGUMENT, "argument");
  if (naming !== "password") return void 0;
  const asDirective = isAfter(STARTS_LINE) ? through(BEFORE_LAST_WORD, "argument", "likely") : void 0;
  return through(BEFORE_QUOTED, "argument") ?? asDirective;
}
function syntaxOf(text, { start, end }, operator) {
  if (operator !== "=") return "setting";
  if (/[?&;,]/.test(text.charAt(start - 1))) return "parameter";
  if (text[start] === "-" || !matchAt(STARTS_LINE, text, start)) return "argument";
  const firstWord = matchAt(FIRST_WORD, text, end + 1)?.[0] ?? "";
  return text.startsWith("#!") || isReference(firstWord) || looksLikeToken(firstWord) ? "argument" : "setting";
}
function labelledValue(text, { start, end, naming }) {
  const [after = ""] = text.slice(end, end + RECORD_LENGTH).split(END_OF_RECORD, 1);
  const before = /[{<][^{}<>]*$/.exec(text.slice(Math.max(0, start - RECORD_LENGTH), start))?.[0] ?? "";
  const valueKeyIn = (record, offset) => {
    const key = VALUE_KEY.exec(record);
    if (!key) return void 0;
    const bareSyntax = key[0].includes(":") ? "setting" : "parameter";
    return {
      position: offset + key.index + key[0].length,
      syntax: key.groups?.element ? "element" : bareSyntax,
      naming
    };
  };
  return valueKeyIn(after, end) ?? valueKeyIn(before, start - before.length);
}

// src/secrets/recognise/nearby-tokens.ts
var SEPARATOR = String.raw`[\s"'\x60,;=:<>()[\]{}&|#\\]`;
var LETTER = SEPARATOR.replace("[", "[^");
var TAG = String.raw`<\/?\w{1,20}>`;
var ADDRESS2 = String.raw`(?:[a-z]{2,9}:\/\/|sha\d{3}:|arn:)[^\s"']*`;
var NEXT_WORD = new RegExp(
  `(?<gap>(?:${TAG}|${SEPARATOR}){0,200})(?:${ADDRESS2}|(?<word>${LETTER}+(?:==?(?![=\\w"']))?))`,
  "y"
);
var ENDS_COMMAND = /\n| &&|; | \| | #/;
var ENDS_LIST = /[\]})]/;
var MAX_LIST_LENGTH = 1e3;
function tokensInNextWords(text, position, wordCount) {
  const continuesBelow = matchAt(NEXT_WORD, text, position)?.groups?.gap?.includes("\n");
  return continuesBelow ? scan(text, position, 1, /; |\|/) : scan(text, position, wordCount, ENDS_COMMAND);
}
function tokensInList(text, position) {
  return scan(text, position, MAX_LIST_LENGTH, ENDS_LIST);
}
function scan(text, position, wordCount, stop) {
  const tokens = [];
  let end = position;
  for (let seen = 0; seen < wordCount; seen++) {
    const match = matchAt(NEXT_WORD, text, end);
    const { gap = "", word = "" } = match?.groups ?? {};
    if (!match || stop.test(gap)) break;
    end += match[0].length;
    if (looksLikeToken(word)) tokens.push({ start: end - word.length, end });
  }
  return { tokens, end };
}

// src/secrets/recognise/value-extent.ts
var OPENING = /"""|'''|["']|\s{0,200}<!\[CDATA\[/y;
var CLOSES_OUTER_TEXT = /["'](?:[\s,;)]|$)/y;
var CLOSING = {
  '"""': /"""|$/g,
  "'''": /'''|$/g,
  '"': /(?<!\\)"|$/gm,
  // Two quotes in a row stand for one, unless they are an empty string.
  "'": /(?<![^\s=:]')'(?!')|$/gm,
  "<![CDATA[": /]]>|$/g
};
var OUTER_QUOTE = String.raw`\\?["'](?![^\s,;)\]}/>])`;
var CLOSING_TAG = "</\\w";
var NEXT_NAME = String.raw`["']?[\w.-]{1,100}["']? ?(?:=|:\s)`;
var NEXT_COMMAND = String.raw`;\s|[ \t](?:#|&&|\||--|-[a-z] |\\$)`;
var NEXT_PAIR = String.raw`[,;&](?:[A-Za-z][a-z_.-]{2}[\w.-]{0,100}|[A-Z_]{4,100})=(?=[^\s=])`;
var endAt = (...ends) => new RegExp([...ends, OUTER_QUOTE, CLOSING_TAG, "$"].join("|"), "gm");
var END_OF_BARE_VALUE = {
  setting: endAt(NEXT_COMMAND, NEXT_PAIR, `,? ${NEXT_NAME}`),
  argument: endAt(String.raw`;?\s`, NEXT_PAIR),
  parameter: endAt(String.raw`;?\s`, `(?:[,;]|&(?:amp;)?)(?:\\w{1,20} ){0,2}${NEXT_NAME}`, ";$"),
  element: /<|$/g
};
function valueAt(text, position, syntax) {
  if (matchAt(CLOSES_OUTER_TEXT, text, position)) return { start: position, end: position, isQuoted: false };
  const opening = matchAt(OPENING, text, position)?.[0] ?? "";
  const start = position + opening.length;
  const end = matchAt(CLOSING[opening.trim()] ?? END_OF_BARE_VALUE[syntax], text, start)?.index ?? text.length;
  return { ...trimmed(text, { start, end }), isQuoted: opening !== "" };
}

// src/secrets/recognise/after-names.ts
var NEARBY_WORDS = 4;
var NEARBY_WORDS_IN_DOUBT = 2;
var LONG_STRETCH = 300;
var CLUE = patternFor(NAME_CLUES, "gi");
var WHOLE_NAME = /(?<=([\w.-]{0,100}))[\w.-]*/y;
var IS_IN_CLOUD_ID = /(?<=(?:\barn:|\/providers\/|\bprojects\/)[\w:./-]{0,200})/y;
var IS_VARIABLE = /(?<=(?<!set )\$\{?|\$env:)/y;
var IS_USER_IN_URL = /(?<=:\/\/)[\w.-]{1,100}:[^\s/]{1,500}@/y;
var IS_IMAGE = /(?<=\w\/)[\w.-]{1,100}:\S/y;
var IS_FOLDER = /[\w.-]{1,100}(?<!token|password|key)\//iy;
var OPENS_LIST = /^(?:\[(?:$|[\s"'{\]])|\{(?:$|[\s"'}]|\w+:\s)|\((?:$|["']))/;
var OPENS_BLOCK = /^[|>][+-]?$/;
var CALL_OR_INDEX = /^[a-z_$][\w.:>$-]{0,100}[([](?:["')]|[\w.]{0,100}[,)\]]|$)/;
var EXPRESSION = /^(?:(?:var|local|data|module|process\.env|self|this)\.\w|\$\(|\{\{|<%)/;
var COMMAND = /^(?:\$\(|`)[\w./-]{1,100}(?: |$)/;
function namesIn2(text) {
  const names = [];
  for (let clue = matchAt(CLUE, text, 0); clue; ) {
    const [rest = "", head = ""] = matchAt(WHOLE_NAME, text, clue.index) ?? [];
    const [start, end] = [clue.index - head.length, clue.index + rest.length];
    const naming = /^-*key$/i.test(head + rest) ? "doubtful" : namingOfName(head + rest);
    if (!saysNothing(naming)) names.push({ start, end, naming });
    clue = matchAt(CLUE, text, end);
  }
  return names;
}
function credentialsAfter(names, text) {
  const reader = new ValueReader(text);
  for (const name of names) {
    if (matchAt(IS_IN_CLOUD_ID, text, name.start)) continue;
    const assignment = assignmentTo(text, name);
    if (assignment) reader.readAssigned(assignment);
    else reader.readAfter(name);
  }
  return reader.credentials;
}
var ValueReader = class {
  constructor(text) {
    this.text = text;
  }
  text;
  credentials = [];
  lastHidden = { start: 0, end: 0 };
  valuesReadTo = 0;
  wordsReadTo = 0;
  /** A known syntax joins the name to its value, so the name decides. */
  readAssigned({ position, syntax, naming }) {
    if (position >= this.lastHidden.start && position < this.lastHidden.end) return;
    if (position < this.valuesReadTo) {
      this.addTokens(position, 1);
      return;
    }
    const value = valueAt(this.text, position, syntax);
    if (value.end - position > LONG_STRETCH) this.valuesReadTo = value.end;
    const written = partOf(this.text, value);
    if (isCode(written, value)) {
      this.addTokens(position, NEARBY_WORDS);
    } else if (!value.isQuoted && OPENS_LIST.test(written)) {
      this.addTokens(position, "list");
    } else if (syntax === "element" && written === "") {
      this.addTokens(position, 1);
    } else if (!isNeverSecret(written) && !OPENS_BLOCK.test(written)) {
      this.addValue(value, naming);
    }
  }
  /** Nothing says which word is the value, so only one that looks like a token is taken for it. */
  readAfter({ start, end, naming }) {
    const mentions = [IS_VARIABLE, IS_USER_IN_URL, IS_IMAGE, IS_FOLDER];
    if (mentions.some((mention) => matchAt(mention, this.text, start))) return;
    this.addTokens(end, isWeak(naming) ? NEARBY_WORDS_IN_DOUBT : NEARBY_WORDS);
  }
  addValue(value, naming) {
    if (isCredential(partOf(this.text, value), naming)) {
      this.lastHidden = value;
      this.credentials.push({ start: value.start, end: value.end, naming });
    }
    if (!value.isQuoted) this.addTokens(value.start, 1);
  }
  addTokens(position, reach) {
    if (position < this.wordsReadTo) return;
    const { tokens, end } = reach === "list" ? tokensInList(this.text, position) : tokensInNextWords(this.text, position, reach);
    if (end - position > LONG_STRETCH) this.wordsReadTo = end - 1;
    for (const token of tokens) this.credentials.push({ ...token, naming: "doubtful" });
  }
};
function isCode(written, { isQuoted }) {
  return COMMAND.test(written) || !isQuoted && (CALL_OR_INDEX.test(written) || EXPRESSION.test(written));
}

// src/secrets/recognise/outline.ts
var LINE = /^( *)((?:- {1,9}){0,9})(?:["']?([\w./@[\]-]{1,200})["']?:(?: +|$))?(.*)/gm;
var IS_COMMENT_OR_TEMPLATE = /^(?:#|\{\{|%\{|$)/;
var HAS_NO_VALUE = /^(?:$|#|&\S+$)/;
var OPENS_BLOCK2 = /^(?:!\S+ )?[|>][\d+-]{0,2}(?: |$)/;
var OPENS_QUOTE = /^(?:"[^"]*|'[^']*)$/;
function outlineOf(text) {
  const tree = new Tree();
  for (const { 0: whole, 1: indent = "", 2: dashes = "", 3: key, 4: rest = "", index } of text.matchAll(LINE)) {
    const end = index + whole.length;
    const above = tree.lastLineLeftOf(indent.length);
    const isEntry = dashes !== "" || key !== void 0;
    if (above?.isBlock || above && !isEntry && !IS_COMMENT_OR_TEMPLATE.test(rest)) {
      above.value = { start: above.value?.start ?? index + indent.length, end };
    } else if (isEntry) {
      const item = dashes === "" ? void 0 : tree.add(indent.length);
      const line = item && key === void 0 ? item : tree.add(indent.length + dashes.length, key);
      line.isBlock = OPENS_BLOCK2.test(rest) || OPENS_QUOTE.test(rest);
      if (!HAS_NO_VALUE.test(rest) && !OPENS_BLOCK2.test(rest)) line.value = { start: end - rest.length, end };
    } else if (!IS_COMMENT_OR_TEMPLATE.test(rest)) {
      tree.endDocument();
    }
  }
  return tree.roots;
}
var Tree = class {
  roots = [];
  /** From the root of the current document down to the last line. */
  open = [];
  lastLineLeftOf(column) {
    const last = this.open.at(-1);
    return last && last.column < column ? last : void 0;
  }
  add(column, key) {
    if (this.open.length === 0) {
      this.open = [{ column: -1, isBlock: false, children: [] }];
      this.roots.push(...this.open);
    }
    const isParent = (outer) => outer.column < column || outer.column === column && outer.key !== void 0 && key === void 0;
    this.open.length = Math.min(this.open.findLastIndex(isParent) + 1, MAX_DEPTH);
    const line = { column, key, value: void 0, isBlock: false, children: [] };
    this.open.at(-1)?.children.push(line);
    this.open.push(line);
    return line;
  }
  endDocument() {
    this.open = [];
  }
};

// src/secrets/recognise/in-yaml.ts
var MAX_NESTED_BLOCKS = 3;
var MAX_SCALAR_LENGTH = 2e3;
var SCALAR = /^(?:[&!]\S* ){0,2}(?:"(.*)"|'(.*)'|(.*?))(?: #.*| ?)$/d;
var ANCHOR = /: &([\w-]{1,100}) (.+)/g;
var HAS_VALUE_ON_ITS_LINE = /["']?: {1,99}(?:\w|"[^"\n]{0,500}"|'[^'\n]{0,500}')/y;
var reachesOtherLines = (text, name) => !matchAt(HAS_VALUE_ON_ITS_LINE, text, name.end);
function credentialsInYaml(text, nesting = 0) {
  const credentials = [];
  const anchors = anchorsIn(text);
  function visit(line, naming) {
    if (line.children.length > 0) {
      const namings = namingsOfChildren(text, line.children, naming);
      for (const [index, inner] of line.children.entries()) visit(inner, namings[index] ?? "other");
    }
    if (!line.value) return;
    const scalar = saysNothing(naming) ? void 0 : anchors.get(partOf(text, line.value)) ?? scalarAt(text, line.value);
    if (scalar && isSecret(partOf(text, scalar), naming, line)) credentials.push({ ...scalar, naming });
    else if (line.isBlock && nesting < MAX_NESTED_BLOCKS) visitBlock(line.value);
  }
  function visitBlock({ start, end }) {
    const lineStart = text.lastIndexOf("\n", start) + 1;
    for (const inner of credentialsInYaml(text.slice(lineStart, end), nesting + 1))
      credentials.push(shifted(inner, lineStart));
  }
  for (const root of outlineOf(text)) visit(root, "other");
  return credentials;
}
function isSecret(scalar, naming, { isBlock }) {
  const isListOrMap = !isBlock && /^[[{]/.test(scalar);
  return (naming === "secret data" || !isListOrMap) && isCredential(scalar, naming);
}
function namingsOfChildren(text, children, around) {
  const scalarOf = ({ value }) => value && partOf(text, scalarAt(text, value));
  const labelsOf = (lines) => Object.fromEntries(
    lines.filter(({ key }) => key && namesItsSiblings(key)).map((line) => [line.key, scalarOf(line)])
  );
  if (children.every(({ key }) => key === void 0)) {
    const entryOf = ({ children: lines }) => Object.fromEntries(lines.map((line) => [line.key, scalarOf(line)]));
    return namingsOfElements(
      children.map((item) => scalarOf(item) ?? entryOf(item)),
      around
    );
  }
  const labels = labelsOf(children);
  return children.map(({ key = "" }) => namingOfMember(labels, key, around));
}
function anchorsIn(text) {
  const anchors = /* @__PURE__ */ new Map();
  for (const { 0: whole, 1: name, 2: value = "", index } of text.matchAll(ANCHOR)) {
    const end = index + whole.length;
    anchors.set(`*${name}`, scalarAt(text, { start: end - value.length, end }));
  }
  return anchors;
}
function scalarAt(text, written) {
  const indices = written.end - written.start > MAX_SCALAR_LENGTH ? void 0 : SCALAR.exec(partOf(text, written))?.indices;
  const [start, end] = indices?.[1] ?? indices?.[2] ?? indices?.[3] ?? [0, written.end - written.start];
  return trimmed(text, shifted({ start, end }, written.start));
}

// src/secrets/recognise/json-positions.ts
var OBJECT_START = /\{\s{0,200}"/g;
var BRACE_OR_QUOTE = /\\.|["{}]/g;
function jsonObjectsIn(text) {
  const objects = [];
  for (let opening = matchAt(OBJECT_START, text, 0); opening; ) {
    const end = endOfObject(text, opening.index);
    objects.push({ start: opening.index, end });
    opening = matchAt(OBJECT_START, text, end);
  }
  return objects;
}
function endOfObject(text, start) {
  let depth = 0;
  let isInString = false;
  for (let mark = matchAt(BRACE_OR_QUOTE, text, start); mark; mark = BRACE_OR_QUOTE.exec(text)) {
    if (mark[0] === '"') isInString = !isInString;
    if (isInString) continue;
    if (mark[0] === "{") depth++;
    if (mark[0] === "}" && --depth === 0) return mark.index + 1;
  }
  return text.length;
}
function literalsIn(json) {
  const literals = [];
  let stringStart;
  for (const { 0: match, index } of json.matchAll(/\\.|"|-?\d[\d.eE+-]*/g)) {
    if (match === '"') {
      if (stringStart !== void 0) literals.push({ start: stringStart, end: index });
      stringStart = stringStart === void 0 ? index + 1 : void 0;
    } else if (stringStart === void 0) {
      literals.push({ start: index, end: index + match.length });
    }
  }
  return literals;
}

// src/secrets/recognise/shapes.ts
var VENDOR_TOKEN = {
  clues: facts.tokenPrefixes,
  pattern: `(?<![\\w-])(?:${facts.tokenPrefixes.map(literal).join("|")})[\\w.=-]{16}[\\w.=-]*`,
  ifToken: true
};
var WRITTEN_SHAPES = [...facts.shapes, VENDOR_TOKEN];
var SHAPE_CLUES = WRITTEN_SHAPES.flatMap(({ clues }) => clues);
var SHAPES = WRITTEN_SHAPES.map(({ clues, pattern, ifToken }) => ({
  clue: patternFor(clues, ""),
  pattern: new RegExp(pattern, "dg"),
  ifToken
}));
var ANY_CLUE = patternFor(SHAPE_CLUES, "");
var holdsShapeClue = (text) => ANY_CLUE.test(text.toLowerCase());
function shapesIn(text) {
  if (!holdsShapeClue(text)) return [];
  const lowerCase2 = text.toLowerCase();
  return SHAPES.filter(({ clue }) => clue.test(lowerCase2)).flatMap(({ pattern, ifToken }) => {
    const spans = Array.from(text.matchAll(pattern), (match) => trimmed(text, secretSpanOf(match)));
    const secrets = spans.filter((span) => !isNeverSecret(partOf(text, span)));
    return ifToken ? secrets.flatMap((span) => tokensWithin(text, span)) : secrets;
  });
}
function secretSpanOf({ indices }) {
  const [start, end] = indices?.groups?.secret ?? indices?.[0] ?? [0, 0];
  return { start, end };
}
function tokensWithin(text, span) {
  const part = partOf(text, span);
  const isBase64 = /^[A-Za-z\d+/]+=+$/.test(part);
  const steps = isBase64 ? [{ start: 0, end: part.length }] : spansOf(/[^/]+/g, part);
  const first = steps.find((step) => looksLikeToken(partOf(part, step)));
  if (!first) return [];
  return [shifted({ start: first.start, end: part.length }, span.start)];
}

// src/secrets/recognise/in-text.ts
var ESCAPED_AT_SIGN = "%40";
var ANY_CLUE2 = patternFor([...NAME_CLUES, ...SHAPE_CLUES, ESCAPED_AT_SIGN], "");
var STARTS_LIKE_JSON = /^\s*\{\s*"/;
var HIDES_NAMES = /\\[nrt]|"-(?:[a-z]|-user)"|%[\dA-F]{2}|&#/i;
var MAX_NESTED_DOCUMENTS = 4;
var mayHoldCredential = (text) => ANY_CLUE2.test(text.toLowerCase());
function credentialsInText(text, nesting = 0) {
  if (STARTS_LIKE_JSON.test(text) && !isWorthParsing(text)) return [];
  return credentialsInJson(text, nesting) ?? readingsOf(text).flatMap((reading) => credentialsAsRead(reading.text, nesting).map(reading.toOriginal));
}
function isWorthParsing(json) {
  if (holdsShapeClue(json) || HIDES_NAMES.test(json)) return true;
  return namesIn2(json).some(({ start }) => !json.startsWith('"key":', start - 1));
}
function credentialsAsRead(text, nesting) {
  const names = namesIn2(text);
  const byStructure = names.length > 0 ? credentialsByStructure(text, names, nesting) : [];
  return [...credentialsAfter(names, text), ...byStructure, ...credentialsByShape(text)].filter(
    ({ start, end }) => start < end
  );
}
function credentialsByStructure(text, names, nesting) {
  const inJson = jsonObjectsIn(text).flatMap(
    (object) => (credentialsInJson(partOf(text, object), nesting) ?? []).map((span) => shifted(span, object.start))
  );
  const mayBeYaml = text.includes("\n") && names.some((name) => reachesOtherLines(text, name));
  return mayBeYaml ? [...inJson, ...credentialsInYaml(text)] : inJson;
}
function credentialsInJson(text, nesting) {
  const document = nesting < MAX_NESTED_DOCUMENTS ? parseJsonDocument(text) : void 0;
  if (!document) return void 0;
  const found = /* @__PURE__ */ new Map();
  for (const string of new Set(stringsIn(document))) {
    if (!mayHoldCredential(string)) continue;
    const inside = credentialsInText(string, nesting + 1);
    if (inside.length > 0) found.set(string, inside);
  }
  visitScalars(document, "other", (scalar, naming) => {
    const value = textOf(scalar) ?? "";
    if (isCredential(scalar, naming)) found.set(value, [{ start: 0, end: value.length, naming }]);
  });
  const inStrings = (found.size > 0 ? literalsIn(text) : []).flatMap((literal2) => {
    const reading = asJsonString(partOf(text, literal2));
    return (found.get(reading.text) ?? []).map((span) => shifted(reading.toOriginal(span), literal2.start));
  });
  return text.includes('"kty"') ? [...inStrings, ...credentialsByShape(text)] : inStrings;
}
function credentialsByShape(text) {
  return shapesIn(text).map((span) => ({ ...span, naming: "credential" }));
}

// src/secrets/copies/secret-set.ts
var MAX_ENCODED_LENGTH = 1e3;
var MIN_WRAPPED_LENGTH = 60;
var SecretSet = class {
  values = /* @__PURE__ */ new Set();
  exact = new Search();
  unpadded = new Search();
  /** Secrets are indexed at the first search, which a plan without changes never needs. */
  unindexed = [];
  searchOnce = (text) => this.search(text);
  // A stand-in replaces a secret or is replaced by one, but is too ordinary to be hidden everywhere.
  standInKeys = /* @__PURE__ */ new Map();
  standInParts = /* @__PURE__ */ new Map();
  get size() {
    return this.values.size;
  }
  get holdsStandIns() {
    return this.standInKeys.size + this.standInParts.size > 0;
  }
  add(secret) {
    if (secret === "" || this.values.has(secret)) return;
    this.values.add(secret);
    this.unindexed.push(secret);
  }
  /** Hides a whole value, but only under this key. */
  addStandIn(key, value) {
    this.standInKeys.set(value, (this.standInKeys.get(value) ?? /* @__PURE__ */ new Set()).add(key));
  }
  /** Hides a part of this one text. */
  addStandInPart(text, part) {
    if (!this.standInParts.has(text)) this.standInParts.set(text, []);
    this.standInParts.get(text)?.push(part);
  }
  has(value) {
    const text = scalarText(value);
    return text !== void 0 && this.values.has(text);
  }
  hasStandIn(key, value) {
    return this.standInKeys.get(value)?.has(key) === true;
  }
  standInsIn(text) {
    return this.standInParts.get(text) ?? [];
  }
  /** In order, and without overlaps. */
  copiesIn(text) {
    if (this.unindexed.length > 0) this.indexNewSecrets();
    return this.exact.fitsIn(text) || this.unpadded.fitsIn(text) ? this.searchOnce(text) : [];
  }
  search(text) {
    const spans = [];
    const addFinds = (search, reading) => {
      for (const span of search.findIn(reading.text)) spans.push(reading.toOriginal(span));
    };
    for (const reading of readingsOf(text)) {
      addFinds(this.exact, reading);
      if (this.unpadded.fitsIn(reading.text)) addFinds(this.unpadded, withoutPadding(reading));
    }
    return spans.length > 1 ? joinSpans(spans) : spans;
  }
  /** What earlier searches found no longer holds. */
  indexNewSecrets() {
    for (const secret of this.unindexed.splice(0)) this.index(secret);
    this.searchOnce = memoize((text) => this.search(text));
  }
  index(secret) {
    if (secret.length < MIN_EMBEDDED_LENGTH) return;
    if (secret !== secret.trim()) this.exact.add(secret);
    for (const reading of readingsOf(secret.trim())) {
      this.exact.add(reading.text);
      const bare = withoutPadding(reading).text;
      if (bare !== reading.text || bare.length >= MIN_WRAPPED_LENGTH) this.unpadded.add(bare);
    }
    if (secret.length > MAX_ENCODED_LENGTH) return;
    const bytes = Buffer.from(secret);
    const encoded = ["base64", "base64url", "hex"].map((name) => bytes.toString(name).replaceAll("=", ""));
    for (const spelling of new Set(encoded)) this.exact.add(spelling);
  }
};

// src/secrets/copies/known-secrets.ts
var YAML_KEY = /^[ -]{0,99}["']?[\w.][\w.-]{0,200}["']?:\s/m;
var JOINS_WORDS = /[\s=@"'>(]|:\/\//;
var KnownSecrets = class {
  /** What the user calls secret or Terraform marks. No config can show these. */
  certain = new SecretSet();
  /** What only a name or a shape makes secret. */
  guessed = new SecretSet();
  declared = /* @__PURE__ */ new Set();
  // The same text often stands in many resources, and on both sides of each.
  searchText = memoize((text) => credentialsInText(text));
  splitTexts = /* @__PURE__ */ new Set();
  credentialsIn(text) {
    return mayHoldCredential(text) ? this.searchText(text) : [];
  }
  isDeclared(value) {
    return this.declared.has(scalarText(value) ?? "");
  }
  /** The user calls it secret, so every copy is hidden. Booleans, zeros and empty values are too common for that. */
  addDeclared(value) {
    this.addKeys(value);
    visitScalars(value, "other", (scalar) => {
      const text = scalarText(scalar);
      if (!text || scalar === 0) return;
      this.declared.add(text);
      this.certain.add(text);
      this.addParts(text, "password");
    });
  }
  /** A variable that holds a document is decoded and passed on in parts, so it counts as the object that it spells. */
  addDeclaredVariable(value) {
    this.addDeclared(value);
    visitScalars(value, "other", (text) => {
      if (typeof text === "string")
        this.addDeclared(parseJsonDocument(text) ?? (YAML_KEY.test(text) ? skimYaml(text) : []));
    });
  }
  /** A provider marks every value of some attributes, such as a parameter that holds a port. */
  addMarked(value, around) {
    this.addKeys(value);
    visitScalars(value, around, (scalar, naming) => {
      const text = scalarText(scalar);
      if (!text) return;
      if (!this.certain.has(text) && couldBeCredential(text, naming)) this.certain.add(text);
      this.addParts(text, naming);
    });
  }
  /** Looks through a value that nothing marks, for what its names and shapes give away. */
  addGuesses(value, notSecret) {
    visitScalars(value, "other", this.guessAt, notSecret);
  }
  guessAt = (scalar, naming) => {
    if (isCredential(scalar, naming)) this.addCredential(this.guessed, scalarText(scalar) ?? "", naming);
    if (typeof scalar !== "string" || !JOINS_WORDS.test(scalar)) return;
    this.addCredentialsIn(this.guessed, scalar);
  };
  addKeys(value) {
    if (!isContainer(value)) return;
    if (isFields(value)) for (const key of Object.keys(value).filter(looksLikeToken)) this.certain.add(key);
    for (const member of Object.values(value)) this.addKeys(member);
  }
  /** One secret marks a whole script or policy, so only the parts that look like credentials are secret elsewhere. */
  addParts(text, naming) {
    if (this.splitTexts.has(text)) return;
    this.splitTexts.add(text);
    for (const token of tokensIn(text)) this.certain.add(token);
    if (JOINS_WORDS.test(text)) this.addCredentialsIn(this.certain, text);
    const decoded = decodedText(text);
    if (decoded !== void 0) this.addMarked(decoded, naming);
  }
  addCredentialsIn(set, text) {
    for (const credential of this.credentialsIn(text))
      this.addCredential(set, partOf(text, credential), credential.naming);
  }
  addCredential(set, text, naming) {
    if (!couldBeCredential(text, naming)) return;
    if (!this.certain.has(text)) set.add(text);
    const inner = secretPartOf(text) ?? decodedText(text);
    if (inner !== void 0) this.addCredential(set, inner, naming);
  }
};

// src/secrets/secret-finder.ts
var SecretFinder = class {
  /** Without guesses, only what is marked or declared counts, and its copies. */
  constructor(known, evidence) {
    this.known = known;
    this.evidence = evidence;
    this.sets = evidence === "with guesses" ? [known.certain, known.guessed] : [known.certain];
    this.setsWithStandIns = this.sets.filter((set) => set.holdsStandIns);
  }
  known;
  evidence;
  sets;
  setsWithStandIns;
  /** Whether the value is secret as a whole. `key` is the step that leads to it. */
  isSecret(value, naming = "other", key) {
    if (this.evidence === "with guesses" && isCredential(value, naming)) return true;
    if (typeof value === "string" ? this.isSecretText(value) : this.isKnown(value)) return true;
    return this.setsWithStandIns.some((set) => set.hasStandIn(key, value));
  }
  copiesIn(text) {
    return this.sets.reduce((spans, set) => spans.concat(set.copiesIn(text)), []);
  }
  /** They may overlap, and are in no order. */
  secretsIn = memoize((text) => {
    if (this.isKnown(text)) return [wholeOf(text)];
    const standIns = this.setsWithStandIns.map((set) => set.standInsIn(text));
    const guesses = this.evidence === "with guesses" ? this.known.credentialsIn(text) : [];
    const encoded = base64RunsIn(text).filter((run) => this.encodesSecret(partOf(text, run)));
    return this.copiesIn(text).concat(...standIns, guesses, encoded);
  });
  isKnown(value) {
    const text = scalarText(value);
    return text !== void 0 && this.sets.some((set) => set.has(text));
  }
  isSecretText = memoize(
    (text) => this.isKnown(text) || mayBeBase64(text) && this.encodesSecret(text)
  );
  encodesSecret = memoize((base64) => {
    if (isGzipped(base64)) return true;
    const decoded = decodeBase64(base64);
    return (isReadable(decoded) ? this.secretsIn(decoded) : this.copiesIn(decoded)).length > 0;
  });
};

// src/secrets/in-log.ts
var SHORT_WORD = /(?<=["'])[^"'\s]{1,5}(?=["'])|(?<![\w-])[\w-]{3,5}(?![\w-])/g;
var QUOTED = /(?<=[=[,:]\s{0,9}")[^"\n]{1,1000}(?=")/g;
function logSecretFinder(variables, known) {
  const inVariables = secretsOf(variables);
  const finder = new SecretFinder(inVariables, "without guesses");
  const isSecret2 = (word) => inVariables.certain.has(word) || known.certain.has(word);
  return (line) => [
    ...finder.secretsIn(line),
    ...spansOf(SHORT_WORD, line).filter((word) => isSecret2(partOf(line, word)))
  ];
}
function secretsOf(variables) {
  const secrets = new KnownSecrets();
  secrets.addDeclaredVariable(variables);
  secrets.addDeclared(variables.flatMap((value) => value.match(QUOTED) ?? []));
  return secrets;
}

// src/secrets/not-secret.ts
var NotSecretPaths = class _NotSecretPaths {
  constructor(patterns, path = [], valuesAlong = []) {
    this.patterns = patterns;
    this.path = path;
    this.valuesAlong = valuesAlong;
    this.coversHere = coversPath(patterns, path, valuesAlong);
  }
  patterns;
  path;
  valuesAlong;
  coversHere;
  below(step, before, after = before) {
    if (this.coversHere) return this;
    return new _NotSecretPaths(this.patterns, [...this.path, step], [...this.valuesAlong, { before, after }]);
  }
};
var builtInPatternsFor = memoize(
  (type) => facts.notSecret.filter((entry) => selectsType(entry, type)).flatMap(({ paths }) => parsePaths(paths))
);
function notSecretFinder(entries = []) {
  const parsed = entries.map((entry) => ({ entry, patterns: parsePaths(entry.paths) }));
  return (target) => {
    const selected = parsed.filter(({ entry }) => selects(entry, target));
    const patterns = builtInPatternsFor(target.change.type).concat(...selected.map((own) => own.patterns));
    return patterns.length > 0 ? new NotSecretPaths(patterns) : void 0;
  };
}

// src/secrets/rotation/leaves.ts
function leavesOf2(place, side) {
  const [end, otherEnd] = side === "old" ? ["before", "after"] : ["after", "before"];
  const { parent, position } = place;
  const list = (position && parent) ?? place;
  const facing = isContainer(place[end]) || isContainer(place[otherEnd]) ? void 0 : place[otherEnd];
  function leavesIn2(value, step, home, previous2) {
    if (Array.isArray(value)) return value.flatMap((item, index) => leavesIn2(item, index, home, value[index - 1]));
    if (isFields(value)) return Object.keys(value).flatMap((key) => leavesIn2(value[key], key, homeIn(value, key)));
    const text = scalarText(value);
    const option = typeof previous2 === "string" && isOption(previous2) ? previous2 : void 0;
    return text ? [{ value, text, step, place, home, list, option, facing }] : [];
  }
  const previous = position?.isOrdered ? elementBefore(place, end) : void 0;
  return leavesIn2(place[end], place.step, homeOf2(place, end), previous);
}
function homeOf2({ step, parent }, end) {
  if (!parent) return "";
  return typeof step === "string" ? homeIn(parent[end], step) : homeOf2(parent, end);
}
function homeIn(block2, key) {
  const name = ownName(block2);
  return name === void 0 || name === child(block2, key) ? key : `${name}
${key}`;
}
var isInRenamedBlock = (place) => homeOf2(place, "before") !== homeOf2(place, "after");
var keepsItsKey = ({ facing, place }) => facing !== void 0 && !place.position;
function withoutMoved(leaves, others) {
  const texts = new Set(others.map(({ text }) => text));
  return leaves.filter(({ text }) => !texts.has(text));
}

// src/secrets/rotation/likely-pairs.ts
var MAX_COMPARISONS2 = 1e4;
var ANY_NAME = /* @__PURE__ */ Symbol("any name");
function likelyPairs(removed, added, holdsSecret2) {
  if (added.length === 0) return [];
  const removedByName = groupBy(removed, ({ before }) => nameOf(before)[0]);
  const addedByName = groupBy(added, ({ after }) => holdsSecret2(nameOf(after)[0]) ? ANY_NAME : nameOf(after)[0]);
  return [...addedByName].flatMap(([name, namesakes]) => {
    const candidates = name === ANY_NAME ? removed : removedByName.get(name) ?? [];
    const areFew2 = candidates.length * namesakes.length <= MAX_COMPARISONS2;
    return areFew2 ? bySharedWords(candidates, namesakes) : byRarestWord(candidates, namesakes, ({ before, after }) => before ?? after);
  });
}
function wordsOf(value) {
  return (typeof value === "string" ? value : keyOf(value)).split(/\W+/);
}
function bySharedWords(removed, added) {
  return added.flatMap((fresh) => {
    const words = new Set(wordsOf(fresh.after));
    const byScore = groupBy(removed, ({ before }) => new Set(wordsOf(before).filter((word) => words.has(word))).size);
    const best = byScore.get(Math.max(...byScore.keys())) ?? [];
    return best.map((old) => [old, fresh]);
  });
}
function byRarestWord(removed, added, contentOf) {
  const occurrences = added.flatMap((fresh) => wordsOf(contentOf(fresh)).map((word) => ({ word, fresh })));
  const byWord = groupBy(occurrences, ({ word }) => word);
  return removed.map((old) => {
    const sharing = wordsOf(contentOf(old)).map((word) => byWord.get(word));
    const [rarest] = sharing.filter((group) => group !== void 0).sort((a, b) => a.length - b.length);
    return [old, rarest?.[0]?.fresh ?? added[0]];
  });
}

// src/secrets/rotation/likeliest.ts
function likeliest(candidates, count, rankOf) {
  const byRank = groupBy(candidates, rankOf);
  return [...byRank.keys()].filter((rank) => rank !== void 0).sort((a, b) => a - b).reduce((taken, rank) => taken.length < count ? taken.concat(byRank.get(rank) ?? []) : taken, []);
}
function plainnessOf(text) {
  if (looksMadeUp(text)) return 0;
  return isOrdinary(text) || readsAsName(text) ? 2 : 1;
}

// src/secrets/rotation/lines.ts
var MAX_EDITS3 = 500;
var holdsSecret = (line) => line.secrets.length > 0;
function frameOf({ text, secrets }) {
  return { lead: text.slice(0, secrets[0]?.start), trail: text.slice(secrets.at(-1)?.end) };
}
function linesOf(text, secrets) {
  const unbroken = replaceSpans(
    text,
    joinSpans([...secrets, ...encodedTextsIn(text)]),
    (part) => part.replaceAll("\n", " ")
  );
  let [start, secretCount] = [0, 0];
  return unbroken.split("\n").map(({ length }) => {
    const line = { text: text.slice(start, start + length), start, secrets: [] };
    start += length + 1;
    for (let next = secrets[secretCount]; next && next.start < start; next = secrets[++secretCount])
      line.secrets.push(shifted(next, -line.start));
    return line;
  });
}
function joinLines(lines) {
  const start = lines[0]?.start ?? 0;
  return {
    text: lines.map(({ text }) => text).join("\n"),
    start,
    secrets: lines.flatMap((line) => line.secrets.map((secret) => shifted(secret, line.start - start)))
  };
}
function hunksOf(ours, theirs) {
  const changes = diffArrays(ours, theirs, { comparator: (a, b) => a.text === b.text, maxEditLength: MAX_EDITS3 });
  if (!changes) return void 0;
  let hunk = { ours: [], theirs: [] };
  const hunks = [hunk];
  for (const { added, removed, value: lines } of changes) {
    if (added) hunk.theirs.push(...lines);
    else if (removed) hunk.ours.push(...lines);
    else {
      hunk = { ours: [], theirs: [] };
      hunks.push(hunk);
    }
  }
  return hunks;
}

// src/secrets/rotation/partners.ts
var WEIGHT_OF_HINT = 0.25;
function partnersIn(hunks) {
  const candidates = candidatesIn(hunks).sort((a, b) => b.likeness - a.likeness || a.distance - b.distance);
  const taken = /* @__PURE__ */ new Set();
  return candidates.filter(({ ours, theirs }) => {
    const areFree = !taken.has(ours) && !taken.has(theirs);
    if (areFree) taken.add(ours).add(theirs);
    return areFree;
  });
}
function candidatesIn(hunks) {
  const wordsOf4 = memoize(plainWordsOf);
  const isBare = memoize(({ text, secrets }) => !/\S\s+\S/.test(replaceSpans(text, secrets, () => "x")));
  const mayHoldSecret = memoize(
    (line) => holdsSecret(line) || [...wordsOf4(line)].some(looksLikeToken) || tokensInValue(line.text).length > 0
  );
  function candidate(ours, theirs, distance) {
    const [ourWords, theirWords] = [wordsOf4(ours), wordsOf4(theirs)];
    const shared = [...theirWords].filter((word) => ourWords.has(word)).length + sharedEndsOf(ours, theirs);
    if (!holdsSecret(ours))
      return { ours, theirs, kind: shared > 0 ? "edited" : "replaced", likeness: shared, distance };
    const isOnePiece = isBare(ours) && isBare(theirs);
    const hints = [mayHoldSecret(theirs), fitsFrame(ours, theirs), isOnePiece].filter(Boolean).length;
    const isEdited = shared > 0 || ourWords.size === 0 || isOnePiece && theirs.text.includes(signBeforeSecret(ours));
    return {
      ours,
      theirs,
      kind: isEdited ? "edited" : "replaced",
      likeness: shared + hints * WEIGHT_OF_HINT,
      distance
    };
  }
  const withSecrets = hunks.filter(({ ours }) => ours.some(holdsSecret));
  return withSecrets.flatMap((hunk) => {
    const elsewhere = hunks.flatMap((other) => other === hunk ? [] : other.theirs);
    return hunk.ours.flatMap((ours, index) => [
      ...hunk.theirs.map((theirs, theirIndex) => candidate(ours, theirs, Math.abs(index - theirIndex))),
      ...elsewhere.filter((theirs) => sharedEndsOf(ours, theirs) > 0 && fitsFrame(ours, theirs)).map((theirs) => ({ ...candidate(ours, theirs, Number.MAX_SAFE_INTEGER), kind: "moved" }))
    ]);
  });
}
var signBeforeSecret = (line) => frameOf(line).lead.slice(-1);
function plainWordsOf({ text, secrets }) {
  const words = replaceSpans(text, secrets, () => " ").match(WORD2) ?? [];
  return new Set(words.filter((word) => word === "=" || holdsWord(word)));
}
function sharedEndsOf(ours, { text }) {
  if (!holdsSecret(ours)) return 0;
  const { lead, trail } = frameOf(ours);
  return Number(text.startsWith(lead) && holdsWord(lead)) + Number(text.endsWith(trail) && holdsWord(trail));
}
function fitsFrame(ours, { text }) {
  const { lead, trail } = frameOf(ours);
  return text.length > lead.length + trail.length && text.startsWith(lead) && text.endsWith(trail);
}

// src/secrets/rotation/moved-values.ts
var [TWO_HINTS, ONE_HINT, ONLY_GONE] = [0, 1, 2];
var holdsToken = (value) => tokensInValue(scalarText(value) ?? "").length > 0;
function losesToken({ text, facing }, holdsSecret2) {
  return holdsToken(text) && (!holdsToken(facing) || holdsSecret2(facing));
}
function pairWholeSecrets(secrets, theirs, side, holdsSecret2) {
  const byOption = groupBy(secrets, ({ text, option }) => optionAtStart(text) ?? option);
  const byPlace = groupBy(secrets, ({ place }) => place);
  const lists = new Set(secrets.map(({ list }) => list));
  const secretFacing = (leaf) => leaf.facing === void 0 ? void 0 : byPlace.get(leaf.place)?.[0];
  const secretNamedAs = ({ text, option }) => {
    const name = optionAtStart(text) ?? option;
    return name === void 0 ? void 0 : byOption.get(name)?.[0];
  };
  const hintedSecretOf = (leaf) => secretNamedAs(leaf) ?? secretFacing(leaf);
  function rankOf(leaf) {
    const { text, option, facing } = leaf;
    if (isOption(text)) return void 0;
    if (holdsSecret2(leaf.value)) return byOption.has(option) ? TWO_HINTS : ONE_HINT;
    const secret = secretFacing(leaf);
    if (secretNamedAs(leaf) || secret && secret.option === option) return holdsToken(text) ? TWO_HINTS : ONE_HINT;
    const hasSameForm = byOption.has(option) && tokensInValue(text).includes(text);
    if (losesToken(leaf, holdsSecret2) && (side === "old" || hasSameForm)) return ONE_HINT;
    if (side === "new" || text.startsWith("-") || !byOption.has(option) && isOrdinary(text)) return void 0;
    const isEdited = facing !== void 0 && !secret && !isOption(String(facing));
    const isNear = typeof leaf.step === "string" || lists.has(leaf.list);
    return isNear && !isEdited ? ONLY_GONE + plainnessOf(text) : void 0;
  }
  const likely = likeliest(theirs, secrets.length, rankOf);
  const hasBareValue = likely.some(({ option }) => option === void 0);
  const stepsBehindOptions = new Set(secrets.filter(({ option }) => option !== void 0).map(({ step }) => step));
  function mayAlsoBeOld(leaf) {
    const { text, option, step } = leaf;
    if (rankOf(leaf) === void 0) return false;
    if (option !== void 0) return stepsBehindOptions.has(step);
    return byOption.has(option) && (!hasBareValue || looksMadeUp(text));
  }
  const isInDoubt = side === "old" && likely.filter(hintedSecretOf).length < secrets.length;
  return unique(isInDoubt ? [...likely, ...theirs.filter(mayAlsoBeOld)] : likely).map((leaf) => [
    hintedSecretOf(leaf) ?? secrets[0],
    leaf
  ]);
}
function pairTexts(ours, theirs, secretsIn) {
  const withSecrets = new Set(ours.filter(({ text }) => secretsIn(text).length > 0));
  if (withSecrets.size === 0) return [];
  if (ours.length * theirs.length > MAX_COMPARISONS2) {
    const free = theirs.filter(({ facing }) => facing === void 0 || secretsIn(String(facing)).length > 0);
    return byRarestWord(free, [...withSecrets], ({ text }) => text).map(([other, leaf]) => [leaf, other]);
  }
  const linesOf4 = (leaves) => leaves.map(({ text }, index) => ({ text, start: index, secrets: secretsIn(text) }));
  return partnersIn([{ ours: linesOf4(ours), theirs: linesOf4(theirs) }]).flatMap((partners) => {
    const [leaf, other] = [ours[partners.ours.start], theirs[partners.theirs.start]];
    return withSecrets.has(leaf) && (partners.kind === "edited" || leaf.list === other.list) ? [[leaf, other]] : [];
  });
}

// src/secrets/rotation/old-keys.ts
var MAX_FORMS = 20;
function successionsOf(removed, added, isSecret2) {
  const known = new Set(removed.filter(({ key }) => isSecret2(key.text)));
  const successions = [];
  const taken = new Set(known);
  const take = (successors, similar) => {
    const vacancies = Math.min(
      added.length - taken.size,
      successors.length - similar.filter((member) => taken.has(member)).length
    );
    const free = similar.filter((member) => !taken.has(member));
    for (const member of likeliest(free, vacancies, ({ key }) => plainnessOf(key.text))) taken.add(member);
    for (const member of similar) if (taken.has(member)) successions.push([member, successors[0]]);
  };
  const removedByValue = groupBy(removed, ({ value }) => keyOf(value));
  for (const [value, successors] of groupBy(added, (member) => keyOf(member.value)))
    take(successors, removedByValue.get(value) ?? []);
  for (const successors of byForm(added).slice(0, MAX_FORMS)) {
    const fitting = removed.filter(({ key }) => fitsFrame(successors[0].key, key));
    take(successors, fitting);
  }
  return successions;
}
function byForm(members) {
  const framed = members.filter(({ key }) => Object.values(frameOf(key)).some(holdsWord));
  return [...groupBy(framed, ({ key }) => JSON.stringify(frameOf(key))).values()];
}

// src/secrets/rotation/by-label.ts
var GAP = /["'],\s{0,9}["']|["']?(?:\s{0,9}[=:]\s{0,9}|\s{1,9})["']?/y;
var IN_DOUBLE_QUOTES = /(?:\\.|[^"\\])+(?=")/y;
var IN_SINGLE_QUOTES = /[^']+(?=')/y;
var BARE = new RegExp(VALUE.source, "y");
function valuesBehindLabels(ours, theirs) {
  const usesByLabel = (lines) => groupBy(lines.flatMap(usesIn), ({ label }) => label);
  const theirUses = usesByLabel(theirs);
  return [...usesByLabel(ours)].flatMap(([label, uses]) => {
    const others = theirUses.get(label) ?? [];
    return uses.every((use) => use.holdsSecret) && others.length <= uses.length ? others.flatMap(oldSecretAt) : [];
  });
}
function usesIn(line) {
  const secretStarts = new Set(line.secrets.map(({ start }) => start));
  return spansOf(WORD2, line.text).flatMap((word) => {
    const [label, gap] = [partOf(line.text, word), matchAt(GAP, line.text, word.end)?.[0]];
    if (!gap || !holdsWord(label)) return [];
    const start = word.end + gap.length;
    return { label, gap, line, start, holdsSecret: secretStarts.has(start) };
  });
}
function oldSecretAt({ label, gap, line, start, holdsSecret: holdsSecret2 }) {
  const form = gap.endsWith('"') ? IN_DOUBLE_QUOTES : gap.endsWith("'") ? IN_SINGLE_QUOTES : BARE;
  const value = matchAt(form, line.text, start)?.[0];
  if (!value || holdsSecret2 || isAddress(value)) return [];
  const isSetting = label.startsWith("-") || /[=:]/.test(gap);
  const isSuspect = isSetting ? !isOrdinary(value) : looksMadeUp(value);
  return isSuspect ? [shifted({ start, end: start + value.length }, line.start)] : [];
}

// src/secrets/rotation/borders.ts
var SEPARATOR_AT_START = /^[^\p{L}\p{N}]{0,9}/u;
var SEPARATOR_AT_END = /[^\p{L}\p{N}]{0,9}$/u;
function startIn(line, { start, end, lead }) {
  const edit = line.slice(start, end);
  if (edit.startsWith(lead)) return { sure: start + lead.length, likely: start + lead.length };
  const separator = SEPARATOR_AT_END.exec(lead)?.[0] ?? "";
  const [pieces, count] = [edit.split(separator), lead.split(separator).length - 1];
  const likely = separator && pieces.length > count ? end - pieces.slice(count).join(separator).length : start;
  return { sure: separator.trim() ? likely : start, likely };
}
function endIn(line, { start, end, trail }) {
  const edit = line.slice(start, end);
  if (edit.endsWith(trail)) return { sure: end - trail.length, likely: end - trail.length };
  const separator = SEPARATOR_AT_START.exec(trail)?.[0] ?? "";
  const [pieces, count] = [edit.split(separator), trail.split(separator).length - 1];
  const likely = separator && pieces.length > count ? start + pieces.slice(0, -count).join(separator).length : end;
  if (separator === "&" && line.slice(likely).search(END_OF_VALUE) !== 0) return { sure: end, likely: end };
  return { sure: separator.trim() ? likely : end, likely };
}

// src/secrets/rotation/new-secret.ts
var END_OF_BARE_VALUE2 = new RegExp(`\\s|${END_OF_VALUE.source}|$`);
var END_OF_QUOTED_VALUE = new RegExp(`["'](?![^\\s,;)])|${END_OF_VALUE.source}|$`);
function newSecretIn(partners, replacement) {
  const { ours, theirs } = partners;
  if (ours.secrets.length === 1 && fitsFrame(ours, theirs)) return valueInFrame(partners, replacement);
  const { text } = theirs;
  const place = { start: startIn(text, replacement).likely, end: endIn(text, replacement).likely };
  if (isOneValueBehindLead(text, place, replacement)) return [place];
  const inPlace = randomValuesIn(text, place);
  return (inPlace.length > 0 ? inPlace : randomValuesIn(text, replacement)).slice(0, replacement.secrets.length);
}
function isOneValueBehindLead(line, place, { start, lead }) {
  const value = partOf(line, place);
  const isOneValue = value.search(END_OF_BARE_VALUE2) === value.length;
  return line.startsWith(lead, start) && isOneValue && looksMadeUp(value) && !isAddress(value);
}
var isEncodedScript = (text) => /\s/.test(decodedText(text)?.trim() ?? "");
function valueInFrame({ ours, theirs }, { isQuoted }) {
  const { lead, trail } = frameOf(ours);
  const middle = theirs.text.slice(lead.length, theirs.text.length - trail.length);
  const isNamed = holdsWord(lead);
  const end = isQuoted ? END_OF_QUOTED_VALUE : END_OF_BARE_VALUE2;
  const value = isNamed && readsAsPassphrase(middle) ? middle : middle.slice(0, middle.search(end));
  const isSecret2 = isNamed && value === middle && !isOrdinary(value) || isCredentialLike(value);
  return isSecret2 && !isAddress(value) ? [{ start: lead.length, end: lead.length + value.length }] : [];
}

// src/secrets/rotation/old-secret.ts
var NEXT_COMMAND_OR_OPTION = /;\s|[ \t](?:#\s|&&\s|\||-[-A-Za-z]|>>?[\s/&]|\\$)/;
var END_OF_OLD_VALUE = new RegExp(`${NEXT_COMMAND_OR_OPTION.source}|${NEXT_SETTING.source}`);
var OPTIONS = /^(?:(?:--[a-z][a-z-]{0,40}|-[A-Za-z])[ \t]+)*/;
var CLOSING_QUOTE = /(?<!\\)["'](?=[\]}]*[,;]?\s|[\]}]*,["'{[])/g;
function oldSecretIn(line, replacement) {
  const [start, end] = [startIn(line, replacement), endIn(line, replacement)];
  const valueIn = (span) => (replacement.isQuoted ? upToClosingQuote : withoutNeighbours)(line, trimmed(line, span), replacement);
  const likely = valueIn({ start: start.likely, end: end.likely });
  const isWhole = /^\S+$/.test(partOf(line, likely)) && looksMadeUp(partOf(line, likely));
  const sure = start.sure < end.sure ? { start: start.sure, end: end.sure } : replacement;
  const value = isWhole ? likely : valueIn(sure);
  const isSuspect = replacement.secrets.length > 1 ? isCredentialLike : looksLikeToken;
  const parts = isCredentialLike(partOf(line, likely)) && !isWhole ? [likely] : [];
  return [value, ...parts, ...suspectsIn(line, value, WORD2, isSuspect)].filter((span) => span.start < span.end);
}
function upToClosingQuote(line, span, { secrets }) {
  const closing = spansWithin(line, span, CLOSING_QUOTE).find(({ start }) => line[start] === line[span.start - 1]);
  const value = { start: span.start, end: closing?.start ?? span.end };
  return secrets.length === 1 && tokensInValue(partOf(line, value)).length > 0 ? value : span;
}
function withoutNeighbours(line, span, { start, lead, secrets }) {
  const mayBeCut = line.startsWith(lead, start) && secrets.length === 1 && !secrets[0]?.includes("\n");
  if (!mayBeCut) return span;
  const value = { start: span.start + (OPTIONS.exec(partOf(line, span))?.[0].length ?? 0), end: span.end };
  const length = partOf(line, value).search(END_OF_OLD_VALUE);
  return length > 0 ? trimmed(line, { start: value.start, end: value.start + length }) : value;
}

// src/secrets/rotation/replacements.ts
function replacementsIn(ours, theirs) {
  const ourWords = wordsOf2(ours);
  const shared = sharedWords(ourWords, wordsOf2(theirs));
  if (!shared) return void 0;
  const replacements = [];
  let [ourStart, theirStart] = [0, 0];
  let secrets = [];
  const endEdit = (ourEnd, theirEnd) => {
    if (secrets.length === 0) return;
    const edited = { start: ourStart, end: ourEnd };
    replacements.push({ start: theirStart, end: theirEnd, ...surroundingsOf(secrets, edited, ours.text) });
  };
  for (const word of ourWords) {
    const twin = shared.get(word);
    if (twin) {
      endEdit(word.start, twin.start);
      [ourStart, theirStart, secrets] = [word.end, twin.end, []];
    } else if (word.isSecret) secrets.push(word);
  }
  endEdit(ours.text.length, theirs.text.length);
  return replacements;
}
function surroundingsOf(secrets, edited, text) {
  const [start = 0, end = 0] = [secrets[0]?.start, secrets.at(-1)?.end];
  return {
    lead: text.slice(edited.start, start),
    secrets: secrets.map((secret) => partOf(text, secret)),
    trail: text.slice(end, edited.end),
    isQuoted: /["']/.test(text.charAt(end)) && text[start - 1] === text[end]
  };
}
function wordsOf2({ text, secrets }) {
  const plainWords = (start, end = text.length) => spansWithin(text, { start, end }, WORD2).map((span) => wordAt(span, false)).filter((word) => word.text !== "=");
  const wordAt = (span, isSecret2) => ({ ...span, text: partOf(text, span), isSecret: isSecret2 });
  const upToLastSecret = secrets.flatMap((secret, index) => [
    ...plainWords(secrets[index - 1]?.end ?? 0, secret.start),
    wordAt(secret, true)
  ]);
  return [...upToLastSecret, ...plainWords(secrets.at(-1)?.end ?? 0)];
}
function areAlike(ours, theirs) {
  if (!ours || !theirs) return false;
  if (ours.text === theirs.text) return ours.isSecret === theirs.isSecret;
  return ours.isSecret && theirs.isSecret && !ours.text.includes(theirs.text);
}
function sharedWords(ours, theirs) {
  const shared = /* @__PURE__ */ new Map();
  for (let back = 1; areAlike(ours.at(-back), theirs.at(-back)); back++) shared.set(ours.at(-back), theirs.at(-back));
  const withoutEnd = (words) => words.slice(0, words.length - shared.size);
  const changes = diffArrays(withoutEnd(ours), withoutEnd(theirs), { comparator: areAlike, maxEditLength: MAX_EDITS3 });
  if (!changes) return void 0;
  let ourIndex = 0;
  for (const { added, removed, value: words } of changes) {
    if (removed) ourIndex += words.length;
    else if (!added) for (const theirWord of words) shared.set(ours[ourIndex++], theirWord);
  }
  return shared;
}

// src/secrets/rotation/stray-tokens.ts
function strayTokens(hunks, allPartners, found) {
  const partnerOf = new Map(allPartners.map(({ ours, theirs }) => [ours, theirs]));
  const valuesIn = memoize(
    (line) => randomValuesIn(line.text, wholeOf(line.text)).map((span) => shifted(span, line.start))
  );
  const isFound = (token) => found.some(({ start, end }) => start < token.end && token.start < end);
  const plainTokenCount = (lines) => lines.flatMap(({ text, secrets }) => tokensInValue(replaceSpans(text, secrets, () => " "))).length;
  const elsewhere = hunks.filter(({ ours }) => plainTokenCount(ours) === 0).flatMap(({ theirs }) => theirs);
  return hunks.flatMap(({ ours }) => ours.filter(holdsSecret)).flatMap((line) => {
    const partner = partnerOf.get(line);
    const inPartner = partner ? valuesIn(partner) : [];
    if (partner && holdsSecret(partner) || inPartner.some(isFound)) return [];
    if (inPartner.length > plainTokenCount([line])) return inPartner;
    const { lead, trail } = frameOf(line);
    if (holdsWord(lead + trail)) return [];
    const isOnlyToken = (other, { start, end }) => end - start === other.text.length - lead.length - trail.length;
    return elsewhere.filter((other) => fitsFrame(line, other)).flatMap((other) => valuesIn(other).filter((token) => isOnlyToken(other, token)));
  });
}

// src/secrets/rotation/whole-value.ts
var END_OF_BASE64 = /^(?=.+[A-Z=])(?:[A-Za-z\d+/]{2}[A-Za-z\d+/=]{2})+$/;
function withWholeValue(ours, theirs, before, after) {
  const [back, forth] = ours.text.includes("\n") ? [before.length, after.length] : [linesBack(ours, theirs, before), linesForth(ours, theirs, after)];
  return joinLines([...before.slice(0, back).reverse(), theirs, ...after.slice(0, forth)]);
}
function linesBack(ours, theirs, before) {
  const { lead } = frameOf(ours);
  const opens = ({ text }) => text.startsWith(lead) || hasWord(text, wordsOf3(lead).at(-1));
  return opens(theirs) ? 0 : before.findIndex(opens) + 1;
}
function linesForth(ours, theirs, after) {
  const { trail } = frameOf(ours);
  if (trail.trim() === "") {
    const end = after.findIndex(({ text }) => !readsAsMoreOfKey(text.trim()));
    return end < 0 ? after.length : end;
  }
  const closes = ({ text }) => text.endsWith(trail) || hasWord(text, wordsOf3(trail)[0]);
  if (closes(theirs)) return 0;
  const quote = /^["']/.exec(trail)?.[0];
  const isOpen = quote !== void 0 && theirs.text.split(quote).length % 2 === 0;
  return after.findIndex((line) => isOpen ? line.text.includes(quote) : closes(line)) + 1;
}
function readsAsMoreOfKey(text) {
  if (/\s/.test(text) || isAddress(text)) return false;
  if (END_OF_BASE64.test(text)) return true;
  return looksLikeToken(text) || /\d/.test(text) && isCredentialLike(text) && !NEXT_SETTING.test(` ${text}`);
}
var wordsOf3 = (text) => text.match(WORD2)?.filter(holdsWord) ?? [];
var hasWord = (text, word) => word !== void 0 && wordsOf3(text).includes(word);

// src/secrets/rotation/counterparts.ts
function counterpartsIn(other, side, text, findSecrets) {
  const secrets = findSecrets(text);
  if (secrets.length === 0) return [];
  const otherSecrets = findSecrets(other);
  const ourWords = new Set([WORD2, ARGUMENT].flatMap((unit) => text.match(unit) ?? []));
  const isUnexplained = (found) => "secret" in found || !ourWords.has(partOf(other, found));
  const hunks = hunksOf(linesOf(text, secrets), linesOf(other, otherSecrets));
  if (hunks) return (side === "old" ? inOldLines(hunks) : inNewLines(hunks)).filter(isUnexplained);
  if (side === "old") return credentialLikeWordsIn(other).filter(isUnexplained);
  return otherSecrets.length < secrets.length ? randomValuesIn(other, wholeOf(other)).filter(isUnexplained) : [];
}
var inWholeText = (line, spans) => spans.map((span) => shifted(span, line.start));
var credentialLikeWordsIn = (text) => suspectsIn(text, wholeOf(text), WORD2, isCredentialLike);
var tokenSpansIn = (text) => [
  ...suspectsIn(text, wholeOf(text), WORD2, looksLikeToken),
  ...randomValuesIn(text, wholeOf(text))
];
function inNewLines(hunks) {
  const countOn = (side) => hunks.flatMap((hunk) => hunk[side].filter(holdsSecret)).length;
  const areAllKnown = countOn("theirs") >= countOn("ours");
  return partnersIn(hunks).filter(({ ours, kind }) => holdsSecret(ours) && kind === "edited").filter(({ ours }) => !areAllKnown || holdsWord(frameOf(ours).lead)).flatMap((partners) => {
    const { ours, theirs } = partners;
    const found = replacementsIn(ours, theirs)?.flatMap(
      (replacement) => newSecretIn(partners, replacement).map((span) => ({ ...span, secret: replacement.secrets[0] }))
    );
    return inWholeText(theirs, found ?? []);
  });
}
function inOldLines(hunks) {
  const allPartners = partnersIn(hunks);
  const explained2 = new Set(allPartners.filter(({ kind }) => kind !== "replaced").map(({ theirs }) => theirs));
  const inPartners = allPartners.filter(({ ours }) => holdsSecret(ours)).map((partners) => withRestOfValue(partners, hunks, explained2)).flatMap((partners) => inWholeText(partners.theirs, inOldLine(partners)));
  const foundStarts = new Set(inPartners.map(({ start }) => start));
  const behindLabels = valuesBehindLabels(
    hunks.flatMap(({ ours }) => ours),
    hunks.flatMap(({ theirs }) => theirs)
  ).filter(({ start }) => !foundStarts.has(start));
  const found = [...inPartners, ...behindLabels];
  return [...found, ...inNeighbours(hunks, allPartners), ...strayTokens(hunks, allPartners, found)];
}
function inNeighbours(hunks, allPartners) {
  const byTheirs = new Map(allPartners.map((partners) => [partners.theirs, partners]));
  const keepForm = new Set(allPartners.filter(({ ours, theirs }) => fitsFrame(ours, theirs)).map(({ ours }) => ours));
  return hunks.flatMap(({ ours, theirs }) => {
    const withSecrets = ours.filter(holdsSecret);
    const areAllFound = withSecrets.every((line) => keepForm.has(line));
    const isExplained2 = (partners) => partners !== void 0 && (holdsSecret(partners.ours) || tokenSpansIn(partners.ours.text).length > 0 || areAllFound && partners.kind === "edited");
    const suspects = withSecrets.length > 0 ? theirs.filter((line) => !isExplained2(byTheirs.get(line))) : [];
    return suspects.flatMap((line) => inWholeText(line, tokenSpansIn(line.text)));
  });
}
function inOldLine({ ours, theirs: line, kind }) {
  const { text } = line;
  if (kind === "replaced") return [...tokenSpansIn(text), ...credentialLikeArgumentsIn(text)];
  const replacements = replacementsIn(ours, line);
  if (!replacements) return credentialLikeWordsIn(text);
  const startsAlike = text.startsWith(frameOf(ours).lead);
  return replacements.flatMap(
    (replacement) => oldSecretIn(text, replacement).map((span) => ({ ...span, secret: replacement.secrets[0] }))
  ).filter((span) => startsAlike || !isOrdinary(partOf(text, span)));
}
function credentialLikeArgumentsIn(command) {
  const afterName = { start: command.search(/\S\s|=|$/) + 1, end: command.length };
  const isSuspect = (part) => !part.startsWith("-") && !isAddress(part) && isCredentialLike(part);
  return suspectsIn(command, afterName, ARGUMENT, isSuspect);
}
function withRestOfValue(partners, hunks, explained2) {
  const { ours, theirs } = partners;
  const lines = hunks.find((hunk) => hunk.theirs.includes(theirs))?.theirs ?? [theirs];
  const index = lines.indexOf(theirs);
  const spare = (run) => {
    const end = run.findIndex((line) => explained2.has(line));
    return end < 0 ? run : run.slice(0, end);
  };
  const [before, after] = [spare(lines.slice(0, index).reverse()), spare(lines.slice(index + 1))];
  return { ...partners, theirs: withWholeValue(ours, theirs, before, after) };
}

// src/secrets/rotation/round.ts
var AS_KEY = /* @__PURE__ */ Symbol("as a key");
var Round = class {
  constructor(known, set) {
    this.known = known;
    this.set = set;
  }
  known;
  set;
  /** Kept apart until the round ends, so that the order of the resources does not matter. */
  finds = [];
  declaredFinds = [];
  /** The values that are too ordinary to be hidden anywhere but where they were found. */
  standIns = [];
  get findCount() {
    return this.finds.length + this.standIns.length;
  }
  finish() {
    for (const secret of this.finds) this.set.add(secret);
    this.known.addDeclared(this.declaredFinds);
  }
  isSecret = (value) => this.set.has(value);
  holdsSecret = (value) => this.secretsOf(value).length > 0;
  secretsOf(value) {
    if (isContainer(value)) return scalarsIn(value).flatMap((scalar) => this.secretsOf(scalar));
    if (this.set.has(value)) return [keyOf(value)];
    return typeof value === "string" ? this.secretsIn(value).map((span) => partOf(value, span)) : [];
  }
  /** In order. Base64 that holds a secret counts as one. */
  secretsIn = memoize((text) => {
    if (this.set.has(text)) return [wholeOf(text)];
    const encoded = encodedTextsIn(text).filter(({ decoded }) => this.secretsIn(decoded).length > 0);
    return joinSpans([...this.set.copiesIn(text), ...encoded]);
  });
  hideEverywhere(tokens) {
    for (const token of tokens) this.finds.push(token);
  }
  /** The marked value that a sensitive variable replaces was that variable's value. */
  addOldVariable({ before, after, beforeMarks }) {
    if (beforeMarks === true && this.known.isDeclared(after)) this.declaredFinds.push(before);
  }
  /**
   * A stand-in is hidden under its key, but elsewhere the same document may be printed as text. What is found there is
   * no new secret: one that ran over several members would hide the whole document.
   */
  hideInDocumentText(text, other, side) {
    for (const { start, end } of counterpartsIn(other, side, text, this.secretsIn))
      this.set.addStandInPart(other, { start, end });
  }
  /** Hides what `other`, the value of that `side`, has in the place of the secrets of `value`. */
  addCounterparts(key, value, other, side) {
    const text = scalarText(other);
    if (!text || this.set.has(other)) return;
    if (this.set.has(value)) {
      if (this.secretsOf(other).some((secret) => !String(value).includes(secret))) return;
      const isPlausible = this.known.isDeclared(value) || !isOrdinary(text);
      if (!isPlausible) return;
      if (key === AS_KEY) this.hideAsText(text);
      else this.hide(text, () => this.set.addStandIn(key, other));
    } else if (typeof value === "string") this.addCounterpartsInText(value, text, side);
  }
  addCounterpartsInText(text, other, side) {
    for (const counterpart of counterpartsIn(other, side, text, this.secretsIn))
      this.addCounterpart(counterpart, other, side);
  }
  addCounterpart({ secret = "", ...span }, text, side) {
    const part = partOf(text, span);
    const hideOnlyHere = () => this.set.addStandInPart(text, span);
    const [ours, theirs] = [secret, part].map((base64) => decodedText(base64.replace(/\n[ \t]+/g, "\n")));
    if (ours !== void 0 && theirs !== void 0 && !this.set.has(secret)) {
      this.addCounterpartsInText(ours, theirs, side);
      if (side === "old") hideOnlyHere();
    } else if (side === "old" || !isEncodedScript(part)) this.hide(part, hideOnlyHere);
  }
  hideAsText(text) {
    this.hide(text, () => this.set.addStandInPart(text, wholeOf(text)));
  }
  hide(text, hideOnlyHere) {
    if (isReference(text)) return;
    if (isOption(text)) return;
    if (isCredentialLike(text)) this.finds.push(text);
    else {
      hideOnlyHere();
      this.standIns.push(text);
    }
  }
};

// src/secrets/rotation/places.ts
var PlaceSearch = class {
  constructor(round) {
    this.round = round;
  }
  round;
  editedMaps = [];
  /** Keys are searched last, since any other place may give a weak old key away. */
  inEditedMaps() {
    const standIns = new Set(this.round.standIns);
    for (const { removed, added } of this.editedMaps) this.inKeys(removed, added, standIns);
  }
  /** The places all lie in one attribute. */
  inPlaces(places, change) {
    const isOneSided = ({ before, after }) => before === void 0 || after === void 0;
    const settled = /* @__PURE__ */ new Set();
    for (const place of places) {
      this.round.addOldVariable(place);
      if (!isOneSided(place) && (!place.position || isInRenamedBlock(place))) this.inPlace(place, change);
    }
    for (const siblings of groupBy(places.filter(isOneSided), ({ parent }) => parent).values()) {
      const removed = siblings.filter(({ after }) => after === void 0);
      const added = siblings.filter(({ before }) => before === void 0);
      if (removed.length === 0) continue;
      this.editedMaps.push({ removed, added });
      for (const place of this.inBlocks(removed, added, change)) settled.add(place);
    }
    const rest = places.filter((place) => !settled.has(place));
    if (!rest.some(({ before, after }) => this.round.holdsSecret(before) || this.round.holdsSecret(after))) return;
    const leavesOn = (side) => rest.flatMap((place) => leavesOf2(place, side));
    const [old, fresh] = [leavesOn("old"), leavesOn("new")];
    this.inLeaves(old, fresh, "new", change);
    const unpaired = this.inLeaves(fresh, old, "old", change);
    this.inLostTokens(unpaired, old, fresh);
  }
  /** Searches `theirs`, the leaves of that `side`. Gives those of ours whose secret has no counterpart there. */
  inLeaves(ours, theirs, side, change) {
    const paired = /* @__PURE__ */ new Set();
    const theirHomes = groupBy(theirs, ({ home }) => home);
    for (const [home, ourLeaves] of groupBy(ours, (leaf) => leaf.home)) {
      const theirLeaves = theirHomes.get(home) ?? [];
      const [changed, others] = [withoutMoved(ourLeaves, theirLeaves), withoutMoved(theirLeaves, ourLeaves)];
      const secrets = changed.filter(({ value }) => this.round.isSecret(value));
      const pairs = secrets.length > 0 ? pairWholeSecrets(secrets, others, side, this.round.holdsSecret) : [];
      for (const [secret, other] of pairs) this.inOtherValue(secret, other, side);
      if (pairs.length >= secrets.length) for (const secret of secrets) paired.add(secret);
      const texts = changed.filter(({ value }) => !this.round.isSecret(value));
      for (const [leaf, other] of pairTexts(texts, others, this.round.secretsIn))
        if (this.inOtherText(leaf, other, side, change)) paired.add(leaf);
    }
    return ours.filter((leaf) => !paired.has(leaf) && !keepsItsKey(leaf));
  }
  inOtherValue(secret, { step, value, text, option }, side) {
    if (this.round.isSecret(value)) return;
    const ownOption = optionAtStart(text);
    if (ownOption && ownOption !== optionAtStart(secret.text)) {
      this.round.addCounterpartsInText(`${ownOption}=${secret.text}`, text, side);
      return;
    }
    const isWhole = option !== void 0 && option === secret.option || !/\s/.test(text);
    const tokens = isWhole && !ownOption ? [] : tokensInValue(text);
    this.round.hideEverywhere(tokens);
    const mayBePhrase = side === "old" && option === secret.option;
    if (tokens.length === 0 || mayBePhrase) this.round.addCounterparts(step, secret.value, value, side);
  }
  /** Says whether the other text has a secret too. */
  inOtherText(leaf, other, side, change) {
    if (leaf.place === other.place && keepsItsKey(leaf)) return true;
    const countBefore = this.round.findCount;
    const [old, fresh] = side === "old" ? [other, leaf] : [leaf, other];
    this.inPlace({ ...other.place, step: other.step, before: old.value, after: fresh.value }, change);
    return this.round.findCount > countBefore || this.round.holdsSecret(other.value);
  }
  /** A key or a block may be renamed in the change that rotates its secret. Then only a token gives the old one away. */
  inLostTokens(unpaired, old, fresh) {
    const oldSecrets = new Set(old.flatMap(({ value }) => this.round.secretsOf(value)));
    if (unpaired.flatMap(({ value }) => this.round.secretsOf(value)).every((secret) => oldSecrets.has(secret))) return;
    const kept = new Set(fresh.flatMap(({ text }) => tokensInValue(text)));
    for (const leaf of old.filter((leaf2) => !keepsItsKey(leaf2) && losesToken(leaf2, this.round.holdsSecret)))
      this.round.hideEverywhere(tokensInValue(leaf.text).filter((token) => !kept.has(token)));
  }
  inPlace(place, change) {
    const { step, before, after } = place;
    if (isUnset(before) || isUnset(after) || after === UNKNOWN) return;
    if (equal(this.round.secretsOf(before), this.round.secretsOf(after))) return;
    const inside = this.round.isSecret(before) || this.round.isSecret(after) ? [] : differencesInside(place, change);
    const standInsBefore = this.round.standIns.length;
    this.inPlaces(inside, change);
    if (inside.length === 0) {
      this.round.addCounterparts(step, before, after, "new");
      this.round.addCounterparts(step, after, before, "old");
    } else if (this.round.standIns.length > standInsBefore) {
      this.round.hideInDocumentText(String(before), String(after), "new");
      this.round.hideInDocumentText(String(after), String(before), "old");
    }
  }
  /** As a map key, a rotated secret is one key gone and another come, usually with the same value. */
  inKeys(removed, added, standIns) {
    const membersOf = (places, side) => places.flatMap(
      ({ step: text, [side]: value }) => typeof text === "string" ? [{ key: { text, start: 0, secrets: this.round.secretsIn(text) }, value }] : []
    );
    const secretMembers = membersOf(added, "after").filter(({ key }) => key.secrets.length > 0);
    if (secretMembers.length === 0) return;
    const oldMembers = membersOf(removed, "before");
    for (const { key } of oldMembers) {
      this.round.hideEverywhere(tokensOf(key.text));
      if (standIns.has(key.text)) this.round.hideAsText(key.text);
    }
    const isSecret2 = (key) => standIns.has(key) || tokensOf(key).length > 0 || this.round.holdsSecret(key);
    for (const [old, fresh] of successionsOf(oldMembers, secretMembers, isSecret2))
      this.round.addCounterparts(AS_KEY, fresh.key.text, old.key.text, "old");
  }
  /** In a set, a block with a rotated secret is one element gone and another come. Gives the blocks that it pairs. */
  inBlocks(removed, added, change) {
    const oldBlocks = removed.filter(({ position, before }) => position && isFields(before));
    const withSecrets = added.filter(
      ({ position, after }) => position && isFields(after) && this.round.holdsSecret(after)
    );
    const pairs = likelyPairs(oldBlocks, withSecrets, this.round.holdsSecret);
    for (const [old, { after }] of pairs) this.inPlaces(differingPlaces({ ...old, after }, change), change);
    return pairs.flat();
  }
};
var tokensOf = (key) => looksLikeToken(key) ? [key] : tokensIn(key);

// src/secrets/rotation/rotation.ts
var ROUNDS = 2;
function addRotatedSecrets(plans, known) {
  const edits = plans.flatMap(({ changes, drift, outputs }) => [...changes, ...drift, ...outputs]).filter(({ change }) => change.before !== null && change.after !== null);
  for (const set of [known.certain, known.guessed]) {
    for (let count = 0, searchedSize = 0; count < ROUNDS && set.size > searchedSize; count++) {
      searchedSize = set.size;
      searchOnce(edits, new Round(known, set));
    }
  }
}
function searchOnce(edits, round) {
  const search = new PlaceSearch(round);
  for (const { change, findings } of edits) {
    for (const inAttribute of groupBy(findings, ({ path }) => path[0]).values()) {
      const places = inAttribute.map(({ place }) => place);
      search.inPlaces(places, change);
    }
  }
  search.inEditedMaps();
  round.finish();
}

// src/secrets/spotter.ts
var NAME_IN_ADDRESS = /(?::secret:|:parameter\/|\/secrets\/)[\w/.+=@-]*/g;
var Spotter = class {
  /** `onGuess` is told of each secret that masking has to search for, although no plan may hold it. */
  constructor(finder, onGuess) {
    this.finder = finder;
    this.onGuess = onGuess;
  }
  finder;
  onGuess;
  /** `siblings` are the fields beside the value, one of which may be its label. */
  secretsIn(value, name, siblings = { [name]: value }) {
    const spotted = [];
    const visit = (part, path, naming, isAmongCredentials) => {
      if (!isContainer(part)) {
        const own = isAmongCredentials && naming !== "harmless" ? stronger(naming, "likely") : naming;
        for (const secret of this.inScalar(part, own)) spotted.push({ ...secret, path });
        return;
      }
      const holdsCredentials = isAmongCredentials || namesCredentials(naming);
      if (!isFields(part)) {
        for (const [index, inner] of namingsOfElements(part, naming).entries())
          visit(part[index], [...path, index], inner, holdsCredentials);
        return;
      }
      for (const key of Object.keys(part)) {
        const ofKey = holdsCredentials && looksLikeToken(key) ? "credential" : "other";
        for (const secret of this.inScalar(key, ofKey)) spotted.push({ ...secret, path, isWhole: false });
        visit(part[key], [...path, key], namingOfMember(part, key, naming), holdsCredentials);
      }
    };
    visit(value, [], namingOfMember(siblings, name, "other"), false);
    return spotted;
  }
  inScalar(value, naming) {
    const text = scalarText(value);
    if (!text) return [];
    if (this.finder.isSecret(value, naming))
      return [{ text, isWhole: true, hideIn: this.wayToHide(text, naming, isOrdinary(text)) }];
    return this.hiddenPartsOf(text).map((part) => ({
      text: part,
      isWhole: false,
      hideIn: this.wayToHide(part, "credential", true)
    }));
  }
  /** A secret that `mayRecur` can stand in the same text for other reasons, so that one hidden copy is enough. */
  wayToHide(secret, naming, mayRecur) {
    const isSearchable = secret.length >= MIN_EMBEDDED_LENGTH && !isOneWord(secret);
    if (isSearchable && this.finder.isKnown(secret)) return void 0;
    const copiesIn = (text) => text.split(secret).length - 1;
    const mayBeName = naming === "credentials" || naming === "likely";
    const isOnlyName = (text) => mayBeName && !looksLikeToken(secret) && copiesIn(text) > 0 && copiesIn(text.replace(NAME_IN_ADDRESS, " ")) === 0;
    return (text) => {
      if (isOnlyName(text)) return true;
      if (isSearchable && couldBeCredential(secret, naming)) {
        this.onGuess(secret);
        return true;
      }
      const hidden = this.hiddenPartsOf(text).reduce((count, part) => count + copiesIn(part), 0);
      return hidden > 0 && (mayRecur || hidden === copiesIn(text));
    };
  }
  hiddenPartsOf(text) {
    return joinSpans(this.finder.secretsIn(text)).map((span) => partOf(text, span));
  }
};

// src/secrets/keeper.ts
function secretKeeper({ mask, config, variables = {} }) {
  const known = new KnownSecrets();
  const inWorkedOutValues = /* @__PURE__ */ new Set();
  const newSpotter = () => new Spotter(new SecretFinder(known, "with guesses"), (secret) => inWorkedOutValues.add(secret));
  let soFar = newSpotter();
  const findNotSecret = notSecretFinder(config.notSecret);
  known.addDeclared(mask);
  return {
    collect(read) {
      collectSecrets(read, known, findNotSecret);
      soFar = newSpotter();
    },
    secretsIn: (value, name, siblings) => soFar.secretsIn(value, name, siblings),
    redactorFor(plans) {
      for (const secret of inWorkedOutValues) known.guessed.add(secret);
      addRotatedSecrets(plans, known);
      const planNames = config.notSecret?.length ? planNamesOf(plans) : void 0;
      return new Redactor({
        withGuesses: new SecretFinder(known, "with guesses"),
        withoutGuesses: new SecretFinder(known, "without guesses"),
        masksIn: searchFor(mask.flatMap(spellingsOf)),
        logSecretsIn: logSecretFinder(Object.values(variables), known),
        notSecretIn: (change) => findNotSecret({ planName: planNames?.get(change), change })
      });
    }
  };
}
function planNamesOf(plans) {
  return new Map(
    plans.flatMap(
      ({ plan, changes, drift, outputs }) => [...changes, ...drift, ...outputs].map(({ change }) => [change, plan.name])
    )
  );
}

// src/source/completeness.ts
var IF_SWITCHED_OFF = "If `enabled` or an empty `for_each` switches a resource off, set `plan-file` or `source-directory` so that plansift can see it.";
async function withSkippedCreates({ plan, raw }, saved, openSource2) {
  if (plan.status !== "complete" || raw.complete === true) return plan;
  if (saved) return saved.isLimited ? { ...plan, ...incomplete(LIMITED) } : plan;
  const unplanned = unplannedBlocks(raw, plan.configuration);
  if (unplanned.length === 0) return plan;
  const source = await openSource2();
  const skipped = unplanned.filter(({ module, name }) => !mayBeSwitchedOff(module, name, source));
  if (skipped.length === 0) return plan;
  const reason = `It skips ${counted(skipped.length, "resource")} that the configuration declares, as after \`-target\` or \`-exclude\`.`;
  const isCertain = skipped.some(({ module }) => source(module).kind === "found");
  return { ...plan, ...incomplete(isCertain ? reason : `${reason} ${IF_SWITCHED_OFF}`) };
}
function mayBeSwitchedOff(module, name, source) {
  const found = source(module);
  const block2 = found.kind === "found" ? found.module.blocks.get(name) : void 0;
  if (block2?.lifecycle.has("enabled") || block2?.meta.has("count") || block2?.meta.has("for_each")) return true;
  const { call } = module;
  return call !== void 0 && call.key === void 0 && mayBeSwitchedOff(call.parent, `module.${call.name}`, source);
}

// src/source/open.ts
async function openSource(reader, configuration, parsedFiles = /* @__PURE__ */ new Map()) {
  if (!reader) return () => unread({ kind: "not-given" });
  if (!holdsSource(reader)) {
    const source = unread(reader.chosenBy ? { kind: "wrong-directory", ...reader.chosenBy } : { kind: "missing" });
    return () => source;
  }
  const { checkedSource } = await import("./checked-source-G2T6EKQQ.mjs");
  return checkedSource(reader, configuration, parsedFiles);
}
function holdsSource(reader) {
  return reader.list(".").some((name) => /\.(tf|tofu)(\.json)?$/.test(name));
}

// src/source/inputs.ts
async function openInput(input, surroundings) {
  if (input.kind === "failed") return [input];
  try {
    const checkout = () => surroundings.checkout?.(input.name);
    const open2 = (read) => openPlan(read, input.savedPlan, checkout, surroundings.parsedFiles);
    return await Promise.all(readPlans(input).map(open2));
  } catch (error) {
    if (input.mayFail && error instanceof InputError) return [failedPlan(input, error.message)];
    throw error;
  }
}
async function openPlan(read, savedBytes, checkout, parsedFiles) {
  const { saved, notes } = await trySavedPlan(savedBytes, read);
  let opened2;
  const source = () => {
    opened2 ??= openSource(saved?.source ?? checkout(), read.plan.configuration, parsedFiles);
    return opened2;
  };
  const plan = await withSkippedCreates(read, saved, source);
  return { kind: "read", plan, raw: read.raw, source, lastReads: saved?.lastReads ?? /* @__PURE__ */ new Map(), notes };
}
async function trySavedPlan(bytes, { plan, raw }) {
  if (!bytes) return { notes: [] };
  const { openSavedPlan } = await import("./open-7AKPCLSN.mjs");
  const result = openSavedPlan(bytes, raw);
  if (result.kind === "opened") return { saved: result.saved, notes: [] };
  return { notes: [`The saved plan for ${JSON.stringify(plan.name)} was not used. ${result.why}`] };
}

// src/analyze.ts
var PLANS_PER_PROGRESS_LINE = 25;
async function analyzeFiles(files, settings) {
  const { config = NO_CONFIG, now = /* @__PURE__ */ new Date(), mask = [], variables, fingerprintKey, commit } = settings;
  const activeConfig = withoutExpired(config, now);
  const secrets = secretKeeper({ mask, variables, config: activeConfig });
  const judgeAll = judgeFor(activeConfig, secrets, settings);
  const outcomes = await judgeAll(files, settings.source);
  if (outcomes.length === 0)
    throw new InputError('There is no plan to read. Pass the output of "terraform show -json tfplan".');
  const baselineOutcomes = await judgeAll(settings.baseline ?? [], void 0);
  const [plans, baselines] = [judgedIn(outcomes), judgedIn(baselineOutcomes)];
  const onBase = compareWithBaselines(outcomes.map(judgedOrFailed), baselineOutcomes.map(judgedOrFailed));
  const redactor = secrets.redactorFor([...plans, ...baselines]);
  const reportSettings = {
    redactor,
    schemas: await schemasFor(plans.map(({ plan }) => plan)),
    analysis: analysisOf(config, fingerprintKey),
    pending: onBase.pending,
    showsNoise: settings.showsNoise ?? false,
    afterApply: settings.afterApply ?? false,
    now,
    commit,
    fingerprintKey
  };
  const reports = outcomes.map(
    (outcome) => outcome.kind === "failed" ? toFailedReport(outcome, reportSettings) : toPlanReport(outcome.judged, reportSettings)
  );
  for (const judged of plans) settings.onRemaining?.(remainingIn(judged, redactor));
  const notes = [
    ...settings.notes ?? [],
    ...notesOnExpired(config, now),
    ...outcomes.flatMap((outcome) => outcome.kind === "judged" ? outcome.notes : []),
    ...notesOnSource(plans),
    ...settings.recurring?.length ? notesOnEvidence(plans) : [],
    ...baselineOutcomes.flatMap(noteOnFailedBaseline),
    ...onBase.notes
  ];
  return reportOf(reports, { commit, notes: notes.map((note) => redactor.name(note)), packs: config.packs });
}
function judgeFor(config, secrets, settings) {
  const rules2 = ruleSetOf(activeRules(settings.rules ?? rules, config));
  const terms = {
    strict: settings.strict ?? false,
    acceptancesFor: acceptanceFinder(config),
    risksOf: riskFinder(config),
    allowanceFor: allowanceFinder(config),
    noticesFor: rules2.noticesFor
  };
  const evidenceFor = evidenceFinder(
    (settings.recurring ?? []).flatMap(({ plans }) => plans),
    settings.fingerprintKey
  );
  const parsedFiles = /* @__PURE__ */ new Map();
  let planCount = 0;
  async function judge(opened2) {
    const { plan, notes } = opened2;
    secrets.collect(opened2);
    const context = contextOf(opened2);
    const resolver = await openResolver(opened2, context, secrets.secretsIn);
    const { accessOf } = await schemasFor([plan]);
    const judged = judgePlan({ plan, context, resolver, rules: rules2, accessOf, terms, evidence: evidenceFor(plan) });
    return { kind: "judged", judged, notes };
  }
  return async (inputs, checkout) => {
    const outcomes = [];
    for (const input of inputs) {
      for (const opened2 of await openInput(input, { checkout, parsedFiles })) {
        outcomes.push(opened2.kind === "failed" ? opened2 : await judge(opened2));
        if (++planCount % PLANS_PER_PROGRESS_LINE === 0) settings.onProgress?.(planCount);
      }
    }
    return outcomes;
  };
}
var judgedOrFailed = (outcome) => outcome.kind === "judged" ? outcome.judged : outcome;
function judgedIn(outcomes) {
  return outcomes.flatMap((outcome) => outcome.kind === "judged" ? [outcome.judged] : []);
}
function schemasFor(plans) {
  const existing = plans.flatMap(({ changes }) => changes.filter(({ before }) => before !== null));
  return loadSchemas(existing.map(({ type }) => type));
}
function analysisOf(config, fingerprintKey) {
  const key = fingerprintKey ? sha256("plansift key check", fingerprintKey).slice(0, 16) : void 0;
  return { release: version, scheme: SCHEME, config: digestOfConfig(config), key };
}
function noteOnFailedBaseline(outcome) {
  if (outcome.kind !== "failed") return [];
  return [
    `The baseline \`${outcome.name}\` was not used, so what is pending on the base branch may be listed as new. ${outcome.reason}`
  ];
}

// src/render/printable.ts
var INVISIBLE = /[\p{Cc}\p{Cs}\u061C\u200B\u200E\u200F\u2028-\u202E\u2066-\u2069\uFEFF]/gu;
var UNSAFE_IN_JSON = /[\x7F-\x9F\u061C\u200B\u200E\u200F\u2028-\u202E\u2066-\u2069\uFEFF]|#(?=#\[)/g;
var OWN_SIGNS = "\u2192\u203A\u2026\u2022\u2502";
var NEEDS_A_LOOK = new RegExp(`[^ -~${OWN_SIGNS}]|##|^ *::`);
var NAMED2 = { "\n": "\\n", "\r": "\\r", "	": "\\t" };
var asEscape = (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
function printable(text) {
  if (!NEEDS_A_LOOK.test(text)) return text;
  return text.replace(INVISIBLE, (character) => NAMED2[character] ?? asEscape(character)).replaceAll("##[", "##\\[").replace(/^(\s*):(?=:)/, "$1:\\");
}
function printableJson(value) {
  return JSON.stringify(value, null, 2).replace(UNSAFE_IN_JSON, asEscape);
}

// src/report/tally.ts
var isReal = ({ verdict }) => verdict !== "noise";
var destroys = ({ action }) => action === "delete" || action === "replace";
var creates = ({ action }) => action.split(", ").includes("create");
function tallyOf(plans) {
  const tally2 = { add: 0, change: 0, replace: 0, destroy: 0, drift: 0, noise: 0 };
  for (const { changes, drift } of plans) {
    for (const entry of drift) tally2[isReal(entry) ? "drift" : "noise"]++;
    for (const entry of changes) {
      if (!isReal(entry)) tally2.noise++;
      else if (entry.action === "update") tally2.change++;
      else if (entry.action === "replace") tally2.replace++;
      else if (entry.action === "delete") tally2.destroy++;
      else if (creates(entry)) tally2.add++;
    }
  }
  return tally2;
}
function effectsOf(plan) {
  const outputs = plan.outputs.filter(isReal).map((output) => ({ ...output, address: `output.${output.name}` }));
  return [...plan.changes.filter(isReal), ...outputs, ...plan.actions];
}
function hasChanges(plan) {
  return plan.status !== "complete" || effectsOf(plan).length > 0;
}
function needsReview(plan) {
  return hasChanges(plan) || plan.drift.some(isReal) || plan.checks.length > 0;
}

// src/render/frame.ts
var DEFAULT_TITLE = "Terraform plan";

// src/render/document.ts
var code = (text) => ({ code: text });
var strong = (text) => ({ strong: text });
function joined2(items, separator) {
  return items.flatMap((item, index) => index === 0 ? [item] : [separator, item]);
}
function codeList(texts, most) {
  const shown = joined2(texts.slice(0, most).map(code), ", ");
  return texts.length > most ? [...shown, ` and ${texts.length - most} more`] : shown;
}
var heading = (text) => ({ kind: "heading", text: [text] });
var paragraph = (...text) => ({ kind: "paragraph", text });
function diff(lines) {
  const trimmed2 = lines.at(-1) === "" ? lines.slice(0, -1) : lines;
  return trimmed2.length > 0 ? [{ kind: "diff", lines: trimmed2 }] : [];
}
function fold2(summary, blocks) {
  return blocks.length > 0 ? [{ kind: "fold", summary, blocks }] : [];
}
function alert(level, items) {
  return items.length > 0 ? [{ kind: "alert", level, items }] : [];
}

// src/render/difference-lines.ts
var PAGE_WIDTH = 110;
var LONGEST_SHORT_NOTE = 30;
var LONGEST_LONE_NOTE = 100;
var labelOf2 = ({ label, path = [] }) => label ?? formatPath(path);
var hasValues2 = ({ before, after, lines }) => (before ?? after ?? lines) !== void 0;
function longNoteOf(difference) {
  const { note = "" } = difference;
  return note.length > (hasValues2(difference) ? LONGEST_SHORT_NOTE : LONGEST_LONE_NOTE) ? note : void 0;
}
function differenceLines(difference, previous) {
  const { lines, position } = difference;
  const remarks = remarksOf(difference);
  if (!lines) return [withRemark(singleLine(difference), remarks)];
  const body = lines.map((line) => `${/^[+#-]/.test(line) ? line[0] : " "}     ${line.slice(1)}`);
  const continues = previous?.lines !== void 0 && remarksOf(previous) === remarks;
  const head = continues ? [] : [withRemark(`    ${labelOf2(difference)}`, remarks)];
  if (!position) return [...head, ...body];
  const [only = ""] = body;
  const fitsBeside = body.length === 1 && only.length + position.length <= PAGE_WIDTH;
  return fitsBeside ? [...head, `${only}  # ${position}`] : [...head, `#     ${position}:`, ...body];
}
function singleLine(difference) {
  const { before, after, note, oldLines } = difference;
  const label = labelOf2(difference);
  if (!hasValues2(difference)) return `    ${label}${note && !longNoteOf(difference) ? `: ${note}` : ""}`;
  if (oldLines) return `    ${label} \u2192 ${after}`;
  if (before === void 0) return `+   ${label}: ${after}`;
  if (after === void 0) return `-   ${label}: ${before}`;
  return `    ${label}: ${before} \u2192 ${after}`;
}
function remarksOf(difference) {
  const { forcesReplacement: forcesReplacement2, risks: risks2, sharesRisk, dropped, guessed, recurring, note } = difference;
  const remarks = [
    forcesReplacement2 && "forces replacement",
    risks2?.length && (sharesRisk ? "in a risky document" : "risk"),
    dropped === "setting" && "not configured, so it may end up different",
    guessed && "hidden because it looks like a secret",
    recurring && "comes back after every apply",
    hasValues2(difference) && !longNoteOf(difference) && note
  ];
  return remarks.filter(Boolean).join("; ");
}
function withRemark(line, remark2) {
  return remark2 ? `${line}  # ${remark2}` : line;
}

// src/render/edits.ts
var hasText = ({ before, after, lines, note }) => (before ?? after ?? lines ?? note) !== void 0;
function isEdit2(difference) {
  const { verdict, echo, computed, dropped, forcesReplacement: forcesReplacement2, risks: risks2 } = difference;
  if (echo) return false;
  if (risks2?.length) return true;
  if (dropped) return dropped === "setting";
  if (verdict === "noise") return forcesReplacement2 === true && hasText(difference);
  return !computed || difference.note !== void 0;
}
function editsOf(entry) {
  const edits = editsFrom(withSharedRisks(entry.differences.filter(isEdit2)));
  const rest = entry.differences.filter((difference) => difference.dropped && !isEdit2(difference));
  return [
    ...edits.filter(({ isEssential }) => isEssential),
    ...edits.filter(({ isEssential }) => !isEssential),
    ...oneLine("The configuration does not set these, so they may change", rest, "perhaps-setting"),
    ...oneLine("These become unset, which matters if someone wrote them", rest, "zero"),
    ...entry.lateReads?.length ? [remark(`It waits for ${entry.lateReads.join(", ")}.`)] : []
  ];
}
function withSharedRisks(differences) {
  const risky = differences.filter(({ risks: risks2 }) => risks2?.length);
  if (risky.length < 2) return differences;
  const byPath = groupBy(risky, ({ path }) => JSON.stringify(path));
  const sharing = new Set([...byPath.values()].filter((parts) => unique(parts.map(labelOf2)).length > 1).flat());
  return differences.map((difference) => sharing.has(difference) ? { ...difference, sharesRisk: true } : difference);
}
function editsFrom(differences) {
  return [...groupBy(differences, labelOf2)].map(([label, all]) => {
    const atPlace = all.filter((difference, index) => !repeats(difference, all[index - 1]));
    const lines = atPlace.flatMap((difference, index) => differenceLines(difference, atPlace[index - 1]));
    const longNotes = unique(atPlace.flatMap((difference) => longNoteOf(difference) ?? []));
    return {
      label,
      attribute: String(atPlace[0]?.path?.[0]),
      lines,
      longNotes,
      key: [...lines, ...longNotes].join("\n"),
      isExact: !atPlace.some(({ partial, unknown }) => partial || unknown),
      isEssential: atPlace.some(({ forcesReplacement: forcesReplacement2, risks: risks2 }) => forcesReplacement2 || risks2?.length)
    };
  });
}
function repeats({ before, after, note, risks: risks2 }, previous) {
  return note === REORDERED && previous?.note === note && previous.before === before && previous.after === after && !risks2;
}
var LONGEST_VALUE_IN_A_LIST = 24;
function oneLine(lead, differences, kind) {
  const named2 = differences.filter(({ dropped }) => dropped === kind).map((difference) => isShort(difference) ? `${labelOf2(difference)} = ${difference.before}` : labelOf2(difference));
  if (named2.length === 0) return [];
  return [{ ...remark(`${lead}: ${unique(named2).join(", ")}.`), isExact: kind === "zero" }];
}
var isShort = ({ before }) => before !== void 0 && before.length <= LONGEST_VALUE_IN_A_LIST;
function isOnlyNamed(difference) {
  return difference.dropped === "perhaps-setting" && !difference.oldLines && !isShort(difference);
}
function remark(text) {
  const lines = wrapped(text).map((line) => `#   ${line}`);
  return { label: text, attribute: "", lines, longNotes: [], key: text, isExact: true, isEssential: false };
}
var REMARK_WIDTH = 100;
function wrapped(text) {
  const parts = text.split(/(?<=[,.:;]) /).flatMap((part) => part.length > REMARK_WIDTH ? part.split(" ") : [part]);
  const lines = [];
  for (const part of parts) {
    const last = lines.at(-1);
    if (last !== void 0 && last.length + part.length < REMARK_WIDTH) lines[lines.length - 1] = `${last} ${part}`;
    else lines.push(part);
  }
  return lines;
}
function asSentence(note) {
  const start = /^(?!plansift )[a-z]+ /.test(note) ? note.charAt(0).toUpperCase() : note.charAt(0);
  return `${start}${note.slice(1)}${note.endsWith(".") ? "" : "."}`;
}
function linesOf2(edits) {
  return edits.flatMap(({ lines, longNotes }, index) => {
    const notes = longNotes.filter((note) => !edits[index + 1]?.longNotes.includes(note));
    return notes.length > 0 ? [...lines, ...notes.flatMap((note) => remark(asSentence(note)).lines)] : lines;
  });
}
function computedIn({ differences }) {
  const isComputed2 = (difference) => difference.computed === true && difference.verdict !== "noise" && !difference.dropped && !isEdit2(difference);
  return unique(differences.filter(isComputed2).map(labelOf2));
}
function computedLines(names, action) {
  if (names.length === 0 || action === "create") return [];
  if (action === "replace")
    return [`#   Not shown: ${counted(names.length, "value")} that the provider fills in for the new object.`];
  return remark(`Computed during apply: ${names.join(", ")}.`).lines;
}

// src/render/entry-lines.ts
var MARKS = /* @__PURE__ */ new Map([
  ["create", "+"],
  ["delete", "-"],
  ["replace", "-/+"]
]);
var ORDINARY_ACTIONS = ["create", "update", "replace", "delete", "move", "import"];
var FATES = {
  reverts: "this plan reverts it",
  leaves: "this plan leaves it",
  "may-leave": "this plan may leave it, as the new value is known only after apply",
  "reverts-part": "this plan reverts part of it, and leaves the rest",
  overwrites: "this plan overwrites it",
  recreates: "this plan creates it again",
  replaces: "this plan replaces it",
  destroys: "this plan destroys it"
};
function headerOf(entry, needsName2 = false) {
  const { action, address, objectName, createsFirst } = entry;
  const mark = createsFirst ? "+/-" : MARKS.get(action) ?? "!";
  const goes2 = action === "delete" || action.includes("forget");
  const isNumbered = action !== "create" && /\[\d+\]$/.test(address);
  const name = objectName && (needsName2 || goes2 || isNumbered) ? `   ${JSON.stringify(objectName)}` : "";
  return `${mark} ${addressOf(entry)}${name}`;
}
function remarksOn(entry, isDrift) {
  const { movedFrom, importedAs, verdict, note, recurring, allowed } = entry;
  const remarks = [
    movedFrom && `moved from ${movedFrom}`,
    importedAs !== void 0 && (importedAs ? `imported from ${JSON.stringify(importedAs)}` : "imported"),
    ...isDrift ? [entry.action === "delete" && "deleted", fateOf(entry)] : [unusualAction(entry)],
    verdict === "unverified" && "unverified",
    note,
    recurring && "it comes back after every apply",
    allowed && `the config allows it: ${allowed}`
  ];
  return remarks.filter((remark2) => typeof remark2 === "string").filter(Boolean);
}
function fateOf({ action, fate, adopted, ignored }) {
  if (action === "move") return void 0;
  if (adopted) return "adopted: the configuration now asks for this";
  if (ignored && (fate === void 0 || fate === "leaves")) return "ignore_changes covers it, so this plan leaves it";
  return fate && FATES[fate];
}
function unusualAction({ action }) {
  if (ORDINARY_ACTIONS.includes(action)) return void 0;
  if (!action.split(", ").includes("forget")) return `the plan's action is "${action}"`;
  const what = action === "forget" ? "forgotten" : "created again, and the old object forgotten";
  return `${what}: it leaves the state and keeps running`;
}
function bodyOf(entry) {
  return linesOf2(editsOf(entry));
}

// src/render/items.ts
function outputAsEntry(output) {
  return { action: "update", differences: [], ...output, address: `output.${output.name}`, type: "output" };
}
var plannedIn = (plan) => [...plan.changes, ...plan.outputs.map(outputAsEntry)];
var isRead = ({ action }) => action === "read" || action === "open";
function itemOf(plan, entry, isDrift) {
  const remarks = remarksOn(entry, isDrift);
  return { plan, entry, isDrift, remarks, edits: editsOf(entry), computed: computedIn(entry), effects: [] };
}
function itemsOf(plan) {
  const planned = plannedIn(plan).filter(isReal);
  const drifted = plan.drift.filter(isReal);
  return [...planned.map((entry) => itemOf(plan, entry, false)), ...drifted.map((entry) => itemOf(plan, entry, true))];
}
function withEffectsFolded(items) {
  const isOwn = ({ isDrift, entry }) => !isDrift && !entry.pendingOnBase;
  const isEffect = (item) => isOwn(item) && item.entry.followOn === true && item.entry.action === "update" && !item.entry.risks?.length;
  const causes = new Map(
    items.filter((item) => isOwn(item) && !isEffect(item) && item.entry.action !== "delete").map((item) => [item.entry.address, item])
  );
  const causeOf2 = (item) => isEffect(item) ? item.entry.causedBy?.map((address) => causes.get(address)).find(Boolean) : void 0;
  const byCause = groupBy(items, causeOf2);
  return (byCause.get(void 0) ?? []).map((item) => ({ ...item, effects: byCause.get(item) ?? [] }));
}
function risksOf(entry, { risks: risks2 = [] }) {
  return (entry.risks ?? []).map((id) => risks2.find((risk) => risk.id === id) ?? { id, kind: "risk", why: id });
}
function blockOf({ address, module }) {
  return address.slice(module ? module.length + 1 : 0).replace(/\[.*$/s, "");
}
var kindOf2 = ({ entry, isDrift, remarks }) => [entry.action, entry.type === "output", isDrift, ...remarks].join("\n");
var textOf2 = memoizeWeakly((item) => {
  const body = item.edits.length > 0 ? item.edits.map(({ key }) => key) : item.computed;
  return [kindOf2(item), ...body].join("\n");
});

// src/render/headline.ts
var isAfterApply = ({ plans }) => plans.some(({ learned }) => learned);
function headlineOf(report) {
  const failures = failuresOf(report).filter(Boolean);
  const dangers = dangersOf(report.plans).filter(Boolean);
  const findings = findingsOf(report, dangers).filter(Boolean);
  const lead = isAfterApply(report) ? "applied, and " : "";
  if (failures.length > 0) return { icon: "\u274C", text: lead + [...failures, ...findings].join(", ") };
  if (findings.length > 0) return { icon: dangers.length > 0 ? "\u{1F534}" : "\u{1F7E1}", text: lead + findings.join(", ") };
  const hasNoise = tallyOf(report.plans).noise > 0;
  if (report.plans.length === 0) return { icon: "\u2705", text: "no plans in this run" };
  if (lead) return { icon: "\u2705", text: `${lead}${hasNoise ? "only noise" : "nothing"} came back` };
  return { icon: "\u2705", text: hasNoise ? "no changes to review, only noise" : "no changes" };
}
function plansThat(status, report, one, verb) {
  const count = report.plans.filter((plan) => plan.status === status).length;
  return count > 0 && (hasManyPlans(report) ? `${counted(count, "plan")} ${verb}` : one);
}
var hasManyPlans = ({ plans, missing = [] }) => plans.length + missing.length > 1;
function failuresOf(report) {
  const { missing = [], unreviewed = [] } = report;
  return [
    plansThat("errored", report, "planning failed", "failed"),
    missing.length > 0 && `${counted(missing.length, "plan")} missing`,
    unreviewed.length > 0 && "not the reviewed plan"
  ];
}
function findingsOf(report, dangers) {
  const { plans } = report;
  const effects = plans.flatMap(effectsOf);
  const own = effects.filter(({ pendingOnBase: pendingOnBase2 }) => !pendingOnBase2).length;
  const { drift } = tallyOf(plans);
  const failedChecks = plans.some(({ status }) => status === "errored") ? 0 : plans.flatMap(({ checks }) => checks).length;
  return [
    plansThat("incomplete", report, "incomplete plan", "incomplete"),
    own > 0 && `${counted(own, "change")} ${isAfterApply(report) ? "came back" : "to review"}`,
    own === 0 && effects.length > 0 && `${counted(effects.length, "change")} already pending on the base branch`,
    ...dangers,
    drift > 0 && `${drift} drifted`,
    failedChecks > 0 && counted(failedChecks, "failed check")
  ];
}
function dangersOf(plans) {
  const destructive = plans.flatMap(({ changes }) => changes).filter((entry) => isReal(entry) && destroys(entry)).length;
  const risks2 = plans.flatMap(
    (plan) => [...plan.changes, ...plan.drift].filter(isReal).map((entry) => risksOf(entry, plan))
  );
  const losingData = risks2.filter((own) => own.some(({ kind }) => kind === "data-loss")).length;
  const risky = risks2.filter((own) => own.length > 0).length - losingData;
  const loss = losingData === destructive ? "data loss" : `${losingData} with data loss`;
  return [
    destructive > 0 && `${destructive} destructive${losingData > 0 ? ` (${loss})` : ""}`,
    destructive === 0 && losingData > 0 && loss,
    risky > 0 && `${risky} flagged as risky`
  ];
}
function titleOf(report, { title = DEFAULT_TITLE, gate }, headline = headlineOf(report)) {
  const lone = hasManyPlans(report) ? void 0 : report.plans[0]?.name;
  const name = lone && lone !== "." && !title.includes(`(${lone})`) ? [" \xB7 ", code(lone)] : [];
  const [icon, verb] = gate?.blocks ? ["\u26D4", " is blocked"] : [headline.icon, ""];
  return { kind: "title", text: [`${icon} `, title, ...name, `${verb}: ${headline.text}`] };
}

// src/render/budget.ts
var LOSSES = {
  setAside: "the list of what was set aside",
  noiseRules: "reasons for noise",
  addresses: "addresses that share a change",
  folded: "folded values",
  width: "the ends of long lines",
  lines: "the ends of long changes",
  values: "the values of some changes",
  entries: "some entries",
  riskCrowds: "addresses that share a risky change",
  destroys: "some destroyed resources",
  riskLines: "the ends of long risky changes",
  riskValues: "the values of some risks",
  risks: "some data loss or risks"
};
var ALL_LIMITS = Object.keys(LOSSES);
var allAt = (most) => Object.fromEntries(ALL_LIMITS.map((limit) => [limit, most]));
var UNLIMITED = allAt(Number.POSITIVE_INFINITY);
var BAREST = { ...allAt(0), lines: 12, riskLines: 12, width: 300 };
var FEWEST_NAMES = 3;
var Budget = class _Budget {
  constructor(limits, exceeded = /* @__PURE__ */ new Set(), wanted = allAt(0)) {
    this.limits = limits;
    this.exceeded = exceeded;
    this.wanted = wanted;
  }
  limits;
  exceeded;
  wanted;
  /** For a limit that cut nothing, so that the record still holds. */
  raised(limit, most) {
    return new _Budget({ ...this.limits, [limit]: most }, this.exceeded);
  }
  /** How many of `count` things there is room for. */
  allow(limit, count, atLeast = 0) {
    const most = Math.max(this.limits[limit], atLeast);
    if (count > most) this.exceeded.add(limit);
    this.wanted[limit] = Math.max(this.wanted[limit], count);
    return Math.min(count, most);
  }
  take(limit, items) {
    return items.slice(0, this.allow(limit, items.length));
  }
  /** How many of these names or sentences there is room for. */
  names(items) {
    return this.allow("entries", items.length, FEWEST_NAMES);
  }
  /** The first `count` lines of a body, and a line that says how many are left. */
  cut(lines, count) {
    const first = lines.slice(0, count);
    const kept = first.some(({ length }) => length > this.limits.width) ? first.map((line) => this.narrow(line)) : first;
    return count < lines.length ? [...kept, `#   \u2026 ${counted(lines.length - count, "more line")}`] : kept;
  }
  narrow(text) {
    const width = this.allow("width", text.length);
    return width < text.length ? `${text.slice(0, width)}\u2026 (cut)` : text;
  }
  losses() {
    return ALL_LIMITS.filter((limit) => this.exceeded.has(limit)).map((limit) => LOSSES[limit]);
  }
};

// src/render/groups.ts
var ADDRESSES_IN_VIEW = 5;
var PLANS_IN_VIEW = 6;
var LONGEST_HEADER = 110;
function groupAlike(items, naming) {
  return [...groupBy(items, textOf2).values()].map((alike) => groupOf(alike, naming));
}
function groupOf(items, { namesPlans, header = ({ entry }) => headerOf(entry) }) {
  const { edits = [], remarks = [], entry } = items[0] ?? {};
  const members = [...groupBy(items, header)].map(([text, same]) => ({
    header: text,
    plans: namesPlans ? unique(same.map(({ plan }) => plan.name)) : [],
    items: same
  }));
  const computed = computedLines(unique(items.flatMap((item) => item.computed)), entry?.action ?? "");
  return {
    members,
    size: items.length,
    remarks,
    body: [...linesOf2(edits), ...computed, ...effectLines(items)],
    essentialLines: linesOf2(edits.filter(({ isEssential }) => isEssential)).length,
    listsValues: entry?.action === "create",
    // An item without edits may differ in anything that is computed.
    isExact: edits.length > 0 && items.every((item) => item.edits.every(({ isExact }) => isExact))
  };
}
function effectLines(items) {
  const effects = items.flatMap((item) => item.effects);
  if (effects.length === 0) return [];
  const examples = listed(unique(effects.map(({ entry }) => entry.address)), 2);
  return [`#   \u21B3 causes ${counted(effects.length, "more change")}: ${examples}`];
}
function memberLine({ header, plans }, mostPlans) {
  return plans.length > 0 ? `${header}   in ${listed(plans, mostPlans)}` : header;
}
function withRemarks(headers, remarks) {
  if (remarks.length === 0) return headers;
  const text = remarks.join("; ");
  const [only = ""] = headers;
  const fitsBeside = headers.length === 1 && only.length + text.length <= LONGEST_HEADER;
  return fitsBeside ? [`${only}   (${text})`] : [...headers, `#   ${text}`];
}
function leadIn({ members, size, isExact, listsValues, body }) {
  if (size < 2 || body.length === 0) return [];
  if (!isExact) return [`#   These ${size} read alike, but what is hidden or unknown may differ between them:`];
  const all = size === 2 ? "Both" : `All ${size}`;
  return members.length > 1 ? [`#   ${all} have ${listsValues ? "these values" : "this same change"}:`] : [];
}
function headLines(group) {
  const { members, title, remarks } = group;
  if (title) return [`@@ ${title} @@`];
  const shown = isShortened(group) ? members.slice(0, ADDRESSES_IN_VIEW) : members;
  const headers = shown.map((member) => memberLine(member, PLANS_IN_VIEW));
  const more = members.length > shown.length ? [`#   \u2026 and ${members.length - shown.length} more`] : [];
  return withRemarks([...headers, ...more], remarks);
}
function isShortened({ members }) {
  return members.length > ADDRESSES_IN_VIEW + 1 || members.some(({ plans }) => plans.length > PLANS_IN_VIEW);
}
function groupLines(groups, budget, valuesLimit = "values") {
  const taken = budget.take("entries", groups);
  const shown = taken.at(-1)?.title ? taken.slice(0, -1) : taken;
  const withValues2 = budget.allow(valuesLimit, shown.findLastIndex(({ body }) => body.length > 0) + 1);
  const lines = shown.flatMap((group, index) => {
    const hasBody = index < withValues2 && group.body.length > 0;
    if (group.title && index >= withValues2) return [];
    const body = hasBody ? budget.cut(group.body, budget.allow("lines", group.body.length)) : [];
    const own = [...headLines(group), ...hasBody && !group.title ? leadIn(group) : [], ...body];
    return own.length > 1 && !group.runsOn ? [...own, ""] : own;
  });
  const rest = countOf(groups.slice(shown.length));
  return rest > 0 ? [...lines, shown.length > 0 ? `# \u2026 and ${rest} more` : `# ${rest} not shown`] : lines;
}
function shortfallOf(groups, budget) {
  const fitting = groups.slice(0, Math.min(budget.limits.folded, budget.limits.entries));
  if (groups.slice(fitting.length).every(({ body }) => body.length === 0)) return "";
  return ` (there is room for those of only ${countOf(fitting)})`;
}
var countOf = (groups) => groups.reduce((sum, { size }) => sum + size, 0);
function addressLines(groups, budget, limit) {
  const shortened = groups.filter(isShortened);
  let room = budget.allow(limit, countOf(shortened));
  return shortened.flatMap(({ members }) => {
    if (room <= 0) return [];
    const lines = members.slice(0, room).map((member) => memberLine(member, room));
    room -= members.length;
    return [...lines, room < 0 ? `# \u2026 and ${-room} more` : ""];
  });
}

// src/render/siblings.ts
var SMALLEST_CROWD = 3;
var MAJORITY = 2 / 3;
var MOST_ODDITIES = 3;
var withoutNumbers = (text) => text.replace(/\d+/g, "0");
function familiesOf(items) {
  const byBlock = groupBy(items, ({ entry }) => blockOf(entry));
  const familyOf = ({ entry }) => (byBlock.get(blockOf(entry))?.length ?? 0) >= SMALLEST_CROWD ? blockOf(entry) : entry.type;
  return [...groupBy(items, familyOf).values()].map(sortOut);
}
function sortOut(members) {
  const { usual, odditiesOf } = patternOf(members);
  const judged = members.map((item) => ({ item, oddities: odditiesOf(item) }));
  const crowd = judged.filter(({ oddities }) => oddities.length === 0).map(({ item }) => item);
  if (crowd.length < SMALLEST_CROWD) return { odd: [], crowd: [], loners: members, usual: [] };
  const odd = judged.filter(({ oddities }) => oddities.length > 0).map(({ item, oddities }) => marked(item, oddities));
  return { odd, crowd, loners: [], usual };
}
function marked(item, oddities) {
  const byLabel = groupBy(oddities, ({ label }) => label);
  const others = unique([...byLabel.values()].slice(0, MOST_ODDITIES).flatMap(([first]) => first?.others || []));
  return {
    ...item,
    remarks: [...item.remarks, `differs from its siblings in ${listed([...byLabel.keys()], MOST_ODDITIES)}`],
    edits: [...others.map(remark), ...item.edits]
  };
}
function patternOf(members) {
  const majority = members.length * MAJORITY;
  const edits = members.flatMap((item) => item.edits);
  const patternIn = ({ key }) => withoutNumbers(key);
  const usualBy = (keyOf2) => [...groupBy(edits, keyOf2).values()].flatMap((same) => same.length >= majority ? same.slice(0, 1) : []);
  const usual = usualBy(({ key }) => key);
  const patterns = usualBy(patternIn);
  const byLabel = groupBy(edits, ({ label }) => label);
  const mostLack = ({ label }) => members.length - (byLabel.get(label)?.length ?? 0) >= majority;
  return {
    usual,
    odditiesOf(item) {
      const ownKeys = new Set(item.edits.map(({ key }) => key));
      const ownPatterns = new Set(item.edits.map(patternIn));
      return [
        ...usual.filter(({ key }) => !ownKeys.has(key)).map((edit) => oddity(edit, "Most siblings have")),
        ...patterns.filter((edit) => !ownPatterns.has(patternIn(edit))).map((edit) => oddity(edit, "Most siblings have a value like")),
        ...item.edits.filter(mostLack).map(({ label }) => ({ label, others: `Most siblings have no ${label}.` }))
      ];
    }
  };
}
function oddity({ label, lines }, lead) {
  const [only = ""] = lines;
  return { label, others: lines.length === 1 ? `${lead} ${only.slice(1).trim()}` : "" };
}

// src/render/odd-blocks.ts
var FEWEST_BLOCKS = 5;
var MOST_SHOWN = 3;
function oddBlocksOf(edit) {
  const blocks = blocksIn(edit.lines);
  const odd = blocks.length < FEWEST_BLOCKS ? [] : oddAmong(blocks);
  if (odd.length === 0 || odd.length > blocks.length * (1 - MAJORITY)) return [];
  const which = odd.length === 1 ? "this one is" : `${odd.length} are`;
  const lead = `#   Of the ${blocks.length} blocks in ${edit.label}, ${which} unlike the others`;
  const lines = [`${lead}${odd.length > MOST_SHOWN ? ", such as" : ""}:`, ...odd.slice(0, MOST_SHOWN).flat()];
  return [{ ...edit, lines, longNotes: [], key: lines.join("\n") }];
}
var indentOf = (line) => line.slice(1).search(/\S/);
function blocksIn(lines) {
  const isBullet = (line) => line[indentOf(line) + 1] === "\u2022";
  const levels = [...groupBy(lines.filter(isBullet), indentOf)].sort(([a], [b]) => a - b);
  const [level] = levels.find(([, bullets]) => bullets.length >= FEWEST_BLOCKS) ?? [];
  if (level === void 0) return [];
  const blocks = [];
  let current;
  for (const line of lines) {
    if (indentOf(line) > level) current?.push(line);
    else current = indentOf(line) === level && isBullet(line) ? [line] : void 0;
    if (current?.length === 1) blocks.push(current);
  }
  return blocks;
}
function oddAmong(blocks) {
  const majority = blocks.length * MAJORITY;
  const patternOf2 = (line) => withoutNumbers(line.slice(1).replace("\u2022", " ").trim());
  const fieldOf = (line) => /^\w+:/.exec(patternOf2(line))?.[0] ?? "";
  const usersBy = (keyOf2) => groupBy(
    blocks.flatMap((block2) => unique(block2.map(keyOf2))),
    (key) => key
  );
  const usual = [...usersBy(patternOf2)].filter(([, users]) => users.length >= majority).map(([pattern]) => pattern);
  const fieldUsers = usersBy(fieldOf);
  const mostLack = (line) => blocks.length - (fieldUsers.get(fieldOf(line))?.length ?? 0) >= majority;
  return blocks.filter((block2) => {
    const own = new Set(block2.map(patternOf2));
    return usual.some((pattern) => !own.has(pattern)) || block2.some(mostLack);
  });
}

// src/render/creates.ts
var MOST_LINES_IN_VIEW = 60;
var MOST_ODD_IN_VIEW = 10;
var MOST_NAMES_IN_VIEW = 20;
var SMALLEST_COUNTED_CROWD = 7;
var MOST_LINES_OF_A_SAMPLE = 8;
var lineCountOf = (groups) => groups.reduce((sum, { body }) => sum + 1 + body.length, 0);
function createsOf(items, naming) {
  const families = familiesOf(items);
  const rarestFirst = families.toSorted((a, b) => a.odd.length - b.odd.length).flatMap(({ odd: odd2 }) => odd2);
  const odd = groupAlike(rarestFirst, naming);
  const loners = families.flatMap((family) => groupAlike(family.loners, naming));
  const crowds = families.filter(({ crowd }) => crowd.length > 0);
  const ofCrowds = crowds.flatMap((family) => crowdGroups(family, naming));
  if (lineCountOf([...loners, ...ofCrowds]) <= MOST_LINES_IN_VIEW)
    return { inView: [...odd, ...loners, ...ofCrowds], folded: [], overview: [] };
  const large = crowds.filter(({ crowd }) => crowd.length >= SMALLEST_COUNTED_CROWD);
  const small = crowds.filter(({ crowd }) => crowd.length < SMALLEST_COUNTED_CROWD);
  const named2 = [...loners, ...small.flatMap(({ crowd }) => groupAlike(crowd, naming))];
  const short = shortestOf(named2);
  const long = [...odd.slice(MOST_ODD_IN_VIEW), ...named2.filter((group) => !short.has(group))];
  const withOddBlocks = large.flatMap(({ crowd }) => crowd).filter((item) => oddLinesOf(item).length > 0);
  return {
    inView: [...odd.slice(0, MOST_ODD_IN_VIEW), ...named2.filter((group) => short.has(group))],
    folded: [...long, ...large.flatMap((family) => crowdGroups(family, naming))],
    overview: [
      ...overviewOf(long),
      ...groupAlike(withOddBlocks, naming).slice(0, MOST_ODD_IN_VIEW).map(previewOf),
      ...large.map(sampleOf)
    ]
  };
}
function shortestOf(groups) {
  const kept = /* @__PURE__ */ new Set();
  let room = MOST_LINES_IN_VIEW;
  for (const group of groups.toSorted((a, b) => a.body.length - b.body.length)) {
    room -= lineCountOf([group]);
    if (room >= 0) kept.add(group);
  }
  return kept;
}
function withoutUsual(item, usual) {
  const usualKeys = new Set(usual.map(({ key }) => key));
  return { ...item, edits: item.edits.filter(({ key }) => !usualKeys.has(key)) };
}
function crowdGroups({ crowd, usual }, naming) {
  const whole = groupAlike(crowd, naming);
  if (whole.length === 1 || usual.length === 0) return whole;
  const own = crowd.map((item) => withoutUsual(item, usual));
  const common = groupOf(
    crowd.slice(0, 1).map((item) => ({ ...item, edits: usual, effects: [] })),
    naming
  );
  const caveat = common.isExact ? "" : "; what is hidden or unknown may differ";
  const title = `each of the next ${crowd.length} has these values${caveat}`;
  return [{ ...common, title, members: [], size: 0 }, ...groupAlike(own, naming)];
}
function tally(items, body) {
  const { address, type } = items[0]?.entry ?? {};
  const header = items.length === 1 ? `+ ${address}` : `+ ${items.length} \xD7 ${type}`;
  const members = [{ header, plans: [], items }];
  return { members, size: items.length, remarks: [], body, essentialLines: 0, isExact: true, listsValues: true };
}
function sampleOf({ crowd, usual }) {
  const own = crowd.slice(0, 1).flatMap((item) => withoutUsual(item, usual).edits);
  const caveat = usual.every(({ isExact }) => isExact) ? "" : ", as far as they are shown";
  return tally(crowd, [
    ...excerpt(`All ${crowd.length} have these values${caveat}:`, usual),
    ...excerpt("Each has values of its own. The first has:", own)
  ]);
}
function excerpt(lead, edits) {
  const lines = linesOf2(edits.toSorted((a, b) => a.lines.length - b.lines.length));
  if (lines.length === 0) return [];
  const rest = lines.length - MOST_LINES_OF_A_SAMPLE;
  const more = rest > 0 ? [`#   \u2026 and ${counted(rest, "more line")}`] : [];
  return [`#   ${lead}`, ...lines.slice(0, MOST_LINES_OF_A_SAMPLE), ...more];
}
function oddLinesOf(item) {
  return linesOf2(item?.edits.flatMap(oddBlocksOf) ?? []);
}
var firstOf = ({ members }) => members[0]?.items[0];
function previewOf(group) {
  const pointer = `#   The values are in the fold below (${counted(group.body.length, "line")}).`;
  return { ...group, body: [...oddLinesOf(firstOf(group)), pointer] };
}
function overviewOf(groups) {
  if (groups.length <= MOST_NAMES_IN_VIEW) return groups.map(previewOf);
  const named2 = new Set(groups.filter((group) => oddLinesOf(firstOf(group)).length > 0).slice(0, MOST_ODD_IN_VIEW));
  const others = groups.filter((group) => !named2.has(group)).flatMap(({ members }) => members);
  const byType2 = groupBy(
    others.flatMap(({ items }) => items),
    ({ entry }) => entry.type
  );
  const counts = [...byType2.values()].sort((a, b) => a.length - b.length).map((items) => tally(items, []));
  return [...[...named2].map(previewOf), ...counts];
}
function createBlocks({ inView, folded, overview }, budget) {
  const summary = `The values of ${counted(countOf(folded), "new resource")}${shortfallOf(folded, budget)}`;
  return [
    ...diff([...groupLines(inView, budget), ...groupLines(overview, budget)]),
    ...fold2(summary, budget.allow("entries", folded.length) > 0 ? diff(groupLines(folded, budget, "folded")) : [])
  ];
}

// src/render/runs.ts
var SHORTEST_RUN = 6;
function groupsAndRuns(items, naming) {
  const loners = [...groupBy(items, textOf2).values()].filter((alike) => alike.length === 1).flat();
  const withEdits = loners.filter(({ edits, entry }) => edits.length > 0 && entry.action !== "create");
  const runs = [...groupBy(withEdits, placesOf).values()].filter((run) => run.length >= SHORTEST_RUN);
  const inRuns = new Set(runs.flat());
  const others = items.filter((item) => !inRuns.has(item));
  return { groups: groupAlike(others, naming), runs: runs.flatMap((run) => runGroups(run, naming)) };
}
function placesOf(item) {
  return [kindOf2(item), ...item.edits.map(({ label }) => label)].join("\n");
}
function runGroups(run, naming) {
  const uses = groupBy(
    run.flatMap(({ edits }) => edits),
    ({ key }) => key
  );
  const isCommon = ({ key, isExact }) => isExact && uses.get(key)?.length === run.length;
  const common = run.map((item) => ({ ...item, edits: item.edits.filter(isCommon), effects: [] }));
  const own = run.map((item) => ({ ...item, edits: item.edits.filter((edit) => !isCommon(edit)), computed: [] }));
  const shared = groupOf(common, naming);
  const places = listed(own[0]?.edits.map(({ label }) => label) ?? [], 3);
  const title = `the next ${run.length} differ in ${places}${shared.body.length > 0 ? ", and have this in common" : ""}`;
  return [
    { ...shared, title, members: [], size: 0 },
    ...own.map((item, index) => ({ ...groupOf([item], naming), runsOn: index < run.length - 1 }))
  ];
}

// src/render/shared-edits.ts
var MOST_WITHOUT_SHARING = 5;
var MOST_PRINTED_WHOLE = 2;
function updateGroups(items, naming) {
  const commonness = commonnessIn(items);
  const parts = [...groupBy(items, kindOf2).values()].map((ofOneKind) => split(ofOneKind, naming));
  const own = parts.flatMap((part) => part.own).sort((a, b) => commonness(a) - commonness(b));
  const bySize = (a, b) => a.members.length - b.members.length;
  const { groups, runs } = groupsAndRuns(own, naming);
  return [...groups.sort(bySize), ...parts.flatMap((part) => part.shared).sort(bySize), ...runs];
}
function commonnessIn(items) {
  const attributesOf = ({ edits }) => unique(edits.map(({ attribute }) => attribute).filter(Boolean));
  const counts = countBy(uniqueBy(items, textOf2).flatMap(attributesOf));
  return memoize(
    (item) => attributesOf(item).reduce((least, attribute) => Math.min(least, counts.get(attribute) ?? least), items.length)
  );
}
function countBy(keys) {
  const counts = /* @__PURE__ */ new Map();
  for (const key of keys) counts.set(key, (counts.get(key) ?? 0) + 1);
  return counts;
}
function split(items, naming) {
  const isShared = sharedEditFinder(items);
  const keepsOwn = new Set(items.filter(({ edits }) => edits.length === 0 || !edits.every(isShared)));
  const withBoth = [...keepsOwn].filter(({ edits }) => edits.some(isShared));
  const staysWhole = new Set(withBoth.length <= MOST_PRINTED_WHOLE ? withBoth : []);
  const uses = items.flatMap(
    (item, index) => staysWhole.has(item) ? [] : item.edits.filter(isShared).map((edit) => ({ edit, item, index }))
  );
  const usesByEdit = [...groupBy(uses, ({ edit }) => edit.key).values()];
  const bundles = groupBy(usesByEdit, (ofEdit) => ofEdit.map(({ index }) => index).join());
  const shared = [...bundles.values()].map((bundle) => {
    const edits = bundle.flatMap(([first]) => first?.edit ?? []);
    const owners = (bundle[0] ?? []).map(
      ({ item }) => keepsOwn.has(item) ? { ...item, edits, computed: [], effects: [] } : { ...item, edits }
    );
    return groupOf(owners, naming);
  });
  return { own: [...keepsOwn].map((item) => staysWhole.has(item) ? item : withPointer(item, isShared)), shared };
}
function withPointer(item, isShared) {
  const attributes = unique(item.edits.filter(isShared).map(({ attribute }) => attribute));
  if (attributes.length === 0) return item;
  const pointer = remark(`It also changes ${listed(attributes, 3)} as others do. That change is printed once for all.`);
  return { ...item, edits: [...item.edits.filter((edit) => !isShared(edit)), pointer] };
}
function sharedEditFinder(items) {
  const keysOf2 = ({ edits }) => edits.map(({ key }) => key);
  const owners = countBy(items.flatMap(keysOf2));
  const printings = countBy(uniqueBy(items, textOf2).flatMap(keysOf2));
  return ({ key, isExact, attribute }) => {
    if (!isExact || !attribute) return false;
    const times = printings.get(key) ?? 0;
    return times > 2 || times === 2 && (owners.get(key) ?? 0) > MOST_WITHOUT_SHARING;
  };
}

// src/render/changes.ts
function sectionOf({ entry, isDrift }) {
  if (isDrift) return "drift";
  if (entry.type === "output") return "outputs";
  return entry.action === "create" ? "creates" : "updates";
}
function changesOf(items, naming) {
  const sections = groupBy(items, sectionOf);
  const drift = sections.get("drift") ?? [];
  const isUnanswered = ({ entry }) => entry.fate === "leaves" && !entry.adopted && !entry.ignored && !entry.allowed;
  return {
    updates: updateGroups(sections.get("updates") ?? [], naming),
    creates: createsOf(sections.get("creates") ?? [], naming),
    outputs: groupAlike(sections.get("outputs") ?? [], naming),
    drift: [
      ...updateGroups(drift.filter(isUnanswered), naming),
      ...updateGroups(
        drift.filter((item) => !isUnanswered(item)),
        naming
      )
    ]
  };
}
function plannedBlocks({ updates, creates: creates2, outputs }, budget) {
  return [
    ...diff(groupLines(updates, budget)),
    ...createBlocks(creates2, budget),
    ...diff(groupLines(outputs, budget)),
    ...addressFold([...updates, ...creates2.inView, ...creates2.folded, ...outputs], budget)
  ];
}
function driftBlocks({ drift }, budget) {
  return [...diff(groupLines(drift, budget)), ...addressFold(drift, budget)];
}
function addressFold(groups, budget, limit = "addresses") {
  return fold2("The shortened lists of addresses above, in full", diff(addressLines(groups, budget, limit)));
}

// src/render/danger-words.ts
var LEADS = {
  "data-loss": [strong("Data loss:"), " "],
  destroy: [],
  risk: [strong("Risk:"), " "]
};
var VERBS = /* @__PURE__ */ new Map([
  ["create", "created"],
  ["delete", "destroyed"],
  ["replace", "replaced"]
]);
var MOST_PLANS = 20;
function verbOf({ entry, isDrift }) {
  if (isDrift) return `${entry.action === "delete" ? "deleted" : "changed"} outside Terraform`;
  return VERBS.get(entry.action) ?? "changed";
}
function because({ reason, createsFirst, pendingOnBase: pendingOnBase2 }) {
  return [
    createsFirst ? " (the new one is created first)" : "",
    reason ? `, because ${reason}` : "",
    pendingOnBase2 ? " (already pending on the base branch)" : ""
  ].join("");
}
function causeOf({ causedBy, differences }) {
  const isInherited = differences.some(({ forcesReplacement: forcesReplacement2, unknown }) => forcesReplacement2 && unknown);
  return isInherited ? causedBy?.[0] : void 0;
}
var whysOf = ({ entry, plan }) => unique(risksOf(entry, plan).map(({ why }) => why));
function reasonOf(item) {
  const { entry } = item;
  const verb = verbOf(item);
  const cause = causeOf(entry);
  const sentences = [
    `${verb.charAt(0).toUpperCase()}${verb.slice(1)}${because(entry)}${cause ? `, following ${cause}` : ""}.`,
    ...whysOf(item)
  ];
  const hint = entry.recreatedAs ? " The same arguments are used again, so a `moved` block would keep the object." : "";
  return sentences.join(" ").replaceAll("`", "") + hint;
}
function sentenceOf({ items: [item], plans }, kind) {
  if (!item) return [];
  const { entry, isDrift } = item;
  const { objectName, movedFrom, recreatedAs, allowed, recurring, note, action } = entry;
  const [cause, fate] = [causeOf(entry), isDrift && fateOf(entry)];
  return [
    ...LEADS[kind],
    code(addressOf(entry)),
    ...objectName ? [" (", code(objectName), ")"] : [],
    ...movedFrom ? [", formerly ", code(movedFrom), ","] : [],
    ...plans.length > 0 ? [" in ", ...codeList(plans, MOST_PLANS)] : [],
    isDrift ? " was " : " is ",
    destroys(entry) || isDrift ? strong(verbOf(item)) : verbOf(item),
    because(entry),
    ...cause ? [", following ", code(cause)] : [],
    fate ? ` (${fate}).` : ".",
    ...whysOf(item).map((why) => ` ${why}`),
    ...recreatedAs ? [" ", code(recreatedAs), " is created with the same arguments, so a `moved` block would keep it."] : [],
    recurring ? " This comes back after every apply." : "",
    note && action === "delete" ? ` Note that ${note}.` : "",
    allowed ? ` The config allows it: ${allowed}` : ""
  ];
}

// src/render/danger.ts
var MOST_BEFORE_BULK = 10;
function dangerKindOf({ entry, plan, isDrift }) {
  const risks2 = risksOf(entry, plan);
  if (risks2.some(({ kind }) => kind === "data-loss")) return "data-loss";
  if (risks2.length > 0) return "risk";
  return !isDrift && entry.type !== "output" && destroys(entry) ? "destroy" : void 0;
}
function tiersOf(items, namesPlans) {
  const byKind = groupBy(items.map(withoutFoldedEdits).map(withOddBlocksFirst).map(withOrigin), dangerKindOf);
  return ["data-loss", "destroy", "risk"].flatMap((kind) => {
    const byReason = [...groupBy(byKind.get(kind) ?? [], reasonOf)].sort(([, a], [, b]) => a.length - b.length);
    const groups = byReason.flatMap(
      ([reason, same]) => partsOf2(same, kind).flatMap((part) => {
        const { groups: groups2, runs } = groupsAndRuns(part.items, { namesPlans, header: dangerHeader });
        const inOrder = [...groups2.sort((a, b) => a.size - b.size), ...runs];
        return inOrder.map((group) => ({ ...group, reason, isBulk: part.isBulk }));
      })
    );
    return groups.length > 0 ? [{ kind, groups, members: groups.flatMap(({ members }) => members) }] : [];
  });
}
function partsOf2(items, kind) {
  if (kind === "risk") return [{ items, isBulk: false }];
  const types = byType(items);
  const isMany = (ofType) => ofType.length > MOST_BEFORE_BULK;
  return [
    { items: types.filter((ofType) => !isMany(ofType)).flat(), isBulk: false },
    ...types.filter(isMany).map((ofType) => ({ items: ofType, isBulk: kind === "destroy" }))
  ];
}
function byType(items) {
  return [...groupBy(items, ({ entry }) => entry.type).values()].sort((a, b) => a.length - b.length);
}
var MOST_OTHER_LINES = 12;
var MOST_LINES_WITHOUT_EXCERPT = 40;
function foldedEditsOf({ entry, edits }) {
  const hasRiskyLine = entry.action === "create" && edits.some(({ isEssential }) => isEssential);
  const others = hasRiskyLine ? edits.filter(({ isEssential }) => !isEssential) : [];
  return linesOf2(others).length > MOST_OTHER_LINES ? others : [];
}
function withoutFoldedEdits(item) {
  return foldedEditsOf(item).length > 0 ? { ...item, edits: item.edits.filter((edit) => edit.isEssential) } : item;
}
function withOddBlocksFirst(item) {
  const isLong = item.entry.action === "create" && linesOf2(item.edits).length > MOST_LINES_WITHOUT_EXCERPT;
  const excerpts = isLong ? item.edits.flatMap(oddBlocksOf) : [];
  if (excerpts.length === 0) return item;
  const lead = [...excerpts, remark("In full:")].map((edit) => ({ ...edit, isEssential: true }));
  return { ...item, edits: [...lead, ...item.edits] };
}
function withOrigin(item) {
  return item.isDrift ? { ...item, remarks: ["changed outside Terraform", ...item.remarks] } : item;
}
function dangerHeader({ entry }) {
  return headerOf(entry, true) + (entry.recreatedAs ? `   (created again as ${entry.recreatedAs})` : "");
}

// src/render/danger-alert.ts
var MOST_SENTENCES = 5;
var MOST_TYPES = 8;
var namesLimit = ({ kind }) => kind === "destroy" ? "destroys" : "risks";
var itemsIn = (members) => members.flatMap(({ items }) => items);
function isSpelledOut(tier, budget) {
  const count = tier.members.length;
  return count <= MOST_SENTENCES && budget.allow(namesLimit(tier), count) === count;
}
function dangerAlert(tiers, budget) {
  const sentences = tiers.flatMap((tier) => {
    if (isSpelledOut(tier, budget)) return tier.members.map((member) => sentenceOf(member, tier.kind));
    return tier.kind === "risk" ? riskSummary(tier, budget) : [destroySummary(tier, tiers, budget)];
  });
  return alert("CAUTION", sentences);
}
var typesIn = memoizeWeakly(({ members }) => byType(itemsIn(members)));
function destroySummary(tier, tiers, budget) {
  const { kind } = tier;
  const types = typesIn(tier);
  const noun = kind === "destroy" && tiers[0]?.kind === "data-loss" ? "more resource" : "resource";
  const count = counted(types.flat().length, `${noun} is`, `${noun}s are`);
  const lead = `${kind === "data-loss" ? "Data loss: " : ""}${count} destroyed or replaced`;
  const shown = budget.take(namesLimit(tier), types.slice(0, MOST_TYPES));
  if (shown.length === 0) return [strong(`${lead}.`)];
  const names = shown.flatMap((ofType, index) => [index > 0 ? ", " : " ", ...nameOfType(ofType)]);
  const rest = types.slice(shown.length).flat().length;
  return [strong(`${lead}:`), ...names, rest > 0 ? ` and ${rest} of other types.` : "."];
}
function nameOfType(ofType) {
  const entry = ofType[0]?.entry;
  if (!entry) return [];
  if (ofType.length > 1) return [`${ofType.length} \xD7 `, code(entry.type ?? "resource")];
  return [code(addressOf(entry)), ...entry.objectName ? [" (", code(entry.objectName), ")"] : []];
}
var storiesIn = memoizeWeakly(({ members }) => {
  const storyOf = ({ items: [first] }) => first ? [reasonOf(first), first.entry.fate, first.entry.allowed].join("\n") : "";
  return [...groupBy(members, storyOf).values()].sort((a, b) => a.length - b.length);
});
function riskSummary(tier, budget) {
  const stories = storiesIn(tier);
  const shown = budget.take("risks", stories.slice(0, MOST_SENTENCES));
  const sentences = shown.map(([first, ...others]) => [
    ...first ? sentenceOf(first, "risk") : [],
    others.length > 0 ? ` The same goes for ${counted(itemsIn(others).length, "more resource")}.` : ""
  ]);
  const rest = itemsIn(stories.slice(shown.length).flat()).length;
  const noun = shown.length > 0 ? "more resource" : "resource";
  return rest > 0 ? [...sentences, [strong(`${counted(rest, `${noun} has`, `${noun}s have`)} a risky change.`)]] : sentences;
}

// src/render/danger-blocks.ts
function dangerBlocks(tiers, budget) {
  const isLongList = (tier) => tier.kind === "destroy" && !isSpelledOut(tier, budget);
  const inOrder = [...tiers.filter((tier) => !isLongList(tier)), ...tiers.filter(isLongList)];
  const printed = inOrder.map((tier) => tierBlocks(tier, budget));
  return {
    first: [...dangerAlert(tiers, budget), ...printed.flatMap(({ first }) => first)],
    bulk: printed.flatMap(({ bulk }) => bulk)
  };
}
function tierBlocks(tier, budget) {
  const spent = { names: 0, bodies: 0 };
  const list = (groups) => diff(listLines(groups, tier, spent, budget));
  if (isSpelledOut(tier, budget)) return { first: list(tier.groups.filter(hasMoreToShow)), bulk: [] };
  const first = list(tier.groups.filter(({ isBulk }) => !isBulk));
  return {
    first: [...first, ...addressFold(tier.groups.filter(isLongCrowd), budget, "riskCrowds")],
    bulk: list(tier.groups.filter(({ isBulk }) => isBulk))
  };
}
function listLines(groups, tier, spent, budget) {
  const needsReasons = !isSpelledOut(tier, budget);
  const lines = [];
  let printed = 0;
  for (const group of groups) {
    const head = headOf(group, tier, spent, budget);
    if (head.length === 0) break;
    if (needsReasons && group.reason !== groups[printed - 1]?.reason)
      lines.push(wrapped(group.reason).map((line) => `# ${line}`));
    printed++;
    const body = group.body.length > 0 ? bodyLines(group, tier, ++spent.bodies, budget) : [];
    if (body.length > 0) lines.push(head, leadIn(group), body, group.runsOn ? [] : [""]);
    else if (!group.title) lines.push(head);
  }
  const rest = groups.slice(printed).reduce((sum, { members }) => sum + members.length, 0);
  return [...lines.flat(), ...needsReasons && printed > 0 && rest > 0 ? [`# \u2026 and ${rest} more`] : []];
}
function headOf(group, tier, spent, budget) {
  const { members, remarks, title } = group;
  const inView = isLongCrowd(group) ? ADDRESSES_IN_VIEW : members.length;
  const wanted = title ? 1 : inView;
  const room = budget.allow(namesLimit(tier), spent.names + wanted) - spent.names;
  if (room === 0) return [];
  if (title) return headLines(group);
  spent.names += room;
  const headers = members.slice(0, room).map((member) => memberLine(member, Number.POSITIVE_INFINITY));
  const more = room < members.length ? [`#   \u2026 and ${members.length - room} more`] : [];
  return withRemarks([...headers, ...more], remarks);
}
function isLongCrowd({ members }) {
  return members.length > ADDRESSES_IN_VIEW + 1 && !members[0]?.items.some(({ entry }) => destroys(entry));
}
function hasMoreToShow({ body, members }) {
  return body.length > 0 || members.some(({ items }) => items[0]?.entry.action !== "delete");
}
function bodyLines({ body, essentialLines }, { kind }, rank, budget) {
  const isRisk = kind !== "destroy";
  if (budget.allow(isRisk ? "riskValues" : "values", rank) < rank) return [];
  const essential = isRisk ? budget.allow("riskLines", essentialLines) : 0;
  return budget.cut(body, budget.allow("lines", body.length, essential));
}

// src/render/folds.ts
function groupsOf(items, editsOf2, naming) {
  const rewritten2 = items.map((item) => ({ ...item, edits: editsOf2(item), remarks: [], computed: [], effects: [] }));
  const withEdits = rewritten2.filter(({ edits }) => edits.length > 0);
  return groupAlike(withEdits, naming).map((group) => ({ ...group, listsValues: true }));
}
function dangerFolds(dangers, naming) {
  const losesData = (item) => dangerKindOf(item) === "data-loss";
  const inOrder = byType(dangers).flat().sort((a, b) => Number(losesData(b)) - Number(losesData(a)));
  const deleted = groupsOf(inOrder, ({ entry }) => editsFrom(entry.oldValues ?? []), naming);
  const created = groupsOf(dangers, foldedEditsOf, naming);
  return [
    { summary: `The values of ${counted(countOf(deleted), "destroyed object")}`, groups: deleted },
    { summary: `The other values of ${counted(countOf(created), "risky new resource")}`, groups: created }
  ];
}
function oldValuesFold(all, dangers, naming) {
  const oldEditsOf = (item) => {
    const { differences, oldValues = [] } = item.entry;
    const replaced = differences.flatMap(
      ({ label, oldLines, partial, verdict }) => oldLines && verdict !== "noise" ? [{ label, lines: oldLines, partial }] : []
    );
    const dropped = differences.filter(isOnlyNamed).map(({ label, before, lines, partial }) => ({ label, before, lines, partial }));
    return editsFrom([...dangers.has(item) ? [] : oldValues, ...replaced, ...dropped]);
  };
  const groups = groupsOf(all, oldEditsOf, naming);
  return { summary: `Old values of ${counted(countOf(groups), "resource")}`, groups };
}
function effectsFold(items, naming) {
  const effects = items.flatMap(
    ({ entry, effects: own }) => own.map((effect) => ({ ...effect, remarks: [...effect.remarks, `because of ${addressOf(entry)}`] }))
  );
  const changes = counted(effects.length, "change that only follows", "changes that only follow");
  return { summary: `${changes} from the changes above`, groups: groupAlike(effects, naming) };
}
function lateReadsFold(plans, naming) {
  const reads = plans.flatMap(
    (plan) => plan.changes.filter((entry) => !isReal(entry) && isRead(entry)).map((entry) => itemOf(plan, entry, false))
  );
  const groups = groupsOf(reads, ({ edits }) => edits, naming);
  return { summary: `The arguments of ${counted(countOf(groups), "data source")} that these changes wait for`, groups };
}
function foldBlocks({ summary, groups }, budget) {
  const shown = budget.take("folded", groups);
  const more = shown.length > 0 && shown.length < groups.length ? [`# \u2026 and ${countOf(groups) - countOf(shown)} more`] : [];
  return fold2(summary + shortfallOf(groups, budget), [
    ...diff([...groupLines(shown, budget, "folded"), ...more]),
    ...addressFold(shown, budget)
  ]);
}

// src/render/many-plans.ts
var SMALLEST_CROWD2 = 3;
var MOST_OPEN = 3;
function shapeOf(items) {
  const places = items.map(
    ({ entry, edits, isDrift }) => [
      blockOf(entry),
      entry.action,
      isDrift,
      entry.risks,
      entry.action === "update" && edits.map(({ label }) => label)
    ].join()
  );
  return unique(places).sort().join("\n");
}
function oddPlans(shapes) {
  const changing = [...shapes].filter(([, shape]) => shape !== "");
  const crowd = [...groupBy(changing, ([, shape]) => shape)].find(
    ([, plans]) => plans.length >= SMALLEST_CROWD2 && plans.length * 2 > changing.length
  );
  return new Set(changing.filter(([, shape]) => crowd && shape !== crowd[0]).map(([plan]) => plan));
}
function splitByPlan(items, odd) {
  const keyOf2 = (item) => textOf2(item) + (item.entry.action === "create" ? item.entry.address : "");
  const isInSeveralPlans = (alike) => alike.some(({ plan }) => plan !== alike[0]?.plan);
  const shared = new Set([...groupBy(items, keyOf2).values()].filter(isInSeveralPlans).flat());
  const own = items.filter((item) => !shared.has(item));
  const parts = [...groupBy(own, ({ plan }) => plan)].map(([plan, inPlan]) => ({
    plan,
    changes: changesOf(inPlan, { namesPlans: false }),
    summary: summaryOf2(inPlan, odd.has(plan)),
    isOdd: odd.has(plan)
  }));
  return { shared: [...shared], parts: parts.sort((a, b) => Number(b.isOdd) - Number(a.isOdd)) };
}
function summaryOf2(items, isOdd) {
  const drifted = items.filter(({ isDrift }) => isDrift).length;
  const counts = [
    items.length > drifted && counted(items.length - drifted, "change"),
    drifted > 0 && counted(drifted, "drifted resource")
  ];
  return `${counts.filter(Boolean).join(" and ")} of its own${isOdd ? ", unlike most plans" : ""}`;
}
function planFolds(parts, opensAll, budget) {
  const shown = budget.take("entries", parts);
  const folds = shown.map(({ plan, changes, summary, isOdd }) => {
    const drift = driftBlocks(changes, budget);
    const blocks = [
      ...plannedBlocks(changes, budget),
      ...drift.length > 0 ? [paragraph(strong("Changed outside Terraform:")), ...drift] : []
    ];
    return { kind: "fold", name: plan.name, summary, isOpen: isOdd || opensAll, blocks };
  });
  const rest = parts.length - shown.length;
  return rest > 0 ? [...folds, paragraph(`${counted(rest, "more plan has", "more plans have")} changes.`)] : folds;
}
var areFew = (parts) => parts.length <= MOST_OPEN;

// src/render/facts.ts
var ACTIONS = ["delete", "replace", "update", "create", "import", "move", "forget"];
var some = (count, noun, plural) => count > 0 ? [counted(count, noun, plural)] : [];
function kindOf3({ type, action }) {
  if (type === "output") return "output";
  return ACTIONS.includes(action) ? action : "other";
}
function factsOf(report) {
  const { plans, unreviewed } = report;
  const real = plans.flatMap(plannedIn).filter(isReal);
  const own = real.filter(({ pendingOnBase: pendingOnBase2 }) => !pendingOnBase2);
  const byKind = groupBy(own, kindOf3);
  const count = (kind) => byKind.get(kind)?.length ?? 0;
  const actions = ACTIONS.filter(count).map((action) => {
    const fact = `${count(action)} to ${action === "delete" ? "destroy" : action}`;
    return action === "delete" || action === "replace" ? strong(fact) : fact;
  });
  const unverified = own.filter(({ verdict }) => verdict === "unverified").length;
  const noise = noiseInWords(plans);
  const isLeftOpen = own.some(
    ({ differences }) => differences.some(({ verdict, unknown }) => verdict !== "noise" && unknown)
  );
  return [
    ...hasManyPlans(report) ? some(plans.length, "plan") : [],
    ...actions,
    ...some(count("other"), "other change"),
    ...some(count("output"), "output"),
    ...some(plans.flatMap((plan) => plan.actions).length, "provider action"),
    ...unverified > 0 ? [`${unverified} of them unverified`] : [],
    ...real.length > own.length ? [`${real.length - own.length} pending on the base branch`] : [],
    ...noise ? [`set aside as noise: ${noise}`] : [],
    ...unreviewed?.length === 0 ? [`matches the reviewed plan${isLeftOpen ? ", as far as its values are known" : ""}`] : []
  ];
}
function noiseInWords(plans) {
  const noiseIn = (entries) => entries.filter((entry) => !isReal(entry)).length;
  const planned = plans.flatMap(({ changes }) => changes).filter((entry) => !isReal(entry));
  const drift = plans.flatMap((plan) => plan.drift);
  const reads = planned.filter(isRead).length;
  const deletions = planned.filter(({ action }) => action === "delete").length;
  const destructive = [
    ...some(planned.filter(destroys).length - deletions, "replacement"),
    ...some(deletions, "deletion")
  ];
  const including = destructive.length > 0 ? ` (including ${destructive.join(" and ")})` : "";
  return [
    ...some(planned.length - reads, "planned change").map((words) => words + including),
    ...some(reads, "read"),
    ...some(noiseIn(plans.flatMap(({ outputs }) => outputs)), "output"),
    // The title counts the drift that is real.
    ...some(noiseIn(drift), drift.some(isReal) ? "other drifted resource" : "drifted resource")
  ].join(", ");
}

// src/render/recurring.ts
var MOST_IN_VIEW = 10;
var isRecurring = ({ verdict, recurring }) => verdict === "noise" && recurring === true;
function recurringOf(plans, namesPlans) {
  const byEvidence = groupBy(plans, ({ evidence }) => `${evidence?.date.slice(0, 10)} ${evidence?.commit}`);
  return [...byEvidence.values()].map((same) => ({ evidence: evidenceOf(same[0]), lines: same.flatMap((plan) => linesOf3(plan, namesPlans)) })).filter(({ lines }) => lines.length > 0);
}
function evidenceOf(plan) {
  const { date, commit } = plan?.evidence ?? {};
  return [
    "These planned changes are set aside, because the same ones were there right after ",
    date ? `the apply of ${date.slice(0, 10)}` : "an apply",
    ...commit ? [" (", code(`commit ${commit.slice(0, 7)}`), ")"] : [],
    ". Such a setting may never take effect."
  ];
}
function linesOf3(plan, namesPlans) {
  return plannedIn(plan).flatMap(({ address, differences }) => {
    const paths = unique(
      differences.filter((one) => isRecurring(one) && !one.echo).map(({ path }) => formatPath(path))
    );
    const where = namesPlans ? [" in ", code(plan.name)] : [];
    return paths.length > 0 ? [[code(address), ...where, ": ", ...codeList(paths, 5)]] : [];
  });
}
function recurringBlocks(recurring, budget) {
  const list = (items) => items.length > 0 ? [{ kind: "list", items }] : [];
  const blocks = budget.take("entries", recurring).flatMap(({ evidence, lines }) => {
    const rest = lines.slice(MOST_IN_VIEW);
    return [
      paragraph(...evidence),
      ...list(lines.slice(0, MOST_IN_VIEW)),
      ...fold2(`${rest.length} more`, list(budget.take("addresses", rest)))
    ];
  });
  return blocks.length > 0 ? [heading("What comes back after every apply"), ...blocks] : [];
}

// src/render/noise.ts
var REFRESH = {
  fix: "Run `terraform apply -refresh-only` once.",
  inRow: "Refresh the state.",
  note: "To refresh the state, run `terraform apply -refresh-only` once. That records real drift too, so review any first."
};
var rulesOf = ({ plans }) => new Map(plans.flatMap(({ rules: rules2 }) => rules2 ?? []).map((rule) => [rule.id, rule]));
function noiseOf(report, namesPlans) {
  const rules2 = rulesOf(report);
  const rows = [...groupBy(report.plans.flatMap(usesIn2), ({ rule, lateWhy }) => `${rule} ${lateWhy}`).values()].map((uses) => ({ id: uses[0]?.rule ?? "", uses, weight: uses.filter(({ entry }) => !isReal(entry)).length })).sort((a, b) => b.weight - a.weight || b.uses.length - a.uses.length).map(({ id, uses }) => rowOf2(id, uses, rules2.get(id)));
  const groups = groupAlike(report.plans.flatMap(setAsideIn), { namesPlans });
  const setAside = groups.map((group) => {
    const headers = group.members.map((member) => memberLine(member, Number.POSITIVE_INFINITY));
    return [...withRemarks(headers, group.remarks), ...leadIn(group), ...group.body, ""];
  });
  const words = noiseInWords(report.plans);
  return { summary: words ? `Set aside as noise: ${words}` : "Noise within these changes", rows, setAside };
}
function usesIn2(plan) {
  const whyLate = new Map(plan.lateReads?.map(({ address, why }) => [address, why]));
  const usesOf2 = (entry, differences) => {
    const lateWhy = whyLate.get(entry.address);
    const explained2 = differences.filter(({ verdict, rule }) => verdict === "noise" && rule !== entry.rule);
    return [{ rule: entry.rule, path: [] }, ...explained2].flatMap(
      ({ rule, path }) => rule ? [{ rule, entry, path, lateWhy }] : []
    );
  };
  const isOtherNoise = (difference, entry) => !isRecurring(difference) && !(difference.dropped && isReal(entry));
  return [
    ...plannedIn(plan).flatMap(
      (entry) => usesOf2(
        entry,
        entry.differences.filter((one) => isOtherNoise(one, entry))
      )
    ),
    ...plan.drift.flatMap((entry) => usesOf2(entry, entry.differences))
  ];
}
function rowOf2(id, uses, rule) {
  const { why = "", basis, assumes, fix = "" } = rule ?? {};
  return [
    resourcesOf(uses, basis === "accepted"),
    [why, assumes ? ` Assumes that ${assumes}` : "", ` (${basis ?? "noise"}, `, code(id), ")"],
    [uses[0]?.lateWhy ?? (fix === REFRESH.fix ? REFRESH.inRow : fix)]
  ];
}
function resourcesOf(uses, isAccepted) {
  const whole = uses.filter(({ entry }) => !isReal(entry));
  const partly = uses.filter(({ entry }) => isReal(entry));
  if (partly.length === 0) return placesOf2(whole, isAccepted);
  const lead = whole.length > 0 ? [...placesOf2(whole, isAccepted), ". Also part of "] : ["Only part of "];
  return [...lead, ...placesOf2(partly, isAccepted), ". The rest is shown above."];
}
function placesOf2(uses, isAccepted) {
  const nameOf3 = ({ address, action }) => isAccepted && action !== "update" ? `${address} (${action})` : address;
  const addresses = unique(uses.map(({ entry }) => nameOf3(entry)));
  const paths = unique(uses.map(({ path }) => formatPath(isAccepted ? path : path.slice(0, 1)))).filter(Boolean);
  const where = paths.length > 0 ? [": ", ...codeList(paths, isAccepted ? 5 : 3)] : [];
  return [...codeList(addresses, isAccepted ? 10 : 2), ...where];
}
function setAsideIn(plan) {
  const toItem = (entry, isDrift) => {
    const rules2 = unique([entry, ...entry.differences].flatMap(({ rule }) => rule ?? []));
    const differences = isRead(entry) ? [] : entry.differences;
    const withValues2 = differences.filter(({ label, computed: computed2 }) => label !== void 0 && !computed2);
    const computed = unique(differences.flatMap(({ label, computed: computed2 }) => computed2 && label || []));
    const edits = editsFrom([...entry.oldValues ?? [], ...withoutRepeats3(withValues2)]);
    return { plan, entry, isDrift, remarks: [...isDrift ? ["drift"] : [], ...rules2], edits, computed, effects: [] };
  };
  return [
    ...plannedIn(plan).flatMap((entry) => isReal(entry) ? [] : [toItem(entry, false)]),
    ...plan.drift.flatMap((entry) => isReal(entry) ? [] : [toItem(entry, true)])
  ];
}
function withoutRepeats3(differences) {
  const textOf3 = ({ label, before, after, lines }) => JSON.stringify([label, before, after, lines]);
  return uniqueBy(differences, textOf3);
}
function noiseBlocks({ summary, rows, setAside }, budget, hasFolds) {
  const shown = budget.take("noiseRules", rows);
  const table = shown.length > 0 ? [{ kind: "table", header: ["Resources", "Why it is noise", "To get rid of it"], rows: shown }] : [];
  if (shown.some((row) => row.at(-1)?.[0] === REFRESH.inRow)) table.push(paragraph(REFRESH.note));
  if (!hasFolds) {
    const pointer = paragraph("`--format markdown` lists every entry that was set aside, with its values.");
    return fold2(summary, setAside.length > 0 ? [...table, pointer] : table);
  }
  const entries = diff(budget.take("setAside", setAside).flat());
  return fold2(summary, [...table, ...fold2("Every entry that was set aside, with its values", entries)]);
}

// src/render/warnings.ts
var STATUS_SENTENCES = { errored: "The plan failed.", incomplete: "The plan is incomplete." };
var MOST_PLACES = 5;
function warningBlocks(report, namesPlans, runUrl, budget) {
  const { plans, missing = [], unreviewed = [] } = report;
  const list = (names) => codeList(names, budget.names(names));
  const subject = (names) => namesPlans ? [...list(unique(names)), ": "] : [];
  const unfinished = groupBy(
    plans.filter(({ status }) => status !== "complete"),
    ({ status, statusReason }) => `${status} ${statusReason}`
  );
  const checks = groupBy(
    plans.flatMap(({ name, checks: checks2 }) => checks2.map((check) => ({ name, ...check }))),
    ({ address, messages }) => JSON.stringify([address, messages])
  );
  const sentences = [
    ...missing.length > 0 ? [[strong("Missing:"), " no report arrived for ", ...list(missing), "."]] : [],
    ...unreviewed.map(({ plan, problem, addresses }) => [
      ...subject([plan]),
      strong("Not the reviewed plan."),
      ` ${problem} `,
      ...list(addresses)
    ]),
    ...[...unfinished.values()].map((same) => [
      ...subject(same.map(({ name }) => name)),
      strong(STATUS_SENTENCES[same[0]?.status === "errored" ? "errored" : "incomplete"]),
      ` ${same[0]?.statusReason ?? ""} `,
      ...list(
        unique(same.flatMap(({ deferred = [] }) => deferred.map(({ address, action }) => `${address} (${action})`)))
      )
    ]),
    ...diagnosticSentences(plans, "error", namesPlans),
    ...[...checks.values()].map((same) => {
      const { address = "", messages = [] } = same[0] ?? {};
      const said = messages.length > 0 ? [": ", ...list(messages.map((message) => budget.narrow(message)))] : [];
      return [...subject(same.map(({ name }) => name)), strong("Failed check"), " ", code(address), ...said];
    })
  ];
  const shown = sentences.slice(0, budget.names(sentences));
  if (shown.length < sentences.length)
    shown.push([`\u2026 and ${counted(sentences.length - shown.length, "more warning")}.`]);
  if (runUrl && plans.some(hasFailed))
    shown.push(["The details are in ", { link: "the log of the run", url: runUrl }, "."]);
  return alert("WARNING", shown);
}
function hasFailed({ status, diagnostics = [] }) {
  return status === "errored" || diagnostics.some(({ severity }) => severity === "error");
}
function diagnosticSentences(plans, severity, namesPlans) {
  const found = plans.flatMap(
    ({ name, diagnostics = [] }) => diagnostics.filter((diagnostic) => diagnostic.severity === severity).map((diagnostic) => ({ name, diagnostic }))
  );
  return [...groupBy(found, ({ diagnostic }) => diagnostic.summary)].map(([summary, same]) => {
    const places = unique(same.map(({ diagnostic }) => placeOf(diagnostic))).filter(Boolean);
    return [
      ...namesPlans ? [...codeList(unique(same.map(({ name }) => name)), MOST_PLACES), ": "] : [],
      strong(severity === "error" ? "Error:" : "Warning:"),
      " ",
      code(summary),
      ...places.length > 0 ? [" at ", ...codeList(places, MOST_PLACES)] : [],
      "."
    ];
  });
}
function placeOf({ address, file, line }) {
  const source = file && line !== void 0 ? `${file}:${line}` : file;
  return address && source ? `${address} (${source})` : address ?? source ?? "";
}

// src/render/notes.ts
var GUESSED = "Some changed values are hidden because their name or shape suggests a secret. If one is not a secret, list its path under `not-secret` in the config on the base branch.";
var WITHHELD = "Values are not shown: plans before Terraform 0.15.2 do not say which are secret.";
function notesOf(report, namesPlans) {
  const { plans, notes = [] } = report;
  const entries = plans.flatMap((plan) => [...plannedIn(plan), ...plan.drift]);
  const hidesOnGuess = entries.some((entry) => isReal(entry) && entry.differences.some(({ guessed }) => guessed));
  return [
    ...unique(notes).map((note) => [note]),
    ...noticesOf(entries, report),
    ...lateReadNotes(plans),
    ...hidesOnGuess ? [[GUESSED]] : [],
    ...plans.some(({ valuesWithheld }) => valuesWithheld) ? [[WITHHELD]] : [],
    ...diagnosticSentences(plans, "warning", namesPlans)
  ];
}
function noticesOf(entries, report) {
  const rules2 = rulesOf(report);
  const noticed = entries.flatMap(
    ({ notices = [], address }) => notices.map((id) => ({ text: rules2.get(id)?.notice ?? id, address }))
  );
  return [...groupBy(noticed, ({ text }) => text)].map(([text, same]) => [
    ...codeList(unique(same.map(({ address }) => address)), 2),
    `: ${text}`
  ]);
}
function lateReadNotes(plans) {
  const reads = plans.flatMap((plan) => {
    const awaited = new Set(plannedIn(plan).flatMap((entry) => isReal(entry) && entry.lateReads || []));
    return (plan.lateReads ?? []).filter(({ address }) => awaited.has(address));
  });
  return [...groupBy(reads, ({ why }) => why)].map(([why, same]) => {
    const addresses = unique(same.map(({ address }) => address));
    const verb = addresses.length === 1 ? "is" : "are";
    return [...codeList(addresses, 5), ` ${verb} read only during apply, which leaves values unverified. ${why}`];
  });
}
function noteBlocks(notes, budget) {
  const shown = notes.slice(0, budget.names(notes));
  const more = notes.length > shown.length ? [[`\u2026 and ${counted(notes.length - shown.length, "more note")}.`]] : [];
  return alert("NOTE", [...shown, ...more]);
}

// src/render/plan-table.ts
var COLUMNS = ["Destroy", "Replace", "Risks", "Update", "Create", "Other", "Drift", "Noise"];
var DANGERS = ["Destroy", "Replace", "Risks", "Drift"];
var STATUS_FLAGS = { complete: void 0, errored: "failed", incomplete: "incomplete" };
var ODD_FLAG = "unlike the others";
var ROWS_IN_VIEW = 10;
var NAMES_IN_A_ROW = 3;
var CLEAN_NAMES = 10;
var MOST_WITHOUT_MERGING = 4;
function planTableOf({ plans, missing = [] }, shapes, odd) {
  const toReview = plans.filter(needsReview).map((plan) => ({ row: rowOf3(plan, odd.has(plan)), shape: shapes.get(plan) })).concat(missing.map((name) => ({ row: { names: [name], flag: "missing", counts: {} }, shape: "" }))).sort((a, b) => urgencyOf(b.row) - urgencyOf(a.row));
  const alike = groupBy(toReview, ({ row, shape }) => JSON.stringify([row.flag, row.counts, shape]));
  const merged2 = [...alike.values()].map((same) => ({
    counts: {},
    ...same[0]?.row,
    names: same.flatMap(({ row }) => row.names)
  }));
  const everyPlan = toReview.map(({ row }) => row);
  return {
    rows: everyPlan.length > MOST_WITHOUT_MERGING ? merged2 : everyPlan,
    everyPlan,
    clean: plans.filter((plan) => !needsReview(plan)).map(({ name }) => name)
  };
}
function rowOf3(plan, isOdd) {
  const { destroy, replace, change, add, drift, noise } = tallyOf([plan]);
  const counts = {
    Destroy: destroy,
    Replace: replace,
    Risks: [...plan.changes, ...plan.drift].filter((entry) => isReal(entry) && entry.risks?.length).length,
    Update: change,
    Create: add,
    Other: effectsOf(plan).length - destroy - replace - change - add,
    Drift: drift,
    Noise: noise
  };
  return { names: [plan.name], flag: STATUS_FLAGS[plan.status] ?? (isOdd ? ODD_FLAG : void 0), counts };
}
function urgencyOf({ flag, counts }) {
  const isBroken = flag !== void 0 && flag !== ODD_FLAG;
  const isDangerous = Boolean(counts.Destroy || counts.Replace || counts.Risks);
  return Number(isBroken) * 4 + Number(isDangerous) * 2 + Number(flag === ODD_FLAG);
}
function planTableBlocks({ rows, everyPlan, clean }, budget) {
  const shown = rows.slice(0, budget.names(rows.slice(0, ROWS_IN_VIEW)));
  const unnamed = everyPlan.length - shown.reduce((sum, { names }) => sum + names.length, 0);
  const cleanLine = (most) => clean.length > 0 ? [paragraph(`${counted(clean.length, "plan is", "plans are")} clean: `, ...codeList(clean, most), ".")] : [];
  const isShortened2 = unnamed > 0 || clean.length > CLEAN_NAMES || shown.some(({ names }) => names.length > NAMES_IN_A_ROW);
  const total = everyPlan.length + clean.length;
  const listsAll = isShortened2 && budget.allow("addresses", total) === total;
  return [
    ...tableOf(shown),
    ...unnamed > 0 ? [paragraph(`${counted(unnamed, "more plan needs", "more plans need")} a review.`)] : [],
    ...cleanLine(CLEAN_NAMES),
    ...fold2(`All ${total} plans`, listsAll ? [...tableOf(everyPlan), ...cleanLine(clean.length)] : [])
  ];
}
function tableOf(rows) {
  if (rows.length === 0) return [];
  const columns = COLUMNS.filter((column) => rows.some(({ counts }) => counts[column]));
  const cellsOf = ({ names, flag, counts }) => [
    [...codeList(names, NAMES_IN_A_ROW), names.length > 1 ? ", each" : "", ...flag ? [" ", strong(flag)] : []],
    ...columns.map((column) => {
      const count = counts[column];
      if (!count) return [];
      return [DANGERS.includes(column) ? strong(String(count)) : String(count)];
    })
  ];
  return [{ kind: "table", header: ["Plan", ...columns], rows: rows.map(cellsOf) }];
}

// src/render/compose.ts
var AFTER_APPLY = "The apply is done. This plan was taken right after it, so whatever it shows came back at once.";
var NOT_ALL_ARE_FLAGGED = "Only well-known kinds of risk are flagged. These changes may matter as much.";
var FEWEST_IN_A_SECTION = 3;
function compose(outline, budget, frame, { hasFolds } = { hasFolds: true }) {
  const { report, facts: facts2, table } = outline;
  const most = Math.max(budget.limits.entries, FEWEST_IN_A_SECTION);
  const dangers = dangerBlocks(outline.dangers, budget);
  const body = [
    titleOf(report, frame, outline.headline),
    ...facts2.length > 0 ? [paragraph(...joined2(facts2, " \xB7 "))] : [],
    ...isAfterApply(report) ? [paragraph(AFTER_APPLY)] : [],
    ...frame.gate?.section(most) ?? [],
    ...warningBlocks(report, hasManyPlans(report), frame.runUrl, budget),
    ...frame.sinceLastPush?.(most) ?? [],
    ...dangers.first,
    ...outline.dangerFolds.flatMap((one) => foldBlocks(one, budget)),
    ...table ? planTableBlocks(table, budget) : [],
    ...changeBlocks(outline, dangers.bulk, budget),
    ...pendingBlocks(outline, budget),
    ...recurringBlocks(outline.recurring, budget),
    ...noteBlocks(outline.notes, budget),
    ...noiseBlocks(outline.noise, budget, hasFolds)
  ];
  return [
    ...verbatim(frame.header),
    ...body,
    ...lossNotice(budget, frame),
    ...sourcesLine(report, frame.runUrl),
    ...verbatim(frame.footer)
  ];
}
var under = (title, blocks) => blocks.length > 0 ? [heading(title), ...blocks] : [];
function changeBlocks({ report, dangers, changes, parts, changeFolds }, bulk, budget) {
  const isMany = hasManyPlans(report);
  const title = `${dangers.length > 0 ? "Other changes" : "Changes"}${isMany ? " in several plans" : ""}`;
  const oddParts = parts.filter(({ isOdd }) => isOdd);
  const otherParts = parts.filter(({ isOdd }) => !isOdd);
  const folds = changeFolds.flatMap((one) => foldBlocks(one, budget));
  const listed2 = plannedBlocks(changes, budget);
  const needsCaveat = listed2.length > 0 && dangers.some(({ kind }) => kind === "risk");
  const planned = under(title, needsCaveat ? [paragraph(NOT_ALL_ARE_FLAGGED), ...listed2] : listed2);
  const drift = under("Drift: changed outside Terraform", driftBlocks(changes, budget));
  return [
    ...under("Plans that differ from the rest", planFolds(oddParts, true, budget)),
    ...planned,
    ...isMany ? [] : folds,
    ...under("Destroyed or replaced in large numbers", bulk),
    ...under("Provider actions", actionBlocks(report, budget)),
    ...drift,
    ...under("Changes in one plan", planFolds(otherParts, areFew(parts), budget)),
    ...isMany ? folds : []
  ];
}
function actionBlocks(report, budget) {
  const lines = report.plans.flatMap(
    ({ name, actions }) => actions.map(({ address, trigger }) => {
      const where = hasManyPlans(report) ? `   in ${name}` : "";
      return `! ${address}${where}   (it will run${trigger ? ` on ${trigger}` : ""})`;
    })
  );
  return diff(budget.cut(lines, budget.names(lines)));
}
function pendingBlocks({ pending }, budget) {
  const summary = `${counted(countOf(pending), "change")} already pending on the base branch`;
  return fold2(summary, [...diff(groupLines(pending, budget, "folded")), ...addressFold(pending, budget)]);
}
function lossNotice(budget, frame) {
  const losses = budget.losses();
  if (losses.length === 0) return [];
  return [paragraph(`Shortened to fit the size limit. Left out: ${losses.join(", ")}. ${whereTheRestIs(frame)}`)];
}
function whereTheRestIs({ runUrl }) {
  return runUrl ? "The `report-markdown` file of the run holds everything." : "Without a limit, the report holds everything.";
}
function sourcesLine({ commit, packs = [] }, runUrl) {
  const sources = [
    ...commit ? [code(`commit ${commit.slice(0, 7)}`)] : [],
    ...packs.slice(0, 5).map((pack) => code(`${pack.name} at ${pack.commit.slice(0, 7)}`)),
    ...runUrl ? [{ link: "full report", url: runUrl }] : []
  ];
  return sources.length > 0 ? [{ kind: "footer", text: joined2(sources, " \xB7 ") }] : [];
}
var verbatim = (markdown) => markdown?.trim() ? [{ kind: "verbatim", markdown }] : [];

// src/render/outline.ts
function outlineOf2(report) {
  const namesPlans = hasManyPlans(report);
  const naming = { namesPlans };
  const itemsByPlan = new Map(report.plans.map((plan) => [plan, withEffectsFolded(itemsOf(plan))]));
  const items = [...itemsByPlan.values()].flat();
  const dangers = new Set(items.filter(dangerKindOf));
  const ordinary = items.filter((item) => !dangers.has(item));
  const own = ordinary.filter(({ entry }) => !entry.pendingOnBase);
  const pending = ordinary.filter(({ entry }) => entry.pendingOnBase);
  const shapes = new Map(namesPlans ? [...itemsByPlan].map(([plan, inPlan]) => [plan, shapeOf(inPlan)]) : []);
  const odd = oddPlans(shapes);
  const { shared, parts } = namesPlans ? splitByPlan(own, odd) : { shared: own, parts: [] };
  const withEffects = items.flatMap((item) => [item, ...item.effects]);
  return {
    report,
    headline: headlineOf(report),
    facts: factsOf(report),
    dangers: tiersOf([...dangers], namesPlans),
    dangerFolds: dangerFolds([...dangers], naming),
    table: namesPlans ? planTableOf(report, shapes, odd) : void 0,
    changes: changesOf(shared, naming),
    parts,
    changeFolds: [
      effectsFold(items, naming),
      lateReadsFold(report.plans, naming),
      oldValuesFold(withEffects, dangers, naming)
    ],
    pending: groupAlike(pending, naming),
    recurring: recurringOf(report.plans, namesPlans),
    notes: notesOf(report, namesPlans),
    noise: noiseOf(report, namesPlans)
  };
}

export {
  NO_CONFIG,
  destroys,
  tallyOf,
  hasChanges,
  needsReview,
  counted,
  listed,
  parseChoice,
  nonEmptyLines,
  reportOf,
  mergeReports,
  refuseUnmasked,
  version,
  lookUp,
  selectsSection,
  activeRules,
  ruleSetOf,
  kindOf,
  withoutMasked,
  analyzeFiles,
  asEscape,
  printable,
  printableJson,
  DEFAULT_TITLE,
  code,
  strong,
  codeList,
  paragraph,
  remarksOn,
  bodyOf,
  outputAsEntry,
  headlineOf,
  titleOf,
  UNLIMITED,
  BAREST,
  Budget,
  compose,
  whereTheRestIs,
  outlineOf2 as outlineOf
};
