import { createRequire as requireFrom } from 'node:module';
const require = requireFrom(import.meta.url);
import {
  code,
  codeList,
  counted,
  destroys,
  listed,
  parseChoice,
  strong
} from "./chunk-45CUSQD6.mjs";
import {
  addressOf,
  digestOfItem,
  fileOf,
  hasBlindSpot,
  itemsOf,
  pairPlans
} from "./chunk-6ULXRB7N.mjs";
import {
  InputError
} from "./chunk-GXQYHYQK.mjs";
import {
  sha256
} from "./chunk-QB6CNAEM.mjs";
import {
  groupBy,
  unique
} from "./chunk-SFC6TM6Z.mjs";

// src/gate/gates.ts
var GATES = ["changes", "destroy", "drift", "risk", "data-loss"];
var asksAboutRisks = (gate) => gate === "risk" || gate === "data-loss";
function parseGates(text, setting) {
  const words = text.split(/[\s,]+/).filter(Boolean).map((word) => parseChoice(word, GATES, setting));
  return GATES.filter((gate) => words.includes(gate));
}
var TRIPS = {
  changes: (item) => item.section !== "drift" && !item.entry.pendingOnBase,
  destroy: (item) => item.section === "changes" && destroys(item.entry),
  drift: (item) => item.section === "drift" && !item.entry.adopted,
  risk: (item) => losesData(item) || introducesRisk(item) || keepsRiskyDrift(item),
  "data-loss": losesData
};
function itemsThatTrip(gate, items) {
  return items.filter((item) => item.entry.allowed === void 0 && TRIPS[gate](item));
}
function losesData({ section, entry, plan }) {
  return section === "changes" && (entry.risks ?? []).some((id) => isDataLoss(id, plan));
}
function isDataLoss(id, { risks = [] }) {
  return risks.some((risk) => risk.id === id && risk.kind === "data-loss");
}
function introducesRisk({ section, entry }) {
  return section !== "drift" && !entry.pendingOnBase && Boolean(entry.risks?.length);
}
function keepsRiskyDrift({ section, entry, plan }) {
  const { fate = "leaves", risks = [], adopted, endsRisk } = entry;
  const outlastsApply = adopted || ["leaves", "may-leave", "reverts-part"].includes(fate) && !endsRisk;
  return section === "drift" && outlastsApply && risks.some((id) => !isDataLoss(id, plan));
}
function hasRisks({ plans }) {
  return plans.flatMap(itemsOf).some(({ entry }) => Boolean(entry.risks?.length));
}
function hasDataLoss({ plans }) {
  return plans.flatMap(itemsOf).some(losesData);
}

