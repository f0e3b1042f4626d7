'use client';

import { createContext, useContext, useMemo, type ReactElement, type ReactNode } from 'react';
import { createWords, type LocaleProps, type Words } from './words.ts';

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

/** The words of the given language, or else of the nearest figure or `LocaleProvider`. */
export function useWords(props: LocaleProps = {}): Words {
  const locale = useLocale(props);
  return useMemo(() => createWords(locale), [locale]);
}
