import { MAX_DEPTH, MAX_SOURCE_BYTES } from '../limits.js';
import type { UnreadReason } from './module.js';

export interface UnreadSentences {
  /** A short clause for one value. It is the same for every reason of a kind. */
  problem: string;
  /** Whole sentences with the place and the fix, to be said once for a plan. */
  fix: string;
}

const GIVE_SOURCE = 'Set "plan-file" to the saved plan, or "source-directory" to the root module.';
const GIVE_PLANNED_SOURCE = 'Check out the commit that was planned, or set "plan-file" to the saved plan.';

export function describeUnread(reason: UnreadReason): UnreadSentences {
  switch (reason.kind) {
    case 'not-given':
      return { problem: 'the .tf source was not read', fix: GIVE_SOURCE };
    case 'missing':
      return { problem: 'the .tf source was not found', fix: GIVE_SOURCE };
    case 'wrong-directory':
      return {
        problem: 'the .tf source was not found',
        fix: `${reason.setting} is ${JSON.stringify(reason.value)}, where there are no .tf files. Set it to the folder where "terraform plan" ran.`,
      };
    case 'not-downloaded':
      return {
        problem: 'the .tf source of a downloaded module was not found',
        fix: 'Set "plan-file" to the saved plan, or run plansift in the job that ran "terraform init".',
      };
    case 'unreadable':
      return {
        problem: 'the .tf source cannot be read',
        fix: `Check that ${reason.file} is a readable UTF-8 file of at most ${MAX_SOURCE_BYTES / 1e6} MB.`,
      };
    case 'json-syntax':
      return {
        problem: 'the module has .tf.json files, which are not read',
        fix: `Only the native syntax is read. Write ${reason.file} as a .tf file, or move it to a module of its own.`,
      };
    case 'does-not-parse':
      return {
        problem: 'the .tf source does not parse',
        fix: `See line ${reason.line} of ${reason.file}. If Terraform accepts that file, please report this as a bug.`,
      };
    case 'too-deep':
      return {
        problem: `the .tf source nests deeper than plansift's limit of ${MAX_DEPTH} levels`,
        fix: `See line ${reason.line} of ${reason.file}. Each bracket, block, condition and operator in a chain is a level. Move part of the expression into a local, or replace a chain of conditions with a lookup in a map.`,
      };
    case 'declared-twice':
      return {
        problem: 'the .tf source declares something twice',
        fix: `It has two declarations of ${reason.name}. ${GIVE_PLANNED_SOURCE}`,
      };
    case 'overrides-nothing':
      return {
        problem: 'the .tf source overrides something that it does not declare',
        fix: `Only an override file has ${reason.name}. ${GIVE_PLANNED_SOURCE}`,
      };
    case 'disagrees':
      return {
        problem: 'the .tf source does not match the plan',
        fix: `The two differ at ${reason.name}. ${GIVE_PLANNED_SOURCE}`,
      };
  }
}
