import { isOutline, vec } from '@carom/core';
import type { Hit, Scene, SceneBall, Term, Vec } from '@carom/core';
import { boundsOf, viewAround } from '../drawing/fit.ts';
import type { Glyph } from '../drawing/glyph.ts';
import { createView, nominalSize } from '../drawing/view.ts';
import { isShown, type Show } from '../sweep/parts.ts';
import type { Passage } from '../sweep/passage.ts';
import { termSymbol } from '../sweep/terms.ts';
import type { SweepWords } from '../words/sweep/index.ts';
import { labelGlyphs, pointGlyphs, vectorGlyphs } from './notation.ts';
import { pieceGlyphs } from './outline.ts';
import { edged, noteGlyphs, obstacleGlyphs } from './scenery.ts';
import { roleGlyphs } from './wall-roles.ts';
import { kindOf } from './shape-kinds.ts';
import { ballGlyphs } from './shapes.ts';
import { targetsOf } from '../sweep/targets.ts';

const MOST_NUMBERED = 12;

/** About how many pixels a unit gets. A sweep's glyphs are made before its view is known. */
function roughScale(scene: Scene): number {
  const balls = scene.balls.flatMap(({ center, radius }) => ballGlyphs({ center, radius }));
  const walls = targetsOf(scene).flatMap((shape) => obstacleGlyphs({ shape }));
  const rect = scene.view ?? viewAround(boundsOf([...balls, ...walls]));
  return createView(rect, nominalSize(rect.width / rect.height), false).scale;
}

/** All of a scene but its first ball. With `focus`, every other obstacle is faint. */
export function surroundingGlyphs(scene: Scene, focus: number | null, show: Show): Glyph[] {
  const { balls, outlines = [] } = scene;
  const obstacles = targetsOf(scene);
  const numbered =
    isShown(show, 'labels') && obstacles.length > 1 && obstacles.length <= MOST_NUMBERED;
  const scale = obstacles.some(({ oneWay }) => oneWay) ? roughScale(scene) : 1;
  const walls = obstacles.flatMap((shape, index) => {
    const glyphs = roleGlyphs(shape, { scale, opacity: (focus ?? index) === index ? 1 : 0.35 });
    if (!numbered || shape.label || isOutline(shape)) return glyphs;
    const place = kindOf(shape).namePlace(shape);
    return [
      ...glyphs,
      ...labelGlyphs({ ...place, text: `${index + 1}`, color: 'obstacle', words: true }),
    ];
  });
  const others = balls.slice(1).flatMap(({ center, radius, velocity, label, color }) => [
    ...edged(ballGlyphs({ center, radius, label, color: color ?? 'muted' }), color),
    ...vectorGlyphs({
      from: center,
      to: vec.add(center, velocity),
      color: 'muted',
      strokeWidth: 1,
    }),
  ]);
  return [
    ...walls,
    ...(show.pieces ? outlines.flatMap(pieceGlyphs) : []),
    ...others,
    ...noteGlyphs(scene),
  ];
}

/** The ball at both ends of its move, and the vector between them. */
export function moveGlyphs(ball: SceneBall, show: Show, words: SweepWords): Glyph[] {
  const { center, radius, velocity, label, color } = ball;
  const end = vec.add(center, velocity);
  const side = vec.leftNormal(vec.unit(velocity));
  const [ends, motion] = [isShown(show, 'end'), isShown(show, 'motion')];
  const named = (term: Term, at: Vec): Glyph[] =>
    labelGlyphs({ at, toward: side, text: termSymbol(term, null, words), term });

  const glyphs = [
    ...(ends ? ballGlyphs({ center: end, radius, variant: 'end', term: 'p1' }) : []),
    ...edged(ballGlyphs({ center, radius, label, color, term: 'p0' }), color),
    ...(motion ? vectorGlyphs({ from: center, to: end, term: 'v' }) : []),
    ...(label ? [] : pointGlyphs({ at: center, color: color ?? 'start', term: 'p0' })),
  ];
  if (!isShown(show, 'labels')) return glyphs;
  glyphs.push(...named('p0', vec.addScaled(center, side, radius)));
  if (vec.length(velocity) === 0) return glyphs;
  if (ends) glyphs.push(...named('p1', vec.addScaled(end, side, radius)));
  if (motion) glyphs.push(...named('v', vec.lerp(center, end, 0.2)));
  return glyphs;
}

interface EndsOnlyProps {
  readonly passage: Passage;
  readonly hit: Hit | null;
  readonly show: Show;
  readonly words: SweepWords;
}

/** What a test of only the two ends of the move sees, and the hit that it misses. */
export function endsOnlyGlyphs({ passage, hit, show, words }: EndsOnlyProps): Glyph[] {
  const { ball, motion, overlapAt } = passage;
  const { radius } = ball;
  const seen = [ball.center, vec.add(ball.center, motion)].flatMap(overlapAt);
  const rings = seen.flatMap(({ point }) => pointGlyphs({ at: point, symbol: 'ring' }));
  if (!hit || !isShown(show, 'contact')) return rings;
  const {
    center,
    contacts: [contact],
  } = hit;
  if (seen.some(({ index }) => index === contact.index)) return rings;
  const text = words.say('label.missed');
  return [
    ...rings,
    ...ballGlyphs({ center, radius, variant: 'ghost', dash: 'dotted', fillOpacity: 0 }),
    ...pointGlyphs({ at: contact.point, symbol: 'cross' }),
    ...(isShown(show, 'labels') ? labelGlyphs({ at: center, text, words: true }) : []),
  ];
}
