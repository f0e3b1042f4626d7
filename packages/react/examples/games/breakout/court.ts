import type { Scene, SceneOutline } from '@carom/core';

export const WIDTH = 120;
export const RADIUS = 1.4;
export const PADDLE = { y: 104, width: 20, height: 3 };

/** A digit is a brick of that hue. A `#` takes two blows, and an `o` holds another ball. */
export const LEVELS: readonly (readonly string[])[] = [
  ['0000000000', '11o1111o11', '2222222222', '3333333333'],
  ['    ##    ', '   0oo0   ', '  111111  ', ' 22222222 ', '33#3333#33', ' 44    44 '],
  [
    '  4    4  ',
    '   4444   ',
    ' 33o33o33 ',
    '2222222222',
    '1 ###### 1',
    '0 0    0 0',
    '   0  0   ',
  ],
];

const HUES = ['#ff5c7a', '#ff9f45', '#ffd23f', '#4fdc9a', '#5cb8ff'];
export const CRACKED = '#77839b';

export function bricksOf(level: number): SceneOutline[] {
  return (LEVELS[level] ?? []).flatMap((line, row) =>
    Array.from(line).flatMap((sign, column): SceneOutline[] => {
      if (sign === ' ') return [];
      const center = { x: 10.5 + 11 * column, y: 16 + 5.5 * row };
      const color = HUES[Number(sign)] ?? (sign === '#' ? '#d5dded' : '#c58bff');
      const box = { center, width: 9.8, height: 4.3, cornerRadius: 0.8, solid: true };
      return [{ id: `brick-${level}-${row}-${column}`, kind: 'box', ...box, color, data: sign }];
    }),
  );
}

export const BREAKOUT: Scene = {
  version: 2,
  view: { x: -2, y: -2, width: WIDTH + 4, height: 116 },
  balls: [],
  obstacles: [],
  outlines: [
    {
      kind: 'path',
      d: `M0 140 V6 A6 6 0 0 1 6 0 H114 A6 6 0 0 1 ${WIDTH} 6 V140`,
      color: '#7fb4ff',
    },
    {
      id: 'paddle',
      kind: 'box',
      center: { x: WIDTH / 2, y: PADDLE.y },
      width: PADDLE.width,
      height: PADDLE.height,
      cornerRadius: 1,
      solid: true,
      // The rules give the ball its pace, so a swipe adds little.
      restitution: 0.1,
      color: '#ffffff',
    },
    { kind: 'box', center: { x: WIDTH / 2, y: 128 }, width: 200, height: 20, sensor: 'absorb' },
    ...bricksOf(0),
  ],
};
