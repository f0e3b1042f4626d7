import { Link } from '@rspress/core/theme-original';
import type { ReactElement } from 'react';

/** A static host serves one such page for every address, so it speaks both languages. */
export function NotFoundLayout(): ReactElement {
  return (
    <main className="not-found">
      <h1>404</h1>
      <p lang="en">
        A miss: there is no page here. <Link href="/">Go to the home page</Link>
      </p>
      <p lang="zh">
        没有找到这个页面。<Link href="/zh/">返回首页</Link>
      </p>
    </main>
  );
}
