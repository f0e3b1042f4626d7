import { ONE_MOMENT } from '../../math/touch.ts';
import type { Stage } from '../state/stage.ts';
import type { Cluster } from './clusters.ts';

/** Impacts with less travel between them than this fraction of the radius are a rattle. */
const RATTLE = 0.001;

/** How stuck the balls of a cluster are: the worst of each count. */
export interface History {
  /** Contacts in a row at this very moment. */
  readonly rounds: number;
  /** Impacts in a row with next to no travel. */
  readonly rattles: number;
  readonly isFast: boolean;
}

/** Adds this moment to the counts of each ball in the cluster. */
export function recordContacts(stage: Stage, { balls, touches }: Cluster): History {
  const { now } = stage;
  const { gravity } = stage.resting;
  let speed = 0;
  let isFast = false;
  for (const touch of touches) {
    speed = Math.max(speed, touch.speeds);
    isFast ||= touch.isFast;
  }
  let rounds = 0;
  let rattles = 0;
  for (const index of balls) {
    const body = stage.balls.body(index);
    const radius = stage.balls.radius(index);
    const since = now - body.lastContact;
    const isSameMoment =
      since === 0 || since * (speed + gravity * since) <= 4 * ONE_MOMENT * radius;
    body.rounds = isSameMoment ? body.rounds + 1 : 0;
    body.lastContact = now;
    rounds = Math.max(rounds, body.rounds);
    if (!isFast) continue;
    if (!isSameMoment) {
      body.rattles = (now - body.lastImpact) * speed < RATTLE * radius ? body.rattles + 1 : 0;
    }
    body.lastImpact = now;
    rattles = Math.max(rattles, body.rattles);
  }
  return { rounds, rattles, isFast };
}
