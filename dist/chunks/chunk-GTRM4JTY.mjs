import { createRequire as requireFrom } from 'node:module';
const require = requireFrom(import.meta.url);
import {
  REPORTS_IN_FOLDER,
  findFiles,
  readText
} from "./chunk-QWIU6AJK.mjs";
import {
  counted,
  destroys,
  effectsOf,
  isReal,
  listed,
  parseChoice
} from "./chunk-MVKZKLCQ.mjs";
import {
  unique
} from "./chunk-SN4W3QZD.mjs";
import {
  InputError
} from "./chunk-GXQYHYQK.mjs";

// src/files/reports.ts
import { relative } from "node:path";
async function readSavedReports(patterns, search) {
  if (patterns.length === 0) return [];
  const { parseSavedReport } = await import("./saved-TTUVDVWS.mjs");
  const files = await findFiles(patterns, { ...search, inFolder: REPORTS_IN_FOLDER });
  return files.map(({ path }) => {
    const shownAs = relative(search.root, path);
    return parseSavedReport(readText(path, shownAs), shownAs);
  });
}

// src/report/reviewed.ts
var SET_THE_KEY = "Set the same `fingerprint-key` (`PLANSIFT_FINGERPRINT_KEY` for the CLI) in the review and in this run";
function checkAgainstReviewed(report, reviewedReports) {
  const reviewed = reviewedReports.flatMap(({ plans }) => plans);
  if (reviewed.length === 0)
    throw new InputError("The reviewed reports hold no plan. Pass the report-json that the review saved.");
  const unreviewed = report.plans.flatMap((plan) => {
    const isOneToOne = report.plans.length === 1 && reviewed.length === 1;
    const counterparts = isOneToOne ? reviewed : reviewed.filter(({ name }) => name === plan.name);
    const problems = counterparts.length === 0 ? withoutReport(plan) : counterparts.flatMap((other) => compare(plan, other));
    return problems.slice(0, 1).map((problem) => ({ plan: plan.name, ...problem }));
  });
  return { ...report, unreviewed };
}
var fingerprinted = (plan) => effectsOf(plan).filter(({ fingerprint }) => fingerprint);
function withoutReport(plan) {
  const addresses = fingerprinted(plan).map(({ address }) => address);
  if (addresses.length === 0 && plan.status === "complete") return [];
  return [{ problem: "No reviewed report has this name, and the plan has changes or is not complete.", addresses }];
}
function compare(plan, reviewed) {
  const [now, then] = [plan.analysis, reviewed.analysis];
  const only = (problem, addresses = []) => [{ problem, addresses: unique(addresses) }];
  if (now?.release !== then?.release) {
    return only(
      `It was reviewed with plansift release ${then?.release ?? "unknown"}, and this is ${now?.release}. Review it again with this release.`
    );
  }
  if (now?.config !== then?.config)
    return only("It was reviewed under a different config. Review it again under this one.");
  if (now?.key !== then?.key) return only(`The fingerprint keys differ. ${SET_THE_KEY}.`);
  if (plan.status !== reviewed.status)
    return only(`The reviewed plan was ${reviewed.status}, and this one is ${plan.status}.`);
  const [ours, theirs] = [fingerprinted(plan), fingerprinted(reviewed)];
  if (plan.fingerprint !== reviewed.fingerprint) {
    const onlyIn = (some, others) => {
      const known = new Set(others.map(({ fingerprint }) => fingerprint));
      return some.filter(({ fingerprint }) => !known.has(fingerprint)).map(({ address }) => address);
    };
    return only("The changes differ from those that were reviewed:", [
      ...onlyIn(ours, theirs),
      ...onlyIn(theirs, ours)
    ]);
  }
  const unvouched = [...ours, ...theirs].filter((effect) => effect.unvouched).map(({ address }) => address);
  return unvouched.length > 0 ? only(`A hidden value changes, and cannot be vouched for without a key. ${SET_THE_KEY}:`, unvouched) : [];
}

// src/report/gate.ts
var GATES = ["changes", "destroy", "drift"];
function parseGates(text, setting) {
  const words = text.split(/[\s,]+/).filter(Boolean).map((word) => parseChoice(word, GATES, setting));
  return GATES.filter((gate) => words.includes(gate));
}
var OFFENDERS = {
  changes: { noun: "real change", of: (plan) => effectsOf(plan).filter(({ pendingOnBase }) => !pendingOnBase) },
  destroy: { noun: "destroyed or replaced resource", of: (plan) => plan.changes.filter(isReal).filter(destroys) },
  drift: { noun: "drifted resource", of: (plan) => plan.drift.filter(isReal) }
};
function decide(report, gates) {
  const { plans, missing = [], unreviewed = [] } = report;
  const namesWith = (status) => plans.filter((plan) => plan.status === status).map(({ name }) => name);
  const [errored, incomplete] = [namesWith("errored"), namesWith("incomplete")];
  const tripped = gates.flatMap((gate) => {
    const { noun, of } = OFFENDERS[gate];
    const addresses = plans.flatMap(
      (plan) => of(plan).map(({ address }) => plans.length > 1 ? `${address} in ${plan.name}` : address)
    );
    return addresses.length > 0 ? [`fail-on ${gate}: ${counted(addresses.length, noun)}: ${listed(addresses, 5)}.`] : [];
  });
  if (gates.includes("changes") && incomplete.length > 0)
    tripped.push(`fail-on changes: the plan is incomplete: ${listed(incomplete, 5)}.`);
  return {
    errors: [
      ...errored.length > 0 ? [`The plan errored: ${listed(errored, 5)}. See the log of the step that planned it.`] : [],
      ...missing.length > 0 ? [`An expected plan is missing: ${listed(missing, 10)}. See the job that should have made it.`] : []
    ],
    blocks: [
      ...tripped,
      ...unreviewed.map(
        ({ plan, problem, addresses }) => `Not the reviewed plan (${plan}): ${problem}${addresses.length > 0 ? ` ${listed(addresses, 50)}` : ""}`
      )
    ]
  };
}

export {
  readSavedReports,
  checkAgainstReviewed,
  parseGates,
  decide
};
