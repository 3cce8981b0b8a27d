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
import "./chunk-QJLUSGIQ.mjs";
import "./chunk-OZ3WY445.mjs";
import "./chunk-MA43PPIQ.mjs";
import "./chunk-PHPLR2E5.mjs";
import "./chunk-CFPPLSDV.mjs";
export {
  GitHubError,
  connect,
  hasField,
  hasStatus,
  listAll,
  unlessMissing
};
