// Writes the scripts to dist/.
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { bundleAll, gzippedSize } from './bundle.ts';
import { PACKAGE_DIR } from './runtimes.ts';

mkdirSync(join(PACKAGE_DIR, 'dist'), { recursive: true });
for (const [name, script] of Object.entries(await bundleAll())) {
  writeFileSync(join(PACKAGE_DIR, 'dist', name), script);
  console.log(`dist/${name}: ${gzippedSize(script).toFixed(1)} kB gzipped`);
}
