import { usePage, withBase } from '@rspress/core/runtime';
import { Link } from '@rspress/core/theme-original';
import { Menu } from 'lucide-react';
import { type ReactElement, useEffect, useRef, useState } from 'react';
import { FIRST_LESSON } from '../src/course/outline.ts';
import { useRoute, useWords } from '../src/parts/language.ts';
import { WORDS } from './words.ts';

const SECTIONS = [
  { name: 'lessons', folder: '/lessons/', first: `${FIRST_LESSON}.html` },
  { name: 'playground', folder: '/playground', first: '.html' },
  { name: 'games', folder: '/games', first: '.html' },
  { name: 'bugs', folder: '/bugs', first: '.html' },
  { name: 'grader', folder: '/write-your-own', first: '.html' },
  { name: 'teachers', folder: '/teachers', first: '.html' },
  { name: 'manual', folder: '/manual/', first: 'live-examples.html' },
] as const;

/** The site's sections: a row on a wide screen, and a menu on a narrow one. */
export function SiteLinks(): ReactElement {
  const words = useWords(WORDS);
  const route = useRoute();
  const { page } = usePage();
  const button = useRef<HTMLButtonElement>(null);
  const [isOpen, setOpen] = useState(false);
  useEffect(() => {
    if (!isOpen) return undefined;
    const listening = new AbortController();
    const close = ({ target }: Event): void => {
      if (!(target instanceof Node && button.current?.contains(target))) setOpen(false);
    };
    const escape = ({ key }: KeyboardEvent): void => {
      if (key !== 'Escape') return;
      setOpen(false);
      button.current?.focus();
    };
    document.addEventListener('click', close, { signal: listening.signal });
    document.addEventListener('keydown', escape, { signal: listening.signal });
    return () => listening.abort();
  }, [isOpen]);

  return (
    <nav aria-label={words.site}>
      <button
        ref={button}
        type="button"
        className="nav-button nav-menu"
        aria-expanded={isOpen}
        onClick={() => setOpen(!isOpen)}
      >
        <Menu aria-hidden />
        {words.menu}
      </button>
      <div className="nav-sections">
        {SECTIONS.map(({ name, folder, first }) => (
          <Link
            key={name}
            href={route(folder + first)}
            className="nav-link"
            aria-current={page.routePath?.startsWith(route(folder)) || undefined}
          >
            {words.sections[name]}
          </Link>
        ))}
        {/* Storybook joins the site only in a build. */}
        {import.meta.env.PROD && (
          <a href={withBase('/storybook/')} className="nav-link">
            Storybook
          </a>
        )}
      </div>
    </nav>
  );
}
