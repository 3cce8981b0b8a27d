// Finds the risks of one entry: the built-in ones, the team's own, and what the team protects.
import { risks as builtInRisks } from 'compiled:risks';
import { selects, selectsType } from '../rules/selector.js';
import type { Config } from '../rules/team-config.js';
import { byText, groupBy, memoize, unique } from '../value/collections.js';
import { type Detector, detectorsOf } from './detector.js';
import { protectionMatcher } from './protection.js';
import { isOnlyRenamed } from './renamed.js';
import type { RiskMatch, RiskSubject } from './risk.js';

export function riskFinder(config: Config): (subject: RiskSubject) => RiskMatch[] {
  const definitions = [...builtInRisks, ...config.risks].filter(({ id }) => !config.disable.includes(id));
  const detectors = definitions.flatMap(detectorsOf);
  const protections = config.protect.map(protectionMatcher);

  const matcherOf = memoize((detector: Detector) => detector.buildMatcher());
  const forType = memoize((type: string) => {
    const all = detectors.filter(({ selector }) => selectsType(selector, type));
    const forAttribute = memoize((name: string | number) => all.filter((one) => matcherOf(one).reaches([name])));
    return { all, forAttribute };
  });

  /** Most entries touch no attribute that a risk looks at, and end here. */
  function candidatesFor({ change, differences }: RiskSubject): Detector[] {
    const { all, forAttribute } = forType(change.type);
    if (change.action !== 'update' && change.action !== 'create') return all;
    const candidates = new Set<Detector>();
    for (const { path } of differences) for (const detector of forAttribute(path[0] ?? '')) candidates.add(detector);
    return [...candidates];
  }

  return (subject) => {
    if (subject.change.mode !== 'managed') return [];
    const detected = candidatesFor(subject).flatMap((detector) => {
      const differences = selects(detector.selector, subject) ? matcherOf(detector).match(subject) : undefined;
      return differences ? [{ risk: detector.risk, differences }] : [];
    });
    const isNew = detected.length > 0 && !isOnlyRenamed(subject);
    return oneForEachRisk([...protections.flatMap((match) => match(subject) ?? []), ...(isNew ? detected : [])]);
  };
}

/** Data loss comes first, and then the order is by id. */
function oneForEachRisk(matches: RiskMatch[]): RiskMatch[] {
  if (matches.length === 0) return matches;
  return [...groupBy(matches, ({ risk }) => risk)]
    .map(([risk, own]) => ({ risk, differences: unique(own.flatMap(({ differences }) => differences)) }))
    .sort((a, b) => byText(a.risk.kind, b.risk.kind) || byText(a.risk.id, b.risk.id));
}
