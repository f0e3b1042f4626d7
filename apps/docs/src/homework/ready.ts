import type { Activity, Ask, Option, Question, Range } from '@carom/activity';
import type { Scene, SceneBall } from '@carom/core';
import { LAB_SCENES } from '@carom/react';
import { wordsIn } from '../parts/catalogue.ts';
import { WORDS } from './words.ts';
import type { Words } from './words/en.ts';

type Texts = Words['ready'];
type Setting = Omit<Question, 'id' | 'text'>;
type Maker<Name extends keyof Texts> = (
  options: Words['options'],
) => Record<Exclude<keyof Texts[Name], 'title'>, Setting>;

const range = (min: number, max: number, step: number): Range => ({ min, max, step });
const on =
  (scene: Scene, vary: Record<string, Range>) =>
  (ask: Ask): Setting => ({ scene, vary, ask });
const at = (x: number, y: number): SceneBall['center'] => ({ x, y });
const ownChoice = (texts: Readonly<Record<string, string>>, right: string): Ask => ({
  kind: 'choice',
  options: Object.entries(texts).map(([key, text]): Option =>
    key === right ? { text, correct: true } : { text },
  ),
});

const GRID = {
  version: 2,
  yUp: true,
  grid: 1,
  view: { x: -2, y: -4.5, width: 18, height: 9 },
} as const;
const FAST = { center: at(0, 0), radius: 1, velocity: at(20, 0) };
const PEG = { kind: 'circle', center: at(10, 1.5), radius: 2 } as const;
const BOWL = { kind: 'arc', center: at(8, 0), radius: 4, startDeg: -90, endDeg: 90 } as const;

