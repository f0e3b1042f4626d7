import { configure, expect, userEvent, waitFor, within } from 'storybook/test';

declare global {
  /** The browser's own mouse. Only the test runner has it. */
  var dragWithMouse: ((selector: string, dx: number, dy: number) => Promise<void>) | undefined;
}

/** A reader of one figure. */
export interface Reader {
  readonly root: HTMLElement;
  readonly handle: (name: string) => Promise<HTMLElement>;
  /** Drags a handle by a distance in pixels. */
  readonly drag: (name: string, dx: number, dy: number) => Promise<void>;
  /** Types a handle's numbers into its boxes. */
  readonly type: (name: string, ...numbers: number[]) => Promise<void>;
  readonly click: (role: 'button' | 'checkbox', name: string) => Promise<void>;
  readonly expectStatus: (text: string | RegExp) => Promise<void>;
  readonly expectText: (text: string | RegExp) => Promise<void>;
}

/** A story's `play`. It runs only as a test, so that a visitor finds the figure as it is described. */
export function asReader(
  script: (reader: Reader) => Promise<void>,
): (context: { canvasElement: HTMLElement }) => Promise<void> {
  return async ({ canvasElement: root }) => {
    const { dragWithMouse } = globalThis;
    if (!dragWithMouse) return;
    configure({ asyncUtilTimeout: 60_000 });
    const canvas = within(root);
    const selector = (name: string): string => `[data-handle="${name}"]`;
    const handle = (name: string): Promise<HTMLElement> =>
      waitFor(() => {
        const found = root.querySelector<HTMLElement>(selector(name));
        if (!found) throw new Error(`No handle is named ${name}`);
        return found;
      });
    await script({
      root,
      handle,
      drag: (name, dx, dy) => dragWithMouse(selector(name), dx, dy),
      type: async (name, ...numbers) => {
        await userEvent.click(await handle(name));
        await userEvent.keyboard(`{Enter}${numbers.join('{Tab}')}{Enter}`);
      },
      click: async (role, name) => userEvent.click(await canvas.findByRole(role, { name })),
      expectStatus: (text) =>
        waitFor(() => expect(canvas.getByRole('status')).toHaveTextContent(text)),
      expectText: (text) => waitFor(() => expect(root).toHaveTextContent(text)),
    });
  };
}
