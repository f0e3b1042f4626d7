import { vec, type Matrix, type Rect } from '@carom/core';
import { numbersIn, type Viewport } from './lengths.ts';
import type { Style } from './styles.ts';

// The browser's own matrices would do, but some keep only single precision.

export const IDENTITY: Matrix = { a: 1, b: 0, c: 0, d: 1, e: 0, f: 0 };

/** The last is applied first, as in a `transform` attribute. */
export function product(...matrices: Matrix[]): Matrix {
  return matrices.reduce((m, n) => ({
    a: m.a * n.a + m.c * n.b,
    b: m.b * n.a + m.d * n.b,
    c: m.a * n.c + m.c * n.d,
    d: m.b * n.c + m.d * n.d,
    e: m.a * n.e + m.c * n.f + m.e,
    f: m.b * n.e + m.d * n.f + m.f,
  }));
}

export function translation(e: number = 0, f: number = 0): Matrix {
  return { ...IDENTITY, e, f };
}

function about(x: number, y: number, matrix: Matrix): Matrix {
  return product(translation(x, y), matrix, translation(-x, -y));
}

function skew(xDeg: number = 0, yDeg: number = 0): Matrix {
  const [x, y] = [vec.fromDeg(xDeg), vec.fromDeg(yDeg)];
  return { ...IDENTITY, b: y.y / y.x, c: x.y / x.x };
}

type Transform = (...numbers: number[]) => Matrix;

const FUNCTIONS = new Map(
  Object.entries<Transform>({
    matrix: (a = 1, b = 0, c = 0, d = 1, e = 0, f = 0) => ({ a, b, c, d, e, f }),
    translate: translation,
    translatex: (x) => translation(x),
    translatey: (y) => translation(0, y),
    scale: (a = 1, d = a) => ({ ...IDENTITY, a, d }),
    scalex: (a = 1) => ({ ...IDENTITY, a }),
    scaley: (d = 1) => ({ ...IDENTITY, d }),
    rotate(deg = 0, x = 0, y = 0) {
      const { x: cos, y: sin } = vec.fromDeg(deg);
      return about(x, y, { ...IDENTITY, a: cos, b: sin, c: -sin, d: cos });
    },
    skew,
    skewx: (deg) => skew(deg),
    skewy: (deg) => skew(0, deg),
  }),
);

const KEYWORDS = new Map(
  Object.entries({ left: '0', top: '0', center: '50%', right: '100%', bottom: '100%' }),
);

function originOf(text: string, { width, height }: Viewport): [number, number] {
  const [first = '', second = 'center'] = text.split(/\s+/);
  const isSwapped = /top|bottom/.test(first) || /left|right/.test(second);
  const read = (word: string, whole: number): number =>
    numbersIn(KEYWORDS.get(word) ?? word, whole)[0] ?? 0;
  return [read(isSwapped ? second : first, width), read(isSwapped ? first : second, height)];
}

/** An element's own transform. As in a browser, one that cannot be read counts as none. */
export function transformOf(style: Style, viewport: Viewport): Matrix {
  let matrix = IDENTITY;
  for (const call of (style.transform ?? '').split(')').slice(0, -1)) {
    const [name = '', numbers] = call.split('(');
    const transform = FUNCTIONS.get(name.replace(',', '').trim());
    if (!transform) return IDENTITY;
    matrix = product(matrix, transform(...numbersIn(numbers).slice(0, 6)));
  }
  const origin = style['transform-origin'];
  return origin ? about(...originOf(origin, viewport), matrix) : matrix;
}

/** Fits a `viewBox` into a viewport, as `preserveAspectRatio` says. */
export function fitViewBox(box: Rect, { width, height }: Viewport, aspect: string): Matrix {
  const stretch = [width / box.width, height / box.height] as const;
  const even = aspect.includes('slice') ? Math.max(...stretch) : Math.min(...stretch);
  const [a, d] = aspect.includes('none') ? stretch : [even, even];
  const share = (axis: string): number =>
    aspect.includes(`${axis}Min`) ? 0 : aspect.includes(`${axis}Max`) ? 1 : 0.5;
  const e = share('x') * (width - a * box.width) - a * box.x;
  return { a, b: 0, c: 0, d, e, f: share('Y') * (height - d * box.height) - d * box.y };
}
