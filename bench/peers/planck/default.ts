import type { Adapter } from '../../engines/types.ts';
import { run } from './run.ts';
import { sweeper } from './sweeper.ts';

export const adapter: Adapter = { sweeper, run: (box) => run(box, { bullet: false }) };
