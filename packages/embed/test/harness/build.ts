import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { TestProject } from 'vitest/node';
import { bundle, bundleAll } from '../../scripts/bundle.ts';
import { REACT } from '../../scripts/runtimes.ts';

declare module 'vitest' {
  interface ProvidedContext {
    /** Holds the scripts as they ship, and on-react.js to compare carom.js with. */
    embedFolder: string;
  }
}

export default async function setup(project: TestProject) {
  const folder = mkdtempSync(join(tmpdir(), 'carom-embed-'));
  for (const [name, text] of Object.entries(await bundleAll()))
    writeFileSync(join(folder, name), text);
  writeFileSync(join(folder, 'on-react.js'), await bundle('carom.js', REACT));
  project.provide('embedFolder', folder);
  return () => rmSync(folder, { recursive: true });
}
