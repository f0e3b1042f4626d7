import { kindOf, type Item, type Kind } from '../scene/items.ts';
import type { KindFacts } from './facts.ts';
import { BOX, ELLIPSE, POLYGON } from './outlines.ts';
import { PATH } from './path.ts';
import { ARC, BALL, CIRCLE, NOTE, SEGMENT } from './shapes.ts';

/** Every kind of item. A new kind of shape in the core does not compile until it is here. */
export const KINDS: Readonly<Record<Kind, KindFacts<Item>>> = {
  ball: BALL,
  circle: CIRCLE,
  arc: ARC,
  segment: SEGMENT,
  box: BOX,
  polygon: POLYGON,
  ellipse: ELLIPSE,
  path: PATH,
  note: NOTE,
};

export const KIND_NAMES = Object.keys(KINDS).filter((name): name is Kind => name in KINDS);

export function factsOf(item: Item): KindFacts<Item> {
  return KINDS[kindOf(item)];
}
