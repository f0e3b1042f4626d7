import { join, resolve } from 'node:path';

export const SITE_DIR = resolve(import.meta.dirname, '..');
export const REPOSITORY_DIR = resolve(SITE_DIR, '../..');
export const PAGES_DIR = join(SITE_DIR, 'pages');
export const MANUAL_DIR = join(REPOSITORY_DIR, 'docs');
export const OUT_DIR = resolve(SITE_DIR, process.env.CAROM_OUT_DIR || 'dist');
