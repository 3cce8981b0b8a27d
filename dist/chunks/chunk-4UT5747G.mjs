import { createRequire as requireFrom } from 'node:module';
const require = requireFrom(import.meta.url);

// src/limits.ts
var MAX_FILE_BYTES = 5e8;
var MAX_DEPTH = 256;
var MAX_CONFIG_CHARACTERS = 1e6;

export {
  MAX_FILE_BYTES,
  MAX_DEPTH,
  MAX_CONFIG_CHARACTERS
};
