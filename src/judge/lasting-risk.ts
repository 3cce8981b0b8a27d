// Whether a risk that drift brought is still there after the apply. Only a plan that is sure to end it does so.
import { compareFields, rootOf } from '../diff/compare.js';
import { placesAlong } from '../diff/difference.js';
import type { PlanContext } from '../plan/context.js';
import type { Change } from '../plan/plan.js';
import { type Expectation, holdsHole } from '../resolve/expectation.js';
import { outlivesDestroy } from '../risks/outliving.js';
import type { RiskMatch, RiskSubject } from '../risks/risk.js';
import { groupBy } from '../value/collections.js';
import { child, equal, isFields, mapFields, UNKNOWN, type Value } from '../value/value.js';
import type { Case, Terms } from './decide.js';
import { expectationOf, type Finding, isUnknownArgument, type Judgement } from './judgement.js';

/**
 * A plan that swaps a hand-made rule for the same one with a description seems to revert it, so the risks are asked
 * again: from before the drift to after the plan.
 */
export function lastingRiskOf(
  matches: RiskMatch[],
  findings: Finding[],
  entry: Case,
  terms: Terms,
): Judgement['keepsRisk'] {
  const { planName, section, plan, driftFacts } = entry;
  const planned = driftFacts?.planned;
  const scope = findings[0] && placesAlong(findings[0].place)[0]?.parent?.scope;
  if (!planned || !scope || matches.length === 0) return undefined;
  const { action } = planned.change;
  // An object that is forgotten stays as it is, whatever is created in its place.
  if (action.includes('forget')) return 'certainly';
  const own = matches.filter((match) => !isLeftToSiblings(match, planned, plan));
  const isStillFound = (subject: Omit<RiskSubject, 'planName' | 'plan'>): boolean =>
    terms.risksOf({ planName, plan, ...subject }).some(({ risk }) => own.some((match) => match.risk.id === risk.id));
  if (action === 'delete') {
    if (outlivesDestroy(planned.change, plan)) return 'certainly';
    // Deleting a safeguard that was switched off by hand leaves it off.
    const deletion = { ...planned.change, before: entry.change.before };
    return isStillFound({ section: 'changes', change: deletion, differences: [] }) ? 'certainly' : undefined;
  }
  if (action !== 'update' && action !== 'replace') return undefined;

  const change = { ...entry.change, after: valuesAfterApply(entry.change, planned, terms.strict) };
  const context = { change, section, plan, inDocument: false };
  const differences = compareFields(rootOf(change, scope), { context }).filter(({ explanation }) => !explanation);
  const remains = (fearsUnknowns: boolean): boolean => isStillFound({ section, change, differences, fearsUnknowns });
  if (remains(false)) return 'certainly';
  return holdsHole(change.after) && remains(true) ? 'possibly' : undefined;
}

/** A parent's planned values repeat what it mirrors now, whatever the plan does to the siblings that manage that. */
function isLeftToSiblings({ differences }: RiskMatch, { change, findings }: Judgement, plan: PlanContext): boolean {
  if (change.action !== 'update' || differences.length === 0) return false;
  const edited = new Set(findings.filter(({ isComputed }) => !isComputed).map(({ path }) => path[0]));
  // A sibling is often replaced because it now belongs to another parent.
  const stays = (sibling: string): boolean => plan.plannedAt(sibling)?.action !== 'replace';
  return differences.every(({ echoOf, path }) => echoOf !== undefined && stays(echoOf) && !edited.has(path[0]));
}

/** A hole is left only where a drifted value may come back through it. */
function valuesAfterApply(drift: Change, { change, findings }: Judgement, strict: boolean): Value {
  if (!isFields(change.after)) return change.after;
  const unknownArguments = groupBy(findings.filter(isUnknownArgument), ({ path }) => path[0]);
  return mapFields(change.after, (asPlanned, attribute) => {
    const [unknownArgument] = unknownArguments.get(attribute) ?? [];
    const expectation = unknownArgument && expectationOf(unknownArgument);
    const value = expectation && isReliable(expectation, strict) ? expectation.value : asPlanned;
    if (!holdsHole(value)) return value;

    const [original, live] = [child(drift.before, attribute), child(drift.after, attribute)];
    if (equal(original, live)) return live;
    // What the provider computes for a new object owes nothing to what was done to the old one.
    return change.action === 'replace' && !unknownArgument ? withUnknownsFrom(original, value) : value;
  });
}

/** If nothing explains why Terraform did not know the value, the provider may choose another. */
function isReliable({ provenance }: Expectation, strict: boolean): boolean {
  return provenance.isLate && !(strict && provenance.assumptions.length > 0);
}

function withUnknownsFrom(original: Value, value: Value): Value {
  if (value === UNKNOWN) return original;
  const filled = (member: Value, step: string | number): Value => withUnknownsFrom(child(original, step), member);
  if (Array.isArray(value)) return value.map(filled);
  return isFields(value) ? mapFields(value, filled) : value;
}
