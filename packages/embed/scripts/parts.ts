// A classic script cannot import(): on a page opened from disk, or in a sandbox, a module is refused.
// So carom.js is built as CommonJS chunks, and fetches the later ones with script elements.
import { createHash } from 'node:crypto';
import type { Rolldown } from 'vite';

/** What carom.js downloads from beside itself when a reader first needs it. */
export const PART_NAMES = ['carom-lab.js', 'carom-gif.js', 'carom-video.js'] as const;

// A part hangs its modules on its own element, so that the page gains no global.
const LOADER = `const from=document.currentScript?.src,made={},coming={};
const find=name=>[...document.scripts].find(({carom})=>carom?.name===name&&carom.build===build)?.carom;
const require=path=>{const name=path.slice(2);if(!made[name])modules[name](require,made[name]={},load);return made[name]};
const fetchPart=name=>new Promise(done=>{const script=document.createElement("script");
script.onload=()=>done();script.onerror=()=>done(script.remove());
script.src=new URL(name+"?"+build,from||location.href);document.head.append(script)});
const load=async path=>{const name=path.slice(2);
if(!modules[name]&&!find(name)){await(coming[name]??=fetchPart(name));delete coming[name]}
Object.assign(modules,find(name)?.modules);
if(!modules[name])throw Error(name+" must stand beside carom.js, and be of the same release");return require(path)};`;

/** What the bundler makes of import() in CommonJS. */
const DYNAMIC_IMPORT =
  /Promise\.resolve\(\)\.then\(\(\)=>require\((["`]\.\/carom-[\w-]+\.js["`])\)\)/g;

/** The text of the entry and of each part, by file name. */
export function linked(chunks: readonly Rolldown.OutputChunk[]): Record<string, string> {
  const hash = createHash('sha256');
  for (const { code } of chunks) hash.update(code);
  const build = hash.digest('hex').slice(0, 8);
  const withImports = (first: Rolldown.OutputChunk): Rolldown.OutputChunk[] => {
    const found = new Set([first]);
    for (const { imports } of found)
      for (const chunk of chunks) if (imports.includes(chunk.fileName)) found.add(chunk);
    return [...found];
  };
  const modulesOf = (list: readonly Rolldown.OutputChunk[]): string => {
    const bodies = list.map(({ fileName, code }) => {
      const body = code.replace(DYNAMIC_IMPORT, 'caromLoad($1)');
      return `"${fileName}"(require,exports,caromLoad){"use strict";${body}\n}`;
    });
    return `{${bodies.join()}}`;
  };
  const entry = chunks.find(({ isEntry }) => isEntry);
  if (!entry) throw new Error('The build gave no script');
  const atOnce = withImports(entry);
  const files = {
    [entry.fileName]: `(()=>{const build="${build}",modules=${modulesOf(atOnce)};${LOADER}require("./${entry.fileName}")})();\n`,
  };
  for (const part of chunks.filter(({ isDynamicEntry }) => isDynamicEntry)) {
    const modules = modulesOf(withImports(part).filter((chunk) => !atOnce.includes(chunk)));
    files[part.fileName] =
      `document.currentScript.carom={name:"${part.fileName}",build:"${build}",modules:${modules}};\n`;
  }
  return files;
}
