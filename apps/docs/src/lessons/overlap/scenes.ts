import { type Ball, type CircleShape, overlap, type Rect, vec } from '@carom/core';
import { pair } from '../../parts/graph-paper.ts';
import { shown } from '../../parts/numbers.ts';

export const VIEW: Rect = { x: 0, y: 0, width: 300, height: 160 };
export const PEG: CircleShape = { kind: 'circle', center: { x: 170, y: 84 }, radius: 40 };
/** The worked example: a ball that has sunk into the peg. */
export const SUNK: Ball = { center: { x: 134, y: 57 }, radius: 24 };
export const REACH: number = PEG.radius + SUNK.radius;

const [contact] = overlap(SUNK, PEG);
if (!contact) throw new Error('The worked example does not overlap');
export const CONTACT = contact;

/** The numbers that the text quotes. */
export const WORKED = {
  r: shown(SUNK.radius),
  R: shown(PEG.radius),
  offset: pair(vec.sub(SUNK.center, PEG.center)),
  d: shown(vec.distance(SUNK.center, PEG.center)),
  depth: shown(CONTACT.depth),
  normal: pair(CONTACT.normal),
};
