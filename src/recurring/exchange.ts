// An API that turns `ops` into `group:ops` makes one member go and another come. If `ops` later goes and nothing comes,
// someone deleted it. So such atoms recur only while all that was learned in their attribute is still there.
import { groupBy } from '../value/collections.js';
import { isEmpty, type Value } from '../value/value.js';
import type { Atom } from './atoms.js';

export const goes = ({ before, after }: Atom): boolean => isLost(before, after);
const comes = ({ before, after }: Atom): boolean => isLost(after, before);

/** A field of a block is never absent. It is emptied instead. */
function isLost(from: Value, to: Value): boolean {
  return to === undefined || (isEmpty(to) && !isEmpty(from));
}

export function byAttribute<T extends Atom>(atoms: T[]): T[][] {
  return [...groupBy(atoms, ({ path }) => path[0]).values()];
}

/** For each atom that is part of an exchange, the number of atoms in its attribute. */
export function exchangesIn(atoms: Atom[]): Map<Atom, number> {
  const exchanges = byAttribute(atoms).filter((group) => group.some(goes) && !group.every(goes));
  return new Map(
    exchanges.flatMap((group) =>
      group.filter((atom) => goes(atom) || comes(atom)).map((atom) => [atom, group.length] as const),
    ),
  );
}