const MAKERS: { readonly [Name in keyof Texts]: Maker<Name> } = {
  fast: () => {
    const vary = {
      'balls.0.velocity.x': range(12, 40, 1),
      'obstacles.0.center.y': range(0.5, 2.5, 0.1),
    };
    const ask = on({ ...GRID, balls: [FAST], obstacles: [PEG] }, vary);
    const pegs = [
      { ...PEG, center: at(5, 2), radius: 1 },
      { ...PEG, center: at(9, -2.5), radius: 1.5 },
      { ...PEG, center: at(13, 0), radius: 1 },
    ];
    return {
      time: ask({ kind: 'number', of: 'time' }),
      place: ask({ kind: 'place' }),
      first: on(
        { ...GRID, balls: [FAST], obstacles: pegs },
        {
          'obstacles.0.center.y': range(1.7, 2.7, 0.1),
          'obstacles.1.center.y': range(-2.9, -2.1, 0.1),
        },
      )({ kind: 'choice' }),
    };
  },
  arcs: () => {
    const ball = { ...FAST, velocity: at(8, 0) };
    const vary = {
      'balls.0.center.y': range(0.5, 2.5, 0.1),
      'balls.0.velocity.x': range(5, 10, 0.5),
    };
    const cup = {
      kind: 'circle',
      id: 'cup',
      center: at(3, -3),
      radius: 0.5,
      sensor: 'absorb',
    } as const;
    return {
      inside: on(
        { ...GRID, balls: [ball], obstacles: [BOWL] },
        vary,
      )({ kind: 'number', of: 'time' }),
      end: on(
        { ...GRID, balls: [ball], obstacles: [BOWL] },
        { 'balls.0.center.y': range(3.1, 3.5, 0.05), 'obstacles.0.center.x': range(6, 11, 0.5) },
      )({ kind: 'place' }),
      bank: on(
        { ...GRID, balls: [{ ...ball, radius: 0.5 }], obstacles: [{ ...BOWL, id: 'arc' }, cup] },
        { 'obstacles.1.center.x': range(2, 5, 0.5) },
      )({
        kind: 'goal',
        drag: 'direction',
        target: 'cup',
        via: ['arc'],
        maxBounces: 3,
        seconds: 5,
      }),
    };
  },
  carts: ({ way }) => {
    const vary = {
      'balls.0.mass': range(0.5, 4, 0.1),
      'balls.1.mass': range(1, 3, 0.1),
      'balls.0.velocity.x': range(1, 2, 0.1),
    };
    const ask = on(LAB_SCENES.carts, vary);
    return {
      way: ask({
        kind: 'choice',
        of: 'vx',
        options: [
          { text: way.on, min: 0 },
          { text: way.back, max: 0 },
        ],
      }),
      speed: ask({ kind: 'number', of: 'vx', ball: 1 }),
      lost: on(LAB_SCENES.carts, { ...vary, restitution: range(0.2, 0.8, 0.1) })({
        kind: 'number',
        of: 'totalEnergyLost',
      }),
    };
  },
  glancing: () => {
    const ask = on(LAB_SCENES.glancing, {
      'balls.0.center.y': range(0.04, 0.17, 0.01),
      'balls.0.velocity.x': range(0.8, 2, 0.1),
    });
    return {
      time: ask({ kind: 'number', of: 'time' }),
      angle: ask({ kind: 'number', of: 'directionDeg', ball: 1 }),
      speed: ask({ kind: 'number', of: 'speed' }),
    };
  },
  bounce: () => {
    const ask = on(LAB_SCENES.bounce, {
      'balls.0.center.y': range(1, 2.1, 0.05),
      restitution: range(0.5, 0.85, 0.05),
    });
    return {
      fall: ask({ kind: 'number', of: 'time' }),
      rebound: ask({ kind: 'number', of: 'vy' }),
      second: ask({ kind: 'number', of: 'x', when: { impact: 2 } }),
    };
  },
  race: ({ winner }) => {
    const ask = on(LAB_SCENES.race, { 'gravity.y': range(-12, -4, 0.1) });
    return {
      winner: on(LAB_SCENES.race, {})(ownChoice(winner, 'sphere')),
      speed: ask({ kind: 'number', of: 'speed', when: { time: 1 } }),
      distance: ask({ kind: 'number', of: 'distance', ball: 2, when: { time: 1.2 } }),
    };
  },
  loop: ({ least }) => {
    const ask = on(LAB_SCENES.loop, {
      'balls.0.center.y': range(1.05, 1.4, 0.01),
      'balls.0.mass': range(0.05, 0.3, 0.01),
    });
    return {
      speed: ask({ kind: 'number', of: 'speed', when: { time: 0.7 } }),
      energy: ask({ kind: 'number', of: 'kineticEnergy', when: { time: 0.7 } }),
      least: on(LAB_SCENES.loop, {})(ownChoice(least, 'enough')),
    };
  },
  gas: ({ squeezed }) => {
    const scene = {
      ...LAB_SCENES.gas,
      balls: [{ center: at(0.3, 0.25), radius: 0.02, velocity: at(2, 0), mass: 0.01 }],
    };
    const vary = {
      'balls.0.velocity.x': range(1.5, 4, 0.1),
      'balls.0.mass': range(0.01, 0.05, 0.005),
    };
    return {
      impulse: on(scene, vary)({ kind: 'number', of: 'impulse' }),
      piston: on(scene, { ...vary, 'outlines.0.velocity.x': range(-0.5, -0.1, 0.05) })({
        kind: 'number',
        of: 'speed',
      }),
      squeezed: { ...on(LAB_SCENES.gas, {})(ownChoice(squeezed, 'faster')), givens: false },
    };
  },
};

/** The activities that come with the course: on two of its lessons, and on each lab. */
export function readyActivities(language: string): Activity[] {
  const { ready, options } = wordsIn(language, WORDS);
  return Object.entries(MAKERS).map(([name, make]): Activity => {
    const texts: Readonly<Record<string, string>> & { title: string } = ready[name as keyof Texts];
    const questions = Object.entries<Setting>(make(options)).map(([id, setting]) => ({
      id,
      text: texts[id] ?? '',
      ...setting,
    }));
    return { activity: 1, title: texts.title, questions };
  });
}
