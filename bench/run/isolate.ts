import { fork } from 'node:child_process';
import { announce } from './progress.ts';
import type { Reply, Tasks } from './tasks.ts';

const TIMEOUT_SECONDS = 120;

type Result<Name extends keyof Tasks> = Awaited<ReturnType<Tasks[Name]>>;

/** Runs one measurement in a new process, so that no engine inherits another's heap or compiled code. */
export function isolated<Name extends keyof Tasks>(
  label: string,
  name: Name,
  job: Parameters<Tasks[Name]>[0],
): Promise<Result<Name>> {
  announce(label);
  return new Promise((resolve, reject) => {
    const child = fork(new URL('./child.ts', import.meta.url), [name, JSON.stringify(job)], {
      execArgv: ['--expose-gc', '--import', import.meta.resolve('tsx')],
      // Unlike JSON, it carries NaN and Infinity.
      serialization: 'advanced',
      timeout: 1000 * TIMEOUT_SECONDS,
    });
    let reply: Reply | undefined;
    child.on('message', (message: Reply) => (reply = message));
    child.on('error', reject);
    child.on('close', (code, signal) => {
      const ending = child.killed ? `${TIMEOUT_SECONDS} s` : `exit ${signal ?? code}`;
      reply ??= { error: `no result after ${ending}` };
      if ('error' in reply) reject(new Error(`${label}: ${reply.error}`));
      else resolve(reply.result as Result<Name>);
    });
  });
}
