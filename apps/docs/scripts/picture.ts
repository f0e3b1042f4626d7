// Redraws the README's picture with the code that draws <BallArcScene />.
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { BALL_ARC_SCENE, sceneToSvg } from '@carom/react';
import { MANUAL_DIR } from '../config/paths.ts';

const file = join(MANUAL_DIR, 'images', 'ball-arc.svg');
mkdirSync(dirname(file), { recursive: true });
writeFileSync(
  file,
  `${sceneToSvg(BALL_ARC_SCENE, { width: 680, title: 'A ball against an arc' })}\n`,
);
console.log(`Wrote ${file}`);
