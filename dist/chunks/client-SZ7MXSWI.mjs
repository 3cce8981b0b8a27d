import { createRequire as requireFrom } from 'node:module';
const require = requireFrom(import.meta.url);
import {
  GitHubError,
  connect,
  hasField,
  hasStatus,
  listAll,
  unlessMissing
} from "./chunk-EMZYRQSZ.mjs";
import "./chunk-S57X36AB.mjs";
import "./chunk-4M47ZLEK.mjs";
import "./chunk-4YLV2KST.mjs";
import "./chunk-5UTKZ2UX.mjs";
import "./chunk-CFPPLSDV.mjs";
export {
  GitHubError,
  connect,
  hasField,
  hasStatus,
  listAll,
  unlessMissing
};
