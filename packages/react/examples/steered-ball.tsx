import { trace, vec, type Shape, type Trace, type Vec } from '@carom/core';
import { Ball, Button, Contact, Controls, Figure, Handle, Line, Obstacle } from '@carom/react';
import { useAnimationFrame, useReducedMotion } from '@carom/react';
import { useState, type ReactElement } from 'react';

const R = 9;
const SPEED = 170;
const STEP = 1.5;
const START = { x: 30, y: 160 };
const COINS = [
  { x: 195, y: 110 },
  { x: 100, y: 62 },
  { x: 250, y: 130 },
  { x: 305, y: 30 },
  { x: 165, y: 165 },
];
const ROOM = [
  { x: 5, y: 5 },
  { x: 335, y: 5 },
  { x: 335, y: 195 },
  { x: 5, y: 195 },
];
const WALLS: Shape[] = [
  ...ROOM.map((start, index): Shape => ({
    kind: 'segment',
    start,
    end: ROOM[(index + 1) % 4] ?? start,
  })),
  { kind: 'arc', center: { x: 100, y: 62 }, radius: 34, startDeg: 20, endDeg: 290 },
  { kind: 'arc', center: { x: 250, y: 130 }, radius: 40, startDeg: 110, endDeg: 50 },
  { kind: 'segment', start: { x: 90, y: 195 }, end: { x: 175, y: 115 } },
  { kind: 'segment', start: { x: 255, y: 5 }, end: { x: 285, y: 58 } },
  { kind: 'circle', center: { x: 195, y: 55 }, radius: 20 },
];

interface Game {
  readonly center: Vec;
  readonly coins: Vec[];
  readonly last?: Trace;
  readonly resting: boolean;
}

/** Moves the ball towards the target. With restitution 0, what a wall blocks becomes a slide. */
function advance(game: Game, target: Vec, distance: number): Game {
  let { center, coins, last, resting } = game;
  for (let left = distance; left > 0 && !resting; left -= STEP) {
    const wanted = vec.sub(target, center);
    const length = Math.min(STEP, left, vec.length(wanted));
    last = trace({ center, radius: R }, vec.scale(vec.unit(wanted), length), WALLS, {
      restitution: 0,
    });
    resting = vec.distance(target, last.center) >= vec.length(wanted) - length / 200;
    center = last.center;
    coins = coins.filter((coin) => vec.distance(coin, center) > R + 5);
  }
  return { center, coins, last, resting };
}

/** Lead the ball with the ring. It slides along whatever is in its way. */
export function SteeredBall(): ReactElement {
  const [game, setGame] = useState<Game>({ center: START, coins: COINS, resting: true });
  const [target, setTarget] = useState(START);
  const reducedMotion = useReducedMotion();
  useAnimationFrame(
    (seconds) => setGame((now) => advance(now, target, SPEED * seconds)),
    !game.resting,
  );

  const steer = (to: Vec): void => {
    setTarget(to);
    setGame((now) => advance({ ...now, resting: false }, to, reducedMotion ? 2000 : 0));
  };
  const restart = (): void => {
    setTarget(START);
    setGame({ center: START, coins: COINS, resting: true });
  };
  const found = COINS.length - game.coins.length;

  return (
    <Figure
      title="Lead the ball to every coin"
      view={{ x: 0, y: 0, width: 340, height: 200 }}
      status={
        game.coins.length === 0 ? 'All coins collected!' : `${found} of ${COINS.length} coins.`
      }
      footer={
        <Controls>
          <Button onClick={restart}>Start again</Button>
        </Controls>
      }
    >
      {WALLS.map((shape, index) => (
        <Obstacle key={index} shape={shape} />
      ))}
      {game.coins.map((coin) => (
        <Ball key={COINS.indexOf(coin)} center={coin} radius={5} color="gold" fillOpacity={0.6} />
      ))}
      <Line points={[game.center, target]} dash="dashed" />
      <Ball center={game.center} radius={R} />
      <Contact hit={game.last?.hits[0] ?? null} />
      <Handle label="Lead" value={target} onChange={steer} shape="ring" grabRadius={R} step={5} />
    </Figure>
  );
}
