import { checkObject, checkShape, isShape } from '../input/checks.ts';
import { listChoices, refuse } from '../input/error.ts';
import { chainOf, knownChain } from '../outlines/cache.ts';
import type { Chain } from '../outlines/chain.ts';
import { isOutline, outlineKinds } from '../outlines/kinds.ts';
import type { OutlinePiece } from '../outlines/types.ts';
import { isShapeKind, kindOf } from '../shapes/kinds.ts';
import type { Contact, Outline, Shape } from '../types.ts';

/** One obstacle as the solver takes it: a shape, or an outline's pieces. */
export type Item = Shape | Chain;

const knownKinds = (): string => listChoices(['circle', 'arc', 'segment', ...outlineKinds()]);

/** Checks the obstacle at a place in the list. For one seen before, it allocates nothing. */
export function itemOf(given: Shape | Outline, index: number): Item {
  if (isShape(given as Shape)) return given as Shape;
  if (isOutline(given)) return knownChain(given) ?? chainOf(given, `obstacles.${index}`);
  const path = `obstacles.${index}`;
  checkObject(given, path);
  if (!isShapeKind(given.kind)) refuse('unknown-kind', `${path}.kind`, given.kind, knownKinds());
  checkShape(given, path);
  return given;
}

/** Checked obstacles as plain data, which has no getters to run in the middle of the solver. */
export function plainItems(obstacles: Shape | Outline | readonly (Shape | Outline)[]): Item[] {
  return Array.from(listOf(obstacles), (given, index) => {
    const item = itemOf(given, index);
    return item.kind === 'chain' ? item : kindOf(item).fields(item);
  });
}

export function listOf<One extends object>(given: One | readonly One[]): readonly One[] {
  return Array.isArray(given) ? given : [given as One];
}

/** The piece that a contact is on, if it is on an outline. */
export function pieceAt(items: readonly Item[], { index, part }: Contact): OutlinePiece | null {
  return part === undefined ? null : ((items[index] as Chain).pieces[part] as OutlinePiece);
}

/** The shape that a contact's `feature` belongs to. */
export function shapeAt(items: readonly Item[], contact: Contact): Shape {
  return pieceAt(items, contact)?.shape ?? (items[contact.index] as Shape);
}
