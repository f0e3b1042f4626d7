import { SIMULATION_TEXTS, type SimulationWords } from '../words/simulation/index.ts';
import { wordsFrom } from '../words/words.ts';
import { tunnellingTexts } from './naive/tally.ts';
import { ballName, meeting } from './names.ts';
import { STEP_HORIZON } from './playback/playback.ts';
import { placeOfBall } from './roster.ts';
import type { WorldState } from './types.ts';

/** A time with a fixed number of decimals, so that it does not jitter as it runs. */
export function clockText(time: number, decimals: number, { messages }: SimulationWords): string {
  return time.toFixed(decimals).replace('.', messages.decimalSign);
}

function standstill(state: WorldState, words: SimulationWords): string {
  const { world } = state.read();
  const { start, jammed, stepped, restedAt = null } = state;
  const { say } = words;
  const t = clockText(world.time, stepped?.length ? 4 : 2, words);
  const count = world.impactCount;
  if (jammed !== null) {
    const place = placeOfBall(start, world.ball(jammed).id, jammed);
    return say('world.jammed', { t, ball: ballName(start, place, words) });
  }
  const [first] = stepped ?? [];
  if (stepped && first) {
    const values = { t, what: meeting(first, start, words), count: stepped.length };
    return say(stepped.length > 1 ? 'world.together' : 'world.impact', values);
  }
  if (restedAt === 0) return say('world.motionless');
  if (restedAt !== null) {
    return say(world.ballCount > 0 ? 'world.rested' : 'world.ended', {
      t: clockText(restedAt, 2, words),
      count,
    });
  }
  return stepped
    ? say('world.noImpact', { t, seconds: STEP_HORIZON })
    : say('world.paused', { t, count });
}

/**
 * What a run is doing, in a sentence for a figure's status. It does not change from frame to frame.
 * With `inviting`, a run that has not begun asks the reader to play or drag it.
 */
export function describeWorld(
  state: WorldState,
  options: { readonly words?: SimulationWords; readonly inviting?: boolean } = {},
): string {
  const { words = wordsFrom(SIMULATION_TEXTS), inviting = false } = options;
  const { say } = words;
  const total = state.start.balls.length;
  if (total === 0) return say('world.empty');
  if (state.slow) return say(state.naive ? 'world.slowNaive' : 'world.slow');
  if (state.playing)
    return say(state.naive ? 'world.runningNaive' : 'world.running', { rate: state.frameRate });
  if (!state.still) return say('world.working');
  if (state.still === state.start && state.jammed === null && !state.stepped)
    return say(inviting ? 'world.ready' : 'world.readyLocked');
  const frame = state.read();
  const count = total - frame.world.ballCount;
  return [
    ...(count > 0 ? [say('world.absorbed', { count, total })] : []),
    ...(frame.escaped ? tunnellingTexts(frame, 'sentence', words) : []),
  ].reduce((first, second) => say('sentences', { first, second }), standstill(state, words));
}
