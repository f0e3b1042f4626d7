import { CaromError, fieldAt, numberAt } from '@carom/core';
import type { Dimension, Field, Scene } from '@carom/core';
import { attempt } from '../../attempt.ts';
import { roundStep } from '../../drawing/view.ts';
import { sceneBounds } from '../../simulation/bounds.ts';
import { ballName } from '../../simulation/names.ts';
import { wallsOf } from '../../simulation/walls.ts';
import { obstacleName } from '../../sweep/names.ts';
import type { LabWords } from '../../words/lab/index.ts';
import { refuseSetting } from '../measure/refuse.ts';

export interface Slider {
  readonly path: string;
  readonly min: number;
  readonly max: number;
  readonly step: number;
  readonly dimension: Dimension;
}

const tidied = (value: number): number => Number(value.toPrecision(12));

/** How large a number of this kind is likely to be, for one that is 0 now. */
function usualSize(dimension: Dimension, scene: Scene): number {
  const { width, height } = scene.view ?? sceneBounds(scene);
  const length = Math.max(width, height) / 4 || 1;
  const fastest = scene.balls.reduce(
    (most, { velocity: { x, y } }) => Math.max(most, Math.hypot(x, y)),
    0,
  );
  const sizes: Partial<Record<Dimension, number>> = {
    length,
    speed: fastest || length,
    acceleration: length,
    angle: 180,
    angularSpeed: 180,
  };
  return sizes[dimension] ?? 0.5;
}

function numberFor(
  path: string,
  scene: Scene,
  words: LabWords,
): { field: Field & { type: 'number' }; value: number } {
  const { value: found, error } = attempt(() => ({
    field: fieldAt(scene, path),
    value: numberAt(scene, path),
  }));
  if (found?.field.type === 'number') return { field: found.field, value: found.value };
  const likely = error instanceof CaromError && error.expected?.likely;
  const second = likely
    ? words.say('error.likely', { word: `“${likely}”` })
    : words.say('lab.pathForm');
  return refuseSetting(words, 'sentences', {
    first: words.say('lab.noNumberAt', { path }),
    second,
  });
}

/** Reads `path` or `path:min:max:step`. What is left out suits the field and its value in `scene`. */
export function parseSlider(text: string, scene: Scene, words: LabWords): Slider {
  const [path = '', ...limits] = text.split(':');
  const { field, value } = numberFor(path, scene, words);
  const isSigned = field.min === undefined && field.above === undefined;
  const size = isSigned
    ? Math.max(Math.abs(value), usualSize(field.dimension, scene))
    : value || usualSize(field.dimension, scene);
  const reach = roundStep((field.above === undefined ? 2 : 4) * size);
  const given = limits.map((limit) => (limit === '' ? undefined : Number(limit)));
  const max = given[1] ?? Math.min(reach, field.max ?? Infinity);
  const fine = roundStep((max - (given[0] ?? field.min ?? field.above ?? -reach)) / 100);
  const step = given[2] ?? fine;
  const min = given[0] ?? field.min ?? (field.above === undefined ? -reach : field.above + step);
  if (limits.length > 3 || !(Number.isFinite(min + max + step) && min < max && step > 0))
    refuseSetting(words, 'lab.sliderForm');
  const name = fieldName(path, words);
  if (min < (field.min ?? min))
    refuseSetting(words, 'lab.pastLeast', { name, limit: field.min ?? min });
  if (min <= (field.above ?? -Infinity))
    refuseSetting(words, 'lab.pastAbove', { name, limit: field.above ?? min });
  if (max > (field.max ?? max))
    refuseSetting(words, 'lab.pastMost', { name, limit: field.max ?? max });
  return { path, min: tidied(min), max: tidied(max), step, dimension: field.dimension };
}

export function formatSlider({ path, min, max, step }: Slider): string {
  return [path, min, max, step].join(':');
}

/** The name of the ball or wall that a path begins with, if it does. */
export function ownerName(path: string, scene: Scene, words: LabWords): string | undefined {
  const [list, which = ''] = path.split('.');
  if (list !== 'balls' && list !== 'obstacles' && list !== 'outlines') return undefined;
  const items: readonly { readonly id?: string }[] = scene[list] ?? [];
  const place = /^\d+$/.test(which) ? Number(which) : items.findIndex(({ id }) => id === which);
  if (list === 'balls') return ballName(scene, place, words);
  return obstacleName(
    wallsOf(scene),
    place + (list === 'outlines' ? scene.obstacles.length : 0),
    words,
  );
}

/** "velocity x". */
export function fieldName(path: string, { messages }: LabWords): string {
  const keys = path.replace(/^(balls|obstacles|outlines)\.[^.]*\./, '').split('.');
  return keys.map((key): string => Reflect.get(messages, `field.${key}`) ?? key).join(' ');
}

/** The paths of the numbers of a ball or a wall, or with '' of the scene itself, that bear on the run. */
export function numberPaths(scene: Scene, owner: string, field: Field): string[] {
  if (field.physical === false) return [];
  if (field.type === 'number') return attempt(() => numberAt(scene, owner)).error ? [] : [owner];
  const records =
    field.type === 'kinds' ? Object.values(field.kinds) : field.type === 'record' ? [field] : [];
  const paths = records.flatMap(({ fields }) =>
    Object.entries(fields).flatMap(([key, inner]) =>
      numberPaths(scene, owner ? `${owner}.${key}` : key, inner),
    ),
  );
  return [...new Set(paths)];
}
