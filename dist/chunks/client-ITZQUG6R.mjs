import { createRequire as requireFrom } from 'node:module';
const require = requireFrom(import.meta.url);
import {
  GitHubError,
  connect,
  hasField,
  hasStatus,
  listAll,
  unlessMissing
} from "./chunk-456XBI4K.mjs";
import "./chunk-CFPPLSDV.mjs";
export {
  GitHubError,
  connect,
  hasField,
  hasStatus,
  listAll,
  unlessMissing
};
