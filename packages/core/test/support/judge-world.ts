import {
  createWorld,
  outlineContains,
  outlineShapes,
  restoreWorld,
  vec,
  type Scene,
  type SceneObstacle,
  type SceneOutline,
  type SensorEvent,
  type Vec,
} from '@carom/core';
import { clearance } from './distance.ts';
import { at } from './shapes.ts';
import { energyOf, worstOverlap } from './worlds.ts';

/** The overlap that balls in lasting contact may have, and that a moving wall may press them to. */
export const PILE_OVERLAP = 0.015;
const SQUEEZED_OVERLAP = 0.07;

/** What lifting every ball by its radius would take. */
const liftOf = ({ balls, gravity = at(0, 0) }: Scene) =>
  balls.reduce((sum, { mass = 1, radius }) => sum + mass * vec.length(gravity) * radius, 0);

const wallsOf = ({ obstacles, outlines = [] }: Scene) => [...obstacles, ...outlines];

function isLossless(scene: Scene): boolean {
  const keeps = [scene, ...scene.balls, ...wallsOf(scene)].every(
    ({ restitution = 1, friction, rollingFriction }) =>
      restitution === 1 && !friction && !rollingFriction,
  );
  return keeps && !scene.table && !wallsOf(scene).some((wall) => wall.sensor === 'absorb');
}

/** The gap from a point to a sensor, which is negative inside a closed one. */
function gapTo(sensor: SceneObstacle | SceneOutline, point: Vec): number {
  if (sensor.kind === 'segment' || sensor.kind === 'circle') return clearance([sensor], point);
  if (sensor.kind !== 'arc')
    return outlineContains(sensor, point) ? -1 : clearance(outlineShapes(sensor), point);
  const isInRing =
    sensor.endDeg - sensor.startDeg >= 360 && vec.distance(sensor.center, point) < sensor.radius;
  return isInRing ? -1 : clearance([sensor], point);
}

/** Follows the sensors' events, and holds them against where the balls are. */
class SensorWatch {
  private readonly inside = new Set<string>();
  private isOutOfTurn = false;

  readonly onSensor = ({ ballId, other, phase }: SensorEvent) => {
    const key = `${ballId} ${other.kind} ${other.index}`;
    this.isOutOfTurn ||= this.inside.delete(key) !== (phase === 'leave');
    if (phase === 'enter') this.inside.add(key);
  };

  agreesWith({ balls, obstacles, outlines = [] }: Scene): boolean {
    const agrees = (kind: string) => (wall: SceneObstacle | SceneOutline, index: number) =>
      !wall.sensor ||
      balls.every(({ id, center, radius }) => {
        const gap = gapTo(wall, center) / radius - 1;
        return Math.abs(gap) < 1e-3 || this.inside.has(`${id} ${kind} ${index}`) === gap < 0;
      });
    return (
      !this.isOutOfTurn && obstacles.every(agrees('obstacle')) && outlines.every(agrees('outline'))
    );
  }
}

/** Is a point inside the scene's outline with the id "pen", where that now is? */
export const inPen = (point: Vec, { outlines = [] }: Scene) =>
  outlines.every((outline) => outline.id !== 'pen' || outlineContains(outline, point));

/** The first invariant that a world breaks in its pen within so many frames of 0.1 s. Null if none. */
export function faultInWorld(
  scene: Scene,
  holds: (point: Vec, now: Scene) => boolean,
  frames: number,
): string | null {
  const sensors = new SensorWatch();
  const world = createWorld(scene, { onSensor: sensors.onSensor });
  const start = energyOf(scene);
  const allowed = 1e-10 * Math.abs(start) + 0.002 * liftOf(scene);
  const isDriven = wallsOf(scene).some((wall) => wall.spinDegPerSec || wall.velocity || wall.kick);
  let twin;
  for (let frame = 0; frame < frames; frame++) {
    if (frame === frames - 2) twin = restoreWorld(world.save());
    const { status } = world.advance(0.1);
    twin?.advance(0.1);
    const now = world.snapshot();
    // A pocket takes a ball's energy away, which is less than nothing below the origin.
    const gain = isDriven || now.balls.length < scene.balls.length ? 0 : energyOf(now) - start;
    if (status !== 'complete' && !(isDriven && status === 'jammed'))
      return `the status is ${status}`;
    if (!now.balls.every((ball) => holds(ball.center, now))) return 'a ball has escaped';
    if (!(worstOverlap(now) < (isDriven ? SQUEEZED_OVERLAP : PILE_OVERLAP)))
      return 'a ball has sunk too deep';
    if (!(gain <= allowed)) return 'energy was gained';
    if (isLossless(scene) && gain < -allowed) return 'energy was lost';
    if (twin && twin.save() !== world.save()) return 'a restored world has another future';
    if (status === 'jammed') return null;
    if (!sensors.agreesWith(now)) return 'a sensor has missed a ball';
  }
  return null;
}

/** Runs a weightless, lossy gas until it is cold. */
export function faultInCooling(scene: Scene): string | null {
  const world = createWorld(scene);
  for (let frame = 0; frame < 10; frame++) {
    const { status } = world.advance(50);
    if (status !== 'complete') return `the status is ${status} at ${world.time}`;
  }
  const cold = world.snapshot();
  if (!(energyOf(cold) < 0.01 * energyOf(scene))) return 'it has not cooled';
  return worstOverlap(cold) < 0.0021 ? null : `balls overlap by ${worstOverlap(cold)}`;
}
