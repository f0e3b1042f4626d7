import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { REPOSITORY_DIR } from './paths.ts';

const NAMES = ['api-report.txt', 'scene.schema.json'];

/** The packages' files that the site holds a copy of, each with its place under the base path. */
export function apiFiles(): { from: string; to: string }[] {
  const packages = join(REPOSITORY_DIR, 'packages');
  return readdirSync(packages)
    .flatMap((each) =>
      NAMES.map((name) => ({ from: join(packages, each, name), to: `api/${each}/${name}` })),
    )
    .filter(({ from }) => existsSync(from));
}
