import { vec, type Rect, type Vec } from '@carom/core';
import { captionOnBall, captionsOfNote } from './fixed-captions.ts';
import type { Glyph, GlyphOf } from './glyph.ts';
import { InkMap, QUIET_INK } from './ink-map.ts';
import { line } from './path.ts';
import type { Stroke } from './strokes.ts';
import { measure, type Caption } from './text.ts';
import {
  centerOf,
  clamp,
  flipped,
  intersects,
  isInFrame,
  rectAround,
  type Size,
  type View,
} from './view.ts';

/** Labels in their places, with a thin line to each that had to move far. */
export interface Lettering {
  readonly captions: Caption[];
  readonly leaders: Stroke[];
}

const EDGE = 3;
const GAPS = [7, 13, 26, 42, 64, 96];
const TURNS = [0, 30, -30, 60, -60, 90, -90, 120, -120, 150, -150, 180];
const LONGEST_WITHOUT_LEADER = 20;
// More names than this, with no room on their balls, would bury the picture.
const MOST_BESIDE = 40;
const NARROW = 400;
const UP_RIGHT = vec.fromDeg(-60);

function nearestIn(box: Rect, { x, y }: Vec): Vec {
  return { x: clamp(x, box.x, box.x + box.width), y: clamp(y, box.y, box.y + box.height) };
}

function boxBeside(anchor: Vec, toward: Vec, gap: number, size: Size, frame: Size): Rect {
  const { width, height } = size;
  const x = anchor.x + toward.x * gap + (clamp(toward.x * 1.5, -1, 1) * width) / 2;
  const y = anchor.y + toward.y * gap + (clamp(toward.y * 1.5, -1, 1) * height) / 2;
  return {
    x: clamp(x - width / 2, EDGE, frame.width - EDGE - width),
    y: clamp(y - height / 2, EDGE, frame.height - EDGE - height),
    width,
    height,
  };
}

function bestBox(
  anchor: Vec,
  toward: Vec,
  size: Size,
  taken: readonly Rect[],
  ink: InkMap,
  frame: Size,
): Rect | null {
  let best: Rect | null = null;
  let least = Infinity;
  for (const gap of GAPS) {
    for (const turn of TURNS) {
      let cost = gap + Math.abs(turn) / 18;
      if (cost >= least) break;
      const box = boxBeside(anchor, vec.rotate(toward, turn), gap, size, frame);
      if (taken.some((other) => intersects(box, other))) continue;
      cost += ink.under(box, 0, least - cost);
      // The margin keeps a tie from going one way on a server and the other in a browser.
      if (cost < least - 1e-6) [best, least] = [box, cost];
    }
  }
  return best;
}

/** The words that have their place already, and the labels that must be found one. */
function sorted(
  glyphs: readonly Glyph[],
  view: View,
): { labels: GlyphOf<'label'>[]; fixed: Caption[] } {
  const labels: GlyphOf<'label'>[] = [];
  const fixed: Caption[] = [];
  let beside = 0;
  for (const glyph of glyphs) {
    if (glyph.kind === 'label') {
      if (!glyph.minor || view.width >= NARROW) labels.push(glyph);
    } else if (glyph.kind === 'note') fixed.push(...captionsOfNote(glyph, view));
    else if (glyph.kind === 'tag') {
      const caption = captionOnBall(glyph, view);
      const gap = Math.max(glyph.radius * view.scale - 4, 0);
      if (caption) fixed.push(caption);
      else if (isInFrame(view.toScreen(glyph.at), view) && beside++ < MOST_BESIDE) {
        labels.push({ ...glyph, kind: 'label', math: false, gap });
      }
    }
  }
  return { labels, fixed };
}

/**
 * Puts each label near its anchor: inside the frame, clear of other labels and of `reserved`, and
 * off lines and handles where it can. It is left out if its anchor is out of view or no room is left.
 */
export function layOutLabels(
  glyphs: readonly Glyph[],
  view: View,
  handles: readonly Vec[] = [],
  reserved: readonly Rect[] = [],
): Lettering {
  const { labels, fixed } = sorted(glyphs, view);
  const lettering: Lettering = { captions: fixed, leaders: [] };
  if (labels.length === 0) return lettering;
  const ink = new InkMap(glyphs, handles, view);
  const taken = fixed.map(({ box }) => box).concat(reserved);

  for (const label of labels) {
    const given = label.toward && vec.unit(flipped(label.toward, view));
    const toward = given && vec.length(given) > 0 ? given : UP_RIGHT;
    const anchor = vec.addScaled(view.toScreen(label.at), toward, label.gap ?? 0);
    const { text, ...size } = measure(label.text, label.math, view.width - 2 * EDGE);
    if (!isInFrame(anchor, view) || size.height > view.height - 2 * EDGE) continue;
    const over = boxBeside(anchor, { x: 0, y: 0 }, 0, size, view);
    const roomOver =
      label.over &&
      !taken.some((other) => intersects(over, other)) &&
      ink.under(over, QUIET_INK, 0) === 0;
    const box = roomOver ? over : bestBox(anchor, toward, size, taken, ink, view);
    if (!box) continue;

    // The reds and greens of shapes are too pale to read as small text.
    const pale = label.color === 'start' || label.color === 'end';
    const color = pale ? 'ink' : (label.color ?? 'ink');
    taken.push(rectAround(centerOf(box), box.width + 6, box.height + 2));
    lettering.captions.push({ text, box, math: label.math, color, term: label.term });
    const edge = nearestIn(box, anchor);
    if (roomOver && label.math) {
      // The halo alone would leave the line showing between the letters, like minus signs.
      const { y } = centerOf(box);
      const paths = [line({ x: box.x + 6, y }, { x: box.x + box.width - 6, y })];
      lettering.leaders.push({
        paths,
        color: 'paper',
        width: 14,
        dash: [],
        fillOpacity: 0,
        opacity: 1,
      });
    } else if (!roomOver && vec.distance(anchor, edge) > LONGEST_WITHOUT_LEADER) {
      const paths = [line(anchor, edge)];
      lettering.leaders.push({ paths, color, width: 0.75, dash: [], fillOpacity: 0, opacity: 0.6 });
    }
  }
  return lettering;
}
