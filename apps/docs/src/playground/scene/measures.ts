import {
  isOutline,
  OUTLINE_LIMITS,
  outlineGeometry,
  vec,
  type Rect,
  type Scene,
  type Vec,
} from '@carom/core';
import { factsOf } from '../kinds/kinds.ts';
import { allItems, type Item } from './items.ts';
import { cornersOf, meanOf, middleOf, rectAround, widened } from './rects.ts';

export const BLANK_VIEW: Rect = { x: 0, y: 0, width: 340, height: 200 };
const MARGIN = 1.25;
const PIECES_TO_AN_ITEM = 50;

export function boundsOf(items: readonly Item[]): Rect {
  return rectAround(items.flatMap((item) => cornersOf(factsOf(item).bounds(item))));
}

function piecesOf(item: Item): number {
  try {
    return isOutline(item) ? outlineGeometry(item).pieces.length : 0;
  } catch {
    // It cannot be fitted, which the figure reports.
    return OUTLINE_LIMITS.pieces;
  }
}

/** About how many plain items cost as much to work out and draw as these. */
export function weightOf(items: readonly Item[]): number {
  return items.reduce((sum, item) => sum + 1 + piecesOf(item) / PIECES_TO_AN_ITEM, 0);
}

/** What items are turned and scaled about. Unlike the middle of their bounds, a turn leaves it in place. */
export function centerOf(items: readonly Item[]): Vec {
  return meanOf(items.map((item) => factsOf(item).center(item)));
}

/** The scene's own view, or else one around its items and the move of its first ball. */
function homeView(scene: Scene): Rect {
  if (scene.view) return scene.view;
  const items = allItems(scene);
  const [ball] = scene.balls;
  if (ball) items.push({ ...ball, center: vec.add(ball.center, ball.velocity) });
  if (items.length === 0) return BLANK_VIEW;

  const bounds = boundsOf(items);
  const longest = Math.max(bounds.width, bounds.height) || Math.hypot(bounds.x, bounds.y) || 1;
  const width = Math.max(bounds.width, longest / 3) * MARGIN;
  const height = Math.max(bounds.height, longest / 3) * MARGIN;
  const { x, y } = middleOf(bounds);
  return { x: x - width / 2, y: y - height / 2, width, height };
}

/** Where the editor's camera starts: a little further back, so that the frame's edge shows. */
export function homeCamera(scene: Scene): Rect {
  const view = homeView(scene);
  return widened(view, Math.min(view.width, view.height) * 0.04);
}
