// A script is ASCII, where a Chinese character takes six letters, and a translation repeats every key.
import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { transformWithOxc, type Plugin } from 'vite';
import { PACKAGE_DIR } from '../runtimes.ts';

type Texts = Readonly<Record<string, string>>;

const TRANSLATION = /\/src\/words\/(?:\w+\/)?(?!en\.)([a-z]{2}(?:-\w+)*)\.ts$/;
/** The characters whose code has three digits in base 36. */
const THREE_DIGITS = /[\u0510-\ub63f]+/g;

/** The texts in the order of the English keys. Null if one is empty, or holds a sign of the packing. */
export function packTexts(en: Texts, texts: Texts): string | null {
  if (Object.values(texts).some((text) => /^$|[|~]/.test(text))) return null;
  return Object.keys(en)
    .map((key) => texts[key] ?? '')
    .join('|')
    .replace(
      THREE_DIGITS,
      (run) => `~${run.replace(/./gs, (sign) => sign.charCodeAt(0).toString(36))}~`,
    );
}

/** Through its text, since Node would keep a file that the dev server has seen change. */
async function textsIn(file: string, name: string): Promise<Texts> {
  const { code } = await transformWithOxc(readFileSync(file, 'utf8'), file);
  const module: Record<string, Texts> = await import(
    /* @vite-ignore */ `data:text/javascript,${encodeURIComponent(code)}`
  );
  return module[name] ?? {};
}

/** Ships each translation packed. It exports the same texts as its source. */
export const PACKED_TEXTS: Plugin = {
  name: 'carom-packed-texts',
  async load(id) {
    const name = TRANSLATION.exec(id)?.[1]?.replaceAll('-', '');
    if (!name) return null;
    const packed = packTexts(
      await textsIn(join(dirname(id), 'en.ts'), 'en'),
      await textsIn(id, name),
    );
    if (packed === null) return null;
    return `import { en } from './en.ts';
      import { unpackTexts } from ${JSON.stringify(join(PACKAGE_DIR, 'scripts/shrink/unpack-texts.ts'))};
      export const ${name} = /* @__PURE__ */ unpackTexts(en, ${JSON.stringify(packed)});`;
  },
};
