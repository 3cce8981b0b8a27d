import { createRequire as requireFrom } from 'node:module';
const require = requireFrom(import.meta.url);
import{d as o,e as r,f as m,g as p,h as t,i as e}from"./chunk-MMZLHV7R.mjs";import"./chunk-IZMANWIC.mjs";import"./chunk-4MI3BP5S.mjs";import"./chunk-ZK6DL2IV.mjs";import"./chunk-2HTKVS7J.mjs";import"./chunk-R5IBPD4Q.mjs";export{o as GitHubError,p as connect,e as hasField,r as hasStatus,t as listAll,m as unlessMissing};
