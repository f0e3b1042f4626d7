import type { Reporter } from 'vitest/node';

const SECONDS_BETWEEN_LINES = 20;

/** Says how far a run has come where Vitest's own live summary is not shown, as in a log. */
export function progressReporter(): Reporter {
  const done = { files: 0, tests: 0, failed: 0 };
  let timer: NodeJS.Timeout | undefined;
  return {
    onTestRunStart({ length }) {
      if (process.stdout.isTTY) return;
      const start = Date.now();
      timer = setInterval(() => {
        const seconds = Math.round((Date.now() - start) / 1000);
        console.log(
          `[${seconds} s] ${done.files} of ${length} files, ${done.tests} tests, ${done.failed} failing`,
        );
      }, SECONDS_BETWEEN_LINES * 1000).unref();
    },
    onTestCaseResult(test) {
      done.tests++;
      if (test.result().state === 'failed') done.failed++;
    },
    onTestModuleEnd() {
      done.files++;
    },
    onTestRunEnd: () => clearInterval(timer),
  };
}
