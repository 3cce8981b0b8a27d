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
import "./chunk-JNCUYWIY.mjs";
import "./chunk-O22LJLX6.mjs";
import "./chunk-Q4C3CJSL.mjs";
import "./chunk-NLMDL67G.mjs";
import "./chunk-CFPPLSDV.mjs";
export {
  GitHubError,
  connect,
  hasField,
  hasStatus,
  listAll,
  unlessMissing
};
