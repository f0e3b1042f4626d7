import { ThemeContext, withBase } from '@rspress/core/runtime';
import { IconMoon, IconSun, Link, Search, SvgWrapper } from '@rspress/core/theme-original';
import { type ReactElement, useContext } from 'react';
import { useRoute, useWords } from '../src/parts/language.ts';
import { LanguageLinks } from './LanguageLinks.tsx';
import './nav.css';
import { SiteLinks } from './SiteLinks.tsx';
import { WORDS } from './words.ts';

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
  return (
    <header className="site-nav">
      <Link href={route('/')} className="nav-home" aria-label={words.home}>
        <img src={withBase('/logo.svg')} alt="" width={26} height={26} />
        <span>Carom</span>
      </Link>
      <SiteLinks />
      <Search />
      <LanguageLinks />
      <ThemeButton />
    </header>
  );
}
