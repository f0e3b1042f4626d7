import { createWorld, parseScene, type Scene } from '@carom/core';
import { frameOfScene, framingOf } from '../drawing/framing.ts';
import { nominalSize } from '../drawing/view.ts';
import { glyphsToSvg, type SvgLook } from '../export/glyphs-to-svg.ts';
import { SIMULATION_TEXTS } from '../words/simulation/index.ts';
import { wordsFrom, type LocaleProps } from '../words/words.ts';
import { worldGlyphs } from './marks/glyphs.ts';
import type { WorldLookProps } from './marks/look-props.ts';
import { likelyScale, sceneryOf } from './marks/scenery.ts';
import { frameOf } from './playback/frame.ts';
import { History } from './playback/history.ts';
import { Traces } from './playback/traces.ts';

/** The options of `simulationToSvg`. Those it shares with `WorldMarks` mean the same. */
export interface SimulationSvgOptions extends SvgLook, LocaleProps, WorldLookProps {
  /** Default: the scene's. */
  readonly title?: string;
}

/**
 * The picture that `Simulation` draws of a scene before it runs, as a standalone SVG document. For
 * a later moment, give it a world's snapshot. It needs no DOM.
 *
 * @throws CaromError for a bad scene or option.
 */
export function simulationToSvg(input: Scene, options: SimulationSvgOptions = {}): string {
  const scene = parseScene(input);
  const { say, locale } = wordsFrom(SIMULATION_TEXTS, options);
  const look = { ...options, ...frameOfScene(scene, options) };
  const scale = likelyScale(
    { ...scene, view: look.view },
    nominalSize(framingOf(look).aspectRatio, options.width),
  );
  const { fixed, ...scenery } = sceneryOf(scene, false, { scale, pieces: options.pieces });
  const { colors, velocities = false, arrowSeconds = scenery.arrowSeconds } = options;
  const painting = {
    ...scenery,
    colors,
    velocities,
    arrowSeconds,
    trails: false,
    normals: false,
    stepped: null,
  };
  const frame = frameOf(createWorld(scene), new Traces(), new History(scene));
  return glyphsToSvg([...fixed, ...worldGlyphs(frame, painting, scale)], look, {
    title: look.title || say('world.name'),
    description: say('world.name'),
    language: locale,
  });
}
