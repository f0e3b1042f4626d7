import { minify } from './minify.ts';
import { namesOf, propertiesIn } from './properties.ts';

/**
 * The scripts of one program, with short names for its internal properties: those that it both
 * defines and reads by name, and never quotes. So the keys of a table that is only indexed stay.
 */
export function withShortProperties(scripts: readonly string[], kept: readonly string[]): string[] {
  const all = scripts.map(propertiesIn);
  const read = new Set(namesOf(all.flatMap((each) => each.read)));
  const written = new Set(namesOf(all.flatMap((each) => each.written)));
  const outside = new Set([...kept, ...namesOf(all.flatMap((each) => each.quoted))]);
  const built = all.flatMap((each) => each.built);
  const isInternal = (name: string): boolean =>
    /^\w{3,}$/.test(name) &&
    read.has(name) &&
    written.has(name) &&
    !outside.has(name) &&
    !built.some((key) => key.test(name));
  const include = new RegExp(`^(${[...written].filter(isInternal).join('|')})$`);
  // No new name may be one that is in use, even in another script.
  const reserved = [...read, ...written, ...outside].filter((name) => name.length < 3);
  let cache = {};
  return scripts.map((script) => {
    const { code, mangleCache } = minify(script, { mangleProps: { include, reserved, cache } });
    cache = { ...cache, ...mangleCache };
    return code;
  });
}
