import type { ReactElement } from 'react';
import { useWords } from '../language.ts';
import { WORDS } from '../words.ts';
import './page.css';

/** Under the heading of a hard section that later ones do not need. */
export function Optional(): ReactElement {
  const [tag, text] = useWords(WORDS).optional;
  return (
    <p className="optional rp-not-doc">
      <b>{tag}</b> {text}
    </p>
  );
}
