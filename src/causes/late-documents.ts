// What a policy document that is read late will say, with the late documents that it merges.
import { anyMarked } from '../plan/masks.js';
import type { Change } from '../plan/plan.js';
import { isFields, mapFields, UNKNOWN, type Value } from '../value/value.js';
import { MERGED_DOCUMENTS, renderPolicyDocument, withGaps } from './policy-document.js';
import type { Upstream } from './references.js';
import type { Tracer } from './tracer.js';

export interface Rendering {
  text: string;
  /** Some inputs are unknown, so more may change. */
  hasGaps: boolean;
  isMarked: boolean;
}

/** Absent unless the value depends on one document alone, by one of these `TYPE.ATTRIBUTE`s, and that can be rendered. */
export type Renderer = (upstream: Upstream, attributes: string[]) => Rendering | undefined;

const MAX_NESTING = 20;
/** Far above what IAM takes. Documents that each merge the last one twice would double at every step. */
const MAX_LENGTH = 2_000_000;

export function rendererFor(trace: Tracer): Renderer {
  const rendered = new Map<Change, Rendering | undefined>();

  function ofUpstream({ sources, isPartial }: Upstream, attributes: string[], depth: number): Rendering | undefined {
    const [source, ...others] = sources;
    if (!source || others.length > 0 || isPartial || source.change.action !== 'read') return undefined;
    const read = source.change;
    if (!attributes.includes(`${read.type}.${source.attribute}`) || depth > MAX_NESTING) return undefined;
    // A cycle comes back here, and finds nothing.
    if (!rendered.has(read)) rendered.set(read, undefined).set(read, ofRead(read, attributes, depth));
    return rendered.get(read);
  }

  function ofRead(read: Change, attributes: string[], depth: number): Rendering | undefined {
    if (!isFields(read.after)) return undefined;
    const merged: Rendering[] = [];
    const documentAt = (name: string, index: number): Value => {
      const upstream = trace(read, [name, index], { keepsOrder: true });
      const inner = upstream.doubt === undefined ? ofUpstream(upstream, attributes, depth + 1) : undefined;
      if (inner) merged.push(inner);
      return inner?.text ?? UNKNOWN;
    };
    const inputs = mapFields(read.after, (value, name) =>
      MERGED_DOCUMENTS.includes(name) && Array.isArray(value)
        ? value.map((item, index) => (item === UNKNOWN ? documentAt(name, index) : item))
        : value,
    );
    if (merged.reduce((sum, { text }) => sum + text.length, 0) > MAX_LENGTH) return undefined;
    const whole = renderPolicyDocument(inputs);
    const text = whole ?? renderPolicyDocument(withGaps(inputs));
    if (text === undefined) return undefined;
    return {
      text,
      hasGaps: whole === undefined || merged.some(({ hasGaps }) => hasGaps),
      isMarked: anyMarked(read.afterMarks) || merged.some(({ isMarked }) => isMarked),
    };
  }

  return (upstream, attributes) => ofUpstream(upstream, attributes, 0);
}
