// An update that only respells a value still reaches the provider. A real change beside it may not have the same effect.
import { sideEffectOf } from '../rules/side-effects.js';
import { asList } from '../value/collections.js';
import type { Path } from '../value/value.js';
import { applyRecurrence } from './came-back.js';
import type { Case } from './decide.js';
import { type Finding, unexplained, visibleIn } from './judgement.js';

export function withdrawForSideEffects(findings: Finding[], entry: Case): Finding[] {
  const { expected, section, plan } = entry;
  if (section !== 'changes' || !findings.some(isExplained)) return findings;
  const effectsAt = (path: Path): string[] => asList(sideEffectOf(expected, path, plan));
  const effects = findings.map((finding) => respelledIn(finding).flatMap(effectsAt));
  if (effects.flat().length === 0) return findings;
  const setOffAnyway = realChangesIn(findings, entry).flatMap(({ path }) => effectsAt(path));
  return findings.map((finding, index) => {
    const own = effects[index]?.find((effect) => !setOffAnyway.includes(effect));
    if (own === undefined) return finding;
    const text = `${isOnlyPermitted(finding) ? 'this alone would be noise' : 'both values mean the same'}, but ${own}`;
    return {
      ...unexplained(finding),
      remark: { kind: 'side-effect', text, isWorkedOut: finding.nature.kind === 'same' },
    };
  });
}

function isExplained({ verdict, basis, mark, isComputed }: Finding): boolean {
  return verdict === 'noise' && basis !== 'accepted' && !mark && !isComputed;
}

/** A rule may let a value really change, as it does a short-lived token. */
function isOnlyPermitted({ place, explanation }: Finding): boolean {
  return place.scope.uses.some(({ rule, comparator }) => rule === explanation && comparator.kind === 'permit');
}

/** A difference that is about to be set aside as recurring is none. */
function realChangesIn(findings: Finding[], entry: Case): Finding[] {
  return visibleIn(applyRecurrence(findings, entry));
}

/** A value that is worked out to stay the very same is not sent at all. */
function respelledIn(finding: Finding): Path[] {
  if (!isExplained(finding)) return [];
  return finding.nature.kind === 'same' ? finding.nature.respelled : [finding.path];
}
