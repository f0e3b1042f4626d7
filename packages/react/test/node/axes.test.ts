import { expect, test } from 'vitest';
import { simulationToSvg } from '@carom/react';

test.each([0.02, 0.2, 0.25, 2, 3, 5, 20])(
  'axis numbers stand on the lines of a grid of %d',
  (grid) => {
    const balls = [{ center: { x: 0, y: 0 }, radius: grid, velocity: { x: 0, y: 0 } }];
    for (const squares of [12, 18, 30]) {
      const view = { x: 0, y: 0, width: squares * grid, height: squares * grid };
      const svg = simulationToSvg(
        { version: 2, balls, obstacles: [], view, grid, axes: true },
        { width: 450 },
      );
      const lines = [...svg.matchAll(/>([\d.]+)<\/(?:text|tspan)>/g)].map(
        ([, text]) => Number(text) / grid,
      );
      expect(lines.length).toBeGreaterThan(2);
      for (const line of lines) expect(line).toBeCloseTo(Math.round(line), 9);
    }
  },
);
