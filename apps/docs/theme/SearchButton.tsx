import { IconSearch, SvgWrapper } from '@rspress/core/theme-original';
import type { ReactElement } from 'react';
import { useWords } from '../src/parts/language.ts';
import { WORDS } from './words.ts';

/** The stock button becomes a nameless `div` on a phone. */
export function SearchButton(props: { setFocused: (focused: boolean) => void }): ReactElement {
  const name = useWords(WORDS).search;
  return (
    <button
      type="button"
      className="nav-button"
      aria-label={name}
      title={name}
      onClick={() => props.setFocused(true)}
    >
      <SvgWrapper icon={IconSearch} aria-hidden />
    </button>
  );
}
