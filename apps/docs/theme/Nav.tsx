import { ThemeContext, usePage, withBase } from '@rspress/core/runtime';
import { IconMoon, IconSun, Link, Search, SvgWrapper } from '@rspress/core/theme-original';
import { type ReactElement, useContext } from 'react';
import { FIRST_LESSON } from '../src/course/outline.ts';
import { useRoute, useWords } from '../src/parts/language.ts';
import { LanguageLinks } from './LanguageLinks.tsx';
import './nav.css';
import { WORDS } from './words.ts';

const SECTIONS = [
  { name: 'lessons', folder: '/lessons/', first: `${FIRST_LESSON}.html` },
  { name: 'playground', folder: '/playground', first: '.html' },
  { name: 'manual', folder: '/manual/', first: 'live-examples.html' },
] as const;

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
            {words.sections[section.name]}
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
      <LanguageLinks />
      <ThemeButton />
    </header>
  );
}
