import type { Chain } from '../outlines/chain.ts';
import { borrowPiece } from '../outlines/piece-collider.ts';
import type { OutlinePiece } from '../outlines/types.ts';
import { StraightPath } from '../paths/straight.ts';
import { borrowCollider } from '../shapes/borrow.ts';
import type { Collider } from '../shapes/collider.ts';
import type { Ball, Vec } from '../types.ts';
import { setTolerance } from './blocking.ts';
import { contactOf, visitNearest } from './contacts.ts';
import type { Item } from './items.ts';
import { mergeJoints, type Placed } from './joints.ts';

/** A contact, with how far the ball is from it. */
export interface Neighbour extends Placed {
  readonly gap: number;
}

const path = /* @__PURE__ */ new StraightPath();
const STILL: Vec = { x: 0, y: 0 };

function partsWithin(item: Item, index: number, ball: Ball, margin: number): Neighbour[] {
  const found: Neighbour[] = [];
  path.set(ball, STILL);
  path.at = 0;
  path.place();
  const look = (collider: Collider, piece: OutlinePiece | null): void => {
    setTolerance(path, collider);
    visitNearest(path, collider, (feature) => {
      const { tolerance } = path;
      const gap = path.height - ball.radius;
      if (gap > margin + tolerance) return;
      const contact = contactOf(path, feature, index, piece?.part);
      found.push({ contact, piece, gap, tolerance });
    });
  };
  if (item.kind !== 'chain') {
    look(borrowCollider(item), null);
    return found;
  }
  for (const part of item.capsules.near({ center: ball.center, radius: ball.radius + margin })) {
    const piece = item.pieces[part] as OutlinePiece;
    look(borrowPiece(piece, null), piece);
  }
  return found;
}

/** The places of an obstacle that are nearer than all around them, and within `margin` of the ball. */
export function neighbours(item: Item, index: number, ball: Ball, margin: number): Neighbour[] {
  return mergeJoints(partsWithin(item, index, ball, margin), STILL);
}

/** The nearest place of an outline, however far. Undefined if it has no pieces. */
export function nearestOn(chain: Chain, index: number, ball: Ball): Neighbour | undefined {
  const { x, y, width, height } = chain.bounds;
  const farthest = Math.abs(ball.center.x - x) + Math.abs(ball.center.y - y) + width + height;
  // The search widens from the bounds, so that from afar it meets the near side alone.
  const across = Math.max(x - ball.center.x, ball.center.x - x - width, 0);
  const down = Math.max(y - ball.center.y, ball.center.y - y - height, 0);
  const least = Math.max(Math.hypot(across, down) - ball.radius, 0);
  for (const share of [1 / 256, 1 / 64, 1 / 16, 1 / 4, 1, null]) {
    const margin = share ? least + share * (width + height) : farthest;
    const found = partsWithin(chain, index, ball, margin);
    if (found.length > 0) return found.reduce((best, one) => (one.gap < best.gap ? one : best));
  }
  return undefined;
}
