import type { Vec } from '@carom/core';

/** Something worth a flash. It is timed by the world's clock, so it pauses with the game. */
export interface Flash {
  readonly time: number;
  readonly at: Vec;
  readonly color: string;
  readonly text?: string;
}

/** A game's rules know the world and nothing of React, so a test can play them with no screen. */
export class Rules<State> {
  state: State;
  flashes: readonly Flash[] = [];
  readonly #listeners = new Set<() => void>();

  constructor(state: State) {
    this.state = state;
  }

  readonly read = (): State => this.state;

  readonly subscribe = (listener: () => void): (() => void) => {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  };

  protected set(change: Partial<State>): void {
    this.state = { ...this.state, ...change };
    for (const listener of this.#listeners) listener();
  }

  protected flash(flash: Flash): void {
    this.flashes = [...this.flashes.slice(-15), flash];
  }
}
