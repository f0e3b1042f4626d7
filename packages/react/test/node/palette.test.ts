import { expect, test } from 'vitest';
import { DARK, LIGHT } from '../../src/theme/palette.ts';

function luminance(hex: string) {
  return [0.2126, 0.7152, 0.0722].reduce((sum, weight, index) => {
    const level = parseInt(hex.slice(1 + 2 * index, 3 + 2 * index), 16) / 255;
    return sum + weight * (level <= 0.04045 ? level / 12.92 : ((level + 0.055) / 1.055) ** 2.4);
  }, 0);
}

function contrast(a: string, b: string) {
  const levels = [luminance(a) + 0.05, luminance(b) + 0.05];
  return Math.max(...levels) / Math.min(...levels);
}

// axe cannot see into a canvas.
test.each([LIGHT, DARK])('on $paper, marks have a contrast of 3 and labels of 4.5', (palette) => {
  for (const tone of ['start', 'end'] as const) {
    expect(contrast(palette[tone], palette.paper)).toBeGreaterThan(3);
  }
  for (const tone of ['ink', 'muted', 'obstacle', 'purple', 'gold', 'teal'] as const) {
    expect(contrast(palette[tone], palette.paper)).toBeGreaterThan(4.5);
  }
});
