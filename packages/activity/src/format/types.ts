import type { Scene, Vec } from '@carom/core';
import type { MEASURE_NAMES } from './fields.ts';

/** Questions as data. The solver supplies every answer. */
export interface Activity {
  /** The version of the format. */
  readonly activity: 1;
  readonly title: string;
  readonly questions: readonly Question[];
  /** For each question. Default 3. A choice allows fewer than it has options. */
  readonly tries?: number;
  /** Per cent. */
  readonly passMark?: number;
}

/** One question, whose numbers may differ by student. */
export interface Question {
  /** Unique in its activity. A student's numbers and saved answers go by it. */
  readonly id: string;
  /** Plain text with `$TeX$`. `{balls.0.mass}` stands for that number of the student's scene. */
  readonly text: string;
  readonly scene: Scene;
  /** By path, such as `balls.0.velocity.x`. */
  readonly vary?: Readonly<Record<string, Range>>;
  /** Default 1. */
  readonly points?: number;
  /**
   * Whether the scene's numbers are listed under the picture. By default they are if the text names
   * none, or leaves out one that varies, and otherwise they are folded away.
   */
  readonly givens?: boolean;
  readonly ask: Ask;
}

/** The numbers `min`, `min + step` and so on, up to `max`. */
export interface Range {
  readonly min: number;
  readonly max: number;
  readonly step: number;
}

/** Just after the ball's nth impact, from 1; at a time; or once everything has stopped. */
export type When = { readonly impact: number } | { readonly time: number } | 'rest';

/** A quantity of the ball, or of all balls if it begins with `total`. Later releases may add more. */
export type Measure = (typeof MEASURE_NAMES)[number];

/** The ball that a question is about, and the moment. */
export interface Subject {
  /** Its index or id. Default 0. */
  readonly ball?: number | string;
  /** Default: its first impact. */
  readonly when?: When;
}

/** The student types a number. */
export interface NumberAsk extends Subject {
  readonly kind: 'number';
  readonly of: Measure;
  /** A share of the answer. Default 0.01. */
  readonly tolerance?: number;
}

/** The student puts the ball where it will be. */
export interface PlaceAsk extends Subject {
  readonly kind: 'place';
  /** A share of the ball's radius. Default 0.5. */
  readonly tolerance?: number;
}

/** The student picks an option. Without `options`, they are the things that the ball could hit. */
export interface ChoiceAsk extends Subject {
  readonly kind: 'choice';
  readonly options?: readonly Option[];
  /** The quantity that the options' `min` and `max` bound. */
  readonly of?: Measure;
}

/** An author's option. It is right if it states a condition, and all that it states hold. */
export interface Option {
  /** Written as a question's text is. */
  readonly text: string;
  readonly correct?: boolean;
  /** The id of what the ball hits. */
  readonly hits?: string;
  readonly min?: number;
  readonly max?: number;
  /** Shown to a student who picks it wrongly. */
  readonly hint?: string;
}

/** The student sets the ball off so that it reaches a target. */
export interface GoalAsk {
  readonly kind: 'goal';
  /** Its index or id. Default 0. */
  readonly ball?: number | string;
  /** What the student changes. `direction` keeps the speed. Default `velocity`. */
  readonly drag?: 'velocity' | 'direction' | 'position';
  /** The id of a sensor to enter, or of something to hit. */
  readonly target: string;
  /** The ids of what the ball must first hit or enter, in order. */
  readonly via?: readonly string[];
  /** The most impacts before the target. Default 10. */
  readonly maxBounces?: number;
  /** Default 20. */
  readonly seconds?: number;
}

/** What a question asks for. Later releases may add kinds. */
export type Ask = NumberAsk | PlaceAsk | ChoiceAsk | GoalAsk;

/** A number; a centre; an option's index; or for a goal, the velocity or centre that was set. */
export type Response = number | Vec;

/** A ball, an obstacle or an outline, by its place in the question's scene. */
export interface Thing {
  readonly kind: 'ball' | 'obstacle' | 'outline';
  readonly index: number;
}

/** An option as a student gets it: the author's words, or a thing to be named. */
export type DrawnOption =
  { readonly text: string; readonly hint?: string } | { readonly thing: Thing };

/** A question with one student's numbers. */
export interface DrawnQuestion {
  readonly id: string;
  readonly text: string;
  readonly scene: Scene;
  readonly ask: Ask;
  /** The right response. For a goal, one of the many. */
  readonly answer: Response;
  /** The numbers that were drawn, by path. */
  readonly values: Readonly<Record<string, number>>;
  /** How the list of the scene's numbers is offered. */
  readonly givens: 'shown' | 'folded' | 'none';
  /** Empty unless it is a choice. */
  readonly options: readonly DrawnOption[];
  /** The time in the run at which the answer shows. */
  readonly time: number;
  readonly points: number;
  readonly tries: number;
}

/** An activity with one student's numbers. */
export interface DrawnActivity {
  readonly title: string;
  readonly seed: string;
  readonly questions: readonly DrawnQuestion[];
  readonly passMark?: number;
}
