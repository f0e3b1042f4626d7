import * as kit from '@carom/react';
import { Simulation } from '@carom/react';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fireEvent, fn, userEvent, waitFor, within } from 'storybook/test';
import { CountingPi } from '../examples/simulation/composed.tsx';
import { CROWD } from './support/crowd.ts';
// oxlint-disable-next-line import/default -- Vite gives the file's text
import crowdCode from './support/crowd.ts?raw';
import { asReader, type Reader } from './support/play.ts';
import { figureMeta } from './support/presets.ts';
import { showingSource } from './support/source.ts';

const CONTROLS: kit.SimulationControl[] = [
  'play',
  'step',
  'reset',
  'restore',
  'speed',
  'timeline',
  'count',
  'trails',
  'velocities',
  'normals',
  'plots',
  'naive',
];
const DEFAULTS = {
  defaultValue: kit.PINBALL_SCENE,
  controls: CONTROLS,
  autoPlay: false,
  defaultSpeed: 1,
  defaultNaive: false,
  onPlayingChange: fn(),
};
const WITH_PLOTS: Story['argTypes'] = {
  plots: { control: 'inline-check', options: ['energy', 'momentum', 'speeds'] },
};

/** A scene that runs. Play it, step to the next impact, rewind it, and drag anything while it is paused. */
const meta: Meta<typeof Simulation> = {
  ...figureMeta(DEFAULTS, CONTROLS, {
    autoPlay: { control: 'boolean' },
    defaultSpeed: { control: 'inline-radio', options: [0.25, 0.5, 1, 2] },
    defaultNaive: { control: 'boolean' },
    defaultFrameRate: {
      control: 'inline-radio',
      options: [10, 30, 60, 240],
      if: { arg: 'defaultNaive' },
    },
  }),
  title: 'Figures/Simulation',
  component: Simulation,
};
export default meta;
type Story = StoryObj<typeof Simulation>;

async function seek({ root, expectStatus }: Reader, seconds: number): Promise<void> {
  await fireEvent.input(within(root).getByLabelText('Timeline'), { target: { value: seconds } });
  await expectStatus(`Paused at ${seconds.toFixed(2)} s.`);
}

async function numbersOf({ handle }: Reader, name: string): Promise<string | null> {
  return (await handle(name)).getAttribute('aria-valuetext');
}

/** Three balls among bumpers. This is what `<Simulation />` shows with no props. */
export const PinballBumpers: Story = {
  play: asReader(async ({ click, drag, expectStatus }) => {
    await drag('balls.0.velocity', 30, 20);
    await click('button', 'Play');
    await expectStatus(/^Running/);
    await click('button', 'Next impact');
    await expectStatus(/^Impact at \d\.\d{4} s: ball \d meets/);
  }),
};

/** One ball in, one ball out. Drag a second ball up behind the first, and give it the same velocity. */
export const NewtonsCradle: Story = {
  args: { defaultValue: kit.NEWTONS_CRADLE_SCENE, show: { velocities: true } },
  play: asReader(async (reader) => {
    await reader.click('button', 'Next impact');
    await reader.expectStatus('4 impacts at once at 0.5571 s.');
    await expect(await numbersOf(reader, 'balls.4.velocity')).toBe('x 140, y 0');
  }),
};

/** The rack opens in mirror image. Move the cue ball by a hair, and it does not. */
export const PoolBreak: Story = {
  args: { defaultValue: kit.POOL_BREAK_SCENE, show: { trails: true }, trailSeconds: 0.6 },
  play: asReader(async (reader) => {
    await seek(reader, 0.7);
    const [upper, lower] = [
      await numbersOf(reader, 'balls.11.center'),
      await numbersOf(reader, 'balls.15.center'),
    ];
    await expect(upper).toBe(lower?.replace('y ', 'y −'));
  }),
};

/** Each peg sends a ball left or right, and most balls take about as many of one as of the other. */
export const GaltonBoard: Story = {
  args: { defaultValue: kit.GALTON_BOARD_SCENE },
  play: asReader(async (reader) => {
    await seek(reader, 7);
    await expect(await numbersOf(reader, 'balls.0.center')).toMatch(/y 2[4-9]\d/);
  }),
};

/** Five specks start as one. Each bounce off a curved end widens the gap between them. */
export const StadiumChaos: Story = {
  args: { defaultValue: kit.STADIUM_SCENE, show: { trails: true }, trailSeconds: 4 },
  play: asReader(async (reader) => {
    await seek(reader, 1);
    await reader.expectText('Impacts: 5');
  }),
};

