// @carom/react/presets: the ready-made sweep figures.
export { BallArcScene } from '../presets/BallArcScene.tsx';
export { BALL_ARC_SCENE, SWEPT_BALLS_SCENE } from '../presets/scenes.ts';
export { SweepFigure, type Control, type SweepFigureProps } from '../presets/SweepFigure.tsx';
export { SweptBalls } from '../presets/SweptBalls.tsx';
