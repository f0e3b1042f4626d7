// Part of `npm run lint`. The compiler's `lib` and oxlint's restricted names hold the rest.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { tooNewIn } from './scan.ts';

process.chdir(resolve(import.meta.dirname, '../..'));

const shipped = ['apps', 'packages']
  .flatMap((group) => readdirSync(group).map((name) => join(group, name)))
  .flatMap((home) => ['src', 'theme', 'examples'].map((name) => join(home, name)))
  .filter((folder) => existsSync(folder))
  .flatMap((folder) =>
    readdirSync(folder, { recursive: true, encoding: 'utf8' }).map((name) => join(folder, name)),
  )
  .filter((file) => /\.(css|html|jsx?|tsx?)$/.test(file));

for (const file of shipped) {
  for (const { line, found } of tooNewIn(readFileSync(file, 'utf8'))) {
    console.error(`${file}:${line}: Safari 15.4 or Firefox 115 lacks ${found}`);
    process.exitCode = 1;
  }
}
