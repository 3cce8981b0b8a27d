// The places where our guesses are wrong, as `rules/secrets.yml` or a team's config says.
import { coversPath, type PathPatterns, parsePaths, selects, selectsType, type Target } from '../rules/selector.js';
import type { Config } from '../rules/team-config.js';
import { memoize } from '../value/collections.js';
import type { Pair, Path, Value } from '../value/value.js';
import { facts } from './facts.js';

/** The `not-secret` paths of one resource, followed down to some place in it. */
export class NotSecretPaths {
  readonly coversHere: boolean;

  constructor(
    private readonly patterns: PathPatterns,
    private readonly path: Path = [],
    private readonly valuesAlong: Pair[] = [],
  ) {
    this.coversHere = coversPath(patterns, path, valuesAlong);
  }

  below(step: string | number, before: Value, after: Value = before): NotSecretPaths {
    if (this.coversHere) return this;
    return new NotSecretPaths(this.patterns, [...this.path, step], [...this.valuesAlong, { before, after }]);
  }
}

/** Gives nothing for a resource that no entry selects. */
export type FindNotSecret = (target: Target) => NotSecretPaths | undefined;

const builtInPatternsFor = memoize(
  (type: string): PathPatterns =>
    facts.notSecret.filter((entry) => selectsType(entry, type)).flatMap(({ paths }) => parsePaths(paths)),
);

export function notSecretFinder(entries: Config['notSecret'] = []): FindNotSecret {
  const parsed = entries.map((entry) => ({ entry, patterns: parsePaths(entry.paths) }));
  return (target) => {
    const selected = parsed.filter(({ entry }) => selects(entry, target));
    const patterns = builtInPatternsFor(target.change.type).concat(...selected.map((own) => own.patterns));
    return patterns.length > 0 ? new NotSecretPaths(patterns) : undefined;
  };
}
