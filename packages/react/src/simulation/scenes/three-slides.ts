import { vec, type Scene } from '@carom/core';
import { ball, times, walls } from './parts.ts';

const RADIUS = 8;
/** Of the circle whose rolling draws the cycloid. */
const WHEEL = 100;
const PIECES = 6;

const pair = ({ x, y }: { x: number; y: number }): string =>
  `${Number(x.toFixed(4))} ${Number(y.toFixed(4))}`;

/** The track that carries a ball's centre along half an arch of a cycloid. */
function cycloidTrack(): string {
  const step = Math.PI / PIECES;
  const knots = times(PIECES + 1, (index) => {
    const turn = index * step;
    const tangent = { x: Math.sin(turn / 2), y: Math.cos(turn / 2) };
    const center = { x: WHEEL * (turn - Math.sin(turn)), y: WHEEL * (1 - Math.cos(turn)) };
    const at = vec.addScaled(center, vec.rotate(tangent, 90), RADIUS);
    const arm = ((2 * WHEEL * tangent.x + RADIUS / 2) * step) / 3;
    const [before, after] = [-arm, arm].map((by) => pair(vec.addScaled(at, tangent, by)));
    return index === 0
      ? `M ${pair(at)} C ${after}`
      : `${index > 1 ? 'S ' : ''}${before} ${pair(at)}`;
  });
  return `${knots.join(' ')} h ${RADIUS}`;
}

function build(): Scene {
  const finish = { x: 314.1593, y: 2 * WHEEL };
  // A hair further, or rounding would leave the ball sunk in its slide.
  const under = vec.scale(vec.rotate(vec.unit(finish), 90), RADIUS + 0.0001);
  const lanes = {
    straight: `M ${pair(under)} l ${pair(vec.scale(finish, 1.03))}`,
    cycloid: cycloidTrack(),
    steep: `M -8 -8 V 140 A 68 68 0 0 0 60 208 H ${finish.x + RADIUS}`,
  };
  const names = Object.keys(lanes);
  const colors = ['teal', 'gold', 'purple'];
  return {
    version: 2,
    view: { x: -34, y: -24, width: 380, height: 254 },
    balls: names.map((group, index) => ({
      ...ball([0, 0], RADIUS),
      color: colors[index],
      group,
      ignores: names.filter((other) => other !== group),
    })),
    obstacles: walls([322.1593, 170], [322.1593, 214]),
    outlines: Object.entries(lanes).map(([group, d], index) => ({
      kind: 'path',
      d,
      group,
      color: colors[index],
    })),
    gravity: { x: 0, y: 200 },
    restitution: 0,
  };
}

/** Three balls race between two points. The cycloid wins, and the shortest way comes last. */
export const THREE_SLIDES_SCENE: Scene = /* @__PURE__ */ build();
