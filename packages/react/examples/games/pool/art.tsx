import { vec, type Vec, type World } from '@carom/core';
import { Circle, Line, Obstacle } from '@carom/react';
import type { ReactElement } from 'react';
import { disc, shine, write, type Pen } from '../shared/paint.ts';
import type { Forecast, Shot } from './shot.ts';
import { colorOf, CUSHION, CUSHIONS, HALF, HEAD_SPOT, HOLE_RADIUS, HOLES } from './table.ts';
import { RADIUS } from './table.ts';

const FILLED = { fillOpacity: 1, strokeWidth: 0 };
const SIGHTS = [-1, 1].flatMap((side) => [
  ...[-3, -2, -1, 1, 2, 3].map((n) => ({ x: (n * HALF.x) / 4, y: side * (HALF.y + 0.085) })),
  ...[-1, 0, 1].map((n) => ({ x: side * (HALF.x + 0.085), y: (n * HALF.y) / 2 })),
]);

function slab(margin: number, cornerRadius: number, color: string): ReactElement {
  const [width, height] = [2 * (HALF.x + margin), 2 * (HALF.y + margin)];
  const shape = { kind: 'box', center: { x: 0, y: 0 }, width, height, cornerRadius } as const;
  return <Obstacle shape={{ ...shape, solid: true }} color={color} {...FILLED} />;
}

export const FURNITURE: ReactElement = (
  <>
    {slab(0.12, 0.07, '#5b3620')}
    {slab(CUSHION, 0.03, '#17805a')}
    <Line points={[-1, 1].map((y) => ({ x: HEAD_SPOT.x, y: y * HALF.y }))} color="#ffffff24" />
    {HOLES.map((center, index) => (
      <Circle key={index} center={center} radius={HOLE_RADIUS} color="#0a0a0c" {...FILLED} />
    ))}
    {CUSHIONS.map((shape, index) => (
      <Obstacle key={index} shape={shape} color="#106b4a" {...FILLED} />
    ))}
    {SIGHTS.map((center, index) => (
      <Circle key={index} center={center} radius={0.007} color="#ecdcb8" {...FILLED} />
    ))}
  </>
);

/** The aiming line. A short one ends at the first ball, and a full one where all has stopped. */
export function Guide({
  of,
  full,
}: {
  readonly of: Forecast;
  readonly full: boolean;
}): ReactElement {
  const { paths, first, potted } = of;
  const ghost = (center: Vec | undefined, color: string): ReactElement | undefined =>
    center && (
      <Circle center={center} radius={RADIUS} color={color} strokeWidth={1.2} fillOpacity={0.15} />
    );
  const cue = paths.get('cue') ?? [];
  const after = first ? cue.slice(first.steps - 1) : [];
  const struck = (first && paths.get(first.id)) ?? [];
  const cueEnd = potted.includes('cue') ? '#ff6b5e' : '#ffffffaa';
  return (
    <>
      <Line points={cue.slice(0, first?.steps)} color="#fff" strokeWidth={1.5} />
      {ghost(first?.cue, '#fff')}
      {full && first && (
        <>
          <Line points={after} color={cueEnd} strokeWidth={1.2} dash="dashed" />
          <Line points={struck} color="#ffe27a" strokeWidth={1.5} />
          {ghost(struck.at(-1), '#ffe27a')}
        </>
      )}
      {full && ghost(cue.at(-1), cueEnd)}
    </>
  );
}

/** In a picture that is turned by `turnDeg`, numbers and light stay the right way up. */
export function paintBalls(pen: Pen, world: World, turnDeg: number): void {
  pen.save();
  pen.rotate((-turnDeg * Math.PI) / 180);
  for (const { id = '', angleDeg = 0, ...ball } of world.snapshot().balls) {
    const center = vec.rotate(ball.center, turnDeg);
    const isStripe = Number(id) > 8;
    disc(pen, vec.add(center, { x: 0.005, y: 0.007 }), RADIUS, '#0004');
    disc(pen, center, RADIUS, colorOf(isStripe ? 'cue' : id));
    pen.save();
    pen.clip();
    pen.translate(center.x, center.y);
    pen.rotate((angleDeg * Math.PI) / 180);
    pen.fillStyle = colorOf(id);
    pen.fillRect(-RADIUS, -0.66 * RADIUS, 2 * RADIUS, 1.32 * RADIUS);
    pen.restore();
    if (id !== 'cue') disc(pen, center, 0.52 * RADIUS, '#fff');
    shine(pen, center, RADIUS);
    if (id !== 'cue') write(pen, id, center, 0.8 * RADIUS, '#111');
  }
  pen.restore();
}

/** The cue, drawn back by the shot's power. */
export function paintCue(pen: Pen, ball: Vec, { aimDeg, power, side }: Shot): void {
  pen.save();
  pen.translate(ball.x, ball.y);
  pen.rotate((aimDeg * Math.PI) / 180);
  pen.translate(-1.3 * RADIUS - 0.14 * power, 0.5 * side * RADIUS);
  const parts = [
    [1.1, '#26160e'],
    [0.68, '#e3c08a'],
    [0.03, '#fff'],
    [0.009, '#4a90d9'],
  ] as const;
  for (const [length, color] of parts) {
    const half = 0.006 + 0.008 * length;
    pen.beginPath();
    pen.moveTo(0, -0.006);
    pen.lineTo(-length, -half);
    pen.lineTo(-length, half);
    pen.lineTo(0, 0.006);
    pen.fillStyle = color;
    pen.fill();
  }
  pen.restore();
}
