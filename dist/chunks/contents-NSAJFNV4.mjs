import { createRequire as requireFrom } from 'node:module';
const require = requireFrom(import.meta.url);
import {
  fetchFile,
  fetchPack
} from "./chunk-HQHDWQLR.mjs";
import "./chunk-EMZYRQSZ.mjs";
import "./chunk-JNCUYWIY.mjs";
import "./chunk-O22LJLX6.mjs";
import "./chunk-Q4C3CJSL.mjs";
import "./chunk-NLMDL67G.mjs";
import "./chunk-CFPPLSDV.mjs";
export {
  fetchFile,
  fetchPack
};
