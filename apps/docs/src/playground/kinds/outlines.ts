import { moveOutline, outlineBounds, vec } from '@carom/core';
import type { BoxOutline, EllipseOutline, Outline, PolygonOutline, Vec } from '@carom/core';
import { meanOf } from '../scene/rects.ts';
import type { Grip, KindFacts, Move } from './facts.ts';

/** What is alike for every kind of outline. */
export const OUTLINE = {
  list: 'outlines',
  target: (outline: Outline) => outline,
  bounds: outlineBounds,
  moved(outline: Outline, move: Move): Outline {
    const { tolerance } = outline;
    const scale = vec.scale(move.stretch, move.scale);
    return {
      ...moveOutline(outline, { ...move, scale }),
      ...(tolerance && { tolerance: tolerance * Math.max(scale.x, scale.y) }),
    };
  },
  carried: true,
} as const;

/** A point given along a box's or an ellipse's own axes. */
function along({ center, angleDeg = 0 }: BoxOutline | EllipseOutline, x: number, y: number): Vec {
  return vec.add(center, vec.rotate({ x, y }, angleDeg));
}

/** A corner of a box moves, and the opposite one stays. */
function boxGrips(box: BoxOutline): Grip[] {
  return [
    [-1, -1],
    [1, -1],
    [1, 1],
    [-1, 1],
  ].map(([x = 0, y = 0], corner) => {
    const fixed = along(box, (-x * box.width) / 2, (-y * box.height) / 2);
    return {
      name: `corners.${corner}`,
      role: 'corner',
      corner,
      at: along(box, (x * box.width) / 2, (y * box.height) / 2),
      moved(to) {
        const size = vec.rotate(vec.sub(to, fixed), -(box.angleDeg ?? 0));
        const [width, height] = [Math.abs(size.x), Math.abs(size.y)];
        return { ...box, center: vec.lerp(fixed, to, 0.5), width, height };
      },
    };
  });
}

export const BOX: KindFacts<BoxOutline> = {
  ...OUTLINE,
  icon: 'M3 6h18v12H3Z',
  create: (center, size) => ({ kind: 'box', center, width: size(8), height: size(4) }),
  center: ({ center }) => center,
  landmarks: (box) => boxGrips(box).map(({ at }) => at),
  grips: boxGrips,
  featured: ['angleDeg', 'cornerRadius', 'solid'],
};

export const ELLIPSE: KindFacts<EllipseOutline> = {
  ...OUTLINE,
  icon: 'M2 12a10 6.5 0 1 0 20 0a10 6.5 0 1 0-20 0Z',
  create: (center, size) => ({ kind: 'ellipse', center, radiusX: size(5), radiusY: size(3) }),
  center: ({ center }) => center,
  landmarks(ellipse) {
    const { center, radiusX, radiusY } = ellipse;
    const focus = Math.sqrt(Math.abs(radiusX ** 2 - radiusY ** 2));
    const [x, y] = radiusX > radiusY ? [focus, 0] : [0, focus];
    return [center, along(ellipse, x, y), along(ellipse, -x, -y)];
  },
  grips(ellipse) {
    const own = (to: Vec): Vec => vec.rotate(vec.sub(to, ellipse.center), -(ellipse.angleDeg ?? 0));
    return [
      {
        name: 'radiusX',
        role: 'width',
        at: along(ellipse, -ellipse.radiusX, 0),
        moved: (to) => ({ ...ellipse, radiusX: Math.abs(own(to).x) }),
      },
      {
        name: 'radiusY',
        role: 'height',
        at: along(ellipse, 0, -ellipse.radiusY),
        moved: (to) => ({ ...ellipse, radiusY: Math.abs(own(to).y) }),
      },
    ];
  },
  featured: ['angleDeg', 'solid'],
};

function middleAfter({ points, open }: PolygonOutline, after: number): Vec[] {
  const [from, to] = [points[after], points[after + 1] ?? (open ? undefined : points[0])];
  return from && to ? [vec.lerp(from, to, 0.5)] : [];
}

export const POLYGON: KindFacts<PolygonOutline> = {
  ...OUTLINE,
  icon: 'M12 3l9.5 7l-3.5 11H6L2.5 10Z',
  create: (center, size) => ({
    kind: 'polygon',
    points: [
      [0, -4],
      [4, -1],
      [2.5, 3],
      [-2.5, 3],
      [-4, -1],
    ].map(([x = 0, y = 0]) => vec.add(center, { x: size(x), y: size(y) })),
  }),
  center: ({ points }) => meanOf(points),
  landmarks: ({ points }) => [...points],
  grips: (polygon) =>
    polygon.points.map((at, corner) => ({
      name: `points.${corner}`,
      role: 'corner',
      corner,
      at,
      moved: (to) => ({ ...polygon, points: Object.assign([...polygon.points], { [corner]: to }) }),
    })),
  corners: {
    middles: (polygon) =>
      polygon.points.flatMap((_, after) =>
        middleAfter(polygon, after).map((at) => ({ after, at })),
      ),
    split: (polygon, after) => ({
      ...polygon,
      points: polygon.points.flatMap((at, corner) =>
        corner === after ? [at, ...middleAfter(polygon, after)] : [at],
      ),
    }),
    without: (polygon, corner) =>
      polygon.points.length > (polygon.open ? 2 : 3)
        ? { ...polygon, points: polygon.points.filter((_, at) => at !== corner) }
        : null,
  },
  featured: ['cornerRadius', 'open', 'solid'],
};
