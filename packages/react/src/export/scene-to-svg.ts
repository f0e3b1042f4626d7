import { parseScene, type Scene } from '@carom/core';
import { checkNumbers, checkSize } from '../drawing/check.ts';
import { boundsOf, viewAround } from '../drawing/fit.ts';
import { rounded } from '../drawing/path.ts';
import { createView, NOMINAL_WIDTH, nominalSize } from '../drawing/view.ts';
import { framingOf, type ViewProps } from '../drawing/framing.ts';
import { SweepMarks, type SweepMarksProps } from '../marks/SweepMarks.tsx';
import { paintSvg, SVG_DEFAULTS } from '../painters/svg.ts';
import { describeScene } from '../sweep/describe.ts';
import { DARK, LIGHT, type Palette } from '../theme/palette.ts';
import { SWEEP_TEXTS } from '../words/sweep/index.ts';
import { wordsFrom, type LocaleProps } from '../words/words.ts';
import { collectGlyphs } from './collect-glyphs.ts';
import { toXml } from './xml.ts';

/** The options of `sceneToSvg`. Those it shares with the presets mean the same. */
export interface SvgOptions
  extends ViewProps, LocaleProps, Pick<SweepMarksProps, 'show' | 'step' | 't'> {
  /** In pixels. Default 600. */
  readonly width?: number;
  /** Default: the scene's. */
  readonly title?: string;
  /** Default `light`. */
  readonly theme?: 'light' | 'dark';
  /** Colours and fonts that replace the theme's. */
  readonly palette?: Partial<Palette>;
}

/**
 * The picture that the presets draw of a scene, as a standalone SVG document. It needs no DOM.
 *
 * @throws CaromError for a bad scene or option.
 */
export function sceneToSvg(input: Scene, options: SvgOptions = {}): string {
  const scene = parseScene(input);
  const { show, step = null, t, width = NOMINAL_WIDTH } = options;
  checkSize(width, 'width');
  checkNumbers(t, 't');
  const words = wordsFrom(SWEEP_TEXTS, options);
  const palette = { ...(options.theme === 'dark' ? DARK : LIGHT), ...options.palette };
  const framing = framingOf({ ...options, view: options.view ?? scene.view });

  const glyphs = collectGlyphs(SweepMarks({ scene, show, step, t, words }));
  const rect = framing.rect ?? viewAround(boundsOf(glyphs));
  const view = createView(rect, nominalSize(framing.aspectRatio, width), framing.yUp);
  const size = { width: rounded(view.width), height: rounded(view.height) };
  const title = (options.title ?? scene.title) || words.say('figure.picture');
  const status = describeScene(scene, { endsOnly: step === null && show?.endsOnly, words });

  const attributes = {
    xmlns: 'http://www.w3.org/2000/svg',
    viewBox: `0 0 ${size.width} ${size.height}`,
    ...size,
    role: 'img',
    lang: words.locale,
    ...SVG_DEFAULTS,
  };
  return toXml({ tag: 'svg', attributes }, [
    { tag: 'title', attributes: {}, text: title },
    { tag: 'desc', attributes: {}, text: status },
    { tag: 'rect', attributes: { ...size, fill: palette.paper } },
    ...paintSvg(glyphs, view, framing, palette),
  ]);
}
