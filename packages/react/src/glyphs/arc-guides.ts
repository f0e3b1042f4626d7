import { arcGeometry, vec, type ArcShape, type SceneBall, type Vec } from '@carom/core';
import { withLabels, type Glyph } from '../drawing/glyph.ts';
import { nearestOnSegment } from '../drawing/path.ts';
import { hitsBothEnds, restingPlaces } from '../sweep/both-ends.ts';
import { isShown, type Show } from '../sweep/parts.ts';
import type { SweepWords } from '../words/sweep/index.ts';

interface ArcGuidesProps {
  readonly arc: ArcShape;
  readonly ball: SceneBall;
  readonly show: Show;
  readonly words: SweepWords;
}

const GUIDE = { color: 'obstacle', strokeWidth: 1, opacity: 0.55 } as const;

function targets({ arc, ball, words }: ArcGuidesProps): Glyph[] {
  if (hitsBothEnds(ball, ball.velocity, arc)) return [];
  const aimedAt = (target: Vec): Vec => vec.scale(vec.sub(target, ball.center), 2);
  const text = words.say('label.bothEnds');
  return restingPlaces(ball.radius, arc)
    .filter((at) => hitsBothEnds(ball, aimedAt(at), arc))
    .flatMap((at): Glyph[] => [
      { kind: 'point', symbol: 'plus', at, color: 'purple' },
      { kind: 'label', at, text, math: false, color: 'purple' },
    ]);
}

/** The direction in which a circle about the arc's centre is furthest from the other lines. */
function clearestSide({ arc, ball }: ArcGuidesProps, radius: number): Vec {
  const { start, end, middle, spanDeg } = arcGeometry(arc);
  const lines = [
    [ball.center, vec.add(ball.center, ball.velocity)],
    [start, end],
    [arc.center, middle],
  ] as const;
  // From the open side round, so that it wins a tie.
  const sides = Array.from({ length: 12 }, (_, turn) =>
    vec.fromDeg(arc.startDeg + spanDeg / 2 + 180 + 30 * turn),
  );
  const room = (side: Vec): number => {
    const at = vec.addScaled(arc.center, side, radius);
    const onRim = vec.addScaled(arc.center, side, arc.radius);
    const besideWall = vec.distance(onRim, middle) <= vec.distance(start, middle);
    const gaps = lines.map(([from, to]) => vec.distance(at, nearestOnSegment(at, from, to)));
    // Text is wide, so it crosses a wall beside it sooner than one above it.
    return Math.min(...gaps, besideWall ? ball.radius * Math.abs(side.y) : Infinity);
  };
  return sides
    .map((side) => ({ side, room: room(side) }))
    .reduce((best, next) => (next.room > best.room * 1.001 ? next : best)).side;
}

/** The circles on which the ball's centre lies when it touches an arc. */
export function arcGuideGlyphs(props: ArcGuidesProps): Glyph[] {
  const { arc, ball, show } = props;
  const { center } = arc;
  const { start, end, isRing } = arcGeometry(arc);
  const rim = (radius: number, text: string, minor: boolean): Glyph[] => {
    const toward = clearestSide(props, radius);
    const at = vec.addScaled(center, toward, radius);
    return [
      { ...GUIDE, kind: 'circle', center, radius, dash: 'dashed' },
      { kind: 'label', at, toward, text, math: true, over: true, minor, color: GUIDE.color },
    ];
  };

  const glyphs: Glyph[] = [];
  if (isShown(show, 'outerCircle')) glyphs.push(...rim(arc.radius + ball.radius, 'R + r', false));
  if (isShown(show, 'innerCircle') && arc.radius > ball.radius) {
    glyphs.push(...rim(arc.radius - ball.radius, 'R − r', !show.innerCircle));
  }
  if (isShown(show, 'endCircles') && !isRing) {
    for (const at of [start, end]) {
      glyphs.push({ ...GUIDE, kind: 'circle', center: at, radius: ball.radius, dash: 'dashed' });
    }
  }
  if (isShown(show, 'target')) glyphs.push(...targets(props));
  return withLabels(glyphs, isShown(show, 'labels'));
}
