import type { Scene, SceneBall, SceneNote, SceneObstacle, SceneOutline } from '@carom/core';

export type Item = SceneBall | SceneObstacle | SceneOutline | SceneNote;
export type Kind = 'ball' | SceneObstacle['kind'] | SceneOutline['kind'] | 'note';
export type List = (typeof LISTS)[number];

/** Where an item is in its scene. */
export interface Place {
  readonly list: List;
  readonly index: number;
}

export const LISTS = ['balls', 'obstacles', 'outlines', 'notes'] as const;
export const EMPTY_SCENE: Scene = { version: 1, balls: [], obstacles: [] };

export function kindOf(item: Item): Kind {
  if ('kind' in item) return item.kind;
  return 'text' in item ? 'note' : 'ball';
}

export function itemsIn(scene: Scene, list: List): readonly Item[] {
  return scene[list] ?? [];
}

export function allItems(scene: Scene): Item[] {
  return LISTS.flatMap((list) => itemsIn(scene, list));
}

export function allPlaces(scene: Scene): Place[] {
  return LISTS.flatMap((list) => itemsIn(scene, list).map((_, index) => ({ list, index })));
}

export function countItems(scene: Scene): number {
  return LISTS.reduce((count, list) => count + itemsIn(scene, list).length, 0);
}

export function itemAt(scene: Scene, place: Place | null | undefined): Item | undefined {
  return place ? itemsIn(scene, place.list)[place.index] : undefined;
}

export function itemsAt(scene: Scene, places: readonly Place[]): Item[] {
  return places.flatMap((place) => itemAt(scene, place) ?? []);
}

export function pathOf({ list, index }: Place): string {
  return `${list}.${index}`;
}

/** The item that a path such as `balls.2.center` leads into. */
export function placeOf(path: string): Place | null {
  const [name, index] = path.split('.');
  const list = LISTS.find((known) => known === name);
  return list && index ? { list, index: Number(index) } : null;
}

export function isAmong(places: readonly Place[], { list, index }: Place): boolean {
  return places.some((place) => place.index === index && place.list === list);
}

/** The scene with the items at some places changed, or taken out by null. */
export function withItems(
  scene: Scene,
  places: readonly Place[],
  change: (item: Item, place: Place) => Item | null,
): Scene {
  return LISTS.reduce((changed, list) => {
    const chosen = new Set(places.filter((place) => place.list === list).map(({ index }) => index));
    if (chosen.size === 0) return changed;
    const items = itemsIn(scene, list)
      .map((item, index) => (chosen.has(index) ? change(item, { list, index }) : item))
      .filter((item) => item !== null);
    return withList(changed, list, items);
  }, scene);
}

/** An optional list goes when it is empty, so that the scene needs no newer format than before. */
export function withList(scene: Scene, list: List, items: readonly Item[]): Scene {
  const changed = { ...scene, [list]: items };
  if (items.length === 0 && !(list in EMPTY_SCENE)) Reflect.deleteProperty(changed, list);
  return changed;
}

/** A ball trades places with the first, which is the one that a sweep explains. */
export function withBallFirst(scene: Scene, index: number): Scene {
  const [first, ball] = [scene.balls[0], scene.balls[index]];
  if (!first || !ball) return scene;
  return { ...scene, balls: Object.assign([...scene.balls], { 0: ball, [index]: first }) };
}
