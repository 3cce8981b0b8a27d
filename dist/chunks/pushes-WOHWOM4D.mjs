import { createRequire as requireFrom } from 'node:module';
const require = requireFrom(import.meta.url);
import {
  addressOf,
  digestOfItem,
  fileOf,
  hasBlindSpot,
  itemsOf,
  pairPlans
} from "./chunk-6ULXRB7N.mjs";
import "./chunk-LWXNC63O.mjs";
import "./chunk-U46BJ5ZY.mjs";
import {
  commitSchema,
  flag,
  texts
} from "./chunk-BC6PFJVI.mjs";
import {
  _enum,
  array,
  literal,
  object,
  string,
  tuple
} from "./chunk-NJBGEBRL.mjs";
import "./chunk-GXQYHYQK.mjs";
import "./chunk-WPJMGQYV.mjs";
import {
  sha256
} from "./chunk-QB6CNAEM.mjs";
import {
  groupBy,
  unique
} from "./chunk-SFC6TM6Z.mjs";
import "./chunk-3GX3GH75.mjs";
import "./chunk-4I6SJ24W.mjs";
import "./chunk-CFPPLSDV.mjs";

// src/report/snapshot.ts
import { deflateRawSync, inflateRawSync } from "node:zlib";

// src/report/format/snapshot.ts
var entry = tuple([
  _enum(["plan", "drift"]),
  string().describe("The address."),
  string().describe("The start of a digest of what the entry does.")
]);
var snapshot = object({
  commit: commitSchema,
  analysis: string().describe("Digests compare only when this is equal."),
  digest: string().describe("Of all entries."),
  plans: array(object({ name: string(), aliases: texts, named: flag, entries: array(entry) })).optional().describe("Left out when they do not fit.")
});
var historySchema = object({
  version: literal(1),
  latest: snapshot,
  earlier: snapshot.optional().describe("The commit before, so that a second run of the latest says the same.")
});

// src/report/snapshot.ts
var MAX_HISTORY_LENGTH = 6e3;
var MAX_UNPACKED_BYTES = 1e6;
function snapshotOf(plans, commit) {
  const analyses = plans.map(({ analysis }) => JSON.stringify([analysis?.release, analysis?.scheme, analysis?.key]));
  return {
    commit,
    analysis: sha256(unique(analyses).sort().join()).slice(0, 8),
    digest: sha256(plans.flatMap(itemsOf).map(digestOfItem).sort().join()).slice(0, 40),
    plans: [...groupBy(plans, ({ name }) => fileOf(name))].map(([name, ofFile]) => planSnapshot(name, ofFile))
  };
}
function planSnapshot(name, plans) {
  const entries = plans.flatMap(itemsOf).map((item) => {
    const section = item.section === "drift" ? "drift" : "plan";
    return [section, addressOf(item.entry), digestOfItem(item).slice(0, 8)];
  });
  return { name, aliases: plans[0]?.aliases, named: plans[0]?.named, entries };
}
function packHistory(history) {
  const { latest, earlier } = history;
  const bare = (snapshot2) => ({ ...snapshot2, plans: void 0 });
  const shorter = { ...history, earlier: earlier && bare(earlier) };
  return packIfFits(history) ?? packIfFits(shorter) ?? pack(JSON.stringify({ ...shorter, latest: bare(latest) }));
}
var pack = (json) => deflateRawSync(json).toString("base64");
function packIfFits(history) {
  const json = JSON.stringify(history);
  if (Buffer.byteLength(json) > MAX_UNPACKED_BYTES) return void 0;
  const packed = pack(json);
  return packed.length <= MAX_HISTORY_LENGTH ? packed : void 0;
}
function unpackHistory(packed) {
  if (packed.length > MAX_HISTORY_LENGTH) return void 0;
  try {
    const json = inflateRawSync(Buffer.from(packed, "base64"), { maxOutputLength: MAX_UNPACKED_BYTES });
    return historySchema.parse(JSON.parse(json.toString()));
  } catch {
    return void 0;
  }
}

// src/report/pushes.ts
function trackPushes({ plans, commit, missing = [] }, carried) {
  const known = carried === void 0 ? void 0 : unpackHistory(carried);
  const isWhole = missing.length === 0 && plans.every(({ status }) => status !== "errored");
  if (commit === void 0 || !isWhole) return { history: known && packHistory(known) };
  const latest = snapshotOf(plans, commit);
  const earlier = known?.latest.commit === commit ? known.earlier : known?.latest;
  const history = packHistory({ version: 1, latest, earlier });
  if (!earlier || earlier.analysis !== latest.analysis && plans.length > 0) return { history };
  const facts = { commit: earlier.commit, hasBlindSpot: plans.flatMap(itemsOf).some(hasBlindSpot) };
  return { history, since: { ...facts, ...compare(latest, earlier) } };
}
function compare(latest, earlier) {
  if (latest.plans && earlier.plans) {
    const lists = listsBetween(latest.plans, earlier.plans);
    if (Object.values(lists).some((list) => list.length > 0)) return { kind: "listed", ...lists };
  }
  return { kind: latest.digest === earlier.digest ? "same" : "unlisted" };
}
function listsBetween(now, then) {
  const earlierOf = pairPlans(now, then);
  const paired = new Set(earlierOf.values());
  const dropped = then.filter((plan) => !paired.has(plan));
  const hasManyPlans = now.length + dropped.length > 1;
  const lists = { added: [], different: [], gone: [] };
  function add(name, ours, theirs) {
    const [after, before] = [digestsByEntry(ours), digestsByEntry(theirs)];
    const plan = hasManyPlans ? name : void 0;
    for (const [key, { digest, ...entry2 }] of after) {
      if (!before.has(key)) lists.added.push({ plan, ...entry2 });
      else if (before.get(key)?.digest !== digest) lists.different.push({ plan, ...entry2 });
    }
    for (const [key, { address, isDrift }] of before) if (!after.has(key)) lists.gone.push({ plan, address, isDrift });
  }
  for (const plan of now) add(plan.name, plan.entries, earlierOf.get(plan)?.entries ?? []);
  for (const plan of dropped) add(plan.name, [], plan.entries);
  return lists;
}
function digestsByEntry(entries) {
  const byEntry = /* @__PURE__ */ new Map();
  for (const [key, group] of groupBy(entries, ([section, address]) => `${section} ${address}`)) {
    const [section, address = ""] = group[0] ?? [];
    const digests = group.map(([, , digest]) => digest).sort();
    byEntry.set(key, { address, isDrift: section === "drift", digest: digests.join() });
  }
  return byEntry;
}
export {
  trackPushes
};
