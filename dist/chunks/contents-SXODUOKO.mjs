import { createRequire as requireFrom } from 'node:module';
const require = requireFrom(import.meta.url);
import{a as o,b as r}from"./chunk-XPD2B5L5.mjs";import"./chunk-MMZLHV7R.mjs";import"./chunk-IZMANWIC.mjs";import"./chunk-4MI3BP5S.mjs";import"./chunk-ZK6DL2IV.mjs";import"./chunk-2HTKVS7J.mjs";import"./chunk-R5IBPD4Q.mjs";export{o as fetchFile,r as fetchPack};
