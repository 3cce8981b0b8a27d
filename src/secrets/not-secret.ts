// The places where a team's config says that our guesses are wrong.
import { coversPath, type PathPatterns, parsePaths, selects, type Target } from '../rules/selector.js';
import type { Config } from '../rules/team-config.js';
import type { Pair, Path, Value } from '../value/value.js';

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

export function notSecretFinder(entries: Config['notSecret'] = []): FindNotSecret {
  if (entries.length === 0) return () => undefined;
  const parsed = entries.map((entry) => ({ entry, patterns: parsePaths(entry.paths) }));
  return (target) => {
    const selected = parsed.filter(({ entry }) => selects(entry, target));
    return selected.length > 0 ? new NotSecretPaths(selected.flatMap(({ patterns }) => patterns)) : undefined;
  };
}
