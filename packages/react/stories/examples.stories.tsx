import type { Meta, StoryObj } from '@storybook/react-vite';
import { Billiards } from '../examples/billiards.tsx';
import { MiniGolf } from '../examples/mini-golf.tsx';
import { SteeredBall } from '../examples/steered-ball.tsx';
import { asReader } from './support/play.ts';
import { showingSource } from './support/source.ts';

/** Three games, each one file that uses only the public API. */
const meta: Meta = { title: 'Examples/Games' };
export default meta;

/** Drag the ring to aim. The guide follows the cue ball, and then the ball it strikes. */
export const BilliardsGuide: StoryObj = {
  render: () => <Billiards />,
  parameters: showingSource('billiards.tsx'),
  play: asReader(async ({ drag, type, expectStatus }) => {
    await expectStatus('Ball 1 is struck, but stays up.');
    await type('Aim', 213.5, 60);
    await expectStatus('Ball 1 drops. Good shot!');
    await drag('Ball 1', 60, 120);
    await type('Aim', 0, 150);
    await expectStatus('Scratch: the cue ball drops.');
  }),
};

/** Pull the line out from the ball, and putt. A hole in one is possible. */
export const MiniGolfHole: StoryObj = {
  render: () => <MiniGolf />,
  parameters: showingSource('mini-golf.tsx'),
  play: asReader(async ({ drag, type, click, expectStatus }) => {
    await drag('Aim and strength', -50, 0);
    await click('button', 'Putt');
    await expectStatus('Stroke 2.');
    await click('button', 'Start again');
    await type('Aim and strength', 56, 2);
    await click('button', 'Putt');
    await expectStatus('In the cup in 1!');
  }),
};

/** Drag the ring. The ball follows, and slides along straight and curved walls. */
export const SlidingAlongWalls: StoryObj = {
  render: () => <SteeredBall />,
  parameters: showingSource('steered-ball.tsx'),
  play: asReader(async ({ drag, expectStatus }) => {
    await expectStatus('0 of 5 coins.');
    // The straight way to the coin is through the slanted wall, so the ball must slide round its end.
    await drag('Lead', 330, -100);
    await expectStatus('1 of 5 coins.');
  }),
};
