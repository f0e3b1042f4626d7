import { running } from '../../parts/motion/players.ts';
import { TOY_VIEW } from '../../parts/page/room.ts';
import type { Toy } from '../../parts/page/toy.ts';
import { ballAt, sceneWith } from '../../parts/scenes.ts';

/** Three balls fall on a cup: one inside it, one on its rim and one on its outside. */
export const OPENING: Toy = {
  scene: {
    ...sceneWith(
      TOY_VIEW,
      [ballAt(176, 14, 0, 0, 8), ballAt(104, 16, 0, 0, 8), ballAt(270, 60, -70, -24, 8)],
      { kind: 'arc', center: { x: 150, y: 84 }, radius: 46, startDeg: 340, endDeg: 200 },
    ),
    gravity: { x: 0, y: 110 },
    restitution: 0.85,
  },
  free: ['balls.*.center', 'balls.2.velocity'],
  play: running(3, 4),
};
