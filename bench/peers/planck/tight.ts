import { Settings } from 'planck';
import type { Adapter } from '../../engines/types.ts';
import { run } from './run.ts';
import { sweeper } from './sweeper.ts';

// These are global, which is one reason why each engine has a process of its own.
Settings.linearSlop = 1e-9;
Settings.maxTranslation = 1e6;
Settings.maxSubSteps = 100;

export const adapter: Adapter = { sweeper, run: (box) => run(box, { bullet: true }) };
