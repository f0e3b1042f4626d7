import { cachedBuild } from '../tooling/build-cache.ts';
import { runTool } from '../tooling/run-tool.ts';

/** The folder of a built Storybook, which works under any base path. */
export function buildStorybook(): Promise<string> {
  return cachedBuild('storybook', {
    inputs: ['.storybook'],
    buildInto: (folder) =>
      runTool('storybook build --quiet --disable-telemetry', '.', { SBCONFIG_OUTPUT_DIR: folder }),
  });
}
