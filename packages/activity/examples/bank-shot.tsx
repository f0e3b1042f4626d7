import type { Activity as Homework } from '@carom/activity';
import { Activity } from '@carom/activity/react';
import type { ReactElement } from 'react';

const homework: Homework = {
  activity: 1,
  title: 'A bank shot',
  questions: [
    {
      id: 'bank',
      text: 'Send the ball into the cup, off the rail.',
      scene: {
        version: 2,
        balls: [{ center: { x: 0, y: 0 }, radius: 1, velocity: { x: 8, y: -6 } }],
        obstacles: [
          {
            kind: 'segment',
            start: { x: -4, y: 9 },
            end: { x: 26, y: 9 },
            id: 'rail',
            label: 'the rail',
          },
          {
            kind: 'circle',
            center: { x: 20, y: 0 },
            radius: 1.5,
            sensor: true,
            id: 'cup',
            label: 'the cup',
          },
        ],
      },
      vary: { 'obstacles.cup.center.x': { min: 18, max: 22, step: 0.5 } },
      ask: { kind: 'goal', drag: 'direction', target: 'cup', via: ['rail'] },
    },
  ],
};

export function BankShot(): ReactElement {
  return <Activity activity={homework} seed="student-17" keep="none" />;
}
