import type { Judgement } from '../judge/judgement.js';
import { ENTRY_REMARKS } from '../judge/remarks.js';
import type { Redactor } from '../secrets/redactor.js';
import { unique } from '../value/collections.js';
import type { Display } from './display.js';
import type { Entry } from './report.js';

export const orAbsent = <T>(items: T[]): T[] | undefined => (items.length > 0 ? items : undefined);

export function toEntry(judgement: Judgement, redactor: Redactor): Omit<Entry, keyof Display> {
  const { change, verdict, basis, origin, findings, remark, allowance } = judgement;
  const address = (text: string): string => redactor.address(text);
  const isNoise = verdict === 'noise';
  const causes = unique([...origin.causes, ...findings.flatMap(({ echoOf }) => echoOf ?? [])]);
  const reads = unique(
    findings.flatMap((finding) => (finding.verdict === 'unverified' && finding.origin?.reads) || []),
  );
  return {
    address: address(change.address),
    deposed: change.deposed,
    module: address(change.module) || undefined,
    type: redactor.name(change.type),
    action: change.action,
    verdict,
    basis: isNoise ? basis : undefined,
    rule: judgement.explanation?.id,
    note: remark && ENTRY_REMARKS[remark],
    movedFrom: change.previousAddress && address(change.previousAddress),
    causedBy: isNoise ? undefined : orAbsent(causes.map(address)),
    followOn: judgement.isFollowOn || undefined,
    lateReads: orAbsent(reads.map((read) => address(read.address))),
    notices: orAbsent(judgement.notices.map(({ id }) => id)),
    risks: orAbsent(judgement.risks.map(({ id }) => id)),
    allowed: allowance && redactor.name(allowance.why),
    recurring: judgement.isRecurring || undefined,
    adopted: judgement.isAdopted || undefined,
    ignored: judgement.isIgnored || undefined,
  };
}
