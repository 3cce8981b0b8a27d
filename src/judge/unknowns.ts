// Works out what can be known of an argument that is "known after apply".
import { renderPolicyDocument } from '../causes/policy-document.js';
import type { Trace } from '../causes/tracer.js';
import type { Context } from '../comparators/comparator.js';
import type { Leader } from '../comparators/dependent.js';
import { compare } from '../diff/compare.js';
import { anyMarked } from '../plan/masks.js';
import { weakest } from '../rules/rule-set.js';
import { scopeOf, type Use, usesOf } from '../rules/scope.js';
import { NOT_BARE } from '../source/passed-bare.js';
import { asList, memoize } from '../value/collections.js';
import { child, equal, isEmpty, UNKNOWN } from '../value/value.js';
import { explained, type Finding, ruleOf, unexplained } from './judgement.js';
import { originOf, type Settled } from './origins.js';

export function settleUnknown(finding: Finding, context: Context, settled: Settled): Finding[] {
  const { trace, place } = finding;
  if (!trace) return [finding];
  const origin = originOf(trace, settled);
  const traced = { ...finding, origin };
  if (place.after !== UNKNOWN || finding.verdict === 'noise') return [traced];

  const follower = usesOf(place.scope, 'follows').flatMap((use) => follow(traced, trace, use, context, settled) ?? []);
  if (follower.length > 0) return follower.slice(0, 1);
  if (origin.causes.length > 0 || origin.reads.length === 0) return [traced];
  const [use] = usesOf(place.scope, 'late-policy');
  const note =
    trace.sources.length === 1 || trace.doubt === undefined
      ? 'its new value cannot be worked out from the plan'
      : trace.doubt;
  return (use && compareWithRendering(traced, trace, use, context)) ?? [{ ...unexplained(traced, 'unverified'), note }];
}

/** Noise when the value only repeats a computed attribute of an update that is itself noise. */
function follow(
  finding: Finding,
  trace: Trace,
  { rule, argument }: Use,
  { change }: Context,
  settled: Settled,
): Finding | undefined {
  const { type, attribute, join } = argument as Leader;
  const isConfirmed = trace.doubt === undefined;
  if (trace.isPartial || trace.doubt === NOT_BARE || (finding.forcesReplacement && !rule.replacement)) return undefined;
  if (!trace.sources.every((source) => source.change.type === type && (source.attribute ?? attribute) === attribute))
    return undefined;

  const leader = trace.sources.find((source) =>
    Object.entries(join).every(([theirs, ours]) =>
      theirs
        .split('|')
        .some(
          (name) =>
            !isEmpty(child(change.after, ours)) && equal(child(source.change.after, name), child(change.after, ours)),
        ),
    ),
  )?.change;
  const judgement = leader && settled.get(leader);
  if (judgement?.verdict !== 'noise' || !equal(finding.place.before, child(leader?.before, attribute)))
    return undefined;
  const ownBasis = isConfirmed && rule.basis === 'known' ? 'proven' : rule.basis;
  return explained(finding, rule, weakest([ownBasis, judgement.basis ?? 'proven']));
}

const policyScope = memoize((rule: Use['rule']) =>
  scopeOf([{ ...rule, paths: { policy: 'iam-policy' } }]).enter('policy', []),
);

function compareWithRendering(
  finding: Finding,
  trace: Trace,
  { rule, argument }: Use,
  context: Context,
): Finding[] | undefined {
  const [source, ...others] = trace.sources;
  if (!source || others.length > 0 || trace.isPartial || source.change.action !== 'read') return undefined;
  if (!asList(argument as string | string[]).includes(`${source.change.type}.${source.attribute}`)) return undefined;
  const rendered = renderPolicyDocument(source.change.after);
  if (rendered === undefined) return undefined;

  const isMarked =
    anyMarked(finding.place.beforeMarks) || anyMarked(finding.place.afterMarks) || anyMarked(source.change.afterMarks);
  const place = {
    ...finding.place,
    after: rendered,
    beforeMarks: isMarked,
    afterMarks: isMarked,
    scope: policyScope(rule),
  };
  const changed = compare(place, { context }).filter((difference) => !ruleOf(difference).id);
  if (trace.doubt === undefined) {
    if (changed.length > 0) return changed.map((difference) => ({ ...finding, ...difference }));
    const losesMark = anyMarked(finding.place.beforeMarks) && !anyMarked(finding.place.afterMarks);
    return finding.forcesReplacement || losesMark ? [finding] : [explained(finding, rule)];
  }
  const unverified = unexplained(finding, 'unverified');
  if (changed.length === 0 || trace.doubt === NOT_BARE) return [{ ...unverified, note: trace.doubt }];
  return changed.map((difference) => ({
    ...unverified,
    ...difference,
    note: `this holds only if the document is passed on unchanged: ${trace.doubt}`,
  }));
}
