import { type Job, readMessage, type Reply, type Result } from './protocol.ts';

/** How long one call of the reader's function may take. Right code needs microseconds. */
export const SECONDS_PER_CALL = 5;
const SECONDS_TO_START = 120;
const TICKS_PER_SECOND = 10;

export type Sandbox = (job: Job, onMessage: (data: unknown) => void) => () => void;

/**
 * Runs a job to its end, or to the first call that does not return. The limit starts anew with each
 * answer, and counts ticks, not the clock: a machine that stalls is not the reader's fault.
 */
export function runWithLimit(open: Sandbox, job: Job, signal: AbortSignal): Promise<Result> {
  return new Promise((resolve, reject) => {
    signal.throwIfAborted();
    const replies: Reply[] = [];
    let phase: 'opening' | 'started' | 'loaded' = 'opening';
    let silentTicks = 0;

    const end = (): void => {
      clearInterval(timer);
      signal.removeEventListener('abort', abort);
      close();
    };
    const abort = (): void => {
      end();
      reject(signal.reason);
    };
    const finish = (result: Result): void => {
      end();
      resolve(result);
    };
    const close = open(job, (data) => {
      silentTicks = 0;
      const message = readMessage(data);
      if (typeof message === 'string') phase = message;
      else if ('problem' in message) finish(message);
      else if (replies.push(message.reply) === job.questions.length) finish({ replies });
    });
    const timer = setInterval(() => {
      const limit = phase === 'opening' ? SECONDS_TO_START : SECONDS_PER_CALL;
      if (++silentTicks < limit * TICKS_PER_SECOND) return;
      if (phase === 'loaded')
        return finish({ replies: [...replies, { answer: { kind: 'endless' }, logs: [] }] });
      const kind = phase === 'opening' ? 'unavailable' : 'endless';
      finish({ problem: { kind, message: '', place: null } });
    }, 1000 / TICKS_PER_SECOND);
    signal.addEventListener('abort', abort);
  });
}
