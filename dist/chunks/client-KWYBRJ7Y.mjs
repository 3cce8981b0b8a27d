import { createRequire as requireFrom } from 'node:module';
const require = requireFrom(import.meta.url);
import {
  MAY_BE_TEXT,
  WITHOUT_RETRY,
  connect
} from "./chunk-TX3ZKRLZ.mjs";
import "./chunk-M7HTZINF.mjs";
import "./chunk-WQ4EQWN3.mjs";
import "./chunk-CFPPLSDV.mjs";
export {
  MAY_BE_TEXT,
  WITHOUT_RETRY,
  connect
};
