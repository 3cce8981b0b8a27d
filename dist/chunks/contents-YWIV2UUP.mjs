import { createRequire as requireFrom } from 'node:module';
const require = requireFrom(import.meta.url);
import {
  fetchFile,
  fetchPack
} from "./chunk-DXETOI6Z.mjs";
import "./chunk-2KIIYSB3.mjs";
import "./chunk-GXQYHYQK.mjs";
import "./chunk-4UT5747G.mjs";
import "./chunk-456XBI4K.mjs";
import "./chunk-CFPPLSDV.mjs";
export {
  fetchFile,
  fetchPack
};
