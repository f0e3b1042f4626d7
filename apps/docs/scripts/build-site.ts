import { cachedBuild } from '../../../tooling/build-cache.ts';
import { runTool } from '../../../tooling/run-tool.ts';
import { basePath } from '../config/base-path.ts';
import { SITE_DIR } from '../config/paths.ts';

/** Not the root, so that an address which forgets the base path is a broken one. */
export const TEST_BASE = '/physics/carom/';

/** The folder of a built site, without Storybook. `pages` is a pattern of the routes to build. */
export function buildSite(
  base?: string,
  pages: string = process.env.CAROM_PAGES ?? '',
): Promise<string> {
  const settings = { CAROM_BASE: basePath(base), CAROM_PAGES: pages };
  return cachedBuild('site', {
    inputs: ['apps/docs', 'docs', 'README.md'],
    settings,
    buildInto: (folder) =>
      runTool('rspress build', SITE_DIR, { ...settings, CAROM_OUT_DIR: folder }),
  });
}
