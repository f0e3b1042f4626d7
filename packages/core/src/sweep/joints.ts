import { SAME_WALL } from '../math/touch.ts';
import { distance, dot } from '../math/vec.ts';
import type { OutlinePiece } from '../outlines/types.ts';
import type { Contact, Vec } from '../types.ts';

/** A contact, and the piece that it is on if it is on an outline. */
export interface Placed {
  readonly contact: Contact;
  readonly piece: OutlinePiece | null;
  /** Lengths this small are rounding. */
  readonly tolerance: number;
}

/** Lowest for the face that the ball is moving onto, since that is the one that it may slide along. */
function rankOf({ contact, piece }: Placed, heading: Vec): number {
  if (!piece || contact.feature === 'start' || contact.feature === 'end') return 2;
  const isNearEnd = distance(contact.point, piece.to) < distance(contact.point, piece.from);
  return +(isNearEnd ? dot(heading, piece.toTangent) > 0 : dot(heading, piece.fromTangent) < 0);
}

function isBetter(a: Placed, b: Placed, heading: Vec): boolean {
  const deeper = a.contact.depth - b.contact.depth;
  if (Math.abs(deeper) > 2 * (a.tolerance + b.tolerance)) return deeper > 0;
  return rankOf(a, heading) < rankOf(b, heading);
}

/** Of one outline's contacts with the same normal, as on both sides of a joint, keeps one. */
export function mergeJoints<Found extends Placed>(found: Found[], heading: Vec): Found[] {
  if (found.length < 2) return found;
  const kept: Found[] = [];
  for (const one of found) {
    const { index, normal } = one.contact;
    const twin = one.piece
      ? kept.findIndex(
          ({ contact }) => contact.index === index && dot(contact.normal, normal) >= SAME_WALL,
        )
      : -1;
    if (twin >= 0 && !isBetter(one, kept[twin] as Found, heading)) continue;
    if (twin >= 0) kept.splice(twin, 1);
    kept.push(one);
  }
  return kept;
}
