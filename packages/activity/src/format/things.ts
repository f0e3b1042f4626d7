import { withValue, type Named, type Scene, type SceneBall, type Wall } from '@carom/core';
import type { Thing } from './types.ts';

/** A thing with what the scene says of it. */
export interface Item extends Thing {
  readonly fields: Named & Pick<Wall, 'sensor' | 'oneWay'>;
}

export function itemsOf({ balls, obstacles, outlines = [] }: Scene): Item[] {
  const list = (kind: Thing['kind'], all: readonly Named[]): Item[] =>
    all.map((fields, index) => ({ kind, index, fields }));
  return [...list('ball', balls), ...list('obstacle', obstacles), ...list('outline', outlines)];
}

export const isSame = (a: Thing, b: Thing | undefined): boolean =>
  a.kind === b?.kind && a.index === b.index;

export const withId = (scene: Scene, id: string): Item | undefined =>
  itemsOf(scene).find(({ fields }) => fields.id === id);

/** Goals and options name things by id. Gives a thing's id, in a scene that has one made up if need be. */
export function withIdOn(scene: Scene, { kind, index }: Thing): [Scene, string] {
  const own = scene[`${kind}s`]?.[index]?.id;
  if (own) return [scene, own];
  let count = 1;
  while (withId(scene, `${kind}${count}`)) count++;
  return [withValue(scene, `${kind}s.${index}.id`, `${kind}${count}`), `${kind}${count}`];
}

/** The place of the ball that a question is about, or −1 if the scene has no such id. */
export const ballIndex = ({ balls }: Scene, ball: number | string = 0): number =>
  typeof ball === 'number' ? ball : balls.findIndex(({ id }) => id === ball);

const ignores = (a: Named, { group }: Named): boolean =>
  group !== undefined && !!a.ignores?.includes(group);

/** Whether a ball can bounce off an item. */
export const blocks = ({ fields }: Item, ball: SceneBall): boolean =>
  fields !== ball && !fields.sensor && !ignores(fields, ball) && !ignores(ball, fields);
