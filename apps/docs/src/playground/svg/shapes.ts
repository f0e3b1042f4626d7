import type { Outline, Vec } from '@carom/core';
import { lengthOf, numbersIn, type Viewport } from './lengths.ts';

/** Gives an attribute's length, or undefined. */
type Measure = (name: string) => number | undefined;
/** Null if the element draws nothing. */
type Reader = (measure: Measure, element: Element) => Outline | null;

function pointOf(measure: Measure, x: string, y: string): Vec {
  return { x: measure(x) ?? 0, y: measure(y) ?? 0 };
}

/** Either radius stands in for the other. */
function radiiOf(measure: Measure): Vec {
  const [x, y] = [measure('rx'), measure('ry')].map((r) =>
    r !== undefined && r >= 0 ? r : undefined,
  );
  return { x: x ?? y ?? 0, y: y ?? x ?? 0 };
}

function ellipseOf(measure: Measure, { x: radiusX, y: radiusY }: Vec): Outline | null {
  const center = pointOf(measure, 'cx', 'cy');
  return radiusX > 0 && radiusY > 0 ? { kind: 'ellipse', center, radiusX, radiusY } : null;
}

function rectOf(measure: Measure): Outline | null {
  const { x, y } = pointOf(measure, 'x', 'y');
  const { x: width, y: height } = pointOf(measure, 'width', 'height');
  if (width <= 0 || height <= 0) return null;
  const radii = radiiOf(measure);
  const [rx, ry] = [Math.min(radii.x, width / 2), Math.min(radii.y, height / 2)];
  const center = { x: x + width / 2, y: y + height / 2 };
  if (rx === 0 || ry === 0) return { kind: 'box', center, width, height };
  if (rx === ry) return { kind: 'box', center, width, height, cornerRadius: rx };
  const [right, bottom, corner] = [x + width, y + height, `A${rx} ${ry} 0 0 1`];
  const d = [
    `M${x + rx} ${y} H${right - rx} ${corner} ${right} ${y + ry}`,
    `V${bottom - ry} ${corner} ${right - rx} ${bottom}`,
    `H${x + rx} ${corner} ${x} ${bottom - ry}`,
    `V${y + ry} ${corner} ${x + rx} ${y} Z`,
  ];
  return { kind: 'path', d: d.join(' ') };
}

function polygonOf(element: Element, open: boolean): Outline | null {
  const numbers = numbersIn(element.getAttribute('points'));
  const points = Array.from({ length: numbers.length >> 1 }, (_, i) => ({
    x: numbers[2 * i] as number,
    y: numbers[2 * i + 1] as number,
  }));
  return points.length < 2 ? null : { kind: 'polygon', points, ...(open && { open }) };
}

const READERS = new Map(
  Object.entries<Reader>({
    rect: rectOf,
    circle: (measure) => ellipseOf(measure, pointOf(measure, 'r', 'r')),
    ellipse: (measure) => ellipseOf(measure, radiiOf(measure)),
    line(measure) {
      const points = [pointOf(measure, 'x1', 'y1'), pointOf(measure, 'x2', 'y2')];
      return { kind: 'polygon', points, open: true };
    },
    polyline: (_, element) => polygonOf(element, true),
    polygon: (_, element) => polygonOf(element, false),
    path(_, element) {
      const d = element.getAttribute('d')?.trim();
      return d && d !== 'none' ? { kind: 'path', d } : null;
    },
  }),
);

export function isShape(element: Element): boolean {
  return READERS.has(element.localName);
}

/** A shape element's outline, in its own user units. */
export function outlineOf(element: Element, viewport: Viewport): Outline | null {
  const measure: Measure = (name) => lengthOf(element, name, viewport);
  return READERS.get(element.localName)?.(measure, element) ?? null;
}
