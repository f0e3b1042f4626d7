import type { Rect } from '@carom/core';

/** What a percentage is a share of. */
export type Viewport = Pick<Rect, 'width' | 'height'>;

/** In user units or degrees. A font is taken to be of the default size. */
const UNITS = new Map(
  Object.entries({
    '': 1,
    px: 1,
    in: 96,
    cm: 96 / 2.54,
    mm: 96 / 25.4,
    q: 96 / 101.6,
    pt: 96 / 72,
    pc: 16,
    em: 16,
    rem: 16,
    ex: 8,
    deg: 1,
    grad: 0.9,
    rad: 180 / Math.PI,
    turn: 360,
  }),
);
const QUANTITY = /([+-]?(?:\d+\.?\d*|\.\d+)(?:e[+-]?\d+)?)([a-z]*%?)/gi;

/** The numbers in a text, with their units taken into account. An unknown unit gives NaN. */
export function numbersIn(text: string | null | undefined, whole: number = NaN): number[] {
  return Array.from((text ?? '').matchAll(QUANTITY), ([, digits, unit = '']) =>
    unit === '%'
      ? (Number(digits) * whole) / 100
      : Number(digits) * (UNITS.get(unit.toLowerCase()) ?? NaN),
  );
}

/** The length in an attribute, if it has one. Its name says which way a percentage runs. */
export function lengthOf(element: Element, name: string, viewport: Viewport): number | undefined {
  const { width, height } = viewport;
  const diagonal = Math.hypot(width, height) / Math.SQRT2;
  const whole = name === 'r' ? diagonal : /x|width/.test(name) ? width : height;
  const [length] = numbersIn(element.getAttribute(name), whole);
  return Number.isFinite(length) ? length : undefined;
}

export function viewBoxOf(element: Element): Rect | null {
  const [x = NaN, y = NaN, width = 0, height = 0] = numbersIn(element.getAttribute('viewBox'));
  const isSound = width > 0 && height > 0 && Number.isFinite(x + y + width + height);
  return isSound ? { x, y, width, height } : null;
}
