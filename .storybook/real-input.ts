// Under the test runner, the stories get the browser's own mouse in place of scripted events.
import { configure } from 'storybook/test';
import { commands } from 'vitest/browser';

declare module 'vitest/browser' {
  interface BrowserCommands {
    dragWithMouse: (selector: string, dx: number, dy: number) => Promise<void>;
  }
}

globalThis.dragWithMouse = commands.dragWithMouse;
configure({ asyncUtilTimeout: 60_000 });
