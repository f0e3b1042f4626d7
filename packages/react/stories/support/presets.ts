import type { Scene, SceneObstacle } from '@carom/core';
import type { Control } from '@carom/react';
import type { ArgTypes, Args, Decorator } from '@storybook/react-vite';
import { createElement, Fragment } from 'react';
import { fn } from 'storybook/test';
import { LOCALES } from './locales.ts';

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
const restartOnNewDefaults: Decorator = (Story, { args }) => {
  const defaults = Object.entries(args).filter(([name]) => /^(default|autoPlay$|show$)/.test(name));
  return createElement(Fragment, { key: JSON.stringify(defaults) }, createElement(Story));
};

/** The controls of every ready-made figure. A prop that is not listed has none. */
const FIGURE_CONTROLS: Partial<ArgTypes> = {
  defaultValue: { control: 'object', description: 'The scene that the figure opens on.' },
  show: { control: 'object', description: 'Parts to show or hide, such as `{ "status": false }`.' },
  locked: { control: 'boolean', description: 'Locks all handles, or those on a list of paths.' },
  title: { control: 'text' },
  locale: { control: 'inline-radio', options: LOCALES },
  theme: { control: 'inline-radio', options: ['page', 'system', 'light', 'dark'] },
  grid: { control: 'boolean' },
  axes: { control: 'boolean' },
  yUp: { control: 'boolean' },
  panZoom: { control: 'boolean' },
};

/**
 * What a figure's stories share. `defaults` are the values that the component takes by itself,
 * so that the Controls panel opens on what the figure shows.
 */
export function figureMeta(
  defaults: Args,
  controls: readonly string[],
  argTypes: Partial<ArgTypes>,
): object {
  const args: Args = { locked: false, panZoom: false, ...defaults };
  const declared: Partial<ArgTypes> = {
    ...FIGURE_CONTROLS,
    controls: { control: 'check', options: controls, description: 'The controls to offer.' },
    ...argTypes,
  };
  return {
    decorators: [restartOnNewDefaults],
    args: { ...args, onValueChange: fn(), onValueCommit: fn() },
    // The shown source leaves out an arg that is at its `ownDefault`.
    argTypes: Object.fromEntries(
      Object.entries(declared).map(([name, type]) => [name, { ...type, ownDefault: args[name] }]),
    ),
  };
}

const SWEEP_CONTROLS: Control[] = ['construction', 'bounce', 'endsOnly', 'stepper', 'scrubber'];

/** For a figure of one sweep, given its own scene and controls. */
export function sweepMeta(defaultValue: Scene, controls: Control[] = SWEEP_CONTROLS): object {
  return figureMeta({ defaultValue, controls, onStepChange: fn() }, SWEEP_CONTROLS, {
    defaultStep: { control: { type: 'number', min: 0 }, description: 'The step it opens on.' },
    defaultT: { control: { type: 'range', min: 0, max: 1, step: 0.01 } },
  });
}
