import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, waitFor } from 'storybook/test';
import { Controlled } from '../examples/manual/controlled.tsx';
import { FirstSweep } from '../examples/manual/first-sweep.tsx';
import { German } from '../examples/manual/german.tsx';
import { KonvaNodes } from '../examples/manual/konva-nodes.tsx';
import { OnSquaredPaper } from '../examples/manual/own-preset.tsx';
import { Projection } from '../examples/manual/projection.tsx';
import { asReader } from './support/play.ts';
import { showingSource } from './support/source.ts';

/** The samples of the manual, running. */
const meta: Meta = { title: 'Kit/Composing' };
export default meta;

const save = fn();

/** A draggable sweep from primitives. With no `view`, the figure fits its marks. */
export const ASweepOfYourOwn: StoryObj = {
  render: () => <FirstSweep />,
  parameters: showingSource('manual/first-sweep.tsx'),
  play: asReader(async ({ drag, expectStatus }) => {
    await expectStatus('Hit at t = 0.427');
    await drag('Motion', 0, -200);
    await expectStatus('Miss: the ball passes wide of the arc.');
  }),
};

/** Vectors, lines, angles and points on graph paper, with a handle that snaps. */
export const Notation: StoryObj = {
  render: () => <Projection />,
  parameters: showingSource('manual/projection.tsx'),
  play: asReader(async ({ drag, type, expectStatus }) => {
    await type('Direction u', 0);
    await expectStatus('a · u = 2.00');
    await drag('Vector a', 70, 0);
    await expectStatus('a · u = 3.00');
  }),
};

/** A preset of your own, from the pieces that the built-in ones use. */
export const APresetOfYourOwn: StoryObj = {
  render: () => <OnSquaredPaper />,
  parameters: showingSource('manual/own-preset.tsx'),
  play: asReader(async ({ drag, handle, click, expectText }) => {
    await click('button', 'Step through');
    await expectText('Step 1 of 20');
    await drag('balls.0.center', 23, 29);
    await expect(await handle('balls.0.center')).toHaveAttribute('aria-valuetext', 'x 50, y 60');
  }),
};

/** The parent owns the scene, locks some handles and hides some parts. */
export const ControlledPreset: StoryObj = {
  render: () => <Controlled save={save} />,
  parameters: showingSource('manual/controlled.tsx'),
  play: asReader(async ({ root, drag }) => {
    await drag('balls.0.center', 10, 30);
    await waitFor(() => expect(save).toHaveBeenCalledOnce());
    await expect(root.querySelectorAll('[data-handle]')).toHaveLength(5);
  }),
};

/** Your own react-konva nodes and React context work inside a figure. */
export const YourOwnKonvaNodes: StoryObj = {
  render: () => <KonvaNodes />,
  parameters: showingSource('manual/konva-nodes.tsx'),
  play: asReader(async ({ type, handle }) => {
    await type('Star', 50, 30);
    await expect(await handle('Star')).toHaveAttribute('aria-valuetext', 'x 50, y 30');
  }),
};

/** Any text can be replaced. What is left out stays English. */
export const AnotherLanguage: StoryObj = {
  render: () => <German />,
  parameters: showingSource('manual/german.tsx'),
  play: asReader(({ expectStatus }) => expectStatus(/^Treffer bei t = 0,\d+: .* Hindernis 1\.$/)),
};
