import type { CircleShape } from '@carom/core';
import { SWEPT_BALLS_SCENE, SweptBalls } from '@carom/react';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, userEvent, waitFor, within } from 'storybook/test';
import { asReader } from './support/play.ts';
import { sceneOf, sweepMeta } from './support/presets.ts';

const meta: Meta<typeof SweptBalls> = {
  ...sweepMeta(SWEPT_BALLS_SCENE),
  title: 'Figures/SweptBalls',
  component: SweptBalls,
};
export default meta;
type Story = StoryObj<typeof SweptBalls>;

const disc = (x: number, y: number, radius: number): CircleShape => ({
  kind: 'circle',
  center: { x, y },
  radius,
});

/** The red ball moves along v to the green one. Drag any ball, its radius or the tip of v. */
export const Default: Story = {
  play: asReader(async ({ drag, expectStatus }) => {
    await expectStatus(/^Hit at t = 0\.\d+: the ball meets obstacle 1\.$/);
    await drag('balls.0.velocity', 0, -110);
    await expectStatus('Miss: the ball passes wide of every obstacle.');
    await drag('obstacles.2.center', 0, 50);
    await expectStatus('the ball meets obstacle 3.');
  }),
};

/** d, its projection p₂, h, and the right triangle that gives moveBack and p₃. */
export const WithConstruction: Story = { args: { show: { construction: true } } };

/** The rest of the move, reflected about the normal. */
export const WithBounce: Story = { args: { show: { bounce: true } } };

/** The ball is clear where it starts and where it ends, so a test of those two places sees nothing. */
export const Tunnelling: Story = {
  args: { show: { endsOnly: true } },
  play: asReader(async ({ drag, click, expectStatus }) => {
    await expectStatus(/^Tunnelling: .* finds a hit on obstacle 1/);
    await drag('balls.0.velocity', -180, -40);
    await expectStatus('overlapping obstacle 1 where the move ends');
    await click('checkbox', 'Test only the ends of the move');
    await expectStatus(/^Hit at/);
  }),
};

/** |h| is exactly R + r. The ball touches, sinks no deeper, and goes on. */
export const Graze: Story = {
  args: {
    defaultValue: sceneOf([40, 70, 16], [260, 0], disc(170, 120, 34)),
    show: { construction: true },
  },
  play: asReader(async ({ drag, expectStatus }) => {
    await expectStatus('only grazes the obstacle');
    await drag('obstacles.0.radius', 6, 6);
    await expectStatus(/^Hit at/);
  }),
};

/** The ball is narrower than the gap. Make it larger, and it meets both obstacles at once. */
export const ThroughTheGap: Story = {
  args: { defaultValue: sceneOf([40, 105, 14], [260, 0], disc(170, 50, 35), disc(170, 160, 35)) },
  play: asReader(async ({ type, expectStatus }) => {
    await expectStatus('passes wide of every obstacle');
    await type('balls.0.radius', 38);
    await expectStatus('Hit at t = 0.315: the ball meets obstacle 1 and obstacle 2 at once.');
  }),
};

/** Going deeper is a hit at t = 0. Leaving is free, so the ball never sticks. */
export const StartingOverlapped: Story = {
  args: { defaultValue: sceneOf([130, 95, 18], [150, 40], disc(170, 105, 34)) },
  play: asReader(async ({ drag, expectStatus }) => {
    await expectStatus('Hit at t = 0: the ball starts overlapping the obstacle');
    await drag('balls.0.velocity', -440, 0);
    await expectStatus('on its way out of the obstacle');
  }),
};

/** With no motion there is no hit. The two handles that coincide step apart. */
export const NoMotion: Story = {
  args: { defaultValue: sceneOf([90, 105, 16], [0, 0], disc(220, 105, 34)) },
  play: asReader(async ({ drag, expectStatus }) => {
    await expectStatus('Miss: the ball is not moving.');
    await drag('balls.0.velocity', 300, 0);
    await expectStatus(/^Hit at/);
  }),
};

/** Each step has its marks, a sentence and a formula. Point at a term to light its mark. */
export const StepThrough: Story = {
  args: { defaultValue: sceneOf([40, 60, 16], [260, 0], disc(190, 90, 34)), defaultStep: 0 },
  play: asReader(async ({ root, click, drag, expectText }) => {
    await expectText('Step 1 of 8');
    for (let count = 0; count < 5; count++) await click('button', 'Next');
    await expectText('moveBack = √((R + r)² − |𝒉|²) = √(50² − 30²) = 40');
    await userEvent.tab();
    await userEvent.tab();
    const term = within(root).getByRole('button', { name: 'moveBack' });
    await waitFor(() => expect(term).toHaveAttribute('data-lit'));
    await drag('obstacles.0.center', 0, 110);
    await expectText('Nothing to do here: the path passes too far off.');
    await click('button', 'Back');
    await expectText(/> 50/);
  }),
};

/** For a lesson: one step, one free handle, and no controls. */
export const PinnedStep: Story = {
  args: {
    step: 'obstacles.0.project',
    controls: [],
    locked: true,
    unlocked: ['balls.0.velocity'],
    show: { status: false },
  },
  argTypes: { step: { control: 'text' }, defaultStep: { control: false } },
  play: asReader(async ({ root, handle, expectText }) => {
    await expectText('Project 𝒅 on 𝒗.');
    const free = await handle('balls.0.velocity');
    await expect(within(root).getAllByRole('slider')).toEqual([free]);
  }),
};

/** The dark theme, in Chinese. */
export const DarkChinese: Story = {
  args: { theme: 'dark', locale: 'zh', defaultStep: 5 },
  play: asReader(({ expectStatus }) => expectStatus('小球碰到障碍物1')),
};

/** A bad scene names its field, and the page lives on. */
export const BadScene: Story = {
  args: { defaultValue: sceneOf([40, 60, 16], [260, 0], disc(190, 90, -5)) },
  play: asReader(({ expectText }) => expectText(/obstacles\.0\.radius.*-5/)),
};
