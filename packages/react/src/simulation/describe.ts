import type { Impact } from '@carom/core';
import { obstacleName } from '../sweep/names.ts';
import { SIMULATION_TEXTS, type SimulationWords } from '../words/simulation/index.ts';
import { wordsFrom } from '../words/words.ts';
import { tunnellingTexts } from './naive/tally.ts';
import { STEP_HORIZON } from './playback/playback.ts';
import type { WorldState } from './types.ts';

/** A time with a fixed number of decimals, so that it does not jitter as it runs. */
export function clockText(time: number, decimals: number, { messages }: SimulationWords): string {
  return time.toFixed(decimals).replace('.', messages.decimalSign);
}

function meeting({ ball, other }: Impact, { start }: WorldState, words: SimulationWords): string {
  const name = (index: number): string => words.say('world.ball', { n: index + 1 });
  const what =
    other.kind === 'ball' ? name(other.index) : obstacleName(start.obstacles, other.index, words);
  // Chinese sets a space before a digit, but none between two characters.
  return words
    .say('world.meeting', { ball: name(ball), other: what })
    .replace(/(\p{Script=Han}) (?=\p{Script=Han})/gu, '$1');
}

function standstill(state: WorldState, words: SimulationWords): string {
  const { world } = state.read();
  const { jammed, stepped } = state;
  const { say } = words;
  const t = clockText(world.time, stepped?.length ? 4 : 2, words);
  if (jammed !== null)
    return say('world.jammed', { t, ball: say('world.ball', { n: jammed + 1 }) });
  if (!stepped) return say('world.paused', { t, count: world.impactCount });
  const [first] = stepped;
  if (!first) return say('world.noImpact', { t, seconds: STEP_HORIZON });
  const what = meeting(first, state, words);
  return say(stepped.length > 1 ? 'world.together' : 'world.impact', {
    t,
    what,
    count: stepped.length,
  });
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
  if (state.start.balls.length === 0) return say('world.empty');
  if (state.slow) return say(state.naive ? 'world.slowNaive' : 'world.slow');
  if (state.playing)
    return say(state.naive ? 'world.runningNaive' : 'world.running', { rate: state.frameRate });
  if (!state.still) return say('world.working');
  if (state.still === state.start && state.jammed === null && !state.stepped)
    return say(inviting ? 'world.ready' : 'world.readyLocked');
  const frame = state.read();
  return (frame.escaped ? tunnellingTexts(frame, 'sentence', words) : []).reduce(
    (first, second) => say('sentences', { first, second }),
    standstill(state, words),
  );
}
