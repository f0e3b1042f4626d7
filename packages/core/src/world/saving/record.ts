import type { SceneBall } from '../../scene/types.ts';
import type { Rect } from '../../types.ts';
import type { Layout } from '../grid/layout.ts';
import { Level } from '../grid/level.ts';
import { Body, NOBODY } from '../state/body.ts';
import { Roster, type Kind } from '../state/directory.ts';
import { Membership } from '../state/membership.ts';
import type { Report } from '../state/report.ts';
import { WorldState, type Setting } from '../state/state.ts';
import type { Course } from '../walls/course.ts';
import { Pieces } from '../walls/pieces.ts';
import { Wall, type GivenWall } from '../walls/wall.ts';

// Forecasts are part of the state. Made again at another time, they would differ in their last
// digits, and so would all that follows. The names of the fields here are a stored format.

type Fields = Readonly<Record<string, unknown>>;

/** All of a world's state as plain data. It shares its parts with the state that it was taken from. */
export interface StateRecord {
  readonly now: number;
  readonly setting: Setting;
  readonly lists: Readonly<Record<Kind, readonly number[]>>;
  readonly bodies: readonly ({
    readonly given: SceneBall;
    readonly membership?: object | null;
  } | null)[];
  readonly walls: readonly ({ readonly given: GivenWall; readonly course: Course | null } | null)[];
  readonly filed: readonly (Rect | null)[];
  readonly layout: Layout;
  readonly levels: readonly Fields[];
  /** Those that are still to be told, if there are any. */
  readonly reports?: readonly Report[];
  readonly parts: Readonly<Record<keyof typeof PARTS, Fields>>;
}

/** The fields of each part of the state that are numbers, flags or lists of numbers. Null for all. */
const PARTS = {
  balls: [
    'paths',
    'turns',
    'turnsDiffer',
    'modes',
    'legs',
    'freeSlots',
    'moving',
    'lastLeg',
    'hasGroups',
  ],
  walls: ['freeSlots', 'loose', 'emptied', 'magnitude'],
  grid: ['entries', 'fittedFor'],
  queue: null,
  ticker: null,
  progress: null,
} as const;
const PART_NAMES = /* @__PURE__ */ Object.keys(PARTS) as (keyof typeof PARTS)[];
const KINDS = ['ball', 'obstacle', 'outline'] as const;

function pick(source: object, keys: readonly string[] | null): Fields {
  return Object.fromEntries(
    (keys ?? Object.keys(source)).map((key) => [key, source[key as never]]),
  );
}

export function recordOf(state: WorldState): StateRecord {
  const { now, setting, directory, balls, walls, grid } = state;
  const parts = PART_NAMES.map((name) => [name, pick(state[name], PARTS[name])]);
  return {
    now,
    setting,
    lists: {
      ball: directory.ball.slots,
      obstacle: directory.obstacle.slots,
      outline: directory.outline.slots,
    },
    bodies: balls.bodies.map((body) => (body === NOBODY ? null : body)),
    walls: walls.slots.map((wall) => wall && { given: wall.given, course: wall.course }),
    filed: walls.filed,
    layout: grid.layout,
    levels: grid.levels.map((level) => pick(level, ['depth', 'population', 'heads'])),
    ...(state.told < state.reports.length && { reports: state.reports.slice(state.told) }),
    parts: Object.fromEntries(parts) as StateRecord['parts'],
  };
}

/** Copies in the numbers, flags and lists of numbers that the source has for the target's fields. */
function fill<Target extends object>(target: Target, source: object): Target {
  const fields = target as Record<string, unknown>;
  for (const key in fields) {
    const blank = fields[key];
    const value: unknown = source[key as never];
    if (value === undefined || blank === null) continue;
    if (typeof value !== typeof blank) throw new TypeError(`${key} has the wrong type`);
    if (typeof blank !== 'object') fields[key] = value;
    else if (Array.isArray(blank)) fields[key] = (value as number[]).slice();
    else if (ArrayBuffer.isView(blank))
      fields[key] = new (blank.constructor as Float64ArrayConstructor)(value as number[]);
  }
  return target;
}

/** A new state. What never changes is shared with `twin`, if the record was taken from that. */
export function stateOf(record: StateRecord, twin?: WorldState): WorldState {
  const state = new WorldState();
  const { balls, walls, grid, directory } = state;
  state.now = record.now;
  state.adopt(record.setting);
  state.reports = [...(record.reports ?? [])];
  for (const name of PART_NAMES) fill(state[name], record.parts[name]);

  balls.bodies = record.bodies.map((saved) => {
    if (!saved) return NOBODY;
    const body = fill(new Body(saved.given), saved);
    body.membership = saved.membership ? fill(new Membership(), saved.membership) : null;
    balls.derive(body, record.setting);
    return body;
  });
  walls.slots =
    twin?.walls.slots.slice() ??
    record.walls.map(
      (saved) => saved && new Wall(saved.given, new Pieces(saved.given, 'wall'), saved.course),
    );
  walls.filed = record.filed;
  walls.index(twin?.walls);
  grid.layout = record.layout;
  grid.levels = record.levels.map((saved) =>
    fill(new Level(record.layout, saved.depth as number, saved.population as number), saved),
  );

  for (const kind of KINDS) {
    directory[kind] = new Roster(record.lists[kind]);
    for (const slot of record.lists[kind]) {
      directory.rename(
        kind,
        slot,
        undefined,
        (kind === 'ball' ? balls.body(slot) : walls.at(slot)).given.id,
      );
    }
  }
  return state;
}

export function copyState(state: WorldState): WorldState {
  return stateOf(recordOf(state), state);
}
