// Turns the evaluated parts of an argument into plain values that the comparison can take.
import type { HclValue, PlanValue } from '../hcl/index.js';
import { childMask, mergeMasks } from '../plan/masks.js';
import type { Change } from '../plan/plan.js';
import { asList } from '../value/collections.js';
import { at, child, type Fields, holdsUnknown, isFields, type Path, UNKNOWN, type Value } from '../value/value.js';
import { inOrderOf, isSet, isUntyped, withTypesOf } from './argument-types.js';
import { type Expectation, holeText, type MarkedValue, type Outlook } from './expectation.js';
import { type Survey, surveyOf, withBlankHoles, withNamedHoles, withOldValues } from './survey.js';
import { marksForSuspects } from './suspects.js';
import type { UnknownPart } from './unknown-parts.js';

export type SetPart = Extract<UnknownPart, { setting: 'set' }>;

export function expectationFrom(
  change: Change,
  attribute: string,
  parts: SetPart[],
  ingredients: () => MarkedValue[],
): Expectation {
  const survey = surveyOf(parts.map(({ value }) => value));
  const outlook = outlookOf(change, attribute, parts, survey);
  // What a late read will give depends on inputs that its hole does not show.
  const isCertain = outlook.kind !== 'open' && !survey.waitsForRead;
  return {
    attribute,
    ...filledIn(change, attribute, parts, withNamedHoles),
    outlook,
    provenance: { ...survey.provenance, ingredients: isCertain ? [] : ingredients() },
    unknownPaths: parts.map(({ path }) => path),
  };
}

function outlookOf(change: Change, attribute: string, parts: SetPart[], survey: Survey): Outlook {
  const { doubt, hasHoles, hasOldValues } = survey;
  if (doubt) return { kind: 'open', doubt };
  const isVague = ({ path, value }: SetPart): boolean => {
    const plain = withBlankHoles(value);
    if (!hasHoles && !plain.isOrderKnown) return true;
    return !isUntyped(change, path) && lacksFields(plain.value, at(change.before, path));
  };
  if (parts.some(isVague)) return { kind: 'open', doubt: { kind: 'unsupported' } };
  if (!hasHoles) return { kind: 'exact' };
  if (!hasOldValues) return { kind: 'holes' };
  return { kind: 'renewed', withOldValues: filledIn(change, attribute, parts, withOldValues).value };
}

/** A block that is unknown as a whole gets the provider's defaults for its other fields, and we do not know those. */
function lacksFields(written: Value, live: Value): boolean {
  if (!Array.isArray(written)) return false;
  const examples = asList(live).filter(isFields);
  const names = Object.keys(examples[0] ?? {});
  const blocks = written.filter(isFields);
  const allOf = (holders: Fields[], name: string): Value[] => holders.flatMap((holder) => asList(holder[name]));
  return names.some(
    (name) =>
      blocks.some((block) => !Object.hasOwn(block, name)) ||
      (Array.isArray(examples[0]?.[name]) && lacksFields(allOf(blocks, name), allOf(examples, name))),
  );
}

/** The plan's value of the attribute, with each part in the place of its unknown. */
export function filledIn(
  change: Change,
  attribute: string,
  parts: SetPart[],
  toPlain: (part: HclValue) => PlanValue,
): MarkedValue {
  const byPath = new Map(parts.map((part) => [JSON.stringify(part.path), part.value]));

  function walk(planned: Value, marks: Value, path: Path): MarkedValue {
    if (!holdsUnknown(planned)) return { value: planned, marks };
    const filled =
      planned === UNKNOWN
        ? plainPart(byPath.get(JSON.stringify(path)), marks, path)
        : fillMembers(planned, marks, path);
    return isSet(change, path) ? inOrderOf(at(change.before, path), filled) : filled;
  }

  function fillMembers(planned: Value, marks: Value, path: Path): MarkedValue {
    const steps = Array.isArray(planned) ? [...planned.keys()] : Object.keys(planned ?? {});
    const members = steps.map((step) => walk(child(planned, step), childMask(marks, step), [...path, step]));
    const gather = (side: keyof MarkedValue): Value =>
      Array.isArray(planned)
        ? members.map((member) => member[side])
        : Object.fromEntries(steps.map((step, index) => [step, members[index]?.[side]]));
    return { value: gather('value'), marks: marks === true || gather('marks') };
  }

  function plainPart(part: HclValue | undefined, marks: Value, path: Path): MarkedValue {
    if (!part) return { value: UNKNOWN, marks };
    const { value, sensitive } = toPlain(part);
    const typed = isUntyped(change, path) ? value : withTypesOf(at(change.before, path), value);
    const isBlank = part.kind === 'hole' && value === holeText();
    return {
      value: isBlank ? UNKNOWN : typed,
      marks: mergeMasks(mergeMasks(marks, sensitive), marksForSuspects(part, value)),
    };
  }

  return walk(child(change.after, attribute), childMask(change.afterMarks, attribute), [attribute]);
}
