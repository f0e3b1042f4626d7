import { defineFigure } from './element/define-figure.tsx';
import { BALL_ARC, SWEPT_BALLS } from './figures/sweeps.tsx';

/** Defines the two elements that show a sweep. */
export function defineSweeps(): void {
  defineFigure('carom-swept-balls', SWEPT_BALLS);
  defineFigure('carom-ball-arc', BALL_ARC);
}
