import { defineFigure } from './element/define-figure.tsx';
import { SIMULATION } from './figures/simulation.tsx';
import { BALL_ARC, SWEPT_BALLS } from './figures/sweeps.tsx';

defineFigure('carom-swept-balls', SWEPT_BALLS);
defineFigure('carom-ball-arc', BALL_ARC);
defineFigure('carom-simulation', SIMULATION);
