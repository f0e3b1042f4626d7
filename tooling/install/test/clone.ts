import { cpSync, existsSync, mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { TestProject } from 'vitest/node';
import { samplesOf } from '../../samples.ts';
import { REPOSITORY, run } from './shell.ts';

declare module 'vitest' {
  interface ProvidedContext {
    /** Holds a copy of the repository as `carom`, and each test's app beside it. */
    workshop: string;
    way: string;
  }
}

/** Commits the working tree to a new repository, so that unsaved work is tested too, and packs it. */
export default async function setup(project: TestProject) {
  const workshop = realpathSync(mkdtempSync(join(tmpdir(), 'carom-install-')));
  const clone = join(workshop, 'carom');
  const files = await run(REPOSITORY, 'git ls-files -z --cached --others --exclude-standard');
  for (const file of files.split('\0').filter(Boolean)) {
    if (existsSync(join(REPOSITORY, file))) cpSync(join(REPOSITORY, file), join(clone, file));
  }
  await run(
    clone,
    `git init --quiet && git add --all
    git -c user.name=test -c user.email=test@localhost -c commit.gpgsign=false commit --quiet -m Copy`,
  );
  await run(clone, samplesOf('docs/installing.md', 'From tarballs')[0]?.code ?? 'false');
  project.provide('workshop', workshop);
  return () => rmSync(workshop, { recursive: true, force: true });
}
