import type { Named, Scene, SceneObstacle } from '@carom/core';
import { itemsOf, isSame, withId, type Item } from '../format/things.ts';
import type { Thing } from '../format/types.ts';
import { wordsIn, type Language, type Words } from '../words/index.ts';

const LETTERS = 26;

const ALPHABET = Array.from({ length: LETTERS }, (_, index) => String.fromCharCode(65 + index));

/** What tells an unlabelled thing from the others: balls are numbered, and walls take the letters that no label has. */
function markOf({ balls, obstacles, outlines = [] }: Scene, { kind, index }: Thing): string {
  if (kind === 'ball') return `${index + 1}`;
  const place = kind === 'obstacle' ? index : obstacles.length + index;
  const labels = new Set([...balls, ...obstacles, ...outlines].map(({ label }) => label));
  return ALPHABET.filter((letter) => !labels.has(letter))[place] ?? `W${place + 1}`;
}

export function nameOf(scene: Scene, thing: Thing, { say }: Words): string {
  const { label, sensor }: Item['fields'] = scene[`${thing.kind}s`]?.[thing.index] ?? {};
  if (label) return label;
  if (thing.kind === 'ball' && scene.balls.length === 1) return say('thing.only');
  const kind =
    thing.kind === 'obstacle' ? (scene.obstacles[thing.index] as SceneObstacle).kind : thing.kind;
  return say(`thing.${sensor ? 'sensor' : kind}`, { mark: markOf(scene, thing) });
}

export const nameOfId = (scene: Scene, id: string, words: Words): string =>
  nameOf(scene, withId(scene, id) as Thing, words);

/** Everything in a scene, by the name that a student sees: its label, or else "ball 2" or "wall A". */
export function namedThings(scene: Scene, language?: Language): (Thing & { name: string })[] {
  const words = wordsIn(language);
  return itemsOf(scene).map(({ kind, index }) => ({
    kind,
    index,
    name: nameOf(scene, { kind, index }, words),
  }));
}

/** The scene with marks for labels, so that its picture and its names agree. A crowd has only those `named`. */
export function withMarks(scene: Scene, named: readonly Thing[]): Scene {
  const { balls, obstacles, outlines } = scene;
  const marked = <One extends Named>(
    kind: Thing['kind'],
    items: readonly One[],
    count: number,
  ): One[] =>
    items.map((item, index) => {
      const thing = { kind, index };
      const isMarked = count <= LETTERS || named.some((one) => isSame(one, thing));
      return item.label || !isMarked ? item : { ...item, label: markOf(scene, thing) };
    });
  const walls = obstacles.length + (outlines?.length ?? 0);
  return {
    ...scene,
    version: 2,
    balls: balls.length > 1 ? marked('ball', balls, balls.length) : balls,
    obstacles: marked('obstacle', obstacles, walls),
    ...(outlines && { outlines: marked('outline', outlines, walls) }),
  };
}
