interface Module {
  readonly name: string;
  /** CommonJS. */
  readonly code: string;
  /** The names of the modules that it may load. */
  readonly needs: readonly string[];
  /** For a lesson's text, such as `en/lessons/arcs`. */
  readonly page?: string;
}

/** The whole course, built once. The first module is the entry. */
export interface LessonParts {
  /** Licences and styles. */
  readonly head: string;
  readonly modules: readonly Module[];
}

export const PARTS_FILE = 'carom-lessons.json';

/** One lesson in one language as a classic script, which unlike a module also runs from a folder. */
export function lessonScript(
  { head, modules }: LessonParts,
  language: string,
  name: string,
): string {
  const wanted = new Set(modules.slice(0, 1));
  for (const { needs } of wanted) {
    for (const one of modules)
      if (needs.includes(one.name) && (!one.page || one.page === `${language}/lessons/${name}`))
        wanted.add(one);
  }
  const makers = [...wanted].map(
    (one) => `${JSON.stringify(`./${one.name}`)}(module,exports,require){${one.code}\n}`,
  );
  return `${head}((makers)=>{const made={};const load=(name)=>{
if(!made[name]){made[name]={exports:{}};makers[name](made[name],made[name].exports,load)}
return made[name].exports};load(Object.keys(makers)[0])})({${makers.join(',\n')}});`;
}
