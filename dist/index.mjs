import { createRequire as requireFrom } from 'node:module';
const require = requireFrom(import.meta.url);
import {
  renderTerminal
} from "./chunks/chunk-A67Z6DPL.mjs";
import {
  renderFitted
} from "./chunks/chunk-WMJAMVQQ.mjs";
import {
  analyzeFiles
} from "./chunks/chunk-45CUSQD6.mjs";
import "./chunks/chunk-6ULXRB7N.mjs";
import "./chunks/chunk-LWXNC63O.mjs";
import "./chunks/chunk-U46BJ5ZY.mjs";
import "./chunks/chunk-2CF6V4M6.mjs";
import "./chunks/chunk-UPPNRMZF.mjs";
import "./chunks/chunk-LYCMYTZW.mjs";
import {
  InputError
} from "./chunks/chunk-GXQYHYQK.mjs";
import "./chunks/chunk-743SV2Q3.mjs";
import "./chunks/chunk-WK2NNTHP.mjs";
import "./chunks/chunk-CTXH52TT.mjs";
import "./chunks/chunk-WPJMGQYV.mjs";
import "./chunks/chunk-QB6CNAEM.mjs";
import "./chunks/chunk-VXB45G4P.mjs";
import "./chunks/chunk-SFC6TM6Z.mjs";
import "./chunks/chunk-7PXMVRAJ.mjs";
import "./chunks/chunk-3GX3GH75.mjs";
import "./chunks/chunk-4I6SJ24W.mjs";
import "./chunks/chunk-CFPPLSDV.mjs";

// src/index.ts
async function analyze(plans, options = {}) {
  checkArguments(plans, options);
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
function checkArguments(plans, { baseline = [], config = "", mask = [], commit }) {
  const isText = (value) => typeof value === "string";
  const arePlans = (inputs) => Array.isArray(inputs) && inputs.every((plan) => isText(plan?.name) && (isText(plan.content) || ArrayBuffer.isView(plan.content)));
  if (!arePlans(plans) || !arePlans(baseline))
    throw new InputError(
      "Give plans as a list of { name, content }, with the text or the bytes of each file, not parsed."
    );
  if (!isText(config)) throw new InputError("config: give the text of the config, not parsed.");
  if (!Array.isArray(mask) || !mask.every(isText)) throw new InputError("mask: give a list of strings.");
  if (commit !== void 0 && !/^[\da-f]{7,64}$/i.test(commit)) throw new InputError("commit: give the commit's SHA.");
}
async function parseConfig(text) {
  const { loadConfig } = await import("./chunks/config-UHFMLZMV.mjs");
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
