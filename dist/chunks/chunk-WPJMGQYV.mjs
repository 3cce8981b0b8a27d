import { createRequire as requireFrom } from 'node:module';
const require = requireFrom(import.meta.url);
import {
  memoize,
  parseTraversal
} from "./chunk-SFC6TM6Z.mjs";
import {
  child,
  isContainer,
  isFields
} from "./chunk-3GX3GH75.mjs";

// src/plan/configuration.ts
function readConfiguration(plan = {}) {
  const raw = plan.configuration;
  const providers = raw?.provider_config ?? {};
  const moduleAt = memoize((address) => {
    let module = raw?.root_module && { id: "", config: raw.root_module };
    const steps = parseTraversal(address);
    if (!steps) return void 0;
    while (module && steps.length > 0) {
      const [, name] = steps.splice(0, 2);
      const key = typeof steps[0] === "object" ? steps[0].key : void 0;
      if (key !== void 0) steps.shift();
      module = childModule(module, String(name), key);
    }
    return module;
  });
  const resourcesOf = memoize(
    (module) => new Map(module.resources?.map((item) => [blockName(item), item]))
  );
  return {
    moduleAt,
    providers,
    providerIn: (module, name) => named(providers, module.call ? `${callAddress(module)}:${name}` : name),
    readsTofuFiles: readsTofuFiles(plan),
    blockOf(resource) {
      const config = moduleAt(resource.module)?.config;
      if (!config) return void 0;
      if (resource.mode !== "output") return resourcesOf(config).get(blockName(resource));
      const output = named(config.outputs, resource.name);
      return output && { expressions: { value: output.expression ?? {} } };
    }
  };
}
function readsTofuFiles({ terraform_version: version, complete, configuration }) {
  if (/^v?(0\.|1\.[0-7]\.)/.test(version ?? "0.")) return false;
  const providers = Object.values(configuration?.provider_config ?? {});
  return complete === void 0 || providers.some(({ full_name }) => full_name?.startsWith("registry.opentofu.org/"));
}
function callNames({ call }) {
  return call ? [...callNames(call.parent), call.name] : [];
}
function moduleKey(module) {
  return callNames(module).join(".");
}
function callAddress(module) {
  return callNames(module).map((name) => `module.${name}`).join(".");
}
function childModule(parent, name, key) {
  const config = named(parent.config.module_calls, name);
  if (!config) return void 0;
  const id = `${parent.id}/${name}${key === void 0 ? "" : JSON.stringify([key])}`;
  return { id, config: config.module ?? {}, call: { parent, name, key, config } };
}
function named(items, name) {
  return items && Object.hasOwn(items, name) ? items[name] : void 0;
}
function blockName({ mode, type, name }) {
  return mode === "managed" ? `${type}.${name}` : `${mode}.${type}.${name}`;
}
function expressionsAt(block, path) {
  let found = [block?.expressions ?? {}];
  path.forEach((step, depth) => {
    found = found.flatMap((node) => {
      if (Array.isArray(node)) return node;
      if (depth > 0 && isExpression(node)) return [node];
      const inner = child(node, step);
      return inner === void 0 ? [] : [inner];
    });
  });
  return found;
}
function isExpression(node) {
  if (!isFields(node)) return false;
  return "constant_value" in node || Array.isArray(node.references) || Object.keys(node).length === 0;
}
function referencesIn(node) {
  if (!isContainer(node)) return [];
  if (!isExpression(node)) return Object.values(node).flatMap(referencesIn);
  const references = child(node, "references");
  return Array.isArray(references) ? references.filter((reference) => typeof reference === "string") : [];
}

export {
  readConfiguration,
  moduleKey,
  childModule,
  named,
  blockName,
  expressionsAt,
  isExpression,
  referencesIn
};
