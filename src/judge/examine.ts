// The first pass: what can be said of each difference alone.
import { isConfigured } from '../causes/tracer.js';
import type { Context } from '../comparators/comparator.js';
import { type Comparison, compareFields, rootOf } from '../diff/compare.js';
import { type Difference, placesAlong } from '../diff/difference.js';
import { expressionsAt, isExpression } from '../plan/configuration.js';
import type { Change } from '../plan/plan.js';
import { type ActiveAcceptance, appliesTo } from '../rules/acceptance.js';
import { covers, parsePattern } from '../rules/pattern.js';
import type { Rule } from '../rules/rule.js';
import type { RuleSet } from '../rules/rule-set.js';
import { NO_RULES, usesOf } from '../rules/scope.js';
import { equal, isContainer, isEmpty, isZero, type Path, startsWith, UNKNOWN, type Value } from '../value/value.js';
import { explained, type Finding, type Judgement, NO_ORIGIN, ruleOf } from './judgement.js';

export interface Policy {
  rules: RuleSet;
  acceptances: ActiveAcceptance[];
}

/** Replacements that happen whatever the arguments are. */
const ORDERED_REPLACEMENTS = ['replace_because_tainted', 'replace_by_request', 'replace_by_triggers'];

export function isForcedByArguments({ action, reason }: Change): boolean {
  return action === 'replace' && !ORDERED_REPLACEMENTS.includes(reason ?? '');
}

export function differencesOf(comparison: Comparison, rules: RuleSet): Difference[] {
  const { change, section, plan } = comparison.context;
  if (change.after === null) return [];
  const scope = change.before === null ? NO_RULES : rules.scopeFor(change, section, plan);
  const differences = compareFields(rootOf(change, scope), comparison);
  if (change.before === null) {
    const isBlank = ({ path: [attribute = ''], place }: Difference): boolean =>
      isEmpty(place.after) && usesOf(rules.scopeFor(change, section, plan).enter(attribute, []), 'empty').length > 0;
    return differences.filter((difference) => difference.place.after !== null && !isBlank(difference));
  }
  // Saved state can lack marks that a refresh adds, and the reverse. That is no change to the object.
  return section === 'drift' ? differences.filter(({ mark }) => !mark) : differences;
}

export function examine(comparison: Comparison, { rules, acceptances }: Policy): Judgement {
  const { context } = comparison;
  const { change, section } = context;
  const applicable = acceptances.filter((acceptance) => appliesTo(acceptance, change, section));
  const findings = differencesOf(comparison, rules).map((difference) =>
    accept(toFinding(difference, context), applicable),
  );
  return {
    change,
    verdict: 'meaningful',
    basis: undefined,
    explanation: undefined,
    note: undefined,
    acceptedBy: applicable.find(({ patterns }) => !patterns)?.explanation,
    findings,
    origin: NO_ORIGIN,
    isFollowOn: false,
    notices: rules.noticesFor(change.type).filter((rule) => findings.some((finding) => raisesNotice(rule, finding))),
  };
}

function toFinding(difference: Difference, context: Context): Finding {
  const isComputed = difference.place.after === UNKNOWN && isLeftToProvider(difference, context);
  const forcesReplacement = forces(difference.path, context.change, isComputed);
  const { path, place, mark, echoOf } = difference;
  // Equal or not, a value that replaces the object matters, unless its rule says otherwise.
  const isOverruled = forcesReplacement && difference.explanation !== undefined && !ruleOf(difference).replacement;
  const explanation = isOverruled ? undefined : difference.explanation;
  return {
    path,
    place,
    mark,
    echoOf,
    explanation,
    verdict: explanation ? 'noise' : 'meaningful',
    basis: explanation?.basis,
    isComputed: isComputed && !forcesReplacement,
    forcesReplacement,
    note: isOverruled ? 'both values mean the same' : undefined,
    trace: undefined,
    origin: undefined,
  };
}

/** Dynamic blocks leave no trace in the plan's configuration, so an unknown in or of a list may be the user's. */
function isLeftToProvider({ path, place }: Difference, { change, plan: { configuration } }: Context): boolean {
  const isNamedByRule = usesOf(place.scope, 'computed', 'recomputed').length > 0;
  if (isConfigured(configuration, change, path)) {
    // Some lists of blocks are one expression, which says nothing of their fields. There the rule's word counts.
    const isInBlock = typeof path[1] === 'number' && path.length > 2;
    return (
      isNamedByRule && isInBlock && expressionsAt(configuration.blockOf(change), path.slice(0, 1)).every(isExpression)
    );
  }
  if (isNamedByRule) return true;
  if (!configuration.blockOf(change))
    return change.action !== 'update' && path.length === 1 && change.mode !== 'output';
  if (path.length > 1) return isConfigured(configuration, change, path.slice(0, 1));
  return !Array.isArray(place.before) || (change.action !== 'update' && isAllZero(place.before));
}

function isAllZero(value: Value): boolean {
  return isContainer(value) ? Object.values(value).every(isAllZero) : isZero(value);
}

const names = (path: Path): Path => path.filter((step) => typeof step === 'string');

export function overlaps(a: Path, b: Path): boolean {
  return startsWith(names(a), names(b)) || startsWith(names(b), names(a));
}

function forces(path: Path, change: Change, isComputed: boolean): boolean {
  if (!isForcedByArguments(change)) return false;
  // Before Terraform 0.15.3 the plan does not say, so any argument may be the one.
  if (change.replacePaths.length === 0) return !isComputed;
  return change.replacePaths.some((forcing) =>
    isComputed ? equal(names(forcing), names(path)) : overlaps(forcing, path),
  );
}

export function accept(finding: Finding, acceptances: ActiveAcceptance[]): Finding {
  if (acceptances.length === 0 || (finding.verdict === 'noise' && !finding.forcesReplacement)) return finding;
  const values = placesAlong(finding.place).map(({ before, after }) => [before, after]);
  const match = acceptances.find(
    ({ patterns }) => patterns?.some((pattern) => covers(pattern, finding.path, values)) ?? true,
  );
  return match ? { ...explained(finding, match.explanation), note: undefined } : finding;
}

function raisesNotice({ id, notice, paths }: Rule, { explanation, path, place }: Finding): boolean {
  if (notice?.on === undefined) return explanation?.id === id;
  const isWatched = Object.keys(paths).some((pattern) => covers(parsePattern(pattern) ?? [], path));
  return isWatched && [place.before, place.after].some((value) => equal(value, notice.on));
}
