import { createRequire as requireFrom } from 'node:module';
const require = requireFrom(import.meta.url);
import {
  renderTerminal
} from "./chunks/chunk-CW2LGACI.mjs";
import {
  InputError,
  analyzeFiles,
  renderFitted
} from "./chunks/chunk-S4KOCL2A.mjs";
import "./chunks/chunk-CFPPLSDV.mjs";

// src/index.ts
async function analyze(plans, options = {}) {
  const { config, strict, mask, baseline, fingerprintKey, commit, source } = options;
  return analyzeFiles(plans, {
    config: config === void 0 ? void 0 : await parseConfig(config),
    strict,
    mask,
    baseline,
    fingerprintKey,
    commit,
    source
  });
}
async function parseConfig(text) {
  const { loadConfig } = await import("./chunks/config-VCVMG2EK.mjs");
  const refuse = () => {
    throw new InputError("config: the library reads no packs. Put their rules and acceptances in the config itself.");
  };
  return loadConfig(text, "config", { local: refuse, remote: refuse });
}
function renderMarkdown(report, options = {}) {
  const { title, maxLength = Number.POSITIVE_INFINITY } = options;
  return renderFitted(report, { title }, ({ length }) => length <= maxLength);
}
function renderText(report, options = {}) {
  return renderTerminal(report, options.color ?? false);
}
export {
  analyze,
  renderMarkdown,
  renderText
};
