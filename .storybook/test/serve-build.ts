import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { TestProject } from 'vitest/node';
import { serve } from '../../tooling/serve.ts';
import { buildStorybook } from '../build.ts';

export interface Entry {
  id: string;
  type: 'story' | 'docs';
  title: string;
}

declare module 'vitest' {
  export interface ProvidedContext {
    storybook: { url: string; entries: Entry[] };
  }
}

export default async function serveBuild(project: TestProject) {
  const folder = await buildStorybook();
  const { url, close } = await serve(folder, '/physics/carom/storybook/');
  const { entries } = JSON.parse(readFileSync(join(folder, 'index.json'), 'utf8'));
  project.provide('storybook', { url, entries: Object.values(entries) });
  return close;
}
