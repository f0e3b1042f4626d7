import { CaromError } from '@carom/core';
import { strFromU8, unzipSync } from 'fflate';
import { readActivity } from '../draw/activity.ts';
import { checkBytes } from '../format/errors.ts';
import { ACTIVITY_LIMITS } from '../format/limits.ts';
import { WHOLE_LINK } from '../format/link.ts';
import type { Activity } from '../format/types.ts';
import { START_PAGE } from './scorm.ts';

const LARGEST_PAGE = 2 * ACTIVITY_LIMITS.bytes;

const noActivity = (): CaromError =>
  new CaromError('empty', '', undefined, 'The file holds no activity');

function textOf(bytes: Uint8Array): string {
  const mark = bytes.subarray(0, 2).join();
  if (mark !== '80,75') {
    // Windows tools often write UTF-16, which starts with a mark that says so.
    return new TextDecoder({ '255,254': 'utf-16le', '254,255': 'utf-16be' }[mark]).decode(bytes);
  }
  try {
    const files = unzipSync(bytes, {
      filter: ({ name, originalSize }) => name === START_PAGE && originalSize <= LARGEST_PAGE,
    });
    if (files[START_PAGE]) return strFromU8(files[START_PAGE]);
  } catch {
    // A damaged zip holds no activity either.
  }
  throw noActivity();
}

/**
 * The activity in anything that Carom wrote: its own file or link, a snippet, a SCORM zip, Moodle XML,
 * an offline page, worksheets or a result file. As with `readActivity`, nothing is solved.
 *
 * @throws CaromError, with the code `empty` for an export that holds none.
 */
export function reopenActivity(file: Uint8Array | string): Activity {
  const text = typeof file === 'string' ? file : textOf(file);
  const isExport = /^\s*(?:```\w*\s*)?<|^\s*\{\s*"result"/.test(text);
  if (!isExport) {
    checkBytes(text.length, 4 * ACTIVITY_LIMITS.bytes, 'file');
    return readActivity(text);
  }
  const [link] = WHOLE_LINK.exec(text) ?? [];
  if (link) return readActivity(link);
  throw noActivity();
}
