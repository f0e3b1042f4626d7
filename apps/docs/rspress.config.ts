import { defineConfig } from '@rspress/core';
import { SOURCE_CONDITION } from '../../tooling/source-condition.ts';
import { basePath } from './config/base-path.ts';
import { blockedStorage } from './config/blocked-storage.ts';
import { embedFiles } from './config/embed-files.ts';
import { folderPages } from './config/folder-pages.ts';
import { isRepositoryLink, manual } from './config/manual.ts';
import { math } from './config/math.ts';
import { isLessonLink, outline } from './config/outline.ts';
import { isWholeSite, pagesLeftOut } from './config/page-filter.ts';
import { OUT_DIR, PAGES_DIR } from './config/paths.ts';
import { searchText } from './config/search-text.ts';
import { sidebar } from './config/sidebar.ts';

const base = basePath(process.env.CAROM_BASE);

export default defineConfig({
  root: PAGES_DIR,
  outDir: OUT_DIR,
  base,
  title: 'Carom',
  icon: '/logo.svg',
  lang: 'en',
  locales: [
    { lang: 'en', label: 'English', description: 'Exact collision of fast balls, made visible' },
    { lang: 'zh', label: '简体中文', description: '看得见、拖得动的精确碰撞检测' },
  ],
  themeConfig: { sidebar: { ...sidebar('en'), ...sidebar('zh') } },
  route: { localeRedirect: 'never', exclude: pagesLeftOut() },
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
  plugins: [math(), manual(), searchText(), folderPages(), embedFiles(base), blockedStorage()],
  builderConfig: {
    source: { define: { CAROM_OUTLINE: JSON.stringify(outline()) } },
    resolve: { conditionNames: [SOURCE_CONDITION, '...'] },
    // A cached page would keep the base path of the build before.
    performance: { buildCache: false, printFileSize: false },
    output: { cleanDistPath: true, minify: isWholeSite },
  },
});
