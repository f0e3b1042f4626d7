import { BALL_ARC_SCENE, sceneToSvg } from '@carom/react';

export const svg: string = sceneToSvg(BALL_ARC_SCENE, {
  width: 800,
  title: 'Find p₃',
  step: 'obstacles.0.outer.triangle',
});
