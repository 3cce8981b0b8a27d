// One sign of a risk: what a resource gains or loses, found by looking at each side and comparing the finds.
import type { Difference } from '../diff/difference.js';
import type { Sign } from '../rules/team-config.js';
import { isUnset, type Path, startsWith, UNKNOWN, type Value } from '../value/value.js';
import { reachOf, withinCulprits } from './blame.js';
import { doubtOf } from './doubt.js';
import { type Found, type Lookup, lookupOf } from './lookup.js';
import { newCases } from './novelty/cases.js';
import type { Novelty } from './novelty/novelty.js';
import { newPorts } from './novelty/ports.js';
import { newStatements } from './novelty/statements.js';
import type { RiskSubject } from './risk.js';
import { filterOf } from './tests.js';

export interface SignMatcher {
  /** Whether a difference at this path could bring the sign about. */
  reaches(path: Path): boolean;
  /** The differences that bring the sign about. Absent when it does not show, and empty when a delete shows it. */
  match(subject: RiskSubject): Difference[] | undefined;
}

/** The side that has what the sign describes, and the side that lacks it. */
const SIDES = {
  gains: { has: 'after', lacks: 'before' },
  loses: { has: 'before', lacks: 'after' },
} as const;

type Verb = keyof typeof SIDES;

const THE_RESOURCE: Lookup = (value) => (isUnset(value) ? [] : [{ value, keys: [] }]);

/** Each of a sign's paths is compared with the same path on the other side. */
export function signMatcher(sign: Sign, verb: Verb): SignMatcher {
  if (!sign.paths) return placeMatcher(sign, verb);
  const places = sign.paths.map((path) => placeMatcher(sign, verb, path));
  return {
    reaches: (path) => places.some((place) => place.reaches(path)),
    match(subject) {
      const matches = places.map((place) => place.match(subject)).filter((match) => match !== undefined);
      return matches.length > 0 ? matches.flat() : undefined;
    },
  };
}

/** Without a path, the place is the whole resource. */
function placeMatcher(sign: Sign, verb: Verb, place?: string): SignMatcher {
  const lookup = place ? lookupOf(place) : THE_RESOURCE;
  const reaches = reachOf(place ? [place] : testedPaths(sign));
  const { has, lacks } = SIDES[verb];
  const [filter, novelty] = [filterOf(sign), noveltyOf(sign)];
  const isCertain = (value: Value): boolean => value !== UNKNOWN && filter(value, 'certainly');
  const isPossible = (value: Value): boolean => value !== UNKNOWN && filter(value, 'possibly');
  const isInDoubt = doubtOf(sign, filter, readPaths(sign));

  const isLeftToProvider = sign['left-to-provider'] === true;
  const isDanger = reachOf(dangerPaths(sign).map((path) => (place ? `${place}.${path}` : path)));

  function match({ change, differences, fearsUnknowns }: RiskSubject): Difference[] | undefined {
    // A difference that a rule explains changes nothing, so it brings no risk.
    const relevant = differences.filter(({ path, isComputed }) => reaches(path) && (isComputed || !isLeftToProvider));
    if (relevant.length === 0 && change.action !== 'delete') return undefined;
    // What is in doubt may be the danger, and does not count as the safeguard.
    const isFeared = ({ value }: Found): boolean => fearsUnknowns === true && isInDoubt(value);
    if (fearsUnknowns && verb === 'gains' && lookup(change.after).some(isFeared)) return relevant;
    const own = lookup(change[has]).filter(({ value }) => isCertain(value));
    if (own.length === 0) return undefined;

    const otherSide = lookup(change[lacks]).filter(
      (found) => !isFeared(found) && (found.value !== UNKNOWN || !isLeftToProvider),
    );
    const others = otherSide.filter(({ value }) => isPossible(value));
    const isNew = novelty(others, own);
    const first = outsideUnknowns(own, otherSide).find(isNew);
    if (!first) return undefined;
    const isCulprit = (value: Value): boolean => isCertain(value) && isNew({ ...first, value });
    const suspects = place ? withinCulprits(relevant, has, isCulprit) : relevant;
    // Who gets a role, say, is to blame only where the role itself stays the same.
    const dangerous = suspects.filter(({ path }) => isDanger(path));
    return dangerous.length > 0 ? dangerous : suspects;
  }
  return { reaches, match };
}

/** Where the other side is unknown, it may well hold the same. */
function outsideUnknowns(own: Found[], otherSide: Found[]): Found[] {
  const unknown = otherSide.filter(({ value }) => value === UNKNOWN);
  const places = [...new Map(unknown.map(({ keys }) => [keys.join('.'), keys])).values()];
  return own.filter(({ keys }) => !places.some((place) => startsWith(keys, place)));
}

function noveltyOf({ ports, statement, per = [] }: Sign): Novelty {
  if (ports) return newPorts(ports);
  return statement ? newStatements(statement) : newCases(per);
}

/** A sign without `paths` is about the attributes that it tests, or about all of them if it tests none. */
function testedPaths(sign: Sign): string[] {
  const tested = readPaths(sign);
  return tested.length > 0 ? tested : ['*'];
}

function readPaths(sign: Sign): string[] {
  return [...dangerPaths(sign), ...Object.keys(sign.unless ?? {}), ...(sign.per ?? [])];
}

/** The paths at which the danger or the safeguard itself is written. */
function dangerPaths({ where = {}, ports = {} }: Sign): string[] {
  const { each, protocol, ranges, first, last } = ports;
  const portPaths = (each ? [each] : [protocol, ranges, first, last]).filter((path) => path !== undefined);
  return [...Object.keys(where), ...portPaths];
}
