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
import "./chunk-F2Z7RYL2.mjs";
import "./chunk-Z3UWF3K7.mjs";
import "./chunk-5J4NY5YH.mjs";
import "./chunk-OY5XHXE7.mjs";
import "./chunk-CFPPLSDV.mjs";
export {
  GitHubError,
  connect,
  hasField,
  hasStatus,
  listAll,
  unlessMissing
};
