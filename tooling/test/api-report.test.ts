import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, describe, expect, test } from 'vitest';
import { REPOSITORY } from '../api-report/declarations.ts';
import { buildReport, PACKAGES, reportPath, type Report } from '../api-report/report.ts';

const manual = readdirSync(join(REPOSITORY, 'docs'))
  .filter((file) => file.endsWith('.md'))
  .map((file) => readFileSync(join(REPOSITORY, 'docs', file), 'utf8'))
  .join('\n');

const reports = new Map<string, Report>();
beforeAll(() => {
  for (const name of PACKAGES) reports.set(name, buildReport(name));
}, 300_000);

describe.each(PACKAGES)('@carom/%s', (name) => {
  test('has the API that its committed report says (if the change is meant, run `npm run api`)', () => {
    expect(reports.get(name)?.text).toBe(readFileSync(reportPath(name), 'utf8'));
  });

  test('has a doc comment on every export', () => {
    const exports = [...(reports.get(name)?.exports ?? [])];
    expect(exports.length).toBeGreaterThan(0);
    expect(exports.filter(([, { documented }]) => !documented).map(([each]) => each)).toEqual([]);
  });
});

test('the manual names every export of @carom/react', () => {
  const inCode = new Set(
    manual
      .replace(/```[^]*?```/g, '')
      .match(/`[^`\n]+`/g)
      ?.join()
      .match(/\w+/g),
  );
  const exports = [...(reports.get('react')?.exports.keys() ?? [])];
  // The props of a component are described with it.
  const named = (name: string) => inCode.has(name) || inCode.has(name.replace(/Props$/, ''));
  expect(exports.filter((name) => !named(name))).toEqual([]);
});
