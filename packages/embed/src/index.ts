// carom.js
import { defineSweeps } from './define-sweeps.ts';
import { defineFigure } from './element/define-figure.tsx';
import { SIMULATION } from './figures/simulation.tsx';

defineSweeps();
defineFigure('carom-simulation', SIMULATION);
