import { createRequire as requireFrom } from 'node:module';
const require = requireFrom(import.meta.url);
import {
  parseJsonDocument
} from "./chunk-7PXMVRAJ.mjs";
import {
  at,
  textOf
} from "./chunk-3GX3GH75.mjs";
import "./chunk-4I6SJ24W.mjs";
import "./chunk-CFPPLSDV.mjs";

// src/plan/log.ts
import { stripVTControlCharacters } from "node:util";
var TERRAGRUNT_PREFIX = /^[\d:.]{8,12} STD(?:OUT|ERR) (?:\[[^\]]{1,500}\] )?[\w.-]{1,50}: ?/;
var BOX_TOP = "\u2577";
var BOX_SIDE = /^│ ?/;
var HEADING = /^(Error|Warning): (.+)$/;
var ADDRESS_LINE = /^ {2}with (.+),$/;
var PLACE_LINE = /^ {2}on (.{1,500}?) line (\d{1,9})(?:[,:]| \(and |$)/;
var MAX_SUMMARY_LINES = 20;
var WITHHELD = "(withheld, as it may be part of the details of the message before it)";
function readDiagnostics(log) {
  const lines = log.split(/\r?\n/).map((line) => stripVTControlCharacters(line).replace(TERRAGRUNT_PREFIX, ""));
  const found = [];
  for (const [index, line] of lines.entries()) {
    const diagnostic = fromJson(line) ?? fromText(lines, index, found.length > 0);
    for (const item of diagnostic ? [diagnostic] : fromCompact(lines, index)) found.push(item);
  }
  return [...new Map(found.map((diagnostic) => [JSON.stringify(diagnostic), diagnostic])).values()];
}
function fromJson(line) {
  const message = line.startsWith("{") && line.includes('"diagnostic"') ? parseJsonDocument(line) : void 0;
  if (at(message, ["type"]) !== "diagnostic") return void 0;
  const field = (...path) => textOf(at(message, ["diagnostic", ...path]));
  return {
    severity: field("severity") === "warning" ? "warning" : "error",
    summary: field("summary")?.split("\n", 1)[0] ?? "",
    address: field("address"),
    file: field("range", "filename"),
    line: Number(field("range", "start", "line")) || void 0
  };
}
function fromText(lines, index, followsAnother) {
  const line = lines[index] ?? "";
  const isBoxed = BOX_SIDE.test(line);
  if ((lines[index - 1]?.trim() ?? "") !== (isBoxed ? BOX_TOP : "")) return void 0;
  const [, word, summary] = HEADING.exec(unboxed(line)) ?? [];
  if (summary === void 0) return void 0;
  const following = lines.slice(index + 1, index + MAX_SUMMARY_LINES + 3).map(unboxed);
  const [first = "", second = ""] = following.slice(following.indexOf("") + 1);
  const address = ADDRESS_LINE.exec(first)?.[1];
  const place = placeIn(address ? second : first);
  const mayBeDetails = followsAnother && !isBoxed && !address && !place.file;
  const severity = word === "Error" ? "error" : "warning";
  return { severity, summary: mayBeDetails ? WITHHELD : summary, address, ...place };
}
function fromCompact(lines, index) {
  if (lines[index] !== "Warnings:") return [];
  const warnings = [];
  for (let next = index + 2; /^(- | {2}\S)/.test(lines[next] ?? ""); next++) {
    const line = lines[next] ?? "";
    if (line.startsWith("- "))
      warnings.push({ severity: "warning", summary: line.slice(2), ...placeIn(lines[next + 1] ?? "") });
  }
  return warnings;
}
function placeIn(text) {
  const [, file, line] = PLACE_LINE.exec(text) ?? [];
  return file === void 0 ? {} : { file, line: Number(line) };
}
function unboxed(line) {
  return line.replace(BOX_SIDE, "").trimEnd();
}
export {
  readDiagnostics
};
