import type { TestProject } from 'vitest/node';
import { serve } from '../../../../tooling/serve.ts';
import { buildSite, TEST_BASE } from '../../scripts/build-site.ts';

declare module 'vitest' {
  export interface ProvidedContext {
    site: { url: string; folder: string };
  }
}

/** Builds the site as `npm run build` does, and serves it. */
export default async function serveBuild(project: TestProject) {
  const folder = await buildSite(TEST_BASE);
  const { url, close } = await serve(folder, TEST_BASE);
  project.provide('site', { url, folder });
  return close;
}