// src/gate/reviewed.ts
var SET_THE_KEY = "Set the same `fingerprint-key` (`PLANSIFT_FINGERPRINT_KEY` for the CLI) in the review and in this run";
function checkAgainstReviewed(report, reviewedReports) {
  if (reviewedReports.length === 0)
    throw new InputError("There is no reviewed report. Pass the report-json that the review saved.");
  const reviews = reviewsIn(reviewedReports);
  const reviewOf = pairPlans(report.plans, reviews);
  const unreviewed = report.plans.flatMap((plan) => {
    if (doesNothing(plan)) return [];
    const versions = reviewOf.get(plan)?.versions ?? [];
    const mismatch = versions.length === 0 ? neverReviewed(plan, reviews) : versions.map((reviewed) => mismatchBetween(plan, reviewed)).find(Boolean);
    return mismatch ? [{ plan: plan.name, ...mismatch }] : [];
  });
  return { ...report, unreviewed };
}
function reviewsIn(reports) {
  const plans = reports.flatMap((report) => report.plans);
  const byName = groupBy(plans, ({ name }) => name);
  const missed = unique(reports.flatMap(({ missing = [] }) => missing)).filter((name) => !byName.has(name));
  return [
    ...[...byName].map(([name, versions]) => ({ ...versions[0], name, versions })),
    ...missed.map((name) => ({ name, versions: [] }))
  ];
}
function effectsOf(plan) {
  const planned = itemsOf(plan).flatMap(({ section, entry }) => section === "drift" ? [] : [entry]);
  const hasFingerprints = plan.analysis !== void 0;
  return hasFingerprints ? planned.filter(({ fingerprint }) => fingerprint) : planned;
}
function doesNothing(plan) {
  return plan.status === "complete" && effectsOf(plan).length === 0;
}
var addressesOf = (entries) => unique(entries.map(({ address }) => address));
function neverReviewed(plan, reviews) {
  const names = reviews.filter(({ versions }) => versions.length > 0).map(({ name }) => `\`${name}\``);
  const reviewed = names.length > 0 ? `The review was of ${listed(names, 10)}.` : "The review had no plan.";
  return {
    problem: `No reviewed report has this name, and the plan has changes or is not complete. ${reviewed} Not reviewed:`,
    addresses: addressesOf(effectsOf(plan))
  };
}
function mismatchBetween(plan, reviewed) {
  const problem = whyNotComparable(plan, reviewed);
  if (problem) return { problem, addresses: [] };
  const [ours, theirs] = [effectsOf(plan), effectsOf(reviewed)];
  if (plan.fingerprint !== reviewed.fingerprint) {
    const differing = [...onlyIn(ours, theirs), ...onlyIn(theirs, ours)];
    return { problem: "The changes differ from those that were reviewed:", addresses: addressesOf(differing) };
  }
  const unvouched = [...ours, ...theirs].filter((entry) => entry.unvouched);
  if (unvouched.length === 0) return void 0;
  return {
    problem: `A hidden value changes, and cannot be vouched for without a key. ${SET_THE_KEY}:`,
    addresses: addressesOf(unvouched)
  };
}
function whyNotComparable(plan, reviewed) {
  const [now, then] = [plan.analysis, reviewed.analysis];
  if (now?.release !== then?.release)
    return `It was reviewed with plansift release ${then?.release ?? "unknown"}, and this is ${now?.release ?? "unknown"}. Review it again with this release.`;
  if (now?.scheme !== then?.scheme)
    return "It was reviewed with a plansift whose fingerprints cover other things. Review it again with this release.";
  if (now?.config !== then?.config) return "It was reviewed under a different config. Review it again under this one.";
  if (now?.key !== then?.key) return `The fingerprint keys differ. ${SET_THE_KEY}.`;
  if (plan.status !== reviewed.status)
    return `The reviewed plan was ${reviewed.status}, and this one is ${plan.status}.`;
  return void 0;
}
function onlyIn(some, others) {
  const known = new Set(others.map(({ fingerprint }) => fingerprint));
  return some.filter(({ fingerprint }) => !known.has(fingerprint));
}

// src/gate/sign-off.ts
var signOffCommand = (id) => `/plansift approve ${id}`;
function offerSignOff(tripped, logins, commit) {
  const blockers = tripped.flatMap(blockersOf).sort();
  if (!tripped.some(hidesSomething))
    return { state: "offered", id: sha256(JSON.stringify(blockers)), logins, holdsFor: "entries" };
  if (commit === void 0) return { state: "needs-commit" };
  return { state: "offered", id: sha256(JSON.stringify([commit, blockers])), logins, holdsFor: "commit" };
}
function hidesSomething({ gate, items, incomplete }) {
  return incomplete.length > 0 || items.some(hasBlindSpot) || gate === "changes" && items.some(hasUnknownArgument);
}
function hasUnknownArgument({ entry }) {
  return entry.differences.some(({ unknown, computed, verdict }) => unknown && !computed && verdict !== "noise");
}
function blockersOf({ gate, items, incomplete }) {
  return [
    ...items.map((item) => [gate, fileOf(item.plan.name), digestOfItem(item), item.entry.risks?.toSorted()]),
    ...incomplete.map(({ name, deferred }) => [gate, fileOf(name), "incomplete", deferred])
  ].map((blocker) => JSON.stringify(blocker));
}

