import { parseScene, type Scene } from '@carom/core';
import { checkNumbers } from '../drawing/check.ts';
import { frameOfScene } from '../drawing/framing.ts';
import { sweepGlyphs, type SweepMarksProps } from '../glyphs/sweep.ts';
import { describeScene } from '../sweep/describe.ts';
import { SWEEP_TEXTS } from '../words/sweep/index.ts';
import { wordsFrom, type LocaleProps } from '../words/words.ts';
import { glyphsToSvg, type SvgLook } from './glyphs-to-svg.ts';

/** The options of `sceneToSvg`. Those it shares with the presets mean the same. */
export interface SvgOptions
  extends SvgLook, LocaleProps, Pick<SweepMarksProps, 'show' | 'step' | 't'> {
  /** Default: the scene's. */
  readonly title?: string;
}

/**
 * The picture that the presets draw of a scene, as a standalone SVG document. It needs no DOM.
 *
 * @throws CaromError for a bad scene or option.
 */
export function sceneToSvg(input: Scene, options: SvgOptions = {}): string {
  const scene = parseScene(input);
  const { show, step = null, t } = options;
  checkNumbers(t, 't');
  const words = wordsFrom(SWEEP_TEXTS, options);
  const frame = frameOfScene(scene, options);
  return glyphsToSvg(
    sweepGlyphs({ scene, show, step, t, words }),
    { ...options, ...frame },
    {
      title: frame.title || words.say('figure.picture'),
      description: describeScene(scene, { endsOnly: step === null && show?.endsOnly, words }),
      language: words.locale,
    },
  );
}
