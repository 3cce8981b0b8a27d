// Takes one side of a difference apart into strings and numbers, each with what stands around it.
import { elementBefore, type Place } from '../../diff/difference.js';
import { ownName } from '../../diff/lists/names.js';
import { child, isContainer, isFields, type Value } from '../../value/value.js';
import { scalarText } from '../recognise/values.js';
import type { Side } from './counterparts.js';
import { isOption } from './words.js';

export interface Leaf {
  value: Value;
  text: string;
  step: Place['step'];
  /** The difference that it is part of. */
  place: Place;
  /** The nearest key above it, with the name of that key's block. It stays the same when elements shift. */
  home: string;
  /** The list that it is an element of, or else its place. */
  list: Place;
  /** In a list of arguments, the option before it. */
  option: string | undefined;
  /** The string or number that the comparison pairs it with. */
  facing: Value;
}

type End = 'before' | 'after';

export function leavesOf(place: Place, side: Side): Leaf[] {
  const [end, otherEnd]: [End, End] = side === 'old' ? ['before', 'after'] : ['after', 'before'];
  const { parent, position } = place;
  const list = (position && parent) ?? place;
  const facing = isContainer(place[end]) || isContainer(place[otherEnd]) ? undefined : place[otherEnd];

  function leavesIn(value: Value, step: Place['step'], home: string, previous?: Value): Leaf[] {
    if (Array.isArray(value)) return value.flatMap((item, index) => leavesIn(item, index, home, value[index - 1]));
    if (isFields(value)) return Object.keys(value).flatMap((key) => leavesIn(value[key], key, homeIn(value, key)));
    const text = scalarText(value);
    const option = typeof previous === 'string' && isOption(previous) ? previous : undefined;
    return text ? [{ value, text, step, place, home, list, option, facing }] : [];
  }

  const previous = position?.isOrdered ? elementBefore(place, end) : undefined;
  return leavesIn(place[end], place.step, homeOf(place, end), previous);
}

function homeOf({ step, parent }: Place, end: End): string {
  if (!parent) return '';
  return typeof step === 'string' ? homeIn(parent[end], step) : homeOf(parent, end);
}

function homeIn(block: Value, key: string): string {
  const name = ownName(block);
  return name === undefined || name === child(block, key) ? key : `${name}\n${key}`;
}

export const isInRenamedBlock = (place: Place): boolean => homeOf(place, 'before') !== homeOf(place, 'after');

/** It stands under the same key as another string or number, so it has neither moved nor gone. */
export const keepsItsKey = ({ facing, place }: Leaf): boolean => facing !== undefined && !place.position;

/** The leaves whose value the other side does not have. */
export function withoutMoved(leaves: Leaf[], others: Leaf[]): Leaf[] {
  const texts = new Set(others.map(({ text }) => text));
  return leaves.filter(({ text }) => !texts.has(text));
}
