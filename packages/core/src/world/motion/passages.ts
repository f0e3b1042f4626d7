import type { Survey } from '../contacts/survey.ts';
import { clearanceOf } from '../prediction/one-wall.ts';
import type { Leg } from '../state/leg.ts';
import type { Passage } from '../state/report.ts';
import type { WorldState } from '../state/state.ts';

/** Keeps track of what each ball is passing through: sensors, one-way walls, solids that it began in. */
export class Passages {
  /** Those that the caller has not taken yet. */
  readonly sensed: Passage[] = [];
  private readonly state: WorldState;
  private readonly survey: Survey;

  constructor(state: WorldState, survey: Survey) {
    this.state = state;
    this.survey = survey;
  }

  enter({ body, slot }: Leg, wall: number): void {
    body.passing = [...body.passing, wall];
    if (this.state.walls.at(wall).isSensor) this.sensed.push({ phase: 'enter', ball: slot, wall });
  }

  leaveIfClear(leg: Leg, wall: number): void {
    if (this.overlaps(leg, wall) || this.survey.isInside(wall)) return;
    leg.body.passing = leg.body.passing.filter((slot) => slot !== wall);
    if (this.state.walls.at(wall).isSensor)
      this.sensed.push({ phase: 'leave', ball: leg.slot, wall });
  }

  private overlaps(leg: Leg, slot: number): boolean {
    const { survey } = this;
    const { walls, now } = this.state;
    survey.gauge.enter(leg, slot, now);
    const margin = clearanceOf(leg, walls.at(slot), survey.gauge.frame, now) / 2;
    return survey.touches(leg, slot, now, margin);
  }

  /** After an edit, which may have put the ball into something or taken it out. */
  review(leg: Leg): void {
    const { survey } = this;
    const { walls, now } = this.state;
    const { body } = leg;
    for (const slot of body.passing) this.leaveIfClear(leg, slot);
    for (const slot of survey.wallsNear(leg, 0)) {
      const wall = walls.at(slot);
      if (body.passing.includes(slot) || wall.ignores(body.given)) continue;
      const isSolidOutline = wall.hasInside && wall.kind === 'outline';
      if (!wall.isSensor && !wall.oneWay && !isSolidOutline) continue;
      const { probe } = survey.gauge;
      let isIn = false;
      survey.eachFeature(leg, slot, now, 0, () => {
        isIn ||= leg.radius - probe.height > probe.tolerance && !wall.blocks(probe.nx, probe.ny);
      });
      if (isIn || ((wall.isSensor || isSolidOutline) && survey.isInside(slot)))
        this.enter(leg, slot);
    }
  }
}
