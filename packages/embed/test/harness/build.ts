import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { TestProject } from 'vitest/node';
import { bundle } from '../../scripts/bundle.ts';
import { REACT } from '../../scripts/runtimes.ts';

declare module 'vitest' {
  interface ProvidedContext {
    /** Holds carom.js as it ships, and on-react.js to compare it with. */
    embedFolder: string;
  }
}

export default async function setup(project: TestProject) {
  const folder = mkdtempSync(join(tmpdir(), 'carom-embed-'));
  writeFileSync(join(folder, 'carom.js'), await bundle());
  writeFileSync(join(folder, 'on-react.js'), await bundle(REACT));
  project.provide('embedFolder', folder);
  return () => rmSync(folder, { recursive: true });
}
