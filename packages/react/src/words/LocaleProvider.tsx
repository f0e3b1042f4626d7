'use client';

import { createContext, useContext, useMemo, type ReactElement, type ReactNode } from 'react';
import type { Catalogue } from './catalogue.ts';
import { wordsFrom, type LocaleProps, type Words } from './words.ts';

const LocaleContext = createContext<LocaleProps>({});

function useLocale({ locale, messages }: LocaleProps): LocaleProps {
  const outer = useContext(LocaleContext);
  return useMemo(() => {
    const sameLanguage = locale === undefined || locale === outer.locale;
    return {
      locale: locale ?? outer.locale,
      messages: sameLanguage ? { ...outer.messages, ...messages } : messages,
    };
  }, [locale, messages, outer]);
}

/** Sets the language of every figure inside it. A figure's own `locale` wins. */
export function LocaleProvider(
  props: LocaleProps & { readonly children?: ReactNode },
): ReactElement {
  return <LocaleContext.Provider value={useLocale(props)}>{props.children}</LocaleContext.Provider>;
}

/** One catalogue's words in the given language, or else that of the nearest figure or `LocaleProvider`. */
export function useWordsFrom<Texts extends Readonly<Record<keyof Texts, string>>>(
  catalogue: Catalogue<Texts>,
  props: LocaleProps = {},
): Words<Texts> {
  const locale = useLocale(props);
  return useMemo(() => wordsFrom(catalogue, locale), [catalogue, locale]);
}
