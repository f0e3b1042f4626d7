// WebKitGTK speaks plain WebDriver, and needs a display.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer, type AddressInfo } from 'node:net';
import { vi } from 'vitest';
import type { Tab } from './tab.ts';

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

export async function openWebKit(): Promise<Tab> {
  const port = await freePort();
  const display = ['--auto-servernum', '--server-args=-screen 0 1400x1100x24'];
  const driver = spawn(
    'xvfb-run',
    [...display, 'WebKitWebDriver', `--port=${port}`, '--host=127.0.0.1'],
    {
      // A group of its own, so that the display and the browser end with it.
      detached: true,
      stdio: 'ignore',
      // With no graphics card, drawing on the processor is far quicker than emulating one.
      env: {
        ...process.env,
        WEBKIT_SKIA_ENABLE_CPU_RENDERING: '1',
        WEBKIT_DISABLE_COMPOSITING_MODE: '1',
      },
    },
  );
  const stop = () => driver.pid && process.kill(-driver.pid);

  async function ask(path: string, body?: object, method = body ? 'POST' : 'GET') {
    const response = await fetch(`http://127.0.0.1:${port}/${path}`, {
      method,
      body: JSON.stringify(body),
    });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`WebKit, ${path}: ${value.error}. ${value.message}`);
    return value;
  }

  try {
    await vi.waitFor(() => ask('status'), { timeout: 120_000, interval: 250 });
    const session = `session/${(await ask('session', { capabilities: {} })).sessionId}`;
    await ask(`${session}/window/rect`, { width: 1280, height: 1000 });
    return {
      goto: (url) => ask(`${session}/url`, { url }),
      evaluate: (expression) =>
        ask(`${session}/execute/sync`, { script: `return ${expression}`, args: [] }),
      stroke(points) {
        const [first, ...rest] = points.map(({ x, y }) => ({
          type: 'pointerMove',
          x: Math.round(x),
          y: Math.round(y),
        }));
        const actions = [
          first,
          { type: 'pointerDown', button: 0 },
          ...rest,
          { type: 'pointerUp', button: 0 },
        ];
        return ask(`${session}/actions`, { actions: [{ type: 'pointer', id: 'mouse', actions }] });
      },
      close: () => ask(session, undefined, 'DELETE').finally(stop),
    };
  } catch (error) {
    stop();
    throw error;
  }
}
