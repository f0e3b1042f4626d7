import type { Target } from './targets.ts';

export interface Table {
  readonly caption: string;
  readonly head: readonly string[];
  readonly rows: readonly (readonly string[])[];
}

export interface Bar {
  readonly label: string;
  readonly value: number;
  /** What the engine got wrong, since a bar shows speed alone. */
  readonly note: string;
  readonly isOurs: boolean;
}

export interface Panel {
  readonly title: string;
  readonly bars: readonly Bar[];
}

export interface Chart {
  readonly name: string;
  /** Names the unit. A longer bar is always the quicker. */
  readonly title: string;
  readonly panels: readonly Panel[];
}

/** What one benchmark found. */
export interface Section {
  readonly title: string;
  readonly tables: readonly Table[];
  readonly targets: readonly Target[];
  readonly chart?: Chart;
  /** Of programs that only this benchmark uses. */
  readonly versions?: readonly string[];
}
