import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join, resolve } from 'node:path';
import { parseSync } from 'vite';

export const REPOSITORY = resolve(import.meta.dirname, '../..');

/** A name that a module declares. */
export interface Declaration {
  /** As the compiler wrote it, without comments. */
  readonly text: string;
  readonly documented: boolean;
}

/** A name that a module takes from another. `*` is the whole of it. */
export interface Link {
  readonly file: string;
  readonly name: string;
}

/** A declaration file, by its names. */
export interface Module {
  readonly declared: Map<string, Declaration>;
  readonly linked: Map<string, Link>;
  readonly exported: string[];
  /** The files of its `export * from`. */
  readonly spread: string[];
}

/** Has the compiler write a package's declaration files into `outDir`, and gives its index. */
export function emitDeclarations(name: string, outDir: string): string {
  const manifest = createRequire(import.meta.url).resolve('typescript/package.json');
  const project = join(REPOSITORY, 'packages', name, 'tsconfig.build.json');
  const options = ['--emitDeclarationOnly', '--customConditions', 'carom-source'];
  const places = ['--project', project, '--rootDir', REPOSITORY, '--outDir', outDir];
  execFileSync(process.execPath, [join(dirname(manifest), 'bin/tsc'), ...places, ...options], {
    stdio: 'inherit',
  });
  return join(outDir, 'packages', name, 'src/index.d.ts');
}

function nameOf(node: { name: string } | { value: string }): string {
  return 'name' in node ? node.name : node.value;
}

export function readModule(file: string): Module {
  const source = readFileSync(file, 'utf8');
  const module: Module = { declared: new Map(), linked: new Map(), exported: [], spread: [] };
  const fileOf = (from: string): string =>
    resolve(dirname(file), from.replace(/\.[jt]sx?$/, '.d.ts'));

  for (const statement of parseSync(file, source).program.body) {
    if (statement.type === 'ImportDeclaration') {
      const { value: from } = statement.source;
      for (const each of from.startsWith('.') ? statement.specifiers : []) {
        const name = each.type === 'ImportSpecifier' ? nameOf(each.imported) : '*';
        module.linked.set(each.local.name, { file: fileOf(from), name });
      }
    } else if (statement.type === 'ExportAllDeclaration') {
      const target = fileOf(statement.source.value);
      if (statement.exported) {
        module.linked.set(nameOf(statement.exported), { file: target, name: '*' });
        module.exported.push(nameOf(statement.exported));
      } else {
        module.spread.push(target);
      }
    } else if (statement.type === 'ExportNamedDeclaration' && !statement.declaration) {
      for (const { local, exported } of statement.specifiers) {
        const target = statement.source ? fileOf(statement.source.value) : file;
        module.linked.set(nameOf(exported), { file: target, name: nameOf(local) });
        module.exported.push(nameOf(exported));
      }
    } else {
      const text = source.slice(statement.start, statement.end);
      const [, name] = /(?:function|const|class|interface|type|enum) (\w+)/.exec(text) ?? [];
      if (!name) continue;
      const bare = text.replace(/^ *\/\*\*[^]*?\*\/\n/gm, '').replace(/^(export )?(declare )?/, '');
      const overloads = module.declared.get(name);
      module.declared.set(name, {
        text: overloads ? `${overloads.text}\n${bare}` : bare,
        documented: overloads?.documented ?? source.slice(0, statement.start).endsWith('*/\n'),
      });
      if (text.startsWith('export') && !overloads) module.exported.push(name);
    }
  }
  return module;
}
