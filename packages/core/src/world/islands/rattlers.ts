import { NOISE } from '../scales.ts';
import { Leg } from '../state/leg.ts';
import { RIDING } from '../state/modes.ts';
import type { WorldState } from '../state/state.ts';
import type { Island } from './island.ts';
import type { Services } from './services.ts';

/** Fewer balls than this are no pile. */
const PILE = 10;
/** In units of √(gr). */
const SLOW = 0.05;

/**
 * Stops the rattlers of a pile that has just fallen asleep: loose balls that roll slowly in its
 * hollows. Nothing else slows a rolling ball, and one could keep the world from rest for minutes.
 */
export function stopRattlers(state: WorldState, { slots }: Island, services: Services): void {
  if (slots.length < PILE) return;
  const { balls, walls, pull, now } = state;
  const { survey, reader, transitions, predictor } = services;
  const [sleeper, leg] = [new Leg(), new Leg()];
  for (const slot of slots) {
    reader.read(slot, now, sleeper);
    for (const other of survey.ballsNear(sleeper, sleeper.radius)) {
      if (balls.mode(other) !== RIDING || balls.body(other).isStill) continue;
      const { vx, vy, ax, ay, radius, body } = reader.read(other, now, leg);
      const wall = walls.at(body.wall);
      const rolls = !wall.course && (wall.friction ?? body.material.friction) > 0;
      const isSteady = Math.abs(ax) + Math.abs(ay) <= NOISE * pull;
      if (!rolls || !isSteady || vx * vx + vy * vy > SLOW * SLOW * pull * radius) continue;
      leg.vx = leg.vy = leg.spin = 0;
      transitions.resume(leg);
      predictor.predict(other);
    }
  }
}
