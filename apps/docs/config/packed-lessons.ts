import { readFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { compile } from '@mdx-js/mdx';
import remarkGfm from 'remark-gfm';
import { build, type Plugin } from 'vite';
import { resolveToSource } from '../../../tooling/source-condition.ts';
import { MATH_PLUGINS } from './math.ts';
import { outline } from './outline.ts';
import type { LessonParts } from '../src/packed-lesson/parts.ts';
import { SITE_DIR } from './paths.ts';

const BUNDLED = ['react', 'konva', 'react-konva', 'katex'];
const FOLDER = join(SITE_DIR, 'src/packed-lesson');

/** Spells out what Rspress adds to Markdown: front matter, code from a file, and call-outs. */
function plainMarkdown(text: string, file: string): string {
  return text
    .replace(/^---\n[^]*?\n---\n/, '')
    .replace(
      /^```(\w+) file="([^"]+)".*\n\s*```$/gm,
      (_, language: string, path: string) =>
        `\`\`\`${language}\n${readFileSync(resolve(dirname(file), path), 'utf8')}\`\`\``,
    )
    .replace(/^:::\w+ ?(.*)\n([^]*?)^:::$/gm, (_, title: string, body: string) =>
      `${title && `**${title}**`}\n\n${body}`.trim().replace(/^/gm, '> '),
    );
}

const lessonFiles: Plugin = {
  name: 'carom-lesson-files',
  enforce: 'pre',
  async transform(text, file) {
    // Every browser that Carom supports reads the first of KaTeX's three font formats.
    if (file.endsWith('katex.min.css'))
      return text.replace(/,url\([^)]+\.(woff|ttf)\) format\([^)]+\)/g, '');
    if (!file.endsWith('.mdx')) return null;
    const { remarkPlugins, rehypePlugins } = MATH_PLUGINS;
    return String(
      await compile(plainMarkdown(text, file), {
        remarkPlugins: [remarkGfm, ...remarkPlugins],
        rehypePlugins,
      }),
    );
  },
};

/** Each of these fonts is used only by the classes that go with it. */
const RARE_FONTS = {
  AMS: /amsrm|mathbb|textbb/,
  Caligraphic: /mathcal/,
  Fraktur: /(math|text)(bold)?frak/,
  SansSerif: /(math|text)(bold|it)?sf/,
  Script: /(math|text)scr/,
  Typewriter: /(math|text)tt/,
};

const withoutIdleFonts = (css: string, code: string): string =>
  css.replace(/@font-face\{[^}]*\}/g, (rule) =>
    Object.entries(RARE_FONTS).some(
      ([name, use]) => rule.includes(`KaTeX_${name}`) && !use.test(code),
    )
      ? ''
      : rule,
  );

/** As JSON, the parts that any lesson's script is put together from, styles and fonts included. */
export async function lessonParts(): Promise<string> {
  const result = await build({
    configFile: false,
    root: FOLDER,
    mode: 'production',
    logLevel: 'warn',
    resolve: {
      ...resolveToSource.resolve,
      alias: { '@rspress/core/runtime': join(FOLDER, 'router.ts') },
    },
    define: { 'process.env.NODE_ENV': '"production"', CAROM_OUTLINE: JSON.stringify(outline()) },
    oxc: { jsx: { development: false } },
    plugins: [lessonFiles],
    build: {
      write: false,
      target: 'es2022',
      cssTarget: 'safari15.4',
      lib: { entry: 'main.tsx', formats: ['cjs'], cssFileName: 'lessons' },
      rolldownOptions: {
        checks: { moduleLevelDirective: false, ineffectiveDynamicImport: false },
        output: { comments: false, dynamicImportInCjs: false, minify: true },
      },
    },
  });
  const [built] = [result].flat();
  if (!built || !('output' in built)) throw new Error('The lessons gave no script');
  const css = built.output
    .flatMap((one) => (one.type === 'asset' ? [String(one.source)] : []))
    .join('');
  const chunks = built.output.filter((one) => one.type === 'chunk');
  const used = withoutIdleFonts(css, chunks.map(({ code }) => code).join(''));
  const style = `document.head.append(Object.assign(document.createElement('style'),{textContent:${JSON.stringify(used)}}));`;
  // The script travels alone, so it carries the licences of what is in it.
  const licences = ['../..', ...BUNDLED.map((name) => `node_modules/${name}`)].map((folder) =>
    readFileSync(join(SITE_DIR, folder, 'LICENSE'), 'utf8'),
  );
  const parts: LessonParts = {
    head: `/*! Carom, ${BUNDLED.join(', ')}\n\n${licences.join('\n')}*/\n${style}`,
    modules: chunks.map(({ fileName, code, imports, dynamicImports, facadeModuleId }) => ({
      name: fileName,
      code,
      needs: [...imports, ...dynamicImports],
      page: /pages\/(\w+\/lessons\/[\w-]+)\.mdx$/.exec(facadeModuleId ?? '')?.[1],
    })),
  };
  return JSON.stringify(parts);
}
