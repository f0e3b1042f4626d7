import type { Survey } from '../contacts/survey.ts';
import { Mover } from '../state/leg.ts';
import type { WorldState } from '../state/state.ts';

/** From a cell's middle, in cells: half its diagonal, a ball's radius, and some to spare. */
const REACH = 1.25;

export const UNKNOWN: number = 0;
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
    const column = grid.columnOf(ball);
    const row = grid.rowOf(ball);
    const isEndless =
      column === 0 || row === 0 || column === level.lastColumn || row === level.lastRow;
    if (!level.hasFixedCells || isEndless) return false;

    const bucket = level.bucket(column, row);
    if (level.ground[bucket] === UNKNOWN) {
      this.disc.x = grid.layout.x + (column + 0.5) * level.cell;
      this.disc.y = grid.layout.y + (row + 0.5) * level.cell;
      this.disc.radius = REACH * level.cell;
      level.ground[bucket] = this.isWalled() ? WALLED : OPEN;
    }
    return level.ground[bucket] === OPEN;
  }

  /** The box of a long slope holds much open ground, so a wall that stands still is measured. */
  private isWalled(): boolean {
    const { survey, disc } = this;
    const { walls } = this.state;
    return survey
      .filedWallsNear(disc)
      .some((slot) => walls.at(slot).course !== null || survey.touches(disc, slot, 0, 0));
  }
}
