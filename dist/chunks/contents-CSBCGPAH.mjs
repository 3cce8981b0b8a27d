import { createRequire as requireFrom } from 'node:module';
const require = requireFrom(import.meta.url);
import {
  fetchFile,
  fetchPack
} from "./chunk-VE2X7Z3N.mjs";
import "./chunk-XJBKY5WE.mjs";
import "./chunk-GXQYHYQK.mjs";
import "./chunk-TMX2IEST.mjs";
import "./chunk-CFPPLSDV.mjs";
export {
  fetchFile,
  fetchPack
};
