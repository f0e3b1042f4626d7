import type { Stage } from '../state/stage.ts';
import { bounce, liftOff, settle } from './bounce.ts';
import { byBall, gatherClusters, type Cluster } from './clusters.ts';
import { recordContacts } from './history.ts';
import { noteRest } from './rest.ts';

/** After this many rounds a cluster is passing one blow to and fro, and is resolved as a whole. */
const INELASTIC_ROUNDS = 32;
const ELASTIC_ROUNDS = 1000;
/** If that has not freed it after this many more, nothing will. */
const LAST_ROUNDS = 100;
/** Without gravity, impacts turn elastic after this many rattles, or a cooling gas would collapse. */
const COLLAPSING_RATTLES = 4;
/** This many rattles against a moving end mean that it is crushing the ball. */
const CRUSHING_RATTLES = 2000;

/** Resolves a cluster, and returns it as it was resolved, or null if it is jammed. */
export function resolveCluster(stage: Stage, closing: Cluster): Cluster | null {
  const { rounds, rattles, isFast } = recordContacts(stage, closing);
  const isCollapsing = rattles >= COLLAPSING_RATTLES && stage.resting.gravity === 0;
  const restitution = isFast && !isCollapsing ? stage.restitution : 1;
  const patience = restitution === 1 ? ELASTIC_ROUNDS : INELASTIC_ROUNDS;
  if (rounds > ELASTIC_ROUNDS + LAST_ROUNDS) return null;
  if (rattles > CRUSHING_RATTLES && closing.touches.some((touch) => touch.wallSpeed > 0))
    return null;

  const isWhole = rounds > patience;
  const cluster = isWhole
    ? (gatherClusters(stage, closing.balls, byBall(closing.touches), 'all')[0] ?? closing)
    : closing;
  const isFreed =
    isWhole && stage.restitution < 1 ? settle(stage, cluster) : bounce(stage, cluster, restitution);
  if (!isFreed) return null;
  if (cluster.touches.some((touch) => touch.isWall)) liftOff(stage, cluster);
  noteRest(stage, cluster);
  return cluster;
}
