// Turns the real values of one difference into masked text. Nothing is cut here: only a size limit may do that.
import type { Place } from '../diff/difference.js';
import { differencesInside, differingPlaces } from '../diff/documents.js';
import { anyMarked } from '../plan/masks.js';
import type { Change } from '../plan/plan.js';
import { type EntryMasking, type Exposure, hidesChangeOnGuess } from '../secrets/exposure.js';
import { maskedApart } from '../secrets/facing.js';
import { HIDDEN, PLACEHOLDER, type Redactor } from '../secrets/redactor.js';
import { parseJsonDocument } from '../value/json.js';
import {
  equal,
  holdsUnknown,
  isEmpty,
  isFields,
  isUnset,
  mapFields,
  UNKNOWN,
  UNKNOWN_START,
  type Value,
} from '../value/value.js';
import { DECODED, decodedPlace } from './encoded.js';
import {
  block,
  inline,
  isLoneHole,
  isMultiline,
  LINE_WIDTH,
  withBareHoles,
  withoutUnsetFields,
} from './format-value.js';
import { isMemberChange, labelOf } from './label.js';
import { briefly, describeLanding, isShortReorder, type Landing, landingsOf, memberAt, REORDERED } from './position.js';
import type { Difference } from './report.js';
import { diffText } from './text-diff.js';

export type Shown = Pick<
  Difference,
  'label' | 'before' | 'after' | 'lines' | 'oldLines' | 'note' | 'position' | 'partial' | 'unknown' | 'guessed'
> & {
  /** The same for all that lies below one hidden place. It is no part of the report. */
  exposure?: Exposure;
};

export interface Surroundings {
  masking: EntryMasking;
  landings?: Map<Place, Landing>;
  /** The new value comes from the source, and its unknown parts are written into its text. */
  isWorkedOut?: boolean;
}

/** All the texts that stand in for a secret begin with this. */
const PLACEHOLDER_START = PLACEHOLDER.slice(0, -1);
const SHORTEST_DOCUMENT = 40;

/** One item, or one for each place that differs inside a JSON or YAML string. */
export function show(place: Place, around: Surroundings): Shown[] {
  const { change, exposureOf } = around.masking;
  const exposure = exposureOf(place);
  if (exposure.isHidden) {
    const apart = maskedApart(place, around.masking);
    const shown = apart
      ? showSides(apart.before, apart.after, false)
      : showHidden(exposure.places.at(-1) ?? place, around);
    return [labelled(shown, place, around)];
  }
  const reordered = place.parent && place.position?.isOrdered && showReordered(place.parent, around);
  if (reordered) return [reordered];
  if (place.isMove) return [labelled({ note: describeMove(place, around) }, place, around)];

  const inside = differencesInside(place, change, isShortReorder);
  if (inside.length > 0) return showInDocument(inside, around);
  const decoded = decodedPlace(place, exposure.redactor);
  const shown = showValues(decoded ?? place, exposure, around);
  if (decoded) shown.note = shown.note ? `${DECODED}; ${shown.note}` : DECODED;
  const landing = around.landings?.get(place);
  if (landing) shown.position = describeLanding(landing, maskedMember(landing.neighbour.place, around));
  return [labelled(shown, place, around)];
}

/** A short list that is only reordered arrives whole, and is taken apart only where it cannot be shown so. */
function showInDocument(places: Place[], outside: Surroundings): Shown[] {
  const around = { ...outside, landings: landingsOf(places) };
  return places.flatMap((place) => {
    if (!isShortReorder(place)) return show(place, around);
    return showReordered(place, around) ?? showInDocument(differingPlaces(place, around.masking.change), around);
  });
}

/** Adds the name of the place, and says what in the text is hidden or unknown. */
function labelled(shown: Shown, place: Place, { masking, isWorkedOut }: Surroundings): Shown {
  const { position, before, after, lines, oldLines, note } = shown;
  const exposure = masking.exposureOf(place);
  const label = labelOf(exposure);
  const texts = [label, before, after].concat(lines, oldLines);
  const holds = (start: string): boolean => texts.some((text) => text?.includes(start));
  const partial = exposure.isHidden || holds(PLACEHOLDER_START);
  const isEdit = !isUnset(place.before) && !isUnset(place.after);
  return {
    label,
    position,
    before,
    after,
    lines,
    oldLines,
    note,
    partial: partial || undefined,
    unknown: holdsUnknown(place.after) || (isWorkedOut && holds(UNKNOWN_START)) || undefined,
    guessed: (partial && isEdit && hidesChangeOnGuess(place, exposure)) || undefined,
    exposure,
  };
}

function showHidden({ before, after }: Place, { masking }: Surroundings): Shown {
  const side = (value: Value): string | undefined =>
    isAbsent(value, masking.change) ? undefined : inline(isUnset(value) || value === UNKNOWN ? value : HIDDEN);
  if (side(before) !== side(after)) return { before: side(before), after: side(after) };
  return { note: masking.printsValues ? 'a sensitive value changes' : 'the value changes' };
}

/** An output that is new or gone has `null` on its other side. */
function isAbsent(value: Value, { mode, action }: Change): boolean {
  return value === undefined || (value === null && mode === 'output' && action !== 'update');
}

