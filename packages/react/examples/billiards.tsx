import { sweep, trace, vec, type CircleShape, type Shape, type Trace, type Vec } from '@carom/core';
import { Ball, BouncePath, Circle, clampToRect, Direction, Figure, Handle } from '@carom/react';
import { Label, Line, Obstacle, type Constraint } from '@carom/react';
import { Fragment, useState, type ReactElement } from 'react';

const R = 7;
const POCKET = 13;
const SHOT_LENGTH = 520;
const CORNERS = [
  { x: 0, y: 0 },
  { x: 300, y: 0 },
  { x: 300, y: 150 },
  { x: 0, y: 150 },
];
const CUSHIONS = CORNERS.map((start, index): Shape => ({
  kind: 'segment',
  start,
  end: CORNERS[(index + 1) % 4] ?? start,
}));
const disc = (center: Vec, radius: number): CircleShape => ({ kind: 'circle', center, radius });
const POCKETS = [...CORNERS, { x: 150, y: 0 }, { x: 150, y: 150 }].map((at) => disc(at, POCKET));
const onCloth = clampToRect({ x: R, y: R, width: 300 - 2 * R, height: 150 - 2 * R });

/** Rolls a ball off the cushions until it drops, meets another ball, or runs out. */
function roll(
  center: Vec,
  motion: Vec,
  others: Vec[],
): { path: Trace; meets?: number; drops: boolean } {
  const ball = { center, radius: R };
  // A ball drops once its centre is over a pocket, so it "hits" a smaller disc.
  const mouths = POCKETS.map((pocket) => disc(pocket.center, POCKET - R));
  const stops = [...others.map((at) => disc(at, R)), ...mouths];
  const table = [...stops, ...CUSHIONS];
  const { hits } = trace(ball, motion, table);
  const last = hits.findIndex(({ contacts }) => contacts[0].index < stops.length);
  const index = hits[last]?.contacts[0].index ?? -1;
  return {
    path: trace(ball, motion, table, { maxHits: last < 0 ? 64 : last + 1 }),
    meets: index >= 0 && index < others.length ? index : undefined,
    drops: index >= others.length,
  };
}

/** Aim the cue ball, and see where it and the ball it strikes will go. */
export function Billiards(): ReactElement {
  const [cue, setCue] = useState({ x: 70, y: 105 });
  const [aim, setAim] = useState({ x: 150, y: 78 });
  const [balls, setBalls] = useState([
    { x: 225, y: 52 },
    { x: 205, y: 112 },
    { x: 105, y: 35 },
  ]);

  const shot = roll(cue, vec.scale(vec.unit(vec.sub(aim, cue)), SHOT_LENGTH), balls);
  const struck = balls[shot.meets ?? -1];
  const { center: ghost, hits, legs } = shot.path;
  // Between equal balls, the struck one takes the part of the motion along the line of centres.
  const lastLeg = legs.at(-1);
  const incoming = lastLeg ? vec.unit(vec.sub(lastLeg.to, lastLeg.from)) : { x: 0, y: 0 };
  const line = struck ? vec.unit(vec.sub(struck, ghost)) : incoming;
  const given = vec.scale(line, vec.dot(incoming, line));
  const left = SHOT_LENGTH * (1 - (hits.at(-1)?.t ?? 0));
  const onward =
    struck &&
    roll(
      struck,
      vec.scale(given, left),
      balls.filter((at) => at !== struck),
    );

  const name = `Ball ${(shot.meets ?? 0) + 1}`;
  let status = shot.drops ? 'Scratch: the cue ball drops.' : 'The cue ball meets no ball.';
  if (onward)
    status = onward.drops ? `${name} drops. Good shot!` : `${name} is struck, but stays up.`;

  // A dragged ball stops against the others.
  const placing = (from: Vec): Constraint[] => [
    onCloth,
    (to) => {
      const others = [cue, ...balls].filter((at) => at !== from).map((at) => disc(at, R));
      const clear = others.every((other) => vec.distance(other.center, to) >= 2 * R);
      return clear ? to : (sweep(disc(from, R), vec.sub(to, from), others)?.center ?? from);
    },
  ];

  return (
    <Figure
      title="Pocket a ball"
      view={{ x: -20, y: -20, width: 340, height: 190 }}
      status={status}
    >
      <Line points={CORNERS} closed color="end" fillOpacity={0.12} />
      {CUSHIONS.map((shape, index) => (
        <Obstacle key={index} shape={shape} color="teal" />
      ))}
      {POCKETS.map((pocket, index) => (
        <Circle key={index} {...pocket} color="muted" fillOpacity={1} strokeWidth={0} />
      ))}
      <BouncePath trace={shot.path} radius={R} color="ink" strokeWidth={1.25} />
      {onward && <BouncePath trace={onward.path} radius={R} color="start" dash="solid" />}
      {struck && <Direction at={ghost} direction={vec.sub(incoming, given)} color="muted" />}
      <Ball center={cue} radius={R} color="ink" fillOpacity={0} />
      <Handle label="Aim" value={aim} onChange={setAim} shape="ring" step={0.5} />
      <Handle label="Cue ball" value={cue} onChange={setCue} constrain={placing(cue)} />
      {balls.map((at, index) => (
        <Fragment key={index}>
          <Ball center={at} radius={R} />
          <Label
            at={vec.add(at, { x: 0, y: -R })}
            toward={{ x: 0, y: -1 }}
            text={`${index + 1}`}
            words
          />
          <Handle
            label={`Ball ${index + 1}`}
            color="start"
            value={at}
            onChange={(next) => setBalls(balls.map((old, i) => (i === index ? next : old)))}
            constrain={placing(at)}
          />
        </Fragment>
      ))}
    </Figure>
  );
}
