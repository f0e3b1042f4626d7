import { CaromError, outlineBounds, outlineGeometry, transformOutline } from '@carom/core';
import type { Outline, Rect, Shape } from '@carom/core';
import { parseSvg } from './document.ts';
import { lengthOf, viewBoxOf } from './lengths.ts';
import { checkLimit } from './limits.ts';
import { Walk, type Drawn, type Skip } from './walk.ts';

export { isSvg } from './document.ts';
export type { Skip } from './walk.ts';

/** What an SVG file brings to a scene, in the file's own user units. */
export interface ImportedSvg {
  readonly outlines: Outline[];
  /** Its lines and true circles. */
  readonly obstacles: Shape[];
  readonly view: Rect;
  readonly skipped: { readonly what: Skip; readonly count: number }[];
}

/** What a browser gives a picture that states no size. */
const DEFAULT_VIEWPORT = { width: 300, height: 150 };
/** A file with more characters of geometry than this is fitted to a share of its view, to stay light. */
const DETAILED = 100_000;
const COARSE_TOLERANCE = 1e-5;

function statedView(root: Element): Rect | null {
  const [width = 0, height = 0] = ['width', 'height'].map((name) =>
    lengthOf(root, name, { width: NaN, height: NaN }),
  );
  return viewBoxOf(root) ?? (width > 0 && height > 0 ? { x: 0, y: 0, width, height } : null);
}

function viewAround(outlines: readonly Outline[]): Rect {
  const all = outlines.map(outlineBounds);
  const [x, y] = [Math.min(...all.map((one) => one.x)), Math.min(...all.map((one) => one.y))];
  const width = Math.max(...all.map((one) => one.x + one.width)) - x;
  const height = Math.max(...all.map((one) => one.y + one.height)) - y;
  const margin = Math.max(width, height) / 20 || 1;
  return { x: x - margin, y: y - margin, width: width + 2 * margin, height: height + 2 * margin };
}

/** A filled box behind the whole picture is its background, and serves better as a room than as a brick. */
function isBackground(outline: Outline, view: Rect | null): boolean {
  if (outline.kind !== 'box' || !view) return false;
  const { width, height } = outlineBounds(outline);
  return width >= 0.99 * view.width && height >= 0.99 * view.height;
}

function isSolid(outline: Outline, { style }: Drawn, view: Rect | null): boolean {
  const isClear =
    /^(none|transparent)$/.test(style.fill ?? '') ||
    Number.parseFloat(style['fill-opacity'] ?? '') === 0;
  // Outlines have the nonzero rule alone, which might fill such a path's holes.
  const mayHaveHoles =
    style['fill-rule'] === 'evenodd' && outline.kind === 'path' && /.m/is.test(outline.d);
  if (isClear || mayHaveHoles || isBackground(outline, view)) return false;
  return outlineGeometry(outline).isClosed;
}

/** The plain shape that an outline comes to, if any. */
function asObstacle(outline: Outline): Shape | null {
  if (outline.kind === 'ellipse' && outline.radiusX === outline.radiusY) {
    const round = { center: outline.center, radius: outline.radiusX };
    return outline.solid
      ? { kind: 'circle', ...round }
      : { kind: 'arc', ...round, startDeg: 0, endDeg: 360 };
  }
  const [start, end, third] = outline.kind === 'polygon' ? outline.points : [];
  return start && end && !third ? { kind: 'segment', start, end } : null;
}

/** Null if its numbers or its path data are bad. */
function placed({ outline, matrix }: Drawn, tolerance: number | null): Outline | null {
  try {
    const image: Outline = transformOutline(outline, matrix);
    const isCurved = image.kind === 'path' || image.kind === 'ellipse';
    const fitted = tolerance && isCurved ? { ...image, tolerance } : image;
    outlineGeometry(fitted);
    return fitted;
  } catch (error) {
    if (error instanceof CaromError && error.code !== 'too-large') return null;
    throw error;
  }
}

/** Reads the shapes of an SVG file. Nothing in it runs or is fetched. Bad files throw a `CaromError`. */
export function importSvg(text: string): ImportedSvg {
  const root = parseSvg(text);
  const view = statedView(root);
  const walk = new Walk(root, view ?? DEFAULT_VIEWPORT);
  const tolerance =
    view && walk.characters > DETAILED
      ? COARSE_TOLERANCE * Math.max(view.width, view.height)
      : null;

  const all: Outline[] = [];
  let pieces = 0;
  for (const drawn of walk.drawn) {
    const outline = placed(drawn, tolerance);
    const count = outline ? outlineGeometry(outline).pieces.length : 0;
    checkLimit('pieces', (pieces += count));
    if (!outline) walk.skip('broken');
    else if (count > 0)
      all.push(isSolid(outline, drawn, view) ? { ...outline, solid: true } : outline);
  }
  const skipped = Array.from(walk.skipped, ([what, count]) => ({ what, count }));
  if (all.length === 0) {
    const hint = walk.skipped.has('text') ? '. Turn its text into paths first' : '';
    throw new CaromError('empty', '', skipped, `The SVG has no shapes to import${hint}`);
  }
  return {
    outlines: all.filter((outline) => !asObstacle(outline)),
    obstacles: all.flatMap((outline) => asObstacle(outline) ?? []),
    view: view ?? viewAround(all),
    skipped,
  };
}
