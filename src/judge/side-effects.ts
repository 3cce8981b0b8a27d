// An update that only respells a value still reaches the provider. Beside a real change it would do so anyway.
import { sideEffectOf } from '../rules/side-effects.js';
import type { Path } from '../value/value.js';
import { applyRecurrence } from './came-back.js';
import type { Case } from './decide.js';
import { type Finding, unexplained, visibleIn } from './judgement.js';

export function withdrawForSideEffects(findings: Finding[], entry: Case): Finding[] {
  const { expected, section, plan } = entry;
  if (section !== 'changes' || !findings.some(isExplained) || holdsRealChange(findings, entry)) return findings;
  return findings.map((finding) => {
    const [text] = respelledIn(finding).flatMap((path) => sideEffectOf(expected, path, plan) ?? []);
    if (text === undefined) return finding;
    return {
      ...unexplained(finding),
      remark: { kind: 'side-effect', text, isWorkedOut: finding.nature.kind === 'same' },
    };
  });
}

function isExplained({ verdict, basis, mark, isComputed }: Finding): boolean {
  return verdict === 'noise' && basis !== 'accepted' && !mark && !isComputed;
}

/** A difference that is about to be set aside as recurring is none. */
function holdsRealChange(findings: Finding[], entry: Case): boolean {
  return visibleIn(findings).length > 0 && visibleIn(applyRecurrence(findings, entry)).length > 0;
}

/** A value that is worked out to stay the very same is not sent at all. */
function respelledIn(finding: Finding): Path[] {
  if (!isExplained(finding)) return [];
  return finding.nature.kind === 'same' ? finding.nature.respelled : [finding.path];
}
