// A suspect is a text that nothing marks as sensitive, but whose name or shape is that of a secret.
// Masking hides it later, wherever it recognises the text. The evaluator watches for functions that rewrite it.
import { type HclValue, isVerbatim, type Label, labelsIn, SENSITIVE, type Verbatim, withLabels } from '../hcl/index.js';
import { mapping, sequence } from '../hcl/values/make.js';
import { groupBy } from '../value/collections.js';
import { type Fields, isContainer, NUMERAL, type Value } from '../value/value.js';
import type { Spotted, World } from './world.js';

type Suspect = Verbatim & Pick<Spotted, 'hideIn'>;

const NUMBER = /^[\d.e+-]+$/i;

/** Labels each suspect in a value. `siblings` are the attributes beside it, where it is one. */
export function withSuspects(value: HclValue, name: string, world: World, siblings?: Fields): HclValue {
  return labelled(value, world.secretsIn(knownPartOf(value), name, siblings), 0);
}

/** A lazy object is left out, since each of its attributes is searched when it is read. */
function knownPartOf(value: HclValue): Value {
  if (value.labels.has(SENSITIVE)) return null;
  switch (value.kind) {
    case 'string':
      return value.text;
    case 'number':
      return { [NUMERAL]: value.digits };
    case 'partial':
      return value.parts.filter((part) => typeof part === 'string');
    case 'sequence':
      return value.items.map(knownPartOf);
    case 'mapping':
      return Object.fromEntries([...value.fields].map(([key, field]) => [key, knownPartOf(field)]));
    default:
      return null;
  }
}

/** A key has no labels of its own, but takes those of its map. */
function labelled(value: HclValue, secrets: Spotted[] | undefined, depth: number): HclValue {
  if (!secrets?.length) return value;
  if (value.kind === 'partial') return withLabels(value, new Set(secrets.map(labelBesideHoles)));
  const byStep = groupBy(secrets, ({ path }) => path[depth]);
  const own = new Set(byStep.get(undefined)?.map(labelFor));
  const member = (inner: HclValue, step: string | number): HclValue => labelled(inner, byStep.get(step), depth + 1);
  if (value.kind === 'sequence') return withLabels(sequence(value.form, value.items.map(member), value), value.labels);
  if (value.kind !== 'mapping') return withLabels(value, own);
  const fields = [...value.fields].map(([key, field]) => [key, member(field, key)] as const);
  return withLabels(mapping(value.form, fields, value.element), value.labels, own);
}

function labelFor({ text, isWhole, hideIn }: Spotted): Suspect | Label {
  // Arithmetic rewrites a number without any function.
  return isWhole && NUMBER.test(text) ? SENSITIVE : { verbatim: text, hideIn };
}

/** What stands between the holes of a secret, such as `Bearer `, is no reason to hide all of a text. */
function labelBesideHoles({ text, isWhole, hideIn }: Spotted): Suspect {
  return { verbatim: text, hideIn: (result) => hideIn?.(result) !== false || isWhole };
}

export function holdsSecret(value: HclValue): boolean {
  return [...labelsIn(value)].some((label) => label === SENSITIVE || isVerbatim(label));
}

/** Marks the strings of a result that hold a suspect which masking cannot hide there. */
export function marksForSuspects(value: HclValue, result: Value): Value {
  const suspects: Suspect[] = [...labelsIn(value)].filter(isVerbatim);
  const unknownToMasking = suspects.filter(({ hideIn }) => hideIn);
  return unknownToMasking.length > 0 && marksFor(result, unknownToMasking);
}

function marksFor(result: Value, suspects: Suspect[]): Value {
  // Every suspect is asked, even after one has failed, because `hideIn` also tells masking to search for it.
  if (typeof result === 'string')
    return suspects.map((suspect) => standsIn(result, suspect) && !suspect.hideIn?.(result)).includes(true);
  if (Array.isArray(result)) return result.map((item) => marksFor(item, suspects));
  if (!isContainer(result)) return false;
  if (Object.keys(result).some((key) => marksFor(key, suspects))) return true;
  return Object.fromEntries(Object.entries(result).map(([key, member]) => [key, marksFor(member, suspects)]));
}

/** A policy document spells `<`, `>` and `&` in its own way, so the text is sought between those. */
function standsIn(text: string, { verbatim }: Suspect): boolean {
  return verbatim.split(/[<>&"\\\n]/).every((piece) => text.includes(piece));
}
