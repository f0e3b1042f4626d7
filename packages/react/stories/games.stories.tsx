import type { Meta, StoryObj } from '@storybook/react-vite';
import { userEvent, within } from 'storybook/test';
import { Breakout } from '../examples/games/breakout/Breakout.tsx';
import { Pinball } from '../examples/games/pinball/Pinball.tsx';
import { Pool } from '../examples/games/pool/Pool.tsx';
import { asReader } from './support/play.ts';
import { showingSource } from './support/source.ts';

/** Three games on `useGame`. Each shows its component; its table and rules are in the files beside it. */
const meta: Meta = { title: 'Examples/Arcade' };
export default meta;

/** Drag on the cloth to aim. The line is the shot itself, played in a clone of the world. */
export const PoolTable: StoryObj = {
  render: () => <Pool />,
  parameters: showingSource('games/pool/Pool.tsx'),
  play: asReader(async ({ click, expectStatus }) => {
    await expectStatus('and break');
    await click('button', 'Shoot');
    await expectStatus('Rolling…');
    await click('button', 'New game');
    await expectStatus('and break');
  }),
};

/** Hold Space and let go to launch. The arrow keys, or the two halves of the table, flip. */
export const PinballTable: StoryObj = {
  render: () => <Pinball />,
  parameters: showingSource('games/pinball/Pinball.tsx'),
  play: asReader(async ({ click, expectText }) => {
    await click('checkbox', 'Test once a frame');
    await expectText('Through walls');
  }),
};

/** The paddle follows the pointer or the arrow keys. Click or press Space to serve. */
export const BreakoutCourt: StoryObj = {
  render: () => <Breakout />,
  parameters: showingSource('games/breakout/Breakout.tsx'),
  play: asReader(async ({ root, expectStatus }) => {
    within(root).getByRole('application').focus();
    await userEvent.keyboard('[Space]');
    await expectStatus('the wider the bounce');
  }),
};
