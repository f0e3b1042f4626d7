import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { emitDeclarations, readModule, REPOSITORY, type Declaration } from './declarations.ts';

export const PACKAGES = ['core', 'react', 'activity'];

/** What a package promises. */
export interface Report {
  readonly text: string;
  readonly exports: ReadonlyMap<string, Declaration>;
}

type Found = Declaration & { readonly file: string };

export function reportPath(name: string): string {
  return join(REPOSITORY, 'packages', name, 'api-report.txt');
}

/** Follows a name to where it is declared. A namespace gives each of its members. */
function find(file: string, name: string, shownAs: string = name): [string, Found][] {
  if (name === '*')
    return exportsOf(file).map(([member, found]) => [`${shownAs}.${member}`, found]);
  const { declared, linked } = readModule(file);
  const [declaration, link] = [declared.get(name), linked.get(name)];
  if (declaration) return [[shownAs, { ...declaration, file }]];
  return link ? find(link.file, link.name, shownAs) : [];
}

function exportsOf(file: string): [string, Found][] {
  const { exported, spread } = readModule(file);
  return [...exported.flatMap((name) => find(file, name)), ...spread.flatMap(exportsOf)];
}

/** The declarations that exported ones are made of. A change to one changes the API too. */
function referredToBy(exports: readonly Found[]): [string, Found][] {
  const reached = [...exports];
  const extra: [string, Found][] = [];
  for (const { file, text } of reached) {
    // Not strings, and not the names of fields and parameters.
    const names = text.replace(/'[^']*'|"[^"]*"/g, '').match(/\b\w+\b(?!\??:)/g);
    for (const [name, found] of [...new Set(names)].flatMap((each) => find(file, each))) {
      if (reached.some((other) => other.file === found.file && other.text === found.text)) continue;
      reached.push(found);
      extra.push([name, found]);
    }
  }
  return extra;
}

function section(title: string, entries: readonly [string, Found][]): string[] {
  const sorted = [...entries].sort(([a], [b]) => Number(a > b) - Number(a < b));
  return [`// ---- ${title}`, ...sorted.map(([name, { text }]) => `// ${name}\n${text}`)];
}

export function buildReport(name: string): Report {
  const outDir = mkdtempSync(join(tmpdir(), 'carom-api-'));
  try {
    const exports = exportsOf(emitDeclarations(name, outDir));
    const parts = [
      `// The public API of @carom/${name}. Refresh it with \`npm run api\`.`,
      ...section('Exported', exports),
      ...section(
        'Not exported, but part of the above',
        referredToBy(exports.map(([, found]) => found)),
      ),
    ];
    return { text: `${parts.join('\n\n')}\n`, exports: new Map(exports) };
  } finally {
    rmSync(outDir, { recursive: true });
  }
}
