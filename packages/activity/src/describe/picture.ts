import { vec, type Rect, type Scene, type SceneBall, type Vec } from '@carom/core';
import { ballIndex, withId } from '../format/things.ts';
import type { DrawnQuestion, Thing } from '../format/types.ts';
import { discBounds, grown, viewOf } from '../format/view.ts';
import { withMarks } from './names.ts';

/** How a question is drawn, on screen, on paper and for Moodle. */
export interface Picture {
  readonly scene: Scene & { readonly view: Rect };
  readonly arrowSeconds: number;
}

const ARROW_SHARE = 0.2;
const GROWTH = 0.15;
const MOST_GROWTHS = 40;

export const subjectOf = ({ scene, ask }: DrawnQuestion): SceneBall =>
  scene.balls[ballIndex(scene, ask.ball)] as SceneBall;

/** Grows on all sides alike, so that the frame does not point to what it was grown for. */
function holding(start: Rect, parts: readonly Rect[]): Rect {
  let view = start;
  const isHeld = ({ x, y, width, height }: Rect): boolean =>
    x >= view.x &&
    y >= view.y &&
    x + width <= view.x + view.width &&
    y + height <= view.y + view.height;
  for (let count = 0; count < MOST_GROWTHS && !parts.every(isHeld); count++)
    view = grown(view, GROWTH * view.width, GROWTH * view.height);
  return view;
}

function arrowSecondsOf({ scene, ask, time, answer }: DrawnQuestion, view: Rect): number {
  const velocities = scene.balls.map(({ velocity }) => velocity);
  if (ask.kind === 'goal' && (ask.drag ?? 'velocity') === 'velocity')
    velocities.push(answer as Vec);
  const fastest = Math.max(...velocities.map((one) => vec.length(one)));
  const suited = (ARROW_SHARE * Math.max(view.width, view.height)) / fastest;
  // An arrow that reached the moment asked about would point at the answer.
  const longest = Math.min(suited, ask.kind !== 'goal' && time > 0 ? 0.7 * time : Infinity);
  return Number.isFinite(longest) ? 2 ** Math.floor(Math.log2(longest)) : 1;
}

export function pictureOf(question: DrawnQuestion): Picture {
  const { scene, ask, answer, options } = question;
  const parts = scene.balls.map(discBounds);
  if (ask.kind === 'place')
    parts.push(discBounds({ ...subjectOf(question), center: answer as Vec }));
  const view = holding(viewOf(scene), parts);
  const ids = ask.kind === 'goal' ? [ask.target, ...(ask.via ?? [])] : [];
  const named: Thing[] = [
    { kind: 'ball', index: ballIndex(scene, ask.ball) },
    ...options.flatMap((option) => ('thing' in option ? [option.thing] : [])),
    ...ids.flatMap((id) => withId(scene, id) ?? []),
  ];
  const { grid = true, axes = true } = scene;
  return {
    scene: { ...withMarks(scene, named), title: undefined, view, grid, axes },
    arrowSeconds: arrowSecondsOf(question, view),
  };
}
