import type { Work } from '../results/resume.ts';
import type { Interaction, Standing } from '../scorm/platform.ts';

/** Something about the keeping of their answers that a student must be told. */
export type Trouble = 'unkept' | 'absent' | 'unsent' | 'unsent-unkept' | 'unreadable' | 'no-credit';

/** Where a student's work lives between visits. */
export interface Keeper {
  readonly seed: string;
  readonly name: string;
  readonly trouble?: Trouble;
  /** Whether it has work that a platform has not yet taken. */
  readonly isBehind?: boolean;
  /** Whether marks go to a gradebook. */
  readonly isConnected?: boolean;
  /** What is kept now, which another tab may have added to. */
  readonly read: () => Work;
  readonly write: (
    work: Work,
    standing: Standing,
    interactions: readonly Interaction[],
  ) => Trouble | undefined;
  readonly rename?: (name: string) => void;
  /** Forgets the student. Absent where the same numbers would come again. */
  readonly forget?: () => void;
}

/** For a preview. */
export const forgetful = (seed: string): Keeper => ({
  seed,
  name: '',
  read: () => new Map(),
  write: () => undefined,
});
