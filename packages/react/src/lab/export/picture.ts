import { boundsOf, viewAround } from '../../drawing/fit.ts';
import { frameOfScene, framingOf } from '../../drawing/framing.ts';
import { createView, nominalSize, type View } from '../../drawing/view.ts';
import type { BackdropOptions } from '../../drawing/backdrop.ts';
import { glyphsToSvg } from '../../export/glyphs-to-svg.ts';
import { describeWorld } from '../../simulation/describe.ts';
import { sceneryOf } from '../../simulation/marks/scenery.ts';
import { LIGHT, type Palette } from '../../theme/palette.ts';
import type { Bench } from '../bench.ts';
import { painterOf } from '../marks/picture.ts';

/** How the picture lies on screen. */
export interface Shot {
  readonly view: View;
  readonly palette: Palette;
  readonly options: BackdropOptions;
}

/** With no screen to ask, it is as a figure of the usual width would show it. */
export function shotOf({ setup, scene }: Bench): Shot {
  const options = framingOf(frameOfScene(scene, setup.frame));
  const screen = setup.screen.current;
  if (screen) return { view: screen.view, palette: screen.palette, options };
  const rect =
    options.rect ??
    viewAround(boundsOf(sceneryOf(scene, false, { scale: 1, pieces: false }).fixed));
  return {
    view: createView(rect, nominalSize(options.aspectRatio), options.yUp),
    palette: LIGHT,
    options,
  };
}

/** The present moment, with the figure's size, pan and colours. */
export function pictureToSvg(bench: Bench): string {
  const { setup, words, scene } = bench;
  const { view, palette, options } = shotOf(bench);
  const glyphs = painterOf(bench, view.scale)(setup.world.read(), bench.log, setup.world.stepped);
  const look = {
    ...options,
    view: view.visible,
    yUp: view.yUp,
    width: view.width,
    aspectRatio: view.width / view.height,
    palette,
  };
  return glyphsToSvg(glyphs, look, {
    title: setup.frame?.title || scene.title || words.say('world.name'),
    description: describeWorld(setup.world, { words }),
    language: words.locale,
  });
}
