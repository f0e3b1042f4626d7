import type { Scene } from '@carom/core';
import { catalogue } from '../parts/catalogue.ts';
import { useWords } from '../parts/language.ts';
import { itemsAt, kindOf, type Place } from './scene/items.ts';
import type { Words } from './words/en.ts';

export const WORDS = catalogue(import.meta.glob<{ words: Words }>('./words/*.ts', { eager: true }));

export function useText(): Words {
  return useWords(WORDS);
}

/** What to call some items: one by its label, its id or its kind and number, and several by their count. */
export function nameOf(scene: Scene, places: readonly Place[], words: Words): string {
  const [[item], [place]] = [itemsAt(scene, places.slice(0, 1)), places];
  if (!item || !place || places.length > 1) return words.several(places.length);
  const own = 'text' in item ? undefined : item.label || item.id;
  return own || `${words.kinds[kindOf(item)]} ${place.index + 1}`;
}