// src/gate/outcome.ts
var CONFIG_UNREAD = "The config could not be read, so only the built-in rules were applied.";
function checkGates(report, gates, settings = {}) {
  const { plans, missing = [], unreviewed = [] } = report;
  const { signOffBy = [], commit = report.commit } = settings;
  const failures = failuresOf(report, gates);
  const tripped = trippedGates(plans, gates);
  const isExcusable = tripped.length > 0 && failures.length === 0 && unreviewed.length === 0;
  const signOff = isExcusable && signOffBy.length > 0 ? offerSignOff(tripped, signOffBy, commit) : { state: "none" };
  return { failures, unreviewed, tripped, signOff, hasManyPlans: plans.length + missing.length > 1 };
}
function withSignOff(outcome, given) {
  const { signOff } = outcome;
  if (signOff.state !== "offered" || signOff.id !== given.id) return outcome;
  return { ...outcome, signOff: { state: "given", id: given.id, by: given.by } };
}
function resultOf({ failures, unreviewed, tripped, signOff }) {
  if (failures.length > 0) return "error";
  if (unreviewed.length > 0) return "blocked";
  return tripped.length === 0 || signOff.state === "given" ? "passed" : "blocked";
}
function trippedGates(plans, gates) {
  const items = plans.flatMap(itemsOf);
  const incomplete = plans.filter(({ status }) => status === "incomplete");
  return gates.map((gate) => ({ gate, items: itemsThatTrip(gate, items), incomplete: gate === "changes" ? incomplete : [] })).filter((tripped) => tripped.items.length + tripped.incomplete.length > 0);
}
function failuresOf({ plans, missing = [], notes = [] }, gates) {
  const names = (some) => some.map(({ name }) => name);
  const failures = [
    { kind: "errored", names: names(plans.filter(({ status }) => status === "errored")) },
    { kind: "missing", names: missing, arrived: names(plans) },
    { kind: "outdated", names: gates.some(asksAboutRisks) ? names(plans.filter(mayHideRisks)) : [] }
  ];
  const ofPlans = failures.filter((failure) => failure.names.length > 0);
  const lacksOwnRisks = gates.some(asksAboutRisks) && notes.includes(CONFIG_UNREAD);
  return lacksOwnRisks ? [...ofPlans, { kind: "config-unread" }] : ofPlans;
}
function mayHideRisks(plan) {
  return plan.analysis !== void 0 && plan.analysis.scheme === void 0 && itemsOf(plan).length > 0;
}

// src/gate/messages.ts
var NOUNS = {
  changes: "real change",
  destroy: "destroyed or replaced resource",
  drift: "drifted resource",
  risk: "risky change",
  "data-loss": "possible loss of data"
};
function countedFor(gate, count) {
  return counted(count, NOUNS[gate], gate === "data-loss" ? "possible losses of data" : void 0);
}
function problemsOf({ failures, unreviewed, tripped, signOff, hasManyPlans }) {
  const blocking = signOff.state === "given" ? [] : withoutRepeats(tripped);
  return [
    ...failures.map(describeFailure),
    ...blocking.flatMap((gate) => describeGate(gate, hasManyPlans)),
    ...unreviewed.map(describeUnreviewed)
  ];
}
function withoutRepeats(tripped) {
  const [dataLoss, risk] = ["data-loss", "risk"].map((name) => tripped.find(({ gate }) => gate === name));
  if (!dataLoss || !risk) return tripped;
  const otherRisks = risk.items.filter((item) => !losesData(item));
  const rest = tripped.filter((gate) => gate !== dataLoss && gate !== risk);
  return [dataLoss, ...otherRisks.length > 0 ? [{ ...risk, items: otherRisks }] : [], ...rest];
}
var spoken = (planName) => planName === "." ? "the root folder" : planName;
function describeFailure(failure) {
  if (failure.kind === "config-unread")
    return 'What fail-on blocks depends on the config, and the job that judged the plan could not read it. Run the job again later. Or put the config into its checkout, even an empty one, and use "config-from: workspace".';
  const names = listed(failure.names.map(spoken), 10);
  switch (failure.kind) {
    case "errored":
      return `The plan errored: ${names}. See the log of the step that planned it.`;
    case "outdated":
      return `An older plansift, which looked for no risks, saved the report of ${names}. Make it again with this release.`;
    case "missing": {
      const arrived = failure.arrived.map((name) => JSON.stringify(name));
      const hint = arrived.length > 0 ? `, or its name: those that arrived are ${listed(arrived, 10)}` : "";
      return `An expected plan is missing: ${listed(failure.names, 10)}. See the job that should have made it${hint}.`;
    }
  }
}
function describeGate({ gate, items, incomplete }, hasManyPlans) {
  const addresses = items.map(({ entry, plan }) => addressOf(entry) + (hasManyPlans ? ` in ${plan.name}` : ""));
  const partial = incomplete.map(({ name }) => spoken(name));
  const lines = [];
  if (addresses.length > 0) lines.push(`${countedFor(gate, addresses.length)}: ${listed(addresses, 5)}`);
  if (partial.length > 0) lines.push(`the plan is incomplete${hasManyPlans ? `: ${listed(partial, 5)}` : ""}`);
  return lines.map((line) => `fail-on ${gate}: ${line}.`);
}
function describeUnreviewed({ plan, problem, addresses }) {
  return `Not the reviewed plan (${spoken(plan)}): ${problem} ${listed(addresses, 50)}`.trimEnd();
}

