import type { Survey } from '../contacts/survey.ts';
import { Mover } from '../state/leg.ts';
import type { WorldState } from '../state/state.ts';

/** From a cell's middle, in cells: half its diagonal, a ball's radius, and some to spare. */
const REACH = 1.25;
/** The same with half a radius more, within which a tick looks for walls. */
const WIDE_REACH = 1.5;

const UNKNOWN = 0;
const OPEN = 1;
const WALLED = 2;

/** Learns which cells have no filed wall near them. Each cell is searched once. */
export class OpenGround {
  private readonly state: WorldState;
  private readonly survey: Survey;
  private readonly disc = new Mover();

  constructor(state: WorldState, survey: Survey) {
    this.state = state;
    this.survey = survey;
  }

  /** Is every filed wall out of a ball's reach for as long as it stays in its cell? */
  holds(ball: number): boolean {
    const { grid } = this.state;
    const level = grid.levelOf(ball);
    if (!level.hasFixedCells || this.isEndless(ball)) return false;
    const { ground } = level;
    const bucket = level.bucket(grid.columnOf(ball), grid.rowOf(ball));
    if (ground[bucket] === UNKNOWN)
      ground[bucket] = this.wallsWithin(ball, REACH).length > 0 ? WALLED : OPEN;
    return ground[bucket] === OPEN;
  }

  /** The slots of the walls that may be within half a radius of a ball. Null if its cell cannot tell. */
  wallsAround(ball: number): readonly number[] | null {
    const { grid, walls } = this.state;
    const { isStill, lastColumn, nearWalls, heads } = grid.levelOf(ball);
    const cell = grid.rowOf(ball) * lastColumn + grid.columnOf(ball);
    if (!isStill || !walls.areAllFiled || this.isEndless(ball) || !Number.isSafeInteger(cell))
      return null;
    if (nearWalls.size > heads.length) nearWalls.clear();
    let slots = nearWalls.get(cell);
    if (!slots) nearWalls.set(cell, (slots = this.wallsWithin(ball, WIDE_REACH)));
    return slots;
  }

  /** The outermost cells run on for ever. */
  private isEndless(ball: number): boolean {
    const { grid } = this.state;
    const { lastColumn, lastRow } = grid.levelOf(ball);
    const column = grid.columnOf(ball);
    const row = grid.rowOf(ball);
    return column === 0 || row === 0 || column === lastColumn || row === lastRow;
  }

  /** The box of a long slope holds much open ground, so a wall that stands still is measured. */
  private wallsWithin(ball: number, cells: number): number[] {
    const { survey, disc } = this;
    const { walls, grid } = this.state;
    const { cell } = grid.levelOf(ball);
    disc.x = grid.layout.x + (grid.columnOf(ball) + 0.5) * cell;
    disc.y = grid.layout.y + (grid.rowOf(ball) + 0.5) * cell;
    disc.radius = cells * cell;
    return survey
      .filedWallsNear(disc)
      .filter((slot) => walls.at(slot).course !== null || survey.touches(disc, slot, 0, 0));
  }
}
