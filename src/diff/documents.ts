// Takes two JSON or YAML strings apart. The report shows the places found here, so rotated secrets are sought in them.
import type { Context } from '../comparators/comparator.js';
import { NO_PLAN } from '../plan/context.js';
import type { Change } from '../plan/plan.js';
import { NO_RULES } from '../rules/scope.js';
import { parseJsonDocument } from '../value/json.js';
import { equal, type Pair } from '../value/value.js';
import { parseYamlDocument } from '../value/yaml.js';
import { type Comparison, compare } from './compare.js';
import { differenceAt, type Place } from './difference.js';

/** Says of a place that differs that the comparison need not look into it. */
type StaysWhole = (place: Place) => boolean;

/** The places that differ inside two texts. None unless both are documents, and differ in more than their layout. */
export function differencesInside(place: Place, change: Change, staysWhole?: StaysWhole): Place[] {
  const { before, after } = place;
  if (typeof before !== 'string' || typeof after !== 'string') return [];
  const documents = parseBoth(before, after, parseJsonDocument) ?? parseBothAsYaml(before, after);
  if (!documents || equal(documents.before, documents.after)) return [];
  return differingPlaces({ ...place, ...documents, texts: [before, after], inDocument: true }, change, staysWhole);
}

/** Where two values differ, with no rule asked. */
export function differingPlaces(place: Place, change: Change, staysWhole?: StaysWhole): Place[] {
  const context: Context = { change, section: 'changes', plan: NO_PLAN, inDocument: false };
  const takeWhole: Comparison['takeWhole'] = (inner) => (staysWhole?.(inner) ? differenceAt(inner) : undefined);
  return compare({ ...place, scope: NO_RULES }, { context, takeWhole }).map((difference) => difference.place);
}

function parseBoth(oldText: string, newText: string, parse: typeof parseJsonDocument): Pair | undefined {
  const before = parse(oldText);
  const after = before && parse(newText);
  return after && { before, after };
}

/** A script can parse as YAML, and a comment can matter, so only a plain document with the same comments counts. */
function parseBothAsYaml(before: string, after: string): Pair | undefined {
  const isPlain = looksLikeYaml(before) && looksLikeYaml(after) && commentsIn(before) === commentsIn(after);
  return isPlain ? parseBoth(before, after, parseYamlDocument) : undefined;
}

/** It has several lines, and the first that is no comment starts with a key. */
function looksLikeYaml(text: string): boolean {
  const content = text.replace(/^(#.*\n|---\n)+/, '');
  return text.trimEnd().includes('\n') && /^\s*(- )?["']?[\w./-]+["']?:\s/.test(content);
}

function commentsIn(text: string): string {
  return (text.match(/#.*/g) ?? []).join().replaceAll('\r', '');
}
