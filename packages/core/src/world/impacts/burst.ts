import type { Cluster } from './bounce.ts';

/** A ball or two may shoot out of a narrow wedge at any speed. So many cannot. */
const CROWD = 10;
/** The most by which a crowd's root-mean-square speed can outdo that of the walls that squeeze it. */
const MOST_GAIN = 10;

/**
 * Could a crowd get out of a moving wall's way only at absurd speeds? The search for its impulses
 * would take for ever to show that there are none. But however unfinished they are, Σ impulse ·
 * closing is no more than the Σ m|Δv|² of the true way out, if there is one.
 */
export function wouldBurst({ legs, touches }: Cluster, impulses: readonly number[]): boolean {
  if (legs.length < CROWD) return false;
  const mass = legs.reduce((sum, { body }) => sum + 1 / body.material.inverseMass, 0);
  const work = touches.reduce((sum, { closing }, i) => sum + (impulses[i] as number) * closing, 0);
  const speed = touches.reduce(
    (most, { second, wallVx, wallVy, nx, ny, closing }) =>
      Math.max(most, closing, second ? 0 : wallVx * nx + wallVy * ny),
    0,
  );
  return work > mass * (MOST_GAIN * speed) ** 2;
}
