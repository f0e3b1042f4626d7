import type { Ball, Outline, Rect, Shape, Vec } from '../types.ts';

/** Any value that JSON can hold. */
export type Json =
  null | boolean | number | string | readonly Json[] | { readonly [key: string]: Json };

/** What tells one ball, obstacle or outline from another. */
export interface Named {
  /** Unique in its scene. A world takes it wherever it takes an index. */
  readonly id?: string;
  /** The name that readers see. */
  readonly label?: string;
  /** A CSS colour: a name, `#rgb` and its longer forms, or a function such as `rgb(…)`. */
  readonly color?: string;
  /** Your own JSON, carried through snapshots and links untouched. */
  readonly data?: Json;
  readonly group?: string;
  /** Two things pass through each other if either ignores the other's `group`. */
  readonly ignores?: readonly string[];
}

/** A contact uses the obstacle's value, else the ball's, else the scene's. Two balls use the lower. */
export interface Surface {
  /** From 0, which slides, to 1, which loses no speed. Default 1. */
  readonly restitution?: number;
  /** Coulomb's coefficient, which acts at impacts too. Default 0. */
  readonly friction?: number;
  /** The share of gravity by which a ball slows as it rolls on a level floor. Default 0. */
  readonly rollingFriction?: number;
}

/** How an obstacle or an outline moves, and what it does to a ball. */
export interface Wall {
  /** In units a second. */
  readonly velocity?: Vec;
  /** About the pivot, from +x towards +y if positive. */
  readonly spinDegPerSec?: number;
  /** Default: the shape's centre, or the middle of its bounds. It travels with `velocity`. */
  readonly pivot?: Vec;
  /** Seconds between changes of direction, as for a piston or a swinging gate. */
  readonly reverseEvery?: number;
  /** Seconds until the first change of direction. Default `reverseEvery`. */
  readonly reverseIn?: number;
  /** Speed added along the normal at each impact, as by a bumper. */
  readonly kick?: number;
  /** The direction in which balls may pass. */
  readonly oneWay?: Vec;
  /** A sensor never blocks. With `'absorb'` it removes the ball that enters, as a pocket does. */
  readonly sensor?: boolean | 'absorb';
}

/** A ball with its movement. A still figure shows one second, so the velocity is its motion. */
export interface SceneBall extends Ball, Named, Surface {
  /** In units a second. */
  readonly velocity: Vec;
  /** Default 1. */
  readonly mass?: number;
  /** From +x towards +y if positive. Default 0. */
  readonly spinDegPerSec?: number;
  /** How far it has turned. Default 0. */
  readonly angleDeg?: number;
  /** I / mr²: 0.4 for a sphere, which is the default, 0.5 for a disc and 1 for a hoop. */
  readonly inertia?: number;
  /** If false, it slides as a block does. Default true. */
  readonly turns?: boolean;
  /** On a table, the velocity at which its spin alone would carry it. Default none. */
  readonly roll?: Vec;
}

/** A circle, an arc or a segment in a scene. */
export type SceneObstacle = Shape & Named & Surface & Wall;

/** A polygon, a box, an ellipse or a path in a scene. */
export type SceneOutline = Outline & Named & Surface & Wall;

/** A surface seen from above. Its numbers are decelerations, in units a second squared. */
export interface SceneTable {
  /** Of a ball that slips. */
  readonly sliding: number;
  /** Of a ball that rolls. Without it, balls are pucks that slide until they stop. */
  readonly rolling?: number;
  /** Of side spin, at the rim. Default `rolling`. */
  readonly spinning?: number;
}

/** Words shown at a place in a scene. */
export interface SceneNote {
  readonly at: Vec;
  readonly text: string;
  readonly color?: string;
}

/** The names of units to show, such as "m" and "kg". Time is in seconds. */
export interface SceneUnits {
  readonly length?: string;
  readonly mass?: string;
}

/** The one format of props, embeds, links and files. */
export interface Scene extends Surface {
  /** Every key is read under either number. Later releases may add numbers. */
  readonly version: 1 | 2;
  readonly title?: string;
  /** What a figure shows. By default it fits the contents. */
  readonly view?: Rect;
  readonly balls: readonly SceneBall[];
  readonly obstacles: readonly SceneObstacle[];
  readonly outlines?: readonly SceneOutline[];
  /** In units a second squared. Default none. With a table, it tilts the table. */
  readonly gravity?: Vec;
  readonly table?: SceneTable;
  readonly notes?: readonly SceneNote[];
  readonly units?: SceneUnits;
  /** Draws y upwards. The physics ignores it. */
  readonly yUp?: boolean;
  /** Draws a grid. A number is the distance between its lines. */
  readonly grid?: boolean | number;
  readonly axes?: boolean;
}
