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
import "./chunk-CUBCGHV5.mjs";
import "./chunk-X4WIWDFM.mjs";
import "./chunk-PZVVCUJC.mjs";
import "./chunk-DBQ5WBGR.mjs";
import "./chunk-CFPPLSDV.mjs";
export {
  GitHubError,
  connect,
  hasField,
  hasStatus,
  listAll,
  unlessMissing
};
