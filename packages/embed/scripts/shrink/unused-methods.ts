// A bundler keeps a class whole, so a script would hold all of a world's edits and queries.
import { minify } from './minify.ts';
import { propertiesIn, type Method } from './properties.ts';

/** For each script, the methods whose name nothing reachable reads or quotes. */
function unusedIn(scripts: readonly string[], kept: readonly string[]): Method[][] {
  const all = scripts.map(propertiesIn);
  const used = new Set([...kept, 'constructor']);
  const built = all.flatMap((each) => each.built);
  for (const { name } of all.flatMap((each) => each.methods))
    if (built.some((key) => key.test(name))) used.add(name);
  const mentionedBy = new Map<string, string[]>();
  for (const { read, quoted, methods } of all) {
    for (const { name, start } of [...read, ...quoted]) {
      const owner = methods.find((method) => method.start <= start && start < method.end);
      if (!owner) used.add(name);
      else if (!mentionedBy.get(owner.name)?.push(name)) mentionedBy.set(owner.name, [name]);
    }
  }
  for (const name of used) for (const next of mentionedBy.get(name) ?? []) used.add(next);
  return all.map(({ methods }) => methods.filter(({ name }) => !used.has(name)));
}

function without(script: string, methods: readonly Method[]): string {
  let [kept, from] = ['', 0];
  for (const { start, end } of methods) {
    if (start < from) continue;
    kept += `${script.slice(from, start)};`;
    from = end;
  }
  return from === 0 ? script : minify(kept + script.slice(from)).code;
}

/** The scripts of one program, less the methods that it never calls and all that only they used. */
export function withoutUnusedMethods(
  scripts: readonly string[],
  kept: readonly string[],
): readonly string[] {
  const unused = unusedIn(scripts, kept);
  if (unused.flat().length === 0) return scripts;
  return withoutUnusedMethods(
    scripts.map((script, index) => without(script, unused[index] ?? [])),
    kept,
  );
}