/** All start at one speed, and the bars grow into Maxwell's curve while the energy stays level. */
export const Gas: Story = {
  args: { defaultValue: kit.GAS_SCENE, autoPlay: true, show: { trails: true, plots: true } },
  play: asReader(async (reader) => {
    await seek(reader, 8);
    await reader.expectText(/total 511993.*mean (69|7[0-4])[\d.]*Maxwell/);
    await reader.click('button', 'Play');
  }),
};

/** The heavy ball has 10,000 times the mass of the light one. Watch the count. */
export const PiByCollisions: Story = {
  args: { defaultValue: kit.PI_SCENE, show: { plots: true }, plots: ['energy', 'momentum'] },
  argTypes: WITH_PLOTS,
  play: asReader(async (reader) => {
    await seek(reader, 7);
    await reader.expectText('Impacts: 314');
    await reader.click('button', 'Next impact');
    await reader.expectStatus('There is no impact in the next 30 s.');
  }),
};

/** Height turns into speed and back, and the total stays level. */
export const HalfPipe: Story = {
  args: {
    defaultValue: kit.HALF_PIPE_SCENE,
    show: { velocities: true, plots: true },
    plots: ['energy'],
  },
  argTypes: WITH_PLOTS,
  play: asReader(async (reader) => {
    await reader.expectText('total 33984kinetic 0');
    await seek(reader, 1);
    await reader.expectText(/total 3398\dkinetic 327\d\d/);
  }),
};

/** The ends of the rings are moving walls, so they can speed the ball up or slow it down. */
export const SpinningRings: Story = {
  args: { defaultValue: kit.SPINNING_RINGS_SCENE, show: { trails: true, normals: true } },
  play: asReader(async (reader) => {
    await seek(reader, 1);
    await expect(await numbersOf(reader, 'obstacles.0.startDeg')).toBe('230°');
  }),
};

/** A light gate, a paddle wheel, a bumper, a one-way flap and a pocket: each has its own look. */
export const MarbleRun: Story = {
  args: { defaultValue: kit.MARBLE_RUN_SCENE, show: { trails: true } },
  play: asReader(async (reader) => {
    await seek(reader, 1);
    await expect(await numbersOf(reader, 'balls.4.center')).toMatch(/^x 24\d/);
  }),
};

/** Every path from one focus to the other is as long as the ellipse is wide. */
export const EllipticalBilliard: Story = {
  args: { defaultValue: kit.ELLIPTICAL_BILLIARD_SCENE, show: { trails: true } },
  play: asReader(async (reader) => {
    await seek(reader, 2.5);
    await reader.expectText('Impacts: 12');
  }),
};

/** The same gas, tested for overlap once a frame. How high must the frame rate be to keep it in? */
export const OnceAFrame: Story = {
  args: { defaultValue: kit.GAS_SCENE, defaultNaive: true, defaultFrameRate: 10 },
  play: asReader(async (reader) => {
    await seek(reader, 3);
    await reader.expectStatus(/Escaped through an obstacle: [1-9]\d of 160/);
    await userEvent.selectOptions(within(reader.root).getByLabelText('Frame rate'), '240');
    await seek(reader, 3);
    await reader.expectText('Escaped: 0 of 160');
    await reader.click('checkbox', 'Test only once a frame');
    await waitFor(() => expect(reader.root).not.toHaveTextContent('Escaped'));
  }),
};

/** One Konva shape draws them all. While paused, point at a ball or give its number to edit it. */
export const TwoThousandBalls: Story = {
  // As an arg, or in an action's log, the scene would be printed whole.
  render: ({ onValueChange: _change, onValueCommit: _commit, ...args }) => (
    <Simulation {...args} defaultValue={CROWD} />
  ),
  args: { show: { trails: true, plots: true }, plots: ['speeds'] },
  argTypes: { ...WITH_PLOTS, defaultValue: { table: { disable: true } } },
  parameters: { madeScene: { name: 'CROWD', code: crowdCode } },
  play: asReader(async ({ click, expectStatus }) => {
    await click('button', 'Next impact');
    await expectStatus(/mpacts? at/);
  }),
};

/** In Chinese, on a dark page, with nothing to drag. */
export const ChineseAndDark: Story = {
  args: { locale: 'zh', theme: 'dark', locked: true, show: { plots: true, trails: true } },
  play: asReader(async ({ root, click, expectStatus }) => {
    await click('button', '下一次碰撞');
    await expectStatus(/秒时发生碰撞：\d 号球撞上/);
    await expect(root.querySelector('[data-handle]')).toBeNull();
  }),
};

/** A figure of your own, from `useWorld` and the parts that `Simulation` is made of. */
export const Composed: Story = {
  render: () => <CountingPi />,
  parameters: showingSource('simulation/composed.tsx'),
  play: asReader(async ({ click, expectStatus }) => {
    await click('button', 'Next impact');
    await expectStatus('Impact at 2.0938 s: ball 1 meets ball 2.');
  }),
};
