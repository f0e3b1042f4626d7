import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { browserLaunchOptions } from '../browser.ts';

test.skipIf(process.platform === 'win32')('a browser that is only a stub is passed over', () => {
  const folder = mkdtempSync(join(tmpdir(), 'carom-stub-'));
  onTestFinished(() => {
    vi.unstubAllEnvs();
    rmSync(folder, { recursive: true });
  });
  const program = (name: string, script: string) => {
    writeFileSync(join(folder, name), `#!/bin/sh\n${script}`, { mode: 0o755 });
    return join(folder, name);
  };
  const stub = program('chromium-browser', 'echo "Requires the chromium snap" >&2; exit 1');
  const real = program('google-chrome', 'echo "Google Chrome 140.0.1.2"');
  vi.stubEnv('PATH', folder);
  vi.stubEnv('CAROM_BROWSER', '');
  expect(browserLaunchOptions().executablePath).toBe(real);

  vi.stubEnv('CAROM_BROWSER', stub);
  expect(browserLaunchOptions).toThrow(`names no browser that runs: "${stub}"`);
});
