import type { Ball, Shape, Vec } from '@carom/core';

/** A ball and its move in one frame. */
export interface Body extends Ball {
  readonly v: Vec;
}

/** Moves a body through one frame, among walls of restitution e. */
export type Frame = (body: Body, walls: readonly Shape[], e: number) => Body;
