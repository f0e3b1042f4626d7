// Writes dist/carom.js.
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { bundle, gzippedSize } from './bundle.ts';
import { PACKAGE_DIR } from './runtimes.ts';

const script = await bundle();
mkdirSync(join(PACKAGE_DIR, 'dist'), { recursive: true });
writeFileSync(join(PACKAGE_DIR, 'dist/carom.js'), script);
console.log(`dist/carom.js: ${gzippedSize(script).toFixed(1)} kB gzipped`);
