import { createRequire as requireFrom } from 'node:module';
const require = requireFrom(import.meta.url);
import {
  fetchBlobId,
  fetchFile,
  fetchPack
} from "./chunk-NUL2G2FI.mjs";
import "./chunk-M7HTZINF.mjs";
import "./chunk-U46BJ5ZY.mjs";
import "./chunk-GXQYHYQK.mjs";
import "./chunk-4I6SJ24W.mjs";
import "./chunk-CFPPLSDV.mjs";
export {
  fetchBlobId,
  fetchFile,
  fetchPack
};
