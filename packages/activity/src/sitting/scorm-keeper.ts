import { ACTIVITY_LIMITS } from '../format/limits.ts';
import { mergeWork, readResume, type Work } from '../results/resume.ts';
import { connectScorm } from '../scorm/platform.ts';
import { browserKeeper, slotOf } from './browser-keeper.ts';
import type { Keeper } from './keeper.ts';

const NONE: Work = new Map();

/** Keeps work with the course platform, and in this browser only until the platform has taken it. */
export function scormKeeper(title: string): Keeper {
  const platform = connectScorm();
  if (!platform) {
    const local = browserKeeper(title, undefined);
    return { ...local, trouble: 'absent', write: (...what) => local.write(...what) ?? 'absent' };
  }
  const { studentId, studentName, isForCredit } = platform;
  const seed = (studentId || studentName).slice(0, ACTIVITY_LIMITS.nameLength);
  // Nothing stays here once it is sent, or a teacher could not give a student a fresh attempt.
  const unsent = slotOf(title, seed, 'unsent');
  const resumed = readResume(platform.resume);
  let sent = resumed ?? NONE;
  return {
    seed,
    name: studentName.slice(0, ACTIVITY_LIMITS.nameLength),
    trouble: isForCredit ? (resumed ? undefined : 'unreadable') : 'no-credit',
    isBehind: unsent.get() !== '',
    isConnected: true,
    read: () => mergeWork(sent, readResume(unsent.get()) ?? NONE),
    write(work, standing, interactions) {
      if (!isForCredit) return 'no-credit';
      const isKept = unsent.set(standing.resume);
      if (!platform.report(standing, interactions)) return isKept ? 'unsent' : 'unsent-unkept';
      sent = work;
      unsent.set('');
      return undefined;
    },
  };
}
