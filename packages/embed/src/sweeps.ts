// carom-sweeps.js
import { defineSweeps } from './define-sweeps.ts';

defineSweeps();
