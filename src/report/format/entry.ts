import * as z from 'zod';
import { basisSchema, fingerprinted, flag, path, text, texts, verdictSchema } from './basics.js';

/** A value or a pair of values, as masked text. */
const shown = {
  label: text.describe('The place, as a reviewer would name it. It may reach into a document.'),
  before: text.describe('A short value, ready to print. It is missing for an addition.'),
  after: text.describe('A short value, ready to print. It is missing for a removal.'),
  lines: texts.describe('Longer values. Each line starts with `+`, `-`, a space or `#`.'),
  note: text,
  partial: flag.describe('Some of the value is hidden.'),
};

export const differenceSchema = z
  .object({
    path,
    verdict: verdictSchema,
    rule: text,
    ...shown,
    position: text.describe('Where a new member lands in its list.'),
    unknown: flag.describe('Some of the new value is known only after apply.'),
    oldLines: texts.describe('A long old value, where the new one is unknown.'),
    guessed: flag.describe('The value is hidden only because its name or shape suggests a secret.'),
    dropped: z
      .enum(['setting', 'perhaps-setting', 'zero'])
      .optional()
      .describe('A replacement leaves this value unset. Without a schema, it may be one that only the provider sets.'),
    computed: flag.describe('The provider computes it on apply.'),
    echo: flag.describe('It repeats another difference, as `tags_all` does `tags`.'),
    forcesReplacement: flag,
    risks: texts.describe('The ids of the risks that this difference introduces.'),
    recurring: flag.describe('The same difference was there right after an apply.'),
  })
  .meta({ id: 'Difference' });

const fate = z.enum([
  'reverts',
  'leaves',
  'may-leave',
  'reverts-part',
  'overwrites',
  'recreates',
  'replaces',
  'destroys',
]);

export const entrySchema = z
  .object({
    address: z.string(),
    deposed: text,
    module: text,
    type: text,
    action: z.string(),
    createsFirst: flag.describe('A replacement makes the new object before it destroys the old one.'),
    objectName: text.describe("The real object's name or id."),
    oldValues: z.array(z.object(shown)).optional().describe('The values of an object that is deleted.'),
    recreatedAs: text.describe('The address at which this plan creates a deleted object again.'),
    verdict: verdictSchema,
    basis: basisSchema.optional(),
    rule: text.describe('Set when the entry is noise as a whole, such as a late read.'),
    reason: text.describe('Why it is destroyed or replaced.'),
    note: text,
    movedFrom: text,
    importedAs: text.describe('The import id, where it is safe to show, or else an empty string.'),
    causedBy: texts,
    followOn: flag.describe('Nothing differs but values that `causedBy` makes unknown.'),
    lateReads: texts,
    pendingOnBase: flag,
    fate: fate.optional().describe('Drift only: what applying the plan does about it.'),
    endsRisk: flag.describe('Drift only: the plan reverts only part of it, but all that is risky.'),
    adopted: flag.describe("Drift only: this plan's configuration now asks for the drifted values."),
    ignored: flag.describe('Drift only: `ignore_changes` covers all that drifted.'),
    notices: texts.describe('Rules whose `notice` applies.'),
    risks: texts.describe('The ids of its risks.'),
    allowed: text.describe('Why the config lets it pass every gate.'),
    recurring: flag.describe('All that differs was there right after an apply too.'),
    differences: z.array(differenceSchema),
    ...fingerprinted,
  })
  .meta({ id: 'Entry' });
