import type { Vec } from '@carom/core';

/** The little that the tour asks of a browser. */
export interface Tab {
  goto(url: string): Promise<unknown>;
  /** Runs an expression in the page, and waits for its value. */
  evaluate(expression: string): Promise<unknown>;
  /** Presses the real mouse at the first point, moves through the others, and lets go. */
  stroke(points: readonly Vec[]): Promise<unknown>;
  close(): Promise<unknown>;
}
