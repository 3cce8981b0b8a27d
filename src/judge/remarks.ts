// The one table of what is said about a difference or an entry, beside its values.
import type { Doubt } from '../resolve/expectation.js';
import { describeUnread } from '../source/reasons.js';
import { listed } from '../value/words.js';
import type { EntryRemark, Finding, Remark } from './judgement.js';

const EDIT_WOULD_NOT_SHOW = 'so an edit would not show';

export const ENTRY_REMARKS: Record<EntryRemark, string> = {
  unfamiliar: 'its identity changes, or the entry has a field that plansift does not know',
  'triggers-action': 'it triggers a provider action',
  'no-difference': 'the plan shows no difference; a type or a write-only value may change',
};

export function noteOn({ remark }: Finding): string | undefined {
  return remark && sentenceFor(remark);
}

function sentenceFor(remark: Remark): string {
  switch (remark.kind) {
    case 'same-meaning':
      return 'both values mean the same';
    case 'side-effect':
      return remark.isWorkedOut ? `as worked out from the source, ${remark.text}` : remark.text;
    case 'needless': {
      const cause =
        remark.waitingBlocks.length > 0 ? `the depends_on of ${listed(remark.waitingBlocks, 3)}` : undefined;
      return `the value will not change, so this replacement is needless; ${cause ?? 'a late read'} causes it`;
    }
    case 'worked-out': {
      const assumed = remark.assumptions.map(({ assumes = '' }) => assumes.replace(/\.$/, '')).join(', and that ');
      return assumed ? `worked out from the source, assuming that ${assumed}` : 'worked out from the source';
    }
    case 'doubt':
      return `${describeDoubt(remark.doubt)}, ${EDIT_WOULD_NOT_SHOW}`;
    case 'waits-for-read':
      return `part of it is read only during apply, ${EDIT_WOULD_NOT_SHOW} there`;
    case 'hint':
      return `this is in ${remark.document.address}, and holds only if that document is passed on unchanged`;
    case 'unchecked-document':
      return 'it seems to stay the same, but no rule compares a policy document here';
    case 'unexplained-unknown':
      return 'the source gives it the same value, but the provider may choose another';
    case 'follows-noise':
      return 'it follows a change that is noise, but that Terraform still applies';
    case 'held-back':
      return `noise by ${remark.rule}, but strict is on`;
  }
}

function describeDoubt(doubt: Doubt): string {
  switch (doubt.kind) {
    case 'unread':
      return describeUnread(doubt.reason).problem;
    case 'computed':
      return 'it is computed from a value that is known only after apply';
    case 'impure':
      return 'it calls a function whose result is known only during apply, such as timestamp()';
    case 'file':
      return 'it is built from a file, which plansift does not read';
    case 'unsupported':
      return 'plansift cannot work out its expression';
  }
}
