import type { SimulationWords } from '../../words/simulation/index.ts';
import type { WorldFrame } from '../types.ts';

/** What the naive method has let through: a text for obstacles, for other balls, or for each. */
export function tunnellingTexts(
  { escaped, throughBalls, world }: WorldFrame,
  form: 'count' | 'sentence',
  { say }: SimulationWords,
): string[] {
  const total = world.ballCount;
  const [walls, balls] = [escaped?.size ?? 0, throughBalls?.size ?? 0];
  const isCount = form === 'count';
  return [
    (walls > 0 || balls === 0) &&
      say(isCount ? 'world.escaped' : 'world.through', { count: walls, total }),
    balls > 0 && say(isCount ? 'world.passed' : 'world.throughBall', { count: balls, total }),
  ].filter((text) => text !== false);
}
