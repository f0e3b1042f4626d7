import type { Scene } from '@carom/core';
import type { Language } from '../../../config/course.ts';
import type { Look, Mode } from '../state/look.ts';

/** All that an export is made from. */
export interface SharedFigure {
  readonly scene: Scene;
  readonly look: Look;
  readonly language: Language;
}

/** What shows a scene in each mode. */
export const FIGURES: Record<Mode, { readonly tag: string; readonly component: string }> = {
  sweep: { tag: 'carom-swept-balls', component: 'SweptBalls' },
  simulation: { tag: 'carom-simulation', component: 'Simulation' },
};
