// An exchange across attributes: an API that moves `ops` from `user` to `group` empties the one and fills the other.
// Unrelated differences often stand in one entry, so only the value itself ties two attributes together.
import { isContainer, isZero, type Value } from '../value/value.js';
import { type Atom, looseText } from './atoms.js';
import { byAttribute, goes } from './exchange.js';

/**
 * Takes the atoms of an entry. For an atom that carries a value from one attribute to another, the result gives the
 * number of all those that do. It answers for inner atoms too, which recur on the same terms.
 */
export function transfersIn(atoms: Atom[]): (atom: Atom) => number | undefined {
  const attributes = atoms.some(goes) ? byAttribute(atoms) : [];
  const arrived = new Set(attributes.flatMap((group) => without(leavesOf(group, 'after'), leavesOf(group, 'before'))));
  const left = attributes.flatMap((group) => without(leavesOf(group.filter(goes), 'before'), leavesOf(group, 'after')));
  const moved = new Set(left.filter((leaf) => arrived.has(leaf)));
  if (moved.size === 0) return () => undefined;

  const carries = ({ kind, before, after }: Atom): boolean =>
    kind !== 'order' && leavesIn([before, after]).some((leaf) => moved.has(leaf));
  const count = atoms.filter(carries).length;
  return (atom) => (carries(atom) ? count : undefined);
}

function leavesOf(atoms: Atom[], side: 'before' | 'after'): string[] {
  return atoms.flatMap((atom) => leavesIn(atom[side]));
}

/** A switch, an unknown and an empty value say nothing of where they came from. */
function leavesIn(value: Value): string[] {
  if (isContainer(value)) return Object.values(value).flatMap(leavesIn);
  return isZero(value) || value === true || typeof value === 'symbol' ? [] : [looseText(value)];
}

function without(leaves: string[], others: string[]): string[] {
  const excluded = new Set(others);
  return leaves.filter((leaf) => !excluded.has(leaf));
}
