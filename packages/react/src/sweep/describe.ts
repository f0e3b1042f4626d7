import { passThrough, sweep, vec } from '@carom/core';
import type { AnyObstacles, Ball, Explanation, Hit, Scene, SceneBall, Vec } from '@carom/core';
import { SWEEP_TEXTS, type SweepWords } from '../words/sweep/index.ts';
import { wordsFrom } from '../words/words.ts';
import { explanationOf, sharedHit } from './explain-scene.ts';
import { contactNames, obstacleName, timeText } from './names.ts';
import { rankMisses } from './nearest-miss.ts';
import { passageIn, passageOf, stops, type Passage } from './passage.ts';
import type { Target } from './targets.ts';

function describeHit(
  { t, contacts }: Hit,
  obstacles: readonly Target[],
  words: SweepWords,
): string {
  const values = { t: timeText(t, words), what: contactNames(obstacles, contacts, words) };
  if (contacts.some(({ depth }) => depth > 0)) return words.say('status.overlap', values);
  const isTogether = contacts.some(
    ({ index, part }, at) => at > 0 && (part === undefined || index !== contacts[0].index),
  );
  return words.say(isTogether ? 'status.hitTogether' : 'status.hit', values);
}

function whyMissed(
  { ball, motion, walls: obstacles }: Passage,
  explanation: Explanation,
  words: SweepWords,
): string {
  if (vec.length(motion) === 0) return words.say('miss.no-motion');
  const misses = rankMisses(ball, motion, obstacles, explanation);
  const [nearest] = misses;
  if (!nearest) return words.say('miss.nothing');
  if (misses.length > 1 && misses.every(({ reason }) => reason === 'wide')) {
    return words.say('miss.allWide');
  }
  return words.say(`miss.${nearest.reason}`, {
    name: obstacleName(obstacles, nearest.index, words),
  });
}

/** Only a miss needs its working, which is the dearer. */
function describeResult(
  passage: Passage,
  explain: () => Explanation,
  words: SweepWords,
  hit: Hit | null = passage.hit(),
): string {
  return hit
    ? describeHit(hit, passage.walls, words)
    : words.say('status.miss', { why: whyMissed(passage, explain(), words) });
}

/** The result of a sweep in a sentence: what is hit and when, or why nothing is. */
export function describeSweep(
  ball: Ball,
  motion: Vec,
  obstacles: AnyObstacles,
  words: SweepWords = wordsFrom(SWEEP_TEXTS),
): string {
  const shapes = 'shapes' in obstacles ? obstacles.shapes : [obstacles].flat();
  const passage = passageOf(ball, motion, shapes);
  return describeResult(passage, passage.explain, words);
}

/** What a test of only the two ends of the move finds, and what it overlooks. */
function describeEndsOnly(passage: Passage, words: SweepWords): string {
  const { ball, motion, walls: shapes } = passage;
  const { say } = words;
  const atEnd = passage.overlapAt(vec.add(ball.center, motion));
  const atStart = passage.overlapAt(ball.center);
  const hit = passage.hit();
  const seen = atEnd.length > 0 ? atEnd : atStart;
  if (seen.length === 0 && !hit) return say('status.endsClear');

  const finding = seen === atEnd ? 'status.endOverlaps' : 'status.startOverlaps';
  const first =
    seen.length > 0
      ? say(finding, { what: contactNames(shapes, seen, words) })
      : say('status.tunnels');
  if (!hit) return first;
  const truth = { t: timeText(hit.t, words), what: contactNames(shapes, hit.contacts, words) };
  return say('sentences', { first, second: say('status.truth', truth) });
}

/** What the ball goes through before it is stopped: a pocket, or else the first of any other kind. */
function describePassing(ball: SceneBall, passage: Passage, words: SweepWords): string[] {
  const { walls, motion } = passage;
  const met = walls.flatMap((wall, index) => {
    const t = stops(ball, wall) ? undefined : sweep(ball, motion, wall)?.t;
    const takes = wall.sensor === 'absorb' && !passThrough(ball, wall);
    return t === undefined ? [] : { t, index, takes };
  });
  const until = met.length > 0 ? (passage.hit()?.t ?? 1) : 1;
  const [first] = met
    .filter(({ t }) => t <= until)
    .sort((a, b) => Number(b.takes) - Number(a.takes) || a.t - b.t);
  if (!first) return [];
  const values = { t: timeText(first.t, words), name: obstacleName(walls, first.index, words) };
  return [words.say(first.takes ? 'status.pocket' : 'status.passes', values)];
}

/**
 * The status line of a scene: the sweep of its first ball, or with `endsOnly` what a test of only
 * the two ends of the move finds.
 */
export function describeScene(
  scene: Scene,
  options: { readonly endsOnly?: boolean; readonly words?: SweepWords } = {},
): string {
  const { endsOnly, words = wordsFrom(SWEEP_TEXTS) } = options;
  const [ball] = scene.balls;
  if (!ball) return words.say('status.noBall');
  const label = ball.label || ball.id;
  const passage = passageIn(scene, ball);
  const text = endsOnly
    ? describeEndsOnly(passage, words)
    : describeResult(passage, () => explanationOf(scene, ball), words, sharedHit(scene));
  return [
    label ? words.say('labelled', { name: label, text }) : text,
    ...describePassing(ball, passage, words),
    ...(scene.balls.length > 1 ? [words.say('status.firstBall')] : []),
  ].reduce((first, second) => words.say('sentences', { first, second }));
}
