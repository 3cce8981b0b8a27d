// Parses the documents and expands the blocks at one place, so that the comparison can go on inside them.
import type { Context } from '../comparators/comparator.js';
import { anyMarked } from '../plan/masks.js';
import type { Rule } from '../rules/rule.js';
import type { Pair, Value } from '../value/value.js';
import { openedBy, respell } from './canonical.js';
import type { Place } from './difference.js';

export interface Opened {
  /** The same place, with the opened values. */
  place: Place;
  /** The rules that opened them. */
  rules: Rule[];
}

const isText = (value: Value): value is string => typeof value === 'string';

/** Absent when no rule opens anything here. */
export function open(place: Place, context: Context): Opened | undefined {
  if (!place.scope.uses.some(openedBy)) return undefined;
  let values: Pair = place;
  const rules: Rule[] = [];
  for (const use of place.scope.uses.filter(openedBy)) {
    const [before, after] = [respell([use], values.before, context), respell([use], values.after, context)];
    const failsToParse = [before, after].some((side) => isText(side) && side !== '');
    const changesNothing = before === values.before && after === values.after;
    if (failsToParse || changesNothing) continue;
    values = { before, after };
    rules.push(use.rule);
  }
  return rules.length > 0 ? { place: withValues(place, values), rules } : undefined;
}

function withValues(place: Place, { before, after }: Pair): Place {
  // Marks follow the old shape, so any mark now covers the whole.
  const isMarked = anyMarked(place.beforeMarks) || anyMarked(place.afterMarks);
  const texts = [place.before, place.after].filter(isText);
  const opened = { ...place, before, after, beforeMarks: isMarked, afterMarks: isMarked, texts };
  return texts.length > 0 ? { ...opened, inDocument: true, scope: place.scope.insideDocument() } : opened;
}
