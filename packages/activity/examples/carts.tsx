import type { Activity as Homework } from '@carom/activity';
import { Activity } from '@carom/activity/react';
import type { Scene } from '@carom/core';
import { useState, type ReactElement } from 'react';

const scene: Scene = {
  version: 2,
  units: { length: 'm', mass: 'kg' },
  balls: [
    { center: { x: 0, y: 0 }, radius: 0.5, velocity: { x: 3, y: 0 }, mass: 2 },
    { center: { x: 7, y: 0 }, radius: 0.5, velocity: { x: 0, y: 0 }, mass: 6 },
  ],
  obstacles: [],
};

const homework: Homework = {
  activity: 1,
  title: 'Carts',
  questions: [
    {
      id: 'when',
      text: 'A cart rolls at {balls.0.velocity.x} m/s towards one at rest. Their centres start 7 m apart, and each has a radius of 0.5 m. When do they meet?',
      scene,
      vary: { 'balls.0.velocity.x': { min: 1, max: 5, step: 0.1 } },
      ask: { kind: 'number', of: 'time' },
    },
    {
      id: 'way',
      text: 'Which way does cart 1 go after the impact?',
      scene,
      vary: { 'balls.0.mass': { min: 2, max: 10, step: 0.5 } },
      ask: {
        kind: 'choice',
        of: 'vx',
        options: [
          { text: 'Onwards', min: 0 },
          { text: 'Back', max: 0 },
        ],
      },
    },
  ],
};

export function Carts(): ReactElement {
  const [mark, setMark] = useState('none yet');
  return (
    <>
      <Activity
        activity={homework}
        seed="student-17"
        keep="none"
        onScore={({ points, outOf }) => setMark(`${points}/${outOf}`)}
      />
      <p>The mark that your page hears: {mark}</p>
    </>
  );
}
