import {
  createWorld,
  leastVersion,
  type MovedWall,
  type Other,
  type Scene,
  type World,
} from '@carom/core';
import { givenWalls, placeOfWall } from '../walls.ts';
import { NaiveBalls } from './naive-balls.ts';
import { PosedWall } from './posed-wall.ts';

/**
 * All of a naive world but its clock. Walls go where they are sent whatever the method, so an exact
 * world with no balls in it keeps them.
 */
export class NaiveState extends NaiveBalls {
  protected readonly walls: World;
  #posed: { revision: number; walls: PosedWall[] } | null = null;
  #scenery: Scene | null = null;

  constructor(walls: World) {
    super();
    this.walls = walls;
  }

  get obstacleCount(): number {
    return this.walls.obstacleCount;
  }

  get outlineCount(): number {
    return this.walls.outlineCount;
  }

  get wallRevision(): number {
    return this.walls.wallRevision;
  }

  /** Under gravity a ball on a floor bounces a little in every frame, and so never rests. */
  get isAtRest(): boolean {
    const { gravity } = this.scenery;
    return this.balls.every(
      ({ body: { velocity, roll, spinDegPerSec } }) =>
        !spinDegPerSec && [velocity, roll, gravity].every((one) => !one?.x && !one?.y),
    );
  }

  /** For its gravity, table and surface. Its walls may be out of date. */
  protected get scenery(): Scene {
    return (this.#scenery ??= this.walls.snapshot());
  }

  readonly obstacle: World['obstacle'] = (ref) => this.walls.obstacle(ref);
  readonly outline: World['outline'] = (ref) => this.walls.outline(ref);
  readonly movedWalls: World['movedWalls'] = () => this.walls.movedWalls();
  readonly move: World['move'] = (...all) => this.walls.move(...all);
  readonly updateObstacle: World['updateObstacle'] = (...all) => this.walls.updateObstacle(...all);
  readonly updateOutline: World['updateOutline'] = (...all) => this.walls.updateOutline(...all);
  readonly removeObstacle: World['removeObstacle'] = (ref) => this.walls.removeObstacle(ref);
  readonly removeOutline: World['removeOutline'] = (ref) => this.walls.removeOutline(ref);

  readonly addObstacle: World['addObstacle'] = (obstacle) => {
    this.checkUnused(obstacle?.id);
    return this.walls.addObstacle(obstacle);
  };

  readonly addOutline: World['addOutline'] = (outline) => {
    this.checkUnused(outline?.id);
    return this.walls.addOutline(outline);
  };

  readonly update: World['update'] = (fields) => {
    this.walls.update(fields);
    this.#scenery = null;
  };

  // These ask about the present moment, which has one answer whatever the method.
  readonly cast: World['cast'] = (...all) => createWorld(this.snapshot()).cast(...all);
  readonly touching: World['touching'] = (ball) => createWorld(this.snapshot()).touching(ball);
  readonly save: World['save'] = () => createWorld(this.snapshot()).save();

  find(id: string): Other | null {
    const index = this.balls.findIndex(({ body }) => body.id === id);
    return index < 0 ? this.walls.find(id) : { kind: 'ball', index, id };
  }

  snapshot(): Scene {
    const scene = { ...this.walls.snapshot(), balls: this.balls.map(({ body }) => body) };
    return { ...scene, version: leastVersion(scene) };
  }

  /** Moves the walls through a frame, and gives them as they then stand. */
  protected advanceWalls(seconds: number): PosedWall[] {
    const { walls: world, obstacleCount, wallRevision: revision } = this;
    const poses = (): Map<number, MovedWall> =>
      new Map(world.movedWalls().map((one) => [placeOfWall(one, obstacleCount), one]));
    if (this.#posed?.revision !== revision) {
      const walls = givenWalls(world).map((given, place) => {
        const [kind, index] =
          place < obstacleCount
            ? (['obstacle', place] as const)
            : (['outline', place - obstacleCount] as const);
        return new PosedWall(given, {
          kind,
          index,
          ...(given.id !== undefined && { id: given.id }),
        });
      });
      this.#posed = { revision, walls };
    }
    const before = poses();
    world.advance(seconds);
    const now = poses();
    this.#posed.walls.forEach((wall, place) => wall.pose(before.get(place), now.get(place)));
    return this.#posed.walls;
  }
}
