import { join } from 'node:path';
import { defineConfig } from '@rspress/core';
import { SOURCE_CONDITION } from '../../tooling/source-condition.ts';
import { BROWSERSLIST } from '../../tooling/targets.ts';
import { activityFiles } from './config/activity-files.ts';
import { basePath } from './config/base-path.ts';
import { blockedStorage } from './config/blocked-storage.ts';
import { codeComments } from './config/code-comments.ts';
import { embedFiles } from './config/embed-files.ts';
import { folderPages } from './config/folder-pages.ts';
import { LANGUAGES, loadWords } from './config/languages.ts';
import { isRepositoryLink, manual } from './config/manual.ts';
import { math } from './config/math.ts';
import { isLessonLink, outline } from './config/outline.ts';
import { isWholeSite, pagesLeftOut } from './config/page-filter.ts';
import { OUT_DIR, PAGES_DIR, SITE_DIR } from './config/paths.ts';
import { searchText } from './config/search-text.ts';
import { sidebar } from './config/sidebar.ts';
import type { Words } from './theme/words/en.ts';

const base = basePath(process.env.CAROM_BASE);
const languages = await Promise.all(
  LANGUAGES.map(async (lang) => ({ lang, words: await loadWords<Words>('theme/words', lang) })),
);
const contents = languages.map(({ lang, words }) => [lang, words.contents] as const);

export default defineConfig({
  root: PAGES_DIR,
  outDir: OUT_DIR,
  base,
  title: 'Carom',
  icon: '/logo.svg',
  lang: 'en',
  locales: languages.map(({ lang, words }) => ({
    lang,
    label: words.language.name,
    description: words.description,
  })),
  // The sidebar's button would be a second "Menu", under the top bar's.
  i18nSource: {
    menuTitle: { en: '', zh: '', ...Object.fromEntries(contents) },
  },
  themeConfig: {
    sidebar: Object.fromEntries(
      languages.flatMap(({ lang, words }) => Object.entries(sidebar(lang, words))),
    ),
  },
  route: { localeRedirect: 'never', exclude: pagesLeftOut() },
  search: { searchHooks: join(SITE_DIR, 'src/search/hooks.ts') },
  llms: false,
  sitemap: false,
  webMcp: false,
  markdown: {
    link: {
      checkDeadLinks: isWholeSite && {
        excludes: (url: string) => isRepositoryLink(url) || isLessonLink(url),
      },
    },
  },
  plugins: [
    math(),
    codeComments(),
    manual(),
    searchText(),
    folderPages(),
    embedFiles(base),
    activityFiles(base),
    blockedStorage(),
  ],
  builderConfig: {
    source: { define: { CAROM_OUTLINE: JSON.stringify(outline()) } },
    resolve: { conditionNames: [SOURCE_CONDITION, '...'] },
    // A cached page would keep the base path of the build before.
    performance: { buildCache: false, printFileSize: false },
    output: { cleanDistPath: true, minify: isWholeSite, overrideBrowserslist: BROWSERSLIST },
  },
});
