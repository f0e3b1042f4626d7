import type { Impact, Scene } from '@carom/core';
import { placeOfBall } from '../../simulation/roster.ts';
import type { Balls, Meter } from './meter.ts';

/** The impacts of one moment, with the balls that they involve just before and just after. */
export interface Collision {
  readonly time: number;
  readonly impacts: readonly Impact[];
  /** The balls' places in the starting scene. `before` and `after` are in this order. */
  readonly places: readonly number[];
  readonly before: Balls;
  readonly after: Balls;
}

/** The places of an impact's one or two balls. */
export function placesIn({ ball, ballId, other }: Impact, scene: Scene): number[] {
  const first = placeOfBall(scene, ballId, ball);
  return other.kind === 'ball' ? [first, placeOfBall(scene, other.id, other.index)] : [first];
}

export function collisionOf(
  impacts: readonly Impact[],
  scene: Scene,
  before: Balls,
  after: Balls,
): Collision {
  const places = [...new Set(impacts.flatMap((impact) => placesIn(impact, scene)))].sort(
    (a, b) => a - b,
  );
  const involved = (balls: Balls): Balls => places.map((place) => balls[place]);
  return {
    time: impacts[0]?.time ?? 0,
    impacts,
    places,
    before: involved(before),
    after: involved(after),
  };
}

/** Of motion and spin. It is negative if a bumper or a moving wall gave more than was lost. */
export function energyLost({ before, after }: Collision, meter: Meter): number {
  const [was, is] = [before, after].map(
    (balls) =>
      meter.value('kineticEnergy', balls, 'total') + meter.value('spinEnergy', balls, 'total'),
  );
  return meter.clean((was ?? 0) - (is ?? 0), 'energy');
}
