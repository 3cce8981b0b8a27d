import { createRequire as requireFrom } from 'node:module';
const require = requireFrom(import.meta.url);
import {
  formatPath
} from "./chunk-SFC6TM6Z.mjs";
import {
  UNKNOWN_START,
  UNKNOWN_TEXT
} from "./chunk-3GX3GH75.mjs";

// src/resolve/expectation.ts
var MAX_AWAITED = 25;
var UNKNOWN_STATEMENTS = "Statements";
function holeText(awaited) {
  return awaited ? `${UNKNOWN_START}: ${formatPath(awaited.path)} of ${awaited.change.address})` : UNKNOWN_TEXT;
}
function holdsHole(value) {
  if (typeof value === "string") return value.includes(UNKNOWN_START);
  return typeof value === "object" && value !== null ? Object.values(value).some(holdsHole) : typeof value === "symbol";
}

// src/rules/engine-reasons.ts
var LATE_READ = {
  id: "core/late-read",
  basis: "proven",
  why: "A data source that is read during apply changes nothing itself."
};
var EPHEMERAL_OPEN = {
  id: "core/ephemeral-open",
  basis: "proven",
  why: "An ephemeral resource is opened in every run, and nothing is stored."
};
var EQUAL_DRIFT = {
  id: "core/equal-drift",
  basis: "proven",
  why: "The saved and the refreshed values are equal.",
  fix: "Run `terraform apply -refresh-only` once."
};
var GAINED_MARK = {
  id: "core/sensitive-mark",
  basis: "proven",
  why: "The value is the same, and is now marked as sensitive.",
  fix: "Apply once."
};
var NEW_OBJECT = {
  id: "core/new-object",
  basis: "accepted",
  why: "An accepted replacement computes its attributes anew."
};
var WORKED_OUT = {
  id: "core/worked-out",
  basis: "proven",
  why: "The value is unknown only because a data source is read late. The source shows that it stays the same."
};
var AS_LAST_TIME = {
  id: "core/last-result",
  basis: "known",
  why: "The value is unknown only because something stable, such as the account id, is read late. With what it was at the last apply, the value stays the same.",
  assumes: "values such as the account id are the same as at the last apply."
};
var AS_THE_PROVIDER_SAYS = {
  id: "core/provider-block",
  basis: "known",
  why: "The value is unknown only because the region, partition or project is read late. With what the provider block says, the value stays the same.",
  assumes: "values such as the region are what the provider block says."
};
var RECURRING = {
  id: "core/recurring",
  basis: "known",
  why: "The very same difference was there right after the last apply.",
  assumes: "applying it again changes nothing either.",
  fix: "Write the value as the provider returns it, or list it in `ignore_changes`."
};

export {
  MAX_AWAITED,
  UNKNOWN_STATEMENTS,
  holeText,
  holdsHole,
  LATE_READ,
  EPHEMERAL_OPEN,
  EQUAL_DRIFT,
  GAINED_MARK,
  NEW_OBJECT,
  WORKED_OUT,
  AS_LAST_TIME,
  AS_THE_PROVIDER_SAYS,
  RECURRING
};
