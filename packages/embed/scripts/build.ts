// Writes the scripts to dist/.
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { bundle, gzippedSize, SCRIPT_NAMES } from './bundle.ts';
import { PACKAGE_DIR } from './runtimes.ts';

mkdirSync(join(PACKAGE_DIR, 'dist'), { recursive: true });
for (const name of SCRIPT_NAMES) {
  const script = await bundle(name);
  writeFileSync(join(PACKAGE_DIR, 'dist', name), script);
  console.log(`dist/${name}: ${gzippedSize(script).toFixed(1)} kB gzipped`);
}
