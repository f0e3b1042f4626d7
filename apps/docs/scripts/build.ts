// Writes the site, with Storybook in it.
import { cpSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { buildStorybook } from '../../../.storybook/build.ts';
import { OUT_DIR } from '../config/paths.ts';
import { buildSite } from './build-site.ts';

const [site, storybook] = await Promise.all([buildSite(process.env.CAROM_BASE), buildStorybook()]);
// A folder that the user named may hold files of theirs.
if (!process.env.CAROM_OUT_DIR) rmSync(OUT_DIR, { recursive: true, force: true });
cpSync(site, OUT_DIR, { recursive: true });
cpSync(storybook, join(OUT_DIR, 'storybook'), { recursive: true });
console.log(`Wrote ${OUT_DIR}`);
