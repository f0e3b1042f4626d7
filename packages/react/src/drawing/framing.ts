import type { Rect, Scene } from '@carom/core';
import type { BackdropOptions } from './backdrop.ts';
import { checkNumbers, checkSize } from './check.ts';
import { clamp, DEFAULT_ASPECT_RATIO } from './view.ts';

/** What a figure shows of its scene, and how. `sceneToSvg` takes these too. */
export interface ViewProps extends BackdropOptions {
  /** The part of the scene to show. By default the figure fits its marks. */
  readonly view?: Rect;
  /** Width over height. Default: that of `view`, or else 1.7. */
  readonly aspectRatio?: number;
  /** Points y up, as in mathematics. By default it points down, as on a screen. */
  readonly yUp?: boolean;
}

/** How a figure frames its scene. */
export interface Framing extends BackdropOptions {
  readonly rect: Rect | undefined;
  readonly aspectRatio: number;
  readonly yUp: boolean;
}

/** Checks a figure's view props, and fills in their defaults. */
export function framingOf(props: ViewProps): Framing {
  const { view, aspectRatio, yUp = false, grid, axes, units } = props;
  if (view) {
    checkNumbers({ x: Number(view.x), y: Number(view.y) }, 'view');
    checkSize(view.width, 'view.width');
    checkSize(view.height, 'view.height');
  }
  if (aspectRatio !== undefined) checkSize(aspectRatio, 'aspectRatio');
  const natural = view ? clamp(view.width / view.height, 0.2, 8) : DEFAULT_ASPECT_RATIO;
  return { rect: view, aspectRatio: aspectRatio ?? natural, yUp, grid, axes, units };
}

/** What a scene says of how it is shown, as props for `Figure`. Those given in `props` win. */
export function frameOfScene(
  scene: Scene,
  props: ViewProps & { readonly title?: string } = {},
): ViewProps & { readonly title?: string } {
  return {
    title: props.title ?? scene.title,
    view: props.view ?? scene.view,
    yUp: props.yUp ?? scene.yUp,
    grid: props.grid ?? scene.grid,
    axes: props.axes ?? scene.axes,
    units: props.units ?? scene.units,
  };
}
