import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, userEvent, within } from 'storybook/test';
import { InChinese } from '../examples/exercises/in-chinese.tsx';
import { ThroughTheGap } from '../examples/exercises/through-the-gap.tsx';
import { When } from '../examples/exercises/when.tsx';
import { WhichSide } from '../examples/exercises/which-side.tsx';
import { asReader } from './support/play.ts';
import { showingSource } from './support/source.ts';

/** Questions that check their own answers, and have a hint for each known mistake. */
const meta: Meta = { title: 'Kit/Exercise' };
export default meta;

/** The solver supplies the answer. With an `id`, the browser remembers that it was solved. */
export const TypeANumber: StoryObj = {
  render: () => <When />,
  parameters: showingSource('exercises/when.tsx'),
  play: asReader(async ({ root, expectText }) => {
    const box = within(root).getByRole('textbox', { name: 't =' });
    await userEvent.type(box, '0.65{Enter}');
    await expectText('The rims meet first.');
    await userEvent.clear(box);
    await userEvent.type(box, '1/2{Enter}');
    await expectText('Right.');
    await expect(localStorage.getItem('carom.progress')).toContain('physics-101/when');
  }),
};

/** The figure shows what happens only after the reader has committed to a guess. */
export const PredictThenReveal: StoryObj = {
  render: () => <WhichSide />,
  parameters: showingSource('exercises/which-side.tsx'),
  play: asReader(async ({ root, click, expectText }) => {
    await click('button', 'Check');
    await expectText('Pick an answer first.');
    await userEvent.click(within(root).getByRole('radio', { name: 'The outside' }));
    await click('button', 'Check');
    await expectText('The near side of the circle is open.');
    await click('button', 'Show the answer');
    await expectText('Answer: The inside');
    await expect(root).not.toHaveTextContent('Solved');
  }),
};

/** `judge` says whether the goal holds, and if not, what is amiss. */
export const DragToAGoal: StoryObj = {
  render: () => <ThroughTheGap />,
  parameters: showingSource('exercises/through-the-gap.tsx'),
  play: asReader(async ({ click, type, expectText }) => {
    await click('button', 'Check');
    await expectText('It clips the low post.');
    await type('Aim', 200, -46);
    await click('button', 'Check');
    await expectText('Right.');
  }),
};

/** The buttons and verdicts follow the language. The question and hints are yours to translate. */
export const ChineseControls: StoryObj = {
  render: () => <InChinese />,
  parameters: showingSource('exercises/in-chinese.tsx'),
  play: asReader(async ({ click, expectText }) => {
    await click('button', '检查');
    await expectText('请先选一个答案。');
  }),
};
