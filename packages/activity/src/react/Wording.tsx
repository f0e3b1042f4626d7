import { useMemo, type ReactElement } from 'react';
import { textToHtml } from '../describe/markup.ts';

/** An author's text, with its TeX set. */
export function Wording({ text }: { readonly text: string }): ReactElement {
  const html = useMemo(() => ({ __html: textToHtml(text) }), [text]);
  return <span dangerouslySetInnerHTML={html} />;
}
