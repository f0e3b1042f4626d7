// The core's quantities, and those that depend on the scene too.
import { BALL_QUANTITIES, vec, type QuantityRule, type Scene, type SceneBall } from '@carom/core';
import { heightIn } from '../../simulation/bounds.ts';

export const QUANTITY_NAMES = [
  'mass',
  'x',
  'y',
  'height',
  'vx',
  'vy',
  'speed',
  'direction',
  'px',
  'py',
  'momentum',
  'spin',
  'kineticEnergy',
  'spinEnergy',
  'potentialEnergy',
  'energy',
] as const;

export type QuantityName = (typeof QUANTITY_NAMES)[number];

export function quantitiesIn(scene: Scene): Readonly<Record<QuantityName, QuantityRule>> {
  const { mass, kineticEnergy } = BALL_QUANTITIES;
  const [heightAt, gravity] = [heightIn(scene), vec.length(scene.gravity ?? { x: 0, y: 0 })];
  // A ball that rolls on a table turns about a level axis too.
  const rolls = scene.table?.rolling !== undefined;
  // Of its underside, so that a ball on the floor has none.
  const height = ({ center, radius }: SceneBall): number => heightAt(center) - radius;
  const potential = (ball: SceneBall): number => mass.of(ball) * gravity * height(ball);
  const spinning = (ball: SceneBall): number => {
    const { radius, spinDegPerSec = 0, inertia = 0.4, turns = true, roll } = ball;
    const rim = (spinDegPerSec * radius * Math.PI) / 180;
    const squares = rim * rim + (rolls && roll ? vec.dot(roll, roll) : 0);
    return turns ? (mass.of(ball) * inertia * squares) / 2 : 0;
  };
  const energy = (of: QuantityRule['of']): QuantityRule => ({ ...kineticEnergy, of });
  return {
    ...BALL_QUANTITIES,
    height: { dimension: 'length', total: 'center', of: height },
    spinEnergy: energy(spinning),
    potentialEnergy: energy(potential),
    energy: energy((ball) => kineticEnergy.of(ball) + spinning(ball) + potential(ball)),
  };
}

/** The quantities that tell something of this scene: no height without gravity, no spin without any. */
export function tellingQuantities(scene: Scene): QuantityName[] {
  const { balls, obstacles, outlines = [], gravity, table } = scene;
  const falls = Boolean(gravity?.x || gravity?.y);
  const grips = [scene, ...balls, ...obstacles, ...outlines].some(({ friction }) => friction);
  const turns = balls.some(
    (ball) => ball.turns !== false && (grips || ball.spinDegPerSec || table?.rolling !== undefined),
  );
  const needs: Partial<Record<QuantityName, boolean>> = {
    ...{ height: falls, potentialEnergy: falls, spin: turns, spinEnergy: turns },
    energy: falls || turns,
  };
  return QUANTITY_NAMES.filter((name) => needs[name] ?? true);
}
