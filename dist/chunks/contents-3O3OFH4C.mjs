import { createRequire as requireFrom } from 'node:module';
const require = requireFrom(import.meta.url);
import {
  fetchFile,
  fetchPack
} from "./chunk-DQ4ZE6G6.mjs";
import "./chunk-EMZYRQSZ.mjs";
import "./chunk-S57X36AB.mjs";
import "./chunk-4M47ZLEK.mjs";
import "./chunk-4YLV2KST.mjs";
import "./chunk-5UTKZ2UX.mjs";
import "./chunk-CFPPLSDV.mjs";
export {
  fetchFile,
  fetchPack
};