// src/gate/ways-on.ts
var isOwnChange = ({ section, entry }) => section !== "drift" && !entry.pendingOnBase;
var isRiskyDrift = ({ section, entry }) => section === "drift" && entry.action === "update" && Boolean(entry.risks?.length);
function blocksByDestroying(item, gate) {
  const isAboutDestroying = gate === "destroy" || gate !== "changes" && losesData(item);
  return isAboutDestroying && isOwnChange(item) && destroys(item.entry);
}
var WAYS = [
  {
    text: "If a deleted resource was only renamed, add a `moved` block. To keep the object and stop managing it, add a `removed` block with `destroy = false`.",
    helps: (item, gate) => blocksByDestroying(item, gate) && item.entry.action === "delete" && !item.entry.deposed
  },
  {
    text: "To keep a replaced object, undo what forces its replacement.",
    helps: (item, gate) => blocksByDestroying(item, gate) && item.entry.action === "replace"
  },
  {
    text: "If a change is not meant, take it out of the configuration.",
    helps: (item, gate) => isOwnChange(item) && !blocksByDestroying(item, gate)
  },
  {
    text: "Where the base branch already plans the change, apply it or fix it there, and then plan again.",
    helps: ({ entry }) => entry.pendingOnBase === true
  },
  {
    text: "To keep what was changed outside Terraform, write the new values into the configuration.",
    helps: (item, gate) => gate === "drift" && item.entry.action === "update" && !item.entry.ignored && !isRiskyDrift(item)
  },
  {
    text: "If an object that was deleted outside Terraform is no longer needed, remove its block from the configuration.",
    helps: ({ entry }, gate) => gate === "drift" && entry.action === "delete"
  },
  {
    text: "To end the drift, undo it where it was made, or apply the base branch. An apply reverts what the configuration sets, and leaves the rest in place.",
    helps: (item, gate) => gate === "drift" && !isRiskyDrift(item)
  },
  {
    text: "Undo the risky change where it was made, before the next apply. If an apply leaves it in place, later plans no longer show it.",
    helps: isRiskyDrift
  },
  {
    text: "To have this plan revert the risky change, set a safe value in the configuration.",
    helps: (item, gate) => gate === "risk" && isRiskyDrift(item)
  },
  {
    text: "To have this plan restore a safeguard that was deleted outside Terraform, keep its resource in the configuration.",
    helps: ({ section, entry }, gate) => gate === "risk" && section === "drift" && entry.action === "delete"
  },
  {
    text: "Where the plan cannot show that the new value is safe, write it out, or first apply what that value waits for.",
    helps: ({ entry }, gate) => gate === "risk" && entry.fate === "may-leave"
  }
];
var ALLOWABLE_ACTIONS = ["create", "update", "replace", "delete", "forget", "move", "import"];
var PLAN_EVERYTHING = "To complete the plan, leave out `-target` and `-exclude`, and first apply what deferred resources wait for.";
function waysOn(tripped) {
  const fitting = WAYS.filter(
    ({ helps }) => tripped.some(({ gate, items }) => items.some((item) => helps(item, gate)))
  );
  const isIncomplete = tripped.some(({ incomplete }) => incomplete.length > 0);
  return [
    ...fitting.map(({ text }) => text),
    ...isIncomplete ? [PLAN_EVERYTHING] : [],
    ...wayByAllowance(tripped.flatMap(({ items }) => items))
  ];
}
function wayByAllowance(items) {
  const change = items.find(({ section }) => section === "changes" || section === "outputs");
  const drift = items.find(({ section }) => section === "drift");
  const examples = [change, drift].flatMap((item) => item ? [`\`{ ${selectorOf(item)}, why: \u2026 }\``] : []);
  if (examples.length === 0) return [];
  const hasSeveral = new Set(items.map(({ entry }) => entry)).size > examples.length;
  return [
    `If it is meant, add ${hasSeveral ? "each entry" : "it"} to \`allow\` in the plansift config, as in ${examples.join(" and ")}. Merge that first: a pull request is normally judged by the config of its base branch.`
  ];
}
function selectorOf({ section, entry }) {
  if (entry.ignored) return "in: drift, ignore-changes: true";
  const address = `address: ${asYaml(entry.address)}`;
  if (section === "drift") return `in: drift, ${address}`;
  return ALLOWABLE_ACTIONS.includes(entry.action) ? `${address}, action: ${entry.action}` : address;
}
function asYaml(address) {
  if (!/^[\w.\-/[\]"]{1,150}$/.test(address)) return "\u2026";
  return address.includes("[") ? `'${address}'` : address;
}

// src/render/blocked.ts
var MOST_ENTRIES = 5;
var MOST_LOGINS = 10;
var LONGEST_ADDRESS = 200;
function gateFrame(outcome) {
  const unfit = outcome.failures.filter(({ kind }) => kind === "outdated" || kind === "config-unread").map((failure) => ({ kind: "alert", level: "WARNING", items: [[describeFailure(failure)]] }));
  if (outcome.tripped.length === 0) return unfit.length > 0 ? { blocks: true, section: () => unfit } : void 0;
  const section = trippedSection(outcome);
  return { blocks: outcome.signOff.state !== "given", section: (most) => [...unfit, ...section(most)] };
}
function trippedSection({ tripped, signOff, hasManyPlans }) {
  const gates = withoutRepeats(tripped).map(withDataLossFirst);
  const lineForEach = (lead, most) => gates.map((gate) => [...lead, code(`fail-on: ${gate.gate}`), ".", ...whatTripped(gate, hasManyPlans, most)]);
  if (signOff.state === "given") {
    const lead = [strong("Signed off"), " by ", code(signOff.by), ", which passes "];
    return (most) => [{ kind: "alert", level: "NOTE", items: lineForEach(lead, most) }];
  }
  const ways = [...signOffWay(signOff), ...waysOn(gates).map((way) => [way])];
  return (most) => [
    { kind: "alert", level: "IMPORTANT", items: lineForEach([strong("Blocked"), " by "], most) },
    { kind: "paragraph", text: [strong("What you can do")] },
    { kind: "list", items: ways }
  ];
}
function withDataLossFirst(gate) {
  return { ...gate, items: [...gate.items.filter(losesData), ...gate.items.filter((item) => !losesData(item))] };
}
function whatTripped({ gate, items, incomplete }, hasManyPlans, wanted) {
  const most = Math.max(1, Math.min(wanted, MOST_ENTRIES));
  const sentences = [];
  if (items.length > 0) {
    const names = items.slice(0, most).flatMap((item, index) => [index > 0 ? ", " : " ", ...nameOf(item, hasManyPlans)]);
    const more = items.length > most ? ` and ${items.length - most} more` : "";
    sentences.push(` ${countedFor(gate, items.length)}:`, ...names, `${more}.`);
  }
  if (incomplete.length > 0) {
    const names = incomplete.map(({ name }) => name);
    sentences.push(...hasManyPlans ? [" Incomplete: ", ...codeList(names, most), "."] : [" The plan is incomplete."]);
  }
  return sentences;
}
function nameOf({ entry, plan }, hasManyPlans) {
  const address = addressOf(entry);
  const shown = address.length > LONGEST_ADDRESS ? `${address.slice(0, LONGEST_ADDRESS)}\u2026` : address;
  return hasManyPlans ? [code(shown), " in ", code(plan.name)] : [code(shown)];
}
function signOffWay(signOff) {
  if (signOff.state === "needs-commit")
    return [
      ["To be offered a sign-off, set the `commit` input or `fingerprint-key`. The planned commit is not known."]
    ];
  if (signOff.state !== "offered") return [];
  const validity = signOff.holdsFor === "entries" ? "The sign-off holds until the blocking entries change." : "The sign-off holds for this commit only, because part of what blocks is hidden or not known yet.";
  return [
    [
      signOff.logins.length > 1 ? "Ask one of " : "Ask ",
      ...codeList(signOff.logins, MOST_LOGINS),
      " to comment ",
      code(signOffCommand(signOff.id)),
      `, and then run the job again. The author's own comment does not count. ${validity}`
    ]
  ];
}

export {
  asksAboutRisks,
  parseGates,
  hasRisks,
  hasDataLoss,
  checkAgainstReviewed,
  signOffCommand,
  CONFIG_UNREAD,
  checkGates,
  withSignOff,
  resultOf,
  problemsOf,
  gateFrame
};
