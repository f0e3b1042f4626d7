import { exec } from 'node:child_process';
import { delimiter, join, resolve } from 'node:path';
import { promisify } from 'node:util';

const REPOSITORY = resolve(import.meta.dirname, '..');

/** Runs a build tool for production, even from a test. Only its warnings and errors are shown. */
export async function runTool(
  command: string,
  folder: string,
  settings: Record<string, string>,
): Promise<void> {
  const cwd = resolve(REPOSITORY, folder);
  const bins = [cwd, REPOSITORY].map((each) => join(each, 'node_modules', '.bin'));
  const inherited = Object.entries(process.env).filter(([name]) => !/^(VITEST|TEST$)/.test(name));
  const env = {
    ...Object.fromEntries(inherited),
    PATH: [...bins, process.env.PATH].join(delimiter),
    NODE_ENV: 'production',
    ...settings,
  };
  console.log(`Running ${command}`);
  const { stderr } = await promisify(exec)(command, { cwd, env, maxBuffer: 1e8 });
  process.stderr.write(stderr);
}