/** A short list, such as a command, reads best whole. One with anything to hide is shown member by member. */
function showReordered(list: Place, around: Surroundings): Shown | undefined {
  if (!list.parent || !isShortReorder(list) || holdsUnknown(list.after)) return undefined;
  const [before, after] = [inline(list.before), inline(list.after)];
  if (before.length + after.length > LINE_WIDTH) return undefined;

  const exposure = around.masking.exposureOf(list);
  const isPlain = (side: 'before' | 'after'): boolean => equal(maskedSide(side, list, exposure), list[side]);
  if (exposure.isHidden || !isPlain('before') || !isPlain('after')) return undefined;
  return labelled({ before, after, note: REORDERED }, list, around);
}

function describeMove(place: Place, around: Surroundings): string {
  const { before = 0, after = 0 } = place.position ?? {};
  const [side, index] = after === 0 ? ['before', 1] : ['after', after - 1];
  const neighbour = briefly(maskedMember(memberAt(index, place), around));
  return `moves from position ${before + 1} to ${after + 1}, ${side} ${neighbour}`;
}

function maskedMember(place: Place, { masking }: Surroundings): Value {
  const exposure = masking.exposureOf(place);
  return exposure.isHidden ? HIDDEN : maskedSide('after', place, exposure);
}

function showValues(place: Place, exposure: Exposure, { masking, isWorkedOut }: Surroundings): Shown {
  const areTexts = typeof place.before === 'string' && typeof place.after === 'string' && place.before !== place.after;
  const asText = (): Shown => ({ lines: diffText(String(place.before), String(place.after), exposure.redactor) });
  const isWhollyUnknown = place.after === UNKNOWN || (isWorkedOut === true && isLoneHole(place.after));
  if (areTexts && !isWhollyUnknown && needsTextDiff(String(place.before), String(place.after))) return asText();

  const old = isAbsent(place.before, masking.change) ? undefined : maskedSide('before', place, exposure);
  const planned = isAbsent(place.after, masking.change) ? undefined : maskedSide('after', place, exposure);
  const fresh = isWorkedOut ? withBareHoles(planned) : planned;
  if (isMemberChange(place)) return { lines: [...memberLines('-', old), ...memberLines('+', fresh)] };
  if (!equal(old, fresh)) return showSides(old, fresh, isWhollyUnknown);

  // The two sides read alike, and the reader needs to know why.
  const text = inline(fresh);
  if (equal(place.before, place.after)) return { note: text.length <= LINE_WIDTH ? `stays ${text}` : 'stays the same' };
  if (text.includes(PLACEHOLDER_START)) return { before: text, after: text, note: 'a hidden part changes' };
  return areTexts ? asText() : { before: text, after: text, note: 'only empty values or the spelling differ' };
}

/** Both on one line where they fit, or else one above the other. */
function showSides(old: Value, fresh: Value, isWhollyUnknown: boolean): Shown {
  const before = old === undefined ? undefined : inline(old);
  const after = fresh === undefined ? undefined : inline(fresh);
  const fitsOneLine = (before?.length ?? 0) + (after?.length ?? 0) <= LINE_WIDTH;
  if (fitsOneLine && !isMultiline(old) && !isMultiline(fresh)) return { before, after };

  const [removed, added] = [markedLines('-', old), markedLines('+', fresh)];
  if (!isWhollyUnknown) return { lines: [...removed, ...added] };
  // Printed in place, a long old value would read as if all of it were taken away.
  return { after, oldLines: removed };
}

function needsTextDiff(before: string, after: string): boolean {
  if (before === '' || after === '') return false;
  return [before, after].some((text) => isMultiline(text) || text.length > LINE_WIDTH * 1.5);
}

function markedLines(mark: string, value: Value): string[] {
  return isEmpty(value) ? [] : block(value).map((line) => mark + line);
}

/** A member of several lines gets a bullet, so that the reader sees where the next one starts. */
function memberLines(mark: string, member: Value): string[] {
  if (member === undefined) return [];
  const lines = block(member);
  if (lines.length === 1) return [mark + lines[0]];
  return lines.map((line, index) => `${mark}${index === 0 ? '•' : ' '} ${line}`);
}

export function maskedSide(side: 'before' | 'after', place: Place, exposure: Exposure): Value {
  const { redactor, naming } = exposure;
  const value = place[side];
  const marks = side === 'before' ? exposure.beforeMarks : exposure.afterMarks;
  if (isUnset(value)) return value;
  const shown = redactor.value(anyMarked(marks) ? value : unfoldDocuments(value, redactor), marks, naming);
  return place.inDocument ? shown : withoutUnsetFields(shown, typeof place.step === 'number');
}

/** A JSON string that is added or removed reads better as the document that it is. */
function unfoldDocuments(value: Value, redactor: Redactor): Value {
  if (Array.isArray(value)) return value.map((item) => unfoldDocuments(item, redactor));
  if (isFields(value)) return mapFields(value, (member) => unfoldDocuments(member, redactor));
  if (typeof value !== 'string' || value.length <= SHORTEST_DOCUMENT) return value;
  const document = parseJsonDocument(value);
  return document && !redactor.mustStayWhole(value) ? document : value;
}
