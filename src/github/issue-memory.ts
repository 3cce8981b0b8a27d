// What an issue remembers between runs: the digest of its findings, and then a short digest of the name of each plan
// that has some. They are joined by `+`.
import { unique } from '../value/collections.js';
import { sha256 } from '../value/digest.js';

/** Keeps the memory within the length that a marker may have. */
const MAX_PLANS = 1000;

export interface Findings {
  /** The same for as long as the findings are. */
  digest: string;
  /** One with findings is remembered by its `name`. It settles what was remembered under any name in `knownAs`. */
  plans: { name: string; knownAs: string[]; hasFindings: boolean }[];
}

const keyOf = (name: string): string => sha256(name).slice(0, 8);

export function repeats({ digest }: Findings, memory: string): boolean {
  return memory.split('+')[0] === digest;
}

export function lacksPlan(findings: Findings, memory: string): boolean {
  return unseenKeys(findings, memory).length > 0;
}

/** A plan that this run lacks stays in the memory, since its findings may still be there. */
export function memoryAfter(findings: Findings, memory: string): string {
  const withFindings = findings.plans.filter(({ hasFindings }) => hasFindings).map(({ name }) => keyOf(name));
  const keys = unique([...withFindings, ...unseenKeys(findings, memory)]);
  return [findings.digest, ...keys.slice(0, MAX_PLANS)].join('+');
}

function unseenKeys({ plans }: Findings, memory: string): string[] {
  const seen = new Set(plans.flatMap(({ knownAs }) => knownAs.map(keyOf)));
  const [, ...remembered] = memory.split('+');
  return remembered.filter((key) => !seen.has(key));
}
