import { createRequire as requireFrom } from 'node:module';
const require = requireFrom(import.meta.url);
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
} from "./chunk-2KIIYSB3.mjs";
import {
  staticPart
} from "./chunk-XRPZKM4R.mjs";
import {
  COMPARATORS,
  NO_CONFIG,
  advance,
  asList,
  blockName,
  byText,
  childModule,
  conditionsHold,
  covers,
  expressionsAt,
  groupBy,
  isComplete,
  isExpression,
  matchesAny,
  matchesGlob,
  memoize,
  named,
  parsePattern,
  parseYamlDocument,
  readConfiguration,
  referencesIn,
  rules,
  secretFacts,
  splitTest,
  unique
} from "./chunk-SN4W3QZD.mjs";
import {
  formatPath,
  formatStep,
  parsePath,
  quote,
  unquote
} from "./chunk-4XCL3U2A.mjs";
import {
  InputError
} from "./chunk-GXQYHYQK.mjs";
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
  outlineJson,
  parseJsonDocument,
  parseSpan,
  startsWith,
  textOf
} from "./chunk-ECJBRJ7D.mjs";
import {
  MAX_FILE_BYTES
} from "./chunk-4UT5747G.mjs";
import {
  __commonJS,
  __require,
  __toESM
} from "./chunk-CFPPLSDV.mjs";

// built-in:node:crypto
var require_node_crypto = __commonJS({
  "built-in:node:crypto"(exports, module) {
    module.exports = __require("node:crypto");
  }
});

// compiled:compiled:version
var version = JSON.parse('"0.1.0"');

// src/rules/scope.ts
function bind(rule, paths, prefix) {
  return Object.entries(paths).flatMap(([path, tests]) => {
    const pattern = [...prefix, ...parsePattern(path) ?? []];
    const uses = asList(tests).map(splitTest).flatMap(
      ([name, argument]) => COMPARATORS[name] ? [{ rule, name, argument, comparator: COMPARATORS[name] }] : []
    );
    const inner = uses.flatMap(({ comparator }) => bind(rule, comparator.inner ?? {}, pattern));
    return [{ rule, pattern, uses }, ...inner];
  });
}
function scopeAt(cursors) {
  const open2 = cursors.filter(({ binding, position }) => position < binding.pattern.length);
  const chains = /* @__PURE__ */ new Map();
  for (const { binding, position } of cursors) {
    if (isComplete(binding.pattern, position))
      chains.set(binding.rule, [...chains.get(binding.rule) ?? [], ...binding.uses]);
  }
  const next = (step, values) => scopeAt(distinct(open2.flatMap((cursor) => move(cursor, step, values))));
  const upcoming = open2.flatMap(({ binding, position }) => binding.pattern.slice(position, position + 2));
  const hasFilter = upcoming.some((step) => step.kind === "element" && step.filters.length > 0);
  const hasIndex = upcoming.some((step) => step.kind === "exact" && typeof step.step === "number");
  const remembered = memoize((step) => next(step, []));
  const parses = ({ binding }) => chains.get(binding.rule)?.some(({ comparator }) => comparator.opens === "document") ?? false;
  let inside;
  return {
    insideDocument() {
      inside ??= scopeAt(cursors.filter(parses));
      return inside;
    },
    chains: [...chains.values()],
    uses: [...chains.values()].flat(),
    onlyRule: cursors.every(({ binding }) => binding.rule === cursors[0]?.binding.rule) ? cursors[0]?.binding.rule : void 0,
    isExhausted: open2.length === 0,
    enter(step, values) {
      if (open2.length === 0) return NO_RULES;
      if (typeof step === "string") return remembered(step);
      return hasFilter ? next(step, values) : remembered(hasIndex ? step : 0);
    }
  };
}
function move({ binding, position }, step, values) {
  if (typeof step === "string" && binding.rule.outside?.includes(step)) return [];
  return advance(binding.pattern, position, step, values).map((reached) => ({ binding, position: reached }));
}
function distinct(cursors) {
  return [...groupBy(cursors, ({ binding }) => binding)].flatMap(
    ([binding, own]) => unique(own.map(({ position }) => position)).map((position) => ({ binding, position }))
  );
}
var NO_RULES = scopeAt([]);
function scopeOf(rules2) {
  return scopeAt(rules2.flatMap((rule) => bind(rule, rule.paths, [])).map((binding) => ({ binding, position: 0 })));
}
function usesOf(scope, name, otherName) {
  return scope.uses.filter((use) => use.name === name || use.name === otherName);
}

// src/rules/rule-set.ts
var STRENGTH = ["proven", "known", "accepted"];
function byStrength(a, b) {
  return STRENGTH.indexOf(a.basis) - STRENGTH.indexOf(b.basis) || byText(a.id, b.id);
}
function weakest(bases) {
  return STRENGTH.findLast((basis) => bases.includes(basis)) ?? "proven";
}
function ruleSetOf(rules2) {
  const sorted = rules2.toSorted(byStrength);
  const forType = memoize(
    (type) => sorted.filter((rule) => matchesAny(asList(rule.type), type) && !matchesAny(asList(rule.except), type))
  );
  const scopesFor = memoize((type) => {
    const ofType = forType(type);
    const conditional = ofType.filter(({ name, when }) => name !== void 0 || when !== void 0);
    return { ofType, conditional, scopes: /* @__PURE__ */ new Map() };
  });
  return {
    forType,
    noticesFor: memoize((type) => forType(type).filter(({ notice }) => notice)),
    scopeFor(change, section, plan2) {
      const { ofType, conditional, scopes } = scopesFor(change.type);
      const unmet = conditional.filter(
        (rule) => !matchesGlob(rule.name ?? "*", change.name) || !conditionsHold(rule, change, plan2)
      );
      const key = unmet.reduce((text2, { id }) => `${text2} ${id}`, section);
      let scope = scopes.get(key);
      if (!scope) {
        scope = scopeOf(ofType.filter((rule) => (rule.in ?? section) === section && !unmet.includes(rule)));
        scopes.set(key, scope);
      }
      return scope;
    }
  };
}

// src/rules/engine-reasons.ts
var LATE_READ = {
  id: "core/late-read",
  basis: "proven",
  why: "A data source that is read during apply changes nothing itself.",
  fix: "Replace `depends_on` with references to the values that are needed."
};
var EPHEMERAL_OPEN = {
  id: "core/ephemeral-open",
  basis: "proven",
  why: "An ephemeral resource is opened in every run, and nothing is stored."
};
var EQUAL_DRIFT = {
  id: "core/equal-drift",
  basis: "proven",
  why: "The saved and the refreshed values are equal.",
  fix: "Run `terraform apply -refresh-only` once."
};
var GAINED_MARK = {
  id: "core/sensitive-mark",
  basis: "proven",
  why: "The value is the same, and is now marked as sensitive.",
  fix: "Apply once."
};
var NEW_OBJECT = {
  id: "core/new-object",
  basis: "accepted",
  why: "An accepted replacement computes its attributes anew."
};

// src/source/passed-bare.ts
var NOT_BARE = "the source does not pass it on as a plain reference";
var MAX_HOPS = 200;
function traceBare(resource2, path, module, source) {
  const files = source(module);
  if (typeof files === "string") return files;
  const isOutput = resource2.mode === "output";
  const block2 = files.blocks.get(isOutput ? `output.${resource2.name}` : blockName(resource2));
  if (!block2) return NOT_BARE;
  let next = {
    expression: expressionAt(block2, path),
    module,
    owner: { block: block2, key: resource2.index },
    rest: []
  };
  for (let hops = 0; hops < MAX_HOPS; hops++) {
    if (typeof next === "string" || "attribute" in next) return next;
    next = takeHop(next, source);
  }
  return NOT_BARE;
}
function expressionAt(block2, [name, index, ...rest]) {
  if (index === void 0) return block2.attributes.get(String(name));
  if (typeof index !== "number") return void 0;
  const [only, ...others] = block2.blocks.filter(({ type, labels }) => (type === "dynamic" ? labels[0] : type) === name);
  return only?.type === name && others.length === 0 && only ? expressionAt(only, rest) : void 0;
}
function takeHop({ expression, module, owner, rest }, source) {
  const files = source(module);
  if (typeof files === "string") return files;
  const steps = expression?.bare?.map((step) => typeof step === "object" ? owner?.key : step);
  if (!steps || steps.includes(void 0)) return NOT_BARE;
  const [root, second, ...tail] = [...steps, ...rest];
  const name = String(second);
  if (root === "local") return { expression: files.locals.get(name), module, rest: tail };
  if (root === "each") {
    if (name !== "value" || owner?.key === void 0) return NOT_BARE;
    return { expression: owner.block.attributes.get("for_each"), module, rest: [owner.key, ...tail] };
  }
  if (root === "var")
    return reorders(files.variables.get(name), tail) ? NOT_BARE : toCaller(module, name, tail, source);
  const declared = root === "data" ? `data.${name}.${tail.shift()}` : `${root}.${name}`;
  const block2 = files.blocks.get(declared);
  if (!block2) return NOT_BARE;
  const key = block2.attributes.has("count") || block2.attributes.has("for_each") ? tail.shift() : void 0;
  const [attribute, ...below] = tail;
  if (typeof attribute !== "string") return NOT_BARE;
  if (root === "module") return toOutput(childModule(module, name, key), attribute, below, source);
  return below.length === 0 ? { module, block: declared, key, attribute } : NOT_BARE;
}
function toCaller({ call }, variable, rest, source) {
  if (!call) return NOT_BARE;
  const files = source(call.parent);
  if (typeof files === "string") return files;
  const block2 = files.blocks.get(`module.${call.name}`);
  if (!block2) return NOT_BARE;
  return { expression: block2.attributes.get(variable), module: call.parent, owner: { block: block2, key: call.key }, rest };
}
function toOutput(module, output, rest, source) {
  if (!module) return NOT_BARE;
  const files = source(module);
  if (typeof files === "string") return files;
  const block2 = files.blocks.get(`output.${output}`);
  return reorders(block2, rest) ? NOT_BARE : { expression: block2?.attributes.get("value"), module, rest };
}
function reorders(declaration, rest) {
  return declaration?.makesSet === true && rest.some((step) => typeof step === "number");
}

// src/causes/instances.ts
function indexInstances(changes, configuration) {
  const blocks = /* @__PURE__ */ new Map();
  const calls = /* @__PURE__ */ new Map();
  for (const change of changes) {
    const module = change.deposed || !holdsUnknown(change.after) ? void 0 : configuration.moduleAt(change.module);
    if (!module) continue;
    const block2 = `${module.id} ${blockName(change)}`;
    blocks.set(block2, (blocks.get(block2) ?? /* @__PURE__ */ new Map()).set(change.index, change));
    for (let call = module.call; call; call = call.parent.call) {
      const name = `${call.parent.id} ${call.name}`;
      calls.set(name, (calls.get(name) ?? /* @__PURE__ */ new Set()).add(call.key));
    }
  }
  return {
    ofBlock: (module, block2) => blocks.get(`${module.id} ${block2}`) ?? /* @__PURE__ */ new Map(),
    keysOfCall: (module, call) => [...calls.get(`${module.id} ${call}`) ?? []]
  };
}

// src/causes/references.ts
var MAX_SOURCES = 25;
var MAX_NESTING = 300;
var NOTHING = { sources: [], isPartial: false };
var DEAD_END = { sources: [], isPartial: true };
var NOT_OBJECTS = ["count", "path", "terraform", "tofu", "self"];
function merge(parts) {
  const sources = unique(parts.flatMap((part) => part.sources));
  return {
    sources: sources.slice(0, MAX_SOURCES),
    isPartial: sources.length > MAX_SOURCES || parts.some((part) => part.isPartial)
  };
}
function longestReferences(expression) {
  const paths = unique(referencesIn(expression)).map(parsePath);
  const prefixes = new Set(paths.flatMap((path) => path.map((_, length) => JSON.stringify(path.slice(0, length)))));
  return paths.filter((path) => !prefixes.has(JSON.stringify(path)));
}
var ReferenceResolver = class {
  constructor(instances, source) {
    this.instances = instances;
    this.source = source;
  }
  instances;
  source;
  resolved = /* @__PURE__ */ new Map();
  nesting = 0;
  upstreamOf(module, block2, path) {
    return this.ofExpression(expressionsAt(block2, path), module, block2);
  }
  ofExpression(expression, module, owner) {
    return merge(
      longestReferences(expression).map((path) => {
        if (path[0] !== "each") return this.ofReference(path, module);
        return startsWith(path, ["each", "value"]) ? this.ofExpression(owner?.for_each_expression, module) : NOTHING;
      })
    );
  }
  ofReference(path, module) {
    const key = `${module.id} ${JSON.stringify(path)}`;
    const known = this.resolved.get(key);
    if (known) return known;
    if (this.nesting > MAX_NESTING) return DEAD_END;
    this.resolved.set(key, DEAD_END);
    this.nesting++;
    const upstream = this.follow(path, module);
    this.nesting--;
    this.resolved.set(key, upstream);
    return upstream;
  }
  follow([root, second, ...rest], module) {
    const name = String(second);
    if (second === void 0 || NOT_OBJECTS.includes(String(root))) return NOTHING;
    if (root === "var") {
      const { call } = module;
      return call ? this.ofExpression(child(call.config.expressions, name), call.parent, call.config) : NOTHING;
    }
    if (root === "local") {
      const files = this.source(module);
      const local = typeof files === "string" ? void 0 : files.locals.get(name);
      return local ? merge(local.references.map((path) => this.ofReference(path, module))) : DEAD_END;
    }
    if (root === "module") return this.ofOutputs(module, name, rest);
    return this.ofResource(module, root === "data" ? `data.${name}.${rest.shift()}` : `${root}.${name}`, rest);
  }
  ofOutputs(parent, name, rest) {
    const call = named(parent.config.module_calls, name);
    const keys = this.instances.keysOfCall(parent, name).filter((key2) => key2 !== void 0);
    const startsWithKey = rest.length > 0 && !named(call?.module?.outputs, String(rest[0]));
    const isRepeated = Boolean(call?.count_expression ?? call?.for_each_expression) || keys.length > 0 || startsWithKey;
    const [key, output] = isRepeated ? rest : [void 0, ...rest];
    const changed = key === void 0 ? keys : [];
    return merge(
      (changed.length > 0 ? changed : [key]).map((instanceKey2) => {
        const module = childModule(parent, name, instanceKey2);
        if (!module) return DEAD_END;
        const outputs = output === void 0 ? Object.values(module.config.outputs ?? {}) : [named(module.config.outputs, String(output))];
        return merge(outputs.map((item) => this.ofExpression(item?.expression, module)));
      })
    );
  }
  ofResource(module, block2, rest) {
    const instances = this.instances.ofBlock(module, block2);
    const [key, step] = instances.has(void 0) ? [void 0, ...rest] : rest;
    const attribute = typeof step === "string" ? step : void 0;
    const changes = key === void 0 ? [...instances.values()] : [instances.get(key) ?? []].flat();
    const sources = changes.filter((change) => attribute === void 0 || holdsUnknown(child(change.after, attribute))).map((change) => ({ change, attribute }));
    return merge([{ sources, isPartial: false }]);
  }
};

// src/causes/tracer.ts
function isConfigured(configuration, change, path) {
  return expressionsAt(configuration.blockOf(change), path).length > 0;
}
function tracerFor(changes, configuration, source) {
  const instances = indexInstances(changes, configuration);
  const references = new ReferenceResolver(instances, source);
  return (change, path) => {
    const module = configuration.moduleAt(change.module);
    const block2 = configuration.blockOf(change);
    if (!module || !block2) return { ...DEAD_END, doubt: "the plan lacks its configuration" };
    const target = traceBare(change, path, module, source);
    if (typeof target !== "string") {
      const origin = instances.ofBlock(target.module, target.block).get(target.key);
      if (origin && holdsUnknown(child(origin.after, target.attribute))) {
        return { sources: [{ change: origin, attribute: target.attribute }], isPartial: false };
      }
    }
    return { ...references.upstreamOf(module, block2, path), doubt: typeof target === "string" ? target : NOT_BARE };
  };
}

