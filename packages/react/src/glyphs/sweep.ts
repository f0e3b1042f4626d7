import { vec, type Mark, type Scene } from '@carom/core';
import type { Glyph } from '../drawing/glyph.ts';
import { attempt } from '../attempt.ts';
import { explanationOf } from '../sweep/explain-scene.ts';
import { findStep, type StepChoice } from '../sweep/find-step.ts';
import { isShown, type Part, type Show } from '../sweep/parts.ts';
import { passageIn, routeIn } from '../sweep/passage.ts';
import { targetsOf } from '../sweep/targets.ts';
import { SWEEP_TEXTS, type SweepWords } from '../words/sweep/index.ts';
import { wordsFrom } from '../words/words.ts';
import { constructionGlyphs } from './construction.ts';
import { bandGlyphs, bounceGlyphs, contactGlyphs, positionAt } from './motion.ts';
import { endsOnlyGlyphs, moveGlyphs, surroundingGlyphs } from './sweep-parts.ts';
import { ballGlyphs } from './shapes.ts';
import { workingGlyphs } from './working.ts';

/** The props of `SweepMarks`. */
export interface SweepMarksProps {
  readonly scene: Scene;
  readonly show?: Show;
  /** Draws this step of the method in place of the result. */
  readonly step?: StepChoice;
  /** Above 0, draws the ball at this fraction of its move. */
  readonly t?: number;
  /** The language of the labels. Default English. */
  readonly words?: SweepWords;
}

const DRAWN_WITH_THE_MOVE: readonly string[] = ['p0', 'p1', 'v'];

/** The whole picture of a scene's first ball sweeping through its obstacles, back to front. */
export function sweepGlyphs(props: SweepMarksProps): Glyph[] {
  const { scene, show = {}, t = 0, words = wordsFrom(SWEEP_TEXTS) } = props;
  const obstacles = targetsOf(scene);
  const shows = (part: Part): boolean => isShown(show, part);
  const [ball] = scene.balls;
  if (!ball) return surroundingGlyphs(scene, null, show);

  const { center, radius, velocity } = ball;
  const explanation = explanationOf(scene, ball);
  const { hit, steps } = explanation;
  const step = steps[findStep(steps, props.step ?? null) ?? -1];
  const naive = shows('endsOnly') && !step;
  // A ball too small to have a side of a wall cannot be traced, and has no bounce to draw.
  const route =
    !naive && !step && shows('bounce') ? attempt(() => routeIn(scene, ball)).value : null;

  const layers = [
    surroundingGlyphs(scene, step?.index ?? null, show),
    moveGlyphs(ball, show, words),
  ];
  if (shows('band') && !naive) layers.unshift(bandGlyphs({ center, radius, motion: velocity }));
  if (route) layers.push(bounceGlyphs({ trace: route, radius, afterHit: true }));
  if (step) {
    const filter = ({ term }: Mark): boolean =>
      term === 'normal' ? step.kind === 'result' : !DRAWN_WITH_THE_MOVE.includes(term);
    layers.push(constructionGlyphs({ steps: step, filter, labels: shows('labels'), words }));
  } else if (naive) {
    layers.push(endsOnlyGlyphs({ passage: passageIn(scene, ball), hit, show, words }));
  } else {
    layers.push(workingGlyphs({ ball, obstacles, explanation, show, words }));
    if (shows('contact')) layers.push(contactGlyphs({ hit, radius, normals: shows('normal') }));
  }
  if (t > 0) {
    const now = route ? positionAt(route, t) : vec.lerp(center, vec.add(center, velocity), t);
    const color = ball.color ?? 'start';
    layers.push(ballGlyphs({ center: now, radius, variant: 'ghost', color, fillOpacity: 0.4 }));
  }
  return layers.flat();
}
