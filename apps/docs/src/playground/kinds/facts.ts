import type { Outline, Rect, Shape, Vec } from '@carom/core';
import type { Item, List } from '../scene/items.ts';
import type { Words } from '../words/en.ts';

/** Items are stretched, scaled and turned about a point, and then moved. */
export interface Move {
  readonly by: Vec;
  readonly turnDeg: number;
  readonly scale: number;
  /** Along each axis. Balls and circles stay round, and keep their size. */
  readonly stretch: Vec;
  readonly about: Vec;
}

/** A point by which an item is reshaped. */
export interface Grip {
  /** Its handle's name, after the item's path. */
  readonly name: string;
  readonly role: keyof Words['grips'];
  /** The number of the corner that it is, or belongs to. */
  readonly corner?: number;
  readonly at: Vec;
  /** The points that a control point is tied to by a line. */
  readonly tiedTo?: readonly Vec[];
  readonly moved: (to: Vec) => Item;
}

/** What a kind whose corners can come and go needs. */
export interface Corners<Type> {
  /** The middle of each side, with the corner that the side follows. */
  middles(item: Type): { readonly after: number; readonly at: Vec }[];
  /** With the side after a corner split in two. The new corner's number is one more. */
  split(item: Type, after: number): Type;
  /** Null if too few would be left. */
  without(item: Type, corner: number): Type | null;
}

/** All that the editor needs of one kind of item. */
export interface KindFacts<Type> {
  readonly list: List;
  /** Path data, in a square of 24. */
  readonly icon: string;
  /** A new one at a point. `size` turns a count of the editor's units into a length. */
  create(center: Vec, size: (units: number) => number, words: Words): Type;
  /** What a press lands on, and what glows. */
  target(item: Type): Shape | Outline;
  /** The room that it and its handles take. */
  bounds(item: Type): Rect;
  center(item: Type): Vec;
  /** The points that others snap to. It is carried by the first. */
  landmarks(item: Type): Vec[];
  /** Its geometry after a move. `place` moves one point. */
  moved(item: Type, move: Move, place: (point: Vec) => Vec): Item;
  /** The kit has no handle that carries it whole, so the editor gives it one. */
  readonly carried?: true;
  /** Its handles, if the kit has none for it. */
  grips?(item: Type): Grip[];
  readonly corners?: Corners<Type>;
  /** Optional fields that the inspector shows with the required ones. */
  readonly featured?: readonly string[];
}
