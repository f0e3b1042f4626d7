import { type Hit, type Rect, type Scene, type SceneBall, type Shape, trace } from '@carom/core';
import { clampToRect, type Constraint } from '@carom/react';
import { nth, sceneWith, wallsRound } from '../scenes.ts';

/** The picture of most toys. */
export const TOY_VIEW: Rect = { x: 0, y: 0, width: 300, height: 144 };
const ROOM: Rect = { x: 6, y: 6, width: 288, height: 132 };

/** Keeps handles, and so the balls that they place, inside the walls of `inRoom`. */
export const INDOORS: Constraint = clampToRect({ x: 20, y: 20, width: 260, height: 104 });

/** A scene in four walls, which come after its own obstacles. */
export function inRoom(balls: readonly SceneBall[], ...obstacles: Shape[]): Scene {
  return sceneWith(TOY_VIEW, balls, ...obstacles, ...wallsRound(ROOM));
}

/** The hits of the first ball as it bounces through its move. */
export function hitsOf({ balls, obstacles }: Scene): readonly Hit[] {
  const ball = nth(balls, 0);
  return trace(ball, ball.velocity, obstacles).hits;
}
