import { findApi, type Api } from './find-api.ts';

/** One answer, as SCORM records it. */
export interface Interaction {
  readonly id: string;
  readonly type: 'numeric' | 'choice' | 'fill-in' | 'true-false';
  readonly response: string;
  readonly isRight: boolean;
  readonly weight: number;
}

/** Where a student stands, for the gradebook. */
export interface Standing {
  /** At most 4,096 characters, given back at the next launch. */
  readonly resume: string;
  readonly percent: number;
  readonly status: 'incomplete' | 'completed' | 'passed' | 'failed';
}

/** A running SCORM 1.2 session. It is finished when the page goes. */
export interface Platform {
  readonly studentId: string;
  readonly studentName: string;
  /** What the last session left. */
  readonly resume: string;
  readonly isForCredit: boolean;
  /** Whether the platform took it all. Interactions that it could not take go with the next report. */
  readonly report: (standing: Standing, interactions: readonly Interaction[]) => boolean;
}

/** Calls into the platform, whose own code may throw, or whose window may have closed. */
function ask(call: () => unknown): string {
  try {
    const value = call();
    return ['string', 'number', 'boolean'].includes(typeof value) ? String(value) : '';
  } catch {
    return '';
  }
}

const two = (count: number): string => `${Math.floor(count)}`.padStart(2, '0');
const span = (seconds: number): string =>
  [Math.min(9999, seconds / 3600), (seconds / 60) % 60, seconds % 60].map(two).join(':');

/** SCORM's decimals have no exponent. */
export const decimal = (value: number): string =>
  value.toLocaleString('en-US', { useGrouping: false, maximumSignificantDigits: 12 }).slice(0, 120);

function sessionWith(api: Api, page: Window): Platform {
  const began = Date.now();
  const get = (name: string): string => ask(() => api.LMSGetValue(`cmi.${name}`));
  const set = (name: string, value: string): boolean =>
    ask(() => api.LMSSetValue(`cmi.${name}`, value)) === 'true';
  const commit = (): boolean => {
    set('core.session_time', span((Date.now() - began) / 1000));
    return ask(() => api.LMSCommit('')) === 'true';
  };
  let count = Number(get('interactions._count')) || 0;
  // Interactions are optional in SCORM 1.2, so a refusal of one is no failure.
  const record = ({ id, type, response, isRight, weight }: Interaction): void => {
    const at = `interactions.${count}`;
    // An identifier is printable ASCII with no spaces.
    const name = id
      .replace(/[^\w.-]/g, (sign) => `_${sign.charCodeAt(0).toString(16)}`)
      .slice(0, 255);
    if (!set(`${at}.id`, name)) return;
    count++;
    set(`${at}.type`, type);
    set(`${at}.time`, new Date().toTimeString().slice(0, 8));
    set(`${at}.weighting`, decimal(weight));
    set(`${at}.student_response`, response);
    set(`${at}.result`, isRight ? 'correct' : 'wrong');
  };

  // Without this, many platforms start the next launch from nothing.
  set('core.exit', 'suspend');
  if (['', 'not attempted'].includes(get('core.lesson_status')))
    set('core.lesson_status', 'incomplete');
  page.addEventListener('pagehide', () => [commit(), ask(() => api.LMSFinish(''))], { once: true });

  const waiting: Interaction[] = [];
  return {
    studentId: get('core.student_id'),
    studentName: get('core.student_name'),
    resume: get('suspend_data'),
    isForCredit: get('core.credit') !== 'no-credit',
    report({ resume, percent, status }, interactions) {
      waiting.push(...interactions);
      const isListening = set('suspend_data', resume);
      if (isListening) for (const interaction of waiting.splice(0)) record(interaction);
      // A platform need not keep a score's bounds.
      set('core.score.min', '0');
      set('core.score.max', '100');
      const hasScore = set('core.score.raw', decimal(Number(percent.toFixed(2))));
      const hasStatus = set('core.lesson_status', status);
      return commit() && isListening && hasScore && hasStatus;
    },
  };
}

const sessions = new WeakMap<Window, Platform | null>();

/** Starts the page's one session, with the platform in a parent or an opener. Null if there is none. */
export function connectScorm(page: Window = window): Platform | null {
  if (!sessions.has(page)) {
    const api = findApi(page);
    const isOpen = api && ask(() => api.LMSInitialize('')) === 'true';
    sessions.set(page, isOpen ? sessionWith(api, page) : null);
  }
  return sessions.get(page) ?? null;
}
