// The scenes of the six ready labs, in metres and kilograms with y up.
import { vec, type Scene, type SceneBall, type SceneObstacle } from '@carom/core';
import { arc, ball, short, times, walls } from '../simulation/scenes/parts.ts';

const METRIC = { version: 2, yUp: true } as const;
const units = { length: 'm', mass: 'kg' };
const gravity = { x: 0, y: -9.81 };

function carts(): Scene {
  const cart = (label: string, x: number, speed: number, mass: number): SceneBall => ({
    ...ball([x, 0], 0.15, [speed, 0]),
    ...{ label, mass, turns: false },
  });
  const stops = [...walls([-2.5, -0.2], [-2.5, 0.3]), ...walls([2.5, -0.2], [2.5, 0.3])];
  return {
    ...{ ...METRIC, units, restitution: 1 },
    view: { x: -2.7, y: -0.5, width: 5.4, height: 1.3 },
    balls: [cart('A', -1.8, 1.5, 1), cart('B', 0, 0, 2)],
    obstacles: [
      ...stops.map((stop) => ({ ...stop, restitution: 1 })),
      ...walls([-2.5, -0.17], [2.5, -0.17]),
    ],
  };
}

function glancing(): Scene {
  return {
    ...{ ...METRIC, units, restitution: 1, grid: 0.5 },
    view: { x: -1.8, y: -1, width: 4, height: 2.2 },
    balls: [
      { ...ball([-1.5, 0.1], 0.1, [1, 0]), label: 'A', mass: 0.2 },
      { ...ball([0, 0], 0.1), label: 'B', mass: 0.2 },
    ],
    obstacles: [],
  };
}

// The floor is one radius below 0, so that y is the height of a bounce.
function bounce(): Scene {
  return {
    ...{ ...METRIC, units, gravity, restitution: 0.8, grid: 0.5, axes: true },
    view: { x: -0.4, y: -0.45, width: 5.9, height: 2.95 },
    balls: [{ ...ball([0.3, 2], 0.08, [0.7, 0]), label: 'A', mass: 0.1 }],
    obstacles: [
      ...walls([-0.2, -0.08], [4.5, -0.08]),
      ...walls([4.5, -0.08], [4.5, 0.6]).map((stop) => ({ ...stop, restitution: 0 })),
    ],
  };
}

// Three lanes, by the triangle 7, 24, 25. Each ball rolls 2.5 m until it touches its finish.
function race(): Scene {
  const radius = 0.1;
  const lanes = [0.4, 0.5, 1].map((inertia, lane) => {
    const at = (along: number, above: number): [number, number] => [
      Number((0.96 * along + 0.28 * above).toFixed(4)),
      Number((1.5 - 0.4 * lane - 0.28 * along + 0.96 * above).toFixed(4)),
    ];
    const label = 'ABC'.charAt(lane);
    const finish = walls(at(2.5 + radius, 0), at(2.5 + radius, 0.26));
    return {
      racer: { ...ball(at(0, radius), radius), label, inertia },
      slope: walls(at(-0.2, 0), at(2.8, 0)),
      finish: finish.map((line): SceneObstacle => ({ ...line, sensor: 'absorb' })),
    };
  });
  return {
    ...{ ...METRIC, units, gravity, friction: 0.5, restitution: 0 },
    view: { x: -0.5, y: -0.2, width: 3.7, height: 2.05 },
    balls: lanes.map(({ racer }) => racer),
    obstacles: [...lanes.flatMap(({ finish }) => finish), ...lanes.flatMap(({ slope }) => slope)],
  };
}

// The ball's centre goes round a circle of 0.4 m, whose lowest point is at y = 0.
function loop(): Scene {
  return {
    ...{ ...METRIC, units, gravity, restitution: 0, grid: 0.2, axes: true },
    view: { x: -0.3, y: -0.25, width: 3.2, height: 1.95 },
    balls: [{ ...ball([0.2, 1.2], 0.04), mass: 0.1 }],
    obstacles: [
      ...walls([0.16, 1.44], [0.16, 0.5]),
      arc([0.7, 0.5], 0.54, 180, 270),
      ...walls([0.7, -0.04], [1.9, -0.04]),
      arc([1.9, 0.4], 0.44, -90, 180),
      ...walls([1.42, 0.3], [1.6, 0.3]).map((net): SceneObstacle => ({ ...net, sensor: 'absorb' })),
    ],
  };
}

// The piston's face is at x = 1 m, and the gas starts within the smallest room that it is given.
function gas(): Scene {
  const balls = times(100, (index) => {
    const { x, y } = vec.fromDeg(index * 137.508, 2);
    const place = [0.03 + 0.04 * (index % 10), 0.03 + 0.05 * Math.floor(index / 10)] as const;
    return { ...ball([short(place[0]), short(place[1])], 0.002, [short(x), short(y)]), mass: 0.01 };
  });
  const piston = { center: { x: 1.02, y: 0.25 }, width: 0.04, height: 0.498, solid: true };
  return {
    ...{ ...METRIC, units, axes: true },
    view: { x: -0.14, y: -0.1, width: 1.45, height: 0.68 },
    balls,
    obstacles: [
      ...walls([0, 0], [0, 0.5]),
      ...walls([0, 0], [1.2, 0]),
      ...walls([0, 0.5], [1.2, 0.5]),
    ],
    outlines: [
      { kind: 'box', id: 'piston', ...piston, velocity: { x: 0, y: 0 }, reverseEvery: 10 },
    ],
  };
}

/** The name of a ready lab. Later releases may add more. */
export type LabName = 'carts' | 'glancing' | 'bounce' | 'race' | 'loop' | 'gas';

function build(): Record<LabName, Scene> {
  return {
    carts: carts(),
    glancing: glancing(),
    bounce: bounce(),
    race: race(),
    loop: loop(),
    gas: gas(),
  };
}

/** The scenes of the ready labs. */
export const LAB_SCENES: Readonly<Record<LabName, Scene>> = /* @__PURE__ */ build();
