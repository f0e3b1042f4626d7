import type { Ball, Rect, Shape, Vec } from '../types.ts';

/** A ball with its movement. A still figure shows one second, so the velocity is its motion. */
export interface SceneBall extends Ball {
  /** In units a second. */
  readonly velocity: Vec;
  /** Default 1. */
  readonly mass?: number;
}

/** A fixed shape. An arc may spin about its centre, towards a growing angle if positive. */
export type SceneObstacle = Shape & { readonly spinDegPerSec?: number };

/** The one format of props, embeds, links and files. */
export interface Scene {
  readonly version: 1;
  readonly title?: string;
  /** What a figure shows. By default it fits the contents. */
  readonly view?: Rect;
  readonly balls: readonly SceneBall[];
  readonly obstacles: readonly SceneObstacle[];
  /** In units a second squared. Default none. */
  readonly gravity?: Vec;
  /** From 0 to 1. Default 1. */
  readonly restitution?: number;
}
