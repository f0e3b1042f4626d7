import { usePage, withBase } from '@rspress/core/runtime';
import { DocContent as StockContent, Link } from '@rspress/core/theme-original';
import type { ComponentProps, ReactElement } from 'react';
import { LessonPlace } from '../src/course/LessonPlace.tsx';
import { useLanguage, useRoute, useWords } from '../src/parts/language.ts';
import { WORDS } from './words.ts';

/** Languages may share one copy of a manual page, so its links learn their language here. */
function ManualLink({ href = '', ...props }: ComponentProps<typeof Link>): ReactElement {
  const route = useRoute();
  // A file, which the router must leave to the browser.
  if (href.startsWith('/api/'))
    return (
      <a className="rp-link" href={withBase(href)}>
        {props.children}
      </a>
    );
  return <Link {...props} href={href.startsWith('/manual/') ? route(href) : href} />;
}

function Table(props: ComponentProps<'table'>): ReactElement {
  return (
    // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- a wide table must scroll by keyboard
    <div className="rp-table-scroll-container rp-scrollbar" tabIndex={0}>
      <table {...props} />
    </div>
  );
}

/** A page's text, in the dress of a lesson or of the manual. */
export function DocContent(props: ComponentProps<typeof StockContent>): ReactElement {
  const { page } = usePage();
  const language = useLanguage();
  const { englishOnly } = useWords(WORDS);
  const file = String(page._relativePath);
  const isShared = file.startsWith('../') && !file.includes(`/docs/${language}/`);
  return (
    <>
      {isShared && language !== 'en' && <p className="page-note">{englishOnly}</p>}
      <LessonPlace route={page.routePath} />
      <div
        className={page.routePath.includes('/manual/') ? 'manual' : 'lesson'}
        lang={isShared ? 'en' : undefined}
      >
        <StockContent
          {...props}
          components={{ ...props.components, a: ManualLink, table: Table }}
        />
      </div>
    </>
  );
}
