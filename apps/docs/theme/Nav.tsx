import { ThemeContext, usePage, withBase } from '@rspress/core/runtime';
import { IconMoon, IconSun, Link, Search, SvgWrapper } from '@rspress/core/theme-original';
import { type ReactElement, useContext } from 'react';
import { routeIn } from '../config/course.ts';
import { FIRST_LESSON } from '../src/course/outline.ts';
import { useLanguage, useRoute, useWords } from '../src/parts/language.ts';
import './nav.css';

const SECTIONS = [
  { folder: '/lessons/', first: `${FIRST_LESSON}.html`, en: 'Lessons', zh: '课程' },
  { folder: '/playground', first: '.html', en: 'Playground', zh: '实验场' },
  { folder: '/manual/', first: 'live-examples.html', en: 'Manual', zh: '手册' },
];
const WORDS = {
  en: { home: 'Carom home', site: 'Site', theme: 'Switch between light and dark' },
  zh: { home: 'Carom 首页', site: '站点导航', theme: '切换浅色或深色模式' },
};

function LanguageLink(): ReactElement {
  const other = useLanguage() === 'en' ? 'zh' : 'en';
  const { page } = usePage();
  const route = page.pageType === '404' ? '/' : page.routePath.replace(/^\/zh\//, '/');
  const href = routeIn(other, route.endsWith('/') ? route : `${route}.html`);
  return (
    <Link href={href} className="nav-link" lang={other} hrefLang={other} rel="alternate">
      {other === 'zh' ? '中文' : 'EN'}
    </Link>
  );
}

function ThemeButton(): ReactElement {
  const { theme, setTheme } = useContext(ThemeContext);
  const name = useWords(WORDS).theme;
  // CSS picks the icon: the page is built before the reader's choice is known.
  return (
    <button
      type="button"
      className="nav-button"
      aria-label={name}
      title={name}
      onClick={() => setTheme?.(theme === 'dark' ? 'light' : 'dark')}
    >
      <SvgWrapper icon={IconSun} className="only-light" fill="currentColor" aria-hidden />
      <SvgWrapper icon={IconMoon} className="only-dark" fill="currentColor" aria-hidden />
    </button>
  );
}

/** The bar at the top. The stock one's language and theme switches cannot be reached by keyboard. */
export function Nav(): ReactElement {
  const language = useLanguage();
  const words = useWords(WORDS);
  const route = useRoute();
  const { page } = usePage();
  return (
    <header className="site-nav">
      <Link href={route('/')} className="nav-home" aria-label={words.home}>
        <img src={withBase('/logo.svg')} alt="" width={26} height={26} />
        <span>Carom</span>
      </Link>
      <nav aria-label={words.site}>
        {SECTIONS.map((section) => (
          <Link
            key={section.folder}
            href={route(section.folder + section.first)}
            className="nav-link"
            aria-current={page.routePath?.includes(section.folder) || undefined}
          >
            {section[language]}
          </Link>
        ))}
        {/* Storybook joins the site only in a build. */}
        {import.meta.env.PROD && (
          <a href={withBase('/storybook/')} className="nav-link only-wide">
            Storybook
          </a>
        )}
      </nav>
      <Search />
      <LanguageLink />
      <ThemeButton />
    </header>
  );
}
