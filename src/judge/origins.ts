import { MAX_SOURCES, type UnknownSource, type Upstream } from '../causes/references.js';
import type { Change } from '../plan/plan.js';
import { unique } from '../value/collections.js';
import { UNKNOWN } from '../value/value.js';
import { type Finding, type Judgement, NO_ORIGIN, type Origin } from './judgement.js';

export type Settled = Map<Change, Judgement>;

export function mergeOrigins(origins: Origin[]): Origin {
  if (origins.length <= 1) return origins[0] ?? NO_ORIGIN;
  const causes = unique(origins.flatMap((origin) => origin.causes)).sort();
  const reads = unique(origins.flatMap((origin) => origin.reads));
  return {
    causes: causes.slice(0, MAX_SOURCES),
    reads: reads.slice(0, MAX_SOURCES),
    isPartial: Math.max(causes.length, reads.length) > MAX_SOURCES || origins.some((origin) => origin.isPartial),
  };
}

export function originOf({ sources, isPartial }: Upstream, settled: Settled): Origin {
  return mergeOrigins([{ ...NO_ORIGIN, isPartial }, ...sources.map((source) => originThrough(source, settled))]);
}

/** Unknown because of something upstream, and for no reason of its own. */
export function isInherited({ place, origin, note }: Finding): boolean {
  if (place.after !== UNKNOWN || !origin) return false;
  if (origin.causes.length === 0) return origin.reads.length > 0;
  // Its causes stand for it only when nothing was out of sight, and nothing else is to be said of it.
  return !origin.isPartial && note === undefined;
}

export function visibleArguments({ findings }: Pick<Judgement, 'findings'>): Finding[] {
  return findings.filter(({ verdict, isComputed }) => verdict !== 'noise' && !isComputed);
}

function originThrough({ change, attribute }: UnknownSource, settled: Settled): Origin {
  const source = settled.get(change);
  // Not settled yet, so it lies on a cycle.
  if (!source) return { ...NO_ORIGIN, isPartial: true };
  if (change.action === 'read') return mergeOrigins([{ ...NO_ORIGIN, reads: [change] }, source.origin]);
  if (source.verdict === 'noise') return { ...NO_ORIGIN, isPartial: true };

  const own = visibleArguments(source);
  const passedOn = own.find(
    (finding) => finding.path.length === 1 && finding.path[0] === attribute && isInherited(finding),
  );
  if (passedOn?.origin) return passedOn.origin;
  const isLink = change.action === 'update' || own.some(({ forcesReplacement }) => forcesReplacement);
  if (
    isLink &&
    own.length > 0 &&
    own.every(isInherited) &&
    (change.action === 'update' || source.origin.causes.length > 0)
  )
    return source.origin;
  return { causes: [change.address], reads: [], isPartial: false };
}
