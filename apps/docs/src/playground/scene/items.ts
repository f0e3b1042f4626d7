import type { Scene, SceneBall, SceneObstacle, Shape } from '@carom/core';

export type Item = SceneBall | SceneObstacle;
export type Kind = 'ball' | Shape['kind'];

/** Where an item is in its scene. */
export interface Place {
  readonly list: 'balls' | 'obstacles';
  readonly index: number;
}

export const KINDS: readonly Kind[] = ['ball', 'circle', 'arc', 'segment'];

export function kindOf(item: Item): Kind {
  return 'kind' in item ? item.kind : 'ball';
}

/** The room an item takes. */
export function shapeOf(item: Item): Shape {
  return 'kind' in item ? item : { kind: 'circle', center: item.center, radius: item.radius };
}

export function countItems(scene: Scene): number {
  return scene.balls.length + scene.obstacles.length;
}

export function itemAt(scene: Scene, place: Place | null): Item | undefined {
  return place ? scene[place.list][place.index] : undefined;
}

export function pathOf({ list, index }: Place): string {
  return `${list}.${index}`;
}

/** The item that a path such as `balls.2.center` leads into. */
export function placeOf(path: string): Place | null {
  const [list, index] = path.split('.');
  return (list === 'balls' || list === 'obstacles') && index
    ? { list, index: Number(index) }
    : null;
}

export function withItem(scene: Scene, { list, index }: Place, item: Item): Scene {
  return { ...scene, [list]: scene[list].map((old, at) => (at === index ? item : old)) };
}

export function withoutItem(scene: Scene, { list, index }: Place): Scene {
  return { ...scene, [list]: scene[list].filter((_, at) => at !== index) };
}

export function withNewItem(scene: Scene, item: Item): { scene: Scene; place: Place } {
  const list = 'kind' in item ? 'obstacles' : 'balls';
  return {
    scene: { ...scene, [list]: [...scene[list], item] },
    place: { list, index: scene[list].length },
  };
}

/** A ball trades places with the first, which is the one that a sweep explains. */
export function withBallFirst(scene: Scene, index: number): Scene {
  const [first, ball] = [scene.balls[0], scene.balls[index]];
  if (!first || !ball) return scene;
  return { ...scene, balls: Object.assign([...scene.balls], { 0: ball, [index]: first }) };
}
