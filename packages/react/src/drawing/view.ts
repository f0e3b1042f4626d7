import type { Rect, Vec } from '@carom/core';

/** A size in CSS pixels. */
export interface Size {
  readonly width: number;
  readonly height: number;
}

/** How the scene's coordinates lie on a figure of `width` by `height` pixels. */
export interface View extends Size {
  /** Pixels to a unit of the scene. */
  readonly scale: number;
  readonly yUp: boolean;
  /** The part of the scene inside the frame. */
  readonly visible: Rect;
  /** From the scene to pixels, measured from the frame's top left. */
  readonly toScreen: (point: Vec) => Vec;
  /** From pixels to the scene. */
  readonly toScene: (pixel: Vec) => Vec;
}

export const DEFAULT_ASPECT_RATIO = 1.7;
/** The width to draw at where none can be measured: on a server, or in a hidden tab. */
export const NOMINAL_WIDTH = 600;

const LARGEST_SCALE = 1e300;

/** A length in pixels, kept small enough to be squared. A scene can dwarf its view by any factor. */
export function finitePixels(pixels: number): number {
  return clamp(pixels, -1e150, 1e150);
}

export function nominalSize(aspectRatio: number, width: number = NOMINAL_WIDTH): Size {
  return { width, height: width / aspectRatio };
}

export function centerOf(rect: Rect): Vec {
  return { x: rect.x + rect.width / 2, y: rect.y + rect.height / 2 };
}

export function rectAround(center: Vec, width: number, height: number): Rect {
  return { x: center.x - width / 2, y: center.y - height / 2, width, height };
}

export function intersects(a: Rect, b: Rect): boolean {
  return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
}

/** The view that shows all of `rect`, centred and undistorted. */
export function createView(rect: Rect, { width, height }: Size, yUp: boolean): View {
  const scale = Math.min(width / rect.width, height / rect.height, LARGEST_SCALE);
  const center = centerOf(rect);
  const scaleY = yUp ? -scale : scale;
  return {
    width,
    height,
    scale,
    yUp,
    visible: rectAround(center, width / scale, height / scale),
    toScreen: ({ x, y }) => ({
      x: width / 2 + finitePixels((x - center.x) * scale),
      y: height / 2 + finitePixels((y - center.y) * scaleY),
    }),
    toScene: ({ x, y }) => ({
      x: center.x + (x - width / 2) / scale,
      y: center.y + (y - height / 2) / scaleY,
    }),
  };
}

/** A direction of the scene as it points on screen, or the other way round. */
export function flipped(direction: Vec, view: View): Vec {
  return view.yUp ? { x: direction.x, y: -direction.y } : direction;
}

export function clamp(value: number, min: number, max: number): number {
  return Math.min(Math.max(value, min), max);
}

/** Whether a pixel is in the frame, or on its edge. */
export function isInFrame({ x, y }: Vec, frame: Size): boolean {
  return x > -1 && y > -1 && x < frame.width + 1 && y < frame.height + 1;
}

/** The least of 1, 2, 5, 10, 20… (or 0.5, 0.2…) that is no less than `size`. */
export function roundStep(size: number): number {
  const exponent = Math.floor(Math.log10(size));
  const steps = [1, 2, 5, 10].map((digit) => Number(`${digit}e${exponent}`));
  return steps.find((step) => step >= size) ?? size;
}
