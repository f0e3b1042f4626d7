import { vec, type Shape, type Vec } from '@carom/core';
import { arc, at, box, circle, polygon, segment, stadium } from './shapes.ts';

/** Closed pens, each with a free place for a ball of radius 5 and its own test of "inside". */
export const pens: { name: string; walls: Shape[]; start: Vec; holds: (p: Vec) => boolean }[] = [
  {
    name: 'box with pegs',
    walls: [...box(100, 80), circle(30, 30, 8), arc(65, 45, 18, 40, 300), segment(0, 60, 25, 80)],
    start: at(80, 12),
    holds: ({ x, y }) => x > 0 && x < 100 && y > 0 && y < 80,
  },
  {
    name: 'ring',
    walls: [arc(0, 0, 50, 0, 360)],
    start: at(10, 20),
    holds: (p) => vec.length(p) < 50,
  },
  {
    name: 'ring of three arcs',
    walls: [arc(0, 0, 50, 10, 100), arc(0, 0, 50, 100, 333), arc(0, 0, 50, 333, 10)],
    start: at(10, 20),
    holds: (p) => vec.length(p) < 50,
  },
  {
    name: 'stadium',
    walls: stadium(40, 30),
    start: at(3, 4),
    holds: ({ x, y }) => Math.hypot(Math.max(0, Math.abs(x) - 40), y) < 30,
  },
  {
    name: 'sharp triangle',
    walls: polygon([at(0, -20), at(200, 0), at(0, 20)]),
    start: at(30, 1),
    holds: ({ x, y }) => x > 0 && Math.abs(y) < 20 - x / 10,
  },
  {
    name: 'lens',
    walls: [arc(0, 30, 60, 210, 330), arc(0, -30, 60, 30, 150)],
    start: at(3, 4),
    holds: ({ x, y }) => Math.hypot(x, Math.abs(y) + 30) < 60,
  },
  {
    name: 'crescent with a cusp',
    walls: [arc(0, 0, 50, 0, 360), circle(20, 0, 30)],
    start: at(-30, 4),
    holds: ({ x, y }) => Math.hypot(x, y) < 50 && Math.hypot(x - 20, y) > 30,
  },
];
