import type { Color } from '../../theme/palette.ts';

/** How a world is drawn, on screen and in a still picture alike. */
export interface WorldLookProps {
  readonly velocities?: boolean;
  /** Shows the segments and arcs that stand for each outline. */
  readonly pieces?: boolean;
  /** The balls take these in turn. */
  readonly colors?: readonly Color[];
  /** The seconds of travel that a velocity arrow shows. By default it suits the scene. */
  readonly arrowSeconds?: number;
}
