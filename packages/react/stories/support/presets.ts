import type { Scene, SceneObstacle } from '@carom/core';
import type { SweepFigureProps } from '@carom/react';
import type { Decorator, Meta } from '@storybook/react-vite';
import { createElement, Fragment } from 'react';
import { fn } from 'storybook/test';

const VIEW = { x: 0, y: 0, width: 340, height: 210 };

/** A scene of one ball, given as its centre, radius and motion. */
export function sceneOf(
  [x, y, radius]: [number, number, number],
  [dx, dy]: [number, number],
  ...obstacles: SceneObstacle[]
): Scene {
  const balls = [{ center: { x, y }, radius, velocity: { x: dx, y: dy } }];
  return { version: 1, view: VIEW, balls, obstacles };
}

// A default is read once, so a control that changes one has to start the figure anew.
const restartOnNewDefaults: Decorator = (Story, { args }) =>
  createElement(
    Fragment,
    { key: JSON.stringify([args.defaultValue, args.defaultStep]) },
    createElement(Story),
  );

/** The controls that both presets' stories have. */
export const PRESET_META: Omit<Meta<SweepFigureProps>, 'component'> = {
  decorators: [restartOnNewDefaults],
  args: { onValueChange: fn(), onValueCommit: fn(), onStepChange: fn() },
  argTypes: {
    defaultValue: { control: 'object', description: 'The scene that the figure opens on.' },
    show: { control: 'object', description: 'Parts to show or hide, such as `{ "vn": true }`.' },
    defaultStep: { control: { type: 'number', min: 0 }, description: 'The step it opens on.' },
    controls: {
      control: 'inline-check',
      options: ['construction', 'bounce', 'endsOnly', 'stepper', 'scrubber'],
      description: 'The controls to offer.',
    },
    locked: { control: 'boolean', description: 'Locks all handles, or those on a list of paths.' },
    title: { control: 'text' },
    locale: { control: 'inline-radio', options: ['en', 'zh'] },
    theme: { control: 'inline-radio', options: ['page', 'system', 'light', 'dark'] },
    grid: { control: 'boolean' },
    axes: { control: 'boolean' },
    yUp: { control: 'boolean' },
    panZoom: { control: 'boolean' },
  },
};
