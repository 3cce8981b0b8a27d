import { createRequire as requireFrom } from 'node:module';
const require = requireFrom(import.meta.url);

// src/source/syntax.ts
function staticPart(steps) {
  const end = steps.findIndex((step) => typeof step === "object");
  return end < 0 ? steps : steps.slice(0, end);
}

export {
  staticPart
};
