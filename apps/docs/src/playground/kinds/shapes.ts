import { arcGeometry, shapeBounds, vec } from '@carom/core';
import type { ArcShape, CircleShape, SceneBall, SceneNote, SegmentShape, Vec } from '@carom/core';
import { widened } from '../scene/rects.ts';
import type { KindFacts, Move } from './facts.ts';

type Round = Pick<CircleShape, 'center' | 'radius'>;

const ROUND = {
  target: ({ center, radius }: Round): CircleShape => ({ kind: 'circle', center, radius }),
  bounds: ({ center, radius }: Round) => widened({ ...center, width: 0, height: 0 }, radius),
  center: ({ center }: Round) => center,
  landmarks: ({ center }: Round) => [center],
  moved: <Type extends Round>(item: Type, { scale }: Move, place: (point: Vec) => Vec): Type => ({
    ...item,
    center: place(item.center),
    radius: item.radius * scale,
  }),
};

export const BALL: KindFacts<SceneBall> = {
  ...ROUND,
  list: 'balls',
  icon: 'M8.5 12a7 7 0 1 0 14 0a7 7 0 1 0-14 0ZM2.5 7.5H6M1 12h4M2.5 16.5H6',
  create: (center, size) => ({ center, radius: size(1), velocity: { x: size(6), y: size(2) } }),
  featured: ['mass'],
};

export const CIRCLE: KindFacts<CircleShape> = {
  ...ROUND,
  list: 'obstacles',
  icon: 'M3 12a9 9 0 1 0 18 0a9 9 0 1 0-18 0Z',
  create: (center, size) => ({ kind: 'circle', center, radius: size(2) }),
};

/** The arc through its moved ends and middle, so that the walls that it joined still meet it. */
function redrawn(arc: ArcShape, place: (point: Vec) => Vec): ArcShape {
  const old = arcGeometry(arc);
  const [start, middle, end] = [place(old.start), place(old.middle), place(old.end)];
  // The chord's angle at any point of an arc gives its span.
  const turn = vec.toDeg(vec.sub(end, middle)) - vec.toDeg(vec.sub(middle, start));
  const half = (turn + 720) % 360;
  const chord = vec.sub(end, start);
  const radius = vec.length(chord) / (2 * vec.fromDeg(half).y);
  const startDeg = vec.toDeg(chord) - 90 - half;
  const center = vec.sub(start, vec.fromDeg(startDeg, radius));
  return { ...arc, center, radius, startDeg, endDeg: startDeg + 2 * half };
}

export const ARC: KindFacts<ArcShape> = {
  ...ROUND,
  list: 'obstacles',
  icon: 'M2.5 7.5a9.5 9.5 0 0 0 19 0',
  create: (center, size) => ({ kind: 'arc', center, radius: size(3), startDeg: 0, endDeg: 180 }),
  target: (arc) => arc,
  landmarks(arc) {
    const { start, end } = arcGeometry(arc);
    return [arc.center, start, end];
  },
  moved(arc, move, place) {
    const { turnDeg, stretch } = move;
    const { isRing, spanDeg } = arcGeometry(arc);
    if (stretch.x !== stretch.y && !isRing && spanDeg * arc.radius > 0) return redrawn(arc, place);
    return {
      ...ROUND.moved(arc, move, place),
      startDeg: arc.startDeg + turnDeg,
      endDeg: arc.endDeg + turnDeg,
    };
  },
  featured: ['spinDegPerSec'],
};

export const SEGMENT: KindFacts<SegmentShape> = {
  list: 'obstacles',
  icon: 'M3 19L21 5',
  create: ({ x, y }, size) => ({
    kind: 'segment',
    start: { x: x - size(4), y },
    end: { x: x + size(4), y },
  }),
  target: (segment) => segment,
  bounds: shapeBounds,
  center: ({ start, end }) => vec.lerp(start, end, 0.5),
  landmarks: ({ start, end }) => [start, end],
  moved: (item, _, place) => ({ ...item, start: place(item.start), end: place(item.end) }),
  carried: true,
};

export const NOTE: KindFacts<SceneNote> = {
  list: 'notes',
  icon: 'M5 7V4h14v3M12 4v16M9 20h6',
  create: (at, _, words) => ({ at, text: words.newNote }),
  target: ({ at }) => ({ kind: 'circle', center: at, radius: 0 }),
  bounds: ({ at }) => ({ ...at, width: 0, height: 0 }),
  center: ({ at }) => at,
  landmarks: ({ at }) => [at],
  moved: (note, _, place) => ({ ...note, at: place(note.at) }),
  carried: true,
  featured: ['color'],
};
