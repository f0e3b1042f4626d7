// All of a live picture but its canvas, which a user's own nodes may need at the first render.
export { backdrop } from '../drawing/backdrop.ts';
export { paintKeptStrokes as paintStrokes } from '../painters/kept-strokes.ts';
export { Fit } from './Fit.tsx';
export { letteringOf } from './lettering.ts';
export { Overlay } from './Overlay.tsx';
export { Backdrop, Labels } from './own-layers.tsx';
export { pointerListeners } from './pointer-listeners.ts';
export { Printed } from './Printed.tsx';
export { Probes } from './Probes.tsx';
