import type { Meta, StoryObj } from '@storybook/react-vite';
import { userEvent, within } from 'storybook/test';
import { asReader } from '../../react/stories/support/play.ts';
import { showingCode } from '../../react/stories/support/source.ts';
import { BankShot } from '../examples/bank-shot.tsx';
import { Carts } from '../examples/carts.tsx';

const SOURCES = import.meta.glob<string>('../examples/*.tsx', {
  query: '?raw',
  import: 'default',
  eager: true,
});
const showing = (file: string): object => showingCode(SOURCES[`../examples/${file}`] ?? '');

/** Homework that marks itself. Questions are data, and the solver supplies every answer. */
const meta: Meta = { title: 'Kit/Activity' };
export default meta;

/** The seed picks a student's numbers. Measure from centre to centre, and you get a hint. */
export const Homework: StoryObj = {
  render: () => <Carts />,
  parameters: showing('carts.tsx'),
  play: asReader(async ({ root, expectText }) => {
    const box = await within(root).findByRole('textbox');
    const speed = Number(/at ([\d.]+) m\/s/.exec(root.textContent)?.[1]);
    await userEvent.type(box, `${(7 / speed).toFixed(3)}{Enter}`);
    await expectText('Things touch at their rims');
    await userEvent.clear(box);
    await userEvent.type(box, `${(6 / speed).toFixed(3)}{Enter}`);
    await expectText('your page hears: 1/2');
  }),
};

/** Any shot that reaches the cup by way of the rail is right. */
export const ReachAGoal: StoryObj = {
  render: () => <BankShot />,
  parameters: showing('bank-shot.tsx'),
  play: asReader(async ({ root, expectText }) => {
    const box = await within(root).findByRole('textbox');
    await userEvent.clear(box);
    await userEvent.type(box, '0{Enter}');
    await expectText('without first meeting the rail');
    await userEvent.clear(box);
    await userEvent.type(box, '39{Enter}');
    await expectText('It reaches the cup');
  }),
};
