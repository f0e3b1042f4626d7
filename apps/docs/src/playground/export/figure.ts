import type { Scene } from '@carom/core';
import type { Language } from '../../../config/course.ts';
import { optionsOf, type Look } from '../state/look.ts';

/** What a teacher decides about the figure that readers get. */
export interface Sharing {
  readonly movable: 'all' | 'balls' | 'none';
  readonly theme: 'light' | 'dark' | 'system';
  readonly controls: boolean;
  /** For a simulation only. */
  readonly autoplay: boolean;
}

/** All that an export is made from. */
export interface SharedFigure extends Sharing {
  readonly scene: Scene;
  readonly look: Look;
  readonly language: Language;
}

export const USUAL_SHARING: Sharing = {
  movable: 'all',
  theme: 'light',
  controls: true,
  autoplay: false,
};

/** The figure's options, as the attributes of its element. The embed page takes the same names. */
export function attributesOf(figure: SharedFigure): Record<string, string> {
  const { look, language, theme, movable, controls, autoplay } = figure;
  const { mode: _, ...shown } = optionsOf(look);
  return {
    lang: language,
    theme,
    ...shown,
    ...(movable !== 'all' && { locked: movable === 'none' ? 'true' : 'obstacles' }),
    ...(!controls && { controls: 'none' }),
    ...(look.mode === 'simulation' && autoplay && { autoplay: 'true' }),
  };
}
