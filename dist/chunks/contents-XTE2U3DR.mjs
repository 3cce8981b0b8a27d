import { createRequire as requireFrom } from 'node:module';
const require = requireFrom(import.meta.url);
import {
  fetchFile,
  fetchPack
} from "./chunk-TDZL6TLX.mjs";
import "./chunk-EMZYRQSZ.mjs";
import "./chunk-RS5XNEDM.mjs";
import "./chunk-OIFHBFL4.mjs";
import "./chunk-J5Y5MQ4Z.mjs";
import "./chunk-K34673TD.mjs";
import "./chunk-CFPPLSDV.mjs";
export {
  fetchFile,
  fetchPack
};
