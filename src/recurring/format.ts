// What a report made right after an apply records. This is a stored format.
import * as z from 'zod';

const recurrence = z.object({
  in: z.enum(['changes', 'drift']),
  address: z.string(),
  path: z.array(z.union([z.string(), z.number()])),
  digest: z.string().describe('Of the address, the action, the path and both values.'),
  together: z
    .number()
    .int()
    .optional()
    .describe('It recurs only beside all that was learned in its attribute, which is this many differences.'),
  across: z
    .number()
    .int()
    .optional()
    .describe('Its value moves between attributes. It recurs only beside all such differences, which are this many.'),
});

export const learnedSchema = z.object({
  date: z.iso.datetime(),
  commit: z
    .string()
    .regex(/^[\da-f]{7,64}$/i)
    .optional(),
  differences: z.array(recurrence),
});

export type Learned = z.infer<typeof learnedSchema>;
