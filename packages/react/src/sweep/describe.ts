import { explainSweep, overlap, sweep, vec } from '@carom/core';
import type { AnyObstacles, Ball, Explanation, Hit, Scene, Vec } from '@carom/core';
import { SWEEP_TEXTS, type SweepWords } from '../words/sweep/index.ts';
import { wordsFrom } from '../words/words.ts';
import { explanationOf } from './explain-scene.ts';
import { contactNames, obstacleName, timeText } from './names.ts';
import { rankMisses } from './nearest-miss.ts';
import { targetsOf, type Target } from './targets.ts';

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
  ball: Ball,
  motion: Vec,
  obstacles: readonly Target[],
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
  ball: Ball,
  motion: Vec,
  shapes: readonly Target[],
  explain: () => Explanation,
  words: SweepWords,
): string {
  const hit = sweep(ball, motion, shapes);
  return hit
    ? describeHit(hit, shapes, words)
    : words.say('status.miss', { why: whyMissed(ball, motion, shapes, explain(), words) });
}

/** The result of a sweep in a sentence: what is hit and when, or why nothing is. */
export function describeSweep(
  ball: Ball,
  motion: Vec,
  obstacles: AnyObstacles,
  words: SweepWords = wordsFrom(SWEEP_TEXTS),
): string {
  const shapes = 'shapes' in obstacles ? obstacles.shapes : [obstacles].flat();
  return describeResult(ball, motion, shapes, () => explainSweep(ball, motion, shapes), words);
}

/** What a test of only the two ends of the move finds, and what it overlooks. */
function describeEndsOnly(
  ball: Ball,
  motion: Vec,
  shapes: readonly Target[],
  words: SweepWords,
): string {
  const { say } = words;
  const atEnd = overlap({ center: vec.add(ball.center, motion), radius: ball.radius }, shapes);
  const atStart = overlap(ball, shapes);
  const hit = sweep(ball, motion, shapes);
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
  const { velocity } = ball;
  const label = ball.label || ball.id;
  const targets = targetsOf(scene);
  const text = endsOnly
    ? describeEndsOnly(ball, velocity, targets, words)
    : describeResult(ball, velocity, targets, () => explanationOf(scene, ball), words);
  const first = label ? words.say('labelled', { name: label, text }) : text;
  return scene.balls.length > 1
    ? words.say('sentences', { first, second: words.say('status.firstBall') })
    : first;
}
