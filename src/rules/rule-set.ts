import type { PlanContext } from '../plan/context.js';
import type { Change, Section } from '../plan/plan.js';
import { byText, memoize } from '../value/collections.js';
import { matchesGlob } from '../value/glob.js';
import { conditionsHold } from './conditions.js';
import type { Basis, Rule, RuleWithExamples } from './rule.js';
import { type Scope, scopeOf } from './scope.js';
import { selectsSection, selectsType } from './selector.js';
import type { Config } from './team-config.js';

const STRONGEST_FIRST: Basis[] = ['proven', 'known', 'accepted'];

/** A team's rule comes before a `known` one, since `strict` grants what a team accepts but not what we assume. */
const ASKED_FIRST: Basis[] = ['proven', 'accepted', 'known'];

/** By basis and then by id, so that the order in which rules were written never matters. */
function byPrecedence(a: Rule, b: Rule): number {
  return ASKED_FIRST.indexOf(a.basis) - ASKED_FIRST.indexOf(b.basis) || byText(a.id, b.id);
}

export function weakest(bases: Basis[]): Basis {
  return STRONGEST_FIRST.findLast((basis) => bases.includes(basis)) ?? 'proven';
}

export function activeRules<T extends Rule>(builtIn: T[], { rules, disable }: Config): (T | RuleWithExamples)[] {
  return [...builtIn, ...rules].filter(({ id }) => !disable.includes(id));
}

export interface RuleSet {
  /** The rules for a type that carry a notice. */
  noticesFor(type: string): Rule[];
  /** The rules for a type, whatever their conditions. */
  forType(type: string): Rule[];
  scopeFor(change: Change, section: Section, plan: PlanContext): Scope;
}

export function ruleSetOf(rules: Rule[]): RuleSet {
  const sorted = rules.toSorted(byPrecedence);
  const forType = memoize((type: string) => sorted.filter((rule) => selectsType(rule, type)));
  const scopeFinders = {
    changes: memoize((type: string) => scopeFinder(forType(type), 'changes')),
    drift: memoize((type: string) => scopeFinder(forType(type), 'drift')),
  };
  return {
    forType,
    noticesFor: memoize((type: string) => forType(type).filter(({ notice }) => notice)),
    scopeFor: (change, section, plan) => scopeFinders[section](change.type)(change, plan),
  };
}

/** Resources to which the same rules apply share one scope, and with it all that the scope has worked out. */
function scopeFinder(ofType: Rule[], section: Section): (change: Change, plan: PlanContext) => Scope {
  const rules = ofType.filter((rule) => selectsSection(rule, section));
  const conditional = rules.filter(({ name, when }) => name !== undefined || when !== undefined);
  const scopes = new Map<string, Scope>();
  return (change, plan) => {
    const leftOut = conditional.filter((rule) => !appliesTo(rule, change, plan));
    const key = leftOut.map((rule) => conditional.indexOf(rule)).join();
    const scope = scopes.get(key) ?? scopeOf(rules.filter((rule) => !leftOut.includes(rule)));
    scopes.set(key, scope);
    return scope;
  };
}

function appliesTo(rule: Rule, change: Change, plan: PlanContext): boolean {
  return (rule.name === undefined || matchesGlob(rule.name, change.name)) && conditionsHold(rule, change, plan);
}
