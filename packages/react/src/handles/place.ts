import { vec, type Vec } from '@carom/core';
import { insideFrame } from '../drawing/inside-frame.ts';
import type { View } from '../drawing/view.ts';
import type { HandleSpec } from '../picture/handle-spec.ts';

/** A handle's place on screen. */
export interface Placed<Spec = HandleSpec> {
  readonly spec: Spec;
  /** Where its point is, or the nearest pixel in the frame. */
  readonly anchor: Vec;
  /** Where it is shown: at its anchor, unless another is in the way. */
  readonly shown: Vec;
  /** Whether its point is outside the frame. */
  readonly pinned: boolean;
}

/** The handle that keeps its place while the others step aside. */
export interface Favoured {
  readonly id: string;
  /** How far from its anchor it was when grabbed. */
  readonly offset: Vec;
}

const HANDLE_INSET = 12;
const SPACING = 24.5;
const RINGS = 6;

/** Puts every handle inside the frame and off the others, so that each can be grabbed. */
export function placeHandles<Spec extends Pick<HandleSpec, 'id' | 'at' | 'quiet'>>(
  specs: readonly Spec[],
  view: View,
  favoured?: Favoured | null,
): Placed<Spec>[] {
  // No two handles share a cell, so a map of cells finds the neighbours of a place at once.
  const taken = new Map<number, Vec>();
  const cell = ({ x, y }: Vec): number => Math.floor(x / SPACING) * 4096 + Math.floor(y / SPACING);
  const blocker = (at: Vec): Vec | undefined => {
    for (const near of [0, -1, 1, -4096, 4096, -4097, -4095, 4095, 4097]) {
      const other = taken.get(cell(at) + near);
      const apart = other && Math.max(Math.abs(other.x - at.x), Math.abs(other.y - at.y));
      if (apart !== undefined && apart < SPACING - 0.01) return other;
    }
    return undefined;
  };
  const freePlace = (anchor: Vec): Vec => {
    const other = blocker(anchor) ?? anchor;
    const away = vec.toDeg(vec.sub(anchor, other));
    for (let ring = 1; ring <= RINGS; ring++) {
      for (let index = 0; index < 12; index++) {
        const way = vec.fromDeg(away + 30 * Math.ceil(index / 2) * (index % 2 ? -1 : 1));
        const reach = (ring * SPACING) / Math.max(Math.abs(way.x), Math.abs(way.y));
        const place = insideFrame(vec.addScaled(other, way, reach), view, HANDLE_INSET);
        if (!blocker(place)) return place;
      }
    }
    return anchor;
  };

  const placed = specs.map((spec) => {
    const pixel = view.toScreen(spec.at);
    const pinned = vec.distance(pixel, insideFrame(pixel, view, 0)) > 0.5;
    const offset = spec.id === favoured?.id ? favoured.offset : { x: 0, y: 0 };
    const shown = insideFrame(vec.add(pixel, offset), view, HANDLE_INSET);
    return { spec, anchor: insideFrame(pixel, view, 0), shown, pinned };
  });
  const settle = (handles: typeof placed): void => {
    // Those with room take their places before any that must move looks for one.
    const crowded = handles.filter(({ shown }) => {
      if (blocker(shown)) return true;
      taken.set(cell(shown), shown);
      return false;
    });
    for (const handle of crowded) {
      handle.shown = freePlace(handle.shown);
      if (!taken.has(cell(handle.shown))) taken.set(cell(handle.shown), handle.shown);
    }
  };
  const first = placed.filter(({ spec }) => spec.id === favoured?.id);
  const rest = placed.filter(({ spec }) => spec.id !== favoured?.id);
  // A handle that is seen never steps aside for one that is not.
  settle([...first, ...rest.filter(({ spec }) => !spec.quiet)]);
  settle(rest.filter(({ spec }) => spec.quiet));
  return placed;
}
