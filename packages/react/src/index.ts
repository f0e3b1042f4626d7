// This file and the entries have no 'use client': the modules that need it carry it themselves, so that a server
// component can also call `sceneToSvg` and read the scenes.
export * from './entries/exercise.ts';
export * from './entries/figure.ts';
export * from './entries/presets.ts';
export * from './entries/simulation.ts';
export * from './entries/svg.ts';
