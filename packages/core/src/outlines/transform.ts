import { checkNumber, checkObject, checkVec } from '../input/checks.ts';
import { add, fromDeg, sub } from '../math/vec.ts';
import type { BoxOutline, Outline, PolygonOutline, Vec } from '../types.ts';
import { outlineBounds, outlinePath } from './geometry.ts';
import { readOutline } from './kinds.ts';
import { mapAxes, mapCommand, mapFrame, mapPoint, mapVector } from './matrix.ts';
import { formatPath } from './path/format-path.ts';
import type { Matrix, OutlineMove } from './types.ts';

type KeysOf<Union> = Union extends unknown ? keyof Union : never;

/** The caller's own keys, such as a scene's `id`, on an outline that may be of another kind. */
export type Transformed<Given extends Outline> = Outline & Omit<Given, KeysOf<Outline>>;

/** The image of an outline, if that is of the same kind. */
function mapWithinKind(matrix: Matrix, outline: Outline): Outline | null {
  switch (outline.kind) {
    case 'path':
      return null;
    case 'ellipse': {
      const axes = mapAxes(matrix, { ...outline, angleDeg: outline.angleDeg ?? 0 });
      const angleDeg = axes.angleDeg || undefined;
      return { ...outline, ...axes, angleDeg, center: mapPoint(matrix, outline.center) };
    }
    case 'polygon':
    case 'box':
      return mapCornered(matrix, outline);
  }
}

function mapCornered(matrix: Matrix, outline: PolygonOutline | BoxOutline): Outline | null {
  const frame = mapFrame(matrix, outline.kind === 'box' ? (outline.angleDeg ?? 0) : 0);
  // Stretched unevenly, a round corner is part of an ellipse.
  if (outline.cornerRadius && !(frame && frame.x === frame.y)) return null;
  const cornerRadius = outline.cornerRadius && outline.cornerRadius * (frame?.x ?? 1);
  if (outline.kind === 'polygon') {
    return { ...outline, cornerRadius, points: outline.points.map((at) => mapPoint(matrix, at)) };
  }
  return (
    frame && {
      ...outline,
      center: mapPoint(matrix, outline.center),
      width: outline.width * frame.x,
      height: outline.height * frame.y,
      cornerRadius,
      angleDeg: frame.deg || undefined,
    }
  );
}

/**
 * An outline's image under a matrix. It keeps its kind where it can and becomes a path where it
 * cannot, as a skewed box must. Its `tolerance` and the caller's own keys stay as they are.
 */
export function transformOutline<Given extends Outline>(
  outline: Given,
  matrix: Matrix,
): Transformed<Given> {
  const plain = readOutline(outline, 'outline');
  checkObject(matrix, 'matrix');
  for (const key of ['a', 'b', 'c', 'd', 'e', 'f'] as const) {
    checkNumber(matrix[key], `matrix.${key}`);
  }
  const image = mapWithinKind(matrix, plain) ?? {
    kind: 'path',
    d: formatPath(outlinePath(plain).map((command) => mapCommand(matrix, command))),
    solid: plain.solid,
    tolerance: plain.tolerance,
  };
  const others = Object.entries(outline).filter(([key]) => !(key in plain));
  const fields = Object.entries(image).filter(([, value]) => value !== undefined);
  return Object.fromEntries([...fields, ...others]) as Transformed<Given>;
}

function middleOf(outline: Outline): Vec {
  const plain = readOutline(outline, 'outline');
  if ('center' in plain) return plain.center;
  const { x, y, width, height } = outlineBounds(outline);
  return { x: x + width / 2, y: y + height / 2 };
}

/** An outline scaled and turned about a point, and then moved. */
export function moveOutline<Given extends Outline>(
  outline: Given,
  move: OutlineMove,
): Transformed<Given> {
  checkObject(move, 'move');
  const { by = { x: 0, y: 0 }, turnDeg = 0, scale = 1 } = move;
  const isShift = turnDeg === 0 && scale === 1;
  const { about = isShift ? by : middleOf(outline) } = move;
  const factors = typeof scale === 'number' ? { x: scale, y: scale } : scale;
  checkVec(by, 'move.by');
  checkNumber(turnDeg, 'move.turnDeg');
  checkVec(factors, 'move.scale');
  checkVec(about, 'move.about');
  const { x: a, y: b } = fromDeg(turnDeg, factors.x);
  const { x: c, y: d } = fromDeg(turnDeg + 90, factors.y);
  const { x: e, y: f } = add(by, sub(about, mapVector({ a, b, c, d, e: 0, f: 0 }, about)));
  return transformOutline(outline, { a, b, c, d, e, f });
}
