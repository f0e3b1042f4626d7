// Builds the site, and then Storybook into it.
import { execSync } from 'node:child_process';
import { join } from 'node:path';
import { OUT_DIR, REPOSITORY_DIR, SITE_DIR } from '../config/paths.ts';

const env = {
  ...process.env,
  NODE_ENV: 'production',
  SBCONFIG_OUTPUT_DIR: join(OUT_DIR, 'storybook'),
};

execSync('rspress build', { cwd: SITE_DIR, env, stdio: 'inherit' });
execSync('storybook build --quiet --disable-telemetry', {
  cwd: REPOSITORY_DIR,
  env,
  stdio: 'inherit',
});
