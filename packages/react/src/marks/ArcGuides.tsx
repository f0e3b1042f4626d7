import { arcGeometry, vec, type ArcShape, type SceneBall, type Vec } from '@carom/core';
import type { ReactElement } from 'react';
import type { Glyph } from '../drawing/glyph.ts';
import { Ink } from '../figure/Ink.tsx';
import { hitsBothEnds, restingPlaces } from '../sweep/both-ends.ts';
import { isShown, type Show } from '../sweep/parts.ts';
import type { Words } from '../words/words.ts';

interface ArcGuidesProps {
  readonly arc: ArcShape;
  readonly ball: SceneBall;
  readonly show: Show;
  readonly words: Words;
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

/** The circles on which the ball's centre lies when it touches an arc. */
export function ArcGuides(props: ArcGuidesProps): ReactElement {
  const { arc, ball, show } = props;
  const { center } = arc;
  const { start, end, spanDeg, isRing } = arcGeometry(arc);
  // The open side has room for the labels.
  const opening = arc.startDeg + spanDeg / 2 + 180;
  const rim = (radius: number, text: string, deg: number): Glyph[] => {
    const toward = vec.fromDeg(deg);
    const at = vec.addScaled(center, toward, radius);
    return [
      { ...GUIDE, kind: 'circle', center, radius, dash: 'dashed' },
      { kind: 'label', at, toward, text, math: true, over: true, color: GUIDE.color },
    ];
  };

  const glyphs: Glyph[] = [];
  if (isShown(show, 'outerCircle'))
    glyphs.push(...rim(arc.radius + ball.radius, 'R + r', opening + 40));
  if (isShown(show, 'innerCircle') && arc.radius > ball.radius) {
    glyphs.push(...rim(arc.radius - ball.radius, 'R − r', opening + 10));
  }
  if (isShown(show, 'endCircles') && !isRing) {
    for (const at of [start, end]) {
      glyphs.push({ ...GUIDE, kind: 'circle', center: at, radius: ball.radius, dash: 'dashed' });
    }
  }
  if (isShown(show, 'target')) glyphs.push(...targets(props));
  const labels = isShown(show, 'labels');
  return <Ink name="ArcGuides" glyphs={glyphs.filter(({ kind }) => labels || kind !== 'label')} />;
}
