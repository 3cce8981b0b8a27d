import { createRequire as requireFrom } from 'node:module';
const require = requireFrom(import.meta.url);
import {
  fetchFile,
  fetchPack
} from "./chunk-MIDPVLBO.mjs";
import "./chunk-XJBKY5WE.mjs";
import "./chunk-GXQYHYQK.mjs";
import "./chunk-456XBI4K.mjs";
import "./chunk-CFPPLSDV.mjs";
export {
  fetchFile,
  fetchPack
};
