import { type Ball, type SegmentShape, type Vec, vec } from '@carom/core';
import { sweepPeg } from '../mended/peg.ts';

export function sweepWall(ball: Ball, v: Vec, wall: SegmentShape): number | null {
  const span = vec.sub(wall.end, wall.start);
  const from = vec.sub(ball.center, wall.start);
  const normal = vec.unit(vec.leftNormal(span));
  const height = vec.dot(from, normal);
  const closing = -Math.sign(height) * vec.dot(v, normal);
  const side = closing > 0 ? Math.max(0, Math.abs(height) - ball.radius) / closing : null;
  const start = sweepPeg(ball, v, { center: wall.start, radius: 0 });
  const end = sweepPeg(ball, v, { center: wall.end, radius: 0 });
  // 0 where the ball is level with the start, and 1 with the end.
  const place = (t: number): number =>
    vec.dot(vec.addScaled(from, v, t), span) / (vec.dot(span, span) || 1);

  const times: number[] = [];
  if (side !== null && side <= 1 && place(side) >= 0 && place(side) <= 1) times.push(side);
  if (start !== null && place(start) <= 0) times.push(start);
  if (end !== null && place(end) >= 1) times.push(end);
  return times.length > 0 ? Math.min(...times) : null;
}
