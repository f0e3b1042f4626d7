import { isOutline, outlineShapes, vec, type Scene, type Shape } from '@carom/core';
import { wallsOf, type SceneWall } from '../../simulation/walls.ts';
import type { LabWords } from '../../words/lab/index.ts';
import { refuseSetting } from './refuse.ts';

function shapeLength(shape: Shape): number {
  if (shape.kind === 'segment') return vec.distance(shape.start, shape.end);
  const turn = shape.kind === 'arc' ? shape.endDeg - shape.startDeg : 360;
  const deg = Math.abs(turn) >= 360 ? 360 : (turn + 360) % 360;
  return (shape.radius * deg * Math.PI) / 180;
}

/** Along one side of it. */
export function wallLength(wall: SceneWall): number {
  const shapes = isOutline(wall) ? outlineShapes(wall) : [wall];
  return shapes.reduce((sum, shape) => sum + shapeLength(shape), 0);
}

/** `obstacles.2` or `outlines.0`. */
export function wallPath({ obstacles: { length } }: Scene, place: number): string {
  return place < length ? `obstacles.${place}` : `outlines.${place - length}`;
}

/** The places of the sensors, or of the walls that block. */
export function placesOf(scene: Scene, kind: 'sensors' | 'solid'): number[] {
  return wallsOf(scene).flatMap(({ sensor }, place) =>
    Boolean(sensor) === (kind === 'sensors') ? place : [],
  );
}

/** The place of the wall with this id or path. With none, that of the first. */
export function findWall(
  scene: Scene,
  name: string | undefined,
  words: LabWords,
): number | undefined {
  const [solid, walls] = [placesOf(scene, 'solid'), wallsOf(scene)];
  if (!name) return solid[0];
  return (
    solid.find((place) => walls[place]?.id === name || wallPath(scene, place) === name) ??
    refuseSetting(words, 'lab.noSuchWall')
  );
}

export function absorbs(scene: Scene): boolean {
  return wallsOf(scene).some(({ sensor }) => sensor === 'absorb');
}
