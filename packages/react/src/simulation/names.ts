import type { Impact, Scene } from '@carom/core';
import { obstacleName } from '../sweep/names.ts';
import type { SimulationWords } from '../words/simulation/index.ts';
import { placeOfBall } from './roster.ts';
import { placeOfWall, wallsOf } from './walls.ts';

/** A ball's label, or else its id, or else "ball 2". */
export function ballName(start: Scene, place: number, { say }: SimulationWords): string {
  const ball = start.balls[place];
  return ball?.label || ball?.id || say('world.ball', { n: place + 1 });
}

/** "ball 1 meets the wall". */
export function meeting(
  { ball, ballId, other }: Impact,
  start: Scene,
  words: SimulationWords,
): string {
  const what =
    other.kind === 'ball'
      ? ballName(start, placeOfBall(start, other.id, other.index), words)
      : obstacleName(wallsOf(start), placeOfWall(other, start.obstacles.length), words);
  const who = ballName(start, placeOfBall(start, ballId, ball), words);
  // Chinese sets a space before a digit, but none between two characters.
  return words
    .say('world.meeting', { ball: who, other: what })
    .replace(/(\p{Script=Han}) (?=\p{Script=Han})/gu, '$1');
}
