import {
  checkNotNegative,
  checkNumber,
  checkObject,
  checkPositive,
  checkVec,
} from '../input/checks.ts';
import { listChoices, refuse } from '../input/error.ts';
import { copy } from '../math/point.ts';
import { add, rotate } from '../math/vec.ts';
import type { Outline, Vec } from '../types.ts';
import { checkLimit, OUTLINE_LIMITS } from './limits.ts';
import { checkPathData } from './path/parse-path.ts';
import { centeredArc, polygonPath } from './path/polygon.ts';
import type { PathCommand } from './types.ts';

/** Checks a field's value, and returns it as plain data. */
type Reader = (value: never, path: string) => unknown;

/** What the core needs of one kind of outline. */
interface OutlineKind<Kind extends Outline> {
  readonly fields: Record<Exclude<keyof Kind, 'kind' | 'solid' | 'tolerance'>, Reader>;
  /** Its true course. `path` names the outline in errors. */
  commands(outline: Kind, path: string): PathCommand[];
}

function optional(check: (value: unknown, path: string) => void): Reader {
  return (value: unknown, path) => (value === undefined ? value : required(check)(value, path));
}

function required(check: (value: unknown, path: string) => void) {
  return (value: unknown, path: string): unknown => {
    check(value, path);
    return value;
  };
}

function checkFlag(value: unknown, path: string): void {
  if (typeof value !== 'boolean')
    refuse('wrong-type', path, value, 'true or false', { type: 'flag' });
}

function readVec(value: Vec, path: string): Vec {
  checkVec(value, path);
  return copy(value);
}

function readPoints(value: unknown, path: string): Vec[] {
  if (!Array.isArray(value)) refuse('wrong-type', path, value, 'a list', { type: 'list' });
  checkLimit(value.length, OUTLINE_LIMITS.points, path, 'points');
  if (value.length < 2) refuse('out-of-range', path, value, 'a list of 2 points or more');
  return Array.from(value, (point: Vec, i) => readVec(point, `${path}.${i}`));
}

function readPathData(value: unknown, path: string): string {
  if (typeof value !== 'string') refuse('wrong-type', path, value, 'a string', { type: 'path' });
  checkLimit(value.length, OUTLINE_LIMITS.pathLength, path, 'characters');
  return value;
}

function placed(center: Vec, angleDeg: number, x: number, y: number): Vec {
  return add(center, rotate({ x, y }, angleDeg));
}

const size = /* @__PURE__ */ required(checkNotNegative);
const angle = /* @__PURE__ */ optional(checkNumber);
const rounding = /* @__PURE__ */ optional(checkNotNegative);
const flag = /* @__PURE__ */ optional(checkFlag);
const COMMON = { solid: flag, tolerance: /* @__PURE__ */ optional(checkPositive) };

const KINDS: { [Name in Outline['kind']]: OutlineKind<Extract<Outline, { kind: Name }>> } = {
  polygon: {
    fields: { points: readPoints, open: flag, cornerRadius: rounding },
    commands: ({ points, open = false, cornerRadius = 0 }) =>
      polygonPath(points, open, cornerRadius),
  },
  box: {
    fields: { center: readVec, width: size, height: size, cornerRadius: rounding, angleDeg: angle },
    commands({ center, width, height, cornerRadius = 0, angleDeg = 0 }) {
      const corner = (x: number, y: number): Vec =>
        placed(center, angleDeg, (x * width) / 2, (y * height) / 2);
      const corners = [corner(-1, -1), corner(1, -1), corner(1, 1), corner(-1, 1)];
      return polygonPath(corners, false, Math.min(cornerRadius, width / 2, height / 2));
    },
  },
  ellipse: {
    fields: { center: readVec, radiusX: size, radiusY: size, angleDeg: angle },
    commands({ center, radiusX, radiusY, angleDeg = 0 }) {
      const vertex = (x: number, y: number): Vec =>
        placed(center, angleDeg, x * radiusX, y * radiusY);
      const quarters = [vertex(0, 1), vertex(-1, 0), vertex(0, -1), vertex(1, 0)].map((to) =>
        centeredArc(center, { x: radiusX, y: radiusY }, angleDeg, true, to),
      );
      return [{ kind: 'move', to: vertex(1, 0) }, ...quarters, { kind: 'close' }];
    },
  },
  path: {
    fields: { d: readPathData },
    commands: ({ d }, path) => checkPathData(d, `${path}.d`),
  },
};

export const outlineKinds = (): string[] => Object.keys(KINDS);

/** Whether a value has the `kind` of an outline, and so is no circle, arc or segment. */
export function isOutline(value: unknown): value is Outline {
  const kind = (value as Partial<Outline> | null | undefined)?.kind;
  return typeof kind === 'string' && Object.hasOwn(KINDS, kind);
}

/** A checked, plain copy with every field of its kind, in a fixed order, and no other. */
export function readOutline(outline: Outline, path: string): Outline {
  checkObject(outline, path);
  if (!isOutline(outline)) {
    const { kind } = outline as { kind: unknown };
    refuse('unknown-kind', `${path}.kind`, kind, listChoices(outlineKinds()));
  }
  const readers = Object.entries<Reader>({ ...KINDS[outline.kind].fields, ...COMMON });
  const fields = readers.map(([key, read]): [string, unknown] => [
    key,
    read(outline[key as never], `${path}.${key}`),
  ]);
  return { kind: outline.kind, ...Object.fromEntries(fields) } as Outline;
}

/** The true course of a checked outline. */
export function commandsOf(outline: Outline, path: string): PathCommand[] {
  const kind: Pick<OutlineKind<Outline>, 'commands'> = KINDS[outline.kind];
  return kind.commands(outline, path);
}