// src/plan/masks.ts
function anyMarked(mask) {
  if (typeof mask !== "object" || mask === null) return mask === true;
  if (Array.isArray(mask)) return mask.some(anyMarked);
  for (const key in mask) if (anyMarked(mask[key])) return true;
  return false;
}
function childMask(mask, step) {
  return mask === true || child(mask, step);
}
function mergeMasks(a, b) {
  if (a === true || b === true) return true;
  if (!isContainer(a) || !isContainer(b)) return isContainer(a) ? a : b;
  if (Array.isArray(a) && Array.isArray(b)) {
    return Array.from({ length: Math.max(a.length, b.length) }, (_, index) => mergeMasks(a[index], b[index]));
  }
  if (Array.isArray(a) || Array.isArray(b)) return anyMarked(a) || anyMarked(b);
  return Object.fromEntries(Object.keys({ ...a, ...b }).map((key) => [key, mergeMasks(child(a, key), child(b, key))]));
}
function withUnknowns(value, mask) {
  if (mask === true) return UNKNOWN;
  if (!anyMarked(mask)) return value;
  if (Array.isArray(mask)) {
    const items = Array.isArray(value) ? value : [];
    return Array.from({ length: Math.max(items.length, mask.length) }, (_, i) => withUnknowns(items[i], mask[i]));
  }
  const unknowns = Object.entries(mask).filter(([, inner]) => anyMarked(inner)).map(([key, inner]) => [key, withUnknowns(child(value, key), inner)]);
  return { ...isFields(value) ? value : {}, ...Object.fromEntries(unknowns) };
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
      if (plan2) {
        components = this.expandDiscarded(components, plan2, options);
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
    const plan2 = this.buildDiscardPlan(oldTokens, newTokens, oldNormalizedAll, newNormalizedAll, options);
    const oldNormalized = plan2 ? plan2.discard.oldSkNorm : oldNormalizedAll;
    const newNormalized = plan2 ? plan2.discard.newSkNorm : newNormalizedAll;
    const newLen = newNormalized.length, oldLen = oldNormalized.length;
    if (plan2) {
      maxEditLength -= plan2.discard.discardedOld + plan2.discard.discardedNew;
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
  expandDiscarded(components, plan2, options) {
    const { prefixLen, discard } = plan2;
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

// src/diff/canonical.ts
var ABSENT = keyOf(void 0);
var NO_VALUES = [];
function applyUses(uses, value, context2, parent) {
  let result = value;
  for (const { comparator, argument } of uses) {
    if (comparator.canonical && result !== UNKNOWN) result = comparator.canonical(result, argument, context2, parent);
  }
  return result;
}
function orderingOf({ uses }, lists) {
  const free = uses.find(({ name }) => name === "set" || name === "unordered");
  const keyed = uses.find(({ name }) => name === "keyed-by");
  const keyFields = asList(keyed?.argument);
  if (free) return { use: free, dropsRepeats: free.name === "set", keyFields };
  const hasDistinctKeys = (list) => unique(list.map((item) => elementKey(item, keyFields))).length === list.length;
  return keyed && lists.every(hasDistinctKeys) ? { use: keyed, dropsRepeats: false, keyFields } : void 0;
}
function elementKey(element, fields) {
  const values = fields.map((field) => child(element, field));
  return values.every(isUnset) ? void 0 : keyOf(values.map((value) => value ?? ""));
}
function canonicalKey(value, outerScope, context2, parent) {
  const result = applyUses(outerScope.uses, value, context2, parent);
  if (!isContainer(result)) return keyOf(result);
  if (isContainer(value)) return keyOfContainer(result, outerScope, context2);
  const isFinal = ({ comparator: { opens, canonical }, argument }) => !opens && isContainer(canonical?.(value, argument, context2, parent));
  if (outerScope.uses.some(isFinal)) return keyOf(result);
  return keyOfContainer(result, outerScope.insideDocument(), { ...context2, inDocument: true });
}
function keyOfContainer(container, scope, context2) {
  if (scope.isExhausted && scope.uses.length === 0) return keyOf(container);
  let text2 = "";
  if (Array.isArray(container)) {
    const keys = container.map((item, index) => canonicalKey(item, scope.enter(index, [item]), context2, container));
    const ordering = keys.length > 1 ? orderingOf(scope, [container]) : void 0;
    for (const key of ordering ? (ordering.dropsRepeats ? unique(keys) : keys).sort() : keys) text2 += `${key},`;
    return `[${text2}]`;
  }
  for (const field of Object.keys(container).sort()) {
    const key = canonicalKey(container[field], scope.enter(field, NO_VALUES), context2, container);
    if (key !== ABSENT) text2 += `${field.length}"${field}:${key},`;
  }
  return `{${text2}}`;
}

// src/diff/align.ts
var MAX_EDITS = 400;
var MAX_COMPARISONS = 2500;
var NAME_FIELDS = ["Sid", "name", "Name", "key", "Key"];
function nameOf(element, keyFields = [], needsName = false) {
  if (!isFields(element)) return [];
  const texts = (fields) => fields.flatMap((field) => textOf(child(element, field)) || []);
  const name = keyFields.length > 0 ? texts(keyFields) : texts(NAME_FIELDS).slice(0, 1);
  if (name.length > 0 || !needsName) return name;
  return Object.keys(element).sort().map((field) => asList(element[field])[0]).filter((first) => typeof first === "string" && first !== "").slice(0, 2).sort((a, b) => a.length - b.length);
}
var matchOf = (before, after) => ({ index: (after ?? before)?.index ?? 0, before, after });
function alignInOrder(before, after) {
  const keys = (elements) => elements.map(({ key }) => key);
  const hunks = diffArrays(keys(before), keys(after), { maxEditLength: MAX_EDITS });
  if (!hunks) return byPosition(before, after);
  const runs = [];
  let [oldStart, oldEnd, newStart, newEnd] = [0, 0, 0, 0];
  for (const { added, removed, count } of [...hunks, { added: false, removed: false, count: 0 }]) {
    if (removed) oldEnd += count;
    if (added) newEnd += count;
    if (added || removed) continue;
    runs.push(alignEdited(before.slice(oldStart, oldEnd), after.slice(newStart, newEnd)));
    runs.push(byPosition(before.slice(oldEnd, oldEnd + count), after.slice(newEnd, newEnd + count)));
    oldStart = oldEnd += count;
    newStart = newEnd += count;
  }
  return runs.flat();
}
function byPosition(before, after) {
  return Array.from({ length: Math.max(before.length, after.length) }, (_, i) => matchOf(before[i], after[i]));
}
function alignEdited(before, after) {
  if (before.length === after.length) return byPosition(before, after);
  return pairBy(before, after, ({ value }) => nameOf(value)[0], pairSimilar);
}
function alignInAnyOrder(before, after, { dropsRepeats, keyFields }) {
  const sorted = (elements) => elements.toSorted((a, b) => byText(a.key, b.key)).filter(({ key, value }, i, all) => !dropsRepeats || key !== all[i - 1]?.key || holdsUnknown(value)).map(({ value, marks, key }, index) => ({ value, index, marks, key }));
  const identity = ({ value }) => elementKey(value, keyFields);
  const pairUnnamed = (removed, added) => {
    const [old, fresh] = [removed, added].map(
      (elements) => groupBy(elements, (element) => identity(element) === void 0)
    );
    return [
      ...pairSimilar(old?.get(true) ?? [], fresh?.get(true) ?? []),
      ...unpaired(old?.get(false) ?? [], fresh?.get(false) ?? [])
    ];
  };
  const pairRest = (removed, added) => keyFields.length === 0 ? unpaired(removed, added) : pairBy(removed, added, identity, pairUnnamed);
  return pairBy(sorted(before), sorted(after), ({ key }) => key, pairRest);
}
function pairBy(before, after, identity, pairRest) {
  const waiting = groupBy(before.toReversed(), identity);
  waiting.delete(void 0);
  const matches = after.map((element) => matchOf(waiting.get(identity(element))?.pop(), element));
  const paired = matches.filter((match) => match.before);
  if (paired.length === before.length && paired.length === after.length) return paired;
  const taken = new Set(paired.flatMap((match) => [match.before, match.after]));
  const isLeft = (element) => !taken.has(element);
  return [...paired, ...pairRest(before.filter(isLeft), after.filter(isLeft))];
}
function unpaired(before, after) {
  return [...before.map((element) => matchOf(element)), ...after.map((element) => matchOf(void 0, element))];
}
function pairSimilar(before, after) {
  if (before.length * after.length > MAX_COMPARISONS) return unpaired(before, after);
  const fieldsOf = ({ value }) => isFields(value) ? Object.entries(value).map((entry) => keyOf(entry)) : [];
  const free = new Map(before.map((element) => [element, new Set(fieldsOf(element))]));
  const matches = after.map((element) => {
    const fields = fieldsOf(element);
    const scored = [...free].map(([old, oldFields]) => ({
      old,
      shared: fields.filter((field) => oldFields.has(field)).length
    }));
    const [best] = scored.sort((a, b) => b.shared - a.shared);
    if (!best || best.shared === 0 || best.shared * 2 < fields.length) return matchOf(void 0, element);
    free.delete(best.old);
    return matchOf(best.old, element);
  });
  return [...unpaired([...free.keys()], []), ...matches];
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

// src/diff/compare.ts
function rootOf(change, scope) {
  const { before, after, beforeMarks, afterMarks } = change;
  return { before: before ?? {}, after: after ?? {}, beforeMarks, afterMarks, scope, inDocument: false };
}
function compare(place, comparison) {
  if (equal(place.before, place.after)) return compareMarks(place);
  if (place.after === UNKNOWN) return [differenceAt(place)];
  const context2 = contextAt(place, comparison);
  const rule = place.scope.chains.find((chain) => chainExplains(chain, place, context2))?.[0]?.rule;
  if (rule) return [differenceAt(place, rule), ...lostMark(place)];
  const fromPlan = comparison.explainFromPlan?.(place);
  if (fromPlan) return [fromPlan];
  const { opened, rules: rules2 } = open(place, context2);
  const inside = isSameDocument(opened, comparison) ? [] : compareInside(opened, comparison);
  if (!inside) return [differenceAt(opened)];
  if (rules2.length === 0) return inside;
  const visible = inside.filter(({ explanation }) => !explanation);
  const explanations = inside.flatMap(({ explanation }) => explanation ?? []);
  const openers = visible.length > 0 ? [] : rules2.filter(({ basis }) => explanations.length === 0 || basis !== "proven");
  const noise = unique([...openers, ...explanations]);
  return [...visible, ...noise.map((explanation) => differenceAt(place, explanation)), ...lostMark(place)];
}
function contextAt({ inDocument }, { context: context2 }) {
  return inDocument ? { ...context2, inDocument } : context2;
}
function chainExplains(chain, place, context2) {
  const parents = { before: place.parent?.before, after: place.parent?.after };
  if (!holdsUnknown(place.after) && chain.some(({ comparator, argument }) => comparator.explains?.(place, argument, context2, parents))) {
    return true;
  }
  if (typeof place.step === "number" && (place.before === void 0 || place.after === void 0)) return false;
  if (!chain.some(({ comparator }) => comparator.canonical && !comparator.opens)) return false;
  return equal(
    applyUses(chain, place.before, context2, parents.before),
    applyUses(chain, place.after, context2, parents.after)
  );
}
function open(place, context2) {
  const { step, parent, name } = place;
  let { before, after } = place;
  const rules2 = [];
  for (const use of place.scope.uses) {
    if (!use.comparator.opens) continue;
    const [old, fresh] = [applyUses([use], before, context2, void 0), applyUses([use], after, context2, void 0)];
    const isUnparsed = [old, fresh].some((side) => typeof side === "string" && side !== "");
    if (isUnparsed || old === before && fresh === after) continue;
    [before, after] = [old, fresh];
    rules2.push(use.rule);
  }
  if (rules2.length === 0) return { opened: place, rules: rules2 };
  const isMarked = anyMarked(place.beforeMarks) || anyMarked(place.afterMarks);
  const texts = [place.before, place.after].filter((side) => typeof side === "string");
  const inDocument = place.inDocument || texts.length > 0;
  const scope = texts.length > 0 ? place.scope.insideDocument() : place.scope;
  return {
    opened: {
      step,
      parent,
      before,
      after,
      beforeMarks: isMarked,
      afterMarks: isMarked,
      scope,
      name,
      texts,
      inDocument
    },
    rules: rules2
  };
}
function isSameDocument(place, comparison) {
  const { texts, scope, before, after } = place;
  if (!texts?.length || !scope.onlyRule || !isContainer(before) || !isContainer(after)) return false;
  const context2 = contextAt(place, comparison);
  return keyOfContainer(before, scope, context2) === keyOfContainer(after, scope, context2);
}
function compareInside(place, comparison) {
  const { before, after } = place;
  const isFilledIn = (blank, filled) => !place.inDocument && blank === null && !isEmpty(filled);
  const both = (is2) => is2(before) && (is2(after) || isFilledIn(after, before)) || is2(after) && isFilledIn(before, after);
  if (both(Array.isArray)) return compareLists(place, comparison);
  return both(isFields) ? compareFields(place, comparison) : void 0;
}
function compareFields(place, comparison) {
  const [before, after] = [isFields(place.before) ? place.before : {}, isFields(place.after) ? place.after : {}];
  const marksDiffer = (anyMarked(place.beforeMarks) || anyMarked(place.afterMarks)) && !equal(place.beforeMarks, place.afterMarks);
  const keys = [];
  for (const key in before)
    if (marksDiffer || !Object.hasOwn(after, key) || !equal(before[key], after[key])) keys.push(key);
  for (const key in after) if (!Object.hasOwn(before, key)) keys.push(key);
  const differences = [];
  for (const key of keys.sort())
    for (const difference of compare(placeBelow(place, key), comparison)) differences.push(difference);
  return differences;
}
function placeBelow(parent, step, match, name) {
  const before = match ? match.before?.value : child(parent.before, step);
  const after = match ? match.after?.value : child(parent.after, step);
  return {
    step,
    parent,
    before,
    after,
    beforeMarks: match ? match.before?.marks : childMask(parent.beforeMarks, step),
    afterMarks: match ? match.after?.marks : childMask(parent.afterMarks, step),
    scope: parent.scope.enter(step, [before, after]),
    name,
    texts: void 0,
    inDocument: parent.inDocument
  };
}
function compareLists(place, comparison) {
  const context2 = contextAt(place, comparison);
  const [oldList = [], newList = []] = [place.before, place.after].map((side) => Array.isArray(side) ? side : []);
  const elements = (list, marks) => list.map((value, index) => ({
    value,
    index,
    marks: childMask(marks, index),
    key: canonicalKey(value, place.scope.enter(index, [value]), context2, list)
  }));
  const [before, after] = [elements(oldList, place.beforeMarks), elements(newList, place.afterMarks)];
  const ordering = orderingOf(place.scope, [oldList, newList]);
  const matches = ordering ? alignInAnyOrder(before, after, ordering) : alignInOrder(before, after);
  const needsNames = ordering && before.length + after.length > 2;
  const differences = [];
  for (const match of matches) {
    const { before: old, after: fresh } = match;
    if (old && fresh && equal(old.value, fresh.value) && equal(old.marks, fresh.marks)) continue;
    const name = nameOf((old ?? fresh)?.value, ordering?.keyFields, needsNames);
    for (const difference of compare(placeBelow(place, match.index, match, name), comparison))
      differences.push(difference);
  }
  const isReordered = before.length !== after.length || before.some(({ key }, index) => key !== after[index]?.key);
  const isOnlyOrder = ordering && matches.every((match) => match.before && match.after) && differences.every((item) => item.explanation);
  return isOnlyOrder && isReordered ? [differenceAt(place, ordering.use.rule), ...differences] : differences;
}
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
  const isLost = anyMarked(place.beforeMarks) && !anyMarked(place.afterMarks) && !isEmpty(place.before) && !isEmpty(place.after);
  return isLost ? [{ ...differenceAt(place), mark: "lost" }] : [];
}

// src/value/digest.ts
var import_node_crypto = __toESM(require_node_crypto(), 1);
function sha256(text2, key) {
  return (key ? (0, import_node_crypto.createHmac)("sha256", key) : (0, import_node_crypto.createHash)("sha256")).update(text2).digest("hex");
}

// src/rules/acceptance.ts
function isExpired({ until }, now) {
  return until !== void 0 && now.toISOString().slice(0, 10) > until;
}
function describeExpired({ address, type, until, why }) {
  const subject = asList(address ?? type).map((pattern) => `\`${pattern}\``);
  return `The acceptance for ${subject.join(", ")} expired after ${until}, and no longer applies. Its reason was: ${why}`;
}
function activeAcceptances(acceptances, now) {
  const active = acceptances.filter((acceptance) => !isExpired(acceptance, now)).map(activate);
  return active.sort((a, b) => byText(a.explanation.id, b.explanation.id));
}
function activate(acceptance) {
  const { why, until, paths } = acceptance;
  const id = `accept/${sha256(keyOf(acceptance)).slice(0, 8)}`;
  return {
    acceptance,
    explanation: { id, basis: "accepted", why, fix: until && `The acceptance ends after ${until}.` },
    patterns: paths?.flatMap((path) => [parsePattern(path) ?? []].filter((pattern) => pattern.length > 0))
  };
}
function appliesTo({ acceptance }, change, section) {
  const { address, type, action = "update" } = acceptance;
  return (acceptance.in ?? "changes") === section && action === change.action && (address === void 0 || matchesAny(asList(address), change.address)) && (type === void 0 || matchesAny(asList(type), change.type));
}

// src/judge/judgement.ts
var NO_ORIGIN = { causes: [], reads: [], isPartial: false };
function worstOf(items) {
  if (items.some(({ verdict }) => verdict === "meaningful")) return "meaningful";
  return items.some(({ verdict }) => verdict === "unverified") ? "unverified" : "noise";
}
function explained(finding, explanation, basis = explanation.basis) {
  return { ...finding, verdict: "noise", explanation, basis };
}
function unexplained(finding, verdict = "meaningful") {
  return { ...finding, verdict, explanation: void 0, basis: void 0 };
}
function ruleOf({ explanation }) {
  return explanation ?? {};
}

// src/judge/examine.ts
var ORDERED_REPLACEMENTS = ["replace_because_tainted", "replace_by_request", "replace_by_triggers"];
function isForcedByArguments({ action, reason }) {
  return action === "replace" && !ORDERED_REPLACEMENTS.includes(reason ?? "");
}
function differencesOf(comparison, rules2) {
  const { change, section, plan: plan2 } = comparison.context;
  if (change.after === null) return [];
  const scope = change.before === null ? NO_RULES : rules2.scopeFor(change, section, plan2);
  const differences = compareFields(rootOf(change, scope), comparison);
  if (change.before === null) return differences.filter(({ place }) => place.after !== null);
  return section === "drift" ? differences.filter(({ mark }) => !mark) : differences;
}
function examine(comparison, { rules: rules2, acceptances }) {
  const { context: context2 } = comparison;
  const { change, section } = context2;
  const applicable = acceptances.filter((acceptance) => appliesTo(acceptance, change, section));
  const findings = differencesOf(comparison, rules2).map(
    (difference) => accept(toFinding(difference, context2), applicable)
  );
  return {
    change,
    verdict: "meaningful",
    basis: void 0,
    explanation: void 0,
    note: void 0,
    acceptedBy: applicable.find(({ patterns }) => !patterns)?.explanation,
    findings,
    origin: NO_ORIGIN,
    isFollowOn: false,
    notices: rules2.noticesFor(change.type).filter((rule) => findings.some((finding) => raisesNotice(rule, finding)))
  };
}
function toFinding(difference, context2) {
  const isComputed = difference.place.after === UNKNOWN && isLeftToProvider(difference, context2);
  const forcesReplacement = forces(difference.path, context2.change, isComputed);
  const { path, place, mark, echoOf } = difference;
  const isOverruled = forcesReplacement && difference.explanation !== void 0 && !ruleOf(difference).replacement;
  const explanation = isOverruled ? void 0 : difference.explanation;
  return {
    path,
    place,
    mark,
    echoOf,
    explanation,
    verdict: explanation ? "noise" : "meaningful",
    basis: explanation?.basis,
    isComputed: isComputed && !forcesReplacement,
    forcesReplacement,
    note: isOverruled ? "both values mean the same" : void 0,
    trace: void 0,
    origin: void 0
  };
}
function isLeftToProvider({ path, place }, { change, plan: { configuration } }) {
  const isNamedByRule = usesOf(place.scope, "computed", "recomputed").length > 0;
  if (isConfigured(configuration, change, path)) {
    const isInBlock = typeof path[1] === "number" && path.length > 2;
    return isNamedByRule && isInBlock && expressionsAt(configuration.blockOf(change), path.slice(0, 1)).every(isExpression);
  }
  if (isNamedByRule) return true;
  if (!configuration.blockOf(change))
    return change.action !== "update" && path.length === 1 && change.mode !== "output";
  if (path.length > 1) return isConfigured(configuration, change, path.slice(0, 1));
  return !Array.isArray(place.before) || change.action !== "update" && isAllZero(place.before);
}
function isAllZero(value) {
  return isContainer(value) ? Object.values(value).every(isAllZero) : isZero(value);
}
var names = (path) => path.filter((step) => typeof step === "string");
function overlaps(a, b) {
  return startsWith(names(a), names(b)) || startsWith(names(b), names(a));
}
function forces(path, change, isComputed) {
  if (!isForcedByArguments(change)) return false;
  if (change.replacePaths.length === 0) return !isComputed;
  return change.replacePaths.some(
    (forcing) => isComputed ? equal(names(forcing), names(path)) : overlaps(forcing, path)
  );
}
function accept(finding, acceptances) {
  if (acceptances.length === 0 || finding.verdict === "noise" && !finding.forcesReplacement) return finding;
  const values = placesAlong(finding.place).map(({ before, after }) => [before, after]);
  const match = acceptances.find(
    ({ patterns }) => patterns?.some((pattern) => covers(pattern, finding.path, values)) ?? true
  );
  return match ? { ...explained(finding, match.explanation), note: void 0 } : finding;
}
function raisesNotice({ id, notice, paths }, { explanation, path, place }) {
  if (notice?.on === void 0) return explanation?.id === id;
  const isWatched = Object.keys(paths).some((pattern) => covers(parsePattern(pattern) ?? [], path));
  return isWatched && [place.before, place.after].some((value) => equal(value, notice.on));
}

// src/judge/conclude.ts
var basisOf = (findings) => weakest(findings.map(({ basis }) => basis ?? "proven"));
function conclude(judgement, section, triggersAction) {
  const findings = settleNeighbours(judgement);
  const settled = findings === judgement.findings ? judgement : { ...judgement, findings };
  const { change } = judgement;
  if (change.isUnfamiliar && section === "changes")
    return { ...settled, note: "its identity changes, or the entry has a field that plansift does not know" };
  if (triggersAction) return { ...settled, note: "it triggers a provider action" };
  if (change.isUnfamiliar || change.previousAddress || change.importing) return settled;
  const explanation = wholeExplanation(settled, section);
  if (explanation) return { ...settled, verdict: "noise", basis: explanation.basis, explanation };
  if (change.action !== "update" && !isReplacementExcused(settled)) return settled;
  if (findings.length === 0)
    return { ...settled, note: "the plan shows no difference; a type or a write-only value may change" };
  const verdict = worstOf(findings);
  return { ...settled, verdict, basis: verdict === "noise" ? basisOf(findings) : void 0 };
}
function wholeExplanation({ change, findings, acceptedBy }, section) {
  if (change.action === "read" && change.mode === "data") return LATE_READ;
  if (change.action === "open" && change.mode === "ephemeral") return EPHEMERAL_OPEN;
  if (section === "drift" && change.action === "update" && findings.length === 0 && change.after !== null)
    return EQUAL_DRIFT;
  return isForcedByArguments(change) || change.action !== "replace" || change.reason === "replace_by_triggers" ? acceptedBy : void 0;
}
function isReplacementExcused({ change, findings }) {
  const forcing = findings.filter(({ forcesReplacement }) => forcesReplacement);
  const isExcused = (finding) => finding.verdict === "noise" && (ruleOf(finding).replacement === "resource" || ruleOf(finding).paths === void 0);
  return forcing.length > 0 && forcing.every(isExcused) && change.replacePaths.every((path) => forcing.some((finding) => overlaps(finding.path, path))) && findings.every(({ verdict, isComputed }) => verdict === "noise" || isComputed);
}
function settleNeighbours(judgement) {
  const isOpen = (finding) => finding.isComputed && !finding.explanation;
  const isAlone = (finding) => ruleOf(finding).alone === true;
  if (!judgement.findings.some((finding) => isOpen(finding) || isAlone(finding))) return judgement.findings;
  const hasCompany = worstOf(judgement.findings.filter((finding) => !isOpen(finding) && !isAlone(finding))) !== "noise";
  const findings = judgement.findings.map(
    (finding) => hasCompany && isAlone(finding) ? unexplained(finding) : finding
  );
  const own = findings.filter((finding) => !isOpen(finding));
  const { action } = judgement.change;
  const isExcused = action === "replace" && isReplacementExcused({ ...judgement, findings });
  const verdict = action === "update" || isExcused ? worstOf(own) : "meaningful";
  const basis = basisOf(own);
  const hasReason = own.some(({ mark }) => !mark) || findings.some(({ place }) => usesOf(place.scope, "recomputed").length > 0);
  return findings.map((finding) => {
    if (!isOpen(finding)) return finding;
    if (verdict !== "noise") return verdict === finding.verdict ? finding : unexplained(finding, verdict);
    const [use] = usesOf(finding.place.scope, "computed", "recomputed");
    const explanation = use?.rule ?? (isExcused && basis === "accepted" ? NEW_OBJECT : void 0);
    return explanation && hasReason ? explained(finding, explanation, weakest([basis, explanation.basis])) : finding;
  });
}
function withoutAssumptions(judgement) {
  const isAssumed = ({ verdict, basis }) => verdict === "noise" && basis === "known";
  if (!judgement.findings.some(isAssumed)) return judgement;
  const findings = judgement.findings.map(
    (finding) => isAssumed(finding) ? { ...finding, verdict: "unverified" } : finding
  );
  const staysNoise = judgement.verdict !== "noise" || judgement.explanation !== void 0;
  return { ...judgement, findings, verdict: staysNoise ? judgement.verdict : "unverified" };
}

// src/causes/siblings.ts
function memberFinder(plan2) {
  const indexOf = memoize(({ type, join, where = {} }) => {
    const [attribute = ""] = Object.keys(join);
    const candidates = plan2.stateOf(type).filter(({ mode, address }) => mode === "managed" && !plan2.plannedAt(address)?.importing).filter(({ values }) => Object.entries(where).every(([key, value]) => equal(child(values, key), value)));
    const joined2 = candidates.flatMap(
      (sibling) => asList(child(sibling.values, attribute)).map((key) => ({ key, sibling }))
    );
    return groupBy(joined2, ({ key }) => textOf(key));
  });
  const livesWith = (sibling, parent) => {
    const differs = (a, b) => Boolean(a && b) && a !== b;
    const provider = (resource2) => plan2.configuration.blockOf(resource2)?.provider_config_key?.split(":").at(-1);
    return !differs(provider(sibling), provider(parent)) && !differs(child(sibling.values, "region"), child(parent.values, "region"));
  };
  function membersOf(parent, siblings) {
    const joins = Object.entries(siblings.join).map(([theirs, ours]) => ({
      theirs,
      key: textOf(child(parent.values, ours))
    }));
    if (!joins.every(({ key }) => key)) return [];
    return (indexOf(siblings).get(joins[0]?.key) ?? []).map(({ sibling }) => sibling).filter(({ values }) => joins.every(({ theirs, key }) => asList(child(values, theirs)).map(textOf).includes(key))).filter((sibling) => livesWith(sibling, parent)).flatMap((sibling) => managedBy(sibling, siblings).map((value) => ({ value, address: sibling.address })));
  }
  function managedBy(sibling, { member, fields = {} }) {
    const sources = Object.entries(fields);
    const reshape = (value) => {
      if (Array.isArray(value)) return value.map(reshape);
      if (!isFields(value)) return value;
      const moved = sources.map(([name, from]) => [
        name,
        typeof from === "string" ? at(value, parsePath(from)) : membersOf(sibling, from)[0]?.value
      ]).filter(([, found]) => found !== void 0);
      return { ...mapFields(value, reshape), ...Object.fromEntries(moved) };
    };
    return asList(member === void 0 ? sibling.values : at(sibling.values, parsePath(member))).map(reshape);
  }
  return membersOf;
}

// src/causes/mirrors.ts
function mirrorsIn(plan2, hasReallyDrifted) {
  const membersOf = memberFinder(plan2);
  return (context2) => {
    const parent = { ...context2.change, values: context2.change.after };
    const managed = ({ argument }) => argument.flatMap((siblings) => membersOf(parent, siblings));
    const membersAt = memoize((holder) => {
      const openers = holder.scope.uses.filter(({ comparator }) => comparator.opens === "structure");
      const members = usesOf(holder.scope, "mirrors").flatMap(
        (use) => managed(use).flatMap(
          ({ value, address }) => asList(applyUses(openers, [value], context2, void 0)).map((opened) => ({ value: opened, address, use }))
        )
      );
      return { members, byText: groupBy(members, ({ value }) => textOf(value)) };
    });
    return (place) => {
      for (const use of usesOf(place.scope, "counts")) {
        if (place.after === unique(managed(use).map(({ value }) => keyOf(value))).length)
          return differenceAt(place, use.rule);
      }
      const holder = typeof place.step === "number" ? place.parent : place;
      if (!holder || place.after === void 0 || Array.isArray(place.after) || usesOf(holder.scope, "mirrors").length === 0)
        return void 0;
      const { members, byText: byText2 } = membersAt(holder);
      const exact = typeof place.after === "string" ? byText2.get(place.after) : void 0;
      const matching = exact ?? members.filter(({ value }) => describes(value, place.after, place.scope, context2));
      const intact = matching.find(({ address }) => !hasReallyDrifted(address));
      if (intact) return differenceAt(place, intact.use.rule);
      return matching[0] && { ...differenceAt(place), echoOf: matching[0].address };
    };
  };
}
function describes(managed, reported, scope, context2) {
  if (equal(managed, reported)) return true;
  if (isFields(reported)) {
    return isFields(managed) && Object.keys(reported).every((key) => describes(child(managed, key), reported[key], scope.enter(key, []), context2));
  }
  if (Array.isArray(reported) && reported.length > 0) {
    if (!Array.isArray(managed) || managed.length !== reported.length) return false;
    const left = [...managed];
    const inAnyOrder = orderingOf(scope, [managed, reported]) !== void 0;
    return reported.every((item, index) => {
      const position = (inAnyOrder ? left : left.slice(0, 1)).findIndex(
        (own) => describes(own, item, scope.enter(index, [item]), context2)
      );
      return position >= 0 && left.splice(position, 1).length > 0;
    });
  }
  if (scope.chains.length === 0) return isZero(managed) && isZero(reported);
  const isBlank = (value) => isZero(isContainer(value) ? value : applyUses(scope.uses, value, context2, void 0));
  return isBlank(managed) && isBlank(reported) || canonicalKey(managed, scope, context2) === canonicalKey(reported, scope, context2);
}

// src/causes/upstream-first.ts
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

// src/plan/state.ts
function stateModules(raw) {
  const root = raw.prior_state?.values?.root_module;
  const modules = root ? [root] : [];
  for (const module of modules) for (const inner of module.child_modules ?? []) modules.push(inner);
  return modules;
}
function stateResources(raw, type) {
  return stateModules(raw).flatMap(
    (module) => (module.resources ?? []).filter((resource2) => type === void 0 || resource2.type === type).map((resource2) => ({
      address: resource2.address,
      module: module.address ?? "",
      mode: resource2.mode ?? "managed",
      type: resource2.type,
      name: resource2.name ?? "",
      index: resource2.index,
      values: resource2.values,
      marks: resource2.sensitive_values,
      isDeposed: Boolean(resource2.deposed_key)
    }))
  );
}

// src/plan/context.ts
function contextOf(plan2) {
  const planned = new Map(plan2.changes.filter(({ deposed }) => !deposed).map((change) => [change.address, change]));
  return {
    configuration: readConfiguration(plan2.raw.configuration),
    stateOf: memoize((type) => stateResources(plan2.raw, type).filter(({ isDeposed }) => !isDeposed)),
    plannedAt: (address) => planned.get(address)
  };
}

// src/judge/origins.ts
function mergeOrigins(origins) {
  if (origins.length <= 1) return origins[0] ?? NO_ORIGIN;
  const causes = unique(origins.flatMap((origin) => origin.causes)).sort();
  const reads = unique(origins.flatMap((origin) => origin.reads));
  return {
    causes: causes.slice(0, MAX_SOURCES),
    reads: reads.slice(0, MAX_SOURCES),
    isPartial: Math.max(causes.length, reads.length) > MAX_SOURCES || origins.some((origin) => origin.isPartial)
  };
}
function originOf({ sources, isPartial }, settled) {
  return mergeOrigins([{ ...NO_ORIGIN, isPartial }, ...sources.map((source) => originThrough(source, settled))]);
}
function isInherited({ place, origin, note }) {
  if (place.after !== UNKNOWN || !origin) return false;
  if (origin.causes.length === 0) return origin.reads.length > 0;
  return !origin.isPartial && note === void 0;
}
function visibleArguments({ findings }) {
  return findings.filter(({ verdict, isComputed }) => verdict !== "noise" && !isComputed);
}
function originThrough({ change, attribute }, settled) {
  const source = settled.get(change);
  if (!source) return { ...NO_ORIGIN, isPartial: true };
  if (change.action === "read") return mergeOrigins([{ ...NO_ORIGIN, reads: [change] }, source.origin]);
  if (source.verdict === "noise") return { ...NO_ORIGIN, isPartial: true };
  const own = visibleArguments(source);
  const passedOn = own.find(
    (finding) => finding.path.length === 1 && finding.path[0] === attribute && isInherited(finding)
  );
  if (passedOn?.origin) return passedOn.origin;
  const isLink = change.action === "update" || own.some(({ forcesReplacement }) => forcesReplacement);
  if (isLink && own.length > 0 && own.every(isInherited) && (change.action === "update" || source.origin.causes.length > 0))
    return source.origin;
  return { causes: [change.address], reads: [], isPartial: false };
}

// src/causes/policy-document.ts
var Declined = class extends Error {
};
var INPUTS = ["version", "policy_id", "statement", "source_policy_documents", "override_policy_documents"];
var OUTPUTS = ["id", "json", "minified_json"];
var STATEMENT_INPUTS = [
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
var MEMBER_LISTS = ["actions", "not_actions", "resources", "not_resources", "identifiers", "values"];
var CURRENT_VERSION = "2012-10-17";
var GAP = "(known after apply)";
function withGaps(inputs, name = "") {
  if (Array.isArray(inputs)) return inputs.map((item) => withGaps(item, name));
  if (isFields(inputs)) return mapFields(inputs, withGaps);
  return inputs === UNKNOWN && MEMBER_LISTS.includes(name) ? GAP : inputs;
}
function renderPolicyDocument(inputs) {
  if (!isFields(inputs) || INPUTS.some((name) => holdsUnknown(inputs[name]))) return void 0;
  try {
    requireOnly(inputs, [...INPUTS, ...OUTPUTS]);
    const version2 = String(inputs.version ?? CURRENT_VERSION);
    const sources = documentsIn(inputs.source_policy_documents);
    const statements = asList(inputs.statement).map((statement) => renderStatement(statement, version2));
    const own = { Version: version2, Id: inputs.policy_id, Statement: statements };
    requireDistinctSids(sources.flatMap(({ Statement }) => Statement));
    requireDistinctSids(statements);
    const policy = merge2([...sources, own, ...documentsIn(inputs.override_policy_documents)]);
    return JSON.stringify(mapFields({ ...policy }, (value) => isEmpty(value) ? void 0 : value));
  } catch (error) {
    if (error instanceof Declined) return void 0;
    throw error;
  }
}
function decline() {
  throw new Declined();
}
function requireOnly(fields, known) {
  if (Object.entries(fields).some(([key, value]) => !known.includes(key) && !isEmpty(value))) decline();
}
function requireDistinctSids(statements) {
  const sids = statements.map(({ Sid }) => Sid).filter(Boolean);
  if (new Set(sids).size < sids.length) decline();
}
function strings(value) {
  return asList(value).map((item) => typeof item === "string" ? item : decline());
}
function merge2(policies) {
  const statements = /* @__PURE__ */ new Map();
  for (const statement of policies.flatMap(({ Statement }) => Statement))
    statements.set(statement.Sid || statement, statement);
  return {
    Version: policies.map(({ Version }) => Version ?? "").sort().at(-1),
    Id: policies.findLast(({ Id }) => Id)?.Id,
    Statement: [...statements.values()]
  };
}
function renderStatement(block2, version2) {
  if (!isFields(block2)) return decline();
  requireOnly(block2, STATEMENT_INPUTS);
  const withVariables = (value) => strings(value).map(
    (text2) => version2 !== CURRENT_VERSION && text2.includes("&{") ? decline() : text2.replaceAll("&{", () => "${")
  );
  const conditions = /* @__PURE__ */ new Map();
  for (const condition of asList(block2.condition)) {
    const [test = decline(), variable = decline()] = strings([child(condition, "test"), child(condition, "variable")]);
    const keys = conditions.get(test) ?? /* @__PURE__ */ new Map();
    conditions.set(
      test,
      keys.set(variable, [...keys.get(variable) ?? [], ...withVariables(child(condition, "values"))])
    );
  }
  const statement = {
    Sid: block2.sid,
    Effect: block2.effect ?? "Allow",
    Action: strings(block2.actions),
    NotAction: strings(block2.not_actions),
    Resource: withVariables(block2.resources),
    NotResource: withVariables(block2.not_resources),
    Principal: renderPrincipals(block2.principals, withVariables),
    NotPrincipal: renderPrincipals(block2.not_principals, withVariables),
    Condition: Object.fromEntries([...conditions].map(([test, keys]) => [test, Object.fromEntries(keys)]))
  };
  return mapFields(statement, (value) => isEmpty(value) ? void 0 : value);
}
function renderPrincipals(blocks, withVariables) {
  const byType = /* @__PURE__ */ new Map();
  for (const block2 of asList(blocks)) {
    const [type = decline()] = strings(child(block2, "type"));
    byType.set(type, [...byType.get(type) ?? [], ...withVariables(child(block2, "identifiers"))]);
  }
  const isEveryone = asList(blocks).length === 1 && JSON.stringify(byType.get("*")) === '["*"]';
  return isEveryone ? "*" : Object.fromEntries(byType);
}
function documentsIn(texts) {
  return strings(texts).filter((text2) => text2 !== "").map((text2) => {
    const document = parseJsonDocument(text2);
    if (!isFields(document)) return decline();
    requireOnly(document, ["Version", "Id", "Statement"]);
    const { Version, Id, Statement = [] } = document;
    if (!Array.isArray(Statement)) return decline();
    return { Version: strings(Version)[0], Id: strings(Id)[0], Statement: Statement.map(checkStatement) };
  });
}
function checkStatement(statement) {
  if (!isFields(statement)) return decline();
  const members = (value) => isFields(value) && !isEmpty(value) ? Object.values(value) : decline();
  const filled = (value) => {
    if (strings(value).length === 0) decline();
  };
  for (const [key, value] of Object.entries(statement)) {
    if (key === "Sid" || key === "Effect" && value !== "") strings([value]);
    else if (/^(Not)?(Action|Resource)$/.test(key)) filled(value);
    else if (/^(Not)?Principal$/.test(key) && !child(value, "*")) (value === "*" ? [] : members(value)).forEach(filled);
    else if (key === "Condition") members(value).flatMap(members).forEach(filled);
    else decline();
  }
  return statement;
}

// src/causes/late-policy.ts
var policyScope = memoize(
  (rule) => scopeOf([{ ...rule, paths: { policy: "iam-policy" } }]).enter("policy", [])
);
function compareWithRendering(place, { sources: [source, ...others], isPartial }, { rule, argument }, context2) {
  if (!source || others.length > 0 || isPartial || source.change.action !== "read") return void 0;
  if (!asList(argument).includes(`${source.change.type}.${source.attribute}`)) return void 0;
  const whole = renderPolicyDocument(source.change.after);
  const rendered = whole ?? renderPolicyDocument(withGaps(source.change.after));
  if (rendered === void 0) return void 0;
  const isMarked = [place.beforeMarks, place.afterMarks, source.change.afterMarks].some(anyMarked);
  const filledIn = { ...place, after: rendered, beforeMarks: isMarked, afterMarks: isMarked, scope: policyScope(rule) };
  const changed = compare(filledIn, { context: context2 }).filter(({ explanation }) => !explanation);
  return whole === void 0 ? { changed: besideGaps(changed), hasGaps: true } : { changed, hasGaps: false };
}
function besideGaps(differences) {
  const leaving = groupBy(
    differences.filter(({ place }) => place.after === void 0),
    ({ place }) => place.parent
  );
  const gapsIn = (list) => asList(list?.after).filter((member) => member === GAP).length;
  const covered = new Set([...leaving].flatMap(([list, members]) => members.length <= gapsIn(list) ? members : []));
  return differences.filter((difference) => difference.place.after !== GAP && !covered.has(difference));
}

// src/judge/unknowns.ts
function settleUnknown(finding, context2, settled) {
  const { trace, place } = finding;
  if (!trace) return [finding];
  const origin = originOf(trace, settled);
  const traced = { ...finding, origin };
  if (place.after !== UNKNOWN || finding.verdict === "noise") return [traced];
  const follower = usesOf(place.scope, "follows").flatMap((use2) => follow(traced, trace, use2, context2, settled) ?? []);
  if (follower.length > 0) return follower.slice(0, 1);
  if (origin.reads.length === 0) return [traced];
  const [use] = usesOf(place.scope, "late-policy");
  const policy = use && compareWithRendering(place, trace, use, context2);
  if (policy && !policy.hasGaps) return settleRendered(traced, trace, policy.changed, use.rule);
  const changed = policy?.changed ?? [];
  const unknown = origin.causes.length > 0 ? { ...traced, note: reasonBesideCauses(origin, trace, changed, settled) } : { ...unexplained(traced, "unverified"), note: whyUnverified(trace) };
  return [unknown, ...inPlaceOf(unknown, trace, changed)];
}
function whyUnverified({ sources, doubt }) {
  return sources.length === 1 || doubt === void 0 ? "its new value cannot be worked out from the plan" : doubt;
}
function reasonBesideCauses({ reads }, { doubt }, changed, settled) {
  if (doubt === NOT_BARE && changed.length > 0)
    return "its document differs from the policy in more than what is unknown";
  const isLateAnyway = (read) => !settled.get(read)?.origin.causes.length;
  return reads.some(isLateAnyway) ? "it also depends on a data source that is read only during apply" : void 0;
}
function follow(finding, trace, { rule, argument }, { change }, settled) {
  const { type, attribute, join } = argument;
  const isConfirmed = trace.doubt === void 0;
  if (trace.isPartial || trace.doubt === NOT_BARE || finding.forcesReplacement && !rule.replacement) return void 0;
  if (!trace.sources.every((source) => source.change.type === type && (source.attribute ?? attribute) === attribute))
    return void 0;
  const leader = trace.sources.find(
    (source) => Object.entries(join).every(
      ([theirs, ours]) => theirs.split("|").some(
        (name) => !isEmpty(child(change.after, ours)) && equal(child(source.change.after, name), child(change.after, ours))
      )
    )
  )?.change;
  const judgement = leader && settled.get(leader);
  if (judgement?.verdict !== "noise" || !equal(finding.place.before, child(leader?.before, attribute)))
    return void 0;
  const ownBasis = isConfirmed && rule.basis === "known" ? "proven" : rule.basis;
  return explained(finding, rule, weakest([ownBasis, judgement.basis ?? "proven"]));
}
function settleRendered(finding, trace, changed, rule) {
  if (trace.doubt !== void 0) {
    const unverified = { ...unexplained(finding, "unverified"), note: trace.doubt };
    const shown = inPlaceOf(unverified, trace, changed);
    return shown.length > 0 ? shown : [unverified];
  }
  if (changed.length > 0) return inPlaceOf(finding, trace, changed);
  const losesMark = anyMarked(finding.place.beforeMarks) && !anyMarked(finding.place.afterMarks);
  return finding.forcesReplacement || losesMark ? [finding] : [explained(finding, rule)];
}
function inPlaceOf(finding, { doubt }, changed) {
  if (doubt === NOT_BARE) return [];
  const note = doubt && `this holds only if the document is passed on unchanged: ${doubt}`;
  return changed.map((difference) => ({ ...finding, ...difference, note }));
}

// src/judge/judge.ts
async function judgePlan(plan2, policy, openSource2) {
  const context2 = contextOf(plan2);
  const examined = [...plan2.changes, ...plan2.outputs].map(
    (change) => examine({ context: contextFor(change, "changes", context2) }, policy)
  );
  const settled = await settleChanges(plan2, examined, context2, openSource2);
  const inOrder = (changes) => changes.flatMap((change) => settled.get(change) ?? []);
  return {
    plan: plan2,
    changes: inOrder(plan2.changes),
    outputs: inOrder(plan2.outputs),
    drift: judgeDrift(plan2, context2, policy)
  };
}
function contextFor(change, section, plan2) {
  return { change, section, plan: plan2, inDocument: false };
}
function holdsUnknownArgument({ place, isComputed }) {
  return !isComputed && holdsUnknown(place.after);
}
async function settleChanges(plan2, examined, context2, openSource2) {
  const triggers = new Set(plan2.actions.map(({ triggeredBy }) => triggeredBy));
  const settled = /* @__PURE__ */ new Map();
  const concluded = (judgement) => conclude(judgement, "changes", triggers.has(judgement.change.address));
  const needsTrace = (change, finding) => holdsUnknownArgument(finding) && isConfigured(context2.configuration, change, finding.path);
  const dependent = [];
  for (const judgement of examined) {
    if (judgement.findings.some((finding) => needsTrace(judgement.change, finding))) dependent.push(judgement);
    else settled.set(judgement.change, concluded(judgement));
  }
  if (dependent.length === 0) return settled;
  const trace = tracerFor(plan2.changes, context2.configuration, await openSource2());
  const traced = /* @__PURE__ */ new Map();
  for (const judgement of dependent.sort((a, b) => byText(a.change.address, b.change.address))) {
    const { change } = judgement;
    const findings = judgement.findings.map(
      (item) => needsTrace(change, item) ? { ...item, trace: trace(change, item.path) } : item
    );
    traced.set(change, { ...judgement, findings });
  }
  const upstreamOf = ({ findings }) => findings.flatMap((finding) => finding.trace?.sources.flatMap(({ change }) => traced.get(change) ?? []) ?? []);
  for (const judgement of upstreamFirst([...traced.values()], upstreamOf)) {
    const { change } = judgement;
    const findings = judgement.findings.flatMap(
      (finding) => settleUnknown(finding, contextFor(change, "changes", context2), settled)
    );
    settled.set(change, withOrigin(concluded({ ...judgement, findings })));
  }
  return settled;
}
function withOrigin(judgement) {
  const { change, note } = judgement;
  const own = visibleArguments(judgement);
  const origin = mergeOrigins(own.flatMap((finding) => finding.origin ?? []));
  const isPlainUpdate = change.action === "update" && !change.previousAddress && !change.importing && !note;
  const hasOnlyCauses = (finding) => isInherited(finding) && finding.verdict === "meaningful";
  return {
    ...judgement,
    origin,
    isFollowOn: isPlainUpdate && own.length > 0 && own.every(hasOnlyCauses) && origin.causes.length > 0
  };
}
function judgeDrift(plan2, context2, policy) {
  const drifted = new Map(plan2.drift.map((change) => [change.address, change]));
  const hasReallyDrifted = memoize((address) => {
    const change = drifted.get(address);
    if (!change || change.action === "move") return false;
    const differences = differencesOf({ context: contextFor(change, "drift", context2) }, policy.rules);
    return change.action !== "update" || differences.some(({ explanation }) => !explanation);
  });
  const mirrors = mirrorsIn(context2, hasReallyDrifted);
  return plan2.drift.map((change) => {
    const own = contextFor(change, "drift", context2);
    return conclude(examine({ context: own, explainFromPlan: mirrors(own) }, policy), "drift", false);
  });
}

// src/plan/change.ts
var KNOWN_FIELDS = /* @__PURE__ */ new Set([
  ...["address", "previous_address", "module_address", "mode", "type", "name", "index", "index_unknown"],
  ...["provider_name", "deposed", "change", "action_reason"],
  ...["actions", "before", "after", "after_unknown", "before_sensitive", "after_sensitive", "replace_paths"],
  ...["importing", "generated_config", "before_identity", "after_identity"]
]);
function isPlainNoOp({ change, previous_address, address }) {
  const isMoved = !isUnset(previous_address) && previous_address !== address;
  return change.actions.length === 1 && change.actions[0] === "no-op" && !isMoved && !change.importing;
}
function readChange(raw) {
  const { change } = raw;
  return {
    address: raw.address,
    module: raw.module_address ?? "",
    mode: raw.mode ?? "managed",
    type: raw.type,
    name: raw.name ?? "",
    index: raw.index,
    action: actionOf(change),
    createsFirst: change.actions[0] === "create",
    reason: raw.action_reason ?? void 0,
    deposed: raw.deposed ?? void 0,
    previousAddress: raw.previous_address === raw.address ? void 0 : raw.previous_address ?? void 0,
    importing: change.importing ?? void 0,
    replacePaths: change.replace_paths ?? [],
    before: change.before ?? null,
    after: withUnknowns(change.after ?? null, change.after_unknown),
    beforeMarks: change.before_sensitive,
    afterMarks: change.after_sensitive,
    isUnfamiliar: hasUnknownField(raw) || hasUnknownField(change) || changesIdentity(change)
  };
}
function readOutput(name, raw) {
  const change = {
    actions: raw.actions,
    before: { value: raw.before ?? null },
    after: { value: raw.after ?? null },
    after_unknown: { value: raw.after_unknown },
    before_sensitive: { value: raw.before_sensitive },
    after_sensitive: { value: raw.after_sensitive }
  };
  return readChange({ address: `output.${name}`, mode: "output", type: "output", name, change });
}
function actionOf({ actions: actions2, importing }) {
  const words = actions2.join(", ");
  if (words === "delete, create" || words === "create, delete") return "replace";
  if (words === "no-op") return importing ? "import" : "move";
  return words;
}
function hasUnknownField(object2) {
  return Object.keys(object2).some((field) => !KNOWN_FIELDS.has(field));
}
function changesIdentity({ actions: actions2, before_identity: before, after_identity: after }) {
  return actions2[0] === "update" && !isUnset(before) && !isUnset(after) && !equal(before, after);
}

// src/plan/documents.ts
function findPlans(text2, place) {
  const refuse = (problem) => new InputError(`${place}: ${problem}`);
  const opening = /^[ \t]*\{(?=\s*(?:["}]|$))/gm;
  const documents = [];
  let otherText = "";
  let position = 0;
  for (let start = nextStart(0); start !== void 0; start = nextStart(position)) {
    const outline = outlineJson(text2, start);
    if (typeof outline === "string") throw refuse(outline === "too deep" ? TOO_DEEP : ENDS_EARLY);
    otherText += text2.slice(position, start);
    position = outline.end;
    const document = readDocument(text2, outline);
    if (!document)
      throw refuse(start > 0 && documents.length === 0 ? describeDamage(otherText) : INVALID_JSON);
    if (/^\s*[,\]}"]/.test(text2.slice(position, position + 200))) throw refuse(INVALID_JSON);
    documents.push(document);
  }
  otherText += text2.slice(position);
  if (documents.length === 0) throw refuse(describeText(text2));
  const plans = documents.filter(isPlan);
  const stranger = documents.find((document) => !isPlan(document) && (plans.length === 0 || !isLogLine(document)));
  if (stranger) throw refuse(describeJson(stranger.keys));
  if (holdsErrorOutput(otherText) || documents.some(isErrorLogLine))
    throw refuse(PLAN_BESIDE_ERROR);
  if (holdsStrayPlan(otherText)) throw refuse(INVALID_JSON);
  return plans.map(({ fields }) => fields);
  function nextStart(from) {
    if (text2[from] === "{" && from > 0) return from;
    opening.lastIndex = from;
    return opening.test(text2) ? opening.lastIndex - 1 : void 0;
  }
}
function readDocument(text2, outline) {
  if (text2[outline.end - 1] !== "}") return void 0;
  if (/^\{\s*\}/.test(text2.slice(outline.start, outline.end))) return { keys: [], fields: {} };
  const spans = /* @__PURE__ */ new Map();
  for (const { start, end } of outline.members) {
    const [prefix, key] = /^\s*"([^"]*)"\s*:/.exec(text2.slice(start, end)) ?? [];
    if (prefix === void 0 || key === void 0 || spans.has(key)) return void 0;
    spans.set(key, { start: start + prefix.length, end });
  }
  const textOf2 = (key) => text2.slice(spans.get(key)?.start ?? 0, spans.get(key)?.end ?? 0).trim();
  const isRepeat = /^\[\s*\{/.test(textOf2("resource_changes")) && textOf2("planned_values").endsWith("}");
  const fields = /* @__PURE__ */ new Map();
  try {
    for (const [key, span] of spans)
      fields.set(key, key === "planned_values" && isRepeat ? null : parseSpan(text2, span, outline));
  } catch {
    return void 0;
  }
  return { keys: [...fields.keys()], fields: Object.fromEntries(fields) };
}
function isPlan({ keys }) {
  return keys.includes("format_version") && (keys.includes("planned_values") || keys.includes("resource_changes"));
}
function isLogLine({ keys }) {
  return keys.includes("@level") || keys.includes("level") && keys.includes("msg");
}
function isErrorLogLine({ fields }) {
  return (fields["@level"] ?? fields.level) === "error";
}
function describeDamage(textBefore) {
  return textBefore.trim() === "" ? INVALID_JSON : describeText(textBefore);
}
function holdsStrayPlan(otherText) {
  return otherText.split("\n").some((line) => !line.startsWith("::") && /"(format_version|resource_changes)"/.test(line));
}

// src/plan/status.ts
var incomplete = (statusReason) => ({ status: "incomplete", statusReason });
function statusOf(raw) {
  if (raw.errored ?? hasFailedCondition(raw)) {
    return { status: "errored", statusReason: "Planning stopped at an error, so changes may be missing." };
  }
  if (raw.deferred_changes?.length || raw.deferred_action_invocations?.length) {
    return incomplete("Some changes are deferred to a later plan.");
  }
  if (raw.complete === false) return incomplete("It was limited, as by `-target`, so other changes may be pending.");
  if (raw.complete === true || isRefreshOnly(raw)) return { status: "complete" };
  const skipped = countUnplanned(raw);
  if (skipped === 0) return { status: "complete" };
  return incomplete(
    `It skips ${skipped} of the resources in the state, as after \`-target\`, \`-exclude\`, \`-refresh-only\` or an error.`
  );
}
function hasFailedCondition(raw) {
  return (raw.checks ?? []).some(
    ({ address, status }) => address.kind !== "check" && ["fail", "error"].includes(status)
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

// src/plan/validate.ts
var is = (test) => (value) => test(value) ? void 0 : "";
var text = is((value) => typeof value === "string");
var flag = is((value) => typeof value === "boolean");
var optional = (shape) => (value) => isUnset(value) ? void 0 : shape(value);
var listOf = (shape) => (value) => {
  if (!Array.isArray(value)) return "";
  const index = value.findIndex((item) => shape(item) !== void 0);
  return index < 0 ? void 0 : `[${index}]${shape(value[index])}`;
};
var mapOf = (shape) => (value) => {
  if (!isFields(value)) return "";
  const wrong = Object.values(value).find((item) => shape(item) !== void 0);
  return wrong === void 0 ? void 0 : `.*${shape(wrong)}`;
};
function object(members) {
  const entries = Object.entries(members);
  return (value) => {
    if (!isFields(value)) return "";
    for (const [key, shape] of entries) {
      const wrong = shape(value[key]);
      if (wrong !== void 0) return `.${key}${wrong}`;
    }
    return void 0;
  };
}
var anyObject = object({});
var optionalText = optional(text);
var actions = is((value) => Array.isArray(value) && value.every((word) => typeof word === "string"));
var attributePath = is((value) => Array.isArray(value) && typeof (value[0] ?? "") === "string");
var instanceKey = optional(is((value) => textOf(value) !== void 0));
var resource = { address: text, mode: optionalText, type: text, name: optionalText, index: instanceKey };
var resourceChange = object({
  ...resource,
  module_address: optionalText,
  previous_address: optionalText,
  deposed: optionalText,
  action_reason: optionalText,
  change: object({
    actions,
    before: optional(anyObject),
    after: optional(anyObject),
    replace_paths: optional(listOf(attributePath))
  })
});
var stateModule = object({
  address: optionalText,
  resources: optional(listOf(object(resource))),
  child_modules: optional(listOf((value) => stateModule(value)))
});
var configModule = object({
  resources: optional(
    listOf(object({ mode: optionalText, type: text, name: text, provider_config_key: optionalText }))
  ),
  outputs: optional(mapOf(anyObject)),
  variables: optional(mapOf(anyObject)),
  module_calls: optional(mapOf(object({ source: optionalText, module: optional((value) => configModule(value)) })))
});
var checkInstance = object({
  address: optional(object({ to_display: optionalText })),
  problems: optional(listOf(object({ message: optionalText })))
});
var trigger = object({ triggering_resource_address: optionalText, action_trigger_event: optionalText });
var plan = object({
  format_version: text,
  terraform_version: optionalText,
  variables: optional(mapOf(anyObject)),
  resource_changes: optional(listOf(resourceChange)),
  resource_drift: optional(listOf(resourceChange)),
  output_changes: optional(mapOf(object({ actions }))),
  deferred_changes: optional(listOf(object({ reason: optionalText, resource_change: resourceChange }))),
  action_invocations: optional(listOf(object({ address: text, lifecycle_action_trigger: optional(trigger) }))),
  prior_state: optional(
    object({ values: optional(object({ root_module: optional(stateModule), outputs: optional(mapOf(anyObject)) })) })
  ),
  configuration: optional(object({ provider_config: optional(mapOf(anyObject)), root_module: optional(configModule) })),
  checks: optional(
    listOf(object({ address: object({ to_display: text }), instances: optional(listOf(checkInstance)) }))
  ),
  condition_results: optional(listOf(object({ address: text, error_message: optionalText }))),
  errored: optional(flag),
  complete: optional(flag)
});
function validatePlan(raw, place) {
  const wrong = plan(raw) ?? missingList(raw);
  if (wrong === void 0) return;
  throw new InputError(
    `${place}: the plan is damaged: ${wrong.slice(1)} is missing or of the wrong kind. Use unedited output of "show -json".`
  );
}
function missingList(raw) {
  const planned = (...path) => !isEmpty(at(raw.planned_values, path));
  const isMisnamed = ([key, list]) => key !== "resource_changes" && key !== "resource_drift" && at(list, [0, "change", "actions"]) !== void 0;
  if (Object.entries(raw).some(isMisnamed)) {
    if (!raw.resource_changes) return ".resource_changes";
    if (!raw.resource_drift) return ".resource_drift";
  }
  if (!isEmpty(raw.resource_changes)) return void 0;
  if (planned("root_module", "resources") || planned("root_module", "child_modules") || claimsUnlistedChanges(raw))
    return ".resource_changes";
  return planned("outputs") && isEmpty(raw.output_changes) ? ".output_changes" : void 0;
}
function claimsUnlistedChanges(raw) {
  const lists = [raw.resource_changes, raw.resource_drift, raw.output_changes, raw.action_invocations, raw.checks];
  return raw.applyable === true && raw.complete !== false && lists.every((list) => !list) && !raw.prior_state;
}

// src/plan/read.ts
function readPlans({ name, content, path = name }) {
  if (content.length > MAX_FILE_BYTES) throw new InputError(`${path}: ${TOO_LARGE}`);
  const text2 = typeof content === "string" ? content.replace(/^\uFEFF/, "") : decodeText(content, path);
  const found = findPlans(text2, path);
  return found.map((raw, index) => {
    const suffix = found.length > 1 ? ` #${index + 1}` : "";
    validatePlan(raw, path + suffix);
    return toPlan(name + suffix, raw);
  });
}
function toPlan(name, raw) {
  return {
    name,
    ...statusOf(raw),
    marksSecrets: marksSecrets(raw),
    changes: readChanges(raw.resource_changes),
    drift: readChanges(raw.resource_drift),
    outputs: Object.entries(raw.output_changes ?? {}).filter(([, { actions: actions2 }]) => actions2.join() !== "no-op").map(([output, change]) => readOutput(output, change)),
    deferred: (raw.deferred_changes ?? []).map(({ reason, resource_change }) => ({
      ...readChange(resource_change),
      reason
    })),
    actions: (raw.action_invocations ?? []).map((action) => ({
      address: action.address,
      triggeredBy: action.lifecycle_action_trigger?.triggering_resource_address ?? void 0,
      event: action.lifecycle_action_trigger?.action_trigger_event ?? void 0,
      config: withUnknowns(action.config_values, action.config_unknown),
      marks: action.config_sensitive
    })),
    checks: failedChecks(raw),
    raw
  };
}
function readChanges(entries) {
  return (entries ?? []).filter((entry) => !isPlainNoOp(entry)).map(readChange);
}
function marksSecrets({ terraform_version: version2, format_version: format }) {
  if (!version2) return format !== "0.1";
  return !/^v?0\.(\d\.|1[0-4]\.|15\.[01](?!\d))/.test(version2);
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

// src/report/baseline.ts
import { posix } from "node:path";
function signatureOf({ change, findings, verdict }) {
  const real = findings.filter((finding) => finding.verdict !== "noise" && !finding.isComputed);
  if (verdict === "noise" || real.some((finding) => finding.trace || holdsUnknownArgument(finding))) return void 0;
  if (change.action === "update" && real.length === 0) return void 0;
  const { address, deposed, action, createsFirst, previousAddress, importing } = change;
  const differences = real.map(({ path, place, mark }) => keyOf([path, place.before, place.after, mark])).sort();
  return keyOf([address, deposed, action, createsFirst, previousAddress, importing, differences]);
}
function pendingOnBase(plan2, base) {
  if (!base) return /* @__PURE__ */ new Set();
  const pending = new Set([...base.changes, ...base.outputs].map(signatureOf));
  pending.delete(void 0);
  return new Set([...plan2.changes, ...plan2.outputs].filter((judgement) => pending.has(signatureOf(judgement))));
}
function baselineFinder(plans, baselines) {
  if (plans.length === 1 && baselines.length === 1) return () => baselines[0];
  const byName = new Map(baselines.map((base) => [base.plan.name, base]));
  if (plans.some(({ plan: plan2 }) => byName.has(plan2.name))) return ({ plan: plan2 }) => byName.get(plan2.name);
  const folder = checkoutFolder([...byName.keys()], plans);
  return ({ plan: plan2 }) => folder === void 0 ? void 0 : byName.get(posix.join(folder, plan2.name));
}
function checkoutFolder(names2, plans) {
  const parts = names2[0]?.split("/") ?? [];
  return parts.map((_, index) => parts.slice(0, index + 1).join("/")).filter((folder) => names2.every((name) => `${name}/`.startsWith(`${folder}/`))).find((folder) => plans.some(({ plan: plan2 }) => names2.includes(posix.join(folder, plan2.name))));
}

// src/secrets/mask.ts
var factsFor = memoize((type) => ({
  neverPrinted: secretFacts.neverPrinted.filter((fact) => matchesGlob(fact.type, type)).flatMap(({ attributes }) => attributes),
  originals: new Map(
    secretFacts.copies.filter((fact) => matchesGlob(fact.type, type)).flatMap(({ from, to }) => to.map((copy) => [copy, from]))
  )
}));
function originalOf(type, attribute) {
  return factsFor(type).originals.get(attribute);
}
function exposureOf(place, change, { redactor, printsValues }) {
  const along = placesAlong(place);
  const attribute = along[0]?.step;
  const original = originalOf(change.type, attribute);
  let copied = original && mergeMasks(child(change.beforeMarks, original), child(change.afterMarks, original));
  if (!printsValues || factsFor(change.type).neverPrinted.includes(String(attribute))) copied = true;
  const places = [];
  let isHidden = false;
  for (const current of along) {
    if (places.push(current) > 1) copied = childMask(copied, current.step ?? "");
    isHidden = copied === true || current.beforeMarks === true || current.afterMarks === true || redactor.isSecret(current.before) || redactor.isSecret(current.after) || Boolean(current.texts?.some(redactor.mustStayWhole));
    if (isHidden) break;
  }
  const path = places.map(({ step = "" }, depth) => {
    if (typeof step === "number") return step;
    return depth === 0 ? redactor.name(step) : redactor.text(step);
  });
  return {
    places,
    path,
    isHidden,
    beforeMarks: mergeMasks(place.beforeMarks, copied),
    afterMarks: mergeMasks(place.afterMarks, copied)
  };
}

// src/secrets/names.ts
var alternatives = (words) => `(?:${words.join("|").replaceAll("_", "_?")})`;
var WORD = new RegExp(`${alternatives(secretFacts.words)}s?\\d*(?:_|$)`);
var LAST_WORD = new RegExp(`(?:${alternatives(secretFacts.words)}|(?:^|_)${alternatives(secretFacts.endings)})\\d*$`);
var HARMLESS_ENDING = new RegExp(`(?:^|_)${alternatives(secretFacts.harmlessEndings)}s?$`);
var VARIABLE_ENDING_IN_KEY = /^[A-Z\d_]+_KEY$/;
function classifyName(name) {
  if (secretFacts.harmlessNames.includes(name) || name.length > 200) return "harmless";
  const words = name.slice(name.lastIndexOf(":") + 1).replace(/([a-z\d])([A-Z])/g, "$1_$2").toLowerCase().replace(/[^a-z\d]+/g, "_");
  if (LAST_WORD.test(words)) return "certain";
  if (HARMLESS_ENDING.test(words)) return "harmless";
  return WORD.test(words) || VARIABLE_ENDING_IN_KEY.test(name) ? "likely" : "other";
}
function isNoSecret(text2) {
  return /^(?:(?:true|false|null|[|>][+-]?|\{\}?|\[\]?|\$\{?\w+\}?)$|arn:aws|projects\/[^/]+\/secrets\/|\/subscriptions\/|@Microsoft\.KeyVault\()/.test(
    text2
  );
}
function looksLikeToken(text2) {
  return text2.length >= 10 && /\d/.test(text2) && /[a-z]/i.test(text2) && !/\s/.test(text2) && !isNoSecret(text2);
}

// src/secrets/named.ts
var CREDENTIAL_HINT = /pass|pw|secret|token|key|credential|auth|bearer|conn|dsn|webhook|sig=|@/i;
var PAIRS_WORDS = /[=@"']|:\s|Bearer |-----/;
var ASSIGNMENT = /(?<![\w.-])([\w.-]{1,100})\\?["']?[ \t]*(?:=|:(?=[ \t"'\\]))[ \t]*(?=\\?"([^"\n]{0,2000}?)\\?"|'([^'\n]{0,2000})'|([^\s,;&"']{1,2000}))/g;
var SELF_EVIDENT = [
  /:\/\/[^\s/:@]{0,200}:([^\s/]{1,500})@/g,
  /\bBearer ([\w.~+/=-]{8,})/g,
  /[?&]sig=([^&\s"']{8,})/g,
  /-----BEGIN [A-Z ]{0,20}PRIVATE KEY-----\s+([A-Za-z\d+/=\s]{16,})/g
];
function mayHoldCredential(text2) {
  return text2.length > 4 && PAIRS_WORDS.test(text2) && CREDENTIAL_HINT.test(text2);
}
var CredentialFinder = class {
  constructor(found) {
    this.found = found;
  }
  found;
  kindOf = memoize(classifyName);
  searched = /* @__PURE__ */ new Set();
  search(value, kind = "other") {
    const isCredential = kind === "certain" || kind === "likely";
    if (typeof value === "string") {
      if (isCredential) this.report(value);
      if (mayHoldCredential(value)) this.searchText(value, kind);
    } else if (Array.isArray(value)) {
      for (const item of value) isFields(item) ? this.searchFields(item, false, isCredential) : this.search(item, kind);
    } else if (isFields(value)) {
      this.searchFields(value, isCredential, isCredential);
    } else if (kind === "certain" && value !== 0) {
      this.report(digitsOf(value) ?? "");
    }
  }
  searchFields(fields, allAreSecret, valueIsSecret) {
    for (const key in fields) {
      const value = fields[key];
      if (value === null || value === "" || typeof value === "boolean") continue;
      let kind = this.kindOf(key);
      if (key === "value" || key === "Value" || key === "values") {
        const name = fields.name ?? fields.Name ?? fields.key ?? fields.Key;
        kind = valueIsSecret ? "certain" : typeof name === "string" ? this.kindOf(name) : kind;
      }
      this.search(value, allAreSecret && kind === "other" && key !== "key" ? "likely" : kind);
    }
  }
  searchText(text2, kind) {
    if (this.searched.has(text2)) return;
    this.searched.add(text2);
    const json = parseJsonDocument(text2);
    if (json) {
      this.search(json, kind === "harmless" ? "other" : kind);
      return;
    }
    if (/^[ -]*["']?[\w.][\w.-]*["']?:\s/m.test(text2)) this.search(parseYamlDocument(text2));
    for (const pattern of SELF_EVIDENT)
      for (const [, secret = ""] of text2.matchAll(pattern)) this.report(secret.trim());
    for (const [, name = "", ...values] of text2.matchAll(ASSIGNMENT)) {
      if (["certain", "likely"].includes(this.kindOf(name)))
        this.report(values.find((value) => value !== void 0) ?? "");
    }
  }
  report(secret) {
    if (secret !== "" && !isNoSecret(secret)) this.found(secret);
  }
};
function credentialsIn(text2) {
  if (!mayHoldCredential(text2)) return [];
  const secrets = [];
  new CredentialFinder((secret) => secrets.push(secret)).search(text2);
  return secrets;
}

// src/secrets/search.ts
var MIN_EMBEDDED_LENGTH = 6;
function fold(text2) {
  const lower = text2.toLowerCase();
  return lower.length === text2.length ? lower : text2.replace(/[^\u0130]+/g, (run) => run.toLowerCase());
}
function prefixHash(text2, start) {
  let hash = 0;
  for (let i = start; i < start + MIN_EMBEDDED_LENGTH; i++)
    hash = Math.imul(hash, 31) + text2.charCodeAt(i) & 1073741823;
  return hash;
}
function searchFor(needles) {
  const folded = /* @__PURE__ */ new Set();
  const lengthsByPrefix = /* @__PURE__ */ new Map();
  for (const needle of needles) {
    if (needle.length < MIN_EMBEDDED_LENGTH) continue;
    const text2 = fold(needle);
    const hash = prefixHash(text2, 0);
    folded.add(text2);
    lengthsByPrefix.set(hash, (lengthsByPrefix.get(hash) ?? /* @__PURE__ */ new Set()).add(text2.length));
  }
  return (original) => {
    const spans = [];
    if (folded.size === 0 || original.length < MIN_EMBEDDED_LENGTH) return spans;
    const text2 = fold(original);
    for (let start = 0; start + MIN_EMBEDDED_LENGTH <= text2.length; start++) {
      const lengths = lengthsByPrefix.get(prefixHash(text2, start));
      if (!lengths) continue;
      for (const length of lengths) {
        const end = start + length;
        if (end > text2.length || !folded.has(text2.slice(start, end))) continue;
        const last = spans.at(-1);
        if (last && start <= last.end) last.end = Math.max(last.end, end);
        else spans.push({ start, end });
      }
    }
    return spans;
  };
}

// src/secrets/redactor.ts
var PLACEHOLDER = "(sensitive)";
var HIDDEN = { [NUMERAL]: "(sensitive value)" };
var BASE64 = /^[A-Za-z\d+/\r\n]{12,}={0,2}\s?$/;
var GZIP_IN_BASE64 = "H4sI";
function* spellingsOf(secret) {
  if (secret.length < MIN_EMBEDDED_LENGTH) return;
  yield secret;
  if (secret.length < 1e3) yield Buffer.from(secret).toString("base64").replace(/=+$/, "");
  if (/^[\w.-]*$/.test(secret)) return;
  const escaped = JSON.stringify(secret).slice(1, -1);
  const escapedByGo = escaped.replace(/[<>&]/g, (character) => `\\u00${character.charCodeAt(0).toString(16)}`);
  const inUrl = new URLSearchParams({ "": secret }).toString().slice(1);
  yield* [
    secret.trim(),
    escaped,
    JSON.stringify(escaped).slice(1, -1),
    escapedByGo,
    JSON.stringify(escapedByGo).slice(1, -1),
    inUrl,
    inUrl.replaceAll("+", "%20")
  ];
  yield* [secret.replaceAll("'", "''"), encodeURIComponent(Buffer.from(secret).toString())];
  if (secret.includes("\n"))
    yield* secret.split("\n").map((line) => line.trim()).filter((line) => /^\S{16,}$/.test(line));
}
function replaceSpans(text2, spans, replacement) {
  let result = "";
  let position = 0;
  for (const { start, end } of spans) {
    result += text2.slice(position, start) + replacement(text2.slice(start, end));
    position = end;
  }
  return result + text2.slice(position);
}
var Redactor = class {
  findSecrets;
  findMasks;
  wholeValues;
  /** `masks` are the values that the user named. They are hidden in resource names too. */
  constructor(secrets, masks) {
    this.wholeValues = /* @__PURE__ */ new Set([...secrets, ...masks.filter(Boolean)]);
    this.findSecrets = searchFor([...this.wholeValues].flatMap((secret) => [...spellingsOf(secret)]));
    this.findMasks = masks.length > 0 ? searchFor(masks) : void 0;
  }
  isSecret(value) {
    const text2 = typeof value === "string" ? value : digitsOf(value);
    return text2 !== void 0 && (this.wholeValues.has(text2) || this.encodesSecret(text2));
  }
  /** Whether a secret would be cut into pieces that no longer match, if this document were shown parsed. */
  mustStayWhole = memoize(
    (text2) => this.isSecret(text2) || this.findSecrets(text2).some(({ start, end }) => /["\n,]|: /.test(text2.slice(start, end)))
  );
  /** Keys and common values recur in every entry. */
  text = memoize((text2) => this.replaceSecrets(text2, () => PLACEHOLDER));
  replaceSecrets(text2, replacement) {
    if (this.isSecret(text2)) return replacement(text2);
    let result = replaceSpans(text2, this.findSecrets(text2), replacement);
    const short = new Set(credentialsIn(text2).filter(({ length }) => length < MIN_EMBEDDED_LENGTH));
    if (short.size > 0)
      result = result.replace(/[^\s"'\\,;&=:@{}[\]]+/g, (word) => short.has(word) ? replacement(word) : word);
    return result.replace(
      /(?<![A-Za-z\d+/])[A-Za-z\d+/]{24,}={0,2}/g,
      (run) => this.encodesSecret(run) ? replacement(run) : run
    );
  }
  /** Names come from source code, and hiding one would only reveal that it is also a password. Keys come from values. */
  address(address) {
    if (!address.includes("[")) return this.name(address);
    const keysHidden = address.replace(/\[("[^"\\]*(?:\\.[^"\\]*)*")\]/gs, (whole, quoted) => {
      const key = unquote(quoted);
      const shown = this.text(key);
      return shown === key ? whole : `[${quote(shown)}]`;
    });
    return this.name(keysHidden);
  }
  name(name) {
    return this.findMasks ? replaceSpans(name, this.findMasks(name), () => PLACEHOLDER) : name;
  }
  value(value, marks) {
    if (isUnset(value) || value === UNKNOWN) return value;
    if (marks === true || this.isSecret(value)) return HIDDEN;
    if (typeof value === "string") return this.text(value);
    if (Array.isArray(value)) return value.map((item, index) => this.value(item, childMask(marks, index)));
    if (!isFields(value)) return value;
    return Object.fromEntries(
      Object.entries(value).map(([key, member], index) => {
        const shownKey = this.text(key);
        return [shownKey === key ? key : `${shownKey} ${index + 1}`, this.value(member, childMask(marks, key))];
      })
    );
  }
  /** Compressed user data cannot be searched, so it is not shown. */
  encodesSecret(text2) {
    if (!BASE64.test(text2)) return false;
    const decoded = Buffer.from(text2, "base64").toString();
    if (text2.startsWith(GZIP_IN_BASE64) || this.findSecrets(decoded).length > 0) return true;
    return !decoded.includes("\uFFFD") && credentialsIn(decoded).length > 0;
  }
};

// src/report/fingerprint.ts
var partOf = (real, masked2 = real) => {
  const text2 = keyOf(real);
  return { real: text2, masked: masked2 === real ? text2 : keyOf(masked2) };
};
function combineFingerprints(parts) {
  return sha256(JSON.stringify(parts.toSorted()));
}
var Fingerprinter = class {
  constructor(plan2, context2, masking, key) {
    this.plan = plan2;
    this.context = context2;
    this.masking = masking;
    this.key = key;
  }
  plan;
  context;
  masking;
  key;
  /** Known noise is left out whether or not `strict` shows it. */
  ofEntry({ change, findings, basis }) {
    if (basis) return {};
    const real = findings.filter((finding) => !finding.basis && !finding.isComputed);
    const unknowns = real.filter(({ place }) => holdsUnknown(place.after));
    return this.digest([
      ...this.identityOf(change),
      ...real.map((finding) => this.partOfFinding(finding, change)),
      ...unknowns.flatMap((finding) => this.inputsBehind(finding, change))
    ]);
  }
  ofAction({ address, triggeredBy, event, config, marks }) {
    return this.digest([partOf([address, triggeredBy, event]), this.partOfValue(config, marks)]);
  }
  digest(parts) {
    const texts = parts.map((part) => this.key ? part.real : part.masked).sort();
    const unvouched = !this.key && parts.some(({ real, masked: masked2 }) => real !== masked2);
    return { fingerprint: sha256(texts.join("\n"), this.key), unvouched: unvouched || void 0 };
  }
  identityOf(change) {
    const addresses = [change.address, change.previousAddress ?? ""];
    const doing = [change.deposed, change.action, change.createsFirst];
    return [
      partOf([addresses, doing], [addresses.map((address) => this.masking.redactor.address(address)), doing]),
      this.partOfValue(
        change.importing,
        child(change.importing, "id") !== void 0 && child(change.importing, "id") !== child(change.before, "id")
      )
    ];
  }
  partOfValue(value, marks) {
    return partOf(value, this.masking.redactor.value(value, this.masking.printsValues ? marks : true));
  }
  partOfFinding({ path, place, mark }, change) {
    const { isHidden, beforeMarks, afterMarks, path: shownPath } = exposureOf(place, change, this.masking);
    if (mark) return partOf([shownPath, mark]);
    const mask = (value, marks) => {
      if (isUnset(value) || value === UNKNOWN) return value;
      return isHidden ? HIDDEN : this.masking.redactor.value(value, marks);
    };
    return partOf(
      [path, place.before, place.after],
      [shownPath, mask(place.before, beforeMarks), mask(place.after, afterMarks)]
    );
  }
  /** Two unknowns look alike, so what they are built from stands in for them. */
  inputsBehind({ path, origin }, change) {
    const references = unique(referencesIn(expressionsAt(this.context.configuration.blockOf(change), path))).sort();
    const reads = !origin || origin.isPartial ? [this.allReads(this.plan)] : origin.reads.map(this.inputsOfRead);
    return [partOf(references), ...reads];
  }
  inputsOfRead = memoize((read) => shorten([this.partOfValue(read.after, read.afterMarks)]));
  allReads = memoize(
    ({ changes }) => shorten(
      changes.filter(({ action, reason }) => action === "read" && reason !== "read_because_check_nested").map(this.inputsOfRead)
    )
  );
};
function shorten(parts) {
  return {
    real: combineFingerprints(parts.map(({ real }) => real)),
    masked: combineFingerprints(parts.map(({ masked: masked2 }) => masked2))
  };
}

// src/report/merge.ts
function reportOf(plans, rest) {
  const [repeated] = [...groupBy(plans, ({ name }) => name)].filter(([, group]) => group.length > 1);
  if (repeated)
    throw new InputError(
      `Two plans are named ${JSON.stringify(repeated[0])}. Give each its own name, with plan-name in a matrix.`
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
  const present = new Set(plans.flatMap(({ name }) => [name, name.replace(/ #\d+$/, "")]));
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

// src/causes/late-reads.ts
function whyReadLate(read, configuration) {
  const waits = (holder) => `The \`depends_on\` of ${holder} points at something that changes. Remove it, and refer to the values that are needed instead.`;
  if (configuration.blockOf(read)?.depends_on?.length) return waits("the data source");
  for (let call = configuration.moduleAt(read.module)?.call; call; call = call.parent.call) {
    if (call.config.depends_on?.length) return waits(`\`module.${call.name}\``);
  }
  if (read.reason === "read_because_config_unknown")
    return "An input is unknown. Build that input from values that are known when planning.";
  if (read.reason === "read_because_check_nested") return "A `check` block reads its data source again on every apply.";
  return "An input refers to a resource that changes. Pass that value through a local, or apply that change first.";
}

// src/judge/drift-fate.ts
var FATE_OF_ACTION = { create: "recreates", replace: "replaces", delete: "destroys" };
function fateFinder({ changes, drift }) {
  const byAddress = (judgements) => new Map(
    judgements.filter(({ change }) => !change.deposed).map((judgement) => [judgement.change.address, judgement])
  );
  const [planned, drifts] = [byAddress(changes), byAddress(drift)];
  function fateOf(drifted, followsEchoes) {
    const plan2 = planned.get(drifted.change.address);
    const byAction = plan2 && Object.hasOwn(FATE_OF_ACTION, plan2.change.action) && FATE_OF_ACTION[plan2.change.action];
    if (byAction) return byAction;
    const fateOfFinding = findingFates(plan2?.findings ?? []);
    const fates = new Set(
      drifted.findings.filter(({ verdict }) => verdict !== "noise").flatMap((finding) => {
        const sibling = followsEchoes && finding.echoOf !== void 0 && drifts.get(finding.echoOf);
        return sibling ? fateOf(sibling, false) : fateOfFinding(finding) ?? [];
      })
    );
    if (fates.size <= 1) return [...fates][0] ?? "leaves";
    return fates.has("leaves") ? "reverts-part" : "overwrites";
  }
  return (drifted) => fateOf(drifted, true);
}
function findingFates(planned) {
  const names2 = ({ path }) => JSON.stringify(path.filter((step) => typeof step === "string"));
  const byStart = groupBy(planned, (finding) => `${names2(finding)} ${keyOf(finding.place.before)}`);
  const byPlace = [...groupBy(planned, names2).values()].flatMap((group) => group.slice(0, 1));
  return (drifted) => {
    const { before, after } = drifted.place;
    const undoing = byStart.get(`${names2(drifted)} ${keyOf(after)}`) ?? [];
    if (undoing.some(({ place }) => equal(place.after ?? null, before ?? null))) return "reverts";
    const isOtherElement = (finding) => names2(finding) === names2(drifted) && finding.place.after !== UNKNOWN;
    const touching = (after === void 0 ? void 0 : undoing[0]) ?? byPlace.find((item) => overlaps(item.path, drifted.path) && !isOtherElement(item));
    if (!touching) return "leaves";
    return touching.isComputed ? void 0 : "overwrites";
  };
}

// src/report/label.ts
function isMemberChange({ step, before, after }) {
  return typeof step === "number" && (before === void 0 || after === void 0);
}
function labelOf({ places, path }, redactor) {
  let label = "";
  let startsPart = false;
  places.forEach((place, depth) => {
    const step = path[depth] ?? "";
    if (typeof step === "string") {
      label += startsPart ? ` \u203A ${place.inDocument && /^\S+$/.test(step) ? step : formatStep(step, true)}` : formatStep(step, depth === 0);
      startsPart = place.inDocument;
    } else if (isMemberChange(place)) {
      return;
    } else if (!isEmpty(place.name) && (!isOnlyElement(place) || place.inDocument) && place.beforeMarks !== true && place.afterMarks !== true) {
      label += ` ${JSON.stringify(place.name?.map((part) => redactor.text(part)).join(" "))}`;
      startsPart = true;
    } else if (!isOnlyElement(place)) {
      label += formatStep(step, false);
    }
    startsPart ||= place.inDocument;
  });
  return label;
}
function isOnlyElement({ parent }) {
  return [parent?.before, parent?.after].every((list) => !Array.isArray(list) || list.length <= 1);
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
var asCode = (text2) => `\`${text2.replaceAll("`", "\\u0060")}\``;
function reasonFor(change, differences) {
  if (change.action !== "delete" && change.action !== "replace") return void 0;
  if (change.deposed) return "it is left over from a replacement that failed part-way";
  const known = REASONS.get(change.reason ?? "");
  if (known) return known;
  const forcing = differences.filter(({ forcesReplacement }) => forcesReplacement);
  if (change.replacePaths.length > 0) {
    const paths = forcing.length > 0 ? forcing.map(({ path }) => path) : change.replacePaths;
    const names2 = unique(paths.map(([attribute = ""]) => asCode(formatPath([attribute]))));
    const listed2 = names2.length > 3 ? `${names2.slice(0, 3).join(", ")} and others` : names2.join(", ");
    return `${listed2} ${names2.length === 1 ? "changes" : "change"}`;
  }
  if (change.reason && change.reason !== "replace_because_cannot_update")
    return `the plan gives the reason ${asCode(change.reason)}`;
  return change.action === "replace" ? "an argument cannot be changed in place" : "the plan says so, with no further reason";
}

// src/report/format-value.ts
var LINE_WIDTH = 100;
var formatKey = (key) => /^[A-Za-z_][\w.:/-]*$/.test(key) ? key : JSON.stringify(key);
function inline(value) {
  if (value === UNKNOWN) return "(known after apply)";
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

// src/report/text-diff.ts
var CONTEXT_LINES = 2;
var MAX_EDITS2 = 300;
var MAX_RUN = 100;
var SECRET_TAG = /\uE000\d+\uE001/g;
function diffText(before, after, redactor) {
  let secretCount = 0;
  const tag = memoize((_secret) => `\uE000${secretCount++}\uE001`);
  const texts = [before, after].map((text2) => redactor.replaceSecrets(text2, tag));
  const isOneLine = texts.every((text2) => !text2.includes("\n"));
  const [oldLines = [], newLines = []] = texts.map((text2) => isOneLine ? pieces(text2) : text2.split("\n"));
  const hunks = hunksOf(oldLines, newLines);
  return hunks.flatMap(({ added, removed, value }, index) => {
    if (!added && !removed) return context(value, index > 0, index < hunks.length - 1);
    const other = hunks[removed ? index + 1 : index - 1];
    const counterparts = other?.added || other?.removed ? other.value : [];
    const lines = value.slice(0, MAX_RUN).map((line, i) => `${added ? "+" : "-"}\u2502 ${focus(line, counterparts[i])}`);
    return value.length > MAX_RUN ? [...lines, `#\u2026 ${value.length - MAX_RUN} more lines`] : lines;
  });
}
function pieces(text2) {
  return text2.length <= LINE_WIDTH * 2 ? [text2] : text2.split(/(?<=[;,&]|\. )/);
}
function hunksOf(before, after) {
  const shortest = Math.min(before.length, after.length);
  let head = 0;
  while (head < shortest && before[head] === after[head]) head++;
  let tail = 0;
  while (tail < shortest - head && before.at(-1 - tail) === after.at(-1 - tail)) tail++;
  const [removed, added] = [before.slice(head, before.length - tail), after.slice(head, after.length - tail)];
  const middle = diffArrays(removed, added, { maxEditLength: MAX_EDITS2 }) ?? [
    { removed: true, value: removed },
    { added: true, value: added }
  ];
  return [{ value: before.slice(0, head) }, ...middle, { value: before.slice(before.length - tail) }].filter(
    ({ value }) => value.length > 0
  );
}
function context(lines, followsChange, precedesChange) {
  const show2 = (line) => ` \u2502 ${focus(line)}`;
  const [first, last] = [followsChange ? CONTEXT_LINES : 0, precedesChange ? CONTEXT_LINES : 0];
  if (lines.length <= first + last + 1)
    return lines.filter((line, i) => line !== "" || precedesChange || i < lines.length - 1).map(show2);
  return [...lines.slice(0, first).map(show2), "#\u22EE", ...lines.slice(lines.length - last).map(show2)];
}
function focus(tagged, counterpart) {
  const line = tagged.replace(SECRET_TAG, PLACEHOLDER);
  const other = counterpart?.replace(SECRET_TAG, PLACEHOLDER);
  let same = 0;
  while (other !== void 0 && same < line.length && line[same] === other[same]) same++;
  const start = line.length > LINE_WIDTH * 1.5 && same > LINE_WIDTH ? same - 40 : 0;
  const shown = start === 0 ? line : `\u2026${line.slice(start)}`;
  const differsOnlyInSpace = other !== void 0 && other !== line && other.trimEnd() === line.trimEnd();
  return differsOnlyInSpace ? `${shown}\u21B5` : shown;
}

// src/report/show.ts
var MAX_LINES = 220;
var MAX_LINE_LENGTH = 300;
var MAX_PARTS = 200;
var PLACEHOLDER_START = PLACEHOLDER.slice(0, -1);
function show(place, exposure, context2, masking) {
  const label = labelOf(exposure, masking.redactor);
  if (exposure.isHidden) return [{ label, ...showHidden(exposure.places.at(-1) ?? place, masking), partial: true }];
  const inside = differencesInside(place, context2);
  if (inside.length === 0) return [bounded(label, showValues(place, exposure, masking.redactor))];
  const parts = inside.slice(0, MAX_PARTS).flatMap((inner) => show(inner, exposureOf(inner, context2.change, masking), context2, masking));
  return inside.length > MAX_PARTS ? [...parts, { label, note: `${inside.length - MAX_PARTS} more places differ`, partial: true }] : parts;
}
function showHidden({ before, after }, { printsValues }) {
  const side = (value) => value === void 0 ? void 0 : inline(isUnset(value) || value === UNKNOWN ? value : HIDDEN);
  if (side(before) === side(after)) return { note: printsValues ? "a sensitive value changes" : "the value changes" };
  return { before: side(before), after: side(after) };
}
function parseBoth(before, after) {
  const [oldJson, newJson] = [parseJsonDocument(before), parseJsonDocument(after)];
  if (oldJson && newJson) return [oldJson, newJson];
  const comments = (text2) => (text2.match(/#.*/g) ?? []).join().replaceAll("\r", "");
  if (![before, after].every(
    (text2) => isMultiline(text2) && /^\s*(- )?["']?[\w./-]+["']?:\s/.test(text2.replace(/^(#.*\n|---\n)+/, ""))
  ))
    return void 0;
  const [oldYaml, newYaml] = comments(before) === comments(after) ? [parseYamlDocument(before), parseYamlDocument(after)] : [];
  return oldYaml && newYaml ? [oldYaml, newYaml] : void 0;
}
function differencesInside(place, context2) {
  if (typeof place.before !== "string" || typeof place.after !== "string") return [];
  const [before, after] = parseBoth(place.before, place.after) ?? [];
  if (before === void 0 || equal(before, after)) return [];
  const opened = { ...place, before, after, texts: [place.before, place.after], scope: NO_RULES, inDocument: true };
  return compare(opened, { context: context2 }).map((difference) => difference.place);
}
function showValues(place, { beforeMarks, afterMarks }, redactor) {
  const { before, after } = place;
  if (typeof before === "string" && typeof after === "string" && before !== "" && after !== "") {
    const isLong = isMultiline(before) || isMultiline(after) || Math.max(before.length, after.length) > LINE_WIDTH * 1.5;
    if (isLong) return { lines: diffText(before, after, redactor) };
  }
  const old = masked(before, beforeMarks, place, redactor);
  const fresh = masked(after, afterMarks, place, redactor);
  const lines = (mark, value) => value === void 0 ? [] : block(value).map((line) => mark + line);
  if (isMemberChange(place)) return { lines: [...lines("-", old), ...lines("+", fresh)] };
  const oldText = old === void 0 ? void 0 : inline(old);
  const newText = fresh === void 0 ? void 0 : inline(fresh);
  if (oldText === newText) return { after: newText, before: oldText, note: "a hidden part changes" };
  if ((oldText?.length ?? 0) + (newText?.length ?? 0) <= LINE_WIDTH && !isMultiline(old) && !isMultiline(fresh))
    return { before: oldText, after: newText };
  if (after === UNKNOWN && lines("-", old).length > 1) return { before: "\u2026", after: newText };
  return { lines: [...isEmpty(old) ? [] : lines("-", old), ...isEmpty(fresh) ? [] : lines("+", fresh)] };
}
function masked(value, marks, { inDocument, step }, redactor) {
  if (isUnset(value)) return value;
  const shown = redactor.value(anyMarked(marks) ? value : unfoldDocuments(value, redactor), marks);
  return inDocument ? shown : withoutUnsetFields(shown, typeof step === "number");
}
function unfoldDocuments(value, redactor) {
  if (Array.isArray(value)) return value.map((item) => unfoldDocuments(item, redactor));
  if (isFields(value)) return mapFields(value, (member) => unfoldDocuments(member, redactor));
  const document = typeof value === "string" && value.length > 40 ? parseJsonDocument(value) : void 0;
  return document && !redactor.mustStayWhole(String(value)) ? document : value;
}
var hidesPart = (text2) => text2?.includes(PLACEHOLDER_START) === true;
var isCut = (line) => line.length > MAX_LINE_LENGTH || line.startsWith("#\u2026");
function bounded(label, { before, after, lines: all, note }) {
  if (!all) return { label, before, after, note, partial: hidesPart(before) || hidesPart(after) || void 0 };
  const lines = all.slice(0, MAX_LINES).map((line) => line.length > MAX_LINE_LENGTH ? `${line.slice(0, MAX_LINE_LENGTH)}\u2026` : line);
  if (all.length > MAX_LINES) lines.push(`#\u2026 ${all.length - MAX_LINES} more lines`);
  return { label, lines, note, partial: lines.some((line) => isCut(line) || hidesPart(line)) || void 0 };
}

// src/report/entry.ts
var orAbsent = (items) => items.length > 0 ? items : void 0;
var MARK_NOTES = { lost: "no longer marked as sensitive", gained: "now marked as sensitive" };
function toEntry(judgement, context2, presentation) {
  const { change, verdict, basis, origin, findings } = judgement;
  const address = (text2) => presentation.redactor.address(text2);
  const differences = judgement.explanation && change.before === null ? [] : differencesOf2(findings, context2, presentation);
  const causes = new Set(origin.causes);
  const reads = /* @__PURE__ */ new Set();
  for (const finding of findings) {
    if (finding.echoOf !== void 0) causes.add(finding.echoOf);
    if (finding.verdict === "unverified") for (const read of finding.origin?.reads ?? []) reads.add(read);
  }
  return {
    address: address(change.address),
    deposed: change.deposed,
    module: address(change.module) || void 0,
    type: presentation.redactor.name(change.type),
    action: change.action,
    verdict,
    basis: verdict === "noise" ? basis : void 0,
    rule: judgement.explanation?.id,
    reason: context2.section === "changes" ? reasonFor(change, differences) : void 0,
    note: judgement.note,
    movedFrom: change.previousAddress && address(change.previousAddress),
    importedAs: change.importing === void 0 ? void 0 : importId(change, presentation),
    causedBy: verdict === "noise" ? void 0 : orAbsent([...causes].map(address)),
    followOn: judgement.isFollowOn || void 0,
    lateReads: orAbsent([...reads].map((read) => address(read.address))),
    pendingOnBase: void 0,
    fate: void 0,
    notices: orAbsent(judgement.notices.map(({ id }) => id)),
    differences
  };
}
function importId({ importing, before, beforeMarks }, { redactor, printsValues }) {
  const id = child(importing, "id");
  const isPlain = ["id", "arn", "name"].some(
    (attribute) => child(before, attribute) === id && child(beforeMarks, attribute) !== true
  );
  return printsValues && typeof id === "string" && isPlain ? redactor.text(id) : "";
}
function differencesOf2(findings, context2, presentation) {
  const { change } = context2;
  const isCreate = change.before === null && change.mode !== "output";
  const isEcho = echoFinder(findings, change);
  const differences = [];
  for (const finding of findings) {
    if (isCreate && isEmpty(finding.place.after)) continue;
    for (const difference of describe(finding, isEcho(finding), context2, presentation)) differences.push(difference);
  }
  if (differences.length < 2) return differences;
  const seen = /* @__PURE__ */ new Set();
  return differences.filter((difference) => {
    if (!difference.partial && difference.verdict !== "noise") return true;
    const key = JSON.stringify(difference);
    return !seen.has(key) && seen.add(key);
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
function describe(finding, isEcho, context2, presentation) {
  const exposure = exposureOf(finding.place, context2.change, presentation);
  const withShown = ({ label, before, after, lines, note: note2, partial }) => ({
    path: exposure.path,
    verdict: finding.verdict,
    rule: finding.explanation?.id,
    computed: finding.isComputed || void 0,
    echo: isEcho || void 0,
    forcesReplacement: finding.forcesReplacement && context2.change.replacePaths.length > 0 || void 0,
    label,
    before,
    after,
    lines,
    note: note2,
    partial
  });
  const isQuiet = finding.verdict === "noise" && !finding.forcesReplacement && !presentation.showsNoise;
  if (isQuiet || isEcho) return [withShown({})];
  if (finding.isComputed || finding.mark) {
    const note2 = finding.mark && MARK_NOTES[finding.mark];
    return [withShown({ label: labelOf(exposure, presentation.redactor), note: note2 })];
  }
  const isHeldBack = finding.verdict !== "noise" && finding.explanation;
  const note = finding.note ?? (isHeldBack && `noise by ${finding.explanation?.id}, but strict is on`);
  return show(finding.place, exposure, context2, presentation).map(
    (shown) => withShown(note ? { ...shown, note: shown.note ? `${shown.note}; ${note}` : note } : shown)
  );
}

// src/report/plan-report.ts
function toPlanReport(judged, pending, settings) {
  const { plan: plan2 } = judged;
  const { redactor } = settings;
  const context2 = contextOf(plan2);
  const presentation = { redactor, printsValues: plan2.marksSecrets, showsNoise: settings.showsNoise };
  const fingerprinter = settings.skipsFingerprints ? void 0 : new Fingerprinter(plan2, context2, presentation, settings.fingerprintKey);
  const fateOf = fateFinder(judged);
  const entryIn = (section, judgement) => toEntry(judgement, { change: judgement.change, section, plan: context2, inDocument: false }, presentation);
  const planned = (judgement) => Object.assign(
    entryIn("changes", judgement),
    { pendingOnBase: pending.has(judgement) || void 0 },
    fingerprinter?.ofEntry(judgement)
  );
  const changes = judged.changes.map(planned);
  const outputs = judged.outputs.map((judgement) => ({
    name: redactor.name(judgement.change.name),
    ...planned(judgement)
  }));
  const actions2 = plan2.actions.map((action) => ({
    address: redactor.address(action.address),
    trigger: action.triggeredBy && `${action.event ?? "a change"} of ${redactor.address(action.triggeredBy)}`,
    ...fingerprinter?.ofAction(action)
  }));
  const deferred = plan2.deferred.map(({ address, action }) => ({ address: redactor.address(address), action }));
  const all = [...judged.changes, ...judged.outputs, ...judged.drift];
  const reads = all.flatMap(
    ({ findings }) => findings.flatMap(({ verdict, origin }) => verdict === "unverified" && origin?.reads || [])
  );
  return {
    name: redactor.name(plan2.name),
    status: plan2.status,
    statusReason: plan2.statusReason,
    fingerprint: combineFingerprints([
      plan2.status,
      ...[...changes, ...outputs, ...actions2].flatMap(({ fingerprint }) => fingerprint ?? [])
    ]),
    analysis: settings.analysis,
    valuesWithheld: !plan2.marksSecrets || void 0,
    changes,
    drift: judged.drift.map(
      (item) => Object.assign(entryIn("drift", item), { fate: item.verdict === "noise" ? void 0 : fateOf(item) })
    ),
    outputs,
    actions: actions2,
    checks: plan2.checks.map(({ address, messages }) => ({
      address: redactor.address(address),
      messages: messages.map((message) => redactor.text(message))
    })),
    deferred,
    lateReads: unique(reads).map((read) => ({
      address: redactor.address(read.address),
      why: redactor.name(whyReadLate(read, context2.configuration))
    })),
    rules: rulesNamedBy(all, redactor)
  };
}
function rulesNamedBy(judgements, redactor) {
  const named2 = /* @__PURE__ */ new Map();
  for (const { explanation, findings, notices } of judgements) {
    for (const rule of [explanation, ...notices, ...findings.map((finding) => finding.explanation)])
      if (rule) named2.set(rule.id, rule);
  }
  return [...named2.values()].sort((a, b) => byText(a.id, b.id)).map(({ id, basis, why, assumes, fix, link, notice }) => ({
    id,
    basis,
    why: redactor.name(why),
    assumes,
    fix,
    link,
    notice: notice?.text
  }));
}

// src/rules/config-digest.ts
function digestOfConfig({ accept: accept2, rules: rules2, disable }) {
  const deciding = [
    ...accept2.map(({ why: _why, ...rest }) => rest),
    ...rules2.map(({ why: _why, fix: _fix, link: _link, noise: _noise, real: _real, ...rest }) => rest),
    ...disable
  ];
  return sha256(
    deciding.map((item) => keyOf(item)).sort().join("\n")
  ).slice(0, 16);
}

// src/secrets/collect.ts
function collectSecrets(plan2, into) {
  new Collector(into).addPlan(plan2);
}
var Collector = class {
  constructor(secrets) {
    this.secrets = secrets;
  }
  secrets;
  credentials = new CredentialFinder((secret) => this.secrets.add(secret));
  addPlan(raw) {
    const deferred = (raw.deferred_changes ?? []).map((item) => item.resource_change);
    for (const entries of [raw.resource_changes, raw.resource_drift, deferred]) {
      for (const { change } of entries ?? []) this.addChange(change);
    }
    for (const [name, output] of Object.entries(raw.output_changes ?? {})) {
      this.addChange(output);
      this.credentials.search({ [name]: [output.before, output.after] });
    }
    for (const action of raw.action_invocations ?? []) this.addValue(action.config_values, action.config_sensitive);
    this.addState(raw);
    this.addConfiguration(raw);
  }
  /** A value that is marked on either side is secret on both. */
  addChange({
    actions: actions2,
    before,
    after,
    before_sensitive: beforeMarks,
    after_sensitive: afterMarks
  }) {
    this.credentials.search(before);
    if (actions2[0] !== "no-op") this.credentials.search(after);
    if (!anyMarked(beforeMarks) && !anyMarked(afterMarks)) return;
    this.addMarked(before, beforeMarks);
    this.addMarked(after, afterMarks);
    this.addMarked(before, afterMarks, true);
    this.addMarked(after, beforeMarks, true);
  }
  addState(raw) {
    const wasSeen = raw.complete === true && Boolean(raw.resource_changes?.length);
    for (const module of stateModules(raw)) {
      for (const { mode, values, sensitive_values: marks } of module.resources ?? []) {
        if (!wasSeen || mode !== "managed") this.addValue(values, marks);
        else if (anyMarked(marks)) this.addMarked(values, marks);
      }
    }
    for (const { value, sensitive } of Object.values(raw.prior_state?.values?.outputs ?? {}))
      this.addMarked(value, sensitive);
  }
  addConfiguration({ variables = {}, configuration }) {
    const values = mapFields(variables ?? {}, (variable) => child(variable, "value"));
    this.credentials.search(values);
    for (const { expressions } of Object.values(configuration?.provider_config ?? {}))
      this.credentials.search(constantsOf(expressions));
    if (configuration?.root_module) this.addVariables(configuration.root_module, (name) => [child(values, name)]);
  }
  /** `valuesOf` gives what a variable of this module may hold, as far as the plan says. */
  addVariables(module, valuesOf) {
    const withDefault = (name) => [...valuesOf(name), named(module.variables, name)?.default];
    for (const [name, { sensitive, ephemeral }] of Object.entries(module.variables ?? {})) {
      if (sensitive || ephemeral) this.addAll(withDefault(name));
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
  addValue(value, marks) {
    this.addMarked(value, marks);
    this.credentials.search(value);
  }
  /** The other side's marks do not say anything about list elements, which may have moved. */
  addMarked(value, marks, isOtherSide = false) {
    if (marks === true) this.addAll(value);
    if (typeof marks !== "object" || marks === null || typeof value !== "object" || value === null) return;
    if (isOtherSide && Array.isArray(value) && value.length !== marks.length) return;
    for (const key in marks) {
      const inner = marks[key];
      if (inner && Object.hasOwn(value, key)) this.addMarked(value[key], inner, isOtherSide);
    }
  }
  /** Booleans, zeros and empty values are hidden where they are marked, but are too common to hide everywhere. */
  addAll(value) {
    if (isContainer(value)) {
      if (isFields(value)) for (const key of Object.keys(value).filter(looksLikeToken)) this.secrets.add(key);
      for (const member of Object.values(value)) this.addAll(member);
      return;
    }
    const text2 = typeof value === "string" ? value : digitsOf(value);
    if (!text2 || value === 0 || this.secrets.has(text2)) return;
    this.secrets.add(text2);
    for (const token of tokensIn(parseJsonDocument(text2))) this.secrets.add(token);
  }
};
function tokensIn(value) {
  if (isContainer(value)) return Object.values(value).flatMap(tokensIn);
  return typeof value === "string" && looksLikeToken(value) ? [value] : [];
}
function constantsOf(node) {
  if (Array.isArray(node)) return node.map(constantsOf);
  if (!isFields(node) || "references" in node) return void 0;
  return "constant_value" in node ? node.constant_value : mapFields(node, constantsOf);
}

// src/source/source.ts
import { posix as posix2 } from "node:path";

// src/source/agreement.ts
var META_ARGUMENTS = {
  resource: ["provider", "depends_on"],
  data: ["provider", "depends_on"],
  module: ["providers", "depends_on", "version"]
};
function agreesWithPlan(source, config) {
  const planned = new Map([
    ...(config.resources ?? []).filter(({ mode }) => mode === "managed" || mode === "data").map((resource2) => [blockName(resource2), argumentsOf(resource2)]),
    ...Object.entries(config.module_calls ?? {}).map(([name, call]) => [
      `module.${name}`,
      { ...argumentsOf(call), source: { constant_value: call.source } }
    ]),
    ...Object.entries(config.outputs ?? {}).map(([name, { expression }]) => [
      `output.${name}`,
      { value: expression ?? {} }
    ])
  ]);
  return planned.size === source.blocks.size && [...source.blocks].every(([name, block2]) => {
    const expressions = planned.get(name);
    const isUnrecorded = (argument) => block2.type === "output" ? argument !== "value" : Boolean(META_ARGUMENTS[block2.type]?.includes(argument));
    return expressions !== void 0 && blockAgrees(block2, expressions, isUnrecorded);
  });
}
function argumentsOf({ expressions, count_expression: count, for_each_expression: forEach }) {
  return { ...expressions, ...count ? { count } : {}, ...forEach ? { for_each: forEach } : {} };
}
function blockAgrees(block2, expressions, isUnrecorded = (_name) => false) {
  const nested = groupBy(block2.blocks, ({ type }) => type);
  const dynamic = nested.get("dynamic")?.map(({ labels }) => labels[0]) ?? [];
  const attributesAgree = [...block2.attributes].every(
    ([name, expression]) => isUnrecorded(name) || expressionAgrees(expression, child(expressions, name))
  );
  return attributesAgree && Object.entries(expressions).every(([name, planned]) => {
    if (block2.attributes.has(name) || dynamic.includes(name)) return true;
    const written = nested.get(name) ?? [];
    if (isExpression(planned)) return written.length > 0;
    const recorded = asList(planned);
    return written.length === recorded.length && written.every((inner, i) => isFields(recorded[i]) && blockAgrees(inner, recorded[i]));
  });
}
function expressionAgrees({ bare, literal, references: written }, planned) {
  if (planned === void 0) return literal === void 0 && written.length === 0;
  const references = referencesIn(planned).map(parsePath);
  const constant = child(planned, "constant_value");
  if (literal !== void 0) return references.length === 0 && (constant === void 0 || equal(literal, constant));
  if (!bare) return true;
  const expected = [
    staticPart(bare),
    ...bare.flatMap((step) => typeof step === "object" ? [step.own.split(".")] : [])
  ];
  return references.every((reference) => expected.some((path) => startsWith(path, reference))) && expected.every((path) => references.some((reference) => equal(reference, path)));
}

// src/source/module.ts
function nameOf2({ type, labels: [first = "", second = ""] }) {
  if (type === "module" || type === "output") return `${type}.${first}`;
  if (type !== "resource" && type !== "data") return void 0;
  return blockName({ mode: type === "data" ? "data" : "managed", type: first, name: second });
}
function indexModule(topLevel) {
  const declared = topLevel.flatMap((block2) => block2.type === "check" ? block2.blocks : block2);
  const blocks = declared.flatMap((block2) => {
    const name = nameOf2(block2);
    return name ? [[name, block2]] : [];
  });
  const locals = declared.filter(({ type }) => type === "locals").flatMap(({ attributes }) => [...attributes]);
  const variables = new Map(
    declared.filter(({ type }) => type === "variable").map((block2) => [block2.labels[0], block2])
  );
  const module = { blocks: new Map(blocks), locals: new Map(locals), variables };
  return module.blocks.size === blocks.length && module.locals.size === locals.length ? module : void 0;
}

// src/source/source.ts
var MISSING = "the .tf source was not found";
var UNREAD_FILE = /(^|_)override\.tf$|\.tf\.json$|\.tofu(\.json)?$/;
var parser;
async function openSource(reader) {
  if (!reader) return () => "the .tf source was not read";
  if (!reader.list(".").some((name) => name.endsWith(".tf") || UNREAD_FILE.test(name))) return () => MISSING;
  parser ??= import("./hcl-NQ2B24KR.mjs").then(({ loadHclParser }) => loadHclParser());
  const parse = await parser;
  const installed = asList(child(parseJsonDocument(reader.read(".terraform/modules/modules.json") ?? ""), "Modules"));
  const downloads = new Map(installed.map((item) => [textOf(child(item, "Key")), textOf(child(item, "Dir"))]));
  const readFolder = memoize((folder) => readModule(reader, folder, parse));
  const checked = /* @__PURE__ */ new Map();
  return (module) => {
    let result = checked.get(module.config);
    if (result === void 0) {
      const folder = folderOf(module, downloads);
      result = folder === void 0 ? MISSING : readFolder(folder);
      if (typeof result !== "string" && !agreesWithPlan(result, module.config))
        result = "the .tf source does not match the plan";
      checked.set(module.config, result);
    }
    return result;
  };
}
function folderOf({ call }, downloads) {
  if (!call) return ".";
  const source = call.config.source ?? "";
  if (/^\.\.?\//.test(source)) {
    const parent = folderOf(call.parent, downloads);
    return parent && posix2.join(parent, source);
  }
  const names2 = [];
  for (let step = call; step; step = step.parent.call) names2.unshift(step.name);
  return downloads.get(names2.join("."));
}
function readModule(reader, folder, parse) {
  const names2 = reader.list(folder).filter((name) => !name.startsWith("."));
  if (names2.some((name) => UNREAD_FILE.test(name)))
    return "the module has override, .tf.json or .tofu files, which are not read";
  const texts = names2.filter((name) => name.endsWith(".tf")).map((name) => reader.read(posix2.join(folder, name)));
  if (texts.length === 0 || texts.includes(void 0)) return MISSING;
  const files = texts.map((text2) => parse(text2 ?? ""));
  if (files.includes(void 0)) return "the .tf source does not parse";
  return indexModule(files.flatMap((blocks) => blocks ?? [])) ?? "the .tf source declares something twice";
}

// src/analyze.ts
async function analyzeFiles(files, settings) {
  const { config = NO_CONFIG, rules: rules2 = rules, now = /* @__PURE__ */ new Date() } = settings;
  const { fingerprintKey, showsNoise = false, skipsFingerprints = false } = settings;
  const policy = {
    rules: ruleSetOf([...rules2, ...config.rules].filter(({ id }) => !config.disable.includes(id))),
    acceptances: activeAcceptances(config.accept, now)
  };
  const secrets = /* @__PURE__ */ new Set();
  let planCount = 0;
  async function judgeAll(inputs, source) {
    const judged = [];
    for (const file of inputs) {
      for (const plan2 of readPlans(file)) {
        collectSecrets(plan2.raw, secrets);
        const result = await judgePlan(plan2, policy, () => openSource(source?.(file.name)));
        judged.push(settings.strict ? strictly(result) : result);
        releaseBulk(plan2);
        settings.onProgress?.(++planCount);
      }
    }
    return judged;
  }
  const plans = await judgeAll(files, settings.source);
  if (plans.length === 0)
    throw new InputError('There is no plan to read. Pass the output of "terraform show -json tfplan".');
  const baselines = await judgeAll(settings.baseline ?? [], void 0);
  const redactor = new Redactor(secrets, settings.mask ?? []);
  const key = fingerprintKey ? sha256("plansift key check", fingerprintKey).slice(0, 16) : void 0;
  const analysis = { release: version, config: digestOfConfig(config), key };
  const reportSettings = { redactor, analysis, fingerprintKey, showsNoise, skipsFingerprints };
  const baselineOf = baselineFinder(plans, baselines);
  const reports = plans.map((plan2) => toPlanReport(plan2, pendingOnBase(plan2, baselineOf(plan2)), reportSettings));
  const notes = config.accept.filter((acceptance) => isExpired(acceptance, now)).map((item) => redactor.name(describeExpired(item)));
  return reportOf(reports, { commit: settings.commit, notes, packs: config.packs });
}
function strictly({ plan: plan2, changes, drift, outputs }) {
  return {
    plan: plan2,
    changes: changes.map(withoutAssumptions),
    drift: drift.map(withoutAssumptions),
    outputs: outputs.map(withoutAssumptions)
  };
}
function releaseBulk(plan2) {
  plan2.raw = { configuration: plan2.raw.configuration };
}

// src/render/printable.ts
var INVISIBLE = /[\p{Cc}\p{Cs}\u061C\u200B\u200E\u200F\u2028-\u202E\u2066-\u2069\uFEFF]/gu;
var UNSAFE_IN_JSON = /[\x7F-\x9F\u061C\u200B\u200E\u200F\u2028-\u202E\u2066-\u2069\uFEFF]|#(?=#\[)/g;
var NAMED = { "\n": "\\n", "\r": "\\r", "	": "\\t" };
var asEscape = (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
function printable(text2) {
  return text2.replace(INVISIBLE, (character) => NAMED[character] ?? asEscape(character)).replaceAll("##[", "##\\[").replace(/^(\s*):(?=:)/, "$1:\\");
}
function printableJson(value) {
  return JSON.stringify(value, null, 2).replace(UNSAFE_IN_JSON, asEscape);
}

// src/value/words.ts
function counted(count, noun, plural = `${noun}s`) {
  return `${count} ${count === 1 ? noun : plural}`;
}
function listed(items, most) {
  return items.length > most ? `${items.slice(0, most).join(", ")} and ${items.length - most} more` : items.join(", ");
}
function parseChoice(text2, choices, setting) {
  const choice = choices.find((word) => word === text2.toLowerCase());
  if (choice) return choice;
  throw new InputError(
    `${setting}: ${JSON.stringify(text2.slice(0, 80))} is not a choice. The choices are ${choices.join(", ")}.`
  );
}
function nonEmptyLines(text2 = "") {
  return text2.split("\n").map((line) => line.trim()).filter(Boolean);
}

// src/report/tally.ts
var isReal = ({ verdict }) => verdict !== "noise";
var destroys = ({ action }) => action === "delete" || action === "replace";
var creates = ({ action }) => action.split(", ").includes("create");
function tallyOf(plans) {
  const tally = { add: 0, change: 0, replace: 0, destroy: 0, drift: 0, noise: 0 };
  for (const { changes, drift } of plans) {
    for (const entry of drift) tally[isReal(entry) ? "drift" : "noise"]++;
    for (const entry of changes) {
      if (!isReal(entry)) tally.noise++;
      else if (entry.action === "update") tally.change++;
      else if (entry.action === "replace") tally.replace++;
      else if (entry.action === "delete") tally.destroy++;
      else if (creates(entry)) tally.add++;
    }
  }
  return tally;
}
function effectsOf(plan2) {
  const outputs = plan2.outputs.filter(isReal).map((output) => ({ ...output, address: `output.${output.name}` }));
  return [...plan2.changes.filter(isReal), ...outputs, ...plan2.actions];
}
function hasChanges(plan2) {
  return plan2.status !== "complete" || effectsOf(plan2).length > 0;
}
function needsReview(plan2) {
  return hasChanges(plan2) || plan2.drift.some(isReal) || plan2.checks.length > 0;
}

// src/render/entry-lines.ts
var MARKS = /* @__PURE__ */ new Map([
  ["create", "+"],
  ["delete", "-"],
  ["replace", "-/+"]
]);
var FATES = {
  reverts: "this plan reverts it",
  leaves: "this plan leaves it",
  "reverts-part": "this plan reverts part of it, and leaves the rest",
  overwrites: "this plan overwrites it",
  recreates: "this plan creates it again",
  replaces: "this plan replaces it",
  destroys: "this plan destroys it"
};
function addressOf({ address, deposed }) {
  return deposed ? `${address} (deposed ${deposed})` : address;
}
function headerOf(entry) {
  return `${MARKS.get(entry.action) ?? "!"} ${addressOf(entry)}`;
}
function remarksOn(entry, isDrift) {
  const { action, movedFrom, importedAs, fate, note } = entry;
  const remarks = [
    movedFrom && `moved from ${movedFrom}`,
    importedAs !== void 0 && (importedAs ? `imported from ${JSON.stringify(importedAs)}` : "imported")
  ];
  if (isDrift) {
    remarks.push(action === "delete" && "deleted", action !== "move" && fate && FATES[fate]);
  } else if (action.split(", ").includes("forget")) {
    remarks.push(
      `${action === "forget" ? "forgotten" : "created again, and the old object forgotten"}: it leaves the state and keeps running`
    );
  } else if (!["create", "update", "replace", "delete", "move", "import"].includes(action)) {
    remarks.push(`the plan's action is "${action}"`);
  }
  return [...remarks, entry.verdict === "unverified" && "unverified", note].filter(
    (remark) => typeof remark === "string" && remark !== ""
  );
}
var isShown = ({ verdict, computed, echo, forcesReplacement, note }) => (verdict !== "noise" || forcesReplacement === true) && !echo && (!computed || note !== void 0);
function bodyOf(entry) {
  const shown = entry.differences.filter(isShown);
  const ordered = [
    ...shown.filter((item) => item.forcesReplacement),
    ...shown.filter((item) => !item.forcesReplacement)
  ];
  const isOutput = entry.type === "output";
  const lines = ordered.flatMap((difference, index) => differenceLines(difference, ordered[index - 1], isOutput));
  for (const note of unique(shown.flatMap((difference) => longNoteOf(difference) ?? []))) lines.push(`#   ${note}`);
  const computed = entry.differences.filter((item) => item.computed && item.verdict !== "noise");
  const noise = entry.differences.filter((item) => item.verdict === "noise" && !isShown(item)).length;
  const names2 = unique(computed.map(({ label, path }) => label ?? formatPath(path)));
  const isNamed = entry.action === "update" && (shown.length === 0 || names2.length <= 2);
  const rest = [
    noise > 0 && counted(noise, "noise difference"),
    names2.length > 0 && (isNamed ? `computed on apply: ${listed(names2, 8)}` : `${counted(names2.length, "value")} computed on apply`)
  ].filter(Boolean);
  if (entry.lateReads?.length) lines.push(`#   waits for ${listed(entry.lateReads, 3)}`);
  return rest.length > 0 ? [...lines, `#   ${rest.join(", ")}`] : lines;
}
function longNoteOf({ note, before, after, lines }) {
  return note && note.length > 30 && (before ?? after ?? lines) !== void 0 ? note : void 0;
}
function differenceLines(difference, previous, isOutput) {
  const { before, after, lines, forcesReplacement, note } = difference;
  const label = difference.label ?? formatPath(difference.path);
  const remarks = [forcesReplacement && "forces replacement", !longNoteOf(difference) && note].filter(Boolean).join("; ");
  const suffix = remarks && `  # ${remarks}`;
  if (lines) {
    const repeatsLabel = previous?.lines && previous.label === difference.label;
    const indented = lines.map((line) => `${/^[+#-]/.test(line) ? line[0] : " "}     ${line.slice(1)}`);
    return repeatsLabel ? indented : [`    ${label}${suffix}`, ...indented];
  }
  if (before === void 0 && after === void 0)
    return [`    ${label}${note ? `: ${note}` : ""}${forcesReplacement ? "  # forces replacement" : ""}`];
  if (before === void 0 || isOutput && before === "null") return [`+   ${label}: ${after}${suffix}`];
  if (after === void 0) return [`-   ${label}: ${before}${suffix}`];
  return [`    ${label}${before === "\u2026" ? "" : `: ${before}`} \u2192 ${after}${suffix}`];
}

// src/render/document.ts
var code = (text2) => ({ code: text2 });
var strong = (text2) => ({ strong: text2 });
function joined(items, separator) {
  return items.flatMap((item, index) => index === 0 ? [item] : [separator, item]);
}
function codeList(texts, most) {
  const shown = joined(texts.slice(0, most).map(code), ", ");
  return texts.length > most ? [...shown, ` and ${texts.length - most} more`] : shown;
}
var FULL_DETAIL = {
  noiseTable: true,
  folds: true,
  linesPerEntry: Number.POSITIVE_INFINITY,
  entries: Number.POSITIVE_INFINITY,
  destroyReasons: true,
  destroys: Number.POSITIVE_INFINITY
};

// src/render/groups.ts
var ADDRESSES_SHOWN = 6;
function blockOf({ address, module }) {
  return address.slice(module ? module.length + 1 : 0).replace(/\[.*$/s, "");
}
function groupAlike(items, isDrift = false, withBody = true) {
  const described = items.map((item) => ({
    item,
    remarks: remarksOn(item.entry, isDrift),
    body: withBody ? bodyOf(item.entry) : []
  }));
  const alike = groupBy(
    described,
    ({ item, remarks, body }) => [blockOf(item.entry), item.entry.action, remarks, body.join("\n")].join("\n")
  );
  return [...alike.values()].flatMap(
    ([first, ...others]) => first ? [
      {
        items: [first.item, ...others.map(({ item }) => item)],
        first: first.item.entry,
        remarks: first.remarks,
        body: first.body
      }
    ] : []
  );
}
function addressesOf({ items }) {
  return unique(items.map(({ entry }) => addressOf(entry)));
}
function planNamesOf({ items }) {
  return unique(items.map(({ plan: plan2 }) => plan2.name));
}
function isShortened(group) {
  return group.items.length > ADDRESSES_SHOWN && (addressesOf(group).length > ADDRESSES_SHOWN || planNamesOf(group).length > ADDRESSES_SHOWN);
}
function groupLines(group, { linesPerEntry }) {
  const { items, remarks, body } = group;
  const headers = unique(items.map(({ entry }) => headerOf(entry)));
  const lines = headers.slice(0, ADDRESSES_SHOWN);
  if (headers.length > ADDRESSES_SHOWN)
    lines.push(`#   and ${headers.length - ADDRESSES_SHOWN} more with the same change`);
  if (remarks.length > 0)
    lines.push(lines.length === 1 ? `${lines.pop()}   (${remarks.join("; ")})` : `#   ${remarks.join("; ")}`);
  if (linesPerEntry === 0) return lines;
  const cut = body.length > linesPerEntry + 1 ? [...body.slice(0, linesPerEntry), `#   \u2026 ${body.length - linesPerEntry} more lines`] : body;
  const mayDiffer = items.length > 1 && body.length > 0 && group.first.differences.some(({ partial }) => partial);
  return [...lines, ...cut, ...mayDiffer ? ["#   what is hidden or cut may differ between them"] : []];
}
function placeOf(group, hasManyPlans) {
  const plans = planNamesOf(group);
  if (plans.length > 1) return `in ${counted(plans.length, "plan")}: ${listed(plans, ADDRESSES_SHOWN)}`;
  const modules = unique(group.items.map(({ entry }) => entry.module));
  const module = modules.length > 1 ? "in several modules" : modules[0];
  return hasManyPlans ? [plans[0], module].filter(Boolean).join(" \u203A ") : module ?? "root module";
}

// src/render/outline.ts
function outputAsEntry(output) {
  return { action: "update", differences: [], ...output, address: `output.${output.name}`, type: "output" };
}
var itemsOf = (plans, entriesOf2) => plans.flatMap(
  (plan2) => entriesOf2(plan2).filter(isReal).map((entry) => ({ plan: plan2, entry }))
);
var byLeftFirst = (a, b) => Number(b.fate === "leaves") - Number(a.fate === "leaves");
function outlineOf(report) {
  const real = itemsOf(report.plans, (plan2) => [...plan2.changes, ...plan2.outputs.map(outputAsEntry)]);
  const own = real.filter(({ entry }) => !entry.pendingOnBase);
  const effects = effectsByCause(own);
  const folded = new Set([...effects.values()].flat());
  const sections = groupBy(
    own.filter((item) => !folded.has(item)),
    ({ entry }) => entry.type === "output" ? "output" : ["create", "delete", "replace"].includes(entry.action) ? entry.action : "other"
  );
  const section = (name) => sections.get(name) ?? [];
  return {
    report,
    hasManyPlans: report.plans.length + (report.missing?.length ?? 0) > 1,
    real,
    destroyed: real.filter(({ entry }) => entry.type !== "output" && destroys(entry)),
    replaced: groupAlike(section("replace")),
    changed: groupAlike(section("other")),
    created: groupAlike(section("create"), false, false),
    createdInFull: groupAlike(section("create")),
    outputs: groupAlike(section("output")),
    pending: groupAlike(real.filter(({ entry }) => entry.pendingOnBase)),
    drift: groupAlike(
      itemsOf(report.plans, (plan2) => plan2.drift.toSorted(byLeftFirst)),
      true
    ),
    effects
  };
}
function effectsByCause(items) {
  const isEffect = ({ entry }) => entry.followOn === true && entry.action === "update";
  const key = (plan2, address) => `${plan2.name}
${address}`;
  const causes = new Map(
    items.filter((item) => !isEffect(item) && item.entry.action !== "delete").map(({ plan: plan2, entry }) => [key(plan2, entry.address), entry])
  );
  const byCause = groupBy(
    items.filter(isEffect),
    ({ plan: plan2, entry }) => entry.causedBy?.map((address) => causes.get(key(plan2, address))).find(Boolean)
  );
  return new Map([...byCause].flatMap(([cause, effects]) => cause ? [[cause, effects]] : []));
}

// src/render/verdict.ts
var ACTION_ORDER = ["delete", "replace", "update", "create", "import", "move", "forget"];
function headlineOf({ report, real, destroyed }) {
  const { plans, missing = [], unreviewed = [] } = report;
  const count = (status) => plans.filter((plan2) => plan2.status === status).length;
  const isOne = plans.length + missing.length === 1;
  const toReview = real.filter(({ entry }) => !entry.pendingOnBase).length + plans.flatMap(({ actions: actions2 }) => actions2).length;
  const [drifted, failedChecks2] = [tallyOf(plans).drift, plans.flatMap(({ checks }) => checks).length];
  const failures = [
    count("errored") > 0 && (isOne ? "planning failed" : `${counted(count("errored"), "plan")} failed`),
    missing.length > 0 && `${counted(missing.length, "plan")} missing`,
    unreviewed.length > 0 && "not the reviewed plan"
  ].filter(Boolean);
  const findings = [
    count("incomplete") > 0 && (isOne ? "incomplete plan" : `${counted(count("incomplete"), "plan")} incomplete`),
    toReview > 0 && `${counted(toReview, "change")} to review`,
    toReview === 0 && real.length > 0 && `${counted(real.length, "change")} already pending on the base branch`,
    destroyed.length > 0 && `${destroyed.length} destructive`,
    drifted > 0 && `${drifted} drifted`,
    failedChecks2 > 0 && count("errored") === 0 && counted(failedChecks2, "failed check")
  ].filter(Boolean);
  if (failures.length > 0) return { icon: "\u274C", text: [...failures, ...findings].join(", ") };
  if (findings.length > 0) return { icon: destroyed.length > 0 ? "\u{1F534}" : "\u{1F7E1}", text: findings.join(", ") };
  return { icon: "\u2705", text: tallyOf(plans).noise > 0 ? "no changes to review, only noise" : "no changes" };
}
function verdictBlocks(outline, title) {
  const { icon, text: text2 } = headlineOf(outline);
  const [only] = outline.hasManyPlans ? [] : outline.report.plans;
  const name = only && only.name !== "." ? [" \xB7 ", code(only.name)] : [];
  const facts = factsOf(outline);
  return [
    { kind: "title", text: [`${icon} `, title, ...name, `: ${text2}`] },
    ...facts.length > 0 ? [{ kind: "paragraph", text: joined(facts, " \xB7 ") }] : []
  ];
}
function factsOf({ report: { plans, unreviewed }, real, hasManyPlans }) {
  const own = real.filter(({ entry }) => !entry.pendingOnBase).map(({ entry }) => entry);
  const byAction = groupBy(
    own,
    ({ type, action }) => type === "output" ? "output" : ACTION_ORDER.includes(action) ? action : "other"
  );
  const number = (kind) => byAction.get(kind)?.length ?? 0;
  const actions2 = ACTION_ORDER.filter(number).map((action) => {
    const fact2 = `${number(action)} to ${action === "delete" ? "destroy" : action}`;
    return action === "delete" || action === "replace" ? strong(fact2) : fact2;
  });
  const fact = (count, noun, plural) => count > 0 ? [counted(count, noun, plural)] : [];
  const setAside = plans.flatMap(({ changes }) => changes).filter((entry) => !isReal(entry) && destroys(entry));
  const included = [
    ...fact(setAside.filter(({ action }) => action === "replace").length, "replacement"),
    ...fact(setAside.filter(({ action }) => action === "delete").length, "deletion")
  ];
  const { noise } = tallyOf(plans);
  return [
    ...hasManyPlans ? fact(plans.length, "plan") : [],
    ...actions2,
    ...fact(number("other"), "other change"),
    ...fact(number("output"), "output"),
    ...fact(plans.flatMap((plan2) => plan2.actions).length, "provider action"),
    ...fact(own.filter(({ verdict }) => verdict === "unverified").length, "of them unverified", "of them unverified"),
    ...fact(real.length - own.length, "pending on the base branch", "pending on the base branch"),
    ...noise > 0 ? [`${noise} set aside as noise${included.length > 0 ? `, including ${included.join(" and ")}` : ""}`] : [],
    ...unreviewed?.length === 0 ? ["matches the reviewed plan"] : []
  ];
}
function warningBlocks({ plans, missing = [], unreviewed = [] }, hasManyPlans, detail) {
  const most = Math.max(detail.entries, 3);
  const subject = (name) => hasManyPlans ? [code(name), ": "] : [];
  const items = [
    ...missing.length > 0 ? [[strong("Missing:"), " no report arrived for ", ...codeList(missing, most), "."]] : [],
    ...unreviewed.map(({ plan: plan2, problem, addresses }) => [
      ...subject(plan2),
      strong("Not the reviewed plan."),
      ` ${problem} `,
      ...codeList(addresses, most)
    ]),
    ...plans.filter(({ status }) => status !== "complete").map(({ name, status, statusReason = "", deferred = [] }) => [
      ...subject(name),
      strong(status === "errored" ? "The plan errored, and cannot be applied." : "The plan is incomplete."),
      ` ${statusReason} `,
      ...codeList(
        deferred.map(({ address, action }) => `${address} (${action})`),
        Math.min(most, 20)
      )
    ]),
    ...plans.flatMap(
      ({ name, checks }) => checks.map(({ address, messages = [] }) => [
        ...subject(name),
        strong("Failed check"),
        " ",
        code(address),
        ...messages.length > 0 ? [
          ": ",
          ...codeList(
            messages.map((message) => message.slice(0, 300)),
            3
          )
        ] : []
      ])
    )
  ];
  const more = items.length > most ? [[`${items.length - most} more warnings`]] : [];
  return items.length > 0 ? [{ kind: "alert", level: "WARNING", items: [...items.slice(0, most), ...more] }] : [];
}

// src/render/changes.ts
var MOST_CREATES_IN_VIEW = 12;
var LINES_PER_CREATE = 25;
var heading = (text2) => ({ kind: "heading", text: [text2] });
var diff = (lines) => lines.length > 0 ? [{ kind: "diff", lines }] : [];
var fold2 = (summary, lines) => lines.length > 0 ? [{ kind: "fold", summary, blocks: diff(lines) }] : [];
var spaced = (lines) => lines.length > 1 ? [...lines, ""] : lines;
var sizeOf = (groups) => groups.reduce((sum, { items }) => sum + items.length, 0);
function linesByPlace(groups, outline, detail) {
  const shown = groups.slice(0, detail.entries);
  const rank = (place) => place === "root module" || place.startsWith("in ") ? ` ${place}` : place;
  const places = [...groupBy(shown, (group) => placeOf(group, outline.hasManyPlans))].sort(
    ([a], [b]) => byText(rank(a), rank(b))
  );
  const hasHeadings = outline.hasManyPlans || places.length > 1;
  const lines = places.flatMap(([place, inPlace]) => [
    ...hasHeadings ? [`@@ ${place} @@`] : [],
    ...inPlace.flatMap((group) => spaced([...groupLines(group, detail), ...effectLine(group, outline)]))
  ]);
  if (lines.at(-1) === "") lines.pop();
  return groups.length > shown.length ? [...lines, `# \u2026 and ${sizeOf(groups) - sizeOf(shown)} more`] : lines;
}
function effectLine({ items }, { effects }) {
  const caused = effects.size > 0 ? items.flatMap(({ entry }) => effects.get(entry) ?? []) : [];
  if (caused.length === 0) return [];
  const examples = listed(unique(caused.map(({ entry }) => entry.address)), 2);
  return [`#   \u21B3 causes ${counted(caused.length, "more change")}: ${examples}`];
}
function changeBlocks(outline, detail) {
  const { replaced, changed, created, createdInFull, outputs, effects, hasManyPlans } = outline;
  const isCause = ({ items }) => items.some(({ entry }) => effects.has(entry));
  const createsInView = created.length <= MOST_CREATES_IN_VIEW || !detail.folds ? created : created.filter(isCause);
  const actions2 = outline.report.plans.flatMap((plan2) => plan2.actions.map((action) => ({ plan: plan2, ...action })));
  const actionLines = actions2.slice(0, Math.max(detail.entries, 3)).flatMap(({ plan: plan2, address, trigger: trigger2 }) => [
    `! ${address}`,
    `#   a provider action that will run${trigger2 ? ` on ${trigger2}` : ""}${hasManyPlans ? `, in ${plan2.name}` : ""}`
  ]);
  const blocks = [
    ...diff(linesByPlace(replaced, outline, detail)),
    ...diff(linesByPlace([...changed, ...createsInView], outline, detail)),
    ...diff([...linesByPlace(outputs, outline, detail), ...actionLines])
  ];
  if (detail.folds) {
    const brief = { ...detail, linesPerEntry: Math.min(detail.linesPerEntry, LINES_PER_CREATE) };
    blocks.push(
      ...fold2(
        `${counted(sizeOf(created), "new resource")}, with attributes`,
        linesByPlace(createdInFull, { ...outline, effects: /* @__PURE__ */ new Map() }, brief)
      ),
      ...fold2(
        `${counted([...effects.values()].flat().length, "change")} caused only by the changes above`,
        effectLines(outline)
      ),
      ...fold2(
        "Every address of the changes that are shown once",
        addressLines([...replaced, ...changed, ...createdInFull, ...outputs], hasManyPlans)
      )
    );
  }
  return blocks.length > 0 ? [heading("Changes"), ...blocks] : [];
}
function effectLines({ effects, hasManyPlans }) {
  const describe2 = ({ entry }) => {
    const unknown = entry.differences.filter(({ verdict, computed }) => verdict !== "noise" && !computed);
    return [
      headerOf(entry),
      `    known after apply: ${listed(unique(unknown.map(({ label, path }) => label ?? formatPath(path))), 5)}`
    ];
  };
  return [...effects].flatMap(([cause, items]) => [
    `@@ because of ${addressOf(cause)}${hasManyPlans ? ` in ${items[0]?.plan.name}` : ""} @@`,
    ...items.flatMap(describe2)
  ]);
}
function addressLines(groups, hasManyPlans) {
  return groups.filter(isShortened).flatMap((group) => [
    `@@ like ${group.first.address} @@`,
    ...hasManyPlans ? [`# in ${planNamesOf(group).join(", ")}`] : [],
    ...addressesOf(group).map((address) => `  ${address}`)
  ]);
}
function driftBlocks(outline, detail) {
  if (outline.drift.length === 0) return [];
  return [
    heading("Drift: changed outside Terraform"),
    ...diff(linesByPlace(outline.drift, outline, detail)),
    ...detail.folds ? fold2("Every address of the drift that is shown once", addressLines(outline.drift, outline.hasManyPlans)) : []
  ];
}
function pendingBlocks(outline, detail) {
  const summary = `${counted(sizeOf(outline.pending), "change")} already pending on the base branch`;
  const brief = detail.folds ? detail : { ...detail, linesPerEntry: 0 };
  return fold2(summary, linesByPlace(outline.pending, outline, brief));
}

// src/render/danger.ts
var MOST_IN_ALERT = 5;
var MOST_PLANS = 20;
var verbOf = ({ action }) => action === "delete" ? "destroyed" : "replaced";
function reasonOf({ reason, pendingOnBase: pendingOnBase2 }) {
  return `${reason ? `, because ${reason}` : ""}${pendingOnBase2 ? " (already pending on the base branch)" : ""}`;
}
function causeOf({ causedBy, differences }) {
  const isInherited2 = differences.some(
    ({ forcesReplacement, after }) => forcesReplacement && after === "(known after apply)"
  );
  return isInherited2 ? causedBy?.[0] : void 0;
}
function dangerBlocks({ destroyed, hasManyPlans }, detail) {
  const deletesFirst = destroyed.toSorted((a, b) => byText(a.entry.action, b.entry.action));
  const lines = [...groupBy(deletesFirst, ({ entry }) => headerOf(entry) + reasonOf(entry)).values()].flatMap(
    (items) => items[0] ? [{ entry: items[0].entry, plans: hasManyPlans ? planNamesOf({ items }) : [] }] : []
  );
  if (lines.length === 0) return [];
  if (lines.length <= MOST_IN_ALERT && detail.destroyReasons)
    return [{ kind: "alert", level: "CAUTION", items: lines.map(sentenceOf) }];
  const summary = strong(`${counted(destroyed.length, "resource is", "resources are")} destroyed or replaced.`);
  return [
    { kind: "alert", level: "CAUTION", items: [[summary]] },
    { kind: "diff", lines: listOf2(lines, detail) }
  ];
}
function sentenceOf({ entry, plans }) {
  const cause = causeOf(entry);
  return [
    code(addressOf(entry)),
    ...entry.movedFrom ? [", formerly ", code(entry.movedFrom), ","] : [],
    ...plans.length > 0 ? [" in ", ...codeList(plans, MOST_PLANS)] : [],
    " is ",
    strong(verbOf(entry)),
    reasonOf(entry),
    ...cause ? [", following ", code(cause)] : [],
    "."
  ];
}
function listOf2(lines, { destroyReasons, destroys: destroys2 }) {
  const byPlans = groupBy(lines.slice(0, destroys2), ({ plans }) => listed(plans, destroyReasons ? MOST_PLANS : 2));
  const list = [...byPlans].flatMap(([plans, inPlans]) => [
    ...plans ? [`@@ ${plans} @@`] : [],
    ...[...groupBy(inPlans, ({ entry }) => verbOf(entry) + reasonOf(entry))].flatMap(([reason, alike]) => {
      const [cause, ...others] = unique(alike.map(({ entry }) => causeOf(entry)));
      const remark = `# ${reason.replaceAll("`", "")}${cause && others.length === 0 ? `, following ${cause}` : ""}`;
      return [...destroyReasons ? [remark] : [], ...alike.map(({ entry }) => headerOf(entry))];
    })
  ]);
  return lines.length > destroys2 ? [...list, `# \u2026 and ${lines.length - destroys2} more`] : list;
}

// src/render/noise.ts
var entriesOf = (plan2) => [...plan2.changes, ...plan2.outputs.map(outputAsEntry), ...plan2.drift];
var rulesOf = ({ plans }) => new Map(plans.flatMap(({ rules: rules2 }) => rules2 ?? []).map((rule) => [rule.id, rule]));
function noiseBlocks(report) {
  const uses = report.plans.flatMap(entriesOf).flatMap((entry) => [
    ...entry.rule ? [{ rule: entry.rule, entry, path: [] }] : [],
    ...entry.differences.flatMap(
      ({ verdict, rule, path }) => verdict === "noise" && rule && rule !== entry.rule ? [{ rule, entry, path }] : []
    )
  ]);
  if (uses.length === 0) return [];
  const rules2 = rulesOf(report);
  const rows = [...groupBy(uses, ({ rule }) => rule)].sort(([, a], [, b]) => b.length - a.length).map(([id, used]) => {
    const { why = "", basis, assumes, fix = "" } = rules2.get(id) ?? {};
    const isAccepted = basis === "accepted";
    const addresses = unique(
      used.map(
        ({ entry }) => entry.action === "update" || !isAccepted ? entry.address : `${entry.address} (${entry.action})`
      )
    );
    const paths = unique(used.map(({ path }) => formatPath(isAccepted ? path : path.slice(0, 1)))).filter(Boolean);
    const where = paths.length > 0 ? [": ", ...codeList(paths, isAccepted ? 5 : 3)] : [];
    return [
      [...codeList(addresses, isAccepted ? 10 : 2), ...where],
      [why, assumes ? ` Assumes that ${assumes}` : "", ` (${basis ?? "noise"}, `, code(id), ")"],
      [fix]
    ];
  });
  const { noise } = tallyOf(report.plans);
  const summary = noise > 0 ? `${noise} set aside as noise` : "Noise within these changes";
  return [
    {
      kind: "fold",
      summary,
      blocks: [{ kind: "table", header: ["Resources", "Why it is noise", "To get rid of it"], rows }]
    }
  ];
}
function noteBlocks(report, detail) {
  const { plans, notes = [] } = report;
  const rules2 = rulesOf(report);
  const noticed = plans.flatMap(entriesOf).flatMap(({ notices = [], address }) => notices.map((id) => ({ id, address })));
  const reads = groupBy(
    plans.flatMap(({ lateReads }) => lateReads ?? []),
    ({ why }) => why
  );
  const items = [
    ...notes.map((note) => [note]),
    ...[...groupBy(noticed, ({ id }) => id)].map(([id, entries]) => [
      ...codeList(unique(entries.map(({ address }) => address)), 2),
      `: ${rules2.get(id)?.notice ?? id}`
    ]),
    ...[...reads].map(([why, group]) => {
      const addresses = unique(group.map(({ address }) => address));
      return [
        ...codeList(addresses, 5),
        ` ${addresses.length === 1 ? "is" : "are"} read only during apply, which leaves values unverified. ${why}`
      ];
    }),
    ...plans.some(({ valuesWithheld }) => valuesWithheld) ? [["Values are not shown: plans before Terraform 0.15.2 do not say which are secret."]] : []
  ];
  const most = Math.max(detail.entries, 2);
  const more = items.length > most ? [[counted(items.length - most, "more note")]] : [];
  return items.length > 0 ? [{ kind: "alert", level: "NOTE", items: [...items.slice(0, most), ...more] }] : [];
}

// src/render/plan-table.ts
function planTableBlocks({ plans, missing = [] }, { entries }) {
  const danger = (plan2) => {
    const { destroy, replace } = tallyOf([plan2]);
    return (plan2.status === "complete" ? 0 : 2) + (destroy + replace > 0 ? 1 : 0);
  };
  const toReview = plans.filter(needsReview).map((plan2) => ({ plan: plan2, danger: danger(plan2) }));
  const rows = [
    ...missing.map((name) => [[code(name), " ", strong("missing")], [], [], [], [], [], [], []]),
    ...toReview.sort((a, b) => b.danger - a.danger).map(({ plan: plan2 }) => rowOf(plan2))
  ];
  const shown = rows.slice(0, entries * 20);
  const clean = plans.filter((plan2) => !needsReview(plan2)).map(({ name }) => name);
  const header = ["Plan", "Destroy", "Replace", "Update", "Create", "Other", "Drift", "Noise"];
  const blocks = shown.length > 0 ? [{ kind: "table", header, rows: shown }] : [];
  if (rows.length > shown.length)
    blocks.push({ kind: "paragraph", text: [`${counted(rows.length - shown.length, "more plan")} to review.`] });
  if (clean.length > 0) {
    blocks.push({
      kind: "paragraph",
      text: [`${counted(clean.length, "plan is", "plans are")} clean: `, ...codeList(clean, Math.max(entries * 20, 3))]
    });
  }
  return blocks;
}
function rowOf(plan2) {
  const { destroy, replace, change, add, drift, noise } = tallyOf([plan2]);
  const other = effectsOf(plan2).length - destroy - replace - change - add;
  const cell = (count, isDanger = false) => count === 0 ? [] : [isDanger ? strong(String(count)) : String(count)];
  const status = plan2.status === "complete" ? [] : [" ", strong(plan2.status)];
  return [
    [code(plan2.name), ...status],
    cell(destroy, true),
    cell(replace, true),
    cell(change),
    cell(add),
    cell(other),
    cell(drift, true),
    cell(noise)
  ];
}

// src/render/compose.ts
var DEFAULT_TITLE = "Terraform plan";
function compose(outline, detail, { title = DEFAULT_TITLE, runUrl }) {
  const { report, hasManyPlans } = outline;
  const footer = [
    ...report.commit ? [code(`commit ${report.commit.slice(0, 7)}`)] : [],
    ...(report.packs ?? []).slice(0, 5).map(({ name, commit }) => code(`${name} at ${commit.slice(0, 7)}`)),
    ...runUrl ? [{ link: "full report", url: runUrl }] : []
  ];
  return [
    ...verdictBlocks(outline, title),
    ...warningBlocks(report, hasManyPlans, detail),
    ...dangerBlocks(outline, detail),
    ...hasManyPlans ? planTableBlocks(report, detail) : [],
    ...changeBlocks(outline, detail),
    ...driftBlocks(outline, detail),
    ...noteBlocks(report, detail),
    ...pendingBlocks(outline, detail),
    ...detail.noiseTable ? noiseBlocks(report) : [],
    ...detail === FULL_DETAIL ? [] : [omissions(detail)],
    ...footer.length > 0 ? [{ kind: "footer", text: joined(footer, " \xB7 ") }] : []
  ];
}
function omissions(detail) {
  const left = [
    "the noise table",
    !detail.folds && "folded lists",
    Number.isFinite(detail.linesPerEntry) && (detail.linesPerEntry === 0 ? "values" : "the ends of long diffs"),
    Number.isFinite(detail.entries) && "some entries",
    !detail.destroyReasons && "the reasons for destroys",
    Number.isFinite(detail.destroys) && "some destroyed addresses"
  ].filter(Boolean);
  const text2 = `Shortened to fit the size limit. Left out: ${left.join(", ")}. The job summary holds more, and the \`report-markdown\` file holds everything.`;
  return { kind: "paragraph", text: [text2] };
}

export {
  version,
  ruleSetOf,
  sha256,
  PLACEHOLDER,
  reportOf,
  mergeReports,
  analyzeFiles,
  isReal,
  destroys,
  tallyOf,
  effectsOf,
  hasChanges,
  needsReview,
  asEscape,
  printable,
  printableJson,
  counted,
  listed,
  parseChoice,
  nonEmptyLines,
  remarksOn,
  bodyOf,
  code,
  FULL_DETAIL,
  outputAsEntry,
  outlineOf,
  headlineOf,
  DEFAULT_TITLE,
  compose
};
