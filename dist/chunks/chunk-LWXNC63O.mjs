import { createRequire as requireFrom } from 'node:module';
const require = requireFrom(import.meta.url);
import {
  blockName
} from "./chunk-WPJMGQYV.mjs";
import {
  quote
} from "./chunk-SFC6TM6Z.mjs";
import {
  isFields,
  isUnset
} from "./chunk-3GX3GH75.mjs";

// src/plan/state.ts
function stateModules(raw) {
  const root = raw.prior_state?.values?.root_module;
  const modules = root ? [root] : [];
  for (const module of modules) for (const inner of module.child_modules ?? []) modules.push(inner);
  return modules;
}
function stateResources(raw, type) {
  return stateModules(raw).flatMap(
    (module) => (module.resources ?? []).filter((resource) => type === void 0 || resource.type === type).map((resource) => ({
      address: resource.address,
      module: module.address ?? "",
      mode: resource.mode ?? "managed",
      type: resource.type,
      name: resource.name ?? "",
      index: resource.index,
      values: resource.values,
      marks: resource.sensitive_values,
      isDeposed: Boolean(resource.deposed_key)
    }))
  );
}

// src/plan/address.ts
function addressOf(resource) {
  const { module, index } = resource;
  const key = index === void 0 ? "" : `[${typeof index === "number" ? index : quote(index)}]`;
  return `${module ? `${module}.` : ""}${blockName(resource)}${key}`;
}

// src/plan/shape.ts
var HERE = "";
function passing(test) {
  return (value) => test(value) ? void 0 : HERE;
}
var anything = () => void 0;
var text = (value) => typeof value === "string" ? void 0 : HERE;
var flag = passing((value) => typeof value === "boolean");
var instanceKey = passing((key) => typeof key === "string" || typeof key === "number");
var anyObject = passing(isFields);
function optional(shape) {
  return (value) => isUnset(value) ? void 0 : shape(value);
}
function object(members) {
  const checks = Object.entries(members).map(([name, shape]) => ({ name, shape })).filter(({ shape }) => shape !== anything);
  return (value) => {
    if (!isFields(value)) return HERE;
    for (const { name, shape } of checks) {
      const fault = shape(value[name]);
      if (fault !== void 0) return `.${name}${fault}`;
    }
    return void 0;
  };
}
function listOf(shape) {
  return (value) => {
    if (!Array.isArray(value)) return HERE;
    for (let index = 0; index < value.length; index++) {
      const fault = shape(value[index]);
      if (fault !== void 0) return `[${index}]${fault}`;
    }
    return void 0;
  };
}
function mapOf(shape) {
  return (value) => {
    if (!isFields(value)) return HERE;
    for (const key in value) {
      const fault = shape(value[key]);
      if (fault !== void 0) return `.*${fault}`;
    }
    return void 0;
  };
}
function checked(shape, value) {
  const fault = shape(value);
  if (fault !== void 0) throw new Error(`The value is not as expected at "${fault}".`);
  return value;
}

export {
  addressOf,
  stateModules,
  stateResources,
  passing,
  anything,
  text,
  flag,
  instanceKey,
  anyObject,
  optional,
  object,
  listOf,
  mapOf,
  checked
};
