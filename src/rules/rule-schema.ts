import * as z from 'zod';
import { PROVIDER_WORDS, WORDS } from '../comparators/index.js';
import { CONDITIONS } from './conditions.js';
import { listPaths } from './paths.js';
import { parsePattern } from './pattern.js';
import { definitionOf, fields, names, testsFrom, text } from './word-schema.js';

export { names, text };

const NOT_A_PATH = 'This is no path. Write a.b, a[*].b or a["key.with.dots"]';
export const path = text.refine((pattern) => parsePattern(pattern) !== undefined, NOT_A_PATH);
export const section = z.enum(['changes', 'drift']);

const COMPARATOR_WORDS = { ...WORDS, ...PROVIDER_WORDS };

/** What the JSON Schema of a rule refers to. */
export function wordDefinitions(): Record<string, object> {
  return { comparator: definitionOf(COMPARATOR_WORDS), condition: definitionOf(CONDITIONS) };
}

const comparators = testsFrom(COMPARATOR_WORDS, 'comparator');
const pathMap = z.record(path, comparators);
const pathGroup = z.strictObject({ under: names.optional(), at: names, compare: comparators });
const pathGroups = z.array(
  pathGroup.refine((group) => listPaths([{ ...group, compare: [] }]).every((own) => parsePattern(own.path)), {
    message: NOT_A_PATH,
    path: ['at'],
  }),
);

/** The errors of a union would not say where in the map or the list the mistake is. */
const paths = z
  .unknown()
  .superRefine((written, context) => {
    const { error, data } = (Array.isArray(written) ? pathGroups : pathMap).safeParse(written);
    for (const issue of error?.issues ?? []) context.addIssue({ ...issue });
    if (data && Object.keys(data).length === 0) context.addIssue({ code: 'custom', message: 'Name at least one path' });
  })
  .meta({ anyOf: z.toJSONSchema(z.union([pathMap, pathGroups]), { io: 'input', target: 'draft-7' }).anyOf });

export const exampleResource = {
  type: text.optional(),
  name: text.optional(),
  action: z.enum(['update', 'replace', 'create', 'read']).optional(),
  both: fields.optional(),
  before: fields.optional(),
  after: fields.optional(),
  forces: z.array(text).optional(),
  references: z.record(text, z.array(text)).optional(),
};

export const example = z.strictObject({
  ...exampleResource,
  drift: z.boolean().optional(),
  tainted: z.boolean().optional(),
  state: z.record(text, z.array(fields)).optional(),
  beside: z.array(z.strictObject(exampleResource)).optional(),
  provider: fields.optional(),
  source: z.string().optional(),
});

export const ruleSchema = z.strictObject({
  id: text.regex(/^[\w./-]+$/, 'Use letters, digits, "-" and "/", as in acme/build-tags'),
  why: text.describe('Why the two values mean the same. Shown in the comment.'),
  basis: z.enum(['proven', 'known', 'accepted']).optional().describe("A team's rule always counts as accepted."),
  assumes: text.optional(),
  fix: text.optional().describe('How to get rid of the noise for good.'),
  link: z.url({ protocol: /^https?$/ }).optional(),
  type: names.describe('Resource types. Only * is special.'),
  except: names.optional(),
  name: text.optional(),
  in: section.optional(),
  when: z.record(text, testsFrom(CONDITIONS, 'condition')).optional(),
  paths,
  'skip-maps': z.boolean().optional(),
  outside: z.array(text).optional(),
  replacement: z.enum(['attribute', 'resource']).optional(),
  alone: z.boolean().optional(),
  notice: z.strictObject({ text, on: z.json().optional() }).optional(),
  noise: z.array(example).min(1).describe('Examples that the rule sets aside.'),
  real: z.array(example).min(1).describe('Near misses that must stay visible.'),
});
