import type { ArcShape } from '@carom/core';
import { BALL_ARC_SCENE, BallArcScene } from '@carom/react';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { asReader } from './support/play.ts';
import { sceneOf, sweepMeta } from './support/presets.ts';

const meta: Meta<typeof BallArcScene> = {
  ...sweepMeta(BALL_ARC_SCENE, ['construction', 'bounce', 'stepper', 'scrubber']),
  title: 'Figures/BallArcScene',
  component: BallArcScene,
};
export default meta;
type Story = StoryObj<typeof BallArcScene>;

const arc = (radius: number, startDeg: number, endDeg: number): ArcShape => ({
  kind: 'arc',
  center: { x: 170, y: 105 },
  radius,
  startDeg,
  endDeg,
});
const CUP = arc(55, 135, 315);

/** The standard arc. From outside, the ball's centre stops on the circle R + r. */
export const Outside: Story = {
  play: asReader(async ({ drag, expectStatus, expectText }) => {
    await expectStatus('Hit at t = 0.427: the ball meets the outside of the arc.');
    await expectText('inside: the circle is open there');
    await drag('obstacles.0.endDeg', -150, 60);
    await expectStatus('the ball crosses the circle of the arc only where it is open');
  }),
};

/** From inside, it stops on the circle R − r. */
export const Inside: Story = {
  args: { defaultValue: sceneOf([270, 170, 14], [-200, -130], CUP) },
  play: asReader(async ({ drag, expectStatus }) => {
    await expectStatus('the inside of the arc');
    await drag('balls.0.velocity', 220, 140);
    await expectStatus('the move ends before the ball reaches the arc');
  }),
};

/** An end is a ball of radius 0. */
export const OneEnd: Story = {
  args: { defaultValue: sceneOf([305, 58, 14], [-250, 20], CUP) },
  play: asReader(async ({ type, expectStatus }) => {
    await expectStatus('the end of the arc');
    await type('obstacles.0.endDeg', 350);
    await expectStatus('the outside of the arc');
  }),
};

/** The ball is wider than the gap. Drag the tip of v away and back: it snaps to the exact line. */
export const BothEnds: Story = {
  args: { defaultValue: sceneOf([300, 105, 26], [-230, 0], arc(55, 20, 340)) },
  play: asReader(async ({ drag, expectStatus }) => {
    await expectStatus('both ends of the arc at once');
    await drag('balls.0.center', 0, -40);
    await expectStatus('the ball meets the end of the arc.');
    await drag('balls.0.velocity', 0, 148);
    await expectStatus('both ends of the arc at once');
  }),
};

/** The ball leaves a ring through its gap, and touches nothing. */
export const ThroughTheGap: Story = {
  args: { defaultValue: sceneOf([150, 112, 12], [150, -14], arc(60, 25, 335)) },
  play: asReader(async ({ drag, expectStatus }) => {
    await expectStatus('only where it is open');
    await drag('balls.0.velocity', 0, -150);
    await expectStatus('the inside of the arc');
  }),
};

/** The path is a tangent of the circle R + r. A graze does not stop the ball. */
export const Graze: Story = {
  args: { defaultValue: sceneOf([40, 36, 14], [260, 0], CUP) },
  play: asReader(({ expectStatus }) => expectStatus('only grazes the arc')),
};

/** A thin wall is the easiest thing to tunnel through. */
export const Tunnelling: Story = {
  args: {
    defaultValue: sceneOf([50, 60, 14], [230, 90], CUP),
    show: { endsOnly: true },
    controls: ['endsOnly', 'scrubber'],
  },
  play: asReader(({ expectStatus }) => expectStatus(/^Tunnelling/)),
};

/** The ball starts across the wall, and would sink deeper. */
export const StartingOverlapped: Story = {
  args: { defaultValue: sceneOf([116, 72, 16], [150, 70], CUP) },
  play: asReader(({ expectStatus }) => expectStatus('starts overlapping the outside of the arc')),
};

/** With no motion, all four candidates are rejected. */
export const NoMotion: Story = {
  args: { defaultValue: sceneOf([60, 60, 14], [0, 0], CUP) },
  play: asReader(({ expectText }) => expectText(/(: the ball is not moving.*){5}/)),
};

/** R − r is negative, so there is no inside to meet. */
export const BallLargerThanTheArc: Story = {
  args: { defaultValue: sceneOf([285, 125, 42], [-220, -72], arc(28, 100, 260)) },
  play: asReader(({ expectText }) => expectText('inside: the ball is too large to fit inside')),
};

/** A ring has no ends, and holds the ball through every bounce. */
export const Ring: Story = {
  args: {
    defaultValue: sceneOf([130, 135, 12], [175, 15], arc(80, 0, 360)),
    show: { bounce: true, candidates: false },
  },
  play: asReader(({ expectStatus }) => expectStatus('the inside of the arc')),
};

/** The step that asks whether the contact is on the arc at all. */
export const StepThrough: Story = {
  args: { defaultStep: 'obstacles.0.inner.span' },
  argTypes: { defaultStep: { control: 'text' } },
  play: asReader(async ({ click, expectText }) => {
    await expectText('No hit here: the circle is open there.');
    await click('button', 'Done');
    await expectText('outside: first hit, t = 0.427');
  }),
};

/** With a grid, axes, y pointing up, and pan and zoom. */
export const OnGraphPaper: Story = { args: { grid: true, axes: true, yUp: true, panZoom: true } };

/** The dark theme, in Chinese. */
export const DarkChinese: Story = {
  args: { theme: 'dark', locale: 'zh' },
  play: asReader(({ expectStatus }) => expectStatus('小球碰到圆弧的外侧')),
};
